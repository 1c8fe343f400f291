//! Tells whether earlier results are of this problem.
//!
//! An id cannot: under `stress` it is always the same, and a problem file is often a copy of another.
//! A hash of the whole problem would turn away a teacher who has only corrected a limit. So a key
//! has a few hashes, each of parts that two problems would not share, and one in common is enough.
//! The rules of the input and the limits are in none of them.

use std::fmt::{self, Display};
use std::path::Path;

use super::names::name_of;
use crate::app::Problem;
use crate::cli::Failure;
use crate::source::Source;
use crate::text::{Lang, phrases};

/// The id of a problem that no file states.
const UNNAMED: &str = "stress";

#[derive(Clone)]
pub struct ProblemKey {
    pub id: String,
    /// A built-in problem needs none.
    hashes: Vec<String>,
}

impl ProblemKey {
    /// `sources` are the problem's own programs, the reference first.
    pub fn new(problem: &Problem, sources: &[Source]) -> Self {
        let about = problem.about();
        let words = [Lang::En, Lang::Ko].map(|it| [it.pick(&about.title), it.pick(&about.rules)]);
        let statement = words.concat().join("\n");
        let sample = about.samples.iter().find(|(_, output)| !output.is_empty());
        let sample = sample.map(|(input, output)| format!("{input}\n=\n{output}"));

        let mut hashes = Vec::new();
        if problem.package().is_some() {
            // A library's programs change when it is brought up to date.
            hashes.push(hash(&[
                Lang::En.pick(&about.title),
                about.url.as_deref().unwrap_or_default(),
            ]));
        } else if let Some(reference) = sources.first().and_then(Source::files) {
            hashes.push(hash(&[&reference.entry.text]));
        } else if let Some(file) = problem.file() {
            // The same moves may be asked another question.
            let moves = [&about.layout[..], &about.state, &about.moves].concat().join("\n");
            hashes.push(hash(&[&moves, &statement]));
            hashes.push(hash(&[&moves, sample.as_ref().unwrap_or(&name_of(file))]));
        }
        // A statement, or a problem with no reference, is known by its first sample or its layout.
        if problem.package().is_none()
            && problem.setup().is_some_and(|it| it.gaps.is_some() || !it.has_reference())
        {
            let layout =
                problem.setup().and_then(|it| it.descriptions.value.first()).map(|it| &it.input);
            hashes.extend(sample.as_ref().or(layout).map(|text| hash(&[text])));
        }
        // This one outlasts the correction of a move, or of the reference.
        if let (Some(file), Some(sample)) = (problem.file(), &sample) {
            hashes.push(hash(&[&name_of(file), &statement, sample]));
        }
        Self { id: about.id.clone(), hashes }
    }

    /// `None` if the text is no key.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace().map(String::from);
        let (id, hashes) = (words.next()?, Vec::from_iter(words));
        let is_hash = |it: &String| it.len() == 8 && u32::from_str_radix(it, 16).is_ok();
        hashes.iter().all(is_hash).then_some(Self { id, hashes })
    }

    pub fn is_same(&self, other: &Self) -> bool {
        if self.hashes.is_empty() && other.hashes.is_empty() {
            return self.id == other.id;
        }
        // `--write-problem` gives a problem its id.
        let may_be_same = self.id == other.id || self.id == UNNAMED || other.id == UNNAMED;
        may_be_same && self.hashes.iter().any(|it| other.hashes.contains(it))
    }

    /// Why `path`, which has the results of the problem with this id, is not written.
    pub fn refusal(&self, path: &Path, id: &str, lang: Lang) -> Failure {
        Failure::usage(match self.id == id {
            true => lang.of_another_version(path.display()),
            false => lang.of_another_problem(path.display(), id),
        })
    }
}

impl Display for ProblemKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.id)?;
        self.hashes.iter().try_for_each(|hash| write!(out, " {hash}"))
    }
}

/// Blank lines and the spaces that end a line do not count.
fn hash(parts: &[&str]) -> String {
    let text = parts.join("\n\0\n");
    let lines: Vec<&str> = text.lines().map(str::trim_end).filter(|it| !it.is_empty()).collect();
    format!("{:08x}", crc32fast::hash(lines.join("\n").as_bytes()))
}

phrases! {
    trait Words;
    of_another_problem(path, id) => "{path} has the results of another problem ({id}); choose another name", "다른 문제({id})의 결과가 들어 있습니다. 다른 이름을 지정해 주세요: {path}";
    of_another_version(path) => "{path} has the results of another problem, or of another reference; choose another name", "다른 문제이거나 다른 기준 프로그램으로 채점한 결과가 들어 있습니다. 다른 이름을 지정해 주세요: {path}";
}
