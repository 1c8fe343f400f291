//! Rules about a value's place in its list, for which the layout must number the places or part the lines.

use super::draft::{Draft, mentions};
use super::formulas::COUNTER;
use super::patterns::regex;
use super::values::{Value, Values};
use crate::input::shape::Notation;

impl Draft<'_> {
    /// A copy of the draft whose layout has these names for a value's places: in its array, and then of
    /// its line.
    fn numbering(&self, name: &str, counters: &[&str]) -> Option<Self> {
        let mut layout = self.layout.clone();
        if !counters.iter().all(|it| mentions(&layout, it)) {
            let at = regex!(r"\w+").find_iter(&layout).find(|it| it.as_str() == name)?.end();
            let array = layout[at..].find(']').filter(|_| layout[at..].starts_with('['));
            let line = layout[..at].rfind(':');
            let mut ends = array.map(|it| at + it).into_iter().chain(line);
            for counter in counters {
                layout.insert_str(ends.next()?, &format!(" as {counter}"));
            }
        }
        (self.notation == Notation::Lines).then(|| Self {
            layout,
            rules: self.rules.clone(),
            ..*self
        })
    }

    /// Becomes the `other` draft with the first of the `readings` that the samples obey there, if one is.
    fn try_as(&mut self, mut other: Self, readings: &[&str], is_guessed: bool) -> bool {
        let holds = readings.iter().any(|rule| other.try_add(rule, is_guessed));
        if holds {
            *self = other;
        }
        holds
    }

    /// Adds a rule such as `P < i`, if the samples obey it.
    pub fn try_with_a_counter(&mut self, rule: &str, values: &Values, is_guessed: bool) -> bool {
        let counted = values.all.iter().find(|it| it.seen.depth > 0 && mentions(rule, it.name()));
        let Some(Value { seen, first_index, .. }) = counted.filter(|_| mentions(rule, COUNTER))
        else {
            return false;
        };
        let Some(numbered) = self.numbering(&seen.name, &[COUNTER]) else { return false };
        let shifted = match first_index - 1 {
            0 => rule.into(),
            shift => regex!(r"\bi\b").replace_all(rule, format!("({COUNTER}{shift:+})")),
        };
        self.try_as(numbered, &[&shifted], is_guessed)
    }

    /// Adds a rule such as `distinct(A)` for each line of A by itself, if the samples obey it so.
    pub fn try_in_each_line(&mut self, rule: &str, is_guessed: bool) -> bool {
        let Some(name) = regex!(r"^(?:distinct|sorted|permutation)\((\w+)\)$").captures(rule)
        else {
            return false;
        };
        let mut lines = regex!(r"times: ((?:\w+ )*(\w+)\[[^\]]+\])").captures_iter(&self.layout);
        let Some(line) = lines.find(|it| it[2] == name[1]) else { return false };
        let layout = self.layout.replace(&line[0], &format!("times: ({})", &line[1]));
        let apart = Self { layout, rules: self.rules.clone(), ..*self };
        self.try_as(apart, &[rule], is_guessed)
    }

    /// Guesses that a list of parents has each before its children, which makes it a tree.
    pub fn guess_parents(&mut self, value: &Value, values: &Values) {
        let is_called_so = regex!("부모|상사|사수|parent|boss").is_match(&value.description);
        let Some(first) = value.numbers().next().filter(|_| is_called_so) else { return };
        let name = value.name();
        // A command may have taken the usual name.
        let i = if values.all.iter().any(|it| it.name() == COUNTER) { "node" } else { COUNTER };
        let Some(numbered) = self.numbering(name, &[i]) else { return };
        // The root has a mark in place of a parent, or is left out. The others count from 1 or from 0.
        let has_root = |least, below| {
            format!(
                "{first} <= {name}; {name} < {below}; {i} > 1 or {name} == {first}; {i} == 1 or {least} <= {name}"
            )
        };
        let lacks_root = |least, sign| format!("{least} <= {name}; {name} {sign} {i}");
        let readings = match first {
            ..1 => [has_root(1, i.to_owned()), has_root(0, format!("{i}-1"))],
            _ => [lacks_root(1, "<="), lacks_root(0, "<")],
        };
        self.try_as(numbered, &readings.each_ref().map(String::as_str), true);
    }

    /// The rules that a square table has one number all along its diagonal and is symmetric, as one of
    /// distances is, as far as the samples bear that out.
    pub fn rules_of_a_table(&mut self, values: &Values) -> Vec<String> {
        let table = regex!(r"(\w+) times: (\w+)\[(\w+)\]").captures(&self.layout);
        let table = table.filter(|it| it[1] == it[3]);
        let table = table.and_then(|table| values.all.iter().find(|it| *it.name() == table[2]));
        let Some(Value { seen, .. }) = table.filter(|it| it.seen.words.len() >= 9) else {
            return Vec::new();
        };
        let Some(numbered) = self.numbering(&seen.name, &["column", "row"]) else {
            return Vec::new();
        };
        let (name, cells) = (&seen.name, &seen.words);
        let is_rare =
            |cell: &&str| 3 * cells.iter().filter(|it| it == cell).count() <= 2 * cells.len();
        let holds = |rule: &String| numbered.with(&[rule]).is_some();
        let diagonals = ["0", "1"].into_iter().filter(is_rare);
        let mut rules = Vec::from_iter(
            diagonals.map(|it| format!("row != column or {name} == {it}")).find(holds),
        );
        if !rules.is_empty() {
            rules.extend(Some(format!("{name} == {name}[column][row]")).filter(holds));
            *self = numbered;
        }
        rules
    }
}
