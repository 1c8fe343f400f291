//! Joins the files of one Java program.
//!
//! A file with a `main` is a program. It takes in each file that declares a class which it uses and
//! lacks, and which declares none that it has.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;

use crate::source::code::Code;
use crate::source::lexer::Syntax;
use crate::source::outline::{Function, Outline};

/// Whose files these are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// Any of them may belong together.
    OneStudent,
    /// They may be classmates'. So a part must lie beside the program, have no `main`, and be named
    /// after its class.
    Unknown,
}

/// A file that may be a program, or a part of one.
pub struct Candidate {
    pub folder: OsString,
    /// Its name, without the extension.
    pub stem: String,
    pub text: String,
}

struct File<'a> {
    /// Among the candidates.
    place: usize,
    folder: &'a OsString,
    has_main: bool,
    is_named_after_class: bool,
    words: BTreeSet<&'a str>,
    /// Its classes, the nested ones too.
    declared: BTreeSet<&'a str>,
    outermost: BTreeSet<&'a str>,
}

impl<'a> File<'a> {
    fn new((place, Candidate { folder, stem, text }): (usize, &'a Candidate)) -> Self {
        let code = Code::new(text, Syntax::Java);
        let outline = Outline::of(&code);
        Self {
            place,
            folder,
            has_main: outline.functions.iter().any(Function::is_java_main),
            is_named_after_class: outline.outermost_classes().any(|class| class.name == stem),
            words: (0..code.tokens.len()).map(|at| code.at(at)).collect(),
            declared: outline.classes.iter().map(|class| class.name).collect(),
            outermost: outline.outermost_classes().map(|class| class.name).collect(),
        }
    }

    fn may_be_part_of(&self, program: &Self, owner: Owner) -> bool {
        let is_beside = self.folder == program.folder;
        match owner {
            Owner::OneStudent => is_beside || !self.has_main,
            Owner::Unknown => is_beside && !self.has_main && self.is_named_after_class,
        }
    }

    fn completes(&self, joined: &[&Self]) -> bool {
        let is_used = |name| joined.iter().any(|file| file.words.contains(name));
        let is_declared = |name| joined.iter().any(|file| file.declared.contains(name));
        self.outermost.iter().any(|name| is_used(name) && !is_declared(name))
            && joined.iter().all(|file| file.outermost.is_disjoint(&self.outermost))
    }

    /// All that it needs, directly or through each other. Its neighbours come first.
    fn parts(&self, files: &[Self], owner: Owner) -> Vec<usize> {
        let mut parts = Vec::from_iter(files.iter().filter(|it| it.may_be_part_of(self, owner)));
        parts.sort_by_key(|part| part.folder != self.folder);
        let mut joined = vec![self];
        while let Some(part) = parts.iter().find(|part| part.completes(&joined)) {
            joined.push(part);
        }
        joined[1..].iter().map(|file| file.place).collect()
    }
}

/// The entry points, each with its auxiliary files. All are given by their places.
pub fn join(candidates: &[Candidate], owner: Owner) -> BTreeMap<usize, Vec<usize>> {
    let files: Vec<File> = candidates.iter().enumerate().map(File::new).collect();
    let mut entries: BTreeMap<_, _> = files.iter().map(|file| (file.place, Vec::new())).collect();
    let mut programs = Vec::from_iter(files.iter().filter(|file| file.has_main));
    // Of two that use each other, the one that the judge would run stays a program.
    programs.sort_by_key(|program| !program.outermost.contains(super::MAIN));
    for program in programs {
        if entries.contains_key(&program.place) {
            let parts = program.parts(&files, owner);
            entries.retain(|place, _| !parts.contains(place));
            entries.insert(program.place, parts);
        }
    }
    // Beside a student's only program, the rest is left over, as `module-info.java` is.
    let with_main = entries.keys().filter(|&&place| files[place].has_main).count();
    if owner == Owner::OneStudent && with_main == 1 {
        entries.retain(|&place, _| files[place].has_main);
    }
    entries
}
