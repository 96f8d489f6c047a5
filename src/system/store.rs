//! What holds files: a disk, memory, or a browser's storage.

use std::ffi::OsString;
use std::fmt;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::core::locale::Message;

pub(crate) trait Reader: Read + Seek + Send {}
impl<T: Read + Seek + Send> Reader for T {}

/// Writes a file's contents, which need never be whole in memory.
pub(crate) type Fill<'a> = &'a mut dyn FnMut(&mut dyn Write) -> Result<(), StoreError>;

pub(crate) trait Store: Send + Sync {
    fn open(&self, path: &Path) -> Result<Box<dyn Reader>, StoreError>;

    /// Writes a file whole or not at all, and only if what is there is what is `expected`.
    fn write(&self, path: &Path, expected: Expected, fill: Fill<'_>) -> Result<(), StoreError>;

    /// What is directly inside a folder, in any order.
    fn list(&self, path: &Path) -> Result<Box<dyn Iterator<Item = Entry>>, StoreError>;

    fn facts(&self, path: &Path) -> Result<Facts, StoreError>;

    /// Makes one folder, or fails with [`StoreError::Changed`] if the name is taken.
    fn make_folder(&self, path: &Path) -> Result<(), StoreError>;

    /// Moves a file or a folder, or fails with [`StoreError::Changed`] if the name is taken.
    fn rename(&self, from: &Path, to: &Path) -> Result<(), StoreError>;

    /// Removes a file, a link, or an empty folder.
    fn remove(&self, path: &Path) -> Result<(), StoreError>;

    /// The path from the root, whether or not anything is there.
    fn absolute(&self, path: &Path) -> PathBuf;

    /// The path from the root with every link followed, if something is there.
    fn real(&self, path: &Path) -> Option<PathBuf>;

    /// A path as messages show it.
    fn shown(&self, path: &Path) -> String;

    /// Why what it has taken will not last, in a store that learns of that only after a write.
    fn trouble(&self) -> Option<Message> {
        None
    }
}

/// What a write may take the place of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Anything,
    Nothing,
    /// A file with these contents. Times would not do: some disks count them in two seconds.
    Contents(Stamp),
}

impl Expected {
    /// What was read, if there was a file.
    pub(crate) fn still(bytes: Option<&[u8]>) -> Self {
        bytes.map_or(Self::Nothing, |bytes| Self::Contents(Stamp::of(bytes)))
    }

    /// Refuses a write over what `read` finds, unless that is expected.
    pub(crate) fn check(
        self,
        read: impl FnOnce() -> Result<Vec<u8>, StoreError>,
    ) -> Result<(), StoreError> {
        let found = match self {
            Self::Anything => self,
            _ => match read() {
                Err(StoreError::Missing) => Self::Nothing,
                read => Self::Contents(Stamp::of(&read?)),
            },
        };
        if found == self { Ok(()) } else { Err(StoreError::Changed) }
    }
}

/// A hash that stands for some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stamp(u64);

impl Stamp {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(bytes))
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// A file or a folder in a list. Devices, pipes and broken links are not listed.
pub(crate) struct Entry {
    pub(crate) name: OsString,
    pub(crate) is_folder: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Facts {
    pub(crate) is_file: bool,
    pub(crate) is_folder: bool,
    /// In bytes.
    pub(crate) size: u64,
    /// Since 1970; zero if that is not known.
    pub(crate) changed: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StoreError {
    Missing,
    IsFolder,
    Forbidden,
    Full,
    /// Something else is there than was expected.
    Changed,
    Other(Message),
    /// A message that names its file already.
    Named(Message),
}

impl StoreError {
    pub(crate) fn other(cause: impl ToString) -> Self {
        Self::Other(Message::new("file-other").with("cause", cause.to_string()))
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            ErrorKind::IsADirectory => Self::IsFolder,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Forbidden,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::Full
            }
            ErrorKind::AlreadyExists => Self::Changed,
            _ => Self::other(error),
        }
    }
}

impl From<StoreError> for Message {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Missing => Self::new("file-missing"),
            StoreError::IsFolder => Self::new("file-is-folder"),
            StoreError::Forbidden => Self::new("file-forbidden"),
            StoreError::Full => Self::new("file-disk-full"),
            StoreError::Changed => Self::new("file-taken"),
            StoreError::Other(message) | StoreError::Named(message) => message,
        }
    }
}
