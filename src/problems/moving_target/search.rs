//! BOJ 17071: the earliest second at which the seeker can stand where the runner is.
//!
//! **The idea.** Whoever is at x at second t can be there again at t + 2, by a step away and a step
//! back. So all that matters of a place is the first even and the first odd second at which it can
//! be reached, and a breadth-first search over (place, parity) finds both. The runner is off the line
//! within 1,000 seconds, and the search goes only as far as it is asked to.
//!
//! **Verified** in `tests/states/`, against the whole set of places at each second.

pub const LAST: u32 = 500_000;
pub const MOVES: [&str; 3] = ["x-1", "x+1", "x*2"];

/// Where the runner is at one second, and how soon the seeker can be there.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub second: u32,
    pub place: u32,
    /// The first even and the first odd second at that place, if it is not later than this one.
    pub arrivals: [Option<u32>; 2],
}

impl Sighting {
    pub fn is_meeting(&self) -> bool {
        self.arrivals[self.second as usize % 2].is_some()
    }

    pub fn first_arrival(&self) -> Option<u32> {
        self.arrivals.into_iter().flatten().min()
    }
}

/// The sightings, second by second, while the runner is on the line.
pub struct Pursuit {
    /// By place and parity, one more than the first second there; or 0.
    arrivals: Vec<[u16; 2]>,
    newest: Vec<u32>,
    second: u32,
    runner: u32,
}

fn moves(place: u32) -> [u32; 3] {
    [place.wrapping_sub(1), place + 1, 2 * place]
}

impl Pursuit {
    pub fn new(seeker: u32, runner: u32) -> Self {
        let mut arrivals = vec![[0; 2]; LAST as usize + 1];
        arrivals[seeker as usize][0] = 1;
        Self { arrivals, newest: vec![seeker], second: 0, runner }
    }

    fn arrival(&self, place: u32, parity: u32) -> Option<u32> {
        self.arrivals.get(place as usize)?[parity as usize % 2].checked_sub(1).map(u32::from)
    }

    fn spread(&mut self) {
        for next in
            std::mem::take(&mut self.newest).into_iter().flat_map(moves).filter(|&it| it <= LAST)
        {
            let arrival = &mut self.arrivals[next as usize][self.second as usize % 2];
            if *arrival == 0 {
                *arrival = self.second as u16 + 1;
                self.newest.push(next);
            }
        }
    }

    /// The moves to a meeting, by their places in [`MOVES`]: straight there, and then to and fro.
    pub fn route(&self, meeting: &Sighting) -> Vec<usize> {
        let first = self.arrival(meeting.place, meeting.second).expect("they meet");
        let (mut place, mut route) = (meeting.place, Vec::new());
        for second in (0..first).rev() {
            let mut origins = [place + 1, place.wrapping_sub(1), place / 2].into_iter().enumerate();
            let is_origin = |&(by, from): &(usize, u32)| {
                self.arrival(from, second) == Some(second) && moves(from)[by] == place
            };
            let (by, from) = origins.find(is_origin).expect("each place was reached from one");
            route.push(by);
            place = from;
        }
        route.reverse();
        let to_and_fro = if meeting.place == 0 { [1, 0] } else { [0, 1] };
        route.extend(to_and_fro.into_iter().cycle().take((meeting.second - first) as usize));
        route
    }
}

impl Iterator for Pursuit {
    type Item = Sighting;

    fn next(&mut self) -> Option<Sighting> {
        let (second, place) = (self.second, self.runner + self.second * (self.second + 1) / 2);
        if place > LAST {
            return None;
        }
        if second > 0 {
            self.spread();
        }
        self.second += 1;
        Some(Sighting { second, place, arrivals: [0, 1].map(|parity| self.arrival(place, parity)) })
    }
}
