//! JSON values, as a function's arguments and its answer are written.
//!
//! A value is kept as its own text. So a number loses no digit, and a mistake has a place.

use serde_json::value::RawValue;

use super::reader::{InputError, InputErrorKind, Place};
use crate::text::Phrase;

const NOT_JSON: Phrase = Phrase::new(
    "this is not JSON; give the arguments alone, one on each line or with commas between, such as 3, [1, 2], \"ab\", true",
    "JSON이 아닙니다. 인자만 줄바꿈이나 쉼표로 나눠 3, [1, 2], \"ab\", true 꼴로 써 주세요",
);

/// The text of one well-formed value.
#[derive(Debug, Clone, Copy)]
pub struct Json<'t>(&'t str);

#[derive(Debug)]
pub enum Value<'t> {
    Null,
    Boolean(bool),
    Number(&'t str),
    Text(String),
    List(Vec<Json<'t>>),
    /// An object, or a string that is not Unicode.
    Other,
}

impl<'t> Json<'t> {
    pub fn parse(text: &'t str) -> Option<Self> {
        serde_json::from_str::<&RawValue>(text).ok().map(|raw| Self(raw.get()))
    }

    pub fn text(self) -> &'t str {
        self.0
    }

    pub fn value(self) -> Value<'t> {
        match self.0.as_bytes()[0] {
            b'n' => Value::Null,
            b't' | b'f' => Value::Boolean(self.0 == "true"),
            b'"' => serde_json::from_str(self.0).map_or(Value::Other, Value::Text),
            b'[' => match serde_json::from_str::<Vec<&RawValue>>(self.0) {
                Ok(items) => Value::List(items.into_iter().map(|it| Self(it.get())).collect()),
                Err(_) => Value::Other,
            },
            b'{' => Value::Other,
            _ => Value::Number(self.0),
        }
    }

    /// Where it is in the text that it was read from.
    pub fn place(self, whole: &str) -> Place {
        let start = self.0.as_ptr().addr() - whole.as_ptr().addr();
        Place::within(whole, start..start + self.0.len())
    }
}

/// The values of a text, with line ends, tabs or commas between. Each may follow `name =`, as in an example
/// of LeetCode's.
pub fn values(text: &str) -> Result<Vec<Json<'_>>, Box<InputError>> {
    let not_json = |at: usize| {
        let at = text.floor_char_boundary(at.min(text.trim_end().len().saturating_sub(1)));
        let place = Place::within(text, at..text.ceil_char_boundary(at + 1));
        Box::new(InputError { kind: InputErrorKind::Other(NOT_JSON), place })
    };
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let (mut all, mut rest) = (Vec::new(), without_frame(text.trim()));
    while !rest.is_empty() {
        rest = without_name(rest);
        let start = offset(rest);
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
        match stream.next() {
            Some(Ok(raw)) => all.push(Json(raw.get())),
            Some(Err(error)) => {
                let lines = rest.split_inclusive('\n').take(error.line().saturating_sub(1));
                let before = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
                return Err(not_json(start + before));
            }
            None => return Err(not_json(start)),
        }
        let after = &rest[stream.byte_offset()..];
        rest = after.trim_start();
        let gap = &after[..after.len() - rest.len()];
        match rest.strip_prefix(',') {
            Some(next) => rest = next.trim_start(),
            None if rest.is_empty() || gap.contains(['\n', '\t']) => {}
            None => return Err(not_json(offset(rest))),
        }
    }
    Ok(all)
}

/// Without the label that a site puts before the arguments, or the call around them.
fn without_frame(text: &str) -> &str {
    let after_name = text.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_');
    let inside = after_name.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    let labelled = ["Input:", "입력값 〉"].iter().find_map(|label| text.strip_prefix(label));
    inside.or(labelled).unwrap_or(text).trim()
}

fn without_name(text: &str) -> &str {
    let after_name = text.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_');
    match after_name.trim_start().strip_prefix('=') {
        Some(value) if text.starts_with(char::is_alphabetic) => value.trim_start(),
        _ => text,
    }
}

pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_read_as_people_write_them() {
        for text in [
            "3\n[1,2]\n\"a, b\"\n",
            "\n3\n\n[1,\n 2]  \n\"a, b\"",
            "3, [1, 2], \"a, b\"",
            "3\t[1, 2]\t\"a, b\"",
            "solution(3, [1, 2], \"a, b\")\n",
            "입력값 〉\t3, [1, 2], \"a, b\"",
            "Input: n = 3, A = [1,2], s = \"a, b\"",
            "n = 3, nums2 = [1,2], s = \"a, b\"",
            "n =\n3\nnums =\n[1,2]\ns =\n\"a, b\"",
        ] {
            let read = Vec::from_iter(values(text).unwrap().iter().map(|it| it.text()));
            let compact = read.concat().replace([' ', '\n'], "");
            assert_eq!((read.len(), compact.as_str()), (3, "3[1,2]\"a,b\""), "{text}");
        }
    }

    #[test]
    fn what_is_not_json_is_pointed_at() {
        for (text, line, fault) in [
            ("3\n1 2 3", 2, "2"),
            ("3\n['a']", 2, "'"),
            ("[1, 2\n", 1, "2"),
            ("1\n[1,\nTrue]", 3, "T"),
            ("\"가\"\n나", 2, "나"),
            ("1,000", 1, "0"),
            ("n =", 1, "="),
        ] {
            let place = values(text).unwrap_err().place;
            assert_eq!((place.line, &place.text[place.span]), (line, fault), "{text}");
        }
    }
}
