//! Warm runners, as far as they show from outside.

use std::process::{Command, Stdio};

use crate::runner::wait_until;
use crate::{Run, fewest, write};

/// Right when it runs fresh. In a server it leaves a sign, stays a minute, and leaves another.
const PYTHON: &str = "import sys, time
a, b = map(int, input().split())
if sys._getframe().f_back:
    open('FOLDER/begun', 'w').close()
    time.sleep(60)
    open('FOLDER/outlived', 'w').close()
count = 1
while b > a:
    b, count = (b // 10 if b % 10 == 1 else 0 if b % 2 else b // 2), count + 1
print(count if a == b else -1)";

#[test]
fn a_killed_check_takes_the_server_and_its_case_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let text = PYTHON.replace("FOLDER", &folder.path().to_string_lossy());
    let mut check = fewest("check 16953 --no-sandbox --time-limit 1000");
    check.arg(write(folder.path(), "stays.py", text));
    // Every process that it starts holds a pipe of ours open, so its end shows that all are dead.
    let mut check = Command::new("sh")
        .args(["-c", r#"exec "$@" 3>&1 >/dev/null"#, "sh"])
        .arg(check.get_program())
        .args(check.get_args())
        .env("TMPDIR", folder.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until(&mut check, || folder.path().join("begun").exists());
    check.kill().unwrap();
    check.wait_with_output().unwrap();
    assert!(!folder.path().join("outlived").exists());
}

#[test]
fn a_cold_check_runs_nothing_in_a_server() {
    let folder = tempfile::tempdir().unwrap();
    let text = PYTHON.replace("FOLDER", &folder.path().to_string_lossy());
    fewest("check 16953 --no-sandbox --cold --cases 6")
        .arg(write(folder.path(), "stays.py", text))
        .run()
        .ok();
    assert!(!folder.path().join("begun").exists());
}
