//! Builds are kept between commands. A compiler that counts its builds stands in front of the real one.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, SystemTime};

use tempfile::{TempDir, tempdir};

use crate::{Run, fewest, names_in, write};

struct Machine(TempDir);

impl Machine {
    /// Each of the tools is a script that notes its arguments, and then runs this command on them.
    fn with(tools: &[(&str, &str)]) -> Self {
        let machine = Self(tempdir().unwrap());
        for (name, command) in tools {
            let (log, path) = (machine.at("log"), std::env::var("PATH").unwrap());
            let text = format!("#!/bin/sh\necho \"$*\" >>{log:?}\nPATH='{path}'\n{command} \"$@\"");
            let script = write(&machine.at("bin"), name, text);
            fs::set_permissions(script, fs::Permissions::from_mode(0o755)).unwrap();
        }
        machine
    }

    fn at(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = fewest(arguments);
        command.current_dir(self.0.path()).env("XDG_CACHE_HOME", self.at("cache"));
        command.env("PATH", self.at("bin")).env("CPATH", self.at("headers"));
        command
    }

    /// What the program prints, and each build that it took.
    fn run(&self, name: &str, text: &str) -> (String, Vec<String>) {
        write(self.0.path(), name, text);
        fs::write(self.at("log"), "").unwrap();
        let mut check = self.command(&format!("check 16953 {name} --no-sandbox --json --hint"));
        let output =
            check.args(["--case", "1 2"]).run().json()["output"].as_str().unwrap_or("2").into();
        let log = fs::read_to_string(self.at("log")).unwrap();
        (
            output,
            log.lines()
                .filter(|line| line.contains("-o ") || line.contains("-d ."))
                .map(String::from)
                .collect(),
        )
    }

    fn builds(&self, name: &str, text: &str) -> (String, usize) {
        let (output, builds) = self.run(name, text);
        (output, builds.len())
    }
}

#[test]
fn a_program_is_built_again_only_when_it_or_a_header_or_the_compiler_changes() {
    let machine = Machine::with(&[("gcc", "gcc")]);
    let set_header = |value: u64| {
        let header = write(&machine.at("headers"), "mine.h", format!("#define VALUE {value}"));
        let long_ago = SystemTime::now() - Duration::from_secs(100 * value);
        fs::File::open(header).unwrap().set_modified(long_ago).unwrap();
    };
    let program = "#include <stdio.h>\n#include <mine.h>\nint main() { printf(\"%d\", VALUE); }";
    set_header(5);
    assert_eq!(machine.builds("a.c", program), ("5".into(), 1));
    assert_eq!(machine.builds("renamed.c", program), ("5".into(), 0));
    assert_eq!(machine.builds("a.c", &program.replace("VALUE", "-VALUE")), ("-5".into(), 1));
    set_header(6);
    assert_eq!(machine.builds("a.c", program), ("6".into(), 1));
    let compiler = machine.at("bin/gcc");
    fs::write(&compiler, fs::read_to_string(&compiler).unwrap() + "\n").unwrap();
    assert_eq!(machine.builds("a.c", program), ("6".into(), 1));
    assert_eq!(machine.builds("a.c", program), ("6".into(), 0));

    fs::remove_dir_all(machine.at("cache")).unwrap();
    fs::write(machine.at("cache"), "in the way").unwrap();
    assert_eq!(machine.builds("a.c", program), ("6".into(), 1));
}

#[test]
fn java_s_classes_and_its_server_are_kept() {
    let machine = Machine::with(&[("javac", "javac"), ("java", "java")]);
    let program = |value| {
        format!(
            "class Main {{ public static void main(String[] a) {{ System.out.print({value}); }} }}"
        )
    };
    let check = |value| {
        write(machine.0.path(), "Main.java", program(value));
        fs::write(machine.at("log"), "").unwrap();
        let done =
            machine.command("check 16953 Main.java --no-sandbox --json --no-fix --cases 1").run();
        assert_eq!(done.json()["output"], format!("{value}"));
        fs::read_to_string(machine.at("log")).unwrap().matches("-d .").count()
    };
    assert_eq!([check(77), check(78), check(77)], [2, 1, 0]);
}

#[test]
fn all_headers_are_precompiled_once_a_second_command_needs_them() {
    let machine = Machine::with(&[("g++", "g++ -Winvalid-pch -Werror")]);
    let build = |first_line: &str, value: u8| {
        let program =
            format!("{first_line}#include <bits/stdc++.h>\nint main() {{ std::cout << {value}; }}");
        let (output, builds) = machine.run("a.cpp", &program);
        assert_eq!(output, value.to_string());
        Vec::from_iter(builds.iter().map(|it| it.contains("-Iprecompiled")))
    };
    assert_eq!([build("", 7), build("", 8), build("", 9)], [&[false][..], &[false, true], &[true]]);
    assert_eq!(build("#include <bits/stdc++.h>\n", 7), [true]);
    assert_eq!(build("#pragma GCC optimize(\"O1\")\n", 7), [false]);
}

#[test]
fn zig_serves_only_where_there_is_no_other_compiler() {
    let as_zig = "[ \"$1\" = version ] && echo 0.1 && exit; shift; g++";
    let program = "#include <cstdio>\nint main() { std::printf(\"7\"); }";
    let (output, builds) = Machine::with(&[("zig", as_zig)]).run("a.cpp", program);
    assert!(output == "7" && builds[0].starts_with("c++ "), "{builds:?}");
    let (_, builds) = Machine::with(&[("zig", as_zig), ("g++", "g++")]).run("a.cpp", program);
    assert!(builds[0].starts_with("Main.cpp"), "{builds:?}");

    // As `pip install ziglang` leaves it.
    let packaged =
        Machine::with(&[("zig", as_zig), ("python3", "PYTHONUSERBASE=$PWD/user python3")]);
    let mut ask = Command::new("python3");
    let packages = ask
        .args(["-m", "site", "--user-site"])
        .env("PYTHONUSERBASE", packaged.at("user"))
        .run()
        .out;
    let folder = PathBuf::from(packages.trim()).join("ziglang");
    fs::create_dir_all(&folder).unwrap();
    fs::rename(packaged.at("bin/zig"), folder.join("zig")).unwrap();
    assert_eq!(packaged.builds("a.cpp", program), ("7".into(), 1));
    assert!(Machine::with(&[]).command("doctor").run().ok().contains("pip install ziglang"));
}

#[test]
fn a_confined_program_can_neither_read_nor_write_the_cache() {
    let machine = Machine::with(&[]);
    let builds = machine.at("cache/fewest/builds");
    let check = |name: &str, text: &str| {
        write(machine.0.path(), name, text);
        let mut check = fewest(&format!("check 16953 {name} --json --hint"));
        // Even where the user's own settings would open it.
        check.current_dir(machine.0.path()).env("XDG_CACHE_HOME", machine.at("cache"));
        check.env("PYTHONPATH", machine.at("cache")).args(["--case", "1 2"]).run().json()
    };
    check("a.c", "int main() {}");
    let list = builds.join(&names_in(&builds)[0]).join("list.json");
    for attempt in [
        format!("open({list:?})"),
        format!("open({list:?}, 'a')"),
        format!("open({:?}, 'w')", builds.join("new")),
    ] {
        let report = check("a.py", &attempt);
        assert!(report["errors"].as_str().unwrap().contains("PermissionError"), "{report}");
    }
}
