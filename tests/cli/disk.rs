//! A full temporary disk is nobody's fault. Each check gets a small one, in a namespace of its own.

use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::{Done, Run, fewest, write};

fn with_room(kib: u32, source: &Path, flags: &str) -> Done {
    let (disk, check) = (tempdir().unwrap(), fewest(&format!("check 16953 --hint {flags}")));
    let mount = format!(r#"mount -t tmpfs -o size={kib}k none "$TMPDIR" && exec "$@""#);
    let mut unshare = Command::new("unshare");
    unshare
        .args(["--map-root-user", "--mount", "sh", "-c", &mount, "sh"])
        .env("TMPDIR", disk.path());
    unshare.arg(check.get_program()).args(check.get_args()).arg(source);
    unshare.args(["--case", "2 162"]).run()
}

#[test]
#[ignore = "needs user namespaces, so `.ci/run` runs it"]
fn a_program_is_not_checked_whoever_fills_the_disk() {
    let folder = tempdir().unwrap();
    let in_c = write(folder.path(), "a.c", "#include <stdio.h>\nint main() { puts(\"5\"); }");
    let in_python = write(folder.path(), "a.py", "print(' ' * 500_000, 5)");
    // Our own files, the compiler's, the linker's, and the program's output.
    for (kib, source) in [(4, &in_c), (32, &in_c), (400, &in_c), (4, &in_python), (200, &in_python)]
    {
        for flags in ["", "--no-sandbox"] {
            with_room(kib, source, flags).fails(3, "the disk is full");
        }
    }
    let class = with_room(400, &in_c, &format!("{} --jobs 1", in_python.display()));
    assert_eq!((class.code, class.out.matches("not checked: the disk is full").count()), (3, 2));
    for source in [&in_c, &in_python] {
        with_room(8000, source, "").ok();
    }
}

#[test]
#[ignore = "needs user namespaces, so `.ci/run` runs it"]
fn the_words_alone_dodge_no_verdict() {
    let folder = tempdir().unwrap();
    for (name, text, verdict) in [
        ("a.c", "#error No space left on device", "CE"),
        ("a.py", "raise OSError(28, 'No space left on device')", "RE"),
    ] {
        let done = with_room(2000, &write(folder.path(), name, text), "--json");
        assert_eq!(done.json()["verdict"], verdict);
    }
}
