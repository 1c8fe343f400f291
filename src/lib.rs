//! Exact solvers for "fewest moves" problems: ask for a route, get a route.
//!
//! They are the core of the `fewest` command, which finds a tiny input that breaks a learner's
//! program, and the cause.
//!
//! | Job | Where |
//! |---|---|
//! | Reach a TV channel with broken digit keys (BOJ 1107) | [`remote`] |
//! | Turn A into B by doubling or appending a 1 (BOJ 16953) | [`a_to_b`] |
//! | Any moves that you declare | [`moves`] |
//!
//! Every answer is a [`Route`], which can be replayed without its solver.
//!
//! ```
//! use fewest::remote::{Digits, Remote};
//!
//! let route = Remote::new(Digits::new([6, 7, 8])?).nearest(5457);
//! assert_eq!(route.to_string(), "type 5455, x+1 (2 times)");
//! assert_eq!(route.cost(), 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ```
//! let route = fewest::a_to_b::reverse(2, 162).expect("162 can be reached");
//! assert_eq!(route.to_string(), "x*2 (2 times), x*10+1, x*2");
//! ```
//!
//! ```
//! use fewest::moves::Rules;
//!
//! let rules = Rules::new(["x-1".parse()?, "x+1".parse()?, "x*2".parse()?]);
//! let route = rules.route(5, 17)?.expect("17 can be reached");
//! assert_eq!(route.cost(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `cli` builds the command. The library needs none of it.

// `clippy.toml` lists what only the edges, `cli` and `run`, may use.
#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod solve;

pub use solve::{Natural, ParseNaturalError, Replay, Route, Step, TooLarge, a_to_b, moves, remote};

// The page has no use for some of these, such as the marks of a class.
#[cfg(feature = "cli")]
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod app;
#[cfg(feature = "cli")]
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod check;
#[cfg(feature = "cli")]
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod input;
#[cfg(feature = "cli")]
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod problems;
#[cfg(feature = "cli")]
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod source;
#[cfg(feature = "cli")]
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod text;

// Only wasm calls it. It is compiled everywhere, so that `cargo test` covers it.
#[cfg(feature = "cli")]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
mod browser;

// The edges, which need an operating system.
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
#[allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
mod cli;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
#[allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]
mod run;

/// For the page only: no part of the library's API.
#[cfg(all(feature = "cli", target_family = "wasm"))]
#[doc(hidden)]
pub use browser::bindings;

/// For the `fewest` binary only: no part of the library's API.
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
#[doc(hidden)]
pub use cli::run as run_command_line;
