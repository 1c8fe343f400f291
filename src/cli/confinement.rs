//! Decides, for every command, whether its programs are confined.
//!
//! They are wherever the system allows. Where it does not, only those run that the user chose one by
//! one: a lone source, the programs that flags name, and those of a library that they have trusted.

use std::path::{Path, PathBuf};

use super::{Call, Failure, folders, libraries};
use crate::app::Problem;
use crate::run::{Cache, Private, Processes, Sandbox};
use crate::text::phrases;

/// What a command is about to run, and how the user wants that done.
#[derive(Default)]
pub struct Request<'a> {
    /// `--sandbox`
    pub is_required: bool,
    /// `--no-sandbox`
    pub is_declined: bool,
    /// The files and folders to be checked. A `-- COMMAND` has none, and is never confined.
    pub sources: &'a [PathBuf],
    pub is_class: bool,
    /// What else the command reads or writes for itself.
    pub private: &'a [PathBuf],
}

/// The host with its sandbox and its cache.
pub fn host(
    call: &Call,
    host: Processes,
    problem: &Problem,
    request: Request,
) -> Result<Processes, Failure> {
    Ok(host.within(sandbox(call, problem, request)?).caching_in(folders::cache().map(Cache::new)))
}

/// A library's programs will run without being named, so they must be confined or else trusted.
pub fn demand_for_a_library(call: &Call) -> Result<(), Failure> {
    let refusal = open(call, Private::new(&[], false))?.err();
    refusal.map_or(Ok(()), |why| Err(Failure::Unfinished(call.lang.trust_the_library(why))))
}

/// The inner error says why this system cannot confine.
fn open(call: &Call, private: Private) -> Result<Result<Sandbox, String>, Failure> {
    let lang = call.lang;
    let sandbox =
        Sandbox::new(private).map_err(|error| Failure::Unfinished(error.describe(lang)))?;
    Ok(sandbox.map_err(|why| lang.pick(&why).into()))
}

/// `None` if the programs are to run with the user's rights, or if there are none.
fn sandbox(call: &Call, problem: &Problem, request: Request) -> Result<Option<Sandbox>, Failure> {
    let Request { is_required, is_declined, sources, is_class, private } = request;
    let programs: Vec<PathBuf> = problem.programs().map(|(_, path)| path).collect();
    if is_declined || sources.is_empty() && programs.is_empty() {
        return Ok(None);
    }
    let mut named = [sources, &programs, private].concat();
    let package = problem.package().map(|(_, folder)| folder);
    named.extend(problem.file().or(package).map(Path::to_owned));
    // They hold right programs, and the builds of those and of classmates' programs.
    named.extend(libraries::folders().into_iter().chain(folders::cache()).filter(|it| it.exists()));
    let lang = call.lang;
    let why = match open(call, Private::new(&named, is_class))? {
        Ok(sandbox) => return Ok(Some(sandbox)),
        Err(why) => lang.cannot_confine(why),
    };
    Err(Failure::Unfinished(match problem.file().or(package.filter(|it| !libraries::trusts(it))) {
        _ if is_required => why,
        _ if is_class => lang.read_the_sources(why),
        Some(file) if !programs.is_empty() => lang.read_the_programs(why, file.display()),
        _ => return Ok(None),
    }))
}

phrases! {
    trait Words;
    cannot_confine(why) => "this system cannot confine programs ({why}), so nothing was run", "이 컴퓨터에서는 샌드박스를 쓸 수 없어서 아무것도 실행하지 않았습니다 ({why})";
    trust_the_library(why) => "this system cannot confine programs ({why}), so the library was not added; if you trust its programs to run with your own rights, add it with --no-sandbox", "이 컴퓨터에서는 샌드박스를 쓸 수 없어서 라이브러리를 등록하지 않았습니다 ({why}). 그 안의 프로그램을 현재 사용자 권한으로 실행해도 된다면 --no-sandbox 옵션을 붙여 등록해 주세요";
    read_the_sources(refusal) => "{refusal}; if you trust all these sources, give --no-sandbox to run them with your own rights", "{refusal}. 소스를 모두 믿을 수 있다면 --no-sandbox 옵션을 주어 현재 사용자 권한으로 실행할 수 있습니다";
    read_the_programs(refusal, file) => "{refusal}; if you trust the programs that {file} names, give --no-sandbox to run them with your own rights", "{refusal}. 문제({file})에 딸린 프로그램을 믿을 수 있다면 --no-sandbox 옵션을 주어 현재 사용자 권한으로 실행할 수 있습니다";
}
