//! What is known of a counterexample's cause.

use serde::Serialize;

use super::{Cost, Counterexample, Coverage, Spot};
use crate::check::mistake::{Feature, Mistake};
use crate::text::Phrase;

#[derive(Debug, Clone, Default)]
pub struct Diagnosis {
    pub variation: Option<Variation>,
    pub cause: Option<Cause>,
    pub pattern: Option<Pattern>,
    pub rate: Option<Rate>,
    /// Failures of other kinds. They have no diagnosis of their own.
    pub others: Vec<Counterexample>,
    /// Where its own answers along a best route cannot all be right.
    pub contradiction: Option<Phrase>,
    pub spot: Option<Spot>,
    pub cost: Cost,
    pub coverage: Option<Coverage>,
    /// The input that differs least from the counterexample, and passes.
    pub nearest_pass: Option<String>,
    /// `None` if no edits were asked for.
    pub repair: Option<Repair>,
}

/// The program did not do the same each time that it was given the counterexample.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Variation {
    SometimesRight,
    AlwaysWrong,
    /// No answer is known, so the variation is itself the fault.
    Unanswered,
}

#[derive(Debug, Clone)]
pub struct Cause {
    pub mistake: Mistake,
    /// Where such a program parts from a right one, on the counterexample.
    pub divergence: Option<Phrase>,
    /// Mistakes that would behave the same on every case that was run.
    pub alike: Vec<Mistake>,
    /// A further mistake, which explains the failures that this one does not.
    pub second: Option<Mistake>,
}

impl Cause {
    pub fn of(mistake: Mistake) -> Self {
        Self { mistake, divergence: None, alike: Vec::new(), second: None }
    }
}

/// Which of the cases tried it failed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Pattern {
    Always,
    /// These are true of every failing case, and between them of few passing ones. There may be none.
    OnlyWhen(Vec<Feature>),
}

impl Pattern {
    pub fn has_features(&self) -> bool {
        matches!(self, Self::OnlyWhen(shared) if !shared.is_empty())
    }
}

/// How often it fails on ordinary inputs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rate {
    pub failed: usize,
    pub tried: usize,
}

impl Rate {
    /// One in five is too often for a special case.
    pub fn is_high(self) -> bool {
        self.failed > 0 && 5 * self.failed >= self.tried
    }
}

/// What came of trying small edits.
#[derive(Debug, Clone)]
pub enum Repair {
    Found(Fix),
    NotFound {
        tried: usize,
        is_all: bool,
    },
    /// The program deletes files or starts others, so no edit of it was run.
    Risky,
    Unable,
}

#[derive(Debug, Clone)]
pub struct Fix {
    pub line: usize,
    pub old: String,
    /// The whole line, if it was asked for.
    pub new: Option<String>,
    /// How many the edited program passed.
    pub cases: usize,
    /// The most values in an input whose answer was compared, where larger ones may be legal.
    pub reach: Option<usize>,
}

impl Diagnosis {
    pub fn fix(&self) -> Option<&Fix> {
        if let Some(Repair::Found(fix)) = &self.repair { Some(fix) } else { None }
    }

    /// The one line to point at, and the word for its evidence. The run's comes first, since it is
    /// the same on any machine, unless the fix was asked for or the run's may be beside the point.
    pub fn line(&self) -> Option<(usize, &'static str)> {
        let from_edit = self.fix().map(|fix| (fix.line, "edit"));
        let Some(spot) = &self.spot else { return from_edit };
        let is_asked_for = self.fix().is_some_and(|fix| fix.new.is_some());
        from_edit
            .filter(|_| spot.is_doubtful() || is_asked_for)
            .or(Some((spot.line, spot.evidence())))
    }
}
