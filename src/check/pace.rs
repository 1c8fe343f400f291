//! How long each kind of run is waited for, and how freely it is started.

use std::cell::Cell;
use std::time::Duration;

use super::cache::Cache;
use super::host::Start;
use super::request::Request;
use super::subject::Oracle;
use super::trial::Manner;

/// The first four only search: they may be warm, and share the machine. The last two are fresh
/// and alone, as the judge would run them, and only they can decide a verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The usual search, stopped well past the slowest run that ended.
    Search,
    /// For a program that may hang: stopped well past a typical run.
    QuickSearch,
    /// Just long enough for a stopped run to be evidence of a hang.
    HangTest,
    /// Cold, with a long wait: a warm runtime's memory is not the program's own, and filling memory
    /// takes seconds.
    MemoryTest,
    /// Until it is too slow for certain.
    ToTheLimit,
    /// Past the limit, so that a late answer is known.
    InFull,
}

/// How freely cases may be run while searching. Each disagreement with a fresh run takes some away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caution {
    None,
    Cold,
    ColdAndAlone,
}

pub struct Pacer<'a> {
    request: &'a Request<'a>,
    jobs: usize,
    caution: Cell<Caution>,
}

impl Pace {
    pub fn is_fresh(self) -> bool {
        matches!(self, Self::ToTheLimit | Self::InFull)
    }
}

impl<'a> Pacer<'a> {
    pub fn new(request: &'a Request<'a>, jobs: usize) -> Self {
        let caution = if request.cold { Caution::Cold } else { Caution::None };
        Self { request, jobs, caution: caution.into() }
    }

    pub fn caution(&self) -> Caution {
        self.caution.get()
    }

    pub fn raise(&self, caution: Caution) {
        self.caution.set(self.caution().max(caution));
    }

    /// How many runs go on at once.
    pub fn jobs(&self, pace: Pace) -> usize {
        if pace.is_fresh() || self.caution() == Caution::ColdAndAlone { 1 } else { self.jobs }
    }

    pub fn manner<O: Oracle>(&self, pace: Pace, seen: &Cache<O>) -> Manner {
        let (limit, waits) = (self.request.allowance.time, &self.request.budget.waits);
        let in_full = limit.mul_f64(waits.final_timeout.max(waits.sure_timeout));
        let past_slowest = |least: Duration| least.max(seen.slowest() * waits.margin).min(in_full);
        let search = || past_slowest(limit.mul_f64(waits.search_timeout));
        let quick_search = || match seen.typical() {
            Some(typical) => {
                limit.mul_f64(waits.quick_search_timeout).max(typical * waits.margin).min(limit)
            }
            None => search(),
        };
        let stop_at = match pace {
            Pace::Search => search(),
            Pace::QuickSearch => quick_search(),
            Pace::HangTest => past_slowest(waits.least_hang),
            Pace::ToTheLimit => limit.mul_f64(waits.sure_timeout),
            Pace::MemoryTest | Pace::InFull => in_full,
        };
        let is_warm =
            self.caution() == Caution::None && !pace.is_fresh() && pace != Pace::MemoryTest;
        Manner {
            start: if is_warm { Start::Warm } else { Start::Cold },
            alone: self.jobs(pace) == 1,
            stop_at,
        }
    }
}
