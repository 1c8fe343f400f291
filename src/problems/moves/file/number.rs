//! Reads the keys of a problem file that declare moves on one number.

use crate::input::shape::Shape;
use crate::problems::file::schema::{File, Formula, NumberOrText, Text};
use crate::problems::file::{FileError, FileErrorKind, FileText};
use crate::problems::moves::rules::NumberRules;
use crate::solve::moves::Move;
use crate::solve::moves::expr::Expr;

const MOST_FIELDS: usize = 12;

impl FileText<'_> {
    /// The input of moves on one number: single whole numbers, all bounded, and none named x.
    pub(super) fn flat_shape(&self, file: &File) -> Result<Shape, FileError> {
        let input = self.required(&file.input, "input")?;
        let (text, constraints) = (input.as_ref(), self.list(&file.constraints, "constraints")?);
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let is_alone = |&at: &usize| {
            !text[..at].ends_with(is_in_name) && !text[at + 1..].starts_with(is_in_name)
        };
        if let Some(at) = text.match_indices('x').map(|(at, _)| at).find(is_alone) {
            return self.fail_inside(input.span(), text, at..at + 1, FileErrorKind::FieldName);
        }
        let shape = self.shape(file, Shape::parse)?;
        if !shape.is_flat() {
            self.fail(input.span(), FileErrorKind::NotFlat)
        } else if shape.flat_names().len() > MOST_FIELDS {
            self.fail(input.span(), FileErrorKind::Count(MOST_FIELDS))
        } else if let Some(name) = shape.first_unbounded() {
            self.fail(constraints.span(), FileErrorKind::Unbounded(name.into()))
        } else {
            Ok(shape)
        }
    }

    pub(super) fn number_rules(
        &self,
        file: &File,
        shape: &Shape,
    ) -> Result<NumberRules, FileError> {
        let (names, moves) = (shape.flat_names(), self.list(&file.moves, "moves")?.as_ref());
        let formula = |formula: &Formula| match formula.as_ref() {
            NumberOrText::Number(number) => Ok(Expr::Number((*number).into())),
            NumberOrText::Text(text) => self.number(formula.span(), text, &names),
        };
        let action = |text: &Text| {
            self.parsed(text.span(), text.as_ref(), FileErrorKind::Move, |it| {
                Move::parse(it, &names)
            })
        };
        Ok(NumberRules {
            start: formula(self.required(&file.start, "start")?)?,
            target: formula(self.required(&file.target, "target")?)?,
            within: match &file.within {
                Some(text) => self.range(text, &names)?,
                None => [Some(Expr::Number(0)), None],
            },
            moves: moves.iter().map(action).collect::<Result<_, _>>()?,
            max_cost: file.max_cost.as_ref().map(formula).transpose()?,
            bounds: shape.all_bounds(),
        })
    }
}
