//! A problem that is a folder of programs and cases, in one of two layouts.
//!
//! Someone else wrote it, so a part that is missing, or that cannot be run here, costs only what it
//! would have given. A loader is handed the folder's files, and runs nothing.

mod flat;
mod kattis;
mod kattis_arguments;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use serde::de::DeserializeOwned;

pub use flat::COLLECTION;

use super::{Comparison, Fact, Role, Setup};
use crate::input::reader::Place;
use crate::input::statement::Sample;
use crate::problems::About;
use crate::problems::allowance::languages;
use crate::source::{Language, MOST_SOURCE_BYTES, TESTLIB};
use crate::text::{Phrase, phrase};

/// What a package has that another compared problem has not.
#[derive(Default)]
pub struct Package {
    /// How a command names it.
    pub name: String,
    pub convention: Convention,
    pub cases: Vec<CaseFiles>,
    /// More than one output is right.
    pub is_special: bool,
    pub has_no_input: bool,
    /// No inputs will be made, so no time is spent on what would make or time them.
    pub is_only_for_answers: bool,
    /// Why no program can be checked for it.
    pub unsupported: Option<Phrase>,
    pub left_out: Vec<LeftOut>,
    /// For each of the setup's programs, by its path: its language, and its C++ standard if that is fixed.
    pub languages: BTreeMap<String, (Language, Option<u8>)>,
    /// An input is legal if the validators accept it with any one of these. Each has a list of
    /// arguments for each validator.
    pub validator_arguments: Vec<Vec<Vec<String>>>,
    pub checker_arguments: Vec<String>,
    /// Texts in its programs, and what they stand for.
    pub constants: Vec<(String, String)>,
}

/// A program that is not in the setup.
pub struct LeftOut {
    pub role: Role,
    pub path: String,
    pub why: Phrase,
}

/// How validators and checkers are called, and how they answer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Convention {
    #[default]
    Testlib,
    Kattis,
}

/// The paths of one case's files; or, once they have been read, their texts.
#[derive(Debug, Clone, PartialEq)]
pub struct CaseFiles {
    pub kind: CaseKind,
    /// The path of its input, or of the program that prints that.
    pub name: String,
    pub input: Option<String>,
    pub answer: Option<String>,
    /// For the checker to be tried on.
    pub output: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CaseKind {
    Sample,
    Fixed,
    /// The validator must reject it.
    Illegal,
    /// The checker must accept its output.
    RightOutput,
    WrongOutput,
}

/// What a package is found by.
pub struct Heading {
    pub id: String,
    pub aliases: Vec<String>,
    pub title: Phrase,
    pub url: Option<String>,
}

pub struct Folder<'a> {
    /// From the root, and through no link.
    pub path: &'a Path,
    /// Those of its files, from the folder and with `/`, in order. To tell its layout and its
    /// heading, the names that are directly in it will do.
    pub paths: &'a [String],
    /// Those of the links that lead out of it. They could bring in any file of the user's.
    pub links_out: &'a [String],
    pub read: &'a dyn Fn(&str) -> Result<String, Phrase>,
    /// In bytes.
    pub size: &'a dyn Fn(&str) -> u64,
}

/// One of a package's files cannot be read or understood.
#[derive(Debug)]
pub struct PackageError {
    pub path: String,
    pub why: Phrase,
    pub place: Option<Place>,
}

type Loaded<T> = Result<T, Box<PackageError>>;

impl Folder<'_> {
    pub fn is_package(&self) -> bool {
        kattis::is_its_layout(self) || flat::is_its_layout(self)
    }

    /// One whose description is broken is still found by its id, and then says what is wrong.
    pub fn heading(&self) -> Heading {
        if kattis::is_its_layout(self) { kattis::heading(self) } else { flat::heading(self) }
    }

    /// `name` is how a command names it.
    pub fn load(&self, name: &str) -> Loaded<Setup> {
        let mut parts = Parts::new(self.heading(), name);
        if kattis::is_its_layout(self) {
            kattis::load(self, &mut parts)?;
            parts.leave_out_links(self, kattis::role_of);
        } else {
            flat::load(self, &mut parts)?;
            parts.leave_out_links(self, flat::role_of);
        }
        parts.leave_out_too_long(self);
        parts.finish(self)
    }

    fn has(&self, path: &str) -> bool {
        self.paths.iter().any(|it| it == path)
    }

    /// The files under one of its folders, at any depth.
    fn under<'s>(&'s self, folder: &'s str) -> impl Iterator<Item = &'s str> {
        let is_under =
            move |path: &&str| path.strip_prefix(folder).is_some_and(|it| it.starts_with('/'));
        self.paths.iter().map(String::as_str).filter(is_under)
    }

    fn own_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    fn text(&self, path: &str) -> Loaded<String> {
        (self.read)(path).map_err(|why| PackageError::new(path, why))
    }

    /// A file that is missing or empty has every key at its default.
    fn yaml<T: DeserializeOwned + Default>(
        &self,
        path: &str,
        constants: &[(String, String)],
    ) -> Loaded<T> {
        let text = if self.has(path) {
            with_constants(self.text(path)?, constants)
        } else {
            String::new()
        };
        let parsed = serde_saphyr::from_str::<Option<T>>(&text).map_err(|error| {
            let words = error.without_snippet().to_string();
            let place = error.location().map(|it| Place { line: it.line(), ..Place::default() });
            let why =
                phrase!("it is not as its format says: {words}", "형식에 맞지 않습니다: {words}");
            PackageError { path: path.into(), why, place }
        });
        Ok(parsed?.unwrap_or_default())
    }
}

