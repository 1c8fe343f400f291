//! One instance of BOJ 17071, and its answer.

use super::search::{MOVES, Pursuit, Sighting};
use crate::solve::Route;
use crate::solve::moves::Move;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Case {
    pub seeker: u32,
    pub runner: u32,
}

impl Case {
    pub fn pursuit(self) -> Pursuit {
        Pursuit::new(self.seeker, self.runner)
    }

    /// The output of a program that takes the first such sighting for the meeting.
    pub fn output(self, meets: impl Fn(&Sighting) -> bool) -> String {
        self.pursuit().find(meets).map_or("-1".into(), |meeting| meeting.second.to_string())
    }

    pub fn answer(self) -> String {
        self.output(Sighting::is_meeting)
    }

    pub fn route(self) -> Option<Route<Move>> {
        let mut pursuit = self.pursuit();
        let meeting = pursuit.find(Sighting::is_meeting)?;
        let moves = MOVES.map(|text| text.parse::<Move>().expect("it is a move"));
        let mut route = Route::new(self.seeker.into());
        pursuit
            .route(&meeting)
            .into_iter()
            .for_each(|by| route.push(moves[by].clone(), 1.into(), 1.into()));
        Some(route)
    }
}
