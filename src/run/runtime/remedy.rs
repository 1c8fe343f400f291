//! What a newer compiler refuses, though a judge's GCC takes it, and the flag that lets it by.
//!
//! A flag is passed only to a compiler that has made its complaint. So none is given a flag that it
//! does not know, and a program that needs none is compiled once.

#[derive(Debug)]
pub struct Remedy {
    /// A part of a line of the compiler's, in any of its languages.
    complaint: &'static str,
    pub flag: &'static str,
}

impl Remedy {
    pub fn is_called_for(&self, errors: &str) -> bool {
        errors.lines().any(|line| line.contains(self.complaint) && !line.contains("warning:"))
    }
}

/// A warning that is an error unless the compiler is told otherwise.
macro_rules! only_a_warning {
    ($name:literal) => {
        Remedy { complaint: concat!("[-W", $name, "]"), flag: concat!("-Wno-error=", $name) }
    };
}

/// Errors since GCC 14, and most of them since Clang 15 or 16.
pub const C: &[Remedy] = &[
    only_a_warning!("declaration-missing-parameter-type"),
    only_a_warning!("implicit-function-declaration"),
    only_a_warning!("implicit-int"),
    only_a_warning!("incompatible-function-pointer-types"),
    only_a_warning!("incompatible-pointer-types"),
    only_a_warning!("int-conversion"),
    only_a_warning!("return-mismatch"),
    only_a_warning!("return-type"),
];

/// With GCC's library, `<algorithm>` alone declares what the program lacks.
const fn lacks(complaint: &'static str) -> Remedy {
    Remedy { complaint, flag: "-includeinclude/bits/stdc++.h" }
}

/// These are all in Clang's words.
pub const CPP: &[Remedy] = &[
    only_a_warning!("c++11-narrowing"),
    only_a_warning!("c++11-narrowing-const-reference"),
    only_a_warning!("register"),
    lacks("undeclared identifier '__gcd'"),
    lacks("no member named '__gcd'"),
    lacks("specialization 'std::__gcd<"),
    lacks("undeclared identifier '__lg'"),
    lacks("no member named '__lg'"),
    lacks("undeclared identifier 'random_shuffle'"),
    lacks("no member named 'random_shuffle'"),
];
