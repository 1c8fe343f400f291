//! The layout and the values of a problem that is a function.

use super::draft::{Draft, mentions};
use super::outline::name_of;
use super::patterns::regex;
use super::sentence::{Sentence, Term};
use super::values::{Argument, Quantity, Value, Values};
use crate::input::shape::guess::Round;
use crate::input::shape::guess::{Inner, Layout, Parameter, call_layout, declaration};

/// What the statement says of an argument's form. `story` is all of it, with formulas written plainly.
fn parameter(name: &str, story: &str, constraints: &str) -> Parameter {
    let has_nodes = story.contains("Node.val")
        || story.contains("number of nodes")
        || story.contains("linked list");
    let is_tree =
        regex!("^(root|tree|subRoot|p$|q$|original)").is_match(name) && story.contains("tree");
    let is_list = regex!(r"^(head|l\d|list)").is_match(name) && story.contains("linked");
    let nodes = match () {
        () if !has_nodes && !name.starts_with("root") => None,
        () if is_tree
            && regex!(r"(?i)(root|given).{0,20}(binary search tree|BST)").is_match(story) =>
        {
            Some("BST")
        }
        () if is_tree => Some("TreeNode"),
        () => is_list.then_some("ListNode"),
    };
    let rows = regex!(r"(\w+)(?:\[\w\] ?(?:=|[은는].{0,30}?)|의 (?:각 )?(?:원소|행)[은는].{0,20}?) ?\[((?:[^\[\]]|\[\w+\])+)\]").captures_iter(story);
    let row = rows
        .filter(|it| &it[1] == name)
        .map(|it| it[2].to_owned())
        .find(|it| it.contains(',') && !it.starts_with(char::is_numeric));
    let column = |text: &str| regex!(r"\[\w\]|[ \[\]]").replace_all(text, "").into_owned();
    let constraints = &regex!(r"\[[jr]\]\.length").replace_all(constraints, "[i].length");
    let inner_length = format!("{name}[i].length");
    let says = |pattern: &regex_lite::Regex| {
        pattern
            .captures_iter(constraints)
            .any(|it| it.iter().flatten().any(|it| it.as_str() == inner_length))
    };
    let is_grid = says(regex!(
        r"(?m)^[^≤\n]*(?:[A-Za-z]|\]\.length) = (\w+\[i\]\.length)|(\w+\[i\]\.length) = [A-Za-z]|[A-Za-z] = (\w+\[i\]\.length)"
    )) || constraints.contains(&format!("{name}[0].length"));
    let is_rectangle =
        regex!("사각형|가로 ?(길이|크기)|의 열의 |모든.{0,20}같|matrix|grid|행렬|격자")
            .is_match(story);
    let inner = match row {
        Some(row) => Inner::Rows(row.split(',').map(column).collect()),
        None if is_grid || regex!("정사각|행과 열의 크기가 동일").is_match(constraints) => {
            Inner::Grid
        }
        None if says(regex!(r"(\w+\[i\]\.length)(?: = |[은는가] )\d+(?:$|[^\d이 ]| [^이])")) => {
            Inner::Rows(Vec::new())
        }
        None if constraints.contains(&inner_length) => {
            if is_rectangle {
                Inner::Grid
            } else {
                Inner::Ragged
            }
        }
        None => Inner::Unknown,
    };
    let is_plain = constraints.contains(&inner_length)
        || constraints.contains(&format!("{name}.length"))
            && !constraints.contains(&format!("{name}[i]"));
    Parameter {
        name: Some(name.into()),
        nodes,
        inner,
        is_plain: is_plain && !regex!("형태|형식|format|form of").is_match(constraints),
    }
}

