//! Right programs that a careless build would accuse, and broken ones that it would let by.

use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::{Done, Run, fewest, program, write};

/// One case, whose answer is 5.
fn one_case(source: &Path) -> Command {
    let mut command = fewest("check 16953 --json");
    command.args(["--case", "2 162"]).arg(source);
    command
}

fn check(name: &str, text: &str) -> Done {
    let folder = tempdir().unwrap();
    one_case(&write(folder.path(), name, text)).run()
}

#[track_caller]
fn compilers_words(done: &Done) -> String {
    assert_eq!(done.json()["verdict"], "CE", "{done:?}");
    done.json()["errors"].as_str().unwrap().to_owned()
}

fn cpp_printing(expression: &str) -> String {
    format!(
        "#include <cstdio>\n#include <set>\n#include <string>\n\
         int main() {{ std::printf(\"%d\", {expression}); }}"
    )
}

#[test]
fn a_later_standard_is_used_and_named_only_when_it_is_needed() {
    let done = check("a.cpp", &cpp_printing("5"));
    assert!(done.code == 0 && !done.err.contains("C++"), "{done:?}");
    check("a.cpp", &cpp_printing("4 + std::set{1}.contains(1)")).fails(0, "as C++20 or later");
    check("a.cpp", &cpp_printing("4 + std::string(\"a\").contains('a')"))
        .fails(0, "as C++23 or later");
    let unqualified = "#include <bit>\n#include <cstdio>\nnamespace std {}\nusing namespace std;\n\
        int main() { printf(\"%d\", popcount(31u)); }";
    check("a.cpp", unqualified).fails(0, "as C++20 or later");
}

#[test]
fn a_real_error_is_shown_as_the_first_standard_words_it() {
    let done = check("a.cpp", &cpp_printing("std::set{1}.contains(1) + undeclared"));
    let words = compilers_words(&done);
    assert!(words.contains("no member named") && words.contains("undeclared"), "{done:?}");
    assert!(!done.err.contains("C++2"), "{done:?}");
}

#[test]
fn errors_that_only_a_compiler_finds_are_compile_errors() {
    for (name, text, error) in [
        ("mine.py", "print(5)\nreturn\n", "'return' outside function"),
        ("mine.js", "let a = 5;\nlet a;\n", "already been declared"),
        // This one is sound as CommonJS.
        ("mine.mjs", "with (console) log(5);\n", "Strict mode"),
    ] {
        let words = compilers_words(&check(name, text));
        assert!(words.contains(name) && words.contains(error), "{words}");
    }
}

#[test]
fn a_stray_character_is_given_with_its_place() {
    for (name, text, place) in [
        ("a.py", "if 1:\n\u{a0}print(5)", "2:1: note: stray character U+00A0"),
        ("a.c", "// \u{a0}\nint\u{a0}main() {}", "2:4: note: stray character U+00A0"),
        ("a.cpp", "int main() {}\n\u{200b}\n", "2:1: note: stray character U+200B"),
        ("a.js", "let\u{a0}a = “5”;", "1:9: note: stray character U+201C"),
        ("a.java", "class Main {\u{3000}}", "1:13: note: stray character U+3000"),
        ("a.rs", "fn main() {}\u{feff}", "1:13: note: stray character U+FEFF"),
    ] {
        let done = check(name, text);
        assert!(compilers_words(&done).contains(&format!("{name}:{place}")), "{done:?}");
        done.fails(1, "copied from a web page");
    }
    let done = check("a.py", "print('\u{a0}' # \u{200b}");
    assert!(!compilers_words(&done).contains("U+") && !done.err.contains("U+"), "{done:?}");
}

#[test]
fn a_stray_character_that_is_part_of_a_name_is_given_after_the_crash() {
    for (name, text, place) in [
        (
            "a.js",
            "let a = 5;\nconsole.log(a\u{200c});",
            "U+200C (it cannot be seen) at line 2, column 14",
        ),
        ("a.py", "a = 5\nprint(a\u{3164})", "U+3164 (it cannot be seen) at line 2, column 8"),
    ] {
        let done = check(name, text);
        assert_eq!(done.json()["verdict"], "RE");
        done.fails(1, place);
    }
}

#[test]
fn dev_stdin_may_be_named_as_from_the_root_folder() {
    let node = |path| format!("console.log(require('fs').readFileSync('{path}').length - 1)");
    let python = "print(len(open('./dev/stdin').read()) - 1)".to_owned();
    for (name, text) in
        [("a.js", node("./dev/stdin")), ("a.js", node("dev/stdin")), ("a.py", python)]
    {
        let folder = tempdir().unwrap();
        let source = write(folder.path(), name, text);
        one_case(&source).arg("--no-sandbox").run().ok();
        if cfg!(target_os = "linux") {
            one_case(&source).arg("--sandbox").run().ok();
        }
    }
}

