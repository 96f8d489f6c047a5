//! Reads a zip into memory, within a limit, and writes one that is the same on every machine.

use std::io::{Cursor, Read, Seek, Write};

use unicode_normalization::UnicodeNormalization;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{System, ZipArchive, ZipWriter};

use super::names::Kind;
use crate::files::{Contents, Files, Folder, LARGEST_FILE};
use crate::locale::{Message, decode_names};

/// The most that a zip may unpack to, in bytes.
pub(super) const LARGEST_ZIP: u64 = 256 << 20;

/// In a zip, or side by side in a folder of hand-ins.
pub(super) const MOST_ENTRIES: usize = 50_000;

/// No school system buries a file under more folders than this.
pub(super) const DEEPEST: usize = 12;

/// A path that stays below the zip's root, with `/` between its names and after a folder's.
fn inside(name: &str) -> String {
    let names = name.split(['/', '\\']).filter(|name| !["", ".", ".."].contains(name));
    let path: String = names.collect::<Vec<_>>().join("/").nfc().collect();
    if name.ends_with(['/', '\\']) { path + "/" } else { path }
}

/// Unpacks the zip that messages call `shown`, and takes what it unpacks off `allowance`. Files that
/// no program can use, such as videos, are listed but left empty.
pub(super) fn unpack(
    reader: impl Read + Seek,
    shown: &str,
    allowance: &mut u64,
) -> Result<Folder, Message> {
    let too_large = || {
        let limit = Message::new("zip-too-large").with("megabytes", LARGEST_ZIP >> 20);
        limit.with("files", MOST_ENTRIES).in_file(shown)
    };
    let mut zip =
        ZipArchive::new(reader).map_err(|_| Message::new("zip-damaged").in_file(shown))?;
    if zip.len() > MOST_ENTRIES {
        return Err(too_large());
    }
    let mut files = Vec::new();
    for (index, name) in decode_names(zip.file_names_raw().collect()).iter().enumerate() {
        let mut path = inside(name);
        let contents = match Kind::of(&path) {
            Kind::Junk => continue,
            // The first folder that is too deep stays, empty, so that it can be told of.
            _ if path.matches('/').count() > DEEPEST => {
                path = path.split_inclusive('/').take(DEEPEST + 1).collect();
                Ok(Vec::new())
            }
            Kind::Other => Ok(Vec::new()),
            _ => {
                let mut bytes = Vec::new();
                let read = read_entry(&mut zip, index, &mut bytes);
                // Growing has left up to as much room again, which the allowance does not count.
                bytes.shrink_to_fit();
                *allowance = allowance.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
                read.map(|()| bytes).map_err(|problem| problem.in_file(&format!("{shown}/{path}")))
            }
        };
        files.push((path, contents));
    }
    Ok(Folder::in_memory(&format!("{shown}/"), files))
}

fn read_entry(
    zip: &mut ZipArchive<impl Read + Seek>,
    index: usize,
    bytes: &mut Vec<u8>,
) -> Result<(), Message> {
    let entry = zip.by_index(index).map_err(|error| match error {
        ZipError::Io(_) | ZipError::InvalidArchive(_) => Message::new("zip-damaged"),
        _ => Message::new("zip-locked"),
    })?;
    // The size that an entry declares may be untrue, so it is only trusted to refuse.
    let declared = entry.size();
    if declared <= LARGEST_FILE {
        entry.take(LARGEST_FILE + 1).read_to_end(bytes).map_err(|_| Message::new("zip-damaged"))?;
    }
    match declared.max(bytes.len() as u64) <= LARGEST_FILE {
        true => Ok(()),
        false => Err(Message::new("file-too-large").with("megabytes", LARGEST_FILE >> 20)),
    }
}

/// A zip of files by their paths. It has no dates, so the same files give the same bytes.
pub(crate) fn pack(files: Files) -> Contents {
    let write = || -> Result<Vec<u8>, ZipError> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            zip.start_file(path, SimpleFileOptions::default().system(System::Unix))?;
            zip.write_all(&bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|error| Message::new("file-other").with("cause", error.to_string()))
}
