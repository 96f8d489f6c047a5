//! Fetches the bytes of a hand-in's file when they are needed, from the disk or out of its zips.

use std::collections::VecDeque;
use std::io::{BufReader, Cursor};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::tree::Entry;
use crate::core::locale::Message;
use crate::project::archive::Archive;
use crate::project::{Contents, Folder};
use crate::system::{LARGEST_FILE, Location};

/// A class's zip has to stay open while its pupils' zips come and go.
const MOST_OPEN_ZIPS: usize = 6;

/// The most bytes of the open zips that are held in memory: two of the largest files.
const MOST_HELD: usize = 2 * LARGEST_FILE as usize;

/// Where a file is.
pub(super) enum Source {
    /// The zip of all the hand-ins, which may have any size.
    Whole(Location),
    InFolder(Arc<Folder>, String),
    /// The key of a zip, and an index in it.
    Zipped(usize, usize),
}

#[derive(Default)]
pub(super) struct Sources {
    /// By their keys.
    all: Vec<Source>,
    /// The one used last comes first.
    open: Mutex<VecDeque<OpenZip>>,
}

struct OpenZip {
    key: usize,
    archive: Archive,
    held: usize,
}

impl Sources {
    /// Gives the file's key.
    pub(super) fn add(&mut self, source: Source) -> usize {
        self.all.push(source);
        self.all.len() - 1
    }

    /// An error names the file by its path among the hand-ins.
    pub(super) fn read(&self, entry: &Entry) -> Contents {
        let key = entry.file().ok_or_else(|| Message::new("file-is-folder"));
        let bytes = key.and_then(|file| self.bytes(file.key, &mut self.lock()));
        bytes.map_err(|problem| problem.in_file(&entry.path))
    }

    pub(super) fn in_zip<T>(
        &self,
        key: usize,
        look: impl FnOnce(&Archive) -> T,
    ) -> Result<T, Message> {
        self.zip(key, &mut self.lock()).map(|archive| look(archive))
    }

    /// Lets go of the zips, which are opened again if they are needed.
    pub(super) fn close(&self) {
        self.lock().clear();
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<OpenZip>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn bytes(&self, key: usize, open: &mut VecDeque<OpenZip>) -> Contents {
        match &self.all[key] {
            Source::Whole(path) => path.read(),
            Source::InFolder(folder, name) => Ok(folder.bytes(name)?),
            Source::Zipped(zip, index) => self.zip(*zip, open)?.read(*index),
        }
    }

    fn zip<'a>(
        &self,
        key: usize,
        open: &'a mut VecDeque<OpenZip>,
    ) -> Result<&'a mut Archive, Message> {
        let known = open.iter().position(|zip| zip.key == key).and_then(|at| open.remove(at));
        let zip = match (known, &self.all[key]) {
            (Some(zip), _) => zip,
            (None, Source::Whole(path)) => OpenZip { key, archive: stream(path)?, held: 0 },
            (None, _) => {
                let bytes = self.bytes(key, open)?;
                OpenZip { key, held: bytes.len(), archive: Archive::open(Cursor::new(bytes))? }
            }
        };
        open.push_front(zip);
        while open.len() > MOST_OPEN_ZIPS
            || open.iter().map(|zip| zip.held).sum::<usize>() > MOST_HELD
        {
            open.pop_back();
        }
        Ok(&mut open[0].archive)
    }
}

fn stream(path: &Location) -> Result<Archive, Message> {
    Archive::open(BufReader::new(path.open()?))
}
