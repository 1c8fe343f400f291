//! Spots a program that deletes files or starts others. An edit could turn that on something else.
//!
//! It goes by names alone, so it guards against accidents, and not against malice.

use crate::source::{Code, Kind};

const MODULES: &str = "subprocess shutil child_process ProcessBuilder filesystem";
const CALLS: &str = "system popen execl execlp execv execvp execve spawn fork kill unlink unlinkSync \
    rm rmSync rmdir rmdirSync removedirs deleteIfExists deleteOnExit";
/// Many programs that were written on Windows end with `system("pause")`.
const HARMLESS_COMMANDS: [&str; 2] = ["\"pause\"", "\"cls\""];

pub fn is_risky(code: &Code) -> bool {
    let is_among = |word: &str, list: &str| list.split(' ').any(|it| it == word);
    (0..code.tokens.len()).any(|at| {
        let (is_call, argument, owner) =
            (code.after(at) == "(", code.at(at + 2), code.at(at.wrapping_sub(2)));
        match code.at(at) {
            // Containers have these too.
            "remove" => {
                owner == "os"
                    || code.before(at) == "import"
                    || (code.before(at) != "." && code.is(at + 2, Kind::Quoted))
            }
            "delete" => is_call && (argument == ")" || owner == "Files"),
            "exec" => owner == ")",
            word if is_among(word, CALLS) => {
                is_call && !HARMLESS_COMMANDS.contains(&&*argument.to_lowercase())
            }
            word => is_among(word, MODULES),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Syntax::{C, Java, Python};

    #[test]
    fn a_call_counts_and_a_lookalike_does_not() {
        let rows = [
            (Python, "os.remove(name)", true),
            (Python, "from os import remove", true),
            (Python, "import subprocess", true),
            (C, "system(command);", true),
            (C, "remove(\"a.txt\");", true),
            (Java, "file.delete();", true),
            (Java, "Runtime.getRuntime().exec(line);", true),
            (Python, "keys.remove('0'); kill = 1 # system()", false),
            (C, "system(\"PAUSE\"); delete(p);", false),
        ];
        for (syntax, text, is) in rows {
            assert_eq!(is_risky(&Code::new(text, syntax)), is, "{text}");
        }
    }
}
