//! Decides, for every command, whether its programs are confined.
//!
//! They are wherever the system allows. Where it does not, only those run that the user chose one by
//! one: a lone source, and the programs that flags name.

use std::path::{Path, PathBuf};

use super::{Call, Failure};
use crate::app::Problem;
use crate::run::{Private, Sandbox};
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

/// `None` if the programs are to run with the user's rights, or if there are none.
pub fn sandbox(
    call: &Call,
    problem: &Problem,
    request: Request,
) -> Result<Option<Sandbox>, Failure> {
    let Request { is_required, is_declined, sources, is_class, private } = request;
    let programs: Vec<PathBuf> = problem.programs().map(|(_, path)| path).collect();
    if is_declined || sources.is_empty() && programs.is_empty() {
        return Ok(None);
    }
    let mut named = [sources, &programs, private].concat();
    named.extend(problem.file().map(Path::to_owned));
    let lang = call.lang;
    let why = match Sandbox::new(Private::new(&named, is_class)) {
        Ok(Ok(sandbox)) => return Ok(Some(sandbox)),
        Ok(Err(why)) => lang.cannot_confine(lang.pick(&why)),
        Err(error) => return Err(Failure::Unfinished(error.describe(lang))),
    };
    Err(Failure::Unfinished(match problem.file() {
        _ if is_required => why,
        _ if is_class => lang.read_the_sources(why),
        Some(file) if !programs.is_empty() => lang.read_the_programs(why, file.display()),
        _ => return Ok(None),
    }))
}

phrases! {
    trait Words;
    cannot_confine(why) => "this system cannot confine programs ({why}), so nothing was run", "이 컴퓨터에서는 샌드박스를 쓸 수 없어서 아무것도 실행하지 않았습니다 ({why})";
    read_the_sources(refusal) => "{refusal}; if you trust all these sources, give --no-sandbox to run them with your own rights", "{refusal}. 소스를 모두 믿을 수 있다면 --no-sandbox 옵션을 주어 현재 사용자 권한으로 실행할 수 있습니다";
    read_the_programs(refusal, file) => "{refusal}; if you trust the programs that {file} names, give --no-sandbox to run them with your own rights", "{refusal}. 문제 파일({file})에 적힌 프로그램을 믿을 수 있다면 --no-sandbox 옵션을 주어 현재 사용자 권한으로 실행할 수 있습니다";
}
