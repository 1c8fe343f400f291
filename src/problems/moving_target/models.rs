//! The known mistakes in BOJ 17071. Each misjudges which sighting is a meeting.

use super::case::Case;
use super::search::Sighting;
use crate::check::mistake::{Basis, Change, Mistake, Model, Prediction, Symptom};
use crate::problems::moves::mistakes::{START_EQUALS_TARGET, STATE_TOO_SMALL};
use crate::text::{Phrase, phrase};

const STANDS_STILL: Mistake = Mistake {
    id: "stands-still",
    mended_by: &[Change::Comparison],
    does: Phrase::new(
        "lets the seeker stand still and wait",
        "수빈이가 제자리에서 기다릴 수 있다고 봅니다",
    ),
    hint: Phrase::new(
        "The seeker must move every second. After how many seconds can the seeker be at the same place again?",
        "매초 반드시 움직여야 합니다. 같은 자리로 돌아오려면 몇 초가 걸리나요?",
    ),
};

type Meets = fn(&Sighting) -> bool;

/// With one mark for a place, a program knows only its first second. It then waits for that very
/// second, or for any of the same parity, or for any at all.
pub const FAULTY: [(Mistake, Meets); 3] = [
    (STATE_TOO_SMALL, |it| it.first_arrival() == Some(it.second)),
    (STATE_TOO_SMALL, |it| it.first_arrival().is_some_and(|first| first % 2 == it.second % 2)),
    (STANDS_STILL, |it| it.first_arrival().is_some()),
];

pub fn models<'a>() -> Vec<Model<'a, Case, String>> {
    let simulated = FAULTY.into_iter().map(|(mistake, meets)| {
        let shuts_out = mistake == STATE_TOO_SMALL;
        Model {
            basis: Basis::Simulation,
            divergence: Box::new(move |case, _| second_visit(*case).filter(|_| shuts_out)),
            ..Model::new(mistake, move |case: &Case, right: &String| {
                Prediction::prints(case.output(meets), right)
            })
        }
    });
    let at_once = Model::new(START_EQUALS_TARGET, |case: &Case, _: &String| {
        match case.seeker == case.runner {
            true => Prediction::Will(Symptom::AnyFailure),
            false => Prediction::Right,
        }
    });
    simulated.chain([at_once]).collect()
}

fn second_visit(case: Case) -> Option<Phrase> {
    let meeting = case.pursuit().find(Sighting::is_meeting)?;
    let (Sighting { second, place, .. }, first) = (meeting, meeting.first_arrival()?);
    (first < second).then(|| phrase!(
        "Here they meet at {place} at second {second}. A search with one mark for each place has been there at second {first}, and does not come again.",
        "이 입력에서는 {second}초에 {place} 위치에서 만납니다. 위치마다 방문 표시가 하나뿐이면 {first}초에 이미 방문했으므로 다시 가지 않습니다."
    ))
}
