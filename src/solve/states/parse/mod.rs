//! Reads the parts of a state, its start and its moves. `terms.rs` reads the expressions in them.

mod terms;

use super::rules::{Field, Part, Rule, Source, Term};
use crate::solve::moves::expr::Op;
use crate::solve::moves::lexer::{Token, letter};
use crate::solve::moves::parser::{Kind, Misuse, ParseErrorKind, Parsed, Parser, Tree};
use terms::Names;

const PARTS: &str = r#""r in 1..N", "board[9] in 0..8""#;
const PART: Misuse = Misuse::Form(PARTS);
const CHANGE: Misuse = Misuse::Form("r = 1, c += 2");
const FOR: Misuse = Misuse::Form(
    "for d in 1..6 / for d in [1, A] / for dr, dc in sides / for dr, dc in [(0, 1), (1, 0)]",
);
const WHERE: Misuse = Misuse::Form("where to = n + 1");

const SIDES: [[i8; 2]; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];
const AROUND: [[i8; 2]; 8] = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
const KNIGHT: [[i8; 2]; 8] =
    [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];
const DIRECTIONS: [(&str, &[[i8; 2]]); 3] =
    [("sides", &SIDES), ("around", &AROUND), ("knight", &KNIGHT)];

/// The names of a problem: its input's, and the parts of its state.
pub struct Notation<'a> {
    fields: &'a [Field],
    pub parts: Vec<Part>,
}

type Reader<'a> = Parser<'a, Names<'a>>;

impl<'f> Notation<'f> {
    pub fn new(fields: &'f [Field]) -> Self {
        Self { fields, parts: Vec::new() }
    }

    /// Text that does not belong is answered with `example`, which is of the same kind.
    fn whole<'a, T>(
        &'a self,
        text: &'a str,
        example: &'static str,
        read: impl FnOnce(&mut Reader<'a>) -> Parsed<T>,
    ) -> Parsed<T> {
        let mut reader = Parser::new(text, Names::new(self.fields, &self.parts))?;
        let value = read(&mut reader).and_then(|value| reader.finish().map(|()| value));
        value.map_err(|mut error| {
            if error.kind == ParseErrorKind::Unexpected {
                error.kind = ParseErrorKind::States(Misuse::Stray(example));
            }
            error
        })
    }

    pub fn add_part(&mut self, text: &str) -> Parsed<()> {
        let part = self.whole(text, PARTS, Reader::part)?;
        self.parts.push(part);
        Ok(())
    }

    /// The value of each part, in their order.
    pub fn start(&self, text: &str) -> Parsed<Vec<Term>> {
        self.whole(text, "r = 1, c = 1", |reader| {
            let mut changes = reader.changes()?;
            changes.sort_by_key(|(part, _)| *part);
            if changes.iter().any(|(_, value)| value.mentions_state()) {
                return reader.misused(0, Misuse::WantInput);
            }
            reader.finish()?;
            if changes.len() < self.parts.len() {
                return reader.misused(0, Misuse::StartIncomplete);
            }
            Ok(changes.into_iter().map(|(_, value)| value).collect())
        })
    }

    pub fn condition(&self, text: &str) -> Parsed<Term> {
        self.whole(text, "r == N and contains(A, c)", |reader| reader.term(Kind::Condition))
    }

    /// A number that the input alone decides.
    pub fn constant(&self, text: &str) -> Parsed<Term> {
        self.whole(text, "N * M", Reader::constant)
    }

    /// A move, without its name.
    pub fn rule(&self, text: &str) -> Parsed<Rule> {
        self.whole(
            text,
            "step: r += d, c = 0 for d in 1..6 if contains(A, r) costs 2",
            Reader::rule,
        )
    }
}

