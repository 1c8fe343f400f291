//! `fewest path`

use std::io::{self, Write};

use super::{Call, Failure};
use crate::explain::story;
use crate::moves::interval::ENDLESS;
use crate::moves::parser::{self, Kind, Scope};
use crate::moves::{Move, ParseError, Rules, SearchError};
use crate::page::Page;
use crate::problem::family::Question;
use crate::problem::reader::Place;
use crate::problem::{Subject, Trail, json};
use crate::text::range;
use crate::wording::Lang;

pub fn run(call: &Call) -> Result<(), Failure> {
    let lang = call.lang;
    let end =
        |name, shown| number(shown, call.get::<String>(name).map_or("", String::as_str), lang);
    let (from, to, rules) = (end("from", "FROM")?, end("to", "TO")?, rules(call)?);
    let route = match rules.route(from, to) {
        Err(SearchError::OutOfRange(end)) => {
            return Err(Failure::usage(lang.out_of_range(end, range(rules.range)))
                .with_advice(Some(lang.widen_range())));
        }
        route => route?,
    };
    let answer = route.as_ref().map_or("-1".into(), |route| route.cost().to_string());
    if let Some(path) = call.path("svg") {
        let story = story(Subject::Moves(Question { rules, from, to, max_cost: None }))?;
        call.write_file(path, &story.draw(&answer, lang))?;
    }
    if call.flag("json") {
        let mut out = io::BufWriter::new(io::stdout().lock());
        json::write(&mut out, None, &answer, &from, route.as_ref())?;
        return Ok(out.flush()?);
    }
    let mut page = Page::default();
    page.verbatim(&answer);
    page.paragraph(&route.map_or(lang.no_route(), |route| lang.trail(&Trail::of(&route), 200)));
    Ok(page.print()?)
}

fn refuse(source: &str, text: &str, error: &ParseError, lang: Lang) -> Failure {
    let message = format!("{source}: {}", lang.expression_flaw(error.flaw));
    Failure::Refused { message, place: Some(Place::within(text, error.span())), advice: None }
}

/// A constant, which may be written as `10^18`.
fn number(source: &str, text: &str, lang: Lang) -> Result<i128, Failure> {
    let expr = parser::expression(text, Kind::Number, Scope { x: false, fields: &[] });
    let value = expr.map_err(|error| refuse(source, text, &error, lang))?.value(0, &[]);
    value.map_err(|_| Failure::usage(lang.bad_value(text, source, lang.no_value())))
}

fn rules(call: &Call) -> Result<Rules, Failure> {
    let lang = call.lang;
    let placed =
        |name| call.matches.indices_of(name).into_iter().flatten().zip(call.all::<String>(name));
    let mut texts: Vec<(usize, String)> = placed("move").chain(placed("further-moves")).collect();
    texts.sort();
    let moves = texts.iter().map(|(_, text)| {
        text.parse::<Move>().map_err(|error| refuse("--move", text, &error, lang))
    });
    let rules = Rules::new(moves.collect::<Result<Vec<_>, _>>()?);

    let Some(within) = call.get::<String>("within") else { return Ok(rules) };
    let bad_range = || Failure::usage(lang.bad_value(within, "--within", lang.want_range()));
    let (low, high) = within.split_once("..").ok_or_else(bad_range)?;
    let end = |text: &str, open| {
        if text.trim().is_empty() { Ok(open) } else { number("--within", text, lang) }
    };
    let range = end(low, -ENDLESS)?..=end(high.trim_start_matches('='), ENDLESS)?;
    if range.is_empty() { Err(bad_range()) } else { Ok(rules.within(range)) }
}
