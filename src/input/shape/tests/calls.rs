//! A function's arguments, held to validators that read them with another parser.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;

use crate::input::Rng;
use crate::input::reader::Validation;
use crate::input::shape::generate::Generator;
use crate::input::shape::guess::{NoGuess, Parameter, guess_call};
use crate::input::shape::{Notation, Shape, ShapeErrorKind};

#[track_caller]
fn call(arguments: &str, rules: &str) -> Shape {
    Shape::parse_as(Notation::Call, arguments, &[rules])
        .unwrap_or_else(|error| panic!("{arguments}: {error:?}"))
}

/// Whether the lines are a tuple of this type, which meets the condition.
fn are<T: DeserializeOwned>(text: &str, condition: impl Fn(T) -> bool) -> bool {
    serde_json::from_str(&format!("[{}]", Vec::from_iter(text.lines()).join(",")))
        .is_ok_and(condition)
}

fn all_differ<T: Ord>(items: &[T]) -> bool {
    BTreeSet::from_iter(items).len() == items.len()
}

/// The values from left to right, if the list is a tree as LeetCode writes one.
fn in_order(places: &[Option<i32>]) -> Option<Vec<i32>> {
    fn walk(places: &[Option<i32>], at: usize, values: &mut Vec<i32>) {
        if let Some(&Some(value)) = places.get(at) {
            let left = 1 + 2 * places[..at].iter().flatten().count();
            walk(places, left, values);
            values.push(value);
            walk(places, left + 1, values);
        }
    }
    let mut values = Vec::new();
    walk(places, 0, &mut values);
    let is_whole = values.len() == places.iter().flatten().count();
    (is_whole && places.last() != Some(&None)).then_some(values)
}

type Recipe = (&'static str, &'static str, fn(&str) -> bool);

