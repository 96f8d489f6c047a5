//! A folder that a program's files come from, by names that cannot lead out of it.

use super::attachments::Shelf;
use crate::core::locale::{Message, decode, decode_name, fold};
use crate::system::{Entry, Facts, Location, Memory, StoreError};

#[derive(Clone, Debug)]
pub(crate) struct Folder(pub(crate) Location);

/// A file's bytes, or why they could not be had.
pub(crate) type Contents = Result<Vec<u8>, Message>;

/// Files' bytes by their paths, in which `/` ends a folder's name.
pub(crate) type Files = Vec<(String, Vec<u8>)>;

/// Unpacking an old zip can leave names that are not UTF-8.
fn name_of(entry: &Entry) -> String {
    decode_name(entry.name.as_encoded_bytes())
}

impl Folder {
    /// See [`Memory::holding`].
    pub(crate) fn in_memory(
        prefix: &str,
        paths: impl IntoIterator<Item = (String, Contents)>,
    ) -> Self {
        Self(Location::root_of(Memory::holding(prefix, paths)))
    }

    pub(crate) fn holding(prefix: &str, files: Files) -> Self {
        Self::in_memory(prefix, files.into_iter().map(|(path, bytes)| (path, Ok(bytes))))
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

    /// Reads some of [`Self::paths`].
    pub(crate) fn read_all<'a>(
        &self,
        paths: impl IntoIterator<Item = &'a String>,
    ) -> Result<Files, Message> {
        let read = |path: &String| {
            let (folder, name) = self.locate(path)?;
            Some(folder.read(name).map(|bytes| (path.clone(), bytes)))
        };
        paths.into_iter().filter_map(read).collect()
    }

    fn locate<'a>(&self, path: &'a str) -> Option<(Self, &'a str)> {
        match path.split_once('/') {
            Some((name, rest)) => self.inner(name)?.locate(rest),
            None => Some((self.clone(), path)),
        }
    }

    /// The names of the folders, or else of the files, directly inside, in order.
    fn names(&self, of_folders: bool) -> Vec<String> {
        let wanted = self.0.entries().filter(|entry| entry.is_folder == of_folders);
        let mut names = Vec::from_iter(wanted.map(|entry| name_of(&entry)));
        names.sort();
        names
    }

    pub(crate) fn files(&self) -> Vec<String> {
        self.names(false)
    }

    pub(crate) fn folders(&self) -> Vec<String> {
        self.names(true)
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

    /// Where the file or folder is that the lists call `name`.
    pub(crate) fn entry(&self, name: &str) -> Location {
        let location = self.0.join(name);
        if name.is_ascii() || location.exists() {
            return location;
        }
        let listed = self.0.entries().find(|entry| name_of(entry) == name);
        listed.map_or(location, |entry| self.0.join(entry.name))
    }

    /// Whether an entry is really below this folder, and is no link to somewhere else.
    fn holds(&self, entry: &Location) -> bool {
        let real = self.0.real().zip(entry.real());
        real.is_some_and(|(own, entry)| entry.path().starts_with(own.path()) && entry != own)
    }

    /// The folder inside this one that has exactly this name.
    pub(crate) fn inner(&self, name: &str) -> Option<Self> {
        Some(self.entry(name)).filter(|entry| entry.is_folder() && self.holds(entry)).map(Self)
    }

    /// A file's name as messages show it.
    pub(crate) fn shown(&self, name: &str) -> String {
        if self.0.path().as_os_str() == "." { name.to_owned() } else { self.0.join(name).shown() }
    }

    pub(crate) fn read(&self, name: &str) -> Contents {
        self.bytes(name).map_err(|error| match error {
            StoreError::Named(problem) => problem,
            error => Message::from(error).in_file(&self.shown(name)),
        })
    }

    /// The same with an error that leaves it to the caller to name the file.
    pub(crate) fn bytes(&self, name: &str) -> Result<Vec<u8>, StoreError> {
        match self.entry(name) {
            file if file.exists() && !self.holds(&file) => {
                Err(StoreError::Other(Message::new("file-outside")))
            }
            file => file.bytes(),
        }
    }

    pub(crate) fn facts(&self, name: &str) -> Facts {
        self.entry(name).facts().unwrap_or_default()
    }

    pub(crate) fn read_text(&self, name: &str) -> Result<String, Message> {
        decode(&self.read(name)?)
            .map_err(|problem| Message::from(problem).in_file(&self.shown(name)))
    }
}

impl Shelf for &Folder {
    fn paths(&self, folder: &str) -> Vec<String> {
        let Some((name, rest)) = folder.split_once('/') else { return self.files() };
        let own = self.folders().into_iter().find(|own| fold(own) == name && !own.starts_with('.'));
        let Some((inner, own)) = own.and_then(|own| Some((self.inner(&own)?, own))) else {
            return Vec::new();
        };
        Shelf::paths(&&inner, rest).iter().map(|path| format!("{own}/{path}")).collect()
    }

    fn read(&mut self, path: &str) -> Contents {
        let (folder, name) = self.locate(path).unwrap_or_else(|| (Folder::clone(self), path));
        Folder::read(&folder, name)
    }
}

/// Writes files to a folder that is new or empty, so that nothing is ever overwritten.
pub(crate) fn save_folder(folder: &Location, files: &Files) -> Result<(), Message> {
    let is_new = match folder.create_folder() {
        Ok(()) => true,
        Err(StoreError::Changed) if folder.list().is_ok_and(|mut all| all.next().is_none()) => {
            false
        }
        Err(StoreError::Changed) => {
            return Err(Message::new("folder-taken").in_file(&folder.shown()));
        }
        Err(error) => return Err(folder.not_saved(error)),
    };
    files.iter().try_for_each(|(name, bytes)| folder.join(name).create(bytes)).inspect_err(|_| {
        // Half a folder would stand in the way of the next try.
        if is_new {
            _ = folder.remove_all();
        }
    })
}
