//! The two folders that are fewest's own. `None` for a user who has no home.

use std::path::PathBuf;

use etcetera::BaseStrategy as _;

const NAME: &str = "fewest";

/// It holds the list of libraries.
pub fn data() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.data_dir().join(NAME))
}

/// It holds builds. Deleting it loses nothing.
pub fn cache() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.cache_dir().join(NAME).join("builds"))
}
