//! One of a problem's own programs. It is built when it is first needed, or sooner if it is told to.

use std::rc::Rc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{LocalBoxFuture, Shared};

use super::crash::has_crashed;
use crate::check::host::{
    Allowance, Ending, Execution, Exit, Host, HostError, Job, Limits, Runner, Start,
};
use crate::check::report::relevant_lines;
use crate::check::traced_lines;
use crate::check::verdict::Verdict;
use crate::problems::compared::case::with_last_newline;
use crate::problems::compared::setup::Role;
use crate::problems::compared::troubles::Severity;
use crate::source::{Source, driver};
use crate::text::{Phrase, cut, excerpt, phrase, say, seconds};

/// A validator, a checker or a generator is not held to the problem's limits.
pub const HELPERS: Allowance = Allowance { time: Duration::from_secs(30), memory_mb: 2048 };

type Built<'h> = Result<Rc<dyn Runner + 'h>, Unbuilt>;

pub struct Program<'h> {
    pub role: Role,
    pub name: &'h str,
    pub source: &'h Source,
    pub allowance: Allowance,
    /// No message may quote it, and a compiler's words or its own last ones could.
    pub is_secret: bool,
    building: Box<dyn Building + 'h>,
}

/// A build that many may wait for. As a trait, it lets a program be lent for less than its host lives.
trait Building {
    fn wait(&self) -> LocalBoxFuture<'_, Built<'_>>;
}

impl<'h> Building for Shared<LocalBoxFuture<'h, Built<'h>>> {
    fn wait(&self) -> LocalBoxFuture<'_, Built<'_>> {
        Box::pin(async move { Ok(self.clone().await? as Rc<dyn Runner>) })
    }
}

#[derive(Clone)]
pub enum Unbuilt {
    Host(HostError),
    /// With the compiler's words.
    Refused {
        role: Role,
        name: String,
        errors: String,
    },
    /// A package's right programs contradict its samples.
    Faulty(Phrase),
}

impl From<HostError> for Unbuilt {
    fn from(error: HostError) -> Self {
        Self::Host(error)
    }
}

impl<'h> Program<'h> {
    pub fn new(
        role: Role,
        name: &'h str,
        source: &'h Source,
        allowance: Allowance,
        host: &'h dyn Host,
    ) -> Self {
        let build = async move {
            let runner = host.build(source, allowance).await?.runner;
            runner.map(Rc::from).map_err(|errors| Unbuilt::Refused {
                role,
                name: name.into(),
                errors: source.with_stray_character(&errors),
            })
        };
        Self {
            role,
            name,
            source,
            allowance,
            is_secret: false,
            building: Box::new(build.boxed_local().shared()),
        }
    }

    /// The host goes on with it while others are waited for.
    pub fn start_building(&self) {
        let _ = self.building.wait().now_or_never();
    }

    pub async fn build(&self) -> Result<(), Unbuilt> {
        self.building.wait().await.map(drop)
    }

    /// Why it cannot be used, in a few words. It is no fault if this machine lacks something.
    pub fn why_unbuilt(&self, unbuilt: Unbuilt) -> (Severity, Phrase) {
        let errors = match unbuilt {
            Unbuilt::Refused { errors, .. } => errors,
            Unbuilt::Host(HostError { why }) | Unbuilt::Faulty(why) => {
                return (Severity::Unchecked, why);
            }
        };
        let first =
            errors.lines().find(|line| line.to_lowercase().contains("error")).unwrap_or_default();
        let lacked = first
            .strip_suffix(": No such file or directory")
            .or(first.strip_suffix("' file not found"));
        if let Some(header) = lacked.and_then(|it| it.rsplit([' ', '\'']).next()) {
            let why = phrase!(
                "it needs the header {header}, which is not here",
                "필요한 헤더({header})가 없습니다"
            );
            return (Severity::Unchecked, why);
        }
        let place = self.line_named_in(first).or(self.line_named_in(&errors)).unwrap_or_default();
        let said = if self.is_secret { place } else { format!(": {}", cut(first.trim(), 200)) };
        (
            Severity::Fault,
            phrase!("it does not compile here{said}", "이 컴퓨터에서 컴파일되지 않습니다{said}"),
        )
    }

    /// The last of its lines that a message names, which tells its author enough and gives nothing away.
    fn line_named_in(&self, message: &str) -> Option<String> {
        let file = &self.source.files()?.entry.name;
        traced_lines(message, file).last().map(|line| format!(" ({file}:{line})"))
    }

    pub fn job(&self, input: &str, wait: Duration, start: Start) -> Job {
        let allowance = Allowance { time: wait, ..self.allowance };
        Job::new(input.into(), Limits::new(allowance, Verdict::output_limit(None)), start)
    }

    pub fn helper_job(&self, input: &str) -> Job {
        self.job(input, HELPERS.time, Start::Cold)
    }

    pub async fn run(&self, job: Job) -> Result<Execution, HostError> {
        let unused = |unbuilt| HostError {
            why: self.role.not_used(self.name, &self.why_unbuilt(unbuilt).1),
        };
        self.building.wait().await.map_err(unused)?.run(job).await
    }

    /// The input that a generator prints, or else why it printed none.
    pub async fn generate(&self, seed: Option<u64>) -> Result<Result<String, Phrase>, HostError> {
        let arguments = Vec::from_iter(seed.map(|seed| seed.to_string()));
        let (name, seed) = (self.name, seed.unwrap_or_default());
        Ok(match self.run(Job { arguments, ..self.helper_job("") }).await? {
            Execution { ending: Ending::SUCCESS, output, .. } if !output.trim().is_empty() => {
                Ok(with_last_newline(output.replace("\r\n", "\n")))
            }
            Execution { ending: Ending::SUCCESS, .. } => Err(phrase!(
                "the generator, {name}, printed nothing for the seed {seed}; it must print one input",
                "생성기({name})가 아무것도 출력하지 않았습니다 (시드: {seed}). 입력 하나를 표준 출력으로 내보내야 합니다"
            )),
            failed => Err(self.failure(&format!("seed {seed}"), &failed)),
        })
    }

    /// For a reference that has failed where it should not.
    pub fn with_likely_reason(&self, why: Phrase) -> HostError {
        HostError { why }.after(self.source.interaction())
    }

    /// What went wrong in a run on this input.
    pub fn failure(&self, input: &str, execution: &Execution) -> Phrase {
        let (name, input) = (self.name, excerpt(input));
        let why_not_called = |callee| driver::why_not_called(callee, &execution.errors, name);
        if let Some(why) = self.source.callee().and_then(why_not_called) {
            return why;
        }
        let said = match self.is_secret {
            true => self.line_named_in(&execution.errors).unwrap_or_default(),
            false => last_words(execution),
        };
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
pub fn last_words(execution: &Execution) -> String {
    let lines = relevant_lines(&execution.errors);
    let is_message = |line: &&&str| line.contains("Error") || line.contains("Exception");
    let line = lines.iter().rfind(is_message).or(lines.last());
    line.map_or(String::new(), |line| format!(": {}", cut(line.trim(), 200)))
}
