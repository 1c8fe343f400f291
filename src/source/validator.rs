//! What is read from the text of a validator that is written with testlib.

use rustc_hash::FxHashMap;

use super::{Code, Files, Kind, Language, Outline, Splice, TESTLIB};

/// Each call that reads, with the places of its bounds among its arguments. The name follows them.
const READS: [(&str, usize, usize); 13] = [
    ("readInt", 0, 2),
    ("readInteger", 0, 2),
    ("readLong", 0, 2),
    ("readUnsignedLong", 0, 2),
    ("readDouble", 0, 2),
    ("readReal", 0, 2),
    ("readStrictDouble", 0, 4),
    ("readInts", 1, 3),
    ("readLongs", 1, 3),
    ("readToken", 0, 1),
    ("readWord", 0, 1),
    ("readLine", 0, 1),
    ("readString", 0, 1),
];

fn is_testlib(files: &Files) -> bool {
    files.language == Language::Cpp && files.includes(TESTLIB)
}

/// The validator as a function of this name, which can be called again and again: it returns where
/// it would have ended, and an assertion is one more of its conditions.
pub fn as_function(files: &Files, name: &str, exit: &str) -> Option<String> {
    let code = files.code();
    let functions = Outline::of(&code).functions;
    let end = functions.into_iter().find(|it| it.name == "main" && is_testlib(files))?.body?.end;
    let mut splices = vec![Splice { span: end..end, new: "return 0;".into() }];
    for (at, token) in code.tokens.iter().enumerate().filter(|&(at, _)| code.after(at) == "(") {
        let new = match code.at(at) {
            "main" => name,
            "exit" => exit,
            "assert" => "ensure",
            _ => continue,
        };
        let is_qualified = code.before(at) == "::" && code.before(at - 1) == "std";
        let start = if is_qualified { code.tokens[at - 2].span.start } else { token.span.start };
        splices.push(Splice { span: start..token.span.end, new: new.into() });
    }
    splices.sort_by_key(|splice| splice.span.start);
    Some(Splice::all_applied(splices, &files.entry.text))
}

/// The bounds within which it reads each named value, such as `1 <= u <= N`. A bound that depends on
/// anything but constants and earlier values is left out.
pub fn bounds(files: &Files) -> Vec<String> {
    let code = files.code();
    let mut reader =
        BoundsReader { code: &code, meanings: FxHashMap::default(), rules: Vec::new() };
    for at in (0..code.tokens.len()).filter(|_| is_testlib(files)) {
        reader.look_at(at);
    }
    reader.rules
}

struct BoundsReader<'a> {
    code: &'a Code<'a>,
    /// What each constant and each variable that was read into stands for, as of here.
    meanings: FxHashMap<&'a str, String>,
    rules: Vec<String>,
}

