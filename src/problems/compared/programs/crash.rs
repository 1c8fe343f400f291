//! Tells a validator or a checker that has crashed from one that says no.
//!
//! Both end with an exit code other than 0, and in Python or Java with the same one. But a program
//! that says no either ends by itself, fails an assertion, or throws on a line that says so.

use crate::check::host::{Ending, Execution, Exit};
use crate::check::traced_lines;
use crate::check::verdict::Crash;
use crate::source::{Source, Syntax};

/// They throw what they name.
const THROWING: [&str; 2] = ["raise", "throw"];
/// They end the program with a trace, by a function of the language's own.
const PANICKING: [&str; 7] =
    ["panic!", "panic(", "assert!", "assert_eq!", "assert_ne!", "require(", "check("];
/// What Rust and Go say where such a line panics before it gets that far.
const ACCIDENTS: [&str; 4] = ["index out of", "called `", "attempt to", "runtime error"];

pub fn has_crashed(run: &Execution, source: &Source) -> bool {
    let Ending::Exited(exit) = run.ending else { return true };
    if Crash::of(run) == Some(Crash::Assertion) {
        return false;
    }
    let Some(files) = source.files() else { return !matches!(exit, Exit::Code(_)) };
    match exit {
        Exit::Code(_) => {
            let mut lines = traced_lines(&run.errors, &files.entry.name);
            let is_python = files.language.syntax() == Syntax::Python;
            let innermost = if is_python { lines.last() } else { lines.next() };
            let line = innermost.and_then(|it| files.entry.text.lines().nth(it.checked_sub(1)?));
            // Python also prints the exception that the program had caught.
            let last = run.errors.rsplit("Traceback").next().unwrap_or_default();
            line.is_some_and(|line| !is_on_purpose(line, last))
        }
        // C++ aborts on what is thrown, and shows no line.
        Exit::Aborted => {
            let code = files.code();
            let says = |word: &str| (0..code.tokens.len()).any(|at| code.at(at) == word);
            let after = |start: &str| run.errors.split_once(start).map(|(_, rest)| rest);
            let thrown = after("instance of '").or(after("exception of type "));
            let is_in_code = |it: &str| {
                it.split(|c: char| !c.is_alphanumeric() && c != '_').next().is_some_and(says)
            };
            match thrown {
                // The library throws its own types, and nothing else.
                Some(thrown) => thrown.strip_prefix("std::").is_some_and(|it| !is_in_code(it)),
                None => !says("abort"),
            }
        }
        _ => true,
    }
}

/// The line may also fail before it throws, as `if a[i] > 9: raise ValueError` can.
fn is_on_purpose(line: &str, errors: &str) -> bool {
    let is_exception = |word: &&str| word.ends_with("Error") || word.ends_with("Exception");
    let mut named = errors.split(|it: char| !it.is_alphanumeric()).filter(is_exception);
    let throws = THROWING.iter().any(|word| line.contains(word));
    if throws {
        return named.all(|name| name == "Exception" || line.contains(name));
    }
    PANICKING.iter().any(|word| line.contains(word))
        && named.all(|name| name == "Exception" || name.starts_with("Illegal"))
        && ACCIDENTS.iter().all(|words| !errors.contains(words))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::check::host::Start;
    use crate::source::Language::{self, Cpp, Java, Python, Rust};

    fn crashed(language: Language, name: &str, text: &str, exit: Exit, errors: &str) -> bool {
        let run = Execution {
            start: Start::Cold,
            ending: Ending::Exited(exit),
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            memory: 0,
            output: String::new(),
            output_bytes: 0,
            errors: errors.into(),
            refused: None,
            was_growing: false,
            record: String::new(),
        };
        has_crashed(&run, &Source::text(name, text, language))
    }

    #[test]
    fn an_exception_is_a_crash_unless_its_line_throws_it() {
        let python = |line: &str, last: &str| {
            let errors = format!("Traceback:\n  File \"v.py\", line 1\n    {line}\n{last}");
            crashed(Python, "v.py", line, Exit::Code(1), &errors)
        };
        assert!(python("print(m)", "NameError: name 'm' is not defined"));
        assert!(python("assert m > 0", "NameError: name 'm' is not defined"));
        assert!(python("if a[9]: raise ValueError", "IndexError: list index out of range"));
        assert!(python("check(a[9])", "IndexError: list index out of range"));
        assert!(!python("if a[0]: raise ValueError", "ValueError"));
        let caught = "ValueError\n\nTraceback:\n  File \"v.py\", line 1\nInvalid: no number";
        assert!(!python("raise Invalid('no number')", caught));
        assert!(!python("assert n > 0", "AssertionError"));
        assert!(!crashed(Python, "v.py", "exit('N is odd')", Exit::Code(1), "N is odd"));

        let java = |line: &str, thrown: &str| {
            let errors =
                format!("Exception in thread \"main\" java.lang.{thrown}\n\tat V.main(V.java:1)");
            crashed(Java, "V.java", line, Exit::Code(1), &errors)
        };
        assert!(java("n = a.length;", "NullPointerException"));
        assert!(!java("throw new RuntimeException();", "RuntimeException"));

        let rust = |line| crashed(Rust, "v.rs", line, Exit::Code(101), "panicked at v.rs:1:5:");
        assert!(rust("let n = line.parse().unwrap();") && !rust("assert!(n > 0, \"N\");"));
        let stray = "panicked at v.rs:1:5:\nindex out of bounds";
        assert!(crashed(Rust, "v.rs", "assert!(a[n] > 0, \"A\");", Exit::Code(101), stray));
    }

    #[test]
    fn a_signal_is_a_crash_unless_the_program_asks_for_it() {
        let cpp = |text, exit, errors| crashed(Cpp, "v.cpp", text, exit, errors);
        assert!(cpp("throw 1;", Exit::BadAccess, ""));
        assert!(cpp("a.at(9); throw 1;", Exit::Aborted, "an instance of 'std::out_of_range'"));
        assert!(cpp("stoi(s); throw 1;", Exit::Aborted, "an instance of 'std::invalid_argument'"));
        assert!(!cpp("throw logic_error(s);", Exit::Aborted, "an instance of 'std::logic_error'"));
        assert!(cpp("free(p); throw 1;", Exit::Aborted, "double free detected"));
        assert!(!cpp("throw 1;", Exit::Aborted, "an instance of 'int'"));
        assert!(!cpp("assert(n);", Exit::Aborted, "v.cpp:1: Assertion `n' failed."));
        assert!(!cpp("inf.readEof();", Exit::Code(3), "FAIL Expected EOF (stdin, line 2)"));
    }
}
