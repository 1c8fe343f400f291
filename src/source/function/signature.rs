//! The functions of a file that could be called from outside it, with their parameters and types.

use std::ops::{Range, RangeInclusive};

use super::types::Type;
use super::{Callee, Parameter, SOLUTION, statements};
use crate::source::Language;
use crate::source::code::Code;
use crate::source::lexer::{Kind, Syntax};
use crate::source::outline::{Function, Outline};

pub struct Signature {
    pub callee: Callee,
    /// How many arguments it takes.
    pub arity: RangeInclusive<usize>,
    /// From its name to its end.
    pub tokens: Range<usize>,
    pub is_private: bool,
    /// In a script, some way through it ends with a value. Functions inside it do not count.
    pub returns_a_value: bool,
}

struct Reader<'c, 'a> {
    code: &'c Code<'a>,
    language: Language,
}

/// In the text's order, without those inside other functions.
pub fn all(code: &Code, language: Language) -> Vec<Signature> {
    let (outline, reader) = (Outline::of(code), Reader { code, language });
    let statements = statements::outermost(code);
    let mut all: Vec<Signature> = Vec::new();
    for function in &outline.functions {
        let is_inner = all.last().is_some_and(|outer| outer.tokens.contains(&function.at));
        if !is_inner && code.is(function.at, Kind::Word) {
            let classes = outline.classes_around(function).into_iter().map(String::from).collect();
            all.extend(reader.signature(function, classes, &statements));
        }
    }
    if all.iter().all(|it| it.callee.name != SOLUTION) {
        all.extend(statements.iter().find_map(|it| reader.made_solution(it)));
    }
    all
}

