//! The instruments that record which lines run, and what they change. `check/trace/record.rs` has
//! the form of what they write.

use super::instrumentation::{Instrumentation, PLAIN};
use super::recipe::{SourceFile, files};
use super::row::BySystem;

pub const PYTHON_TRACER: Instrumentation = Instrumentation {
    files: files!("instruments": "fewest_tracer.py", "fewest_values.py", "fewest_recording.py"),
    run: Some(&["{tool}", "-W", "ignore", "{built}/fewest_tracer.py", "{source}"]),
    ..PLAIN
};

pub const PYTHON_COVERAGE: Instrumentation = Instrumentation {
    files: files!("instruments": "fewest_coverage.py", "fewest_recording.py"),
    run: Some(&["{tool}", "-W", "ignore", "{built}/fewest_coverage.py", "{source}"]),
    ..PLAIN
};

pub const NODE_TRACER: Instrumentation = Instrumentation {
    files: files!("instruments": "fewest_tracer.cjs", "fewest_values.cjs", "fewest_debugger.cjs"),
    run: Some(&["{tool}", "{node}", "--require", "{built}/fewest_tracer.cjs", "{source}"]),
    ..PLAIN
};

pub const NODE_COVERAGE: Instrumentation = Instrumentation {
    files: files!("instruments": "fewest_coverage.cjs", "fewest_debugger.cjs"),
    run: Some(&["{tool}", "{node}", "--require", "{built}/fewest_coverage.cjs", "{source}"]),
    ..PLAIN
};

pub const JAVA_TRACER: Instrumentation = Instrumentation {
    files: files!("instruments":
        "recorder/Bytes.java", "recorder/ClassFile.java", "recorder/Code.java",
        "recorder/Coverage.java", "recorder/Globals.java", "recorder/Instruction.java",
        "recorder/Layout.java", "recorder/Loader.java", "recorder/Pool.java",
        "recorder/Printed.java", "recorder/Probes.java", "recorder/RecordFile.java",
        "recorder/Recording.java", "recorder/Site.java", "recorder/Source.java",
        "recorder/Tracer.java", "recorder/Values.java", "recorder/sources"
    ),
    flags: &["-g", "@recorder/sources"],
    run: Some(&java("trace")),
    ..PLAIN
};

pub const JAVA_COVERAGE: Instrumentation =
    Instrumentation { run: Some(&java("cover")), ..JAVA_TRACER };

/// Probes can make a method longer than the JVM would compile.
const fn java(mode: &'static str) -> [&'static str; 10] {
    let (huge, loader) = ("-XX:-DontCompileHugeMethods", "fewest.recorder.Loader");
    ["{java}", "{jvm}", huge, "-cp", "{built}", loader, mode, "{built}", "{main}", "{source}"]
}

pub const NATIVE_TRACER: Instrumentation = Instrumentation {
    files: files!("instruments":
        "debugger/fewest_gdb.py", "debugger/fewest_hooks.c", "debugger/fewest_library.py",
        "debugger/fewest_lldb.py", "debugger/fewest_steps.py", "debugger/fewest_render.py",
        "debugger/fewest_sites.py", "debugger/fewest_start.py", "debugger/fewest_streams.py",
        "debugger/fewest_target.py", "debugger/fewest_variables.py"
    ),
    flags: &["-O0", "-g", "-w", "debugger/fewest_hooks.c", TRACER_LINK],
    run: Some(&["{debugger}"]),
    ..PLAIN
};

pub const INSTALL_DEBUGGER: BySystem<&str> = BySystem {
    linux: "sudo apt install gdb",
    macos: "xcode-select --install",
    windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
};

const TRACER_LINK: &str = if cfg!(target_os = "macos") {
    "-Wl,-stack_size,0x20000000"
} else {
    "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free"
};

/// For a source that `line_marks` has marked.
pub const NATIVE_COVERAGE: Instrumentation =
    Instrumentation { files: files!("instruments": "fewest_coverage.h"), flags: &["-w"], ..PLAIN };
