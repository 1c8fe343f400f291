//! Cuts a statement into its sections, by the headings that the judges use.

use super::copied;
use super::markup::{Block, Document};
use super::patterns::{Table, regex};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// What a page has before the heading of its story: menus, the title, the limits.
    Opening,
    /// What tells the task. It need have no heading.
    Story,
    Input,
    Output,
    Constraints,
    /// It holds samples, under headings of their own or in a table.
    Examples,
    SampleInput,
    SampleOutput,
    Note,
    Subtasks,
    /// Limits for single languages.
    TimeLimits,
    MemoryLimits,
    /// The statement is over, and the rest is the site's.
    End,
}

/// Each is a whole line, in small letters, without its number and its brackets.
pub static HEADINGS: Table<Kind> = Table::new(&[
    ("^(문제( ?설명)?|problem( statement)?|statement|description|task)$", Kind::Story),
    ("^(입력( ?형식| ?설명)?|매개변수 설명|inputs?( format| specification)?)$", Kind::Input),
    ("^(출력( ?형식| ?설명)?|outputs?( format| specification)?)$", Kind::Output),
    ("^(제한( ?사항| ?조건)?|제약 ?(사항|조건)|constraints?)$", Kind::Constraints),
    ("^(입출력 ?예[제시]?|예[제시]|examples?|samples?)$", Kind::Examples),
    ("^(예[제시] ?입력|입력 ?예[제시]?|(sample|example) ?input|input example)$", Kind::SampleInput),
    (
        "^(예[제시] ?출력|출력 ?예[제시]?|(sample|example) ?output|output example)$",
        Kind::SampleOutput,
    ),
    (
        "^(힌트|노트|입출력 ?예.*설명|예제 설명|채점 및 기타 정보|제한시간 안내|notes?|hints?|explanation|follow.?up|partial (scores?|points)|subscores|scoring)$",
        Kind::Note,
    ),
    (r"^((서브태스크|subtasks?)( \d+ \(.*\))?|(small|large) \(\d+점\))$", Kind::Subtasks),
    ("^시간 제한$", Kind::TimeLimits),
    ("^메모리 제한$", Kind::MemoryLimits),
    (
        "^(출처|알고리즘 분류|비슷한 문제|메모|제출할 수 있는 언어|solutions?|seen this question.*|source code)$",
        Kind::End,
    ),
]);

pub struct Section {
    pub kind: Kind,
    pub blocks: Vec<Block>,
}

pub struct Sections {
    pub all: Vec<Section>,
    pub is_plain_text: bool,
    pub may_be_flattened: bool,
    pub has_drawn_formulas: bool,
}

fn heading(line: &str) -> Option<Kind> {
    if ["Follow up", "Follow Up", "Follow-up", "Note: This question"]
        .iter()
        .any(|it| line.starts_with(it))
    {
        return Some(Kind::Note);
    }
    let line = Some(line.trim()).filter(|it| (1..=60).contains(&it.len()))?.to_lowercase();
    let bare = regex!(r"^[\[<*\s]*(.*?)[\s#\d]*[\]>*:]*(복사|copy|\s)*$").captures(&line)?;
    HEADINGS.find(&bare[1]).copied()
}

impl Sections {
    pub fn of(Document { blocks, is_plain_text, may_be_flattened }: Document) -> Self {
        let text = Vec::from_iter(blocks.iter().map(Block::text)).join("\n");
        let (has_drawn_formulas, is_doubled) =
            (copied::has_drawn_formulas(&text), copied::is_doubled(&text));
        let has_sample_headings = text.lines().any(|line| heading(line) == Some(Kind::SampleInput));
        let mut all = vec![Section { kind: Kind::Story, blocks: Vec::new() }];
        let (mut has_output, mut has_examples, mut is_over) = (false, false, false);
        for block in blocks {
            let found = if let Block::Line(line) = &block { heading(line) } else { None };
            let kind = match found {
                Some(Kind::TimeLimits | Kind::MemoryLimits) | None => found,
                Some(_) if is_over => Some(Kind::End),
                // A site's menu comes before the statement, and may have any of these words.
                Some(Kind::End) if all.iter().all(|it| it.kind == Kind::Story) => None,
                Some(Kind::Input) if (has_output || has_examples) && !has_sample_headings => {
                    Some(Kind::SampleInput)
                }
                Some(Kind::Output) if all[all.len() - 1].kind == Kind::SampleInput => {
                    Some(Kind::SampleOutput)
                }
                _ => found,
            };
            has_output |= kind == Some(Kind::Output);
            has_examples |= kind == Some(Kind::Examples);
            is_over |= kind == Some(Kind::End);
            match (kind, all.last_mut()) {
                (None, Some(section)) => section.blocks.push(block),
                (kind, _) => all.extend(kind.map(|kind| Section { kind, blocks: Vec::new() })),
            }
        }
        if is_plain_text && has_drawn_formulas {
            for section in all.iter_mut().filter(|it| it.kind != Kind::SampleInput) {
                let lines = copied::as_shown(
                    &Vec::from_iter(section.lines()),
                    is_doubled,
                    section.kind == Kind::SampleOutput,
                );
                section.blocks = lines.into_iter().map(Block::Line).collect();
            }
        }
        let stories = all.iter().take_while(|it| it.kind == Kind::Story).count();
        all[..stories - 1].iter_mut().for_each(|section| section.kind = Kind::Opening);
        Self {
            all,
            is_plain_text,
            may_be_flattened: may_be_flattened && !has_drawn_formulas,
            has_drawn_formulas,
        }
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.all.iter().any(|section| section.kind == kind)
    }

    /// Those of all the sections of a kind.
    pub fn lines(&self, kind: Kind) -> impl Iterator<Item = &str> {
        self.all.iter().filter(move |section| section.kind == kind).flat_map(Section::lines)
    }
}

impl Section {
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.blocks.iter().flat_map(|block| block.text().split('\n'))
    }
}
