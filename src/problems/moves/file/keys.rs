//! The keys that every problem with moves has, whatever its state is.

use std::ops::Range;

use toml::Spanned;

use crate::problems::file::schema::{Form, List, Text};
use crate::problems::file::{FileError, FileErrorKind, FileText};
use crate::problems::moves::template::{Output, Piece, parse_template};
use crate::solve::moves::ParseError;
use crate::solve::moves::expr::Expr;
use crate::solve::moves::interval::{ENDLESS, Interval};
use crate::solve::moves::parser::{Kind, ParseErrorKind};
use crate::solve::moves::scope::{self, Scope};

const MOST_ITEMS: usize = 32;

impl FileText<'_> {
    pub fn parsed<T>(
        &self,
        span: Range<usize>,
        text: &str,
        kind: fn(ParseErrorKind) -> FileErrorKind,
        parse: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Result<T, FileError> {
        parse(text).or_else(|error| self.fail_inside(span, text, error.span(), kind(error.kind)))
    }

    pub fn list<'v>(
        &self,
        list: &'v Option<List>,
        key: &'static str,
    ) -> Result<&'v List, FileError> {
        let list = self.required(list, key)?;
        if (1..=MOST_ITEMS).contains(&list.as_ref().len()) {
            Ok(list)
        } else {
            self.fail(list.span(), FileErrorKind::Count(MOST_ITEMS))
        }
    }

    pub fn number(
        &self,
        span: Range<usize>,
        text: &str,
        fields: &[String],
    ) -> Result<Expr, FileError> {
        self.parsed(span, text, FileErrorKind::Expression, |text| {
            scope::expression(text, Kind::Number, Scope { x: false, fields })
        })
    }

    pub fn range(&self, text: &Text, fields: &[String]) -> Result<[Option<Expr>; 2], FileError> {
        let Some((low, high)) = text.as_ref().split_once("..") else {
            return self.fail(text.span(), FileErrorKind::Range);
        };
        let end = |end: &str| {
            (!end.trim().is_empty()).then(|| self.number(text.span(), end, fields)).transpose()
        };
        Ok([end(low)?, end(high)?])
    }

    pub fn count(&self, text: &Text) -> Result<Interval, FileError> {
        let [low, high] =
            self.range(text, &[])?.map(|end| end.map(|end| end.value(0, &[]).unwrap_or(0)));
        let count = Interval::new(low.unwrap_or(1), high.unwrap_or(ENDLESS));
        if count.is_empty() || !(1..=1000).contains(&count.low) {
            self.fail(text.span(), FileErrorKind::CaseCount)
        } else {
            Ok(count)
        }
    }

    pub fn most_cases(
        &self,
        most: &Spanned<i64>,
        count: Option<Interval>,
    ) -> Result<i128, FileError> {
        let number = i128::from(*most.as_ref());
        if count.is_some_and(|count| count.contains(number)) {
            Ok(number)
        } else {
            self.fail(most.span(), FileErrorKind::MostCases)
        }
    }

    pub fn output(&self, form: &Form, moves: usize) -> Result<Output, FileError> {
        let (span, text) =
            form.template.as_ref().map_or((0..0, "{cost}"), |text| (text.span(), text.as_ref()));
        let template = parse_template(text.trim_end());
        let template = template.or_else(|bad| {
            self.fail_inside(span.clone(), bad, 0..bad.len(), FileErrorKind::Placeholder)
        })?;
        let letters: Vec<char> = form
            .letters
            .iter()
            .flat_map(|text| text.as_ref().chars())
            .filter(|c| !c.is_whitespace())
            .collect();
        let distinct = (0..letters.len()).all(|n| !letters[..n].contains(&letters[n]));
        if (template.contains(&Piece::Letters) || form.letters.is_some())
            && (letters.len() != moves || !distinct)
        {
            return self
                .fail(form.letters.as_ref().map_or(span, Spanned::span), FileErrorKind::Letters);
        }
        let trimmed = |text: &Option<String>| text.as_ref().map(|text| text.trim_end().to_owned());
        let output = Output {
            template,
            letters,
            unreachable: trimmed(&form.unreachable),
            same: trimmed(&form.same),
            any_best: form.any_best,
        };
        if output.any_best && output.route_place().is_none() {
            self.fail(span, FileErrorKind::RouteNotApart)
        } else {
            Ok(output)
        }
    }
}
