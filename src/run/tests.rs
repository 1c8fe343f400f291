//! The host as the checker sees it, with real processes.

use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join;
use pollster::block_on;

use super::Processes;
use super::lane::Lanes;
use crate::check::host::{Allowance, Build, Edited, Ending, Host, Job, Limits, Start};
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

#[test]
fn a_run_that_is_out_of_time_says_whether_its_memory_grew() {
    // It takes 100 MB for each second of its own time, or else as much at once.
    let program = "#include <stdio.h>\n#include <time.h>\n\
        volatile char table[200 << 20];\n\
        int main() { int grows = getchar() == 'y'; for (long at = 0;;)\n\
        if (at < (grows ? 100.0 * clock() / CLOCKS_PER_SEC : 10) * (1 << 20)) table[at += 4096] = 1; }";
    with_build(Language::C, program, |build| {
        let runner = build.runner.unwrap();
        for (input, grows) in [("y", true), ("n", false)] {
            let limits = Limits { cpu: Duration::from_millis(600), ..job("").limits };
            let run = block_on(runner.run(Job { limits, ..job(input) })).unwrap();
            assert_eq!((run.ending, run.was_growing), (Ending::OutOfTime, grows));
        }
    });
}

#[cfg(target_os = "linux")]
mod confined {
    use super::*;
    use crate::run::os::Refusal;
    use crate::run::{Private, Sandbox};

    fn host() -> Processes {
        Processes::cold(None).within(Some(Sandbox::new(Private::new(&[], false)).unwrap().unwrap()))
    }

    #[test]
    fn a_run_s_memory_is_its_own_however_much_we_hold() {
        let _ours = std::hint::black_box(vec![1_u8; 100 << 20]);
        let program = "#include <stdio.h>\nvolatile char table[14 << 20];\n\
            int main() { if (getchar() == 'y') for (int at = 0; at < 14 << 20; at += 4096) table[at] = 1; }";
        let source = Source::text("a.c", program, Language::C);
        // With no sandbox, it is sampled or estimated.
        for (host, least) in [(host(), 14), (Processes::cold(None), 0)] {
            let runner = block_on(host.build(&source, ALLOWANCE)).unwrap().runner.unwrap();
            let megabytes = |input| block_on(runner.run(job(input))).unwrap().memory >> 20;
            let (none, all) = (megabytes("n"), megabytes("y"));
            assert!(none < 3 && (least..18).contains(&all), "{none} and {all}");
        }
    }

    #[test]
    fn only_what_a_judge_might_allow_is_told_as_refused() {
        let imports = "import ctypes, getpass, multiprocessing, socket, subprocess, tempfile";
        let source = Source::text("a.py", &format!("{imports}\nexec(input())"), Language::Python);
        let (host, folder) = (host(), tempfile::tempdir().unwrap());
        let runner = block_on(host.build(&source, ALLOWANCE)).unwrap().runner.unwrap();
        let write_outside = format!("open({:?}, 'w')", folder.path().join("a"));
        for (line, refusal) in [
            ("multiprocessing.Queue()", Some(Refusal::SharedMemory)),
            ("assert ctypes.CDLL(None).semget(0, 0, 0) >= 0", Some(Refusal::SharedMemory)),
            ("open('/tmp/fewest-test-of-refusals', 'w')", Some(Refusal::TemporaryFile)),
            ("assert ctypes.CDLL(None).tmpfile()", Some(Refusal::TemporaryFile)),
            ("socket.socketpair(type=socket.SOCK_DGRAM)", Some(Refusal::LocalSocket)),
            ("socket.socket(socket.AF_UNIX).bind('a')", Some(Refusal::LocalSocket)),
            ("[subprocess.Popen(['sleep', '9']) for _ in range(40)]", Some(Refusal::MoreProcesses)),
            ("for n in range(200): open(str(n), 'w')", Some(Refusal::MoreFiles)),
            ("getpass.getuser(), tempfile.TemporaryFile(), open('a', 'w'), 1 / 0", None),
            ("raise OSError(13, 'Permission denied', '/tmp/a')", None),
            ("socket.socket()", None),
            (&write_outside, None),
        ] {
            let run = block_on(runner.run(job(line))).unwrap();
            assert_ne!(run.ending, Ending::SUCCESS, "{line}");
            assert_eq!(run.refused, refusal.map(Refusal::phrase), "{line}: {}", run.errors);
        }
    }

    #[test]
    fn no_runtime_is_refused_anything_by_itself() {
        let in_java = "class Main { public static void main(String[] x) { x[0].length(); } }";
        let in_c = "#include <stdlib.h>\nint main() { abort(); }";
        let host = host();
        for (language, text) in
            [(Language::Java, in_java), (Language::JavaScript, "null.a"), (Language::C, in_c)]
        {
            let source = Source::text("mine", text, language);
            let runner = block_on(host.build(&source, ALLOWANCE)).unwrap().runner.unwrap();
            let run = block_on(runner.run(job(""))).unwrap();
            assert!(run.ending != Ending::SUCCESS && run.refused.is_none(), "{run:?}");
        }
    }
}
