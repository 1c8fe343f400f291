//! Regular expressions, with names for the parts that many of them share. Each is compiled when it
//! is first used, and matches in time that is linear in the text.

use regex_lite::Regex;

/// Later ones may be used in earlier ones.
const PARTS: [(&str, &str); 7] = [
    ("{names}", r"{name}(?:\s*(?:,\s*(?:and |그리고 )?|[와과](?:,)?|and |그리고 |및 )?\s*{name})*"),
    ("{items}", r"{item}(?:\s*(?:,|, or|, and|, 그리고|or|and|또는|혹은|이?나|[와과])\s*{item})*"),
    ("{item}", r"(?:{name}|{quote}|-?\d+{name}?|[.#*?@+()<>/-])"),
    ("{number}", r"-?{operand}(?: ?[-+*/^‸] ?{operand})*"),
    (
        "{operand}",
        r"(?:\d+(?:\.\d+)?{name}?|{name}|(?:min|max)\([-+*/^\d, {name}]+\)|\([-+*/^\d {name}]+\))",
    ),
    // See `sentence::Sentence::text`.
    ("{name}", "[\u{e000}-\u{e7ff}]"),
    ("{quote}", "[\u{e800}-\u{efff}]"),
];

pub fn compile(pattern: &str) -> Regex {
    let expand = |text: String, (name, part): &(&str, &str)| text.replace(name, part);
    // The engine has no classes within classes.
    let whole = PARTS
        .iter()
        .fold(pattern.to_owned(), expand)
        .replace(" [\u{e000}-\u{e7ff}]]", " \u{e000}-\u{e7ff}]");
    Regex::new(&whole).expect("the tests use every pattern")
}

macro_rules! regex {
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::input::statement::patterns::compile($pattern));
        &*COMPILED
    }};
}
pub(super) use regex;

/// Whether the word is in a list that has spaces between its words.
pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

/// Rows of a pattern and what it means.
pub struct Table<T: 'static> {
    pub rows: &'static [(&'static str, T)],
    compiled: std::sync::OnceLock<Vec<Regex>>,
}

impl<T> Table<T> {
    pub const fn new(rows: &'static [(&'static str, T)]) -> Self {
        Self { rows, compiled: std::sync::OnceLock::new() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Regex, &'static T)> {
        let compiled =
            self.compiled.get_or_init(|| self.rows.iter().map(|row| compile(row.0)).collect());
        compiled.iter().zip(self.rows.iter().map(|row| &row.1))
    }

    /// The meaning of the first row that matches.
    pub fn find(&self, text: &str) -> Option<&'static T> {
        self.iter().find(|(pattern, _)| pattern.is_match(text)).map(|(_, meaning)| meaning)
    }
}

impl Table<&'static str> {
    /// The text with each row's matches replaced, in turn.
    pub fn rewrite(&self, text: String) -> String {
        self.iter().fold(text, |text, (pattern, new)| pattern.replace_all(&text, *new).into_owned())
    }
}
