//! What the sources have made so far, and what a report says of that.

use std::collections::VecDeque;

use crate::problems::compared::case::Case;
use crate::text::{Phrase, phrase, say};

/// The shape of a generator's inputs is guessed from so many of them.
const LATEST: usize = 6;

#[derive(Clone, Default)]
pub struct Progress {
    /// How often a source has been asked.
    pub turns: usize,
    pub legal: usize,
    pub illegal: usize,
    first_objection: Option<Phrase>,
    /// The last few legal cases, newest first.
    pub latest: VecDeque<Case>,
    /// How many inputs the shape has, once they have all been made.
    pub total: Option<usize>,
    pub has_given_up_a_generator: bool,
    pub has_sources_left: bool,
}

impl Progress {
    pub fn add_legal(&mut self, case: &Case) {
        self.legal += 1;
        self.latest.push_front(case.clone());
        self.latest.truncate(LATEST);
    }

    pub fn add_illegal(&mut self, objection: Phrase) {
        self.illegal += 1;
        self.first_objection.get_or_insert(objection);
    }

    /// Why there were so few cases, where a generator or a validator is the cause.
    pub fn note(&self) -> Option<Phrase> {
        let Self { legal, illegal, .. } = *self;
        if self.has_given_up_a_generator && !self.has_sources_left && illegal == 0 {
            return Some(phrase!(
                "the generator keeps repeating itself (different inputs: {legal}); it should use its argument as the seed",
                "생성기가 같은 입력만 되풀이합니다 (서로 다른 입력: {legal}개). 인자로 받은 수를 시드로 써 주세요"
            ));
        }
        let (first, all) =
            (self.first_objection.as_ref().filter(|_| illegal > legal)?, illegal + legal);
        Some(Phrase::of(|lang| {
            let first = lang.pick(first);
            say!(
                lang,
                "{illegal} of the {all} inputs made were illegal, and were left out; of the first, {first}",
                "만든 입력 {all}개 중 {illegal}개가 올바르지 않아 제외했습니다. 처음 제외한 이유: {first}"
            )
        }))
    }
}
