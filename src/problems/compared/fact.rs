//! What is known of a problem, and how it came to be known. A check claims only what that supports.

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fact<T> {
    pub value: T,
    pub provenance: Provenance,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Provenance {
    /// By a flag, or in a problem file.
    Stated,
    /// From the samples, or from what most problems do.
    Guessed,
}

impl<T> Fact<T> {
    pub fn stated(value: T) -> Self {
        Self { value, provenance: Provenance::Stated }
    }

    pub fn guessed(value: T) -> Self {
        Self { value, provenance: Provenance::Guessed }
    }

    pub fn is_guessed(&self) -> bool {
        self.provenance == Provenance::Guessed
    }
}
