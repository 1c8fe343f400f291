//! A result in both languages, so that the page can switch without asking again.

use serde::Serialize;

use crate::text::Lang;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
