//! The scene builder, where a child drags items from the banks to the stage.

mod edit;
mod overview;
mod tools;

pub(super) use edit::{file_for, name_of, staged, usual_file, wizard_in};

use super::bar;
use super::conjure::Deeds;
use super::item_picker::{ItemPicker, Pick, describe};
use super::making::{self, BIN, Board, Draft, TOOL, USE, Wish, Workspace};
use super::route::{Addition, Go, Outcome};
use super::saving::{Editing, Preview, RENAME};
use super::screen::{Context, Screen};
use crate::core::bank::{Cell, Grid, ItemId, Scene};
use crate::core::canvas::Canvas;
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::core::script::with_scene_renamed;
use crate::project::{self, Autosave, Editor, Parts, Project};
use crate::system::Location;
use crate::ui::theme::{BODY, BUTTON, GAP, NOTE};
use crate::ui::{Action, Answer, Icon, Look, Prompt, Ui};
use overview::Overview;
use tools::{Drag, TOOLS, Tool};

const CLEAR: Action = Action::new("builder-clear", BIN);
const GRID: Action = Action::new("debug-grid", Icon("9,3 9,21; 15,3 15,21; 3,9 21,9; 3,15 21,15"));

const SIZE: Action =
    Action::new("builder-size", Icon("3,12 21,12; 7,8 3,12 7,16; 17,8 21,12 17,16; 12,4 12,20"));

const FIRST_ITEM: ItemId = ItemId::known(2);

pub(super) struct SceneBuilder {
    workspace: Workspace,
    draft: Draft<Scene>,
    picker: ItemPicker,
    tool: Tool,
    /// What the brush and the fill paint with.
    item: ItemId,
    drag: Option<Drag>,
    shows_grid: bool,
    renaming: Option<Prompt>,
    overview: Overview,
    /// The size that is being chosen.
    resizing: Option<Grid>,
}

impl SceneBuilder {
    /// With no file, it goes on with the project's latest scene, or starts its first.
    pub(super) fn open(workspace: Workspace, file: Option<&Location>) -> Result<Self, Message> {
        Ok(Self {
            draft: Draft::first(&workspace, file, &usual_file(&workspace))?,
            workspace,
            picker: ItemPicker::default(),
            tool: Tool::Move,
            item: FIRST_ITEM,
            drag: None,
            shows_grid: true,
            renaming: None,
            overview: Overview::default(),
            resizing: None,
        })
    }

    /// Saves the scene, even an empty one, and leads to the program that shows it.
    fn use_in_program(&mut self) -> Option<Go> {
        self.draft.autosave.touch();
        self.draft.save().then(|| {
            let scene = Addition::Scene(name_of(self.draft.autosave.file()));
            Go::Back(Outcome::Made(self.workspace.clone(), scene))
        })
    }

    fn bar(&mut self, ui: &mut Ui<'_>, mut row: Rect) -> Option<Go> {
        let uses = ui.sparing_right(&mut row, 130, USE, Look::Go);
        if ui.folded_if(row.width < 130, |ui| ui.tool_left(&mut row, RENAME, Look::OnBar)) {
            self.renaming =
                Some(Prompt::new("workshop-rename", &name_of(self.draft.autosave.file())));
        }
        self.draft.show_name(ui, row);
        uses.then(|| self.use_in_program())?
    }

    fn toolbar(&mut self, ui: &mut Ui<'_>, mut row: Rect) {
        let width = (row.width / (TOOLS.len() as i32 + 4)).clamp(BUTTON + 4, 2 * TOOL);
        for (tool, icon, name, _) in TOOLS {
            let place = row.cut_left(width).cut_left(width - 4);
            if making::big_tool(ui, place, name, icon, Look::chosen_if(tool == self.tool)) {
                self.tool = tool;
            }
        }
        let has_room = row.width >= 3 * width;
        let mut button = |action, look| match has_room {
            true => ui.tool(row.cut_right(width).cut_right(width - 4), action, look),
            false => ui.fold(action, look),
        };
        if button(CLEAR, Look::Plain) {
            self.draft.history.change(|scene| {
                scene.grid().cells().for_each(|cell| scene.put(ItemId::EMPTY, cell))
            });
        }
        self.shows_grid ^= button(GRID, Look::chosen_if(self.shows_grid));
        if button(SIZE, Look::Plain) {
            self.resizing = Some(self.draft.now().grid());
        }
    }

