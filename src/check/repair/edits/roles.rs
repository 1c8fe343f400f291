//! What each token of a source is, as far as its neighbours tell.

use rustc_hash::{FxHashMap, FxHashSet};

use super::table::{PREAMBLE, READERS, RESERVED};
use crate::source::{Code, Kind, Syntax};

/// A line of more tokens than this is a table, and is not edited.
const LONG_LINE: usize = 300;

/// How a name is used. Only one that is used alike can stand in for another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Plain,
    /// It is indexed, or has members.
    Container,
    /// It follows a dot.
    Member,
}

pub struct Roles<'a> {
    code: &'a Code<'a>,
    /// The tokens of imports and the like, and the brackets round type arguments.
    fixed: FxHashSet<usize>,
    /// Each variable's use, and the tokens where it stands.
    variables: FxHashMap<(&'a str, bool), (Use, Vec<usize>)>,
    reading_lines: FxHashSet<usize>,
    /// The whole numbers of the source, in order.
    constants: Vec<i128>,
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

impl<'a> Roles<'a> {
    pub fn new(code: &'a Code<'a>) -> Self {
        let all = 0..code.tokens.len();
        let line = |at: usize| code.tokens[at].line;
        let is_preamble = |&at: &usize| {
            let is_directive = code.at(at) == "#" && code.after(at) != "define";
            code.tokens[at].begins_line && (is_directive || PREAMBLE.contains(&code.at(at)))
        };
        let is_table =
            |at: usize| code.tokens.get(at + LONG_LINE).is_some_and(|it| it.line == line(at));
        let is_left = |at: &usize| is_preamble(at) || is_table(*at) || code.at(*at) == "system";
        let preamble: FxHashSet<usize> = all.clone().filter(is_left).map(line).collect();
        let mut fixed: FxHashSet<usize> =
            all.clone().filter(|&at| preamble.contains(&line(at))).collect();
        let mut types = FxHashSet::default();
        for at in all.clone().filter(|_| matches!(code.syntax, Syntax::C | Syntax::Java)) {
            if let Some(last) = type_arguments_end(code, at) {
                fixed.extend((at..=last).filter(|&it| code.is(it, Kind::Sign)));
                types.insert(code.before(at));
                types.extend(
                    (at..last).map(|it| code.at(it)).filter(|_| code.syntax == Syntax::Java),
                );
            } else if code.is(at + 1, Kind::Word)
                && line(at) == line(at + 1)
                && code.before(at) != "define"
            {
                types.insert(code.at(at));
            }
        }

        let mut variables = FxHashMap::default();
        for at in all.clone().filter(|at| code.is(*at, Kind::Word) && !fixed.contains(at)) {
            let (word, is_member) = (code.at(at), matches!(code.before(at), "." | "->" | "::"));
            if is_among(word, RESERVED)
                || types.contains(word)
                || matches!(code.after(at), "(" | "::")
            {
                continue;
            }
            let first = if is_member { Use::Member } else { Use::Plain };
            let (usage, places) = variables.entry((word, is_member)).or_insert((first, Vec::new()));
            if !is_member && matches!(code.after(at), "[" | "." | "->") {
                *usage = Use::Container;
            }
            places.push(at);
        }
        let mut constants: Vec<i128> =
            all.clone().filter_map(|at| Some(whole_number(code, at)?.0)).collect();
        constants.sort_unstable();
        constants.dedup();
        let reading_lines = all.filter(|&at| is_among(code.at(at), READERS)).map(line).collect();
        Self { code, fixed, variables, reading_lines, constants }
    }

    pub fn is_fixed(&self, at: usize) -> bool {
        self.fixed.contains(&at)
    }

    pub fn reads_input(&self, line: usize) -> bool {
        self.reading_lines.contains(&line)
    }

    /// Up to `count` of the source's whole numbers on each side of this one.
    pub fn constants_near(&self, value: i128, count: usize) -> &[i128] {
        let place = self.constants.partition_point(|&it| it < value);
        &self.constants[place.saturating_sub(count)..self.constants.len().min(place + count + 1)]
    }

    fn variable(&self, at: usize) -> Option<&(Use, Vec<usize>)> {
        let is_member = matches!(self.code.before(at), "." | "->" | "::");
        let found = self.variables.get(&(self.code.at(at), is_member));
        found.filter(|(_, places)| places.binary_search(&at).is_ok())
    }

    /// A variable that holds one value.
    pub fn is_plain(&self, at: usize) -> bool {
        matches!(self.variable(at), Some((Use::Plain, _)))
    }

    /// The line on which the variable that stands here first appears.
    pub fn first_line_of(&self, at: usize) -> Option<usize> {
        Some(self.code.tokens[self.variable(at)?.1[0]].line)
    }

    /// Whether a type or a keyword that declares stands before it.
    pub fn is_declared(&self, at: usize) -> bool {
        let (code, last) = (self.code, at.wrapping_sub(1));
        let is_typed = code.is(last, Kind::Word)
            && !code.tokens[at].begins_line
            && !matches!(code.at(last), "return" | "else" | "case" | "of" | "in" | "do");
        let follows_brackets =
            self.is_fixed(last) && code.at(last).starts_with('>') || code.at(last) == "]";
        code.syntax != Syntax::Python
            && code.is(at, Kind::Word)
            && (is_typed || follows_brackets && !code.tokens[at].begins_line)
    }

    /// The other variables that are used as this one is, each with how many lines away it appears.
    pub fn siblings(&self, at: usize) -> Vec<(&'a str, usize)> {
        // A compiler would have refused a declaration of the wrong name.
        let is_settled = self.is_declared(at) && self.code.syntax != Syntax::JavaScript;
        let Some((usage, _)) = self.variable(at).filter(|_| !is_settled) else {
            return Vec::new();
        };
        let distance =
            |&other: &usize| self.code.tokens[other].line.abs_diff(self.code.tokens[at].line);
        let alike = self.variables.iter().filter(|(_, (other, _))| other == usage);
        let mut siblings: Vec<(&str, usize)> = alike
            .filter_map(|(&(name, _), (_, places))| {
                Some((name, places.iter().map(distance).min()?))
            })
            .filter(|&(name, _)| name != self.code.at(at))
            .collect();
        siblings.sort_by_key(|&(name, distance)| (distance, name));
        siblings
    }

    /// Whether a value ends with this token, so that a sign after it stands between two.
    pub fn ends_operand(&self, at: usize) -> bool {
        let code = self.code;
        self.variable(at).is_some()
            || code.is(at, Kind::Number)
            || code.is(at, Kind::Quoted)
            || matches!(code.at(at), ")" | "]")
    }
}

/// The token that closes the type arguments which open here.
fn type_arguments_end(code: &Code, open: usize) -> Option<usize> {
    if code.at(open) != "<" || !code.is(open.wrapping_sub(1), Kind::Word) {
        return None;
    }
    let mut depth = 0;
    for at in open..code.tokens.len().min(open + 60) {
        match code.at(at) {
            "<" => depth += 1,
            closers @ (">" | ">>" | ">>>") if closers.len() >= depth => return Some(at),
            closers @ (">" | ">>") => depth -= closers.len(),
            "," | "::" | "[" | "]" | "." | "*" => {}
            _ if code.is(at, Kind::Sign) => return None,
            _ => {}
        }
    }
    None
}

/// A whole number and its suffix.
pub fn whole_number<'a>(code: &Code<'a>, at: usize) -> Option<(i128, &'a str)> {
    let text = code.is(at, Kind::Number).then(|| code.at(at))?;
    let digits = text.trim_end_matches(['L', 'l', 'U', 'u', 'n']);
    let whole = match digits.split_once('e') {
        Some((first, zeros)) => {
            first.parse::<i128>().ok()?.checked_mul(10i128.checked_pow(zeros.parse().ok()?)?)?
        }
        None => digits.replace(['_', '\''], "").parse().ok()?,
    };
    (whole <= u64::MAX.into()).then_some((whole, &text[digits.len()..]))
}
