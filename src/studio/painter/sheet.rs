//! The bank that is being painted, with its two files: the picture and the names.

use std::collections::BTreeMap;

use crate::core::bank::{
    Assets, BANKS, Bank, CELL_HEIGHT, CELL_WIDTH, Cell, Names, STAGE_HEIGHT, STAGE_WIDTH,
    SheetFormat,
};
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::{Language, Message, decode, fold, words_in};
use crate::project::{self, Parts};
use crate::studio::item_picker::ITEM_GROUND;
use crate::studio::making::{Work, Workspace};
use crate::system::Location;
use crate::ui::Ui;
use crate::ui::theme::{BODY, GAP};

/// New banks are numbered from here, clear of the low numbers that worksheets speak of.
const FIRST_OWN_BANK: u32 = 30;

/// The columns, rows and zoom of a picture that shows only the first items.
const CLOSE_UP: (i32, i32, i32) = (3, 2, 4);

#[derive(Clone)]
pub(in crate::studio) struct Sheet {
    pub(super) bank: Bank,
    /// The text of the names file, which `bank.names` always agrees with.
    names: String,
}

/// The picture of a bank whose number neither a built-in one nor a file in the project has.
pub(super) fn free_file(workspace: &Workspace) -> Result<Location, Message> {
    let names = project::files_in(&workspace.system, workspace.folder());
    let as_picture = |name: &String| fold(name).replace(".txt.txt", ".txt").replace(".txt", ".png");
    let taken =
        Vec::from_iter(names.iter().filter_map(|name| project::bank_number(&as_picture(name))));
    let mut numbers = (FIRST_OWN_BANK..BANKS).chain(0..FIRST_OWN_BANK);
    let free =
        numbers.find(|it| !taken.contains(&(*it as u8)) && Assets::built_in_names(*it).is_none());
    Ok(workspace
        .folder()
        .join(format!("bank{}.png", free.ok_or_else(|| Message::new("painter-no-number"))?)))
}

