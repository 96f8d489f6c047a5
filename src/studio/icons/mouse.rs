//! What the mouse does on the sheet: clicking, selecting and dragging.

use std::ops::Range;
use std::time::Duration;

use super::catalogue::Entry;
use super::drag::{Drag, Held};
use super::editor::{IconEditor, Places};
use super::layout::{INDENT, LINE, Layout};
use super::outline::Outline;
use super::popup::Popup;
use super::rewrite::Spot;
use super::row::{Face, Holds};
use super::{draw, pictures};
use crate::core::bank::CELL_WIDTH;
use crate::core::canvas::Rect;
use crate::core::locale::Word;
use crate::core::script::structure::Kind;
use crate::studio::document::Document;
use crate::ui::{Button, Event, Icon, Scroll, Ui, theme};

/// A small hand moves the mouse this far while it only means to click.
const SLIP: i32 = 8;
/// Dragging this near the sheet's top or bottom scrolls it, the faster the nearer.
const SCROLL_ZONE: i32 = 30;
const SCROLL_PERIOD: Duration = Duration::from_millis(16);

/// Where something that is dragged would land.
enum Landing {
    Gap(usize),
    Slot(Spot),
    Bin,
    Nowhere,
}

/// What the sheet shows of the place where the next change would go.
pub(super) struct Aim {
    /// The gap that has the insertion mark.
    pub(super) mark: Option<usize>,
    pub(super) spot: Option<Spot>,
    /// The rows that are being dragged away.
    pub(super) lifted: Range<usize>,
}

impl IconEditor {
    fn mouse_on_sheet(&self, ui: &Ui<'_>, places: Places) -> (i32, i32) {
        let ((x, y), (left, top)) = (ui.mouse(), self.origin(places));
        (x - left, y - top)
    }

    /// The statements that dragging a row takes along.
    fn carried(&self, row: usize, outline: &Outline) -> Range<usize> {
        outline.whole(if self.selected.contains(&row) {
            self.selected.clone()
        } else {
            row..row + 1
        })
    }

    pub(super) fn aim(
        &self,
        ui: &Ui<'_>,
        places: Places,
        outline: &Outline,
        layout: &Layout,
    ) -> Aim {
        let Some(Drag { held, .. }) = self.drag.as_ref().filter(|drag| drag.is_moving) else {
            let spot = self.popup.as_ref().map(|popup| popup.spot);
            return Aim { mark: spot.is_none().then_some(self.gap), spot, lifted: 0..0 };
        };
        let (mark, spot) = match self.landing(ui, held, places, outline, layout) {
            Landing::Gap(gap) => (Some(gap), None),
            Landing::Slot(spot) => (None, Some(spot)),
            Landing::Bin | Landing::Nowhere => (None, None),
        };
        let lifted = match held {
            Held::Row(row, _) if !ui.shell.modifiers.control => self.carried(*row, outline),
            _ => 0..0,
        };
        Aim { mark, spot, lifted }
    }

    pub(super) fn press(&mut self, ui: &mut Ui<'_>, places: Places, document: &mut Document) {
        let sheet = Rect { width: places.sheet.width - Scroll::BAR_WIDTH, ..places.sheet };
        let Some(button) =
            [Button::Left, Button::Right].into_iter().find(|button| ui.pressed(sheet, *button))
        else {
            return;
        };
        self.close_popup(document);
        let outline = self.outline(document);
        let (layout, point) = (self.layout(ui, &outline, places), self.mouse_on_sheet(ui, places));
        let gap = layout.gap_at(&outline, point);
        let is_on_spine =
            |block: &usize| (0..INDENT - 5).contains(&(point.0 - layout.tiles[*block].rect.x));
        let hit =
            layout.hit(point).or_else(|| Some((outline.blocks_at(gap).find(is_on_spine)?, None)));
        match (hit, button) {
            (Some((row, _)), Button::Right) if self.selected.contains(&row) => self.anchor = row,
            (Some((row, _)), Button::Right) => self.select(row, &outline),
            (Some(_), Button::Left) => {}
            (None, _) => {
                self.selected = 0..0;
                self.move_to(gap, &outline);
            }
        }
        self.menu = (button == Button::Right).then(|| ui.mouse());
        let held = hit.map_or(Held::Sheet(gap), |(row, piece)| Held::Row(row, piece));
        self.drag = (button == Button::Left).then(|| Drag::new(held));
    }

