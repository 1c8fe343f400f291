//! A report as the page shows it: the terminal's words, and what the editor and the buttons need.

use serde::Serialize;

use super::both::Both;
use crate::check::report::page::{Medium, View};
use crate::check::report::{Repair, Report};
use crate::problems::Problem;
use crate::text::page::{Page, Part};
use crate::text::{Lang, escaped};

/// What the user asked to see.
#[derive(Clone, Copy)]
pub struct Asked {
    pub is_guess: bool,
    pub hides_case: bool,
    pub shows_fix: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    verdict: &'static str,
    headline: Both<String>,
    blocks: Both<Vec<Part>>,
    notes: Vec<Both<String>>,
    input: Option<String>,
    picture: Option<Both<String>>,
    mistake: Option<&'static str>,
    line: Option<usize>,
    offers_fix: bool,
    guess: Option<Guess>,
}

#[derive(Serialize)]
struct Guess {
    input: String,
    rules: String,
}

impl Shown {
    pub fn new(report: &Report, problem: &dyn Problem, asked: Asked) -> Self {
        let Asked { is_guess, hides_case, shows_fix } = asked;
        let view = |lang| View {
            explain: "",
            lang,
            is_guess,
            hides_case,
            shows_fix,
            medium: Medium::Browser,
        };
        let blocks = |lang: Lang| {
            let (view, mut evidence) = (view(lang), Page::default());
            view.evidence(&mut evidence, report);
            [evidence, view.cause(report), view.remedy(report)]
                .iter()
                .flat_map(Page::parts)
                .collect()
        };
        let found = report.counterexample().filter(|_| !hides_case);
        let diagnosis = found.map(|found| &found.diagnosis);
        let repair = diagnosis.and_then(|it| it.repair.as_ref());
        let guess = report.against.as_ref().and_then(|it| it.guess.as_ref());
        Self {
            verdict: report.verdict().code(),
            headline: Both::of(|lang| view(lang).headline(report)),
            blocks: Both::of(blocks),
            notes: report
                .notes
                .iter()
                .map(|note| Both::of(|lang| escaped(lang.pick(note))))
                .collect(),
            input: found.map(|found| found.input.clone()),
            picture: found
                .and_then(|found| Both::try_of(|lang| problem.picture(&found.input, lang))),
            mistake: diagnosis.and_then(|it| Some(it.cause.as_ref()?.mistake.id)),
            line: diagnosis.and_then(|it| it.line()).map(|(line, _)| line),
            offers_fix: !shows_fix
                && matches!(repair, Some(Repair::Found(_) | Repair::NotFound { .. })),
            guess: guess.map(|it| Guess { input: it.input.clone(), rules: it.rules.join("\n") }),
        }
    }

    pub fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    /// Edits are still to be tried, so nothing is said of them yet.
    pub fn unfinished(report: &Report, problem: &dyn Problem, asked: Asked) -> Self {
        Self::new(report, problem, Asked { shows_fix: false, ..asked })
    }
}
