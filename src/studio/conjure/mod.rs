//! The conjuring mode, where a child leads Baltík with arrows and he conjures what is clicked.

mod deeds;
mod performance;
mod script;

pub(super) use deeds::{Deed, Deeds, ENDING};

use std::path::Path;
use std::time::Duration;

use super::app::{Go, Screen};
use super::item_picker::{ItemPicker, Pick};
use super::making::{self, Board, Draft, ERASER, Gallery, LANDSCAPE, Wish, Work};
use super::storage::{self, Chooser, Workspace};
use super::{Workshop, bar, scene};
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH, Facing, ItemId, Scene};
use crate::core::canvas::{Colour, Rect};
use crate::core::locale::{Language, Message};
use crate::project::{self, Autosave};
use crate::ui::theme::{self, BODY, BUTTON, GAP, STRONG};
use crate::ui::{Action, Answer, Event, Icon, Key, Look, Ui};
use performance::Performance;

const TO_PROGRAM: Action = Action::new("conjure-to-program", Icon::PLAY);
const FROM_SCENE: Action = Action::new("conjure-from-scene", LANDSCAPE);
const TO_SCENE: Action = Action::new(
    "conjure-to-scene",
    Icon("12,3 12,15; 7,10.5 12,15.5 17,10.5; 4,16 4,20 20,20 20,16"),
);

