//! Works out from samples of a program's stack where its time goes: to one line, or else to the
//! innermost loop that has most of it.

use super::samples::Sample;
use crate::check::report::Seen;
use crate::source::Loop;

/// The shares of the samples that count as most of the time, and as nearly all.
const MOST: f64 = 0.65;
const NEARLY_ALL: f64 = 0.88;
/// With fewer samples, a share is too much a matter of chance.
const LEAST_SAMPLES: usize = 25;

pub fn place(samples: &[Sample], loops: &[Loop]) -> Option<(usize, Seen)> {
    if samples.len() < LEAST_SAMPLES {
        return None;
    }
    let share = |count: usize| count as f64 / samples.len() as f64;
    let busy = |line, count, last_line| {
        let is_nearly_all = share(count) >= NEARLY_ALL;
        (share(count) >= MOST).then_some((line, Seen::Busy { last_line, is_nearly_all }))
    };

    let exact = samples.iter().filter(|it| it.is_exact);
    let mut lines = Vec::from_iter(exact.filter_map(|it| it.lines.last().copied()));
    lines.sort_unstable();
    let on_a_line = lines.chunk_by(|a, b| a == b).find_map(|run| busy(run[0], run.len(), None));

    // Of the loops that have most of the time, the one that is deepest in the calls and in the text.
    let in_a_loop = || {
        let each = loops.iter().filter_map(|lines| {
            let calls_below = |it: &Sample| it.lines.iter().rev().position(|at| lines.contains(at));
            let depths = Vec::from_iter(samples.iter().filter_map(calls_below));
            let found = busy(*lines.start(), depths.len(), Some(*lines.end()))?;
            Some((depths.iter().sum::<usize>() as f64 / depths.len() as f64, found))
        });
        let is_in = |inner: usize, outer: &(usize, Seen)| matches!(outer.1, Seen::Busy { last_line: Some(last), .. } if (outer.0..=last).contains(&inner));
        each.reduce(
            |best, next| if is_in(next.1.0, &best.1) || next.0 < best.0 { next } else { best },
        )
    };
    on_a_line.or_else(|| Some(in_a_loop()?.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each stack comes so many times. Gives the line, and whether it stands for a loop.
    fn busiest(stacks: &[(usize, &[usize])], is_exact: bool) -> Option<(usize, bool)> {
        let each = stacks.iter().flat_map(|&(times, lines)| std::iter::repeat_n(lines, times));
        let samples = Vec::from_iter(each.map(|it| Sample { lines: it.to_vec(), is_exact }));
        let (line, seen) = place(&samples, &[2..=4, 10..=20, 12..=15])?;
        Some((line, matches!(seen, Seen::Busy { last_line: Some(_), .. })))
    }

    #[test]
    fn the_time_goes_to_the_innermost_place_that_has_most_of_it() {
        assert_eq!(busiest(&[(90, &[13]), (10, &[18])], true), Some((13, false)));
        assert_eq!(busiest(&[(90, &[13]), (10, &[18])], false), Some((12, true)));
        assert_eq!(busiest(&[(45, &[13]), (45, &[14]), (10, &[18])], true), Some((12, true)));
        assert_eq!(busiest(&[(50, &[13]), (50, &[18])], true), Some((10, true)));
        assert_eq!(busiest(&[(45, &[13, 3]), (45, &[13, 4]), (9, &[14])], true), Some((2, true)));
        assert_eq!(busiest(&[(50, &[3]), (50, &[13])], true), None);
        assert_eq!(busiest(&[(10, &[13])], true), None, "too few samples");
    }
}
