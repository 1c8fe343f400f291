//! A source, with the tools that build and run it.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::{env, io};

use super::cache::{Cache, Key};
use super::debugger::{self, Debugger};
use super::error::RunError;
use super::prepare::Prepared;
use super::runtime::instrumentation::Instrumentation;
use super::runtime::{JVM, NODE, Runtime};
use super::sandbox::Sandbox;
use super::scratch::{executable, write_below};
use super::toolchain::Toolchain;
use super::tools;

pub struct Unit {
    pub runtime: &'static Runtime,
    /// `None` if it is built and run as the judge would.
    pub instrumentation: Option<&'static Instrumentation>,
    pub source: Prepared,
    pub toolchain: Arc<Toolchain>,
    /// What it is traced in, if its instrument needs that.
    pub debugger: Option<Debugger>,
    /// The interpreter compiled the source in its probe, so there is nothing to build.
    pub is_checked: bool,
    pub cache: Option<Arc<Cache>>,
}

impl Unit {
    /// Writes the source into `folder`, and finds its tools.
    pub fn new(
        source: Prepared,
        runtime: &'static Runtime,
        instrumentation: Option<&'static Instrumentation>,
        sandbox: Option<&Sandbox>,
        cache: Option<Arc<Cache>>,
        folder: &Path,
    ) -> Result<Self, RunError> {
        source.write(folder)?;
        for file in instrumentation.iter().flat_map(|it| it.files) {
            write_below(folder, file.name.as_ref(), file.text)?;
        }
        let entry = folder.join(&source.entry.path);
        let (toolchain, is_checked) = match sandbox {
            Some(sandbox) => {
                let toolchain = sandbox.toolchain(runtime)?;
                let is_checked = toolchain.probe_accepts(runtime, &entry, folder)?;
                (toolchain, is_checked)
            }
            None => {
                let found = tools::find(runtime, Some(&entry), folder)?;
                (Arc::new(Toolchain::unconfined(runtime, found.path)?), found.compiled)
            }
        };
        let run = instrumentation.and_then(|it| it.run).unwrap_or_default();
        let debugger = match run.contains(&debugger::PLACEHOLDER) {
            true => Some(Debugger::find(folder, toolchain.for_compiler(folder)?.as_ref())?),
            false => None,
        };
        Ok(Self { runtime, instrumentation, source, toolchain, debugger, is_checked, cache })
    }

    /// For the source in `folder`, built with these flags besides its language's.
    pub fn build_key(&self, folder: &Path, flags: &[&str]) -> io::Result<Key> {
        let mut command = self.command(self.runtime.build, self.runtime.link.here(), folder, ".");
        command.args(flags);
        for &name in self.runtime.search_paths {
            command.env(name, env::var_os(name).unwrap_or_default());
        }
        // A confined compiler does not see all that another does.
        let is_confined = self.toolchain.grants.is_some();
        let version = self.toolchain.version(self.runtime, folder);
        Key::of_command(&command, &format!("{version} {is_confined}"), folder)
    }

    pub fn is_gcc(&self, folder: &Path) -> bool {
        self.toolchain.version(self.runtime, folder).contains("Free Software Foundation")
    }

    /// Fills in a command of the language's table. `built` leads to the build `folder`; a
    /// relative path works even where the tools cannot read the temporary folder's name.
    pub fn command(&self, template: &[&str], link: &[&str], folder: &Path, built: &str) -> Command {
        if let (Some(debugger), [debugger::PLACEHOLDER]) = (&self.debugger, template) {
            return debugger.command(built);
        }
        let mut words: Vec<OsString> = Vec::new();
        for &word in template {
            match word {
                "{tool}" => {
                    words.push(self.toolchain.tool.clone().into());
                    words.extend(self.runtime.tool_arguments.iter().map(OsString::from));
                }
                "{java}" => words.push(self.toolchain.java.clone().into()),
                "{javac}" => words.push(self.toolchain.java.with_file_name("javac").into()),
                "{jar}" => words.push(self.toolchain.java.with_file_name("jar").into()),
                "{program}" if words.is_empty() => words.push(executable(folder).into()),
                "{program}" => words.extend(executable(folder).file_name().map(OsString::from)),
                "{source}" => words.extend(self.source.sources(built).into_iter().map(Into::into)),
                "{main}" => words.push(self.source.main_class.clone().into()),
                "{link}" => words.extend(link.iter().map(OsString::from)),
                "{jvm}" => words.extend(JVM.iter().map(OsString::from)),
                "{node}" => words.push(NODE.into()),
                _ => words.push(word.replace("{built}", built).into()),
            }
        }
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(self.runtime.environment.iter().copied());
        command.envs(self.instrumentation.iter().flat_map(|it| it.environment).copied());
        command
    }
}
