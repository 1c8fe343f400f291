//! Reads the comparison of a word with a quoted one: `a == "ICN"`, `a[1] != "ICN"`.
//!
//! Formulas have only numbers, so the comparison becomes a term that is 1 where the two are the same.

use super::Operands;
use crate::input::shape::error::ShapeErrorKind as Wrong;
use crate::input::shape::parse::units::{Unit, value_of};
use crate::input::shape::parse::{Parsed, fail, scan};
use crate::input::shape::{NameId, Term, TermKind};
use crate::solve::moves::expr::{Expr, Op};
use crate::solve::moves::interval::Interval;

impl<'t> Operands<'_, 't> {
    /// The expression, with a term in place of each such comparison.
    pub fn compare_words(&mut self, expr: Expr) -> Parsed<'t, Expr> {
        let Expr::Binary(op, left, right) = expr else { return Ok(expr) };
        if let (Op::Equal | Op::Unequal, &Expr::Field(a), &Expr::Field(b)) = (op, &*left, &*right) {
            for (word, quoted) in [(a, b), (b, a)] {
                let Some(term) = self.sameness(word, quoted)? else { continue };
                self.spellings.push(String::new());
                self.values.push(value_of(self.shape, term));
                return Ok(Expr::binary(op, Expr::Field(self.values.len() - 1), Expr::Number(1)));
            }
        }
        Ok(Expr::binary(op, self.compare_words(*left)?, self.compare_words(*right)?))
    }

    /// The term for two operands, if the first is a word and the second is quoted.
    fn sameness(&mut self, word: usize, quoted: usize) -> Parsed<'t, Option<NameId>> {
        let spelling = self.spellings[quoted].as_str();
        let (Some(letters), &Expr::Field(id)) = (scan::quoted(spelling), &self.values[word].expr)
        else {
            return Ok(None);
        };
        let (of, places) = match (self.values[word].unit, self.shape.names[id].term()) {
            (Unit::Word, _) => (id, Vec::new()),
            // Beside one character, the last place is a character's. Beside more, it is a word's.
            (Unit::Letter, Some(Term { of, kind: TermKind::At(places) }))
                if self.values[quoted].unit == Unit::Word =>
            {
                (*of, places.clone())
            }
            _ => return Ok(None),
        };
        let at = self
            .text
            .find(spelling)
            .map_or(self.text, |start| &self.text[start..][..spelling.len()]);
        let level = match self.level_of_index(of, places.len(), &places) {
            Err(Wrong::DoesNotRepeat) => return fail(at, Wrong::WantLetter),
            level => level.or_else(|wrong| fail(self.text, wrong))?,
        };
        let known = self.shape.names[of].pattern().map(|it| it.letters()).unwrap_or_default();
        if !letters.chars().all(|letter| known.contains(&letter)) {
            return fail(at, Wrong::NotInPattern);
        }
        let kind = TermKind::Is(places, letters.chars().collect());
        let term = self.name_of(Term { of, kind }, level, at)?;
        self.shape.names[term].bounds = Interval::new(0, 1);
        Ok(Some(term))
    }
}
