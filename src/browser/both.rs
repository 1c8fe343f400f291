//! A result in both languages, so that the page can switch without asking again.

use serde::Serialize;

use crate::text::{Lang, Phrase};

#[derive(Serialize)]
pub struct Both<T> {
    en: T,
    ko: T,
}

impl<T> Both<T> {
    pub fn of(make: impl Fn(Lang) -> T) -> Self {
        Self { en: make(Lang::En), ko: make(Lang::Ko) }
    }

    pub fn try_of(make: impl Fn(Lang) -> Option<T>) -> Option<Self> {
        Some(Self { en: make(Lang::En)?, ko: make(Lang::Ko)? })
    }
}

impl From<&Phrase> for Both<String> {
    fn from(phrase: &Phrase) -> Self {
        Self::of(|lang| lang.pick(phrase).into())
    }
}
