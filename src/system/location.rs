//! A path in a store, read and written with errors that name the file and the cause.

use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::store::{Entry, Expected, Facts, Reader, Store, StoreError};
use crate::core::locale::{Message, decode, fold};

/// No file of ours comes near this; it keeps a video given by mistake out of memory.
pub(crate) const LARGEST_FILE: u64 = 64 << 20;

/// How often a change is tried on a file that others keep changing.
const MOST_TRIES: usize = 8;

#[derive(Clone)]
pub(crate) struct Location {
    store: Arc<dyn Store>,
    path: PathBuf,
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.shares_store(other) && self.path == other.path
    }
}

/// Ways to other locations.
impl Location {
    pub(crate) fn new(store: Arc<dyn Store>, path: impl Into<PathBuf>) -> Self {
        Self { store, path: path.into() }
    }

    pub(crate) fn root_of(store: impl Store + 'static) -> Self {
        Self::new(Arc::new(store), "/")
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Another path in the same store.
    pub(crate) fn with_path(&self, path: impl Into<PathBuf>) -> Self {
        Self::new(Arc::clone(&self.store), path)
    }

    pub(crate) fn join(&self, path: impl AsRef<Path>) -> Self {
        self.with_path(self.path.join(path))
    }

    pub(crate) fn with_name(&self, name: impl AsRef<Path>) -> Self {
        self.with_path(self.path.with_file_name(name.as_ref()))
    }

    /// The folder that it is in.
    pub(crate) fn parent(&self) -> Self {
        let parent = self.path.parent().filter(|parent| !parent.as_os_str().is_empty());
        self.with_path(parent.unwrap_or(Path::new(".")))
    }

    pub(crate) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The name without its ending.
    pub(crate) fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// With `suffix` between its name and its ending.
    pub(crate) fn suffixed(&self, suffix: &str) -> Self {
        let (name, stem) = (self.name(), self.stem());
        self.with_name(format!("{stem}{suffix}{}", &name[stem.len()..]))
    }

    pub(crate) fn shown(&self) -> String {
        self.store.shown(&self.path)
    }

    pub(crate) fn shares_store(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.store, &other.store)
    }

    /// See [`Store::trouble`].
    pub(crate) fn trouble(&self) -> Option<Message> {
        self.store.trouble()
    }

    pub(crate) fn absolute(&self) -> Self {
        self.with_path(self.store.absolute(&self.path))
    }

    /// With every link followed, if something is there.
    pub(crate) fn real(&self) -> Option<Self> {
        self.store.real(&self.path).map(|path| self.with_path(path))
    }

    /// The file that is meant, though its name may differ in case and diacritics, lack `ending`,
    /// or have the `.txt` that Notepad adds. If there is none, itself.
    pub(crate) fn find(&self, ending: &str) -> Self {
        if self.path.file_name().is_none() || self.facts().is_some_and(|facts| !facts.is_folder) {
            return self.clone();
        }
        let name = fold(&self.name());
        let spellings =
            ["", ending, &format!("{ending}.txt"), ".txt"].map(|end| format!("{name}{end}"));
        let ranked = self.parent().entries().filter(|entry| !entry.is_folder).filter_map(|file| {
            let own = fold(&file.name.to_string_lossy());
            Some((spellings.iter().position(|spelling| *spelling == own)?, file.name))
        });
        ranked.min().map_or_else(|| self.clone(), |(_, name)| self.with_name(name))
    }
}

/// Reading.
impl Location {
    pub(crate) fn facts(&self) -> Option<Facts> {
        self.store.facts(&self.path).ok()
    }

    pub(crate) fn exists(&self) -> bool {
        self.facts().is_some()
    }

    pub(crate) fn is_file(&self) -> bool {
        self.facts().is_some_and(|facts| facts.is_file)
    }

    pub(crate) fn is_folder(&self) -> bool {
        self.facts().is_some_and(|facts| facts.is_folder)
    }

    pub(crate) fn list(&self) -> Result<Box<dyn Iterator<Item = Entry>>, StoreError> {
        self.store.list(&self.path)
    }

    /// Of a folder that cannot be listed, none.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry> + use<> {
        self.list().into_iter().flatten()
    }

    /// A file of any size, to be read in pieces.
    pub(crate) fn open(&self) -> Result<Box<dyn Reader>, StoreError> {
        self.store.open(&self.path)
    }

    pub(crate) fn bytes(&self) -> Result<Vec<u8>, StoreError> {
        let Facts { is_folder, size, .. } = self.store.facts(&self.path)?;
        if is_folder {
            return Err(StoreError::IsFolder);
        }
        // A pipe has no size to go by, and a file may still grow.
        let mut bytes = Vec::new();
        if size <= LARGEST_FILE {
            bytes.reserve(size as usize);
            self.open()?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
        }
        let too_large = || Message::new("file-too-large").with("megabytes", LARGEST_FILE >> 20);
        let fits = size.max(bytes.len() as u64) <= LARGEST_FILE;
        fits.then_some(bytes).ok_or_else(|| StoreError::Other(too_large()))
    }

    /// Words an error of reading or removing it.
    pub(crate) fn blame(&self, error: StoreError) -> Message {
        match error {
            StoreError::Named(message) => message,
            error => Message::from(error).in_file(&self.shown()),
        }
    }

    pub(crate) fn read(&self) -> Result<Vec<u8>, Message> {
        self.bytes().map_err(|error| self.blame(error))
    }

    /// A file that cannot be read is an error, and must never pass for one that is not there.
    pub(crate) fn read_if_there(&self) -> Result<Option<Vec<u8>>, Message> {
        match self.bytes() {
            Err(StoreError::Missing) => Ok(None),
            read => read.map(Some).map_err(|error| self.blame(error)),
        }
    }

    pub(crate) fn decode(&self, bytes: &[u8]) -> Result<String, Message> {
        decode(bytes).map_err(|problem| Message::from(problem).in_file(&self.shown()))
    }

    pub(crate) fn read_text(&self) -> Result<String, Message> {
        self.decode(&self.read()?)
    }
}