const RECIPES: [Recipe; 10] = [
    ("all[n], done[n-1]", "1 <= n <= 30; all ~ [ab가]{1,2}; subset(done, all)", |text| {
        are(text, |(all, done): (Vec<String>, Vec<String>)| {
            let times = |list: &[String], name| list.iter().filter(|&it| it == name).count();
            let fits = |it: &String| it.chars().count() <= 2 && !it.contains('x');
            let sizes = all.len() <= 30 && all.len() == done.len() + 1;
            sizes
                && all.iter().all(fits)
                && done.iter().all(|it| times(&done, it) <= times(&all, it))
        })
    }),
    (
        "lost[], n, flag: bool",
        "2 <= n <= 30; 1 <= len(lost) <= n; 1 <= lost <= n; distinct(lost)",
        |text| {
            are(text, |(lost, n, _): (Vec<u8>, u8, bool)| {
                let fit = !lost.is_empty() && lost.iter().all(|it| (1..=n).contains(it));
                (2..=30).contains(&n) && fit && all_differ(&lost)
            })
        },
    ),
    (
        "cube[][][]",
        "1 <= len(cube), len(cube[]) <= 6; len(cube[][]) == 2; 0 <= cube <= 3",
        |text| {
            are(text, |(cube,): (Vec<Vec<[u8; 2]>>,)| {
                let fits =
                    |rows: &Vec<_>| rows.len() == cube[0].len() && (1..=6).contains(&rows.len());
                (1..=6).contains(&cube.len())
                    && cube.iter().all(fits)
                    && cube.concat().concat().iter().all(|&it| it <= 3)
            })
        },
    ),
    ("adj[n][*]", "1 <= n <= 20; 0 <= len(adj[]) <= 5; 0 <= adj < n; distinct(adj)", |text| {
        are(text, |(adj,): (Vec<Vec<usize>>,)| {
            let fits = |it: &Vec<_>| {
                it.len() <= 5 && all_differ(it) && it.iter().all(|&to| to < adj.len())
            };
            (1..=20).contains(&adj.len()) && adj.iter().all(fits)
        })
    }),
    (
        "n, edges[]: u v w",
        "2 <= n <= 50; 0 <= len(edges) <= 80; 0 <= u < v < n; w ~ red|green",
        |text| {
            are(text, |(n, edges): (u8, Vec<(u8, u8, String)>)| {
                let fits = |(u, v, w): &(_, _, String)| {
                    u < v && *v < n && ["red", "green"].contains(&&**w)
                };
                (2..=50).contains(&n) && edges.len() <= 80 && edges.iter().all(fits)
            })
        },
    ),
    (
        "names[], calls[]",
        "1 <= len(names), len(calls) <= 9; names ~ [가나\" ]{0,3}; distinct(names); calls in names",
        |text| {
            are(text, |(names, calls): (Vec<String>, Vec<String>)| {
                let fits = |it: &String| {
                    it.chars().count() <= 3 && it.chars().all(|it| "가나\" ".contains(it))
                };
                let are_known = calls.iter().all(|it| names.contains(it));
                let sizes = [names.len(), calls.len()].iter().all(|it| (1..=9).contains(it));
                sizes && are_known && all_differ(&names) && names.iter().all(fits)
            })
        },
    ),
    (
        r#"log[]: "in {h:02}:{m:02}" | "out {x[],}""#,
        "1 <= len(log) <= 9; 0 <= h <= 23; 0 <= m <= 59; 1 <= len(x) <= 3; -5 <= x <= 5",
        |text| {
            let fits = |entry: &String| match entry.split_once(' ') {
                Some(("in", time)) => {
                    (0..24 * 60).any(|it| time == format!("{:02}:{:02}", it / 60, it % 60))
                }
                Some(("out", list)) => are(list, |x: Vec<i8>| {
                    (1..=3).contains(&x.len()) && x.iter().all(|it| it.abs() <= 5)
                }),
                _ => false,
            };
            are(text, |(log,): (Vec<String>,)| (1..=9).contains(&log.len()) && log.iter().all(fits))
        },
    ),
    (
        "lists[]: ListNode",
        "0 <= len(lists) <= 5; 0 <= len(lists[]) <= 5; 0 <= lists <= 9; sorted(lists)",
        |text| {
            are(text, |(lists,): (Vec<Vec<u8>>,)| {
                let fits =
                    |it: &Vec<u8>| it.len() <= 5 && it.is_sorted() && it.iter().all(|&it| it <= 9);
                lists.len() <= 5 && lists.iter().all(fits)
            })
        },
    ),
    ("root: TreeNode", "0 <= len(root) <= 60; 0 <= root <= 5", |text| {
        let fits =
            |values: Vec<i32>| values.len() <= 60 && values.iter().all(|it| (0..=5).contains(it));
        are(text, |(root,): (Vec<_>,)| in_order(&root).is_some_and(fits))
    }),
    ("root: BST, key", "1 <= len(root) <= 60; 0 <= root <= 99; key in root", |text| {
        are(text, |(root, key): (Vec<_>, i32)| {
            let values = in_order(&root).unwrap_or_default();
            let fit = values.len() <= 60 && values.iter().all(|it| (0..=99).contains(it));
            fit && values.contains(&key) && values.is_sorted_by(|a, b| a < b)
        })
    }),
];

#[test]
fn all_that_is_generated_or_shrunk_is_legal_and_reads_back() {
    for (arguments, rules, allows) in RECIPES {
        let (shape, rng) = (call(arguments, rules), &mut Rng::new(2));
        let check = |data: &_| {
            let text = shape.render(data);
            assert!(allows(&text), "{arguments}:\n{text}");
            let again = shape.read_all(text.as_bytes(), Validation::Legal).expect(&text);
            assert_eq!(shape.render(&again), text);
        };
        let made = Vec::from_iter(Generator::new(&shape, 7).take(200).map(|(data, _)| data));
        let largest = Vec::from_iter(shape.large(7));
        assert!(made.len() == 200 && !largest.is_empty(), "{arguments}");
        made.iter().chain(&largest).for_each(check);

        let mut steps = 0;
        for data in made.iter().step_by(12) {
            let smaller = shape.steps_down(data.clone(), None).take(150).map(|(_, data)| data);
            let changed = (0..5).filter_map(|_| shape.mutate(data, rng));
            steps += smaller.chain(changed).inspect(check).count();
        }
        assert!(steps > 50, "{arguments}: {steps}");
    }
}

