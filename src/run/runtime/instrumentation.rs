//! Other ways to build and run a program than the judge's, as data for the table of languages.

use super::recipe::{SourceFile, files};

/// What is added to a language's row, or replaces a part of it.
#[derive(Debug)]
pub struct Instrumentation {
    /// They are put beside the source.
    pub files: &'static [SourceFile],
    /// They follow the row's `build`, and take the place of its `link`.
    pub flags: &'static [&'static str],
    pub run: Option<&'static [&'static str]>,
    pub environment: &'static [(&'static str, &'static str)],
    /// Its record names source files as a tool does, so they are given their original names.
    pub names_files: bool,
}

pub(super) const PLAIN: Instrumentation =
    Instrumentation { files: &[], flags: &[], run: None, environment: &[], names_files: false };

/// Older sanitizers cannot start where Linux places a relocatable program at random.
const FIXED_ADDRESS: &str = if cfg!(target_os = "linux") { "-no-pie" } else { "-g" };

pub const SANITIZERS: Instrumentation = Instrumentation {
    flags: &[
        "-O0",
        "-g",
        "-w",
        "-fsanitize=address,undefined",
        "-fsanitize-recover=address",
        "-D_GLIBCXX_ASSERTIONS",
        FIXED_ADDRESS,
    ],
    environment: &[
        (
            "ASAN_OPTIONS",
            "detect_leaks=0:halt_on_error=0:handle_abort=1:handle_sigill=1:color=never",
        ),
        ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
    ],
    ..PLAIN
};

/// For edits of a program whose fault shows only by luck in a plain build.
pub const HALTING_SANITIZERS: Instrumentation = Instrumentation {
    environment: &[
        ("ASAN_OPTIONS", "detect_leaks=0:symbolize=0"),
        ("UBSAN_OPTIONS", "halt_on_error=1"),
    ],
    ..SANITIZERS
};

/// The address sanitizer is here only for its library, which can print a stack with its lines.
pub const NATIVE_SAMPLER: Instrumentation = Instrumentation {
    files: files!("instruments": "fewest_sampler.c"),
    flags: &[
        "-O0",
        "-g",
        "-w",
        "-fsanitize=address",
        "-fsanitize-recover=address",
        FIXED_ADDRESS,
        "fewest_sampler.c",
    ],
    environment: &[(
        "ASAN_OPTIONS",
        "detect_leaks=0:halt_on_error=0:quarantine_size_mb=0:malloc_context_size=0:stack_trace_format=%S",
    )],
    names_files: true,
    ..PLAIN
};

pub const PYTHON_SAMPLER: Instrumentation = Instrumentation {
    files: files!("instruments": "fewest_sampler.py"),
    run: Some(&["{tool}", "-W", "ignore", "{built}/fewest_sampler.py", "{source}"]),
    names_files: true,
    ..PLAIN
};

pub const PYTHON_DEPTH_GAUGE: Instrumentation = Instrumentation {
    files: files!("instruments": "fewest_depth.py"),
    run: Some(&["{tool}", "-W", "ignore", "{built}/fewest_depth.py", "{source}"]),
    ..PLAIN
};

/// Fully optimised code can run a counted loop with no point at which it could be sampled.
pub const JAVA_SAMPLER: Instrumentation = Instrumentation {
    files: files!("instruments": "FewestSampler.java", "FewestContainers.java"),
    flags: &["FewestSampler.java", "FewestContainers.java"],
    run: Some(&[
        "{java}",
        "{jvm}",
        "-XX:TieredStopAtLevel=1",
        "-cp",
        "{built}",
        "FewestSampler",
        "{main}",
    ]),
    names_files: true,
    ..PLAIN
};

pub const NODE_SAMPLER: Instrumentation = Instrumentation {
    files: files!("instruments": "fewest_sampler.cjs"),
    run: Some(&["{tool}", "{node}", "--require", "{built}/fewest_sampler.cjs", "{source}"]),
    names_files: true,
    ..PLAIN
};

/// For many edits of C or C++, where the time to compile counts for more than the time to run.
pub const UNOPTIMISED: Instrumentation = Instrumentation { flags: &["-O0", "-w"], ..PLAIN };
