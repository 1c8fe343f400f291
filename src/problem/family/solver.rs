//! Reads a declared problem's instances, and answers them.

use std::io::Write;

use super::{Family, Question};
use crate::moves::Rules;
use crate::moves::searcher::Want;
use crate::problem::reader::{Flaw, Gap, InputError, Reader, Rigour};
use crate::problem::{SolveError, Solver, Subject, json};
use crate::text::range;

pub struct FamilySolver<'a> {
    family: &'a Family,
    values: Vec<i128>,
    question: Question,
}

impl<'a> FamilySolver<'a> {
    pub fn new(family: &'a Family) -> Self {
        Self {
            family,
            values: Vec::new(),
            question: Question { rules: Rules::new([]), from: 0, to: 0, max_cost: None },
        }
    }
}

impl Solver for FamilySolver<'_> {
    fn count(&mut self, reader: &mut Reader) -> Result<u64, InputError> {
        let Some(allowed) = self.family.count else { return Ok(1) };
        let count = reader.integer("T", Gap::Nothing, false)?;
        if count == 0 {
            return Err(reader.error(Flaw::Impossible("T >= 1".into())));
        }
        if reader.rigour != Rigour::Lenient && !allowed.contains(count) {
            return Err(reader.error(Flaw::Constraint(format!("T: {}", range(allowed)))));
        }
        if reader.rigour == Rigour::Strict {
            reader.end_line(|| Flaw::Layout(Gap::Line))?;
        }
        Ok(u64::try_from(count).unwrap_or(u64::MAX))
    }

    fn read(&mut self, reader: &mut Reader) -> Result<(), InputError> {
        let Family { fields, domain, about, .. } = self.family;
        self.values.clear();
        for ((name, gap), &floor) in fields.iter().zip(&domain.floors) {
            let value = reader.integer(name, *gap, floor < 0)?;
            if value < floor {
                return Err(reader.error(Flaw::Impossible(format!("{name} >= {floor}"))));
            }
            self.values.push(value);
        }
        if reader.rigour != Rigour::Lenient
            && let Some(broken) = domain.broken(&self.values)
        {
            return Err(reader.error(Flaw::Constraint(about.constraints[broken].clone())));
        }
        self.question =
            self.family.question(&self.values).ok_or_else(|| reader.error(Flaw::NoValue))?;
        match self.question.stray_end() {
            Some(end) => Err(reader.error(Flaw::OutOfRange(end, self.question.rules.range))),
            None => Ok(()),
        }
    }

    fn values(&self) -> Vec<i128> {
        self.values.clone()
    }

    fn answer(&mut self, out: &mut dyn Write) -> Result<(), SolveError> {
        Ok(writeln!(out, "{}", self.family.answer(self.question.clone())?.text)?)
    }

    fn json(&mut self, out: &mut dyn Write) -> Result<(), SolveError> {
        let Self { family, question, .. } = self;
        let want = if family.output.want() == Want::Ways { Want::Ways } else { Want::Route };
        let best = family.search(question, want)?;
        let route = best.as_ref().map(|best| best.route(&question.rules, question.from));
        let answer = family.output.answer(question.clone(), best)?.text;
        Ok(json::write(out, Some(&family.about.id), &answer, &question.from, route.as_ref())?)
    }

    fn subject(&self) -> Subject {
        Subject::Moves(self.question.clone())
    }
}
