//! Scales a case that is only a few numbers, for a problem that says nothing of its sizes. The problem
//! itself says which of the results are legal, and so how large its numbers may be.

use crate::check::subject::{Scale, Subject};
use crate::text::Lang;

const MOST_NUMBERS: usize = 16;
const LEAST_SIZE: u64 = 6;

/// The greatest number by itself, and then with the others of its line.
pub fn scales<'a, S: Subject>(subject: &'a S, case: &S::Case) -> Vec<Scale<'a, S::Case>> {
    let text = subject.render(case);
    let line = |line: &str| line.split_whitespace().map(|it| it.parse().ok()).collect();
    let Some(lines) = text.lines().map(line).collect::<Option<Vec<Vec<u64>>>>() else {
        return Vec::new();
    };
    let all = lines.concat();
    let size = all.iter().copied().max().unwrap_or(0);
    let Some(lead) = all.iter().position(|&it| it == size) else { return Vec::new() };
    if size < LEAST_SIZE || all.len() > MOST_NUMBERS {
        return Vec::new();
    }
    let parts = subject.parts();
    let is_named = lines.len() == 1 && parts.len() == all.len();
    let name = |&at: &usize| is_named.then(|| Lang::En.pick(&parts[at].name).to_owned());

    let scale = |places: Vec<usize>| {
        let names = places.iter().filter_map(name).collect();
        let (lines, case) = (lines.clone(), case.clone());
        let at = move |wanted: u64| {
            let (mut place, mut text) = (0.., String::new());
            for line in &lines {
                let numbers = line.iter().zip(&mut place).map(|(&number, place)| {
                    match places.contains(&place) {
                        true => (u128::from(number) * u128::from(wanted))
                            .div_ceil(size.into())
                            .to_string(),
                        false => number.to_string(),
                    }
                });
                text += &(Vec::from_iter(numbers).join(" ") + "\n");
            }
            subject.legal(&text, &case)
        };
        Scale { names, size, most: Some(greatest(size, |it| at(it).is_some())), at: Box::new(at) }
    };
    let others =
        (0..all.len()).filter(|&at| at != lead && all[at] >= LEAST_SIZE && lines.len() == 1);
    let together = Vec::from_iter([lead].into_iter().chain(others));
    let has_others = together.len() > 1;
    [scale(vec![lead])].into_iter().chain(has_others.then(|| scale(together))).collect()
}

/// The greatest size that is legal, if all from `legal` up to it are.
fn greatest(mut legal: u64, is_legal: impl Fn(u64) -> bool) -> u64 {
    for step in (0..u64::BITS - 1).rev().map(|bit| 1 << bit) {
        legal = legal.checked_add(step).filter(|&it| is_legal(it)).unwrap_or(legal);
    }
    legal
}
