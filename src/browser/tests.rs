//! The core's answers, with a closure in place of the workers. `web/test` has the real ones.

use std::cell::{Cell, RefCell};
use std::future::ready;
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use serde_json::{Value, json};

use super::outside::Outside;

const COPIED: &str = include_str!("../../examples/statement/copied.txt");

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
        "steps": milliseconds * 10_000, "record": "",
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

/// With a reference, and with what `more` has in place of the empty parts.
fn described(more: Value, reading: Value) -> Value {
    let comparing =
        json!({"tolerance": "", "anyOrder": false, "anyInnerOrder": false, "ignoreCase": false});
    let mut described = json!({
        "statement": "", "samples": [], "reference": {"text": "pass"}, "comparing": comparing,
    });
    described.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let corrections = json!({"reading": reading, "confirmed": []});
    json!({"kind": "described", "described": described, "corrections": corrections})
}

fn sums(rules: &str) -> Value {
    let rules = Vec::from_iter(rules.lines().map(|it| json!({"text": it, "basis": "yours"})));
    let reading = json!({
        "isCall": false, "layout": "N\nA[N]", "isLayoutGuessed": false, "rules": rules, "unread": [],
    });
    described(json!({}), reading)
}

fn understood(problem: &Value) -> Value {
    ask(json!({"understand": {"problem": problem}}))["ok"].take()
}

fn handed_over(problem: Value, text: &str) -> Value {
    let task = json!({"handover": {"problem": problem, "program": {"text": text}}});
    perform(task, &|_| panic!("nothing is to run")).0["ok"].take()
}

/// The program differs from the reference where `is_wrong`, given the input's numbers.
fn report_of(task: Value, is_wrong: fn(&[u64]) -> bool) -> Value {
    let behaviour = |job: &Value| {
        let differs = job["source"]["fileName"] == "main.py" && is_wrong(&numbers(job));
        (exited(), if differs { "8" } else { "7" }.into(), 1)
    };
    perform(task, &behaviour).0["ok"].take()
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
        assert_eq!(refusal_of(check(a_to_b(), text, false))["kind"], "cannot-tell");
        assert_eq!(handed_over(a_to_b(), text)["command"], command);
    }
    let stated =
        handed_over(described(json!({"statement": COPIED}), Value::Null), "#include <iostream>");
    assert_eq!(stated["command"], "fewest check statement.txt main.cpp --against reference.py");
    let corrected = handed_over(sums("1 <= N, A <= 9"), "#include <iostream>");
    assert_eq!(corrected["command"], "fewest check problem.toml main.cpp");
    let names = corrected["files"].as_array().unwrap().iter().map(|it| &it["name"]);
    assert!(names.eq(["problem.toml", "reference.py", "main.cpp"].iter()));
}

#[test]
fn trouble_with_the_reference_names_it() {
    let problem = json!({"statement": COPIED, "reference": {"text": "#include <iostream>"}});
    let refusal = refusal_of(check(described(problem, Value::Null), "pass", false));
    let message = refusal["message"]["en"].as_str().unwrap();
    assert!(message.starts_with("the reference, reference.cpp, cannot run here"), "{message}");
}

#[test]
fn a_text_is_told_by_its_name_or_by_what_it_holds() {
    let identified = |name: &str, text: &str, html: Option<String>| {
        ask(json!({"identify": {"fileName": name, "text": text, "html": html}}))["ok"].take()
    };
    let kind = |name, text| identified(name, text, None)["kind"].take();
    assert_eq!(kind("Main.java", COPIED), "program");
    assert_eq!(kind("", "n = int(input())\nprint(n)"), "program");
    assert_eq!(kind("", include_str!("../../examples/frog.toml")), "problem-file");
    assert_eq!(kind("notes.txt", COPIED), "statement");
    assert_eq!(kind("", "3\n1 2 3"), Value::Null);
    let page = include_str!("../../tests/data/statements/boj.html");
    assert_eq!(identified("", COPIED, Some(page.into()))["isHtml"], true);
    assert_eq!(identified("", COPIED, Some("<html><b>입력</b>".into()))["isHtml"], false);
}