    pub(super) fn follow_mouse(
        &mut self,
        ui: &mut Ui<'_>,
        places: Places,
        outline: &Outline,
        layout: &Layout,
    ) {
        let (Some(drag), Some(grip)) = (&mut self.drag, ui.grip()) else { return self.drag = None };
        let ((x, y), sheet) = (ui.mouse(), places.sheet);
        drag.is_moving |= (x - grip.0).abs().max((y - grip.1).abs()) > SLIP;
        if !drag.is_moving {
            return;
        }
        let pull = (y - sheet.bottom() + SCROLL_ZONE).max(0) + (y - sheet.y - SCROLL_ZONE).min(0);
        let has_room = if pull < 0 {
            self.scroll.offset > 0
        } else {
            self.scroll.offset + sheet.height < layout.height + 2 * LINE
        };
        if pull != 0 && has_room && x >= sheet.x && y < sheet.bottom() + SCROLL_ZONE / 3 {
            if ui.shell.time >= drag.scrolled_at + SCROLL_PERIOD {
                drag.scrolled_at = ui.shell.time;
                self.scroll.offset =
                    (self.scroll.offset + pull.clamp(-40, 40) / 2 + pull.signum()).max(0);
            }
            ui.redraw();
        }
        if let Held::Sheet(from) = drag.held {
            let to = layout.gap_at(outline, self.mouse_on_sheet(ui, places));
            self.select_all_of(from.min(to)..from.max(to), outline);
        }
    }

    fn landing(
        &self,
        ui: &Ui<'_>,
        held: &Held,
        places: Places,
        outline: &Outline,
        layout: &Layout,
    ) -> Landing {
        let point = self.mouse_on_sheet(ui, places);
        let gap = layout.gap_at(outline, point);
        match held {
            Held::Row(..)
                if ui.under_mouse(places.palette) || ui.under_mouse(Self::bin(places)) =>
            {
                Landing::Bin
            }
            Held::Sheet(_) => Landing::Nowhere,
            _ if !ui.under_mouse(places.sheet) => Landing::Nowhere,
            Held::Row(row, _) => {
                let rows = self.carried(*row, outline);
                let is_within = rows.start < gap && gap < rows.end && !ui.shell.modifiers.control;
                if is_within {
                    Landing::Nowhere
                } else {
                    Landing::Gap(outline.gap_for(outline.ids_of(rows), gap))
                }
            }
            Held::Entry(entry) => {
                let spot = layout.hit(point).and_then(|(row, piece)| {
                    Some(Spot { row, slot: outline.rows[row].pieces[piece?].slot? })
                });
                let gap = outline.gap_for([entry.word()].into_iter(), gap);
                spot.and_then(|spot| taker(outline, spot, entry))
                    .map_or(Landing::Gap(gap), Landing::Slot)
            }
        }
    }

    /// Ends a click or a drag, when the button comes up.
    pub(super) fn drop_dragged(
        &mut self,
        ui: &mut Ui<'_>,
        places: Places,
        document: &mut Document,
    ) {
        let Some(drag) = self.drag.take_if(|_| ui.event() == Some(Event::Release(Button::Left)))
        else {
            return;
        };
        ui.take(Some);
        let outline = self.outline(document);
        let layout = self.layout(ui, &outline, places);
        let landing =
            drag.is_moving.then(|| self.landing(ui, &drag.held, places, &outline, &layout));
        let open = self.popup.as_ref().map(|popup| popup.spot);
        match (drag.held, landing) {
            (Held::Entry(entry), Some(Landing::Slot(spot))) => self.put_in(spot, &entry, document),
            (Held::Entry(entry), Some(Landing::Gap(gap))) => {
                (self.selected, self.popup) = (0..0, None);
                self.insert(&entry, gap, document);
            }
            (Held::Entry(entry), None) => match open.and_then(|spot| taker(&outline, spot, &entry))
            {
                Some(spot) => self.put_in(spot, &entry, document),
                None => {
                    self.close_popup(document);
                    self.insert(&entry, self.gap, document);
                }
            },
            (Held::Row(row, _), Some(Landing::Gap(gap))) => {
                self.carry(self.carried(row, &outline), gap, ui.shell.modifiers.control, document)
            }
            (Held::Row(row, _), Some(Landing::Bin)) => {
                self.remove(self.carried(row, &outline), document)
            }
            (Held::Row(row, _), None) if ui.shell.modifiers.shift && !self.selected.is_empty() => {
                self.select_all_of(self.anchor.min(row)..self.anchor.max(row) + 1, &outline)
            }
            (Held::Row(row, piece), None) => self.click(row, piece, document),
            _ => {}
        }
    }

