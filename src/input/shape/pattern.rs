//! What a word may be: testlib's patterns, without groups.

use super::Formula;

/// A word matches one of the alternatives, each a row of atoms.
#[derive(Debug, Clone)]
pub struct Pattern {
    pub alternatives: Vec<Vec<Atom>>,
    /// The word stands in quotes, so it may be empty and have spaces anywhere.
    pub is_quoted: bool,
}

/// From `least` to `most` of these letters.
#[derive(Debug, Clone)]
pub struct Atom {
    /// Simplest first: as the pattern lists them.
    pub letters: Vec<char>,
    pub least: Formula,
    pub most: Formula,
}

impl Pattern {
    pub fn atoms(&self) -> impl Iterator<Item = &Atom> {
        self.alternatives.iter().flatten()
    }

    pub fn lengths(&self) -> impl Iterator<Item = &Formula> {
        self.atoms().flat_map(|atom| [&atom.least, &atom.most])
    }

    /// All that it may hold, simplest first.
    pub fn letters(&self) -> Vec<char> {
        let mut seen = rustc_hash::FxHashSet::default();
        self.atoms().flat_map(|atom| &atom.letters).copied().filter(|&it| seen.insert(it)).collect()
    }

    pub fn has_one_length(&self) -> bool {
        self.alternatives.len() == 1 && self.atoms().all(|atom| atom.least == atom.most)
    }

    pub fn is_one_character(&self) -> bool {
        self.alternatives.iter().all(|atoms| atoms.len() == 1)
            && self.lengths().all(|length| length.expr.constant() == Some(1))
    }

    /// Such a word is the whole rest of its line.
    pub fn has_spaces(&self) -> bool {
        self.atoms().any(|atom| atom.letters.contains(&' '))
    }

    /// The most letters of any word, where `value` works out a length.
    pub fn longest(&self, value: impl Fn(&Formula) -> Option<i128>) -> i128 {
        let most = |atom: &Atom| value(&atom.most).unwrap_or(0);
        let lengths = self
            .alternatives
            .iter()
            .map(|atoms| atoms.iter().map(most).fold(0, i128::saturating_add));
        lengths.max().unwrap_or(0)
    }

    /// How many of the first letters make the longest word, where each length is as given.
    pub fn longest_start(&self, text: &[char], value: impl Fn(&Formula) -> Option<i128>) -> usize {
        let last_end = |atoms: &Vec<Atom>| ends_of(atoms, text, &value).iter().rposition(|&it| it);
        self.alternatives.iter().filter_map(last_end).max().unwrap_or(0)
    }

    /// Outside quotes, a word is never empty, and its spaces stand singly between other letters.
    /// Linear in the word, for each atom.
    pub fn matches(&self, word: &[char], value: impl Fn(&Formula) -> Option<i128>) -> bool {
        let is_tidy = word.split(|&letter| letter == ' ').all(|part| !part.is_empty());
        (self.is_quoted || is_tidy)
            && self.alternatives.iter().any(|atoms| ends_of(atoms, word, &value)[word.len()])
    }
}

/// For each length, whether the atoms match that much of the word.
fn ends_of(atoms: &[Atom], word: &[char], value: &impl Fn(&Formula) -> Option<i128>) -> Vec<bool> {
    let mut ends = vec![false; word.len() + 1];
    ends[0] = true;
    for atom in atoms {
        let least = usize::try_from(value(&atom.least).unwrap_or(i128::MAX).max(0));
        let (least, most) = (least.unwrap_or(usize::MAX), value(&atom.most).unwrap_or(-1));
        // Of the starts that leave `least` letters, the latest is the best.
        let (mut start, mut run) = (None, 0);
        let ends_here = |end: usize| {
            run = if end > 0 && atom.letters.contains(&word[end - 1]) { run + 1 } else { 0 };
            start = end.checked_sub(least).filter(|&it| ends[it]).or(start);
            start.is_some_and(|start| end - start <= run && (end - start) as i128 <= most)
        };
        ends = (0..=word.len()).map(ends_here).collect();
    }
    ends
}
