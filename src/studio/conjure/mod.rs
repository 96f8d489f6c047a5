//! The conjuring mode, where a child leads Baltík with arrows and he conjures what is clicked.

mod deeds;
mod performance;
mod script;

pub(super) use deeds::Deed;
pub(crate) use deeds::Deeds;

use std::time::Duration;

use super::item_picker::{ItemPicker, Pick};
use super::making::{self, Board, Draft, ERASER, Gallery, LANDSCAPE, Wish, Workspace};
use super::route::{Addition, Go, Outcome};
use super::saving::{Editing, Preview};
use super::screen::{Context, Screen};
use super::{bar, scene};
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH, Facing, ItemId, Scene};
use crate::core::canvas::Canvas;
use crate::core::canvas::{Colour, Rect};
use crate::core::locale::{Language, Message};
use crate::project::names::DEEDS;
use crate::project::{Autosave, Editor, Parts, Project};
use crate::system::Location;
use crate::ui::theme::{self, BODY, BUTTON, GAP, STRONG};
use crate::ui::{Action, Answer, Event, Icon, Key, Look, Prompt, Ui};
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
    workspace: Workspace,
    draft: Draft<Deeds>,
    performance: Performance,
    /// The deeds that the performance has been told of.
    performed: Deeds,
    picker: ItemPicker,
    last_item: Option<ItemId>,
    /// The id of the message that tells why he has not obeyed.
    refusal: Option<&'static str>,
    dialog: Option<Dialog>,
}

enum Dialog {
    FromScene(Gallery),
    ToScene(Prompt),
}

fn usual_file(workspace: &Workspace) -> Location {
    workspace.folder().join(workspace.language.say("conjure-file-name") + DEEDS)
}

impl Conjurer {
    /// With no file, it goes on with what he did last in this project, or starts on an empty stage.
    pub(super) fn open(workspace: Workspace, file: Option<&Location>) -> Result<Self, Message> {
        let draft = Draft::<Deeds>::first(&workspace, file, &usual_file(&workspace))?;
        Ok(Self {
            performance: Performance::after(draft.now(), &workspace.assets),
            performed: draft.now().clone(),
            workspace,
            draft,
            picker: ItemPicker::default(),
            last_item: None,
            refusal: None,
            dialog: None,
        })
    }

    fn start_anew(&mut self) {
        self.draft = Draft::fresh(&self.workspace.system, &usual_file(&self.workspace));
    }

    fn set_stage(&mut self) {
        self.performed = self.draft.now().clone();
        self.performance = Performance::after(&self.performed, &self.workspace.assets);
        self.refusal = None;
    }

    /// A deed counts at once, and is acted out when he gets to it, so no quick click is lost.
    fn order(&mut self, deed: Deed) {
        self.refusal = self.draft.now().refusal(deed, &self.workspace.assets);
        if self.refusal.is_none() {
            self.draft.history.change(|deeds| deeds.list.push(deed));
            self.performed.list.push(deed);
            self.performance.add(deed);
        }
    }

    /// An arrow turns him, or leads him on if he faces that way.
    fn lead(&mut self, facing: Facing) {
        let faces = self.draft.now().outcome(&self.workspace.assets).facing == facing;
        self.order(if faces { Deed::Step } else { Deed::Face(facing) });
    }

    fn conjure(&mut self, item: ItemId) {
        self.order(Deed::Conjure(item));
    }

    fn bar(&mut self, ui: &mut Ui<'_>, mut row: Rect) -> Option<Go> {
        let look = if self.draft.now().list.is_empty() { Look::OffBar } else { Look::Go };
        let hands_over = ui.sparing_right(&mut row, 130, TO_PROGRAM, look);
        self.draft.show_name(ui, row);
        let made =
            || Outcome::Made(self.workspace.clone(), Addition::Deeds(self.draft.now().clone()));
        hands_over.then(made).map(Go::Back)
    }

    fn desk(&mut self, ui: &mut Ui<'_>, mut desk: Rect) {
        let pad = if ui.is_low() { 2 * (BUTTON + 4) } else { LOWEST_PAD };
        let needed = Board::height_for(desk.width) + pad + 2 * GAP;
        let pick = making::pick_item(
            ui,
            (&mut desk, needed),
            &mut self.picker,
            &self.workspace,
            self.last_item,
        );
        if let Some(Pick::Pressed(item)) = pick {
            self.last_item = Some(item);
            self.conjure(item);
        }
        let height = Board::height_for(desk.width).min(desk.height - pad - GAP);
        let stage = &mut self.performance.stage;
        let board = Board::fitting(desk.cut_top(height))
            .over(stage.grid(), (stage.wizard.cell.x(), stage.wizard.cell.y()));
        stage.look_at(board.view().centre());
        let wizard = &self.performance.stage.wizard;
        board.show(ui, || self.performance.stage.compose(false));
        board.lines(ui);
        board.rulers(ui, Some(wizard.cell));
        if let Some(ahead) = wizard.ahead().filter(|_| !self.performance.is_busy()) {
            ui.outline(board.rect(ahead), 2, self.refusal.map_or(Colour::YELLOW, |_| Colour::RED));
        }
        desk.cut_top(GAP);
        self.controls(ui, desk.cut_top(if ui.is_wide() { pad * 4 / 3 } else { pad }), board.place);
    }

