//! Reads instances of BOJ 17071, and answers them.

use std::io::Write;

use super::case::Case;
use super::search::LAST;
use super::story::MovingTargetStory;
use crate::input::reader::{Gap, InputError, InputErrorKind, Reader};
use crate::problems::story::Story;
use crate::problems::{SolveError, Solver, json};
use crate::solve::moves::error::Unanswered;

pub const ID: &str = "boj-17071";
pub const CONSTRAINT: &str = "0 <= N, K <= 500000";

/// It holds the instance that was read last.
pub struct MovingTargetSolver(pub Case);

impl MovingTargetSolver {
    pub fn new() -> Self {
        Self(Case { seeker: 0, runner: 0 })
    }
}

/// The line's end is one of the rules, so no reader takes a place past it.
fn place(reader: &mut Reader, name: &str, gap: Gap) -> Result<u32, Box<InputError>> {
    let place = u32::try_from(reader.integer(name, gap, false)?).ok().filter(|&it| it <= LAST);
    place.ok_or_else(|| reader.error(InputErrorKind::Constraint(CONSTRAINT.into())))
}

impl Solver for MovingTargetSolver {
    fn read(&mut self, reader: &mut Reader) -> Result<(), Box<InputError>> {
        self.0 = Case {
            seeker: place(reader, "N", Gap::Nothing)?,
            runner: place(reader, "K", Gap::Space)?,
        };
        Ok(())
    }

    fn answer(&mut self, out: &mut dyn Write) -> Result<(), SolveError> {
        Ok(writeln!(out, "{}", self.0.answer())?)
    }

    fn json(&mut self, out: &mut dyn Write) -> Result<(), SolveError> {
        let case = self.0;
        Ok(json::write(out, Some(ID), &case.answer(), &case.seeker.into(), case.route().as_ref())?)
    }

    fn story(&self) -> Result<Box<dyn Story>, Unanswered> {
        Ok(Box::new(MovingTargetStory::new(self.0)))
    }
}
