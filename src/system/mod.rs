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
#[cfg(target_family = "wasm")]
pub(crate) use job::Awaited;
pub(crate) use job::{Job, Turn, Workers};
pub(crate) use location::{LARGEST_FILE, Location};
pub(crate) use memory::{Memory, Node};
pub(crate) use store::{Entry, Expected, Facts, Fill, Reader, Stamp, Store, StoreError};

use std::sync::Arc;

use crate::core::locale::{Language, Message};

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
    /// With one, the user has no folders to choose from.
    pub(crate) portal: Option<Arc<dyn Portal>>,
    /// With one, the user can be the teacher of a class.
    pub(crate) teaching: Option<Arc<dyn Teaching>>,
    /// The page that plays a project. It may take a while to come, and is asked for until it has.
    pub(crate) player: Arc<dyn Fn() -> Result<Option<String>, Message> + Send + Sync>,
}

pub(crate) trait Teaching: Send + Sync {
    /// Opens the teacher's page, with an exercise's zip to be assigned there. Gives what to tell the user.
    fn open(&self, exercise: Option<Vec<u8>>, language: Language) -> Result<Message, Message>;
}

/// How files come and go in a browser.
pub(crate) trait Portal: Send + Sync {
    /// Lets the user pick files with these endings, or with none a folder. They arrive as if dropped.
    fn pick(&self, endings: &[&str]);

    fn offer(&self, name: &str, bytes: &[u8]);

    /// Ends a class's pupil's session, once the server has all their work.
    fn sign_out(&self);

    fn has_voice(&self, language: Language) -> bool;

    /// Reads a text aloud, or if it is already reading falls silent. An empty text only silences it.
    fn speak(&self, text: &str, language: Language);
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
    /// Whether a file is only in memory, having come from outside, and so is no place for work.
    pub(crate) fn is_upload(&self, file: &Location) -> bool {
        !file.shares_store(&self.documents)
    }

    /// The shelters, and after them the last resort.
    pub(crate) fn all_shelters(&self) -> impl Iterator<Item = &Location> {
        self.shelters.iter().chain([&self.last_resort])
    }
}
