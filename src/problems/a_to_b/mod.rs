//! BOJ 16953 as the judge sets it.

mod case;
mod cases;
mod features;
mod mistakes;
mod models;
mod solver;
mod story;

use std::time::Duration;

use super::about::{About, strings};
use super::definition::{self, Definition};
use super::grading::{Difference, compare};
use super::solver::{Solver, read_input};
use super::trail::Trail;
use crate::check::mistake::{Feature, Model, Part};
use crate::check::subject::{CaseStream, Cases, Inputs, Size, Subject};
use crate::input::Rng;
use crate::input::reader::{InputError, Reader};
use crate::solve::a_to_b::{Move, reverse};
use crate::text::Phrase;
use case::Case;
use solver::{AToBSolver, CONSTRAINT, ID};

const RULES: Phrase = Phrase::new(
    "A move doubles the number or appends the digit 1 to it. Print the fewest moves that turn A \
         into B, plus one. Print -1 if no moves can.",
    "수를 두 배로 만들거나 끝에 숫자 1을 붙일 수 있습니다. A를 B로 바꾸는 최소 연산 횟수에 1을 \
         더해 출력합니다. 바꿀 수 없으면 -1을 출력합니다.",
);

pub struct AToBProblem(About);

impl AToBProblem {
    pub fn new() -> Self {
        let samples = [("2 162\n", "5\n"), ("4 42\n", "-1\n"), ("100 40021\n", "5\n")];
        Self(About {
            id: ID.into(),
            aliases: strings(&["16953", "a-to-b"]),
            url: Some("https://www.acmicpc.net/problem/16953".into()),
            title: Phrase::new("A to B", "A → B"),
            rules: RULES,
            layout: strings(&["A B"]),
            constraints: strings(&[CONSTRAINT]),
            state: Vec::new(),
            moves: Move::BOTH.map(|action| action.to_string()).into(),
            programs: Vec::new(),
            time_limit: Some(Duration::from_secs(2)),
            memory_limit_mb: Some(512),
            extras: Default::default(),
            samples: samples.map(|(input, output)| (input.into(), output.into())).into(),
            several_answers: false,
            methods: &["reverse", "bfs"],
        })
    }
}

impl Definition for AToBProblem {
    type Solution = String;

    fn about(&self) -> &About {
        &self.0
    }

    fn solver(&self, method: &str) -> Box<dyn Solver + '_> {
        Box::new(AToBSolver::new(method))
    }

    fn read(&self, reader: &mut Reader) -> Result<Case, Box<InputError>> {
        Ok(read_input(&mut AToBSolver::new(self.0.methods[0]), reader, |solver| solver.case())?
            .remove(0))
    }

    fn core(&self) -> Vec<Case> {
        cases::core()
    }

    fn solve(&self, case: &Case) -> Result<String, Phrase> {
        Ok(case::answer(case.a, case.b).to_string())
    }

    fn compare(&self, right: &String, output: &str) -> Option<Difference> {
        compare(right, output, Some("-1"))
    }
}

impl Inputs for AToBProblem {
    type Case = Case;

    fn render(&self, case: &Case) -> String {
        format!("{} {}\n", case.a, case.b)
    }

    fn cases(&self, seed: u64) -> CaseStream<'_, Case> {
        definition::cases(self, seed, cases::sweep, definition::draws(seed, cases::random))
    }

    fn heaviest(&self) -> Vec<Case> {
        cases::heaviest()
    }

    fn steps_down(&self, case: &Case) -> Cases<'_, Case> {
        Box::new(cases::steps_down(case).into_iter())
    }

    fn smallest(&self, _: &Case) -> Cases<'_, Case> {
        Box::new(cases::smallest())
    }

    fn size(&self, case: &Case) -> Size {
        Size { effort: case.b.ilog10() + 1, length: case.b, magnitude: case.a.into() }
    }
}

impl Subject for AToBProblem {
    fn models(&self) -> Vec<Model<'_, Case, String>> {
        models::models()
    }

    fn features(&self, case: &Case) -> Vec<Feature> {
        features::features(case)
    }

    fn ordinary(&self, seed: u64) -> Option<Cases<'_, Case>> {
        let mut rng = Rng::new(seed);
        Some(Box::new(std::iter::repeat_with(move || cases::ordinary(&mut rng)).flatten()))
    }

    fn legal(&self, input: &str, _: &Case) -> Option<Case> {
        definition::parse(self, input.as_bytes()).ok()
    }

    fn parts(&self) -> Vec<Part<'_, Case>> {
        let joined = |start: &Case, end: &Case| case::case(start.a, end.b);
        vec![
            Part { name: Phrase::new("A", "A"), swapped: Box::new(move |b, a| joined(a, b)) },
            Part { name: Phrase::new("B", "B"), swapped: Box::new(joined) },
        ]
    }

    fn route(&self, case: &Case) -> Option<Phrase> {
        Some(Trail::of(&reverse(case.a, case.b)?).in_brief())
    }
}
