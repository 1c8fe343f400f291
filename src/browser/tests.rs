//! The core's answers, with a closure in place of the workers. `web/test` has the real ones.

use std::cell::{Cell, RefCell};
use std::future::ready;
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use serde_json::{Value, json};

use super::outside::Outside;

/// From a job to how it ends, what it prints and how many milliseconds it would take.
type Behaviour<'a> = &'a dyn Fn(&Value) -> (Value, String, u64);

struct Pretend<'a> {
    behaviour: Behaviour<'a>,
    clock: Cell<Duration>,
    told: RefCell<Vec<String>>,
}

fn exited() -> Value {
    json!({"kind": "exited", "code": 0})
}

fn execution(ending: Value, output: &str, milliseconds: u64) -> LocalBoxFuture<'static, String> {
    let execution = json!({
        "ending": ending, "milliseconds": milliseconds, "errors": "",
        "output": output, "outputBytes": output.len(),
    });
    Box::pin(ready(execution.to_string()))
}

impl Outside for Pretend<'_> {
    fn compile(&self, _: String) -> LocalBoxFuture<'_, String> {
        execution(exited(), "", 0)
    }

    fn run(&self, job: String) -> LocalBoxFuture<'_, String> {
        let job: Value = serde_json::from_str(&job).unwrap();
        let (ending, output, time) = (self.behaviour)(&job);
        let allowed = job["milliseconds"].as_u64().unwrap();
        self.clock.update(|now| now + Duration::from_millis(time.min(allowed)));
        match time > allowed {
            true => execution(json!({"kind": "out-of-time"}), "", allowed),
            false => execution(ending, &output, time),
        }
    }

    fn jobs(&self) -> usize {
        1
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn tell(&self, progress: String) {
        self.told.borrow_mut().push(progress);
    }
}

/// The reply, without the name that it repeats from the question.
fn read(reply: &str) -> Value {
    let reply: Value = serde_json::from_str(reply).unwrap();
    match reply["ok"].as_object() {
        Some(named) => json!({"ok": named.values().next()}),
        None => reply,
    }
}

/// The result, and all that was told on the way.
fn perform(task: Value, behaviour: Behaviour) -> (Value, String) {
    let outside = Pretend { behaviour, clock: Cell::default(), told: RefCell::default() };
    let reply = pollster::block_on(super::perform(&task.to_string(), &outside));
    (read(&reply), outside.told.take().concat())
}

fn ask(question: Value) -> Value {
    read(&super::answer(&question.to_string()))
}

fn refusal_of(task: Value) -> Value {
    perform(task, &|_| panic!("nothing is to run")).0["refused"].take()
}

fn check(problem: Value, text: &str, hint: bool) -> Value {
    json!({"check": {"problem": problem, "program": {"text": text}, "hint": hint, "fix": false}})
}

fn a_to_b() -> Value {
    json!({"kind": "built-in", "id": "boj-16953"})
}

fn sums(rules: &str) -> Value {
    json!({
        "kind": "stress", "reference": {"text": "pass"}, "samples": [], "tolerance": "",
        "isCall": false, "input": "N\nA[N]", "rules": rules,
    })
}

fn numbers(job: &Value) -> Vec<u64> {
    job["input"].as_str().unwrap().split_whitespace().map(|it| it.parse().unwrap()).collect()
}

/// A program for BOJ 16953 that prints `plus` more than the count of moves.
fn counting(job: &Value, plus: u64) -> String {
    let route = crate::solve::a_to_b::reverse(numbers(job)[0], numbers(job)[1]);
    route.map_or("-1".into(), |route| (route.cost().to_u64().unwrap() + plus).to_string())
}

#[test]
fn a_right_program_passes_though_it_takes_twice_what_the_judge_allows() {
    let (answer, _) =
        perform(check(a_to_b(), "pass", false), &|job| (exited(), counting(job, 1), 16_000));
    assert_eq!(answer["ok"]["verdict"], "AC");
    assert!(answer.to_string().contains("Speed was not checked"));
}

#[test]
fn a_hang_is_reported_without_a_flag_or_a_limit_that_is_not_the_judge_s() {
    let time = |job: &Value| if numbers(job)[1] % 10 == 3 { u64::MAX } else { 1 };
    let (answer, _) =
        perform(check(a_to_b(), "pass", false), &|job| (exited(), counting(job, 1), time(job)));
    let words = answer["ok"]["blocks"].to_string();
    assert_eq!(answer["ok"]["verdict"], "TLE");
    assert!(words.contains("had not ended after 24 s"), "{words}");
    assert!(!words.contains("--") && !words.contains("the limit is"), "{words}");
}

#[test]
fn slowness_on_a_large_input_is_no_verdict() {
    let (answer, told) =
        perform(check(sums("1 <= N <= 100000\n1 <= A <= 9"), "pass", false), &|job| {
            let is_slow = job["source"]["fileName"] == "main.py" && numbers(job)[0] > 50_000;
            (exited(), "0".into(), if is_slow { u64::MAX } else { 1 })
        });
    assert_eq!(answer["refused"]["kind"], "cannot-tell");
    assert!(!told.contains("TLE"));
}

