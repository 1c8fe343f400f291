//! Writes a problem's output, and grades a program's by replaying its route.

use std::fmt::Write;

use super::question::{NumberQuestion, Question};
use super::template::{Output, Piece};
use crate::check::mistake::{same_tokens, tokens};
use crate::problems::grading::{Difference, compare};
use crate::solve::moves::SearchError;
use crate::solve::moves::best::Best;
use crate::solve::moves::error::Unanswered;

/// The most moves that an output spells out.
const MOST_MOVES: u128 = 5_000_000;

#[derive(Clone)]
pub struct Answer {
    pub cost: Option<u128>,
    pub text: String,
    /// Where the text spells a route: the question on which a program's own is replayed.
    routed: Option<NumberQuestion>,
}

/// The answers to all the instances of a case.
pub struct Answers {
    pub each: Vec<Answer>,
    text: String,
}

impl Answers {
    pub fn new(each: Vec<Answer>) -> Self {
        Self { text: joined(&each), each }
    }
}

impl AsRef<str> for Answers {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

pub fn joined(answers: &[Answer]) -> String {
    answers.iter().map(|answer| answer.text.as_str()).collect::<Vec<_>>().join("\n")
}

/// How many moves a route has.
pub fn length(best: &Best) -> u128 {
    best.runs.iter().map(|run| run.times).fold(0, u128::saturating_add)
}

impl Output {
    pub fn answer(&self, question: &Question, best: Option<&Best>) -> Result<Answer, Unanswered> {
        let (text, has_route) = match (best, &self.same) {
            (None, _) => (self.unreachable().to_owned(), false),
            (Some(_), Some(same)) if question.starts_on_target() => (same.clone(), false),
            (Some(best), _) => (self.fill(question, best)?, self.spells_route()),
        };
        let routed = match question {
            Question::Number(it) if has_route => Some(it.clone()),
            _ => None,
        };
        Ok(Answer { cost: best.map(|best| best.cost), text, routed })
    }

    fn fill(&self, question: &Question, best: &Best) -> Result<String, Unanswered> {
        let moves = || match length(best) {
            ..=MOST_MOVES => Ok(best.runs.iter().flat_map(|run| (0..run.times).map(|_| run.by))),
            moves => Err(Unanswered::LongRoute { moves, most: MOST_MOVES }),
        };
        let mut text = String::new();
        for piece in &self.template {
            match piece {
                Piece::Text(words) => text += words,
                Piece::Cost => text += &best.cost.to_string(),
                Piece::CostPlusOne => text += &(best.cost + 1).to_string(),
                Piece::Ways => text += &best.ways.to_string(),
                Piece::Letters => text.extend(moves()?.map(|by| self.letters[by])),
                Piece::Path => {
                    let mut value = question.start();
                    text += &value.to_string();
                    for by in moves()? {
                        value = question.apply(by, value).ok_or(SearchError::Overflow)?;
                        let _ = write!(text, " {value}");
                    }
                }
            }
        }
        Ok(text)
    }

    /// The difference in the first instance that has one.
    pub fn grade<'a>(
        &self,
        answers: impl IntoIterator<Item = &'a Answer>,
        output: &str,
    ) -> Option<Difference> {
        let numbered = output
            .lines()
            .enumerate()
            .flat_map(|(number, line)| tokens(line).map(move |token| (token, number)));
        let (all, lines): (Vec<&str>, Vec<usize>) = numbered.unzip();
        let (mut answers, mut rest) = (answers.into_iter().peekable(), &all[..]);
        while let Some(answer) = answers.next() {
            let count = match answers.peek() {
                Some(_) => self.token_count(answer, rest, &lines[all.len() - rest.len()..]),
                None => rest.len(),
            };
            let printed;
            (printed, rest) = rest.split_at(count.min(rest.len()));
            if let Some(difference) = self.grade_one(answer, printed) {
                return Some(difference);
            }
        }
        None
    }

    /// Whether the output is these answers, but for the choice among equally good routes.
    pub fn is_like(&self, answers: &[Answer], output: &str) -> bool {
        same_tokens(&joined(answers), output) || self.grade(answers, output).is_none()
    }

