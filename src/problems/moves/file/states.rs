//! Reads the keys of a problem file that declare a state and its moves.

use crate::input::shape::Shape;
use crate::problems::file::schema::{Drawing, File, Formula, NumberOrText, Text};
use crate::problems::file::{FileError, FileErrorKind, FileText};
use crate::problems::moves::template::Output;
use crate::solve::moves::ParseError;
use crate::solve::moves::best::Want;
use crate::solve::states::{Notation, Part, Rules, Term};
use crate::text::{Lang, Phrase};

fn written(formula: &Formula) -> String {
    match formula.as_ref() {
        NumberOrText::Number(number) => number.to_string(),
        NumberOrText::Text(text) => text.clone(),
    }
}

impl FileText<'_> {
    /// The rules, the name of each move, and the cells that a grid shows as walls.
    pub(super) fn state_rules(
        &self,
        file: &File,
        shape: &Shape,
    ) -> Result<(Rules, Vec<Phrase>, Option<Term>), FileError> {
        let fields = shape.fields();
        let mut notation = Notation::new(&fields);
        let (rules, names) = self.rules(file, &mut notation)?;
        let wall = file.wall.as_ref().map(|text| self.condition(text, &notation)).transpose()?;
        let wall = wall.or_else(|| rules.forbidden.clone());
        Ok((rules, names, wall))
    }

    pub(super) fn refuse_keys_of_one_number(
        &self,
        file: &File,
        output: &Output,
    ) -> Result<(), FileError> {
        if output.want() != Want::Cost || !output.letters.is_empty() {
            let place = file.output.template.as_ref().or(file.output.letters.as_ref());
            return self.fail(
                place.map_or(0..0, Text::span),
                FileErrorKind::NotWithState("{ways}, {path}, {letters}"),
            );
        }
        match &file.within {
            Some(within) => self.fail(within.span(), FileErrorKind::NotWithState("within")),
            None => Ok(()),
        }
    }

    fn condition(&self, text: &Text, notation: &Notation) -> Result<Term, FileError> {
        self.parsed(text.span(), text.as_ref(), FileErrorKind::Move, |it| notation.condition(it))
    }

    fn expression<T>(
        &self,
        formula: &Formula,
        parse: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Result<T, FileError> {
        self.parsed(formula.span(), &written(formula), FileErrorKind::Move, parse)
    }

    /// The rules, and the name of each move.
    fn rules(
        &self,
        file: &File,
        notation: &mut Notation,
    ) -> Result<(Rules, Vec<Phrase>), FileError> {
        for text in self.list(&file.state, "state")?.as_ref() {
            self.parsed(text.span(), text.as_ref(), FileErrorKind::Move, |it| {
                notation.add_part(it)
            })?;
        }
        let start =
            self.expression(self.required(&file.start, "start")?, |it| notation.start(it))?;
        let target =
            self.expression(self.required(&file.target, "target")?, |it| notation.condition(it))?;
        let forbidden =
            file.forbidden.as_ref().map(|text| self.condition(text, notation)).transpose()?;
        let max_cost = file
            .max_cost
            .as_ref()
            .map(|most| self.expression(most, |it| notation.constant(it)))
            .transpose()?;
        let (mut moves, mut names) = (Vec::new(), Vec::new());
        for text in self.list(&file.moves, "moves")?.as_ref() {
            let Some((name, rule)) = split_name(text.as_ref()) else {
                return self.fail(text.span(), FileErrorKind::MoveName);
            };
            moves
                .push(self.parsed(text.span(), rule, FileErrorKind::Move, |it| notation.rule(it))?);
            names.push(name);
        }
        Ok((
            Rules { parts: notation.parts.clone(), start, target, forbidden, moves, max_cost },
            names,
        ))
    }

    pub(super) fn drawing(&self, file: &File, parts: &[Part]) -> Result<Drawing, FileError> {
        let Some(drawing) = &file.draw else { return Ok(Drawing::Tree) };
        let numbers = parts.iter().take_while(|part| part.length.is_none()).count();
        let (fits, example) = match drawing.as_ref() {
            Drawing::Tree => (true, ""),
            Drawing::Grid => (numbers >= 2, r#"state = ["r in 1..N", "c in 1..M"]"#),
            Drawing::Jugs => {
                (numbers == parts.len() && numbers <= 6, r#"state = ["x in 0..A", "y in 0..B"]"#)
            }
            Drawing::Board => (numbers == 0, r#"state = ["board[9] in 0..8"]"#),
            Drawing::Digits => (numbers >= 1, r#"state = ["n in 1000..9999"]"#),
        };
        if fits {
            Ok(*drawing.as_ref())
        } else {
            self.fail(drawing.span(), FileErrorKind::Undrawable(example))
        }
    }
}

/// `NAME: RULE`, or `NAME/이름: RULE`.
fn split_name(text: &str) -> Option<(Phrase, &str)> {
    let (names, rule) = text.split_once(':').filter(|(names, _)| !names.contains('='))?;
    let (en, ko) = names.split_once('/').unwrap_or((names, names));
    let (en, ko) = (en.trim(), ko.trim());
    let name = Phrase::of(|lang| if lang == Lang::En { en } else { ko }.into());
    (!en.is_empty() && !ko.is_empty()).then_some((name, rule))
}

/// The lines that `show` gives for the state.
pub fn state_lines(file: &File) -> Vec<String> {
    let parts = file.state.iter().flat_map(|list| list.as_ref()).map(|part| part.as_ref().clone());
    let keys = [
        ("start", file.start.as_ref().map(written)),
        ("target", file.target.as_ref().map(written)),
        ("forbidden", file.forbidden.as_ref().map(|text| text.as_ref().clone())),
    ];
    parts
        .chain(keys.into_iter().filter_map(|(key, text)| Some(format!("{key}: {}", text?))))
        .collect()
}
