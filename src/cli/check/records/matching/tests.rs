use std::fs;

use super::*;

/// The row and the name that a lone program gets. Each earlier row is a student and a path, which
/// starts with `-` if the file is gone, and with `?` if the row does not say where it was.
fn found(earlier: &[(&str, &str)], path: &str) -> (Option<usize>, String) {
    let folder = tempfile::tempdir().unwrap();
    let made = |path: &str| {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, "").unwrap();
        path
    };
    let row = |&(student, path): &(&str, &str)| {
        let file = path.trim_start_matches(['-', '?']);
        let whole = if file == path { made(file) } else { folder.path().join(file) };
        let place = (!path.starts_with('?')).then(|| place::of(&whole));
        Earlier { student: student.into(), file: file.into(), place }
    };
    let (earlier, path) = (Vec::from_iter(earlier.iter().map(row)), made(path));
    let mut programs = [Program::new(&student_name(&path), &path)];
    keep_names(&mut programs, [&earlier, &[]]);
    (matches(&programs, &earlier)[0].map(|it| it.row), programs[0].student.clone())
}

#[test]
fn a_program_finds_its_own_row() {
    for (student, before, now) in [
        ("kim", "c/kim/main.py", "c/kim/../kim/./main.py"),
        ("kim", "-c/kim/a.py", "c/kim/src/b.py"),
        ("kim", "-c/kim/kim.py", "c/kim/main.py"),
        ("kim", "-c/kim.py", "c/kim.c"),
        ("kim", "-c/kim.py", "c/kim/main.c"),
        ("kim", "-c/kim", "c/kim/main.c"),
        ("mon/kim", "-mon/kim/a.py", "mon/kim/b.py"),
        ("kim", "-c/kim.py", "moved/c/kim.py"),
        ("kim", "?main.py", "c/kim/main.py"),
        ("kim", "?kim.py", "c/kim.c"),
    ] {
        let earlier = [("lee", "-c/lee/main.py"), ("lee", "?main.py"), (student, before)];
        assert_eq!(found(&earlier, now), (Some(2), student.into()), "{before} {now}");
    }
}

#[test]
fn no_program_takes_the_row_of_another() {
    for (student, before, now) in [
        ("kim", "mon/kim.py", "tue/kim.py"),
        ("kim", "-mon/kim.py", "tue/kim.py"),
        ("kim", "?mon/kim.py", "tue/kim.py"),
        ("kim", "c/kim.py", "c/kim.c"),
        ("kim", "-kim/c/kim.py", "kim/c/lee.py"),
        ("Main", "c/kim/Main.java", "c/lee/Main.java"),
        ("Main", "-c/kim/Main.java", "c/lee/Main.java"),
    ] {
        assert_eq!(found(&[(student, before)], now).0, None, "{before} {now}");
    }
}

#[test]
fn a_class_that_is_named_as_a_student_is_not_that_student_s_folder() {
    let earlier = [("1", "3/1.py"), ("3", "-3/3.py")];
    assert_eq!(found(&earlier, "3/10.py"), (None, "10".into()));
    assert_eq!(found(&earlier, "3/3.c"), (Some(1), "3".into()));
}

#[test]
fn a_late_student_is_named_as_the_class_was() {
    for (classmate, path) in [
        ("c/kim/a.py", "c/park/src/b.py"),
        ("c/kim/a.py", "c/park.py"),
        ("c/kim.py", "c/park/Main.java"),
        ("kim.py", "late/park.py"),
    ] {
        assert_eq!(found(&[("kim", classmate)], path), (None, "park".into()), "{path}");
    }
}

#[test]
fn a_name_that_a_spreadsheet_changed_is_not_kept() {
    assert_eq!(found(&[("01-Mar", "c/3-1.py")], "c/3-1.py"), (Some(0), "3-1".into()));
}
