//! Every `console` block in the READMEs and the docs is run, and must print what it shows.
//!
//! A line that begins with `$ ` goes to `sh`, in the project's folder. Its standard output and
//! error follow it. Then comes `$ echo $?` with the exit code, unless that is 0.
//! `SNAPSHOTS=overwrite` rewrites all of this from the commands.

/// Elsewhere the language comes from the system's settings, and paths print differently.
#[cfg(target_os = "linux")]
mod console {
    use std::path::Path;
    use std::process::Command;

    use crate::{CAN_CONFINE, OWN_FOLDERS, RUN_PROGRAMS, Run, in_project, names_in};

    const OPENING: &str = "```console\n";
    const SHOW_CODE: &str = "echo $?";

    fn transcript(command: &str, data: &Path) -> String {
        let binaries = Path::new(env!("CARGO_BIN_EXE_fewest")).parent().unwrap();
        let mut typed = command.to_owned();
        for name in RUN_PROGRAMS.iter().chain(&["library add"]).filter(|_| !*CAN_CONFINE) {
            typed =
                typed.replace(&format!("fewest {name} "), &format!("fewest {name} --no-sandbox "));
        }
        let done = Command::new("sh")
            .args(["-c", &format!("PATH=$1:$PATH; exec 2>&1; {typed}"), "sh"])
            .arg(binaries)
            .current_dir(in_project(""))
            .envs(OWN_FOLDERS)
            .env("XDG_DATA_HOME", data)
            .env("LANGUAGE", "en")
            // The search for an edit goes by the clock, so without that it would find more than users do.
            .envs(command.contains("--no-fix").then_some(("FEWEST_COUNTS_ONLY", "1")))
            .run();
        match done.code {
            0 => format!("$ {command}\n{}", done.out),
            code => format!("$ {command}\n{}$ {SHOW_CODE}\n{code}\n", done.out),
        }
    }

    /// The page, with what its commands print today. It starts with no library.
    fn rerun(page: &str) -> String {
        let data = tempfile::tempdir().unwrap();
        let transcript = |command| transcript(command, data.path());
        let mut parts = page.split(OPENING);
        let mut fresh = parts.next().unwrap().to_owned();
        for part in parts {
            let (block, rest) = part.split_once("```").expect("a block is closed");
            let commands = block.lines().filter_map(|line| line.strip_prefix("$ "));
            let transcripts: Vec<String> =
                commands.filter(|&command| command != SHOW_CODE).map(transcript).collect();
            fresh += &format!("{OPENING}{}```{rest}", transcripts.join("\n"));
        }
        fresh
    }

    fn check_pages_in(folder: &str) {
        let folder = in_project(folder);
        for name in names_in(&folder).iter().filter(|name| name.ends_with(".md")) {
            let path = folder.join(name);
            let fresh = rerun(&std::fs::read_to_string(&path).unwrap());
            snapbox::assert_data_eq!(fresh, snapbox::Data::read_from(&path, None).raw());
        }
    }

    #[test]
    fn the_readmes_print_what_they_show() {
        check_pages_in("");
    }

    #[test]
    fn the_docs_print_what_they_show() {
        check_pages_in("docs");
    }

    #[test]
    fn the_snapshots_print_what_they_show() {
        check_pages_in("tests/snapshots");
    }

    #[test]
    fn a_stale_output_or_exit_code_is_noticed() {
        let page = |block| format!("Text\n{OPENING}{block}```\nMore\n");
        assert_eq!(
            rerun(&page("$ echo new\nold\n$ echo $?\n1\n$ echo no >&2; exit 2\n")),
            page("$ echo new\nnew\n\n$ echo no >&2; exit 2\nno\n$ echo $?\n2\n")
        );
    }
}

#[test]
fn the_problem_files_shown_are_those_that_are_run() {
    let page = include_str!("../../docs/problem-files.md");
    assert!(page.contains(include_str!("../../examples/frog.toml")));
    assert!(page.contains(include_str!("../../examples/stress/problem.toml")));
}

/// The last two cells of each row, in the table whose last column is `--where`.
fn recipes(page: &str) -> Vec<String> {
    let rows = page.lines().skip_while(|line| !line.ends_with("`--where` |")).skip(2);
    let rows = rows.map_while(|row| row.strip_suffix("` |")?.split_once(" | `"));
    rows.map(|(_, cells)| cells.replace("\\|", "|")).collect()
}

#[test]
fn each_recipe_is_a_shape_that_inputs_can_be_made_from() {
    use crate::{Run, fewest, in_project, write};
    let folder = tempfile::tempdir().unwrap();
    for (page, key) in [("stress", "input"), ("functions", "call")] {
        let text = |end| std::fs::read_to_string(in_project(format!("docs/{page}.{end}"))).unwrap();
        let english = recipes(&text("md"));
        assert!(english.len() >= 20 && english == recipes(&text("ko.md")));
        for recipe in english {
            let (layout, rules) = recipe.split_once("` | `").unwrap();
            let head = "format = 3\nid = 'p'\ntitle.en = ''\nrules.en = ''\nreference = 'r.py'";
            let file = format!("{head}\n{key} = '{layout}'\nconstraints = ['{rules}']");
            fewest("show").arg(write(folder.path(), "p.toml", file)).run().ok();
        }
    }
}
