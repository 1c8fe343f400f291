//! Declare the moves, and get the cheapest route from one number to another.
//!
//! A [`Move`] is an expression in `x`, with an optional guard and an optional cost. [`Rules`]
//! holds the moves and the range that values stay in, and picks the search itself.
//!
//! Ties are broken by one rule: **the least cost, then the fewest moves that cost nothing, then
//! the route that comes first in the order that the moves are listed.**
//!
//! ```
//! use fewest::moves::Rules;
//!
//! let moves = ["x/3 if x%3==0", "x/2 if x%2==0", "x-1"].map(str::parse);
//! let rules = Rules::new(moves.into_iter().collect::<Result<Vec<_>, _>>()?).within(1..);
//! let route = rules.route(10, 1)?.expect("x-1 alone reaches 1");
//! assert_eq!(route.to_string(), "x-1, x/3 (2 times)");
//! assert!(rules.route(10i128.pow(18), 1)?.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The language.
pub(crate) mod expr;
pub(crate) mod interval;
pub(crate) mod lexer;
pub(crate) mod parser;
mod rules;
pub(crate) mod scope;
mod single;
// The searches.
pub(crate) mod best;
mod breadth;
mod collapsed;
mod dijkstra;
mod edges;
pub(crate) mod error;
pub(crate) mod general;
pub(crate) mod graph;
pub(crate) mod searcher;
mod table;

use crate::solve::{Natural, Route};
use best::Want;
pub use error::SearchError;
pub use parser::ParseError;
pub use rules::Rules;
use searcher::Searcher;
pub use single::Move;

impl Rules {
    /// The best route, or `None` if it is proved that there is none.
    ///
    /// # Errors
    ///
    /// See [`SearchError`]. A search stops within seconds and under 1 GiB.
    pub fn route(&self, from: i128, to: i128) -> Result<Option<Route<Move>>, SearchError> {
        let best = Searcher::new(self.clone()).search(from, to, Want::Route)?;
        Ok(best.map(|best| best.route(self, from)))
    }

    /// How many sequences of moves reach `to` at the least cost.
    ///
    /// ```
    /// use fewest::moves::Rules;
    ///
    /// let rules = Rules::new(["x+1".parse()?, "2x".parse()?]);
    /// assert_eq!(rules.ways(1, 4)?, 2); // 1 becomes 2 by either move
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Self::route`], and [`SearchError::FreeMove`].
    pub fn ways(&self, from: i128, to: i128) -> Result<Natural, SearchError> {
        let best = Searcher::new(self.clone()).search(from, to, Want::Ways)?;
        Ok(Natural::from_u128(best.map_or(0, |best| best.ways)))
    }
}
