//! What has to hold in every language. They share one build, since building costs most.

use std::time::Duration;

use futures_util::FutureExt;

use super::{LIMITS, Learner, job};
use crate::check::host::{Ending, Job, Limits, Start};

const MOMENT: Duration = Duration::from_millis(200);

pub fn check_all(learner: &Learner) {
    a_case_sees_nothing_of_the_one_before(learner);
    a_case_is_charged_only_its_own_time(learner);
    a_case_is_charged_only_its_own_memory(learner);
    a_runaway_is_stopped_with_its_server(learner);
    a_dropped_case_ends(learner);
}

fn a_case_sees_nothing_of_the_one_before(learner: &Learner) {
    let server = learner.server();
    assert_eq!(learner.warm("pollute").ending, Ending::SUCCESS);
    let inspected = learner.alike("inspect");
    assert_eq!((inspected.output.trim(), inspected.errors.as_str()), ("clean", ""));
    assert_eq!(learner.server(), server);
}

fn a_case_is_charged_only_its_own_time(learner: &Learner) {
    let worked = learner.warm("work");
    assert!(worked.cpu > MOMENT, "{worked:?}");
    let napped = learner.warm_within("nap", Limits { cpu: worked.cpu, ..LIMITS });
    assert!(napped.ending == Ending::SUCCESS && napped.cpu < worked.cpu, "{napped:?}");
}

fn a_case_is_charged_only_its_own_memory(learner: &Learner) {
    let littered = learner.warm("litter");
    assert!(littered.memory > 35_000_000, "{littered:?}");
    assert!(learner.warm("nap").memory < 35_000_000);
    // A fresh process fits in this. A server may not, with what the litter left.
    let limits = Limits { memory: 80 << 20, ..LIMITS };
    assert_eq!(learner.run(Job { limits, ..job("nap") }).ending, Ending::SUCCESS);
}

fn a_runaway_is_stopped_with_its_server(learner: &Learner) {
    for (habit, limits, start, ending) in [
        ("spin", Limits { cpu: MOMENT, ..LIMITS }, Start::Warm, Ending::OutOfTime),
        ("sleep", Limits { asleep: MOMENT, ..LIMITS }, Start::Warm, Ending::Asleep),
        ("flood", Limits { output: 100_000, ..LIMITS }, Start::Warm, Ending::TooMuchOutput),
        // Only a fresh run can tell whose memory it was.
        ("hog", Limits { memory: 150 << 20, ..LIMITS }, Start::Cold, Ending::OutOfMemory),
    ] {
        let server = learner.server();
        let stopped = learner.run(Job { limits, ..job(habit) });
        assert_eq!((stopped.start, stopped.ending), (start, ending), "{habit}");
        assert_ne!(learner.server(), server, "{habit}");
        #[cfg(unix)]
        assert!(!lives(server), "{habit}");
    }
}

fn a_dropped_case_ends(learner: &Learner) {
    let folder = tempfile::tempdir().unwrap();
    let sign = folder.path().join("begun");
    let server = learner.server();
    let input = format!("sign_and_spin\n{}\n", sign.display());
    let mut running = learner.runner.run(Job { input, ..job("") });
    while !sign.exists() {
        assert!((&mut running).now_or_never().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    drop(running);
    #[cfg(unix)]
    assert!(!lives(server));
    assert_ne!(learner.server(), server);
}

#[cfg(unix)]
pub fn lives(id: i32) -> bool {
    rustix::process::test_kill_process(rustix::process::Pid::from_raw(id).unwrap()).is_ok()
}
