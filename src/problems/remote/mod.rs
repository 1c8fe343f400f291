//! BOJ 1107 as the judge sets it.

mod case;
mod cases;
mod features;
pub(super) mod instance;
mod mistakes;
pub(super) mod models;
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
use crate::solve::remote::{Remote, length};
use crate::text::Phrase;
use case::Case;
use solver::{CONSTRAINTS, ID, RemoteSolver};

const RULES: Phrase = Phrase::new(
    "A TV is on channel 100. Its remote has the digit keys, + and -, but M of the digit keys are \
         broken. Typing a channel takes one press for each digit. + and - move by one channel; - does \
         nothing at channel 0, and there is no top channel. Print the fewest presses that reach \
         channel N. The third line lists the broken digits in any order, and is absent when M is 0.",
    "TV가 100번 채널에 있습니다. 리모컨에는 숫자 버튼과 +, - 버튼이 있는데, 숫자 버튼 M개가 \
         고장났습니다. 채널을 입력하려면 자릿수만큼 버튼을 눌러야 합니다. +와 -는 한 채널씩 이동하고, \
         0번 채널에서는 -를 눌러도 그대로이며, 채널의 상한은 없습니다. N번 채널까지 가는 데 필요한 \
         최소 버튼 횟수를 출력합니다. 셋째 줄에는 고장난 버튼이 순서 없이 주어지고, 고장난 버튼이 \
         없으면 셋째 줄도 없습니다.",
);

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
        Self(About {
            id: ID.into(),
            aliases: strings(&["1107", "remote", "리모컨"]),
            url: Some("https://www.acmicpc.net/problem/1107".into()),
            title: Phrase::new("Remote control", "리모컨"),
            rules: RULES,
            layout: strings(&["N", "M", "d1 ... dM"]),
            constraints: strings(&CONSTRAINTS),
            state: Vec::new(),
            moves: Vec::new(),
            programs: Vec::new(),
            time_limit: Some(Duration::from_secs(2)),
            memory_limit_mb: Some(256),
            extras: Default::default(),
            samples: samples.map(|(input, output)| (input.into(), output.into())).into(),
            several_answers: false,
            methods: &["nearest", "scan", "product"],
        })
    }
}

impl Definition for RemoteProblem {
    type Solution = String;

    fn about(&self) -> &About {
        &self.0
    }

    fn solver(&self, method: &str) -> Box<dyn Solver + '_> {
        Box::new(RemoteSolver::new(method))
    }

    fn read(&self, reader: &mut Reader) -> Result<Case, Box<InputError>> {
        Ok(read_input(&mut RemoteSolver::new(self.0.methods[0]), reader, |solver| solver.case())?
            .remove(0))
    }

    fn core(&self) -> Vec<Case> {
        cases::core()
    }

    fn solve(&self, case: &Case) -> Result<String, Phrase> {
        Ok(Remote::new(case.broken()).presses(&case.target.into()).to_string())
    }

    fn compare(&self, right: &String, output: &str) -> Option<Difference> {
        compare(right, output, None)
    }
}

impl Inputs for RemoteProblem {
    type Case = Case;

    fn render(&self, case: &Case) -> String {
        let digits: Vec<String> = case.listed.iter().map(u8::to_string).collect();
        let last_line = if digits.is_empty() { String::new() } else { digits.join(" ") + "\n" };
        format!("{}\n{}\n{last_line}", case.target, digits.len())
    }

    fn cases(&self, seed: u64) -> CaseStream<'_, Case> {
        definition::cases(
            self,
            seed,
            cases::sweep,
            definition::draws(seed, |rng| Some(cases::random(rng))),
        )
    }

    fn heaviest(&self) -> Vec<Case> {
        cases::heaviest()
    }

    fn steps_down(&self, case: &Case) -> Cases<'_, Case> {
        Box::new(cases::steps_down(case).into_iter())
    }

    fn smallest(&self, failing: &Case) -> Cases<'_, Case> {
        Box::new(cases::smallest(failing))
    }

    fn size(&self, case: &Case) -> Size {
        Size {
            effort: length(case.target) as u32,
            // Digits that are out of order are harder to read, though less so than one more digit.
            length: case.listed.len() as u64 * 2 + u64::from(!case.listed.is_sorted()),
            magnitude: case.target.into(),
        }
    }
}

impl Subject for RemoteProblem {
    fn models(&self) -> Vec<Model<'_, Case, String>> {
        models::models()
    }

    fn features(&self, case: &Case) -> Vec<Feature> {
        features::features(case)
    }

    fn ordinary(&self, seed: u64) -> Option<Cases<'_, Case>> {
        let mut rng = Rng::new(seed);
        Some(Box::new(std::iter::repeat_with(move || cases::ordinary(&mut rng))))
    }

    fn legal(&self, input: &str, _: &Case) -> Option<Case> {
        definition::parse(self, input.as_bytes()).ok()
    }

    fn parts(&self) -> Vec<Part<'_, Case>> {
        let joined = |n: &Case, keys: &Case| Some(Case { target: n.target, ..keys.clone() });
        vec![
            Part {
                name: Phrase::new("the broken keys", "고장난 버튼"), swapped: Box::new(joined)
            },
            Part { name: Phrase::new("N", "N"), swapped: Box::new(move |keys, n| joined(n, keys)) },
        ]
    }

    fn route(&self, case: &Case) -> Option<Phrase> {
        Some(Trail::of(&Remote::new(case.broken()).nearest(case.target)).in_brief())
    }
}
