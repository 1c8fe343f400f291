//! Makes a program ready for a problem whose inputs are a function's arguments.
//!
//! A value that a signature cannot take would fail the program through no fault of its own. So the
//! description is held against each program's types before anything runs.

use super::setup::Setup;
use crate::input::shape::Contents;
use crate::solve::moves::interval::Interval;
use crate::source::function::{Callee, Parameter, Type, Uncallable, Wanted};
use crate::source::{File, Files, Language, Source};
use crate::text::{Phrase, phrase, phrases};

/// Past this, JavaScript's numbers skip some integers.
const SAFE_IN_JAVASCRIPT: i128 = (1 << 53) - 1;

/// Why a program cannot be checked for this problem.
pub struct Unfit {
    pub why: Phrase,
    /// The functions from which the user must choose, if that is why.
    pub choices: Vec<String>,
}

impl Unfit {
    pub fn of(trouble: Uncallable, file: &str) -> Self {
        let why = trouble.describe(file);
        Self {
            why,
            choices: if let Uncallable::Several(names) = trouble { names } else { Vec::new() },
        }
    }
}

impl From<Phrase> for Unfit {
    fn from(why: Phrase) -> Self {
        Self { why, choices: Vec::new() }
    }
}

impl Setup {
    /// The program as it is to be run: with its function called, where the problem has a call.
    /// `reference` is `None` for the reference itself, and where there is none.
    pub fn runnable(&self, source: Source, reference: Option<&Source>) -> Result<Source, Unfit> {
        let (name, is_guessed) = (name_of(&source), self.descriptions.is_guessed());
        let mut files = match (source, reference) {
            (Source::Files(files), _) if self.has_call() => files,
            (source, Some(other)) if is_guessed && source.only_defines_a_function() => {
                return Err(prints_and_returns(&name_of(other), &name).into());
            }
            (source, _) => return Ok(source),
        };
        let Some(shape) = self.descriptions.value.last().map(|it| &it.shape) else {
            return Ok(Source::Files(files));
        };
        let arguments = shape.arguments();
        let types = Vec::from_iter(arguments.iter().map(|(_, contents)| outline_of(contents)));
        let wanted = Wanted {
            names: &self.function_names,
            arity: Some(arguments.len()),
            types: &types,
            like: reference.and_then(Source::callee),
        };
        let found = function_in(&mut files, wanted);
        // Its compiler will say best what is wrong.
        let is_script = files.language.syntax().is_a_script();
        if (is_script || found.is_err()) && !files.code().is_balanced() {
            return Ok(Source::Files(files));
        }
        if (is_guessed || found.is_err()) && files.reads_input() {
            return Err(match reference {
                Some(reference) => prints_and_returns(&name, &name_of(reference)),
                None => Phrase::of(|lang| lang.prints_but_is_called(&name)),
            }
            .into());
        }
        let callee = found.map_err(|trouble| Unfit::of(trouble, &name))?;
        if reference.is_none() && callee.returns_no_length() {
            return Err(Phrase::of(|lang| lang.has_no_length(&name)).into());
        }
        for ((argument, contents), parameter) in arguments.iter().zip(&callee.parameters) {
            let misfit = |it| misfit(it, &parameter.kind, callee.language);
            if let Some(what) = contents.iter().find_map(misfit) {
                return Err(does_not_fit(&name, argument, parameter, &what).into());
            }
        }
        Ok(Source::Files(Files { callee: Some(callee), ..files }))
    }
}

/// A student may keep `Solution.java` beside a class that tries it out.
fn function_in(files: &mut Files, wanted: Wanted) -> Result<Callee, Uncallable> {
    let holds_it = |file: &File| file.name == "Solution.java";
    if let Some(part) = files.auxiliary.iter_mut().find(|it| holds_it(it)) {
        std::mem::swap(part, &mut files.entry);
    }
    files.function(wanted)
}

fn name_of(source: &Source) -> String {
    source.files().map(|files| files.entry.name.clone()).unwrap_or_default()
}

fn prints_and_returns(printer: &str, returner: &str) -> Phrase {
    Phrase::of(|lang| lang.one_prints_one_returns(printer, returner))
}

fn does_not_fit(file: &str, argument: &str, parameter: &Parameter, what: &Phrase) -> Phrase {
    let kind = if parameter.spelling.is_empty() { "number" } else { &parameter.spelling };
    let kind = match parameter.kind.element() {
        Type::TreeNode => "TreeNode",
        Type::ListNode => "ListNode",
        _ => kind,
    };
    Phrase::of(|lang| lang.description_does_not_fit(file, argument, kind, lang.pick(what)))
}

