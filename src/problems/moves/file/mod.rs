//! Reads a problem file that declares moves, and holds its samples and constraints to its rules.

mod keys;
mod number;
mod states;

use super::case::Case;
use super::cases::ends::near;
use super::problem::{Leniency, MovesProblem, REACHABLE};
use super::rules::Rules;
use crate::check::subject::Inputs as _;
use crate::input::shape::generate::Generator;
use crate::input::shape::{Data, InstanceCount, Shape};
use crate::input::{Rng, with_zeros_of};
use crate::problems::definition::{self, Definition as _};
use crate::problems::file::schema::{Drawing, File, Sample};
use crate::problems::file::{FileError, FileErrorKind, FileText};
use crate::solve::moves::interval::Interval;
use crate::text::Phrase;

/// A file is read for every command, so a search made only to doubt it keeps few values.
const BRIEF_SEARCH: usize = 10_000;
/// How many inputs of its shape a file with no sample gets, to show one that its rules allow.
const MOST_TRIES: usize = 2000;

/// Reads a file whose samples are known to be right.
pub fn parse(text: &str) -> Result<MovesProblem, FileError> {
    let source = FileText(text);
    source.moves_problem(&source.file()?)
}

pub fn read(source: &FileText, file: &File) -> Result<MovesProblem, FileError> {
    let mut problem = source.moves_problem(file)?;
    if file.samples.is_empty() {
        source.demand_an_instance(&problem, file)?;
    }
    for sample in &file.samples {
        let case = source.check_sample(&problem, sample)?;
        let plain = problem.render(&case);
        let written = with_zeros_of(sample.input.as_ref(), &plain);
        if written != plain {
            problem.padded_samples.push((case, written));
        }
    }
    Ok(problem)
}

fn is_promise(constraint: &str) -> bool {
    constraint.trim() == REACHABLE
}

impl FileText<'_> {
    fn moves_problem(&self, file: &File) -> Result<MovesProblem, FileError> {
        let counts = file.cases.as_ref().map(|text| self.count(text)).transpose()?;
        let (shape, leniency, rules, mut move_names, wall, drawing);
        let mut about = self.about(file)?;
        if file.state.is_some() {
            shape = self.shape(file, |input, rules| {
                let of_shape = rules.iter().map(|&rule| if is_promise(rule) { "" } else { rule });
                Shape::parse(input, &Vec::from_iter(of_shape))
            })?;
            leniency = Leniency::Shape(shape.without_tops().into());
            let state_rules;
            (state_rules, move_names, wall) = self.state_rules(file, &shape)?;
            drawing = self.drawing(file, &state_rules.parts)?;
            rules = Rules::States(state_rules.into());
            about.state = states::state_lines(file);
        } else {
            shape = self.flat_shape(file)?;
            leniency = Leniency::Floors(shape.floors());
            let number_rules = self.number_rules(file, &shape)?;
            move_names =
                number_rules.moves.iter().map(|it| Phrase::of(|_| it.to_string())).collect();
            (wall, drawing) = (None, Drawing::Tree);
            rules = Rules::Number(number_rules.into());
        }

        let output = self.output(&file.output, move_names.len())?;
        if file.state.is_some() {
            self.refuse_keys_of_one_number(file, &output)?;
        }
        for (name, letter) in move_names.iter_mut().zip(&output.letters) {
            *name = Phrase::of(|_| letter.to_string());
        }
        let most_cases = file.most_cases.as_ref().map(|most| self.most_cases(most, counts));
        Ok(MovesProblem {
            count: InstanceCount::new(counts),
            counts: counts.unwrap_or(Interval::point(1)),
            most_cases: most_cases.transpose()?,
            promises_route: about.constraints.iter().any(|it| is_promise(it)),
            about,
            shape,
            leniency,
            rules,
            move_names,
            output,
            drawing,
            wall,
            padded_samples: Vec::new(),
            searcher: Default::default(),
            found: Default::default(),
        })
    }

    fn check_sample(
        &self,
        problem: &MovesProblem,
        Sample { input, output }: &Sample,
    ) -> Result<Case, FileError> {
        let Some(output) = output else {
            return self.fail(input.span(), FileErrorKind::Missing("output"));
        };
        let case = definition::parse(problem, input.as_ref().as_bytes())
            .or_else(|error| self.fail(input.span(), FileErrorKind::SampleInput(error.kind)))?;
        // Stored files on one number may lay a sample out in any way.
        let has_state = problem.number_rules().is_none();
        if has_state && let Some(line) = first_changed_line(input.as_ref(), &problem.render(&case))
        {
            return self.fail(input.span(), FileErrorKind::SampleLayout(line));
        }
        // A sample gets the whole budget, as it would from `solve`.
        let Case(instances) = &case;
        let right = problem
            .answers(instances, MovesProblem::question)
            .or_else(|why| self.fail(input.span(), FileErrorKind::SampleSearch(why)))?;
        let text = right.as_ref().into();
        if problem.compare(&right, output.as_ref()).is_none() {
            Ok(case)
        } else if has_state && right.each.iter().all(|answer| answer.cost.is_none()) {
            self.fail(output.span(), FileErrorKind::SampleNoRoute(text))
        } else {
            self.fail(output.span(), FileErrorKind::SampleOutput(text))
        }
    }

    fn demand_an_instance(&self, problem: &MovesProblem, file: &File) -> Result<(), FileError> {
        let inputs = || Generator::new(&problem.shape, 0).take(MOST_TRIES).map(|(data, _)| data);
        let has_no_route =
            |data: &Data| matches!(problem.best_route_within(data, BRIEF_SEARCH), Some((_, None)));
        let may_be_legal = |data: &Data| {
            problem.question(data).is_ok() && !(problem.promises_route && has_no_route(data))
        };
        let has_legal_target = |data: &Data| {
            near(problem, data, 1, 0, &mut Rng::new(0)).is_some_and(|aimed| may_be_legal(&aimed))
        };
        // A range can be far narrower than the constraints on its start and target.
        let has_narrow_range =
            || file.state.is_none() && problem.smallest_values().next().is_some();
        if inputs().any(|data| may_be_legal(&data) || has_legal_target(&data)) || has_narrow_range()
        {
            return Ok(());
        }
        // The first input's fault is likely that of all.
        match (&file.state, inputs().next().and_then(|data| problem.question(&data).err())) {
            (Some(state), Some(refusal)) => {
                let why = Phrase::of(|lang| refusal.why.describe(lang));
                self.fail(state.span(), FileErrorKind::NoPuzzle(why))
            }
            _ => self.fail(
                file.constraints.as_ref().map_or(0..0, |it| it.span()),
                FileErrorKind::NoneFound,
            ),
        }
    }
}

/// The first line of `given` that has other words than the sample's. A program that is right for
/// the judge reads what the sample shows, and might fail on another layout, or on 202 for 0202.
fn first_changed_line(sample: &str, given: &str) -> Option<String> {
    let lines = |text: &str| {
        let lines = text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
        Vec::from_iter(lines.filter(|line| !line.is_empty()))
    };
    lines(given).into_iter().zip(lines(sample)).find(|(ours, its)| ours != its).map(|it| it.0)
}