    fn desk(&mut self, ui: &mut Ui<'_>, mut desk: Rect) {
        let words = if ui.is_low() { 0 } else { 2 * BODY.line_height() + GAP };
        let map = Overview::height(ui, self.draft.now().grid());
        let needed = TOOL + 4 + Board::height_for(desk.width) + map + words;
        match making::pick_item(
            ui,
            (&mut desk, needed),
            &mut self.picker,
            &self.workspace,
            Some(self.item),
        ) {
            Some(Pick::Pressed(item)) => {
                (self.item, self.drag) = (item, Some(Drag::Item { item, leaves: None }));
            }
            Some(Pick::Clicked(_)) if self.tool != Tool::Fill => self.tool = Tool::Brush,
            _ => {}
        }
        self.toolbar(ui, desk.cut_top(TOOL + 4).cut_top(TOOL));
        let height = Board::height_for(desk.width).min(desk.height - map - words);
        let board = Board::fitting(desk.cut_top(height));
        let strip = Rect { x: board.place.x, width: board.place.width, ..desk.cut_top(map) };
        let board = self.overview.show(ui, (strip, board), &self.draft, &self.workspace.assets);
        self.work(ui, board);
        board.show(ui, || self.stage_picture(board));
        let cell = board.cell_under_mouse(ui);
        if self.shows_grid {
            board.lines(ui);
            board.rulers(ui, cell);
        }
        if words > 0 {
            self.tell(
                ui,
                Rect { x: board.place.x, width: board.place.width, ..desk.padded(0, GAP / 2) },
                cell,
            );
        }
        self.show_in_hand(ui, board);
    }

    /// Says what the tool does, and what the cell under the mouse has.
    fn tell(&self, ui: &mut Ui<'_>, mut area: Rect, cell: Option<Cell>) {
        let hint = ui.say(TOOLS[self.tool as usize].3);
        let lines = ui.wrap(&hint, area.width, BODY);
        let first = lines.first().filter(|_| cell.is_none()).map_or(hint.as_str(), |first| first);
        ui.value(first, area.cut_top(BODY.line_height()), BODY);
        let Some(cell) = cell else {
            return ui.value(hint[first.len()..].trim(), area.cut_top(BODY.line_height()), BODY);
        };
        let item =
            describe(&self.workspace.assets, self.draft.now().top(cell), self.workspace.language);
        let about = Message::new("builder-cell").with("x", cell.x()).with("y", cell.y());
        ui.value(&ui.word(&about.with("item", item)), area.cut_top(BODY.line_height()), NOTE);
    }

    fn rename(&mut self, ui: &mut Ui<'_>) -> Result<(), Message> {
        let Some(prompt) = &mut self.renaming else { return Ok(()) };
        let (old, (autosave, editor)) = (name_of(self.draft.autosave.file()), self.draft.both());
        let answer = prompt.show(ui, |typed| autosave.rename(&file_for(typed)?, editor));
        self.renaming.take_if(|_| !matches!(answer, Answer::Open));
        if matches!(answer, Answer::Given(())) { self.follow(&old) } else { Ok(()) }
    }

    /// Makes the project's programs and deeds call the scene by its new name.
    fn follow(&self, old: &str) -> Result<(), Message> {
        let (system, folder, new) =
            (&self.workspace.system, self.workspace.folder(), name_of(self.draft.autosave.file()));
        let programs = project::programs_in(system, folder).into_iter();
        let programs = programs
            .map(|file| project::rewrite(system, file, |text| with_scene_renamed(text, old, &new)));
        let deeds = making::files_of::<Deeds>(&self.workspace);
        let deeds = deeds.map(|file| {
            project::rewrite(system, file, |text| Deeds::with_scene_renamed(text, old, &new))
        });
        programs.chain(deeds).fold(Ok(()), Result::and)
    }
}

impl Screen for SceneBuilder {
    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        let revision = self.draft.history.revision();
        let (wish, go) = ui.enabled_if(
            !self.draft.has_dialog() && self.renaming.is_none() && self.resizing.is_none(),
            |ui| {
                let (mut row, desk) = bar::frame(ui);
                let outcome =
                    (self.draft.buttons(ui, &mut row, &self.workspace), self.bar(ui, row));
                // An undo may have taken away the very item that is being carried.
                if ui.grip().is_none() || revision != self.draft.history.revision() {
                    self.drag = None;
                }
                self.desk(ui, desk);
                outcome
            },
        );
        if let Some(grid) = &mut self.resizing {
            let answer = overview::choose_size(ui, grid);
            self.resizing.take_if(|_| !matches!(answer, Answer::Open));
            answer.map(|grid| self.draft.history.change(|scene| scene.resize(grid)));
        }
        let go = go.or(self.rename(ui).err().map(Go::tell));
        let Some(wish) = wish.or(self.draft.dialog(ui, &self.workspace.assets)) else { return go };
        (self.drag, self.overview) = (None, Overview::default());
        let system = &self.workspace.system;
        let next = match wish {
            Wish::Go(go) => return Some(go),
            Wish::New => Ok(Draft::fresh(system, &usual_file(&self.workspace))),
            Wish::Open(file) => Draft::open(system, &file),
        };
        next.map(|draft| self.draft = draft).err().map(Go::tell)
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
}

impl Editing for SceneBuilder {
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
