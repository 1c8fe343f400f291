//! Makes a program's files, as a learner keeps them, into ones that build and run here. No line is
//! added or removed.

use std::path::{MAIN_SEPARATOR, Path};
use std::{fs, io};

use super::scratch::write_below;
use crate::source::driver::Driven;
use crate::source::function::Callee;
use crate::source::java::Portable;
use crate::source::{Code, File, Files, Language, RELATIVE_STDIN, Splice, Syntax};

/// Where a program that names `/dev/stdin` finds its input on a system that has none.
pub const STDIN_STAND_IN: &str = RELATIVE_STDIN;

const ALL_HEADERS: &str = include_str!("runtime/stdc++.h");

pub struct Prepared {
    language: Language,
    /// It has a plain name, so that no compiler trips on it and it shadows no Python module.
    pub entry: PreparedFile,
    auxiliary: Vec<PreparedFile>,
    /// What calls its function, if that is how it is run. The program starts in the first.
    driver: Vec<PreparedFile>,
    pub main_class: String,
    pub needs_stdin_stand_in: bool,
    pub standard: Option<u8>,
}

#[derive(Clone)]
pub struct PreparedFile {
    /// From the build folder.
    pub path: String,
    pub text: String,
    original_name: String,
}

impl Prepared {
    /// `system` is a value of [`std::env::consts::OS`].
    pub fn new(files: &Files, system: &str) -> Self {
        let Files { language, entry, auxiliary, standard, callee } = files;
        // A driver of JavaScript is no module.
        let extension = language.extension_for(if callee.is_some() { "" } else { &entry.name });
        let (mut path, mut main_class) = (format!("Main.{extension}"), String::new());
        let Driven { text, files: mut driver } = files.driven(&path);
        let mut text = match language.syntax() {
            Syntax::Python => without_coding_line(&text),
            Syntax::Java => {
                let portable = Portable::new(&text, !auxiliary.is_empty());
                path = portable.stem.map_or(path, |stem| format!("{stem}.{extension}"));
                main_class = portable.main_class;
                if let Some(start) = driver.first_mut() {
                    Portable { text: start.text, main_class, .. } =
                        Portable::new(&start.text, true);
                }
                portable.text
            }
            Syntax::C => with_headers_beside(&text, auxiliary),
            // Many Node programs read `/dev/stdin` on the online judge and a local file elsewhere.
            Syntax::JavaScript if system != "linux" => text.replace("process.platform", "'linux'"),
            Syntax::JavaScript | Syntax::Other => text,
        };
        for quote in ['"', '\'', '`'].into_iter().filter(|_| system == "windows") {
            let named = format!("{quote}/{STDIN_STAND_IN}{quote}");
            text = text.replace(&named, &format!("{quote}{STDIN_STAND_IN}{quote}"));
        }
        let needs_stdin_stand_in = names_relative_stdin(&text)
            || auxiliary.iter().any(|file| names_relative_stdin(&file.text));
        let is_for_leetcode = callee.as_ref().is_some_and(Callee::is_for_leetcode);
        let as_it_is =
            |File { name, text }| PreparedFile { path: name.clone(), text, original_name: name };
        let prepared = |(number, file)| PreparedFile::auxiliary(number, file, *language);
        Self {
            language: *language,
            entry: PreparedFile { path, text, original_name: entry.name.clone() },
            auxiliary: auxiliary.iter().enumerate().map(prepared).collect(),
            driver: driver.into_iter().map(as_it_is).collect(),
            main_class,
            needs_stdin_stand_in,
            standard: standard.or((is_for_leetcode && *language == Language::Cpp).then_some(20)),
        }
    }

    pub fn has_header(&self, name: &str) -> bool {
        self.auxiliary.iter().any(|file| file.path == name)
    }

    /// A header that holds only this text, with or without the headers that this source has.
    pub fn as_header(&self, text: String, keeps_headers: bool) -> Self {
        let entry = PreparedFile { path: "first.hpp".into(), text, original_name: String::new() };
        let auxiliary = if keeps_headers { self.auxiliary.clone() } else { Vec::new() };
        Self { entry, auxiliary, driver: Vec::new(), main_class: String::new(), ..*self }
    }

    fn files(&self) -> impl Iterator<Item = &PreparedFile> {
        [&self.entry].into_iter().chain(&self.auxiliary).chain(&self.driver)
    }

    /// The file that the program starts in.
    pub fn start(&self) -> &PreparedFile {
        self.driver.first().unwrap_or(&self.entry)
    }

    pub fn has_driver(&self) -> bool {
        !self.driver.is_empty()
    }

