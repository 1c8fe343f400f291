//! `fewest stress`: states a problem from flags, and then checks as `check` does.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::arguments::StressArguments;
use super::check::{Environment, check_all, test_files};
use super::files::{MOST_TEST_BYTES, read_file};
use super::{Call, Failure, open};
use crate::input::shape::ShapeText;
use crate::problems::compared::file::{Particulars, write};
use crate::problems::compared::{Comparison, Description, Fact, Role, Sample, Setup};
use crate::problems::{About, Stated, file};
use crate::text::{decode, phrases, shell_word};

pub fn run(call: &Call, mut arguments: StressArguments) -> Result<ExitCode, Failure> {
    take_stray_samples(&mut arguments);
    let arguments = &arguments;
    let setup = setup(call, arguments)?;
    super::interrupt::catch(call.lang);
    let programs = setup.programs.iter().map(|(_, path)| path.into());
    let files = programs.chain(arguments.sample.clone()).chain(arguments.write_problem.clone());
    let environment = Environment::new(call, &arguments.checking, files.collect())?;
    open::compared(call, &setup, Path::new(""), &environment.host, |problem| {
        if let Some(path) = &arguments.write_problem {
            write_problem(call, arguments, &setup, path)?;
        }
        check_all(call, &arguments.checking, problem, None, &environment)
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

fn setup(call: &Call, arguments: &StressArguments) -> Result<Setup, Failure> {
    let samples = texts(call, &arguments.sample)?;
    let descriptions = match &arguments.input {
        Some(input) => Fact::stated(vec![description(call, input, &arguments.rules)?]),
        None if samples.is_empty() => Fact::stated(Vec::new()),
        None => Fact::guessed(guessed(call, arguments, &samples)?),
    };
    let named = [
        (Role::Reference, Some(&arguments.against)),
        (Role::Validator, arguments.validator.as_ref()),
        (Role::Checker, arguments.checker.as_ref()),
        (Role::Generator, arguments.generator.as_ref()),
    ];
    let programs =
        named.into_iter().filter_map(|(role, path)| Some((role, path?.display().to_string())));
    let programs: Vec<(Role, String)> = programs.collect();
    let comparison = arguments.tolerance.or(arguments.exact.then_some(Comparison::Exact));
    let about = About::unnamed(samples.into_iter().map(Sample::without_output).collect());
    Ok(Setup::new(about, programs, descriptions, comparison))
}

fn texts(call: &Call, paths: &[PathBuf]) -> Result<Vec<String>, Failure> {
    paths.iter().map(|path| Ok(decode(&call.read_file(path, MOST_TEST_BYTES)?))).collect()
}

fn description(call: &Call, input: &str, rules: &[String]) -> Result<Description, Failure> {
    let (lang, rules) = (call.lang, rules.iter().flat_map(|text| text.lines()).collect::<Vec<_>>());
    let error = match Description::parse(input, &rules) {
        Ok(description) => return Ok(description),
        Err(error) => error,
    };
    let what = error.kind.describe(lang);
    let Some(place) = error.place(input, &rules) else { return Err(Failure::usage(what)) };
    let flag = if matches!(error.part, ShapeText::Input) { "--input" } else { "--where" };
    let advice = Path::new(input).is_file().then(|| lang.use_sample());
    Err(Failure::at(flag, place, what, lang).with_advice(advice))
}

fn guessed(
    call: &Call,
    arguments: &StressArguments,
    samples: &[String],
) -> Result<Vec<Description>, Failure> {
    let (lang, checking) = (call.lang, &arguments.checking);
    if let Some(empty) = samples.iter().position(|sample| sample.trim().is_empty()) {
        return Err(Failure::usage(lang.empty_sample(arguments.sample[empty].display())));
    }
    let tests = checking.tests.as_ref().map(|folder| test_files(call, folder)).transpose()?;
    let mut own = texts(call, &tests.unwrap_or_default())?;
    own.extend(checking.case.clone());
    Description::guess(samples, &own)
        .map_err(|why| Failure::usage(why.describe(lang)).with_advice(Some(lang.describe_it())))
}

/// Overwrites nothing.
fn write_problem(
    call: &Call,
    arguments: &StressArguments,
    setup: &Setup,
    path: &Path,
) -> Result<(), Failure> {
    let (lang, checking) = (call.lang, &arguments.checking);
    let unwritable = |error| Failure::unwritable(path, &error, lang);
    let folder = Path::new(".").join(open::folder_of(path)).canonicalize().map_err(unwritable)?;
    let mut programs = Vec::new();
    for (role, program) in &setup.programs {
        let whole = Path::new(program).canonicalize().map_err(unwritable)?;
        let relative = pathdiff::diff_paths(&whole, &folder).unwrap_or(whole);
        programs
            .push((*role, relative.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")));
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let parts =
        stem.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|it| !it.is_empty());
    let id: String = parts.collect::<Vec<_>>().join("-").chars().take(64).collect();
    let particulars = Particulars {
        id: if id.is_empty() { "problem" } else { &id },
        title: &stem,
        programs,
        time_limit: checking.time_limit.map(|time| time.as_secs_f64()),
        memory_limit: checking.memory_limit,
    };

    let text = write(setup, &particulars);
    if text.len() > file::MOST_BYTES {
        return Err(Failure::usage(lang.samples_too_large(file::MOST_BYTES / 1024)));
    }
    if let Err(error) = Stated::parse(&text) {
        return Err(Failure::at(path.display(), error.place, error.kind.describe(lang), lang));
    }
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
    empty_sample(path) => "the sample {path} is empty", "예제 파일이 비어 있습니다: {path}";
    use_sample() => "--input takes a description; give a file of input with --sample", "--input 옵션에는 입력 형식을 적습니다. 입력 파일은 --sample 옵션으로 넣어 주세요";
    wrote_a_guess() => "it holds the first and most cautious guess; correct its constraints, and then remove the key guessed", "파일에는 처음 추측한 가장 조심스러운 형식을 적었습니다. constraints를 문제에 맞게 고친 뒤 guessed 키를 지워 주세요";
    describe_it() => "describe the input with --input and --where in place of --sample, or add a sample of another size", "--sample 옵션 대신 --input, --where 옵션으로 입력을 설명하거나, 크기가 다른 예제를 더 넣어 주세요";
    samples_too_large(most) => "a problem file may have {most} KiB, and these samples are too large for one", "문제 파일은 {most}KiB까지인데 예제가 너무 큽니다";
    already_there(path) => "{path} is already there with other contents; remove it, or choose another name", "내용이 다른 파일이 이미 있습니다. 지우거나 다른 이름을 지정해 주세요: {path}";
    wrote_problem(path) => "the problem is saved; use it as in: fewest check {path} SOURCE", "문제 파일을 저장했습니다. 사용 예: fewest check {path} 소스파일";
}
