//! A server's files in a program's build folder. They are compiled while the program is, and only
//! for the first program of a command.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::error::RunError;
use super::runtime::recipe::{FOLDER, Recipe};
use super::tools;
use super::unit::Unit;
use crate::check::host::Ending;

/// The package of the server's classes.
const PACKAGE: &str = "fewest";

struct ClassFile {
    /// From the server's folder.
    path: PathBuf,
    bytes: Vec<u8>,
}

/// What each compiler made of the server.
static COMPILED: Mutex<BTreeMap<PathBuf, Vec<ClassFile>>> = Mutex::new(BTreeMap::new());

pub struct Installation {
    recipe: &'static Recipe,
    compiler: Option<JoinHandle<()>>,
    /// Once this is set, every job runs fresh, and the compiler is stopped.
    given_up: Arc<AtomicBool>,
}

impl Installation {
    /// None for a language that has no server.
    pub fn begin(unit: &Unit, built: &Path) -> io::Result<Option<Self>> {
        let Some(recipe) = unit.runtime.warm else { return Ok(None) };
        let folder = built.join(FOLDER);
        fs::create_dir(&folder)?;
        for file in recipe.files {
            fs::write(folder.join(file.name), file.text)?;
        }
        let mut installation = Self { recipe, compiler: None, given_up: Arc::default() };
        if !recipe.build.is_empty() {
            let mut command = unit.command(recipe.build, &[], built, "..");
            command.args(recipe.files.iter().map(|file| file.name)).current_dir(&folder);
            let given_up = installation.given_up.clone();
            installation.compiler = Some(thread::Builder::new().spawn(move || {
                let unwanted = || given_up.load(Ordering::Relaxed);
                if !compile(&mut command, &folder, &unwanted).is_ok_and(|is_done| is_done) {
                    given_up.store(true, Ordering::Relaxed);
                }
            })?);
        }
        Ok(Some(installation))
    }

    pub fn recipe(&self) -> &'static Recipe {
        self.recipe
    }

    /// Waits for the compiler: fresh runs in the meantime would only take its cores.
    pub fn is_usable(&self, cancelled: &dyn Fn() -> bool) -> Result<bool, RunError> {
        while self.compiler.as_ref().is_some_and(|compiler| !compiler.is_finished()) {
            if cancelled() {
                return Err(RunError::Cancelled);
            }
            thread::sleep(Duration::from_millis(5));
        }
        Ok(self.is_wanted())
    }

    /// False once every job is to run fresh.
    pub fn is_wanted(&self) -> bool {
        !self.given_up.load(Ordering::Relaxed)
    }

    pub fn give_up(&self) {
        self.given_up.store(true, Ordering::Relaxed);
    }
}

/// Whether the folder now holds the server's classes. No learner's text has a part in them, so the
/// compiler is not confined.
fn compile(
    command: &mut Command,
    folder: &Path,
    unwanted: &dyn Fn() -> bool,
) -> Result<bool, RunError> {
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    let compiler = PathBuf::from(command.get_program());
    if let Some(classes) = compiled.get(&compiler) {
        fs::create_dir(folder.join(PACKAGE))?;
        classes.iter().try_for_each(|class| fs::write(folder.join(&class.path), &class.bytes))?;
        return Ok(true);
    }
    if tools::run_unless(command, folder, None, unwanted)?.ending != Ending::SUCCESS {
        return Ok(false);
    }
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder.join(PACKAGE))? {
        let path = Path::new(PACKAGE).join(entry?.file_name());
        classes.push(ClassFile { bytes: fs::read(folder.join(&path))?, path });
    }
    compiled.insert(compiler, classes);
    Ok(true)
}

impl Drop for Installation {
    fn drop(&mut self) {
        self.give_up();
        if let Some(compiler) = self.compiler.take() {
            // A panic there has been printed, and only makes the runs fresh ones.
            let _ = compiler.join();
        }
    }
}
