//! What a library holds, so that finding one problem among thousands reads one file.
//!
//! An index is made again whenever it is missing, damaged or out of date. A package that comes or
//! goes changes the time of the folder that holds it, so only those few folders are looked at.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::app::library::Entry;
use crate::app::{self, COLLECTION, Error, FileSystem};
use crate::cli::files::Disk;
use crate::cli::folders;
use crate::cli::writing::Draft;
use crate::text::say;

/// A folder with more is no library, but a home or a disk.
const MOST_FOLDERS: usize = 100_000;

#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    /// The folders that are no packages, each with when it last changed.
    holders: Vec<(PathBuf, Option<SystemTime>)>,
    pub entries: Vec<Entry>,
}

fn changed(folder: &Path) -> Option<SystemTime> {
    folder.metadata().and_then(|it| it.modified()).ok()
}

fn file_for(library: &Path) -> Option<PathBuf> {
    let name = blake3::hash(library.as_os_str().as_encoded_bytes()).to_hex();
    Some(folders::data()?.join(format!("index-{}.json", &name[..16])))
}

impl Index {
    pub fn current(library: &Path) -> Result<Self, Error> {
        let saved =
            file_for(library).and_then(|it| serde_json::from_slice(&fs::read(it).ok()?).ok());
        let is_current = |index: &Self| {
            index.holders.iter().all(|(it, time)| changed(&library.join(it)) == *time)
        };
        saved.filter(is_current).map_or_else(|| Self::renewed(library), Ok)
    }

    pub fn renewed(library: &Path) -> Result<Self, Error> {
        Self::make(library).inspect(|index| index.save(library))
    }

    /// Where that fails, the next command reads the library again.
    pub fn save(&self, library: &Path) {
        if let Some((file, bytes)) = file_for(library).zip(serde_json::to_vec(self).ok()) {
            let _ = Draft::beside(&file, &bytes).and_then(|draft| draft.replace(&file));
        }
    }

    pub fn forget(library: &Path) {
        let _ = file_for(library).map(fs::remove_file);
    }

    /// It follows no link, and looks neither into a hidden folder nor into a package.
    pub fn make(library: &Path) -> Result<Self, Error> {
        let (mut index, mut waiting) = (Self::default(), vec![PathBuf::new()]);
        while let Some(inside) = waiting.pop() {
            let folder = library.join(&inside);
            let (time, mut names) = (changed(&folder), Disk.names_in(&folder));
            if let Some(heading) = app::package_heading(&folder, &names, &Disk) {
                index.entries.push(Entry::new(inside, heading));
                continue;
            }
            names.retain(|name| folder.join(name).symlink_metadata().is_ok_and(|it| it.is_dir()));
            // The rest of such a clone has packages too, for its own tests.
            if names.iter().any(|it| it == COLLECTION) && names.iter().any(|it| it == "third_party")
            {
                names = vec![COLLECTION.into()];
            }
            // Numbers are listed in their order.
            names.sort_by(|a, b| (b.len(), b).cmp(&(a.len(), a)));
            waiting.extend(names.iter().map(|name| inside.join(name)));
            index.holders.push((inside, time));
            if index.holders.len() + index.entries.len() + waiting.len() > MOST_FOLDERS {
                return Err(too_many_folders(library));
            }
        }
        Ok(index)
    }
}

fn too_many_folders(library: &Path) -> Error {
    let library = library.display();
    Error::bad_input(|lang| {
        say!(
            lang,
            "a library may have {MOST_FOLDERS} folders, and {library} has more; name the folder that holds the packages",
            "라이브러리에는 폴더가 {MOST_FOLDERS}개까지만 있을 수 있습니다. 패키지가 든 폴더를 지정해 주세요: {library}"
        )
    })
}
