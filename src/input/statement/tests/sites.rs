//! One problem, laid out as each judge does it.

use std::time::Duration;

use super::super::answers::FREEDOMS;
use super::super::header::TITLES;
use super::super::sections::{HEADINGS, Kind, Sections};
use super::super::{Additions, Answers, NoStatement, Sample, markup, read};
use super::{assert_each_row_is_used, reading, statement, with_input};

macro_rules! saved {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/statements/", $name))
    };
}

const BOJ: &str = saved!("boj.html");
const BOJ_COPIED: &str = saved!("boj.txt");
const HUB: &str = saved!("baekjoonhub.md");
const ATCODER: &str = saved!("atcoder.html");
const ATCODER_COPIED: &str = saved!("atcoder.txt");
const CODEFORCES: &str = saved!("codeforces.txt");
const CSES: &str = saved!("cses.md");
const SWEA: &str = saved!("swea.txt");
const PROGRAMMERS: &str = saved!("programmers.txt");
const LEETCODE: &str = saved!("leetcode.md");
pub const ALL: [&str; 10] =
    [BOJ, BOJ_COPIED, HUB, ATCODER, ATCODER_COPIED, CODEFORCES, CSES, SWEA, PROGRAMMERS, LEETCODE];

fn sample(input: &str, output: &str) -> Sample {
    Sample { input: input.into(), output: Some(output.into()) }
}

#[test]
fn each_site_gives_its_title_and_its_rules() {
    let (korean, english) = ("사탕 봉지", "Candy Bags");
    for (text, title, expected) in [
        (BOJ, korean, "N; A[N] | 1 <= N <= 1000 | 0 <= A <= 10^9"),
        (BOJ_COPIED, korean, "N; A[N] | 1 <= N <= 1000 | 0 <= A | ?A <= 10^9"),
        (HUB, korean, "?N; A[N] | 1 <= N <= 1000 | 0 <= A <= 10^9"),
        (ATCODER, english, "N; A[N] | 1 <= N <= 1000 | 0 <= A <= 10^9"),
        (ATCODER_COPIED, english, "N; A[N] | 1 <= N <= 1000 | 0 <= A <= 10^9"),
        (CODEFORCES, english, "n; a[n] | 1 <= n <= 1000 | 0 <= a <= 10^9"),
        (CSES, english, "n; x[n] | 1 <= n <= 1000 | 0 <= x <= 10^9"),
        (SWEA, korean, "T; T times: (N; A[N]) | 1 <= T <= 10 | 1 <= N <= 1000 | 0 <= A <= 500"),
        (PROGRAMMERS, korean, "bags[] | 1 <= len(bags) <= 1000 | 0 <= bags <= 1000000000"),
        (LEETCODE, english, "bags[] | 1 <= len(bags) <= 1000 | 0 <= bags <= 10^9"),
    ] {
        let found = statement(text);
        assert_eq!((found.title.as_deref(), reading(&found).as_str()), (Some(title), expected));
    }
}

#[test]
fn each_site_gives_its_samples_and_its_limits() {
    for text in [BOJ, BOJ_COPIED, ATCODER, ATCODER_COPIED, CODEFORCES, CSES] {
        let found = statement(text);
        assert_eq!(found.samples, [sample("3\n4 9 2\n", "9\n")], "{text}");
        assert_eq!(found.limits.time, Some(Duration::from_secs(2)), "{text}");
        assert_eq!(found.limits.memory_mb, Some(128), "{text}");
        assert_eq!(found.limits.is_baekjoon, [BOJ, BOJ_COPIED].contains(&text), "{text}");
    }
    assert_eq!(statement(SWEA).samples, [sample("2\n3\n4 9 2\n1\n7\n", "#1 9\n#2 7\n")]);
    assert_eq!(statement(SWEA).limits.own_times[2], ("Python".into(), Duration::from_secs(8)));
    assert_eq!(statement(PROGRAMMERS).samples, [sample("[4, 9, 2]\n", "9\n")]);
    assert_eq!(statement(LEETCODE).samples, [sample("[4,9,2]\n", "9\n")]);
}

#[test]
fn the_time_that_a_submission_took_is_no_limit() {
    let limits = statement(HUB).limits;
    assert_eq!((limits.time, limits.memory_mb, limits.is_baekjoon), (None, None, true));
}

#[test]
fn a_sample_can_be_added() {
    let samples = [sample("2\n5 1\n", "5\n")];
    let found = read(HUB, &Additions { samples: &samples, ..Additions::default() }).unwrap();
    assert_eq!(found.samples, samples);
    assert_eq!(reading(&found), reading(&statement(BOJ)));
}

#[test]
fn line_ends_and_spaces_that_do_not_break_make_no_difference() {
    for text in ALL {
        let (plain, saved) =
            (statement(text), statement(&text.replace('\n', "\r\n").replace(' ', "\u{a0}")));
        assert_eq!(format!("{saved:?}"), format!("{plain:?}"));
    }
}

const OWN_LIMITS: &str =
    "서브태스크 1 (10점)\nN ≤ 5\n시간 제한\nJava 11: 3 초\n메모리 제한\nPyPy3: 512 MB\n";

