//! The program as text.

use super::document::{Document, Marks};
use super::ui::Ui;
use crate::canvas::Rect;

#[derive(Default)]
pub(super) struct TextEditor {
    cursor: usize,
}

impl TextEditor {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        _document: &mut Document,
        _marks: Marks,
    ) {
        ui.card(area);
    }

    /// The byte of the text that the user is at.
    pub(super) fn cursor(&self) -> usize {
        self.cursor
    }

    /// Puts the cursor at a byte of the text, and brings it into view.
    pub(super) fn go_to(&mut self, byte: usize) {
        self.cursor = byte;
    }
}
