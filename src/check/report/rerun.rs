//! The user's own command, to be run again with a change.

/// Each word is quoted for a shell.
#[derive(Default)]
pub struct Rerun {
    /// All that is in neither of the others.
    pub words: Vec<String>,
    /// The flags that name samples.
    pub samples: Vec<String>,
    /// `--` and the command to be checked, if there is one. No flag can follow it.
    pub command: Vec<String>,
    /// The problem is a statement, which `--where` adds to.
    pub takes_rules: bool,
}

impl Rerun {
    pub fn with(&self, flags: &str) -> String {
        self.joined(&[self.samples.join(" ").as_str(), flags])
    }

    /// `None` unless the shape was guessed from samples that flags named.
    pub fn in_place_of_samples(&self, flags: &str) -> Option<String> {
        (!self.samples.is_empty()).then(|| self.joined(&[flags]))
    }

    fn joined(&self, flags: &[&str]) -> String {
        let is_overruled = |word: &str| word == "--sandbox" && flags.contains(&"--no-sandbox");
        let words = self.words.iter().map(String::as_str).filter(|word| !is_overruled(word));
        let all = words.chain(flags.iter().copied()).chain(self.command.iter().map(String::as_str));
        Vec::from_iter(all.filter(|word| !word.is_empty())).join(" ")
    }
}
