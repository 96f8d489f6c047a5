//! What every editor shows of its file: whether it is saved, its earlier versions, and the dialog
//! that picks one.

mod chooser;
mod versions;

pub(super) use chooser::Chooser;
pub(super) use versions::{VERSIONS, Versions};

use std::path::{Path, PathBuf};

use crate::core::bank::Assets;
use crate::core::canvas::{Colour, Rect};
use crate::core::locale::{Language, Message};
use crate::project::{Autosave, Bundle, Folder};
use crate::ui::theme::{self, BODY, GAP, STRONG};
use crate::ui::{Action, Icon, Key, Ui};

pub(super) const UNDO: Action =
    Action::new("storage-undo", Icon("8,5 4,9 8,13; 4,9 14,9; arc 14,14,5,0,180; 14,19 9,19"))
        .key(Key::Control('z'));
pub(super) const REDO: Action = Action::new(
    "storage-redo",
    Icon("16,5 20,9 16,13; 20,9 10,9; arc 10,14,5,180,360; 10,19 15,19"),
)
.key(Key::Control('y'));
pub(super) const NEW: Action = Action::new(
    "storage-new",
    Icon("6,3 14,3 19,8 19,21 6,21 6,3; 12.5,11 12.5,17; 9.5,14 15.5,14"),
)
.key(Key::Control('n'));
pub(super) const OPEN: Action =
    Action::new("storage-open", Icon("3,19 3,5 9,5 11,8 19,8 19,11; 3,19 6,11 22,11 19,19 3,19"))
        .key(Key::Control('o'));

const UNSAVED: Icon = Icon("fill arc 12,12,2,0,360");

/// A program's folder, with the banks and scenes in it and the program's language.
#[derive(Clone)]
pub(super) struct Workspace {
    pub(super) folder: PathBuf,
    pub(super) assets: Assets,
    pub(super) language: Language,
}

impl Workspace {
    pub(super) fn new(folder: &Path, language: Language) -> Result<Self, Message> {
        Self::of_file(folder, "", language)
    }

    /// With the classic banks that belong to a file of this name, too.
    pub(super) fn of_file(folder: &Path, name: &str, language: Language) -> Result<Self, Message> {
        let bundle = Bundle::new(&Folder::Disk(folder.to_owned()), name, String::new(), &[])?;
        Ok(Self { folder: folder.to_owned(), assets: bundle.assets, language })
    }
}

/// Shows a file's name on the dark bar, with a tick once it is saved.
pub(super) fn file_name(ui: &mut Ui<'_>, mut row: Rect, autosave: &Autosave) {
    let (style, whole) = (STRONG.coloured(theme::PAPER), row);
    let (icon, colour) = if autosave.is_saved() {
        (Icon::TICK, Colour::hex(0x8be28f))
    } else {
        (UNSAVED, Colour::YELLOW)
    };
    ui.icon(icon, row.cut_left(26), 18, colour);
    ui.value(&autosave.name(), row, style);
    let state = Message::new(if autosave.is_saved() { "storage-saved" } else { "storage-unsaved" });
    ui.tip(whole, |ui| ui.word(&state.with("file", crate::project::shown(autosave.path()))));
}

/// If saving fails, takes a strip off the top of the desk to say so.
pub(super) fn warn_if_unsaved(ui: &mut Ui<'_>, desk: &mut Rect, autosave: &Autosave) {
    let Some(problem) = autosave.problem().map(|problem| ui.word(problem)) else { return };
    let strip = desk.cut_top(ui.paragraph_height(&problem, desk.width - 2 * GAP, BODY) + GAP);
    ui.framed(strip, (1, theme::ERROR), theme::ERROR_GROUND);
    ui.paragraph(&problem, strip.padded(GAP, GAP / 2), BODY);
    desk.cut_top(GAP);
}
