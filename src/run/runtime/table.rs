//! The languages, a row each.

use std::time::Duration;

use super::row::{BySystem, CacheFolder, DEPENDENCIES, Query, Runtime, Standard, ToolsCache};
use super::{instrumentation, recipe, recorders, remedy};
use crate::source::Language;

/// On one line, since a shim may be a batch file, which cannot be given more. The status stays 0
/// after a syntax error, and `build` is left to word it.
const PYTHON_PROBE: &str = "import os, sys; os.write(1, os.fsencode(sys.executable)); \
    sys.excepthook = lambda *error: os._exit(0); \
    compile(open(sys.argv[1], 'rb').read(), 'source', 'exec'); os.write(1, b'\\ncompiled')";

/// It compiles the source as CommonJS, and leaves a module to `build`.
const NODE_PROBE: &str = "let answer = process.execPath; const source = process.argv[1]; \
    try { if (!source.endsWith('.mjs')) { \
    vm.compileFunction(fs.readFileSync(source, 'utf8'), \
    ['exports', 'require', 'module', '__filename', '__dirname']); answer += '\\ncompiled'; } } \
    catch {} fs.writeSync(1, answer)";

/// It runs unconfined in the user's folder, so it ignores `PYTHONPATH`, and imports only what Python
/// has loaded already.
const PYTHON_HOME: &str = "import os, site, sys; os.write(1, os.fsencode('\\n'.join([\
    'home = ' + sys.base_prefix, 'tool = ' + sys.executable, \
    'PYTHONUSERBASE = ' + site.getuserbase()] + ['library = ' + it for it in sys.path])))";

const PYTHON: Runtime = Runtime {
    language: Language::Python,
    tools: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    python_package: None,
    tool_arguments: &[],
    version: "--version",
    probe: &["-I", "-S", "-W", "ignore", "-c", PYTHON_PROBE],
    home: Some(Query {
        variables: &["PYTHONUSERBASE"],
        ..Query::new(&["-E", "-c", PYTHON_HOME], "home = ")
    }),
    search_paths: &["PYTHONPATH"],
    home_libraries: &[],
    cache: None,
    trivial: "import heapq, math, random",
    build: &["{tool}", "-S", "-W", "ignore", "-m", "py_compile", "{source}"],
    driver_build: &[],
    first_build: None,
    kept_with: None,
    link: BySystem { linux: &[], macos: &[], windows: &[] },
    remedies: &[],
    later_standards: &[],
    run: &["{tool}", "-W", "ignore", "{source}"],
    // Windows cannot fork.
    warm: if cfg!(windows) { None } else { Some(&recipe::PYTHON) },
    sanitizers: None,
    sampler: Some(&instrumentation::PYTHON_SAMPLER),
    depth_gauge: Some(&instrumentation::PYTHON_DEPTH_GAUGE),
    tracer: Some(&recorders::PYTHON_TRACER),
    coverage: Some(&recorders::PYTHON_COVERAGE),
    environment: &[
        ("PYTHONUTF8", "1"),
        ("PYTHONIOENCODING", "utf-8"),
        ("PYTHONHASHSEED", "0"),
        // Baekjoon accepts programs that turn over 4,300 digits into an `int`.
        ("PYTHONINTMAXSTRDIGITS", "0"),
    ],
    // Each try at saving a library's byte code would be a question for the supervisor.
    when_confined: &[("PYTHONDONTWRITEBYTECODE", "1")],
    install: BySystem {
        linux: "sudo apt install python3",
        macos: "brew install python",
        windows: "winget install Python.Python.3.13",
    },
};

/// macOS caps the stack that `setrlimit` can give, so its linker is asked for 512 MB instead.
const C: Runtime = Runtime {
    language: Language::C,
    tools: &["gcc", "cc", "clang"],
    probe: &[],
    home: None,
    search_paths: &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"],
    trivial: "#include <stdio.h>\nint main() {}",
    build: &[
        "{tool}",
        "{source}",
        "-o",
        "{program}",
        "-O2",
        "-std=gnu11",
        "-DONLINE_JUDGE",
        "-DBOJ",
        "-lm",
        "{link}",
    ],
    kept_with: Some(&["-MD", "-MF", DEPENDENCIES]),
    link: BySystem {
        linux: &["-static"],
        macos: &["-Wl,-stack_size,0x20000000"],
        windows: &["-static"],
    },
    remedies: remedy::C,
    run: &["{program}"],
    warm: None,
    sanitizers: Some(&instrumentation::SANITIZERS),
    sampler: Some(&instrumentation::NATIVE_SAMPLER),
    depth_gauge: None,
    tracer: Some(&recorders::NATIVE_TRACER),
    coverage: Some(&recorders::NATIVE_COVERAGE),
    environment: &[],
    // Where ccache stands in for the compiler, its own folders are closed to it.
    when_confined: &[("CCACHE_DISABLE", "1")],
    install: BySystem {
        linux: "sudo apt install build-essential",
        macos: "xcode-select --install",
        windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    },
    ..PYTHON
};

