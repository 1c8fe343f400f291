//! The host as the checker sees it, with real processes.

use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join;
use pollster::block_on;

use super::Processes;
use super::lane::Lanes;
use crate::check::host::{Allowance, Build, Edited, Host, Job, Limits, Start};
use crate::source::{Language, Source, Splice};

const MINUTE: Duration = Duration::from_secs(60);
const ALLOWANCE: Allowance = Allowance { time: MINUTE, memory_mb: 256 };

fn with_build(language: Language, text: &str, test: impl FnOnce(Build)) {
    let source = Source::text("mine", text, language);
    let host = Processes::new(None);
    test(block_on(host.build(&source, ALLOWANCE)).unwrap());
}

fn job(input: &str) -> Job {
    let limits = Limits {
        cpu: MINUTE,
        asleep: MINUTE,
        memory: 256 << 20,
        output: 1 << 20,
        errors: Limits::FEW_ERRORS,
    };
    Job::new(input.into(), limits, Start::Cold)
}

#[test]
fn a_run_finds_nothing_of_the_one_before_or_beside_it() {
    let litter = "import os\n\
        print(*sorted(os.listdir()))\n\
        os.makedirs('a/b')\n\
        open(__file__, 'w').write('print(1)')";
    with_build(Language::Python, litter, |build| {
        let runner = build.runner.unwrap();
        let with_file = Job { input_file: Some("in.txt".into()), ..job("") };
        assert_eq!(block_on(runner.run(with_file)).unwrap().output.trim(), "Main.py in.txt");
        let both = block_on(join(runner.run(job("")), runner.run(job(""))));
        for execution in <[_; 2]>::from(both) {
            assert_eq!(execution.unwrap().output.trim(), "Main.py");
        }
    });
}

#[cfg(unix)]
#[test]
fn a_run_that_removes_its_folder_spoils_no_other() {
    with_build(
        Language::Python,
        "import os, shutil\nshutil.rmtree(os.getcwd())\nprint(5)",
        |build| {
            let runner = build.runner.unwrap();
            for _ in 0..2 {
                assert_eq!(block_on(runner.run(job(""))).unwrap().output, "5\n");
            }
        },
    );
}

#[cfg(unix)]
#[test]
fn a_dropped_run_is_over() {
    use futures_util::future::{Either, select};

    // One run leaves its id and spins. The other waits for that id, and prints it.
    let program = "import os, time\n\
        role, path = input(), input()\n\
        if role == 'spin': os.symlink(str(os.getpid()), path)\n\
        while role == 'spin' or not os.path.islink(path): time.sleep(0.01)\n\
        print(os.readlink(path))";
    with_build(Language::Python, program, |build| {
        let (runner, folder) = (build.runner.unwrap(), tempfile::tempdir().unwrap());
        let run = |role| runner.run(job(&format!("{role}\n{}/id\n", folder.path().display())));
        let Either::Right((waited, spinning)) = block_on(select(run("spin"), run("wait"))) else {
            panic!("the endless run ended");
        };
        let id = waited.unwrap().output.trim().parse().unwrap();
        let lives =
            || rustix::process::test_kill_process(rustix::process::Pid::from_raw(id).unwrap());
        assert!(lives().is_ok());
        drop(spinning);
        assert!(lives().is_err());
    });
}

#[test]
fn a_batch_is_built_off_the_thread_and_its_runs_wait_their_turn() {
    let text = "#include <stdio.h>\nint main() { printf(\"%d\", 1); }";
    let (source, host) = (Source::text("a.c", text, Language::C), Processes::new(None));
    let lanes = Lanes::new(&host, 2);
    let (lane, other) = (lanes.lane(), lanes.lane());
    let builder = block_on(lane.batch_builder(&source, ALLOWANCE, false)).unwrap().unwrap();
    let at = text.find('1').unwrap();
    let edits = ["2", "unknown"].map(|new| Splice { span: at..at + 1, new: new.into() });

    let mut building = builder.build(edits.into());
    assert!((&mut building).now_or_never().is_none());
    let mut pausing = other.pause_others();
    assert!((&mut pausing).now_or_never().is_none());
    let batch = block_on(building).unwrap();
    let [Edited::Built(two), Edited::Refused] = &batch[..] else { panic!("only one compiles") };
    block_on(pausing).unwrap();

    let mut running = two.run(job(""));
    assert!((&mut running).now_or_never().is_none());
    std::thread::sleep(Duration::from_millis(100));
    assert!((&mut running).now_or_never().is_none());
    other.resume_others();
    assert_eq!(block_on(running).unwrap().output, "2");
}