/// Writing. Whatever fails, an old file stays as it was.
impl Location {
    /// Words an error of writing it.
    pub(crate) fn not_saved(&self, error: StoreError) -> Message {
        let problem = match error {
            StoreError::Named(message) => return message,
            StoreError::Missing => Message::new("file-no-folder"),
            error => error.into(),
        };
        Message::new("file-not-saved").with("file", self.shown()).with("problem", problem)
    }

    /// Takes the place of any file, in a folder that has to be there.
    pub(crate) fn save(&self, bytes: &[u8]) -> Result<(), Message> {
        self.save_in_pieces([Ok(bytes)])
    }

    /// The same for a file that is never whole in memory. A piece that cannot be made ends it.
    pub(crate) fn save_in_pieces(
        &self,
        pieces: impl IntoIterator<Item = Result<impl AsRef<[u8]>, Message>>,
    ) -> Result<(), Message> {
        let mut pieces = pieces.into_iter();
        let written = self.store.write(&self.path, Expected::Anything, &mut |file| {
            pieces.try_for_each(|piece| {
                Ok(file.write_all(piece.map_err(StoreError::Named)?.as_ref())?)
            })
        });
        written.map_err(|error| self.not_saved(error))
    }

    /// Writes over what is `expected` and nothing else, making its folder if there is none.
    pub(crate) fn write(&self, expected: Expected, bytes: &[u8]) -> Result<(), StoreError> {
        self.parent().ensure_folder()?;
        self.store.write(&self.path, expected, &mut |file| Ok(file.write_all(bytes)?))
    }

    /// Makes a file that is not there yet.
    pub(crate) fn create(&self, bytes: &[u8]) -> Result<(), Message> {
        self.write(Expected::Nothing, bytes).map_err(|error| self.not_saved(error))
    }

    /// Itself, and then `name (2)`, `name (3)` and so on.
    pub(crate) fn and_numbered(&self) -> impl Iterator<Item = Self> {
        let numbered = (2..10_000).map(|number| self.suffixed(&format!(" ({number})")));
        [self.clone()].into_iter().chain(numbered)
    }

    /// Makes a file under the first of [`Self::and_numbered`] that is free. It needs no list of
    /// the folder, which a teacher's does not give to pupils.
    pub(crate) fn create_numbered(&self, bytes: &[u8]) -> Result<Self, Message> {
        for file in self.and_numbered().filter(|file| !file.exists()) {
            match file.write(Expected::Nothing, bytes) {
                Err(StoreError::Changed) => {}
                written => return written.map(|()| file).map_err(|error| self.not_saved(error)),
            }
        }
        Err(self.not_saved(StoreError::Changed))
    }

    /// Changes a text file as it is now, so that what others have written stays.
    pub(crate) fn update(
        &self,
        mut change: impl FnMut(Option<String>) -> Result<String, Message>,
    ) -> Result<(), Message> {
        for _ in 0..MOST_TRIES {
            let old = self.read_if_there()?;
            let new = change(old.as_deref().map(|old| self.decode(old)).transpose()?)?;
            match self.write(Expected::still(old.as_deref()), new.as_bytes()) {
                Err(StoreError::Changed) => {}
                written => return written.map_err(|error| self.not_saved(error)),
            }
        }
        Err(self.not_saved(StoreError::Changed))
    }

    /// Makes a folder that is not there yet, so that only one of two who try gets it.
    pub(crate) fn create_folder(&self) -> Result<(), StoreError> {
        if self.path.parent().is_some() {
            self.parent().ensure_folder()?;
        }
        self.store.make_folder(&self.path)
    }

    pub(crate) fn ensure_folder(&self) -> Result<(), StoreError> {
        if self.path.file_name().is_none() || self.exists() {
            return Ok(());
        }
        match self.create_folder() {
            Err(StoreError::Changed) => Ok(()),
            made => made,
        }
    }

    /// Moves it within its store, to a name that is free.
    pub(crate) fn rename(&self, to: &Self) -> Result<(), StoreError> {
        to.parent().ensure_folder()?;
        self.store.rename(&self.path, &to.path)
    }

    /// Removes a file, or a folder that is empty.
    pub(crate) fn remove(&self) -> Result<(), Message> {
        self.store.remove(&self.path).map_err(|error| self.blame(error))
    }

    /// Removes a folder with all that is in it, but not what a link there leads to.
    pub(crate) fn remove_all(&self) -> Result<(), Message> {
        self.remove().or_else(|problem| {
            if self.real() != self.parent().real().map(|parent| parent.join(self.name())) {
                return Err(problem);
            }
            let inside = Vec::from_iter(self.entries());
            inside.into_iter().try_for_each(|entry| self.join(entry.name).remove_all())?;
            self.remove()
        })
    }
}
