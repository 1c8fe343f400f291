//! How the runs so far bear on the known mistakes.
//!
//! A model predicts what a program with its mistake does on any case. A [`Theory`] is one model,
//! or two for a program with two mistakes. It *stands* while it explains every run, and each
//! failure that it predicted *supports* it.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::examiner::Examiner;
use super::general::{self, EXTRA_OUTPUT, numbers};
use super::host::HostError;
use super::mistake::{Basis, Model, Prediction, Symptom, tokens};
use super::subject::Subject;
use super::trial::Trial;
use super::verdict::Verdict;

/// How one trial bears on one model.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Bearing {
    /// The model says that the program is right here, and it is.
    Agrees,
    /// The program failed just as the model predicted.
    Supports,
    /// What the model predicted is there, but among other text.
    Buried,
    /// The model makes no claim here.
    Silent,
    /// The program failed where the model is right.
    Unexplained,
    /// The model predicted a failure, and something else happened.
    Refutes,
}

/// Places in the list of models.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theory {
    /// The mistake that the counterexample shows.
    pub model: usize,
    pub other: Option<usize>,
}

pub struct Evidence<'a, S: Subject> {
    pub examiner: &'a Examiner<'a, S>,
    pub models: Vec<Model<'a, S::Case, S::Answer>>,
    pub counterexample: Rc<Trial<S>>,
    /// The runs made to test the theories. These always count, however many others there are.
    tests: FxHashMap<S::Case, Rc<Trial<S>>>,
    pub failures: Vec<Rc<Trial<S>>>,
    pub passes: Vec<Rc<Trial<S>>>,
    /// A prediction can take a search, so each is made once: by the trial's number and the model.
    bearings: RefCell<FxHashMap<(usize, usize), Bearing>>,
}

impl<'a, S: Subject> Evidence<'a, S> {
    /// With every model.
    pub fn new(examiner: &'a Examiner<'a, S>, counterexample: &Rc<Trial<S>>) -> Self {
        let mut models = examiner.subject.models();
        models.extend(general::models(counterexample, examiner.request.source));
        Self::of(models, examiner, counterexample)
    }

    /// With the models that are quick enough to guide shrinking.
    pub fn quick(examiner: &'a Examiner<'a, S>, counterexample: &Rc<Trial<S>>) -> Self {
        let mut models = examiner.subject.models();
        models.retain(|model| model.basis == Basis::Rules);
        let general = general::models(counterexample, examiner.request.source).into_iter();
        models.extend(general.filter(|model| model.mistake == EXTRA_OUTPUT));
        Self::of(models, examiner, counterexample)
    }

    fn of(
        models: Vec<Model<'a, S::Case, S::Answer>>,
        examiner: &'a Examiner<'a, S>,
        counterexample: &Rc<Trial<S>>,
    ) -> Self {
        let mut evidence = Self {
            examiner,
            models,
            counterexample: counterexample.clone(),
            tests: FxHashMap::default(),
            failures: Vec::new(),
            passes: Vec::new(),
            bearings: RefCell::default(),
        };
        evidence.update(Vec::new());
        evidence
    }

    /// Takes in these tests, and all other runs made since.
    pub fn update(&mut self, tests: Vec<Rc<Trial<S>>>) {
        self.tests.extend(tests.into_iter().map(|trial| (trial.case.clone(), trial)));
        let mut others = self.examiner.trials();
        others.retain(|trial| !self.tests.contains_key(&trial.case));
        // A program that is only slow must not pass for one that hangs.
        let (hangs, least_hang) = (self.hangs(), self.examiner.budget.waits.least_hang);
        let counts = |trial: &Rc<Trial<S>>| {
            !trial.cut_short || (hangs && trial.manner.stop_at >= least_hang)
        };
        (self.passes, self.failures) =
            others.into_iter().filter(counts).partition(|trial| trial.is_right());

        // The passes of a long hunt say little more than its first ones.
        let budget = &self.examiner.budget.diagnose;
        let middle = budget.first_passes..self.passes.len().saturating_sub(budget.last_passes);
        if !middle.is_empty() {
            self.passes.drain(middle);
        }
        for trial in self.tests.values().filter(|trial| counts(trial)) {
            let list = if trial.is_right() { &mut self.passes } else { &mut self.failures };
            list.push(trial.clone());
        }
    }

    /// Whether the program has been waited for in full, in vain.
    pub fn hangs(&self) -> bool {
        let is_timeout = |trial: &Rc<Trial<S>>| trial.was_stopped_for_time() && !trial.cut_short;
        is_timeout(&self.counterexample) || self.tests.values().any(is_timeout)
    }