impl PackageError {
    fn new(path: &str, why: Phrase) -> Box<Self> {
        Box::new(Self { path: path.into(), why, place: None })
    }
}

pub fn with_constants(text: String, constants: &[(String, String)]) -> String {
    constants.iter().fold(text, |text, (name, value)| text.replace(name, value))
}

/// An id is a part of the names of files.
fn as_id(name: &str) -> String {
    let words =
        name.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty());
    let id: String = Vec::from_iter(words).join("-").chars().take(64).collect();
    if id.is_empty() { "problem".into() } else { id }
}

/// A setup that a loader is filling in.
struct Parts {
    about: About,
    programs: Vec<(Role, String)>,
    comparison: Comparison,
    ignores_case: bool,
    package: Package,
}

impl Parts {
    fn new(Heading { id, aliases, title, url }: Heading, name: &str) -> Self {
        Self {
            about: About { id, aliases, title, url, ..About::unnamed(Vec::new()) },
            programs: Vec::new(),
            comparison: Comparison::Tokens,
            ignores_case: false,
            package: Package { name: name.into(), ..Package::default() },
        }
    }

    /// `file` is the one that states them.
    fn set_limits(
        &mut self,
        seconds: Option<f64>,
        memory_mb: Option<u64>,
        file: &str,
    ) -> Loaded<()> {
        let is_sound = seconds.is_none_or(|it| (0.001..=3600.0).contains(&it))
            && memory_mb.is_none_or(|it| (1..=1 << 20).contains(&it));
        if !is_sound {
            let why = Phrase::new(
                "a time limit must be from 1 ms to an hour, and a memory limit from 1 MB to 1 TB",
                "시간 제한은 1ms부터 1시간까지, 메모리 제한은 1MB부터 1TB까지여야 합니다",
            );
            return Err(PackageError::new(file, why));
        }
        self.about.time_limit = seconds.map(Duration::from_secs_f64);
        self.about.memory_limit_mb = memory_mb;
        Ok(())
    }

    /// Whether it could be added. `language` is `None` for one that is not even known.
    fn add_program(
        &mut self,
        role: Role,
        path: &str,
        language: Option<Language>,
        standard: Option<u8>,
    ) -> bool {
        let Some(language) = language.filter(|it| languages().any(|built| built == *it)) else {
            let extension = path.rsplit('.').next().unwrap_or_default();
            let kind = language.map_or_else(|| format!(".{extension}"), |it| it.title().into());
            let why = phrase!(
                "fewest cannot run its language ({kind})",
                "fewest가 실행할 수 없는 언어입니다 ({kind})"
            );
            self.leave_out(role, path, &why);
            return false;
        };
        self.programs.push((role, path.into()));
        self.package.languages.insert(path.into(), (language, standard));
        true
    }

    fn leave_out(&mut self, role: Role, path: &str, why: &Phrase) {
        self.package.left_out.push(LeftOut {
            role,
            path: path.into(),
            why: role.not_used(path, why),
        });
    }

    fn leave_out_too_long(&mut self, folder: &Folder) {
        let is_too_long = |path: &str| (folder.size)(path) > MOST_SOURCE_BYTES as u64;
        for (role, path) in
            Vec::from_iter(self.programs.extract_if(.., |(_, path)| is_too_long(path)))
        {
            self.leave_out(
                role,
                &path,
                &Phrase::new("its source is over 1 MiB", "소스가 1MiB보다 큽니다"),
            );
        }
    }

    /// To do without a validator or a checker unawares would give false verdicts.
    fn leave_out_links(&mut self, folder: &Folder, role_of: fn(&str) -> Option<Role>) {
        for path in folder.links_out.iter().filter(|path| !path.ends_with(TESTLIB)) {
            let Some(role) = role_of(path) else {
                continue;
            };
            self.package.is_special |= role == Role::Checker;
            let why = Phrase::new(
                "it is a link that leads out of the package",
                "패키지 밖을 가리키는 링크입니다",
            );
            self.leave_out(role, path, &why);
        }
    }

    fn add_case(
        &mut self,
        kind: CaseKind,
        input: &str,
        answer: Option<String>,
        output: Option<String>,
    ) {
        let (name, input) = (input.into(), Some(input.into()));
        self.package.cases.push(CaseFiles { kind, name, input, answer, output });
    }

    fn finish(mut self, folder: &Folder) -> Loaded<Setup> {
        let mut samples = Vec::new();
        for case in self.package.cases.iter().filter(|case| case.kind == CaseKind::Sample) {
            let output = case.answer.as_deref().map(|path| folder.text(path)).transpose()?;
            samples.push(Sample { input: folder.text(&case.name)?, output });
        }
        self.about.samples = About::unnamed(samples).samples;
        self.about.several_answers =
            self.package.is_special || self.comparison.tolerance().is_some();
        self.programs.sort_by_key(|(role, _)| *role);
        let has_checker = self.programs.iter().any(|(role, _)| *role == Role::Checker);
        let comparison = (!has_checker).then_some(self.comparison);
        let mut setup = Setup::new(self.about, self.programs, Fact::stated(Vec::new()), comparison);
        setup.leniency.ignore_case = self.ignores_case;
        Ok(Setup { package: Some(self.package), ..setup })
    }
}