#[test]
fn a_language_may_have_limits_of_its_own() {
    let found = statement(&format!("{BOJ_COPIED}{OWN_LIMITS}"));
    assert_eq!(found.limits.own_times, [("Java 11".into(), Duration::from_secs(3))]);
    assert_eq!(found.limits.own_memories_mb, [("PyPy3".into(), 512)]);
    assert_eq!(reading(&found), reading(&statement(BOJ_COPIED)));
}

const FREE: [&str; 4] = [
    "Print them in any order.",
    "Print YES or NO, in any case.",
    "답이 여러 개라면 그중 하나를 출력한다.",
    "If several fit, you may choose any.",
];

#[test]
fn only_what_is_said_of_the_answer_lets_another_pass() {
    let with_story = |story| with_input("N이 주어진다.", "3").replace("답을 구하자.", story);
    for story in [
        "Sort the numbers, which come in any order, and print them.",
        "임의의 순서로 주어진 수를 정렬해 출력하자.",
        "Compare the names case-insensitively, and print one in capitals.",
    ] {
        let answers = statement(&with_story(story)).answers;
        assert!(!answers.any_order && !answers.ignore_case, "{story}");
    }
    assert!(
        statement(&LEETCODE.replace("holds.", "holds. Return them in any order."))
            .answers
            .any_order
    );
}

#[test]
fn a_story_may_have_a_heading_of_examples() {
    let text = BOJ_COPIED.replace("\n입력\n", "\n예시\n봉지가 하나이면 그 봉지이다.\n입력\n");
    assert_eq!(statement(&text).samples, statement(BOJ_COPIED).samples);
}

#[test]
fn a_samples_output_may_have_words() {
    let korean = BOJ_COPIED.replace("9\n둘째 봉지에", "9\n홀수\n둘째 봉지에");
    assert_eq!(statement(&korean).samples[0].output.as_deref(), Some("9\n홀수\n"));
    let english = CODEFORCES.replace("9\nNote", "9\nTake that bag.\nNote");
    assert_eq!(statement(&english).samples[0].output.as_deref(), Some("9\nTake that bag.\n"));
}

#[test]
fn a_bound_on_each_number_is_not_on_the_number_of_cases() {
    let text = SWEA.replace(" (1 ≤ T ≤ 10)", "").replace(" (0 ≤ A ≤ 500)", "");
    let found = reading(&statement(
        &text.replace("[입력]", "[제약 사항]\n각 수는 0 이상 500 이하이다.\n[입력]"),
    ));
    assert!(found.contains("| 0 <= A <= 500") && found.contains("?1 <= T"), "{found}");
}

#[test]
fn the_output_tells_which_answers_are_right() {
    let text = |output| with_input("N이 주어진다.", "3").replace("답을 출력한다.", output);
    let answers = |output| statement(&text(output)).answers;
    let usual = Answers::default;
    assert_eq!(answers("답을 출력한다."), usual());
    assert_eq!(answers(FREE[0]), Answers { any_order: true, ..usual() });
    assert_eq!(answers(FREE[1]), Answers { ignore_case: true, ..usual() });
    assert_eq!(answers(FREE[2]), Answers { are_many: true, ..usual() });
    assert_eq!(answers(FREE[3]), Answers { are_many: true, ..usual() });
    let interactive = read(&text("This is an interactive problem."), &Additions::default());
    assert_eq!(interactive.err(), Some(NoStatement::Interactive));
    for words in [
        "오차는 10-6까지 허용한다.",
        "The error may be up to $10^{-6}$.",
        "An error of 0.000001 is fine.",
        "정답과의 차이가 0.000001 이하이면 된다.",
        "Print at least 6 digits after the point.",
    ] {
        assert_eq!(answers(words).tolerance, Some(1e-6), "{words}");
    }
}

#[test]
fn every_heading_title_and_freedom_has_a_text_here() {
    let lines = || {
        ALL.iter().flat_map(|text| text.lines()).map(|line| {
            let line = line.split_once("<title>").map_or(line, |it| it.1);
            line.split('<').next().unwrap().trim_matches(['#', ' ']).to_owned()
        })
    };
    assert_each_row_is_used(&TITLES, lines());
    assert_each_row_is_used(&FREEDOMS, FREE.map(str::to_lowercase));

    let with_own_limits = format!("{BOJ_COPIED}{OWN_LIMITS}");
    let sections = ALL.into_iter().chain([with_own_limits.as_str()]);
    let sections = sections.flat_map(|it| Sections::of(markup::read(it).unwrap()).all);
    let kinds: Vec<Kind> = sections.map(|it| it.kind).collect();
    assert!(HEADINGS.rows.iter().all(|(_, kind)| kinds.contains(kind)));
}

#[test]
fn a_copied_title_loses_its_labels() {
    let copied = include_str!("../../../../tests/data/statements/boj.txt");
    for labels in ["성공스페셜 저지번외", "실패점수"] {
        let title = super::statement(&copied.replacen("성공", labels, 1)).title;
        assert_eq!(title.as_deref(), Some("사탕 봉지"));
    }
}

#[test]
fn syllables_in_their_parts_read_the_same() {
    use unicode_normalization::UnicodeNormalization;
    for text in ALL {
        let parted = String::from_iter(text.nfd());
        assert_eq!(reading(&statement(&parted)), reading(&statement(text)));
    }
}
