//! Reads the learner's own lines out of a stack trace, in any runtime's form.

use crate::source::{Files, Syntax};

/// What is left of the temporary folder before a file's name, in Node's, Go's and macOS's paths.
const LEFTOVERS: [&str; 3] = ["/private", "file://", "./"];

/// The lines of this file that the text names, in its order: as `NAME:12`, or `"NAME", line 12`.
pub fn lines<'a>(errors: &'a str, file_name: &'a str) -> impl Iterator<Item = usize> + 'a {
    // A library may have a file of the same name.
    errors.lines().filter(|line| !line.contains("java.base/")).filter_map(move |line| {
        line.match_indices(file_name).find_map(|(at, _)| {
            let before = LEFTOVERS.iter().fold(&line[..at], |it, end| it.trim_end_matches(end));
            let after = &line[at + file_name.len()..];
            let number = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
            let number = number.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
            number.filter(|_| before.is_empty() || before.ends_with([' ', '\t', '"', '(']))
        })
    })
}

/// The innermost of the learner's own lines in a trace. Only Python prints that last.
pub fn crash_line(errors: &str, files: &Files) -> Option<usize> {
    let mut lines = lines(errors, &files.entry.name);
    if files.language.syntax() == Syntax::Python { lines.last() } else { lines.next() }
}

#[cfg(test)]
mod tests {
    use super::lines;

    #[test]
    fn a_library_s_frames_are_not_the_learner_s() {
        let found = |errors, name| lines(errors, name).collect::<Vec<_>>();
        let python = "  File \"q.py\", line 7, in <module>\n  File \"/lib/heapq.py\", line 9\n  File \"/lib/q.py\", line 2";
        assert_eq!(found(python, "q.py"), [7]);
        let java =
            "\tat java.base/java.util.Stack.pop(Stack.java:84)\n\tat Main.main(Stack.java:5)";
        assert_eq!(found(java, "Stack.java"), [5]);
        assert_eq!(
            found("file://내 풀이.mjs:3\n    at f (내 풀이.mjs:12:4)", "내 풀이.mjs"),
            [3, 12]
        );
    }
}
