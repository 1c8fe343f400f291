//! Linux: usage comes from `/proc`, and orphans are adopted so that they can be ended.

mod orphans;
pub mod procfs;
mod spawn;
mod tree;

pub use orphans::Orphans;
pub use procfs::available_memory;
pub use spawn::{Prelude, spawn, spawn_after};
pub use tree::ProcessTree;
