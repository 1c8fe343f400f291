//! Builds and runs the problem's own programs. The validator and the checker follow testlib.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::case::with_last_newline;
use super::crash::has_crashed;
use super::setup::{Role, Setup};
use crate::check::host::{
    Allowance, Ending, Execution, Exit, Host, HostError, Job, Limits, Runner, Start,
};
use crate::check::report::relevant_lines;
use crate::check::subject::Mismatch;
use crate::check::verdict::Verdict;
use crate::source::Source;
use crate::text::{Phrase, cut, one_line, phrase, say, seconds};

/// A validator, a checker or a generator is not held to the problem's limits.
const HELPERS: Allowance = Allowance { time: Duration::from_secs(30), memory_mb: 2048 };
const CHECKED_FILES: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];

pub struct Programs<'h> {
    /// The one that gives the answers.
    pub reference: Program<'h>,
    pub other_references: Vec<Program<'h>>,
    validator: Option<Program<'h>>,
    checker: Option<Program<'h>>,
    pub generators: Vec<Program<'h>>,
    /// By their inputs, where the reference has no answer of its own.
    pub given_answers: RefCell<FxHashMap<Rc<str>, String>>,
    /// How many runs may go on at once.
    pub jobs: usize,
    is_checker_proven: Cell<bool>,
}

pub struct Program<'h> {
    role: Role,
    pub name: &'h str,
    pub source: &'h Source,
    pub allowance: Allowance,
    runner: Box<dyn Runner + 'h>,
}

/// What the validator makes of an input.
#[derive(Clone)]
pub enum Vetting {
    Legal,
    Illegal(Phrase),
    Crashed(Phrase),
}

impl Vetting {
    /// A crash is an error, since it could hide any input.
    pub fn objection(self) -> Result<Option<Phrase>, HostError> {
        match self {
            Self::Legal => Ok(None),
            Self::Illegal(why) => Ok(Some(why)),
            Self::Crashed(why) => Err(HostError { why }),
        }
    }
}

pub enum Unbuilt {
    Host(HostError),
    /// With the compiler's words.
    Refused {
        role: Role,
        name: String,
        errors: String,
    },
}

impl Program<'_> {
    pub fn job(&self, input: &str, wait: Duration, start: Start) -> Job {
        let allowance = Allowance { time: wait, ..self.allowance };
        Job::new(input.into(), Limits::new(allowance, Verdict::output_limit(None)), start)
    }

    pub async fn run(&self, job: Job) -> Result<Execution, HostError> {
        self.runner.run(job).await
    }

    /// The input that a generator prints.
    pub async fn generate(&self, seed: u64) -> Result<String, HostError> {
        let job =
            Job { arguments: vec![seed.to_string()], ..self.job("", HELPERS.time, Start::Cold) };
        match self.run(job).await? {
            Execution { ending: Ending::SUCCESS, output, .. } if !output.trim().is_empty() => {
                Ok(with_last_newline(output.replace("\r\n", "\n")))
            }
            Execution { ending: Ending::SUCCESS, .. } => {
                let name = self.name;
                let why = phrase!(
                    "the generator, {name}, printed nothing for the seed {seed}; it must print one input",
                    "생성기({name})가 아무것도 출력하지 않았습니다 (시드: {seed}). 입력 하나를 표준 출력으로 내보내야 합니다"
                );
                Err(HostError { why })
            }
            failed => Err(HostError { why: self.failure(&format!("seed {seed}"), &failed) }),
        }
    }

    /// For a reference that has failed where it should not.
    pub fn with_likely_reason(&self, why: Phrase) -> HostError {
        let Some(reason) = self.source.interaction() else { return HostError { why } };
        HostError { why: Phrase::of(|lang| format!("{}. {}", lang.pick(&reason), lang.pick(&why))) }
    }

    /// What went wrong in a run on this input.
    pub fn failure(&self, input: &str, execution: &Execution) -> Phrase {
        let (name, input, said) = (self.name, cut(&one_line(input), 60), last_words(execution));
        Phrase::of(|lang| {
            let who = self.role.describe(lang);
            let time = seconds(format!("{:.2}", execution.duration().as_secs_f64()), lang);
            let how = match execution.ending {
                Ending::Exited(Exit::Code(code))
                    if self.role == Role::Reference || !has_crashed(execution, self.source) =>
                {
                    say!(lang, "exit code {code}", "종료 코드 {code}")
                }
                Ending::Exited(_) => say!(lang, "it crashed", "비정상 종료"),
                Ending::OutOfTime | Ending::Asleep => {
                    say!(lang, "stopped after {time}", "{time} 만에 중단")
                }
                Ending::OutOfMemory => say!(lang, "out of memory", "메모리 초과"),
                Ending::TooMuchOutput => say!(lang, "too much output", "출력 초과"),
            };
            let sandbox = execution.refused.as_ref().map_or(String::new(), |what| {
                let what = lang.pick(what);
                say!(
                    lang,
                    ". The sandbox refused it {what}; if you trust it, give --no-sandbox",
                    ". 샌드박스가 막은 동작: {what}. 믿을 수 있는 코드라면 --no-sandbox 옵션을 주세요"
                )
            });
            say!(
                lang,
                "{who}, {name}, failed on '{input}': {how}{said}{sandbox}",
                "{who}({name}) 실행이 정상적으로 끝나지 않았습니다. 입력: '{input}', {how}{said}{sandbox}"
            )
        })
    }
}

/// The line of its error output that says most, after a colon; or nothing.
fn last_words(execution: &Execution) -> String {
    let lines = relevant_lines(&execution.errors);
    let is_message = |line: &&&str| line.contains("Error") || line.contains("Exception");
    let line = lines.iter().rfind(is_message).or(lines.last());
    line.map_or(String::new(), |line| format!(": {}", cut(line.trim(), 200)))
}

