//! Reads the rules that hold between words as well as numbers: `x in A`, `subset(B, A)` and `a != b`.

use super::formula::{self, View};
use super::{Parsed, fail, scan};
use crate::input::shape::error::ShapeErrorKind as Wrong;
use crate::input::shape::{Demand, Meaning, Membership, NameId, Role, Shape};

const USAGE: &str = "x in A, subset(B, A)";

/// A [`Membership`], as it is written.
#[derive(Clone, Copy)]
pub struct Sides<'t> {
    members: &'t str,
    source: &'t str,
    uses_up: bool,
}

/// Those of `a, b in A` or of `subset(B, A)`.
pub fn sides(text: &str) -> Option<Sides<'_>> {
    let subset = text.strip_prefix("subset(").and_then(|it| it.strip_suffix(')')?.split_once(','));
    let ((members, source), uses_up) = (subset.or(text.rsplit_once(" in "))?, subset.is_some());
    let is_name = |text: &str| matches!(scan::name(text.trim()), (name, "") if !name.is_empty());
    (members.split(',').all(is_name) && is_name(source)).then(|| Sides {
        members,
        source: source.trim(),
        uses_up,
    })
}

/// Each member is a value of the source; or a part of it, where that is a single word.
pub fn among<'t>(
    shape: &mut Shape,
    Sides { members, source: written_source, uses_up }: Sides<'t>,
    view: &View,
) -> Parsed<'t, Vec<Demand>> {
    let (source, mut demands) = (formula::name(shape, written_source, view)?, Vec::new());
    let whole = shape.names[source].clone();
    let is_single = whole.scope == whole.level;
    if is_single && (uses_up || whole.pattern().is_none()) {
        return fail(written_source, Wrong::DoesNotRepeat);
    }
    for written in members.split(',').map(str::trim) {
        let member = formula::name(shape, written, view)?;
        let name = &shape.names[member];
        if member == source
            || !name.is_in_input()
            || !whole.is_in_input()
            || shape.is_count(member)
            || shape.memberships().any(|it| it.member == source || it.source == member)
        {
            return fail(written, Wrong::Arguments(USAGE));
        }
        if !shape.encloses(whole.scope, name.level) || (uses_up && whole.scope != name.scope) {
            return fail(written, Wrong::RepeatsApart);
        }
        let is_plain = name.is_number() && name.decimals() == 0 && name.role == Role::Plain;
        match (&name.meaning, &whole.meaning) {
            (Meaning::Word(_), Meaning::Word(_)) => {}
            _ if name.is_number() && whole.is_number() && name.decimals() == whole.decimals() => {}
            (_, Meaning::Word(pattern)) if is_plain && !is_single => {
                let lengths = pattern.lengths().flat_map(|length| &length.names);
                if lengths.into_iter().any(|&it| !shape.encloses(shape.names[it].level, name.level))
                {
                    return fail(written, Wrong::WantWord);
                }
                shape.names[member].meaning = whole.meaning.clone();
            }
            (_, Meaning::Word(_)) => return fail(written, Wrong::WantWord),
            _ => return fail(written, Wrong::WantNumber),
        }
        demands.push(Demand::Among(Membership { member, source, uses_up }));
    }
    Ok(demands)
}

/// `a != b`, where both are words that repeat together, or one repeats within the other.
pub fn unlike_words(shape: &Shape, text: &str, view: &View) -> Option<[NameId; 2]> {
    let text = formula::in_usual_spelling(text);
    let text = text.trim_matches(['(', ')', ' ']);
    let (a, b) = text.split_once("!=").or(text.split_once('≠'))?;
    let word = |text: &str| {
        formula::name(shape, text.trim(), view)
            .ok()
            .filter(|&it| shape.names[it].pattern().is_some())
    };
    Some([word(a)?, word(b)?]).filter(|&[a, b]| a != b && shape.common_level(&[a, b]).is_some())
}
