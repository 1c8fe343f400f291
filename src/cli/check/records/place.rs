//! Where a program lies, whichever way its path was spelled and wherever the command was run.

use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::cli::check::names::shown;
use crate::text::escaped;

/// The whole path, as text that a cell can hold. It need not exist. A link is not its target, which
/// may be a classmate's file.
pub fn of(path: &Path) -> PathBuf {
    let whole = std::path::absolute(Path::new(".").join(path)).unwrap_or(path.into());
    let resolved = |part: &Path| Some((part.canonicalize().ok()?, part.components().count()));
    let nearest = whole.ancestors().skip(whole.is_symlink().into()).find_map(resolved);
    let (mut place, resolved_parts) = nearest.unwrap_or_default();
    for part in whole.components().skip(resolved_parts) {
        if part == Component::ParentDir {
            place.pop();
        } else {
            place.push(part);
        }
    }
    escaped(&shown(&place)).nfc().collect::<String>().into()
}

/// The way from a folder to a place. It stays true when the two are moved together.
pub fn seen_from(folder: &Path, place: &Path) -> String {
    let way = pathdiff::diff_paths(place, of(folder)).unwrap_or(place.into());
    way.display().to_string().replace(MAIN_SEPARATOR, "/")
}

/// The place that [`seen_from`] gave this way to.
pub fn reached_from(folder: &Path, way: &str) -> PathBuf {
    of(&of(folder).join(way))
}
