//! From a statement's sections and samples to the shape of its input.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::draft::{Draft, Rule};
use super::elsewhere::Elsewhere;
use super::facts::Found;
use super::formulas::chains;
use super::outline::{Outline, name_of};
use super::patterns::regex;
use super::reading::Marked;
use super::relevant::{MOST_SENTENCES, Sentences};
use super::sections::{Kind, Sections};
use super::sentence::IDIOMS;
use super::values::Values;
use super::{
    Additions, calls, cautious, cells, format_block, gaps, gathering, lines, notation, rules,
};
use crate::input::shape::guess::{Layout, Round, rounds};
use crate::input::shape::{Notation, each_rule};

/// The samples are not searched for rules among more values, since each pair of them is tried.
const MOST_GUESSED_VALUES: usize = 9;

/// The shape of the input, as far as the statement and its samples give it.
#[derive(Debug)]
pub struct Input {
    pub notation: Notation,
    pub layout: String,
    pub is_layout_guessed: bool,
    /// Without those that the user has added.
    pub rules: Vec<Rule>,
    /// Rules that every sample obeys, and that the statement hints at or often leaves unsaid. To keep
    /// them makes no input illegal.
    pub cautious: Vec<String>,
}

struct LaidOut {
    layout: Layout,
    values: Values,
    outline: Outline,
    is_certain: bool,
}

/// The input, if a layout is found; and the sentences that were not understood. `parameters` are a
/// function's, and there are none for standard input.
pub fn read(
    sections: &Sections,
    parameters: &[String],
    samples: &[String],
    additions: &Additions,
) -> (Option<Input>, Vec<String>) {
    let sentences = Sentences::of(sections, parameters);
    let marked = sentences.marked(!parameters.is_empty());
    let laid_out = match parameters {
        [] => of_lines(sections, &sentences, &marked, samples),
        _ => of_a_call(sections, parameters, samples),
    };
    let reader = Reader { sections, sentences: &sentences, marked: &marked, samples, additions };
    let (input, unread) = laid_out.and_then(|it| reader.rules(it)).unzip();
    let unread = unread.unwrap_or_else(|| (0..marked.len()).collect());
    let unread =
        unread.into_iter().map(|it| &marked[it].sentence.written).chain(&sentences.left_over);
    (input, unread.filter(|_| !additions.has_all_rules).cloned().collect())
}

struct Reader<'a> {
    sections: &'a Sections,
    sentences: &'a Sentences,
    marked: &'a [Marked<'a>],
    samples: &'a [String],
    additions: &'a Additions<'a>,
}

