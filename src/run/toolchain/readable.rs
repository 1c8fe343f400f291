//! Which paths count as the system, the toolchain and the user's libraries.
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

/// What no confined process may read, but for a toolchain or a library that is inside it.
pub struct Private {
    /// The user's home, and the temporary folder, where the other programs are.
    personal: Vec<PathBuf>,
    /// Those, the command's paths, and the folders that its files are in.
    all: Vec<PathBuf>,
    /// Those that stay closed even if the user has made them libraries.
    never_libraries: Vec<PathBuf>,
}

#[derive(Clone)]
pub struct Readable {
    /// Files, and folders with all that is under them.
    pub paths: Vec<PathBuf>,
    /// Libraries that are granted entry by entry. Python finds a module by listing its folder.
    pub listable: Vec<PathBuf>,
}

fn canonical(paths: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        paths.into_iter().filter_map(|path| path.canonicalize().ok()).collect();
    paths.sort();
    paths.dedup();
    paths
}

/// The path, if it is a folder, and else the folder that it is in.
fn folder_at(path: &Path) -> PathBuf {
    let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    Path::new(".").join(folder)
}

impl Private {
    /// `named` are the paths in the command. What lies beside a source may be a classmate's, and
    /// beside a reference, its answers. But with no class, it may also be the user's own library.
    pub fn new(named: &[PathBuf], is_class: bool) -> Self {
        let homes = env::home_dir().into_iter().flat_map(|home| [home.join(".local"), home]);
        let personal = canonical(homes.chain([env::temp_dir()]));
        let with_folders = named.iter().flat_map(|path| [folder_at(path), path.clone()]);
        let mut all = canonical(with_folders.chain(personal.clone()));
        // A pipe from the shell is named in there, and a runtime must read of itself.
        all.retain(|path| !path.starts_with("/proc"));
        let never_libraries = if is_class { all.clone() } else { canonical(named.to_vec()) };
        Self { personal, all, never_libraries }
    }

    /// The system, with a toolchain. Its `homes` are its own. Its `prefixes` only hold a launcher or
    /// a link to it, as `~/.cargo` does beside the user's credentials.
    pub fn readable_with(
        &self,
        homes: &[PathBuf],
        prefixes: &[PathBuf],
        libraries: &[PathBuf],
    ) -> Readable {
        let system_prefixes = SYSTEM_PREFIXES.map(PathBuf::from);
        let is_shared = |home: &PathBuf| {
            system_prefixes.contains(home) || home == Path::new("/opt") || self.holds_private(home)
        };
        let (shared, own): (Vec<_>, Vec<_>) =
            canonical(homes.to_vec()).into_iter().partition(is_shared);
        let prefixes = shared.iter().chain(prefixes).chain(&system_prefixes);
        let parts = prefixes.flat_map(|prefix| PARTS.map(|part| prefix.join(part)));
        let all = canonical(SYSTEM.iter().map(PathBuf::from).chain(parts).chain(own));
        let paths = all.into_iter().flat_map(|path| self.without_private_parts(path)).collect();
        let mut readable = Readable { paths, listable: Vec::new() };
        for library in canonical(libraries.to_vec()) {
            self.add_library(library, &mut readable);
        }
        readable
    }

    fn add_library(&self, library: PathBuf, readable: &mut Readable) {
        let is_too_wide = self.personal.iter().any(|folder| folder.starts_with(&library));
        if is_too_wide || self.never_libraries.contains(&library) {
            return;
        }
        if self.holds_private(&library) {
            readable.paths.extend(self.open_entries(&library));
            readable.paths.extend(self.linked_folders(&library));
            readable.listable.push(library);
        } else {
            readable.paths.push(library);
        }
    }

    /// Where the library's links lead, if that is a folder like any other library's.
    fn linked_folders(&self, library: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(library).into_iter().flatten().flatten().map(|it| it.path());
        let mut folders = canonical(entries.filter(|path| path.is_symlink() && path.is_dir()));
        folders.retain(|folder| {
            let is_hidden =
                folder.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
            let is_named = self
                .never_libraries
                .iter()
                .any(|it| !self.personal.contains(it) && folder.starts_with(it));
            !is_hidden && !is_named && !self.holds_private(folder)
        });
        folders
    }

    /// Whether a private path is this one, or under it.
    fn holds_private(&self, folder: &Path) -> bool {
        self.all.iter().any(|private| private.starts_with(folder))
    }

    fn without_private_parts(&self, path: PathBuf) -> Vec<PathBuf> {
        if self.all.contains(&path) {
            Vec::new()
        } else if self.holds_private(&path) {
            self.open_entries(&path)
        } else {
            vec![path]
        }
    }

    /// A folder that holds the user's work may hold a `.git` or a `.env` too.
    fn open_entries(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        // To grant a link is to grant wherever it leads.
        let entries = entries.filter(|entry| entry.file_type().is_ok_and(|it| !it.is_symlink()));
        let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        shown.flat_map(|entry| self.without_private_parts(entry.path())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes these folders, and gives those that can be read.
    fn open<'a>(all: &[&'a str], grant: impl Fn(&Path) -> Readable) -> Vec<&'a str> {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        all.iter().for_each(|path| fs::create_dir_all(root.join(path)).unwrap());
        let readable = grant(&root).paths;
        let is_readable = |path: &&str| readable.iter().any(|it| root.join(path).starts_with(it));
        all.iter().copied().filter(is_readable).collect()
    }

    #[test]
    fn a_private_folder_is_left_out_of_the_toolchain_that_holds_it() {
        let all =
            ["own/conf", "venv/bin", "venv/lib/a", "venv/lib/class", "venv/notes", "cargo/keys"];
        let grant = |root: &Path| {
            let homes = [root.join("own"), root.join("venv")];
            let private = Private::new(&[root.join("venv/lib/class")], true);
            private.readable_with(&homes, &[root.join("cargo")], &[])
        };
        assert_eq!(open(&all, grant), all[..3]);
    }

    #[cfg(unix)]
    #[test]
    fn a_library_stays_open_when_the_command_names_a_file_in_it() {
        let all = ["cp/atcoder", "cp/tests", "elsewhere/linked", "elsewhere/.keys"];
        let grant = |root: &Path| {
            for (link, target) in [("cp/a", all[1]), ("cp/b", all[2]), ("cp/c", all[3])] {
                std::os::unix::fs::symlink(root.join(target), root.join(link)).unwrap();
            }
            let named = ["cp/week/a.cpp", "cp/brute.cpp", "cp/tests"].map(|it| root.join(it));
            Private::new(&named, false).readable_with(&[], &[], &[root.join("cp")])
        };
        assert_eq!(open(&all, grant), ["cp/atcoder", "elsewhere/linked"]);
    }

    #[test]
    fn a_library_opens_a_source_s_folder_only_if_that_is_the_library_and_no_class() {
        let all = ["course/lib", "course/week/helper", "course/week/tests", "course/week/.git"];
        let opened = |library: &str, is_lone: bool| {
            open(&all, |root| {
                let named = ["course/week/kim.py", "course/week/tests"].map(|it| root.join(it));
                let private = Private::new(&named, !is_lone);
                private.readable_with(&[], &[], &[root.join(library)])
            })
        };
        assert_eq!(opened("course", true), ["course/lib"]);
        assert_eq!(opened("course/week", true), ["course/week/helper"]);
        assert_eq!(opened("course/week", false), [""; 0]);
        // This is the temporary folder.
        assert_eq!(opened("..", true), [""; 0]);
    }
}
