//! Puts the palette, the sheet, the tools and the popup together.

use super::change::Change;
use super::drag::Drag;
use super::editor::{IconEditor, Places};
use super::palette;
use super::phrases::Outcome;
use super::popup::{self, Popup, Request};
use super::strip::Strip;
use crate::core::canvas::Rect;
use crate::studio::document::{Document, RunView};
use crate::ui::theme::{BUTTON, GAP};
use crate::ui::{Event, Ui};

/// A narrower view has the narrow palette.
const ROOMY: i32 = 700;
/// A smaller one has the palette as a strip below the sheet.
const BESIDE: (i32, i32) = (560, 380);
/// A lower sheet leaves its tools to the menu, but for the bin.
const LOWEST_SHEET: i32 = 240;

impl IconEditor {
    pub(in crate::studio) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        document: &mut Document,
        marks: &RunView,
    ) {
        let mut card = area;
        let is_strip = area.width < BESIDE.0 || area.height < BESIDE.1;
        let palette = if is_strip {
            let height = Strip::height(area.height);
            card.cut_bottom(height + 4).cut_bottom(height)
        } else {
            let width = palette::WIDTHS[usize::from(area.width < ROOMY)];
            card.cut_left(width + GAP / 2).cut_left(width)
        };
        let mut sheet = card.inset(2);
        let tools = sheet.cut_bottom(if sheet.height < LOWEST_SHEET { 0 } else { BUTTON + GAP });
        let places = Places { palette, tools, sheet };
        let outline = self.outline(document);
        let popup = self.popup.as_ref().and_then(|popup| popup.place);
        let is_on_popup = popup
            .is_some_and(|card| ui.gripped(card) || ui.grip().is_none() && ui.under_mouse(card));
        if matches!(ui.event(), Some(Event::Press(_) | Event::Down { .. })) {
            self.refusal = None;
        }
        ui.enabled_if(self.menu.is_none() && !is_on_popup, |ui| {
            self.drop_dragged(ui, places, document);
            let byte = outline.byte_at(self.gap);
            if let Some(entry) = match is_strip {
                true => self.strip.show(ui, places.palette, &outline, byte, &self.first),
                false => self.palette.show(ui, places.palette, &outline, byte, &self.first),
            } {
                self.drag = Some(Drag::of_entry(entry));
            }
            ui.card(card);
            // The bin may lie over the sheet, which then gets none of its events.
            let is_on_bin = ui.under_mouse(Self::bin(places)) && self.drag.is_none();
            ui.enabled_if(!is_on_bin || ui.draws(), |ui| self.board(ui, places, document, marks));
            self.tools(ui, places, document);
        });
        self.show_popup(ui, area, places, document, marks);
        self.show_menu(ui, document);
        if marks.has_keyboard && self.popup.is_none() && self.menu.is_none() {
            self.keys(ui, document);
        }
        self.draw_dragged(ui, &outline);
    }

    fn show_popup(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        places: Places,
        document: &mut Document,
        marks: &RunView,
    ) {
        let outline = self.outline(document);
        let layout = self.layout(ui, &outline, places);
        let origin = self.origin(places);
        let Some(popup) = &mut self.popup else { return };
        if popup.stage.is_none() {
            popup.stage = marks.stage.as_deref().cloned();
        }
        let (spot, (width, height)) = (popup.spot, popup.size(ui));
        let area = if area.width < width || area.height < height { ui.screen() } else { area };
        let size = (width.min(area.width), height.min(area.height));
        let card = *popup.place.get_or_insert_with(|| {
            let first = layout.tiles[spot.row].stretches(outline.slot(spot).pieces.clone()).next();
            popup::beside(first.unwrap_or_default().moved(origin.0, origin.1), size, area)
        });
        if card.intersect(area) != card || (card.width, card.height) != size {
            popup.place = None;
            ui.redraw();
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
    fn try_out(&mut self, change: Outcome<Change>, document: &mut Document) {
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
