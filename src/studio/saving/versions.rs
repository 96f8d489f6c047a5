//! The dialog of the work's earlier versions.

use std::time::Duration;

use super::{Editing, Preview};
use crate::core::locale::Message;
use crate::project::{Parts, Version};
use crate::ui::theme::{self, BODY, BUTTON, GAP};
use crate::ui::{Action, Answer, Icon, Look, Scroll, Ui};

pub(super) struct Versions {
    versions: Vec<Version>,
    /// The time, and the work, when the dialog opened.
    now: (Duration, Parts),
    chosen: usize,
    shown: Option<(Result<Parts, Message>, Preview)>,
    scroll: Scroll,
}

impl Versions {
    pub(super) fn of(editing: &mut dyn Editing) -> Self {
        let (autosave, editor) = editing.draft();
        let now = (autosave.system().clock.now(), editor.parts());
        Self {
            versions: autosave.versions(editor),
            now,
            chosen: 0,
            shown: None,
            scroll: Scroll::default(),
        }
    }

    /// Answers with how it went to bring one back.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        editing: &mut dyn Editing,
    ) -> Answer<Result<(), Message>> {
        let title = ui.say("storage-versions");
        if self.versions.is_empty() {
            let is_closed = ui.notice(&title, &ui.say("storage-no-versions"));
            return if is_closed { Answer::Cancelled } else { Answer::Open };
        }
        let Some(mut inside) = ui.dialog(&title, (860, 420)) else { return Answer::Cancelled };
        let list = if inside.width < 500 {
            inside.cut_top(3 * BUTTON + GAP).cut_top(3 * BUTTON)
        } else {
            inside.cut_left(250)
        };
        self.scroll.show(ui, list, |ui, mut rows| {
            for (index, version) in self.versions.iter().enumerate() {
                let row = rows.cut_top(BUTTON + 4).cut_top(BUTTON);
                if row.intersect(list).area() == 0 {
                    continue;
                }
                let age = ui.word(&age(self.now.0.saturating_sub(version.time)));
                if ui.button(row, None, &age, Look::chosen_if(index == self.chosen)) {
                    (self.chosen, self.shown) = (index, None);
                }
                ui.landmark(&format!("version-{index}"), row);
            }
            self.versions.len() as i32 * (BUTTON + 4)
        });
        let mut buttons = inside.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        ui.framed(inside, (1, theme::EDGE), theme::SHADE);
        let read = || (editing.draft().0.read(&self.versions[self.chosen]), Preview::default());
        match self.shown.get_or_insert_with(read) {
            (Ok(parts), view) => {
                let area = inside.inset(4);
                ui.within(area, |ui| editing.preview(ui, view, area, parts, &self.now.1));
                if ui.action_right(
                    &mut buttons,
                    Action::new("storage-restore", Icon::TICK),
                    Look::Main,
                ) {
                    let (autosave, editor) = editing.draft();
                    return Answer::Given(autosave.restore(parts, editor));
                }
            }
            (Err(problem), _) => _ = ui.paragraph(&ui.word(problem), inside.inset(GAP), BODY),
        }
        Answer::Open
    }
}

pub(in crate::studio) fn age(age: Duration) -> Message {
    let (id, count) = match age.as_secs() {
        seconds @ ..120 => ("storage-seconds-ago", seconds.max(2)),
        seconds @ ..7200 => ("storage-minutes-ago", seconds / 60),
        seconds @ ..172_800 => ("storage-hours-ago", seconds / 3600),
        seconds => ("storage-days-ago", seconds / 86_400),
    };
    Message::new(id).with("count", count)
}