    fn put_in(&mut self, spot: Spot, entry: &Entry, document: &mut Document) {
        let change = self.outline(document).choosing(spot, entry);
        self.popup = None;
        self.make(change, self.gap, document);
    }

    fn click(&mut self, row: usize, piece: Option<usize>, document: &mut Document) {
        let outline = self.outline(document);
        self.select(row, &outline);
        let Some(piece) = piece.map(|piece| &outline.rows[row].pieces[piece]) else { return };
        match (&piece.face, piece.slot) {
            (Face::Add(addition), _) => self.add(row, *addition, document),
            (_, Some(slot)) => {
                self.selected = row..row + usize::from(!outline.rows[row].role.is_of_block());
                self.popup = Some(Popup::new(&outline, Spot { row, slot }));
            }
            (_, None) => {}
        }
    }

    /// Draws what is being dragged at the mouse.
    pub(super) fn draw_dragged(&self, ui: &mut Ui<'_>, outline: &Outline) {
        let Some(drag) = self.drag.as_ref().filter(|drag| drag.is_moving && ui.draws()) else {
            return;
        };
        let (id, item) = match &drag.held {
            Held::Entry(Entry::Item(item)) => (Word::Id("conjure"), Some(*item)),
            Held::Entry(entry) => (entry.word(), None),
            Held::Row(row, _) => {
                let row = &outline.rows[*row];
                (
                    row.id,
                    row.pieces.iter().find_map(|piece| match piece.face {
                        Face::Item(item) if row.id == Word::Id("conjure") => Some(item),
                        _ => None,
                    }),
                )
            }
            Held::Sheet(_) => return,
        };
        // A finger would cover what is below it.
        let (across, down) = if ui.is_touch() { (-CELL_WIDTH / 2 - 5, -LINE - 24) } else { (6, 6) };
        let place = Rect::new(ui.mouse().0 + across, ui.mouse().1 + down, CELL_WIDTH + 10, LINE);
        ui.rounded(place.moved(2, 3), theme::RADIUS, theme::EDGE.mix(theme::INK, 40));
        ui.framed(place, (2, theme::ACCENT), pictures::colours(id).0);
        match item {
            Some(item) => draw::item(ui, &outline.assets, item, place),
            None => pictures::draw(ui, id.id(), place, 1),
        }
        if drag.carries_rows() && ui.shell.modifiers.control {
            let dot = Rect::new(place.right() - 10, place.y - 8, 18, 18);
            ui.rounded(dot, 9, theme::GO);
            ui.icon(Icon::PLUS, dot, 18, theme::PAPER);
        }
    }
}

/// The slot that takes an entry which is offered to this one, if any does. An item replaces only
/// an item, since elsewhere a child means to conjure it.
fn taker(outline: &Outline, spot: Spot, entry: &Entry) -> Option<Spot> {
    let slot = outline.slot(spot);
    match (slot.holds, entry) {
        (Holds::Operator(family), Entry::Operator(wrapper)) if wrapper.family == Some(family) => {
            Some(spot)
        }
        (Holds::Operator(_) | Holds::Member | Holds::Type, _) => {
            taker(outline, outline.parent(spot)?, entry)
        }
        (Holds::Value, Entry::Item(_)) => {
            let is_item =
                matches!(outline.rows[spot.row].only_face(spot.slot), Some(Face::Item(_)));
            (is_item || slot.place.kind == Kind::Item).then_some(spot)
        }
        (Holds::Value, _) => entry.is_value().then_some(spot),
        (Holds::Target, _) => entry.word().is_any(&["variable", "member", "index"]).then_some(spot),
        _ => None,
    }
}
