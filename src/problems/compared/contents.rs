//! The texts of the files that a setup names.

use super::backwards;
use super::package::CaseFiles;
use super::setup::{Role, Setup};
use crate::source::Source;

#[derive(Default)]
pub struct Contents {
    /// One for each of the setup's programs.
    pub sources: Vec<Source>,
    /// A package's.
    pub(super) cases: Vec<CaseFiles>,
    /// A package's validator, made to run backwards; and its place among the validators.
    pub(super) backwards: Option<(usize, Source)>,
}

impl Contents {
    /// `cases` hold texts, where the package's hold paths.
    pub fn new(setup: &Setup, sources: Vec<Source>, cases: Vec<CaseFiles>) -> Self {
        let with_roles = setup.programs.iter().zip(&sources);
        let mut validators =
            with_roles.filter(|((role, _), _)| *role == Role::Validator).enumerate();
        let backwards = match &setup.package {
            Some(_) => {
                validators.find_map(|(place, (_, it))| Some((place, backwards::source(it)?)))
            }
            None => None,
        };
        Self { sources, cases, backwards }
    }
}
