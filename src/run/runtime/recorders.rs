//! The instruments that record which lines run, and what they change. `check/trace/record.rs` has
//! the form of what they write.

use super::instrumentation::{Instrumentation, PLAIN};
use super::recipe::{SourceFile, files};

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
