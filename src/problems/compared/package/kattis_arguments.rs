//! The arguments that a Kattis package gives its validators, and the comparison that they ask for.
//!
//! Each group of cases may have its own. An input that we make belongs to no group, so it is legal
//! if it would be in any, and the package can be checked only if all groups judge outputs alike.

use serde::Deserialize;
use serde_json::Value;

use super::{CaseKind, Folder, Loaded, PackageError, Parts};
use crate::problems::compared::Comparison;
use crate::text::{Phrase, phrase};

pub const METADATA: &str = "problem.yaml";

/// In each version, the file that holds a group's settings.
const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default)]
struct Group {
    #[serde(alias = "input_validator_flags")]
    input_validator_args: Value,
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Value,
    args: Value,
}

/// A text as it is, and anything else as it would be written.
pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

/// A text, parted at its spaces; or a list.
pub fn words(value: &Value) -> Vec<String> {
    match value {
        Value::String(all) => all.split_whitespace().map(String::from).collect(),
        Value::Array(items) => items.iter().map(text).collect(),
        Value::Number(_) | Value::Bool(_) => vec![text(value)],
        Value::Null | Value::Object(_) => Vec::new(),
    }
}

impl Group {
    /// What holds for the case, each setting from the nearest file that has it.
    fn of_case(folder: &Folder, input: &str, constants: &[(String, String)]) -> Loaded<Self> {
        let parents = input.match_indices('/').map(|(end, _)| &input[..end]);
        let files = parents.flat_map(|parent| GROUP_FILES.map(|name| format!("{parent}/{name}")));
        let own = format!("{}.yaml", input.trim_end_matches(".in"));
        let mut group = Self::default();
        for path in files.chain([own]).filter(|path| folder.has(path)) {
            let nearer: Self = folder.yaml(&path, constants)?;
            let either = |near: Value, far| if near.is_null() { far } else { near };
            group = Self {
                input_validator_args: either(
                    nearer.input_validator_args,
                    group.input_validator_args,
                ),
                output_validator_args: either(
                    nearer.output_validator_args,
                    group.output_validator_args,
                ),
                args: either(nearer.args, group.args),
            };
        }
        Ok(group)
    }

    /// For the validator with this name, or this name and an extension.
    fn for_validator(&self, file: &str) -> Vec<String> {
        let Value::Object(map) = &self.input_validator_args else {
            return words(&self.input_validator_args);
        };
        let names = [file, file.split('.').next().unwrap_or(file)];
        let is_named =
            map.get("name").and_then(Value::as_str).is_some_and(|it| names.contains(&it));
        let own =
            if is_named { map.get("flags") } else { names.iter().find_map(|name| map.get(*name)) };
        own.map(words).unwrap_or_default()
    }

    fn for_checker(&self) -> Vec<String> {
        words(self.output_validator_args.get("flags").unwrap_or(&self.output_validator_args))
    }
}

/// `flags` are those that every case's checker gets.
pub fn load(
    folder: &Folder,
    validators: &[String],
    flags: Vec<String>,
    parts: &mut Parts,
) -> Loaded<()> {
    let package = &mut parts.package;
    let mut groups: Vec<Group> = Vec::new();
    for kind in [CaseKind::Fixed, CaseKind::Sample] {
        // The samples often have no settings, though the others' apply to them.
        let is_needed = groups.is_empty();
        for case in package.cases.iter().filter(|case| is_needed && case.kind == kind) {
            let group = Group::of_case(folder, &case.name, &package.constants)?;
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
    }
    for group in &groups {
        let arguments = Vec::from_iter(validators.iter().map(|name| group.for_validator(name)));
        if !package.validator_arguments.contains(&arguments) {
            package.validator_arguments.push(arguments);
        }
    }
    let own = groups.first().map(Group::for_checker).unwrap_or_default();
    if groups.iter().any(|group| !words(&group.args).is_empty()) {
        let why = Phrase::new(
            "its cases give a program arguments",
            "프로그램에 명령줄 인자를 주는 문제입니다",
        );
        package.unsupported.get_or_insert(why);
    } else if groups.iter().any(|group| group.for_checker() != own) {
        let why = Phrase::new(
            "its groups of cases judge outputs in different ways",
            "케이스 그룹마다 출력을 채점하는 방법이 다른 문제입니다",
        );
        package.unsupported.get_or_insert(why);
    }
    package.checker_arguments = [flags, own].concat();
    if !package.is_special {
        (parts.comparison, parts.ignores_case) = default_comparison(&package.checker_arguments)?;
    }
    Ok(())
}

/// With whether it ignores letter case.
fn default_comparison(arguments: &[String]) -> Loaded<(Comparison, bool)> {
    let (mut absolute, mut relative) = (None, None);
    let mut rest = arguments.iter();
    while let Some(flag) = rest.next() {
        let unknown = || {
            let why = phrase!(
                "the default comparison has no such argument, or it lacks its number: {flag}",
                "기본 비교 방식에 없는 인자이거나 뒤에 올 수가 빠졌습니다: {flag}"
            );
            PackageError::new(METADATA, why)
        };
        let mut number = || rest.next().and_then(|it| it.parse::<f64>().ok()).ok_or_else(unknown);
        match flag.as_str() {
            "case_sensitive" | "space_change_sensitive" => {}
            "float_absolute_tolerance" => absolute = Some(number()?),
            "float_relative_tolerance" => relative = Some(number()?),
            "float_tolerance" => {
                absolute = Some(number()?);
                relative = absolute;
            }
            _ => return Err(unknown()),
        }
    }
    let has = |flag: &str| arguments.iter().any(|it| it == flag);
    let comparison = match (absolute, relative) {
        (None, None) if has("space_change_sensitive") => Comparison::Exact,
        (None, None) => Comparison::Tokens,
        _ => Comparison::AsFloats {
            absolute: absolute.unwrap_or(0.0),
            relative: relative.unwrap_or(0.0),
        },
    };
    Ok((comparison, !has("case_sensitive")))
}
