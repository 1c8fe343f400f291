//! Builds hundreds of edits of one program for about the price of a few builds.
//!
//! In each language one program can act as any of the edits, and a file in its working folder says
//! which. So the edits share a compiler's start, its headers and a warm runner.

mod jvm;
mod native;
mod script;

use std::rc::Rc;

use futures_util::FutureExt;

use super::error::RunError;
use super::interrupt;
use super::pool::Pool;
use super::program::Terms;
use crate::check::host::{BatchBuilder, Edited, Execution, Job, Pending, Runner};
use crate::source::{Source, Splice, Syntax};

/// The file that names the edit, for a compiled program.
const CHOICE: &str = "fewest-edit";
/// A compiler may stop before it has seen every error, so it is asked again, up to this often.
const MOST_ROUNDS: usize = 6;

#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub source: &'a Source,
    pub terms: Terms<'a>,
    pub jobs: usize,
    pub sanitized: bool,
}

/// One language's way of building edits.
trait Bench {
    fn build(&self, edits: &[Splice]) -> Result<Vec<Edited<'static>>, RunError>;
}

struct Shop<B>(B);

impl<B: Bench> BatchBuilder for Shop<B> {
    fn build(&self, edits: Vec<Splice>) -> Pending<'_, Vec<Edited<'_>>> {
        async move {
            let built = self.0.build(&edits);
            interrupt::halt_if_caught();
            Ok(built?)
        }
        .boxed_local()
    }
}

pub fn open<'a>(order: Order<'a>) -> Result<Option<Box<dyn BatchBuilder + 'a>>, RunError> {
    fn shop<'a>(bench: impl Bench + 'a) -> Box<dyn BatchBuilder + 'a> {
        Box::new(Shop(bench))
    }
    let Some(files) = order.source.files() else { return Ok(None) };
    Ok(match files.language.syntax() {
        Syntax::C => Some(shop(native::Native::new(order, files))),
        _ if order.sanitized => None,
        Syntax::Java => Some(shop(jvm::Jvm::new(order, files)?)),
        Syntax::Python | Syntax::JavaScript => script::Script::new(order, files)?.map(shop),
        Syntax::Other => None,
    })
}

/// One edit: a program that many share, and the file that makes it act as this one.
struct Chosen {
    pool: Rc<Pool>,
    file: (String, String),
}

impl Chosen {
    fn built(pool: &Rc<Pool>, name: &str, contents: String) -> Edited<'static> {
        Edited::Built(Box::new(Self { pool: pool.clone(), file: (name.into(), contents) }))
    }
}

impl Runner for Chosen {
    fn run(&self, mut job: Job) -> Pending<'_, Execution> {
        job.files.push(self.file.clone());
        self.pool.run(job)
    }
}

/// The edits that a compiler's words blame. It knows each as a file or a folder `editN`.
fn blamed(errors: &str) -> Vec<usize> {
    let number =
        |line: &str| line.strip_prefix("edit")?.split([':', '/', '\\']).next()?.parse().ok();
    errors.lines().filter(|line| !line.contains(": note:")).filter_map(number).collect()
}
