//! Forty wrong programs, each stressed against its reference through the command line.
//!
//! `tests/pairs/README.md` says what a pair holds. Whether an input is legal is decided by the
//! pair's own validator, which shares nothing with the shapes.
//!
//! `cargo test` stresses a few of them. This measures them all, with the seed in `FEWEST_SEED`:
//!
//! ```sh
//! cargo test --release --test pairs -- --ignored
//! ```

mod common;

use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};
use std::sync::Mutex;

use common::{Checked, Sharing, fewest, in_project, sorted};
use libtest_mimic::{Arguments, Failed, Trial};
use serde::Deserialize;

/// Between them: words, a grid, a graph, several cases, an end marker and kinds of line.
const FEW: [&str; 4] = ["bracket-strings", "connected-components", "islands", "queue-commands"];
const PAIRS: usize = 40;

const PERCENT_SMALLEST: usize = 90;
const PERCENT_CAUGHT_FROM_SAMPLES: usize = 75;
const PERCENT_ILLEGAL_FROM_SAMPLES: usize = 5;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A `pair.toml`.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Label {
    input: String,
    #[serde(rename = "where")]
    rules: String,
    smallest: usize,
    words_after: Option<usize>,
    #[serde(default)]
    flags: Vec<String>,
    checker: Option<String>,
}

#[derive(Clone)]
struct Pair {
    name: String,
    folder: PathBuf,
    label: Label,
}

#[derive(Debug, Deserialize)]
struct Report {
    verdict: String,
    doubt: Option<String>,
    input: Option<String>,
    passed: u64,
}

/// Why a wrong program does not count as caught.
enum Miss {
    NoShape(String),
    NotCaught(Report),
    Illegal(String),
}

/// A legal input on which the wrong program failed.
struct Catch {
    name: String,
    input: String,
    values: usize,
    smallest: usize,
    /// The place of the case that caught it.
    case: u64,
}

/// One for each wrong program that has been stressed with its shape.
static CATCHES: Mutex<Vec<Option<Catch>>> = Mutex::new(Vec::new());

impl std::fmt::Display for Miss {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::NoShape(errors) => write!(formatter, "no shape: {}", errors.trim_end()),
            Self::NotCaught(Report { verdict, passed, .. }) => {
                write!(formatter, "not caught: {verdict} after {passed} cases")
            }
            Self::Illegal(input) => write!(formatter, "an illegal input: {}", excerpt(input)),
        }
    }
}

fn excerpt(input: &str) -> String {
    format!("{:?}", input.chars().take(200).collect::<String>())
}

/// The report, or the message of exit code 2.
fn run(mut stress: Command, sharing: Sharing) -> Result<Report, Miss> {
    let checked = Checked::run(&mut stress, sharing);
    let errors = String::from_utf8_lossy(&checked.output.stderr).into_owned();
    match checked.output.status.code() {
        Some(0 | 1 | 4) => Ok(checked.report().unwrap()),
        Some(2) => Err(Miss::NoShape(errors)),
        _ => panic!("{stress:?}: {}: {errors}", checked.output.status),
    }
}

impl Pair {
    fn read(folder: PathBuf) -> Self {
        let name = folder.file_name().unwrap().display().to_string();
        let label = std::fs::read_to_string(folder.join("pair.toml")).expect(&name);
        Self { label: toml::from_str(&label).expect(&name), name, folder }
    }

    fn program(&self, stem: &str) -> Option<PathBuf> {
        sorted(&self.folder).into_iter().find(|path| path.file_stem().unwrap() == stem)
    }

    /// The command, still without a source of cases.
    fn stress(&self, stem: &str) -> Command {
        let seed = std::env::var("FEWEST_SEED").unwrap_or_else(|_| "0".into());
        let mut stress = fewest();
        stress.arg("stress").arg(self.program(stem).unwrap());
        stress.arg("--against").arg(self.program("reference").unwrap());
        stress.args(["--seed", &seed]).args(&self.label.flags);
        if let Some(checker) = &self.label.checker {
            stress.arg("--checker").arg(self.folder.join(checker));
        }
        stress
    }

    fn with_shape(&self, stem: &str) -> Command {
        let mut stress = self.stress(stem);
        stress.args(["--input", &self.label.input, "--where", &self.label.rules]);
        stress
    }

    fn with_samples(&self) -> Command {
        let mut stress = self.stress("wrong");
        for path in sorted(&self.folder) {
            if path.extension().is_some_and(|extension| extension == "in") {
                stress.arg("--sample").arg(path);
            }
        }
        stress
    }

    fn is_legal(&self, input: &str) -> bool {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        file.rewind().unwrap();
        let mut validator = Command::new(PYTHON);
        // `-E`, since `PYTHONOPTIMIZE` would turn its assertions off.
        validator.arg("-E").arg(self.folder.join("legal.py")).stdin(file).stderr(Stdio::null());
        validator.status().unwrap().success()
    }

    /// A number is one value, and a word is as many as its characters.
    fn values(&self, input: &str) -> usize {
        let words_after = self.label.words_after.unwrap_or(usize::MAX);
        let is_number = |token: &str| {
            token.ends_with(|last: char| last.is_ascii_digit()) && token.parse::<f64>().is_ok()
        };
        let values = |(place, token): (usize, &str)| {
            if place < words_after && is_number(token) { 1 } else { token.len() }
        };
        input.split_whitespace().enumerate().map(values).sum()
    }