#[test]
fn each_rule_is_marked_and_the_examples_follow_a_correction() {
    let mut problem = described(json!({"statement": COPIED}), Value::Null);
    let mut reading = understood(&problem)["reading"].take();
    let marks = reading["rules"].as_array().unwrap().iter().map(|it| &it["basis"]);
    assert!(marks.eq(["read", "read", "guessed", "implied"].iter()), "{reading}");

    reading["rules"][0]["text"] = "N == 4".into();
    problem["corrections"]["reading"] = reading.clone();
    let examples = understood(&problem)["words"]["examples"].take();
    let examples = examples.as_array().unwrap();
    assert!(
        examples.len() == 3 && examples.iter().all(|it| it.as_str().unwrap().starts_with("4\n"))
    );

    problem["corrections"]["reading"]["rules"][0]["text"] = "N == 5".into();
    let fault = understood(&problem)["fault"]["message"]["en"].take();
    assert!(fault.as_str().unwrap().starts_with("sample 1 does not obey it"), "{fault}");
}

#[test]
fn yes_makes_a_verdict_and_no_offers_a_rule_that_ends_the_doubt() {
    let mut problem = described(json!({"statement": COPIED}), Value::Null);
    let is_wrong = |numbers: &[u64]| numbers[0] == 1;
    let unsure = report_of(check(problem.clone(), "pass", false), is_wrong);
    assert_eq!([&unsure["verdict"], &unsure["asksIfLegal"]], [&json!("UNSURE"), &json!(true)]);

    problem["corrections"]["confirmed"] = json!([unsure["input"]]);
    let sure = report_of(check(problem.clone(), "pass", false), is_wrong);
    assert_eq!([&sure["verdict"], &sure["input"]], [&json!("WA"), &unsure["input"]]);

    let mut unconfirmed = problem.clone();
    unconfirmed["corrections"]["confirmed"] = json!([]);
    let task = json!({"exclude": {"problem": unconfirmed, "input": unsure["input"]}});
    let rules = perform(task, &|_| panic!("nothing is to run")).0["ok"].take();
    assert_eq!(rules[0]["text"], "2 <= N");
    // The rule outranks the earlier yes.
    let mut reading = understood(&problem)["reading"].take();
    reading["rules"].as_array_mut().unwrap().push(json!({"text": "2 <= N", "basis": "yours"}));
    problem["corrections"]["reading"] = reading;
    assert_eq!(report_of(check(problem, "pass", false), is_wrong)["verdict"], "AC");
}

#[test]
fn a_guess_from_samples_turns_no_input_away_and_hides_nothing_once_it_is_corrected() {
    let samples = json!({"samples": [{"input": "4\n1 2 5 9\n", "output": ""}]});
    let mut problem = described(samples, Value::Null);
    let mut task = check(problem.clone(), "pass", false);
    task["check"]["input"] = "1\n99999999999".into();
    assert_eq!(report_of(task, |_| false)["verdict"], "AC");

    problem["corrections"]["reading"] = understood(&problem)["reading"].take();
    let behaviour = |job: &Value| {
        let values = Vec::from_iter(job["input"].as_str().unwrap().split_whitespace().skip(1));
        let has_twins = values.windows(2).any(|pair| pair[0] == pair[1]);
        (exited(), (job["source"]["fileName"] == "main.py" && has_twins).to_string(), 1)
    };
    let (answer, _) = perform(check(problem, "pass", false), &behaviour);
    assert_eq!(answer["ok"]["asksIfLegal"], true, "{answer}");
}