    pub fn predict(&self, model: usize, trial: &Trial<S>) -> Prediction<'a> {
        (self.models[model].predict)(&trial.case, &trial.answer)
    }

    fn bearing(&self, model: usize, trial: &Trial<S>) -> Bearing {
        let mut bearings = self.bearings.borrow_mut();
        *bearings
            .entry((trial.number, model))
            .or_insert_with(|| bearing(self.predict(model, trial), trial))
    }

    /// How the trial bears on each of a theory's two models. Where one is of extra output, the
    /// other is held only to the answer that is buried in it.
    fn bearings(&self, pair: [usize; 2], trial: &Trial<S>) -> [Bearing; 2] {
        let chatters = pair.iter().any(|&model| self.models[model].mistake == EXTRA_OUTPUT);
        pair.map(|model| match self.bearing(model, trial) {
            Bearing::Buried if chatters => Bearing::Supports,
            Bearing::Buried => Bearing::Refutes,
            bearing => bearing,
        })
    }

    fn explains(&self, Theory { model, other }: Theory, trial: &Trial<S>) -> bool {
        use Bearing::{Agrees, Refutes, Silent, Supports, Unexplained};
        let Some(other) = other else {
            return matches!(self.bearing(model, trial), Agrees | Supports | Silent);
        };
        match self.bearings([model, other], trial) {
            // Where both mistakes bite, anything can come out.
            [Supports | Refutes | Silent, Supports | Refutes | Silent] => true,
            [Agrees | Silent, Agrees | Silent] => true,
            [Supports | Silent, Unexplained] | [Unexplained, Supports | Silent] => true,
            _ => false,
        }
    }

    pub fn stands(&self, theory: Theory) -> bool {
        // Failures refute soonest.
        self.failures.iter().chain(&self.passes).all(|trial| self.explains(theory, trial))
    }

    /// A run that was stopped early, where only such runs keep a theory from standing that predicted
    /// the counterexample. Whether it was stopped depends on the machine, so it must be waited for.
    pub fn undecided(&self) -> Option<Rc<Trial<S>>> {
        let mut predicting = self.suspects().filter(|&it| self.predicted_the_counterexample(it));
        // A program that has never been quick is not just slower than its model.
        let may_be_slow = !self.passes.is_empty() && self.failures.iter().any(|it| it.cut_short);
        if !may_be_slow {
            return None;
        }
        predicting.find_map(|model| {
            let is_against = |it: &&Rc<Trial<S>>| !self.explains(Theory { model, other: None }, it);
            let mut against = self.failures.iter().chain(&self.passes).filter(is_against);
            let first = against.next().filter(|first| first.cut_short)?;
            against.all(|trial| trial.cut_short).then(|| first.clone())
        })
    }

    /// The usual models that the counterexample does not rule out.
    fn suspects(&self) -> impl Iterator<Item = usize> {
        let usual = (0..self.models.len()).filter(|&model| !self.models[model].is_rare);
        usual.filter(|&model| match self.bearing(model, &self.counterexample) {
            Bearing::Supports | Bearing::Buried => true,
            Bearing::Silent => self.models[model].basis != Basis::Simulation,
            _ => false,
        })
    }

    /// The rare models that predicted the counterexample, and stand.
    pub fn rare_singles(&self) -> Vec<Theory> {
        let rare = (0..self.models.len()).filter(|&model| self.models[model].is_rare);
        let predicting = rare.filter(|&model| self.predicted_the_counterexample(model));
        predicting
            .map(|model| Theory { model, other: None })
            .filter(|&it| self.stands(it))
            .collect()
    }

    /// The theories of one usual mistake that stand.
    pub fn singles(&self) -> Vec<Theory> {
        let theories = self.suspects().map(|model| Theory { model, other: None });
        theories.filter(|&theory| self.stands(theory)).collect()
    }

    /// The theories of two mistakes, standing or not, whose second predicted one of the first few
    /// failures that their first leaves unexplained.
    pub fn pairs(&self) -> impl Iterator<Item = Theory> {
        let id = |model: usize| self.models[model].mistake.id;
        self.suspects().flat_map(move |model| {
            let left =
                self.failures.iter().filter(|it| self.bearing(model, it) == Bearing::Unexplained);
            let left: Vec<_> = left.take(self.examiner.budget.diagnose.unexplained).collect();
            let explains_one = move |&other: &usize| {
                id(other) != id(model)
                    && left
                        .iter()
                        .any(|it| self.bearings([model, other], it)[1] == Bearing::Supports)
            };
            (0..self.models.len())
                .filter(|&other| !self.models[other].is_rare)
                .filter(explains_one)
                .map(move |other| Theory { model, other: Some(other) })
        })
    }

    pub fn predicted_the_counterexample(&self, model: usize) -> bool {
        self.bearing(model, &self.counterexample) == Bearing::Supports
    }

    /// The models that predicted the counterexample, and explain all else by themselves.
    pub fn leading_models(&self) -> Vec<usize> {
        let standing = self
            .suspects()
            .filter(|&model| self.predicted_the_counterexample(model))
            .filter(|&model| self.stands(Theory { model, other: None }));
        standing.collect()
    }

    /// The suspects that nothing has refuted.
    pub fn unrefuted_models(&self) -> Vec<usize> {
        let is_unrefuted = |&model: &usize| {
            let mut all = self.failures.iter().chain(&self.passes);
            all.all(|trial| self.bearing(model, trial) != Bearing::Refutes)
        };
        self.suspects().filter(is_unrefuted).collect()
    }

    /// Whether a run of the case could bear on one of the models.
    pub async fn any_predicts(&self, models: &[usize], case: &S::Case) -> Result<bool, HostError> {
        let Some(answer) = self.examiner.answer(case).await? else { return Ok(false) };
        let mut predictions = models.iter().map(|&it| (self.models[it].predict)(case, &answer));
        Ok(predictions.any(|it| !matches!(it, Prediction::Unknown)))
    }

    pub async fn any_predicts_failure(
        &self,
        models: &[usize],
        case: &S::Case,
    ) -> Result<bool, HostError> {
        if models.is_empty() {
            return Ok(false);
        }
        let Some(answer) = self.examiner.answer(case).await? else { return Ok(false) };
        let mut predictions =
            models.iter().map(|&model| (self.models[model].predict)(case, &answer));
        Ok(predictions.any(|it| matches!(it, Prediction::Will(_) | Prediction::Perhaps(_))))
    }

    /// The failures that the theory's first model predicted, and its other one did not.
    pub fn support(&self, Theory { model, other }: Theory) -> Vec<&Trial<S>> {
        let is_its_alone = |trial: &&Trial<S>| match other {
            None => self.bearing(model, trial) == Bearing::Supports,
            Some(other) => {
                self.bearings([model, other], trial) == [Bearing::Supports, Bearing::Unexplained]
            }
        };
        self.failures.iter().map(Rc::as_ref).filter(is_its_alone).collect()
    }
}

