//! How hard a case is to trace by hand.

use crate::check::subject::Size;
use crate::input::shape::Data;
use crate::problems::moves::case::{Case, GROUP};
use crate::problems::moves::problem::MovesProblem;
use crate::problems::moves::question::Question;
use crate::problems::moves::template::Piece;
use crate::solve::moves::best::Best;

/// An instance is traced by hand only if it has few values, and its search few states.
pub const FEW_VALUES: usize = 200;
const FEW_STATES: usize = 3000;
/// What a longer route, or a larger search, counts as.
const LONG_ROUTE: usize = 40;

impl MovesProblem {
    pub(super) fn prints_letters(&self) -> bool {
        self.output.template.contains(&Piece::Letters)
    }

    pub(in crate::problems::moves) fn size_of(&self, Case(instances): &Case) -> Size {
        let (mut size, count) = (Size { effort: 0, length: 0, magnitude: 0 }, instances.len());
        for instance in instances {
            let measure = self.shape.measure(instance);
            size.effort = if self.number_rules().is_some() {
                let longest = measure.digits.max(self.letter_count(instance, count));
                size.effort.max(longest + 2 * (count as u32 - 1))
            } else {
                // Every board has nine numbers, so the route's length counts too.
                let is_few = measure.values <= FEW_VALUES && count <= GROUP;
                let moves = route_length(
                    is_few.then(|| self.best_route_within(instance, FEW_STATES)).flatten(),
                );
                size.effort.saturating_add(measure.values as u32 + measure.digits + moves)
            };
            size.length += self.shape.render(instance).len() as u64;
            size.magnitude = size.magnitude.saturating_add(measure.magnitude);
        }
        size
    }

    /// Where the answer is a string of letters, tracing a letter is as much work as tracing a digit.
    fn letter_count(&self, instance: &Data, instance_count: usize) -> u32 {
        if !self.prints_letters() {
            return 0;
        }
        route_length(if instance_count <= 2 { self.best_route(instance) } else { None })
    }
}

fn route_length(solved: Option<(Question, Option<Best>)>) -> u32 {
    match solved {
        Some((question, Some(best))) => question.legs(&best).take(LONG_ROUTE).count() as u32,
        Some((_, None)) => 0,
        None => LONG_ROUTE as u32,
    }
}
