//! A bank's two files: its pictures, and the names of its items beside them.

use std::collections::BTreeMap;

use super::folder::Folder;
use crate::core::bank::{BANKS, Bank, Names};
use crate::core::classic::{self, Ending};
use crate::core::locale::{Message, fold};
use crate::system::Location;

/// A bank with the bytes that it came from, which a recording keeps a hash of.
pub(super) type Loaded = (Bank, Vec<u8>);

/// What a file's name says of the bank in it.
pub(crate) struct BankFile {
    number: u8,
    /// The folded name of the one program that it is for; `None` if it is the whole folder's.
    pub(crate) owner: Option<String>,
    /// Of two files of one bank, the one with the higher rank counts.
    pub(crate) rank: u8,
}

impl BankFile {
    /// Reads a name such as `bank21.png`, `Banka-21.BMP`, `HRAD.B21` or `BALTIK.B21`. The painter
    /// saves its copy of a classic bank with `.png` after the name.
    pub(crate) fn of(file: &str) -> Option<Self> {
        let file = fold(file);
        let (classic, copy) = file.strip_suffix(".png").map_or((&*file, 0), |name| (name, 1));
        let stem = classic.rsplit_once('.').map_or(classic, |(stem, _)| stem);
        let (number, owner, rank) = match Ending::of(classic) {
            Some(Ending::Bank(number)) if stem == "baltik" || numbered(stem) == Some(number) => {
                (number, None, 0)
            }
            Some(Ending::Bank(number)) => (number, Some(stem.to_owned()), 4),
            _ if copy == 1 => (numbered(classic)?, None, 2),
            _ => (numbered(file.strip_suffix(".bmp")?)?, None, 2),
        };
        Some(Self { number, owner, rank: rank + copy })
    }

    pub(crate) fn is_for(&self, program: &str) -> bool {
        self.owner.as_ref().is_none_or(|owner| *owner == fold(program))
    }
}

fn numbered(stem: &str) -> Option<u8> {
    let digits = stem.strip_prefix("bank")?.trim_start_matches(['a', '-', '_', ' ']);
    digits.parse().ok().filter(|number| u32::from(*number) < BANKS)
}

pub(crate) fn bank_number(file: &str) -> Option<u8> {
    BankFile::of(file).map(|bank| bank.number)
}

/// The file of each bank that a folder has for the program of this name.
pub(super) fn beside(folder: &Folder, program: &str) -> BTreeMap<u8, String> {
    let named = folder.files().into_iter().filter_map(|file| Some((BankFile::of(&file)?, file)));
    let mut banks: Vec<_> = named.filter(|(bank, _)| bank.is_for(program)).collect();
    banks.sort_by_key(|(bank, _)| bank.rank);
    banks.into_iter().map(|(bank, file)| (bank.number, file)).collect()
}

fn is_classic(file: &str) -> bool {
    matches!(Ending::of(file), Some(Ending::Bank(_)))
}

/// What the names of a bank's other files start with. A classic bank's ending is its number, so
/// that stays.
pub(crate) fn bank_stem(file: &str) -> &str {
    file.rsplit_once('.').filter(|_| !is_classic(file)).map_or(file, |(stem, _)| stem)
}

/// Reads a bank in any format. A name that is not known may be left empty.
pub(crate) fn decode_bank(file: &str, bytes: &[u8]) -> Result<Bank, Message> {
    if is_classic(file) || classic::is_bank(bytes) {
        return classic::read_bank(bytes);
    }
    let mut bank = Bank::from_picture(bytes)?;
    bank.is_classic = is_classic(bank_stem(file));
    Ok(bank)
}

/// The name of the file that holds the names of a bank's items, if there is one.
fn names_file(folder: &Folder, bank: &str) -> Option<String> {
    folder.find_text(&format!("{}.txt", bank_stem(bank)))
}

pub(super) fn load(folder: &Folder, file: &str, mut bytes: Vec<u8>) -> Result<Loaded, Message> {
    let mut bank =
        decode_bank(file, &bytes).map_err(|problem| problem.in_file(&folder.shown(file)))?;
    if let Some(names) = names_file(folder, file) {
        let text = folder.read_text(&names)?;
        let mut own =
            Names::parse(&text).map_err(|problem| problem.in_file(&folder.shown(&names)))?;
        bank.names.walkable().for_each(|index| own.set_walkable(index));
        bank.names = own;
        bytes.extend(text.bytes());
    }
    Ok((bank, bytes))
}

pub(super) fn load_file(file: &Location) -> Result<Loaded, Message> {
    let file = file.find(".png");
    load(&Folder(file.parent()), &file.name(), file.read()?)
}

pub(crate) fn read_bank(file: &Location) -> Result<Bank, Message> {
    load_file(file).map(|(bank, _)| bank)
}

/// The text of the names file beside a bank's file, if there is one.
pub(crate) fn names_beside(file: &Location) -> Result<Option<String>, Message> {
    let folder = Folder(file.parent());
    names_file(&folder, &file.find(".png").name()).map(|names| folder.read_text(&names)).transpose()
}