impl Reader<'_> {
    /// The input with its rules, and the numbers of the sentences that were not understood.
    fn rules(
        &self,
        LaidOut { layout, mut values, outline, is_certain }: LaidOut,
    ) -> Option<(Input, BTreeSet<usize>)> {
        let Additions { rules: given, has_all_rules, .. } = *self.additions;
        let given = Vec::from_iter(given.iter().flat_map(|it| it.lines()).flat_map(each_rule));
        gathering::name_the_unnamed(&mut values, self.marked, &outline);
        let are_names_guessed = gathering::name_in_order(&mut values, self.marked, &outline);
        values.cells = cells::explained(self.sentences.input.iter(), &values);
        calls::add_named_lengths(&mut values, &self.sentences.story);
        let (facts, doubtful) = gathering::facts(self.marked, &mut values, &outline);

        // A rule of the user's that is at fault is left out here, and reported when all are put together.
        let mut draft = self
            .declared(&layout, &values, &facts, &given)
            .or_else(|| self.declared(&layout, &values, &facts, &[]))?;
        let unread = &doubtful | &draft.adopt(&values, &facts);
        for rule in &given {
            draft.try_add(rule, false);
        }
        gaps::drop_replaced_guesses(&mut draft, &given);
        gaps::adopt_codes(&mut draft, &values, &facts);
        let mut elsewhere = None;
        if draft.is_open() || !draft.open_lengths(&values).is_empty() {
            let found = Elsewhere::of(&draft, &values, &self.sentences.story, self.marked, &facts);
            elsewhere.insert(found).bound_lengths(&mut draft, &values);
        }
        draft.settle_lengths(&values);

        let can_guess = !self.samples.is_empty() && values.all.len() <= MOST_GUESSED_VALUES;
        let guess = || rounds(&layout, self.samples, Round::Cautious)?.pop();
        let guess = LazyCell::new(|| can_guess.then(guess).flatten().unwrap_or_default());
        if let Some(elsewhere) = elsewhere.as_ref().filter(|_| draft.is_open()) {
            gaps::fill(&mut draft, &values, elsewhere, &guess);
        }
        let mut cautious = Vec::new();
        if !has_all_rules {
            let in_story = elsewhere.map(|it| it.named).unwrap_or_default();
            let hints = cautious::Hints::of(self.sections, self.marked, &unread, &draft, &values);
            cautious.extend(
                hints.into_iter().flat_map(|it| it.rules(&draft, &values, &guess, &in_story)),
            );
            cautious.extend(draft.rules_of_a_table(&values));
        }
        let is_layout_guessed =
            ((!is_certain || are_names_guessed) && !has_all_rules) || draft.is_open();
        draft.rules.retain(|rule| !given.contains(&rule.text.as_str()));
        let rules = rules::chained(draft.rules);
        Some((
            Input {
                notation: draft.notation,
                layout: draft.layout,
                is_layout_guessed,
                rules,
                cautious,
            },
            unread,
        ))
    }

    /// A draft that says which values are words or decimals, if the samples can be read by it.
    fn declared(
        &self,
        layout: &Layout,
        values: &Values,
        facts: &[Found],
        given: &[&str],
    ) -> Option<Draft<'_>> {
        let mut draft = Draft::new(layout, self.samples);
        draft.declare(values, facts, given);
        draft.with(&[]).map(|_| draft)
    }
}

fn of_lines(
    sections: &Sections,
    sentences: &Sentences,
    marked: &[Marked],
    samples: &[String],
) -> Option<LaidOut> {
    let mut outline = format_block::outline(&sentences.input)
        .unwrap_or_else(|| Outline::of_prose(&sentences.input));
    outline.part_lines(samples);
    let mut bounded = Vec::new();
    for it in marked {
        let sides = Vec::from_iter(
            chains(&it.with_formulas).into_iter().flat_map(|chain| chain.sides).flatten(),
        );
        bounded.extend(sides.into_iter().flat_map(|side| it.sentence.terms(side)).map(name_of));
    }
    let mut hints = outline.hints(&bounded);
    hints.kinds = [Kind::Input, Kind::Story]
        .into_iter()
        .flat_map(|it| sections.lines(it))
        .filter_map(lines::kind)
        .collect();
    let endings = sentences
        .input
        .iter()
        .filter(|it| regex!(r"종료|끝|마지막|\bend|terminat").is_match(&it.text));
    hints.ending = endings.map(|it| it.written.as_str()).collect();
    hints.has_eof = sentences
        .input
        .iter()
        .any(|it| regex!("eof|파일의 끝|end.of.(file|input)").is_match(&it.text));
    let guided = lines::layout(&hints, samples)?;
    let values = lines::values(
        &guided,
        &outline,
        &hints,
        &Vec::from_iter(marked.iter().map(|it| it.sentence)),
    );
    let is_certain = guided.is_certain && !outline.is_ambiguous();
    Some(LaidOut { layout: guided.layout, values, outline, is_certain })
}

fn of_a_call(sections: &Sections, parameters: &[String], samples: &[String]) -> Option<LaidOut> {
    let plain = |kind| {
        Vec::from_iter(sections.lines(kind).take(MOST_SENTENCES).map(notation::plain)).join("\n")
    };
    let constraints = plain(Kind::Constraints) + "\n" + &plain(Kind::Input);
    let story = plain(Kind::Story) + "\n" + &constraints;
    let layout = calls::layout(parameters, samples, &story, &IDIOMS.rewrite(constraints))?;
    let values = calls::values(&layout, &story);
    Some(LaidOut { layout, values, outline: Outline::default(), is_certain: true })
}
