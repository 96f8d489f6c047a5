//! Reads and writes single files, with errors that name the file and the cause.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use image::ImageFormat;

use super::Folder;
use crate::core::canvas::Canvas;
use crate::core::locale::{Message, decode, fold, problems};
use crate::core::run::Recording;

/// No file of ours comes near this; it keeps a video given by mistake out of memory.
pub(crate) const LARGEST_FILE: u64 = 64 << 20;

problems! {
    /// Why a file cannot be read or written.
    enum FileProblem {
        Missing = "file-missing",
        NoFolder = "file-no-folder",
        IsFolder = "file-is-folder",
        Forbidden = "file-forbidden",
        DiskFull = "file-disk-full",
        TooLarge { megabytes: u64 } = "file-too-large",
        Outside = "file-outside",
        Other { cause: String } = "file-other",
    }
}

impl From<io::Error> for FileProblem {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            ErrorKind::IsADirectory => Self::IsFolder,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Forbidden,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::DiskFull
            }
            _ => Self::Other { cause: error.to_string() },
        }
    }
}

/// A path as messages show it.
pub(crate) fn shown(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// The folder that a file is in.
pub(crate) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file's folder and its name there.
pub(crate) fn split(path: &Path) -> (Folder, String) {
    (
        Folder::Disk(parent(path).to_owned()),
        path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
    )
}

/// The file that `path` means, though its name may differ in case and diacritics, lack `ending`,
/// or have the `.txt` that Notepad adds. If there is none, `path` as it is.
pub(crate) fn find(path: &Path, ending: &str) -> PathBuf {
    let Some(name) = path.file_name().filter(|_| !path.exists() || path.is_dir()) else {
        return path.to_owned();
    };
    let name = fold(&name.to_string_lossy());
    let spellings = [
        name.clone(),
        format!("{name}{ending}"),
        format!("{name}{ending}.txt"),
        format!("{name}.txt"),
    ];
    let files = parent(path)
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| entry.path().is_file());
    let rank = |name: &std::ffi::OsStr| {
        spellings.iter().position(|spelling| *spelling == fold(&name.to_string_lossy()))
    };
    let ranked = files.filter_map(|file| Some((rank(&file.file_name())?, file.file_name())));
    ranked.min().map_or_else(|| path.to_owned(), |(_, name)| path.with_file_name(name))
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Message> {
    bytes(path).map_err(|problem| Message::from(problem).in_file(&shown(path)))
}

pub(super) fn bytes(path: &Path) -> Result<Vec<u8>, FileProblem> {
    if path.is_dir() {
        return Err(FileProblem::IsFolder);
    }
    // A pipe has no size to go by, and a file may still grow.
    let size = path.metadata()?.len();
    let mut bytes = Vec::new();
    if size <= LARGEST_FILE {
        bytes.reserve(size as usize);
        File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    }
    (size.max(bytes.len() as u64) <= LARGEST_FILE)
        .then_some(bytes)
        .ok_or(FileProblem::TooLarge { megabytes: LARGEST_FILE >> 20 })
}

/// A file of any size, to be read in pieces. The error leaves it to the caller to name it.
pub(crate) fn open(path: &Path) -> Result<File, Message> {
    File::open(path).map_err(|error| FileProblem::from(error).into())
}

pub(crate) fn read_text(path: &Path) -> Result<String, Message> {
    decode(&read(path)?).map_err(|problem| Message::from(problem).in_file(&shown(path)))
}

pub(crate) fn read_recording(path: &Path) -> Result<Recording, Message> {
    let path = find(path, "");
    Recording::parse(&read_text(&path)?).map_err(|problem| problem.in_file(&shown(&path)))
}

/// Saves a BMP or a JPEG if the name says so, and else a PNG.
pub(crate) fn save_picture(path: &Path, picture: &Canvas) -> Result<(), Message> {
    let named = ImageFormat::from_path(path).ok().filter(ImageFormat::writing_enabled);
    save_encoded(path, picture.encoded(named.unwrap_or(ImageFormat::Png)))
}

/// Saves what an encoder made, or words the encoder's error.
pub(crate) fn save_encoded(
    path: &Path,
    encoded: Result<Vec<u8>, impl ToString>,
) -> Result<(), Message> {
    save(
        path,
        &encoded
            .map_err(|error| not_saved(path, FileProblem::Other { cause: error.to_string() }))?,
    )
}

fn not_saved(path: &Path, problem: FileProblem) -> Message {
    Message::new("file-not-saved").with("file", shown(path)).with("problem", Message::from(problem))
}

/// Writes a file whole or not at all: whatever fails, an old file stays as it was.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    save_in_pieces(path, [Ok(bytes)])
}

/// The same for a file that is never whole in memory. A piece that cannot be made ends it.
pub(crate) fn save_in_pieces(
    path: &Path,
    pieces: impl IntoIterator<Item = Result<impl AsRef<[u8]>, Message>>,
) -> Result<(), Message> {
    let failed = |error: io::Error| match error.into() {
        FileProblem::Missing => not_saved(path, FileProblem::NoFolder),
        problem => not_saved(path, problem),
    };
    let write = |file: &mut dyn Write| {
        pieces.into_iter().try_for_each(|piece| file.write_all(piece?.as_ref()).map_err(failed))
    };
    match path.metadata() {
        Ok(old) if old.is_dir() => Err(failed(ErrorKind::IsADirectory.into())),
        Ok(old) if old.permissions().readonly() => Err(failed(ErrorKind::PermissionDenied.into())),
        // A device or a pipe must be written to, not replaced.
        Ok(old) if !old.is_file() => write(&mut File::create(path).map_err(failed)?),
        _ => {
            let real = path.canonicalize();
            let mut file =
                AtomicWriteFile::open(real.as_deref().unwrap_or(path)).map_err(failed)?;
            write(&mut file)?;
            file.commit().map_err(failed)
        }
    }
}

pub(crate) fn remove(path: &Path) -> Result<(), Message> {
    std::fs::remove_file(path)
        .map_err(|error| Message::from(FileProblem::from(error)).in_file(&shown(path)))
}
