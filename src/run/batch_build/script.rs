//! An edit of a script needs no build: each job brings the edited source, and the runtime reads it.

use std::rc::Rc;

use super::{Bench, Chosen, Order};
use crate::check::host::Edited;
use crate::run::error::RunError;
use crate::run::pool::Pool;
use crate::run::prepare::Prepared;
use crate::run::program::Program;
use crate::text::code::Splice;

pub struct Script<'a> {
    text: &'a str,
    pool: Rc<Pool>,
}

impl<'a> Script<'a> {
    pub fn new(order: Order, text: &'a str) -> Result<Option<Self>, RunError> {
        let built = Program::build(order.source, order.terms)?;
        Ok(built.program.ok().map(|program| Self { text, pool: Rc::new(Pool::new(program)) }))
    }
}

impl Bench for Script<'_> {
    fn build(&self, edits: &[Splice]) -> Result<Vec<Edited<'static>>, RunError> {
        let Some(unit) = self.pool.program().unit() else { return Ok(Vec::new()) };
        let name = &unit.source.file_name;
        let chosen = |edit: &Splice| {
            let edited = edit.applied(self.text);
            let prepared =
                Prepared::prepare(edited, &[], name.as_ref(), unit.runtime, std::env::consts::OS);
            Chosen::built(&self.pool, name, prepared.text)
        };
        Ok(edits.iter().map(chosen).collect())
    }
}
