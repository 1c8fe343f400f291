//! Finds the container that keeps growing in a run.
//!
//! The program is run with [its additions watched](crate::source::Files::with_additions_watched). Each time that a container
//! is twice as large as any before, the record gets a line: [`MARK`], the site that adds to it, its
//! size, how many of its items are different (0 for very many), and how often each site has added.

use std::time::Duration;

use super::{Locator, samples};
use crate::check::host::{HostError, Instrument};
use crate::check::report::Container;
use crate::check::subject::Subject;
use crate::source::{Addition, Source};

const MARK: &str = "fewest-container ";
/// A container is no news unless it has so many items, and so many times as many as the input.
const LEAST_ITEMS: u64 = 20_000;
const TIMES_THE_INPUT: u64 = 3;
/// Its items repeat if each comes so often on average.
const REPEATS: u64 = 4;
/// Its last doubling must come after this part of the run. A table that is filled at the start does not.
const LATE: f64 = 0.2;
/// A site that adds less than one in so many of its items is not named.
const MINOR: u64 = 20;

impl<S: Subject> Locator<'_, S> {
    pub async fn growing_container(
        &self,
        case: &S::Case,
        time: Duration,
    ) -> Result<Option<Container>, HostError> {
        let Some((additions, files)) = self.files.with_additions_watched() else { return Ok(None) };
        let (source, examiner) = (Source::Files(files), self.examiner);
        let built =
            examiner.host.instrumented(&source, examiner.request.allowance, Instrument::Sampler);
        let Some(runner) = built.await? else { return Ok(None) };
        let record = self.run_for(time, &*runner, case).await?.record;
        let values = examiner.subject.render(case).len() as u64 / 2;
        let is_news = |it: &Container| it.items >= LEAST_ITEMS.max(TIMES_THE_INPUT * values);
        Ok(read(&record, &additions).filter(is_news))
    }
}

fn read(record: &str, additions: &[Addition]) -> Option<Container> {
    let whole = &record[..record.rfind('\n')?];
    let (before, rest) = whole.rsplit_once(MARK)?;
    let count = |text: &str| text.lines().filter(|it| samples::begins_a_sample(it)).count() as f64;
    if count(before) < LATE * count(whole) {
        return None;
    }
    let numbers = rest.lines().next()?.split(' ').map(|it| it.parse().ok());
    let numbers: Vec<u64> = numbers.collect::<Option<_>>()?;
    let [site, items, different, ref counts @ ..] = numbers[..] else { return None };
    let name = &additions.get(usize::try_from(site).ok()?)?.name;
    let sites = || additions.iter().zip(counts).filter(|(it, _)| it.name == *name);
    let all = sites().fold(0u64, |sum, (_, &count)| sum.saturating_add(count));
    let mut lines = Vec::from_iter(sites().filter(|it| *it.1 > all / MINOR).map(|it| it.0.line));
    lines.dedup();
    let different = (1..=items / REPEATS).contains(&different).then_some(different);
    (!lines.is_empty()).then(|| Container { name: name.clone(), items, different, lines })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{File, Files, Language};

    #[test]
    fn the_last_whole_line_counts_if_it_comes_late_in_the_run() {
        let text = "q.append(0)\nq.append(1)\nseen.add(2)\nq.append(3)\n";
        let files = Files::new(File::new("a.py", text), Language::Python);
        let (additions, _) = files.with_additions_watched().unwrap();
        let found = |record: String| {
            read(&record, &additions).map(|it| (it.name, it.items, it.different, it.lines))
        };
        let (time, line) =
            ("fewest-sample\n".repeat(10), "fewest-container 1 900 40 1 500 70 600\n");
        let queue = Some(("q".into(), 900, Some(40), vec![2, 4]));
        assert_eq!(found(format!("{time}{line}{time}fewest-container 1 18")), queue);
        assert_eq!(found(format!("{line}{time}")), None);
        assert_eq!(found(format!("{time}{}", line.replace(" 40 ", " 400 "))).unwrap().2, None);
        assert_eq!(found(format!("{time}fewest-container 9 900 40 1\n")), None);
    }
}
