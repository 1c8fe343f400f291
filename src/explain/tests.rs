//! Every number in a story, against the solvers and plain enumeration.

use super::a_to_b::AToBStory;
use super::moves::MovesStory;
use super::remote::RemoteStory;
use crate::Natural;
use crate::a_to_b::bfs;
use crate::moves::Rules;
use crate::problem::family::Question;
use crate::problem::generate::Dice;
use crate::remote::{Digits, Remote};

#[test]
fn remote_contenders_are_the_nearest_channels() {
    let dice = &mut Dice::new(4);
    for _ in 0..1500 {
        let (target, broken) =
            (dice.spread(0, 3000) as u64, Digits::from_bits(dice.below(1024) as u16));
        let story = RemoteStory::new(target.into(), broken);
        let typeable =
            |channel: &u64| channel.to_string().bytes().all(|digit| !broken.contains(digit - b'0'));
        let nearest =
            [Some(100), (0..=target).rev().find(typeable), (target..100_000).find(typeable)];
        let least = Remote::new(broken).product(target).unwrap().cost();
        for (index, (contender, channel)) in story.contenders.iter().zip(nearest).enumerate() {
            assert_eq!(contender.as_ref().map(|it| it.channel.clone()), channel.map(Natural::from));
            let (Some(contender), Some(channel)) = (contender, channel) else { continue };
            let presses = channel.abs_diff(target)
                + if index == 0 { 0 } else { channel.to_string().len() as u64 };
            assert_eq!(
                (&contender.walk, &contender.presses),
                (&channel.abs_diff(target).into(), &presses.into())
            );
            assert_eq!(contender.is_best, least == presses);
        }
        assert!(story.contenders.iter().flatten().any(|it| it.is_best));
        assert!(story.shortcuts.iter().all(|(_, pick)| least != pick.presses));
    }
}

#[test]
fn a_to_b_levels_and_walks_are_real() {
    let dice = &mut Dice::new(4);
    for _ in 0..1500 {
        let a = dice.spread(1, 50) as u64;
        let built = (0..dice.below(7)).fold(a, |x, _| dice.pick(&[2 * x, 2 * x, 10 * x + 1]));
        let b = built.saturating_add_signed(dice.pick(&[0, 0, 1, -1, 2]));
        let (story, route) = (AToBStory::new(a.into(), b.into()), bfs(a, b).unwrap());
        assert_eq!(
            story.is_reached().then(|| (story.moves as u64).into()),
            route.map(|route| route.cost())
        );

        let walked = story.walk.iter().fold(Natural::from(b), |value, step| {
            assert_eq!([&step.later, &step.by.apply(&step.earlier)], [&value, &value]);
            step.earlier.clone()
        });
        assert_eq!(walked, story.end);

        let mut values = vec![a];
        for level in &story.levels {
            let kept: Vec<u64> = values.iter().copied().filter(|&value| value <= b).collect();
            assert_eq!((level.kept, level.dropped), (kept.len(), values.len() - kept.len()));
            assert!(level.nodes.iter().all(|node| values.contains(&node.value.to_u64().unwrap())));
            let on_route = level.nodes.iter().filter(|node| node.on_route).map(|node| &node.value);
            assert!(on_route.clone().all(|value| bfs(value, b).unwrap().is_some()));
            assert_eq!(on_route.count(), usize::from(story.is_reached()));
            values = kept.iter().flat_map(|x| [2 * x, 10 * x + 1]).collect();
        }
    }
}

#[test]
fn a_long_walk_keeps_both_ends() {
    let b = (0..500).fold(Natural::from(13), |x, n| {
        x.mul_add(if n % 3 == 0 { 10 } else { 2 }, u32::from(n % 3 == 0))
    });
    let story = AToBStory::new(1.into(), b.clone());
    assert_eq!((story.moves, &story.end, &story.walk[0].later), (500, &13.into(), &b));
    assert_eq!(story.walk.last().map(|step| &step.earlier), Some(&story.end));
    assert!(story.walk.iter().all(|step| step.by.apply(&step.earlier) == step.later));
}

#[test]
fn each_level_holds_the_values_of_its_cost() {
    for moves in [["x-1", "x+1", "2x costs 0"], ["x+3", "x*x", "x/2 costs 2"]] {
        let rules = Rules::new(moves.map(|text| text.parse().unwrap())).within(0..=120);
        let cost = |to| rules.route(5, to).unwrap().and_then(|route| route.cost().to_u128());
        let costs: Vec<Option<u128>> = (0..=120).map(cost).collect();
        for to in 0..=120 {
            let story =
                MovesStory::new(Question { rules: rules.clone(), from: 5, to, max_cost: None })
                    .unwrap();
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
