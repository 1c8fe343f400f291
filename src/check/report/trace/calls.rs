//! Calls without their lines: one line for each, indented by its depth.

use super::Words as _;
use super::values::{assignments, brief, net_changes, printed};
use crate::check::trace::{Change, Kind, Step};
use crate::text::{Lang, cut, width};

/// A longer argument is given by its name alone.
const MOST_ARGUMENT_COLUMNS: usize = 20;
/// Deeper calls are indented no further, and give their depth instead.
pub const MOST_INDENTS: usize = 10;

/// How many steps the call has that begins with the first of these, its return among them.
pub fn length(steps: &[Step], depth: usize) -> usize {
    let is_return = |step: &Step| step.depth == depth && matches!(step.kind, Kind::Return(_));
    let inside = steps.iter().take_while(|step| step.depth >= depth).count();
    steps[..inside].iter().position(is_return).map_or(inside, |at| at + 1)
}

/// As in `dfs(x=1, y=2)`. `None` unless the step is a call.
pub fn head(step: &Step) -> Option<String> {
    let Kind::Call(name) = &step.kind else { return None };
    let argument = |Change { name, new, .. }: &Change| match brief(new) {
        long if width(&long) > MOST_ARGUMENT_COLUMNS => name.clone(),
        value => format!("{name}={value}"),
    };
    let arguments = step.changes.iter().filter(|it| !it.name.contains('.')).map(argument);
    Some(format!("{name}({})", Vec::from_iter(arguments).join(", ")))
}

/// The call that begins with the first step, and what it returned.
pub fn with_result(steps: &[Step]) -> Option<String> {
    let (first, head) = (&steps[0], head(&steps[0])?);
    let call = &steps[..length(steps, first.depth)];
    // After a gap, the return may be that of another call.
    let is_whole = call.iter().all(|step| step.kind != Kind::Gap);
    let last = call.last()?;
    Some(match &last.kind {
        Kind::Return(Some(value)) if is_whole && last.depth == first.depth => {
            format!("{head} = {}", cut(&brief(value), MOST_ARGUMENT_COLUMNS))
        }
        _ => head,
    })
}

/// A line for each call among the steps, with what it printed and did to the globals; and a further
/// one for what it did after a call of its own. Those of this `depth` are not indented.
pub fn outline(steps: &[Step], depth: usize, lang: Lang) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (at, step) in steps.iter().enumerate().filter(|(_, step)| step.depth >= depth) {
        let indent = match step.depth - depth {
            deep if deep > MOST_INDENTS => {
                format!("{:>1$} ", format!("[{deep}]"), 2 * MOST_INDENTS - 1)
            }
            shallow => "  ".repeat(shallow),
        };
        let effects = |from: usize| {
            let is_own =
                |it: &&Step| it.depth == step.depth && matches!(it.kind, Kind::Line | Kind::Rest);
            let own = &steps[from..][..steps[from..].iter().take_while(is_own).count()];
            let globals = net_changes(own, step.depth).into_iter().filter(|it| it.is_global);
            let mut effects = Vec::from_iter(globals.flat_map(|it| assignments(&it, lang)));
            effects.extend(printed(own).map(|text| lang.prints(text)));
            effects.join(", ")
        };
        if let Some(call) = with_result(&steps[at..]) {
            lines.push(format!("{indent}{call}   {}", effects(at + 1)).trim_end().into());
        } else if step.kind == Kind::Gap {
            if lines.last().is_none_or(|it| !it.ends_with(&lang.gap())) {
                lines.push(format!("{indent}{}", lang.gap()));
            }
        } else if at > 0 && steps[at - 1].depth > step.depth && !effects(at).is_empty() {
            lines.push(format!("{indent}  {}", effects(at)));
        }
    }
    lines
}
