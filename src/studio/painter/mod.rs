//! The item painter, which makes a program's own banks.

mod colours;
mod easel;
mod film;
mod import;
mod mosaic;
mod panel;
mod sheet;
mod tiles;

pub(super) use import::pasted;

pub(super) use sheet::Sheet;

use std::sync::Arc;
use std::time::Duration;

use super::bar;
use super::item_picker::{ItemPicker, Pick};
use super::making::{
    self, BIN, Draft, LANDSCAPE, TOOL, TWO_SHEETS, USE, Wish, Work, Workspace, points::Point,
};
use super::route::{Addition, Go, Outcome, Route};
use super::saving::{Editing, Preview};
use super::screen::{Context, Screen};
use super::transfer::{self, FirstFolder};
use crate::core::bank::{Bank, CELL_HEIGHT, CELL_WIDTH, Cell, ItemId, Picture};
use crate::core::canvas::Canvas;
use crate::core::canvas::{Colour, Rect, Sprite};
use crate::core::locale::{Language, Message, fold};
use crate::core::script::with_items_renamed;
use crate::project::{self, Autosave, Editor, Parts, Project};
use crate::system::Location;
use crate::ui::theme::{BUTTON, GAP};
use crate::ui::{Action, Answer, Button, Event, Icon, Key, Look, Scroll, Ui};
use colours::Mixer;
use easel::{Paint, Stroke, Tool};
use film::Film;
use import::{ENDINGS, Import, Imported};
use panel::Naming;

const COPY: Action = Action::new("painter-copy", TWO_SHEETS).key(Key::Control('c'));
const PASTE: Action = Action::new(
    "painter-paste",
    Icon("8,5 5,5 5,21 19,21 19,5 16,5; 8,3 16,3 16,7 8,7 8,3; 9,12 15,12; 9,16 15,16"),
)
.key(Key::Control('v'));
const CLEAR: Action = Action::new("painter-clear", BIN).key(Key::Delete);
const FROM_ITEM: Action = Action::new(
    "painter-from-item",
    Icon("3,12 12,4 21,12; 6,10.5 6,20 18,20 18,10.5; 10.5,20 10.5,14 13.5,14 13.5,20"),
);
const IMPORT: Action = Action::new("painter-import", LANDSCAPE);

const PANEL: Action =
    Action::new("painter-panel", Icon("3,5 21,5 21,19 3,19 3,5; 9,5 9,19; 15,5 15,19; 3,12 21,12"));

/// A desk of this height has room for the panel below the easel.
const STACKED: i32 = 700;

/// What moves an item's pixels about, with the place that each pixel then comes from.
type Move = (Action, fn(i32, i32) -> Point);

const MOVES: [Move; 6] = [
    (
        Action::new(
            "painter-flip-across",
            Icon("fill 9,6 9,18 3,18; 15,6 15,18 21,18 15,6; 12,3 12,4; 12,20 12,21"),
        ),
        |x, y| (CELL_WIDTH - 1 - x, y),
    ),
    (
        Action::new(
            "painter-flip-down",
            Icon("fill 6,9 18,9 18,3; 6,15 18,15 18,21 6,15; 3,12 4,12; 20,12 21,12"),
        ),
        |x, y| (x, CELL_HEIGHT - 1 - y),
    ),
    (Action::new("painter-shift-left", Icon("15,5 8,12 15,19")).key(Key::Left), |x, y| (x + 1, y)),
    (Action::new("painter-shift-right", Icon("9,5 16,12 9,19")).key(Key::Right), |x, y| (x - 1, y)),
    (Action::new("painter-shift-up", Icon("5,15 12,8 19,15")).key(Key::Up), |x, y| (x, y + 1)),
    (Action::new("painter-shift-down", Icon("5,9 12,16 19,9")).key(Key::Down), |x, y| (x, y - 1)),
];

/// What the bar leaves for the file's name before a button loses its own.
const NAME_ROOM: i32 = 170;

