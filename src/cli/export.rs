//! `fewest tests`
//!
//! Cases are written as they are solved, so their outputs, which can be long, are never held. Where files
//! might be in the way, a first pass only compares.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use pollster::block_on;
use serde::Serializer;
use serde::ser::SerializeSeq;

use super::arguments::{Format, TestsArguments};
use super::confinement::{self, Request};
use super::files::{Disk, print};
use super::{Call, Failure, progress};
use crate::app::test_set::{self, Tally};
use crate::app::{Built, Origin};
use crate::run::Processes;
use crate::text::page::Page;
use crate::text::phrases;

/// Writes a file's contents.
type Contents<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

pub fn run(call: &Call, arguments: &TestsArguments) -> Result<(), Failure> {
    let problem = call.problem(&arguments.problem)?.against(arguments.against.as_deref())?;
    let contents = problem.contents(&Disk)?;
    if !contents.sources.is_empty() {
        super::interrupt::catch(call.lang);
    }
    let private = std::slice::from_ref(&arguments.out);
    let request = Request { is_declined: arguments.no_sandbox, private, ..Request::default() };
    let host = confinement::host(call, Processes::new(None), &problem, request)?
        .telling(progress::of_build);
    if problem.setup().and_then(|it| it.gaps.as_ref()).is_some_and(|it| !it.leave_no_doubt()) {
        call.note(&call.lang.may_be_illegal());
    }
    export(call, &block_on(problem.build(&contents, &host))?, arguments)
}

fn export(call: &Call, problem: &Built, arguments: &TestsArguments) -> Result<(), Failure> {
    let (lang, out) = (call.lang, &arguments.out);
    let usable = fs::create_dir_all(out)
        .and_then(|()| tempfile::tempfile_in(out))
        .and_then(|_| out.read_dir());
    let mut entries = usable.map_err(|error| Failure::unwritable(out, &error))?;
    if entries.next().is_some() {
        each_file(problem, arguments, |path, contents| match differs(path, contents) {
            true => Err(Failure::usage(lang.would_overwrite(path.display()))),
            false => Ok(()),
        })?;
    }
    let tally = each_file(problem, arguments, |path, contents| {
        write(path, contents).map_err(|error| Failure::unwritable(path, &error))
    })?;

    for note in problem.checkable().notes().iter().chain(&tally.note) {
        call.note(lang.pick(note));
    }
    if tally.unanswered > 0 {
        call.note(&lang.only_inputs(tally.unanswered));
    }
    if problem.checkable().about().several_answers {
        call.note(&lang.several_answers());
    }
    let mut page = Page::default();
    page.verbatim(&lang.wrote_cases(tally.made, out.display()));
    Ok(print(&page)?)
}

fn each_file(
    problem: &Built,
    &TestsArguments { ref out, cases, seed, format, .. }: &TestsArguments,
    visit: impl Fn(&Path, Contents) -> Result<(), Failure>,
) -> Result<Tally, Failure> {
    if format == Format::Cph {
        let mut made = Ok(Tally::default());
        visit(&out.join(format!("{}.json", problem.checkable().about().id)), &mut |file| {
            let mut json = serde_json::Serializer::pretty(&mut *file);
            let (mut list, mut written) = (json.serialize_seq(None)?, Ok(()));
            made = block_on(test_set::each(problem, seed, cases, |test| {
                written = list.serialize_element(&test);
                written.is_ok()
            }));
            written.and_then(|()| list.end())?;
            file.write_all(b"\n")
        })?;
        return Ok(made?);
    }
    let mut written = Ok(());
    let tally = block_on(test_set::each(problem, seed, cases, |test| {
        let (folder, answer): (PathBuf, _) = match (format, test.origin) {
            (Format::Oj, _) => (out.clone(), "out"),
            (_, Origin::Sample) => (out.join("data").join("sample"), "ans"),
            _ => (out.join("data").join("secret"), "ans"),
        };
        let output = test.output.as_ref().map(|output| (answer, output));
        written =
            [("in", &test.input)].into_iter().chain(output).try_for_each(|(extension, text)| {
                let name = format!("{}.{extension}", test.name);
                visit(&folder.join(name), &mut |file| file.write_all(text.as_bytes()))
            });
        written.is_ok()
    }))?;
    written.map(|()| tally)
}

fn write(path: &Path, contents: Contents) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = BufWriter::new(File::create(path)?);
    contents(&mut file)?;
    file.flush()
}

/// Whether a file is there with other contents.
fn differs(path: &Path, contents: Contents) -> bool {
    /// Fails when it is given bytes that are not the file's next ones.
    struct Comparer(BufReader<File>);

    impl Write for Comparer {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let mut old = vec![0; bytes.len()];
            self.0.read_exact(&mut old)?;
            if old == bytes { Ok(bytes.len()) } else { Err(ErrorKind::InvalidData.into()) }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let Ok(file) = File::open(path) else { return false };
    let mut comparer = Comparer(BufReader::new(file));
    contents(&mut comparer).is_err() || comparer.0.bytes().next().is_some()
}

phrases! {
    trait Words;
    may_be_illegal() => "the statement was not wholly understood, so some of these inputs may be illegal; `fewest show` says what is missing", "본문을 다 이해하지는 못해서 제한에 어긋난 입력이 섞일 수 있습니다. 빠진 내용은 `fewest show` 명령으로 볼 수 있습니다";
    would_overwrite(path) => "{path} is already there with other contents, so nothing was written; choose another folder", "내용이 다른 파일이 이미 있어서 아무것도 쓰지 않았습니다. 다른 폴더를 지정해 주세요: {path}";
    wrote_cases(count, folder) => "Cases written to {folder}: {count}", "케이스 {count}개를 저장했습니다: {folder}";
    only_inputs(count) => "there is no right program, so some cases have only their input (count: {count}); --against names one", "정답 프로그램이 없어서 케이스 {count}개는 입력만 저장했습니다. --against 옵션으로 정답 프로그램을 지정할 수 있습니다";
    several_answers() => "this problem has several right outputs, so a tool that compares text can reject a right program; `fewest check` allows for that", "이 문제는 정답이 여러 개라서 출력을 그대로 비교하는 도구에서는 맞는 프로그램도 틀릴 수 있습니다. `fewest check` 명령은 이를 고려해 채점합니다";
}
