//! A folder that a program's files come from: on the disk, or built into the binary.

use std::path::PathBuf;

use include_dir::Dir;

use super::disk::{self, FileProblem};
use crate::locale::{Message, decode, fold};

#[derive(Clone, Debug)]
pub(crate) enum Folder {
    Disk(PathBuf),
    BuiltIn(&'static Dir<'static>),
}

impl Folder {
    /// The names of the files, or else of the folders, directly inside, in order.
    fn entries(&self, files: bool) -> Vec<String> {
        let paths: Vec<PathBuf> = match self {
            Self::Disk(path) => {
                let paths =
                    path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
                paths.filter(|path| if files { path.is_file() } else { path.is_dir() }).collect()
            }
            Self::BuiltIn(folder) => {
                let entries =
                    folder.entries().iter().filter(|entry| entry.as_file().is_some() == files);
                entries.map(|entry| entry.path().to_owned()).collect()
            }
        };
        let mut names: Vec<_> =
            paths.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect();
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
        self.files().into_iter().find(|file| fold(file) == fold(name))
    }

    /// The same for a text file, to whose name Notepad may have added `.txt`.
    pub(crate) fn find_text(&self, name: &str) -> Option<String> {
        self.find(name).or_else(|| self.find(&format!("{name}.txt")))
    }

    /// The folder inside this one that has exactly this name.
    pub(crate) fn inner(&self, name: &str) -> Option<Self> {
        match self {
            Self::Disk(path) => self.holds(name).then(|| Self::Disk(path.join(name))),
            Self::BuiltIn(folder) => folder.get_dir(folder.path().join(name)).map(Self::BuiltIn),
        }
    }

    /// Whether an entry is really below this folder, and is no link to somewhere else.
    fn holds(&self, name: &str) -> bool {
        let Self::Disk(path) = self else { return true };
        matches!((path.canonicalize(), path.join(name).canonicalize()), (Ok(own), Ok(entry)) if entry.starts_with(&own))
    }

    /// A file's name as messages show it.
    pub(crate) fn shown(&self, name: &str) -> String {
        match self {
            Self::Disk(path) if path.as_os_str() == "." => name.to_owned(),
            Self::Disk(path) => disk::shown(&path.join(name)),
            Self::BuiltIn(folder) => format!("{}/{name}", disk::shown(folder.path())),
        }
    }

    pub(crate) fn read(&self, name: &str) -> Result<Vec<u8>, Message> {
        let refuse = |problem: FileProblem| Message::from(problem).in_file(&self.shown(name));
        match self {
            Self::Disk(path) if path.join(name).exists() && !self.holds(name) => {
                Err(refuse(FileProblem::Outside))
            }
            Self::Disk(path) => disk::read(&path.join(name)),
            Self::BuiltIn(folder) => {
                let file = folder.get_file(folder.path().join(name));
                file.map(|file| file.contents().to_vec())
                    .ok_or_else(|| refuse(FileProblem::Missing))
            }
        }
    }

    pub(crate) fn read_text(&self, name: &str) -> Result<String, Message> {
        decode(&self.read(name)?)
            .map_err(|problem| Message::from(problem).in_file(&self.shown(name)))
    }
}
