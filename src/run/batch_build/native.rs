//! Edits of C and C++, where the headers take far longer to compile than the program does.
//!
//! A function's body becomes a chain of `if`s, with one copy of the body for each edit within it.
//! A `#line` names each copy, so the compiler says which it refuses. An edit outside every function
//! needs a build of its own, and as many of those are made as the other cores manage meanwhile.

use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{fs, thread};

use super::strategy::{CHOICE_FILE, MOST_ROUNDS, Outcome, Strategy, refused_edits};
use crate::check::host::Ending;
use crate::run::compile;
use crate::run::error::RunError;
use crate::run::program::{BuildOptions, Program};
use crate::run::runtime::instrumentation::{HALTING_SANITIZERS, Instrumentation, UNOPTIMISED};
use crate::source::{Files, Outline, Source, Splice};

/// It is built in the program's own language.
const READER: &str = include_str!("../instruments/fewest_edit.c");

/// What the compiler calls the text outside every copy.
const UNEDITED: &str = "unedited";

pub struct Native {
    files: Files,
    options: BuildOptions,
    instrumentation: &'static Instrumentation,
    jobs: usize,
    /// The bodies that can be copied. One with a label cannot.
    bodies: Vec<Range<usize>>,
    /// The program turned out to need a later standard, or a compiler that must be told to go on.
    needs_later_standard: AtomicBool,
    limits_errors: AtomicBool,
}

/// A program, and the edits that it can act as, by their places in the batch.
struct Joined {
    program: Program,
    members: Vec<usize>,
}

impl Native {
    pub fn new(files: Files, options: BuildOptions, jobs: usize, sanitized: bool) -> Self {
        let code = files.code();
        let jumps = (0..code.tokens.len()).filter(|&at| code.at(at) == "goto");
        let jumps: Vec<usize> = jumps.map(|at| code.tokens[at].span.start).collect();
        let bodies = Outline::of(&code).functions.into_iter().filter_map(|it| it.body);
        let bodies = bodies.filter(|body| !jumps.iter().any(|jump| body.contains(jump))).collect();
        let (needs_later_standard, limits_errors) = Default::default();
        let instrumentation = if sanitized { &HALTING_SANITIZERS } else { &UNOPTIMISED };
        let options = options.cold();
        Self { files, options, instrumentation, jobs, bodies, needs_later_standard, limits_errors }
    }

    fn is_within(edit: &Splice, body: &Range<usize>) -> bool {
        body.start <= edit.span.start && edit.span.end <= body.end
    }

    /// The source with a copy of a body for each of these edits.
    fn joined_text(&self, edits: &[Splice], members: &[usize]) -> String {
        let (mut text, mut copied) =
            (format!("extern int fewest_edit;\n#line 1 \"{UNEDITED}\"\n"), 0);
        for body in &self.bodies {
            text += &self.files.entry.text[copied..body.start];
            for &number in members.iter().filter(|&&it| Self::is_within(&edits[it], body)) {
                let copy = edits[number].within(&self.files.entry.text, body.clone());
                let _ = write!(
                    text,
                    "if (fewest_edit == {number}) {{\n#line 1 \"edit{number}\"\n{copy}\n#line 1 \"{UNEDITED}\"\n}} else "
                );
            }
            let _ = write!(text, "{{{}}}", &self.files.entry.text[body.clone()]);
            copied = body.end;
        }
        text + &self.files.entry.text[copied..]
    }

    /// The program, or else the compiler's words.
    fn compile(&self, text: String) -> Result<Result<Program, String>, RunError> {
        let mut files = self.files.clone();
        files.entry.text = text;
        let program =
            Program::lay_out(&Source::Files(files), &self.options, Some(self.instrumentation))?;
        let Some(unit) = program.unit() else { return Ok(Err(String::new())) };
        let reader = format!("fewest_edit.{}", unit.runtime.language.extension_for(""));
        fs::write(program.folder().join(&reader), READER)?;
        let mut flags = vec![reader.as_str()];
        if self.needs_later_standard.load(Ordering::Relaxed) {
            flags.extend(unit.runtime.later_standards.last().map(|standard| standard.flag));
        }
        if self.limits_errors.load(Ordering::Relaxed) {
            flags.push("-ferror-limit=0");
        }
        let compiled = compile::run_compiler(unit, program.folder(), &flags)?;
        if compiled.ending != Ending::SUCCESS {
            self.limits_errors
                .fetch_or(compiled.errors.contains("-ferror-limit="), Ordering::Relaxed);
            return Ok(Err(compiled.errors));
        }
        program.reserve_stack()?;
        Ok(Ok(program))
    }

    /// One program for all of these edits that compile.
    fn join(&self, edits: &[Splice], mut members: Vec<usize>) -> Result<Option<Joined>, RunError> {
        for _ in 0..MOST_ROUNDS {
            if members.is_empty() {
                break;
            }
            let errors = match self.compile(self.joined_text(edits, &members))? {
                Ok(program) => return Ok(Some(Joined { program, members })),
                Err(errors) => errors,
            };
            let is_own = |line: &str| line.starts_with(UNEDITED) && line.contains(" error: ");
            if errors.lines().any(is_own)
                && !self.needs_later_standard.swap(true, Ordering::Relaxed)
            {
                continue;
            }
            let (refused, before) = (refused_edits(&errors), members.len());
            members.retain(|number| !refused.contains(number));
            if members.len() == before {
                break;
            }
        }
        Ok(None)
    }
}

impl Strategy for Native {
    fn build(&self, edits: &[Splice]) -> Result<Vec<Outcome>, RunError> {
        let can_be_joined = |&number: &usize| {
            let edit = &edits[number];
            *edit == Splice::default() || self.bodies.iter().any(|body| Self::is_within(edit, body))
        };
        let (inner, outer): (Vec<usize>, Vec<usize>) = (0..edits.len()).partition(can_be_joined);
        let (taken, is_joined) = (AtomicUsize::new(0), AtomicBool::new(false));
        // Each core builds at least one, so that their turn comes even where there is only one core.
        let build_singly = || -> Result<Vec<Joined>, RunError> {
            let mut built = Vec::new();
            while let Some(&number) = outer.get(taken.fetch_add(1, Ordering::Relaxed)) {
                let program = self.compile(edits[number].applied(&self.files.entry.text))?.ok();
                built.extend(program.map(|program| Joined { program, members: vec![number] }));
                if is_joined.load(Ordering::Relaxed) {
                    break;
                }
            }
            Ok(built)
        };
        let programs = thread::scope(|scope| -> Result<Vec<Joined>, RunError> {
            let others: Vec<_> = (1..self.jobs).map(|_| scope.spawn(build_singly)).collect();
            let joined = self.join(edits, inner.clone());
            is_joined.store(true, Ordering::Relaxed);
            let mut programs = Vec::from_iter(joined?);
            if others.is_empty() || inner.is_empty() {
                programs.extend(build_singly()?);
            }
            for other in others {
                programs.extend(other.join().expect("a builder's thread has panicked")?);
            }
            Ok(programs)
        })?;

        let mut results: Vec<Outcome> = edits.iter().map(|_| Outcome::Refused).collect();
        outer.iter().skip(taken.into_inner()).for_each(|&number| results[number] = Outcome::Later);
        for Joined { program, members } in programs {
            let program = Arc::new(program);
            for number in members {
                results[number] = Outcome::built(&program, CHOICE_FILE, number.to_string());
            }
        }
        Ok(results)
    }
}
