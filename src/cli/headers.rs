//! The headers that a C or C++ source includes from its own folder, and from the folders in that.
//!
//! A source is built away from its folder, which no compiler may read, so these go with it. We read
//! them with the user's rights, and a compiler's error would quote them. So an `#include` brings
//! only a file that is named as a header, is not hidden, and is really under that folder.

use std::path::{Component, Path, PathBuf};

use crate::source::{Code, File, Syntax};

const EXTENSIONS: [&str; 8] = ["h", "hh", "hpp", "hxx", "h++", "inc", "inl", "tcc"];
/// The compiler says that any further one is missing.
const MOST_HEADERS: usize = 1000;

/// `entry` is in `folder`. A header that is not there is left for the compiler to find or to miss.
pub fn beside<E>(
    entry: &File,
    folder: &Path,
    read: impl Fn(&Path) -> Result<String, E>,
) -> Result<Vec<File>, E> {
    let mut headers: Vec<File> = Vec::new();
    let Ok(real_folder) = Path::new(".").join(folder).canonicalize() else { return Ok(headers) };
    let mut wanted = included_by(entry);
    while let Some(name) = wanted.pop() {
        let is_new = headers.len() < MOST_HEADERS && headers.iter().all(|it| it.name != name);
        let real = real_folder.join(&name).canonicalize().unwrap_or_default();
        if is_new && real.is_file() && real.strip_prefix(&real_folder).is_ok_and(is_header) {
            let header = File::new(&name, read(&folder.join(&name))?);
            wanted.extend(included_by(&header));
            headers.push(header);
        }
    }
    Ok(headers)
}

/// The names from the entry point's folder.
fn included_by(file: &File) -> Vec<String> {
    let folder = Path::new(&file.name).parent().unwrap_or(Path::new(""));
    let includes = Code::new(&file.text, Syntax::C).quoted_includes().into_iter();
    let paths = includes.filter_map(|path| within(&folder.join(path))).filter(|it| is_header(it));
    paths.map(|path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")).collect()
}

/// The path without `.` and `..`, unless it leaves the folder that it starts from.
fn within(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    Some(plain)
}

fn is_header(path: &Path) -> bool {
    let is_hidden = path.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    let extension = path.extension().unwrap_or_default();
    !is_hidden && EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it))
}
