//! Generating and shrinking.

use std::collections::BTreeSet;

use super::recipes::RECIPES;
use super::{lines, read, shape};
use crate::input::Rng;
use crate::input::reader::Validation;
use crate::input::shape::generate::Generator;
use crate::input::shape::{Shape, ShapeErrorKind};

fn texts(shape: &Shape, count: usize) -> Vec<String> {
    Generator::new(shape, 1).take(count).map(|(_, text)| text).collect()
}

#[test]
fn all_that_is_generated_or_shrunk_is_legal_and_reads_back() {
    for recipe in &RECIPES {
        let (shape, rng) = (shape(recipe.input, recipe.rules), &mut Rng::new(2));
        let check = |data: &_| {
            let text = shape.render(data);
            assert!(recipe.allows(&text), "{}:\n{text}", recipe.input);
            let again = shape.read_all(text.as_bytes(), Validation::Legal).expect(&text);
            assert_eq!(shape.render(&again), text);
        };
        let made: Vec<_> = Generator::new(&shape, 7).take(250).map(|(data, _)| data).collect();
        let largest: Vec<_> = shape.large(7).collect();
        assert!(made.len() == 250 && !largest.is_empty(), "{}", recipe.input);
        made.iter().chain(&largest).for_each(check);

        let mut steps = 0;
        for data in made.iter().step_by(12) {
            let smaller = shape.steps_down(data.clone(), None).take(150).map(|(_, data)| data);
            steps += smaller
                .chain((0..5).filter_map(|_| shape.mutate(data, rng)))
                .inspect(check)
                .count();
        }
        assert!(steps > 50, "{}: {steps}", recipe.input);
    }
}

#[test]
fn the_rules_reject_just_what_the_validators_do() {
    let rng = &mut Rng::new(3);
    for recipe in &RECIPES {
        let (shape, mut rejected) = (shape(recipe.input, recipe.rules), 0);
        for text in texts(&shape, 60) {
            for _ in 0..6 {
                // One digit or letter is changed, so the lines and their words stay.
                let mut bytes = text.clone().into_bytes();
                let at = rng.below(bytes.len());
                bytes[at] = match bytes[at] {
                    b'1'..=b'9' => rng.pick(b"1239"),
                    b'.' if recipe.rules.contains("decimals") => continue,
                    b'.' | b'#' | b'a'..=b'z' => rng.pick(b"#Sab"),
                    _ => continue,
                };
                let changed = String::from_utf8(bytes).unwrap();
                let read = shape.read_all(changed.as_bytes(), Validation::Legal);
                // A lenient reader may find the same values on other lines.
                let is_legal = read.is_ok_and(|data| shape.render(&data) == changed);
                assert_eq!(is_legal, recipe.allows(&changed), "{}:\n{changed}", recipe.input);
                rejected += usize::from(!is_legal);
            }
        }
        assert!(rejected > 0, "{}", recipe.input);
    }
}

#[test]
fn few_inputs_are_all_given_smallest_first() {
    let counts = [
        ("N; A[N]", "0 <= N <= 3; -1 <= A <= 2", 1 + 4 + 16 + 64),
        ("N; P[N]", "1 <= N <= 4; permutation(P)", 1 + 2 + 6 + 24),
        ("S", "S ~ [ab]{1,4}", 2 + 4 + 8 + 16),
        // Cayley's n^(n-2) trees, with their edges in each order.
        ("N; N-1 times: u v", "1 <= N <= 4; tree(N, u, v); u < v", 1 + 1 + 3 * 2 + 16 * 6),
        ("N; P[N as i]", "1 <= N <= 4; 1 <= P <= i", 1 + 2 + 6 + 24),
        ("N; N times: r", "1 <= N <= 4; r ~ [.#]{N}; border(r, '#')", 1 + 1 + 2 + 16),
        ("N; N times: A[N]", "1 <= N <= 4; 0 <= A <= 1; border(A, 1)", 1 + 1 + 2 + 16),
        ("2 times: a", "a ~ [ab]{2}; a[1] == 'bb'", 4),
        // With no edge, N may be 1.
        ("N M; M times: u v", "1 <= N <= 2; 0 <= M <= 1; 1 <= u < v <= N", 3),
    ];
    for (input, rules, count) in counts {
        let shape = shape(input, rules);
        let mut generator = Generator::new(&shape, 0);
        assert_eq!(
            (generator.by_ref().count(), generator.total()),
            (count, Some(count)),
            "{input}"
        );
    }
    let array = shape("N; A[N]", "1 <= N <= 9; -9 <= A <= 9");
    assert_eq!(texts(&array, 3), ["1/0", "2/0 0", "1/1"].map(lines));
}

