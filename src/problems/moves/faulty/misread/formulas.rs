//! Variants of one formula: a constant, a field or a sign is another, two fields change places, or a
//! part of it is dropped.

use super::written::is_endless;
use super::{Original, each_dropped, shifted};
use crate::check::mistake::Mistake;
use crate::problems::moves::faulty::program::Faulty;
use crate::problems::moves::misreadings::{
    Place, change_dropped, limit_ignored, other_formula, target_narrowed, target_widened,
};
use crate::solve::moves::expr::Op;
use crate::solve::moves::parser::Tree as _;
use crate::solve::states::{Legend, Rules, Source, Term};

/// A larger formula is too long to quote.
const MOST_SIZE: usize = 40;

/// Signs that are mistaken for each other.
const SIGNS: [[Op; 2]; 4] =
    [[Op::Less, Op::AtMost], [Op::Add, Op::Sub], [Op::Min, Op::Max], [Op::And, Op::Or]];

/// Where a formula stands in the rules. A move comes first, by its place.
#[derive(Clone, Copy)]
enum Slot {
    Change(usize, usize),
    Guard(usize),
    Cost(usize),
    /// The last value of one of the move's loops.
    LoopEnd(usize, usize),
    Start(usize),
    Target,
    Forbidden,
    MaxCost,
    Top(usize),
}

impl Slot {
    fn all(rules: &Rules) -> Vec<Self> {
        let mut all = Vec::new();
        for (at, rule) in rules.moves.iter().enumerate() {
            all.extend((0..rule.changes.len()).map(|place| Self::Change(at, place)));
            all.extend((0..rule.sources.len()).map(|place| Self::LoopEnd(at, place)));
            all.extend([Self::Guard(at), Self::Cost(at)]);
        }
        all.extend([Self::MaxCost, Self::Forbidden, Self::Target]);
        all.extend((0..rules.parts.len()).flat_map(|part| [Self::Start(part), Self::Top(part)]));
        all
    }

    fn term(self, rules: &mut Rules) -> Option<&mut Term> {
        match self {
            Self::Change(at, place) => Some(&mut rules.moves[at].changes[place].1),
            Self::Guard(at) => rules.moves[at].guard.as_mut(),
            Self::Cost(at) => Some(&mut rules.moves[at].cost),
            Self::LoopEnd(at, place) => match &mut rules.moves[at].sources[place] {
                Source::Range(_, high) => Some(high),
                _ => None,
            },
            Self::Start(part) => Some(&mut rules.start[part]),
            Self::Target => Some(&mut rules.target),
            Self::Forbidden => rules.forbidden.as_mut(),
            Self::MaxCost => rules.max_cost.as_mut(),
            Self::Top(part) => Some(&mut rules.parts[part].high).filter(|it| !is_endless(it)),
        }
    }

    fn rule(self) -> Option<usize> {
        match self {
            Self::Change(at, _) | Self::Guard(at) | Self::Cost(at) | Self::LoopEnd(at, _) => {
                Some(at)
            }
            _ => None,
        }
    }

    fn mistake(self, it: &Original, old: &Term, new: &Term) -> Mistake {
        let (names, parts) = (&it.problem.move_names, &it.rules.parts);
        let place = match self {
            Self::Change(at, place) => {
                Place::Result(&names[at], &parts[it.rules.moves[at].changes[place].0].name)
            }
            Self::Guard(at) => Place::Condition(&names[at]),
            Self::Cost(at) => Place::Cost(&names[at]),
            Self::LoopEnd(at, _) => Place::LastChoice(&names[at]),
            Self::Start(part) => Place::Start(&parts[part].name),
            Self::Target => Place::Target,
            Self::Forbidden => Place::Forbidden,
            Self::MaxCost => Place::MaxCost,
            Self::Top(part) => Place::Top(&parts[part].name),
        };
        let [old, new] = [old, new].map(|term| it.legend(self.rule()).text(term));
        other_formula(place, &old, &new)
    }
}

/// Each formula with one slip in it.
pub fn slips<'a>(it: &'a Original) -> impl Iterator<Item = Faulty> + 'a {
    Slot::all(&it.rules).into_iter().flat_map(move |slot| {
        let old = slot.term(&mut it.rules.clone()).cloned().filter(|it| it.size() <= MOST_SIZE);
        let Some(old) = old else { return Vec::new() };
        let legend = it.legend(slot.rule());
        let mut others = [crossed(legend, &old), slipped(legend, &old)].concat();
        // The variants that move a bound or a cost by one have words of their own.
        match slot {
            Slot::Top(_) | Slot::Cost(_) if matches!(old, Term::Number(_)) => others.clear(),
            Slot::LoopEnd(..) => others = vec![shifted(&old, 1)],
            Slot::MaxCost if matches!(old, Term::Field(_)) => {
                others.splice(..0, [-1, 1].map(|by| shifted(&old, by)));
            }
            _ => {}
        }
        let variant =
            |other: Term| it.variant(slot.mistake(it, &old, &other), |new| put(new, slot, other));
        others.into_iter().map(variant).collect()
    })
}

