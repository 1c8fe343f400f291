//! Tells which earlier row is a program's own.
//!
//! A name cannot tell: two students may share one, and `kim/main.py` is `main` when it is checked
//! alone. So a row belongs to the file that it was made of, and goes to another only once that file
//! is gone. In doubt a program gets a new row, since one too many loses nothing.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use super::cell::is_taken_for_a_value;
use super::place;
use crate::cli::check::names::{name_of, student_name};
use crate::cli::writing::is_taken;

/// A program of this check.
pub struct Program {
    pub(super) student: String,
    pub(super) place: PathBuf,
}

impl Program {
    pub fn new(student: &str, path: &Path) -> Self {
        Self { student: student.into(), place: place::of(path) }
    }
}

/// A row of an earlier check.
pub struct Earlier {
    pub student: String,
    /// As it was typed, or only its last part.
    pub file: String,
    pub place: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub struct Match {
    /// Among the earlier rows.
    pub row: usize,
    /// Only the names agree, so what is replaced must be kept.
    pub is_by_name_only: bool,
}

type Rule<'a> = &'a dyn Fn(&Earlier, &Program) -> bool;

/// For each program, its earlier row. No two get the same.
pub fn matches(programs: &[Program], earlier: &[Earlier]) -> Vec<Option<Match>> {
    let mut by_place: HashMap<&Path, Vec<usize>> = HashMap::new();
    for (row, found) in earlier.iter().enumerate().rev() {
        if let Some(place) = &found.place {
            by_place.entry(place).or_default().push(row);
        }
    }
    let same_file = |program: &Program| {
        Some(Match { row: by_place.get_mut(&*program.place)?.pop()?, is_by_name_only: false })
    };
    let mut matches: Vec<_> = programs.iter().map(same_file).collect();

    let mut free: Vec<usize> = (0..earlier.len()).collect();
    free.retain(|&row| !matches.iter().flatten().any(|it| it.row == row));
    // The row of a folder says only that it had no program.
    free.retain(|&row| earlier[row].place.as_ref().is_none_or(|it| !is_taken(it) || it.is_dir()));
    // A class's folder may have the name of one of its students.
    let shares_home = |row: &Earlier| {
        let home = row.place.as_ref().map(|place| home(&row.student, place));
        let is_inside =
            |other: &Earlier| other.place.iter().zip(&home).any(|(it, home)| it.starts_with(home));
        earlier.iter().any(|other| other.student != row.student && is_inside(other))
    };
    let is_in_same_home =
        |row: &Earlier, program: &Program| is_renamed(row, program) && !shares_home(row);
    let rules: [(Rule, bool); 4] = [
        (&has_other_extension, false),
        (&is_in_same_home, false),
        (&is_moved, true),
        (&is_namesake, true),
    ];
    for (rule, is_by_name_only) in rules {
        for (program, found) in programs.iter().zip(&mut matches).filter(|it| it.1.is_none()) {
            let at = free.iter().position(|&row| rule(&earlier[row], program));
            *found = at.map(|at| Match { row: free.remove(at), is_by_name_only });
        }
    }
    matches
}

/// The student's folder that holds the place, if there is one.
fn own_folder<'a>(student: &str, place: &'a Path) -> Option<&'a Path> {
    // One of several classes has its name before the student's.
    let name = student.rsplit('/').next().unwrap_or(student);
    // `class/kim.py` is in no folder of Kim's, though the teacher's home may be called so.
    let depth = if student_name(place) == name { 2 } else { 5 };
    place.ancestors().take(depth).find(|folder| name_of(folder) == name)
}

/// Where all of a student's work is: their folder, or else the file's place less its extension.
fn home(student: &str, place: &Path) -> PathBuf {
    own_folder(student, place).map_or_else(|| place.with_file_name(student_name(place)), Into::into)
}

