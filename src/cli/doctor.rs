//! `fewest doctor`

use super::{Call, Failure, folders};
use crate::cli::files::print;
use crate::run::error::RunError;
use crate::run::runtime::{INSTALL_DEBUGGER, RUNTIMES, Runtime};
use crate::run::scratch::Scratch;
use crate::run::{Debugger, Private, Sandbox, tools};
use crate::text::page::Page;
use crate::text::phrases;

pub fn run(call: &Call) -> Result<(), Failure> {
    let lang = call.lang;
    super::interrupt::catch(lang);
    let unfinished = |error: RunError| Failure::Unfinished(error.describe(lang));
    let scratch = Scratch::new().map_err(|error| unfinished(error.into()))?;
    let mut rows = vec![vec![lang.language(), lang.found_version()]];
    for runtime in RUNTIMES.iter().filter_map(|usual| Runtime::here(usual.language)) {
        let found = tools::find(runtime, None, scratch.path()).and_then(|tool| {
            Ok([
                tools::version(runtime, &tool.path, scratch.path())?,
                tool.path.display().to_string(),
            ])
        });
        let [first, second] = match found {
            Ok([version, path]) if runtime.is_zig() => [format!("zig {version}"), path],
            Ok(lines) => lines,
            Err(RunError::MissingTool(_)) => {
                [lang.not_installed(), lang.to_install(runtime.how_to_install(lang))]
            }
            Err(error) => return Err(unfinished(error)),
        };
        rows.extend([vec![runtime.language.name().into(), first], vec![String::new(), second]]);
    }
    let mut page = Page::default();
    // A command to install with must not be cut short.
    crate::text::columns(&rows).iter().for_each(|line| page.verbatim(line));
    page.gap();
    page.verbatim(&match Debugger::find(scratch.path(), None) {
        Ok(debugger) => lang.traced_in(debugger.path.display()),
        Err(RunError::MissingDebugger) => lang.no_debugger(INSTALL_DEBUGGER.here()),
        Err(error) => return Err(unfinished(error)),
    });
    page.paragraph(&match Sandbox::new(Private::new(&[], false)).map_err(unfinished)? {
        Ok(sandbox) if sandbox.is_supervised() => lang.sandbox_works(),
        Ok(_) => format!("{} {}", lang.sandbox_works(), lang.no_listener()),
        Err(why) => lang.no_sandbox(lang.pick(&why)),
    });
    if let Some(cache) = folders::cache() {
        page.verbatim(&lang.builds_are_kept(cache.display()));
    }
    Ok(print(&page)?)
}

phrases! {
    trait Words;
    language() => "Language", "언어";
    found_version() => "Version, and where it is", "버전과 위치";
    sandbox_works() => "Sandbox: available. Every source is confined, with Landlock and seccomp.", "샌드박스: 사용 가능. 모든 소스를 Landlock과 seccomp로 격리해 실행합니다.";
    no_listener() => "No seccomp listener can be had here, so a program that makes too many processes or files is ended, not refused.", "이 환경에서는 seccomp 리스너를 쓸 수 없어서, 프로세스나 파일을 너무 많이 만드는 프로그램은 강제로 종료합니다.";
    no_sandbox(why) => "Sandbox: not available ({why}). A lone source, and the programs that its flags name, run with your own rights. A class, or the programs of a problem file or a package, run only with --no-sandbox.", "샌드박스: 사용 불가 ({why}). 소스 하나와 옵션으로 지정한 프로그램은 현재 사용자 권한으로 실행합니다. 여러 소스, 그리고 문제 파일이나 패키지에 딸린 프로그램은 --no-sandbox 옵션을 주어야 실행합니다.";
    traced_in(debugger) => "For --trace, C and C++ run in {debugger}", "C/C++ 프로그램의 --trace에 쓰는 디버거: {debugger}";
    no_debugger(how) => "For --trace, C and C++ need gdb or lldb: {how}", "C/C++ 프로그램에 --trace 옵션을 쓰려면 gdb나 lldb가 필요합니다. 설치 방법: {how}";
    builds_are_kept(folder) => "Builds are kept in {folder}", "컴파일 결과를 보관하는 곳: {folder}";
    not_installed() => "not found", "찾지 못함";
    to_install(how) => "to install: {how}", "설치 방법: {how}";
}
