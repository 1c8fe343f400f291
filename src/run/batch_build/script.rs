//! An edit of a script needs no build: each job brings the edited source, and the runtime reads it.

use std::rc::Rc;

use super::{Bench, Chosen, Order};
use crate::check::host::Edited;
use crate::run::error::RunError;
use crate::run::pool::Pool;
use crate::run::prepare::Prepared;
use crate::run::program::Program;
use crate::source::{Files, Splice};

pub struct Script<'a> {
    files: &'a Files,
    pool: Rc<Pool>,
}

impl<'a> Script<'a> {
    pub fn new(order: Order, files: &'a Files) -> Result<Option<Self>, RunError> {
        let built = Program::build(order.source, order.terms)?;
        Ok(built.program.ok().map(|program| Self { files, pool: Rc::new(Pool::new(program)) }))
    }
}

impl Bench for Script<'_> {
    fn build(&self, edits: &[Splice]) -> Result<Vec<Edited<'static>>, RunError> {
        let chosen = |edit: &Splice| {
            let script = Prepared::new(&self.files.edited(edit), std::env::consts::OS).entry;
            Chosen::built(&self.pool, &script.path, script.text)
        };
        Ok(edits.iter().map(chosen).collect())
    }
}
