//! Where the tasks are: their lines, their list, and the used file that one has gone into.

use std::collections::BTreeSet;

use super::Debugger;
use crate::core::canvas::Rect;
use crate::core::locale::Message;
use crate::core::run::TaskView;
use crate::core::source::FileId;
use crate::studio::code::{self, Lit};
use crate::ui::theme::{self, BODY, GAP, NOTE, STRONG};
use crate::ui::{Align, Ui};

impl Debugger {
    /// The lines of a file that the tasks are on.
    pub(in crate::studio) fn lit(&self, file: FileId) -> Lit {
        let line = |task: TaskView| {
            self.session
                .line_of(task.place)
                .filter(|_| task.place.file() == file && !task.place.range().is_empty())
        };
        Lit {
            line: self.session.task().and_then(line),
            has_failed: self.session.run().fault().is_some(),
            others: BTreeSet::from_iter(self.session.run().tasks().into_iter().filter_map(line)),
        }
    }

    /// The used file that the shown task has stopped in.
    pub(in crate::studio) fn visited_file(&self) -> Option<FileId> {
        let file = self.session.task()?.place.file();
        (file != FileId::MAIN && !self.session.is_playing()).then_some(file)
    }

    /// Shows one of the program's files, to be read and given breakpoints.
    pub(in crate::studio) fn listing(&mut self, ui: &mut Ui<'_>, mut area: Rect, file: FileId) {
        let (Some(listing), lit) = (self.session.setup.listing.clone(), self.lit(file)) else {
            return;
        };
        let listing = listing.file_with(file);
        if file != FileId::MAIN {
            let heading =
                ui.word(&Message::new("debug-in-file").with("name", &*listing.source.name));
            ui.value(&heading, area.cut_top(30).padded(GAP, 0), STRONG.coloured(theme::ACCENT));
        }
        self.reader.show(
            ui,
            area,
            listing,
            &lit,
            self.session.breakpoints.entry(file).or_default(),
        );
    }

    /// A task's row in the list. A click follows that task.
    pub(super) fn task_row(&mut self, ui: &mut Ui<'_>, mut row: Rect, task: TaskView) {
        let Some(listing) = self.session.setup.listing.clone() else { return };
        ui.landmark(&format!("task {}", task.id.0), row);
        ui.tip(row, |ui| ui.say("debug-follow"));
        if ui.clicked_finely(row) {
            self.session.followed = Some(task.id);
        }
        if self.session.task().is_some_and(|shown| shown.id == task.id) {
            ui.rounded(row, 4, theme::LIT);
        }
        let line = listing.file_with(task.place.file()).source.label_of(task.place);
        let line = ui.word(&Message::new("debug-line").with("line", line));
        ui.label(&line, row.cut_right(ui.text_width(&line, NOTE) + GAP), NOTE, Align::Left);
        row.cut_left(4);
        row.cut_right(GAP);
        match task.origin.map(|origin| (listing.file_with(origin.file()), origin)) {
            Some((own, origin)) => {
                let text = own.source[origin.range()].lines().next().unwrap_or_default();
                ui.within(row, |ui| {
                    code::line(
                        ui,
                        text,
                        (row.x, row.centre().1 - code::LINE_HEIGHT / 2),
                        own.language,
                    )
                });
            }
            None => ui.value(&ui.say("debug-main-task"), row, BODY),
        }
    }
}
