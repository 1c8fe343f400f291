//! Lists the small edits of a source, each within one line, the likeliest first.
//!
//! An edit's rarity is about ten times the logarithm of how seldom it is the fix. The orders of size
//! follow the one-token fixes in ConDefects, a public set of real AtCoder faults. Many of the edits
//! will not compile, which costs less than parsing five languages would.

mod roles;
mod statements;
mod table;
mod tokens;

use std::ops::{Range, RangeInclusive};

use rustc_hash::FxHashSet;

use crate::check::general::numbers;
use crate::check::mistake::{Change, tokens as words};
use crate::check::report::{Diagnosis, Seen};
use crate::check::subject::Subject;
use crate::check::trial::Trial;
use crate::source::{Code, Splice};
use roles::Roles;

/// What a clue takes from an edit's rarity.
const CLUE: i32 = 12;
const MOST_EDITS: usize = 10_000;

/// The default changes nothing.
#[derive(Debug, Clone, Default)]
pub struct Edit {
    pub splice: Splice,
    pub line: usize,
}

/// What the failing run and the named mistake suggest.
#[derive(Default)]
pub struct Clues {
    changes: Vec<Change>,
    lines: Option<RangeInclusive<usize>>,
    /// The first words of the right output, which a quoted text might have been meant to be.
    expected: Vec<String>,
}

impl Clues {
    pub fn new<S: Subject>(counterexample: &Trial<S>, diagnosis: &Diagnosis) -> Self {
        let mut changes: Vec<Change> =
            diagnosis.cause.iter().flat_map(|cause| cause.mistake.mended_by).copied().collect();
        let first = |text: &str| numbers(text).first()?.parse::<i128>().ok();
        let both = first(counterexample.expected()).zip(first(&counterexample.execution.output));
        if changes.is_empty() && both.is_some_and(|(right, printed)| right.abs_diff(printed) == 1) {
            changes.push(Change::ByOne);
        }
        let lines = diagnosis.spot.as_ref().map(|spot| match spot.seen {
            Seen::Loop { last_line } => spot.line..=last_line,
            _ => spot.line..=spot.line,
        });
        let expected = words(counterexample.expected()).take(2).map(str::to_owned).collect();
        Self { changes, lines, expected }
    }
}

struct Proposal {
    rarity: i32,
    change: Change,
    /// The token at which it begins.
    at: usize,
    splice: Splice,
}

/// Gathers the proposals.
struct Editor<'a> {
    code: &'a Code<'a>,
    roles: &'a Roles<'a>,
    clues: &'a Clues,
    proposals: Vec<Proposal>,
}

impl Editor<'_> {
    fn splice(&mut self, change: Change, rarity: i32, at: usize, span: Range<usize>, new: String) {
        if !self.code.text[span.clone()].contains('\n') {
            self.proposals.push(Proposal { rarity, change, at, splice: Splice { span, new } });
        }
    }

    /// Proposes new text for these tokens.
    fn replace(
        &mut self,
        change: Change,
        rarity: i32,
        tokens: RangeInclusive<usize>,
        new: impl Into<String>,
    ) {
        let (first, last) = tokens.into_inner();
        self.splice(change, rarity, first, self.span(first..=last), new.into());
    }

    fn span(&self, tokens: RangeInclusive<usize>) -> Range<usize> {
        self.code.tokens[*tokens.start()].span.start..self.code.tokens[*tokens.end()].span.end
    }
}