#[test]
fn a_later_sample_drops_the_guesses_that_it_breaks_but_no_rule_of_the_user_s() {
    let mut problem = sums("1 <= N <= 9\n1 <= A <= 9\ndistinct(A)\nsorted(A)");
    problem["described"]["samples"] = json!([{"input": "3\n50 2 2\n", "output": ""}]);
    for (place, basis) in [(1, "guessed"), (2, "implied"), (3, "guessed")] {
        problem["corrections"]["reading"]["rules"][place]["basis"] = basis.into();
    }
    let understanding = understood(&problem);
    assert_eq!(understanding["fault"], Value::Null);
    assert_eq!(understanding["refuted"], json!(["1 <= A <= 9", "distinct(A)", "sorted(A)"]));

    problem["corrections"]["reading"]["rules"][3]["basis"] = "yours".into();
    let fault = understood(&problem)["fault"]["message"]["en"].take();
    assert!(fault.as_str().unwrap().starts_with("sample 1 does not obey it"), "{fault}");
}

#[test]
fn long_outputs_are_shown_where_they_differ() {
    let behaviour = |job: &Value| {
        let mut lines = vec!["x".repeat(90); 20];
        lines[12].push(if job["source"]["fileName"] == "main.py" { 'a' } else { 'b' });
        (exited(), lines.join("\n"), 1)
    };
    let (answer, _) = perform(check(sums("1 <= N, A <= 9"), "pass", false), &behaviour);
    let words = answer["ok"]["blocks"]["en"].to_string();
    assert!(words.contains("<- line 13 is the first to differ"), "{words}");
    assert!(words.contains("the reference has ...xxxxxxb, and you have ...xxxxxxa."), "{words}");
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
        json!({"of": "input", "line": 2, "before": "2 ", "fault": "열", "after": " 3"})
    );
    let refusal = refusal_of(check(sums("1 <= N <= 5\n1 <= B <= 9"), "pass", false));
    assert_eq!(refusal["place"]["line"], 2);
    assert_eq!(refusal["place"]["fault"], "B");
}

#[test]
fn an_attempt_is_graded() {
    let attempt = |input: &str| {
        let question = json!({"id": "boj-16953", "program": {"text": ""}, "input": input});
        perform(json!({"attempt": question}), &|job| (exited(), counting(job, 0), 1)).0
    };
    for (input, verdict, expected) in
        [("2 4", "WA", "2"), ("2 162", "WA", "5"), ("2 3", "AC", "-1")]
    {
        let answer = &attempt(input)["ok"];
        assert_eq!(["verdict", "expected"].map(|key| &answer[key]), [verdict, expected]);
    }
    assert_eq!(attempt("5 5")["refused"]["kind"], "bad-input");
}

#[test]
fn a_file_finds_its_programs_by_their_paths_and_is_never_taken_for_a_built_in_problem() {
    let text = include_str!("../../tests/data/format-2-reference.toml");
    let programs = json!({"programs/mean.py": {"text": "pass"}});
    let file = json!({"kind": "file", "fileName": "1107", "text": text, "programs": programs, "corrections": {"confirmed": []}});
    assert_eq!(understood(&file)["about"]["programs"][0]["path"], "programs/mean.py");
    let refusal = refusal_of(check(file, "pass", false));
    assert_eq!(refusal["message"]["en"], "the problem needs the program programs/legal.py");
}

#[test]
fn a_bound_that_no_rule_gives_is_a_guess() {
    let report = report_of(check(sums("1 <= A <= 9"), "pass", false), |numbers| numbers[0] == 1);
    assert_eq!([&report["verdict"], &report["asksIfLegal"]], [&json!("UNSURE"), &json!(true)]);
}

#[test]
fn it_does_not_ask_of_an_input_where_yes_would_settle_nothing() {
    let statement =
        COPIED.replace("금액을 출력한다.", "날을 출력한다. 답이 여러 개인 경우 아무거나 출력한다.");
    let problem = described(json!({"statement": statement}), Value::Null);
    let report = report_of(check(problem, "pass", false), |numbers| numbers[0] == 1);
    assert_eq!([&report["verdict"], &report["asksIfLegal"]], [&json!("UNSURE"), &json!(false)]);
}