impl BoundsReader<'_> {
    fn look_at(&mut self, at: usize) {
        let code = self.code;
        let is_changed = ["=", "+=", "-=", "*=", "/=", "++", "--"].contains(&code.after(at))
            || ["++", "--"].contains(&code.before(at));
        if code.before(at) == "define" && code.tokens[at].is_in_directive {
            let line = code.tokens[at].line;
            let length = code.tokens[at + 1..].iter().take_while(|it| it.line == line).count();
            self.define(at, at + 1..at + 1 + length);
        } else if code.after(at) == "=" && self.is_in_constant(at) {
            self.define(at, self.arguments(at + 1).swap_remove(0));
        } else if is_changed {
            self.meanings.remove(code.at(at));
        } else if code.at(at) == "inf" && code.after(at) == "." && code.at(at + 3) == "(" {
            self.read(at);
        }
    }

    fn is_in_constant(&self, at: usize) -> bool {
        let words = (0..at).rev().map(|it| self.code.at(it));
        words.take_while(|it| ![";", "{", "}"].contains(it)).any(|it| it.starts_with("const"))
    }

    fn define(&mut self, name: usize, value: std::ops::Range<usize>) {
        let is_one_value =
            value.len() == 1 || (value.len() == 2 && self.code.at(value.start) == "-");
        match self.expression(value) {
            Some(meaning) if is_one_value => self.meanings.insert(self.code.at(name), meaning),
            Some(meaning) => self.meanings.insert(self.code.at(name), format!("({meaning})")),
            None => self.meanings.remove(self.code.at(name)),
        };
    }

    /// The tokens between the commas that follow this one, up to the end of the call or statement.
    fn arguments(&self, opening: usize) -> Vec<std::ops::Range<usize>> {
        let (mut all, mut start, mut at) = (Vec::new(), opening + 1, opening + 1);
        while !["", ")", ";"].contains(&self.code.at(at)) {
            if self.code.at(at) == "," {
                all.push(std::mem::replace(&mut start, at + 1)..at);
            }
            at = self.code.closed(at) + 1;
        }
        all.push(start..at);
        all
    }

    /// `at` is the `inf` of a call.
    fn read(&mut self, at: usize) {
        let code = self.code;
        let Some(&(_, first, named)) = READS.iter().find(|it| it.0 == code.at(at + 2)) else {
            return;
        };
        let arguments = self.arguments(at + 3);
        let is_whole = [";", ","].contains(&code.after(code.closed(at + 3)));
        let is_assigned = is_whole && code.before(at) == "=" && code.is(at - 2, Kind::Word);
        let variable = is_assigned.then(|| code.at(at - 2));
        let given = arguments.get(named).and_then(|it| self.quoted(it));
        let Some(name) = given.or(variable.map(String::from)) else { return };
        let bound = |place: usize| self.expression(arguments.get(place)?.clone());
        let rule = if named == 1 {
            let pattern = self.quoted(&arguments[0]).filter(|it| !it.starts_with("[^"));
            pattern.map(|pattern| format!("{name} ~ {pattern}"))
        } else {
            let parts = Vec::from_iter(
                [bound(first), Some(name.clone()), bound(first + 1)].into_iter().flatten(),
            );
            (parts.len() > 1).then(|| parts.join(" <= "))
        };
        if let Some(rule) = rule.filter(|rule| !self.rules.contains(rule)) {
            self.rules.push(rule);
        }
        if let Some(variable) = variable.filter(|_| first == 0 && named > 1) {
            self.meanings.insert(variable, name);
        }
    }

    fn quoted(&self, tokens: &std::ops::Range<usize>) -> Option<String> {
        let text = self.code.at(tokens.start).strip_prefix('"')?.strip_suffix('"')?;
        (tokens.len() == 1).then(|| text.replace("\\\\", "\\"))
    }

    fn expression(&self, tokens: std::ops::Range<usize>) -> Option<String> {
        let mut written = String::new();
        for at in tokens {
            let (word, is_first) = (self.code.at(at), written.is_empty() || written.ends_with('('));
            match word {
                "std" | "::" => {}
                "min" | "max" | "(" | ")" => written += word,
                "-" if is_first => written += word,
                "," => written += ", ",
                "+" | "-" | "*" | "/" | "<<" => written += &format!(" {word} "),
                _ if self.code.is(at, Kind::Number) => {
                    written += &word.trim_end_matches(['L', 'l', 'U', 'u']).replace('\'', "");
                }
                _ => written += self.meanings.get(word)?,
            }
        }
        (!written.is_empty()).then(|| written.trim_start_matches("1 * ").to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::File;

    fn validator(text: &str) -> Files {
        Files::new(File::new("v.cpp", format!("#include \"testlib.h\"\n{text}")), Language::Cpp)
    }

    #[test]
    fn bounds_are_written_in_the_names_of_the_statement() {
        let files = validator(
            r#"#define MOST 1'000
            const long long LOW = -5LL, HIGH = MOST * 2;
            int read(int low) { return inf.readInt(low, 9, "x"); }
            int main() {
                int n = inf.readInt(1, MOST, "N"), m = inf.readInt(n - 1, std::min(n, 7));
                vector<long long> a = inf.readLongs(n, LOW, HIGH, "A_i");
                // inf.readInt(0, 0, "old");
                for (int i = 0; i < m; i++) inf.readInt(i, 1LL * n * m, "u"), inf.readInt(i, 1LL * n * m, "u");
                inf.readToken("[a-z\\-]{1,5}", "S"), inf.readLine("[^]*", "any");
                int k = inf.readInt(1, 3, "K") - 1;
                n *= 2;
                inf.readInt(k, n, "last");
            }"#,
        );
        let rules = [
            "x <= 9",
            "1 <= N <= 1000",
            "N - 1 <= m <= min(N, 7)",
            "-5 <= A_i <= (1000 * 2)",
            "u <= N * m",
            "S ~ [a-z\\-]{1,5}",
            "1 <= K <= 3",
        ];
        assert_eq!(bounds(&files), rules);
    }

    #[test]
    fn as_a_function_it_never_ends_the_program() {
        let files = validator("int main() { assert(a); if (b) std::exit(1); puts(\"exit(\"); }");
        let body = "int f() { ensure(a); if (b) leave(1); puts(\"exit(\"); return 0;}";
        assert_eq!(as_function(&files, "f", "leave"), Some(validator(body).entry.text));
        let plain = Files::new(File::new("v.cpp", "int main() {}"), Language::Cpp);
        assert_eq!(as_function(&plain, "f", "leave"), None);
    }
}
