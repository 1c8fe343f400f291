//! Where a command's instances come from: a file, its arguments, a pipe or a person.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, Cursor, IsTerminal, Read, StdoutLock, Write};
use std::path::Path;

use super::Failure;
use crate::app::{About, Error, Solver, Text};
use crate::input::reader::{InputError, InputErrorKind, Reader, Validation};
use crate::text::Lang;
use crate::text::escaped;
use crate::text::phrases;

pub type Answers = RefCell<BufWriter<StdoutLock<'static>>>;

/// Sends the answers on before each read, which might wait. So answers stream, at one write for
/// each read and not for each line.
struct FlushFirst<'a>(&'a Answers, Box<dyn Read>);

impl Read for FlushFirst<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // If this fails, so will the next write, which reports it.
        let _ = self.0.borrow_mut().flush();
        self.1.read(buffer)
    }
}

pub struct Input<'a> {
    reader: Reader<'a>,
    name: String,
    lang: Lang,
    is_typed: bool,
    /// Whether the command has `--batch` to suggest.
    pub suggests_batch: bool,
}

/// A lone word is a file unless it is plainly a number, or is no file and looks like values.
fn is_file(word: &OsString) -> bool {
    let text = word.to_string_lossy();
    let is_number = text.chars().all(|c| c.is_ascii_digit());
    !is_number
        && (Path::new(word).exists()
            || text.contains(|c: char| c.is_alphabetic() || "/\\".contains(c)))
}

/// Where the input is.
pub struct Origin {
    pub name: String,
    pub source: Box<dyn Read>,
    pub validation: Validation,
    is_typed: bool,
}

impl Origin {
    pub fn of(words: &[OsString], mut validation: Validation, lang: Lang) -> Result<Self, Failure> {
        let (mut name, mut is_typed) = (lang.the_input(), false);
        let source: Box<dyn Read> = match words {
            _ if words.is_empty() || words == ["-"] => {
                is_typed = io::stdin().is_terminal();
                Box::new(io::stdin().lock())
            }
            [word] if is_file(word) => {
                name = word.display().to_string();
                Box::new(
                    File::open(word).map_err(|error| Error::unreadable(word.as_ref(), &error))?,
                )
            }
            _ => {
                // Arguments have no layout to be strict about.
                validation =
                    if validation == Validation::Strict { Validation::Legal } else { validation };
                Box::new(Cursor::new(words.join(" ".as_ref()).into_encoded_bytes()))
            }
        };
        Ok(Self { name, source, validation, is_typed })
    }

    /// Tells a person at a terminal that all of the input is awaited.
    pub fn announce(&self, lang: Lang) {
        if self.is_typed {
            let _ = writeln!(io::stderr(), "{}", lang.type_all());
        }
    }
}

impl<'a> Input<'a> {
    pub fn open(
        words: &[OsString],
        about: &About,
        answers: &'a Answers,
        validation: Validation,
        lang: Lang,
    ) -> Result<Self, Failure> {
        let Origin { name, source, validation, is_typed } = Origin::of(words, validation, lang)?;
        let mut reader = Reader::new(FlushFirst(answers, source), validation);
        if is_typed {
            let _ = writeln!(
                io::stderr(),
                "{}",
                escaped(&lang.type_instance(about.layout.join(" / ")))
            );
            reader.prompt = Some(Box::new(move |awaited| {
                let _ = answers.borrow_mut().flush();
                let _ = write!(io::stderr(), "{}", awaited.prompt(lang));
            }));
        }
        Ok(Self { reader, name, lang, is_typed, suggests_batch: false })
    }

    /// Reads each instance into `solver` and then calls `visit`. Without `batch` there is one
    /// input, and its last instance is visited only if nothing follows it.
    #[inline]
    pub fn each(
        &mut self,
        solver: &mut dyn Solver,
        batch: bool,
        mut visit: impl FnMut(&mut dyn Solver) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Self { reader, name, lang, is_typed, suggests_batch } = self;
        let refuse =
            |error: Box<InputError>| Failure::from(Error::input(Text::Named(name.clone()), *error));
        reader.batch = batch;
        while !batch || reader.has_more().map_err(refuse)? {
            for left in (0..solver.count(reader).map_err(refuse)?).rev() {
                solver.read(reader).map_err(refuse)?;
                reader.end_instance(left, || solver.excess()).map_err(refuse)?;
                if left == 0 && !batch && !*is_typed {
                    reader.end_input(solver.excess()).map_err(|error| {
                        let is_surplus = matches!(error.kind, InputErrorKind::Extra(_));
                        refuse(error)
                            .with_advice((is_surplus && *suggests_batch).then(|| lang.try_batch()))
                    })?;
                }
                visit(solver)?;
            }
            if !batch {
                return Ok(());
            }
        }
        if *is_typed {
            // The last prompt got no line.
            let _ = writeln!(io::stderr());
        }
        Ok(())
    }
}

pub fn answers() -> Answers {
    RefCell::new(BufWriter::with_capacity(64 * 1024, io::stdout().lock()))
}

phrases! {
    trait Words;
    the_input() => "input", "입력";
    type_instance(layout) => "Type the input: {layout}", "입력해 주세요: {layout}";
    type_all() => "Type the input, and then end it (Ctrl-D; on Windows, Ctrl-Z and Enter):", "입력한 뒤 Ctrl-D(Windows에서는 Ctrl-Z와 Enter)를 눌러 주세요:";
    try_batch() => "--batch reads several instances, each ending at a line end", "입력이 여러 개라면 --batch 옵션을 쓰고, 입력마다 줄을 바꿔 주세요";
}