/// Moves that share a loop in a program share its end.
fn put(rules: &mut Rules, slot: Slot, term: Term) {
    let mut slots = vec![slot];
    if let Slot::LoopEnd(at, place) = slot {
        let shares = |other: &usize| rules.moves[*other].sources == rules.moves[at].sources;
        slots = (0..rules.moves.len()).filter(shares).map(|it| Slot::LoopEnd(it, place)).collect();
    }
    for slot in slots {
        slot.term(rules).into_iter().for_each(|it| *it = term.clone());
    }
}

/// The term with two of its fields in each other's places.
fn crossed(legend: Legend, term: &Term) -> Vec<Term> {
    fn swapped(term: &Term, pair: [usize; 2]) -> Term {
        match term {
            Term::Field(field) if *field == pair[0] => Term::Field(pair[1]),
            Term::Field(field) if *field == pair[1] => Term::Field(pair[0]),
            _ => (term.children().iter().enumerate())
                .fold(term.clone(), |new, (at, child)| new.with_child(at, swapped(child, pair))),
        }
    }
    fn mentions(term: &Term, field: usize) -> bool {
        *term == Term::Field(field) || term.children().iter().any(|it| mentions(it, field))
    }
    let is_used = |&field: &usize| legend.fields[field].rank == 0 && mentions(term, field);
    let used = Vec::from_iter((0..legend.fields.len()).filter(is_used));
    let pairs = (0..used.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
    pairs.map(|pair| swapped(term, pair.map(|at| used[at]))).collect()
}

fn slipped(legend: Legend, term: &Term) -> Vec<Term> {
    let is_single = |field: &usize| legend.fields[*field].rank == 0;
    let mut all = match term {
        Term::Number(_) => return vec![shifted(term, 1), shifted(term, -1)],
        Term::Field(field) if is_single(field) => {
            let others =
                (0..legend.fields.len()).filter(|other| other != field && is_single(other));
            return others.map(Term::Field).collect();
        }
        // The numbers of a board are no rule.
        Term::List(_) => return Vec::new(),
        Term::Binary(op, both) => {
            let pair = SIGNS.iter().filter(|pair| pair.contains(op)).flatten();
            pair.filter(|&other| other != op).map(|&it| Term::Binary(it, both.clone())).collect()
        }
        _ => Vec::new(),
    };
    let children = term.children();
    for (place, child) in children.iter().enumerate() {
        let others = match (term, child) {
            (Term::Binary(..), Term::Number(code)) if legend.letters(&children[0]).is_some() => {
                let codes = legend.letters(&children[0]).into_iter().flatten();
                let codes = codes.map(|&it| i128::from(u32::from(it))).filter(|it| it != code);
                codes.take(2).map(Term::Number).collect()
            }
            // This is how `not` and a minus sign are held.
            (Term::Binary(Op::Equal, _), Term::Number(0)) if children[0].is_condition() => continue,
            (Term::Binary(Op::Sub, _), Term::Number(0)) if place == 0 => continue,
            _ => slipped(legend, child),
        };
        all.extend(others.into_iter().map(|other| term.with_child(place, other)));
    }
    all
}

/// A move leaves one part as it is, or the target asks for less or for more, or a limit is gone.
pub fn structural(it: &Original) -> Vec<Faulty> {
    let (rules, legend, mut all) = (&it.rules, it.legend(None), Vec::new());
    for (at, rule) in rules.moves.iter().enumerate().filter(|(_, rule)| rule.changes.len() > 1) {
        for (place, (part, _)) in rule.changes.iter().enumerate() {
            let mistake = change_dropped(&it.problem.move_names[at], &rules.parts[*part].name);
            all.push(it.variant(mistake, |new| drop(new.moves[at].changes.remove(place))));
        }
    }
    for (condition, rest) in each_dropped(&rules.target) {
        let Some(rest) = rest else { continue };
        all.push(it.variant(target_widened(&legend.text(condition)), |new| new.target = rest));
    }
    for (at, part) in rules.parts.iter().enumerate() {
        if part.length.is_none() && rules.pins().all(|(pinned, _)| pinned != at) {
            let is_spent = Term::binary(Op::Equal, Term::Part(at), part.high.clone());
            all.push(it.variant(target_narrowed(&legend.text(&is_spent)), |new| {
                new.target = Term::binary(Op::And, rules.target.clone(), is_spent);
            }));
        }
    }
    if let Some(most) = &rules.max_cost {
        all.push(it.variant(limit_ignored(&legend.text(most)), |new| new.max_cost = None));
    }
    all
}
