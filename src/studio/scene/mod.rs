//! The scene builder, where a child drags items from the banks to the stage.

mod edit;
mod tools;

pub(super) use edit::{ENDINGS, name_in, staged, usual_file, wizard_in};

use std::path::Path;
use std::time::Duration;

use super::app::{Go, Screen};
use super::item_picker::{ItemPicker, Pick, describe};
use super::making::{self, BIN, Board, Draft, TOOL, Wish, Work, program};
use super::storage::{self, Chooser, Workspace};
use super::{Workshop, bar};
use crate::core::bank::{Cell, ItemId, Scene};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message, Words};
use crate::ui::theme::{BODY, GAP, NOTE};
use crate::ui::{Action, Answer, Icon, Look, Ui};
use tools::{Drag, TOOLS, Tool};

const USE: Action = Action::new("builder-use", Icon::PLAY);
const RENAME: Action = Action::new("workshop-rename", Icon::EDIT);
const CLEAR: Action = Action::new("builder-clear", BIN);
const GRID: Action = Action::new("debug-grid", Icon("9,3 9,21; 15,3 15,21; 3,9 21,9; 3,15 21,15"));

const FIRST_ITEM: ItemId = ItemId::known(2);

pub(super) struct SceneBuilder {
    place: Workspace,
    draft: Draft<Scene>,
    picker: ItemPicker,
    tool: Tool,
    /// What the brush and the fill paint with.
    item: ItemId,
    drag: Option<Drag>,
    shows_grid: bool,
    renaming: Option<Chooser>,
    /// The workshop lies under this screen, and takes the scene when it closes.
    has_program: bool,
    /// The name of the scene that the user has asked to put into the program.
    pub(super) handed_over: Option<String>,
}

impl SceneBuilder {
    /// Goes on with the folder's latest scene, or starts its first.
    pub(super) fn new(place: Workspace, has_program: bool) -> Self {
        let mut draft = Draft::fresh(&usual_file(&place));
        Draft::<Scene>::latest(&place.folder).inspect(|latest| draft.switch_to(latest));
        Self::with(draft, place, has_program)
    }

    pub(super) fn open(place: Workspace, path: &Path) -> Result<Self, Message> {
        Ok(Self::with(Draft::of_file(path)?, place, false))
    }

    fn with(draft: Draft<Scene>, place: Workspace, has_program: bool) -> Self {
        Self {
            place,
            draft,
            picker: ItemPicker::default(),
            tool: Tool::Move,
            item: FIRST_ITEM,
            drag: None,
            shows_grid: true,
            renaming: None,
            has_program,
            handed_over: None,
        }
    }

    /// Saves the scene, even an empty one, and leads to the program that shows it.
    fn use_in_program(&mut self) -> Option<Go> {
        self.draft.autosave.changed();
        self.draft.save();
        let Some(name) = name_in(&self.place.folder, self.draft.autosave.path()) else {
            self.draft.tell(Message::new("builder-elsewhere"));
            return None;
        };
        if self.has_program {
            self.handed_over = Some(name);
            return Some(Go::Back);
        }
        let mut text = program::with_scene("", &name, &self.place);
        if let Some((owner, _)) =
            name.rsplit_once('.').filter(|_| self.place.assets.has_classic_bank())
        {
            text += &format!("{} \"{owner}\"\n", Words::of(self.place.language).spell("classic"));
        }
        Some(Workshop::starting_with(&text, &self.place))
    }

    fn bar(&mut self, ui: &mut Ui<'_>, mut row: Rect) -> Option<Go> {
        let uses = ui.action_right(&mut row, USE, Look::Go);
        if ui.tool_left(&mut row, RENAME, Look::OnBar) {
            self.renaming =
                Some(Chooser::create("workshop-rename", self.draft.autosave.path(), ENDINGS));
        }
        storage::file_name(ui, row, &self.draft.autosave);
        uses.then(|| self.use_in_program())?
    }

