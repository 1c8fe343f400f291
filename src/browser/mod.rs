//! The page's core: it answers a question, in JSON, with what the commands would have printed.
//!
//! `web/src/core/protocol.ts` describes each question and its answer. Programs run in web workers,
//! which `workers.rs` makes into a [`Host`](crate::check::host::Host). Only `bindings.rs` needs wasm.

mod about;
mod attempt;
#[cfg(target_family = "wasm")]
mod bindings;
mod both;
mod check;
mod explain;
mod export;
mod outside;
mod problem;
mod program;
mod refusal;
mod report;
#[cfg(test)]
mod tests;
mod workers;

use serde::{Deserialize, Serialize};

use crate::problems::catalog;
use crate::text::phrase;
use about::About;
use outside::Outside;
use problem::{Problem, ProblemFile};
use program::Program;
use refusal::Refusal;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Question {
    Catalog {},
    Open(ProblemFile),
    Recognise { program: Program },
    Explain { problem: Problem, input: String },
    Check(Box<check::Question>),
    Attempt(attempt::Question),
    Tests { problem: Problem },
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Answer<T> {
    Ok(T),
    Refused(Refusal),
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it has only plain values")
}

fn answer_json(result: Result<impl Serialize, Refusal>) -> String {
    to_json(&result.map_or_else(Answer::Refused, Answer::Ok))
}

async fn answer(question: &str, outside: &dyn Outside) -> String {
    let question = match serde_json::from_str(question) {
        Ok(question) => question,
        Err(error) => {
            let why =
                phrase!("the question is unreadable: {error}", "요청을 읽을 수 없습니다: {error}");
            return answer_json(Err::<(), _>(Refusal::unfinished(why)));
        }
    };
    match question {
        Question::Catalog {} => {
            answer_json(Ok(Vec::from_iter(catalog::all().map(|it| About::built_in(it.about())))))
        }
        Question::Open(file) => answer_json(file.parse().map(|stated| About::of(&stated))),
        Question::Recognise { program } => answer_json(Ok(program.recognised())),
        Question::Explain { problem, input } => answer_json(explain::explain(&problem, &input)),
        #[cfg(explainer)]
        _ => unreachable!("the page asks the rest of the checker"),
        #[cfg(not(explainer))]
        Question::Check(question) => answer_json(check::check(&question, outside).await),
        #[cfg(not(explainer))]
        Question::Attempt(question) => answer_json(attempt::attempt(&question, outside).await),
        #[cfg(not(explainer))]
        Question::Tests { problem } => answer_json(export::tests(&problem, outside).await),
    }
}