    /// What stands for `{source}` in a command. `built` leads to the build folder.
    pub fn sources(&self, built: &str) -> Vec<String> {
        let entry = self.entry.path.clone();
        match (self.language.syntax(), &self.driver[..]) {
            (Syntax::Python, [driver]) => vec![format!("{built}/{}", driver.path), entry],
            // The compiler lists the headers of the last.
            (Syntax::C, [driver, values, ..]) => vec![values.path.clone(), driver.path.clone()],
            (Syntax::Java, driver) => {
                [entry].into_iter().chain(driver.iter().map(|it| it.path.clone())).collect()
            }
            _ => vec![entry],
        }
    }

    /// The files that the compiler is given besides the entry point. It finds a header by itself.
    pub fn further_sources(&self) -> impl Iterator<Item = &str> {
        let are_headers = self.language.syntax() == Syntax::C;
        self.auxiliary.iter().filter(move |_| !are_headers).map(|file| file.path.as_str())
    }

    /// Writes it into `folder`, with the files that it needs beside it.
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        match self.language {
            Language::Cpp => write_below(folder, "include/bits/stdc++.h".as_ref(), ALL_HEADERS)?,
            // Node heeds the nearest one, and one above the temporary folder may say "type": "module".
            Language::JavaScript => fs::write(folder.join("package.json"), "{}")?,
            _ => {}
        }
        self.files().try_for_each(|file| write_below(folder, file.path.as_ref(), &file.text))
    }

    /// A tool's message, with the learner's own names for the files that were written in `folder`.
    pub fn with_original_names(&self, message: &str, folder: &Path) -> String {
        let message = message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
        self.files().fold(message, |message, file| message.replace(&file.path, &file.original_name))
    }
}

impl PreparedFile {
    fn auxiliary(number: usize, File { name, text }: &File, language: Language) -> Self {
        let (path, text) = match language {
            Language::Java => {
                let Portable { text, stem, .. } = Portable::new(text, true);
                let stem = stem.unwrap_or_else(|| format!("Part{number}"));
                // Two packages may each have a class of one name.
                (format!("part-{number}{MAIN_SEPARATOR}{stem}.java"), text)
            }
            _ => (name.clone(), text.clone()),
        };
        Self { path, text, original_name: name.clone() }
    }
}

fn names_relative_stdin(text: &str) -> bool {
    let is_whole = |before: &str| before.trim_end_matches("./").ends_with(['"', '\'', '`']);
    text.match_indices(RELATIVE_STDIN).any(|(at, _)| is_whole(&text[..at]))
}

/// A header is written under its own name, even if its `#include` looked for it somewhere else.
fn with_headers_beside(text: &str, headers: &[File]) -> String {
    let is_written = |span: &std::ops::Range<usize>| {
        let path = text[span.clone()].trim_start_matches("\"./").trim_matches('"');
        headers.iter().any(|header| header.name == path)
    };
    let (code, mut splices) = (Code::new(text, Syntax::C), Vec::new());
    for File { name, .. } in headers {
        let elsewhere = code.includes_of(name).into_iter().filter(|span| !is_written(span));
        splices.extend(elsewhere.map(|span| Splice { span, new: format!("\"{name}\"") }));
    }
    splices.sort_by_key(|splice| splice.span.start);
    Splice::all_applied(splices, text)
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
        let files = Files::new(File::new("a.js", text), Language::JavaScript);
        let [linux, macos, windows] =
            ["linux", "macos", "windows"].map(|system| Prepared::new(&files, system));
        assert_eq!(linux.entry.text, text);
        assert_eq!(macos.entry.text, "read('linux' === 'linux' ? '/dev/stdin' : './input.txt')");
        assert_eq!(windows.entry.text, "read('linux' === 'linux' ? 'dev/stdin' : './input.txt')");
        assert!(windows.needs_stdin_stand_in && !macos.needs_stdin_stand_in);
    }

    #[test]
    fn a_header_is_found_beside_the_entry_point_whose_lines_stay() {
        let entry = File::new("a.c", "#include <testlib.h>\n#include \"../testlib.h\"\nint a;");
        let auxiliary = vec![File::new("testlib.h", "int b;\nint c;")];
        let files = Files { auxiliary, ..Files::new(entry, Language::C) };
        let prepared = Prepared::new(&files, "linux");
        assert_eq!(prepared.entry.text, "#include \"testlib.h\"\n#include \"testlib.h\"\nint a;");
        assert_eq!(prepared.further_sources().count(), 0);
    }
}
