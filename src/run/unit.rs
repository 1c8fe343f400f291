//! A source, with the tools that build and run it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use super::error::RunError;
use super::prepare::Prepared;
use super::runtime::instrumentation::Instrumentation;
use super::runtime::{JVM, NODE, Runtime};
use super::sandbox::{Sandbox, Toolchain};
use super::tools;

pub struct Unit {
    pub runtime: &'static Runtime,
    /// `None` if it is built and run as the judge would.
    pub instrumentation: Option<&'static Instrumentation>,
    pub source: Prepared,
    pub tool: PathBuf,
    pub java: PathBuf,
    /// The interpreter compiled the source as it was being found, so there is nothing to build.
    pub is_checked: bool,
    /// `None` outside a sandbox.
    pub confined: Option<Arc<Toolchain>>,
}

/// Where a compiler puts the program that it builds in `folder`.
pub fn executable(folder: &Path) -> PathBuf {
    folder.join(format!("Main{}", std::env::consts::EXE_SUFFIX))
}

impl Unit {
    /// Writes the source into `folder`, and finds its tools.
    pub fn new(
        source: Prepared,
        runtime: &'static Runtime,
        instrumentation: Option<&'static Instrumentation>,
        sandbox: Option<&Sandbox>,
        folder: &Path,
    ) -> Result<Self, RunError> {
        source.write(folder)?;
        for file in instrumentation.iter().flat_map(|instrumentation| instrumentation.files) {
            std::fs::write(folder.join(file.name), file.text)?;
        }
        let confined = sandbox.map(|sandbox| sandbox.toolchain(runtime, folder)).transpose()?;
        let (tool, java, is_checked) = match &confined {
            Some(toolchain) => (toolchain.tool.clone(), toolchain.java.clone(), false),
            None => {
                let found = tools::find(runtime, Some(&folder.join(&source.entry.path)), folder)?;
                let java = match runtime.jdk() {
                    Some(jdk) => tools::java(&found.path).ok_or(RunError::MissingTool(jdk))?,
                    None => PathBuf::new(),
                };
                (found.path, java, found.compiled)
            }
        };
        Ok(Self { runtime, instrumentation, source, tool, java, is_checked, confined })
    }

    /// Fills in a command of the language's table. `built` leads to the build `folder`; a
    /// relative path works even where the tools cannot read the temporary folder's name.
    pub fn command(&self, template: &[&str], link: &[&str], folder: &Path, built: &str) -> Command {
        let mut words: Vec<OsString> = Vec::new();
        for &word in template {
            match word {
                "{tool}" => words.push(self.tool.clone().into()),
                "{java}" => words.push(self.java.clone().into()),
                "{javac}" => words.push(self.java.with_file_name("javac").into()),
                "{program}" if words.is_empty() => words.push(executable(folder).into()),
                "{program}" => words.extend(executable(folder).file_name().map(OsString::from)),
                "{source}" => words.push(self.source.entry.path.clone().into()),
                "{main}" => words.push(self.source.main_class.clone().into()),
                "{link}" => words.extend(link.iter().map(OsString::from)),
                "{jvm}" => words.extend(JVM.iter().map(OsString::from)),
                "{node}" => words.push(NODE.into()),
                _ => words.push(word.replace("{built}", built).into()),
            }
        }
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(self.runtime.environment.iter().copied());
        command.envs(
            self.instrumentation
                .iter()
                .flat_map(|instrumentation| instrumentation.environment)
                .copied(),
        );
        command
    }
}
