//! Where a source adds to a container that has a name, and the source with each such place watched.
//!
//! `queue.append(x)` becomes `_fewest_adds(queue, 3).append(x)`. The call gives the container back,
//! so the program does what it did, on the same lines.

use std::ops::Range;

use super::{Code, File, Files, Kind, Language, Splice, Syntax};

const PYTHON_METHODS: &[&str] = &["append", "appendleft", "extend", "add", "put", "insert"];
const JAVA_METHODS: &[&str] =
    &["add", "addFirst", "addLast", "offer", "offerFirst", "offerLast", "push", "put"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Addition {
    /// The container, such as `queue` or `self.queue`.
    pub name: String,
    pub line: usize,
    span: Range<usize>,
}

impl Code<'_> {
    /// The last token of the name that begins here, with any parts after dots, less a method's.
    fn name_end(&self, first: usize) -> Option<usize> {
        let is_start = self.is(first, Kind::Word) && self.before(first) != ".";
        let mut last = is_start.then_some(first)?;
        while self.after(last) == "." && self.is(last + 2, Kind::Word) && self.at(last + 3) != "(" {
            last += 2;
        }
        Some(last)
    }

    fn is_added_to(&self, first: usize, last: usize) -> bool {
        let calls = |methods: &[&str]| {
            self.after(last) == "."
                && methods.contains(&self.at(last + 2))
                && self.at(last + 3) == "("
        };
        if self.syntax != Syntax::Python {
            // A class has static methods of these names, and is no value.
            let is_class = self.at(last).starts_with(char::is_uppercase)
                && self
                    .tokens
                    .iter()
                    .enumerate()
                    .all(|(at, _)| self.at(at) != self.at(last) || self.after(at) != "=");
            return calls(JAVA_METHODS) && !is_class && self.at(last) != "super";
        }
        let is_heap = self.before(first) == "("
            && self.before(first.wrapping_sub(1)) == "heappush"
            && self.before(first.wrapping_sub(2)) != "def"
            && self.after(last) == ",";
        let is_assigned = self.tokens[first].begins_line
            && self.after(last) == "["
            && self.after(self.closed(last + 1)) == "=";
        calls(PYTHON_METHODS) || is_heap || is_assigned
    }

    fn additions(&self) -> Vec<Addition> {
        let addition = |first: usize| {
            let last = self.name_end(first).filter(|&last| self.is_added_to(first, last))?;
            Some(Addition {
                name: (first..=last).map(|at| self.at(at)).collect(),
                line: self.tokens[first].line,
                span: self.tokens[first].span.start..self.tokens[last].span.end,
            })
        };
        (0..self.tokens.len()).filter_map(addition).collect()
    }
}

impl Files {
    /// The additions, and a program that tells the sampler of each by its place in that list. `None`
    /// if there are none, or the language's sampler cannot be told.
    pub fn with_additions_watched(&self) -> Option<(Vec<Addition>, Self)> {
        let code = self.code();
        let watcher = match (self.language, code.syntax) {
            (Language::Java, _) => "FewestContainers.adds",
            (_, Syntax::Python) => "_fewest_adds",
            _ => return None,
        };
        let additions =
            code.is_searchable().then(|| code.additions()).filter(|it| !it.is_empty())?;
        let splices = additions.iter().enumerate().map(|(site, Addition { span, .. })| Splice {
            span: span.clone(),
            new: format!("{watcher}({}, {site})", &code.text[span.clone()]),
        });
        let entry = File::new(&self.entry.name, Splice::all_applied(splices, code.text));
        Some((additions, Self { entry, ..self.clone() }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn watched(text: &str, language: Language) -> String {
        let files = Files::new(File::new("a", text), language);
        files.with_additions_watched().map_or(text.into(), |(_, files)| files.entry.text)
    }

    #[test]
    fn only_a_container_with_a_name_is_watched() {
        let python = "self.q.append(1)\nheapq.heappush(h, 2)\nm[k] = 3\n";
        assert_eq!(
            watched(python, Language::Python),
            "_fewest_adds(self.q, 0).append(1)\nheapq.heappush(_fewest_adds(h, 1), 2)\n_fewest_adds(m, 2)[k] = 3\n"
        );
        let others =
            "g[u].append(v)\nf().q.add(1)\nm[k] == 3\nprint('q.add(1)')\ndef heappush(h, x): pass";
        assert_eq!(watched(others, Language::Python), others);
        let java = "Q = f(); Q.add(1); Tree.add(2); super.add(3);";
        assert_eq!(
            watched(java, Language::Java),
            "Q = f(); FewestContainers.adds(Q, 0).add(1); Tree.add(2); super.add(3);"
        );
    }
}