#[test]
fn a_few_large_inputs_are_not_drawn_over_and_over() {
    let only = shape("N; A[N]", "N == 100000; 1 <= A <= 100000; distinct(A); sorted(A)");
    let mut generator = Generator::new(&only, 0);
    assert_eq!((generator.by_ref().count(), generator.next().is_none()), (1, true));
    assert!(generator.repeats() <= 3 && only.large_count() <= 6);

    let many = shape("N; A[N]", "N == 30000; 0 <= A <= 1");
    assert_eq!(Generator::new(&many, 0).take(40).count(), 40);
}

#[test]
fn a_column_with_no_value_twice_is_drawn_so_whatever_else_is_asked_of_its_rows() {
    for most in ["9000", "N"] {
        let rules = format!(
            "1 <= N <= 3000; 1 <= a, b <= {most}; distinct(a, b); distinct(a); distinct(b)"
        );
        assert_eq!(shape("N; N times: a b", &rules).values_at(600), 1201, "{most}");
    }
}

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn the_hunt_has_what_uniform_draws_never_give() {
    type Wanted<T> = (&'static str, fn(&[T]) -> bool);
    fn each_occurs<T>(wanted: &[Wanted<T>], all: &[Vec<T>]) {
        for (name, holds) in wanted {
            assert!(all.iter().any(|case| case.len() >= 4 && holds(case)), "{name}");
        }
    }
    fn distinct<T: Ord>(items: &[T]) -> usize {
        BTreeSet::from_iter(items).len()
    }

    let arrays = texts(&shape("N; A[N]", "1 <= N <= 10^5; -10^9 <= A <= 10^9"), 300);
    each_occurs(
        &[
            ("large ties", |a| {
                distinct(a) == 2 && a.iter().all(|it| (9999..999_990_000).contains(&i64::abs(*it)))
            }),
            ("all equal", |a| distinct(a) == 1 && a[0] != 0),
            ("sorted", |a| a.is_sorted() && distinct(a) > 4),
            ("negative", |a| a.iter().all(|&it| it < 0)),
            ("both ends", |a| a.contains(&1_000_000_000) && a.contains(&-1_000_000_000)),
            ("past 32 bits", |a| a.iter().sum::<i64>() > 1 << 32),
            ("a large power of two", |a| a.iter().any(|&it| it > 1 << 20 && it.count_ones() == 1)),
            ("long", |a| a.len() > 100),
        ],
        &arrays.iter().map(|text| numbers(text)[1..].to_vec()).collect::<Vec<_>>(),
    );

    let budgets =
        texts(&shape("N K; A[N]", "5 <= N <= 99; 1 <= K <= 10^9; 1000 <= A <= 9999"), 300);
    each_occurs(
        &[("just the sum", |all| all[1] == all[2..].iter().sum::<i64>())],
        &budgets.iter().map(|text| numbers(text)).collect::<Vec<_>>(),
    );

    let words = texts(&shape("S", "S ~ [a-z]{1,1000}"), 300);
    each_occurs(
        &[
            ("one letter", |s| distinct(s) == 1),
            ("two letters", |s| distinct(s) == 2),
            ("nearly a palindrome", |s| {
                distinct(s) > 2
                    && s.len() > 7
                    && s.iter().zip(s.iter().rev()).filter(|(a, b)| a != b).count() == 2
            }),
        ],
        &words.iter().map(|text| text.trim().chars().collect()).collect::<Vec<_>>(),
    );

    let grids = texts(&shape("N M; N times: row", "1 <= N, M <= 50; row ~ [.#]{M}"), 300);
    each_occurs(
        &[
            ("empty", |rows: &[&str]| rows[0].len() > 2 && !rows.concat().contains('#')),
            ("full", |rows| rows[0].len() > 2 && !rows.concat().contains('.')),
            ("one column", |rows| rows[0].len() == 1),
        ],
        &grids.iter().map(|text| text.lines().skip(1).collect()).collect::<Vec<_>>(),
    );

    fn degrees(edges: &[[i64; 2]]) -> Vec<usize> {
        let ends = edges.as_flattened();
        BTreeSet::from_iter(ends)
            .iter()
            .map(|&end| ends.iter().filter(|&it| it == end).count())
            .collect()
    }
    let edges = |text: &String, skipped| numbers(text)[skipped..].as_chunks().0.to_vec();
    let trees = texts(&shape("N; N-1 times: u v", "1 <= N <= 10^5; tree(N, u, v)"), 300);
    each_occurs(
        &[
            ("path", |edges| edges.len() > 8 && degrees(edges).iter().all(|&it| it <= 2)),
            ("star", |edges| edges.len() > 8 && degrees(edges).contains(&edges.len())),
        ],
        &trees.iter().map(|text| edges(text, 1)).collect::<Vec<_>>(),
    );
    let graphs =
        texts(&shape("N M; M times: u v", "2 <= N <= 1000; 0 <= M <= 10^4; 1 <= u < v <= N"), 300);
    each_occurs(
        &[
            ("parallel", |edges| distinct(edges) < edges.len()),
            ("apart", |edges| degrees(edges).len() > edges.len() + 1),
        ],
        &graphs.iter().map(|text| edges(text, 2)).collect::<Vec<_>>(),
    );
}

#[test]
fn the_largest_inputs_are_as_large_as_the_rules_allow() {
    let firsts = |input, rules| {
        let shape = shape(input, rules);
        shape.largest(0).map(|data| numbers(&shape.render(&data))[..2].to_vec()).collect::<Vec<_>>()
    };
    let graphs =
        firsts("N M; M times: u v", "1 <= N <= 100; 0 <= M <= 10^5; 1 <= u, v <= N; simple(u, v)");
    assert_eq!(graphs, [[100, 4950]; 4]);
    let edges = "1 <= N <= 100; 0 <= M <= 10^5; 1 <= u, v <= N";
    for (rule, most) in [("forest(u, v)", 99), ("acyclic(u, v); distinct(u, v)", 4950)] {
        let shape = shape("N M; M times: u v", &format!("{edges}; {rule}"));
        let counts = shape.largest(0).map(|data| numbers(&shape.render(&data))[1]);
        assert_eq!(Vec::from_iter(counts), [most; 4], "{rule}");
    }
    assert_eq!(firsts("N; A[N]", "1 <= N <= 9999; 1 <= A <= 10^9; A % 10^5 == 7").len(), 4);
    let cases = firsts("T; T times: (N; A[N])", "1 <= T <= 500; 1 <= N <= 9000; 1 <= A <= 9");
    assert_eq!(cases, [[1, 9000]; 4]);
}

#[test]
fn every_factor_of_ten_of_every_size_is_met() {
    fn number(text: &str, place: usize) -> u64 {
        text.split_whitespace().nth(place).unwrap().parse().unwrap()
    }
    type Size = fn(&str) -> u64;
    let (first, second): (Size, Size) = (|it| number(it, 0), |it| number(it, 1));
    let cases = ("T; T times: (N; A[N])", "1 <= T, N <= 5000; 0 <= A <= 9");
    let grid = ("N M; N times: r", "1 <= N, M <= 9000; N * M <= 9000; r ~ [.#]{M}");
    let graph = ("N M; M times: u v", "2 <= N <= 999; 1 <= M <= 9000; 1 <= u, v <= N");
    let sizes: [(_, Size, u64); 10] = [
        (("N; A[N]", "1 <= N <= 50000; 0 <= A <= 9"), first, 50_000),
        (("S", "S ~ [a-z]{1,50000}"), |it| it.trim().len() as u64, 50_000),
        (
            ("until end: a", "0 <= a <= 9; count(a) <= 50000"),
            |it| it.lines().count() as u64,
            50_000,
        ),
        (("N", "1 <= N <= 10^18"), first, 10u64.pow(18)),
        (cases, first, 5000),
        (cases, second, 5000),
        (grid, first, 9000),
        (grid, second, 9000),
        (graph, first, 999),
        (graph, second, 9000),
    ];
    for ((input, rules), size, most) in sizes {
        let shape = shape(input, rules);
        let small = Generator::new(&shape, 0).take(400).map(|(_, text)| text);
        let all = small.chain(shape.large(0).map(|data| shape.render(&data)));
        let met: BTreeSet<u64> = all.map(|text| size(&text)).collect();
        let met = Vec::from_iter(met);
        assert!(met[0] <= 2 && met.last() == Some(&most), "{input}: {met:?}");
        assert!(met.windows(2).all(|pair| pair[1] < 10 * pair[0].max(1)), "{input}: {met:?}");
    }
}

#[test]
fn pairs_that_must_differ_can_fill_their_whole_map() {
    let rules = "1 <= R, C <= 30; 1 <= K <= 900; 0 <= x <= R-1; 0 <= y <= C-1; distinct(x, y)";
    let shape = shape("R C K; K times: x y", rules);
    let lines = shape.large(0).map(|it| shape.render(&it).lines().count());
    assert!(lines.filter(|&it| it == 901).count() >= 4);
}

#[test]
fn the_styles_that_find_faults_are_tried_at_full_size() {
    let full = |input, rules, count: usize| {
        let shape = shape(input, rules);
        let all = shape.large(0).map(|data| numbers(&shape.render(&data)));
        all.filter(|it| it.len() == count).collect::<Vec<_>>()
    };
    let lists = full("N K; A[N]", "1 <= N <= 500; -99 <= K, A <= 99", 502);
    for value in [0, -99, 99] {
        assert!(lists.iter().any(|it| it[1..].iter().all(|&it| it == value)), "{value}");
    }
    let varied = || lists.iter().map(|it| &it[2..]).filter(|it| it[0] != it[499]);
    assert!(varied().any(|it| it.is_sorted()) && varied().any(|it| it.iter().rev().is_sorted()));

    let rules = "2 <= N <= 100; 1 <= M <= 400; 1 <= s, u, v <= N; u != v; 1 <= w <= 10^6";
    let graphs = full("N M; s; M times: u v w", rules, 1203);
    let from_first =
        || graphs.iter().filter(|it| it[2] == 1).map(|it| Vec::from_iter(it[3..].chunks(3)));
    assert!(
        from_first().any(|edges| edges.iter().all(|edge| (1..=5).contains(&(edge[1] - edge[0]))))
    );
    assert!(from_first().any(|edges| {
        let (into_hub, out) = edges.split_at(200);
        into_hub.iter().all(|edge| edge[..2] == [1, 2])
            && into_hub.iter().rev().is_sorted_by_key(|edge| edge[2])
            && out.iter().all(|edge| edge[0] == 2)
    }));
}

#[test]
fn rules_that_nothing_meets_are_reported() {
    let why_no_input = |input, rules| shape(input, rules).why_no_input();
    assert_eq!(
        why_no_input("N; A[N]", "5 <= N <= 9; 1 <= A <= 4; distinct(A)"),
        Some(ShapeErrorKind::NoneFound)
    );
    assert_eq!(
        why_no_input("a", "1 <= a <= 10^9; a % 2 == 0; a % 4 == 1"),
        Some(ShapeErrorKind::NoneFound)
    );
    assert_eq!(
        why_no_input("N; N times: u v", "1 <= N <= 9; tree(N, u, v)"),
        Some(ShapeErrorKind::NoneFound)
    );
    assert_eq!(
        why_no_input("N; N times: A[N]", "10^4 <= N <= 10^5"),
        Some(ShapeErrorKind::TooLarge)
    );
    assert_eq!(why_no_input("N", "1 <= N <= 10^99"), Some(ShapeErrorKind::HugeNumber));
    assert_eq!(why_no_input("9 times: A[9]", "1 <= A <= 81; distinct(A)"), None);
}

/// Takes steps while they fail, and gives the end and the number of tries.
fn shrunk(shape: &Shape, text: &str, fails: impl Fn(&str) -> bool) -> (String, usize) {
    let size = |data: &_| {
        let measure = shape.measure(data);
        (measure.values, shape.render(data).len(), measure.magnitude)
    };
    let (mut data, mut last, mut tries) = (read(shape, text), None, 0);
    assert!(fails(text));
    loop {
        let before = size(&data);
        let smaller = shape.steps_down(data.clone(), last).filter(|(_, it)| size(it) < before);
        let Some((step, next)) =
            smaller.inspect(|_| tries += 1).find(|(_, it)| fails(&shape.render(it)))
        else {
            return (shape.render(&data), tries);
        };
        (data, last) = (next, Some(step));
    }
}

#[test]
fn a_large_failure_is_cut_to_its_cause() {
    type Fails = fn(&str) -> bool;
    let has_busy_vertex: Fails = |text| {
        let ends = &numbers(text)[1..];
        ends.iter().take(400).any(|end| ends.iter().filter(|&it| it == end).count() >= 3)
    };
    let failures: [(&str, &str, Fails, &str); 12] = [
        (
            "N; A[N]",
            "1 <= N <= 10^4; 0 <= A <= 10^6",
            |it| numbers(it)[1..].iter().any(|&a| a >= 987_654),
            "1/987654",
        ),
        ("N; P[N]", "1 <= N <= 10^4; permutation(P)", |it| !numbers(it)[1..].is_sorted(), "2/2 1"),
        ("S", "S ~ [a-z]{1,9999}", |it| it.contains("zq"), "zq"),
        ("N M; N times: r", "1 <= N, M <= 99; r ~ [.#]{M}", |it| it.contains("#.#"), "1 3/#.#"),
        (
            "T; T times: (N; A[N])",
            "1 <= T, N <= 999; -9 <= A <= 9",
            |it| it.contains("-7"),
            "1/1/-7",
        ),
        (
            "N; N-1 times: u v",
            "1 <= N <= 3000; tree(N, u, v); u < v",
            has_busy_vertex,
            "4/1 2/1 3/1 4",
        ),
        (
            "N M; M times: u v w",
            "2 <= N <= 5000; 0 <= M <= 10^4; 1 <= u < v <= N; 1 <= w <= 99",
            |it| it.lines().skip(1).any(|line| line.ends_with(" 77")),
            "2 1/1 2 77",
        ),
        (
            "N; P[N as i]",
            "1 <= N <= 9999; 1 <= P <= i",
            |it| numbers(it)[1..].iter().any(|&p| p > 2),
            "3/1 1 3",
        ),
        ("N; '[{A[N],}]'", "0 <= N <= 9999; 0 <= A <= 99", |it| it.contains(",77"), "2/[0,77]"),
        (
            "N M; N times: r",
            "1 <= N, M <= 99; r ~ [.#]{M}; border(r, '#')",
            |it| it.contains(".."),
            "3 4/####/#..#/####",
        ),
        (
            "N; N times: a",
            "1 <= N <= 999; a ~ [A-Z]{3}; a[1] == 'ICN'",
            |it| it.contains("\nZ"),
            "2/ICN/ZAA",
        ),
        (
            "N M; M times: u v",
            "1 <= N <= 999; 0 <= M <= 5000; 1 <= u, v <= N; acyclic(u, v)",
            |it| numbers(it)[2..].chunks(2).any(|edge| edge[0] > edge[1]),
            "2 1/2 1",
        ),
    ];
    for (input, rules, fails, smallest) in failures {
        let shape = shape(input, rules);
        let start =
            shape.largest(5).map(|data| shape.render(&data)).find(|text| fails(text)).expect(input);
        let (end, tries) = shrunk(&shape, &start, fails);
        let sorted = |text: &str| text.lines().map(str::to_owned).collect::<BTreeSet<_>>();
        assert_eq!(
            (sorted(&end), end.len()),
            (sorted(&lines(smallest)), lines(smallest).len()),
            "{input}"
        );
        assert!(tries < 400, "{input}: {tries}");
    }
}
