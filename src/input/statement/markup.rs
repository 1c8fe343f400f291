//! Takes the markup off a statement. What is left is what copying it from a browser would give, but
//! that powers and indexes survive, as `10^{6}` and `A_{i}`.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use pulldown_cmark::{Event, Options, Parser};
use regex_lite::Captures;
use unicode_normalization::UnicodeNormalization;

use super::patterns::{is_among, regex};
use super::{MOST_NESTING, NoStatement};

/// They end a line.
const BLOCKS: &str = "p div br li ul ol dl dt dd tr table section article blockquote center hr h1 h2 h3 h4 h5 h6 title";
/// They need no end tag, so they hold nothing open.
const UNCLOSED: &str = "area base br col embed hr img input link meta source track wbr p li dt dd tr td th thead tbody tfoot colgroup option html head body";
const UNSEEN: &str =
    "script style noscript template textarea button select svg iframe del s strike annotation";
/// Of what is drawn twice, or in a language that is not read.
const UNSEEN_CLASSES: &str = "katex-html MathJax MathJax_Preview MathJax_SVG MathJax_CHTML lang-ja btn-copy input-output-copier";

/// MathJax 3 keeps a formula's text inside what it draws. Earlier versions keep it beside that.
const FORMULA: &str = "mjx-container";

#[derive(Debug)]
pub enum Block {
    /// A table's cells have tabs between them.
    Line(String),
    /// What was shown with its own spacing and lines.
    Verbatim(String),
}

impl Block {
    pub fn text(&self) -> &str {
        let (Self::Line(text) | Self::Verbatim(text)) = self;
        text
    }
}

pub struct Document {
    pub blocks: Vec<Block>,
    /// It had no markup, so nothing says where a sample ends.
    pub is_plain_text: bool,
    /// Its powers may have lost their place, as in `106`.
    pub may_be_flattened: bool,
}

pub fn read(text: &str) -> Result<Document, NoStatement> {
    // Text from macOS may have each Korean syllable in its parts, which no pattern would match.
    let text = String::from_iter(text.nfc());
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
    let is_html = text.trim_start().starts_with('<') && text.contains("</");
    let is_markdown = text.lines().any(|line| line.starts_with("```") || is_markdown_heading(line));
    let html = if is_markdown
        && !regex!(r"(?i)^\s*<(!doctype|html|head|meta|!-- saved)")
            .is_match(text.trim_start()[..].get(..40).unwrap_or_default())
    {
        // Markdown would take an indented tag for code.
        let unindented = text.replace("\n\t<", "\n<").replace("\n    <", "\n<");
        let mut html = String::new();
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_MATH
            | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
        pulldown_cmark::html::push_html(
            &mut html,
            Parser::new_ext(&unindented, options).map(as_shown),
        );
        html
    } else if is_html {
        text.clone()
    } else {
        let blocks = text.lines().map(|line| Block::Line(line.into())).collect();
        return Ok(Document { blocks, is_plain_text: true, may_be_flattened: true });
    };
    let has_powers = ["<sup", "^", "</p>"].iter().any(|mark| text.contains(mark));
    Ok(Document {
        blocks: blocks_of(&html)?,
        is_plain_text: false,
        may_be_flattened: !has_powers && !is_html,
    })
}

/// A row of a maze may begin with `# ` too.
fn is_markdown_heading(line: &str) -> bool {
    line.starts_with('#') && regex!(r"^#{1,6} +\S*[A-Za-z가-힣]{2}").is_match(line)
}

/// Lines stay apart. A formula that was made from HTML may still have its `&lt;`.
fn as_shown(event: Event) -> Event {
    match event {
        Event::SoftBreak => Event::HardBreak,
        Event::InlineMath(text) | Event::Code(text) => {
            Event::Text(text.replace("&amp;", "&").replace("&lt;", "<").replace("&gt;", ">").into())
        }
        Event::Html(html) => Event::Html(with_signs_escaped(&html).into()),
        other => other,
    }
}

/// BaekjoonHub unescapes the HTML that it saves. So `u<v` would open a tag, and hide what follows.
fn with_signs_escaped(html: &str) -> String {
    // A tag's name is followed by its end or by an attribute, which may be on the next line.
    let tag_or_sign =
        regex!(r"<!|</?[A-Za-z][\w:-]*(?:\s*/?>|(?:\s+[A-Za-z][\w:-]+)+\s*[=/>])|<[a-z]{3,}\s*$|<");
    let escaped = |it: &Captures| if &it[0] == "<" { "&lt;".into() } else { it[0].to_owned() };
    tag_or_sign.replace_all(html, escaped).into_owned()
}

struct Open {
    name: String,
    is_unseen: bool,
    is_verbatim: bool,
    /// What is written at its end.
    closer: &'static str,
    children: usize,
    /// How much of the line had been written before it.
    start: usize,
}

