//! Validators with the usual kinds of rule, run backwards. The true validator has passed each input
//! that is seen here, and an independent test of ours passes it again.

use std::collections::BTreeSet;

use crate::packages::{Package, outcome};
use crate::{Run, names_in};

fn package(body: &str, more: &[(&str, &str)]) -> Package {
    let validator = format!(
        "#include \"testlib.h\"\n#include <set>\n\
         int main(int argc, char *argv[]) {{ registerValidation(argc, argv); {body} inf.readEof(); }}"
    );
    Package::new(&[("validator.cpp", &validator), ("correct.py", "print(0)")]).with(more)
}

/// The first inputs whose names end so.
fn drawn(package: &Package, kind: &str) -> Vec<String> {
    package.command("tests p --out t --cases 40").run().ok();
    let folder = package.0.path().join("t");
    let names = names_in(&folder).into_iter().filter(|name| name.ends_with(&format!("-{kind}.in")));
    names.map(|name| std::fs::read_to_string(folder.join(name)).unwrap()).collect()
}

fn numbers(input: &str) -> Vec<usize> {
    input.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_tree_is_found_though_no_rule_is_named() {
    let package = package(
        r#"int n = inf.readInt(2, 5000, "N"); inf.readEoln();
        std::vector<int> above(n + 1);
        auto root = [&](int v) { while (above[v]) v = above[v]; return v; };
        for (int i = 1; i < n; i++) {
            int u = root(inf.readInt(1, n, "u")); inf.readSpace();
            int v = root(inf.readInt(1, n, "v")); inf.readEoln();
            ensuref(u != v, "a cycle");
            above[v] = u;
        }"#,
        &[],
    );
    let trees = Vec::from_iter(drawn(&package, "edge").iter().map(|it| numbers(it)));
    assert!(trees.len() >= 20 && trees.is_sorted_by_key(Vec::len) && trees[0][0] == 2, "{trees:?}");
    for tree in trees {
        let mut reached = BTreeSet::from([1]);
        for edge in tree[1..].repeat(tree[0]).chunks(2) {
            if edge.iter().any(|end| reached.contains(end)) {
                reached.extend(edge);
            }
        }
        assert_eq!((reached.len(), tree.len()), (tree[0], 2 * tree[0] - 1));
    }
    assert!(drawn(&package, "heavy").iter().any(|it| it.starts_with("5000\n")));
}

#[test]
fn a_grid_gets_rows_of_its_width_and_one_start() {
    let package = package(
        r#"int n = inf.readInt(1, 50, "N"); inf.readSpace();
        int m = inf.readInt(1, 50, "M"), starts = 0; inf.readEoln();
        while (n--) {
            std::string row = inf.readToken("[.#S]{1,50}", "row"); inf.readEoln();
            ensuref((int)row.size() == m, "its width");
            for (char cell : row) starts += cell == 'S';
        }
        if (starts != 1) exit(3);"#,
        &[],
    );
    let grids = drawn(&package, "edge");
    assert!(grids.len() >= 20 && grids[0] == "1 1\nS\n", "{grids:?}");
    assert!(grids.iter().all(|grid| grid.matches('S').count() == 1));
}

#[test]
fn commands_of_several_kinds_up_to_the_end_are_drawn_and_cut_down() {
    let package = package(
        r#"do {
            int kind = inf.readInt(1, 2, "kind");
            if (kind == 1) inf.readSpace(), inf.readInt(1, 99, "x");
            inf.readEoln();
        } while (!inf.eof());"#,
        &[("testcase_1.txt", &"1 5\n2\n1 77\n1 30\n2\n".repeat(20))],
    );
    let wrong = "lines = open(0).read().split('\\n')\nprint(int('1 77' in lines and '2' in lines))";
    assert_eq!(outcome(&package.check_whole(wrong, "--json").json())[1].len(), "1 77\n2\n".len());
    assert!(drawn(&package, "edge").iter().any(|input| input.lines().count() > 2));
}

#[test]
fn a_free_line_has_the_letters_of_the_generator_s_inputs() {
    let generator =
        "import random, sys\nrandom.seed(sys.argv[1])\nprint(''.join(random.choices('xy', k=9)))";
    let package = package("inf.readLine();", &[("generator.py", generator)]);
    let lines = drawn(&package, "edge");
    assert!(lines.len() >= 12 && lines[0].len() == 2, "{lines:?}");
    assert!(lines.iter().all(|line| line.trim_end_matches(['x', 'y', '\n']).is_empty()));
}

#[test]
fn a_problem_with_few_inputs_is_run_on_all_of_them() {
    let body = r#"int n = inf.readInt(1, 20, "N"); inf.readEoln(); ensuref(n % 2 == 0, "odd");"#;
    let report = package(body, &[]).check_whole("print(0)", "--json").json();
    assert_eq!(
        (&report["verdict"], &report["stopped"], &report["passed"]),
        (&"AC".into(), &"exhausted".into(), &10.into())
    );
}

#[test]
fn a_validator_that_the_stand_in_cannot_build_still_vets_a_guess() {
    let body = r#"ensuref(inf.peek() != '0', "a zero"); inf.readInt(0, 99, "a"); inf.readSpace();
        inf.readInt(0, 99, "b"); inf.readEoln();"#;
    let generator = "import sys\nseed = int(sys.argv[1])\nprint(10 + seed % 80, seed % 7)";
    let package = package(body, &[("generator.py", generator)]);
    let wrong = "print(int(int(input().split()[0]) < 2))";
    assert_eq!(outcome(&package.check_whole(wrong, "--json").json()), ["WA", "1 0\n"]);
}

#[test]
fn a_validator_that_remembers_its_runs_is_not_taken_to_have_shown_every_input() {
    let body = r#"static bool seen[5]; int n = inf.readInt(1, 4, "N"); inf.readEoln();
        ensuref(!seen[0], "again"); seen[0] = n > 0;"#;
    let package = package(body, &[("sample_1.in", "1\n"), ("testcase.txt", "4\n")]);
    assert_eq!(package.check_whole("print(int(input() == '3'))", "--json").json()["input"], "3\n");
}
