//! `fewest check`, which is also the second half of `fewest stress`

mod class;
mod names;
mod one;
mod problem_key;
mod records;
mod roster;
mod saved;
mod session;
#[cfg(test)]
mod slower;
mod words;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use pollster::block_on;

use super::arguments::{CheckArguments, Checking, rerun};
use super::asking::with_chosen_functions;
use super::confinement::{self, Request};
use super::files::Disk;
use super::{Call, Failure, problem_file, progress};
use crate::app::{self, Checker, Problem, Settings};
use crate::run::Processes;
use crate::text::shell_word;
use one::Submission;
use problem_key::ProblemKey;
use session::Session;
pub use session::unless_unread;

pub fn run(call: &Call, mut arguments: CheckArguments) -> Result<ExitCode, Failure> {
    arguments.checking.hand_over_stray_samples(&mut arguments.additions.sample);
    let CheckArguments { problem: name, against, additions, checking } = &arguments;
    let explain_command = format!("fewest explain {}", shell_word(&name.to_string_lossy()));
    with_chosen_functions(call, &checking.function_names, !checking.json, |names| {
        let problem =
            call.problem_with(name, additions.additions())?.against(against.as_deref())?;
        let problem = problem.calling(names).allowing(checking.leniency())?;
        let (samples, file) = (&additions.sample, additions.write_problem.as_deref());
        let mut rerun = rerun(&Vec::from_iter(samples.iter().map(Into::into)));
        rerun.takes_rules = problem.statement().is_some();
        let settings =
            Settings { explain_command: explain_command.clone(), rerun, ..checking.settings() };
        let statement = problem.statement().filter(|&it| it != app::PASTED);
        let private = with_answers(samples, statement.into_iter().chain(file));
        check_all(call, checking, &problem, &settings, private, || {
            problem_file::write(call, &problem, &settings, file)
        })
    })
}

/// The samples, the answers beside them, and the `others`.
pub fn with_answers<'p>(
    samples: &[PathBuf],
    others: impl IntoIterator<Item = &'p Path>,
) -> Vec<PathBuf> {
    let answers = samples.iter().flat_map(|path| app::answers_beside(path, &Disk));
    samples.iter().cloned().chain(answers).chain(others.into_iter().map(Path::to_owned)).collect()
}

/// Checks the programs that the arguments name. `when_built` is called once the problem's own
/// programs have compiled.
///
/// `private` are further files that the command reads or writes for itself. Those are no student's
/// work, and not for them to see.
pub fn check_all(
    call: &Call,
    arguments: &Checking,
    problem: &Problem,
    settings: &Settings,
    mut private: Vec<PathBuf>,
    when_built: impl FnOnce() -> Result<(), Failure>,
) -> Result<ExitCode, Failure> {
    let Checking { jobs, tests, save, csv, report, .. } = arguments;
    private.extend(problem.file().map(Path::to_owned));
    private.extend(problem.programs().map(|(_, path)| path));
    private.extend([tests, save, csv, report].into_iter().flatten().cloned());

    super::interrupt::catch(call.lang);
    let host = if arguments.cold { Processes::cold(*jobs) } else { Processes::new(*jobs) };
    let request = Request {
        is_required: arguments.sandbox,
        is_declined: arguments.no_sandbox,
        sources: &arguments.sources,
        is_class: arguments.is_class(),
        private: &private,
    };
    let host = confinement::host(call, host, problem, request)?;
    let (contents, its_host) = (problem.contents(&Disk)?, host.telling(progress::of_build));
    let key = ProblemKey::new(problem, &contents.sources);
    records::refuse_unfit(call, arguments, &key)?;
    let runnable = |source| problem.runnable(source, &contents);
    let mut one = (!settings.is_class).then(|| one::submission(call, arguments)).transpose()?;
    if let Some(Submission { source, .. }) = &mut one {
        *source = runnable(source.clone())?;
        its_host.begin_build(source, settings.allowance(problem.about(), source.language()));
    }
    let built = block_on(problem.build(&contents, &its_host))?;
    when_built()?;

    let note = |note| call.note(call.lang.pick(&note));
    let tests = match tests {
        Some(folder) => block_on(app::own_tests(&built, folder, &Disk, note))?,
        None => Vec::new(),
    };
    let checker = block_on(Checker::new(&built, settings, tests))?;
    let session = Session {
        call,
        arguments,
        checker,
        runnable: &runnable,
        key,
        view: settings.view(call.lang),
    };
    Ok(ExitCode::from(match one {
        Some(submission) => one::check(&session, submission, &host)?,
        None => {
            block_on(class::check(&session, &host, &roster::entries(call, arguments, &private)?))?
        }
    }))
}
