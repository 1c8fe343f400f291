//! An edit of a script needs no build: each job brings the edited source, and the runtime reads it.

use std::sync::Arc;

use super::strategy::{Outcome, Strategy};
use crate::run::error::RunError;
use crate::run::prepare::Prepared;
use crate::run::program::{BuildOptions, Program};
use crate::source::{Files, Source, Splice};

pub struct Script {
    files: Files,
    program: Arc<Program>,
}

impl Script {
    pub fn new(files: Files, options: &BuildOptions) -> Result<Option<Self>, RunError> {
        let built = Program::build(&Source::Files(files.clone()), options)?;
        Ok(built.program.ok().map(|program| Self { files, program: Arc::new(program) }))
    }
}

impl Strategy for Script {
    fn build(&self, edits: &[Splice]) -> Result<Vec<Outcome>, RunError> {
        let outcome = |edit: &Splice| {
            let script = Prepared::new(&self.files.edited(edit), std::env::consts::OS).entry;
            Outcome::built(&self.program, &script.path, script.text)
        };
        Ok(edits.iter().map(outcome).collect())
    }
}
