//! The program as icons, with the palette that it is built from.
//!
//! The document's text is the only truth. An [`Outline`] is read from its syntax tree, a [`Layout`]
//! places that on the sheet, and every edit is a [`Change`] of the text's bytes.

mod arrange;
mod board;
mod catalogue;
mod change;
mod draw;
mod editing;
mod layout;
mod mouse;
mod names;
mod outline;
mod pads;
mod palette;
mod phrases;
mod pictures;
mod popup;
mod reader;
mod rewrite;
#[cfg(test)]
pub(super) mod tests;
mod tools;

use std::ops::Range;
use std::rc::Rc;

use super::document::{Document, Marks};
use crate::core::canvas::Rect;
use crate::core::locale::Message;
use crate::ui::theme::{BUTTON, GAP};
use crate::ui::{Event, Scroll, Ui};
use change::Change;
use layout::Layout;
use mouse::Drag;
use outline::Outline;
use palette::Palette;
use popup::{Popup, Request};

/// A narrower view has the narrow palette.
const ROOMY: i32 = 700;

#[derive(Default)]
pub(super) struct IconEditor {
    /// The program as it was last read.
    outline: Option<Rc<Outline>>,
    /// Its layout, and the sheet's width in logical and in real pixels that this is for.
    layout: Option<(Rc<Layout>, (i32, i32))>,
    /// The gap where the next statement goes. Gap `n` is before row `n`.
    gap: usize,
    /// The same place as a byte of the text.
    byte: usize,
    /// The byte has been set from outside, and the gap has yet to follow it.
    is_sent: bool,
    /// The gap has moved, and has to be brought into view.
    reveals: bool,
    selected: Range<usize>,
    /// The row that was clicked to select them.
    anchor: usize,
    /// Why the last thing that the user tried was not done.
    refusal: Option<Message>,
    /// The running line that was last brought into view.
    followed: Option<usize>,
    palette: Palette,
    scroll: Scroll,
    drag: Option<Drag>,
    popup: Option<Popup>,
    /// The corner of the open menu.
    menu: Option<(i32, i32)>,
}

/// Where the parts of the view are.
#[derive(Clone, Copy)]
struct Places {
    palette: Rect,
    sheet: Rect,
    tools: Rect,
}

