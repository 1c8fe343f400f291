//! Draws a column of words: few letters, near-palindromes, empty and full grids, parts of each other.

use super::Drawing;
use super::builder::Builder;
use super::numbers::{Taken, must_be_sorted};
use super::quoted;
use super::sizes::wanted;
use super::style::{Sizes, Texture};
use crate::input::Rng;
use crate::input::shape::data::{Row, Word};
use crate::input::shape::pattern::{Atom, Pattern};
use crate::input::shape::{Demand, NameId};

const BRACKETS: [[char; 2]; 3] = [['(', ')'], ['[', ']'], ['{', '}']];
const DISTINCT_TRIES: usize = 40;

/// How the words of one column look.
struct Look {
    sizes: Sizes,
    longest: usize,
    texture: Texture,
    /// For each alternative and atom, the letters to draw from. A letter may be there many times.
    letters: Vec<Vec<Vec<char>>>,
    is_balanced: bool,
}

impl Drawing<'_> {
    pub(super) fn words(&mut self, name: NameId, pattern: &Pattern) -> Option<()> {
        let (shape, level) = (self.builder.shape, self.builder.shape.names[name].level);
        let count = self.builder.data.row_count(level).max(1);
        let (look, borrows) =
            (self.look(pattern, count), self.style.is_free() && self.rng.one_in(3));
        // A word that a rule quotes is special to the problem, so it should turn up elsewhere too.
        let special = if self.style.is_free() { quoted::all(shape) } else { Vec::new() };
        let is_sorted = must_be_sorted(&self.builder, name);
        for (_, rows) in self.builder.data.scopes(shape, name) {
            let mut taken = Taken::new(&self.builder, name);
            for index in rows.clone() {
                let row = Row { level, index };
                let word = (0..DISTINCT_TRIES).find_map(|attempt| {
                    let borrowed = (borrows && attempt == 0).then(|| self.borrowed(pattern, row));
                    let word = quoted::demanded(&self.builder, name, row)
                        .or_else(|| self.now_and_then(&special, pattern, row))
                        .cloned()
                        .or(borrowed.flatten())
                        .or_else(|| self.word(pattern, &look, row, attempt))?;
                    let is_new = is_unlike_its_row(&self.builder, name, index, &word)
                        && taken.as_mut().is_none_or(|it| it.take(&self.builder, index, &word));
                    is_new.then_some(word)
                })?;
                self.builder.spend(word.len().saturating_sub(1))?;
                self.builder.data.words[name].push(word);
            }
            if is_sorted {
                self.builder.data.words[name][rows].sort_unstable();
            }
        }
        Some(())
    }

    /// One of these words, if it fits.
    fn now_and_then<'w>(
        &mut self,
        words: &[&'w Word],
        pattern: &Pattern,
        row: Row,
    ) -> Option<&'w Word> {
        if words.is_empty() || !self.rng.one_in(4) {
            return None;
        }
        let Builder { shape, data, .. } = &self.builder;
        Some(self.rng.pick(words))
            .filter(|word| pattern.matches(word, |it| data.value(shape, it, row)))
    }

    /// A word for this row, other than the `unwanted` one.
    pub(super) fn word_besides(
        &mut self,
        pattern: &Pattern,
        row: Row,
        unwanted: &Word,
    ) -> Option<Word> {
        let look = self.look(pattern, self.builder.data.row_count(row.level));
        (0..DISTINCT_TRIES)
            .find_map(|attempt| self.word(pattern, &look, row, attempt).filter(|it| it != unwanted))
    }

    fn look(&mut self, pattern: &Pattern, count: usize) -> Look {
        let Self { style, rng, .. } = self;
        let mut letters = |atom: &Atom| match style.texture {
            _ if style.is_free() => some_letters(&atom.letters, rng),
            Texture::Same => atom.letters[..1].to_vec(),
            Texture::Falling => atom.letters[atom.letters.len() - 1..].to_vec(),
            _ => atom.letters.clone(),
        };
        let letters = pattern
            .alternatives
            .iter()
            .map(|atoms| atoms.iter().map(&mut letters).collect())
            .collect();
        let sizes = match style.sizes {
            // Short words in a list are often equal, or begin alike.
            Sizes::About(scale) if count > 2 => Sizes::About(rng.pick(&[2, 3, scale])),
            Sizes::About(scale) => Sizes::About(rng.pick(&[scale, scale + scale / 2])),
            sizes => sizes,
        };
        let is_balanced = style.is_free() && rng.one_in(2);
        // The rows of a grid are seldom worth arranging one by one.
        let is_grid = count > 1 && pattern.has_one_length();
        let texture = if is_grid && !rng.one_in(4) { Texture::Mixed } else { style.texture(rng) };
        Look { sizes, longest: self.room / count, texture, letters, is_balanced }
    }

    /// Each further `attempt` at a new word may be longer, and uses all the letters.
    fn word(&mut self, pattern: &Pattern, look: &Look, row: Row, attempt: usize) -> Option<Word> {
        let Self { builder, style, rng, .. } = self;
        let (alternative, mut word) = (rng.below(pattern.alternatives.len()), Word::new());
        for (atom, few) in pattern.alternatives[alternative].iter().zip(&look.letters[alternative])
        {
            let allowed = builder.data.lengths(builder.shape, atom, row)?;
            let length = wanted(look.sizes, false, allowed, rng).min(look.longest as i128);
            let length = (length + attempt as i128 / 4).clamp(allowed.low, allowed.high);
            let length = usize::try_from(length).ok().filter(|&it| it <= self.room)?;

            let letters = if attempt < 2 { few } else { &atom.letters };
            let mut part: Word = (0..length).map(|_| rng.pick(letters)).collect();
            if attempt < 2 {
                style.arrange(&mut part, look.texture, rng);
            }
            if look.is_balanced {
                balance(&mut part, &atom.letters, rng);
            }
            word.extend(part);
        }
        if pattern.is_quoted {
            return Some(word);
        }
        tidy_spaces(&mut word, pattern);
        (!word.is_empty()).then_some(word)
    }

    /// An earlier word of any name, or a part of one.
    fn borrowed(&mut self, pattern: &Pattern, row: Row) -> Option<Word> {
        let Self { builder, rng, .. } = self;
        let columns: Vec<&Vec<Word>> =
            builder.data.words.iter().filter(|it| !it.is_empty()).collect();
        let column = *columns.get(rng.below(columns.len().max(1))).filter(|_| rng.one_in(2))?;
        let source = Some(&column[rng.below(column.len())]).filter(|it| !it.is_empty())?;
        let (start, end) = (rng.below(source.len()), 1 + rng.below(source.len()));
        let part = rng.pick(&[source, &source[..end], &source[start.min(end - 1)..end]]);
        pattern
            .matches(part, |it| builder.data.value(builder.shape, it, row))
            .then(|| part.to_vec())
    }
}

