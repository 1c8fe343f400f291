//! The command line: one file for each command.

mod arguments;
mod check;
mod doctor;
mod explain;
mod export;
mod failure;
mod input;
mod path;
mod show;
mod solve;
mod usage;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;
use clap_complete::Shell;

use crate::problem::Problem;
use crate::problem::catalog::{self, NotFound};
use crate::wording::Lang;
use failure::Failure;

/// A command's parsed arguments, and the language that it speaks.
pub struct Call<'a> {
    matches: &'a ArgMatches,
    lang: Lang,
}

type Outcome = Result<ExitCode, Failure>;

/// Runs the `fewest` command on this process's arguments.
pub fn run() -> ExitCode {
    // On Windows, `wild` expands `*.py` as other systems' shells do.
    let words: Vec<OsString> = wild::args_os().collect();
    let lang = usage::language(&words);
    dispatch(words, lang).unwrap_or_else(|failure| failure.report(lang))
}

fn dispatch(words: Vec<OsString>, lang: Lang) -> Outcome {
    let matches = match arguments::command(lang, words.get(1)).try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(error) => return usage::explain(&error, lang),
    };
    let Some((name, matches)) = matches.subcommand() else {
        let _ =
            write!(anstream::stderr(), "{}", arguments::command(lang, None).render_help().ansi());
        return Ok(ExitCode::from(2));
    };
    let call = Call { matches, lang };
    let done = match name {
        "check" => return check::run(&call),
        "solve" => solve::run(&call),
        "explain" => explain::run(&call),
        "tests" => export::run(&call),
        "path" => path::run(&call),
        "list" => show::list(&call),
        "show" => show::show(&call),
        "doctor" => doctor::run(&call),
        _ => completions(&call),
    };
    done.map(|()| ExitCode::SUCCESS)
}

fn completions(call: &Call) -> Result<(), Failure> {
    // clap_complete panics if its writer fails, so it writes to memory.
    let mut script = Vec::new();
    if let Some(&shell) = call.get::<Shell>("shell") {
        clap_complete::generate(
            shell,
            &mut arguments::command(call.lang, None),
            "fewest",
            &mut script,
        );
    }
    Ok(io::stdout().write_all(&script)?)
}

impl Call<'_> {
    fn get<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<&T> {
        self.matches.get_one(name)
    }

    fn all<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Vec<T> {
        self.matches.get_many(name).into_iter().flatten().cloned().collect()
    }

    fn flag(&self, name: &str) -> bool {
        self.matches.get_flag(name)
    }

    fn path(&self, name: &str) -> Option<&Path> {
        self.get::<PathBuf>(name).map(PathBuf::as_path)
    }

    /// The problem as the user named it.
    fn problem_name(&self) -> &Path {
        self.path("problem").unwrap_or(Path::new(""))
    }

    fn problem(&self) -> Result<Box<dyn Problem>, Failure> {
        let (name, lang) = (self.problem_name(), self.lang);
        catalog::find(name).map_err(|error| match error {
            NotFound::Unknown { suggestion } => {
                Failure::usage(lang.unknown_problem(name.display()))
                    .with_advice(suggestion.map(|id| lang.did_you_mean(id)))
            }
            NotFound::Unreadable(error) => Failure::unreadable(name, &error, lang),
            NotFound::Invalid(error) => {
                Failure::at(name.display(), error.1, lang.file_flaw(&error.0), lang)
            }
        })
    }

    fn write_file(&self, path: &Path, contents: &str) -> Result<(), Failure> {
        std::fs::write(path, contents).map_err(|error| Failure::unwritable(path, &error, self.lang))
    }

    fn note(&self, text: &str) {
        failure::tell(anstyle::AnsiColor::Cyan, &self.lang.note(), text);
    }
}
