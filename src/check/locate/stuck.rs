//! Works out from samples of a program's stack where it is stuck.
//!
//! The calls that every sample shares never returned. In the function that the last of them
//! entered, the samples move about, and the innermost loop that holds them all is never left. If
//! instead the calls below that function repeat themselves, it is a recursion that does not end.

use crate::check::report::Seen;
use crate::source::Loop;

/// Nested expressions repeat a line in the stack too, but not this often.
const REPEATS: usize = 4;

/// In C, a sample at a loop's very first instruction gets the line before the loop. So if no loop
/// holds them all, one in this many may lie outside.
const STRAYS: usize = 25;

/// Each sample lists its lines, outermost call first.
pub fn place(samples: &[Vec<usize>], loops: &[Loop]) -> Option<(usize, Seen)> {
    let first = samples.first()?;
    let is_shared = |&depth: &usize| {
        samples.iter().all(|sample| sample.len() > depth + 1 && sample[depth] == first[depth])
    };
    let shared = (0..first.len()).take_while(is_shared).count();

    let holding_all_but = |strays: usize| {
        (0..=shared).rev().find_map(|depth| {
            let outside = |it: &Loop| samples.iter().filter(|at| !it.contains(&at[depth])).count();
            Some((depth, loops.iter().rfind(|it| outside(it) <= strays)?))
        })
    };
    let in_loop = holding_all_but(0).or_else(|| holding_all_but(samples.len() / STRAYS));
    match (recursive_call(samples), in_loop) {
        (Some(call), Some((depth, lines)))
            if depth < shared || lines.contains(&call) || !first[..depth].contains(&call) =>
        {
            Some((call, Seen::Recursion))
        }
        // If there is a recursion, it has stopped at some depth, in a loop that makes no such call.
        (_, Some((_, lines))) => Some((*lines.start(), Seen::Loop { last_line: *lines.end() })),
        (call, None) => Some((call?, Seen::Recursion)),
    }
}

/// The line that calls most often, if calls repeat themselves in most of the samples.
fn recursive_call(samples: &[Vec<usize>]) -> Option<usize> {
    let calls = || samples.iter().map(|sample| &sample[..sample.len() - 1]);
    let recurs = |calls: &&[usize]| {
        (0..calls.len()).filter(|&at| calls[..at].contains(&calls[at])).count() >= REPEATS
    };
    let mut lines: Vec<usize> = calls().flatten().copied().collect();
    lines.sort_unstable();
    let commonest = lines.chunk_by(|a, b| a == b).max_by_key(|run| run.len())?[0];
    (2 * calls().filter(recurs).count() > samples.len()).then_some(commonest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_loop_is_the_innermost_that_no_sample_leaves() {
        let loops = [2..=4, 10..=20, 12..=15];
        let line = |samples: &[&[usize]]| {
            place(&samples.iter().map(|it| it.to_vec()).collect::<Vec<_>>(), &loops).map(|it| it.0)
        };
        assert_eq!(line(&[&[30, 13], &[30, 14, 3]]), Some(12));
        assert_eq!(line(&[&[30, 13], &[30, 18]]), Some(10));
        assert_eq!(line(&[&[13, 3], &[13, 4]]), Some(2));
        assert_eq!(line(&[&[13, 7], &[13, 8]]), Some(12), "a helper with no loop of its own");
        assert_eq!(line(&[&[18, 18, 7], &[18, 18, 18]]), Some(10), "a nested expression");
        let under = |calls: &[usize], last: usize| [calls, &[last]].concat();
        let (branching, deep) = ([30, 7, 8, 8, 7, 8, 8], [8; 60]);
        assert_eq!(line(&[&under(&branching, 6), &under(&deep, 7)]), Some(8));
        assert_eq!(line(&[&under(&[14; 9], 13), &under(&[14; 12], 12)]), Some(14));
        assert_eq!(line(&[&under(&deep, 3), &under(&deep, 4)]), Some(2), "stuck below a recursion");
        assert_eq!(line(&[&[25], &[26]]), None);
        assert_eq!(line(&[vec![&[9][..]], vec![&[11][..]; 30]].concat()), Some(10), "a stray");
    }
}
