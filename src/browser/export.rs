//! The tests that `fewest tests` would write, for a program that cannot run here.

use serde::Serialize;

use super::outside::Outside;
use super::problem::Problem;
use super::refusal::Refusal;
use super::workers::Workers;
use crate::check::USUAL_SEED;
use crate::check::export::{Test, USUAL_COUNT, file_stem};
use crate::problems;

#[derive(Serialize)]
pub struct File {
    name: String,
    text: String,
}

pub async fn tests(problem: &Problem, outside: &dyn Outside) -> Result<Vec<File>, Refusal> {
    let (host, mut files) = (Workers::new(outside), Vec::new());
    let mut take = |Test { origin, input, output }| {
        if let Ok(output) = output {
            let stem = file_stem(files.len() / 2 + 1, USUAL_COUNT, origin);
            files.push(File { name: format!("{stem}.in"), text: input });
            files.push(File { name: format!("{stem}.out"), text: output + "\n" });
        }
        true
    };
    let work = async |problem: &dyn problems::Problem| {
        problem.tests(USUAL_SEED, USUAL_COUNT, &mut take).await.map_err(|error| host.refusal(error))
    };
    problem.with(&host, work).await?;
    Ok(files)
}
