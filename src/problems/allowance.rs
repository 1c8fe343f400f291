//! The time and memory that a judge gives a program, by its language.
//!
//! A statement gives one time limit and one memory limit. Baekjoon stretches both for the slower
//! languages, by the table below, unless the problem says "no extra time" or names a time for the
//! language. Codeforces and AtCoder hold every language to the stated limits.
//!
//! The table follows third-party copies of Baekjoon's help page, and the exceptions follow copies
//! of the statements. The tests pin one problem of each kind.

use std::time::Duration;

use crate::check::host::Allowance;
use crate::source::Language;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Judge {
    #[default]
    Boj,
    Codeforces,
    Atcoder,
    /// Any judge that treats all languages alike.
    Other,
}

/// What a problem adds to its stated limits. The default is Baekjoon's usual rule.
#[derive(Debug, Clone, Default)]
pub struct Extras {
    pub judge: Judge,
    /// The problem withholds the judge's extra time. Extra memory is still given.
    pub no_extra_time: bool,
    /// The whole time limit of each language that has one of its own.
    pub own_times: Vec<(Language, Duration)>,
    pub own_memories_mb: Vec<(Language, u64)>,
    /// No time limit is stated. It is this many times what the right programs take.
    pub time_factor: Option<f64>,
    /// A function is called. Programmers stops it after 10 s, in any language.
    pub has_call: bool,
}

/// A limit is multiplied, and then seconds or megabytes are added.
#[derive(Clone, Copy)]
struct Stretch {
    times: u32,
    plus: u64,
}

struct Row {
    language: Language,
    time: Stretch,
    memory: Stretch,
}

const fn row(language: Language, time: Stretch, memory: Stretch) -> Row {
    Row { language, time, memory }
}

const fn stretch(times: u32, plus: u64) -> Stretch {
    Stretch { times, plus }
}

const AS_STATED: Stretch = stretch(1, 0);

const BAEKJOON: [Row; 9] = [
    row(Language::C, AS_STATED, AS_STATED),
    row(Language::Cpp, AS_STATED, AS_STATED),
    row(Language::Python, stretch(3, 2), stretch(2, 32)),
    row(Language::PyPy, stretch(3, 2), stretch(2, 128)),
    row(Language::Java, stretch(2, 1), stretch(2, 16)),
    row(Language::Kotlin, stretch(2, 1), stretch(2, 16)),
    row(Language::JavaScript, stretch(3, 2), stretch(2, 0)),
    row(Language::Rust, AS_STATED, stretch(1, 16)),
    row(Language::Go, stretch(1, 2), stretch(1, 512)),
];

/// The languages that the command can build.
pub fn languages() -> impl Iterator<Item = Language> {
    BAEKJOON.iter().map(|row| row.language)
}

impl Extras {
    /// A program in no known language gets the stated limits.
    pub fn apply(&self, stated: Allowance, language: Option<Language>) -> Allowance {
        let row =
            BAEKJOON.iter().find(|row| self.judge == Judge::Boj && Some(row.language) == language);
        let time = row.filter(|_| !self.no_extra_time).map_or(AS_STATED, |row| row.time);
        let memory = row.map_or(AS_STATED, |row| row.memory);
        let own_time = self.own_times.iter().find(|(own, _)| Some(*own) == language);
        let own_memory = self.own_memories_mb.iter().find(|(own, _)| Some(*own) == language);
        Allowance {
            time: match own_time {
                Some(&(_, time)) => time,
                None => stated.time * time.times + Duration::from_secs(time.plus),
            },
            memory_mb: match own_memory {
                Some(&(_, mb)) => mb,
                None => stated.memory_mb * u64::from(memory.times) + memory.plus,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::problems::{About, Stated, catalog};
    use crate::source::Language::{self, Cpp, Java, PyPy, Python};

    fn millis_and_mb(about: &About, language: Option<Language>) -> (u128, u64) {
        let allowance = about.allowance(language);
        (allowance.time.as_millis(), allowance.memory_mb)
    }

    #[test]
    fn the_allowance_depends_on_the_judge_and_the_problem() {
        let expected = [
            ("1107", Some(Python), (8000, 544)),
            ("1697", Some(Java), (5000, 272)),
            ("1697", Some(Cpp), (2000, 128)),
            ("1697", None, (2000, 128)),
            ("27440", Some(Python), (500, 2080)),
            ("1463", Some(Python), (1500, 288)),
            ("1463", Some(PyPy), (700, 384)),
            ("1463", Some(Java), (1300, 272)),
            ("12852", Some(Python), (3500, 1056)),
            ("1525", Some(Java), (3000, 256)),
            ("1525", Some(Python), (5000, 96)),
            ("520b", Some(Python), (2000, 256)),
            ("agc044-a", Some(Java), (2000, 1024)),
        ];
        for (name, language, limits) in expected {
            let problem = catalog::find(name).unwrap();
            assert_eq!(millis_and_mb(problem.about(), language), limits, "{name} {language:?}");
        }
    }

    #[test]
    fn stored_files_keep_their_allowances() {
        let python = |text| millis_and_mb(Stated::parse(text).unwrap().about(), Some(Python));
        assert_eq!(python(include_str!("../../tests/data/a-to-b.toml")), (8000, 2080));
        assert_eq!(python(include_str!("../../tests/data/format-2.toml")), (3000, 544));
    }
}
