//! A grid of 15 x 10 cells on the screen: the stage, or a bank's sheet.

use super::points::Point;
use crate::core::bank::{COLUMNS, Cell, ROWS, STAGE_HEIGHT, STAGE_WIDTH};
use crate::core::canvas::{Canvas, Colour, Rect};
use crate::ui::theme::{self, NOTE, STRONG, Style};
use crate::ui::{Align, Ui};

/// The room for the numbers of the columns and the rows.
const RULER: i32 = 20;

#[derive(Clone, Copy)]
pub(in crate::studio) struct Board {
    pub(in crate::studio) place: Rect,
}

impl Board {
    /// The height that a board of a width takes, with its rulers.
    pub(in crate::studio) fn height_for(width: i32) -> i32 {
        (width - RULER - 6) * STAGE_HEIGHT / STAGE_WIDTH + RULER + 6
    }

    /// As large a board as fits in an area, with room for its rulers.
    pub(in crate::studio) fn fitting(mut area: Rect) -> Self {
        area.cut_top(RULER);
        area.cut_left(RULER);
        Self { place: area.inset(3).fitting(STAGE_WIDTH, STAGE_HEIGHT) }
    }

    pub(in crate::studio) fn show(self, ui: &mut Ui<'_>, picture: impl FnOnce() -> Canvas) {
        ui.rounded(self.place.inset(-3), 4, theme::INK);
        ui.landmark("board", self.place);
        if ui.draws() {
            ui.fresh_picture(picture(), self.place);
        }
    }

    pub(in crate::studio) fn rect(self, cell: Cell) -> Rect {
        let x = |column: i32| self.place.x + column * self.place.width / COLUMNS;
        let y = |row: i32| self.place.y + row * self.place.height / ROWS;
        let (left, top) = (x(cell.x()), y(cell.y()));
        Rect::new(left, top, x(cell.x() + 1) - left, y(cell.y() + 1) - top)
    }

    /// The column and row of the mouse, even off the board.
    pub(in crate::studio) fn point(self, ui: &Ui<'_>) -> Point {
        ui.mouse_in_picture(self.place, (COLUMNS, ROWS))
    }

    pub(in crate::studio) fn cell_under_mouse(self, ui: &Ui<'_>) -> Option<Cell> {
        let (x, y) = self.point(ui);
        Cell::new(x.into(), y.into()).filter(|_| ui.under_mouse(self.place))
    }

    pub(in crate::studio) fn lines(self, ui: &mut Ui<'_>) {
        for corner in Cell::all().map(|cell| self.rect(cell)) {
            if corner.y == self.place.y && corner.x > self.place.x {
                ui.tint(Rect { x: corner.x, width: 1, ..self.place }, Colour::LIGHT_GREY, 100);
            }
            if corner.x == self.place.x && corner.y > self.place.y {
                ui.tint(Rect { y: corner.y, height: 1, ..self.place }, Colour::LIGHT_GREY, 100);
            }
        }
    }

    /// Numbers the columns and the rows, those of one cell in bold.
    pub(in crate::studio) fn rulers(self, ui: &mut Ui<'_>, marked: Option<Cell>) {
        let mut number = |value: i32, own: Option<i32>, place: Rect| {
            let style = if own == Some(value) { STRONG.coloured(theme::ACCENT) } else { NOTE };
            ui.label(
                &value.to_string(),
                place,
                Style { size: 14.min(self.place.width / COLUMNS * 3 / 4), ..style },
                Align::Centre,
            );
        };
        for cell in Cell::all() {
            let rect = self.rect(cell);
            if cell.y() == 0 {
                let above = Rect { y: rect.y - RULER - 3, height: RULER, ..rect };
                number(cell.x(), marked.map(Cell::x), above);
            }
            if cell.x() == 0 {
                let beside = Rect { x: rect.x - RULER - 3, width: RULER, ..rect };
                number(cell.y(), marked.map(Cell::y), beside);
            }
        }
    }
}
