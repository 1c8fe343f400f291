//! The keys of a problem file that say how much time and memory a program gets.

use std::collections::BTreeMap;
use std::time::Duration;

use toml::Spanned;

use super::error::FileErrorKind;
use super::schema::{File, Text};
use crate::problems::allowance::{Extras, languages};
use crate::source::Language;

pub struct Limits {
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
    pub extras: Extras,
}

type Checked<T> = Result<T, Spanned<FileErrorKind>>;

impl Limits {
    pub fn of(file: &File) -> Checked<Self> {
        Ok(Self {
            time: file.time_limit.as_ref().map(time).transpose()?,
            memory_mb: file.memory_limit.as_ref().map(memory).transpose()?,
            extras: Extras {
                has_call: file.call.is_some(),
                judge: file.judge.unwrap_or_default(),
                no_extra_time: file.extra_time == Some(false),
                own_times: by_language(&file.time_limits, time)?,
                own_memories_mb: by_language(&file.memory_limits, memory)?,
                time_factor: None,
            },
        })
    }
}

fn by_language<W, T>(
    written: &BTreeMap<Text, W>,
    read: fn(&W) -> Checked<T>,
) -> Checked<Vec<(Language, T)>> {
    let one = |(name, limit): (&Text, &W)| {
        let language = languages().find(|language| language.name() == name.as_ref());
        Ok((language.ok_or(Spanned::new(name.span(), FileErrorKind::Language))?, read(limit)?))
    };
    written.iter().map(one).collect()
}

fn time(seconds: &Spanned<f64>) -> Checked<Duration> {
    if (0.001..=3600.0).contains(seconds.as_ref()) {
        Ok(Duration::from_secs_f64(*seconds.as_ref()))
    } else {
        Err(Spanned::new(seconds.span(), FileErrorKind::Limit))
    }
}

fn memory(mb: &Spanned<u64>) -> Checked<u64> {
    if (1..=1 << 20).contains(mb.as_ref()) {
        Ok(*mb.as_ref())
    } else {
        Err(Spanned::new(mb.span(), FileErrorKind::Limit))
    }
}
