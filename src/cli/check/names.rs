//! Students' names, from the names of their files.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::run::runtime::Runtime;
use crate::text::decode_output;

/// In bytes of UTF-8, this is well within what a file's name may have.
const LONGEST: usize = 50;

/// An archive from Windows may have its names in CP949.
pub fn shown(path: &Path) -> String {
    let parts = path.as_os_str().as_encoded_bytes().split_inclusive(|&byte| byte == b'/');
    parts.map(decode_output).collect()
}

/// The last part of a path. An archive from macOS has each Hangul syllable in pieces.
pub fn name_of(path: &Path) -> String {
    shown(path.file_name().unwrap_or_default().as_ref()).nfc().collect()
}

/// A folder's name, or a file's without its extension. Notepad may have added a second one.
pub fn student_name(path: &Path) -> String {
    let stem = path.file_stem().filter(|_| !path.is_dir());
    let stem = stem.map(Path::new);
    let bare = stem.filter(|it| Runtime::of_source(it).is_some()).and_then(Path::file_stem);
    name_of(bare.map(Path::new).or(stem).unwrap_or(path))
}

/// For each path, the name of the first part of it that the paths do not all share.
pub fn told_apart(paths: &[PathBuf]) -> Vec<String> {
    let whole: Vec<PathBuf> =
        paths.iter().map(|path| std::path::absolute(path).unwrap_or(path.clone())).collect();
    let is_shared = |folder: &Path| whole.iter().all(|it| it.starts_with(folder));
    let name = |path: &PathBuf| {
        student_name(path.ancestors().take_while(|it| !is_shared(it)).last().unwrap_or(path))
    };
    whole.iter().map(name).collect()
}

/// A name that is one plain file name on every system, and that a link can hold as it is.
pub fn safe_name(name: &str) -> String {
    let kept = |it: char| if it.is_alphanumeric() || "-_.() ".contains(it) { it } else { '_' };
    let safe: String = name.chars().take(LONGEST).map(kept).collect();
    match safe.trim_matches(['.', ' ']) {
        "" => "_".into(),
        trimmed => trimmed.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn several_paths_are_named_by_where_they_part() {
        let names = |paths: [&str; 2]| told_apart(&paths.map(PathBuf::from));
        assert_eq!(names(["class/kim.py.txt", "class/lee.c"]), ["kim", "lee"]);
        assert_eq!(names(["class/kim/src/Main.java", "class/lee/Main.java"]), ["kim", "lee"]);
    }

    #[test]
    fn hangul_in_pieces_is_put_together() {
        assert_eq!(student_name(Path::new("\u{1100}\u{1175}\u{11b7}.py")), "김");
    }

    #[test]
    fn a_safe_name_stays_in_its_folder() {
        assert_eq!(["../김 #1?", "..", "a/b"].map(safe_name), ["_김 _1_", "_", "a_b"]);
    }
}
