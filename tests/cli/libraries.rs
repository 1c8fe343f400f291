//! `fewest library`, and how a name finds a problem in one.

use std::fs;
use std::process::Command;

use tempfile::{TempDir, tempdir};

use crate::{CAN_CONFINE, Run, fewest, in_project, names_in, write};

/// A user's home, with a collection in `lib`.
pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(tempdir().unwrap());
        write(home.0.path(), "lib/third_party/notes.txt", "");
        write(home.0.path(), "lib/tests/2000/metadata.yaml", "title: Not a problem");
        for (number, title) in
            [(1107, "가짜"), (1931, "회의실 배정"), (3001, "Twins"), (3002, "Twins")]
        {
            home.add_package("lib", number, title);
        }
        home
    }

    /// Its right program prints its number.
    fn add_package(&self, library: &str, number: u32, title: &str) {
        let folder = self.0.path().join(format!("{library}/testcase/boj/{number}"));
        let link = format!("https://www.acmicpc.net/problem/{number}");
        write(
            &folder,
            "metadata.yaml",
            format!("title: {title}\nexternalLink: {link}\noutputOnly: true"),
        );
        write(&folder, "correct.py", format!("print({number})"));
    }

    pub fn own(&self, mut command: Command) -> Command {
        command.current_dir(self.0.path()).env("XDG_DATA_HOME", self.0.path().join("data"));
        command
    }

    fn run(&self, arguments: &str) -> crate::Done {
        self.own(fewest(arguments)).run()
    }

    fn add(&self, library: &str) -> crate::Done {
        self.run(&format!(
            "library add {library} {}",
            if *CAN_CONFINE { "" } else { "--no-sandbox" }
        ))
    }

    #[track_caller]
    fn heading(&self, name: &str) -> String {
        self.own(fewest("show")).arg(name).run().ok().lines().next().unwrap().into()
    }
}

#[test]
fn a_number_a_title_or_an_address_finds_its_problem() {
    let home = Home::new();
    home.run("show 1931").fails(2, "fewest library add");
    assert!(home.add("lib").ok().contains("problems: 4"));
    for name in
        ["1931", "BOJ-1931", "회의실배정", "https://www.acmicpc.net/problem/1931?a", "boj.kr/1931"]
    {
        assert_eq!(home.heading(name), "boj-1931: 회의실 배정");
    }
    assert_eq!(home.heading("1107"), "boj-1107: Remote control");
    home.run("show twins").fails(2, "boj-3001, boj-3002");
    home.run("show 2000").fails(2, "searches your libraries");
    write(home.0.path(), "my.py", "print(1931)");
    assert_eq!(home.run("check 1931 my.py --json").json()["verdict"], "AC");

    // An id beats a path, but a title does not.
    for name in ["1931", "Twins"] {
        write(home.0.path(), format!("{name}/metadata.yaml"), "title: Mine");
    }
    assert_eq!(
        ["1931", "./1931", "Twins"].map(|it| home.heading(it)),
        ["boj-1931: 회의실 배정", "1931: Mine", "Twins: Mine"]
    );
}

#[test]
fn list_searches_the_libraries_and_the_built_in_problems() {
    let home = Home::new();
    home.add("lib").ok();
    let ids = |words: &str| {
        let table = home.run(&format!("list {words}")).ok();
        Vec::from_iter(
            table.lines().skip(1).filter_map(|it| it.split(' ').next()).map(String::from),
        )
    };
    assert_eq!(ids("배정 회의"), ["boj-1931"]);
    assert_eq!(ids("TWIN"), ["boj-3001", "boj-3002"]);
    assert_eq!(ids("1107"), ["boj-1107"]);
    assert!(home.run("list nothing").ok().contains("No problem has"));
    assert!(home.run("list").ok().contains("Your libraries have 3 more"));
}

#[test]
fn a_library_that_changes_needs_no_adding_again() {
    let home = Home::new();
    home.add("lib").ok();
    home.add_package("lib", 4000, "New");
    home.add_package("lib", 4002, "2048");
    home.run("show 2048").fails(2, "searches your libraries");
    home.add_package("lib", 1931, "Renamed");
    assert_eq!(
        ["4000", "renamed"].map(|it| home.heading(it)),
        ["boj-4000: New", "boj-1931: Renamed"]
    );
    fs::remove_dir_all(home.0.path().join("lib/testcase/boj/3001")).unwrap();
    assert_eq!(home.heading("twins"), "boj-3002: Twins");

    let data = home.0.path().join("data/fewest");
    for index in names_in(&data).iter().filter(|name| name.starts_with("index")) {
        write(&data, index, "{");
    }
    assert_eq!(home.heading("4000"), "boj-4000: New");
    fs::remove_dir_all(home.0.path().join("lib")).unwrap();
    assert!(home.run("library list").ok().contains("the folder is gone"));
    home.run("library remove lib").ok();
    assert!(home.run("library").ok().contains("no library yet"));
}

#[test]
fn the_first_library_with_an_id_has_it_and_each_is_listed_once() {
    let home = Home::new();
    home.add_package("more", 1931, "Another");
    for library in ["lib", "more", "./lib/"] {
        home.add(library).ok();
    }
    assert_eq!(home.run("library list").ok().lines().count(), 2);
    assert_eq!(home.heading("1931"), "boj-1931: 회의실 배정");
    home.run("library remove lib/").ok();
    assert_eq!(home.heading("1931"), "boj-1931: Another");
    home.run("library remove lib").fails(2, "is not a library");
    home.add("data").fails(2, "there is no package");
    home.add("missing").fails(2, "cannot read");
}

#[test]
fn a_stored_list_of_libraries_opens_and_a_broken_one_is_kept() {
    let home = Home::new();
    let stored = fs::read_to_string(in_project("tests/data/libraries-format-1.toml")).unwrap();
    let list = write(home.0.path(), "data/fewest/libraries.toml", stored);
    assert_eq!(home.run("library list").ok(), "/srv/문제 (the folder is gone, --no-sandbox)\n");
    for (text, why) in [("format = 1\nlibraries = 3", "line 2"), ("format = 2", "a later version")]
    {
        fs::write(&list, text).unwrap();
        home.add("lib").fails(2, why);
        assert_eq!(fs::read_to_string(&list).unwrap(), text);
        assert_eq!(home.heading("1107"), "boj-1107: Remote control");
    }
}
