//! `fewest check`, which is also the second half of `fewest stress`

mod checker;
mod class;
mod files;
mod marks;
mod one;
mod pages;
mod progress;
mod records;
mod roster;
#[cfg(test)]
mod slower;
mod words;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::arguments::{CheckArguments, Checking};
use super::{Call, Failure, open};
use crate::check::Given;
use crate::check::report::page::{Medium, View};
use crate::problems::{LegalInput, Problem, Stated};
use crate::run::{Processes, Sandbox};
use crate::text::shell_word;
use checker::Checker;
pub use files::test_files;
use words::Words as _;

/// Where the programs of one command run.
pub struct Environment {
    pub host: Processes,
    /// What the command reads or writes for itself. It is no student's work, and not for them to see.
    own: Vec<PathBuf>,
}

pub fn run(call: &Call, arguments: &CheckArguments) -> Result<ExitCode, Failure> {
    let CheckArguments { problem: name, checking } = arguments;
    let stated = call.problem(name)?;
    let mut problem_files = Vec::from_iter(name.is_file().then(|| name.clone()));
    if let Stated::Compared(setup) = &stated {
        problem_files.extend(setup.programs.iter().map(|(_, it)| open::folder_of(name).join(it)));
    }
    super::interrupt::catch(call.lang);
    let environment = Environment::new(call, checking, problem_files)?;
    open::with(call, &stated, name, &environment.host, |problem| {
        check_all(call, checking, problem, Some(name), &environment)
    })
}

impl Environment {
    pub fn new(
        call: &Call,
        arguments: &Checking,
        problem_files: Vec<PathBuf>,
    ) -> Result<Self, Failure> {
        let Checking { jobs, tests, save, csv, report, .. } = arguments;
        let mut own = problem_files;
        own.extend([tests, save, csv, report].into_iter().flatten().cloned());
        let host = if arguments.cold { Processes::cold(*jobs) } else { Processes::new(*jobs) };
        Ok(Self { host: host.within(sandbox(call, arguments, &own)?), own })
    }
}

fn sandbox(call: &Call, arguments: &Checking, own: &[PathBuf]) -> Result<Option<Sandbox>, Failure> {
    if arguments.no_sandbox || !(arguments.sandbox || arguments.is_class()) {
        return Ok(None);
    }
    let (lang, here) = (call.lang, Path::new("."));
    // What lies beside a source may be a classmate's, and beside a reference, its answers.
    let folder =
        |path: &PathBuf| here.join(if path.is_dir() { path } else { open::folder_of(path) });
    let private: Vec<PathBuf> = arguments.sources.iter().chain(own).map(folder).collect();
    match Sandbox::new(&private) {
        Ok(sandbox) => Ok(Some(sandbox)),
        Err(why) if arguments.sandbox => {
            Err(Failure::Unfinished(lang.cannot_confine(lang.pick(&why))))
        }
        Err(why) => {
            call.note(&lang.unconfined(lang.pick(&why)));
            Ok(None)
        }
    }
}

/// Checks the programs that the arguments name. The problem has the `name` that the user gave it.
pub fn check_all(
    call: &Call,
    arguments: &Checking,
    problem: &dyn Problem,
    name: Option<&Path>,
    Environment { host, own }: &Environment,
) -> Result<ExitCode, Failure> {
    let is_guess = arguments.case.is_some();
    let written = name.map(|name| shell_word(&name.to_string_lossy())).unwrap_or_default();
    let checker = Checker {
        call,
        arguments,
        problem,
        id: name.map(|_| problem.about().id.as_str()),
        is_class: arguments.is_class(),
        given: given(call, arguments, problem)?,
        view: View {
            explain: &format!("fewest explain {written}"),
            lang: call.lang,
            is_guess,
            hides_case: arguments.hint && !is_guess,
            shows_fix: arguments.fix && !arguments.hint,
            medium: Medium::Terminal,
        },
    };
    Ok(ExitCode::from(if checker.is_class {
        class::check(&checker, host, &roster::entries(call, arguments, own)?)?
    } else {
        one::check(&checker, host)?
    }))
}

fn given(
    call: &Call,
    arguments: &Checking,
    problem: &dyn Problem,
) -> Result<Given<LegalInput>, Failure> {
    let own = arguments.tests.as_ref().map(|folder| files::own_cases(call, problem, folder));
    let own = own.transpose()?.unwrap_or_default();
    let Some(guess) = &arguments.case else { return Ok(Given::Tests(own)) };
    let illegal = |failure: Failure| failure.with_advice(Some(call.lang.illegal_case()));
    let guess = problem.admit(guess.as_bytes());
    let guess = guess.map_err(|error| illegal(Failure::input("--case", *error, call.lang)))?;
    match pollster::block_on(problem.objection(&guess))? {
        Some(why) => Err(illegal(Failure::usage(format!("--case: {}", call.lang.pick(&why))))),
        None => Ok(Given::Guess(guess)),
    }
}
