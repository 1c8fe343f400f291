//! Warm runs beside fresh ones, through the host: the command line would hide a failed warm run.
//!
//! Each language has one program, which does what the first word of its input names.

mod declined;
mod every_language;

use std::time::Duration;

use pollster::block_on;

use crate::check::host::{Allowance, Ending, Execution, Exit, Host, Job, Limits, Runner, Start};
use crate::run::Processes;
use crate::source::{Language, Source};

const MINUTE: Duration = Duration::from_secs(60);
const LIMITS: Limits = Limits {
    cpu: MINUTE,
    asleep: MINUTE,
    memory: 256 << 20,
    output: 1 << 20,
    errors: Limits::FEW_ERRORS,
};

struct Learner<'a> {
    runner: &'a dyn Runner,
}

fn with_program(language: Language, file_name: &str, text: &str, test: impl FnOnce(&Learner)) {
    let source = Source::text(file_name, text, language);
    let host = Processes::new(None);
    let build = block_on(host.build(&source, Allowance { time: MINUTE, memory_mb: 256 })).unwrap();
    test(&Learner { runner: &*build.runner.unwrap() });
}

fn job(habit: &str) -> Job {
    let input_file = Some("habit.txt".into());
    Job { input_file, ..Job::new(format!("{habit}\n7\n"), LIMITS, Start::Warm) }
}

impl Learner<'_> {
    fn run(&self, job: Job) -> Execution {
        block_on(self.runner.run(job)).unwrap()
    }

    fn warm_within(&self, habit: &str, limits: Limits) -> Execution {
        let execution = self.run(Job { limits, ..job(habit) });
        assert_eq!(execution.start, Start::Warm, "{habit}: {execution:?}");
        execution
    }

    fn warm(&self, habit: &str) -> Execution {
        self.warm_within(habit, LIMITS)
    }

    /// The warm run, which ended as a fresh one does, and printed the same.
    fn alike(&self, habit: &str) -> Execution {
        let (warm, fresh) = (self.warm(habit), self.run(Job { start: Start::Cold, ..job(habit) }));
        assert_eq!(fresh.start, Start::Cold);
        assert_eq!((warm.ending, &warm.output), (fresh.ending, &fresh.output), "{habit}: {warm:?}");
        assert_eq!(warm.errors.is_empty(), fresh.errors.is_empty(), "{habit}: {warm:?} {fresh:?}");
        warm
    }

    /// Each of these habits prints 7 and exits with `status`, warm and fresh alike.
    fn prints_seven(&self, habits: &str, status: i32) {
        for habit in habits.split_whitespace() {
            let Execution { ending, output, .. } = self.alike(habit);
            assert_eq!(
                (ending, output.trim()),
                (Ending::Exited(Exit::Code(status)), "7"),
                "{habit}"
            );
        }
    }

    /// The server's process id.
    fn server(&self) -> i32 {
        self.warm("server").output.trim().parse().unwrap()
    }

    /// The habit's right output still comes, from a fresh process, and so does all that follows.
    fn is_declined_at(&self, habit: &str) {
        let Execution { start, ending, output, .. } = self.run(job(habit));
        assert_eq!((start, ending, output.trim()), (Start::Cold, Ending::SUCCESS, "7"), "{habit}");
        assert_eq!(self.run(job("nap")).start, Start::Cold);
    }
}

#[cfg(unix)]
#[test]
fn an_idle_server_ends_with_its_runner() {
    let mut server = 0;
    with_program(Language::Python, "a.py", "import os\nprint(os.getppid())", |learner| {
        server = learner.server();
        assert!(every_language::lives(server));
    });
    assert!(!every_language::lives(server));
}

#[cfg(unix)]
#[test]
fn python() {
    with_program(Language::Python, "habits.py", include_str!("habits.py"), |learner| {
        learner.prints_seven("read_input read_buffer open_zero dev_stdin os_read seek", 0);
        learner.prints_seven("at_exit closed_stdout left_open swapped_stdout big_stack is_main", 0);
        learner.prints_seven("os_exit sys_exit", 3);
        learner.prints_seven("exit_text crash", 1);
        learner.alike("depth");
        assert_ne!(learner.warm("chance").output, learner.warm("chance").output);
        let trace = learner.warm("crash").errors;
        assert!(trace.contains("File \"habits.py\"") && !trace.contains("server.py"), "{trace}");

        let aborted = learner.run(job("abort"));
        assert_eq!((aborted.start, aborted.ending), (Start::Cold, Ending::Exited(Exit::Aborted)));
        every_language::check_all(learner);
    });
}

#[test]
fn java() {
    with_program(Language::Java, "Main.java", include_str!("Habits.java"), |learner| {
        learner.prints_seven("scanner dev_stdin descriptors closed_out unflushed", 0);
        learner.prints_seven("big_stack crash_in_thread", 0);
        learner.prints_seven("exit exit_in_thread", 3);
        learner.prints_seven("crash", 1);
        learner.alike("korean");
        let trace = learner.warm("crash").errors;
        assert!(trace.trim_end().lines().last().unwrap().contains("at Main.main"), "{trace}");

        every_language::check_all(learner);
        learner.is_declined_at("deaf_thread");
    });
}

#[test]
fn node() {
    with_program(Language::JavaScript, "habits.js", include_str!("habits.js"), |learner| {
        learner.prints_seven("dev_stdin read_zero read_sync readline for_await stdin_events", 0);
        learner.prints_seven("relative_stdin", 0);
        learner.prints_seven("at_exit timers big_stack is_main implicit_global", 0);
        learner.prints_seven("exit_in_readline caught_exit exit_code", 3);
        learner.prints_seven("crash rejection", 1);
        learner.alike("shows_values");

        every_language::check_all(learner);
        learner.is_declined_at("patch_buffer");
    });
}
