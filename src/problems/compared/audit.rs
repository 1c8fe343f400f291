//! Tries those parts of a package that a check of a right program might not reach.

use futures_util::{StreamExt, stream};

use super::Compared;
use super::package::{CaseFiles, CaseKind};
use super::programs::{Ruling, Vetting};
use super::setup::Role;
use super::troubles::{Severity, Trouble};
use crate::check::host::HostError;
use crate::check::subject::Inputs;
use crate::text::{Phrase, phrase};

/// So many batches of each generator's inputs are vetted.
const BATCHES: u64 = 4;

impl Compared<'_> {
    /// What it finds joins the [`Self::troubles`]. It gives how many of the problem's own inputs are
    /// legal, if there is a validator to say so.
    pub async fn audit(&self, seed: u64) -> Result<Option<usize>, HostError> {
        let (programs, round) = (&self.programs, self.round(0, seed));
        self.demand_the_required_parts();
        let later = programs.other_references.iter().chain(&programs.generators);
        stream::iter(later).map(|it| programs.is_usable(it)).buffered(programs.jobs).count().await;
        round.make_heaviest().await?;
        let large = round.heaviest().into_iter().filter(|case| case.is_given);
        let mut legal = programs.opening.len() + large.count();
        for number in 0..programs.generators.len() {
            legal += round.sources().legal_generated(number, BATCHES).await?;
        }
        for case in programs.cases {
            if let Some(why) = self.misjudgement(case).await? {
                programs.troubles.add(Severity::Fault, &case.name, why);
            }
        }
        Ok(programs.has_validator().then_some(legal))
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        self.programs.troubles.all()
    }

    fn demand_the_required_parts(&self) {
        let Some(package) = &self.setup.package else { return };
        let roles = self
            .setup
            .programs
            .iter()
            .map(|it| it.0)
            .chain(package.left_out.iter().map(|it| it.role));
        let lacks = |role| roles.clone().all(|it| it != role);
        let required = [
            (
                Role::Reference,
                true,
                Severity::Fault,
                Phrase::new("it has no right program", "정답 프로그램이 없습니다"),
            ),
            (
                Role::Validator,
                !package.has_no_input,
                Severity::Fault,
                Phrase::new("it has no validator", "검증기가 없습니다"),
            ),
            (
                Role::Checker,
                package.is_special,
                Severity::Unchecked,
                Phrase::new(
                    "several outputs are right, and it has no checker",
                    "정답이 여러 개인 문제인데 체커가 없습니다",
                ),
            ),
        ];
        for (role, is_needed, severity, why) in required {
            if is_needed && lacks(role) {
                self.programs.troubles.add(severity, role.key(), why);
            }
        }
    }

    /// For a case that is there to test the validator or the checker.
    async fn misjudgement(&self, case: &CaseFiles) -> Result<Option<Phrase>, HostError> {
        let (programs, name) = (&self.programs, &case.name);
        let texts =
            [&case.input, &case.output, &case.answer].map(|it| it.as_deref().unwrap_or_default());
        let is_accepted =
            async || programs.judge(texts, false).await.map(|it| matches!(it, Ruling::Right));
        let can_judge = case.output.is_some() && !programs.has_many_answers();
        Ok(match case.kind {
            CaseKind::Illegal
                if programs.has_validator()
                    && matches!(programs.vet(texts[0]).await?, Vetting::Legal) =>
            {
                Some(phrase!(
                    "the validator accepts {name}, which is meant to be illegal",
                    "거부해야 할 입력({name})을 검증기가 통과시킵니다"
                ))
            }
            CaseKind::RightOutput if can_judge && !is_accepted().await? => Some(phrase!(
                "the output for {name} is meant to be right, and is rejected",
                "맞아야 할 출력이 오답으로 판정됩니다: {name}"
            )),
            CaseKind::WrongOutput if can_judge && is_accepted().await? => Some(phrase!(
                "the output for {name} is meant to be wrong, and is accepted",
                "틀려야 할 출력이 정답으로 판정됩니다: {name}"
            )),
            _ => None,
        })
    }
}
