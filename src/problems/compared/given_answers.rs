//! Holds the reference to the answers that come with the problem, and to the user's own.

use super::Compared;
use super::case::with_last_newline;
use crate::check::host::{Ending, Execution, HostError, Start};
use crate::check::subject::Mismatch;
use crate::text::{Phrase, cut, one_line, say};

impl Compared<'_> {
    /// A reference that fails a sample would accuse right programs, and pass wrong ones.
    pub async fn check_samples(&self) -> Result<(), HostError> {
        let samples = (1..).zip(&self.setup.about.samples).filter(|(_, it)| !it.1.is_empty());
        for (number, (input, answer)) in samples {
            let name = Phrase::of(|lang| say!(lang, "sample {number}", "예제 {number}"));
            if let Some(run) = self.hold_to(input, answer, &name).await?
                && matches!(run.ending, Ending::Exited(_))
            {
                let why = self.programs.reference.failure(input, &run);
                return Err(self.programs.reference.with_likely_reason(why));
            }
        }
        Ok(())
    }

    /// Fails if the reference contradicts the answer, which has this `name`. If it has none of its
    /// own, the given one serves from now on, and its run is handed back.
    pub(super) async fn hold_to(
        &self,
        input: &str,
        answer: &str,
        name: &Phrase,
    ) -> Result<Option<Execution>, HostError> {
        let (reference, input) = (&self.programs.reference, self.round(0, 0).given(input).text);
        let mut start = Start::Warm;
        loop {
            let run = reference.run(reference.job(&input, reference.allowance.time, start)).await?;
            let mismatch = match run.ending {
                Ending::SUCCESS => match self.mismatch(&input, &run.output, answer).await? {
                    None => return Ok(None),
                    mismatch => mismatch,
                },
                _ => None,
            };
            // Only a fresh run is held against it. One that was stopped is not waited for twice.
            if run.start == Start::Warm && matches!(run.ending, Ending::Exited(_)) {
                start = Start::Cold;
                continue;
            }
            let Some(mismatch) = mismatch else {
                let answer = answer.trim_end_matches(['\r', '\n']).into();
                self.programs.given_answers.borrow_mut().insert(input, answer);
                return Ok(Some(run));
            };
            let why = contradiction(reference.name, name, [answer, &run.output], &mismatch);
            return Err(reference.with_likely_reason(why));
        }
    }

    async fn mismatch(
        &self,
        input: &str,
        printed: &str,
        answer: &str,
    ) -> Result<Option<Mismatch>, HostError> {
        let [printed, answer] = [printed, answer].map(|text| with_last_newline(text.into()));
        // A checker may take any output that is as good as the right one, so each must pass for the other.
        for [output, right] in [[&answer, &printed], [&printed, &answer]] {
            let mismatch = self.setup.compare(right, output);
            let mismatch = self.programs.overrule(mismatch, [input, output, right]).await?;
            if mismatch.is_some() || !self.setup.has_checker() {
                return Ok(mismatch);
            }
        }
        Ok(None)
    }
}

fn contradiction(reference: &str, name: &Phrase, outputs: [&str; 2], how: &Mismatch) -> Phrase {
    Phrase::of(|lang| {
        let shown = |output: &str| match output.trim() {
            "" => say!(lang, "nothing", "없음"),
            _ => format!("'{}'", cut(&one_line(output), 60)),
        };
        let (name, [answer, printed]) = (lang.pick(name), outputs.map(shown));
        let remedy = match how.why.as_ref().filter(|_| how.is_only_form) {
            Some(why) => lang.pick(why).into(),
            None => say!(
                lang,
                "One of the two is wrong, unless several answers are right; then give --tolerance or a --checker.",
                "둘 중 하나가 틀렸습니다. 정답이 여러 개인 문제라면 --tolerance 옵션이나 --checker 옵션을 주세요."
            ),
        };
        say!(
            lang,
            "the reference, {reference}, fails {name}: the answer given is {answer}, and it prints {printed}. {remedy}",
            "기준 프로그램({reference})의 출력이 주어진 답({name})과 다릅니다 (주어진 답: {answer}, 출력: {printed}). {remedy}"
        )
    })
}