impl<'a> Reader<'_, 'a> {
    fn words(&self, tokens: Range<usize>) -> Vec<&'a str> {
        tokens.map(|at| self.code.at(at)).collect()
    }

    fn spelling(&self, tokens: &Range<usize>) -> String {
        let span = |at: usize| &self.code.tokens[at].span;
        let mut text = String::new();
        for at in tokens.clone() {
            if at > tokens.start && span(at - 1).end < span(at).start {
                text.push(' ');
            }
            text += self.code.at(at);
        }
        text
    }

    fn signature(
        &self,
        function: &Function,
        classes: Vec<String>,
        statements: &[Range<usize>],
    ) -> Option<Signature> {
        let (code, at) = (self.code, function.at);
        let (inside, after) = self.parameter_list(at)?;
        let mut parts = self.split(inside);
        let is_static = (at.saturating_sub(6)..at).any(|it| code.at(it) == "staticmethod");
        if code.syntax == Syntax::Python && !classes.is_empty() && !is_static && !parts.is_empty() {
            parts.remove(0);
        }
        parts.retain(|part| !matches!(self.words(part.clone())[..], ["void" | "*" | "/"]));
        let is_rest = |part: &Range<usize>| ["*", "**", "."].contains(&code.at(part.start));
        let has_rest = parts.extract_if(.., |part| is_rest(part)).count() > 0;
        let optional = parts.iter().filter(|&part| self.words(part.clone()).contains(&"=")).count();
        let mut parameters = Vec::from_iter(parts.into_iter().map(|part| self.parameter(part)));
        if self.language == Language::C {
            parameters = with_their_lengths(parameters);
        }
        let most = if has_rest { usize::MAX } else { parameters.len() };
        let arity = parameters.len().saturating_sub(optional)..=most;

        let (name, returns) = (function.name.into(), self.returns(at, after));
        let mut callee = Callee { language: self.language, name, classes, parameters, returns };
        match code.syntax {
            Syntax::JavaScript => self.read_the_comment(at, &mut callee),
            Syntax::Python => self.read_the_docstring(after, &mut callee),
            _ => {}
        }
        let end = match (code.syntax, &function.body) {
            (_, Some(body)) => code.tokens.partition_point(|it| it.span.start < body.end),
            (Syntax::Python, _) if code.before(at) == "def" => code.suite_end(at - 1) + 1,
            (Syntax::Python | Syntax::JavaScript, _) => {
                statements.iter().find(|it| it.contains(&at))?.end
            }
            // What is not Kotlin is only declared here.
            (Syntax::Other, _) => self.end_in_kotlin(after),
            _ => return None,
        };
        let is_private =
            function.name.starts_with('_') || self.words(self.head(at)).contains(&"private");
        let returns_a_value = code.at(at + 2) == "lambda" || self.returns_a_value(after..end);
        Some(Signature { callee, arity, tokens: at..end, is_private, returns_a_value })
    }

    /// A script's `solution = memoize(...)`, of which nothing more can be told.
    fn made_solution(&self, statement: &Range<usize>) -> Option<Signature> {
        let code = self.code;
        let is_assigned = |&at: &usize| {
            code.at(at) == SOLUTION && code.after(at) == "=" && code.at(at + 3) == "("
        };
        let at =
            statement.clone().take(2).find(is_assigned).filter(|_| code.syntax.is_a_script())?;
        let (name, classes, parameters) = (SOLUTION.into(), Vec::new(), Vec::new());
        Some(Signature {
            callee: Callee {
                language: self.language,
                name,
                classes,
                parameters,
                returns: Type::Any,
            },
            arity: 0..=usize::MAX,
            tokens: at..statement.end,
            is_private: false,
            returns_a_value: true,
        })
    }

    /// `body` begins after a script function's parameters.
    fn returns_a_value(&self, body: Range<usize>) -> bool {
        let (code, mut at) = (self.code, body.start + 1);
        if code.at(body.start) == "=>" && code.at(at) != "{" {
            return true;
        }
        while at + 1 < body.end {
            let is_followed = code.tokens[at + 1].line == code.tokens[at].line
                && ![";", "}", "None"].contains(&code.after(at));
            at = 1 + match code.at(at) {
                "return" if is_followed => return true,
                "def" => code.suite_end(at),
                "=>" => code.closed(at + 1),
                "function" => {
                    (at..body.end).find(|&it| code.at(it) == "{").map_or(at, |it| code.closed(it))
                }
                _ => at,
            };
        }
        false
    }

    /// The tokens of the parameters of the function with this name, and the token after them.
    fn parameter_list(&self, name: usize) -> Option<(Range<usize>, usize)> {
        let code = self.code;
        let mut first = name + 1;
        if code.at(first) == "=" {
            first += 1 + usize::from(code.at(first + 1) == "async");
            match code.at(first) {
                "lambda" => {
                    let colon = (first..code.tokens.len()).find(|&at| code.at(at) == ":")?;
                    return Some((first + 1..colon, colon));
                }
                "function" => first += 1 + usize::from(code.is(first + 1, Kind::Word)),
                "(" => {}
                _ => return Some((first..first + 1, first + 1)),
            }
        }
        let last = code.closed(first);
        (code.at(first) == "(" && last > first).then(|| (first + 1..last, last + 1))
    }

    /// The parts between its commas, but for those in brackets of any kind.
    fn split(&self, tokens: Range<usize>) -> Vec<Range<usize>> {
        let (mut parts, mut start, mut at, mut angles) =
            (Vec::new(), tokens.start, tokens.start, 0);
        while at < tokens.end {
            match self.code.at(at) {
                "," if angles <= 0 => parts.push(std::mem::replace(&mut start, at + 1)..at),
                "<" => angles += 1,
                closers @ (">" | ">>" | ">>>") => angles -= closers.len() as i32,
                _ => {}
            }
            at = self.code.closed(at) + 1;
        }
        parts.push(start..tokens.end);
        parts.retain(|part| !part.is_empty());
        parts
    }

    fn parameter(&self, part: Range<usize>) -> Parameter {
        let code = self.code;
        let end = part.clone().find(|&at| code.at(at) == "=").unwrap_or(part.end);
        let (name, kind, brackets) = match code.syntax {
            Syntax::Java | Syntax::C => {
                let name = (part.start + 1..end).rfind(|&at| code.is(at, Kind::Word));
                let name = name.filter(|&at| [")", ",", "=", "["].contains(&code.after(at)));
                (name, part.start..name.unwrap_or(end), name.map_or(end, |it| it + 1)..end)
            }
            _ => {
                let first = if code.after(part.start) == ":" { part.start + 2 } else { end };
                (
                    Some(part.start).filter(|&it| code.is(it, Kind::Word)),
                    first.min(end)..end,
                    end..end,
                )
            }
        };
        let spelling = self.spelling(&kind) + &self.spelling(&brackets);
        let has_fixed_length = brackets.clone().any(|at| code.is(at, Kind::Number));
        let kind = match has_fixed_length {
            true => Type::Unknown(spelling.clone()),
            false => self.kind(&[self.words(kind), self.words(brackets)].concat()),
        };
        Parameter { name: name.map(|at| code.at(at).into()), kind, spelling, lengths: 0 }
    }

    fn kind(&self, words: &[&str]) -> Type {
        if self.code.syntax != Syntax::Python {
            return Type::of(words, self.code.syntax == Syntax::C);
        }
        // A class that is defined later is named in quotes.
        let parts = words.iter().flat_map(|word| word.split(['"', '\'', '[', ']']));
        Type::of(&Vec::from_iter(parts), false).without_bounds()
    }

    /// The tokens before a function's name that belong to it.
    fn head(&self, name: usize) -> Range<usize> {
        let code = self.code;
        let belongs = |&at: &usize| match code.syntax {
            Syntax::Java | Syntax::C => {
                ![";", "{", "}", ":", ")"].contains(&code.at(at))
                    && !code.tokens[at].is_in_directive
                    && code.before(at) != "@"
            }
            _ => code.tokens[at].line == code.tokens[name].line,
        };
        name - (0..name).rev().take_while(belongs).count()..name
    }

    /// `after` is the token after the parameters.
    fn returns(&self, name: usize, after: usize) -> Type {
        let code = self.code;
        let until = |ends: &[&str]| {
            let rest = (after + 1..code.tokens.len()).map(|at| code.at(at));
            Vec::from_iter(rest.take_while(|word| !ends.contains(word)))
        };
        match (code.syntax, code.at(after)) {
            (Syntax::Python, "->") => self.kind(&until(&[":"])),
            (Syntax::C, "->") | (Syntax::Other, ":") => self.kind(&until(&["{", "="])),
            (Syntax::Other, "{") => Type::Nothing,
            (Syntax::Java | Syntax::C, _) => self.kind(&self.words(self.head(name))),
            _ => Type::Any,
        }
    }

    fn end_in_kotlin(&self, after: usize) -> usize {
        let code = self.code;
        let body = (after..code.tokens.len()).find(|&at| ["{", "="].contains(&code.at(at)));
        body.map_or(after, |body| code.closed(body)) + 1
    }

    /// LeetCode gives JavaScript's types as `@param {number[]} nums` and `@return {void}`.
    fn read_the_comment(&self, name: usize, callee: &mut Callee) {
        let (code, first) = (self.code, self.head(name).start);
        let start = first.checked_sub(1).map_or(0, |before| code.tokens[before].span.end);
        let comments = &code.text[start..code.tokens[first].span.start];
        for tag in comments.rsplit("/**").next().unwrap_or_default().split('@').skip(1) {
            let Some((tag, (spelling, rest))) = tag
                .split_once('{')
                .and_then(|(tag, rest)| Some((tag.trim(), rest.split_once('}')?)))
            else {
                continue;
            };
            let (kind, name) = (self.kind_in_a_comment(spelling), rest.split_whitespace().next());
            match callee.parameters.iter_mut().find(|it| it.name.as_deref() == name) {
                _ if tag.starts_with("return") => callee.returns = kind,
                Some(it) if tag == "param" => (it.kind, it.spelling) = (kind, spelling.into()),
                _ => {}
            }
        }
    }

    /// Its older template for Python has `:type nums: List[int]` and `:rtype: None`.
    fn read_the_docstring(&self, colon: usize, callee: &mut Callee) {
        for line in self.code.after(colon).lines().map(str::trim) {
            let Some((tag, rest)) = line.strip_prefix(':').and_then(|it| it.split_once(':')) else {
                continue;
            };
            let kind = self.kind_in_a_comment(rest.split_whitespace().next().unwrap_or_default());
            let name = tag.strip_prefix("type ");
            match callee.parameters.iter_mut().find(|it| it.name.as_deref() == name) {
                _ if tag == "rtype" => callee.returns = kind,
                Some(it) => (it.kind, it.spelling) = (kind, rest.trim().into()),
                None => {}
            }
        }
    }

    fn kind_in_a_comment(&self, spelling: &str) -> Type {
        let spelled = Code::new(spelling, Syntax::Other);
        let words = (0..spelled.tokens.len()).map(|at| spelled.at(at));
        self.kind(&Vec::from_iter(words.filter(|&it| it != "null")))
    }
}

/// In C an array is followed by its lengths, as in `int** a, size_t a_rows, size_t a_cols`.
fn with_their_lengths(all: Vec<Parameter>) -> Vec<Parameter> {
    let mut joined: Vec<Parameter> = Vec::new();
    for parameter in all {
        let is_whole = matches!(parameter.kind, Type::Whole(_));
        let is_named_so = parameter.name.as_ref().is_some_and(|name| {
            ["_len", "_rows", "_cols", "Size"].iter().any(|end| name.ends_with(end))
        });
        let is_length = is_whole && (is_named_so || parameter.spelling == "size_t");
        match joined.last_mut() {
            Some(array) if is_length && array.lengths < array.kind.depth() => array.lengths += 1,
            _ => joined.push(parameter),
        }
    }
    joined
}
