//! Saves a problem that was stated on the spot, as a problem file.

use std::path::Path;

use super::error::Error;
use super::files::id_of;
use super::load::parse;
use super::settings::Settings;
use crate::problems::compared::file::{Particulars, write};
use crate::problems::compared::{Role, Setup};
use crate::problems::file::MOST_BYTES;
use crate::text::{Lang, Phrase, say};

/// The text for `path`, which is known to open. `programs` have their paths from its folder.
pub fn problem_file(
    setup: &Setup,
    programs: Vec<(Role, String)>,
    settings: &Settings,
    path: &Path,
) -> Result<String, Error> {
    if setup.lacks_a_layout() {
        return Err(Error::BadInput(Phrase::new(
            "the input's layout was not understood, so there is no problem file to write",
            "입력 형식을 읽지 못해서 문제 파일을 만들 수 없습니다",
        )));
    }
    let (id, stem) = (id_of(path), path.file_stem().unwrap_or_default().to_string_lossy());
    let particulars = Particulars {
        id: id.as_deref().unwrap_or("problem"),
        title: if setup.gaps.is_some() { Lang::En.pick(&setup.about.title) } else { &stem },
        programs,
        time_limit: settings.time_limit.map(|time| time.as_secs_f64()),
        memory_limit: settings.memory_limit_mb,
    };
    let text = write(setup, &particulars);
    if text.len() > MOST_BYTES {
        let most = MOST_BYTES / 1024;
        return Err(Error::bad_input(|lang| {
            say!(
                lang,
                "a problem file may have {most} KiB, and these samples are too large for one",
                "문제 파일은 {most}KiB까지인데 예제가 너무 큽니다"
            )
        }));
    }
    parse(path, &text)?;
    Ok(text)
}
