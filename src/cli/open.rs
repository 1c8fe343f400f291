//! Reads and builds the programs that a problem names, for as long as a command needs them.

use std::path::Path;

use super::arguments::runtime_names;
use super::files::{MOST_SOURCE_BYTES, read_file};
use super::{Call, Failure};
use crate::check::host::Host;
use crate::problems::compared::{Compared, Setup, Unbuilt};
use crate::problems::{Problem, Stated};
use crate::run::runtime::Runtime;
use crate::source::{File, Files, Source};
use crate::text::{decode, phrases};

const TESTLIB: &str = "testlib.h";

/// Does the work on the problem that the user calls `name`.
pub fn with<T>(
    call: &Call,
    stated: &Stated,
    name: &Path,
    host: &dyn Host,
    work: impl FnOnce(&dyn Problem) -> Result<T, Failure>,
) -> Result<T, Failure> {
    match stated {
        Stated::Solvable(problem) => work(&**problem),
        Stated::Compared(setup) => compared(call, setup, folder_of(name), host, |it| work(it)),
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// The setup's paths start from `folder`.
pub fn compared<T>(
    call: &Call,
    setup: &Setup,
    folder: &Path,
    host: &dyn Host,
    work: impl FnOnce(&Compared) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let sources = setup.programs.iter().map(|(_, path)| source(call, &folder.join(path)));
    let sources: Vec<Source> = sources.collect::<Result<_, _>>()?;
    match pollster::block_on(Compared::open(setup, &sources, host)) {
        Ok(problem) => work(&problem),
        Err(Unbuilt::Host(error)) => Err(error.into()),
        Err(Unbuilt::Refused { role, name, errors }) => {
            let message = call.lang.not_compiled(role.describe(call.lang), name);
            Err(Failure::NotCompiled { message, errors })
        }
    }
}

fn source(call: &Call, path: &Path) -> Result<Source, Failure> {
    let text = decode(&call.read_file(path, MOST_SOURCE_BYTES)?);
    let unknown = || Failure::usage(call.lang.unknown_extension(path.display(), runtime_names()));
    let language = Runtime::of_source(path).ok_or_else(unknown)?.language;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut files = Files::new(File::new(name, text), language);
    // A source is built away from its folder.
    if files.includes(TESTLIB)
        && let Ok(header) = read_file(&folder_of(path).join(TESTLIB), MOST_SOURCE_BYTES)
    {
        files.auxiliary.push(File::new(TESTLIB, decode(&header)));
    }
    Ok(Source::Files(files))
}

phrases! {
    trait Words;
    not_compiled(who, name) => "{who}, {name}, does not compile", "{who}({name}) 컴파일에 실패했습니다";
    unknown_extension(path, names) => "cannot tell the language of {path}; give it the usual extension of one of {names}", "언어를 알 수 없습니다: {path} (다음 언어의 확장자를 붙여 주세요: {names})";
}
