//! Chooses the few cases that put theories to the test.

use rustc_hash::FxHashMap;

use crate::check::budget::{CutShort, Deadline};
use crate::check::evidence::{Evidence, Theory};
use crate::check::mistake::{Basis, Prediction};
use crate::check::plan::Plan;
use crate::check::subject::Subject;

pub struct Distinguishing<Case> {
    /// The models' witnesses, then cases on which they predict a failure: a few for each way in
    /// which the models split.
    pub cases: Vec<Case>,
    /// How many failures each model predicted, if the whole pool was looked at.
    predicted: Option<FxHashMap<usize, usize>>,
}

impl<Case: Clone + PartialEq> Distinguishing<Case> {
    pub async fn choose<S: Subject<Case = Case>>(
        evidence: &Evidence<'_, S>,
        theories: &[Theory],
        pool: &mut Plan<'_, S>,
        deadline: Deadline<'_>,
    ) -> Result<Self, CutShort> {
        let (models, budget) = (&evidence.models, &evidence.examiner.budget.diagnose);
        let mut suspects: Vec<usize> = theories
            .iter()
            .flat_map(|theory| theory.other.into_iter().chain([theory.model]))
            .collect();
        suspects.sort_unstable();
        suspects.dedup();
        let has_rivals =
            suspects.iter().any(|&it| models[it].mistake != models[suspects[0]].mistake);
        // Looking is costly, so it stops once the models that have any support have plenty to go on.
        let supported = theories.iter().filter(|&&theory| !evidence.support(theory).is_empty());
        let supported: Vec<usize> = supported.map(|theory| theory.model).collect();
        let plenty = 2 * budget.support;
        let least_looked_at =
            if has_rivals || supported.is_empty() { budget.pool_for_rivals } else { 0 };

        let mut predicted: FxHashMap<usize, usize> = suspects.iter().map(|&it| (it, 0)).collect();
        let mut splits: FxHashMap<Vec<usize>, usize> = FxHashMap::default();
        // Each case, after how many earlier ones split the models as it does.
        let mut ranked: Vec<(usize, Case)> = Vec::new();
        let mut is_whole_pool = true;
        for looked_at in 0.. {
            let Some((_, case)) = pool.get(looked_at).await? else { break };
            // A simulation is slow, so each is dropped as soon as it can be.
            let is_done = |model: &usize| {
                let most = if predicted[model] >= plenty {
                    budget.least_simulated
                } else {
                    budget.most_simulated
                };
                models[*model].basis == Basis::Simulation && looked_at >= most
            };
            let asked: Vec<usize> = suspects.iter().copied().filter(|it| !is_done(it)).collect();
            let has_plenty =
                supported.iter().all(|model| predicted[model] >= plenty || is_done(model));
            if asked.is_empty() || (has_plenty && looked_at >= least_looked_at) {
                is_whole_pool = false;
                break;
            }
            deadline.check()?;
            let Some(answer) = evidence.examiner.answer(&case).await? else { continue };
            let fails =
                |&it: &usize| matches!((models[it].predict)(&case, &answer), Prediction::Will(_));
            let failing: Vec<usize> = asked.into_iter().filter(fails).collect();
            for &model in &failing {
                *predicted.entry(model).or_default() += 1;
            }
            if !failing.is_empty() {
                let earlier = splits.entry(failing).or_default();
                ranked.extend((*earlier < plenty).then_some((*earlier, case)));
                *earlier += 1;
            }
        }

        ranked.sort_by_key(|(earlier, _)| *earlier);
        ranked.truncate(if evidence.counterexample.is_costly() {
            budget.costly_distinguishing
        } else {
            budget.distinguishing
        });
        let witnesses = suspects.iter().flat_map(|&model| models[model].witnesses.clone());
        let mut cases: Vec<Case> = Vec::new();
        for case in witnesses.chain(ranked.into_iter().map(|(_, case)| case)) {
            if !cases.contains(&case) {
                cases.push(case);
            }
        }
        predicted.retain(|&model, _| models[model].basis != Basis::Simulation);
        Ok(Self { cases, predicted: is_whole_pool.then_some(predicted) })
    }

    /// On how many cases of the whole pool the model predicts a failure, if that is known.
    pub fn predicted_in_pool(&self, model: usize) -> Option<usize> {
        self.predicted.as_ref()?.get(&model).copied()
    }
}