    fn toolbar(&mut self, ui: &mut Ui<'_>, mut row: Rect) {
        let width = (row.width / (TOOLS.len() as i32 + 3)).min(2 * TOOL);
        for (tool, icon, name, _) in TOOLS {
            let place = row.cut_left(width).cut_left(width - 4);
            if making::big_tool(ui, place, name, icon, Look::chosen_if(tool == self.tool)) {
                self.tool = tool;
            }
        }
        let mut next = || row.cut_right(width).cut_right(width - 4);
        if ui.tool(next(), CLEAR, Look::Plain) {
            self.draft
                .history
                .change(|scene| Cell::all().for_each(|cell| scene.put(ItemId::EMPTY, cell)));
        }
        self.shows_grid ^= ui.tool(next(), GRID, Look::chosen_if(self.shows_grid));
    }

    fn desk(&mut self, ui: &mut Ui<'_>, mut desk: Rect) {
        storage::warn_if_unsaved(ui, &mut desk, &self.draft.autosave);
        let bank = making::picker_card(ui, &mut desk);
        match self.picker.show(ui, bank, &self.place.assets, self.place.language, Some(self.item)) {
            Some(Pick::Pressed(item)) => {
                (self.item, self.drag) = (item, Some(Drag::Item { item, leaves: None }));
            }
            Some(Pick::Clicked(_)) if self.tool != Tool::Fill => self.tool = Tool::Brush,
            _ => {}
        }
        self.toolbar(ui, desk.cut_top(TOOL + 4).cut_top(TOOL));
        let height = Board::height_for(desk.width).min(desk.height - 2 * BODY.line_height() - GAP);
        let board = Board::fitting(desk.cut_top(height));
        self.work(ui, board);
        board.show(ui, || self.stage_picture());
        let cell = board.cell_under_mouse(ui);
        if self.shows_grid {
            board.lines(ui);
            board.rulers(ui, cell);
        }
        let mut words =
            Rect { x: board.place.x, width: board.place.width, ..desk.padded(0, GAP / 2) };
        ui.value(&ui.say(TOOLS[self.tool as usize].3), words.cut_top(BODY.line_height()), BODY);
        if let Some(cell) = cell {
            let item =
                describe(&self.place.assets, self.draft.now().top(cell), self.place.language);
            let about = Message::new("builder-cell").with("x", cell.x()).with("y", cell.y());
            ui.value(&ui.word(&about.with("item", item)), words.cut_top(BODY.line_height()), NOTE);
        }
        self.show_in_hand(ui, board);
    }

    fn rename(&mut self, ui: &mut Ui<'_>) {
        match self.renaming.as_mut().map(|chooser| chooser.show(ui)) {
            None | Some(Answer::Open) => return,
            Some(Answer::Cancelled) => {}
            Some(Answer::Given(path)) => {
                let contents = self.draft.now().contents();
                self.draft.autosave.rename(&path, contents);
            }
        }
        self.renaming = None;
    }
}

impl Screen for SceneBuilder {
    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let revision = self.draft.history.revision();
        let (wish, go) = ui.enabled_if(!self.draft.has_dialog() && self.renaming.is_none(), |ui| {
            let (mut row, desk) = bar::frame(ui);
            let outcome = (self.draft.buttons(ui, &mut row), self.bar(ui, row));
            // An undo may have taken away the very item that is being carried.
            if ui.grip().is_none() || revision != self.draft.history.revision() {
                self.drag = None;
            }
            self.desk(ui, desk);
            outcome
        });
        self.rename(ui);
        let Some(wish) = wish.or(self.draft.dialog(ui, &self.place.assets)) else { return go };
        self.drag = None;
        match wish {
            Wish::Back => return Some(Go::Back),
            Wish::New => self.draft = Draft::fresh(&usual_file(&self.place)),
            Wish::Open(path) => self.draft.switch_to(&path),
        }
        None
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        self.draft.tick(elapsed)
    }

    fn title(&self, _language: Language) -> Option<String> {
        Some(self.draft.autosave.name())
    }

    fn resume(&mut self, _closed: &dyn Screen) {
        self.draft.catch_up(&mut self.place);
    }

    fn close(&mut self) {
        self.draft.save();
    }
}
