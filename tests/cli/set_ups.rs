//! What a learner has set up for themselves works at the default settings, and opens nothing else.

use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::{Run, fewest, write};

/// One case, whose answer is 5.
fn one_case(source: &Path) -> Command {
    let mut check = fewest("check 16953 --json --hint");
    check.args(["--case", "2 162"]).arg(source);
    check
}

fn printing_five(header: &str) -> String {
    format!("#include <stdio.h>\n#include {header}\nint main() {{ printf(\"%d\", FIVE); }}")
}

#[test]
fn headers_beside_a_lone_source_are_found() {
    let folder = tempdir().unwrap();
    write(folder.path(), "a.h", "#define ONE 1");
    write(
        folder.path(),
        "lib/a.h",
        "#pragma once\n#include \"deep/b.hpp\"\n#define FIVE ONE + FOUR",
    );
    let innermost = "\u{feff}#include \"../../a.h\"\r\n#include \"../a.h\"\r\n#define FOUR 4\r\n";
    write(folder.path(), "lib/deep/b.hpp", innermost);
    let source = write(folder.path(), "my.c", printing_five("\"./lib/a.h\""));
    one_case(&source).run().ok();
    one_case("my.c".as_ref()).current_dir(&folder).run().ok();
}

#[cfg(target_os = "linux")]
#[test]
fn an_include_brings_no_other_file_of_the_user_s() {
    let home = tempdir().unwrap();
    let secret = |name| write(home.path(), name, "#error swordfish");
    let [key, ..] =
        [".ssh/id_rsa", "other/a.h", "work/lee.c", "work/notes", "work/.old/a.h"].map(secret);
    std::os::unix::fs::symlink(&key, home.path().join("work/link.h")).unwrap();
    let key = key.to_str().unwrap();
    for path in ["../.ssh/id_rsa", key, "../other/a.h", "lee.c", "notes", ".old/a.h", "link.h"] {
        let source = write(home.path(), "work/kim.c", format!("#include \"{path}\""));
        let done = one_case(&source).env("HOME", home.path()).env("CPATH", home.path()).run();
        assert!(done.json()["verdict"] == "CE" && !done.out.contains("swordfish"), "{done:?}");
    }
}

#[test]
fn the_folders_that_variables_name_are_searched() {
    let (course, home) = (tempdir().unwrap(), tempdir().unwrap());
    let library = course.path().join("lib");
    write(&library, "five.h", "#define FIVE 5");
    write(&library, "five.py", "FIVE = 5");
    write(&library, "five.js", "module.exports = 5");
    write(course.path(), "week/beside.py", "FIVE = 5");
    write(home.path(), ".node_modules/five.js", "module.exports = 5");
    let (in_c, in_node) = (printing_five("<five.h>"), "console.log(require('five'))");
    for (variable, folder, name, text) in [
        ("CPATH", &*library, "a.c", &*in_c),
        ("C_INCLUDE_PATH", &library, "a.c", &in_c),
        ("CPLUS_INCLUDE_PATH", &library, "a.cpp", &in_c),
        ("NODE_PATH", &library, "a.js", in_node),
        (if cfg!(windows) { "USERPROFILE" } else { "HOME" }, home.path(), "a.js", in_node),
        ("PYTHONPATH", &library, "a.py", "import five; print(five.FIVE)"),
        ("PYTHONPATH", course.path(), "a.py", "from lib import five; print(five.FIVE)"),
        ("PYTHONPATH", &course.path().join("week"), "a.py", "import beside; print(beside.FIVE)"),
    ] {
        one_case(&write(&course.path().join("week"), name, text)).env(variable, folder).run().ok();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn packages_of_the_user_s_are_imported_and_the_rest_of_the_home_stays_closed() {
    let home = tempdir().unwrap();
    let ask = |code| Command::new("python3").args(["-c", code]).run().ok().trim().to_owned();
    // A launcher on the PATH may need the real home.
    let tools = ask("import os, sys; print(os.path.dirname(os.path.realpath(sys.executable)))");
    let version = ask("import sys; print('%d.%d' % sys.version_info[:2])");
    let site = home.path().join(format!(".local/lib/python{version}/site-packages"));
    write(&site, "two/__init__.py", "TWO = 2");
    // This is how `pip install --editable` adds a project.
    write(&site, "three.pth", home.path().join("project").to_str().unwrap());
    write(home.path(), "project/three.py", "THREE = 3");
    let secret = write(home.path(), ".local/share/keyring", "");
    let text = format!(
        "import two, three\ntry: open({secret:?})\nexcept OSError: print(two.TWO + three.THREE)"
    );
    let mut check = one_case(&write(home.path(), "a.py", text));
    check.env("HOME", home.path()).env("PATH", tools).env_remove("PYTHONUSERBASE").run().ok();
}

/// The layout is snapd's. Its `snap` needs more than the sandbox gives, as the real one does.
#[cfg(target_os = "linux")]
#[test]
fn a_toolchain_from_snap_runs_without_its_launcher() {
    use std::os::unix::fs::symlink;

    let root = tempdir().unwrap();
    let (at, path) = (|name: &str| root.path().join(name), std::env::var("PATH").unwrap());
    // A file that we wrote ourselves could still be open in another test's child, and so busy.
    let script = |name: &str, text: &str| {
        let text = write(root.path(), "script", format!("#!/bin/sh\n{text}\n"));
        Command::new("install").arg("-D").arg(text).arg(at(name)).run().ok();
    };
    let (state, tool) = (write(root.path(), "state", ""), at("snap/tools/current/bin/gcc"));
    script("usr/bin/snap", &format!("cat {state:?} && exec {tool:?} \"$@\""));
    let base = write(root.path(), "snap/core/1/flags", "-DFIVE=5");
    script("snap/tools/7/bin/gcc", &format!("exec /usr/bin/gcc $(cat {base:?}) \"$@\""));
    std::fs::create_dir(at("snap/bin")).unwrap();
    symlink("7", at("snap/tools/current")).unwrap();
    symlink(at("usr/bin/snap"), at("snap/bin/tools.gcc")).unwrap();
    symlink("tools.gcc", at("snap/bin/gcc")).unwrap();
    let mut check = one_case(&write(root.path(), "work/a.c", printing_five("<stddef.h>")));
    check.env("PATH", format!("{}:{path}", at("snap/bin").display())).run().ok();
}
