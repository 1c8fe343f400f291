//! Spots a program that may be for an interactive problem. By custom, such a program begins a question
//! with `?` and its answer with `!`, and flushes each. Many others do so too, so this only ever
//! explains a failure.

use super::code::Code;
use super::lexer::Kind;

pub fn looks_interactive(code: &Code) -> bool {
    let mut places = 0..code.tokens.len();
    let flushes = |at: usize| code.at(at) == "endl" || code.at(at).to_lowercase().contains("flush");
    let is_marked = |at: usize| {
        let text = code.at(at).split(['"', '\'', '`']).nth(1).filter(|_| code.is(at, Kind::Quoted));
        text.and_then(|it| it.split(' ').next()).is_some_and(|first| ["?", "!"].contains(&first))
    };
    places.clone().any(flushes) && places.any(is_marked)
}

#[cfg(test)]
#[test]
fn a_question_must_be_flushed() {
    use super::lexer::Syntax::{C, Python};
    for (syntax, text, is) in [
        (Python, "print('?', mid, flush=True)", true),
        (Python, "print(f'! {low}'); sys.stdout.flush()", true),
        (C, "cout << \"? \" << mid << endl;", true),
        (C, "printf(\"? %d\\n\", mid);", false),
        (C, "cout << \"Hello World!\" << endl; // \"?\"", false),
    ] {
        assert_eq!(looks_interactive(&Code::new(text, syntax)), is, "{text}");
    }
}
