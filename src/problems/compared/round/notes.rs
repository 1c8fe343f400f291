//! What a report should also say of how a round went.

use super::Round;
use crate::check::host::HostError;
use crate::check::report::Report;
use crate::text::{Phrase, phrase};

const NOT_SHRUNK: Phrase = Phrase::new(
    "a generator's input is not cut down, since a part of it may be illegal; with --validator it is",
    "생성기가 만든 입력은 일부만 남기면 제한에 어긋날 수 있어서 줄이지 않았습니다. --validator 옵션을 주면 줄입니다",
);

const PACKAGE_NOT_SHRUNK: Phrase = Phrase::new(
    "the input is not cut down, since there is no validator to say that a part of it is legal",
    "입력의 일부만 남겨도 올바른지 확인할 검증기가 없어서 입력을 줄이지 않았습니다",
);

impl Round<'_> {
    /// Adds what the round knows of why the check could not go on.
    pub fn with_likely_reason(&self, error: HostError) -> HostError {
        let reason = self.note_on_reach().filter(|_| self.reach.borrow().fails_most());
        let troubles = self.programs.troubles.take_untold().into_iter().take(3);
        error.after(reason.or_else(|| self.note_on_sources()).into_iter().chain(troubles))
    }

    /// A package's user can mend neither its inputs nor its programs, and its troubles say enough.
    fn note_on_reach(&self) -> Option<Phrase> {
        let reach = self.reach.borrow();
        let interaction = self.programs.reference.as_ref()?.source.interaction();
        let own = || reach.note().filter(|_| !self.programs.is_package());
        interaction.filter(|_| reach.fails_most()).or_else(own)
    }

    fn note_on_sources(&self) -> Option<Phrase> {
        self.sources.progress().note().filter(|_| !self.programs.is_package())
    }

    pub fn notes(&self, report: &Report) -> Vec<Phrase> {
        let assumed = self.shape().map(|it| it.assumed().join("; ")).filter(|it| !it.is_empty());
        let assumed = assumed.map(|rules| {
            phrase!(
                "the rules leave some values without bounds, so these were assumed: {rules}",
                "범위가 정해지지 않은 값이 있어서 다음과 같이 가정했습니다: {rules}"
            )
        });
        let has_input = report.counterexample().is_some_and(|it| !it.input.is_empty());
        let is_unshrunk = has_input
            && self.setup.gaps.is_none()
            && self.shape().is_none()
            && !self.programs.has_validator();
        let unshrunk = is_unshrunk
            .then(|| if self.programs.is_package() { PACKAGE_NOT_SHRUNK } else { NOT_SHRUNK });
        [assumed, self.note_on_reach(), self.note_on_sources(), unshrunk]
            .into_iter()
            .flatten()
            .collect()
    }
}