/// Whether the word meets each rule `a != b` or `a != "ICN"` of its name, as far as the other is known.
pub fn is_unlike_its_row(builder: &Builder, name: NameId, row: usize, word: &[char]) -> bool {
    let Builder { shape, data, .. } = builder;
    let row = Row { level: shape.names[name].level, index: row };
    let is_the_same = |&other: &NameId| {
        shape.encloses(shape.names[other].level, row.level)
            && data.word(shape, other, row).is_some_and(|it| it == word)
    };
    !quoted::is_forbidden(builder, name, row, word)
        && shape.demands().all(|demand| match demand {
            Demand::Unlike(pair) if pair.contains(&name) => !pair.iter().any(is_the_same),
            _ => true,
        })
}

fn some_letters(all: &[char], rng: &mut Rng) -> Vec<char> {
    let mut letters = all.to_vec();
    if all.len() <= 4 {
        // A grid is empty, full, or mostly one thing.
        let common = rng.pick(all);
        letters.retain(|_| !rng.one_in(16));
        letters.extend(vec![
            common;
            rng.pick(&[0, 1, 1, 2, 2, 6]).max(letters.is_empty().into())
                * (all.len() / 2).max(1)
        ]);
        return letters;
    }
    match rng.below(4) {
        0 => rng.shuffle(&mut letters),
        1 if rng.one_in(2) => letters.rotate_right(1),
        _ => {}
    }
    letters.truncate(rng.pick(&[1, 2, 2, 2, 3, 3, 4, all.len()]));
    if all.contains(&' ') {
        letters.extend(vec![' '; letters.len().div_ceil(4)]);
    }
    letters
}

/// Makes the word's brackets match, and now and then spoils one again.
fn balance(word: &mut Word, letters: &[char], rng: &mut Rng) {
    let mut pairs = BRACKETS.to_vec();
    pairs.retain(|pair| pair.iter().all(|it| letters.contains(it)));
    let places: Vec<usize> =
        (0..word.len()).filter(|&at| pairs.as_flattened().contains(&word[at])).collect();
    let mut open = Vec::new();
    for (left, &at) in (0..places.len()).rev().zip(&places) {
        let closer =
            open.pop_if(|_| rng.one_in(2)).or_else(|| (open.len() > left).then(|| open.pop())?);
        word[at] = closer.unwrap_or_else(|| {
            let [opener, closer] = rng.pick(&pairs);
            open.push(closer);
            opener
        });
    }
    if !places.is_empty() && rng.one_in(2) {
        word.swap(rng.pick(&places), rng.pick(&places));
    }
}

/// Puts a letter in place of each space that is first, last or after another.
fn tidy_spaces(word: &mut Word, pattern: &Pattern) {
    for at in 0..word.len() {
        if word[at] == ' ' && (at == 0 || at + 1 == word.len() || word[at - 1] == ' ') {
            word[at] = pattern.letters().into_iter().find(|&it| it != ' ').unwrap_or(' ');
        }
    }
}
