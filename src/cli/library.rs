//! `fewest library`

use std::path::Path;

use super::arguments::LibraryCommand;
use super::files::{Disk, print};
use super::libraries::index::Index;
use super::libraries::list::{self, Library};
use super::{Call, Failure, confinement};
use crate::app::{Error, FileSystem};
use crate::text::page::Page;
use crate::text::{phrases, shell_word};

pub fn run(call: &Call, command: Option<LibraryCommand>) -> Result<(), Failure> {
    let mut page = Page::default();
    match command.unwrap_or(LibraryCommand::List) {
        LibraryCommand::Add { folder, no_sandbox } => add(call, &folder, no_sandbox, &mut page)?,
        LibraryCommand::List => list_all(call, &mut page)?,
        LibraryCommand::Remove { folder } => remove(call, &folder, &mut page)?,
    }
    Ok(print(&page)?)
}

fn add(call: &Call, folder: &Path, is_trusted: bool, page: &mut Page) -> Result<(), Failure> {
    let lang = call.lang;
    let real = folder.read_dir().and_then(|_| folder.canonicalize());
    let real = real.map_err(|error| Error::unreadable(folder, &error))?;
    if real.to_str().is_none() {
        return Err(Failure::usage(lang.name_is_no_text(real.display())));
    }
    let was_trusted = list::read()?.iter().any(|it| it.path == real && it.is_trusted);
    if !is_trusted && !was_trusted {
        confinement::demand_for_a_library(call)?;
    }
    let index = Index::make(&real)?;
    let Some(first) = index.entries.first() else {
        return Err(Failure::usage(lang.no_packages(folder.display())));
    };
    list::change(|all| match all.iter_mut().find(|it| it.path == real) {
        Some(known) => known.is_trusted |= is_trusted,
        None => all.push(Library { path: real.clone(), is_trusted }),
    })?;
    index.save(&real);
    page.verbatim(&lang.added(folder.display(), index.entries.len()));
    page.paragraph(&lang.to_use());
    page.verbatim(&format!("fewest check {} my.py", shell_word(&first.id)));
    Ok(())
}

fn list_all(call: &Call, page: &mut Page) -> Result<(), Failure> {
    let (lang, all) = (call.lang, list::read()?);
    if all.is_empty() {
        page.paragraph(&lang.none_yet());
    }
    for Library { path, is_trusted } in all {
        let state = match path.is_dir() {
            true => lang.problems(Index::current(&path)?.entries.len()),
            false => lang.gone(),
        };
        let trust = if is_trusted { ", --no-sandbox" } else { "" };
        page.verbatim(&format!("{} ({state}{trust})", path.display()));
    }
    Ok(())
}

fn remove(call: &Call, folder: &Path, page: &mut Page) -> Result<(), Failure> {
    // The folder itself may be gone.
    let names = [Disk.real_path(folder), std::path::absolute(folder).unwrap_or_default()];
    let Some(library) = list::read()?.into_iter().find(|it| names.contains(&it.path)) else {
        return Err(Failure::usage(call.lang.not_a_library(folder.display())));
    };
    list::change(|all| all.retain(|it| it.path != library.path))?;
    Index::forget(&library.path);
    page.verbatim(&call.lang.removed(folder.display()));
    Ok(())
}

phrases! {
    trait Words;
    name_is_no_text(path) => "the folder's path is not valid Unicode, so it cannot be remembered: {path}", "폴더 경로가 올바른 유니코드가 아니어서 등록할 수 없습니다: {path}";
    no_packages(path) => "there is no package in {path}; a package is a folder with metadata.yaml, problem.yaml or a right program", "폴더에 문제 패키지가 없습니다. 패키지는 metadata.yaml, problem.yaml 또는 정답 프로그램이 든 폴더입니다: {path}";
    added(path, count) => "Added {path} (problems: {count})", "라이브러리를 등록했습니다: {path} (문제 {count}개)";
    to_use() => "`fewest list WORD` searches them. To check a program:", "`fewest list 검색어` 명령으로 문제를 찾을 수 있습니다. 채점하려면:";
    none_yet() => "There is no library yet. `fewest library add FOLDER` adds a folder of packages.", "등록된 라이브러리가 없습니다. `fewest library add 폴더` 명령으로 문제 패키지가 든 폴더를 등록할 수 있습니다.";
    problems(count) => "problems: {count}", "문제 {count}개";
    gone() => "the folder is gone", "폴더가 없음";
    not_a_library(path) => "{path} is not a library; `fewest library list` shows those that are", "등록된 라이브러리가 아닙니다 (`fewest library list` 명령으로 확인할 수 있습니다): {path}";
    removed(path) => "Forgot {path}; its files are untouched", "라이브러리 등록을 해제했습니다 (파일은 그대로 있습니다): {path}";
}
