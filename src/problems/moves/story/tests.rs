//! Every number in the story, against the solvers and plain enumeration.

use super::{MovesStory, Route};
use crate::problems::moves::question::NumberQuestion;
use crate::solve::moves::Rules;
use crate::solve::moves::best::Want;

#[test]
fn each_level_holds_the_values_of_its_cost() {
    for moves in [["x-1", "x+1", "2x costs 0"], ["x+3", "x*x", "x/2 costs 2"]] {
        let rules = Rules::new(moves.map(|text| text.parse().unwrap())).within(0..=120);
        let cost = |to| rules.route(5, to).unwrap().and_then(|route| route.cost().to_u128());
        let costs: Vec<Option<u128>> = (0..=120).map(cost).collect();
        for to in 0..=120 {
            let story = MovesStory::of_moves(rules.clone(), 5, to).unwrap().summary;
            assert_eq!(story.levels.last().map(|level| level.cost), costs[to as usize]);
            for level in &story.levels {
                assert_eq!(
                    level.count,
                    costs.iter().filter(|&&cost| cost == Some(level.cost)).count()
                );
                assert!(
                    level
                        .values
                        .iter()
                        .all(|&(value, _)| costs[value as usize] == Some(level.cost))
                );
            }
        }
    }
}

#[test]
fn the_counted_values_are_those_on_best_routes() {
    for moves in [["x-1", "x+1", "2x"], ["x+3", "x*x", "x/2 costs 2"], ["x+1", "x+2", "x+2"]] {
        let rules = Rules::new(moves.map(|text| text.parse().unwrap())).within(0..=30);
        let cost = |from, to| rules.route(from, to).unwrap()?.cost().to_u128();
        for to in (0..=30).filter(|&to| cost(2, to).is_some()) {
            let question = NumberQuestion { rules: rules.clone(), from: 2, to, max_cost: None };
            let story = MovesStory::of_number(&question, &[], Want::Ways).unwrap();
            let Route::Number(route) = story.route else { panic!("it is one number") };
            let counting = route.counting.unwrap();
            let mut counted: Vec<_> =
                counting.tallies.iter().map(|it| (it.value, it.cost, it.routes())).collect();
            counted.sort();

            let tally = |value| {
                let (before, after) = (cost(2, value)?, cost(value, to)?);
                let routes = rules.ways(2, value).unwrap().to_u128()?;
                (Some(before + after) == cost(2, to)).then_some((value, before, routes))
            };
            assert_eq!(counted, Vec::from_iter((0..=30).filter_map(tally)));
            assert_eq!(Some(counting.total), rules.ways(2, to).unwrap().to_u128());
        }
    }
}
