//! A program's steps at several sizes, and what they say of the judge's limit.

use super::words::{MOST_TOLD, YEAR, amount, formula, grouped, listed};
use super::{Law, Resource};
use crate::check::host::{Allowance, step_margin, steps_in};
use crate::check::report::ending::time_limit;
use crate::source::Language;
use crate::text::{Lang, escaped, phrases};

#[derive(Debug, Clone)]
pub struct Counts {
    /// The size, and then any that changed in step with it. It is empty if the size has no name.
    pub names: Vec<String>,
    /// In order of size. Only the last may have been stopped. If it is alone, its size means nothing.
    pub points: Vec<Count>,
    pub law: Option<Law>,
    /// They follow the law only on the whole.
    pub is_uneven: bool,
    /// Sizes and their steps under that law, from the last run that ended to the greatest size.
    pub forecast: Vec<(u64, f64)>,
}

#[derive(Debug, Clone, Copy)]
pub struct Count {
    pub size: u64,
    pub steps: u64,
    pub was_stopped: bool,
}

impl Counts {
    pub fn of_one_input(count: Count) -> Self {
        let (names, forecast) = (Vec::new(), Vec::new());
        Self { names, points: vec![count], law: None, is_uneven: false, forecast }
    }

    pub fn name(&self) -> String {
        self.names.first().map_or("n".into(), |name| escaped(name))
    }

    /// How they grow, what they come to, and how that compares with the judge's `allowance`.
    pub fn describe(&self, allowance: Allowance, language: Language, lang: Lang) -> String {
        let Some(last) = self.points.last() else { return String::new() };
        let (name, mut sentences) = (self.name(), Vec::new());
        sentences.push(match self.law {
            _ if self.points.len() == 1 => lang.has_no_sizes(),
            Some(Law::Power(it)) => match formula(&name, it, Resource::Time, lang) {
                formula if self.is_uneven => lang.grow_unevenly(formula),
                formula => lang.grow_like(formula),
            },
            Some(Law::Exponential) => lang.grow_exponentially(&name),
            None => lang.fit_no_law(),
        });
        match &self.names[..] {
            [] if self.points.len() > 1 => sentences.push(lang.n_is_the_size()),
            [_, _, ..] => {
                let names = listed(self.names.iter().map(|it| escaped(it)), lang);
                sentences.push(lang.changed_in_step(names));
            }
            _ => {}
        }

        let place = |size| match self.points.len() {
            1 => lang.on_the_input(),
            _ => lang.at(&name, grouped(size)),
        };
        let limit = steps_in(allowance.time, language) as f64;
        let (steps, is_least) = match self.forecast.last() {
            Some(&(size, steps)) => {
                let seconds = steps / limit * allowance.time.as_secs_f64();
                let is_least = self.law == Some(Law::Exponential) || seconds > MOST_TOLD * YEAR;
                let time = amount(seconds.min(MOST_TOLD * YEAR), Resource::Time, is_least, lang);
                sentences.push(match is_least {
                    _ if seconds < 1.0 && !is_least => lang.would_be_brief(place(size)),
                    _ if seconds < 1.0 => String::new(),
                    true => lang.would_take_more(place(size), time),
                    false => lang.would_take(place(size), time),
                });
                (steps, is_least)
            }
            None => {
                let (place, steps) = (place(last.size), grouped(last.steps));
                sentences.push(match last.was_stopped {
                    true => lang.had_not_ended(place, steps),
                    false => lang.took(place, steps),
                });
                (last.steps as f64, last.was_stopped)
            }
        };
        sentences.push(lang.limit_allows(time_limit(allowance, lang), grouped(limit as u64)));
        let margin = step_margin(language) as f64;
        if steps > margin * limit {
            sentences.push(lang.probably_too_slow());
        } else if steps * margin >= limit && !is_least {
            sentences.push(lang.too_near_to_tell());
        }
        sentences.retain(|it| !it.is_empty());
        sentences.join(" ")
    }
}

phrases! {
    trait Words;
    has_no_sizes() => "There is no plot, since the program could not be run to its end on smaller inputs of the same kind.", "크기만 줄인 입력으로는 끝까지 실행해 보지 못해서 그래프를 그릴 수 없습니다.";
    grow_like(formula) => "Its steps grow like {formula}.", "연산 횟수가 {formula}에 비례해 늘어납니다.";
    grow_unevenly(formula) => "Its steps grow unevenly, but on the whole like {formula}.", "연산 횟수가 고르지는 않지만 대체로 {formula}에 비례해 늘어납니다.";
    grow_exponentially(name) => "Its steps grow exponentially with {name}, or faster.", "연산 횟수가 {name}에 따라 지수적으로, 또는 그보다 빠르게 늘어납니다.";
    fit_no_law() => "No steady growth was found in its steps.", "연산 횟수가 일정한 규칙으로 늘어나는 모습은 찾지 못했습니다.";
    n_is_the_size() => "Here n is the size of the input.", "n은 입력의 크기입니다.";
    changed_in_step(names) => "{names} were changed in step.", "{names} 값은 같은 비율로 바꾸었습니다.";
    on_the_input() => "On the input that was tried", "실행해 본 입력에서는";
    at(name, size) => "At {name} = {size}", "{name} = {size}일 때는";
    would_be_brief(place) => "{place} they would take less than a second.", "{place} 1초도 걸리지 않을 것으로 보입니다.";
    would_take(place, time) => "{place} they would take roughly {time}.", "{place} 대략 {time} 정도 걸릴 것으로 보입니다.";
    would_take_more(place, time) => "{place} they would take more than {time}.", "{place} {time} 이상 걸릴 것으로 보입니다.";
    had_not_ended(place, steps) => "{place} it had not ended after {steps} steps, and was stopped.", "{place} {steps}번 연산한 뒤에도 끝나지 않아 중단했습니다.";
    took(place, steps) => "{place} it took {steps} steps.", "{place} 연산 횟수는 {steps}번이었습니다.";
    limit_allows(time, steps) => "The limit of {time} allows roughly {steps} steps.", "제한 시간({time}) 안에는 대략 {steps}번 연산할 수 있습니다.";
    probably_too_slow() => "So it is probably too slow.", "따라서 시간 초과일 가능성이 높습니다.";
    too_near_to_tell() => "That is too near for a count to tell whether it is in time.", "제한과 가까워서, 횟수만으로는 시간 안에 끝날지 알 수 없습니다.";
}