impl<'a> Reader<'a> {
    fn peek(&self) -> Token<'a> {
        self.tokens[self.next].0
    }

    /// Fails at all that was read from token `first` on, or at that token if it is the next.
    fn misused<T>(&self, first: usize, misuse: Misuse) -> Parsed<T> {
        let kind = ParseErrorKind::States(misuse);
        if first == self.next { self.fail(kind) } else { self.fail_since(first, kind) }
    }

    fn demand(&mut self, sign: &'static str, form: Misuse) -> Parsed<()> {
        if self.eat(sign) { Ok(()) } else { self.misused(self.next, form) }
    }

    /// The lexer takes `=` for `==`, which a condition may be written with.
    fn eat_assignment(&mut self) -> bool {
        self.tokens[self.next].1.len() == 1 && self.eat("==")
    }

    /// One or more, with commas between.
    fn several<T>(&mut self, mut one: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut all = vec![one(self)?];
        while self.eat(",") {
            all.push(one(self)?);
        }
        Ok(all)
    }

    fn new_name(&mut self, form: Misuse) -> Parsed<&'a str> {
        match self.peek() {
            Token::Word(name) if self.grammar.meaning(name).is_some() => {
                self.misused(self.next, Misuse::NameTaken)
            }
            Token::Word(name) if letter(name).is_none() => {
                self.next += 1;
                Ok(name)
            }
            Token::Stray => self.misused(self.next, Misuse::NameLetters),
            _ => self.misused(self.next, form),
        }
    }

    fn of_the_input(&mut self, read: impl FnOnce(&mut Self) -> Parsed<Term>) -> Parsed<Term> {
        let (first, term) = (self.next, read(self)?);
        if term.mentions_state() { self.misused(first, Misuse::WantInput) } else { Ok(term) }
    }

    fn constant(&mut self) -> Parsed<Term> {
        self.of_the_input(|reader| reader.term(Kind::Number))
    }

    fn range(&mut self, form: Misuse) -> Parsed<(Term, Term)> {
        let low = self.constant()?;
        self.demand("..", form)?;
        Ok((low, self.constant()?))
    }

    fn part(&mut self) -> Parsed<Part> {
        let (name, mut length) = (self.new_name(PART)?.into(), None);
        if self.eat("[") {
            length = Some(self.constant()?);
            self.demand("]", PART)?;
        }
        self.demand("in", PART)?;
        let (low, high) = self.range(PART)?;
        Ok(Part { name, length, low, high })
    }

    fn changes(&mut self) -> Parsed<Vec<(usize, Term)>> {
        let mut changed = Vec::new();
        self.several(|reader| {
            let (first, parts) = (reader.next, reader.grammar.parts);
            let part = parts.iter().position(|part| reader.peek() == Token::Word(&part.name));
            let Some(part) = part else { return reader.misused(first, Misuse::WantPart) };
            if changed.contains(&part) {
                return reader.misused(first, Misuse::SetTwice);
            }
            changed.push(part);
            reader.next += 1;
            Ok((part, reader.new_value(part)?))
        })
    }

    fn new_value(&mut self, part: usize) -> Parsed<Term> {
        let is_list = self.grammar.parts[part].length.is_some();
        if self.eat_assignment() {
            return if is_list { self.list() } else { self.term(Kind::Number) };
        }
        if is_list {
            return self.misused(self.next, Misuse::Form("board = replace(board, 1, 0)"));
        }
        let mut signs =
            [("+=", Op::Add), ("-=", Op::Sub), ("*=", Op::Mul), ("/=", Op::Div)].into_iter();
        let Some((_, op)) = signs.find(|(sign, _)| self.eat(sign)) else {
            return self.misused(self.next, CHANGE);
        };
        Ok(Term::binary(op, Term::Part(part), self.term(Kind::Number)?))
    }

    /// The clauses that bring names in come last, and so are read first.
    fn rule(&mut self) -> Parsed<Rule> {
        let (mut sources, mut clauses) = (Vec::new(), Vec::new());
        for keyword in ["for", "where"] {
            for first in 0..self.tokens.len() {
                self.next = first;
                if self.eat(keyword) {
                    match keyword {
                        "for" => sources.push(self.source()?),
                        _ => drop(self.several(Self::abbreviation)?),
                    }
                    clauses.push(first..self.next);
                }
            }
        }
        self.next = 0;
        let (changes, mut guard, mut cost) = (self.changes()?, None, None);
        loop {
            if let Some(clause) = clauses.iter().find(|clause| clause.start == self.next) {
                self.next = clause.end;
            } else if guard.is_none() && self.eat("if") {
                guard = Some(self.term(Kind::Condition)?);
            } else if cost.is_none() && self.eat("costs") {
                cost = Some(self.term(Kind::Number)?);
            } else {
                let own = self.grammar.own.iter().take(sources.iter().map(Source::width).sum());
                let parameters = own.map(|(name, _)| name.to_string()).collect();
                let cost = cost.unwrap_or(Term::Number(1));
                return Ok(Rule { sources, parameters, changes, guard, cost });
            }
        }
    }

    fn abbreviation(&mut self) -> Parsed<()> {
        let name = self.new_name(WHERE)?;
        if !self.eat_assignment() {
            return self.misused(self.next, WHERE);
        }
        let meaning = self.term(Kind::Number)?;
        self.grammar.own.push((name, meaning));
        Ok(())
    }

    fn source(&mut self) -> Parsed<Source> {
        let (first, names) = (self.next, self.several(|reader| reader.new_name(FOR))?);
        if (1..names.len()).any(|at| names[..at].contains(&names[at])) {
            return self.misused(first, Misuse::NameTaken);
        }
        self.demand("in", FOR)?;
        let directions = DIRECTIONS.iter().find(|(name, _)| self.peek() == Token::Word(name));
        let source = match (names.len(), directions) {
            (2, Some((_, steps))) => {
                self.next += 1;
                Source::Rows(
                    steps
                        .iter()
                        .map(|step| step.map(|it| Term::Number(it.into())).into())
                        .collect(),
                )
            }
            (_, Some(_)) => return self.misused(first, Misuse::Form("for dr, dc in sides")),
            (_, None)
                if self.peek() == Token::Word("range")
                    && self.grammar.meaning("range").is_none() =>
            {
                return self.misused(self.next, FOR);
            }
            (1, None) if self.is_range_next() => {
                self.range(FOR).map(|(low, high)| Source::Range(low, high))?
            }
            (1, None) => Source::List(self.of_the_input(Self::list)?),
            (count, None) => {
                self.demand("[", FOR)?;
                let rows = self.several(|reader| reader.row(count))?;
                self.demand("]", FOR).map(|()| Source::Rows(rows))?
            }
        };
        for name in names {
            let parameter = Term::Parameter(self.grammar.own.len());
            self.grammar.own.push((name, parameter));
        }
        Ok(source)
    }

    fn is_range_next(&self) -> bool {
        let mut rest = self.tokens[self.next..].iter().map(|(token, _)| *token);
        rest.find(|token| matches!(token, Token::Sign(".." | "for"))) == Some(Token::Sign(".."))
    }

    fn row(&mut self, count: usize) -> Parsed<Vec<Term>> {
        let first = self.next;
        self.demand("(", FOR)?;
        let row = self.several(Self::constant)?;
        self.demand(")", FOR)?;
        if row.len() == count { Ok(row) } else { self.misused(first, FOR) }
    }
}
