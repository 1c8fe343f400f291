//! The story of an instance: second by second, where the runner is and whether the seeker can be there.

use super::case::Case;
use super::search::{LAST, Sighting};
use crate::problems::Trail;
use crate::problems::story::{Story, StoryWords as _};
use crate::text::canvas::{Anchor, Canvas, MARGIN, Tone};
use crate::text::page::{Page, folded};
use crate::text::{Lang, phrases};

pub struct MovingTargetStory {
    case: Case,
    /// Up to the meeting, or all of them.
    sightings: Vec<Sighting>,
    trail: Option<Trail>,
}

impl MovingTargetStory {
    pub fn new(case: Case) -> Self {
        let mut sightings: Vec<Sighting> = case.pursuit().collect();
        if let Some(meeting) = sightings.iter().position(Sighting::is_meeting) {
            sightings.truncate(meeting + 1);
        }
        Self { case, sightings, trail: case.route().as_ref().map(Trail::of) }
    }

    fn rows(&self, lang: Lang) -> Vec<Vec<String>> {
        let row = |it: &Sighting| {
            let seeker = match (it.arrivals[it.second as usize % 2], it.first_arrival()) {
                (Some(first), _) if first == it.second => lang.just_in_time(),
                (Some(first), _) => lang.comes_back(first),
                (None, Some(first)) => lang.wrong_parity(first),
                (None, None) => lang.too_far(),
            };
            vec![it.second.to_string(), it.place.to_string(), seeker]
        };
        let fold = |count| vec!["...".into(), String::new(), lang.folded_rows(count)];
        let rows = folded(self.sightings.iter().map(row).collect(), 10, 6, fold);
        [vec![vec![lang.second(), lang.runner(), lang.seeker()]], rows].concat()
    }

    fn outcome(&self, lang: Lang) -> String {
        match self.sightings.last().filter(|last| last.is_meeting()) {
            Some(meeting) => lang.they_meet(meeting.second, meeting.place),
            None => lang.escapes(LAST),
        }
    }
}

impl Story for MovingTargetStory {
    fn tell(&self, page: &mut Page, lang: Lang) {
        page.paragraph(&self.outcome(lang));
        if let Some(trail) = &self.trail {
            page.heading(&lang.route());
            page.indented(&trail.line(16, lang));
        }
        page.heading(&lang.by_second());
        page.table("  ", &self.rows(lang));
        page.indented(&lang.idea());
    }

    fn draw(&self, answer: &str, lang: Lang) -> String {
        let (mut canvas, mut y) =
            Canvas::new(&lang.title(self.case.seeker, self.case.runner, answer));
        let rows = self.rows(lang);
        for (number, row) in rows.iter().enumerate() {
            let tone = match number {
                0 => Tone::Dim,
                _ if number + 1 == rows.len() && self.trail.is_some() => Tone::Strong,
                _ => Tone::Plain,
            };
            canvas.text((MARGIN, y), Anchor::Start, tone, &row[0]);
            match number == 0 || row[1].is_empty() {
                true => canvas.text((MARGIN + 120, y), Anchor::Middle, tone, &row[1]),
                false => canvas.boxed((MARGIN + 120, y), tone, &row[1]),
            }
            canvas.text((MARGIN + 190, y), Anchor::Start, tone, &row[2]);
            y += 32;
        }
        let route =
            self.trail.as_ref().map(|trail| format!("{}: {}", lang.route(), trail.line(12, lang)));
        let lines: Vec<String> =
            [self.outcome(lang)].into_iter().chain(route).chain([lang.idea()]).collect();
        let bottom = lines.iter().fold(y, |y, line| canvas.caption(y, line));
        canvas.finish(bottom + 6, &lines.join(" "))
    }
}

phrases! {
    trait Words;
    title(seeker, runner, answer) => "From {seeker}, after a runner from {runner}: the answer is {answer}", "수빈이는 {seeker}, 동생은 {runner}에서 출발, 정답: {answer}";
    they_meet(second, place) => "They can first meet at second {second}, at {place}.", "가장 빨리 만나는 때는 {second}초이고 위치는 {place}입니다.";
    escapes(last) => "The runner passes {last} before they can meet.", "만나기 전에 동생이 {last} 위치를 넘어갑니다.";
    by_second() => "Second by second", "1초마다 살펴보기";
    second() => "Second", "시각";
    runner() => "Runner", "동생";
    seeker() => "Can the seeker be there?", "수빈이가 그곳에 있을 수 있나?";
    too_far() => "no: too far", "아니요: 너무 멉니다";
    wrong_parity(first) => "no: at second {first}, but that is an odd time before", "아니요: {first}초에 갈 수 있지만 홀짝이 다릅니다";
    just_in_time() => "yes: just in time", "예: 딱 맞춰 도착합니다";
    comes_back(first) => "yes: at second {first}, and every 2 seconds after", "예: {first}초에 도착하고 2초마다 돌아옵니다";
    idea() => "A step away and a step back take 2 seconds. So the search keeps two marks for each place: its first even second, and its first odd one.", "한 칸 갔다가 돌아오면 2초가 걸립니다. 그래서 위치마다 처음 도착하는 짝수 시각과 홀수 시각을 따로 기록합니다.";
}