fn bearing<S: Subject>(prediction: Prediction, trial: &Trial<S>) -> Bearing {
    match prediction {
        Prediction::RightOr(Symptom::Chatters(_)) if trial.verdict == Verdict::OutputLimit => {
            Bearing::Silent
        }
        Prediction::Will(it) | Prediction::RightOr(it) | Prediction::Perhaps(it)
            if shows(trial, &it) =>
        {
            Bearing::Supports
        }
        // On some machines the time runs out before the memory is filled.
        Prediction::Will(Symptom::OutOfMemory) if trial.was_stopped_for_time() => {
            if trial.execution.was_growing { Bearing::Supports } else { Bearing::Silent }
        }
        Prediction::Unknown | Prediction::Perhaps(_) => Bearing::Silent,
        Prediction::Right | Prediction::RightOr(_) if trial.is_right() => Bearing::Agrees,
        Prediction::Right | Prediction::RightOr(_) => Bearing::Unexplained,
        Prediction::Will(Symptom::Prints(test)) if buries(&trial.execution.output, &test) => {
            Bearing::Buried
        }
        Prediction::Will(_) => Bearing::Refutes,
    }
}

/// Whether the first or the last number of the output passes the test.
fn buries(output: &str, test: &dyn Fn(&str) -> bool) -> bool {
    let numbers = numbers(output);
    [numbers.first(), numbers.last()].into_iter().flatten().any(|number| test(number))
}

fn shows<S: Subject>(trial: &Trial<S>, symptom: &Symptom) -> bool {
    !trial.is_right()
        && match symptom {
            Symptom::Prints(test) | Symptom::Chatters(test) => {
                trial.verdict == Verdict::WrongAnswer && test(&trial.execution.output)
            }
            Symptom::NeverEnds => trial.never_ends(),
            Symptom::OutOfMemory => trial.verdict == Verdict::MemoryLimit,
            Symptom::OutOfTime => trial.was_stopped_for_time(),
            Symptom::AnyFailure => true,
            Symptom::EndsWrongly => {
                matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            }
            Symptom::FindsNothing => {
                let first = tokens(&trial.execution.output).next().unwrap_or_default();
                trial.verdict != Verdict::WrongAnswer || first.parse::<u32>().is_err()
            }
        }
}
