//! What the expressions of states have besides arithmetic: lists, grids, characters, functions,
//! and `if … else`.

use super::Reader;
use crate::solve::moves::expr::Op;
use crate::solve::moves::lexer::{Special, Token, letter};
use crate::solve::moves::parser::{
    Grammar, Kind, MOST_DEPTH, MOST_SIZE, Misuse, ParseErrorKind, Parsed, Tree,
};
use crate::solve::states::function::{FUNCTIONS, Function, Numeric, Survey};
use crate::solve::states::rules::{Field, Part, Term};

pub struct Names<'a> {
    fields: &'a [Field],
    pub parts: &'a [Part],
    /// A move's parameters, and then what its `where` names.
    pub own: Vec<(&'a str, Term)>,
}

/// What a name, a call or a bracket has turned out to be.
enum Operand<'a> {
    Plain(Term, Kind),
    List(Term),
    /// It is one of these characters.
    Letter(Term, &'a [char]),
    Quoted(char),
    /// It begins in some other way, where only a list or a character would do.
    Other,
}

impl<'a> Names<'a> {
    pub fn new(fields: &'a [Field], parts: &'a [Part]) -> Self {
        Self { fields, parts, own: Vec::new() }
    }

    pub fn meaning(&self, name: &str) -> Option<Term> {
        let own = self.own.iter().find(|(own, _)| *own == name).map(|(_, term)| term.clone());
        let part = || self.parts.iter().position(|part| part.name == name).map(Term::Part);
        let field = || self.fields.iter().position(|field| field.name == name).map(Term::Field);
        own.or_else(part).or_else(field)
    }
}

impl<'a> Grammar<'a> for Names<'a> {
    type Tree = Term;

    fn special(&mut self, text: &'a str) -> Special<'a> {
        if let Some(letter) = letter(text) {
            let length = letter.len_utf8() + 2;
            return Some((Token::Word(&text[..length]), length));
        }
        let word = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
        let keyword = ["for", "in", "else", "where"].into_iter().find(|&it| word == Some(it));
        let mut signs = ["+=", "-=", "*=", "/=", "..", "[", "]"].into_iter();
        let sign = keyword.or_else(|| signs.find(|sign| text.starts_with(sign)))?;
        Some((Token::Sign(sign), sign.len()))
    }

    fn operand(reader: &mut Reader<'a>, token: Token<'a>) -> Option<Parsed<(Term, Kind)>> {
        matches!(token, Token::Word(_) | Token::Sign("(" | "[")).then(|| {
            reader.next -= 1;
            reader.number_or_condition()
        })
    }
}

impl<'a> Reader<'a> {
    /// A whole expression of this kind.
    pub(super) fn term(&mut self, kind: Kind) -> Parsed<Term> {
        let (first, (term, found)) = (self.next, self.conditional()?);
        self.expect(first, found, kind).map(|()| term)
    }

    pub(super) fn list(&mut self) -> Parsed<Term> {
        let first = self.next;
        match self.any_operand()? {
            Operand::List(list) => Ok(list),
            _ => self.misused(first, Misuse::WantList),
        }
    }

    fn conditional(&mut self) -> Parsed<(Term, Kind)> {
        let (then, kind) = self.climb(0)?;
        if !(self.has_else() && self.eat("if")) {
            return Ok((then, kind));
        }
        let condition = self.typed(Kind::Condition, 0)?;
        self.demand("else", Misuse::Form("a if a > b else b"))?;
        Ok((Term::Choice(Box::new([condition, then, self.term(kind)?])), kind))
    }

    /// Whether the next token has an `else` to go with it. An `if` with none begins a guard.
    fn has_else(&self) -> bool {
        let mut depth = 0;
        for (token, _) in self.tokens.iter().skip(self.next + 1) {
            match (token, depth) {
                (Token::Sign("(" | "["), _) => depth += 1,
                (Token::Sign(")" | "]"), 1..) => depth -= 1,
                (Token::Sign("else"), 0) => return true,
                (Token::Sign(")" | "]" | "," | "if" | "for" | "where" | "costs"), 0) => break,
                _ => {}
            }
        }
        false
    }

    /// A list or a character is read with its comparison, which makes a condition of it.
    fn number_or_condition(&mut self) -> Parsed<(Term, Kind)> {
        let first = self.next;
        let left = match self.any_operand()? {
            Operand::Plain(term, kind) => return Ok((term, kind)),
            other => other,
        };
        let misuse =
            if matches!(left, Operand::List(_)) { Misuse::WantIndex } else { Misuse::WantLetter };
        let is_equal = self.eat("==");
        if !is_equal && !self.eat("!=") {
            return self.misused(first, misuse);
        }
        let same = match (left, self.any_operand()?) {
            (Operand::List(left), Operand::List(right)) => {
                Term::Call(Function::Same, vec![left, right])
            }
            (Operand::Letter(left, _), Operand::Letter(right, _)) => {
                Term::binary(Op::Equal, left, right)
            }
            (Operand::Letter(term, letters), Operand::Quoted(letter))
            | (Operand::Quoted(letter), Operand::Letter(term, letters)) => {
                if !letters.contains(&letter) {
                    return self.misused(first, Misuse::StrangeLetter);
                }
                Term::binary(Op::Equal, term, Term::Number(u32::from(letter).into()))
            }
            _ => return self.misused(first, misuse),
        };
        Ok((
            if is_equal { same } else { Term::binary(Op::Equal, same, Term::Number(0)) },
            Kind::Condition,
        ))
    }

