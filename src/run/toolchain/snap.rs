//! Finds the program behind a snap's launcher.
//!
//! `/snap/bin/SNAP.APP` is a link to `/usr/bin/snap`, and so is `/snap/bin/SNAP` for the app that is
//! named as its snap. An alias, such as `kotlinc`, is a link to one of those by its bare name. `snap`
//! goes on through a set-user-ID helper, which no confined process can. A toolchain is a classic
//! snap, whose programs also run straight from `/snap/SNAP/current`.

use std::path::{Path, PathBuf};

pub struct Snap {
    /// Where every snap is mounted, read-only. One takes its C library from another.
    pub mounts: PathBuf,
    /// `None` if it is not in a usual place.
    pub tool: Option<PathBuf>,
}

impl Snap {
    /// `None` if this is no snap's launcher.
    pub fn behind(launcher: &Path) -> Option<Self> {
        if !launcher.canonicalize().ok()?.ends_with("snap") {
            return None;
        }
        let (name, target) = (launcher.file_name()?, launcher.read_link().ok()?);
        let is_alias = target.components().count() == 1;
        let app = if is_alias { target.as_os_str() } else { name };
        let mounts = launcher.parent()?.parent()?;
        let files = mounts.join(app.to_str()?.split('.').next()?).join("current");
        let places = ["bin", "usr/bin"].map(|folder| files.join(folder).join(name));
        let tool = places.into_iter().find(|tool| tool.is_file());
        files.is_dir().then(|| Self { mounts: mounts.to_owned(), tool })
    }
}