const CPP: Runtime = Runtime {
    language: Language::Cpp,
    tools: &["g++", "c++", "clang++"],
    trivial: "#include <array>\nint main() {}",
    build: &[
        "{tool}",
        "{source}",
        "-o",
        "{program}",
        "-O2",
        "-std=gnu++17",
        "-DONLINE_JUDGE",
        "-DBOJ",
        // Without it, testlib on Windows wants each line of an input to end in CRLF.
        "-DFOR_LINUX=",
        "-idirafter",
        "include",
        "-lm",
        "{link}",
    ],
    remedies: remedy::CPP,
    // Older compilers know them only by these names.
    later_standards: &[
        Standard { name: "C++20", flag: "-std=gnu++2a" },
        Standard { name: "C++23", flag: "-std=gnu++2b" },
    ],
    ..C
};

const JAVA: Runtime = Runtime {
    language: Language::Java,
    tools: &["javac"],
    version: "-version",
    home: Some(Query {
        only_for_launchers: true,
        ..Query::new(&["-J-XshowSettings:properties", "-J-version"], "java.home = ")
    }),
    search_paths: &[],
    trivial: "class Main { public static void main(String[] words) {} }",
    build: &[
        "{tool}",
        "-J-XX:-UsePerfData",
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-J-Dfile.encoding=UTF-8",
        "-J-Dstderr.encoding=UTF-8",
        "-proc:none",
        // Otherwise each run spends tens of milliseconds linking its first `+` of strings.
        "-XDstringConcat=inline",
        "-encoding",
        "UTF-8",
        "-cp",
        ".",
        "-d",
        ".",
        "{source}",
    ],
    kept_with: Some(&[]),
    link: PYTHON.link,
    remedies: &[],
    run: &["{java}", "{jvm}", "-cp", "{built}", "{main}"],
    warm: Some(&recipe::JAVA),
    sanitizers: None,
    sampler: Some(&instrumentation::JAVA_SAMPLER),
    tracer: Some(&recorders::JAVA_TRACER),
    coverage: Some(&recorders::JAVA_COVERAGE),
    install: BySystem {
        linux: "sudo apt install default-jdk",
        macos: "brew install --cask temurin",
        windows: "winget install EclipseAdoptium.Temurin.21.JDK",
    },
    ..C
};

/// What `{jvm}` stands for. Without the last flag, a killed JVM leaves a file behind.
pub const JVM: &[&str] = &[
    "-Xms1024m",
    "-Xmx1920m",
    "-Xss512m",
    "-XX:+UseSerialGC",
    "-Dfile.encoding=UTF-8",
    // Since JDK 18 the standard streams go by the locale. That version has only the `sun.` names.
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
    "-Djava.io.tmpdir=.",
    "-XX:-UsePerfData",
];

/// What `{node}` stands for. node.exe has an 8 MB stack, and can fail at once if it is told that
/// it has more.
pub const NODE: &str = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=65536" };

