//! The words of `check` that are not in its report.

use crate::text::phrases;

phrases! {
    pub trait Words;
    unknown_language(path, names) => "cannot tell the language of {path}; give --runtime, one of {names}", "언어를 알 수 없습니다: {path} (--runtime 옵션으로 지정해 주세요: {names})";
    saved(path) => "the counterexample is saved as {path}", "반례를 저장했습니다: {path}";
    saved_unsure(path) => "the input is saved as {path}; once you know that it is legal, change its extension to .in, and --tests will read it", "입력을 저장했습니다: {path} (제한에 맞는 입력임을 확인한 뒤 확장자를 .in으로 바꾸면 --tests 옵션으로 쓸 수 있습니다)";
    saved_input(path) => "the input is saved as {path}", "입력을 저장했습니다: {path}";
}
