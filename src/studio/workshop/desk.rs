//! Lays out the editor and the stage's column: side by side, one over the other, or in turns.

use std::rc::Rc;

use super::Workshop;
use crate::core::bank::STAGE_WIDTH;
use crate::core::canvas::Rect;
use crate::core::source::FileId;
use crate::studio::document::RunView;
use crate::studio::route::Go;
use crate::studio::saving;
use crate::ui::theme::{self, BUTTON, GAP};
use crate::ui::{Action, Event, Icon, Look, Ui};

const OWN_PROGRAM: Action = Action::new("workshop-own-program", Icon::BACK);

/// The stage's column has the stage at its own size, unless that would leave the editor too little.
const STAGE_COLUMN: i32 = STAGE_WIDTH + 6;
const USUAL_COLUMN: i32 = 440;
const ROOMY_EDITOR: i32 = 640;

/// A desk of at least this size has room for the stage above the editor.
const STACKED: (i32, i32) = (560, 700);

const PROGRAM: &str = "player-program";
const TASK: &str = "player-task";
const STAGE: &str = "lesson-stage";

/// Takes the column's place off the desk, unless it has to take turns with the editor.
fn cut_column(ui: &Ui<'_>, desk: &mut Rect) -> Option<Rect> {
    if ui.is_wide() {
        let least = USUAL_COLUMN.min(desk.width * 44 / 100);
        let width =
            (desk.width - GAP - ROOMY_EDITOR).clamp(least, STAGE_COLUMN.max(desk.width * 2 / 5));
        return Some(desk.cut_right(width + GAP).cut_right(width));
    }
    let height = desk.height * 45 / 100;
    (desk.width >= STACKED.0 && desk.height >= STACKED.1)
        .then(|| desk.cut_top(height + GAP).cut_top(height))
}

pub(super) fn has_column(ui: &Ui<'_>, mut desk: Rect) -> bool {
    cut_column(ui, &mut desk).is_some()
}

impl Workshop {
    /// `bar` is what the bar's buttons have left.
    pub(super) fn desk(&mut self, ui: &mut Ui<'_>, mut bar: Rect, mut desk: Rect) -> Option<Go> {
        let column = (!self.large_stage).then(|| cut_column(ui, &mut desk)).flatten();
        let go = column.and_then(|_| self.lesson_buttons(ui, &mut bar));
        let row = match column {
            _ if self.large_stage => None,
            Some(_) => None,
            None if ui.is_low() && bar.width > 300 => {
                let row = bar.cut_right(bar.width - 30).padded(4, 0).cut_bottom(BUTTON + 3);
                ui.rounded(
                    Rect { height: row.height + theme::RADIUS, ..row },
                    theme::RADIUS,
                    theme::DESK,
                );
                Some(row.padded(2, 0).cut_bottom(BUTTON + 1))
            }
            None => Some(desk.cut_top(BUTTON + 4).cut_top(BUTTON)),
        };
        saving::file_name(ui, bar.padded(2, 0), &self.name(), &self.autosave);
        if self.large_stage {
            self.stage_has_keyboard = true;
            self.stage_and_controls(ui, desk);
            return None;
        }
        let go = go.or(row.and_then(|row| self.pages(ui, row)));
        let (mut editor, column) = match column {
            Some(column) => (Some(desk), Some(column)),
            None => (self.shows_editor.then_some(desk), (!self.shows_editor).then_some(desk)),
        };
        self.idea(ui, editor.as_mut().filter(|_| column.is_some()));
        let is_pressed =
            |place: &Rect| matches!(ui.event(), Some(Event::Press(_))) && ui.under_mouse(*place);
        // A keyboard that comes up on the screen may leave room for only the one that was pressed.
        if editor.iter().chain(&column).any(is_pressed) {
            self.shows_editor = editor.iter().any(is_pressed);
            self.stage_has_keyboard = !self.shows_editor;
        }
        let go = go.or(column.and_then(|column| self.stage_column(ui, column)));
        editor.inspect(|editor| self.editor(ui, *editor));
        go
    }

    /// The tabs of what takes turns, and a lesson's buttons.
    fn pages(&mut self, ui: &mut Ui<'_>, mut row: Rect) -> Option<Go> {
        let (second, buttons) = if self.lesson.is_some() { (TASK, BUTTON + 4) } else { (STAGE, 0) };
        let names = [PROGRAM, second];
        let tabs = row.cut_left(ui.tabs_width(&names).min(row.width - buttons));
        if let Some(tab) = ui.tabs(tabs, &names, usize::from(!self.shows_editor)) {
            (self.shows_editor, self.stage_has_keyboard) = (tab == 0, tab == 1);
        }
        self.lesson_buttons(ui, &mut row)
    }

    fn editor(&mut self, ui: &mut Ui<'_>, area: Rect) {
        if self.is_prediction() {
            return self.question(ui, area);
        }
        if let Some((file, debugger)) =
            self.current_run().and_then(|it| Some((it.visited_file()?, it)))
        {
            ui.card(area);
            let mut inside = area.padded(4, 4);
            let leaves = ui.action_left(&mut inside.cut_top(BUTTON), OWN_PROGRAM, Look::Plain);
            debugger.listing(ui, inside, file);
            self.run.take_if(|_| leaves);
            return;
        }
        let last = || self.run.as_ref().map(|(debugger, _)| debugger.session.run().stage().clone());
        let first = || self.foresight.stage().cloned();
        let stage =
            self.icons.wants_stage(ui).then(|| last().or_else(first)).flatten().map(Rc::new);
        let marks = &RunView {
            stage,
            lit: self.current_run().map(|run| run.lit(FileId::MAIN)).unwrap_or_default(),
            has_keyboard: !self.program_has_keyboard(),
        };
        if self.shows_text {
            self.text.show(ui, area, &mut self.document, marks)
        } else {
            self.icons.show(ui, area, &mut self.document, marks)
        }
    }
}
