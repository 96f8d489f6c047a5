//! The dialog of a file's earlier versions.

use std::time::Duration;

use crate::core::canvas::Rect;
use crate::core::locale::Message;
use crate::project::{Autosave, Version};
use crate::ui::theme::{self, BODY, BUTTON, GAP};
use crate::ui::{Action, Answer, Icon, Look, Scroll, Ui};

pub(in crate::studio) const VERSIONS: Action =
    Action::new("storage-versions", Icon("arc 12,12,8.5,0,360; 12,7 12,12.5 15.5,14.5"));

pub(in crate::studio) struct Versions {
    versions: Vec<Version>,
    chosen: usize,
    contents: Option<Result<Vec<u8>, Message>>,
    scroll: Scroll,
}

impl Versions {
    pub(in crate::studio) fn new(autosave: &Autosave) -> Self {
        Self { versions: autosave.versions(), chosen: 0, contents: None, scroll: Scroll::default() }
    }

    /// Answers with the contents to restore. `preview` draws the chosen version.
    pub(in crate::studio) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        preview: impl FnOnce(&mut Ui<'_>, Rect, &[u8]),
    ) -> Answer<Vec<u8>> {
        let title = ui.say("storage-versions");
        if self.versions.is_empty() {
            return if ui.notice(&title, &ui.say("storage-no-versions")) {
                Answer::Cancelled
            } else {
                Answer::Open
            };
        }
        let Some(mut inside) = ui.dialog(&title, (860, 420)) else { return Answer::Cancelled };
        let list = inside.cut_left(250);
        self.scroll.show(ui, list, |ui, mut rows| {
            for (index, version) in self.versions.iter().enumerate() {
                let row = rows.cut_top(BUTTON + 4).cut_top(BUTTON);
                if ui.button(
                    row,
                    None,
                    &ui.word(&age(version.age())),
                    Look::chosen_if(index == self.chosen),
                ) {
                    (self.chosen, self.contents) = (index, None);
                }
                ui.landmark(&format!("version-{index}"), row);
            }
            self.versions.len() as i32 * (BUTTON + 4)
        });
        let mut buttons = inside.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
        ui.framed(inside, (1, theme::EDGE), theme::SHADE);
        match self.contents.get_or_insert_with(|| self.versions[self.chosen].read()) {
            Ok(contents) => {
                ui.within(inside.inset(4), |ui| preview(ui, inside.inset(4), contents));
                if ui.action_right(
                    &mut buttons,
                    Action::new("storage-restore", Icon::TICK),
                    Look::Main,
                ) {
                    return Answer::Given(contents.clone());
                }
            }
            Err(problem) => _ = ui.paragraph(&ui.word(problem), inside.inset(GAP), BODY),
        }
        Answer::Open
    }
}

fn age(age: Duration) -> Message {
    let (id, count) = match age.as_secs() {
        seconds @ ..120 => ("storage-seconds-ago", seconds.max(2)),
        seconds @ ..7200 => ("storage-minutes-ago", seconds / 60),
        seconds @ ..172_800 => ("storage-hours-ago", seconds / 3600),
        seconds => ("storage-days-ago", seconds / 86_400),
    };
    Message::new(id).with("count", count)
}