/// The red of the built-in art.
const FIRST_COLOUR: Colour = Colour::hex(0xf0574a);

pub(super) struct Painter {
    workspace: Workspace,
    draft: Draft<Sheet>,
    /// The item's place on the sheet.
    cell: Cell,
    /// The item there as the last pass left it.
    shown: Option<Arc<Sprite>>,
    tool: Tool,
    is_thick: bool,
    paint: Paint,
    stroke: Option<Stroke>,
    copied: Option<Arc<Sprite>>,
    naming: Option<Naming>,
    picker: ItemPicker,
    colours: Scroll,
    /// Where it takes turns with the easel.
    shows_panel: bool,
    film: Option<Film>,
    shows_ghost: bool,
    dialog: Option<Dialog>,
}

enum Dialog {
    Mixer(Mixer),
    FromItem,
    Import(Box<Import>),
    Notice(Message),
}

impl Dialog {
    fn importing(frames: Vec<Picture>) -> Self {
        Self::Import(Box::new(Import::of(frames)))
    }
}

pub(super) fn is_picture(file: &Location) -> bool {
    ENDINGS.iter().any(|ending| fold(&file.name()).ends_with(ending))
}

fn first_cell() -> Cell {
    Cell::all().next().unwrap_or(Cell::BOTTOM_LEFT)
}

impl Painter {
    /// With no file, it goes on with the project's latest bank, or starts its first.
    pub(super) fn open(workspace: Workspace, file: Option<&Location>) -> Result<Self, Message> {
        let file = file.cloned().or_else(|| Draft::<Sheet>::latest(&workspace));
        let file = file.map_or_else(|| sheet::free_file(&workspace), Ok)?;
        Ok(Self::with(Draft::open(&workspace.system, &file)?, workspace))
    }

    /// With a picture on offer to be made into items.
    pub(super) fn cutting(self, frames: Vec<Picture>) -> Self {
        Self { dialog: Some(Dialog::importing(frames)), ..self }
    }

    fn with(draft: Draft<Sheet>, workspace: Workspace) -> Self {
        Self {
            workspace,
            draft,
            cell: first_cell(),
            shown: None,
            tool: Tool::Pencil,
            is_thick: false,
            paint: easel::opaque(FIRST_COLOUR),
            stroke: None,
            copied: None,
            naming: None,
            picker: ItemPicker::default(),
            colours: Scroll::default(),
            shows_panel: false,
            film: None,
            shows_ghost: false,
            dialog: None,
        }
    }

    fn number(&self) -> u8 {
        project::bank_number(&self.draft.autosave.file().name()).unwrap_or_default()
    }

    fn bank(&self) -> &Bank {
        &self.draft.now().bank
    }

    fn item(&self) -> &Arc<Sprite> {
        self.bank().at(self.cell)
    }

    fn set_item(&mut self, item: Sprite) {
        self.draft.history.change(|sheet| sheet.bank.set(self.cell, item));
    }

    /// Lets the picker of items to start from show this bank as it is now.
    fn share_bank(&mut self) {
        let (number, bank) = (self.number(), self.bank().clone());
        self.workspace.assets.set_bank(number, bank);
    }

    /// Makes the project's programs mean the same items after a save that has changed their names.
    fn follow_names(&mut self) -> Result<(), Message> {
        let (number, Workspace { system, project, assets, .. }) = (self.number(), &self.workspace);
        let change =
            self.draft.autosave.take_change().filter(|(before, after)| before[1] != after[1]);
        let Some((before, after)) = change else { return Ok(()) };
        let [before, after] = [&before, after].map(|parts| {
            let mut assets = assets.clone();
            assets.set_bank(
                number,
                Sheet::default().with_parts(&vec![Vec::new(), parts[1].clone()])?.bank,
            );
            Ok::<_, Message>(assets)
        });
        // What could not be read meant nothing to a program.
        let (Ok(before), Ok(after)) = (before, after) else { return Ok(()) };
        let follow = |file| {
            project::rewrite(system, file, |text| with_items_renamed(text, &before, &after, number))
        };
        project::programs_in(system, &project.folder)
            .into_iter()
            .map(follow)
            .fold(Ok(()), Result::and)
    }

