//! A bank's two files: its picture, and the names of its items beside it.

use std::path::Path;

use super::{Folder, disk};
use crate::bank::{BANKS, Bank, Names};
use crate::locale::{Message, fold};

/// A bank with the bytes that it came from, which a recording keeps a hash of.
pub(super) type Loaded = (Bank, Vec<u8>);

/// The bank that a file such as `bank21.png` or `Banka-21.BMP` stands for.
pub(crate) fn bank_number(file: &str) -> Option<u8> {
    let file = fold(file);
    let stem = file.strip_suffix(".png").or_else(|| file.strip_suffix(".bmp"))?;
    let digits = stem.strip_prefix("bank")?.trim_start_matches(['a', '-', '_', ' ']);
    digits.parse().ok().filter(|number| u32::from(*number) < BANKS)
}

/// The name of the file that holds the names of a picture's items, if there is one.
fn names_file(folder: &Folder, picture: &str) -> Option<String> {
    let stem = Path::new(picture).file_stem()?.to_str()?;
    folder.find_text(&format!("{stem}.txt"))
}

pub(super) fn load(folder: &Folder, file: &str, mut bytes: Vec<u8>) -> Result<Loaded, Message> {
    let mut bank = Bank::from_picture(&bytes)
        .map_err(|error| Message::from(error).in_file(&folder.shown(file)))?;
    if let Some(names) = names_file(folder, file) {
        let text = folder.read_text(&names)?;
        bank.names =
            Names::parse(&text).map_err(|problem| problem.in_file(&folder.shown(&names)))?;
        bytes.extend(text.bytes());
    }
    Ok((bank, bytes))
}

pub(super) fn load_path(path: &Path) -> Result<Loaded, Message> {
    let path = disk::find(path, ".png");
    let (folder, file) = disk::split(&path);
    load(&folder, &file, disk::read(&path)?)
}

pub(crate) fn read_bank(path: &Path) -> Result<Bank, Message> {
    load_path(path).map(|(bank, _)| bank)
}

/// The text of the names file beside a bank's picture, if there is one.
pub(crate) fn names_beside(path: &Path) -> Result<Option<String>, Message> {
    let (folder, file) = disk::split(&disk::find(path, ".png"));
    names_file(&folder, &file).map(|names| folder.read_text(&names)).transpose()
}
