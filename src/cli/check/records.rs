//! The rows so far, and the files that `--csv` and `--report` make of them.
//!
//! The files are brought up to date with every row, so an interrupted check loses nothing.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::files::{is_writable_folder, refuse_to_replace};
use super::roster::safe_name;
use super::{marks, pages};
use crate::app::report::Report;
use crate::app::report::html::{Handout, Listed, index};
use crate::app::report::page::View;
use crate::app::report::row::Row;
use crate::app::{Checker, folder_of};
use crate::cli::arguments::Checking;
use crate::cli::{Failure, interrupt};
use crate::source::Source;
use crate::text::escaped;

pub struct Records<'a> {
    arguments: &'a Checking,
    checker: &'a Checker<'a>,
    view: &'a View<'a>,
    /// One for each row, also for those to come.
    page_names: Vec<String>,
    /// By their places in the roster.
    rows: BTreeMap<usize, Row>,
}

impl<'a> Records<'a> {
    /// Refuses now if any of the files could not be written later.
    pub fn open<'s>(
        arguments: &'a Checking,
        checker: &'a Checker<'a>,
        view: &'a View<'a>,
        students: impl Iterator<Item = &'s str>,
    ) -> Result<Self, Failure> {
        let (lang, page_names) = (view.lang, pages::file_names(students.map(safe_name)));
        let folders = arguments.csv.as_deref().map(folder_of).into_iter();
        for folder in folders.chain(arguments.report.as_deref()).chain(arguments.save.as_deref()) {
            is_writable_folder(folder).map_err(|it| Failure::unwritable(folder, &it, lang))?;
        }
        if let Some(path) = &arguments.csv {
            refuse_to_replace(path, marks::is_ours, lang)?;
        }
        if let Some(folder) = &arguments.report {
            for name in page_names.iter().map(String::as_str).chain([pages::INDEX]) {
                refuse_to_replace(&folder.join(name), pages::is_ours, lang)?;
            }
        }
        Ok(Self { arguments, checker, view, page_names, rows: BTreeMap::new() })
    }

    pub fn row(&self, place: usize) -> &Row {
        &self.rows[&place]
    }

    pub fn rows(&self) -> Vec<&Row> {
        self.rows.values().collect()
    }

    /// The row is kept even if a file cannot be written.
    pub fn add(
        &mut self,
        place: usize,
        row: Row,
        source: Option<&Source>,
        report: Option<&Report>,
    ) -> Result<(), Failure> {
        self.rows.insert(place, row);
        let (lang, row) = (self.view.lang, &self.rows[&place]);
        if let Some(path) = &self.arguments.csv {
            self.write(path, marks::is_ours, &marks::sheet(&self.rows()))?;
        }
        let Some(folder) = &self.arguments.report else { return Ok(()) };
        let problem = &self.title();
        let picture = report.and_then(|report| self.checker.picture(report, lang));
        let page = Handout { problem, row, source, report, picture }.page(self.view);
        self.write(
            &folder.join(&self.page_names[place]),
            pages::is_ours,
            pages::signed(&page).as_bytes(),
        )?;

        let listed = |(&place, row): (&usize, _)| Listed { row, page: &self.page_names[place] };
        let all: Vec<Listed> = self.rows.iter().map(listed).collect();
        let index = index(problem, &all, self.page_names.len() - all.len(), lang);
        self.write(&folder.join(pages::INDEX), pages::is_ours, pages::signed(&index).as_bytes())
    }

    /// The files that the teacher will open.
    pub fn written(&self) -> impl Iterator<Item = PathBuf> {
        let index = self.arguments.report.as_ref().map(|folder| folder.join(pages::INDEX));
        self.arguments.csv.clone().into_iter().chain(index)
    }

    fn title(&self) -> String {
        let about = self.checker.about();
        match self.view.lang.pick(&about.title) {
            title if title.is_empty() || title == about.id => about.id.clone(),
            title => escaped(&format!("{title} ({})", about.id)),
        }
    }

    /// A check takes a while, and the teacher may have saved something there meanwhile.
    fn write(&self, path: &Path, is_ours: fn(&Path) -> bool, bytes: &[u8]) -> Result<(), Failure> {
        refuse_to_replace(path, is_ours, self.view.lang)?;
        interrupt::not_during(|| {
            fs::create_dir_all(folder_of(path)).and_then(|()| fs::write(path, bytes))
        })
        .map_err(|error| Failure::unwritable(path, &error, self.view.lang))
    }
}