/// `kim.py` has become `kim.c`.
fn has_other_extension(earlier: &Earlier, program: &Program) -> bool {
    let bare = |place: &Path| place.with_file_name(student_name(place));
    earlier.place.as_deref().map(bare) == Some(bare(&program.place))
}

/// `kim/a.py` has become `kim/b.py`, or `kim.py` has become `kim/main.c`.
fn is_renamed(earlier: &Earlier, program: &Program) -> bool {
    earlier.place.as_ref().is_some_and(|place| {
        let (before, now) = (home(&earlier.student, place), home(&program.student, &program.place));
        before == now || program.place.starts_with(before) || place.starts_with(now)
    })
}

/// The parts of the path that do not depend on where the command was run.
fn typed(earlier: &Earlier) -> PathBuf {
    let path = earlier.file.replace('\\', "/");
    Path::new(&path).components().filter(|part| matches!(part, Component::Normal(_))).collect()
}

/// The path that was typed leads to this program, from some folder.
fn is_moved(earlier: &Earlier, program: &Program) -> bool {
    let typed = typed(earlier);
    let is_of_student = typed.components().count() > 1
        || earlier.student == program.student
        || own_folder(&earlier.student, &program.place).is_some();
    typed.file_name().is_some() && program.place.ends_with(&typed) && is_of_student
}

/// Nothing says where the earlier file was, and nothing says that it was somewhere else.
fn is_namesake(earlier: &Earlier, program: &Program) -> bool {
    let is_of_student = earlier.student == program.student
        || program.place.parent().is_some_and(|folder| name_of(folder) == earlier.student);
    let typed = typed(earlier);
    let folder = typed.parent().unwrap_or(&typed);
    let is_near = program.place.ancestors().skip(1).take(2).any(|it| it.ends_with(folder));
    earlier.place.is_none() && is_of_student && is_near
}

/// Gives each program the name that its student had before, in the first list that knows them.
pub fn keep_names(programs: &mut [Program], lists: [&[Earlier]; 2]) {
    let found = lists.map(|earlier| matches(programs, earlier));
    let is_alone = programs.len() == 1;
    for (at, program) in programs.iter_mut().enumerate() {
        let own_row = lists.iter().zip(&found).find_map(|(list, it)| Some(&list[it[at]?.row]));
        let name = match own_row {
            Some(earlier) => is_better_named(earlier, program).then(|| earlier.student.clone()),
            None if is_alone => {
                let rows = || lists.into_iter().flatten();
                let folder = rows().find_map(|classmate| folder_beside(classmate, program));
                let is_of_another = |folder: &Path, row: &Earlier| {
                    row.student != name_of(folder)
                        && row.place.as_ref().is_some_and(|it| it.starts_with(folder))
                };
                folder.filter(|folder| !rows().any(|row| is_of_another(folder, row))).map(name_of)
            }
            None => None,
        };
        if let Some(name) = name {
            program.student = name;
        }
    }
}

/// A folder's name says more than a file's, and a spreadsheet may have made a date of `3-1`.
fn is_better_named(earlier: &Earlier, program: &Program) -> bool {
    let names_a_folder = |student| own_folder(student, &program.place).is_some();
    let may_be_changed = is_taken_for_a_value(&program.student)
        || is_taken_for_a_value(&student_name(&program.place));
    names_a_folder(&earlier.student) || !(names_a_folder(&program.student) || may_be_changed)
}

/// The folder that a check of the classmate's whole class would name a lone program after.
fn folder_beside<'a>(classmate: &Earlier, program: &'a Program) -> Option<&'a Path> {
    let place = classmate.place.as_ref()?;
    // Where the others are loose files, `late/park.py` is more likely Park's than Late's.
    let is_nameless = ["main", "solution"].contains(&&*program.student.to_lowercase());
    let class = own_folder(&classmate.student, place).or(is_nameless.then_some(place))?.parent()?;
    program.place.ancestors().skip(1).find(|it| it.parent() == Some(class))
}

#[cfg(test)]
mod tests;
