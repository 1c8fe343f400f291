//! Texts that are no statement, too large, or damaged.

use super::super::{Additions, MOST_NESTING, MOST_TEXT_BYTES, NoStatement, read};
use super::sites::ALL;
use super::{statement, with_input};
use crate::input::rng::Rng;
use crate::input::shape::Shape;

fn refusal(text: &str) -> Option<NoStatement> {
    read(text, &Additions::default()).err()
}

#[test]
fn a_text_without_the_parts_of_a_statement_is_refused() {
    for text in
        ["", "n = int(input())\nprint(n)\n", "<p>Sign in to go on.</p>", "# Notes\n- milk\n"]
    {
        assert_eq!(refusal(text), Some(NoStatement::NothingFound), "{text}");
    }
    assert_eq!(refusal("입력\n그림과 같다.\n출력\n답\n"), Some(NoStatement::NoInput));
}

#[test]
fn a_text_past_a_limit_is_refused() {
    let small = with_input("첫째 줄에 N이 주어진다.", "3");
    let long = "word\n".repeat(MOST_TEXT_BYTES / 4) + &small;
    assert_eq!(refusal(&long), Some(NoStatement::TooLong));
    let deep = "<div>".repeat(MOST_NESTING + 1) + "<p>입력</p>";
    assert_eq!(refusal(&deep), Some(NoStatement::TooDeep));
}

#[test]
fn sentences_past_the_most_that_are_read_are_unread() {
    let many = String::from_iter((0..250).map(|it| format!("N ≤ {}\n", 1000 + it)));
    let found = statement(&with_input(&format!("첫째 줄에 N이 주어진다.\n{many}"), "3"));
    assert_eq!(found.unread.last().unwrap(), "N ≤ 1249");
}

#[test]
fn a_pages_scripts_are_no_part_of_it() {
    let page = "<h2>입력</h2><p>N이 주어진다. (1 ≤ N ≤ 9)</p><script>if (N <= 5) go('<p>N은 홀수이다.</p>')</script><h2>예제 입력</h2><pre>3</pre><h2>예제 출력</h2><pre>&lt;b&gt;</pre>";
    let found = statement(page);
    assert_eq!(super::reading(&found), "N | 1 <= N <= 9");
    assert_eq!(found.samples[0].output.as_deref(), Some("<b>\n"));
}

/// Whatever is left of a statement, the samples that are found obey the rules that are read.
#[test]
fn a_damaged_statement_is_read_or_refused() {
    let mut random = Rng::new(1);
    let strays = [
        "$",
        "{",
        "}",
        "^",
        "_",
        "\\",
        "≤",
        "…",
        "[",
        "(",
        "\"",
        "\n",
        "-",
        "99999999999999999999999999999999999999999",
        "\u{e000}",
        "|",
        "=",
    ];
    let mut shapes = 0;
    for whole in ALL.iter().cycle().take(300) {
        let mut pieces = Vec::from_iter(whole.split_inclusive(|it: char| !it.is_alphanumeric()));
        for _ in 0..4 {
            let at = random.below(pieces.len());
            match random.below(3) {
                0 => drop(pieces.remove(at)),
                1 => pieces.insert(at, random.pick(&strays)),
                _ => pieces[at] = pieces[random.below(pieces.len())],
            }
        }
        let text = pieces.concat();
        let Some(input) = read(&text, &Additions::default()).ok().and_then(|it| it.input) else {
            continue;
        };
        let rules = Vec::from_iter(input.rules.iter().map(|it| it.text.as_str()));
        assert!(Shape::parse_as(input.notation, &input.layout, &rules).is_ok(), "{text}");
        shapes += 1;
    }
    assert!(shapes > 150, "{shapes}");
}
