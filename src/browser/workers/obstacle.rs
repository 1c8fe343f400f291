//! What a browser could not do, though the judge's machine could.

use serde::Deserialize;

use crate::app::host::HostError;
use crate::text::{cut, phrase};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Obstacle {
    /// The browser's stack is shallower than the judge's.
    Recursion,
    /// Python's sizes and indices have 32 bits here.
    WordSize,
    /// A module or a function is missing here. The detail names it.
    Missing,
    /// The interpreter died, or ran out of memory within the limit.
    Died,
    /// Python could not be fetched.
    NotLoaded,
}

impl Obstacle {
    pub fn depends_on_input(self) -> bool {
        matches!(self, Self::Recursion | Self::WordSize | Self::Died)
    }

    pub fn error(self, detail: &str) -> HostError {
        let detail = cut(detail, 80);
        let why = match self {
            Self::Recursion => phrase!(
                "On some input, the program recursed deeper than a browser can. The judge has more room, so it may well be right.",
                "어떤 입력에서 재귀가 브라우저의 한계보다 깊어졌습니다. 채점 서버에서는 더 깊이 들어갈 수 있으므로 맞는 프로그램일 수도 있습니다."
            ),
            Self::WordSize => phrase!(
                "The program needs a size or an index of more than 32 bits. The judge's Python has 64, so it may well be right.",
                "32비트를 넘는 크기나 인덱스가 필요합니다. 채점 서버의 Python은 64비트이므로 맞는 프로그램일 수도 있습니다."
            ),
            Self::Missing => phrase!(
                "The program uses something that a browser does not have: {detail}. If it is imported but not needed, remove the import.",
                "브라우저에 없는 기능을 쓰는 프로그램입니다: {detail}. 불러오기만 하고 쓰지 않는다면 그 줄을 지워 보세요."
            ),
            Self::Died => phrase!(
                "The browser could not go on running the program, perhaps for lack of memory. That says nothing of how it does on the judge.",
                "브라우저가 프로그램을 끝까지 실행하지 못했습니다. 메모리가 모자랐을 수 있습니다. 채점 서버에서도 그렇다는 뜻은 아닙니다."
            ),
            Self::NotLoaded => phrase!(
                "Python could not be loaded. Check the connection, and try again.",
                "Python을 불러오지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요."
            ),
        };
        HostError { why }
    }
}
