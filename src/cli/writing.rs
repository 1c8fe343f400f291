//! Writes files so that none is ever seen in part, and none is lost.
//!
//! The contents go to a hidden file in the same folder, which is renamed once it is whole. So a
//! full disk or a crash leaves what was there before.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::app::folder_of;
use crate::cli::files::read_file;

/// Contents that are on the disk, but not yet under their name.
pub struct Draft(NamedTempFile);

impl Draft {
    /// It lies beside `original`, and has the owner and the permissions of that, if it exists.
    pub fn beside(original: &Path, bytes: &[u8]) -> io::Result<Self> {
        let folder = Path::new(".").join(folder_of(original));
        fs::create_dir_all(&folder)?;
        // A temporary file's usual permissions are narrower than those of a new file.
        let create = |path: &Path| fs::File::create_new(path);
        let mut file = tempfile::Builder::new().prefix(".fewest-").make_in(folder, create)?;
        if let Ok(old) = original.metadata() {
            // Not every user or file system can set these.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(file.as_file(), None, Some(old.gid()));
                let _ = fchown(file.as_file(), Some(old.uid()), None);
            }
            let _ = file.as_file().set_permissions(old.permissions());
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(Self(file))
    }

    pub fn replace(self, path: &Path) -> io::Result<()> {
        self.0.persist(path).map(drop).map_err(|it| it.error)
    }

    /// It is an error if something has that name already.
    pub fn create(self, path: &Path) -> io::Result<()> {
        self.0.persist_noclobber(path).map(drop).map_err(|it| it.error)
    }
}

pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.is_file() && read_file(path, bytes.len()).is_ok_and(|found| found == bytes)
}

pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Keeps a file's `bytes` beside it, as the first `NAME.N.extension` that is free or has them.
pub fn keep_copy(path: &Path, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut copies = (1..).map(|number| path.with_extension(format!("{number}.{extension}")));
    let copy = copies.find(|it| !is_taken(it) || holds(it, bytes)).expect("numbers have no end");
    if !is_taken(&copy) {
        Draft::beside(path, bytes)?.create(&copy)?;
    }
    Ok(copy)
}

/// Whether files can be made in the folder, once it has been made itself. It leaves nothing behind.
pub fn is_writable_folder(folder: &Path) -> io::Result<()> {
    let folder = Path::new(".").join(folder);
    let nearest = folder.ancestors().find(|it| is_taken(it)).unwrap_or(&folder);
    if !nearest.is_dir() {
        return Err(ErrorKind::NotADirectory.into());
    }
    tempfile::tempfile_in(nearest).map(drop)
}

/// A rename would replace even a file that its owner has made read-only.
pub fn is_writable_file(path: &Path) -> io::Result<()> {
    is_writable_folder(folder_of(path))?;
    match path.metadata() {
        Ok(found) if found.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Ok(found) if found.is_file() => fs::File::options().append(true).open(path).map(drop),
        _ => Ok(()),
    }
}
