//! Programs that only a process of their own can run faithfully.

use super::{job, with_program};
use crate::check::host::{Job, Start};
use crate::source::Language;

#[test]
fn a_python_program_that_starts_processes() {
    let program = "import subprocess\nprint(7)";
    with_program(Language::Python, "a.py", program, |learner| learner.is_declined_at("any"));
}

#[test]
fn a_java_program_that_hooks_the_shutdown() {
    let program = "class Main { public static void main(String[] arguments) {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            public void run() { System.out.println(7); }
        });
    } }";
    with_program(Language::Java, "Main.java", program, |learner| learner.is_declined_at("any"));
}

#[test]
fn node_programs_that_need_more_than_the_stand_ins() {
    for program in [
        "import fs from 'fs'; fs.writeSync(1, '7')",
        "require('child_process'); console.log(7)",
        "try { structuredClone([]); console.log(7) } catch { console.log(8) }",
    ] {
        let name = if program.starts_with("import") { "a.mjs" } else { "a.js" };
        with_program(Language::JavaScript, name, program, |learner| learner.is_declined_at("any"));
    }
}

#[test]
fn an_input_file_above_the_working_folder() {
    let program = "console.log(require('fs').readFileSync('../in.txt', 'utf8'))";
    with_program(Language::JavaScript, "a.js", program, |learner| {
        let execution = learner.run(Job { input_file: Some("../in.txt".into()), ..job("up") });
        assert_eq!((execution.start, execution.output.trim()), (Start::Cold, "up\n7"));
    });
}
