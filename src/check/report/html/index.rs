//! The teacher's page: the mistakes that the class made most, and a link to each student's page.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::{badge, document};
use crate::check::mistake::Mistake;
use crate::check::report::row::{Row, Tally};
use crate::check::report::words::Words as _;
use crate::check::verdict::Verdict;
use crate::text::{Lang, cut, escaped, one_line, phrases};

/// A row, and the file name of its page. That has nothing in it that a link would have to escape.
pub struct Listed<'a> {
    pub row: &'a Row,
    pub page: &'a str,
}

/// Those who made one mistake. The failures with no named mistake are grouped by their verdict.
struct Group<'a> {
    verdict: Verdict,
    mistake: Option<&'a Mistake>,
    students: BTreeSet<&'a str>,
}

/// The largest first, and the named before the others.
fn groups<'a>(all: &[Listed<'a>]) -> Vec<Group<'a>> {
    let mut groups = BTreeMap::new();
    for Listed { row, .. } in all {
        let Ok(finding) = &row.finding else { continue };
        let (verdict, mistake) = (finding.verdict, finding.mistake.as_ref());
        if verdict != Verdict::Accepted {
            let group = groups.entry(mistake.map_or(verdict.code(), |mistake| mistake.id));
            let group = group.or_insert(Group { verdict, mistake, students: BTreeSet::new() });
            group.students.insert(&row.student);
        }
    }
    let mut groups: Vec<Group> = groups.into_values().collect();
    groups.sort_by_key(|group| (group.mistake.is_none(), Reverse(group.students.len())));
    groups
}

/// `awaited` is how many rows are still to come.
pub fn index(problem: &str, all: &[Listed], awaited: usize, lang: Lang) -> String {
    let (groups, tally) = (groups(all), Tally::of(all.iter().map(|it| it.row)));
    let class_size = all.iter().map(|it| &it.row.student).collect::<BTreeSet<_>>().len();
    let body = html! {
        p.dim { (lang.for_the_teacher()) }
        h1 { (problem) }
        p { (tally.sentences(lang).join(" ")) }
        @if awaited > 0 { p.bad { (lang.unfinished(awaited)) } }
        @if !groups.is_empty() {
            h2 { (lang.commonest()) }
            .scrolls { table {
                tr { th { (lang.mistake_column()) } th { (lang.how_many()) } th { (lang.who()) } }
                @for group in &groups { (group_row(group, class_size, lang)) }
            } }
        }
        h2 { (lang.everyone()) }
        .scrolls { table {
            tr {
                th { (lang.student()) } th { (lang.file()) } th { (lang.verdict_column()) }
                th { (lang.passed_column()) } th { (lang.mistake_column()) }
                th { (lang.line_column()) } th { (lang.counterexample()) }
            }
            @for listed in all { (student_row(listed, lang)) }
        } }
    };
    document(problem, lang, body)
}

fn group_row(
    Group { verdict, mistake, students }: &Group,
    class_size: usize,
    lang: Lang,
) -> Markup {
    html! { tr {
        td {
            @match mistake {
                Some(mistake) => { code { (mistake.id) } br; (lang.pick(&mistake.does)) },
                None if *verdict == Verdict::CompileError => (verdict.describe(lang)),
                None => (lang.unnamed(verdict.describe(lang))),
            }
        }
        td.count { (students.len()) meter value=(students.len()) max=(class_size) {} }
        td { (escaped(&Vec::from_iter(students.iter().copied()).join(", "))) }
    } }
}

fn student_row(Listed { row, page }: &Listed, lang: Lang) -> Markup {
    let file_name = row.file.rsplit(['/', '\\']).find(|it| !it.is_empty()).unwrap_or_default();
    html! { tr {
        td { a href={ "./" (page) } { (escaped(&row.student)) } }
        td { (escaped(file_name)) }
        td { (badge(row, lang)) }
        @match &row.finding {
            Err(why) => td.dim colspan="4" { (escaped(why)) },
            Ok(finding) => {
                td { @if let Some(score) = finding.score { (score) } }
                td {
                    @if let Some(mistake) = &finding.mistake { code { (mistake.id) } }
                    @if let Some(count) = finding.thin_pass { span.dim { (lang.thin_pass(count)) } }
                }
                td { @if let Some(line) = finding.line { (line) } }
                td { @if let Some(input) = &finding.input { code { (cut(&escaped(&one_line(input)), 30)) } } }
            },
        }
    } }
}

phrases! {
    trait Words;
    for_the_teacher() => "For the teacher. Each student's own page shows nothing of the others.", "교사용 페이지입니다. 학생별 페이지에는 다른 학생의 정보가 없습니다.";
    unfinished(count) => "The check is still going on, or was interrupted. Programs left: {count}.", "채점이 아직 진행 중이거나 도중에 중단되었습니다. 남은 프로그램: {count}개";
    commonest() => "The commonest mistakes", "자주 나온 실수";
    how_many() => "Students", "인원";
    who() => "Who", "학생";
    unnamed(verdict) => "{verdict}, with no known mistake", "{verdict} (원인을 찾지 못함)";
    everyone() => "Everyone", "전체 결과";
    student() => "Student", "학생";
    file() => "File", "파일";
}