impl<'h> Programs<'h> {
    pub async fn build(
        setup: &'h Setup,
        sources: &'h [Source],
        host: &'h dyn Host,
    ) -> Result<Self, Unbuilt> {
        let mut all = Vec::new();
        for (&(role, ref name), source) in setup.programs.iter().zip(sources) {
            let allowance = match role {
                Role::Reference => {
                    let stated = setup.about.allowance(source.language());
                    // A tight limit is for the learner. The reference may be a brute force.
                    let time = stated.time.max(Duration::from_secs(2));
                    Allowance { time, memory_mb: stated.memory_mb.max(1024) }
                }
                _ => HELPERS,
            };
            let runner = host.build(source, allowance).await.map_err(Unbuilt::Host)?.runner;
            let runner = runner.map_err(|errors| source.with_stray_character(&errors));
            let runner =
                runner.map_err(|errors| Unbuilt::Refused { role, name: name.clone(), errors })?;
            all.push(Program { role, name, source, allowance, runner });
        }
        let mut take = |role| Vec::from_iter(all.extract_if(.., |it| it.role == role));
        let mut references = take(Role::Reference);
        let reference = references.remove(0);
        Ok(Self {
            jobs: host.jobs(reference.allowance),
            reference,
            other_references: references,
            validator: take(Role::Validator).pop(),
            checker: take(Role::Checker).pop(),
            generators: take(Role::Generator),
            given_answers: RefCell::default(),
            is_checker_proven: Cell::new(false),
        })
    }

    pub fn has_validator(&self) -> bool {
        self.validator.is_some()
    }

    /// Without a validator, any input is legal.
    pub async fn vet(&self, input: &str) -> Result<Vetting, HostError> {
        let Some(validator) = &self.validator else { return Ok(Vetting::Legal) };
        let run = async |start| validator.run(validator.job(input, HELPERS.time, start)).await;
        let mut execution = run(Start::Warm).await?;
        if execution.ending == Ending::SUCCESS {
            return Ok(Vetting::Legal);
        }
        if execution.start == Start::Warm && has_crashed(&execution, validator.source) {
            execution = run(Start::Cold).await?;
        }
        let (name, said) = (validator.name, last_words(&execution));
        match execution.ending {
            Ending::SUCCESS => Ok(Vetting::Legal),
            Ending::Exited(_) if has_crashed(&execution, validator.source) => {
                Ok(Vetting::Crashed(validator.failure(input, &execution)))
            }
            Ending::Exited(_) => Ok(Vetting::Illegal(phrase!(
                "the validator, {name}, rejects it{said}",
                "검증기({name})를 통과하지 못했습니다{said}"
            ))),
            _ => Err(HostError { why: validator.failure(input, &execution) }),
        }
    }

    /// Lets the checker overrule a comparison, which found this `mismatch` or none.
    ///
    /// A checker that rejects the reference's own output would accuse any program. So that is tried
    /// on the first case, and before each rejection is believed.
    pub async fn overrule(
        &self,
        mismatch: Option<Mismatch>,
        [input, output, answer]: [&str; 3],
    ) -> Result<Option<Mismatch>, HostError> {
        let Some(checker) = &self.checker else { return Ok(mismatch) };
        let rejection = match mismatch {
            Some(_) => rejection(checker, [input, output, answer]).await?,
            None => None,
        };
        if (!self.is_checker_proven.get() || rejection.is_some())
            && let Some(said) = self::rejection(checker, [input, answer, answer]).await?
        {
            let (name, input) = (checker.name, cut(&one_line(input), 60));
            let why = phrase!(
                "the checker, {name}, rejects the reference's own output on '{input}', so one of the two is wrong{said}",
                "체커({name})가 기준 프로그램의 출력도 오답으로 판정하므로 둘 중 하나가 틀렸습니다. 입력: '{input}'{said}"
            );
            return Err(HostError { why });
        }
        self.is_checker_proven.set(true);
        let why =
            |said| phrase!("The checker rejects it{said}.", "체커가 오답으로 판정했습니다{said}.");
        Ok(rejection.map(|said| Mismatch { why: Some(why(said)), ..Mismatch::default() }))
    }

    /// Whether there is a checker, and it rejects the reference's own output or fails on it.
    pub async fn is_beyond_checker(&self, input: &str, answer: &str) -> Result<bool, HostError> {
        let Some(checker) = &self.checker else { return Ok(false) };
        Ok(run_checker(checker, [input, answer, answer]).await?.ending != Ending::SUCCESS)
    }
}

async fn run_checker(checker: &Program<'_>, texts: [&str; 3]) -> Result<Execution, HostError> {
    let job = Job {
        arguments: CHECKED_FILES.map(String::from).into(),
        files: CHECKED_FILES
            .iter()
            .zip(texts)
            .map(|(&name, text)| (name.into(), text.into()))
            .collect(),
        ..checker.job("", HELPERS.time, Start::Cold)
    };
    checker.run(job).await
}

/// The checker's words, if it rejects the output.
async fn rejection(checker: &Program<'_>, texts: [&str; 3]) -> Result<Option<String>, HostError> {
    let execution = run_checker(checker, texts).await?;
    match execution.ending {
        Ending::SUCCESS => Ok(None),
        // Wrong, badly laid out, with more after it, partly right, or cut short. 3 is its own failure.
        Ending::Exited(Exit::Code(1 | 2 | 4 | 7 | 8))
            if !has_crashed(&execution, checker.source) =>
        {
            Ok(Some(last_words(&execution)))
        }
        _ => Err(HostError { why: checker.failure(texts[0], &execution) }),
    }
}
