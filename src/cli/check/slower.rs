//! The corpus on a machine four times slower: real processes, under a clock that runs four times
//! too fast. It takes some minutes, and its figure is in `docs/performance.md`.
//!
//! `cargo test --lib slower -- --ignored --nocapture`

use std::path::Path;
use std::time::Duration;

use futures_util::FutureExt;
use pollster::block_on;
use walkdir::WalkDir;

use crate::app::host::{Allowance, Build, Execution, Host, Job, Limits, Pending, Runner};
use crate::app::{Brought, Checker, FileSystem, Role, Settings, load};
use crate::cli::files::Disk;
use crate::run::Processes;
use crate::source::Source;

const SLOWER: u32 = 4;

struct Slow<T>(T);

impl Host for Slow<Processes> {
    fn build<'a>(&'a self, source: &'a Source, allowance: Allowance) -> Pending<'a, Build<'a>> {
        async move {
            let build = self.0.build(source, allowance).await?;
            Ok(Build {
                runner: build.runner.map(|it| Box::new(Slow(it)) as Box<dyn Runner>),
                ..build
            })
        }
        .boxed_local()
    }

    fn jobs(&self, allowance: Allowance) -> usize {
        self.0.jobs(allowance)
    }

    fn now(&self) -> Duration {
        self.0.now() * SLOWER
    }
}

impl Runner for Slow<Box<dyn Runner + '_>> {
    fn run(&self, job: Job) -> Pending<'_, Execution> {
        let limits = Limits {
            cpu: job.limits.cpu / SLOWER,
            asleep: job.limits.asleep / SLOWER,
            ..job.limits
        };
        async move {
            let run = self.0.run(Job { limits, ..job }).await?;
            Ok(Execution { cpu: run.cpu * SLOWER, asleep: run.asleep * SLOWER, ..run })
        }
        .boxed_local()
    }
}

#[test]
#[ignore = "takes minutes"]
fn listed_mistakes_are_named_on_a_slower_machine() {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    let (mut listed, mut named) = (0, 0);
    for entry in WalkDir::new(corpus).min_depth(2).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        let text = std::fs::read_to_string(&path).unwrap();
        let label = text.lines().next().unwrap().split_once("expect:").map_or("", |it| it.1);
        let Some(mistakes) = label.split_whitespace().nth(1).filter(|&it| it != "none") else {
            continue;
        };
        let mistakes: Vec<String> = mistakes.split('|').map(String::from).collect();
        let id = path.parent().unwrap().file_name().unwrap();
        let problem = load(Brought::Name(id.as_ref()), &Disk).unwrap();
        let source = Disk.program(&path, Role::Reference).unwrap();
        let contents = problem.contents(&Disk).unwrap();
        let (settings, host) =
            (Settings { hint: true, ..Settings::default() }, Slow(Processes::new(None)));
        let built = block_on(problem.build(&contents, &host)).unwrap();
        let checker = block_on(Checker::new(&built, &settings, Vec::new())).unwrap();
        let report = block_on(checker.check(&source, &host, &|_| {})).unwrap();
        let cause = report.counterexample().and_then(|found| found.diagnosis.cause.as_ref());
        let is_true = cause.map(|it| mistakes.iter().any(|id| id == it.mistake.id));
        assert_ne!(is_true, Some(false), "{}: {cause:?}", path.display());
        (listed, named) = (listed + 1, named + usize::from(cause.is_some()));
        if cause.is_none() {
            println!("no name: {} ({})", path.display(), report.verdict().code());
        }
    }
    println!("named: {named} of {listed}");
    assert!(10 * named >= 9 * listed);
}
