//! A folder that a program's files come from: on the disk, in memory, or built into the binary.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use include_dir::Dir;

use super::disk::{self, FileProblem};
use crate::core::locale::{Message, decode, decode_names, fold};

#[derive(Clone, Debug)]
pub(crate) enum Folder {
    Disk(PathBuf),
    BuiltIn(&'static Dir<'static>),
    Memory(Arc<Memory>),
}

/// A file's bytes, or why they could not be had.
pub(crate) type Contents = Result<Vec<u8>, Message>;

/// Files' bytes by their paths, in which `/` ends a folder's name.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

#[derive(Debug, Default)]
pub(crate) struct Memory {
    /// What messages show before the name of a file.
    prefix: String,
    files: BTreeMap<String, Contents>,
    folders: BTreeMap<String, Folder>,
}

impl Folder {
    /// Holds files by their paths, in which `/` ends a folder's name. Messages show each path after
    /// `prefix`. The caller bounds how deep the paths go.
    pub(crate) fn in_memory(
        prefix: &str,
        paths: impl IntoIterator<Item = (String, Contents)>,
    ) -> Self {
        let (mut files, mut below) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        for (path, contents) in paths {
            match path.split_once('/') {
                Some((name, rest)) => {
                    below.entry(name.to_owned()).or_default().push((rest.to_owned(), contents));
                }
                None if path.is_empty() => {}
                None => _ = files.insert(path, contents),
            }
        }
        let inner = |(name, paths)| {
            let folder = Self::in_memory(&format!("{prefix}{name}/"), paths);
            (name, folder)
        };
        let folders = below.into_iter().map(inner).collect();
        Self::Memory(Arc::new(Memory { prefix: prefix.to_owned(), files, folders }))
    }

    /// The path of each file down to `depth` folders below this one, hidden folders aside.
    pub(crate) fn paths(&self, depth: usize) -> Vec<String> {
        let mut paths = self.files();
        for name in self.folders().iter().filter(|name| depth > 0 && !name.starts_with('.')) {
            let below = self.inner(name).map(|inner| inner.paths(depth - 1)).unwrap_or_default();
            paths.extend(below.iter().map(|path| format!("{name}/{path}")));
        }
        paths
    }

