//! `fewest solve`

use std::io::{self, IsTerminal, Write};

use pollster::block_on;

use super::arguments::SolveArguments;
use super::confinement::{self, Request};
use super::files::Disk;
use super::input::{Input, Origin, answers};
use super::words::CommonWords as _;
use super::{Call, Failure, progress};
use crate::app::{
    Error, MOST_TEST_BYTES, Problem, Setup, SolveError, Solver, Text, json, read_at_most,
};
use crate::input::reader::Validation;
use crate::run::Processes;
use crate::text::{escaped, escaped_json};

pub fn run(call: &Call, arguments: &SolveArguments) -> Result<(), Failure> {
    let SolveArguments { instances, batch, method, strict, json, .. } = arguments;
    let (problem, lang) = (call.problem(&instances.problem)?.only_for_answers(), call.lang);
    let methods = problem.about().methods;
    let method = method.as_deref().unwrap_or(methods[0]);
    if !methods.contains(&method) {
        return Err(Failure::usage(lang.bad_value(
            method,
            "--method",
            lang.want_one_of(methods.join(", ")),
        )));
    }

    let validation = if *strict { Validation::Strict } else { Validation::Lenient };
    if let Some(setup) = problem.setup() {
        return by_reference(call, arguments, &problem, setup, validation);
    }
    let answers = answers();
    let mut input = Input::open(&instances.input, problem.about(), &answers, validation, lang)?;
    input.suggests_batch = true;
    let is_terminal = io::stdout().is_terminal();
    let solved = input.each(&mut *problem.solvable()?.solver(method), *batch, |solver| {
        let out = &mut *answers.borrow_mut();
        let written =
            if is_terminal { write_escaped(solver, *json, out) } else { write(solver, *json, out) };
        written.map_err(|error| problem.unsolved(error).into())
    });
    // The earlier answers come out before any error.
    answers.borrow_mut().flush()?;
    solved
}

fn by_reference(
    call: &Call,
    &SolveArguments { ref instances, batch, strict, json, no_sandbox, .. }: &SolveArguments,
    problem: &Problem,
    setup: &Setup,
    validation: Validation,
) -> Result<(), Failure> {
    let (lang, origin) = (call.lang, Origin::of(&instances.input, validation, call.lang)?);
    origin.announce(lang);
    let Origin { name, source, validation, .. } = origin;
    let bytes = read_at_most(source, MOST_TEST_BYTES);
    let bytes = bytes.map_err(|error| Error::unreadable(name.as_ref(), &error))?;
    let inputs = setup.inputs(&bytes, validation, batch);
    let inputs = inputs.map_err(|error| Error::input(Text::Named(name.clone()), *error))?;

    super::interrupt::catch(lang);
    let contents = problem.contents(&Disk)?;
    let request = Request { is_declined: no_sandbox, ..Request::default() };
    let host = confinement::host(call, Processes::cold(None), problem, request)?
        .telling(progress::of_build);
    let built = block_on(problem.build(&contents, &host))?;
    built.checkable().notes().iter().for_each(|note| call.note(lang.pick(note)));
    // A package has no shape to read by, and its right program prints something for any text.
    let is_vetted = strict || problem.package().is_some();
    for mut input in inputs {
        if is_vetted && !strict {
            input = block_on(built.checkable().respelled(input))?;
        }
        if is_vetted && let Some(why) = block_on(built.checkable().objection(&input))? {
            return Err(Error::invalid(Text::Named(name), why, None).into());
        }
        let mut answer = block_on(built.checkable().right_output(&input))?;
        if json {
            let line =
                json::Unrouted { problem: &setup.about.id, answer: &answer, start: (), steps: () };
            answer = serde_json::to_string(&line).map_err(io::Error::from)?;
        }
        match io::stdout().is_terminal() {
            true => write_lines_escaped(&answer, json, &mut io::stdout())?,
            false => writeln!(io::stdout(), "{answer}")?,
        }
    }
    Ok(())
}

#[inline]
fn write(solver: &mut dyn Solver, json: bool, out: &mut dyn Write) -> Result<(), SolveError> {
    if json { solver.json(out) } else { solver.answer(out) }
}

/// A problem file's words must not drive a terminal. A pipe gets the judge's exact bytes.
fn write_escaped(
    solver: &mut dyn Solver,
    json: bool,
    out: &mut dyn Write,
) -> Result<(), SolveError> {
    let mut raw = Vec::new();
    write(solver, json, &mut raw)?;
    Ok(write_lines_escaped(&String::from_utf8_lossy(&raw), json, out)?)
}

fn write_lines_escaped(text: &str, json: bool, out: &mut dyn Write) -> io::Result<()> {
    for line in text.lines() {
        writeln!(out, "{}", if json { escaped_json(line) } else { escaped(line) })?;
    }
    Ok(())
}
