//! How one language is built and run.

use std::time::Duration;

use super::instrumentation::Instrumentation;
use super::recipe::Recipe;
use super::remedy::Remedy;
use crate::source::Language;

/// In a command, `{tool}` is the tool that was found, `{java}` the JVM that goes with it,
/// `{javac}` and `{jar}` that JVM's tools, `{source}` the source, `{built}` the build folder, `{program}`
/// the executable in it, `{main}` the main class, `{link}` the system's flags from `link`,
/// and `{debugger}` gdb or lldb, set to trace the program.
#[derive(Debug)]
pub struct Runtime {
    pub language: Language,
    /// The compiler or the interpreter, likeliest name first.
    pub tools: &'static [&'static str],
    /// A package of Python's that holds the first of those.
    pub python_package: Option<&'static str>,
    /// What follows `{tool}` in every command.
    pub tool_arguments: &'static [&'static str],
    pub version: &'static str,
    /// Arguments that make an interpreter print its real path. Launchers and shims can take
    /// longer than the program, and the Microsoft Store's stand-in for Python fails here. If a
    /// source follows them and compiles, a second line says `compiled`, and `build` is skipped.
    pub probe: &'static [&'static str],
    /// Where the toolchain is installed, if the tool's own path may not show it. Further lines may
    /// give `tool = ` its real path, and `library = ` each folder of packages.
    pub home: Option<Query>,
    /// The variables that list folders of the user's own packages or headers.
    pub search_paths: &'static [&'static str],
    /// Further such folders, in the user's home. They join the first of those variables.
    pub home_libraries: &'static [&'static str],
    pub cache: Option<ToolsCache>,
    /// A program that does nothing, but needs the standard library.
    pub trivial: &'static str,
    pub build: &'static [&'static str],
    /// The commands that follow `build`, where that cannot build a function's driver too.
    pub driver_build: &'static [&'static [&'static str]],
    /// How long it may take, where it builds the standard library too. Other builds wait for that one.
    pub first_build: Option<Duration>,
    /// `None` where a build is not worth keeping. Else the flags with which the compiler lists the
    /// files that it has read, in [`DEPENDENCIES`], if it can read any besides the sources.
    pub kept_with: Option<&'static [&'static str]>,
    pub link: BySystem<&'static [&'static str]>,
    pub remedies: &'static [Remedy],
    /// What to try, earliest first, if `build` refuses the source.
    pub later_standards: &'static [Standard],
    pub run: &'static [&'static str],
    /// The server that runs case after case without starting again.
    pub warm: Option<&'static Recipe>,
    pub sanitizers: Option<&'static Instrumentation>,
    pub sampler: Option<&'static Instrumentation>,
    pub depth_gauge: Option<&'static Instrumentation>,
    pub tracer: Option<&'static Instrumentation>,
    pub coverage: Option<&'static Instrumentation>,
    pub environment: &'static [(&'static str, &'static str)],
    /// Further variables, in a sandbox.
    pub when_confined: &'static [(&'static str, &'static str)],
    pub install: BySystem<&'static str>,
}

/// A file in the build folder, in the form that `make` reads.
pub const DEPENDENCIES: &str = "dependencies.d";

/// Arguments that make a tool print a path, on the first line that starts with the label.
#[derive(Debug, Clone, Copy)]
pub struct Query {
    pub arguments: &'static [&'static str],
    pub label: &'static str,
    /// It prints `NAME = ` a path for each, which the tool needs in a sandbox.
    pub variables: &'static [&'static str],
    /// The path of the tool itself shows as much, and saves starting it.
    pub only_for_launchers: bool,
}

impl Query {
    pub const fn new(arguments: &'static [&'static str], label: &'static str) -> Self {
        Self { arguments, label, variables: &[], only_for_launchers: false }
    }
}

/// Where a compiler keeps what it has built before, such as its standard library.
#[derive(Debug, Clone, Copy)]
pub struct ToolsCache {
    pub folder: CacheFolder,
    /// The variable that names the folder.
    pub variable: &'static str,
    /// What the compiler says if it has none that it can use.
    pub complaint: &'static str,
}

#[derive(Debug, Clone, Copy)]
pub enum CacheFolder {
    Asked(Query),
    /// It has this name in the user's folder of caches, unless the variable is set.
    Named(&'static str),
}

#[derive(Debug)]
pub struct Standard {
    pub name: &'static str,
    pub flag: &'static str,
}

#[derive(Debug)]
pub struct BySystem<T> {
    pub linux: T,
    pub macos: T,
    pub windows: T,
}

impl<T: Copy> BySystem<T> {
    pub fn here(&self) -> T {
        if cfg!(windows) {
            self.windows
        } else if cfg!(target_os = "macos") {
            self.macos
        } else {
            self.linux
        }
    }
}
