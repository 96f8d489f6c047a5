//! The one seam to the system: files, time, threads and chance, as a shell hands them in.

mod batch;
mod clock;
#[cfg(test)]
pub(crate) mod fake;
mod job;
mod location;
mod memory;
mod store;

pub(crate) use batch::Batch;
pub(crate) use clock::Clock;
pub(crate) use job::{Job, Turn, Workers};
pub(crate) use location::{LARGEST_FILE, Location};
pub(crate) use memory::Memory;
pub(crate) use store::{Entry, Expected, Facts, Fill, Reader, Stamp, Store, StoreError};

use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct System {
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) workers: Arc<dyn Workers>,
    /// Numbers that no other computer gets.
    pub(crate) random: Arc<dyn Fn() -> u64 + Send + Sync>,
    /// The folder of all pupils' work. It is made when the first of it is saved.
    pub(crate) documents: Location,
    /// Where preferences go, and work that cannot be saved in its own folder; the better first.
    pub(crate) shelters: Vec<Location>,
    /// Takes what no shelter does, for as long as the window is open.
    pub(crate) last_resort: Location,
    /// The folders that a user starts from. Drives come and go, so it is asked each time.
    pub(crate) bookmarks: Arc<dyn Fn() -> Vec<(Bookmark, Location)> + Send + Sync>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bookmark {
    Desktop,
    Documents,
    Downloads,
    Home,
    Drive,
}

impl System {
    /// The shelters, and after them the last resort.
    pub(crate) fn all_shelters(&self) -> impl Iterator<Item = &Location> {
        self.shelters.iter().chain([&self.last_resort])
    }
}
