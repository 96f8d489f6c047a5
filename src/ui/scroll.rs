//! An area whose contents are taller than it is, or else wider.

use std::ops::Range;

use super::{Button, Ui, Zone, theme};
use crate::core::canvas::Rect;

const NOTCH: i32 = 60;
const SHORTEST_THUMB: i32 = 30;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scroll {
    /// How much of the contents is above the area.
    pub(crate) offset: i32,
    /// The height of the contents in the last pass.
    height: i32,
    /// A stretch to show once the area's size is known, and whether in its middle.
    wish: Option<(Range<i32>, bool)>,
    /// Where the thumb is held, from its top.
    hold: i32,
}

/// Scrolling is worked out as if it went down.
#[derive(Clone, Copy)]
struct Way {
    /// From the screen's places to those, and back.
    turn: fn(Rect) -> Rect,
    zone: Zone,
    bar: i32,
}

impl Way {
    const DOWN: Self = Self { turn: |rect| rect, zone: Zone::Scrolls, bar: Scroll::BAR_WIDTH };
    const ACROSS: Self =
        Self { turn: Rect::transposed, zone: Zone::Slides, bar: Scroll::BAR_HEIGHT };

    fn of(self, (x, y): (i32, i32)) -> i32 {
        (self.turn)(Rect::new(x, y, 0, 0)).y
    }
}

impl Scroll {
    /// What is kept at the right of the area for the bar.
    pub(crate) const BAR_WIDTH: i32 = 14;
    /// The same below one that scrolls sideways.
    pub(crate) const BAR_HEIGHT: i32 = 8;

    /// Scrolls as little as it takes to show a stretch of the contents.
    pub(crate) fn reveal(&mut self, top: i32, height: i32) {
        self.wish = Some((top..top + height, false));
    }

    /// Scrolls a stretch to the middle, unless it is in view.
    pub(crate) fn follow(&mut self, top: i32, height: i32) {
        self.wish = Some((top..top + height, true));
    }

    fn grant_wish(&mut self, room: i32) {
        let Some((stretch, centres)) = self.wish.take() else { return };
        let least = self.offset.max(stretch.end - room).min(stretch.start);
        let middle = (stretch.start + stretch.end - room) / 2;
        self.offset = if centres && least != self.offset { middle } else { least }.max(0);
    }

    /// `show` gets the place of the contents, as tall as it likes, and gives their height.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        show: impl FnOnce(&mut Ui<'_>, Rect) -> i32,
    ) {
        self.along(ui, area, Way::DOWN, show);
    }

    /// The same with contents as wide as they like.
    pub(crate) fn sideways(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        show: impl FnOnce(&mut Ui<'_>, Rect) -> i32,
    ) {
        self.along(ui, area, Way::ACROSS, show);
    }

    fn along(
        &mut self,
        ui: &mut Ui<'_>,
        whole: Rect,
        way: Way,
        show: impl FnOnce(&mut Ui<'_>, Rect) -> i32,
    ) {
        let mut area = (way.turn)(whole);
        let bar = area.cut_right(way.bar);
        self.grant_wish(area.height);
        let drawn_at = self.offset;
        let was_long = self.height > area.height;
        if was_long {
            ui.zone(whole, way.zone);
        }
        let contents = Rect::new(area.x, area.y - self.offset, area.width, i32::MAX / 16);
        self.height = ui.within((way.turn)(area), |ui| show(ui, (way.turn)(contents)));
        let hidden = (self.height - area.height).max(0);
        let panned = if hidden > 0 { way.of(ui.pan(whole)) } else { 0 };
        self.offset = (self.offset + NOTCH * ui.wheel(whole) + panned).clamp(0, hidden);
        if self.offset != drawn_at || was_long != (hidden > 0) {
            ui.redraw();
        }
        if hidden > 0 {
            self.bar(ui, bar, way, hidden);
        }
    }

    fn bar(&mut self, ui: &mut Ui<'_>, bar: Rect, way: Way, hidden: i32) {
        let share = |part: i32, of: i32, whole: i32| {
            (i64::from(part) * i64::from(of) / i64::from(whole.max(1))) as i32
        };
        let length = share(bar.height, bar.height, self.height).max(SHORTEST_THUMB);
        let (travel, y) = (bar.height - length, way.of(ui.mouse()));
        let thumb = Rect::new(bar.x, bar.y + share(self.offset, travel, hidden), bar.width, length);
        let place = (way.turn)(bar);
        if !ui.draws() && ui.pressed(place, Button::Left) {
            self.hold = if ui.under_mouse((way.turn)(thumb)) { y - thumb.y } else { length / 2 };
        }
        if ui.gripped(place) && !ui.draws() {
            self.offset =
                share((y - self.hold - bar.y).min(travel), hidden, travel).clamp(0, hidden);
        }
        let colour = if ui.hovered(place) || ui.gripped(place) {
            theme::ACCENT
        } else {
            theme::EDGE.mix(theme::INK, 30)
        };
        ui.rounded((way.turn)(thumb.padded(way.bar / 4, 2)), 4, colour);
    }
}