pub fn layout(
    names: &[String],
    samples: &[String],
    story: &str,
    constraints: &str,
) -> Option<Layout> {
    let mut parameters =
        Vec::from_iter(names.iter().map(|name| parameter(name, story, constraints)));
    // A statement speaks of a sentence as one string, and not as a list of words.
    if let Ok(first) = call_layout(&parameters, samples, true) {
        for words in first
            .columns
            .iter()
            .filter(|it| it.is_quoted && first.text.contains(&format!("{{{}[] }}", it.name)))
        {
            parameters[words.place].is_plain = true;
        }
    }
    let reads = |layout: &Layout| {
        let declarations = Vec::from_iter(
            layout.columns.iter().filter_map(|it| declaration(it, false, Round::WithoutOrder)),
        );
        let draft = Draft::new(layout, samples);
        let loose = |rule: &String| rule.contains('{') && draft.with(&[rule]).is_none();
        declarations.iter().any(loose)
            || draft.with(&Vec::from_iter(declarations.iter().map(String::as_str))).is_some()
    };
    let plain = Vec::from_iter(
        names.iter().map(|name| Parameter { name: Some(name.clone()), ..Parameter::default() }),
    );
    [(&parameters, true), (&plain, false)]
        .into_iter()
        .find_map(|(all, splits)| call_layout(all, samples, splits).ok().filter(reads))
}

pub fn values(layout: &Layout, story: &str) -> Values {
    let argument = |text: &str| {
        let (head, element) = text.split_once(": ").unwrap_or((text, ""));
        let has_nodes = ["ListNode", "TreeNode", "BST"].contains(&element);
        Argument {
            name: head.split('[').next().unwrap_or(head).into(),
            lists: head.matches('[').count() + usize::from(has_nodes),
            has_columns: element.contains(' ') && !regex!(r#"^"[^"]*"$"#).is_match(element),
            has_nodes,
        }
    };
    let arguments = Vec::from_iter(layout.text.split(", ").map(argument));
    let value = |seen: &crate::input::shape::guess::Seen| {
        let name = arguments.get(seen.place).map_or("", |it| &it.name);
        // Programmers tells what an argument is just before it names it.
        let is_it = |&(at, _): &(usize, &str)| {
            mentions(
                &story[story.floor_char_boundary(at.saturating_sub(1))
                    ..story.ceil_char_boundary(at + name.len() + 1)],
                name,
            )
        };
        let before = story.match_indices(name).find(is_it).map_or("", |(at, _)| &story[..at]);
        let description =
            before.rsplit(|it: char| it.is_ascii_alphabetic() || ",.\n".contains(it)).next();
        Value {
            seen: seen.clone(),
            line: Some(seen.place),
            is_named: true,
            description: description.unwrap_or_default().into(),
            is_word: seen.is_quoted,
            is_a_place: false,
            first_index: 0,
        }
    };
    Values { all: layout.columns.iter().map(value).collect(), arguments, ..Values::default() }
}

/// The lengths that the story names, as in "an m x n grid" and "nums of length n".
pub fn add_named_lengths(values: &mut Values, story: &[Sentence]) {
    for sentence in story {
        let length = |name: &Term, depth| Term {
            indexes: vec!["i".into(); depth],
            is_length: true,
            ..name.clone()
        };
        let mut pairs = Vec::new();
        for found in regex!(r"({name}) ?(?:{name}|\*) ?({name})(?: [a-z-]+){0,3} ({name})|({name})(?:,| both| each)* of (?:the same )?(?:length|size) ({name})").captures_iter(&sentence.text) {
            let terms = Vec::from_iter(found.iter().skip(1).flatten().flat_map(|it| sentence.terms(it.as_str())).cloned());
            match &terms[..] {
                [rows, columns, grid] => pairs.extend([(rows.clone(), length(grid, 0)), (columns.clone(), length(grid, 1))]),
                [list, count] => pairs.push((count.clone(), length(list, 0))),
                _ => {}
            }
        }
        for (name, length) in pairs {
            if let (None, Some([quantity @ (Quantity::Formula(_) | Quantity::Length(_))])) =
                (values.resolve(&name), values.resolve(&length).as_deref())
            {
                values.aliases.push((name_of(&name), quantity.clone()));
            }
        }
    }
}