pub static RUNTIMES: [Runtime; 9] = [
    PYTHON,
    Runtime {
        language: Language::PyPy,
        tools: &["pypy3", "pypy"],
        install: BySystem {
            linux: "sudo apt install pypy3",
            macos: "brew install pypy3",
            windows: "https://pypy.org/download.html",
        },
        ..PYTHON
    },
    JAVA,
    C,
    CPP,
    Runtime {
        language: Language::JavaScript,
        tools: &["node", "nodejs"],
        probe: &["-e", NODE_PROBE],
        home: Some(Query {
            only_for_launchers: true,
            ..Query::new(&["-e", "fs.writeSync(1, 'tool = ' + process.execPath)"], "home = ")
        }),
        search_paths: &["NODE_PATH"],
        home_libraries: &[".node_modules", ".node_libraries"],
        trivial: "",
        build: &["{tool}", "--check", "{source}"],
        run: &["{tool}", "{node}", "{source}"],
        warm: Some(&recipe::NODE),
        sampler: Some(&instrumentation::NODE_SAMPLER),
        depth_gauge: None,
        tracer: Some(&recorders::NODE_TRACER),
        coverage: Some(&recorders::NODE_COVERAGE),
        // Node would colour the numbers that it prints, and warn of a module in a `.js` file.
        environment: &[("FORCE_COLOR", "0"), ("NODE_NO_WARNINGS", "1")],
        when_confined: &[],
        install: BySystem {
            linux: "sudo apt install nodejs",
            macos: "brew install node",
            windows: "winget install OpenJS.NodeJS.LTS",
        },
        ..PYTHON
    },
    Runtime {
        language: Language::Rust,
        tools: &["rustc"],
        home: Some(Query::new(&["--print", "sysroot"], "")),
        trivial: "fn main() {}",
        build: &[
            "{tool}",
            "--edition=2021",
            "-O",
            "-Awarnings",
            "{source}",
            "-o",
            "{program}",
            "{link}",
        ],
        kept_with: Some(&["--emit=link,dep-info=dependencies.d"]),
        link: BySystem {
            linux: &[],
            macos: &["-Clink-arg=-Wl,-stack_size,0x20000000"],
            windows: &[],
        },
        remedies: &[],
        sanitizers: None,
        sampler: None,
        tracer: None,
        coverage: None,
        environment: &[("RUST_BACKTRACE", "0")],
        install: BySystem {
            linux: "https://rustup.rs",
            macos: "https://rustup.rs",
            windows: "https://rustup.rs",
        },
        ..C
    },
    Runtime {
        language: Language::Go,
        tools: &["go"],
        version: "version",
        home: Some(Query::new(&["env", "GOROOT"], "")),
        search_paths: &[],
        cache: Some(ToolsCache {
            folder: CacheFolder::Asked(Query::new(&["env", "GOCACHE"], "")),
            variable: "GOCACHE",
            complaint: "build cache",
        }),
        trivial: "package main; func main() {}",
        build: &["{tool}", "build", "-o", "{program}", "{source}"],
        kept_with: None,
        remedies: &[],
        sanitizers: None,
        sampler: None,
        tracer: None,
        coverage: None,
        environment: &[("GOPROXY", "off"), ("GOTOOLCHAIN", "local")],
        // C code inside Go could include what the cache holds of other programs.
        when_confined: &[("CGO_ENABLED", "0")],
        install: BySystem {
            linux: "sudo apt install golang-go",
            macos: "brew install go",
            windows: "winget install GoLang.Go",
        },
        ..C
    },
    Runtime {
        language: Language::Kotlin,
        tools: &["kotlinc"],
        home: None,
        trivial: "fun main() {}",
        build: &[
            "{tool}",
            "-J-Djava.io.tmpdir=.",
            "{source}",
            "-nowarn",
            "-include-runtime",
            "-d",
            "Main.jar",
        ],
        // Its driver is Java's.
        driver_build: &[
            &[
                "{javac}",
                "-J-XX:-UsePerfData",
                "-cp",
                "Main.jar",
                "-sourcepath",
                ".",
                "FewestStart.java",
            ],
            &[
                "{jar}",
                "-J-XX:-UsePerfData",
                "-J-Djava.io.tmpdir=.",
                "ufe",
                "Main.jar",
                "FewestStart",
                "FewestStart.class",
                "fewest",
            ],
        ],
        run: &["{java}", "{jvm}", "-jar", "{built}/Main.jar"],
        warm: Some(&recipe::KOTLIN),
        sampler: None,
        tracer: None,
        coverage: None,
        install: BySystem {
            linux: "sudo snap install --classic kotlin",
            macos: "brew install kotlin",
            windows: "https://kotlinlang.org/docs/command-line.html",
        },
        ..JAVA
    },
];

/// Zig builds its C++ library anew for each level of optimisation, and has no address sanitizer. It
/// would also take `-O2` to mean that assertions are off.
const ZIG_C: Runtime = Runtime {
    tools: &["zig"],
    python_package: Some("ziglang"),
    version: "version",
    cache: Some(ToolsCache {
        folder: CacheFolder::Named("zig"),
        variable: "ZIG_GLOBAL_CACHE_DIR",
        complaint: "global cache",
    }),
    tool_arguments: &["cc", "-s", "-UNDEBUG"],
    first_build: Some(Duration::from_secs(900)),
    link: PYTHON.link,
    sanitizers: None,
    sampler: None,
    tracer: None,
    // Only its libraries go to the cache that all builds share.
    environment: &[("ZIG_LOCAL_CACHE_DIR", "cache")],
    ..C
};

/// In place of their rows above, where there is no other compiler.
pub static WITH_ZIG: [Runtime; 2] = [
    ZIG_C,
    Runtime {
        language: Language::Cpp,
        trivial: CPP.trivial,
        tool_arguments: &["c++", "-s", "-UNDEBUG"],
        build: CPP.build,
        remedies: CPP.remedies,
        later_standards: CPP.later_standards,
        ..ZIG_C
    },
];
