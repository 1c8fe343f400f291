//! Makes a source file, as a learner keeps it, into one that builds and runs here.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::input_file::InputFile;
use super::java;
use super::runtime::Runtime;
use crate::check::host::{Helper, LocalFile};
use crate::text::Phrase;
use crate::text::code::{Language, reading};

/// Where a program that names `/dev/stdin` finds its input on a system that has none.
pub const STDIN_STAND_IN: &str = "dev/stdin";

/// What GCC's `bits/stdc++.h` brings in, for compilers that lack it.
const STANDARD_HEADERS: &str = "algorithm any array bitset cassert cctype cerrno cfloat charconv chrono \
    cinttypes climits cmath complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime deque exception \
    forward_list fstream functional initializer_list iomanip ios iostream istream iterator limits list locale \
    map memory new numeric optional ostream queue random ratio regex set sstream stack stdexcept streambuf \
    string string_view tuple type_traits typeinfo unordered_map unordered_set utility valarray variant vector";

fn all_headers() -> String {
    STANDARD_HEADERS.split_whitespace().map(|name| format!("#include <{name}>\n")).collect()
}

pub struct Prepared {
    /// A plain name, so that no compiler trips on it and no Python module is shadowed by it.
    pub file_name: String,
    pub text: String,
    pub main_class: String,
    pub needs_stdin_stand_in: bool,
    pub notes: Vec<Phrase>,
    pub helpers: Vec<PreparedHelper>,
}

pub struct PreparedHelper {
    /// In a folder of its own, since two packages may each have a class of one name.
    pub path: PathBuf,
    pub shown_name: String,
    text: String,
}

impl PreparedHelper {
    fn new((number, Helper { file_name, text }): (usize, &Helper)) -> Self {
        let java::Prepared { text, stem, .. } = java::prepare(text, true);
        let stem = stem.unwrap_or_else(|| format!("Part{number}"));
        let path = Path::new(&format!("part-{number}")).join(stem + ".java");
        Self { path, shown_name: file_name.clone(), text }
    }
}

impl Prepared {
    /// `system` is a value of [`std::env::consts::OS`].
    pub fn prepare(
        mut text: String,
        helpers: &[Helper],
        original: &Path,
        runtime: &Runtime,
        system: &str,
    ) -> Self {
        // PyPy alone is no language of its own.
        let extensions = Language::named(runtime.name()).map_or(&["py"][..], |it| it.extensions);
        let own =
            extensions.iter().find(|&known| original.extension().is_some_and(|it| it == *known));
        let extension = *own.unwrap_or(&extensions[0]);
        let (mut stem, mut main_class, mut notes) = (None, String::new(), Vec::new());
        match extension {
            "py" => text = without_coding_line(&text),
            "java" => {
                java::Prepared { text, stem, main_class, notes } =
                    java::prepare(&text, !helpers.is_empty())
            }
            // Many Node programs read `/dev/stdin` on the online judge and a local file elsewhere.
            "js" | "mjs" | "cjs" if system != "linux" => {
                text = text.replace("process.platform", "'linux'")
            }
            _ => {}
        }
        let mut needs_stdin_stand_in = false;
        for quote in ['"', '\'', '`'].into_iter().filter(|_| system == "windows") {
            let named = format!("{quote}/{STDIN_STAND_IN}{quote}");
            needs_stdin_stand_in |= text.contains(&named);
            text = text.replace(&named, &format!("{quote}{STDIN_STAND_IN}{quote}"));
        }
        Self {
            file_name: format!("{}.{extension}", stem.as_deref().unwrap_or("Main")),
            text,
            main_class,
            needs_stdin_stand_in,
            notes,
            helpers: helpers.iter().enumerate().map(PreparedHelper::new).collect(),
        }
    }

    /// Writes it into `folder`, with the files that it needs beside it.
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        if self.text.contains("bits/stdc++.h") {
            fs::create_dir(folder.join("include"))?;
            fs::create_dir(folder.join("include/bits"))?;
            fs::write(folder.join("include/bits/stdc++.h"), all_headers())?;
        }
        // Node heeds the nearest one, and one above the temporary folder may say "type": "module".
        if self.file_name.ends_with(".js") {
            fs::write(folder.join("package.json"), "{}")?;
        }
        for PreparedHelper { path, text, .. } in &self.helpers {
            fs::create_dir(folder.join(path.parent().unwrap_or(path)))?;
            fs::write(folder.join(path), text)?;
        }
        fs::write(folder.join(&self.file_name), &self.text)
    }

    pub fn only_defines_solution(&self) -> bool {
        let comment = if self.file_name.ends_with(".py") { "#" } else { "//" };
        self.helpers.is_empty() && reading::only_defines_solution(&self.text, comment)
    }

    /// The quoted names that look like local input files.
    pub fn local_files(&self) -> Vec<LocalFile> {
        let local_file = |name: &str| LocalFile {
            name: name.to_owned(),
            can_be_supplied: InputFile::new(name.as_ref()).is_some(),
        };
        reading::input_files(&self.text).map(local_file).collect()
    }
}

/// The text is UTF-8 now, whatever its first two lines declare.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(number, line)| if number < 2 && declares(line) { "\n" } else { line }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn node_reads_its_input_on_every_system() {
        let text = "read(process.platform === 'linux' ? '/dev/stdin' : './input.txt')";
        let on = |system| {
            Prepared::prepare(
                text.into(),
                &[],
                Path::new("a.js"),
                Runtime::named("node").unwrap(),
                system,
            )
        };
        assert_eq!(on("linux").text, text);
        assert_eq!(on("macos").text, "read('linux' === 'linux' ? '/dev/stdin' : './input.txt')");
        assert_eq!(on("windows").text, "read('linux' === 'linux' ? 'dev/stdin' : './input.txt')");
        assert!(on("windows").needs_stdin_stand_in && !on("macos").needs_stdin_stand_in);
        assert_eq!(
            on("linux").local_files(),
            [LocalFile { name: "./input.txt".into(), can_be_supplied: true }]
        );
    }
}
