//! Reads a zip file by file, and writes one that is the same on every machine.

use std::io::{Cursor, Read, Write};

use unicode_normalization::UnicodeNormalization;
use yore::code_pages::CP852;
use zip::read::ZipFileEntry;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::folder::{Contents, Files};
use crate::core::locale::{Message, decode_name};
use crate::system::{LARGEST_FILE, Reader};

/// In a zip, or side by side in a folder of hand-ins.
pub(crate) const MOST_ENTRIES: usize = 50_000;

/// No system has a longer name of a file, in bytes.
pub(crate) const LONGEST_FILE_NAME: usize = 255;

pub(crate) struct Archive(ZipArchive<Box<dyn Reader>>);

/// What a zip's directory says of one file or folder.
pub(crate) struct Member {
    pub(crate) index: usize,
    /// It stays below the zip's root, and has `/` between its names and after a folder's.
    pub(crate) path: String,
    pub(crate) size: u64,
    /// In seconds since 1970. Hand in, like some school systems, writes none.
    pub(crate) time: Option<u64>,
}

/// Zippers on macOS and Linux write UTF-8 without saying so. Windows writes its old code page,
/// which in our countries is CP852.
fn name(entry: &ZipFileEntry<'_>) -> String {
    const SAYS_UTF_8: u16 = 1 << 11;
    let is_unix = matches!(entry.system(), System::Unix | System::OsDarwin);
    match is_unix || entry.flags().as_u16() & SAYS_UTF_8 != 0 {
        true => decode_name(entry.name_raw()),
        false => CP852.decode(entry.name_raw()).into_owned(),
    }
}

fn inside(path: &str) -> String {
    let names = path.split(['/', '\\']).filter(|name| !["", ".", ".."].contains(name));
    // The end of a name says what the file is, so the start is what goes.
    let names = names
        .map(|name| &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_FILE_NAME))..]);
    let inside: String = names.collect::<Vec<_>>().join("/").nfc().collect();
    if path.ends_with(['/', '\\']) { inside + "/" } else { inside }
}

/// A zip has no time zone, so against a file on the disk this may be some hours off.
fn seconds(time: DateTime) -> u64 {
    const DAYS_BEFORE: [u64; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
    let (year, month) = (u64::from(time.year()), usize::from(time.month().clamp(1, 12)));
    let leap_days = (year - u64::from(month <= 2) - 1968) / 4;
    let days = (year - 1970) * 365 + leap_days + DAYS_BEFORE[month - 1] + u64::from(time.day()) - 1;
    let clock = [time.hour(), time.minute(), time.second()].map(u64::from);
    ((days * 24 + clock[0]) * 60 + clock[1]) * 60 + clock[2]
}

impl Archive {
    pub(crate) fn open(bytes: impl Reader + 'static) -> Result<Self, Message> {
        let bytes: Box<dyn Reader> = Box::new(bytes);
        let zip = ZipArchive::new(bytes).map_err(|_| Message::new("zip-damaged"))?;
        match zip.len() <= MOST_ENTRIES {
            true => Ok(Self(zip)),
            false => Err(Message::new("hand-in-too-many").with("limit", MOST_ENTRIES)),
        }
    }

    pub(crate) fn members(&self) -> Vec<Member> {
        let member = |index| {
            let entry = self.0.by_index_data(index).ok()?;
            let time = entry.last_modified().filter(|time| time.year() > 1980).map(seconds);
            Some(Member { index, path: inside(&name(&entry)), size: entry.size(), time })
        };
        (0..self.0.len()).filter_map(member).collect()
    }

    /// Whether it has two files of one path, of which only one can be read.
    pub(crate) fn hides_files(&self) -> bool {
        self.0.has_duplicate_names()
    }

    pub(crate) fn read(&mut self, index: usize) -> Contents {
        let damaged = || Message::new("zip-damaged");
        let listed = self.0.by_index_data(index).map_err(|_| damaged())?;
        if listed.encrypted() {
            return Err(Message::new("zip-locked"));
        }
        if let Some(method) = unknown_method(listed.compression()) {
            return Err(Message::new("zip-method").with("method", method));
        }
        let entry = self.0.by_index(index).map_err(|_| damaged())?;
        let size = entry.size();
        if size > LARGEST_FILE {
            return Err(Message::new("file-too-large").with("megabytes", LARGEST_FILE >> 20));
        }
        // Limits are held against the size that it declares, so one that has more is damaged.
        let mut bytes = Vec::with_capacity(size as usize + 1);
        entry.take(size + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
        (bytes.len() as u64 <= size).then_some(bytes).ok_or_else(damaged)
    }
}

/// The name, or else the number, of a method that is not read. LZMA is one, since an entry's header
/// may ask for gigabytes of memory.
#[expect(deprecated, reason = "no constant stands for every method that is not built in")]
fn unknown_method(method: CompressionMethod) -> Option<String> {
    let CompressionMethod::Unsupported(number) = method else { return None };
    Some(match CompressionMethod::name_from_u16(number) {
        "Unknown" => number.to_string(),
        name => name.to_uppercase(),
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zips_time_counts_from_1970_as_the_disks_does() {
        for (year, month, day, wanted) in
            [(2024, 2, 29, 1_709_209_810), (2024, 3, 1, 1_709_296_210), (2027, 1, 1, 1_798_806_610)]
        {
            let time = DateTime::from_date_and_time(year, month, day, 12, 30, 10).unwrap();
            assert_eq!(seconds(time), wanted);
        }
    }
}