    /// Whether the output is right once this line of the answer is put in, whichever best route it has.
    pub fn lacks_only(&self, line: usize, right: &Answer, output: &str) -> bool {
        let mut lines = Vec::from_iter(output.lines());
        let Some(missing) = right.text.lines().nth(line).filter(|_| line <= lines.len()) else {
            return false;
        };
        lines.insert(line, missing);
        self.grade([right], &lines.join("\n")).is_none()
    }

    /// The cost that an output of one instance begins with, or `Some(None)` if it says that there is
    /// no route.
    pub fn stated_cost(&self, output: &str) -> Option<Option<u128>> {
        let is_blank = |piece: &&Piece| matches!(piece, Piece::Text(it) if it.trim().is_empty());
        let added = match self.template.iter().find(|it| !is_blank(it))? {
            Piece::Cost => 0,
            Piece::CostPlusOne => 1,
            _ => return None,
        };
        if same_tokens(output, self.unreachable()) {
            return Some(None);
        }
        tokens(output).next()?.parse::<u128>().ok()?.checked_sub(added).map(Some)
    }

    /// How many of the tokens belong to this instance. A path ends where it meets the target; if
    /// free moves could lead away and back, where it last does so on that line.
    fn token_count(&self, answer: &Answer, rest: &[&str], lines: &[usize]) -> usize {
        let to_target = || {
            let (Piece::Path, before, after) = self.route_place()? else { return None };
            let NumberQuestion { rules, to, .. } = answer.routed.as_ref()?;
            let may_return =
                rules.moves.iter().any(|action| action.constant_cost().is_none_or(|it| it == 0));
            let target = to.to_string();
            let mut visits = (before..rest.len()).filter(|&index| rest[index] == target);
            let first = visits.next()?;
            let last =
                visits.take_while(|&index| may_return && lines[index] == lines[first]).last();
            Some(last.unwrap_or(first) + 1 + after)
        };
        to_target().unwrap_or_else(|| tokens(&answer.text).count())
    }

    fn grade_one(&self, answer: &Answer, got: &[&str]) -> Option<Difference> {
        let plain = compare(&answer.text, &got.join(" "), Some(self.unreachable()))?;
        let place = self.route_place().filter(|&(_, before, after)| got.len() > before + after);
        let (Some((kind, before, after)), Some(least), Some(question)) =
            (place, answer.cost, &answer.routed)
        else {
            return Some(plain);
        };
        if plain == Difference::MissesRoute {
            return Some(plain);
        }
        let wanted: Vec<&str> = tokens(&answer.text).collect();
        let rest_is_right =
            wanted.starts_with(&got[..before]) && wanted.ends_with(&got[got.len() - after..]);
        match self.replay(question, kind, &got[before..got.len() - after]) {
            Err(difference) => Some(difference),
            Ok(cost) if cost > least => Some(Difference::TooHigh),
            Ok(_) if !rest_is_right => Some(Difference::Miscounted),
            Ok(_) if !self.any_best => Some(Difference::NotFirst),
            Ok(_) => None,
        }
    }

    /// The cost of the program's own route.
    fn replay(
        &self,
        question: &NumberQuestion,
        kind: &Piece,
        route: &[&str],
    ) -> Result<u128, Difference> {
        let NumberQuestion { rules, from, to: target, .. } = question;
        let steps: Vec<&str> = match (kind, route) {
            (Piece::Path, [first, rest @ ..]) if *first == from.to_string() => rest.to_vec(),
            (Piece::Path, _) => return Err(Difference::WrongStart { start: *from }),
            (_, [word]) => word.split_inclusive(|_| true).collect(),
            _ => return Err(Difference::Other),
        };
        let (mut value, mut total) = (*from, 0);
        for (index, &step) in steps.iter().enumerate() {
            let options = rules.moves.iter().enumerate().filter_map(|(by, action)| {
                let next = action.apply(value).ok().filter(|&next| rules.range.contains(next))?;
                let meant = if *kind == Piece::Path {
                    next.to_string() == step
                } else {
                    step.starts_with(self.letters[by])
                };
                Some((action.cost_at(value)?, next)).filter(|_| meant)
            });
            let illegal =
                || Difference::IllegalStep { number: index + 1, from: value, to: step.into() };
            let (cost, next) = options.min().ok_or_else(illegal)?;
            (value, total) = (next, total + u128::from(cost));
        }
        if value == *target {
            Ok(total)
        } else {
            Err(Difference::WrongEnd { end: value, target: *target })
        }
    }
}
