//! Which paths count as the system and the toolchain.
//!
//! Landlock can only grant a folder with all that is under it. So a folder that holds a private
//! one is granted entry by entry, without that one.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Not `/opt`, `/srv` or `/usr/src`, where people keep work of their own.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/etc", "/usr/share", "/usr/local/share", "/nix/store", "/gnu/store",
    "/proc", "/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm",
    "/dev/zero", "/dev/random", "/dev/urandom",
];

/// Many things are installed under each of these.
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];

/// What a prefix keeps programs in, where it may keep other things too.
const PARTS: [&str; 9] =
    ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "Cellar", "pyvenv.cfg"];

/// Folders that no confined process may read, but for a toolchain that is inside one.
pub struct Private(Vec<PathBuf>);

fn canonical(paths: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        paths.into_iter().filter_map(|path| path.canonicalize().ok()).collect();
    paths.sort();
    paths.dedup();
    paths
}

impl Private {
    /// These, the user's home, and the temporary folder, where the other programs are.
    pub fn new(folders: &[PathBuf]) -> Self {
        let homes = env::home_dir().into_iter().flat_map(|home| [home.join(".local"), home]);
        Self(canonical(folders.iter().cloned().chain(homes).chain([env::temp_dir()])))
    }

    /// The system, with a toolchain. Its `homes` are its own. Its `prefixes` only hold a launcher or
    /// a link to it, as `~/.cargo` does beside the user's credentials.
    pub fn readable_with(&self, homes: &[PathBuf], prefixes: &[PathBuf]) -> Vec<PathBuf> {
        let system_prefixes = SYSTEM_PREFIXES.map(PathBuf::from);
        let is_shared = |home: &PathBuf| {
            system_prefixes.contains(home) || home == Path::new("/opt") || self.holds_private(home)
        };
        let (shared, own): (Vec<_>, Vec<_>) =
            canonical(homes.to_vec()).into_iter().partition(is_shared);
        let prefixes = shared.iter().chain(prefixes).chain(&system_prefixes);
        let parts = prefixes.flat_map(|prefix| PARTS.map(|part| prefix.join(part)));
        let all = canonical(SYSTEM.iter().map(PathBuf::from).chain(parts).chain(own));
        all.into_iter().flat_map(|path| self.without_private_parts(path)).collect()
    }

    /// Whether a private folder is this one, or under it.
    fn holds_private(&self, folder: &Path) -> bool {
        self.0.iter().any(|private| private.starts_with(folder))
    }

    fn without_private_parts(&self, path: PathBuf) -> Vec<PathBuf> {
        if self.0.contains(&path) {
            return Vec::new();
        } else if !self.holds_private(&path) {
            return vec![path];
        }
        let entries = fs::read_dir(&path).into_iter().flatten().flatten();
        // To grant a link is to grant wherever it leads.
        let entries = entries.filter(|entry| entry.file_type().is_ok_and(|it| !it.is_symlink()));
        entries.flat_map(|entry| self.without_private_parts(entry.path())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_private_folder_is_left_out_of_the_toolchain_that_holds_it() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        let all =
            ["own/conf", "venv/bin", "venv/lib/a", "venv/lib/class", "venv/notes", "cargo/keys"];
        all.iter().for_each(|path| fs::create_dir_all(root.join(path)).unwrap());
        let readable = Private::new(&[root.join("venv/lib/class")])
            .readable_with(&[root.join("own"), root.join("venv")], &[root.join("cargo")]);
        let is_readable = |path: &&str| readable.iter().any(|it| root.join(path).starts_with(it));
        assert_eq!(Vec::from_iter(all.into_iter().filter(is_readable)), all[..3]);
    }
}
