//! The problems of a library, and how a name or a word finds them.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::error::Error;
use crate::problems::catalog::{plain, squeezed};
use crate::problems::compared::package::Heading;
use crate::text::{Lang, say};

/// So many of the problems that have one name are listed.
const MOST_CHOICES: usize = 8;

#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// From the library's folder.
    pub folder: PathBuf,
    pub id: String,
    pub aliases: Vec<String>,
    /// In English, and then in Korean if that is another.
    titles: Vec<String>,
    /// Without the parts that vary.
    url: Option<String>,
}

impl Entry {
    pub fn new(folder: PathBuf, Heading { id, aliases, title, url }: Heading) -> Self {
        let mut titles = Vec::from([Lang::En, Lang::Ko].map(|lang| lang.pick(&title).to_owned()));
        titles.dedup();
        Self { folder, id, aliases, titles, url: url.map(|url| plain(&url)) }
    }

    pub fn title(&self, lang: Lang) -> &str {
        let title = if lang == Lang::Ko { self.titles.last() } else { self.titles.first() };
        title.map_or("", String::as_str)
    }

    pub fn mentions(&self, words: &[String]) -> bool {
        let names = [&self.id].into_iter().chain(&self.aliases).chain(&self.titles);
        mentions(names.map(String::as_str), words)
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        [&self.id].into_iter().chain(&self.aliases).chain(&self.url)
    }
}

/// Whether each of the words is in one of a problem's names or titles.
pub fn mentions<'a>(names: impl Iterator<Item = &'a str>, words: &[String]) -> bool {
    let names = Vec::from_iter(names.map(squeezed));
    words.iter().all(|word| names.iter().any(|name| name.contains(&squeezed(word))))
}

/// The entry with this id, alias or address; or else, if `by_title`, with this title. Each has its
/// library's number. Where two libraries have one id, the first has it.
pub fn find<'a>(
    entries: impl Iterator<Item = (usize, &'a Entry)> + Clone,
    name: &str,
    by_title: bool,
) -> Result<Option<(usize, &'a Entry)>, Error> {
    let (wanted, title) = (plain(name), squeezed(name));
    let has_id = |(_, entry): &(usize, &Entry)| entry.id.eq_ignore_ascii_case(&wanted);
    let has_name =
        |(_, entry): &(usize, &Entry)| entry.names().any(|it| it.eq_ignore_ascii_case(&wanted));
    let has_title =
        |(_, entry): &(usize, &Entry)| entry.titles.iter().any(|it| squeezed(it) == title);
    if let Some(found) = entries.clone().find(has_id) {
        return Ok(Some(found));
    }
    let mut found = Vec::from_iter(entries.clone().filter(has_name));
    if found.is_empty() && by_title {
        found.extend(entries.filter(has_title));
    }
    let mut ids = Vec::from_iter(found.iter().map(|(_, entry)| entry.id.as_str()));
    ids.sort_unstable();
    ids.dedup();
    if ids.len() <= 1 {
        return Ok(found.first().copied());
    }
    let more = if ids.len() > MOST_CHOICES { ", ..." } else { "" };
    let ids = ids[..ids.len().min(MOST_CHOICES)].join(", ") + more;
    Err(Error::bad_input(|lang| {
        say!(
            lang,
            "several problems are called '{name}'; give one of these: {ids}",
            "이름이 같은 문제가 여러 개입니다('{name}'). 다음 중 하나로 지정해 주세요: {ids}"
        )
    }))
}
