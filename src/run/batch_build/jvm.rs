//! Each edit of a Java program is a copy in a package of its own, and one `javac` compiles a batch.
//! All go into the folder of one small program that calls whichever is named, so its warm JVM
//! serves them all.

use std::cell::Cell;
use std::fs;
use std::rc::Rc;

use super::{Bench, CHOICE, Chosen, MOST_ROUNDS, Order, blamed};
use crate::check::host::{Edited, Ending};
use crate::run::compile;
use crate::run::error::RunError;
use crate::run::pool::Pool;
use crate::run::program::Program;
use crate::source::java::{self, Portable};
use crate::source::{Files, Language, Source, Splice};

const CALLER: &str = include_str!("../instruments/FewestEdit.java");

pub struct Jvm<'a> {
    files: &'a Files,
    pool: Rc<Pool>,
    /// A JVM remembers a class by its name, so no two edits have the same number.
    numbered: Cell<usize>,
}

struct Copy {
    number: usize,
    paths: Vec<String>,
    main_class: String,
}

impl<'a> Jvm<'a> {
    /// The caller is compiled along with the edits.
    pub fn new(order: Order, files: &'a Files) -> Result<Self, RunError> {
        let caller = Source::text("FewestEdit.java", CALLER, Language::Java);
        let program = Program::lay_out(&caller, order.terms, None)?;
        Ok(Self { files, pool: Rc::new(Pool::new(program)), numbered: Cell::new(0) })
    }

    fn write(&self, edit: &Splice) -> Result<Copy, RunError> {
        let number = self.numbered.replace(self.numbered.get() + 1);
        let (folder, package) = (self.pool.program().folder(), format!("edit{number}"));
        fs::create_dir(folder.join(&package))?;
        let Files { entry, auxiliary, .. } = self.files.edited(edit);
        let mut copy = Copy { number, paths: Vec::new(), main_class: String::new() };
        for (part, file) in [&entry].into_iter().chain(&auxiliary).enumerate() {
            let prepared =
                Portable::new(&java::moved_to(&package, &file.text), !auxiliary.is_empty());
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
        let program = self.pool.program();
        let Some(unit) = program.unit() else { return Ok(Vec::new()) };
        for _ in 0..MOST_ROUNDS {
            // The last flag has it go on to look for errors of type and flow after one of syntax.
            let mut flags = vec!["-nowarn", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW"];
            flags.extend(copies.iter().flat_map(|copy| &copy.paths).map(String::as_str));
            let compiled = compile::attempt(unit, program.folder(), &flags)?;
            let refused = blamed(&compiled.errors);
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

impl Bench for Jvm<'_> {
    fn build(&self, edits: &[Splice]) -> Result<Vec<Edited<'static>>, RunError> {
        let copies: Vec<Copy> = edits.iter().map(|it| self.write(it)).collect::<Result<_, _>>()?;
        let compiled = self.compile(copies.iter().collect())?;
        let result = |copy: &Copy| match compiled.iter().any(|it| it.number == copy.number) {
            true => Chosen::built(&self.pool, CHOICE, copy.main_class.clone()),
            false => Edited::Refused,
        };
        Ok(copies.iter().map(result).collect())
    }
}
