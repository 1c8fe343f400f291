//! BOJ 1107 as the judge sets it. A case is N, then the broken digits in their input order.

mod cases;
pub mod mistakes;

use std::io::Write;
use std::time::Duration;

use super::evidence::{Fault, Model, Trait, compare};
use super::generate::Dice;
use super::reader::{Flaw, Gap, InputError, Reader, Rigour};
use super::{
    About, Case, Cases, Problem, SolveError, Solver, Subject, Trail, json, strings, write_line,
};
use crate::moves::SearchError;
use crate::remote::{Digits, Press, Remote};
use crate::wording::statements;
use crate::{Natural, Route, TooLarge};

const ID: &str = "boj-1107";
pub const LAST_TARGET: u64 = 500_000;
const CONSTRAINTS: [&str; 2] = ["0 <= N <= 500000", "0 <= M <= 10"];

pub struct RemoteProblem(About);

impl RemoteProblem {
    pub fn new() -> Self {
        let samples = [
            ("5457\n3\n6 7 8\n", "6\n"),
            ("100\n5\n0 1 2 3 4\n", "0\n"),
            ("500000\n8\n0 2 3 4 6 7 8 9\n", "11117\n"),
            ("100\n3\n1 0 5\n", "0\n"),
            ("14124\n0\n", "5\n"),
            ("1\n9\n1 2 3 4 5 6 7 8 9\n", "2\n"),
            ("80000\n2\n8 9\n", "2228\n"),
        ];
        let (title, rules) = statements::remote();
        Self(About {
            id: ID.into(),
            aliases: strings(&["1107", "remote", "리모컨"]),
            url: Some("https://www.acmicpc.net/problem/1107".into()),
            title,
            rules,
            layout: strings(&["N", "M", "d1 ... dM"]),
            constraints: strings(&CONSTRAINTS),
            moves: Vec::new(),
            time_limit: Some(Duration::from_secs(2)),
            memory_limit_mb: Some(256),
            samples: samples.map(|(input, output)| (input.into(), output.into())).into(),
            several_answers: false,
            methods: &["nearest", "scan", "product"],
        })
    }
}

/// The target and the broken digits.
fn parts(case: &Case) -> (u64, Digits) {
    (case.0[0] as u64, case.0[1..].iter().fold(Digits::NONE, |set, &digit| set.with(digit as u8)))
}

fn route(case: &Case) -> Route<Press> {
    let (target, broken) = parts(case);
    Remote::new(broken).nearest(target)
}

impl Problem for RemoteProblem {
    fn about(&self) -> &About {
        &self.0
    }

    fn solver(&self, method: &str) -> Box<dyn Solver + '_> {
        let textbook: Option<Method> = match method {
            "scan" => Some(|remote, target| remote.scan(target)),
            "product" => Some(|remote, target| remote.product(target)),
            _ => None,
        };
        Box::new(RemoteSolver {
            textbook,
            target: 0.into(),
            broken: Digits::NONE,
            listed: Vec::new(),
        })
    }

    fn input(&self, case: &Case) -> String {
        let digits: Vec<String> = case.0[1..].iter().map(i128::to_string).collect();
        let last_line = if digits.is_empty() { String::new() } else { digits.join(" ") + "\n" };
        format!("{}\n{}\n{last_line}", case.0[0], digits.len())
    }

    fn expected(&self, case: &Case) -> Result<String, SearchError> {
        Ok(route(case).cost().to_string())
    }

    fn grade(&self, _: &Case, expected: &str, output: &str) -> Option<Fault> {
        compare(expected, output, None)
    }

    fn trail(&self, case: &Case) -> Option<Trail> {
        Some(Trail::of(&route(case)))
    }

    fn core(&self) -> Vec<Case> {
        cases::core()
    }

    fn sweep(&self, dice: &mut Dice) -> Vec<Case> {
        cases::sweep(dice)
    }

    fn random(&self, dice: &mut Dice) -> Option<Case> {
        Some(cases::random(dice))
    }

    fn small(&self, failing: &Case) -> Cases<'_> {
        Box::new(cases::small(failing))
    }

    fn steps_down(&self, case: &Case) -> Vec<Case> {
        cases::steps_down(case)
    }

    fn size(&self, case: &Case) -> [u128; 3] {
        let (target, _) = parts(case);
        let listed = case.0.len() as u128 * 2 + u128::from(!case.0[1..].is_sorted());
        [crate::remote::length(target).into(), listed, target.into()]
    }

    fn models(&self) -> Vec<Model<'_>> {
        mistakes::models()
    }

    fn traits(&self, case: &Case) -> Vec<Trait> {
        cases::traits(case)
    }
}

type Method = fn(&Remote, &Natural) -> Result<Route<Press>, TooLarge>;

struct RemoteSolver {
    textbook: Option<Method>,
    target: Natural,
    broken: Digits,
    listed: Vec<u8>,
}

impl RemoteSolver {
    fn route(&self) -> Result<Route<Press>, TooLarge> {
        let remote = Remote::new(self.broken);
        self.textbook.map_or_else(
            || Ok(remote.nearest(&self.target)),
            |method| method(&remote, &self.target),
        )
    }
}

impl Solver for RemoteSolver {
    fn read(&mut self, reader: &mut Reader) -> Result<(), InputError> {
        self.target = reader.natural("N", Gap::Nothing)?;
        if reader.rigour != Rigour::Lenient && self.target > LAST_TARGET.into() {
            return Err(reader.error(Flaw::Constraint(CONSTRAINTS[0].into())));
        }
        let Some(said @ 0..=10) = reader.natural("M", Gap::Line)?.to_u64() else {
            return Err(reader.error(Flaw::Impossible(CONSTRAINTS[1].into())));
        };
        let said = said as usize;
        self.broken = Digits::NONE;
        self.listed.clear();
        for found in 0..said {
            match reader.digit(if found == 0 { Gap::Line } else { Gap::Space }, said - found)? {
                None => return Err(reader.error(Flaw::FewDigits { said, found })),
                Some(digit) if self.broken.contains(digit) => {
                    return Err(reader.error(Flaw::RepeatedDigit(digit)));
                }
                Some(digit) => {
                    self.broken = self.broken.with(digit);
                    self.listed.push(digit);
                }
            }
        }
        Ok(())
    }

    fn excess(&self) -> Flaw {
        Flaw::ManyDigits { said: self.listed.len() }
    }

    fn values(&self) -> Vec<i128> {
        let target = self.target.to_u64().map(i128::from);
        target.into_iter().chain(self.listed.iter().map(|&digit| digit.into())).collect()
    }

    fn answer(&mut self, out: &mut dyn Write) -> Result<(), SolveError> {
        let presses = match self.textbook {
            None => Remote::new(self.broken).presses(&self.target),
            Some(_) => self.route()?.cost(),
        };
        Ok(write_line(out, &presses)?)
    }

    fn json(&mut self, out: &mut dyn Write) -> Result<(), SolveError> {
        let route = self.route()?;
        Ok(json::write(out, Some(ID), &route.cost().to_string(), route.start(), Some(&route))?)
    }

    fn subject(&self) -> Subject {
        Subject::Remote { target: self.target.clone(), broken: self.broken }
    }
}