/// Unless this is defined, testlib on Windows refuses every line that ends in LF alone.
#[test]
fn testlib_is_told_that_lines_end_as_on_linux() {
    let text = format!("#ifdef FOR_LINUX\n{}\n#endif", cpp_printing("5"));
    check("a.cpp", &text).ok();
}

#[test]
fn a_program_may_keep_a_file_of_its_own() {
    let mut check = fewest("check 16953 --json --jobs 4 --cases 100 --budget 600");
    let done = check.arg(program("misbehaving/litter.c")).run();
    assert_eq!((done.code, &done.json()["passed"]), (0, &100.into()));
}

#[test]
fn node_heeds_no_package_above_the_temporary_folder() {
    let module = "import fs from 'fs'; fs.writeSync(1, '5');";
    let script = "require('fs').writeSync(1, '5');";
    for (kind, name, text) in [("module", "a.js", script), ("commonjs", "a.mjs", module)] {
        let folder = tempdir().unwrap();
        write(folder.path(), "package.json", format!(r#"{{"type": "{kind}"}}"#));
        let temporary = ["TMPDIR", "TMP"].map(|name| (name, folder.path()));
        one_case(&write(folder.path(), name, text)).envs(temporary).run().ok();
    }
}

/// Node has told a module by its syntax since 20.19 and 22.7.
#[test]
fn a_js_file_that_imports_fares_as_it_does_under_node_itself() {
    let folder = tempdir().unwrap();
    let source = write(folder.path(), "a.js", "import fs from 'fs'; fs.writeSync(1, '5');");
    let by_itself = Command::new("node").arg(&source).run();
    assert_eq!(one_case(&source).run().code, by_itself.code);
}

/// For a stand-in that keeps a log, which no confined tool can.
#[cfg(unix)]
fn logged(source: &Path) -> Command {
    let mut check = one_case(source);
    check.arg("--no-sandbox");
    check
}

/// Puts a shell script with this name first on the PATH.
#[cfg(unix)]
fn path_with(folder: &Path, tool: &str, script: &str) -> String {
    // A file that we wrote ourselves could still be open in another test's child, and so busy.
    let text = write(folder, "script", format!("#!/bin/sh\n{script}\n"));
    Command::new("install").arg(text).arg(folder.join(tool)).run().ok();
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}

#[cfg(unix)]
#[test]
fn an_interpreter_is_started_once_to_build_a_sound_source() {
    for (tool, name, text) in [("python3", "a.py", "print(5)"), ("node", "a.js", "console.log(5)")]
    {
        let folder = tempdir().unwrap();
        let log = folder.path().join("log");
        // It gives itself as the real path, so that every start goes through it.
        let script = format!(
            r#"echo "$*" >>'{}'
            PATH=${{PATH#*:}}
            case $* in *compiled*) echo "$0"; {tool} "$@" | tail -n +2;; *) exec {tool} "$@";; esac"#,
            log.display()
        );
        let path = path_with(folder.path(), tool, &script);
        logged(&write(folder.path(), name, text)).env("PATH", path).run().ok();
        let starts = std::fs::read_to_string(log).unwrap();
        assert_eq!(starts.matches("compiled").count(), 1, "{starts}");
        assert!(
            starts.contains("\n-") && !starts.contains("py_compile") && !starts.contains("--check"),
            "{starts}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_common_slip_is_compiled_only_once() {
    for text in ["int main() { return 0 }", "#include <set>\nint main() { return cnt; }"] {
        let folder = tempdir().unwrap();
        let log = folder.path().join("log");
        let script = format!(r#"echo "$*" >>'{}'; PATH=${{PATH#*:}} exec g++ "$@""#, log.display());
        let path = path_with(folder.path(), "g++", &script);
        compilers_words(&logged(&write(folder.path(), "a.cpp", text)).env("PATH", path).run());
        let starts = std::fs::read_to_string(log).unwrap();
        let compiles = |line: &&str| line.contains("Main.cpp") && !line.contains(" -E");
        assert_eq!(starts.lines().filter(compiles).count(), 1, "{starts}");
    }
}

/// The stand-in for Go builds a program that answers 5, and tells which cache it was given.
#[cfg(unix)]
#[test]
fn go_keeps_its_own_cache_unless_it_has_none() {
    let folder = tempdir().unwrap();
    let log = folder.path().join("log");
    let script = format!(
        r#"[ "$GOCACHE" ] || {{ echo 'build cache is required' >&2; exit 1; }}
        echo "$GOCACHE" >'{}'
        printf '#!/bin/sh\necho 5' >Main && chmod +x Main"#,
        log.display()
    );
    let mut check = logged(&write(folder.path(), "a.go", ""));
    check.env("PATH", path_with(folder.path(), "go", &script));
    check.env("GOCACHE", "its own").run().ok();
    assert_eq!(std::fs::read_to_string(&log).unwrap(), "its own\n");
    check.env_remove("GOCACHE").run().ok();
    assert!(std::fs::read_to_string(&log).unwrap().contains("/fewest-"));
}
