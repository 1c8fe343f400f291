//! The terms in which a problem describes its known mistakes. They are all data.

use crate::text::Phrase;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    /// The name in `check --json`. Scripts rely on these.
    pub id: &'static str,
    /// What a program with it does, to follow "It behaves as if it".
    pub does: Phrase,
    /// A question that leads to it. It needs neither the code nor the counterexample.
    pub hint: Phrase,
    /// The edits that are likeliest to mend it.
    pub mended_by: &'static [Change],
}

/// A kind of small edit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Comparison,
    Operator,
    ByOne,
    Constant,
    Variable,
    Swap,
    Wider,
    /// A word for its counterpart, as `min` for `max`.
    Paired,
    /// A statement, a condition or an `else` goes, comes or moves.
    Structure,
}

/// Something true of a case, which a program's failures might share. It is a clause.
pub type Feature = Phrase;

type Divergence<'a, Case, Answer> = Box<dyn Fn(&Case, &Answer) -> Option<Phrase> + 'a>;
type Predict<'a, Case, Answer> = Box<dyn Fn(&Case, &Answer) -> Prediction<'a> + 'a>;

/// One variant of a mistake, as a prediction of what a program with it does on any case.
pub struct Model<'a, Case, Answer> {
    pub mistake: Mistake,
    /// It is given the case's right answer.
    pub predict: Predict<'a, Case, Answer>,
    /// Cases that must be run before the mistake is named.
    pub witnesses: Vec<Case>,
    /// Changed inputs for a failing case. The program must answer one of them rightly.
    pub probe: Option<fn(&Case) -> Vec<String>>,
    /// Where such a program parts from a right one, on a case that it fails.
    pub divergence: Divergence<'a, Case, Answer>,
    pub basis: Basis,
    /// It is one of so many that some would fit a few outputs by luck. It takes more evidence, and
    /// must explain every failure by itself.
    pub is_rare: bool,
    /// Whether a source, less its comments and quoted texts, looks as if it had this mistake. That
    /// only decides which comes first, of two that behave the same.
    pub is_suggested_by: fn(&str) -> bool,
}

/// What a model's predictions rest on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    /// The problem's rules.
    Rules,
    /// A search that is made step by step. That is slow, so the model has no part in shrinking, and
    /// is looked into only if it predicted the counterexample.
    Simulation,
    /// The right output alone. Any model of the problem's own comes first.
    Output,
}

impl<'a, Case, Answer> Model<'a, Case, Answer> {
    pub fn new(mistake: Mistake, predict: impl Fn(&Case, &Answer) -> Prediction<'a> + 'a) -> Self {
        Self {
            mistake,
            predict: Box::new(predict),
            witnesses: Vec::new(),
            probe: None,
            divergence: Box::new(|_, _| None),
            basis: Basis::Rules,
            is_rare: false,
            is_suggested_by: |_| false,
        }
    }
}

pub enum Prediction<'a> {
    Right,
    /// Programs with this mistake differ here.
    Unknown,
    Will(Symptom<'a>),
    /// The program is right, or fails in this way.
    RightOr(Symptom<'a>),
    /// Anything may happen, but this failure speaks for the mistake.
    Perhaps(Symptom<'a>),
}

pub enum Symptom<'a> {
    /// A wrong answer that passes this test.
    Prints(Box<dyn Fn(&str) -> bool + 'a>),
    /// A hang, endless output, or memory that runs out on the way.
    NeverEnds,
    OutOfTime,
    OutOfMemory,
    AnyFailure,
    /// A wrong answer or a crash.
    EndsWrongly,
    /// Any failure but a wrong answer that could be the cost of a route.
    FindsNothing,
    /// The right answer among more text, which passes this test. There may be so much of it that
    /// the program is stopped before the answer comes.
    Chatters(Box<dyn Fn(&str) -> bool + 'a>),
}

impl Prediction<'_> {
    /// The program prints `output` where `right` is right.
    pub fn prints(output: impl ToString, right: &str) -> Self {
        let output = output.to_string();
        if same_tokens(&output, right) {
            return Self::Right;
        }
        Self::Will(Symptom::Prints(Box::new(move |actual| same_tokens(actual, &output))))
    }
}

/// One part of an input, which a program might never look at.
pub struct Part<'a, Case> {
    pub name: Phrase,
    /// The first case with this part taken from the second, if that is legal.
    pub swapped: Swap<'a, Case>,
}

type Swap<'a, Case> = Box<dyn Fn(&Case, &Case) -> Option<Case> + 'a>;

/// Two fields of an input, which a program might read in the other order.
pub struct Exchange<'a, Case> {
    pub names: [String; 2],
    /// They are the sides of a board.
    pub turns_a_board: bool,
    /// They are the start and the target, and a model has words of its own for that.
    pub has_a_model: bool,
    /// The case's text, with the two in each other's places.
    pub render: Box<dyn Fn(&Case) -> String + 'a>,
}

/// Why an output cannot be right, if the program is right on some neighbouring cases.
pub struct Contradiction<Case> {
    pub neighbours: Vec<Case>,
    pub words: Phrase,
}

/// An output as a judge compares it.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split_ascii_whitespace()
}

pub fn same_tokens(a: &str, b: &str) -> bool {
    tokens(a).eq(tokens(b))
}
