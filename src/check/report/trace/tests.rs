//! From a record to the lines on the screen.

use std::time::Duration;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use serde_json::json;

use super::*;
use crate::check::host::{Ending, Execution, Start};
use crate::check::trace::Step;
use crate::source::{File, Files, Language};

fn execution(output: &str) -> Execution {
    Execution {
        start: Start::Cold,
        ending: Ending::SUCCESS,
        cpu: Duration::ZERO,
        asleep: Duration::ZERO,
        memory: 0,
        output: output.into(),
        output_bytes: output.len() as u64,
        errors: String::new(),
        record: String::new(),
        refused: None,
        was_growing: false,
    }
}

/// A number among the events is a line.
fn traced(
    source: &str,
    events: serde_json::Value,
    output: &str,
    right: Option<(&str, Option<usize>)>,
) -> Trace {
    let event = |it: &serde_json::Value| match it.as_u64() {
        Some(line) => format!("{}\n", json!({ "line": line })),
        None => format!("{it}\n"),
    };
    let record = String::from_iter(events.as_array().unwrap().iter().map(event));
    let files = Files::new(File::new("a.py", source), Language::Python);
    Trace::new(&files, &record, &execution(output), right).unwrap()
}

fn shown(trace: &Trace) -> String {
    lines(trace, Lang::En).join("\n")
}

#[test]
fn a_loop_is_a_table_and_a_list_of_lists_a_grid() {
    let source = "import sys\nd = [[0] * 2 for _ in 'ab']\nfor i in 0, 1:\n    d[i][1] = 5\nprint(d[1][1])\n";
    let grid = |a: &str, b: &str| json!({"globals": {"d": [["0", a], ["0", b]]}});
    let events = json!([
        1, 2, grid("0", "0"),
        3, {"globals": {"i": "0"}}, 4, grid("5", "0"),
        3, {"globals": {"i": "1"}}, 4, grid("5", "5"),
        3, 5, {"printed": "5\n"},
    ]);
    assert_eq!(
        format!("\n{}\n", shown(&traced(source, events, "5\n", None))),
        "
   2 | d = [[0] * 2 for _ in 'ab']            d = 2x2 of 0
   3 | for i in 0, 1:                         rounds: 2
     |   round  i  d
     |   1      0  [0][1]=5
     |   2      1  [1][1]=5
     |   d = 0  5
     |       0  5
   5 | print(d[1][1])                         prints 5
"
    );
}

#[test]
fn a_recursion_is_indented() {
    let source = "def f(n):\n    if n == 0: return 1\n    return f(n - 1) * 2\nx = f(1)\n";
    let events = json!([
        1, 4, {"call": "f"}, {"locals": {"n": "1"}}, 2, 3,
        {"call": "f"}, {"locals": {"n": "0"}}, 2, {"return": "1"},
        {"return": "2"}, {"globals": {"x": "2"}},
    ]);
    assert_eq!(
        format!("\n{}\n", shown(&traced(source, events, "", None))),
        "
   4 | x = f(1)
     |   f(n=1)
   2 |   if n == 0: return 1
   3 |   return f(n - 1) * 2
     |     f(n=0)
   2 |     if n == 0: return 1                returns 1
   3 |   return f(n - 1) * 2                  returns 2
   4 | x = f(1)                               x = 2
"
    );
}

#[test]
fn what_changed_in_a_gap_is_put_on_no_line() {
    let set = |kind: &str, name: &str, value: &str| json!({ kind: { name: value } });
    let events = json!([
        {"call": "main"}, 1, set("locals", "a", "1"), set("locals", "b", "1"), 2,
        "skip", {"resume": ["main", "f"]}, 5, {"return": "0"},
        set("locals", "a", "1"), set("locals", "b", "9"), 3,
    ]);
    let steps = traced("1\n2\n3\n4\n5\n", events, "", None).steps;
    let told =
        |step: &Step| Vec::from_iter(step.changes.iter().map(|it| it.name.as_str())).concat();
    let last = steps.iter().rfind(|step| !step.changes.is_empty()).unwrap();
    assert_eq!((&last.kind, told(last), last.line), (&Kind::Gap, "b".into(), 3));
}

#[test]
fn a_return_after_a_gap_is_not_taken_for_that_of_an_earlier_call() {
    let call = |n: &str| [json!({"call": "f"}), json!({"locals": {"n": n}}), json!(2)];
    let mut events = vec![json!(3)];
    (0..40).for_each(|_| events.extend(call("7")));
    events.extend([json!("skip"), json!({"resume": ["f"]}), json!(2), json!({"return": "49"})]);
    events.push(json!(4));
    let text = shown(&traced("def f(n):\n  return g()\nf(7)\nend\n", events.into(), "", None));
    assert!(text.contains("f(n=7)") && !text.contains("= 49"), "{text}");
}

#[test]
fn it_ends_at_the_first_value_that_the_judge_calls_wrong() {
    let printed = |text: &str| json!({ "printed": text });
    let events = json!([1, printed("0.33333333 1"), 2, printed("2\n"), 3, printed("7\n")]);
    let end = |right: &str, count: Option<usize>| {
        let trace = traced("a\nb\nc\n", events.clone(), "0.33333333 12\n7\n", Some((right, count)));
        (trace.steps.len(), trace.end)
    };
    let printed = |value: &str, right: Option<&str>| End::Printed {
        value: value.into(),
        expected: right.map(String::from),
    };
    assert_eq!(end("0.3 13 7", Some(1)), (2, printed("12", Some("13"))));
    assert_eq!(end("0.5 12 7", Some(0)), (1, printed("0.33333333", Some("0.5"))));
    assert_eq!(end("0.33333333 12", Some(2)), (3, printed("7", None)));
    assert_eq!(end("7 12 1", None), (3, End::Finished));
    assert_eq!(end("0.33333333 12 7 8", Some(3)), (3, End::Lacking("8".into())));
}

/// The program can write to its own record.
#[test]
fn no_order_of_events_breaks_the_layout() {
    let source =
        "def f():\n  while a:\n    for b in c:\n      f()\n    d()\nfor e in g: f()\nh()\n";
    let kinds = [
        json!({"call": "f"}),
        json!({"return": null}),
        json!({"return": ["1"]}),
        json!("skip"),
        json!({"resume": []}),
        json!({"resume": ["f", "f", "g"]}),
        json!({"printed": "1\n"}),
        json!({"locals": {"a": [[], []], "b": {"items": [], "length": 3}}}),
        json!({"locals": {"a": {"items": [{"items": [], "length": 2}], "length": 2}}}),
        json!({"globals": {"가": [["1", "2"], ["3", "\u{1b}"]], "b": "1"}}),
    ];
    let mut rng = Pcg32::new(1, 1);
    for _ in 0..1000 {
        let event = |_| match rng.next_u32() as usize % (2 * kinds.len()) {
            kind if kind < kinds.len() => kinds[kind].clone(),
            line => json!(line - kinds.len()),
        };
        let events = [json!(7)].into_iter().chain((0..60).map(event)).collect();
        let text = shown(&traced(source, events, "1\n", None));
        assert!(!text.is_empty() && !text.contains('\u{1b}'));
    }
}
