//! A problem as the page names it: built in, in a file, or stated as `fewest stress` would.

use serde::Deserialize;

use super::program::Program;
use super::refusal::Refusal;
use super::workers::Workers;
use crate::check::report::telling_lines;
use crate::check::subject::shape_flags;
use crate::input::shape::each_rule;
use crate::problems::compared::{
    Compared, Comparison, Description, Fact, Role, Sample, Setup, Unbuilt,
};
use crate::problems::file::{self, FileErrorKind};
use crate::problems::{self, About, Solvable, Stated, allowance, catalog};
use crate::source::Source;
use crate::text::{cut, phrases, shell_word};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Problem {
    BuiltIn { id: String },
    File(ProblemFile),
    Stress(Stress),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ProblemFile {
    file_name: String,
    text: String,
    /// One for each that the file names.
    #[serde(default)]
    programs: Vec<Program>,
}

#[derive(Deserialize)]
pub struct Stress {
    reference: Program,
    samples: Vec<String>,
    input: String,
    rules: String,
    tolerance: String,
}

pub fn built_in(id: &str) -> Result<Box<dyn Solvable>, Refusal> {
    catalog::find(id).ok_or_else(|| Refusal::bad_input(|lang| lang.unknown_problem(id)))
}

impl ProblemFile {
    pub fn parse(&self) -> Result<Stated, Refusal> {
        if self.text.len() > file::MOST_BYTES {
            return Err(Refusal::bad_input(|lang| lang.file_too_large(file::MOST_BYTES / 1024)));
        }
        Stated::parse(&self.text).map_err(|error| {
            Refusal::bad_input(|lang| error.kind.describe(lang)).at(Some(&error.place))
        })
    }
}

impl Stress {
    fn setup(&self) -> Result<Setup, Refusal> {
        let refusal = || Refusal::bad_input(|lang| FileErrorKind::Tolerance.describe(lang));
        let comparison = match self.tolerance.trim() {
            "" => None,
            typed => Some(typed.parse().ok().and_then(Comparison::within).ok_or_else(refusal)?),
        };
        let programs = vec![(Role::Reference, self.reference.file_name(Role::Reference.key()))];
        let samples = self.samples.iter().cloned().map(Sample::without_output).collect();
        Ok(Setup::new(About::unnamed(samples), programs, self.descriptions()?, comparison))
    }

    fn descriptions(&self) -> Result<Fact<Vec<Description>>, Refusal> {
        if self.samples.iter().any(|sample| sample.trim().is_empty()) {
            return Err(Refusal::bad_input(|lang| lang.empty_sample()));
        }
        if !self.samples.is_empty() {
            return Description::guess(&self.samples, &[]).map(Fact::guessed).map_err(|why| {
                Refusal::bad_input(|lang| lang.describe_it_instead(why.describe(lang)))
            });
        }
        let (input, rules) = (&self.input, Vec::from_iter(self.rules.lines()));
        let description = Description::parse(input, &rules).map_err(|error| {
            Refusal::bad_input(|lang| error.kind.describe(lang))
                .at(error.place(input, &rules).as_ref())
        })?;
        Ok(Fact::stated(vec![description]))
    }

    fn flags(&self) -> String {
        let mut flags =
            vec![format!("--against {}", shell_word(&self.reference.file_name("reference")))];
        flags.extend((1..=self.samples.len()).map(|number| format!("--sample {number}.in")));
        if self.samples.is_empty() {
            let rules = Vec::from_iter(self.rules.lines().flat_map(each_rule).map(String::from));
            flags.push(shape_flags(&Vec::from_iter(self.input.trim().lines()).join("; "), &rules));
        }
        let tolerance = self.tolerance.trim();
        flags.extend(
            (!tolerance.is_empty()).then(|| format!("--tolerance {}", shell_word(tolerance))),
        );
        flags.join(" ")
    }
}

impl Problem {
    pub fn stated(&self) -> Result<Stated, Refusal> {
        match self {
            Self::BuiltIn { id } => built_in(id).map(Stated::Solvable),
            Self::File(file) => file.parse(),
            Self::Stress(stress) => Ok(Stated::Compared(Box::new(stress.setup()?))),
        }
    }

    /// Builds the programs that the problem names, and does the work on it.
    pub async fn with<T>(
        &self,
        host: &Workers<'_>,
        work: impl AsyncFnOnce(&dyn problems::Problem) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let setup = match self.stated()? {
            Stated::Solvable(problem) => return work(&*problem).await,
            Stated::Compared(setup) => setup,
        };
        let sources = self.sources(&setup)?;
        host.spare(&sources[0]);
        match Compared::open(&setup, &sources, host).await {
            Ok(problem) => work(&problem).await,
            Err(Unbuilt::Host(error)) => Err(host.refusal(error)),
            Err(Unbuilt::Refused { role, name, errors }) => {
                let words = cut(&telling_lines(&errors).join(" "), 300);
                Err(Refusal::bad_input(|lang| {
                    lang.not_compiled(role.describe(lang), &name, &words)
                }))
            }
        }
    }

    fn sources(&self, setup: &Setup) -> Result<Vec<Source>, Refusal> {
        let given = match self {
            Self::BuiltIn { .. } => &[],
            Self::File(file) => &file.programs[..],
            Self::Stress(stress) => std::slice::from_ref(&stress.reference),
        };
        let source = |(place, (role, path)): (usize, &(Role, String))| {
            let missing = || Refusal::bad_input(|lang| lang.missing_program(path));
            given.get(place).ok_or_else(missing)?.source(role.key())
        };
        setup.programs.iter().enumerate().map(source).collect()
    }

    /// The command that checks the program at a terminal.
    pub fn command(&self, program: &Program) -> String {
        let source = shell_word(&program.file_name("main"));
        let source = match allowance::languages().any(|it| it == program.language()) {
            true => source,
            // `fewest` cannot build this language, but it can run any command.
            false => "-- COMMAND".into(),
        };
        match self {
            Self::BuiltIn { id } => format!("fewest check {} {source}", shell_word(id)),
            Self::File(file) => format!("fewest check {} {source}", shell_word(&file.file_name)),
            Self::Stress(stress) => format!("fewest stress {} {source}", stress.flags()),
        }
    }
}

phrases! {
    trait Words;
    unknown_problem(id) => "there is no problem {id}", "그런 문제는 없습니다: {id}";
    file_too_large(most) => "a problem file may have {most} KiB at most", "문제 파일은 {most}KiB까지만 열 수 있습니다";
    empty_sample() => "a sample is empty", "비어 있는 예제가 있습니다";
    describe_it_instead(why) => "{why}; describe the input instead, or add a sample of another size", "{why}. 입력 형식을 직접 적거나, 크기가 다른 예제를 더 넣어 주세요";
    missing_program(path) => "the problem needs the program {path}", "이 문제에 필요한 프로그램이 없습니다: {path}";
    not_compiled(who, name, words) => "{who}, {name}, does not compile: {words}", "{who}({name}) 컴파일에 실패했습니다: {words}";
}
