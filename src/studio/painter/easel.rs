//! The zoomed item, and the tools that paint on it.

use std::sync::Arc;

use super::Painter;
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH};
use crate::core::canvas::{Colour, Rect, Sprite};
use crate::studio::making::points::{self, Point};
use crate::studio::making::{self, BUCKET, ERASER, PIPETTE};
use crate::ui::{Button, Event, Icon, Look, Ui, theme};

const SIZE: Point = (CELL_WIDTH, CELL_HEIGHT);
const THICK: i32 = 3;

/// Red, green, blue and alpha.
pub(super) type Paint = [u8; 4];
pub(super) const CLEAR: Paint = [0; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Pencil,
    Eraser,
    Fill,
    Pipette,
    Rectangle { filled: bool },
    Ellipse { filled: bool },
    Line,
}

const TOOLS: [(Tool, Icon, &str); 9] = [
    (Tool::Pencil, Icon::EDIT, "painter-pencil"),
    (Tool::Eraser, ERASER, "painter-eraser"),
    (Tool::Fill, BUCKET, "painter-fill"),
    (Tool::Pipette, PIPETTE, "painter-pipette"),
    (Tool::Rectangle { filled: false }, Icon("4,6 20,6 20,18 4,18 4,6"), "painter-rectangle"),
    (Tool::Rectangle { filled: true }, Icon("fill 4,6 20,6 20,18 4,18"), "painter-full-rectangle"),
    (Tool::Ellipse { filled: false }, Icon("arc 12,12,8,0,360"), "painter-ellipse"),
    (Tool::Ellipse { filled: true }, Icon("fill arc 12,12,8,0,360"), "painter-full-ellipse"),
    (Tool::Line, Icon("4,19 20,5"), "painter-line"),
];
const THICKNESS: Icon = Icon("4,6 20,6; fill 4,13 20,13 20,18 4,18");

/// What the held mouse button is painting.
pub(super) struct Stroke {
    /// Where a shape began, or where a freehand line has come to.
    from: Point,
    /// The item without the shape, which is drawn anew at each move.
    under: Arc<Sprite>,
}

pub(super) fn opaque(colour: Colour) -> Paint {
    let [red, green, blue] = colour.parts();
    [red, green, blue, u8::MAX]
}

fn paint_at(sprite: &Sprite, (x, y): Point) -> Paint {
    let (colour, alpha) = sprite.pixel(x, y);
    let [red, green, blue] = colour.parts();
    [red, green, blue, alpha]
}

/// An item each of whose pixels comes from another place in this one, which wraps round.
pub(super) fn rearranged(sprite: &Sprite, source: fn(i32, i32) -> Point) -> Sprite {
    Sprite::new(CELL_WIDTH, CELL_HEIGHT, |x, y| {
        let (x, y) = source(x, y);
        paint_at(sprite, (x.rem_euclid(CELL_WIDTH), y.rem_euclid(CELL_HEIGHT)))
    })
}

fn painted(sprite: &Sprite, points: &[Point], paint: Paint) -> Sprite {
    Sprite::new(CELL_WIDTH, CELL_HEIGHT, |x, y| {
        if points.contains(&(x, y)) { paint } else { paint_at(sprite, (x, y)) }
    })
}

/// Draws the chequer that stands for see-through, with squares of a side.
pub(super) fn chequer(ui: &mut Ui<'_>, area: Rect, side: i32) {
    if !ui.draws() {
        return;
    }
    ui.fill(area, theme::PAPER);
    for row in 0..=area.height / side {
        for column in (row % 2..=area.width / side).step_by(2) {
            let square = Rect::new(area.x + column * side, area.y + row * side, side, side);
            ui.fill(square.intersect(area), Colour::hex(0xdcdce4));
        }
    }
}

impl Tool {
    /// The pixels that a drag between two points covers.
    fn covers(self, from: Point, to: Point, width: i32) -> Vec<Point> {
        let (across, down) = ((from.0 - to.0).abs() + 1, (from.1 - to.1).abs() + 1);
        let between = Rect::new(from.0.min(to.0), from.1.min(to.1), across, down);
        points::drawn(SIZE, |mask, mark| match self {
            Self::Rectangle { filled: true } => mask.fill_rect(between, mark),
            Self::Rectangle { filled: false } => mask.outline_rect(between, width, mark),
            Self::Ellipse { filled } => mask.ellipse(between, (!filled).then_some(width), mark),
            Self::Pencil | Self::Eraser | Self::Line => mask.line(from, to, width, mark),
            Self::Fill | Self::Pipette => mask.line(to, to, 1, mark),
        })
    }
}