    fn save(&mut self) {
        self.draft.save();
        self.synced();
        self.share_bank();
    }

    /// Saves this bank and goes on in another, or with none in a new one.
    fn switch(&mut self, file: Option<Location>) -> Result<(), Message> {
        self.save();
        let file = file.map_or_else(|| sheet::free_file(&self.workspace), Ok)?;
        self.draft = Draft::open(&self.workspace.system, &file)?;
        (self.cell, self.stroke, self.naming, self.film) = (first_cell(), None, None, None);
        Ok(())
    }

    /// The panel and the easel may have to take turns.
    fn bar(&mut self, ui: &mut Ui<'_>, mut row: Rect, takes_turns: bool) -> Option<Wish> {
        let (before, revision) = (self.bank().clone(), self.draft.history.revision());
        let mut wish = self.draft.buttons(ui, &mut row, &self.workspace);
        if revision != self.draft.history.revision() {
            // An undo shows the item that it has changed.
            let differs = |cell: &Cell| before.at(*cell) != self.bank().at(*cell);
            self.cell =
                [self.cell].into_iter().chain(Cell::all()).find(differs).unwrap_or(self.cell);
            (self.stroke, self.naming) = (None, None);
        }
        let needed: i32 = [IMPORT, FROM_ITEM].map(|action| ui.action_width(action)).iter().sum();
        if ui.sparing_right(&mut row, needed + NAME_ROOM, USE, Look::Go) {
            wish =
                Some(Wish::Go(Go::Back(Outcome::Made(self.workspace.clone(), Addition::Nothing))));
        }
        if takes_turns {
            self.shows_panel ^= ui.tool_right(
                &mut row,
                PANEL,
                if self.shows_panel { Look::Chosen } else { Look::OnBar },
            );
        }
        let is_narrow = row.width < NAME_ROOM;
        let [imports, starts_from_item] = [IMPORT, FROM_ITEM].map(|action| {
            ui.folded_if(is_narrow, |ui| ui.sparing_right(&mut row, NAME_ROOM, action, Look::OnBar))
        });
        if imports {
            let start = FirstFolder::near(&self.workspace.project);
            wish = Some(Wish::Go(Go::To(Route::Import(transfer::Import::file(
                "painter-import",
                ENDINGS,
                start,
            )))));
        }
        if starts_from_item {
            self.share_bank();
            self.dialog = Some(Dialog::FromItem);
        }
        self.draft.show_name(ui, row);
        wish
    }

    /// The buttons that work on the whole item.
    fn item_buttons(&mut self, ui: &mut Ui<'_>, mut row: Rect) {
        for (action, source) in MOVES {
            if ui.tool_left(&mut row, action, Look::Plain) {
                self.set_item(easel::rearranged(self.item(), source));
            }
        }
        if ui.tool_right(&mut row, CLEAR, Look::Plain) {
            self.set_item(Sprite::new(CELL_WIDTH, CELL_HEIGHT, |_, _| easel::CLEAR));
        }
        if ui.tool_right(&mut row, PASTE, Look::Plain) {
            match pasted(ui) {
                Some(import) => {
                    self.dialog = Some(import.map_or_else(Dialog::Notice, Dialog::importing))
                }
                None => {
                    _ = self.copied.clone().inspect(|copied| self.set_item(Sprite::clone(copied)))
                }
            }
        }
        if ui.tool_right(&mut row, COPY, Look::Plain) {
            // Or a picture that was copied earlier would be pasted in its place.
            ui.shell.clipboard.set("");
            self.copied = Some(Arc::clone(self.item()));
        }
    }

