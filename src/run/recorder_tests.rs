//! The recorders of Java, C and C++, as the checker sees them. `tests/cli/traces.rs` checks the values.

use std::collections::BTreeSet;
use std::time::Duration;

use pollster::block_on;
use serde_json::{Value, json};

use super::{Private, Processes, Sandbox};
use crate::check::host::{Allowance, Ending, Execution, Host, Instrument, Job, Limits, Start};
use crate::source::{Language, Source};

const ALLOWANCE: Allowance = Allowance { time: Duration::from_secs(60), memory_mb: 2048 };

/// Confined, where this system can confine.
fn host() -> Processes {
    Processes::cold(None).within(Sandbox::new(Private::new(&[], false)).unwrap().ok())
}

fn run(host: &Processes, source: &Source, under: Option<Instrument>, input: &str) -> Execution {
    let runner = match under {
        Some(it) => block_on(host.instrumented(source, ALLOWANCE, it)).unwrap().unwrap(),
        None => block_on(host.build(source, ALLOWANCE)).unwrap().runner.unwrap(),
    };
    let job = Job::new(input.into(), Limits::new(ALLOWANCE, 1 << 20), Start::Cold);
    block_on(runner.run(job)).unwrap()
}

fn events(run: &Execution) -> Vec<Value> {
    run.record.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn lines(run: &Execution) -> Vec<u64> {
    events(run).iter().filter_map(|event| event["line"].as_u64()).collect()
}

/// The same in all three languages, from line 2 on. It ends at `END`.
const BODY: &str = "
    int sum = 0, zero = 0;
    for (int i = 0; i < 2; i++)
        if (i == 5)
            sum = -1;
        else
            sum += twice(i)
                + twice(1);
    while (sum < 3000) {
        sum++;
    }
    if (sum == 3000) { END; }
    sum = 0;
";

fn with_body(language: Language) -> Source {
    let text = match language {
        Language::Java => format!(
            "class Main {{ public static void main(String[] words) {{{}}}\n\
             static int twice(int n) {{ return 2 * n; }} }}",
            BODY.replace("END", "System.exit(7 + zero)")
        ),
        _ => format!(
            "int twice(int n); int main(void) {{{}}}\nint twice(int n) {{ return 2 * n; }}",
            BODY.replace("END", "*(volatile int *)(long long)zero = 1")
        ),
    };
    Source::text("mine", &text, language)
}

#[test]
fn lines_calls_and_gaps_are_recorded_alike_in_each_language() {
    let host = host();
    for language in [Language::Java, Language::C] {
        let source = with_body(language);
        let plain = run(&host, &source, None, "");
        let traced = run(&host, &source, Some(Instrument::Tracer), "");
        assert_ne!(plain.ending, Ending::SUCCESS);
        assert_eq!(traced.ending, plain.ending, "{traced:?}");
        let rounds = [2, 3, 4, 7, 15, 15, 3, 4, 7, 15, 15, 3, 9, 10, 9, 10];
        let in_order = Vec::from_iter(lines(&traced).into_iter().skip_while(|&line| line == 1));
        assert_eq!(in_order[..rounds.len()], rounds, "{language:?}");

        let all = events(&traced);
        let results = Vec::from_iter(all.iter().filter_map(|event| event["return"].as_str()));
        assert_eq!(results, ["0", "2", "2", "2"]);
        let gap = [
            json!("skip"),
            json!({"resume": ["main"]}),
            json!({"locals": {"sum": "3000", "zero": "0"}}),
            json!({"line": 12}),
        ];
        assert!(all.ends_with(&gap), "{language:?}: {:?}", &all[all.len() - 5..]);

        let covered = run(&host, &source, Some(Instrument::Coverage), "");
        assert_eq!(events(&covered)[0], json!({"lines": [2, 3, 4, 5, 7, 9, 10, 12, 13, 15]}));
        assert_eq!(lines(&covered), [2, 3, 4, 7, 15, 9, 10, 12]);
    }
}

/// In C and C++, one goes by the text and the other by the compiler's table of lines.
#[test]
#[ignore = "slow, so `.ci/full` runs it"]
fn traces_and_coverage_agree_on_which_statements_ran() {
    let (host, mut compared) = (host(), 0);
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/traces")).unwrap() {
        let (path, name) = entry.map(|it| (it.path(), it.file_name())).unwrap();
        let (name, text) = (name.to_str().unwrap(), std::fs::read_to_string(path).unwrap());
        let language = Language::of_file(name).unwrap();
        if language.syntax().is_a_script() || name.starts_with("function") {
            continue;
        }
        let source = Source::text(name, &text, language);
        let [plain, traced, covered] = [None, Some(Instrument::Tracer), Some(Instrument::Coverage)]
            .map(|under| run(&host, &source, under, "5 17\n"));
        assert_eq!([&traced.output, &covered.output], [&plain.output; 2], "{name}: {traced:?}");
        let could_run = events(&covered)[0]["lines"].as_array().unwrap().clone();
        let in_trace = lines(&traced).into_iter().filter(|&it| could_run.contains(&it.into()));
        let (in_trace, ran) = (BTreeSet::from_iter(in_trace), BTreeSet::from_iter(lines(&covered)));
        assert!(in_trace.is_subset(&ran), "{name}: {in_trace:?} and {ran:?}");
        // A declaration may have no code.
        for &line in ran.difference(&in_trace) {
            let statement = text.lines().nth(line as usize - 1).unwrap().trim();
            let has_no_code = !statement.contains(['=', '(']) || statement.starts_with("static");
            assert!(
                has_no_code || statement.starts_with("auto") || statement.contains("= ["),
                "{name}:{line}"
            );
        }
        compared += 1;
    }
    assert!(compared >= 27, "{compared}");
}
