//! What the page shows of a problem.

use serde::Serialize;

use super::both::Both;
use crate::problems::{self, Stated};

#[derive(Serialize)]
pub struct About {
    id: String,
    aliases: Vec<String>,
    url: Option<String>,
    title: Both<String>,
    rules: Both<String>,
    limits: Both<String>,
    layout: Vec<String>,
    constraints: Vec<String>,
    samples: Vec<Sample>,
    programs: Vec<NamedProgram>,
}

#[derive(Serialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Serialize)]
struct NamedProgram {
    role: Both<String>,
    path: String,
}

impl About {
    pub fn built_in(about: &problems::About) -> Self {
        let samples = about.samples.iter().cloned();
        Self {
            id: about.id.clone(),
            aliases: about.aliases.clone(),
            url: about.url.clone(),
            title: (&about.title).into(),
            rules: Both::of(|lang| lang.pick(&about.rules).trim().into()),
            limits: Both::of(|lang| about.limits(lang)),
            layout: about.layout.clone(),
            constraints: about.constraints.clone(),
            samples: samples.map(|(input, output)| Sample { input, output }).collect(),
            programs: Vec::new(),
        }
    }

    pub fn of(stated: &Stated) -> Self {
        let mut about = Self::built_in(stated.about());
        if let Stated::Compared(setup) = stated {
            about.programs.extend(setup.programs.iter().map(|(role, path)| NamedProgram {
                role: Both::of(|lang| role.describe(lang)),
                path: path.clone(),
            }));
        }
        about
    }
}
