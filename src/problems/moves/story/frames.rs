//! A route step by step: each state as jugs, a board, digits or plain text, under the move that made it.

use crate::problems::file::schema::Drawing;
use crate::problems::moves::question::StateQuestion;
use crate::problems::story::StoryWords as _;
use crate::problems::trail::TrailWords as _;
use crate::solve::states::{State, Term, Walk};
use crate::text::canvas::{Anchor, Canvas, MARGIN, Point, Tone, WIDTH, text_width};
use crate::text::page::{self, Page, folded};
use crate::text::{Lang, Phrase, cut, width};

/// The length of a jug's gauge in text, and its size in a picture.
const GAUGE: i64 = 10;
const JUG: (i32, i32) = (40, 64);
const TILE: i32 = 28;

pub struct Frames {
    /// The count of those that are folded stands in place of them.
    frames: Vec<Result<Frame, usize>>,
    is_plain: bool,
}

struct Frame {
    /// The move that led to it.
    caption: Phrase,
    figure: Figure,
}

enum Figure {
    /// Rows of tiles, and what else the state has.
    Tiles(Vec<Vec<Tile>>, String),
    Jugs(Vec<Jug>),
}

struct Tile {
    text: String,
    has_changed: bool,
}

struct Jug {
    name: String,
    holds: i64,
    size: i64,
}

/// A list is laid out as the input that it starts from is.
fn board_width(question: &StateQuestion) -> usize {
    match question.rules.start[0] {
        Term::Field(field) => question.tables[field].columns.max(1),
        _ => usize::MAX,
    }
}

fn figure(question: &StateQuestion, drawing: Drawing, before: &State, state: &State) -> Figure {
    let (texts, columns): (fn(&State) -> Vec<String>, usize) = match drawing {
        Drawing::Jugs => {
            let parts = question.rules.parts.iter().zip(&question.puzzle.slots).zip(&state.parts);
            let jugs = parts.map(|((part, slot), holds)| Jug {
                name: cut(&part.name, 8),
                holds: holds[0],
                size: slot.high,
            });
            return Figure::Jugs(jugs.collect());
        }
        Drawing::Board => {
            (|it| it.parts[0].iter().map(i64::to_string).collect(), board_width(question))
        }
        Drawing::Digits => {
            (|it| it.parts[0][0].to_string().chars().map(String::from).collect(), usize::MAX)
        }
        Drawing::Tree | Drawing::Grid => {
            return Figure::Tiles(
                vec![vec![Tile { text: cut(&state.to_string(), 40), has_changed: false }]],
                String::new(),
            );
        }
    };
    // A number that grows keeps its last digit in place.
    let (now, mut earlier) = (texts(state), texts(before));
    let mut tiles: Vec<Tile> = now
        .into_iter()
        .rev()
        .map(|text| Tile { has_changed: earlier.pop().as_ref() != Some(&text), text })
        .collect();
    let mut rows = Vec::new();
    while !tiles.is_empty() {
        rows.push(tiles.drain(tiles.len().saturating_sub(columns.min(12))..).rev().collect());
    }
    Figure::Tiles(rows, cut(&state.texts()[1..].join(", "), 40))
}

impl Frames {
    /// With no route, there is only the start.
    pub fn new(
        question: &StateQuestion,
        drawing: Drawing,
        walk: Option<&Walk>,
        move_name: impl Fn(usize) -> Phrase,
    ) -> Self {
        let puzzle = &question.puzzle;
        let alone = Walk { keys: vec![puzzle.start], moves: Vec::new() };
        let Walk { keys, moves } = walk.unwrap_or(&alone);
        let frame = |step: usize| Frame {
            caption: match step.checked_sub(1) {
                Some(last) => move_name(moves[last]),
                None => Phrase::of(|lang| format!("({})", lang.start())),
            },
            figure: figure(
                question,
                drawing,
                &puzzle.state(keys[step.saturating_sub(1)]),
                &puzzle.state(keys[step]),
            ),
        };
        let steps = folded((0..keys.len()).map(Ok).collect(), 12, 7, Err);
        Self {
            frames: steps.into_iter().map(|step| step.map(frame)).collect(),
            is_plain: matches!(drawing, Drawing::Tree | Drawing::Grid),
        }
    }

    /// Each frame's caption and lines.
    fn texts(&self, lang: Lang) -> impl Iterator<Item = (String, Vec<String>)> {
        self.frames.iter().map(move |frame| match frame {
            Ok(frame) => (lang.pick(&frame.caption).to_owned(), frame.figure.lines()),
            Err(count) => (lang.folded_steps(count), vec!["...".into()]),
        })
    }

    /// Frames of one line make a table. Taller ones stand side by side.
    pub fn tell(&self, page: &mut Page, lang: Lang) {
        if self.is_plain || self.texts(lang).all(|(_, lines)| lines.len() == 1) {
            let row = |(caption, lines): (String, Vec<String>)| {
                let line = lines.concat();
                vec![if self.is_plain { line.trim().into() } else { line }, caption]
            };
            return page.table("  ", &Vec::from_iter(self.texts(lang).map(row)));
        }
        let blocks: Vec<Vec<String>> =
            self.texts(lang).map(|(caption, lines)| [vec![caption], lines].concat()).collect();
        let widest = blocks.iter().flatten().map(|line| width(line)).max().unwrap_or(0);
        for (number, band) in blocks.chunks((page::WIDTH / (widest + 3)).max(1)).enumerate() {
            if number > 0 {
                page.gap();
            }
            for line in 0..band.iter().map(Vec::len).max().unwrap_or(0) {
                let texts = band.iter().map(|block| block.get(line).map_or("", String::as_str));
                let padded: String = texts
                    .map(|text| text.to_owned() + &" ".repeat(widest + 3 - width(text)))
                    .collect();
                page.clipped(&format!("  {}", padded.trim_end()));
            }
        }
    }

