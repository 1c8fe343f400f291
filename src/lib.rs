//! The fewest moves from one number to another: ask for a route, get a route.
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
//! The default feature `cli` builds the `fewest` command. The library needs none of it.

// The solvers keep some of their insides for the commands.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod a_to_b;
pub mod moves;
mod natural;
pub mod remote;
mod route;

pub use natural::{Natural, ParseNaturalError};
pub use route::{Replay, Route, Step, TooLarge};

#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod page;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod text;
#[cfg(feature = "cli")]
mod wording;

/// For the `fewest` binary only: no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use commands::run as run_command_line;
