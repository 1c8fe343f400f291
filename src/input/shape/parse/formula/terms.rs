//! Reads a term, such as `sum(A)`, `count(S, "a")` or `A[i-1]`, and gives the shape a name for it.

use super::{Found, Operands, name, whole_number};
use crate::input::shape::error::ShapeErrorKind as Wrong;
use crate::input::shape::parse::units::{Unit, Value, WHOLE, value_of};
use crate::input::shape::parse::{Fault, Parsed, SOFT_KEYWORDS, fail, scan};
use crate::input::shape::{Count, Formula, LevelId, Meaning, Name, NameId, Role, Term, TermKind};
use crate::solve::moves::expr::Expr;
use crate::solve::moves::scope::FUNCTIONS;

impl<'t> Operands<'_, 't> {
    /// A plain word is no term.
    pub fn term(&mut self, text: &'t str) -> Found<'t> {
        let (word, mut rest) = scan::name(text);
        let (term, level) = if let Some((arguments, after)) = scan::bracketed(rest, '(') {
            if FUNCTIONS.contains(&word) || ["and", "or", "not"].contains(&word) {
                return Ok(None);
            }
            rest = after;
            if let Some(count) = self.length_of_a_list(word, arguments) {
                return Ok(Some((Value { expr: count.expr, unit: WHOLE }, rest)));
            }
            self.call(word, arguments)?
        } else if rest.starts_with('[') {
            let mut places = Vec::new();
            while let Some((place, after)) = scan::bracketed(rest, '[') {
                places.push(self.place(place)?);
                rest = after;
            }
            if let Some(name) = self.at_its_own_place(word, &places) {
                return Ok(Some((value_of(self.shape, name), rest)));
            }
            self.indexed(word, places)?
        } else {
            let named = name(self.shape, word, self.view).ok();
            let named = named.filter(|_| SOFT_KEYWORDS.contains(&word));
            return Ok(named.map(|name| (value_of(self.shape, name), rest)));
        };
        let name = self.name_of(term, level, &text[..text.len() - rest.len()])?;
        Ok(Some((value_of(self.shape, name), rest)))
    }

    /// `len(A)` or `len(grid[])`, in a call. What is in the brackets does not matter.
    fn length_of_a_list(&self, function: &str, argument: &str) -> Option<Formula> {
        let (list, brackets, "") = scan::with_brackets(argument.trim()) else { return None };
        let mut lengths = self.shape.call().filter(|_| function == "len")?.lengths.iter();
        Some(lengths.find(|it| it.list == list && it.depth == brackets.len())?.count.clone())
    }

    fn place(&mut self, text: &'t str) -> Parsed<'t, Formula> {
        match whole_number(self.shape, text, self.view) {
            Ok(place) if place.expr.constant().is_some_and(|it| it < 1) => {
                fail(text, Wrong::BadIndex)
            }
            Err(Fault { kind: Wrong::UnknownName(_), at }) => fail(at, Wrong::BadIndex),
            place => place,
        }
    }

    pub fn name_of(&mut self, term: Term, level: LevelId, text: &'t str) -> Parsed<'t, NameId> {
        if let Some(known) = self.shape.names.iter().position(|it| it.term() == Some(&term)) {
            return Ok(known);
        }
        let of = self.shape.names[term.of].clone();
        let name = Name {
            text: text.into(),
            level,
            meaning: Meaning::Term(term),
            role: Role::Plain,
            ..of
        };
        self.shape.add_name(name, text)
    }

    fn call(&mut self, function: &'t str, arguments: &'t str) -> Parsed<'t, (Term, LevelId)> {
        let arguments = scan::split(arguments, &[','])?;
        let usage = match function {
            "sum" => "sum(A)",
            "len" => "len(S)",
            "count" => "count(A), count(A, 0), count(S, \"a\")",
            _ => return fail(function, Wrong::UnknownFunction),
        };
        let written = match scan::with_brackets(arguments[0]) {
            // Past a call's lists, `len(words[])` is of each word.
            (name, _, "") if function == "len" && self.shape.call().is_some() => name,
            _ => arguments[0],
        };
        let of = match name(self.shape, written, self.view) {
            Err(_) if function == "sum" => self.summand(arguments[0])?,
            named => named?,
        };
        let (name, unit) = (self.shape.names[of].clone(), value_of(self.shape, of).unit);
        let own = &self.shape.levels[name.level];
        let is_a_list = own.count == Count::ToLineEnd && own.parent == name.scope;
        let (kind, level) = match (function, &arguments[1..], unit) {
            ("len", [], Unit::Word) => (TermKind::Length, name.level),
            ("len", [], _) if is_a_list => (TermKind::Count, name.scope),
            ("len", [], _) => return fail(arguments[0], Wrong::WantWord),
            ("count", [wanted], Unit::Word) => {
                let mut letters = scan::quoted(wanted).unwrap_or(wanted).chars();
                let (Some(letter), None) = (letters.next(), letters.next()) else {
                    return fail(wanted, Wrong::WantLetter);
                };
                if !name.pattern().is_some_and(|it| it.letters().contains(&letter)) {
                    return fail(wanted, Wrong::NotInPattern);
                }
                // Words of one length are the rows of a grid, and are counted together.
                let is_grid = name.pattern().is_some_and(|it| it.has_one_length());
                (
                    TermKind::CountOf(u32::from(letter).into()),
                    if is_grid { name.case } else { name.level },
                )
            }
            _ if name.scope >= name.level => return fail(arguments[0], Wrong::DoesNotRepeat),
            ("sum", [], Unit::Places(_)) => (TermKind::Sum, name.scope),
            ("sum", [], _) => return fail(arguments[0], Wrong::WantNumber),
            ("count", [], _) => (TermKind::Count, name.scope),
            ("count", [wanted], WHOLE) => {
                let wanted = whole_number(self.shape, wanted, self.view)?.expr.constant();
                let wanted = wanted.ok_or(Fault { kind: Wrong::Arguments(usage), at: function })?;
                (TermKind::CountOf(wanted), name.scope)
            }
            _ => return fail(function, Wrong::Arguments(usage)),
        };
        Ok((Term { of, kind }, level))
    }

    /// A name for the formula in `sum(N*M)` or `sum(len(S))`.
    fn summand(&mut self, text: &'t str) -> Parsed<'t, NameId> {
        let formula = whole_number(self.shape, text, self.view)?;
        let level = self.shape.common_level(&formula.names);
        let innermost = formula.names.iter().find(|&&it| Some(self.shape.names[it].level) == level);
        let Some((&of, level)) = innermost.zip(level) else {
            return fail(text, Wrong::RepeatsApart);
        };
        self.name_of(Term { of, kind: TermKind::Formula(formula) }, level, text)
    }

    /// `P[i]` is just `P`, where `i` counts its rows. As a name it is drawn within the rule, where a
    /// term could only be mended.
    fn at_its_own_place(&self, word: &str, places: &[Formula]) -> Option<NameId> {
        let (shape, of) = (&*self.shape, name(self.shape, word, self.view).ok()?);
        let counts = |(place, level): (&Formula, LevelId)| matches!(place.expr, Expr::Field(it) if shape.names[it].is_counter() && shape.names[it].level == level);
        let levels = shape.lineage(shape.names[of].level);
        let is_own = !places.is_empty() && places.iter().rev().zip(levels).all(counts);
        (is_own && shape.names[of].is_number()).then_some(of)
    }

    fn indexed(&self, word: &'t str, places: Vec<Formula>) -> Parsed<'t, (Term, LevelId)> {
        let of = name(self.shape, word, self.view)?;
        if places.is_empty() {
            return fail(word, Wrong::DoesNotRepeat);
        }
        let rows = places.len() - usize::from(self.shape.names[of].pattern().is_some());
        let level = self.level_of_index(of, rows, &places).or_else(|wrong| fail(word, wrong))?;
        Ok((Term { of, kind: TermKind::At(places) }, level))
    }

    /// The level at which a name with these places has one value. The first `rows` of them pick a row.
    pub fn level_of_index(
        &self,
        of: NameId,
        rows: usize,
        places: &[Formula],
    ) -> Result<LevelId, Wrong> {
        let shape = &*self.shape;
        let holder = shape.lineage(shape.names[of].level).nth(rows).ok_or(Wrong::DoesNotRepeat)?;
        let names: Vec<NameId> = places.iter().flat_map(|place| place.names.clone()).collect();
        match shape.common_level(&names) {
            Some(level) if shape.encloses(level.min(holder), level.max(holder)) => {
                Ok(level.max(holder))
            }
            _ => Err(Wrong::RepeatsApart),
        }
    }
}
