//! A problem as the page sends it, which is also all the files that the loader can ask for.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::program::Program;
use super::workers::Workers;
use crate::app::{
    self, Brought, Built, Comparison, Error, FileSystem, Notation, Role, allowance, shape_flags,
};
use crate::input::shape::each_rule;
use crate::source::Source;
use crate::text::{say, shell_word};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Problem {
    BuiltIn {
        id: String,
    },
    File {
        file_name: String,
        text: String,
        /// By their paths in `About.programs`.
        programs: BTreeMap<String, Program>,
    },
    Stress(Stress),
}

/// As `fewest stress`: with `samples`, the shape is guessed, and else it is `input` and `rules`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Stress {
    reference: Program,
    samples: Vec<String>,
    /// `input` is a function's arguments.
    is_call: bool,
    input: String,
    rules: String,
    /// The error that is allowed in numbers, as it was typed. Empty for none.
    tolerance: String,
}

/// As [`app::Problem::runnable`].
pub type Runnable<'a> = &'a dyn Fn(Source) -> Result<Source, Error>;

impl Problem {
    pub fn load(&self) -> Result<app::Problem, Error> {
        match self {
            Self::BuiltIn { id } => app::load(Brought::Name(id.as_ref()), self),
            Self::File { file_name, .. } => app::load(Brought::File(file_name.as_ref()), self),
            Self::Stress(stress) => {
                let tolerance = stress.tolerance().map(Comparison::parse_tolerance).transpose();
                let notation = if stress.is_call { Notation::Call } else { Notation::Lines };
                let stress = app::Stress {
                    programs: vec![(Role::Reference, stress.reference_name())],
                    layout: stress.samples.is_empty().then_some((notation, &stress.input)),
                    rules: std::slice::from_ref(&stress.rules),
                    samples: &stress.sample_names(),
                    comparison: tolerance.map_err(Error::BadInput)?,
                    ..app::Stress::default()
                };
                app::load(Brought::Stress(stress), self)
            }
        }
    }

    /// Builds the programs that the problem names, and does the work on it.
    pub async fn with_built<T>(
        &self,
        host: &Workers<'_>,
        work: impl AsyncFnOnce(&Built, Runnable) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let problem = self.load()?;
        let contents = problem.contents(self)?;
        if let Some(reference) = contents.sources.first() {
            host.mark_as_reference(reference);
        }
        let runnable = |source| problem.runnable(source, &contents);
        let result = async { work(&problem.build(&contents, host).await?, &runnable).await }.await;
        result.map_err(|error| host.with_obstacle(error))
    }

    /// The command that checks the program at a terminal.
    pub fn command(&self, program: &Program) -> String {
        let source = match allowance::languages().any(|it| it == program.language()) {
            true => shell_word(&program.file_name("main")),
            // `fewest` cannot build this language, but it can run any command.
            false => "-- COMMAND".into(),
        };
        match self {
            Self::BuiltIn { id: name } | Self::File { file_name: name, .. } => {
                format!("fewest check {} {source}", shell_word(name))
            }
            Self::Stress(stress) => format!("fewest stress {} {source}", stress.flags()),
        }
    }

    fn text_at(&self, path: &Path) -> Option<&str> {
        match self {
            Self::BuiltIn { .. } => None,
            Self::File { file_name, text, .. } => (path == file_name).then_some(text),
            Self::Stress(stress) => {
                Some(&stress.samples[stress.sample_names().iter().position(|it| it == path)?])
            }
        }
    }
}

impl FileSystem for Problem {
    fn is_file(&self, path: &Path) -> bool {
        self.text_at(path).is_some()
    }

    fn exists(&self, path: &Path) -> bool {
        self.is_file(path)
    }

    fn read(&self, path: &Path, most: usize) -> Result<Vec<u8>, Error> {
        let text = self.text_at(path).ok_or(io::Error::from(ErrorKind::NotFound));
        let bytes = text.and_then(|text| app::read_at_most(text.as_bytes(), most));
        bytes.map_err(|error| Error::unreadable(path, &error))
    }

    fn read_text(&self, path: &Path, most: usize) -> Result<String, Error> {
        Ok(String::from_utf8_lossy(&self.read(path, most)?).into_owned())
    }

    fn under(&self, folder: &Path) -> Result<Vec<PathBuf>, Error> {
        Err(Error::unreadable(folder, &ErrorKind::NotFound.into()))
    }

    fn program(&self, path: &Path, role: Role) -> Result<Source, Error> {
        let path = path.to_string_lossy();
        let program = match self {
            Self::BuiltIn { .. } => None,
            Self::File { programs, .. } => programs.get(&*path),
            Self::Stress(stress) => Some(&stress.reference),
        };
        let missing = |lang| {
            say!(
                lang,
                "the problem needs the program {path}",
                "이 문제에 필요한 프로그램이 없습니다: {path}"
            )
        };
        program.ok_or_else(|| Error::bad_input(missing))?.source(role.key())
    }
}

impl Stress {
    fn reference_name(&self) -> String {
        self.reference.file_name(Role::Reference.key())
    }

    fn sample_names(&self) -> Vec<PathBuf> {
        (1..=self.samples.len()).map(|number| format!("{number}.in").into()).collect()
    }

    fn tolerance(&self) -> Option<&str> {
        Some(self.tolerance.trim()).filter(|it| !it.is_empty())
    }

    fn flags(&self) -> String {
        let mut flags = vec![format!("--against {}", shell_word(&self.reference_name()))];
        flags.extend(self.sample_names().iter().map(|it| format!("--sample {}", it.display())));
        if self.samples.is_empty() {
            let rules = Vec::from_iter(self.rules.lines().flat_map(each_rule).map(String::from));
            flags.push(shape_flags(
                self.is_call,
                &Vec::from_iter(self.input.trim().lines()).join("; "),
                &rules,
            ));
        }
        if let Some(tolerance) = self.tolerance() {
            flags.push(format!("--tolerance {}", shell_word(tolerance)));
        }
        flags.join(" ")
    }
}
