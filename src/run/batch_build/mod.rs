//! Builds hundreds of edits of one program for about the price of a few builds.
//!
//! In each language one program can act as any of the edits, and a file in its working folder says
//! which. So the edits share a compiler's start, its headers and a warm runner.

mod jvm;
mod native;
mod script;
mod strategy;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use futures_util::FutureExt;

use super::background;
use super::error::RunError;
use super::pool::Pool;
use super::program::{BuildOptions, Program};
use crate::check::host::{BatchBuilder, Edited, Execution, Job, Pending, Runner};
use crate::source::{Files, Splice, Syntax};
use strategy::{Outcome, Strategy};

pub struct Builder {
    strategy: Arc<dyn Strategy>,
    /// Those of the last batch. Where the next has the same program, it finds its runners warm.
    pools: RefCell<Vec<Rc<Pool>>>,
}

/// One edit: a program that many share, and the file that makes it act as this one.
struct EditRunner {
    pool: Rc<Pool>,
    file: (String, String),
}

impl Builder {
    /// `None` if there is no quick way for the language. It may compile on `jobs` cores.
    pub async fn new(
        files: Files,
        options: BuildOptions,
        jobs: usize,
        sanitized: bool,
    ) -> Result<Option<Self>, RunError> {
        let strategy = background::run(move || -> Result<Option<Arc<dyn Strategy>>, RunError> {
            Ok(match files.language.syntax() {
                Syntax::C => Some(Arc::new(native::Native::new(files, options, jobs, sanitized))),
                _ if sanitized => None,
                Syntax::Java => Some(Arc::new(jvm::Jvm::new(files, &options)?)),
                Syntax::Python | Syntax::JavaScript => {
                    script::Script::new(files, &options)?.map(|it| Arc::new(it) as _)
                }
                Syntax::Other => None,
            })
        });
        Ok(strategy.await?.map(|strategy| Self { strategy, pools: RefCell::default() }))
    }

    fn runners(&self, outcomes: Vec<Outcome>) -> Vec<Edited<'_>> {
        let (earlier, mut pools) = (self.pools.take(), self.pools.borrow_mut());
        let mut pool_of = |program: Arc<Program>| {
            let runs_it = |pool: &&Rc<Pool>| Arc::ptr_eq(pool.program(), &program);
            if let Some(pool) = pools.iter().find(runs_it) {
                return pool.clone();
            }
            let pool = earlier.iter().find(runs_it).cloned();
            let pool = pool.unwrap_or_else(|| Rc::new(Pool::new(program)));
            pools.push(pool.clone());
            pool
        };
        let runner = |outcome| match outcome {
            Outcome::Built { program, file } => {
                Edited::Built(Box::new(EditRunner { pool: pool_of(program), file }))
            }
            Outcome::Refused => Edited::Refused,
            Outcome::Later => Edited::Later,
        };
        outcomes.into_iter().map(runner).collect()
    }
}

impl BatchBuilder for Builder {
    fn build(&self, edits: Vec<Splice>) -> Pending<'_, Vec<Edited<'_>>> {
        let strategy = self.strategy.clone();
        async move { Ok(self.runners(background::run(move || strategy.build(&edits)).await?)) }
            .boxed_local()
    }
}

impl Runner for EditRunner {
    fn run(&self, mut job: Job) -> Pending<'_, Execution> {
        job.files.push(self.file.clone());
        self.pool.run(job)
    }
}
