//! A problem as it was loaded, and then with its own programs built.

use std::path::{Path, PathBuf};

use super::error::Error;
use super::files::{FileSystem, folder_of};
use crate::check::host::Host;
use crate::input::words::{RangeSetting, too_large};
use crate::problems::compared::{Compared, Leniency, Role, Setup, Unbuilt};
use crate::problems::{About, Checkable, Solvable, SolveError, Stated};
use crate::source::Source;
use crate::text::{Phrase, say};

/// Nothing of it has run, so it can be shown and explained whoever wrote it.
pub struct Problem {
    stated: Stated,
    stated_in: StatedIn,
}

pub(super) enum StatedIn {
    Catalog,
    File(PathBuf),
    Flags,
}

/// A problem that is ready to check programs.
pub struct Built<'a> {
    /// `None` for a problem that is stated by flags.
    pub(super) id: Option<&'a str>,
    answers: Answers<'a>,
}

enum Answers<'a> {
    Solver(&'a dyn Checkable),
    Reference(Box<Compared<'a>>),
}

impl Problem {
    pub(super) fn new(stated: Stated, stated_in: StatedIn) -> Self {
        Self { stated, stated_in }
    }

    pub fn about(&self) -> &About {
        self.stated.about()
    }

    /// `None` where the answers come from a solver of ours.
    pub fn setup(&self) -> Option<&Setup> {
        match &self.stated {
            Stated::Solvable(_) => None,
            Stated::Compared(setup) => Some(setup),
        }
    }

    /// The problem, with these further differences from the reference's output allowed.
    pub fn allowing(mut self, leniency: Leniency) -> Result<Self, Error> {
        match &mut self.stated {
            _ if leniency == Leniency::default() => {}
            Stated::Compared(setup) if !setup.has_checker() => setup.allow(leniency),
            _ => {
                return Err(Error::BadInput(Phrase::new(
                    "--any-order and --ignore-case are for a comparison with a reference; here the problem's own rules or its checker say what is right",
                    "--any-order, --ignore-case 옵션은 기준 출력과 직접 비교할 때만 쓸 수 있습니다. 이 문제는 문제의 규칙이나 체커로 채점합니다",
                )));
            }
        }
        Ok(self)
    }

    pub fn solvable(&self) -> Result<&Solvable, Error> {
        match &self.stated {
            Stated::Solvable(problem) => Ok(problem),
            Stated::Compared(_) => Err(Error::NothingToExplain),
        }
    }

    /// Why its solver gave no answer, with what the user can do about it.
    pub fn unsolved(&self, error: SolveError) -> Error {
        match (error, self.file()) {
            (SolveError::Search(why), Some(_)) => {
                Error::unanswered(&why, RangeSetting::ProblemFile)
            }
            (SolveError::Search(why), None) => Error::unanswered(&why, RangeSetting::Fixed),
            (SolveError::TooLarge(why), _) => {
                Error::Unfinished(Phrase::of(|lang| too_large(&why, lang)))
            }
            (SolveError::Output(error), _) => Error::Output(error),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        match &self.stated_in {
            StatedIn::File(path) => Some(path),
            StatedIn::Catalog | StatedIn::Flags => None,
        }
    }

    /// Its own programs, the reference first. A file names them from its own folder.
    pub fn programs(&self) -> impl Iterator<Item = (Role, PathBuf)> {
        let folder = self.file().map_or(Path::new(""), folder_of);
        let programs = self.setup().into_iter().flat_map(|setup| &setup.programs);
        programs.map(move |(role, path)| (*role, folder.join(path)))
    }

    /// One for each of its programs.
    pub fn sources(&self, files: &impl FileSystem) -> Result<Vec<Source>, Error> {
        self.programs().map(|(role, path)| files.program(&path, role)).collect()
    }

    pub async fn build<'a>(
        &'a self,
        sources: &'a [Source],
        host: &'a dyn Host,
    ) -> Result<Built<'a>, Error> {
        let answers = match &self.stated {
            Stated::Solvable(problem) => Answers::Solver(problem.checkable()),
            Stated::Compared(setup) => {
                Answers::Reference(Box::new(Compared::open(setup, sources, host).await?))
            }
        };
        let id = match self.stated_in {
            StatedIn::Catalog | StatedIn::File(_) => Some(self.about().id.as_str()),
            StatedIn::Flags => None,
        };
        Ok(Built { id, answers })
    }
}

impl Built<'_> {
    pub fn checkable(&self) -> &dyn Checkable {
        match &self.answers {
            Answers::Solver(problem) => *problem,
            Answers::Reference(problem) => &**problem,
        }
    }
}

impl From<Unbuilt> for Error {
    fn from(unbuilt: Unbuilt) -> Self {
        match unbuilt {
            Unbuilt::Host(error) => error.into(),
            Unbuilt::Refused { role, name, errors } => {
                let why = Phrase::of(|lang| {
                    let who = role.describe(lang);
                    say!(
                        lang,
                        "{who}, {name}, does not compile",
                        "{who}({name}) 컴파일에 실패했습니다"
                    )
                });
                Self::NotCompiled { why, errors }
            }
        }
    }
}
