//! The drivers of Python and JavaScript, which are told of the function in JSON.

use serde_json::json;

use super::{Driven, lacks, mentions, node_name};
use crate::source::function::{Callee, Type, own_trials};
use crate::source::{Code, File, Splice};

const PYTHON: &str = include_str!("fewest_driver.py");
const JAVASCRIPT: &str = include_str!("driver.cjs");
/// What stands in each of those for the description of the call.
const BLANK: &str = "\"CALL\"";

const JAVASCRIPT_NODES: [(&str, &str); 2] = [
    ("ListNode", "function ListNode(val = 0, next = null) { this.val = val; this.next = next; }\n"),
    (
        "TreeNode",
        "function TreeNode(val = 0, left = null, right = null) { this.val = val; this.left = left; this.right = right; }\n",
    ),
];

pub fn python(code: &Code, callee: &Callee) -> Driven {
    let driver = described_in(PYTHON, callee, code);
    let text = Splice::all_applied(blanked_trials(code, callee), code.text);
    Driven { text, files: vec![File::new("fewest_driver.py", driver)] }
}

/// A script's names are its own, so the driver follows the learner's last line. Its one function is
/// hoisted, and so can silence the console from the first.
pub fn javascript(code: &Code, callee: &Callee) -> Driven {
    let mut splices = blanked_trials(code, callee);
    let is_export = |at: usize| code.at(at) == "export" && code.before(at) != ".";
    let exports = (0..code.tokens.len())
        .filter(|&at| is_export(at) || (code.at(at) == "default" && is_export(at.wrapping_sub(1))));
    for span in exports.map(|at| code.tokens[at].span.clone()) {
        if splices.iter().all(|it| !it.span.contains(&span.start)) {
            splices.push(Splice { span, new: String::new() });
        }
    }
    splices.sort_by_key(|splice| splice.span.start);
    let own = Splice::all_applied(splices, code.text);
    let own = if own.starts_with("#!") { own.replacen("#!", "//", 1) } else { own };

    let driver = described_in(JAVASCRIPT, callee, code);
    let nodes = JAVASCRIPT_NODES.iter().filter(|(name, _)| lacks(code, callee, name));
    let nodes: String = nodes.map(|(_, text)| *text).collect();
    let function = match callee.classes.last() {
        Some(class) => format!("(...values) => new {class}().{}(...values)", callee.name),
        None => callee.name.clone(),
    };
    let makers =
        JAVASCRIPT_NODES.map(|(name, _)| format!("(value) => new {name}(value)")).join(", ");
    let silence = if declares_console(code) { "" } else { ", console = fewest.console" };
    let text = format!(
        "var fewest = fewestDriver(){silence}; {own}\n;\n{nodes}{driver}fewest.run({function}, {makers});\n"
    );
    Driven { text, files: Vec::new() }
}

/// Some editors add `const console = require("console")` by themselves.
fn declares_console(code: &Code) -> bool {
    (0..code.tokens.len()).any(|at| code.at(at) == "console" && code.after(at) == "=")
}

fn blanked_trials(code: &Code, callee: &Callee) -> Vec<Splice> {
    let blanked = |span: std::ops::Range<usize>| Splice {
        new: code.text[span.clone()].matches('\n').collect(),
        span,
    };
    own_trials(code, callee).into_iter().map(blanked).collect()
}

fn described_in(driver: &str, callee: &Callee, code: &Code) -> String {
    let nodes = |kind: &Type| json!({ "node": node_name(kind.element()), "depth": kind.depth() });
    let takes_nodes = callee.parameters.iter().any(|it| it.kind.has_nodes());
    let answer = callee.answer_in().map_or(&callee.returns, |place| &callee.parameters[place].kind);
    let call = json!({
        "classes": callee.classes,
        "name": callee.name,
        "parameters": Vec::from_iter(callee.parameters.iter().map(|it| nodes(&it.kind))),
        "answerIn": callee.answer_in(),
        "answer": match answer {
            Type::Boolean => "boolean",
            Type::Whole(_) | Type::Decimal => "number",
            Type::ListNode | Type::TreeNode => "node",
            Type::Any if takes_nodes => "node",
            _ => "any",
        },
        "isLeetCode": callee.is_for_leetcode(),
        "namesStdout": mentions(code, "stdout") || declares_console(code),
    });
    // Names have no quotes or backslashes in them, so the JSON needs no more escapes.
    driver.replacen(BLANK, &format!("'{call}'"), 1)
}
