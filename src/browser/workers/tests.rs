//! What rests on counted steps, on a machine of any speed.

use std::cell::Cell;
use std::future::ready;
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use serde_json::{Value, json};

use crate::browser::outside::Outside;
use crate::solve::a_to_b::reverse;

/// Runs a program for BOJ 16953, whose limit is 8 s, or 40,000,000 steps.
struct Machine<'a> {
    steps_in_a_millisecond: u64,
    /// From A and B to the steps that it takes, and what it adds to the right answer.
    program: &'a dyn Fn(u64, u64) -> (u64, u64),
    /// What ends each run that has the time to end.
    ending: Value,
    clock: Cell<Duration>,
}

fn reply(
    ending: &Value,
    output: &str,
    milliseconds: u64,
    steps: u64,
) -> LocalBoxFuture<'static, String> {
    let execution = json!({
        "ending": ending, "milliseconds": milliseconds, "errors": "", "output": output,
        "outputBytes": output.len(), "steps": steps, "record": "",
    });
    Box::pin(ready(execution.to_string()))
}

fn exited() -> Value {
    json!({"kind": "exited", "code": 0})
}

impl Outside for Machine<'_> {
    fn compile(&self, _: String) -> LocalBoxFuture<'_, String> {
        reply(&exited(), "", 0, 0)
    }

    fn run(&self, job: String) -> LocalBoxFuture<'_, String> {
        let job: Value = serde_json::from_str(&job).unwrap();
        let mut numbers = job["input"].as_str().unwrap().split_whitespace();
        let [a, b] = [(); 2].map(|()| numbers.next().unwrap().parse().unwrap());
        let ((steps, excess), allowed) =
            ((self.program)(a, b), job["milliseconds"].as_u64().unwrap());
        let time = steps / self.steps_in_a_millisecond;
        self.clock.update(|now| now + Duration::from_millis(time.clamp(1, allowed.max(1))));
        if time > allowed {
            let steps = allowed * self.steps_in_a_millisecond;
            return reply(&json!({"kind": "out-of-time"}), "", allowed, steps);
        }
        let answer = reverse(a, b).map(|route| route.cost().to_u64().unwrap() + 1 + excess);
        reply(&self.ending, &answer.map_or("-1".into(), |it| it.to_string()), time, steps)
    }

    fn jobs(&self) -> usize {
        1
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn tell(&self, _: String) {}
}

impl<'a> Machine<'a> {
    fn new(steps_in_a_millisecond: u64, program: &'a dyn Fn(u64, u64) -> (u64, u64)) -> Self {
        Self { steps_in_a_millisecond, program, ending: exited(), clock: Cell::default() }
    }

    fn perform(&self, name: &str, input: Option<&str>) -> Value {
        let task = json!({name: {
            "problem": {"kind": "built-in", "id": "boj-16953"}, "program": {"text": "pass"},
            "hint": false, "fix": false, "input": input,
        }});
        let reply = pollster::block_on(crate::browser::perform(&task.to_string(), self));
        serde_json::from_str(&reply).unwrap()
    }
}

const USUAL: u64 = 5000;
const BUSY: u64 = 100;

#[test]
fn a_right_program_that_a_busy_machine_holds_up_gets_no_verdict() {
    let program = |_, b| (if b % 10 == 3 { 7_000_000 } else { 100 }, 0);
    assert_eq!(
        Machine::new(USUAL, &program).perform("check", None)["ok"]["check"]["verdict"],
        "AC"
    );
    let refusal = &Machine::new(BUSY, &program).perform("check", None)["refused"];
    assert_eq!(refusal["kind"], "cannot-tell");
    assert!(refusal["slowInput"].as_str().unwrap().ends_with("3\n"), "{refusal}");
}

#[test]
fn a_tight_loop_that_is_in_time_on_the_judge_is_no_hang() {
    // At 20 million steps a second it takes 7.5 s there, and here the machine is four times slower.
    let tight = |_, b| (if b % 10 == 3 { 150_000_000 } else { 100 }, 0);
    let reply = Machine::new(USUAL, &tight).perform("check", None);
    assert_eq!(reply["refused"]["kind"], "cannot-tell", "{reply}");

    let endless = |_, b| (if b % 10 == 3 { u64::MAX } else { 100 }, 0);
    let reply = Machine::new(2 * USUAL, &endless).perform("check", None);
    assert_eq!(reply["ok"]["check"]["verdict"], "TLE", "{reply}");
}

#[test]
fn a_run_that_a_busy_machine_holds_up_is_no_second_counterexample() {
    let program = |_, b| match b {
        162 => (100, 1),
        _ if b % 10 == 3 => (7_000_000, 0),
        _ => (100, 0),
    };
    let report = &Machine::new(BUSY, &program).perform("check", None)["ok"]["check"];
    assert_eq!((&report["verdict"], &report["others"]), (&json!("WA"), &json!([])));
}

#[test]
fn a_memory_limit_that_is_not_the_stated_one_is_explained() {
    let machine = Machine {
        ending: json!({"kind": "out-of-memory"}),
        ..Machine::new(USUAL, &|_, _| (100, 0))
    };
    let report = &machine.perform("check", Some("2 162"))["ok"]["check"];
    assert_eq!(report["verdict"], "MLE");
    let notes = report["notes"].to_string();
    assert!(notes.contains("says 512 MB, but the judge gives a Python program 1056 MB"), "{notes}");
}

#[test]
fn the_growth_and_the_forecast_are_the_same_on_a_busy_machine() {
    for speed in [USUAL, BUSY] {
        let reply = Machine::new(speed, &|_, b| (30 + 3 * b, 0)).perform("cost", Some("1 5000000"));
        let summary = reply["ok"]["cost"]["summary"]["en"].as_str().unwrap();
        assert!(summary.contains("grow like B, "), "{summary}");
        assert!(
            summary.contains("At B = 1,000,000,000 they would take roughly 10 minutes"),
            "{summary}"
        );
        assert!(summary.ends_with("probably too slow."), "{summary}");
    }
}
