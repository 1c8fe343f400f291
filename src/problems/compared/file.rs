//! Reads and writes a problem file that has no moves.

use std::collections::BTreeMap;

use serde::Serialize;

use super::case::with_last_newline;
use super::comparison::Comparison;
use super::description::{Description, parse_satisfiable};
use super::fact::Fact;
use super::leniency::Leniency;
use super::setup::{Role, Setup};
use crate::check::subject::Gaps;
use crate::input::reader::Validation;
use crate::input::shape::{Notation, Shape};
use crate::problems::allowance::Judge;
use crate::problems::file::schema::File;
use crate::problems::file::{FileError, FileErrorKind, FileText};

pub fn read(source: &FileText, file: &File) -> Result<Setup, FileError> {
    let named = [
        (Role::Reference, file.reference.as_ref()),
        (Role::Validator, file.validator.as_ref()),
        (Role::Checker, file.checker.as_ref().map(|it| it.as_ref())),
        (Role::Generator, file.generator.as_ref().map(|it| it.as_ref())),
    ];
    let programs: Vec<_> =
        named.into_iter().filter_map(|(role, path)| Some((role, path?.clone()))).collect();
    let mut about = source.about(file)?;
    about.several_answers = file.checker.is_some() || file.tolerance.is_some() || file.many_answers;
    // A sample's first line may begin with spaces, or be all that it has.
    for ((input, output), sample) in about.samples.iter_mut().zip(&file.samples) {
        if let Some(written) = sample.output.as_ref().filter(|_| file.exact.is_some()) {
            *output = with_last_newline(written.as_ref().clone());
        }
        *input = format!("{}\n", sample.input.as_ref().trim_end());
    }

    if let Some((_, call)) = file.input.as_ref().zip(file.call.as_ref()) {
        return source.fail(call.span(), FileErrorKind::OneOf("generator, input, call"));
    }
    let descriptions = match (&file.generator, file.layout(), &file.constraints) {
        (Some(_), None, None) => Vec::new(),
        (Some(generator), ..) => {
            return source.fail(generator.span(), FileErrorKind::OneOf("generator, input, call"));
        }
        (None, ..) => {
            // A sample shows that the rules can be met.
            let parse = if file.samples.is_empty() { parse_satisfiable } else { Shape::parse_as };
            let notation = if file.call.is_some() { Notation::Call } else { Notation::Lines };
            let shape = source.shape(file, |layout, rules| parse(notation, layout, rules))?;
            for input in file.samples.iter().map(|sample| &sample.input) {
                if let Err(error) = shape.read_all(input.as_ref().as_bytes(), Validation::Legal) {
                    return source.fail(input.span(), FileErrorKind::SampleInput(error.kind));
                }
            }
            let (input, rules) = (about.layout.join("; "), about.constraints.clone());
            let cautious = file.gaps.as_ref().map_or(&[][..], |it| &it.cautious);
            Description { input, rules, shape }.after_a_cautious_one(cautious)
        }
    };
    let descriptions =
        if file.guessed { Fact::guessed(descriptions) } else { Fact::stated(descriptions) };
    let mut setup = Setup::new(about, programs, descriptions, comparison(source, file)?);
    let &File { any_order, any_inner_order, ignore_case, .. } = file;
    let leniency = Leniency { any_order, any_inner_order, ignore_case };
    if let Some(checker) = file.checker.as_ref().filter(|_| leniency != Leniency::default()) {
        let keys = match (any_order, any_inner_order) {
            (true, _) => "checker, any_order",
            (_, true) => "checker, any_inner_order",
            _ => "checker, ignore_case",
        };
        return source.fail(checker.span(), FileErrorKind::OneOf(keys));
    }
    setup.allow(leniency);
    setup.function_names.clone_from(&file.functions);
    (setup.has_many_answers, setup.gaps) = (file.many_answers, file.gaps.clone());
    Ok(setup)
}

fn comparison(source: &FileText, file: &File) -> Result<Option<Comparison>, FileError> {
    let exact = file.exact.as_ref().filter(|exact| *exact.as_ref());
    let spans = [
        file.checker.as_ref().map(|it| it.span()),
        file.tolerance.as_ref().map(|it| it.span()),
        exact.map(|it| it.span()),
    ];
    if let Some(second) = spans.into_iter().flatten().nth(1) {
        return source.fail(second, FileErrorKind::OneOf("checker, tolerance, exact"));
    }
    match &file.tolerance {
        Some(it) => Comparison::within(*it.as_ref()).map_or_else(
            || source.fail(it.span(), FileErrorKind::Tolerance),
            |within| {
                Ok(Some(if file.absolute_only && file.call.is_none() {
                    within.absolute_only()
                } else {
                    within
                }))
            },
        ),
        None => Ok(exact.map(|_| Comparison::Exact)),
    }
}

/// What a file holds that the setup does not.
pub struct Particulars<'a> {
    pub id: &'a str,
    pub title: &'a str,
    /// The setup's programs, with paths from the file's folder.
    pub programs: Vec<(Role, String)>,
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u64>,
}