pub fn edits(code: &Code, clues: &Clues) -> Vec<Edit> {
    let roles = Roles::new(code);
    let mut editor = Editor { code, roles: &roles, clues, proposals: Vec::new() };
    for at in (0..code.tokens.len()).filter(|&at| !roles.is_fixed(at)) {
        tokens::propose(&mut editor, at);
        statements::propose(&mut editor, at);
    }

    let is_suspect = |line: usize| clues.lines.as_ref().is_some_and(|lines| lines.contains(&line));
    let suspects = (0..code.tokens.len()).filter(|&at| is_suspect(code.tokens[at].line));
    let declarations: FxHashSet<usize> =
        suspects.filter_map(|at| roles.first_line_of(at)).collect();
    let mut proposals = editor.proposals;
    proposals.sort_by_cached_key(|it| {
        let line = code.tokens[it.at].line;
        let clued =
            [clues.changes.contains(&it.change), is_suspect(line) || declarations.contains(&line)];
        let reads = roles.reads_input(line) && it.change != Change::Wider;
        it.rarity + CLUE * (i32::from(reads) - clued.into_iter().map(i32::from).sum::<i32>())
    });

    let mut seen = FxHashSet::default();
    let edits = proposals.into_iter().filter_map(|Proposal { at, splice, .. }| {
        let (line, whole) = (code.tokens[at].line, code.line_around(splice.span.start));
        let is_change = code.text[splice.span.clone()] != splice.new;
        (is_change && seen.insert((line, splice.within(code.text, whole))))
            .then_some(Edit { splice, line })
    });
    edits.take(MOST_EDITS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Syntax::{self, C, Java, JavaScript, Python};

    fn edited(text: &str, syntax: Syntax, clues: &Clues) -> Vec<String> {
        edits(&Code::new(text, syntax), clues).iter().map(|it| it.splice.applied(text)).collect()
    }

    #[test]
    fn each_kind_of_edit_is_offered() {
        let rows = [
            (C, "if (a < b) f();", "if (a <= b) f();"),
            (C, "x = a * b;", "x = a + b;"),
            (C, "d[n] = d[x];", "d[n] = d[x] + 1;"),
            (C, "f();\nq.push(x);", "f();\n"),
            (C, "int d[100000];", "int d[100001];"),
            (C, "int d[100000];", "int d[1000000];"),
            (C, "queue<pair<int, int>> q;", "queue<pair<long long, long long>> q;"),
            (C, "y = x * x;", "y = 1LL * x * x;"),
            (C, "if (a) f();\nelse if (b) g();", "if (a) f();\nif (b) g();"),
            (C, "if (a && b < 2) f();", "if (a) f();"),
            (C, "if (seen[x]) f();", "if (!seen[x]) f();"),
            (Java, "int[] a = new int[n];", "long[] a = new long[n];"),
            (Java, "g[i][j] = k;", "g[j][i] = k;"),
            (Java, "p.x = p.x + p.y;", "p.x = p.y + p.y;"),
            (Python, "a = n - k", "a = k - n"),
            (Python, "a = n\nb = k + a", "a = k\nb = k + a"),
            (Python, "x = q.pop()", "x = q.popleft()"),
            (Python, "b = b / 2", "b = b // 2"),
            (Python, "print(n + 1)", "print(n)"),
            (Python, "f()\nprint(x)\ng()", "f()\n\ng()"),
            (Python, "if a:\n    f()\n    g()", "if a:\n    f()\ng()"),
            (JavaScript, "m = Math.max(a, b)", "m = Math.min(a, b)"),
        ];
        for (syntax, before, after) in rows {
            assert!(
                edited(before, syntax, &Clues::default()).iter().any(|it| it == after),
                "{after}"
            );
        }
    }

    #[test]
    fn imports_comments_and_type_brackets_are_left_alone() {
        assert!(
            edited("#include <queue>\n// a < 1\nusing namespace std;", C, &Clues::default())
                .is_empty()
        );
        let all = edited("Map<A, List<B>> m;", Java, &Clues::default());
        assert!(all.iter().all(|it| it.is_empty() || it.starts_with("Map<A, List<B>>")), "{all:?}");
    }

    #[test]
    fn clues_bring_edits_forward() {
        let text = "if (a < b) f();\nint c = 2;\nif (c > e) g();";
        assert!(edited(text, C, &Clues::default())[0].contains("a <= b"));
        assert!(
            edited(text, C, &Clues { lines: Some(3..=3), ..Clues::default() })[0]
                .contains("c >= e")
        );
        let wider = Clues { changes: vec![Change::Wider], lines: Some(2..=2), ..Clues::default() };
        assert!(edited(text, C, &wider).iter().take(4).any(|it| it.contains("long long c")));
    }
}