#[test]
fn the_rules_reject_just_what_the_validators_do() {
    let rng = &mut Rng::new(3);
    for (arguments, rules, allows) in RECIPES {
        let (shape, mut rejected) = (call(arguments, rules), 0);
        for (_, text) in Generator::new(&shape, 1).take(60) {
            for _ in 0..10 {
                let mut letters = Vec::from_iter(text.chars());
                let at = rng.below(letters.len());
                letters[at] = match letters[at] {
                    '0'..='9' => rng.pick(&['1', '2', '7', '9']),
                    'a'..='z' | '가' | '나' => rng.pick(&['가', 'x']),
                    _ => continue,
                };
                let changed = String::from_iter(letters);
                let is_legal = shape.read_all(changed.as_bytes(), Validation::Legal).is_ok();
                assert_eq!(is_legal, allows(&changed), "{arguments}:\n{changed}");
                rejected += usize::from(!is_legal);
            }
        }
        assert!(rejected > 0, "{arguments}");
    }
}

#[test]
fn every_form_of_a_small_tree_is_given() {
    let shape = call("root: TreeNode", "0 <= len(root) <= 4; root == 1");
    let texts = BTreeSet::from_iter(Generator::new(&shape, 1).take(1000).map(|(_, text)| text));
    // Catalan's numbers.
    assert_eq!(texts.len(), 1 + 1 + 2 + 5 + 14);
}

#[test]
fn arguments_are_read_as_people_copy_them() {
    let shape = call("n, A[], s", "s ~ [a,= ]{0,9}");
    for text in [
        "5\n[1,2]\n\"a, a=\"\n",
        "n = 5, A = [1, 2], s = \"a, a=\"",
        "5, [\r\n 1,\r\n 2\r\n], \"a, a=\"",
    ] {
        let data = shape.read_all(text.as_bytes(), Validation::Legal).expect(text);
        assert_eq!(shape.render(&data), "5\n[1,2]\n\"a, a=\"\n");
    }
    for text in
        ["5\n[1,2]", "5\n[1,2]\n\"a\"\n6", "5\n[1,2\n\"a\"", "5.5\n[]\n\"\"", "5\n[[1]]\n\"\"", ""]
    {
        assert!(shape.read_all(text.as_bytes(), Validation::Legal).is_err(), "{text}");
    }
}

#[test]
fn a_mistake_in_a_call_has_its_place() {
    for (arguments, kind, place) in [
        ("int n", ShapeErrorKind::BadArgument, "n"),
        ("n: int", ShapeErrorKind::BadArgument, "int"),
        ("A[], A[]", ShapeErrorKind::BadName, "A"),
        ("n, e[]:", ShapeErrorKind::BadArgument, ":"),
        (r#"t: "{h:2}""#, ShapeErrorKind::BadTemplate, "h:2"),
    ] {
        let error = Shape::parse_as(Notation::Call, arguments, &[]).expect_err(arguments);
        assert_eq!((error.kind, &arguments[error.span]), (kind, place));
    }
}

#[test]
fn a_call_is_guessed_from_its_samples() {
    let guessed = |samples: [&str; 2]| {
        let parameters = [Parameter {
            name: Some("x".into()),
            nodes: samples[0].contains("null").then_some("TreeNode"),
            ..Parameter::default()
        }];
        guess_call(&parameters, &samples.map(String::from)).map(|guess| guess.input)
    };
    for (samples, arguments) in [
        (["true", "false"], "x: bool"),
        (["[1,2]", "[]"], "x[]"),
        (["[[1,2],[3,4]]", "[[5,6]]"], "x[]: a b"),
        (["[[1,0],[0,1]]", "[[1,1,1]]"], "x[][]"),
        (["[[1],[2,3]]", "[[]]"], "x[][*]"),
        (["[1,null,2]", "[3]"], "x: TreeNode"),
        ([r#"["09:30","23:05"]"#, r#"["11:00"]"#], r#"x[]: "{a:02}:{b:02}""#),
    ] {
        assert_eq!(guessed(samples).as_deref(), Ok(arguments));
    }
    assert_eq!(guessed(["1", "\"a\""]), Err(NoGuess::Mixed("x".into())));
}