#[derive(Serialize)]
struct Written<'a> {
    format: i64,
    id: &'a str,
    input: Option<&'a str>,
    call: Option<&'a str>,
    functions: Option<&'a [String]>,
    constraints: Option<&'a [String]>,
    guessed: Option<bool>,
    #[serde(flatten)]
    programs: BTreeMap<&'a str, &'a str>,
    tolerance: Option<f64>,
    absolute_only: Option<bool>,
    exact: Option<bool>,
    any_order: Option<bool>,
    any_inner_order: Option<bool>,
    ignore_case: Option<bool>,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    judge: Option<Judge>,
    extra_time: Option<bool>,
    many_answers: Option<bool>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    time_limits: BTreeMap<&'a str, f64>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    memory_limits: BTreeMap<&'a str, u64>,
    gaps: Option<&'a Gaps>,
    title: Prose<'a>,
    rules: Prose<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    samples: Vec<Sample<'a>>,
}

#[derive(Serialize)]
struct Prose<'a> {
    en: &'a str,
    ko: &'a str,
}

const PRINT_THE_SAME: Prose = Prose {
    en: "Print what the reference prints.",
    ko: "기준 프로그램과 같은 답을 출력합니다.",
};
const RETURN_THE_SAME: Prose = Prose {
    en: "Return what the reference returns.",
    ko: "기준 프로그램과 같은 값을 반환합니다.",
};

#[derive(Serialize)]
struct Sample<'a> {
    input: &'a str,
    output: Option<&'a str>,
}

fn sample((input, output): &(String, String)) -> Sample<'_> {
    Sample { input, output: (!output.is_empty()).then_some(output) }
}

/// A file holds one program of each role, so the setup must have no more.
pub fn write(setup: &Setup, particulars: &Particulars) -> String {
    let &Particulars { id, title, ref programs, time_limit, memory_limit } = particulars;
    // Of a guess from samples it keeps the most cautious. A statement's gaps say what that would add.
    let all = &setup.descriptions.value;
    let description = if setup.gaps.is_some() { all.last() } else { all.first() };
    let gaps = setup.gaps.as_ref().filter(|&it| *it != Gaps::default());
    // A limit that was given as a flag is the same for every language.
    let is_flagged = time_limit.is_some() || memory_limit.is_some();
    let (about, extras) = (&setup.about, &setup.about.extras);
    let is_absolute = matches!(setup.comparison.value, Comparison::AsFloats { .. });
    let is_as_in_format_2 = setup.leniency == Leniency::default()
        && !setup.has_call()
        && setup.has_reference()
        && gaps.is_none()
        && !is_absolute
        && !setup.has_many_answers;
    let layout = description.map(|it| it.input.as_str());
    let written = Written {
        // The earliest that has the keys, so that more versions can read it.
        format: if is_as_in_format_2 { 2 } else { 3 },
        id,
        input: layout.filter(|_| !setup.has_call()),
        call: layout.filter(|_| setup.has_call()),
        functions: Some(&setup.function_names[..]).filter(|it| setup.has_call() && !it.is_empty()),
        constraints: description.map(|it| &it.rules[..]),
        guessed: setup.descriptions.is_guessed().then_some(true),
        programs: programs.iter().map(|(role, path)| (role.key(), path.as_str())).collect(),
        tolerance: setup.comparison.value.tolerance(),
        absolute_only: is_absolute.then_some(true),
        exact: (setup.comparison.value == Comparison::Exact && !setup.has_checker())
            .then_some(true),
        any_order: setup.leniency.any_order.then_some(true),
        any_inner_order: setup.leniency.any_inner_order.then_some(true),
        ignore_case: setup.leniency.ignore_case.then_some(true),
        time_limit: time_limit.or(about.time_limit.map(|it| it.as_secs_f64())),
        memory_limit: memory_limit.or(about.memory_limit_mb),
        judge: if is_flagged {
            Some(Judge::Other)
        } else {
            setup.gaps.as_ref().map(|_| extras.judge)
        },
        extra_time: extras.no_extra_time.then_some(false),
        many_answers: setup.has_many_answers.then_some(true),
        time_limits: extras
            .own_times
            .iter()
            .filter(|_| time_limit.is_none())
            .map(|(language, time)| (language.name(), time.as_secs_f64()))
            .collect(),
        memory_limits: extras
            .own_memories_mb
            .iter()
            .filter(|_| memory_limit.is_none())
            .map(|&(language, mb)| (language.name(), mb))
            .collect(),
        gaps,
        title: Prose { en: title, ko: title },
        rules: match (setup.has_reference(), setup.has_call()) {
            (false, _) => Prose { en: "", ko: "" },
            (true, true) => RETURN_THE_SAME,
            (true, false) => PRINT_THE_SAME,
        },
        samples: setup.about.samples.iter().map(sample).collect(),
    };
    toml::to_string_pretty(&written).expect("TOML has all these types")
}
