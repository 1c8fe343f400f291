//! A shape for each construct, each with a validator that is written out by hand.

use std::collections::BTreeSet;

pub struct Recipe {
    pub input: &'static str,
    pub rules: &'static str,
    /// Reads its lines, and says whether they are legal.
    check: fn(&mut Lines) -> Option<()>,
}

pub struct Lines<'a>(std::iter::Peekable<std::str::Lines<'a>>);

impl Recipe {
    pub fn allows(&self, text: &str) -> bool {
        let mut lines = Lines(text.lines().peekable());
        text.ends_with('\n') && (self.check)(&mut lines).is_some() && lines.0.next().is_none()
    }
}

impl<'a> Lines<'a> {
    fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    fn list(&mut self, count: i64, low: i64, high: i64) -> Option<Vec<i64>> {
        let numbers = self.0.next()?.split_terminator(' ').map(|word| word.parse().ok());
        let numbers: Vec<i64> = numbers.collect::<Option<_>>()?;
        need(numbers.len() as i64 == count && numbers.iter().all(|it| (low..=high).contains(it)))?;
        Some(numbers)
    }

    fn fixed<const N: usize>(&mut self, low: i64, high: i64) -> Option<[i64; N]> {
        self.list(N as i64, low, high)?.try_into().ok()
    }

    fn edges(&mut self, count: i64, vertices: i64) -> Option<Vec<[i64; 2]>> {
        (0..count).map(|_| self.fixed(1, vertices)).collect()
    }
}

fn need(holds: bool) -> Option<()> {
    holds.then_some(())
}

fn all_differ<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

fn is_connected(vertices: i64, edges: &[[i64; 2]]) -> bool {
    let mut next = vec![Vec::new(); vertices as usize + 1];
    for &[u, v] in edges {
        next[u as usize].push(v);
        next[v as usize].push(u);
    }
    let (mut seen, mut stack) = (BTreeSet::from([1]), vec![1]);
    while let Some(vertex) = stack.pop() {
        stack.extend(next[vertex as usize].iter().filter(|&&it| seen.insert(it)));
    }
    seen.len() as i64 == vertices
}

/// Takes away vertices that no edge leads to, for as long as there are any.
fn is_acyclic(vertices: i64, edges: &[[i64; 2]]) -> bool {
    let mut edges = edges.to_vec();
    for _ in 0..vertices {
        let targets = BTreeSet::from_iter(edges.iter().map(|edge| edge[1]));
        edges.retain(|edge| targets.contains(&edge[0]));
    }
    edges.is_empty()
}

/// Gives the two ends of each edge one colour. They must not have had one before.
fn is_forest(vertices: i64, edges: &[[i64; 2]]) -> bool {
    let mut colours = Vec::from_iter(0..=vertices);
    edges.iter().all(|edge| {
        let [a, b] = edge.map(|end| colours[end as usize]);
        colours.iter_mut().filter(|it| **it == a).for_each(|it| *it = b);
        a != b
    })
}

fn is_walled<T: PartialEq>(grid: &[Vec<T>], wall: T) -> bool {
    let sides = grid.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
    grid[0].iter().chain(&grid[grid.len() - 1]).chain(sides).all(|cell| *cell == wall)
}

/// A number in plain digits.
fn within(text: &str, low: i64, high: i64) -> Option<i64> {
    text.parse().ok().filter(|it: &i64| (low..=high).contains(it) && it.to_string() == text)
}

const BILLION: i64 = 1_000_000_000;

