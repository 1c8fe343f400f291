//! Temporary folders that are removed even when the check is interrupted.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, mem, thread};

use super::os;

static LIVE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn live() -> MutexGuard<'static, Vec<PathBuf>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A folder for processes to work in. When it goes, so does whatever they left running.
pub struct Scratch {
    path: PathBuf,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut live = live();
        let path = tempfile::Builder::new().prefix("fewest-").tempdir()?.keep();
        live.push(path.clone());
        Ok(Self { path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        os::end_orphans();
        let mut live = live();
        remove(&self.path);
        live.retain(|path| *path != self.path);
    }
}

/// Unlike `create_dir_all`, this cannot bring back a `base` that an interrupt has just removed.
pub(super) fn create_below(base: &Path, relative: &Path) -> io::Result<PathBuf> {
    let mut folder = base.to_owned();
    for part in relative {
        folder.push(part);
        if !folder.is_dir() {
            fs::create_dir(&folder)?;
        }
    }
    Ok(folder)
}

/// Writes a file, and makes the folders that lead to it.
pub(super) fn write_below(base: &Path, relative: &Path, text: &str) -> io::Result<()> {
    create_below(base, relative.parent().unwrap_or(Path::new("")))?;
    fs::write(base.join(relative), text)
}

/// Removes every folder. A thread that makes or drops one from now on waits for ever.
pub(super) fn remove_all_for_good() {
    let live = live();
    live.iter().for_each(|path| remove(path));
    mem::forget(live);
}

/// Another thread may still be adding a file, and Windows keeps a killed program's files busy
/// for a moment.
fn remove(folder: &Path) {
    for _ in 0..20 {
        if remove_folder(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
}

/// Removes a folder, even if a program has locked a part of it.
pub fn remove_folder(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder).or_else(|_| {
        #[cfg(unix)]
        unlock(folder);
        fs::remove_dir_all(folder)
    })
}

/// Where this fails, so will the removal.
#[cfg(unix)]
fn unlock(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;

    let _ = fs::set_permissions(folder, fs::Permissions::from_mode(0o700));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.file_type().is_ok_and(|it| it.is_dir()));
    folders.for_each(|entry| unlock(&entry.path()));
}

/// Where a compiler puts the program that it builds in `folder`.
pub fn executable(folder: &Path) -> PathBuf {
    folder.join(format!("Main{}", std::env::consts::EXE_SUFFIX))
}
