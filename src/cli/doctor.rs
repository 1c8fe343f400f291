//! `fewest doctor`

use super::{Call, Failure};
use crate::cli::files::print;
use crate::run::error::RunError;
use crate::run::runtime::RUNTIMES;
use crate::run::scratch::Scratch;
use crate::run::{Sandbox, tools};
use crate::text::page::Page;
use crate::text::phrases;

pub fn run(call: &Call) -> Result<(), Failure> {
    let lang = call.lang;
    super::interrupt::catch(lang);
    let unfinished = |error: RunError| Failure::Unfinished(error.describe(lang));
    let scratch = Scratch::new().map_err(|error| unfinished(error.into()))?;
    let mut rows = vec![vec![lang.language(), lang.found_version()]];
    for runtime in &RUNTIMES {
        let found = tools::find(runtime, None, scratch.path()).and_then(|tool| {
            Ok([
                tools::version(runtime, &tool.path, scratch.path())?,
                tool.path.display().to_string(),
            ])
        });
        let [first, second] = match found {
            Ok(lines) => lines,
            Err(RunError::MissingTool(_)) => {
                [lang.not_installed(), lang.to_install(runtime.install.here())]
            }
            Err(error) => return Err(unfinished(error)),
        };
        rows.extend([vec![runtime.language.name().into(), first], vec![String::new(), second]]);
    }
    let mut page = Page::default();
    // A command to install with must not be cut short.
    crate::text::columns(&rows).iter().for_each(|line| page.verbatim(line));
    page.gap();
    page.paragraph(&match Sandbox::new(&[]) {
        Ok(_) => lang.sandbox_works(),
        Err(why) => lang.no_sandbox(lang.pick(&why)),
    });
    Ok(print(&page)?)
}

phrases! {
    trait Words;
    language() => "Language", "언어";
    found_version() => "Version, and where it is", "버전과 위치";
    sandbox_works() => "Sandbox: available. The programs of a class are confined, with Landlock and seccomp.", "샌드박스: 사용 가능. 여러 프로그램을 채점할 때 Landlock과 seccomp로 격리합니다.";
    no_sandbox(why) => "Sandbox: not available ({why}). Every program runs with your own rights.", "샌드박스: 사용 불가 ({why}). 모든 프로그램이 격리 없이 현재 사용자 권한으로 실행됩니다.";
    not_installed() => "not found", "찾지 못함";
    to_install(how) => "to install: {how}", "설치 방법: {how}";
}
