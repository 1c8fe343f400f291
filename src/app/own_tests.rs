//! The user's own folder of `.in` files.

use std::path::{Path, PathBuf};

use super::error::{Error, Text};
use super::files::{FileSystem, MOST_TEST_BYTES};
use super::problem::Built;
use crate::input::reader::InputErrorKind;
use crate::problems::LegalInput;
use crate::text::{Lang, Phrase, cut, one_line, phrases};

pub(super) fn inputs_under(folder: &Path, files: &impl FileSystem) -> Result<Vec<PathBuf>, Error> {
    let mut inputs = files.under(folder)?;
    inputs.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in")));
    if inputs.is_empty() {
        return Err(Error::bad_input(|lang| lang.no_tests(folder.display())));
    }
    Ok(inputs)
}

/// The legal inputs, with a `note` on each of the others. An answer beside one is checked, never
/// trusted.
pub async fn own_tests(
    problem: &Built<'_>,
    folder: &Path,
    files: &impl FileSystem,
    note: impl Fn(Phrase),
) -> Result<Vec<LegalInput>, Error> {
    let (problem, mut cases) = (problem.checkable(), Vec::new());
    for input in inputs_under(folder, files)? {
        let case = match problem.admit(&files.read(&input, MOST_TEST_BYTES)?) {
            Ok(case) => case,
            Err(error) if matches!(error.kind, InputErrorKind::Constraint(_)) => {
                note(Phrase::of(|lang| lang.skipped(input.display(), error.kind.describe(lang))));
                continue;
            }
            Err(error) => return Err(Error::input(Text::file(&input), *error)),
        };
        if let Some(why) = problem.objection(&case).await? {
            note(Phrase::of(|lang| lang.skipped(input.display(), lang.pick(&why))));
            continue;
        }
        let answers = ["out", "ans"].map(|extension| input.with_extension(extension));
        for answer in answers.iter().filter(|path| files.is_file(path)) {
            let stated = files.read_text(answer, MOST_TEST_BYTES)?;
            let Some(right) = problem.correction(&case, &stated).await? else { continue };
            note(Phrase::of(|lang| {
                let (path, stated, right) =
                    (answer.display(), shortened(&stated, lang), shortened(&right, lang));
                match problem.about().programs.is_empty() {
                    true => lang.disagrees(path, stated, right),
                    false => lang.disagrees_with_reference(path, stated, right),
                }
            }));
        }
        cases.push(case);
    }
    Ok(cases)
}

fn shortened(output: &str, lang: Lang) -> String {
    if output.trim().is_empty() { lang.nothing() } else { cut(&one_line(output), 30) }
}

phrases! {
    trait Words;
    no_tests(path) => "there is no .in file in {path}", "폴더에 .in 파일이 없습니다: {path}";
    nothing() => "(nothing)", "(없음)";
    skipped(path, why) => "{path} is skipped: {why}", "건너뜁니다: {path} ({why})";
    disagrees_with_reference(path, stated, other) => "{path} says {stated}, but the reference prints {other}, so the reference may be wrong; the program is still compared with it", "{path} 파일의 답({stated})이 기준 출력({other})과 다릅니다. 기준 프로그램이 틀렸을 수 있지만, 그래도 기준 출력과 비교합니다";
    disagrees(path, stated, right) => "{path} says {stated}, but the right answer is {right}; the program is held to the right answer", "{path} 파일의 답({stated})이 정답({right})과 다릅니다. 정답을 기준으로 채점합니다";
}
