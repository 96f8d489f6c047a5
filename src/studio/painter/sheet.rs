//! The bank that is being painted, and its two files.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::core::bank::{Assets, BANKS, Bank, Cell, Names, STAGE_HEIGHT, STAGE_WIDTH, SheetFormat};
use crate::core::canvas::Canvas;
use crate::core::locale::{Message, decode, fold};
use crate::project::{self, Autosave, Folder};
use crate::studio::item_picker::ITEM_GROUND;
use crate::studio::making::{Draft, Work};

/// New banks are numbered from here, clear of the low numbers that worksheets speak of.
const FIRST_OWN_BANK: u32 = 30;

#[derive(Clone)]
pub(super) struct Sheet {
    pub(super) bank: Bank,
    /// The text of the names file, which `bank.names` always agrees with.
    names: String,
}

impl Sheet {
    pub(super) fn names(&self) -> &str {
        &self.names
    }

    pub(super) fn set_names(&mut self, text: String) -> Result<(), Message> {
        self.bank.names = Names::parse(&text)?;
        self.names = text;
        Ok(())
    }
}

impl Default for Sheet {
    fn default() -> Self {
        Self { bank: Bank::blank(), names: String::new() }
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
            && Cell::all().all(|cell| self.bank.at(cell) == other.bank.at(cell))
    }
}

impl Work for Sheet {
    fn is_file(name: &str) -> bool {
        project::bank_number(name).is_some()
    }

    fn with_contents(&self, bytes: &[u8]) -> Result<Self, Message> {
        let mut bank = project::decode_bank("", bytes)?;
        bank.names = self.bank.names.clone();
        Ok(Self { bank, names: self.names.clone() })
    }

    fn contents(&self) -> Vec<u8> {
        self.bank.to_picture(SheetFormat::Png).expect("a sheet of a fixed size encodes in memory")
    }

    fn picture(&self, _assets: &Assets) -> Canvas {
        let mut picture = Canvas::new(STAGE_WIDTH, STAGE_HEIGHT);
        picture.fill_rect(picture.bounds(), ITEM_GROUND);
        Cell::all().for_each(|cell| picture.blit(self.bank.at(cell), cell.rect().x, cell.rect().y));
        picture
    }
}

/// A bank's picture and its names, saved together.
pub(super) struct BankFiles {
    pub(super) number: u8,
    pub(super) draft: Draft<Sheet>,
    pub(super) names: Autosave,
    /// The text that the names' keeper has been told of.
    kept_names: String,
    /// Its number was free when it began, and no file of its own holds that number yet.
    is_new: bool,
}

/// A number that neither a built-in bank nor a file in a folder has, with its picture's path.
fn free_number(folder: &Path) -> Result<(u8, PathBuf), Message> {
    let names = Folder::Disk(folder.to_owned()).files();
    let as_picture = |name: &String| fold(name).replace(".txt.txt", ".txt").replace(".txt", ".png");
    let taken: Vec<_> =
        names.iter().filter_map(|name| project::bank_number(&as_picture(name))).collect();
    let numbers = (FIRST_OWN_BANK..BANKS).chain(0..FIRST_OWN_BANK);
    numbers
        .filter(|number| Assets::built_in(*number).is_none())
        .map(|number| (number as u8, folder.join(format!("bank{number}.png"))))
        .find(|(number, path)| !taken.contains(number) && project::unused(path) == *path)
        .ok_or_else(|| Message::new("painter-no-number"))
}

impl BankFiles {
    pub(super) fn fresh(folder: &Path) -> Result<Self, Message> {
        let (number, path) = free_number(folder)?;
        Ok(Self { is_new: true, ..Self::open(number, &path)? })
    }

    /// The bank in a file. A BMP or a classic bank is left as it is, and a PNG beside it takes its
    /// place.
    pub(super) fn open(number: u8, path: &Path) -> Result<Self, Message> {
        let stem = project::bank_stem(&project::split(path).1).to_owned();
        let beside = |ending| project::find(&path.with_file_name(format!("{stem}.{ending}")), "");
        let picture = beside("png");
        let (names, text) = Autosave::open(&beside("txt"))?;
        let mut sheet = Sheet::default();
        if path.exists() && !picture.exists() {
            sheet.bank = project::read_bank(path)?;
        }
        let text = decode(&text.unwrap_or_default()).map_err(Message::from);
        let in_file = |problem: Message| problem.in_file(&project::shown(names.path()));
        let kept_names = text.map_err(in_file)?;
        let marked = sheet.bank.names.marking_walkable(kept_names.clone());
        marked.and_then(|text| sheet.set_names(text)).map_err(in_file)?;
        Ok(Self { number, draft: Draft::open(&picture, sheet)?, names, kept_names, is_new: false })
    }

    /// The bank that a folder's user painted last, or else a new one.
    pub(super) fn latest(folder: &Path) -> Result<Self, Message> {
        Draft::<Sheet>::latest(folder)
            .map_or_else(|| Self::fresh(folder), |path| Self::named(&path))
    }

    /// The bank that a file's name stands for; for any other name, a new one beside that file.
    pub(super) fn named(path: &Path) -> Result<Self, Message> {
        match project::bank_number(&project::split(path).1) {
            Some(number) => Self::open(number, path),
            None => Self::fresh(project::parent(path)),
        }
    }

    fn note_edits(&mut self) {
        self.is_new &= !self.draft.autosave.is_saved();
        // In a shared folder, somebody else may have taken the number in the meantime.
        let path = self.draft.autosave.path();
        if self.is_new
            && self.draft.history.revision() > 0
            && path.metadata().is_ok_and(|file| file.len() > 0)
            && let Ok(free) = Self::fresh(project::parent(path))
        {
            (self.number, self.draft.autosave, self.names) =
                (free.number, free.draft.autosave, free.names);
            self.draft.autosave.changed();
            self.kept_names.clear();
        }
        if self.draft.history.revision() > 0 && self.kept_names != self.draft.now().names {
            self.kept_names.clone_from(&self.draft.now().names);
            self.names.changed();
        }
    }

    pub(super) fn tick(&mut self, elapsed: Duration) -> bool {
        self.note_edits();
        self.draft.tick(elapsed) | self.names.tick(elapsed, || self.kept_names.clone().into())
    }

    pub(super) fn save(&mut self) {
        self.note_edits();
        self.draft.save();
        self.names.flush(|| self.kept_names.clone().into());
    }
}
