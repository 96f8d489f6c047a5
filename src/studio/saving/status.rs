//! What every editor's bar has of its file: the buttons, and whether it is saved.

use crate::core::canvas::{Colour, Rect};
use crate::core::locale::Message;
use crate::project::Autosave;
use crate::ui::theme::{self, BODY, GAP, STRONG};
use crate::ui::{Action, Icon, Key, Ui};

pub(in crate::studio) const VERSIONS: Action =
    Action::new("storage-versions", Icon("arc 12,12,8.5,0,360; 12,7 12,12.5 15.5,14.5"));
pub(in crate::studio) const UNDO: Action =
    Action::new("storage-undo", Icon("8,5 4,9 8,13; 4,9 14,9; arc 14,14,5,0,180; 14,19 9,19"))
        .key(Key::Control('z'));
pub(in crate::studio) const REDO: Action = Action::new(
    "storage-redo",
    Icon("16,5 20,9 16,13; 20,9 10,9; arc 10,14,5,180,360; 10,19 15,19"),
)
.key(Key::Control('y'));
pub(in crate::studio) const NEW: Action = Action::new(
    "storage-new",
    Icon("6,3 14,3 19,8 19,21 6,21 6,3; 12.5,11 12.5,17; 9.5,14 15.5,14"),
)
.key(Key::Control('n'));
pub(in crate::studio) const OPEN: Action =
    Action::new("storage-open", Icon("3,19 3,5 9,5 11,8 19,8 19,11; 3,19 6,11 22,11 19,19 3,19"))
        .key(Key::Control('o'));

pub(in crate::studio) const RENAME: Action = Action::new("workshop-rename", Icon::EDIT);
pub(in crate::studio) const DUPLICATE: Action =
    Action::new("project-duplicate", Icon("9,8 20,8 20,21 9,21 9,8; 5,16 4,16 4,3 15,3 15,4"));
pub(in crate::studio) const SAVE_AS_FILE: Action = Action::new(
    "project-save-as-file",
    Icon("12,4 12,14; 7.5,10 12,14.5 16.5,10; 5,16 5,20 19,20 19,16"),
);
pub(in crate::studio) const HAND_IN: Action =
    Action::new("lesson-hand-in", Icon("3,11 21,3 14,21 11,13 3,11; 11,13 21,3"));

const UNSAVED: Icon = Icon("fill arc 12,12,2,0,360");

/// Shows the work's name on the dark bar: with a dot while a change is unsaved, and with a tick
/// once there is a file that has them all.
pub(in crate::studio) fn file_name(
    ui: &mut Ui<'_>,
    mut row: Rect,
    name: &str,
    autosave: &Autosave,
) {
    let (whole, sign) = (row, row.cut_left(26));
    let is_saved = !autosave.is_unsaved() && autosave.exists();
    if autosave.is_unsaved() {
        ui.icon(UNSAVED, sign, 18, Colour::YELLOW);
        ui.landmark("storage-unsaved", sign);
    } else if is_saved {
        ui.icon(Icon::TICK, sign, 18, Colour::hex(0x8be28f));
        ui.landmark("storage-saved", sign);
    }
    ui.value(name, row, STRONG.coloured(theme::PAPER));
    let state = Message::new(if is_saved { "storage-saved" } else { "storage-unsaved" });
    ui.tip(whole, |ui| ui.word(&state.with("file", autosave.file().shown())));
}

/// If saving fails, takes a strip off the top of the desk to say so.
pub(in crate::studio) fn warn_if_unsaved(ui: &mut Ui<'_>, desk: &mut Rect, autosave: &Autosave) {
    let Some(problem) = autosave.problem().map(|problem| ui.word(problem)) else { return };
    let strip = desk.cut_top(ui.paragraph_height(&problem, desk.width - 2 * GAP, BODY) + GAP);
    ui.framed(strip, (1, theme::ERROR), theme::ERROR_GROUND);
    ui.paragraph(&problem, strip.padded(GAP, GAP / 2), BODY);
    desk.cut_top(GAP);
}
