//! All that is said to people, in English and Korean.
//!
//! In Korean, the particle after a word depends on how the word ends, so no particle ever
//! follows a number or a name directly: a noun, a counter or a colon comes between.

/// Declares methods of [`Lang`]. A phrase that lacks a language does not compile.
macro_rules! phrases {
    ($($name:ident($($argument:ident),*) => $en:literal, $ko:literal;)*) => {
        impl $crate::wording::Lang {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                say!(self, $en, $ko)
            })*
        }
    };
}

/// One phrase, which may capture variables as `format!` does.
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal) => {
        match $lang {
            $crate::wording::Lang::En => std::fmt::format(format_args!($en)),
            $crate::wording::Lang::Ko => std::fmt::format(format_args!($ko)),
        }
    };
}

mod errors;
mod help;
mod input;
mod listing;
mod mistakes;
mod report;
pub mod statements;
mod story;

use crate::problem::Bilingual;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    /// The language of a tag such as `ko` or `ko-KR`.
    pub fn named(tag: &str) -> Option<Self> {
        match tag.split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::En),
            "ko" => Some(Self::Ko),
            _ => None,
        }
    }

    pub fn of_locale() -> Self {
        sys_locale::get_locale().and_then(|tag| Self::named(&tag)).unwrap_or(Self::En)
    }

    pub fn pick(self, text: &Bilingual) -> &str {
        match self {
            Self::En => &text.en,
            Self::Ko => &text.ko,
        }
    }
}

/// A count with its English noun.
fn counted(count: impl ToString, one: &str, many: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", if count == "1" { one } else { many })
}
