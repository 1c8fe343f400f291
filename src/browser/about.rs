//! What the page shows of a problem.

use serde::Serialize;

use super::both::Both;
use crate::app::{self, Role};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct About {
    id: String,
    aliases: Vec<String>,
    /// From a problem file, it may be any text.
    url: Option<String>,
    title: Both<String>,
    /// Each line is a paragraph.
    rules: Both<String>,
    limits: Both<String>,
    /// The names of the input's values, line by line.
    layout: Vec<String>,
    constraints: Vec<String>,
    samples: Vec<Sample>,
    /// The programs that a problem file names. It can be explained only if there are none.
    programs: Vec<NamedProgram>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Sample {
    input: String,
    /// Empty where only the reference knows it.
    output: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NamedProgram {
    role: Both<String>,
    path: String,
}

impl About {
    pub fn new(about: &app::About, programs: &[(Role, String)]) -> Self {
        let samples = about.samples.iter().cloned();
        let named = |(role, path): &(Role, String)| NamedProgram {
            role: Both::of(|lang| role.describe(lang)),
            path: path.clone(),
        };
        Self {
            id: about.id.clone(),
            aliases: about.aliases.clone(),
            url: about.url.clone(),
            title: Both::of(|lang| lang.pick(&about.title).into()),
            rules: Both::of(|lang| lang.pick(&about.rules).trim().into()),
            limits: Both::of(|lang| about.limits(lang)),
            layout: about.layout.clone(),
            constraints: about.constraints.clone(),
            samples: samples.map(|(input, output)| Sample { input, output }).collect(),
            programs: programs.iter().map(named).collect(),
        }
    }
}