    /// The folder that one of [`Self::paths`] leads to, and the file's name there.
    pub(crate) fn locate<'a>(&self, path: &'a str) -> Option<(Self, &'a str)> {
        match path.split_once('/') {
            Some((name, rest)) => self.inner(name)?.locate(rest),
            None => Some((self.clone(), path)),
        }
    }

    /// The names of the files, or else of the folders, directly inside, in order.
    fn entries(&self, files: bool) -> Vec<String> {
        let mut names: Vec<String> = match self {
            Self::Disk(path) => {
                let is_wanted = |path: &Path| if files { path.is_file() } else { path.is_dir() };
                listing(path).filter(|(_, path)| is_wanted(path)).map(|(name, _)| name).collect()
            }
            Self::BuiltIn(folder) => {
                let entries =
                    folder.entries().iter().filter(|entry| entry.as_file().is_some() == files);
                entries.map(|entry| disk::split(entry.path()).1).collect()
            }
            Self::Memory(folder) if files => return folder.files.keys().cloned().collect(),
            Self::Memory(folder) => return folder.folders.keys().cloned().collect(),
        };
        names.sort();
        names
    }

    pub(crate) fn files(&self) -> Vec<String> {
        self.entries(true)
    }

    pub(crate) fn folders(&self) -> Vec<String> {
        self.entries(false)
    }

    /// The real name of the file called `name`, whatever its case and diacritics.
    pub(crate) fn find(&self, name: &str) -> Option<String> {
        let name = fold(name);
        self.files().into_iter().find(|file| fold(file) == name)
    }

    /// The same for a text file, to whose name Notepad may have added `.txt`.
    pub(crate) fn find_text(&self, name: &str) -> Option<String> {
        self.find(name).or_else(|| self.find(&format!("{name}.txt")))
    }

    /// The folder inside this one that has exactly this name.
    pub(crate) fn inner(&self, name: &str) -> Option<Self> {
        match self {
            Self::Disk(path) => {
                Some(entry(path, name)).filter(|entry| holds(path, entry)).map(Self::Disk)
            }
            Self::BuiltIn(folder) => folder.get_dir(folder.path().join(name)).map(Self::BuiltIn),
            Self::Memory(folder) => folder.folders.get(name).cloned(),
        }
    }

    /// A file's name as messages show it.
    pub(crate) fn shown(&self, name: &str) -> String {
        match self {
            Self::Disk(path) if path.as_os_str() == "." => name.to_owned(),
            Self::Disk(path) => disk::shown(&path.join(name)),
            Self::BuiltIn(folder) => format!("{}/{name}", disk::shown(folder.path())),
            Self::Memory(folder) => format!("{}{name}", folder.prefix),
        }
    }

    pub(crate) fn read(&self, name: &str) -> Contents {
        match self {
            // What is kept in place of a file names it already.
            Self::Memory(folder) if folder.files.contains_key(name) => self.bytes(name),
            _ => self.bytes(name).map_err(|problem| problem.in_file(&self.shown(name))),
        }
    }

    /// The same with an error that leaves it to the caller to name the file.
    pub(crate) fn bytes(&self, name: &str) -> Contents {
        let missing = || FileProblem::Missing.into();
        match self {
            Self::Disk(path) => match entry(path, name) {
                file if file.exists() && !holds(path, &file) => Err(FileProblem::Outside.into()),
                file => Ok(disk::bytes(&file)?),
            },
            Self::BuiltIn(folder) => {
                let file = folder.get_file(folder.path().join(name));
                file.map(|file| file.contents().to_vec()).ok_or_else(missing)
            }
            Self::Memory(folder) => folder.files.get(name).cloned().ok_or_else(missing)?,
        }
    }

    /// Of a file on the disk: its bytes, and when it was last changed, in seconds since 1970.
    pub(crate) fn size_and_time(&self, name: &str) -> Option<(u64, u64)> {
        let Self::Disk(path) = self else { return None };
        let facts = entry(path, name).metadata().ok()?;
        let age = facts.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some((facts.len(), age.map_or(0, |age| age.as_secs())))
    }

    /// Whether a folder on the disk has more entries than this, which is found without listing them.
    pub(crate) fn has_more_than(&self, count: usize) -> bool {
        let Self::Disk(path) = self else { return false };
        path.read_dir().is_ok_and(|mut entries| entries.nth(count).is_some())
    }

    pub(crate) fn read_text(&self, name: &str) -> Result<String, Message> {
        decode(&self.read(name)?)
            .map_err(|problem| Message::from(problem).in_file(&self.shown(name)))
    }
}

/// What is in a folder on the disk, by name. Unpacking an old zip can leave names that are not UTF-8.
fn listing(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let raw: Vec<_> = entries.map(|entry| entry.file_name()).collect();
    let names = decode_names(raw.iter().map(|name| name.as_encoded_bytes()).collect());
    names.into_iter().zip(raw).map(|(name, raw)| (name, folder.join(raw)))
}

/// The path of what [`listing`] calls `name`.
fn entry(folder: &Path, name: &str) -> PathBuf {
    let path = folder.join(name);
    if name.is_ascii() || path.exists() {
        return path;
    }
    listing(folder).find(|(own, _)| own == name).map_or(path, |(_, path)| path)
}

/// Whether an entry is really below a folder, and is no link to somewhere else.
fn holds(folder: &Path, entry: &Path) -> bool {
    let real = folder.canonicalize().ok().zip(entry.canonicalize().ok());
    real.is_some_and(|(folder, entry)| entry.starts_with(&folder) && entry != folder)
}

/// Writes files to a folder that is new or empty, so that nothing is ever overwritten.
pub(crate) fn save_folder(path: &Path, files: &Files) -> Result<(), Message> {
    let is_new = path.symlink_metadata().is_err();
    if !is_new && !path.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Message::new("folder-taken").in_file(&disk::shown(path)));
    }
    let save =
        |(name, bytes): &(String, Vec<u8>)| super::save_in_new_folder(&path.join(name), bytes);
    files.iter().try_for_each(save).inspect_err(|_| {
        // Half a folder would stand in the way of the next try.
        if is_new {
            _ = std::fs::remove_dir_all(path);
        }
    })
}