    fn desk(&mut self, ui: &mut Ui<'_>, mut desk: Rect) {
        if ui.is_wide() {
            let width = (desk.width * 7 / 20).min(desk.height * 4 / 5);
            self.panel(ui, desk.cut_right(width + GAP).cut_right(width));
        } else if desk.height >= STACKED {
            self.panel(ui, desk.cut_bottom(desk.height / 4 + GAP).cut_bottom(desk.height / 3 + 4));
        } else if self.shows_panel {
            return self.panel(ui, desk);
        }
        let side = if ui.is_wide() { (desk.height / 10).max(TOOL + 4) } else { BUTTON + 4 };
        let (tools, columns) = if desk.width < 500 {
            let columns = if desk.width < 10 * side { 5 } else { 10 };
            (desk.cut_top(10 / columns * side), columns)
        } else {
            (desk.cut_left(2 * side + GAP / 2).cut_left(2 * side), 2)
        };
        let mut palette = desk.cut_bottom(colours::palette_height(ui, desk.width));
        let own = match tools.height >= 5 * side + palette.height {
            true => Rect { x: tools.x, width: 2 * side - 4, ..palette },
            false => palette.cut_left(76).cut_left(72),
        };
        if making::big_tool(ui, own, "painter-any-colour", Icon(""), Look::Plain) {
            self.dialog = Some(Dialog::Mixer(Mixer::new(self.paint)));
        }
        let mut inside = own.inset(7);
        ui.icon(Icon::PLUS, inside.cut_right(28).moved(3, 0), 22, Colour::INK);
        colours::swatch(ui, inside, self.paint);
        self.toolbox(ui, tools, (columns, side));
        colours::palette(ui, palette, &mut self.colours, self.paint)
            .inspect(|paint| self.take_paint(*paint));
        // Keys that a name's field has no use for must not move the picture either.
        let is_typing = self.naming.is_some() && matches!(ui.event(), Some(Event::Down { .. }));
        let row = desk.cut_top(if ui.is_low() { 0 } else { BUTTON });
        ui.enabled_if(!is_typing && self.stroke.is_none(), |ui| {
            ui.folded_if(row.height == 0, |ui| self.item_buttons(ui, row))
        });
        self.easel(ui, desk.padded(0, GAP / 2));
    }

    fn item_to_start_from(&mut self, ui: &mut Ui<'_>) -> Answer<ItemId> {
        let Some(inside) = ui.dialog(&ui.say("painter-from-item"), (900, 430)) else {
            return Answer::Cancelled;
        };
        match self.picker.show(ui, inside, &self.workspace.assets, self.workspace.language, None) {
            Some(Pick::Clicked(item)) => Answer::Given(item),
            _ => Answer::Open,
        }
    }

    /// Pieces never cover an item: with no room for them on this sheet, they start a new bank.
    fn take_import(&mut self, imported: Imported) -> Result<(), Message> {
        match imported {
            Imported::One(item) => self.set_item(item),
            Imported::Mosaic(mosaic) => {
                match mosaic.room_in(self.bank(), self.cell) {
                    Some(corner) => self.cell = corner,
                    None => self.switch(None)?,
                }
                self.draft.history.change(|sheet| mosaic.lay(&mut sheet.bank, self.cell));
            }
            Imported::Items(items) => self.add_items(&items)?,
        }
        Ok(())
    }

    /// They follow the bank's last item if they all fit there, and else fill as many new banks as they need.
    fn add_items(&mut self, items: &[Sprite]) -> Result<(), Message> {
        let (cells, mut banks) = (Vec::from_iter(Cell::all()), Vec::new());
        for items in items.chunks(cells.len()) {
            let mut first = cells
                .iter()
                .rposition(|cell| !self.bank().at(*cell).is_blank())
                .map_or(0, |last| last + 1);
            if first + items.len() > cells.len() || !banks.is_empty() {
                self.switch(None)?;
                first = 0;
            }
            self.cell = cells[first];
            self.draft.history.change(|sheet| {
                cells[first..]
                    .iter()
                    .zip(items)
                    .for_each(|(cell, item)| sheet.bank.set(*cell, item.clone()))
            });
            banks.push(self.number().to_string());
        }
        if banks.len() > 1 {
            Err(Message::new("painter-went-on").with("banks", banks.join(", ")))
        } else {
            Ok(())
        }
    }

