//! The progress bar. It is drawn only on a terminal, and wiped when it is dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::app::Stage;
use crate::text::{Lang, cut, escaped, say};

pub struct Bar {
    bar: ProgressBar,
    lang: Lang,
}

impl Bar {
    pub fn new(program: &str, cases: usize, lang: Lang) -> Self {
        let bar = ProgressBar::new(cases as u64).with_prefix(cut(&escaped(program), 24));
        Self { bar: bar.with_finish(ProgressFinish::AndClear), lang }
    }

    /// One that counts the programs of a class.
    pub fn of_class(programs: usize, lang: Lang) -> Self {
        let bar = Self::new(&say!(lang, "class", "전체"), programs, lang);
        bar.show(say!(lang, "checking", "채점하는 중"), true);
        bar
    }

    pub fn begin(&self, stage: Stage) {
        self.show(stage.describe(self.lang), stage == Stage::Hunting);
    }

    fn show(&self, message: String, is_counted: bool) {
        if self.bar.is_hidden() {
            return;
        }
        let tail = if is_counted { " [{bar:24}] {pos}/{len}" } else { "" };
        if let Ok(style) =
            ProgressStyle::with_template(&format!("{{spinner}} {{prefix}}: {{msg}}{tail}"))
        {
            self.bar.set_style(style.progress_chars("=> ").tick_chars("-\\|/ "));
        }
        self.bar.set_message(message);
        self.bar.enable_steady_tick(Duration::from_millis(120));
    }

    pub fn show_passed(&self, count: usize) {
        self.bar.set_position(count as u64);
    }

    pub fn advance(&self) {
        self.bar.inc(1);
    }

    /// Keeps the bar out of the way of what `print` prints.
    pub fn around<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}
