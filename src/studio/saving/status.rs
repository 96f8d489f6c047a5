//! What every editor's bar has of its file: the buttons, and whether it is saved.

use crate::core::canvas::{Colour, Rect};
use crate::core::locale::Message;
use crate::project::Autosave;
use crate::project::Pupil;
use crate::ui::theme::{self, BODY, BUTTON, GAP, STRONG, Style};
use crate::ui::{Action, Icon, Key, Look, Ui};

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
pub(in crate::studio) const SAVE_AS_PAGE: Action = Action::new(
    "project-save-as-page",
    Icon("3,4 21,4 21,20 3,20 3,4; 3,8.5 21,8.5; fill 10.5,12 14.5,14.3 10.5,16.6"),
);
pub(in crate::studio) const HAND_IN: Action =
    Action::new("lesson-hand-in", Icon("3,11 21,3 14,21 11,13 3,11; 11,13 21,3"));

/// In less room a name would be little more than its ellipsis.
const NARROWEST_NAME: i32 = 50;

/// A disk, since a tick would be taken for a lesson that is done.
const SAVED: Icon = Icon::DISK;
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
    let is_unsaved =
        autosave.is_unsaved() || autosave.exists() && autosave.file().trouble().is_some();
    let is_saved = !is_unsaved && autosave.exists();
    if is_unsaved {
        ui.icon(UNSAVED, sign, 18, Colour::YELLOW);
        ui.landmark("storage-unsaved", sign);
    } else if is_saved {
        ui.icon(SAVED, sign, 18, theme::EDGE);
        ui.landmark("storage-saved", sign);
    }
    if row.width >= NARROWEST_NAME {
        ui.value(name, row, STRONG.coloured(theme::PAPER));
    }
    let state =
        Message::new(match (Pupil::has_among_all(autosave.system(), autosave.file()), is_saved) {
            (true, _) => "storage-in-projects",
            (false, true) => "storage-saved",
            (false, false) => "storage-unsaved",
        });
    ui.tip(whole, |ui| ui.word(&state.with("file", autosave.file().shown())));
}

/// The strip below a screen that says why work is not being kept.
pub(super) struct Warning {
    text: String,
    style: Style,
    /// The width of the button that saves the project as a file; 0 with no project.
    button: i32,
    pub(super) height: i32,
}

impl Warning {
    pub(super) fn new(ui: &Ui<'_>, problem: &Message, has_project: bool) -> Self {
        let (text, screen) = (ui.word(problem), ui.screen());
        let (style, button) = match ui.is_wide() {
            true => (BODY, ui.action_width(SAVE_AS_FILE)),
            false => (Style { size: 13, ..BODY }, BUTTON),
        };
        let button = if has_project { button + 6 } else { 0 };
        let height = ui.paragraph_height(&text, screen.width - 2 * GAP - button, style);
        Self { text, style, button, height: height.min(screen.height / 3).max(BUTTON) + GAP }
    }

    /// Says whether its button is clicked.
    pub(super) fn show(&self, ui: &mut Ui<'_>) -> bool {
        let strip = ui.screen().cut_bottom(self.height);
        ui.fill(strip, theme::ERROR_GROUND);
        ui.fill(Rect { height: 2, ..strip }, theme::ERROR);
        let mut inside = strip.padded(GAP, GAP / 2);
        let button = &mut inside.cut_right(self.button);
        ui.paragraph(&self.text, inside, self.style);
        self.button > 0 && ui.action_right(button, SAVE_AS_FILE, Look::Main)
    }
}
