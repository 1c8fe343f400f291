//! Keeps what compilers have made, from one command to the next.
//!
//! An entry is a folder, named by its [`Key`]. It is written under another name and then renamed, so
//! a command that is killed leaves no half of one. It is never run or read in place: each file is
//! copied out, and must then have the hash that the entry's list gives. So whatever another command
//! or a damaged disk does to an entry, the worst that can follow is that it is built again.
//!
//! Nothing here can fail a check. Where the cache cannot be read or written, there is only no cache.

mod key;
mod stamp;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::runtime::DEPENDENCIES;
use super::runtime::recipe::FOLDER;
use super::scratch::{create_below, executable};
pub use key::Key;
use stamp::Stamp;

/// Past this, the entries that were used longest ago are removed.
const MOST_BYTES: u64 = 1 << 30;
/// An entry's list of its files. Its time of change is that of the entry's last use.
const LIST: &str = "list.json";
/// An entry that has had no list for so long was left by a command that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);
/// Besides the executable, a build's products are the files with these extensions.
const PRODUCTS: [&str; 2] = ["class", "jar"];

pub struct Cache {
    folder: PathBuf,
    most_bytes: u64,
    opened: SystemTime,
    /// This command has spent time on a header that will serve only later ones.
    pub(super) has_precompiled: AtomicBool,
}

/// What is kept of a build besides its files.
#[derive(Default, Serialize, Deserialize)]
pub struct Kept {
    pub remark: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct List {
    kept: Kept,
    /// Each with its path in the build folder, and its hash. In the entry, its place is its name.
    files: Vec<(PathBuf, String)>,
    /// What the compiler read from outside the build folder, such as the user's own headers.
    dependencies: Vec<Stamp>,
}

fn hash_of(file: &Path) -> io::Result<String> {
    Ok(blake3::Hasher::new().update_reader(File::open(file)?)?.finalize().to_string())
}

/// The files in a build folder, without a server's, in order.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut paths = Vec::new();
    for entry in walk.filter_entry(|entry| entry.file_name() != FOLDER) {
        let entry = entry?;
        if entry.file_type().is_file() {
            paths.extend(entry.path().strip_prefix(folder).map(Path::to_owned));
        }
    }
    Ok(paths)
}

impl Cache {
    /// The folder is made when something is first kept.
    pub fn new(folder: PathBuf) -> Self {
        let has_precompiled = AtomicBool::new(false);
        Self { folder, most_bytes: MOST_BYTES, opened: SystemTime::now(), has_precompiled }
    }

    /// Puts the build's products into `folder`, if they are kept and still good.
    pub(super) fn restore(&self, key: &Key, folder: &Path) -> Option<Kept> {
        let entry = self.folder.join(key.name());
        let list: List = serde_json::from_slice(&fs::read(entry.join(LIST)).ok()?).ok()?;
        if !list.dependencies.iter().all(Stamp::is_current) {
            return None;
        }
        for (place, (path, hash)) in list.files.iter().enumerate() {
            if !path.components().all(|part| matches!(part, Component::Normal(_))) {
                return None;
            }
            create_below(folder, path.parent()?).ok()?;
            let copy = folder.join(path);
            let copied = fs::copy(entry.join(place.to_string()), &copy);
            if !copied.and_then(|_| hash_of(&copy)).is_ok_and(|found| found == *hash) {
                let _ = fs::remove_file(copy);
                return None;
            }
        }
        let list_file = File::options().append(true).open(entry.join(LIST));
        let _ = list_file.and_then(|file| file.set_modified(SystemTime::now()));
        Some(list.kept)
    }

    /// Keeps the products of a build that has just ended in `folder`, before any of it has run.
    pub(super) fn keep(&self, key: &Key, folder: &Path, kept: Kept) {
        let _ = self.write(key, folder, kept);
        self.make_room();
    }

    /// Whether a command before this one has asked the same.
    pub(super) fn was_wanted_before(&self, key: &Key) -> bool {
        let mark = self.folder.join(format!("{}-wanted", key.name()));
        if let Ok(marked) = fs::metadata(mark.join(LIST)).and_then(|it| it.modified()) {
            return marked < self.opened;
        }
        let made = self.create().and_then(|()| fs::create_dir(&mark));
        let _ = made.and_then(|()| File::create(mark.join(LIST))?.set_modified(SystemTime::now()));
        false
    }

    /// It holds the builds of right programs and of classmates, so it is its user's alone.
    fn create(&self) -> io::Result<()> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.folder)
    }

    fn write(&self, key: &Key, folder: &Path, kept: Kept) -> io::Result<()> {
        let listed = fs::read_to_string(folder.join(DEPENDENCIES)).or_else(|error| {
            if error.kind() == io::ErrorKind::NotFound { Ok(String::new()) } else { Err(error) }
        })?;
        let dependencies = Stamp::of_dependencies(&listed, key.made())?;
        self.create()?;
        let unfinished = tempfile::Builder::new().prefix("unfinished-").tempdir_in(&self.folder)?;
        let is_product = |path: &PathBuf| {
            folder.join(path) == executable(folder)
                || PRODUCTS.iter().any(|it| path.extension().is_some_and(|its| its == *it))
        };
        let mut files = Vec::new();
        for (place, path) in files_in(folder)?.into_iter().filter(is_product).enumerate() {
            let product = folder.join(&path);
            fs::copy(&product, unfinished.path().join(place.to_string()))?;
            files.push((path, hash_of(&product)?));
        }
        let list = serde_json::to_vec(&List { kept, files, dependencies })?;
        fs::write(unfinished.path().join(LIST), list)?;
        // One that is there is damaged or out of date, or else the same.
        let entry = self.folder.join(key.name());
        let _ = fs::remove_dir_all(&entry);
        fs::rename(unfinished.path(), entry)
    }

    fn make_room(&self) {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let path = entry.path();
            let changed = |path: &Path| fs::metadata(path).and_then(|it| it.modified());
            let files = fs::read_dir(&path).into_iter().flatten().flatten();
            let bytes: u64 = files.flat_map(|file| file.metadata()).map(|it| it.len()).sum();
            let age = changed(&path).ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
            match changed(&path.join(LIST)) {
                Err(_) if age > ABANDONED => drop(fs::remove_dir_all(path)),
                used => entries.push((used.unwrap_or(self.opened), bytes, path)),
            }
        }
        entries.sort();
        let mut total: u64 = entries.iter().map(|(_, bytes, _)| bytes).sum();
        for (_, bytes, path) in entries {
            if total > self.most_bytes && fs::remove_dir_all(path).is_ok() {
                total -= bytes;
            }
        }
    }
}
