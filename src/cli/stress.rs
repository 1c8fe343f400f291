//! `fewest stress`: states a problem from flags, and then checks as `check` does.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::ExitCode;

use super::arguments::{StressArguments, rerun};
use super::asking::with_chosen_functions;
use super::check::check_all;
use super::files::{Disk, read_file};
use super::{Call, Failure};
use crate::app::{
    self, Brought, Comparison, Notation, Problem, Role, Settings, Setup, Stress, folder_of,
};
use crate::text::{phrases, shell_word};

pub fn run(call: &Call, mut arguments: StressArguments) -> Result<ExitCode, Failure> {
    take_stray_samples(&mut arguments);
    let checking = &arguments.checking;
    with_chosen_functions(call, &checking.function_names, !checking.json, |names| {
        stress(call, &arguments, names)
    })
}

fn stress(call: &Call, arguments: &StressArguments, names: &[String]) -> Result<ExitCode, Failure> {
    let StressArguments { sample, write_problem: file, checking, .. } = arguments;
    let problem = load(call, arguments, names)?.allowing(checking.leniency())?;
    let samples: Vec<_> = sample.iter().map(|path| path.clone().into_os_string()).collect();
    let settings = Settings { rerun: rerun(&samples), ..checking.settings() };
    let answers = sample.iter().flat_map(|path| app::answers_beside(path, &Disk));
    let private = sample.iter().chain(file).cloned().chain(answers).collect();
    check_all(call, checking, &problem, &settings, private, || {
        match file.as_ref().zip(problem.setup()) {
            Some((path, setup)) => write_problem(call, setup, &settings, path),
            None => Ok(()),
        }
    })
}

/// In `--sample 1.in 2.in`, as `--sample *.in` becomes, the later files arrive as sources.
fn take_stray_samples(StressArguments { sample, checking, .. }: &mut StressArguments) {
    let Some(first) = sample.first().filter(|it| it.extension().is_some()).cloned() else { return };
    let is_program = |path: &PathBuf| path.extension() != first.extension();
    if checking.sources.iter().any(is_program) {
        sample.extend(checking.sources.extract_if(.., |path| !is_program(path)));
    }
}

fn load(call: &Call, arguments: &StressArguments, names: &[String]) -> Result<Problem, Failure> {
    let programs = [
        (Role::Reference, Some(&arguments.against)),
        (Role::Validator, arguments.validator.as_ref()),
        (Role::Checker, arguments.checker.as_ref()),
        (Role::Generator, arguments.generator.as_ref()),
    ];
    let given = |(role, path): (Role, Option<&PathBuf>)| Some((role, path?.display().to_string()));
    let lines = arguments.input.as_deref().map(|it| (Notation::Lines, it));
    let stress = Stress {
        programs: programs.into_iter().filter_map(given).collect(),
        layout: lines.or(arguments.call.as_deref().map(|it| (Notation::Call, it))),
        function_names: names,
        rules: &arguments.rules,
        samples: &arguments.sample,
        comparison: arguments.tolerance.or(arguments.exact.then_some(Comparison::Exact)),
        tests: arguments.checking.tests.as_deref(),
        case: arguments.checking.case.as_deref(),
    };
    app::load(Brought::Stress(stress), &Disk).map_err(|error| match &arguments.input {
        Some(input) if Path::new(input).is_file() => {
            Failure::from(error).with_advice(Some(call.lang.use_sample()))
        }
        _ => error.into(),
    })
}

/// Overwrites nothing.
fn write_problem(
    call: &Call,
    setup: &Setup,
    settings: &Settings,
    path: &Path,
) -> Result<(), Failure> {
    let lang = call.lang;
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
    use_sample() => "--input takes a description; give a file of input with --sample", "--input 옵션에는 입력 형식을 적습니다. 입력 파일은 --sample 옵션으로 넣어 주세요";
    wrote_a_guess() => "it holds the first and most cautious guess; correct its constraints, and then remove the key guessed", "파일에는 처음 추측한 가장 보수적인 형식을 적었습니다. constraints를 문제에 맞게 고친 뒤 guessed 키를 지워 주세요";
    already_there(path) => "{path} is already there with other contents; remove it, or choose another name", "내용이 다른 파일이 이미 있습니다. 지우거나 다른 이름을 지정해 주세요: {path}";
    wrote_problem(path) => "the problem is saved; use it as in: fewest check {path} SOURCE", "문제 파일을 저장했습니다. 사용 예: fewest check {path} 소스파일";
}