    fn any_operand(&mut self) -> Parsed<Operand<'a>> {
        let (first, token) = (self.next, self.peek());
        if token == Token::End {
            return self.fail(ParseErrorKind::MissingValue);
        }
        if self.depth >= MOST_DEPTH {
            return self.fail(ParseErrorKind::TooComplex);
        }
        (self.next, self.depth) = (first + 1, self.depth + 1);
        let operand = match token {
            Token::Sign("(") => {
                let (term, kind) = self.conditional()?;
                self.close(")").map(|()| Operand::Plain(term, kind))?
            }
            Token::Sign("[") => {
                let items = self.several(|reader| reader.term(Kind::Number))?;
                self.close("]")?;
                self.indexed(Term::List(items))?
            }
            Token::Word(word) => match letter(word) {
                Some(letter) => Operand::Quoted(letter),
                None if self.eat("(") => self.call(first, word)?,
                None => self.named(first, word)?,
            },
            _ => Operand::Other,
        };
        self.depth -= 1;
        match operand {
            Operand::Plain(term, _) | Operand::List(term) if term.size() > MOST_SIZE => {
                self.fail_since(first, ParseErrorKind::TooComplex)
            }
            operand => Ok(operand),
        }
    }

    fn close(&mut self, bracket: &'static str) -> Parsed<()> {
        if self.eat(bracket) { Ok(()) } else { self.fail(ParseErrorKind::Unclosed) }
    }

    fn index(&mut self) -> Parsed<Option<Term>> {
        if !self.eat("[") {
            return Ok(None);
        }
        let index = self.term(Kind::Number)?;
        self.close("]").map(|()| Some(index))
    }

    /// The list, or its item if an index follows.
    fn indexed(&mut self, list: Term) -> Parsed<Operand<'a>> {
        Ok(match self.index()? {
            Some(place) => {
                Operand::Plain(Term::Call(Function::Item, vec![list, place]), Kind::Number)
            }
            None => Operand::List(list),
        })
    }

    fn named(&mut self, first: usize, name: &str) -> Parsed<Operand<'a>> {
        match self.grammar.meaning(name) {
            None => self.misused(first, Misuse::UnknownName),
            Some(Term::Field(field)) => self.field(first, field),
            Some(Term::Part(part)) if self.grammar.parts[part].length.is_some() => {
                self.indexed(Term::Part(part))
            }
            Some(term) => Ok(Operand::Plain(term, Kind::Number)),
        }
    }

    fn field(&mut self, first: usize, field: usize) -> Parsed<Operand<'a>> {
        let Field { rank, letters, .. } = &self.grammar.fields[field];
        let mut arguments = vec![Term::Field(field)];
        while arguments.len() <= *rank
            && let Some(index) = self.index()?
        {
            arguments.push(index);
        }
        let value = match (rank, arguments.len() - 1) {
            (0, _) => Term::Field(field),
            (_, 0) if letters.is_none() => return Ok(Operand::List(Term::Field(field))),
            (1, 1) => Term::Call(Function::Item, arguments),
            (2, 2) => Term::Call(Function::Square, arguments),
            _ => return self.misused(first, Misuse::WantIndex),
        };
        Ok(match letters {
            Some(letters) => Operand::Letter(value, letters),
            None => Operand::Plain(value, Kind::Number),
        })
    }

    /// The opening bracket has been passed.
    fn call(&mut self, first: usize, name: &str) -> Parsed<Operand<'a>> {
        if let Some((_, op)) =
            [("min", Op::Min), ("max", Op::Max)].into_iter().find(|it| it.0 == name)
        {
            let values = self.several(|reader| reader.term(Kind::Number))?;
            self.close(")")?;
            if values.len() < 2 {
                return self.misused(first, Misuse::Form("min(a, b), max(a, b, c)"));
            }
            let all = values.into_iter().reduce(|left, right| Term::binary(op, left, right));
            return Ok(Operand::Plain(all.expect("there are two"), Kind::Number));
        }
        let name = if name == "ndigits" { "digits" } else { name };
        let known = FUNCTIONS.iter().find_map(|&(usage, function)| {
            Some((usage, usage.strip_prefix(name)?.strip_prefix('(')?, function))
        });
        let Some((usage, parameters, function)) = known else {
            self.next = first;
            return self.misused(first, Misuse::UnknownName);
        };
        let mut arguments = Vec::new();
        for parameter in parameters.split(", ") {
            arguments.push(if parameter.starts_with('L') {
                self.list()?
            } else {
                self.term(Kind::Number)?
            });
            self.demand(if parameter.ends_with(')') { ")" } else { "," }, Misuse::Form(usage))?;
        }
        let call = Term::Call(function, arguments);
        Ok(match function {
            Function::Edit(_) => return self.indexed(call),
            Function::Numeric(Numeric::Prime)
            | Function::Survey(Survey::Contains | Survey::Sorted) => {
                Operand::Plain(call, Kind::Condition)
            }
            _ => Operand::Plain(call, Kind::Number),
        })
    }
}