pub const RECIPES: [Recipe; 27] = [
    Recipe {
        input: "a b c",
        rules: "1 <= a < b <= c <= 10^9; (a + c) % 3 == 1; b != 2a",
        check: |lines| {
            let [a, b, c] = lines.fixed(1, BILLION)?;
            need(a < b && b <= c && (a + c) % 3 == 1 && b != 2 * a)
        },
    },
    Recipe {
        input: "K N; A[N]",
        rules: "1 <= K <= N <= 2,000; -1e9 <= A <= 1e9; A != 0",
        check: |lines| {
            let [k, n] = lines.fixed(1, 2000)?;
            need(k <= n && !lines.list(n, -BILLION, BILLION)?.contains(&0))
        },
    },
    Recipe {
        input: "N; A[N]; B[N]; D[N-1]",
        rules: "1 <= N <= 500; 0 <= A <= B <= 999; distinct(A); sorted(A); 1 <= D <= 99; sum(D) <= 600",
        check: |lines| {
            let [n] = lines.fixed(1, 500)?;
            let (a, b) = (lines.list(n, 0, 999)?, lines.list(n, 0, 999)?);
            need(a.is_sorted_by(|x, y| x < y) && a.iter().zip(&b).all(|(x, y)| x <= y))?;
            need(lines.list(n - 1, 1, 99)?.iter().sum::<i64>() <= 600)
        },
    },
    Recipe {
        input: "T; T times: (N; P[N])",
        rules: "1 <= T <= 100; 1 <= N <= 1000; sum(N) <= 1000; permutation(P)",
        check: |lines| {
            let mut total = 0;
            for _ in 0..lines.fixed::<1>(1, 100)?[0] {
                let [n] = lines.fixed(1, 1000)?;
                total += n;
                need(all_differ(lines.list(n, 1, n)?))?;
            }
            need(total <= 1000)
        },
    },
    Recipe {
        input: "N M; N times: row",
        rules: "1 <= N, M <= 30; row ~ [.#SE]{M}; count(row, 'S') == 1; count(row, \"E\") == 1; row[N][M] != '#'",
        check: |lines| {
            let [n, m] = lines.fixed(1, 30)?;
            let rows = (0..n).map(|_| lines.word().filter(|row| row.len() as i64 == m));
            let cells: String = rows.collect::<Option<_>>()?;
            need(cells.chars().all(|cell| ".#SE".contains(cell)) && !cells.ends_with('#'))?;
            need(cells.matches('S').count() == 1 && cells.matches('E').count() == 1)
        },
    },
    Recipe {
        input: "M N; N times: A[M]",
        rules: "2 <= N, M <= 40; N*M <= 400; -1 <= A <= 1; count(A, 1) >= 1; A[1][1] == 0",
        check: |lines| {
            let [m, n] = lines.fixed(2, 40)?;
            let cells = (0..n).map(|_| lines.list(m, -1, 1)).collect::<Option<Vec<_>>>()?.concat();
            need(n * m <= 400 && cells[0] == 0 && cells.contains(&1))
        },
    },
    Recipe {
        input: "N; W[N]; N-1 times: u v",
        rules: "1 <= N <= 1000; 1 <= W <= 9; tree(N, u, v)",
        check: |lines| {
            let [n] = lines.fixed(1, 1000)?;
            lines.list(n, 1, 9)?;
            need(is_connected(n, &lines.edges(n - 1, n)?))
        },
    },
    Recipe {
        input: "N M; M times: u v; s t",
        rules: "2 <= N <= 60; 1 <= M <= 2000; u < v; simple(u, v); connected(N, u, v); 1 <= s, t <= N; s != t",
        check: |lines| {
            let [n, m] = lines.fixed(1, 2000)?;
            let (edges, [s, t]) = (lines.edges(m, n)?, lines.fixed(1, n)?);
            need(n <= 60 && s != t && edges.iter().all(|[u, v]| u < v))?;
            need(is_connected(n, &edges) && all_differ(edges))
        },
    },
    Recipe {
        input: "N M; M times: u v w",
        rules: "1 <= N <= 100; 0 <= M <= 500; 0 <= u, v < N; 1 <= w <= 10^4",
        check: |lines| {
            let [n, m] = lines.fixed(0, 500)?;
            need((1..=100).contains(&n))?;
            (0..m).try_for_each(|_| {
                lines.fixed(0, 10_000).and_then(|[u, v, w]| need(u.max(v) < n && w > 0))
            })
        },
    },
    Recipe {
        input: "until 0 0: a b",
        rules: "0 <= a, b <= 2; count(a) <= 50",
        check: |lines| {
            (0..=50).find_map(|_| {
                lines.fixed(0, 2).map_or(Some(None), |it| (it == [0, 0]).then_some(Some(())))
            })?
        },
    },
    Recipe {
        input: "until end: (k A[k]; \"\")",
        rules: "0 <= k <= 6; 1 <= A <= 6; distinct(A)",
        check: |lines| {
            while let Some(line) = lines.0.peek() {
                let k = line.split(' ').next()?.parse::<i64>().ok()?;
                let values = lines.list(k + 1, 0, 6)?;
                need(
                    all_differ(&values[1..])
                        && !values[1..].contains(&0)
                        && lines.word()?.is_empty(),
                )?;
            }
            Some(())
        },
    },
    Recipe {
        input: "N Q; Q times: 1 i x | 2 i j | \"size\"",
        rules: "1 <= N, Q <= 300; 1 <= i <= j <= N; 1 <= i <= N; 0 <= x <= 10^6",
        check: |lines| {
            let [n, q] = lines.fixed(1, 300)?;
            (0..q).try_for_each(|_| {
                if lines.0.next_if_eq(&"size").is_some() {
                    return Some(());
                }
                let [kind, i, x] = lines.fixed(0, 1_000_000)?;
                need((1..=n).contains(&i) && (kind == 1 || (kind == 2 && (i..=n).contains(&x))))
            })
        },
    },
    Recipe {
        input: "N; N times as i: p A[i]",
        rules: "1 <= N <= 50; 1 <= p <= i; 0 <= A <= 99",
        check: |lines| {
            (1..=lines.fixed::<1>(1, 50)?[0])
                .try_for_each(|i| need((1..=i).contains(&lines.list(i + 1, 0, 99)?[0])))
        },
    },
    Recipe {
        input: "S; P; X; op",
        rules: "S ~ [a-c ]{1,200}; P ~ [()]{2,50}; len(P) <= len(S); X ~ -?[1-9][0-9]{0,40}; op ~ add | sub",
        check: |lines| {
            let [s, p, x, op] = [lines.word()?, lines.word()?, lines.word()?, lines.word()?];
            let is_of = |word: &str, letters: &str| {
                !word.is_empty() && word.chars().all(|it| letters.contains(it))
            };
            need(s.len() <= 200 && s.split(' ').all(|word| is_of(word, "abc")))?;
            need(is_of(p, "()") && (2..=s.len().min(50)).contains(&p.len()))?;
            let x = x.strip_prefix('-').unwrap_or(x);
            need(
                is_of(x, "0123456789")
                    && x.len() <= 41
                    && !x.starts_with('0')
                    && ["add", "sub"].contains(&op),
            )
        },
    },
    Recipe {
        input: "N; N times: name x y",
        rules: "1 <= N <= 100; name ~ [A-Z][a-z]{0,3}; distinct(name); decimals(x, 2); -1.5 <= x <= y; 0 <= y <= 10",
        check: |lines| {
            let line = |line: &str| {
                let [name, x, y] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
                let (number, y) = (x.parse::<f64>().ok()?, y.parse::<u8>().ok()?);
                need(
                    format!("{number:.2}") == x && (-1.5..=y.into()).contains(&number) && y <= 10,
                )?;
                need(
                    name.len() <= 4
                        && name
                            .chars()
                            .enumerate()
                            .all(|(at, c)| c.is_alphabetic() && c.is_uppercase() == (at == 0)),
                )?;
                Some(name.to_owned())
            };
            let names = (0..lines.fixed::<1>(1, 100)?[0]).map(|_| line(lines.word()?));
            need(all_differ(names.collect::<Option<Vec<_>>>()?))
        },
    },
    Recipe {
        input: "M; A[]",
        rules: "1 <= M <= sum(A); M <= 5000; 0 <= A <= 100; 2 <= count(A) <= 60",
        check: |lines| {
            let ([m], count) = (lines.fixed(1, 5000)?, lines.0.peek()?.split(' ').count() as i64);
            need((2..=60).contains(&count) && m <= lines.list(count, 0, 100)?.iter().sum())
        },
    },
    Recipe {
        input: "N; P[N as i]; Q[N as i]",
        rules: "1 <= N <= 500; 1 <= P <= i; 0 <= Q[i] < i",
        check: |lines| {
            let [n] = lines.fixed(1, 500)?;
            let (p, q) = (lines.list(n, 1, n)?, lines.list(n, 0, n)?);
            need((1..).zip(p.iter().zip(q)).all(|(i, (&p, q))| p <= i && q < i))
        },
    },
    Recipe {
        input: "N; N times: a b",
        rules: r#"1 <= N <= 200; a, b ~ [A-Za]{3}; a != b; a[1] == "ICN"; b != "AAA"; b[N] != "ICN""#,
        check: |lines| {
            let [n] = lines.fixed(1, 200)?;
            (1..=n).try_for_each(|i| {
                let (a, b) = lines.word()?.split_once(' ')?;
                let is_code = |it: &str| {
                    it.len() == 3 && it.chars().all(|it| it.is_ascii_uppercase() || it == 'a')
                };
                need(is_code(a) && is_code(b) && a != b && b != "AAA")?;
                need((i > 1 || a == "ICN") && (i < n || b != "ICN"))
            })
        },
    },
    Recipe {
        input: "N; N times: op x",
        rules: r#"1 <= N <= 200; op ~ add|pop; 0 <= x <= 99; op == "add" or x == 0"#,
        check: |lines| {
            (0..lines.fixed::<1>(1, 200)?[0]).try_for_each(|_| match lines.word()? {
                "pop 0" => Some(()),
                line => within(line.strip_prefix("add ")?, 0, 99).map(drop),
            })
        },
    },
    Recipe {
        input: r#"N; N times: "{h:02}:{m:02}" "{a},{b}" "{op}{x}"; p ":" q"#,
        rules: "1 <= N <= 200; 0 <= h <= 23; 0 <= m <= 59; -9 <= a <= b <= 9; op ~ [+*]; 1 <= x, p, q <= 20",
        check: |lines| {
            for _ in 0..lines.fixed::<1>(1, 200)?[0] {
                let [time, pair, step] = Vec::from_iter(lines.word()?.split(' '))[..] else {
                    return None;
                };
                let ((h, m), (a, b)) = (time.split_once(':')?, pair.split_once(',')?);
                need(
                    h.len() == 2
                        && m.len() == 2
                        && h.parse::<u8>().ok()? < 24
                        && m.parse::<u8>().ok()? < 60,
                )?;
                within(b, within(a, -9, 9)?, 9)?;
                within(step.strip_prefix(['+', '*'])?, 1, 20)?;
            }
            let (p, q) = lines.word()?.split_once(" : ")?;
            within(p, 1, 20).and(within(q, 1, 20)).map(drop)
        },
    },
    Recipe {
        input: r#"Q; Q times: "+{x}" | "*{x}" y | "Q {l}-{r}" | "end""#,
        rules: "1 <= Q <= 200; 1 <= x, y <= 20; 1 <= l <= r <= 9",
        check: |lines| {
            (0..lines.fixed::<1>(1, 200)?[0]).try_for_each(|_| {
                let last = match lines.word()?.split_at(1) {
                    ("+", x) => within(x, 1, 20),
                    ("*", both) => both
                        .split_once(' ')
                        .and_then(|(x, y)| within(x, 1, 20).and(within(y, 1, 20))),
                    ("Q", range) => {
                        let (l, r) = range.strip_prefix(' ')?.split_once('-')?;
                        within(r, within(l, 1, 9)?, 9)
                    }
                    word => return need(word == ("e", "nd")),
                };
                last.map(drop)
            })
        },
    },
    Recipe {
        input: r#"T; T times: (N; "[{A[N],}]"; "{B[N]-}"; "{{C[], }}")"#,
        rules: "1 <= T <= 9; 0 <= N <= 300; -5 <= A <= 20; 1 <= B, C <= 5; count(C) <= 40",
        check: |lines| {
            let count = |list: &str, between: &str, low, high| {
                let values = list.split(between).filter(|_| !list.is_empty());
                values.map(|it| within(it, low, high).map(|_| 1)).sum::<Option<i64>>()
            };
            (0..lines.fixed::<1>(1, 9)?[0]).try_for_each(|_| {
                let [n] = lines.fixed(0, 300)?;
                need(
                    count(lines.word()?.strip_prefix('[')?.strip_suffix(']')?, ",", -5, 20)? == n,
                )?;
                need(count(lines.word()?, "-", 1, 5)? == n)?;
                need(count(lines.word()?.strip_prefix('{')?.strip_suffix('}')?, ", ", 1, 5)? <= 40)
            })
        },
    },
    Recipe {
        input: "N M; N times: row",
        rules: "3 <= N, M <= 30; row ~ [.#S]{M}; border(row, '#'); count(row, 'S') == 1",
        check: |lines| {
            let [n, m] = lines.fixed(3, 30)?;
            let rows =
                (0..n).map(|_| lines.word().filter(|row| row.len() as i64 == m).map(Vec::from));
            let rows: Vec<Vec<u8>> = rows.collect::<Option<_>>()?;
            let others = Vec::from_iter(rows.concat().into_iter().filter(|it| !b".#".contains(it)));
            need(is_walled(&rows, b'#') && others == b"S")
        },
    },
    Recipe {
        input: "T; T times: (N M; N times: A[M])",
        rules: "1 <= T <= 5; 1 <= N, M <= 20; 0 <= A <= 3; border(A, 1)",
        check: |lines| {
            (0..lines.fixed::<1>(1, 5)?[0]).try_for_each(|_| {
                let [n, m] = lines.fixed(1, 20)?;
                need(is_walled(
                    &(0..n).map(|_| lines.list(m, 0, 3)).collect::<Option<Vec<_>>>()?,
                    1,
                ))
            })
        },
    },
    Recipe {
        input: "N M; M times: u v",
        rules: "1 <= N <= 40; 0 <= M <= 2000; 1 <= u, v <= N; acyclic(u, v); distinct(u, v)",
        check: |lines| {
            let [n, m] = lines.fixed(0, 2000)?;
            let edges = lines.edges(m, n)?;
            need((1..=40).contains(&n) && is_acyclic(n, &edges) && all_differ(edges))
        },
    },
    Recipe {
        input: "N M; M times: u v",
        rules: "1 <= N <= 40; 0 <= M <= 200; connected(N, u, v); acyclic(u, v)",
        check: |lines| {
            let [n, m] = lines.fixed(0, 200)?;
            let edges = lines.edges(m, n)?;
            need((1..=40).contains(&n) && is_acyclic(n, &edges) && is_connected(n, &edges))
        },
    },
    Recipe {
        input: "N M; M times: u v",
        rules: "1 <= N <= 300; 0 <= M <= 1000; 1 <= u, v <= N; forest(u, v)",
        check: |lines| {
            let [n, m] = lines.fixed(0, 1000)?;
            need((1..=300).contains(&n) && is_forest(n, &lines.edges(m, n)?))
        },
    },
];
