//! Each edit of a Java program is a copy in a package of its own, and one `javac` compiles a batch.
//! All go into the folder of one small program that calls whichever is named, so its warm JVM
//! serves them all.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::strategy::{CHOICE_FILE, MOST_ROUNDS, Outcome, Strategy, refused_edits};
use crate::check::host::Ending;
use crate::run::compile;
use crate::run::error::RunError;
use crate::run::program::{BuildOptions, Program};
use crate::run::scratch::write_below;
use crate::source::driver::Driven;
use crate::source::java::{self, Portable};
use crate::source::{Files, Language, Source, Splice};

const CALLER: &str = include_str!("../instruments/FewestEdit.java");

pub struct Jvm {
    files: Files,
    caller: Arc<Program>,
    /// A JVM remembers a class by its name, so no two edits have the same number.
    numbered: AtomicUsize,
}

struct Copy {
    number: usize,
    paths: Vec<String>,
    main_class: String,
}

impl Jvm {
    /// The caller is compiled along with the edits.
    pub fn new(files: Files, options: &BuildOptions) -> Result<Self, RunError> {
        let caller = Source::text("FewestEdit.java", CALLER, Language::Java);
        let caller = Arc::new(Program::lay_out(&caller, options, None)?);
        for shared in files.driven("").files.iter().skip(1) {
            write_below(caller.folder(), shared.name.as_ref(), &shared.text)?;
        }
        Ok(Self { files, caller, numbered: AtomicUsize::new(0) })
    }

    fn write(&self, edit: &Splice) -> Result<Copy, RunError> {
        let number = self.numbered.fetch_add(1, Ordering::Relaxed);
        let (folder, package) = (self.caller.folder(), format!("edit{number}"));
        fs::create_dir(folder.join(&package))?;
        let edited = self.files.edited(edit);
        let Driven { text, files: driver } = edited.driven("");
        let has_parts = !edited.auxiliary.is_empty();
        // The program starts in the first. The rest of a driver is the same for every copy.
        let own = driver.iter().take(1).map(|it| &it.text).chain([&text]);
        let texts = own.chain(edited.auxiliary.iter().map(|it| &it.text));
        let mut copy = Copy { number, paths: Vec::new(), main_class: String::new() };
        for (part, text) in texts.enumerate() {
            let prepared = Portable::new(&java::moved_to(&package, text), has_parts);
            let stem = prepared.stem.unwrap_or_else(|| format!("Part{part}"));
            let path = format!("{package}/{stem}.java");
            fs::write(folder.join(&path), prepared.text)?;
            copy.paths.push(path);
            if part == 0 {
                copy.main_class = prepared.main_class;
            }
        }
        Ok(copy)
    }

    /// Those that compile.
    fn compile<'c>(&self, mut copies: Vec<&'c Copy>) -> Result<Vec<&'c Copy>, RunError> {
        let Some(unit) = self.caller.unit() else { return Ok(Vec::new()) };
        for _ in 0..MOST_ROUNDS {
            // The last flag has it go on to look for errors of type and flow after one of syntax.
            let mut flags = vec!["-nowarn", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW"];
            flags.extend(copies.iter().flat_map(|copy| &copy.paths).map(String::as_str));
            let compiled = compile::run_compiler(unit, self.caller.folder(), &flags)?;
            let refused = refused_edits(&compiled.errors);
            if compiled.ending == Ending::SUCCESS {
                return Ok(copies);
            } else if refused.is_empty() {
                break;
            }
            copies.retain(|copy| !refused.contains(&copy.number));
        }
        Ok(Vec::new())
    }
}

impl Strategy for Jvm {
    fn build(&self, edits: &[Splice]) -> Result<Vec<Outcome>, RunError> {
        let copies: Vec<Copy> = edits.iter().map(|it| self.write(it)).collect::<Result<_, _>>()?;
        let compiled = self.compile(copies.iter().collect())?;
        let result = |copy: &Copy| match compiled.iter().any(|it| it.number == copy.number) {
            true => Outcome::built(&self.caller, CHOICE_FILE, copy.main_class.clone()),
            false => Outcome::Refused,
        };
        Ok(copies.iter().map(result).collect())
    }
}
