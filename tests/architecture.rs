//! Holds the source's imports to the table in `docs/architecture.md`, with no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A module's path from the crate's root.
type Module = Vec<String>;

const MAY_IMPORT: [(&str, &[&str]); 10] = [
    ("solve", &[]),
    ("text", &[]),
    ("source", &["text"]),
    ("input", &["solve", "text"]),
    ("check", &["text", "source"]),
    ("problems", &["solve", "text", "source", "input", "check"]),
    ("run", &["check", "source", "text"]),
    ("app", &["solve", "text", "source", "input", "check", "problems"]),
    ("cli", &["solve", "text", "source", "input", "app", "run"]),
    ("browser", &["solve", "text", "source", "input", "app"]),
];

/// The path at the start of `text`, or each path of a `use` with braces; and the text after it.
fn paths(text: &str) -> (Vec<Module>, &str) {
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        while !rest.starts_with('}') {
            let (more, after) = paths(rest.trim_start_matches([',', ' ', '\n']));
            all.extend(more);
            rest = &after[after.find([',', '}']).unwrap()..];
        }
        return (all, &rest[1..]);
    }
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap());
    let (tails, rest) = rest.strip_prefix("::").map_or((vec![Vec::new()], rest), paths);
    (tails.into_iter().map(|tail| [vec![name.to_owned()], tail].concat()).collect(), rest)
}

/// All that the module's code names through `crate::` or `super::`, from the crate's root.
fn imports(module: &Module, source: &str) -> Vec<Module> {
    let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code: String = lines.flat_map(|line| [line, "\n"]).collect();
    let tests_start = code.find("mod tests {").unwrap_or(code.len());
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut found = Vec::new();
    for (at, _) in starts.filter(|(at, _)| !code[..*at].ends_with("::")) {
        for path in paths(&code[at..]).0 {
            let mut absolute = module.clone();
            absolute.extend((at > tests_start).then(|| "tests".to_owned()));
            for name in path {
                match name.as_str() {
                    "crate" => absolute.clear(),
                    "super" => drop(absolute.pop()),
                    _ => absolute.push(name),
                }
            }
            found.push(absolute);
        }
    }
    found
}

/// The source of every module in a folder of `src/`.
fn modules(folder: &Path, parent: &Module, found: &mut BTreeMap<Module, String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let mut module = parent.clone();
        module.extend(
            path.file_stem().unwrap().to_str().filter(|&it| it != "mod").map(str::to_owned),
        );
        if path.is_dir() {
            modules(&path, &module, found);
        } else if path.extension().is_some_and(|it| it == "rs") && !parent.is_empty() {
            found.insert(module, std::fs::read_to_string(path).unwrap());
        }
    }
}

fn project() -> BTreeMap<Module, String> {
    let mut found = BTreeMap::new();
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut found);
    found
}

fn forbidden_imports(modules: &BTreeMap<Module, String>) -> Vec<String> {
    let mut faults = Vec::new();
    for (module, source) in modules {
        let (own, allowed) = MAY_IMPORT.iter().find(|(name, _)| *name == module[0]).unwrap();
        for import in imports(module, source) {
            if import[0] != *own && !allowed.contains(&import[0].as_str()) {
                faults.push(format!("{} imports {}", module.join("::"), import.join("::")));
            }
        }
    }
    faults
}

/// The imports between siblings, at any depth, that lie on or between circles. Tests are left
/// out, since nothing imports them.
fn circles(modules: &BTreeMap<Module, String>) -> Vec<String> {
    let mut edges = BTreeSet::new();
    for (module, source) in modules.iter().filter(|(module, _)| !module.contains(&"tests".into())) {
        for import in imports(module, source.split("mod tests {").next().unwrap()) {
            let fork = module.iter().zip(&import).position(|(a, b)| a != b);
            edges.extend(fork.map(|at| (module[..=at].join("::"), import[..=at].join("::"))));
        }
    }
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|(next, _)| next == to) && before.iter().any(|(_, last)| last == from)
        });
        if edges.len() == before.len() {
            return edges.iter().map(|(from, to)| format!("{from} imports {to}")).collect();
        }
    }
}

#[test]
fn each_folder_imports_only_what_the_table_allows() {
    assert_eq!(forbidden_imports(&project()), [""; 0]);
}

#[test]
fn no_imports_go_round_in_a_circle() {
    assert_eq!(circles(&project()), [""; 0]);
}

#[test]
fn a_breach_is_noticed_however_it_is_written() {
    let sources = [
        ("check::a", "use crate::{text::Lang, run::{self as r}};\nuse super::b::B;\n"),
        ("check::b::c", "fn f() { super::super::a::f(); super::super::super::problems::f() }\n"),
    ];
    let module = |name: &str| name.split("::").map(str::to_owned).collect();
    let modules = sources.map(|(name, source)| (module(name), source.to_owned())).into();
    assert_eq!(
        forbidden_imports(&modules),
        ["check::a imports run::self", "check::b::c imports problems::f"]
    );
    assert_eq!(circles(&modules), ["check::a imports check::b", "check::b imports check::a"]);
}

#[test]
fn every_problem_file_is_in_the_catalog() {
    let catalog = &project()[&vec!["problems".to_owned(), "catalog".to_owned()]];
    for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join("problems").read_dir().unwrap() {
        let id = entry.unwrap().path().file_stem().unwrap().display().to_string();
        assert!(catalog.contains(&format!("\"{id}\"")), "{id}");
    }
}
