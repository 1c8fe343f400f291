//! Programs that misbehave.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::Duration;

use crate::{Done, Run, fewest, names_in, program};

/// `scripts/test-under-wine` builds it beforehand, since Wine has no compiler.
static MISBEHAVE: LazyLock<PathBuf> = LazyLock::new(|| {
    std::env::var_os("MISBEHAVE").map(PathBuf::from).unwrap_or_else(|| {
        let built = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join(format!("misbehave-{}.exe", std::process::id()));
        Command::new("gcc")
            .arg(program("misbehaving/misbehave.c"))
            .arg("-o")
            .arg(&built)
            .run()
            .ok();
        built
    })
});

fn misbehave(options: &str, mode: &str) -> Command {
    let mut command = fewest(&format!("check 16953 --memory-limit 128 {options}"));
    command.args(["--case", "2 162", "--"]).arg(&*MISBEHAVE).arg(mode);
    command
}

fn check(mode: &str) -> Done {
    misbehave("--time-limit 0.3", mode).run()
}

#[test]
fn each_misbehaviour_gets_its_verdict_and_reason() {
    let expected = [
        ("none", "(AC)", "legal"),
        ("unread", "(AC)", "legal"),
        ("nap", "(AC)", "legal"),
        ("spin", "(TLE)", "stopped after"),
        ("spin-in-child", "(TLE)", "stopped after"),
        ("sleep", "(TLE)", "slept"),
        ("flood", "(OLE)", "far more"),
        ("flood-errors", "(TLE)", "0123456789"),
        ("hog", "(MLE)", "128 MB"),
        ("hog-in-child", "(MLE)", "128 MB"),
        ("crash", "(RE)", "segmentation fault"),
        ("assert", "(RE)", "assertion"),
        ("exit", "(RE)", "exit code 7"),
        ("cp949", "(WA)", "정답"),
    ];
    for (mode, verdict, reason) in expected {
        let done = check(mode);
        assert!(
            done.out.contains(verdict) && done.out.replace('\n', " ").contains(reason),
            "{mode}: {done:?}"
        );
        assert!(
            done.out.len() < 2000 && done.code == i32::from(verdict != "(AC)"),
            "{mode}: {done:?}"
        );
    }
}

/// Elsewhere the stack's size is set when the program is built.
#[cfg(target_os = "linux")]
#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    assert_eq!(check("deep").code, 0);
}

#[test]
fn escape_codes_stay_text() {
    let done = misbehave("", "escapes").env("CLICOLOR_FORCE", "1").run();
    assert!(
        done.out.contains(r"\x1b]0;title\x07\x1b[2J") && done.out.contains(r"\x1b[31m"),
        "{done:?}"
    );
    assert!(
        misbehave("--json", "escapes").run().json()["output"].as_str().unwrap().starts_with('\x1b')
    );
}

#[track_caller]
fn assert_stopped_beating(heartbeat: &Path) {
    let size = || heartbeat.metadata().unwrap().len();
    let before = size();
    sleep(Duration::from_millis(300));
    assert_eq!(size(), before);
}

#[test]
fn nothing_outlives_the_check() {
    for (mode, code) in [("orphan", 0), ("daemon", 0), ("heartbeat", 1)] {
        let folder = tempfile::tempdir().unwrap();
        let heartbeat = crate::write(folder.path(), "heartbeat", "");
        assert_eq!(misbehave("--time-limit 1", mode).arg(&heartbeat).run().code, code, "{mode}");
        assert_stopped_beating(&heartbeat);
    }
}

#[test]
fn an_interrupted_check_leaves_nothing_behind() {
    for signal in ["-INT", "-TERM"] {
        let (folder, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let heartbeat = folder.path().join("heartbeat");
        let mut check = misbehave("--time-limit 50", "heartbeat")
            .arg(&heartbeat)
            .env("TMPDIR", temporary.path())
            .spawn()
            .unwrap();
        while !heartbeat.exists() && check.try_wait().unwrap().is_none() {
            sleep(Duration::from_millis(20));
        }
        if cfg!(unix) {
            Command::new("sh").args(["-c", &format!("kill {signal} {}", check.id())]).run().ok();
            assert_eq!(check.wait().unwrap().code(), Some(130));
            assert_eq!(names_in(temporary.path()), [""; 0]);
        } else {
            // Windows has no signal for one process, but the job must end even if `fewest` is killed.
            check.kill().and_then(|()| check.wait()).unwrap();
            sleep(Duration::from_millis(500));
        }
        assert_stopped_beating(&heartbeat);
    }
}

#[test]
fn a_whole_hunt_passes_a_right_command() {
    let done = fewest("check 16953 --json --cases 60 --budget 600 --").arg(&*MISBEHAVE).run();
    assert_eq!((done.code, &done.json()["passed"]), (0, &60.into()));
    fewest("check 16953 -- no-such-program").run().fails(3, "no-such-program");
}
