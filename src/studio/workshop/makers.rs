//! The way from a program to the editors of its scenes and items, and back.

use std::path::Path;

use super::Workshop;
use crate::canvas::Rect;
use crate::files;
use crate::locale::{Language, Message};
use crate::studio::app::{Go, Screen};
use crate::studio::ui::Ui;

/// The editor that suits a file.
pub(crate) fn open(path: &Path, language: Language) -> Result<Box<dyn Screen>, Message> {
    let mut path = files::find(path, ".bal");
    if !path.exists() && path.extension().is_none() {
        path.set_extension("bal");
    }
    Ok(Box::new(Workshop::open(&path, language)?))
}

impl Workshop {
    /// Takes the places of the buttons off the right of the bar.
    pub(super) fn maker_buttons(&mut self, _ui: &mut Ui<'_>, _row: &mut Rect) -> Option<Go> {
        None
    }

    /// Puts into the program what a screen that has closed made for it.
    pub(super) fn take_from_maker(&mut self, _closed: &dyn Screen) {}
}
