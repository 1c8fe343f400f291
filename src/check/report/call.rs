//! A counterexample to a function: the call as its author would write it, what each program returned,
//! and the arguments for the site's own test box.

use super::page::{MOST_INPUT_COLUMNS, View};
use super::words::Words as _;
use super::{Counterexample, Report};
use crate::check::host::Ending;
use crate::source::Syntax;
use crate::source::function::Callee;
use crate::text::page::Page;
use crate::text::{cut, phrases, width};

impl View<'_> {
    pub(super) fn call(
        &self,
        page: &mut Page,
        found: &Counterexample,
        callee: &Callee,
        report: &Report,
    ) {
        let lang = self.lang;
        let spelled = |json: &str| spelled(&cut(json.trim(), 4 * MOST_INPUT_COLUMNS), callee);
        let arguments = Vec::from_iter(found.input.lines().map(spelled)).join(", ");
        page.verbatim(&cut(&format!("{}({arguments})", callee.name), MOST_INPUT_COLUMNS));
        page.gap();

        let changed = callee.answer_in().and_then(|place| callee.parameters[place].name.as_ref());
        let labels =
            [lang.expected_value(), changed.map_or(lang.returned(), |it| lang.left_in(it))];
        let widest = labels.iter().map(|label| width(label)).max().unwrap_or(0);
        let returned = match found.execution.ending {
            Ending::SUCCESS if !found.execution.output.trim().is_empty() => {
                spelled(&found.execution.output)
            }
            _ => lang.nothing(),
        };
        let values =
            [found.expected.as_deref().map_or_else(|| report.no_answer(lang), spelled), returned];
        for (label, value) in labels.iter().zip(values) {
            page.clipped(&format!("{label}:{} {value}", " ".repeat(widest - width(label))));
        }
        page.gap();
        page.paragraph(&lang.for_the_test_box());
        self.input(page, found);
    }
}

/// JSON with a space after each comma, and in Python with that language's words.
fn spelled(json: &str, callee: &Callee) -> String {
    let (mut text, mut rest) = (String::new(), json);
    while !rest.is_empty() {
        let (bare, quoted) = rest.split_at(rest.find('"').unwrap_or(rest.len()));
        let mut bare = bare.replace(", ", ",").replace(',', ", ");
        if callee.language.syntax() == Syntax::Python {
            bare = bare.replace("true", "True").replace("false", "False").replace("null", "None");
        }
        let mut is_escaped = true;
        let end = quoted.find(|letter| {
            let closes = letter == '"' && !is_escaped;
            is_escaped = letter == '\\' && !is_escaped;
            closes
        });
        let string;
        (string, rest) = quoted.split_at(end.map_or(quoted.len(), |end| end + 1));
        text.extend([&bare, string]);
    }
    text
}

phrases! {
    trait CallWords;
    expected_value() => "Expected", "기댓값";
    returned() => "Returned", "내 반환값";
    left_in(name) => "Left in {name}", "실행 후 {name}";
    for_the_test_box() => "The arguments, to paste into the site's test box:", "사이트의 테스트 케이스에 붙여 넣을 인자:";
}
