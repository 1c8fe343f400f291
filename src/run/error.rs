//! Why a program could not be built or run. None of these is the program's fault.

use std::io;
use std::path::PathBuf;

use super::disk;
use super::runtime::{INSTALL_DEBUGGER, Runtime};
use crate::check::host::HostError;
use crate::source::Language;
use crate::text::{Lang, Phrase, say, system_error};

#[derive(Debug)]
pub enum RunError {
    UnknownLanguage(Language),
    MissingTool(&'static Runtime),
    MissingDebugger,
    CompilerStopped(&'static Runtime),
    /// Even a trivial program fails when it and the tool are confined.
    ToolNeedsMore(&'static Runtime),
    CannotStart {
        program: PathBuf,
        error: io::Error,
    },
    /// The input was to be put at a path outside the working folder.
    InputFileOutside(String),
    Starved,
    DiskFull,
    /// Nobody waits for the result any more.
    Cancelled,
    Io(io::Error),
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        if disk::is_lack_of_space(&error) { Self::DiskFull } else { Self::Io(error) }
    }
}

impl From<RunError> for HostError {
    fn from(error: RunError) -> Self {
        Self { why: Phrase::of(|lang| error.describe(lang)) }
    }
}

impl RunError {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::UnknownLanguage(language) => {
                let name = language.name();
                say!(lang, "there is no language named {name}", "알 수 없는 언어입니다: {name}")
            }
            Self::MissingTool(runtime) => {
                let (name, tool) = (runtime.language.name(), runtime.tools[0]);
                let install = runtime.how_to_install(lang);
                say!(
                    lang,
                    "{name} programs need {tool}, and no working one is on the PATH; to install it: {install}",
                    "{name} 프로그램에 필요한 도구({tool})를 PATH에서 찾지 못했습니다. 설치 방법: {install}"
                )
            }
            Self::MissingDebugger => {
                let install = INSTALL_DEBUGGER.here();
                say!(
                    lang,
                    "to trace C or C++ takes gdb or lldb with Python, and no working one is on the PATH; to install it: {install}",
                    "C/C++ 프로그램의 실행 과정을 보려면 파이썬을 지원하는 gdb나 lldb가 필요한데, PATH에서 찾지 못했습니다. 설치 방법: {install}"
                )
            }
            Self::CompilerStopped(runtime) => {
                let tool = runtime.tools[0];
                say!(
                    lang,
                    "{tool} took too much time or memory, and was stopped",
                    "컴파일러({tool})가 시간이나 메모리를 너무 많이 써서 중단했습니다"
                )
            }
            Self::ToolNeedsMore(runtime) => {
                let tool = runtime.tools[0];
                say!(
                    lang,
                    "{tool} does not work in the sandbox; put the real tool on the PATH in place of a wrapper, or give --no-sandbox",
                    "샌드박스 안에서는 도구({tool})가 동작하지 않습니다. 래퍼 대신 실제 도구를 PATH에 넣거나 --no-sandbox 옵션을 주세요"
                )
            }
            Self::CannotStart { program, error } => {
                let (program, why) = (program.display(), system_error(error, lang));
                say!(lang, "cannot run {program}: {why}", "실행할 수 없습니다: {program} ({why})")
            }
            Self::InputFileOutside(path) => say!(
                lang,
                "cannot put the input at {path}: it must be a relative path to a file",
                "입력 파일을 만들 수 없습니다: {path} (파일의 상대 경로여야 합니다)"
            ),
            Self::Starved => say!(
                lang,
                "this machine is too busy to time the program; try again later",
                "컴퓨터 부하가 높아 시간을 잴 수 없습니다. 잠시 뒤에 다시 해 보세요"
            ),
            Self::DiskFull => {
                let folder = std::env::temp_dir();
                let folder = folder.display();
                say!(
                    lang,
                    "the disk is full; free some space for {folder}, and try again",
                    "디스크가 가득 찼습니다. 임시 폴더({folder})의 공간을 확보한 뒤 다시 해 보세요"
                )
            }
            Self::Cancelled => say!(lang, "interrupted", "중단되었습니다"),
            Self::Io(error) => {
                let why = system_error(error, lang);
                say!(
                    lang,
                    "cannot work in the temporary folder: {why}",
                    "임시 폴더에서 작업할 수 없습니다: {why}"
                )
            }
        }
    }
}