    fn catch(&self, mut stress: Command, sharing: Sharing) -> Result<Catch, Miss> {
        // So long that the count of cases ends a hunt, and not the clock.
        stress.args(["--budget", "600"]);
        let report = run(stress, sharing)?;
        // Under a guess, the pair's validator answers the question that the user would be asked.
        let asks_if_legal = report.doubt.as_deref() == Some("guessed-input");
        match report.input {
            Some(input) if !self.is_legal(&input) => {
                assert!(asks_if_legal, "{}: a verdict on {}", self.name, excerpt(&input));
                Err(Miss::Illegal(input))
            }
            Some(input) if asks_if_legal || ["WA", "RE"].contains(&report.verdict.as_str()) => {
                Ok(Catch {
                    name: self.name.clone(),
                    values: self.values(&input),
                    smallest: self.label.smallest,
                    case: report.passed + 1,
                    input,
                })
            }
            _ => Err(Miss::NotCaught(report)),
        }
    }

    fn catches_wrong(&self, sharing: Sharing) -> Result<(), Failed> {
        let (catch, result) = match self.catch(self.with_shape("wrong"), sharing) {
            Ok(catch) if catch.values < catch.smallest => {
                (None, Err(format!("`smallest` is too high: {}", excerpt(&catch.input)).into()))
            }
            Ok(catch) => (Some(catch), Ok(())),
            Err(miss) => (None, Err(miss.into())),
        };
        CATCHES.lock().unwrap().push(catch);
        result
    }

    fn passes_right(&self) -> Result<(), Failed> {
        let Report { verdict, input, passed, .. } = run(self.with_shape("right"), Sharing::Alone)?;
        if verdict != "AC" || passed == 0 {
            let input = excerpt(&input.unwrap_or_default());
            return Err(format!("{verdict} after {passed} cases, on {input}").into());
        }
        Ok(())
    }
}

fn from_samples(pairs: &[Pair]) -> Result<(), Failed> {
    let (mut caught, mut illegal) = (0, 0);
    println!();
    for pair in pairs {
        match pair.catch(pair.with_samples(), Sharing::Alone) {
            Ok(_) => caught += 1,
            Err(miss) => {
                illegal += usize::from(matches!(miss, Miss::Illegal(_)));
                println!("  {}: {miss}", pair.name);
            }
        }
    }
    println!("from samples, of {PAIRS}: {caught} caught on a legal input, {illegal} on an illegal");
    if 100 * caught < PERCENT_CAUGHT_FROM_SAMPLES * PAIRS {
        return Err(format!("under {PERCENT_CAUGHT_FROM_SAMPLES}% were caught").into());
    }
    if 100 * illegal > PERCENT_ILLEGAL_FROM_SAMPLES * PAIRS {
        return Err(format!("over {PERCENT_ILLEGAL_FROM_SAMPLES}% were illegal").into());
    }
    Ok(())
}

/// The figures of those trials. One for each that ran, `None` where it missed.
fn print_scores(trials: &[Option<Catch>]) {
    let mut catches: Vec<&Catch> = trials.iter().flatten().collect();
    catches.sort_by_key(|catch| catch.case);
    let Some(median) = catches.get(catches.len() / 2) else {
        return;
    };
    let (caught, ran) = (catches.len(), trials.len());
    println!("with a shape, caught: {caught} of {ran}, the median one by case {}", median.case);
    catches.retain(|catch| catch.values > catch.smallest);
    println!("with as few values as can be: {} of {caught}", caught - catches.len());
    for Catch { name, input, values, smallest, .. } in catches {
        println!("  {name}: {values} values, where {smallest} will do: {}", excerpt(input));
    }
}

fn are_small_enough(trials: &[Option<Catch>]) -> bool {
    let catches = || trials.iter().flatten();
    let smallest = catches().filter(|catch| catch.values == catch.smallest).count();
    100 * smallest >= PERCENT_SMALLEST * catches().count()
}

fn main() -> ExitCode {
    let folders = sorted(&in_project("tests/pairs"));
    let pairs: Vec<Pair> = folders
        .into_iter()
        .filter(|path| path.join("pair.toml").exists())
        .map(Pair::read)
        .collect();
    assert_eq!(pairs.len(), PAIRS);
    assert!(FEW.iter().all(|name| pairs.iter().any(|pair| pair.name == *name)));
    let mut trials = Vec::new();
    for pair in pairs.iter().cloned() {
        let name = pair.name.clone();
        if pair.program("right").is_some() {
            let pair = pair.clone();
            let trial = Trial::test(format!("right::{name}"), move || pair.passes_right());
            trials.push(trial.with_ignored_flag(true));
        }
        if FEW.contains(&name.as_str()) {
            let pair = pair.clone();
            trials.push(Trial::test(format!("few::{name}"), move || {
                pair.catches_wrong(Sharing::SideBySide)
            }));
        }
        let trial =
            Trial::test(format!("wrong::{name}"), move || pair.catches_wrong(Sharing::Alone));
        trials.push(trial.with_ignored_flag(true));
    }
    trials.push(Trial::test("from_samples", move || from_samples(&pairs)).with_ignored_flag(true));

    let conclusion = libtest_mimic::run(&Arguments::from_args(), trials);
    let catches = CATCHES.lock().unwrap();
    print_scores(&catches);
    if catches.len() == PAIRS && !are_small_enough(&catches) {
        println!("failed: under {PERCENT_SMALLEST}% have as few values as can be");
        return ExitCode::FAILURE;
    }
    conclusion.exit_code()
}
