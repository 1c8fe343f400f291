//! What the languages' ways of building edits have in common.

use std::sync::Arc;

use crate::run::error::RunError;
use crate::run::program::Program;
use crate::source::Splice;

/// The file that names the edit, for a compiled program.
pub const CHOICE_FILE: &str = "fewest-edit";
/// A compiler may stop before it has seen every error, so it is asked again, up to this often.
pub const MOST_ROUNDS: usize = 6;

/// It blocks, and so is called on a thread of its own.
pub trait Strategy: Send + Sync {
    fn build(&self, edits: &[Splice]) -> Result<Vec<Outcome>, RunError>;
}

/// An [`Edited`](crate::check::host::Edited) that has no runner yet, and so can change threads.
pub enum Outcome {
    /// The program acts as this edit when it finds a file of this name and these contents.
    Built {
        program: Arc<Program>,
        file: (String, String),
    },
    Refused,
    Later,
}

impl Outcome {
    pub fn built(program: &Arc<Program>, file_name: &str, contents: String) -> Self {
        Self::Built { program: program.clone(), file: (file_name.into(), contents) }
    }
}

/// The edits in which a compiler found errors. It knows each as a file or a folder `editN`.
pub fn refused_edits(errors: &str) -> Vec<usize> {
    let number =
        |line: &str| line.strip_prefix("edit")?.split([':', '/', '\\']).next()?.parse().ok();
    errors.lines().filter(|line| !line.contains(": note:")).filter_map(number).collect()
}
