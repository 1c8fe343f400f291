//! Tells a recursion that met a limit of the interpreter's version from one that met the program's own.

use super::examiner::Examiner;
use super::host::{Instrument, Job, Limits, Start};
use super::subject::Subject;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::text::{Phrase, phrase};

/// The verdict is already certain, so if the host fails now, only the note is lost.
pub async fn note<S: Subject>(examiner: &Examiner<'_, S>, failure: &Trial<S>) -> Option<Phrase> {
    if !failure.execution.errors.contains("RecursionError") {
        return None;
    }
    let Examiner { host, subject, request, .. } = *examiner;
    let runner = host.instrumented(request.source, request.allowance, Instrument::Depth);
    let runner = runner.await.ok()??;
    let limits = Limits::new(request.allowance, Verdict::output_limit(None));
    let job = Job::new(subject.render(&failure.case), limits, Start::Cold);
    let job = Job { input_file: request.input_file.map(str::to_owned), ..job };
    let record = runner.run(job).await.ok()?.record;
    let version = record.lines().next()?;
    Some(phrase!(
        "its recursion met a limit of this version, Python {version}, on calls that pass through C, as those through `lru_cache` do; `sys.setrecursionlimit` does not raise it, and a judge with another version may allow that depth; keep the memo in a dict or a list, or check it with Python 3.11",
        "재귀가 이 버전(Python {version})의 깊이 제한에 걸렸습니다. lru_cache처럼 C 코드를 거치는 호출에 적용되는 제한이라 sys.setrecursionlimit으로는 늘릴 수 없고, 버전이 다른 채점 서버에서는 이 깊이가 허용될 수도 있습니다. 딕셔너리나 리스트에 직접 메모하거나 Python 3.11로 검사해 보세요"
    ))
}