/// A facing's key, the id of its name, its icon, and its column and row on the pad.
type Arrow = (Facing, Key, &'static str, Icon, (i32, i32));

const ARROWS: [Arrow; 4] = [
    (
        Facing::East,
        Key::Right,
        "conjure-east",
        Icon("fill 4,10 12,10 12,5 20,12 12,19 12,14 4,14"),
        (2, 1),
    ),
    (
        Facing::South,
        Key::Down,
        "conjure-south",
        Icon("fill 10,4 10,12 5,12 12,20 19,12 14,12 14,4"),
        (1, 1),
    ),
    (
        Facing::West,
        Key::Left,
        "conjure-west",
        Icon("fill 20,10 12,10 12,5 4,12 12,19 12,14 20,14"),
        (0, 1),
    ),
    (
        Facing::North,
        Key::Up,
        "conjure-north",
        Icon("fill 10,20 10,12 5,12 12,4 19,12 14,12 14,20"),
        (1, 0),
    ),
];

const LOWEST_PAD: i32 = 116;

pub(super) struct Conjurer {
    place: Workspace,
    draft: Draft<Deeds>,
    performance: Performance,
    /// The deeds that the performance has been told of.
    performed: Deeds,
    picker: ItemPicker,
    last_item: Option<ItemId>,
    /// The id of the message that tells why he has not obeyed.
    refusal: Option<&'static str>,
    dialog: Option<Dialog>,
    /// The workshop lies under this screen, and takes the deeds when it closes.
    has_program: bool,
    /// What the user has asked to turn into a program.
    pub(super) handed_over: Option<Deeds>,
}

enum Dialog {
    FromScene(Gallery),
    ToScene(Chooser),
}

fn fresh_draft(place: &Workspace) -> Draft<Deeds> {
    Draft::fresh(&place.folder.join(place.language.say("conjure-file-name") + ENDING))
}

impl Conjurer {
    /// Goes on with what he did last in this folder, or starts on an empty stage.
    pub(super) fn new(place: Workspace, has_program: bool) -> Self {
        let mut draft = fresh_draft(&place);
        Draft::<Deeds>::latest(&place.folder).inspect(|latest| draft.switch_to(latest));
        Self::with(draft, place, has_program)
    }

    pub(super) fn open(place: Workspace, path: &Path) -> Result<Self, Message> {
        Ok(Self::with(Draft::open(path, Deeds::default())?, place, false))
    }

    fn with(draft: Draft<Deeds>, place: Workspace, has_program: bool) -> Self {
        Self {
            performance: Performance::after(draft.now(), &place.assets),
            performed: draft.now().clone(),
            place,
            draft,
            picker: ItemPicker::default(),
            last_item: None,
            refusal: None,
            dialog: None,
            has_program,
            handed_over: None,
        }
    }

    #[cfg(test)]
    pub(super) fn stage(&self) -> &crate::core::stage::Stage {
        &self.performance.stage
    }

    fn set_stage(&mut self) {
        self.performed = self.draft.now().clone();
        self.performance = Performance::after(&self.performed, &self.place.assets);
        self.refusal = None;
    }

    /// A deed counts at once, and is acted out when he gets to it, so no quick click is lost.
    fn order(&mut self, deed: Deed) {
        self.refusal = self.draft.now().refusal(deed, &self.place.assets);
        if self.refusal.is_none() {
            self.draft.history.change(|deeds| deeds.list.push(deed));
            self.performed.list.push(deed);
            self.performance.add(deed);
        }
    }

    /// An arrow turns him, or leads him on if he faces that way.
    fn lead(&mut self, facing: Facing) {
        let faces = self.draft.now().outcome(&self.place.assets).facing == facing;
        self.order(if faces { Deed::Step } else { Deed::Face(facing) });
    }

    fn conjure(&mut self, item: ItemId) {
        self.order(Deed::Conjure(item));
    }

    fn bar(&mut self, ui: &mut Ui<'_>, mut row: Rect) -> Option<Go> {
        let look = if self.draft.now().list.is_empty() { Look::OffBar } else { Look::Go };
        let hands_over = ui.action_right(&mut row, TO_PROGRAM, look);
        storage::file_name(ui, row, &self.draft.autosave);
        hands_over.then(|| {
            self.draft.save();
            if self.has_program {
                self.handed_over = Some(self.draft.now().clone());
                return Go::Back;
            }
            Workshop::starting_with(&self.draft.now().added_to("", &self.place), &self.place)
        })
    }

    fn desk(&mut self, ui: &mut Ui<'_>, mut desk: Rect) {
        storage::warn_if_unsaved(ui, &mut desk, &self.draft.autosave);
        let bank = making::picker_card(ui, &mut desk);
        let pick =
            self.picker.show(ui, bank, &self.place.assets, self.place.language, self.last_item);
        if let Some(Pick::Pressed(item)) = pick {
            self.last_item = Some(item);
            self.conjure(item);
        }
        let height = Board::height_for(desk.width).min(desk.height - LOWEST_PAD - GAP);
        let board = Board::fitting(desk.cut_top(height));
        let wizard = &self.performance.stage.wizard;
        board.show(ui, || self.performance.stage.compose(false));
        board.lines(ui);
        board.rulers(ui, Some(wizard.cell));
        if let Some(ahead) = wizard.ahead().filter(|_| !self.performance.is_busy()) {
            ui.outline(board.rect(ahead), 2, self.refusal.map_or(Colour::YELLOW, |_| Colour::RED));
        }
        desk.cut_top(GAP);
        self.controls(ui, desk.cut_top(LOWEST_PAD * 4 / 3));
    }

    fn controls(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        self.pad(ui, area.cut_left(area.height * 7 / 4));
        area.cut_left(GAP);
        let mut row = area.cut_bottom(BUTTON + 2).cut_top(BUTTON);
        if ui.action_right(&mut row, TO_SCENE, Look::Plain) {
            let suggestion = project::unused(&scene::usual_file(&self.place));
            self.dialog = Some(Dialog::ToScene(Chooser::create(
                "conjure-to-scene",
                &suggestion,
                scene::ENDINGS,
            )));
        }
        if ui.action_right(&mut row, FROM_SCENE, Look::Plain) {
            self.dialog = Some(Dialog::FromScene(Gallery::of::<Scene>(
                "conjure-from-scene",
                &self.place.folder,
            )));
        }
        let deeds = self.draft.now();
        let lost = deeds.scene.as_deref().filter(|_| deeds.start(&self.place.assets).is_none());
        let lost = lost.map(|name| Message::new("conjure-lost-scene").with("scene", name));
        match self.refusal.map(Message::new).or(lost) {
            Some(trouble) => ui.paragraph(&ui.word(&trouble), area, STRONG.coloured(theme::ERROR)),
            None => ui.paragraph(&ui.say("conjure-hint"), area, BODY),
        };
    }

    /// The arrows as they lie on a keyboard, with the eraser in a corner.
    fn pad(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let (width, height) = (area.width / 3, area.height / 2);
        let place = |(x, y): (i32, i32)| {
            Rect::new(area.x + x * width, area.y + y * height, width, height).inset(2)
        };
        // A held key repeats far faster than he walks.
        let is_too_soon = self.performance.is_busy()
            && matches!(ui.event(), Some(Event::Down { repeat: true, .. }));
        let typed = |ui: &mut Ui<'_>, key| ui.key(key) && !is_too_soon;
        for (facing, key, name, icon, at) in ARROWS {
            if making::big_tool(ui, place(at), name, icon, Look::Main) || typed(ui, key) {
                self.lead(facing);
            }
        }
        if making::big_tool(ui, place((0, 0)), "conjure-erase", ERASER, Look::Plain)
            || typed(ui, Key::Delete)
        {
            self.conjure(ItemId::EMPTY);
        }
        let (again, look) = (place((2, 0)), Look::Plain.usable_if(self.last_item.is_some()));
        let sprite = self.last_item.and_then(|item| self.place.assets.sprite(item));
        let icon = sprite.map_or(making::WAND, |_| Icon(""));
        let repeats =
            making::big_tool(ui, again, "conjure-again", icon, look) || typed(ui, Key::Enter);
        sprite.inspect(|sprite| ui.sprite(sprite, again.inset(8).fitting(CELL_WIDTH, CELL_HEIGHT)));
        self.last_item.filter(|_| repeats).inspect(|item| self.conjure(*item));
    }

    fn show_dialog(&mut self, ui: &mut Ui<'_>) {
        let answer = match &mut self.dialog {
            None => return,
            Some(Dialog::FromScene(gallery)) => {
                gallery.show(ui, &self.place.assets).map(|path| self.start_in(&path))
            }
            Some(Dialog::ToScene(chooser)) => chooser.show(ui).map(|path| self.save_scene(&path)),
        };
        self.dialog.take_if(|_| !matches!(answer, Answer::Open));
        if let Answer::Given(Ok(Some(message)) | Err(message)) = answer {
            self.draft.tell(message);
        }
    }

    /// Starts anew in a scene, in a file of its own if he has done anything in this one.
    fn start_in(&mut self, path: &Path) -> Result<Option<Message>, Message> {
        let scene = Draft::open(path, Scene::default())?.now().clone();
        let name =
            scene::name_in(&self.place.folder, path).ok_or(Message::new("builder-elsewhere"))?;
        self.place.assets.set_scene(&name, Ok(scene));
        if !self.draft.now().list.is_empty() {
            self.draft.save();
            self.draft = fresh_draft(&self.place);
        }
        self.draft.history.change(|deeds| deeds.scene = Some(name));
        self.set_stage();
        Ok(None)
    }

    fn save_scene(&mut self, path: &Path) -> Result<Option<Message>, Message> {
        let mut autosave = Autosave::fresh(path);
        autosave.changed();
        autosave.flush(|| self.draft.now().outcome(&self.place.assets).scene().contents());
        let saved = Message::new("storage-saved").with("file", project::shown(autosave.path()));
        autosave.problem().cloned().map_or(Ok(Some(saved)), Err)
    }
}

impl Screen for Conjurer {
    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let (wish, go) = ui.enabled_if(!self.draft.has_dialog() && self.dialog.is_none(), |ui| {
            let (mut row, desk) = bar::frame(ui);
            let outcome = (self.draft.buttons(ui, &mut row), self.bar(ui, row));
            self.desk(ui, desk);
            outcome
        });
        self.show_dialog(ui);
        match wish.or(self.draft.dialog(ui, &self.place.assets)) {
            Some(Wish::Back) => return Some(Go::Back),
            Some(Wish::New) => self.draft = fresh_draft(&self.place),
            Some(Wish::Open(path)) => {
                self.draft.switch_to(&path);
                self.draft.catch_up(&mut self.place);
            }
            None => {}
        }
        if self.performed != *self.draft.now() {
            self.set_stage();
        }
        go
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        self.draft.tick(elapsed) | self.performance.tick(elapsed)
    }

    fn title(&self, _language: Language) -> Option<String> {
        Some(self.draft.autosave.name())
    }

    fn resume(&mut self, _closed: &dyn Screen) {
        self.draft.catch_up(&mut self.place);
        self.set_stage();
    }

    fn close(&mut self) {
        self.draft.save();
    }
}