    fn controls(&mut self, ui: &mut Ui<'_>, mut area: Rect, mut board: Rect) {
        self.pad(ui, area.cut_left(area.height * 7 / 4));
        area.cut_left(GAP);
        let mut row = area.cut_bottom(BUTTON + 2).cut_top(BUTTON);
        if ui.sparing_right(&mut row, BUTTON + 4, TO_SCENE, Look::Plain) {
            let free = Autosave::fresh(&self.workspace.system, &scene::usual_file(&self.workspace));
            self.dialog = Some(Dialog::ToScene(Prompt::new(
                "conjure-to-scene",
                &scene::name_of(free.file()),
            )));
        }
        if ui.action_right(&mut row, FROM_SCENE, Look::Plain) {
            self.dialog = Some(Dialog::FromScene(Gallery::of::<Scene>(
                "conjure-from-scene",
                &self.workspace,
            )));
        }
        let deeds = self.draft.now();
        let lost = deeds.scene.as_deref().filter(|_| deeds.start(&self.workspace.assets).is_none());
        let lost = lost.map(|name| Message::new("conjure-lost-scene").with("scene", name));
        let trouble = self
            .refusal
            .map(Message::new)
            .or(lost)
            .map(|it| (ui.word(&it), STRONG.coloured(theme::ERROR)));
        let (text, style) = trouble.clone().unwrap_or_else(|| (ui.say("conjure-hint"), BODY));
        if ui.paragraph_height(&text, area.width, style) <= area.height {
            ui.paragraph(&text, area, style);
        } else if trouble.is_some() {
            let place = board.cut_top(ui.paragraph_height(&text, board.width - GAP, style) + GAP);
            ui.fill(place, theme::ERROR_GROUND);
            ui.paragraph(&text, place.inset(GAP / 2), style);
        }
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
        let sprite = self.last_item.and_then(|item| self.workspace.assets.sprite(item));
        let icon = sprite.map_or(making::WAND, |_| Icon(""));
        let repeats =
            making::big_tool(ui, again, "conjure-again", icon, look) || typed(ui, Key::Enter);
        sprite.inspect(|sprite| ui.sprite(sprite, again.inset(8).fitting(CELL_WIDTH, CELL_HEIGHT)));
        self.last_item.filter(|_| repeats).inspect(|item| self.conjure(*item));
    }

    /// Gives what there is to tell.
    fn show_dialog(&mut self, ui: &mut Ui<'_>) -> Option<Message> {
        let mut dialog = self.dialog.take()?;
        let answer = match &mut dialog {
            Dialog::FromScene(gallery) => {
                gallery.show(ui, &self.workspace.assets).map(|file| self.start_in(&file).err())
            }
            Dialog::ToScene(prompt) => prompt.show(ui, |typed| self.save_scene(typed)).map(Some),
        };
        self.dialog = matches!(answer, Answer::Open).then_some(dialog);
        if let Answer::Given(told) = answer { told } else { None }
    }

    /// Starts anew in a scene, in a file of its own if he has done anything in this one.
    fn start_in(&mut self, file: &Location) -> Result<(), Message> {
        let scene = Draft::<Scene>::open(&self.workspace.system, file)?.now().clone();
        self.workspace.assets.set_scene(&scene::name_of(file), Ok(scene));
        if !self.draft.now().list.is_empty() {
            self.draft.save();
            self.start_anew();
        }
        self.draft.history.change(|deeds| deeds.scene = Some(scene::name_of(file)));
        self.set_stage();
        Ok(())
    }

    fn save_scene(&mut self, typed: &str) -> Result<Message, Message> {
        let file = self.workspace.folder().join(scene::file_for(typed)?);
        let mut draft = Draft::<Scene>::fresh(&self.workspace.system, &file);
        if *draft.autosave.file() != file {
            return Err(Message::new("file-taken"));
        }
        draft.history.change(|scene| {
            *scene = self.draft.now().outcome(&self.workspace.assets).scene().clone()
        });
        draft.autosave.touch();
        draft.save();
        let saved =
            || Message::new("storage-saved").with("file", draft.title(self.workspace.language));
        Ok(draft.autosave.problem().cloned().unwrap_or_else(saved))
    }
}

impl Screen for Conjurer {
    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        let (wish, go) = ui.enabled_if(!self.draft.has_dialog() && self.dialog.is_none(), |ui| {
            let (mut row, desk) = bar::frame(ui);
            let outcome = (self.draft.buttons(ui, &mut row, &self.workspace), self.bar(ui, row));
            self.desk(ui, desk);
            outcome
        });
        let mut told = self.show_dialog(ui);
        match wish.or(self.draft.dialog(ui, &self.workspace.assets)) {
            Some(Wish::Go(go)) => return Some(go),
            Some(Wish::New) => self.start_anew(),
            Some(Wish::Open(file)) => {
                let opened = Draft::open(&self.workspace.system, &file).map(|it| self.draft = it);
                told = opened.and_then(|()| self.workspace.reload()).err();
            }
            None => {}
        }
        if self.performed != *self.draft.now() {
            self.set_stage();
        }
        go.or(told.map(Go::tell))
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        self.performance.tick(elapsed)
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

    #[cfg(test)]
    fn probe(&mut self) -> Option<super::robot::Probe<'_>> {
        Some(super::robot::Probe::Stage(&self.performance.stage))
    }
}

impl Editing for Conjurer {
    fn draft(&mut self) -> (&mut Autosave, &mut dyn Editor) {
        self.draft.both()
    }

    fn project(&self) -> &Project {
        &self.workspace.project
    }

    fn preview(&mut self, ui: &mut Ui<'_>, _: &mut Preview, area: Rect, parts: &Parts, _: &Parts) {
        self.draft.preview(ui, area, parts, &self.workspace.assets);
    }
}