#[test]
fn an_obstacle_ends_a_check_only_if_it_is_the_learner_s_program_that_meets_it() {
    let meeting = |name: &str| {
        let obstacle = json!({"kind": "cannot-tell", "obstacle": "recursion", "detail": ""});
        let behaviour = |job: &Value| {
            let is_met = job["source"]["fileName"] == name && numbers(job)[0] > 90;
            (if is_met { obstacle.clone() } else { exited() }, "0".into(), 1)
        };
        perform(check(sums("1 <= N <= 100\n1 <= A <= 9"), "pass", false), &behaviour).0
    };
    assert_eq!(meeting("reference.py")["ok"]["verdict"], "AC");
    let refusal = &meeting("main.py")["refused"];
    assert_eq!(refusal["kind"], "cannot-tell");
    assert_eq!(
        refusal["command"],
        "fewest stress --against reference.py --input 'N; A[N]' --where '1 <= N <= 100; 1 <= A <= 9' main.py"
    );
}

#[test]
fn hint_mode_gives_nothing_of_the_case_away_even_on_the_way() {
    let run = |hint| perform(check(a_to_b(), "pass", hint), &|job| (exited(), counting(job, 0), 1));
    let ((shown, told), (hidden, told_in_hints)) = (run(false), run(true));
    assert!(shown["ok"]["input"].is_string() && shown["ok"]["mistake"].is_string());
    assert!(told.contains("<svg") && told.contains("Expected"));
    assert_eq!(hidden["ok"]["verdict"], "WA");
    let all = hidden.to_string() + &told_in_hints;
    assert!(hidden["ok"]["input"].is_null() && !all.contains("<svg") && !all.contains("Expected"));
}

#[test]
fn another_language_gets_its_command() {
    for (text, command) in [
        ("#include <iostream>", "fewest check boj-16953 main.cpp"),
        ("using System;", "fewest check boj-16953 -- COMMAND"),
    ] {
        assert_eq!(refusal_of(check(a_to_b(), text, false))["command"], command);
    }
}

#[test]
fn every_problem_explains_its_first_sample() {
    for about in ask(json!({"catalog": {}}))["ok"].as_array().unwrap() {
        let (problem, sample) =
            (json!({"kind": "built-in", "id": about["id"]}), &about["samples"][0]);
        let answer = ask(json!({"explain": {"problem": problem, "input": sample["input"]}}));
        assert!(answer["ok"]["picture"]["ko"].is_string(), "{answer}");
        let is_searched = about["id"] != "boj-1107" && about["id"] != "boj-17071";
        assert_eq!(answer["ok"]["levels"][0]["cost"] == "0", is_searched, "{}", about["id"]);
    }
}

#[test]
fn bad_input_is_refused_with_its_place() {
    let answer = ask(json!({"explain": {"problem": a_to_b(), "input": "\n2 열 3"}}));
    assert_eq!(
        answer["refused"]["place"],
        json!({"line": 2, "before": "2 ", "fault": "열", "after": " 3"})
    );
    let refusal = refusal_of(check(sums("1 <= N <= 5\n1 <= B <= 9"), "pass", false));
    assert_eq!(refusal["place"]["line"], 2);
    assert_eq!(refusal["place"]["fault"], "B");
}

#[test]
fn an_attempt_is_graded_and_measured_against_the_smallest() {
    let attempt = |input: &str| {
        let question =
            json!({"id": "boj-16953", "program": {"text": ""}, "input": input, "smallest": "1 2"});
        perform(json!({"attempt": question}), &|job| (exited(), counting(job, 0), 1)).0
    };
    for (input, verdict, expected, nearness) in [
        ("2 4", "WA", "2", "smallest"),
        ("2 21", "WA", "2", "near"),
        ("2 162", "WA", "5", "far"),
        ("2 3", "AC", "-1", "smallest"),
    ] {
        let answer = &attempt(input)["ok"];
        assert_eq!(
            ["verdict", "expected", "nearness"].map(|key| &answer[key]),
            [verdict, expected, nearness]
        );
    }
    assert_eq!(attempt("5 5")["refused"]["kind"], "bad-input");
}

#[test]
fn a_file_finds_its_programs_by_their_paths_and_is_never_taken_for_a_built_in_problem() {
    let text = include_str!("../../tests/data/format-2-reference.toml");
    let about = &ask(json!({"open": {"fileName": "1107", "text": text}}))["ok"];
    assert_eq!(about["programs"][0]["path"], "programs/mean.py");
    let programs = json!({"programs/mean.py": {"text": "pass"}});
    let file = json!({"kind": "file", "fileName": "1107", "text": text, "programs": programs});
    let refusal = refusal_of(check(file, "pass", false));
    assert_eq!(refusal["message"]["en"], "the problem needs the program programs/legal.py");
}
