//! Reads a zip into memory, within a limit, and writes one that is the same on every machine.

use std::io::{Cursor, Read, Seek, Write};

use encoding_rs::WINDOWS_1250;
use unicode_normalization::UnicodeNormalization;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{System, ZipArchive, ZipWriter};

use super::names::Kind;
use crate::files::{Contents, Folder};
use crate::locale::Message;

/// The most that a zip may unpack to, in bytes.
pub(super) const LARGEST_ZIP: u64 = 256 << 20;

/// As much as a file on the disk may have. A larger one is refused alone.
const LARGEST_ENTRY: u64 = 64 << 20;

pub(super) const MOST_ENTRIES: usize = 50_000;

/// No school system buries a file under more folders than this.
pub(super) const DEEPEST: usize = 12;

/// The upper half of the code page in which Windows names the files of a zip in our countries.
const CP852: &str = "ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»░▒▓│┤ÁÂĚŞ╣║╗╝Żż┐\
    └┴┬├─┼Ăă╚╔╩╦╠═╬¤đĐĎËďŇÍÎě┘┌█▄ŢŮ▀ÓßÔŃńňŠšŔÚŕŰýÝţ´\u{ad}˝˛ˇ˘§÷¸°¨˙űŘř■\u{a0}";

fn from_cp852(bytes: &[u8]) -> String {
    let upper = |byte: u8| CP852.chars().nth(byte.checked_sub(128)?.into());
    bytes.iter().map(|byte| upper(*byte).unwrap_or(char::from(*byte))).collect()
}

fn from_windows(bytes: &[u8]) -> String {
    WINDOWS_1250.decode_without_bom_handling(bytes).0.into_owned()
}

/// How much a text looks like names in our languages, where a capital never follows a small letter.
fn plausibility(text: &str) -> usize {
    let is_ours = |letter: char| letter.to_lowercase().all(|c| "áäčćďđéěíľňóôřšťúůýž".contains(c));
    let pairs = " ".chars().chain(text.chars()).zip(text.chars());
    pairs.filter(|(before, c)| is_ours(*c) && !(before.is_lowercase() && c.is_uppercase())).count()
}

/// A zip does not say which old code page its names are in, so all of them together decide.
fn decode_names(raw: Vec<&[u8]>) -> Vec<String> {
    let old: Vec<_> = raw.iter().copied().filter(|name| str::from_utf8(name).is_err()).collect();
    let old = old.join(&b' ');
    let is_windows = plausibility(&from_windows(&old)) > plausibility(&from_cp852(&old));
    let decode = |name| match str::from_utf8(name) {
        Ok(name) => name.nfc().collect(),
        Err(_) if is_windows => from_windows(name),
        Err(_) => from_cp852(name),
    };
    raw.into_iter().map(decode).collect()
}

/// A path that stays below the zip's root, with `/` between its names and after a folder's.
fn inside(name: &str) -> String {
    let names = name.split(['/', '\\']).filter(|name| !["", ".", ".."].contains(name));
    let path = names.collect::<Vec<_>>().join("/");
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
        let path = inside(name);
        let contents = match Kind::of(&path) {
            Kind::Junk => continue,
            _ if path.matches('/').count() > DEEPEST => continue,
            Kind::Other if !path.ends_with(".png") => Ok(Vec::new()),
            _ => {
                let mut bytes = Vec::new();
                let read = read_entry(&mut zip, index, &mut bytes);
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
    if declared <= LARGEST_ENTRY {
        entry
            .take(LARGEST_ENTRY + 1)
            .read_to_end(bytes)
            .map_err(|_| Message::new("zip-damaged"))?;
    }
    match declared.max(bytes.len() as u64) <= LARGEST_ENTRY {
        true => Ok(()),
        false => Err(Message::new("file-too-large").with("megabytes", LARGEST_ENTRY >> 20)),
    }
}

/// A zip of files by their paths. It has no dates, so the same files give the same bytes.
pub(super) fn pack(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Contents {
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