    /// Draws them from this height down, and gives the height after them.
    pub fn draw(&self, canvas: &mut Canvas, top: i32, lang: Lang) -> i32 {
        const GAP: i32 = 34;
        let sizes = || self.frames.iter().flatten().map(|frame| frame.figure.size());
        let captions = self.texts(lang).map(|(caption, _)| text_width(&caption) - 2 * GAP / 3);
        let across = sizes().map(|size| size.0).chain(captions).max().unwrap_or(0);
        let down = sizes().map(|size| size.1).max().unwrap_or(0);
        let per_row = ((WIDTH - 2 * MARGIN) / (across + GAP)).max(1);
        let mut bottom = top;
        for ((number, frame), (caption, _)) in (0..).zip(&self.frames).zip(self.texts(lang)) {
            let x = MARGIN + GAP + (across + GAP) * (number % per_row) + across / 2;
            let y = top + (down + 44) * (number / per_row);
            let middle = y + 16 + down / 2;
            canvas.text((x, y), Anchor::Middle, Tone::Dim, &caption);
            if number > 0 {
                canvas.arrow(
                    (x - across / 2 - GAP + 6, middle),
                    (x - across / 2 - 6, middle),
                    Tone::Plain,
                );
            }
            match frame {
                Ok(frame) => frame.figure.draw(canvas, (x - frame.figure.size().0 / 2, y + 16)),
                Err(_) => canvas.text((x, middle), Anchor::Middle, Tone::Dim, "..."),
            }
            bottom = y + down + 44;
        }
        bottom
    }
}

impl Jug {
    /// How much of this length is full. A drop shows, and so does a drop that is missing.
    fn level(&self, length: i64) -> i64 {
        let exact = i128::from(self.holds) * i128::from(length) / i128::from(self.size.max(1));
        (exact as i64).max((self.holds > 0).into()).clamp(0, length)
    }

    fn amount(&self) -> String {
        format!("{}/{}", self.holds, self.size)
    }
}

fn widest_tile(rows: &[Vec<Tile>]) -> &str {
    rows.iter().flatten().map(|tile| tile.text.as_str()).max_by_key(|text| text.len()).unwrap_or("")
}

fn jug_room(jugs: &[Jug]) -> i32 {
    let texts = jugs.iter().flat_map(|jug| [jug.name.clone(), format!("{0}/{0}", jug.size)]);
    texts.map(|text| text_width(&text)).fold(JUG.0, i32::max) + 6
}

fn tile_room(rows: &[Vec<Tile>]) -> i32 {
    (text_width(widest_tile(rows)) + 14).max(TILE)
}

impl Figure {
    fn lines(&self) -> Vec<String> {
        match self {
            Self::Jugs(jugs) => {
                let line = |jug: &Jug| {
                    let length = jug.size.clamp(1, GAUGE);
                    let (full, length) = ("#".repeat(jug.level(length) as usize), length as usize);
                    let digits = jug.size.to_string().len();
                    format!("{} [{full:.<length$}] {:>digits$}", jug.name, jug.holds)
                };
                vec![Vec::from_iter(jugs.iter().map(line)).join("   ")]
            }
            Self::Tiles(rows, rest) => {
                let room = widest_tile(rows).len();
                let tile = |Tile { text, has_changed }: &Tile| match has_changed {
                    true => format!("[{text:>room$}]"),
                    false => format!(" {text:>room$} "),
                };
                let lines = rows.iter().map(|row| row.iter().map(tile).collect());
                lines.chain((!rest.is_empty()).then(|| format!(" {rest}"))).collect()
            }
        }
    }

    fn size(&self) -> (i32, i32) {
        match self {
            Self::Jugs(jugs) => (jug_room(jugs) * jugs.len() as i32, JUG.1 + 40),
            Self::Tiles(rows, rest) => {
                let across = tile_room(rows) * rows.first().map_or(0, Vec::len) as i32;
                (
                    across.max(text_width(rest)),
                    TILE * (rows.len() + usize::from(!rest.is_empty())) as i32,
                )
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, (left, top): Point) {
        match self {
            Self::Jugs(jugs) => {
                for (place, jug) in (0..).zip(jugs) {
                    let x = left + jug_room(jugs) * place + jug_room(jugs) / 2;
                    let water = 2 * jug.level((JUG.1 / 2).into()) as i32;
                    canvas.shape((x, top + JUG.1 / 2), JUG, 2, Tone::Plain);
                    canvas.block((x, top + JUG.1 - water / 2), (JUG.0, water), Tone::Strong);
                    canvas.text((x, top + JUG.1 + 12), Anchor::Middle, Tone::Plain, &jug.amount());
                    canvas.text((x, top + JUG.1 + 29), Anchor::Middle, Tone::Dim, &jug.name);
                }
            }
            Self::Tiles(rows, rest) => {
                let room = tile_room(rows);
                for (down, row) in (0..).zip(rows) {
                    for (across, tile) in (0..).zip(row) {
                        let at = (left + room * across + room / 2, top + TILE * down + TILE / 2);
                        let tone = if tile.has_changed { Tone::Strong } else { Tone::Plain };
                        canvas.shape(at, (room - 3, TILE - 3), 3, tone);
                        canvas.text(at, Anchor::Middle, tone, &tile.text);
                    }
                }
                if !rest.is_empty() {
                    canvas.text(
                        (left, top + TILE * rows.len() as i32 + TILE / 2),
                        Anchor::Start,
                        Tone::Plain,
                        rest,
                    );
                }
            }
        }
    }
}