impl IconEditor {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        document: &mut Document,
        marks: Marks,
    ) {
        let mut card = area;
        let width = palette::WIDTHS[usize::from(area.width < ROOMY)];
        let palette = card.cut_left(width + GAP / 2).cut_left(width);
        let mut sheet = card.inset(2);
        let places = Places { palette, tools: sheet.cut_bottom(BUTTON + GAP), sheet };
        let outline = self.outline(document);
        let popup = self.popup.as_ref().and_then(|popup| popup.place);
        let is_on_popup = popup
            .is_some_and(|card| ui.gripped(card) || ui.grip().is_none() && ui.under_mouse(card));
        if matches!(ui.event(), Some(Event::Press(_) | Event::Down { .. })) {
            self.refusal = None;
        }
        ui.enabled_if(self.menu.is_none() && !is_on_popup, |ui| {
            self.drop_dragged(ui, places, document);
            if let Some(entry) =
                self.palette.show(ui, places.palette, &outline, outline.byte_at(self.gap))
            {
                self.drag = Some(Drag::of_entry(entry));
            }
            ui.card(card);
            self.board(ui, places, document, marks);
            self.tools(ui, places, document);
        });
        self.show_popup(ui, area, places, document, marks);
        self.show_menu(ui, document);
        if marks.has_keyboard && self.popup.is_none() && self.menu.is_none() {
            self.keys(ui, document);
        }
        self.draw_dragged(ui, &outline);
    }

    /// The byte of the text that the user is at.
    pub(super) fn cursor(&self) -> usize {
        self.byte
    }

    /// Puts the cursor at a byte of the text, and brings it into view.
    pub(super) fn go_to(&mut self, byte: usize) {
        (self.byte, self.is_sent, self.reveals) = (byte, true, true);
        (self.selected, self.popup, self.drag, self.menu) = (0..0, None, None, None);
    }

    /// The program as it is now. Rows that were held lose their meaning when the text has changed.
    fn outline(&mut self, document: &mut Document) -> Rc<Outline> {
        let script = document.script();
        let outline = match self.outline.take() {
            Some(known) if Rc::ptr_eq(&known.script, &script) => known,
            before => {
                let outline = Outline::new(script, document.assets());
                (self.layout, self.selected, self.popup, self.drag) = (None, 0..0, None, None);
                // A program that has just been opened is added to at its end.
                let gap = if before.is_some() { self.gap } else { usize::MAX };
                self.gap = gap.min(outline.rows.len());
                Rc::new(outline)
            }
        };
        if std::mem::take(&mut self.is_sent) {
            let row = outline.row_at(self.byte);
            self.gap = row
                + usize::from(outline.rows.get(row).is_some_and(|row| self.byte > row.code.start));
        } else if self.byte > outline.source().len()
            || !outline.source().is_char_boundary(self.byte)
        {
            self.byte = outline.byte_at(self.gap);
        }
        Rc::clone(self.outline.insert(outline))
    }

    fn move_to(&mut self, gap: usize, outline: &Outline) {
        self.gap = gap.min(outline.rows.len());
        self.byte = self.gap.checked_sub(1).map_or(0, |row| outline.rows[row].line.end);
    }

    /// Makes a change and then puts the cursor in a gap, or tells why not. Gives the number of rows
    /// by which everything has moved down besides.
    fn make(
        &mut self,
        change: phrases::Outcome<Change>,
        gap: usize,
        document: &mut Document,
    ) -> Option<usize> {
        let outline = self.outline(document);
        let joins = self.popup.as_ref().is_some_and(|popup| popup.has_step);
        let shift = change.and_then(|change| change.apply(&outline, document, joins));
        let shift = shift.map_err(|refusal| self.refusal = Some(refusal)).ok()?;
        let outline = self.outline(document);
        self.move_to(gap + shift, &outline);
        Some(shift)
    }

    fn close_popup(&mut self, document: &mut Document) {
        let outline = self.outline(document);
        if let Some(change) = self.popup.as_ref().map(|popup| popup.last_change(&outline)) {
            self.make(change, self.gap, document);
            self.popup = None;
        }
    }

    fn show_popup(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        places: Places,
        document: &mut Document,
        marks: Marks,
    ) {
        let outline = self.outline(document);
        let layout = self.layout(ui, &outline, places);
        let origin = self.origin(places);
        let Some(popup) = &mut self.popup else { return };
        let (spot, size) = (popup.spot, popup.size());
        let card = *popup.place.get_or_insert_with(|| {
            let first = layout.tiles[spot.row].stretches(outline.slot(spot).pieces.clone()).next();
            popup::beside(first.unwrap_or_default().moved(origin.0, origin.1), size, area)
        });
        if card.intersect(area) != card {
            popup.place = None;
        }
        match popup.show(ui, card, &outline, marks.has_keyboard) {
            Some(Request::Try(change)) => self.try_out(change, document),
            Some(Request::Finish(change)) => {
                let is_made = self.make(change, self.gap, document).is_some();
                self.popup.take_if(|_| is_made);
            }
            Some(Request::Cancel) => {
                if popup.has_step {
                    document.undo();
                }
                self.popup = None;
            }
            Some(Request::Delete) => {
                self.popup = None;
                self.erase(None, document);
            }
            Some(Request::Edit(spot)) => self.popup = Some(Popup::new(&outline, spot)),
            None => {}
        }
    }

    /// Makes a change of the open popup's, which stays open.
    fn try_out(&mut self, change: phrases::Outcome<Change>, document: &mut Document) {
        let (outline, before) = (self.outline(document), document.revision());
        let Some(mut popup) = self.popup.take() else { return };
        let shift = change.and_then(|change| change.apply(&outline, document, popup.has_step));
        popup.has_step |= document.revision() != before;
        popup.objection = shift.clone().err();
        let (outline, shift) = (self.outline(document), shift.unwrap_or(0));
        popup.spot.row += shift;
        self.move_to(self.gap + shift, &outline);
        self.popup = Some(popup).filter(|popup| popup.fits(&outline));
    }
}