#[derive(Default)]
struct Flattener {
    blocks: Vec<Block>,
    text: String,
    open: Vec<Open>,
}

fn blocks_of(html: &str) -> Result<Vec<Block>, NoStatement> {
    let (mut emitter, mut page) = (DefaultEmitter::default(), Flattener::default());
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
        match token {
            Token::StartTag(tag) => page.start(&tag),
            Token::EndTag(tag) => page.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => page.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
        if page.open.len() > MOST_NESTING {
            return Err(NoStatement::TooDeep);
        }
    }
    page.end_line();
    Ok(page.blocks)
}

impl Flattener {
    fn is_unseen(&self) -> bool {
        self.open.last().is_some_and(|it| it.is_unseen)
    }

    fn is_verbatim(&self) -> bool {
        self.open.last().is_some_and(|it| it.is_verbatim)
    }

    fn write(&mut self, text: &str) {
        match (self.is_unseen(), self.is_verbatim()) {
            (true, _) => {}
            (false, true) => self.text.push_str(text),
            (false, false) => self.text.push_str(&text.replace(['\n', '\t'], " ")),
        }
    }

    fn end_line(&mut self) {
        if self.is_unseen() {
        } else if self.is_verbatim() {
            self.text.extend((!self.text.is_empty() && !self.text.ends_with('\n')).then_some('\n'));
        } else {
            let text = std::mem::take(&mut self.text);
            self.blocks.extend((!text.trim().is_empty()).then(|| Block::Line(text.trim().into())));
        }
    }

    fn start(&mut self, tag: &StartTag<()>) {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let attribute = |key: &str| {
            tag.attributes
                .get(key.as_bytes())
                .map(|it| String::from_utf8_lossy(it))
                .unwrap_or_default()
        };
        let (class, is_verbatim) = (attribute("class"), self.is_verbatim());
        if let Some(parent) = self.open.last_mut() {
            parent.children += 1;
            let mark = match (parent.name.as_str(), parent.children) {
                ("msup", 2) => "^{",
                ("msub" | "msubsup", 2) => "_{",
                ("msubsup", 3) => "}^{",
                ("mfrac", 2) => "}{",
                _ => "",
            };
            self.write(mark);
        }
        // Some copies of statements name a sample only in its fence, as ```input1.
        if let Some(kind) = class.strip_prefix("language-").filter(|it| it.contains("put")) {
            self.blocks.push(Block::Line(format!("Sample {kind}")));
        }
        let (opener, closer) = match name.as_str() {
            "br" if is_verbatim => ("\n", ""),
            "sup" => ("^{", "}"),
            "sub" => ("_{", "}"),
            "msup" | "msub" | "msubsup" => ("", "}"),
            "mfrac" => ("\\frac{", "}"),
            "msqrt" | "mroot" => ("\\sqrt{", "}"),
            "td" | "th" if !self.is_unseen() => {
                self.text.push('\t');
                ("", "")
            }
            _ if name == "pre" || is_among(BLOCKS, &name) => {
                self.end_line();
                ("", "")
            }
            _ => ("", ""),
        };
        self.write(opener);
        if tag.self_closing || is_among(UNCLOSED, &name) {
            return;
        }
        // The formula as it was typed is better than its MathML, which comes first.
        if class.contains("mjx-copytext")
            && let Some(formula) = self.open.iter().rfind(|it| it.name == FORMULA)
            && self.text.is_char_boundary(formula.start)
        {
            self.text.truncate(formula.start);
        }
        let is_formula = attribute("type").starts_with("math/tex");
        let is_unseen = self.is_unseen()
            || (is_among(UNSEEN, &name) && !is_formula)
            || class.split(' ').any(|it| is_among(UNSEEN_CLASSES, it)) && name != FORMULA
            || attribute("style").replace(' ', "").contains("display:none") && class != "lang-en"
            || name == "mjx-math";
        let is_verbatim = is_verbatim || name == "pre";
        self.open.push(Open {
            name,
            is_unseen,
            is_verbatim,
            closer,
            children: 0,
            start: self.text.len(),
        });
    }

    fn end(&mut self, name: &str) {
        let depth = self.open.iter().rposition(|it| it.name == name).unwrap_or(self.open.len());
        while self.open.len() > depth {
            self.write(self.open[self.open.len() - 1].closer);
            let was_shown_verbatim = self.is_verbatim() && !self.is_unseen();
            self.open.pop();
            if was_shown_verbatim && !self.is_verbatim() {
                self.blocks.push(Block::Verbatim(std::mem::take(&mut self.text)));
            }
        }
        if is_among(BLOCKS, name) {
            self.end_line();
        }
    }
}
