//! Shows that reading a statement is quick, and linear in its length: `cargo bench --bench statements`.
//!
//! Each figure is the CPU time of a whole `fewest show -`, which also makes three inputs.

#[expect(dead_code, reason = "shared with the other benchmarks")]
mod common;

use common::fewest;
use common::timing::{compare, cpu, file};

const PAGE: &str = include_str!("../tests/data/statements/boj.html");

/// A part of the page to lengthen: its name, the text that it follows, and the sentence of each number.
type Part = (&'static str, &'static str, fn(usize) -> String);

const PARTS: [Part; 4] = [
    ("story", "<h2>문제</h2>", |at| {
        format!("<p>{at}번 봉지는 <b>파란색</b>이고, 끈이 달려 있다.</p>")
    }),
    ("input's words", "<h2>입력</h2>", |at| {
        format!("<p>{at}번 봉지의 사탕은 이웃보다 많지 않다.</p>")
    }),
    ("input's rules", "10<sup>9</sup>)</p>", |at| format!("<p>N &le; {}</p>", 2000 + at)),
    ("site's menu", "<body>", |at| {
        format!("<div><a href='/{at}'>메뉴</a><script>go({at})</script></div>")
    }),
];

fn main() {
    let time = |page: &str| cpu(&mut fewest("show -"), &file("statement.html", page));
    for (name, place, sentence) in PARTS {
        let with = |count| {
            PAGE.replace(place, &format!("{place}{}", String::from_iter((0..count).map(sentence))))
        };
        for count in [15, 150] {
            let name = format!("The {name}, with {} more sentences against {count}", 10 * count);
            compare(&name, || time(&with(10 * count)), || time(&with(count)));
        }
    }
}
