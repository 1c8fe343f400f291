//! What has been found wrong with a problem's own parts. A check goes on without such a part and says
//! so, and `fewest verify` lists them all.

use std::cell::{Cell, RefCell};

use crate::text::Phrase;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It may be so on this machine alone.
    Remark,
    /// A part cannot be run here.
    Unchecked,
    Fault,
}

#[derive(Debug, Clone)]
pub struct Trouble {
    pub severity: Severity,
    /// The file that it is about.
    pub part: String,
    pub why: Phrase,
}

#[derive(Default)]
pub struct Troubles(RefCell<Vec<(Trouble, Cell<bool>)>>);

impl Troubles {
    /// Only a part's first trouble of each severity is kept.
    pub fn add(&self, severity: Severity, part: &str, why: Phrase) {
        self.add_as_told(severity, part, why, false);
    }

    /// For one of which a check tells in another way, or which does not concern it.
    pub fn add_quietly(&self, severity: Severity, part: &str, why: Phrase) {
        self.add_as_told(severity, part, why, true);
    }

    fn add_as_told(&self, severity: Severity, part: &str, why: Phrase, is_told: bool) {
        let mut all = self.0.borrow_mut();
        if !all.iter().any(|(known, _)| known.severity == severity && known.part == part) {
            all.push((Trouble { severity, part: part.into(), why }, Cell::new(is_told)));
        }
    }

    /// Each is given once, so that a class is not told of it for every student.
    pub fn take_untold(&self) -> Vec<Phrase> {
        let all = self.0.borrow();
        let untold = all.iter().filter(|(_, is_told)| !is_told.replace(true));
        untold.map(|(trouble, _)| trouble.why.clone()).collect()
    }

    pub fn all(&self) -> Vec<Trouble> {
        self.0.borrow().iter().map(|(trouble, _)| trouble.clone()).collect()
    }
}
