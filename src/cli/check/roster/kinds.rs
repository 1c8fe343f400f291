//! Files and folders that are nobody's work.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::cli::check::names::{name_of, student_name};
use crate::cli::check::records::{is_page, is_sheet};
use crate::cli::check::saved::UNSURE;
use crate::run::runtime::Runtime;

/// What systems, archivers and development tools leave.
const CLUTTER: [&str; 6] =
    ["__MACOSX", "__pycache__", "node_modules", "CMakeFiles", "Thumbs.db", "desktop.ini"];
/// The names, less any extension, of what teachers keep beside the work.
const USUAL_NAMES: &str = "readme makefile license input output problem statement notes 문제 메모";
/// A folder of tests has one of these in its name.
const TEST_WORDS: &str = "test case sample example input data 테스트 예제 입력 데이터";
const ARCHIVES: [&str; 6] = ["zip", "7z", "tar", "tgz", "egg", "alz"];
const INPUTS: [&str; 2] = ["in", UNSURE];
const ANSWERS: [&str; 2] = ["out", "ans"];
/// Problem files, mark books, and our sheets with their copies.
const RECORDS: [&str; 3] = ["toml", "csv", "xlsx"];
/// How a compiled program starts on Linux, Windows and macOS.
const EXECUTABLES: [&[u8]; 3] = [b"\x7fELF", b"MZ\x90\0", b"\xcf\xfa\xed\xfe"];

fn has_extension(path: &Path, among: &[&str]) -> bool {
    path.extension().is_some_and(|own| among.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

pub fn is_clutter(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with('.') || CLUTTER.contains(&name.as_str()) || is_of_environment(path)
}

/// Whether it is one of the folders that a virtual environment has at its top.
fn is_of_environment(path: &Path) -> bool {
    let is_usual =
        ["bin", "lib", "lib64", "include", "scripts"].contains(&&*name_of(path).to_lowercase());
    is_usual && path.with_file_name("pyvenv.cfg").is_file()
}

/// Notes, tests, a virtual environment, an archive that has been unpacked, and what an earlier check wrote.
pub fn looks_like_teachers(path: &Path) -> bool {
    if !path.is_dir() {
        let is_usual = USUAL_NAMES.split(' ').any(|it| it == student_name(path).to_lowercase());
        return Runtime::of_source(path).is_none()
            && (is_usual || ["pyvenv.cfg", "a.out"].contains(&&*name_of(path)))
            || (has_extension(path, &ARCHIVES) && path.with_extension("").is_dir())
            || has_extension(path, &RECORDS)
            || has_extension(path, &INPUTS)
            || is_answer(path)
            || is_page(path);
    }
    if path.join("pyvenv.cfg").is_file() {
        let mut inside = path.read_dir().into_iter().flatten().flatten();
        return !inside.any(|it| Runtime::of_source(&it.path()).is_some());
    }
    let walk = walkdir::WalkDir::new(path).into_iter();
    let walk = walk.filter_entry(|it| it.depth() == 0 || !is_clutter(it.path())).flatten();
    let files: Vec<_> =
        walk.filter(|it| !it.file_type().is_dir()).map(|it| it.into_path()).collect();
    let is_written = |file: &PathBuf| is_page(file) || is_sheet(file);
    !files.is_empty() && (are_tests(path, &files) || files.iter().all(is_written))
}

/// A student who forgot the source may hand in an input too, so an input alone is not enough.
fn are_tests(folder: &Path, files: &[PathBuf]) -> bool {
    let is_named_so = TEST_WORDS.split(' ').any(|it| name_of(folder).to_lowercase().contains(it));
    // `--save` writes `ID-1.in`.
    let is_saved = |file: &PathBuf| {
        student_name(file).rsplit_once('-').is_some_and(|(_, it)| it.parse::<u32>().is_ok())
    };
    let is_test = |file: &PathBuf| {
        has_extension(file, &INPUTS)
            || is_answer(file)
            || (is_named_so && has_extension(file, &ANSWERS))
    };
    files.iter().all(is_test)
        && (is_named_so || files.iter().any(|it| is_answer(it) || is_saved(it)))
}

/// The answer to an input beside it. A compiler too calls its work `a.out`.
fn is_answer(path: &Path) -> bool {
    let has_input = INPUTS.iter().any(|it| path.with_extension(it).is_file());
    if !(has_input && has_extension(path, &ANSWERS) && path.is_file()) {
        return false;
    }
    let mut start = [0; 4];
    let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    !(is_read && EXECUTABLES.contains(&&start[..]))
}
