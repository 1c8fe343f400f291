//! Tells a full disk from a program's fault.
//!
//! A program can print any words, so the evidence is always a write of our own that fails. That
//! also sees a user's quota, which the figure for free space does not.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::Path;

/// No file system's block is larger.
const BLOCK: i64 = 64 << 10;
/// A build takes no more than this many files, of this size on average.
const BUILD_FILES: usize = 16;
const BUILD_FILE_BYTES: usize = 4 << 20;

/// What compilers say of it, in lower case. A linker that maps its output dies of a bus error.
const COMPLAINTS: [&str; 7] = [
    "no space left",
    "quota exceeded",
    "not enough space",
    "bus error",
    "sigbus",
    "남은 공간이 없음",
    "공간이 부족",
];

pub fn is_lack_of_space(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}

/// Whether a file that is no longer needed cannot have one more block. It must be asked while a
/// run's outputs still take their room.
pub fn is_full(mut spare: &File) -> bool {
    let written = spare.seek(SeekFrom::End(BLOCK)).and_then(|_| spare.write_all(b"\n"));
    written.is_err_and(|error| is_lack_of_space(&error))
}

/// Whether a compiler with these `words` failed for lack of space in one of its folders. It removes
/// what it could not finish, so the disk is then only nearly full.
pub fn stopped_compiler(words: &str, source: &str, folders: &[&Path]) -> bool {
    let (words, source) = (words.to_lowercase(), source.to_lowercase());
    COMPLAINTS.iter().any(|it| words.contains(it) && !source.contains(it))
        && folders.iter().any(|it| fill_as_a_build(it).is_err_and(|error| is_lack_of_space(&error)))
}

fn fill_as_a_build(folder: &Path) -> io::Result<()> {
    let (bytes, mut kept) = (vec![1; BUILD_FILE_BYTES], Vec::new());
    for _ in 0..BUILD_FILES {
        let mut file = tempfile::tempfile_in(folder)?;
        file.write_all(&bytes)?;
        kept.push(file);
    }
    Ok(())
}
