//! `fewest path`

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::arguments::{Moves, PathArguments};
use super::words::CommonWords as _;
use super::{Call, Failure};
use crate::app::story::{Story, StoryWords as _};
use crate::app::{Error, MovesStory, Trail, json};
use crate::cli::files::print;
use crate::input::reader::Place;
use crate::input::words::RangeWords as _;
use crate::input::words::{RangeSetting, parse_error};
use crate::solve::moves::best::Want;
use crate::solve::moves::error::Unanswered;
use crate::solve::moves::expr::Expr;
use crate::solve::moves::interval::{ENDLESS, Interval};
use crate::solve::moves::parser::Kind;
use crate::solve::moves::scope::{self, Scope};
use crate::solve::moves::searcher::Searcher;
use crate::solve::moves::{Move, ParseError, Rules};
use crate::text::Lang;
use crate::text::page::Page;
use crate::text::phrases;

pub fn run(call: &Call, arguments: &PathArguments) -> Result<(), Failure> {
    let lang = call.lang;
    let (from, to) = (number("FROM", &arguments.from, lang)?, number("TO", &arguments.to, lang)?);
    let rules = Rules::new(moves(&arguments.moves, lang)?).within(range(&arguments.within, lang)?);
    if let Some(end) = [from, to].into_iter().find(|&end| !rules.range.contains(end)) {
        let refusal = Failure::usage(lang.out_of_range(end, rules.range));
        return Err(refusal.with_advice(Some(lang.widen_range())));
    }
    let best = Searcher::new(rules.clone()).search(from, to, Want::Route);
    let has_route = matches!(best, Ok(Some(_)));
    for action in &rules.moves {
        if let Some(note) = likely_slip(action, rules.range, has_route, lang) {
            call.note(&note);
        }
    }
    let unanswered = |why: Unanswered| Error::unanswered(&why, RangeSetting::Flag);
    let route = best.map_err(unanswered)?.map(|best| best.route(&rules, from));
    let answer = route.as_ref().map_or("-1".into(), |route| route.cost().to_string());
    if let Some(path) = &arguments.svg {
        let story = MovesStory::of_moves(rules, from, to).map_err(unanswered)?;
        call.write_file(path, &story.draw(&answer, lang))?;
    }
    if arguments.json {
        let mut out = io::BufWriter::new(io::stdout().lock());
        json::write(&mut out, None, &answer, &from, route.as_ref())?;
        return Ok(out.flush()?);
    }
    let mut page = Page::default();
    page.verbatim(&answer);
    page.paragraph(&route.map_or(lang.no_route(), |route| Trail::of(&route).line(200, lang)));
    Ok(print(&page)?)
}

/// A note on a move that is well formed, but can hardly be what was meant.
fn likely_slip(action: &Move, range: Interval, has_route: bool, lang: Lang) -> Option<String> {
    let has_legal_cost = if action.cost().mentions(&Expr::X) {
        let legal = Interval::new(0, u64::MAX.into());
        !action.cost().bounds(range, &[]).meet(legal).is_empty()
    } else {
        action.constant_cost().is_some()
    };
    if !has_legal_cost {
        return Some(lang.never_legal_cost(action));
    }
    // A jump to 0 is no slip for adding 0, and a jump that may have served needs no remark.
    let value = action.to().constant().filter(|&value| value != 0)?;
    let is_suspect = !has_route || !range.contains(value);
    is_suspect.then(|| lang.constant_move(action, value, format!("x{value:+}")))
}

fn refuse(source: &str, text: &str, error: &ParseError, lang: Lang) -> Failure {
    let message = format!("{source}: {}", parse_error(error.kind, lang));
    Failure::Refused { message, place: Some(Place::within(text, error.span())), advice: None }
}

/// A constant, which may be written as `10^18`.
fn number(source: &str, text: &str, lang: Lang) -> Result<i128, Failure> {
    let expr = scope::expression(text, Kind::Number, Scope { x: false, fields: &[] });
    let value = expr.map_err(|error| refuse(source, text, &error, lang))?.value(0, &[]);
    value.map_err(|_| Failure::usage(lang.bad_value(text, source, lang.no_value())))
}

fn moves(Moves(texts): &Moves, lang: Lang) -> Result<Vec<Move>, Failure> {
    let parse = |text: &String| {
        text.parse().map_err(|error| {
            // People write `+1` and `*2` for `x+1` and `x*2`.
            let whole = format!("x{text}");
            let is_meant = !text.is_empty() && whole.parse::<Move>().is_ok();
            let advice = is_meant.then(|| lang.did_you_mean(whole));
            refuse("--move", text, &error, lang).with_advice(advice)
        })
    };
    texts.iter().map(parse).collect()
}

fn range(within: &str, lang: Lang) -> Result<RangeInclusive<i128>, Failure> {
    let bad_range = || Failure::usage(lang.bad_value(within, "--within", lang.want_range()));
    let (low, high) = within.split_once("..").ok_or_else(bad_range)?;
    let end = |text: &str, open| {
        if text.trim().is_empty() { Ok(open) } else { number("--within", text, lang) }
    };
    let range = end(low, -ENDLESS)?..=end(high.trim_start_matches('='), ENDLESS)?;
    if range.is_empty() { Err(bad_range()) } else { Ok(range) }
}

phrases! {
    trait Words;
    widen_range() => "--within LO..HI sets the range", "범위는 --within LO..HI 옵션으로 정합니다";
    constant_move(action, value, step) => "the move {action} has no x, so it jumps straight to {value}; to step by that much, write {step}", "{action} 연산에는 x가 없어서 곧바로 그 수({value})로 이동합니다. 그만큼 움직이려면 이렇게 써 주세요: {step}";
    never_legal_cost(action) => "the cost of the move {action} can never be legal: a cost must be from 0 to 2^64 - 1", "{action} 연산의 비용은 어떤 값에서도 쓸 수 없습니다. 비용은 0 이상 2^64 미만이어야 합니다";
    no_value() => "this overflows 128 bits or divides by zero", "128비트 범위를 넘거나 0으로 나누는 식입니다";
}