    fn show_dialog(&mut self, ui: &mut Ui<'_>) -> Result<(), Message> {
        let Some(mut dialog) = self.dialog.take() else { return Ok(()) };
        let answer = match &mut dialog {
            Dialog::Mixer(mixer) => mixer.show(ui).map(|paint| self.take_paint(paint)).map(Ok),
            Dialog::FromItem => self.item_to_start_from(ui).map(|item| {
                self.workspace
                    .assets
                    .sprite(item)
                    .cloned()
                    .into_iter()
                    .for_each(|item| self.set_item(item));
                Ok(())
            }),
            Dialog::Notice(message) => ui.tell(&ui.word(message)),
            Dialog::Import(import) => import.show(ui).map(|imported| self.take_import(imported)),
        };
        match answer {
            Answer::Open => self.dialog = Some(dialog),
            Answer::Cancelled => {}
            Answer::Given(outcome) => outcome?,
        }
        Ok(())
    }
}

impl Screen for Painter {
    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        if ui.grip().is_none() || ui.event() == Some(Event::Press(Button::Left)) {
            self.stroke = None;
        }
        let wish = ui.enabled_if(!self.draft.has_dialog() && self.dialog.is_none(), |ui| {
            let (row, desk) = bar::frame(ui);
            let wish = self.bar(ui, row, !ui.is_wide() && desk.height < STACKED);
            self.desk(ui, desk);
            wish
        });
        let outcome = self.show_dialog(ui);
        let outcome = match wish.or(self.draft.dialog(ui, &self.workspace.assets)) {
            Some(Wish::Go(go)) => return Some(go),
            Some(Wish::New) => self.switch(None),
            Some(Wish::Open(file)) => self.switch(Some(file)),
            None => outcome,
        };
        self.shown = Some(Arc::clone(self.item()));
        outcome.err().map(Go::tell)
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        self.film.as_mut().map(|film| film.played += elapsed).is_some()
    }

    fn title(&self, language: Language) -> Option<String> {
        Some(self.draft.title(language))
    }

    fn stage(&self) -> Option<Canvas> {
        Some(self.draft.picture(&self.workspace.assets))
    }

    fn editing(&mut self) -> Option<&mut dyn Editing> {
        Some(self)
    }

    fn takes(&self, file: &Location) -> bool {
        is_picture(file)
    }

    fn resume(&mut self, outcome: Outcome) -> Option<Go> {
        let Outcome::Imported(picture) = outcome else { return None };
        project::read_frames(&picture)
            .map(|frames| self.dialog = Some(Dialog::importing(frames)))
            .err()
            .map(Go::tell)
    }
}

impl Editing for Painter {
    fn draft(&mut self) -> (&mut Autosave, &mut dyn Editor) {
        self.draft.both()
    }

    fn project(&self) -> &Project {
        &self.workspace.project
    }

    fn preview(&mut self, ui: &mut Ui<'_>, _: &mut Preview, area: Rect, parts: &Parts, _: &Parts) {
        self.draft.preview(ui, area, parts, &self.workspace.assets);
    }

    fn synced(&mut self) {
        // A merge moves a new item whose place another window has taken, and the easel goes along.
        if let Some(shown) = self.shown.take().filter(|shown| !shown.is_blank()) {
            let mut cells = [self.cell].into_iter().chain(Cell::all());
            self.cell = cells.find(|cell| *self.bank().at(*cell) == shown).unwrap_or(self.cell);
        }
        // A name that is being typed must not be laid over names that have since come from elsewhere.
        self.naming.take_if(|naming| naming.made != self.draft.now().names());
        if let Err(problem) = self.follow_names() {
            self.dialog.get_or_insert(Dialog::Notice(problem));
        }
    }
}
