//! Reads the value of one argument. An error says what is wanted instead.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::ValueParser;

use crate::app::Comparison;
use crate::cli::language::lang;
use crate::cli::words::CommonWords as _;
use crate::run::program::InputFile;
use crate::run::runtime::{RUNTIMES, Runtime};
use crate::text::phrases;

const MOST_SECONDS: f64 = 86_400.0;

pub fn whole<T>(range: RangeInclusive<T>) -> ValueParser
where
    T: FromStr + Ord + Display + Clone + Send + Sync + 'static,
{
    ValueParser::new(move |text: &str| {
        let number = text.parse::<T>().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| lang().want_whole(range.start(), range.end()))
    })
}

pub fn seconds(least: f64) -> ValueParser {
    ValueParser::new(move |text: &str| {
        let seconds = text.parse().ok().filter(|seconds| (least..=MOST_SECONDS).contains(seconds));
        seconds.map(Duration::from_secs_f64).ok_or_else(|| lang().want_seconds(least, MOST_SECONDS))
    })
}

pub fn tolerance(text: &str) -> Result<Comparison, String> {
    Comparison::parse_tolerance(text).map_err(|why| lang().pick(&why).into())
}

pub fn runtime(name: &str) -> Result<&'static Runtime, String> {
    Runtime::named(name).ok_or_else(|| lang().want_one_of(runtime_names()))
}

pub fn runtime_names() -> String {
    RUNTIMES.each_ref().map(|runtime| runtime.language.name()).join(", ")
}

pub fn relative_path(name: &str) -> Result<String, String> {
    match InputFile::new(name.as_ref()) {
        Some(_) => Ok(name.to_owned()),
        None => Err(lang().want_relative_path()),
    }
}

/// A constant may begin with `-`, as `-10^3` does, so clap hands over a misspelt option too.
pub fn constant(text: &str) -> Result<String, String> {
    let is_option = text.starts_with("--") && !text.contains(|c: char| c.is_ascii_digit());
    if is_option { Err(lang().want_constant()) } else { Ok(text.to_owned()) }
}

phrases! {
    trait Words;
    want_whole(low, high) => "it takes a whole number from {low} to {high}", "{low} 이상 {high} 이하의 정수가 필요합니다";
    want_seconds(low, high) => "it takes a number of seconds from {low} to {high}", "{low}초 이상 {high}초 이하의 시간이 필요합니다";
    want_relative_path() => "it takes a relative path, such as input.txt", "input.txt 같은 상대 경로가 필요합니다";
    want_constant() => "it is neither a number nor a known option", "수도 아니고 이 명령의 옵션도 아닙니다";
}
