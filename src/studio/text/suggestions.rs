//! The list of words that may be meant, by the caret.

use std::ops::Range;

use super::edit::{Edit, Edited};
use super::strip::picture;
use crate::core::bank::{Assets, CELL_WIDTH};
use crate::core::canvas::Rect;
use crate::core::script::assist::{Entry, Vocabulary};
use crate::studio::code::{self, LINE_HEIGHT};
use crate::studio::document::Document;
use crate::ui::theme::{self, CODE, NOTE, Style, code_colour};
use crate::ui::{Align, Event, Key, Scroll, Ui, Zone};

const ROW: i32 = 32;
const MOST_ROWS: i32 = 6;
const PADDING: i32 = 4;
/// For the picture, the name of the key that takes a word, and the scroll bar.
const EXTRA_WIDTH: i32 = 120;

pub(super) struct Suggestions {
    /// The bytes of the word so far.
    pub(super) word: Range<usize>,
    entries: Vec<Entry>,
    chosen: usize,
    /// The user has asked for the list or gone into it; only then does Enter take a word.
    is_entered: bool,
    scroll: Scroll,
}

/// What has come of a key or a click.
pub(super) enum Outcome {
    Stays,
    Taken,
}

impl Suggestions {
    pub(super) fn new(
        vocabulary: &Vocabulary,
        document: &Document,
        caret: usize,
        asked: bool,
    ) -> Option<Self> {
        let row = document.row_at(caret);
        let start = document.row(row).start;
        let (word, entries) =
            vocabulary.offer((document.row_text(row), start), caret - start, asked);
        (!entries.is_empty()).then(|| Self {
            word: start + word.start..start + word.end,
            entries,
            chosen: 0,
            is_entered: asked,
            scroll: Scroll::default(),
        })
    }

    pub(super) fn chosen(&self) -> &Entry {
        &self.entries[self.chosen]
    }

    /// Writes the chosen word, and what leads to its arguments unless something follows already.
    pub(super) fn take(&self, edit: &mut Edit<'_>) -> Edited {
        let (text, line) = (edit.document.text(), edit.document.row(edit.row()));
        let starts_line = text[line.start..self.word.start].trim().is_empty();
        let is_last = self.word.end == line.end;
        let opening = if is_last { self.chosen().opening(starts_line) } else { "" };
        edit.put(self.word.clone(), &format!("{}{opening}", self.chosen().text))?;
        edit.outdent_line()
    }

    /// Takes the key if it is the list's.
    pub(super) fn key(&mut self, ui: &mut Ui<'_>) -> Option<Outcome> {
        let Event::Down { key, .. } = ui.event().filter(|_| !ui.shell.modifiers.shift)? else {
            return None;
        };
        let count = self.entries.len();
        self.chosen = match key {
            Key::Tab => return ui.key(key).then_some(Outcome::Taken),
            Key::Enter if self.is_entered => return ui.key(key).then_some(Outcome::Taken),
            Key::Down => (self.chosen + 1) % count,
            Key::Up => (self.chosen + count - 1) % count,
            Key::PageDown => (self.chosen + MOST_ROWS as usize).min(count - 1),
            Key::PageUp => self.chosen.saturating_sub(MOST_ROWS as usize),
            _ => return None,
        };
        self.is_entered = true;
        self.scroll.reveal(self.chosen as i32 * ROW, ROW);
        ui.key(key).then_some(Outcome::Stays)
    }

    /// Its place inside `room`: under the word whose top left corner is given, or over it.
    pub(super) fn place(&self, ui: &Ui<'_>, (x, y): (i32, i32), room: Rect) -> Rect {
        let widest = self.entries.iter().map(|entry| code::width(&entry.text)).max();
        let width = (widest.unwrap_or(0) + EXTRA_WIDTH).min(room.width);
        let (below, above) = (room.bottom() - y - LINE_HEIGHT, y - room.y);
        let rows = MOST_ROWS.min(self.entries.len() as i32);
        let side = ui.target(ROW);
        let height = rows.min((below.max(above) - 2 * PADDING) / side).max(1) * side + 2 * PADDING;
        let top = if height <= below { y + LINE_HEIGHT } else { y - height };
        let left = x - CELL_WIDTH - 3 * PADDING;
        Rect::new(left.min(room.right() - width).max(room.x), top, width, height)
    }

    pub(super) fn show(&mut self, ui: &mut Ui<'_>, place: Rect, assets: &Assets) -> Outcome {
        ui.rounded(place.moved(2, 3), theme::RADIUS, theme::EDGE);
        ui.framed(place, (1, theme::ACCENT), theme::PAPER);
        ui.landmark("text-suggestions", place);
        ui.zone(place, Zone::Drags);
        let (inside, side, mut outcome) = (place.inset(PADDING), ui.target(ROW), Outcome::Stays);
        self.scroll.show(ui, inside, |ui, contents| {
            let first = ((inside.y - contents.y) / side) as usize;
            let shown = self.entries.iter().enumerate().skip(first).take(MOST_ROWS as usize + 1);
            for (index, entry) in shown {
                let mut row =
                    Rect { y: contents.y + index as i32 * side, height: side, ..contents };
                if ui.clicked(row) {
                    (self.chosen, outcome) = (index, Outcome::Taken);
                }
                if index == self.chosen {
                    ui.rounded(row, 6, theme::SELECTED);
                    ui.label(
                        if ui.is_touch() { "" } else { "Tab" },
                        row.padded(6, 0),
                        Style { size: 13, ..NOTE },
                        Align::Right,
                    );
                } else if ui.hovered(row) {
                    ui.rounded(row, 6, theme::SHADE);
                }
                let (left, ink) =
                    (row.cut_left(CELL_WIDTH + 2 * PADDING), code_colour(entry.role()));
                match entry.picture() {
                    Some(shown) => picture(ui, left, shown, assets, 1),
                    None => ui.rounded(left.centred(8, 8), 4, ink),
                }
                ui.value(&entry.text, row, CODE.coloured(ink));
            }
            self.entries.len() as i32 * side
        });
        outcome
    }
}
