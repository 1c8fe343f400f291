//! Reads the block in which AtCoder draws an input:
//!
//! ```text
//! N M
//! A_1 ... A_N
//! u_1 v_1
//! :
//! u_M v_M
//! ```

use super::outline::{Line, Outline, run_length};
use super::patterns::regex;
use super::sentence::{Sentence, Term};
use crate::input::shape::guess::Repeats;

/// Whether the line has nothing but names and dots.
pub fn is_drawn(line: &Sentence) -> bool {
    regex!(r"^(?:{name}|[ …:.\d]|case|query|test)+$").is_match(&line.text)
}

/// The index that tells one row from the next.
fn row_index(term: &Term) -> Option<&str> {
    let index = term.indexes.first().filter(|_| term.run.is_none() || term.indexes.len() > 1)?;
    Some(index)
}

/// `None` if the section has no such block.
pub fn outline(sentences: &[Sentence]) -> Option<Outline> {
    let (mut outline, mut first_index) = (Outline::default(), String::new());
    for (number, sentence) in sentences.iter().enumerate() {
        if !is_drawn(sentence) {
            let is_of_a_case =
                regex!("(each|every|the) (test ?)?case|test ?cases").is_match(&sentence.text);
            if is_of_a_case && outline.lines.len() == 1 {
                outline.cases_from = Some(1);
            }
            continue;
        }
        let terms = Vec::from_iter(sentence.terms(&sentence.text));
        outline.spans.push((number, 0..sentence.text.len()));
        let Some(first) = terms.first() else { continue };
        if regex!("(?i)^(test|case|testcase)$").is_match(&first.base) {
            outline.cases_from.get_or_insert(outline.lines.len());
            continue;
        }
        let bases = |line: &Line| Vec::from_iter(line.names.iter().map(|it| it.0.base.clone()));
        let is_next_row = |line: &&mut Line| {
            row_index(first).is_some() && terms.iter().all(|it| bases(line).contains(&it.base))
        };
        if let Some(line) = outline.lines.last_mut().filter(is_next_row) {
            let last = row_index(first).unwrap_or_default();
            line.repeats = Repeats::Times(run_length(&first_index, last));
            line.names.iter_mut().for_each(|it| it.0.indexes.fill("i".into()));
            continue;
        }
        first_index = row_index(first).unwrap_or_default().into();
        let run = terms.iter().find_map(|it| it.run.as_ref());
        outline.lines.push(Line {
            width: run.map(|run| run_length(&run.first, &run.last)),
            names: terms.iter().map(|&it| (it.clone(), String::new())).collect(),
            first_index: first_index.parse().ok(),
            start: (number, 0),
            ..Line::default()
        });
    }
    for line in &mut outline.lines {
        join_namesakes(line);
    }
    let is_announced = sentences
        .iter()
        .any(|it| regex!("format|following|follows|다음과 같|形式").is_match(&it.text));
    (is_announced && !outline.lines.is_empty() && sentences.iter().take(4).any(is_drawn))
        .then_some(outline)
}

/// `A[1][1] A[1][2] A[1][3]` on a repeated line is one array.
fn join_namesakes(line: &mut Line) {
    let is_one_name = line.names.windows(2).all(|pair| pair[0].0.base == pair[1].0.base);
    if line.repeats != Repeats::Once && line.names.len() > 1 && is_one_name {
        line.width = Some(line.names.len().to_string());
        line.names.truncate(1);
    }
}
