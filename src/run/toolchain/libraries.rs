//! The folders in which the user has told a toolchain to look for packages and headers.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use crate::run::runtime::Runtime;

/// Every program's loader reads it.
const SHARED_LIBRARIES: &str = "LD_LIBRARY_PATH";

/// The variables that list them, as a confined process is to have them.
pub fn search_paths(runtime: &Runtime) -> Vec<(&'static str, OsString)> {
    let home = env::home_dir().unwrap_or_default();
    // The process has another home, so it must be told of these.
    let at_home = runtime.home_libraries.iter().map(|name| home.join(name));
    let mut at_home = at_home.filter(|folder| folder.is_dir());
    let mut variables = Vec::new();
    for &name in runtime.search_paths.iter().chain([&SHARED_LIBRARIES]) {
        let value = env::var_os(name);
        let listed = Vec::from_iter(value.iter().flat_map(env::split_paths).chain(&mut at_home));
        if !listed.is_empty() {
            variables.extend(env::join_paths(listed).ok().map(|value| (name, value)));
        }
    }
    variables
}

/// A relative entry leads from the process's own folder, which is open to it already.
pub fn folders(search_paths: &[(&str, OsString)]) -> Vec<PathBuf> {
    let listed = search_paths.iter().flat_map(|(_, value)| env::split_paths(value));
    listed.filter(|folder| folder.is_absolute()).collect()
}
