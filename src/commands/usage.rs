//! Picks the language before the arguments are parsed, and says clap's errors in it.

use std::error::Error;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use super::{Failure, Outcome};
use crate::judge::runtime::Runtime;
use crate::wording::Lang;

pub fn language(words: &[OsString]) -> Lang {
    let own: Vec<&str> = words
        .iter()
        .map(|word| word.to_str().unwrap_or_default())
        .take_while(|&word| word != "--")
        .collect();
    let value = |pair: &[&str]| {
        Lang::named(if pair[0] == "--lang" { pair[1] } else { pair[1].strip_prefix("--lang=")? })
    };
    own.windows(2).rev().find_map(value).unwrap_or_else(Lang::of_locale)
}

pub fn explain(error: &clap::Error, lang: Lang) -> Outcome {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let [argument, value] = [ContextKind::InvalidArg, ContextKind::InvalidValue]
        .map(|kind| context(kind).unwrap_or_default());
    let message = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            error.print()?;
            return Ok(ExitCode::SUCCESS);
        }
        ErrorKind::InvalidValue if value.is_empty() => lang.missing_value(argument),
        ErrorKind::InvalidValue
            if argument.starts_with("--lang") && Runtime::named(&value).is_some() =>
        {
            return Err(Failure::usage(lang.lang_is_not_runtime(value)));
        }
        ErrorKind::InvalidValue => lang.bad_value(
            value,
            argument,
            lang.want_one_of(context(ContextKind::ValidValue).unwrap_or_default()),
        ),
        ErrorKind::ValueValidation => lang.bad_value(
            value,
            argument,
            error.source().map(ToString::to_string).unwrap_or_default(),
        ),
        ErrorKind::UnknownArgument => lang.unknown_argument(argument),
        ErrorKind::TooManyValues => lang.unknown_argument(value),
        ErrorKind::InvalidSubcommand => {
            lang.unknown_command(context(ContextKind::InvalidSubcommand).unwrap_or_default())
        }
        ErrorKind::MissingRequiredArgument => lang.missing_argument(argument),
        ErrorKind::ArgumentConflict => {
            match context(ContextKind::PriorArg).filter(|other| *other != argument) {
                Some(other) => lang.conflict(argument, other),
                None => lang.repeated(argument),
            }
        }
        _ => lang.bad_usage(),
    };
    let suggestion =
        context(ContextKind::SuggestedArg).or(context(ContextKind::SuggestedSubcommand));
    Err(Failure::usage(message)
        .with_advice(Some(suggestion.map_or(lang.see_help(), |it| lang.did_you_mean(it)))))
}