/// What a script needs to know of an argument: its lists and its nodes.
fn outline_of(contents: &[Contents]) -> Type {
    match contents {
        [Contents::List(elements), ..] => outline_of(elements).in_lists(1),
        [Contents::Linked(_)] => Type::ListNode,
        [Contents::Tree(_)] => Type::TreeNode,
        _ => Type::Any,
    }
}

/// What the description allows there, if the type cannot hold it.
fn misfit(contents: &Contents, kind: &Type, language: Language) -> Option<Phrase> {
    let node = Type::Whole(i32::MIN.into()..=i32::MAX.into());
    let any_of = |all: &[Contents], kind| all.iter().find_map(|it| misfit(it, kind, language));
    let beyond = |name: &str, Interval { low, high }: Interval, least: i128, most: i128| {
        let end = [high, low].into_iter().find(|end| !(least..=most).contains(end))?;
        Some(phrase!(
            "the rules let {name} be {end}. Give it the statement's bounds",
            "제한에 따르면 {name} 값이 {end}까지 갑니다. 문제에 나온 범위를 적어 주세요"
        ))
    };
    match (contents, kind) {
        (Contents::Whole(name, bounds), Type::Whole(range)) => {
            beyond(name, *bounds, *range.start(), *range.end())
        }
        (Contents::Whole(name, bounds), Type::Any | Type::Decimal) => {
            beyond(name, *bounds, -SAFE_IN_JAVASCRIPT, SAFE_IN_JAVASCRIPT)
                .filter(|_| language == Language::JavaScript)
        }
        (Contents::List(elements), Type::Any) => any_of(elements, kind),
        (Contents::List(elements), Type::List(element)) => any_of(elements, element),
        (Contents::List(elements), Type::ListNode) => any_of(elements, &node),
        (Contents::Linked(value), Type::List(element)) => misfit(value, element, language),
        (Contents::Linked(value), Type::ListNode) | (Contents::Tree(value), Type::TreeNode) => {
            misfit(value, &node, language)
        }
        (_, Type::Any)
        | (Contents::Decimal, Type::Decimal)
        | (Contents::Boolean, Type::Boolean)
        | (Contents::Text { .. }, Type::Text)
        | (Contents::Text { is_character: true }, Type::Character) => None,
        (_, wanted) => Some(how_to_write(wanted)),
    }
}

fn how_to_write(kind: &Type) -> Phrase {
    let example = match kind {
        Type::Boolean => "--call 'flag: bool'",
        Type::Character => "--where 'c ~ [a-z]'",
        Type::Text => "--where 's ~ [a-z]{1,100}'",
        Type::List(_) => "--call 'A[], grid[][]'",
        Type::ListNode => "--call 'head: ListNode'",
        Type::TreeNode => "--call 'root: TreeNode'",
        _ => "--call 'n' --where '1 <= n <= 100'",
    };
    phrase!(
        "the description has another kind of value there. Write that kind as in {example}",
        "그 자리에 다른 종류의 값을 적었습니다. 이 종류는 {example} 꼴로 씁니다"
    )
}

phrases! {
    trait Words;
    one_prints_one_returns(printer, returner) => "{printer} reads input and prints its answer, but {returner} is a function that returns it; to be compared, both must do the same. With --call, a function is called in both", "{printer} 파일은 입력을 읽고 답을 출력하는데 {returner} 파일은 답을 반환하는 함수입니다. 두 프로그램의 방식이 같아야 비교할 수 있습니다. --call 옵션을 주면 양쪽 모두 함수를 호출합니다";
    prints_but_is_called(file) => "{file} reads input and prints its answer, but a call is for a function that returns it; describe standard input with --input", "{file} 파일은 입력을 읽고 답을 출력하는 프로그램이라 함수로 호출할 수 없습니다. 표준 입력은 --input 옵션으로 설명해 주세요";
    has_no_length(file) => "{file} returns an array of C's, which does not say how long it is; it can be checked, but the reference must be in another language", "{file}의 함수는 길이를 알 수 없는 C 배열을 반환합니다. 채점은 받을 수 있지만 기준 프로그램은 다른 언어여야 합니다";
    description_does_not_fit(file, argument, kind, what) => "the description does not fit {file}, which takes {argument} as {kind}: {what}", "인자 설명이 {file}의 함수와 맞지 않습니다 ({argument} 인자의 자료형: {kind}). {what}";
}