/// The index of the item that a line of names is about, and the rest of the line.
fn item_of(line: &str) -> Option<(u32, &str)> {
    let number = words_in(line).next()?;
    Some((number.parse::<u32>().ok()? % 1000, line.split_once(&number)?.1))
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

    fn painted(&self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(|cell| !self.bank.at(*cell).is_blank())
    }

    /// Its first items, large enough to be known on a card.
    pub(in crate::studio) fn close_up(&self) -> Canvas {
        let (mut picture, (columns, rows, zoom)) =
            (Canvas::new(STAGE_WIDTH, STAGE_HEIGHT), CLOSE_UP);
        picture.fill_rect(picture.bounds(), ITEM_GROUND);
        let count = (self.painted().count() as i32).clamp(1, columns * rows);
        let (width, height) = (CELL_WIDTH * zoom + GAP, CELL_HEIGHT * zoom + GAP);
        let all = picture.bounds().centred(
            count.min(columns) * width - GAP,
            (count + columns - 1) / columns * height - GAP,
        );
        for (at, cell) in (0..count).zip(self.painted()) {
            picture.blit_zoomed(
                self.bank.at(cell),
                all.x + at % columns * width,
                all.y + at / columns * height,
                zoom,
            );
        }
        picture
    }

    /// Their names with this one's changes since `base`, where `moved` items have a new index.
    fn merged_names(
        &self,
        base: &Self,
        theirs: &Self,
        moved: &BTreeMap<u32, u32>,
    ) -> Option<String> {
        let has = |sheet: &Self, line: &str| sheet.names.lines().any(|own| own == line);
        let kept = theirs.names.lines().filter(|line| has(self, line) || !has(base, line));
        let mut lines = Vec::from_iter(kept.map(str::to_owned));
        let named = Vec::from_iter(lines.iter().filter_map(|line| Some(item_of(line)?.0)));
        for line in self.names.lines().filter(|line| !has(base, line)) {
            match item_of(line) {
                Some((index, rest)) if moved.contains_key(&index) => {
                    lines.push(format!("{}{rest}", moved[&index]))
                }
                _ if has(theirs, line) => {}
                Some((index, _)) if named.contains(&index) => return None,
                _ => lines.push(line.to_owned()),
            }
        }
        Some(lines.into_iter().map(|line| line + "\n").collect())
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

    fn title(file: &Location, language: Language) -> String {
        let name = file.name();
        match project::bank_number(&name).filter(|bank| name == format!("bank{bank}.png")) {
            Some(bank) => Message::new("picker-bank").with("bank", u32::from(bank)).text(language),
            None => name,
        }
    }

    /// A BMP or a classic bank is left as it is, and a PNG beside it takes its place.
    fn editable(file: &Location) -> Result<(Vec<Location>, Self), Message> {
        let stem = project::bank_stem(&file.name()).to_owned();
        let files =
            ["png", "txt"].map(|ending| file.with_name(format!("{stem}.{ending}")).find(""));
        let mut sheet = Self::default();
        if file.exists() && !files[0].exists() {
            sheet.bank = project::read_bank(file)?;
            sheet.set_names(sheet.bank.names.marking_walkable(String::new())?)?;
        }
        Ok((files.into(), sheet))
    }

    fn with_contents(&self, bytes: &[u8]) -> Result<Self, Message> {
        let mut bank = project::decode_bank("", bytes)?;
        bank.names = self.bank.names.clone();
        Ok(Self { bank, names: self.names.clone() })
    }

    fn contents(&self) -> Vec<u8> {
        self.bank.to_picture(SheetFormat::Png).expect("a sheet of a fixed size encodes in memory")
    }

    fn with_parts(&self, parts: &Parts) -> Result<Self, Message> {
        let names = parts.get(1).map(|bytes| decode(bytes)).transpose()?.unwrap_or_default();
        // A classic bank says in its own file which items are walkable.
        let (mut sheet, names) = match parts[0].is_empty() {
            true => (self.clone(), self.bank.names.marking_walkable(names)?),
            false => (self.with_contents(&parts[0])?, names),
        };
        sheet.set_names(names).map(|()| sheet)
    }

    fn parts(&self) -> Parts {
        vec![self.contents(), self.names.clone().into()]
    }

    /// Where both have begun an item in the same blank place, this one's goes to another.
    fn merged(&self, base: &Self, theirs: &Self) -> Option<Self> {
        let is_free =
            |cell: &Cell| [self, base, theirs].iter().all(|it| it.bank.at(*cell).is_blank());
        let (mut merged, mut free, mut moved) =
            (theirs.clone(), Cell::all().filter(is_free), BTreeMap::new());
        for cell in Cell::all() {
            let [mine, old, other] = [self, base, theirs].map(|sheet| sheet.bank.at(cell));
            let target = match () {
                () if mine == old || mine == other => continue,
                () if other == old => cell,
                () if old.is_blank() => free.next()?,
                () => return None,
            };
            moved.extend(
                (target != cell).then(|| (cell.index() as u32 + 1, target.index() as u32 + 1)),
            );
            merged.bank.set(target, (**mine).clone());
        }
        merged.set_names(self.merged_names(base, theirs, &moved)?).ok()?;
        Some(merged)
    }

    fn picture(&self, _assets: &Assets) -> Canvas {
        let mut picture = Canvas::new(STAGE_WIDTH, STAGE_HEIGHT);
        picture.fill_rect(picture.bounds(), ITEM_GROUND);
        Cell::all().for_each(|cell| picture.blit(self.bank.at(cell), cell.rect().x, cell.rect().y));
        picture
    }

    /// A few items are shown large, and the names are under them.
    fn preview(&self, ui: &mut Ui<'_>, mut area: Rect, assets: &Assets) {
        let indices = Cell::all().map(|cell| cell.index() as u32 + 1);
        let names =
            indices.filter_map(|index| self.bank.names.of(index, ui.language()).first().cloned());
        let names = Vec::from_iter(names).join(", ");
        ui.value(&names, area.cut_bottom(30).padded(GAP, 0), BODY);
        let is_few = self.painted().count() as i32 <= CLOSE_UP.0 * CLOSE_UP.1;
        let picture = if is_few { self.close_up() } else { self.picture(assets) };
        ui.picture(&picture, area.fitting(picture.width(), picture.height()));
    }
}
