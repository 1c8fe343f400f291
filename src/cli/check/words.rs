//! The words of `check` that are not in its report.

use crate::text::phrases;

phrases! {
    pub trait Words;
    unknown_language(path, names) => "cannot tell the language of {path}; give --runtime, one of {names}", "언어를 알 수 없습니다: {path} (--runtime 옵션으로 지정해 주세요: {names})";
    saved(path) => "the counterexample is saved as {path}", "반례를 저장했습니다: {path}";
    wrote(path) => "the results are in {path}", "결과를 저장했습니다: {path}";
    not_ours(path) => "{path} is already there, and fewest did not write it as it is; move it, or choose another name", "fewest가 만들지 않았거나 나중에 수정된 파일이 이미 있습니다. 옮기거나 다른 이름을 지정해 주세요: {path}";
}
