//! BOJ 17071 as the judge sets it. Its target moves, which no problem file can say.

mod case;
mod cases;
mod models;
mod search;
mod solver;
mod story;

use std::time::Duration;

use super::about::{About, strings};
use super::common;
use super::definition::{self, Definition};
use super::grading::{Difference, compare};
use super::solver::{Solver, read_input};
use super::trail::Trail;
use crate::check::mistake::{Feature, Model};
use crate::check::subject::{CaseStream, Cases, Inputs, Size, Subject};
use crate::input::reader::{InputError, Reader};
use crate::text::Phrase;
use case::Case;
use search::{LAST, MOVES, Sighting};
use solver::{CONSTRAINT, ID, MovingTargetSolver};

const RULES: Phrase = Phrase::new(
    "A seeker starts at N on a line from 0 to 500000, and each second must step left, step right \
     or jump to twice the position. A runner starts at K, and moves 1 to the right in the first \
     second, 2 in the next, and so on. Print the first second at which both can be in one place, \
     or -1 if the runner leaves the line before that.",
    "수빈이는 0부터 500000까지의 수직선 위 N에서 출발해 매초 한 칸 걷거나 위치의 두 배로 \
     순간이동합니다. 동생은 K에서 출발해 첫 1초에 1칸, 다음 1초에 2칸, 이렇게 점점 빨리 오른쪽으로 \
     갑니다. 둘이 같은 곳에 있을 수 있는 가장 이른 시각을 출력합니다. 그 전에 동생이 수직선을 \
     벗어나면 -1을 출력합니다.",
);

pub struct MovingTargetProblem(About);

impl MovingTargetProblem {
    pub fn new() -> Self {
        let samples = [("5 17\n", "2\n"), ("17 5\n", "4\n")];
        Self(About {
            id: ID.into(),
            aliases: strings(&["17071", "숨바꼭질5"]),
            url: Some("https://www.acmicpc.net/problem/17071".into()),
            title: Phrase::new("Hide and seek 5", "숨바꼭질 5"),
            rules: RULES,
            layout: strings(&["N K"]),
            constraints: strings(&[CONSTRAINT]),
            state: Vec::new(),
            moves: strings(&MOVES),
            programs: Vec::new(),
            time_limit: Some(Duration::from_millis(250)),
            memory_limit_mb: Some(512),
            extras: Default::default(),
            samples: samples.map(|(input, output)| (input.into(), output.into())).into(),
            several_answers: false,
            methods: &["auto"],
        })
    }
}

impl Definition for MovingTargetProblem {
    type Solution = String;

    fn about(&self) -> &About {
        &self.0
    }

    fn solver(&self, _: &str) -> Box<dyn Solver + '_> {
        Box::new(MovingTargetSolver::new())
    }

    fn read(&self, reader: &mut Reader) -> Result<Case, Box<InputError>> {
        Ok(read_input(&mut MovingTargetSolver::new(), reader, |solver| solver.0)?.remove(0))
    }

    fn core(&self) -> Vec<Case> {
        cases::core()
    }

    fn solve(&self, case: &Case) -> Result<String, Phrase> {
        Ok(case.answer())
    }

    fn compare(&self, right: &String, output: &str) -> Option<Difference> {
        compare(right, output, Some("-1"))
    }
}

impl Inputs for MovingTargetProblem {
    type Case = Case;

    fn render(&self, case: &Case) -> String {
        format!("{} {}\n", case.seeker, case.runner)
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

    fn size(&self, &Case { seeker, runner }: &Case) -> Size {
        let top = seeker.max(runner);
        Size {
            effort: top.max(1).ilog10() + 1,
            length: top.into(),
            magnitude: (seeker + runner).into(),
        }
    }
}

impl Subject for MovingTargetProblem {
    fn models(&self) -> Vec<Model<'_, Case, String>> {
        models::models()
    }

    fn features(&self, case: &Case) -> Vec<Feature> {
        let meeting = case.pursuit().find(Sighting::is_meeting);
        let notable = [
            (case.seeker == case.runner, common::STARTS_ON_TARGET),
            (case.seeker == 0, common::equals("N", 0)),
            (
                meeting.is_some_and(|it| it.place == LAST),
                Feature::new("they meet at the end of the line", "수직선의 끝에서 만남"),
            ),
            (
                meeting.is_some_and(|it| it.first_arrival() < Some(it.second)),
                Feature::new(
                    "they meet where the seeker could have been sooner",
                    "수빈이가 더 일찍 갈 수 있던 곳에서 만남",
                ),
            ),
            (meeting.is_some(), common::REACHABLE),
            (meeting.is_none(), common::UNREACHABLE),
        ];
        notable.into_iter().filter_map(|(holds, feature)| holds.then_some(feature)).collect()
    }

    fn legal(&self, input: &str, _: &Case) -> Option<Case> {
        definition::parse(self, input.as_bytes()).ok()
    }

    fn route(&self, case: &Case) -> Option<Phrase> {
        Some(Trail::of(&case.route()?).in_brief())
    }
}
