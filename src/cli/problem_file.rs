//! `--write-problem`

use std::path::{MAIN_SEPARATOR, Path};

use super::files::read_file;
use super::{Call, Failure};
use crate::app::{self, Problem, Settings, folder_of};
use crate::text::{phrases, shell_word};

/// Overwrites nothing.
pub fn write(
    call: &Call,
    problem: &Problem,
    settings: &Settings,
    path: Option<&Path>,
) -> Result<(), Failure> {
    let (lang, Some(path)) = (call.lang, path) else { return Ok(()) };
    let is_new = problem.file().is_none() && problem.package().is_none();
    let Some(setup) = problem.setup().filter(|_| is_new) else {
        return Err(Failure::usage(lang.only_for_a_statement()));
    };
    let unwritable = |error| Failure::unwritable(path, &error);
    let folder = Path::new(".").join(folder_of(path)).canonicalize().map_err(unwritable)?;
    let mut programs = Vec::new();
    for (role, program) in &setup.programs {
        let whole = Path::new(program).canonicalize().map_err(unwritable)?;
        let relative = pathdiff::diff_paths(&whole, &folder).unwrap_or(whole);
        programs.push((*role, relative.display().to_string().replace(MAIN_SEPARATOR, "/")));
    }
    let text = app::problem_file(setup, programs, settings, path)?;
    if path.symlink_metadata().is_ok()
        && !read_file(path, text.len()).is_ok_and(|old| old == text.as_bytes())
    {
        return Err(Failure::usage(lang.already_there(path.display())));
    }
    call.write_file(path, &text)?;
    call.note(&lang.wrote_problem(shell_word(&path.to_string_lossy())));
    if setup.descriptions.is_guessed() {
        call.note(&lang.wrote_a_guess());
    }
    Ok(())
}

phrases! {
    trait Words;
    only_for_a_statement() => "--write-problem saves a statement, or the flags of `fewest stress`; this problem is saved already", "--write-problem 옵션은 문제 본문이나 `fewest stress` 명령의 설정을 저장할 때만 쓸 수 있습니다";
    wrote_a_guess() => "it holds the first and most cautious guess; correct its constraints, and then remove the key guessed", "파일에는 처음 추측한 가장 보수적인 형식을 적었습니다. constraints를 문제에 맞게 고친 뒤 guessed 키를 지워 주세요";
    already_there(path) => "{path} is already there with other contents; remove it, or choose another name", "내용이 다른 파일이 이미 있습니다. 지우거나 다른 이름을 지정해 주세요: {path}";
    wrote_problem(path) => "the problem is saved; use it as in: fewest check {path} SOURCE", "문제 파일을 저장했습니다. 사용 예: fewest check {path} 소스파일";
}