impl Painter {
    pub(super) fn toolbox(&mut self, ui: &mut Ui<'_>, area: Rect, (columns, side): (i32, i32)) {
        let width = area.width / columns;
        let place = |at: i32| {
            Rect::new(
                area.x + at % columns * width,
                area.y + at / columns * side,
                width - 4,
                side - 4,
            )
        };
        for (at, (tool, icon, name)) in (0..).zip(TOOLS) {
            if making::big_tool(ui, place(at), name, icon, Look::chosen_if(tool == self.tool)) {
                self.tool = tool;
            }
        }
        let look = Look::chosen_if(self.is_thick);
        self.is_thick ^=
            making::big_tool(ui, place(TOOLS.len() as i32), "painter-thick", THICKNESS, look);
    }

    pub(super) fn easel(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let zoom = ((area.width - 6) / CELL_WIDTH).min((area.height - 6) / CELL_HEIGHT).max(2);
        let place = area.centred(CELL_WIDTH * zoom, CELL_HEIGHT * zoom);
        let point = ui.mouse_in_picture(place, SIZE);
        let is_over =
            ui.under_mouse(place) && Rect::new(0, 0, SIZE.0, SIZE.1).contains(point.0, point.1);
        if is_over && ui.pressed(place, Button::Right) {
            self.take_paint(paint_at(self.item(), point));
        } else if is_over && ui.pressed(place, Button::Left) {
            self.press(point);
        } else if matches!(ui.event(), Some(Event::Move(..))) {
            self.drag(point);
        }
        ui.landmark("easel", place);
        if !ui.draws() {
            return;
        }
        let square = |(x, y): Point| Rect::new(place.x + x * zoom, place.y + y * zoom, zoom, zoom);
        ui.rounded(place.inset(-3), 4, theme::INK);
        chequer(ui, place, zoom);
        for (x, y) in (0..SIZE.1).flat_map(|y| (0..SIZE.0).map(move |x| (x, y))) {
            if let Some((colour, alpha)) = self.ghost().map(|ghost| ghost.pixel(x, y)) {
                ui.tint(square((x, y)), colour, alpha / 3);
            }
            let (colour, alpha) = self.item().pixel(x, y);
            if alpha > 0 {
                ui.tint(square((x, y)), colour, alpha);
                ui.tint(Rect { width: 1, ..square((x, y)) }, Colour::GREY, 50);
                ui.tint(Rect { height: 1, ..square((x, y)) }, Colour::GREY, 50);
            }
        }
        if is_over && self.stroke.is_none() {
            for point in self.tool.covers(point, point, self.width()) {
                ui.outline(square(point), 2, theme::PAPER);
                ui.outline(square(point), 1, theme::INK);
            }
        }
    }

    fn width(&self) -> i32 {
        if self.is_thick { THICK } else { 1 }
    }

    /// Goes on with a colour, and with a tool that uses it.
    pub(super) fn take_paint(&mut self, paint: Paint) {
        self.paint = paint;
        if matches!(self.tool, Tool::Eraser | Tool::Pipette) {
            self.tool = Tool::Pencil;
        }
    }

    fn press(&mut self, point: Point) {
        let under = Arc::clone(self.item());
        match self.tool {
            Tool::Pipette => self.take_paint(paint_at(&under, point)),
            Tool::Fill => {
                let patch = points::patch(SIZE, point, |point| paint_at(&under, point));
                self.set_item(painted(&under, &patch, self.paint));
            }
            _ => {
                self.draft.history.end_stroke();
                self.stroke = Some(Stroke { from: point, under });
                self.drag(point);
            }
        }
    }

    fn drag(&mut self, to: Point) {
        let width = self.width();
        let Some(stroke) = &mut self.stroke else { return };
        let paint = if self.tool == Tool::Eraser { CLEAR } else { self.paint };
        let item = painted(&stroke.under, &self.tool.covers(stroke.from, to, width), paint);
        if matches!(self.tool, Tool::Pencil | Tool::Eraser) {
            *stroke = Stroke { from: to, under: Arc::new(item.clone()) };
        }
        self.draft.history.stroke(|sheet| sheet.bank.set(self.cell, item));
    }
}
