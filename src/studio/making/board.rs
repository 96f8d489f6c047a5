//! A grid of 15 x 10 cells on the screen: the stage, a part of a large scene, or a bank's sheet.

use super::points::Point;
use crate::core::bank::{
    CELL_HEIGHT, CELL_WIDTH, COLUMNS, Cell, Grid, ROWS, STAGE_HEIGHT, STAGE_WIDTH,
};
use crate::core::canvas::{Canvas, Colour, Rect};
use crate::ui::theme::{self, NOTE, STRONG, Style};
use crate::ui::{Align, Ui};

/// The room for the numbers of the columns and the rows.
const RULER: i32 = 20;

#[derive(Clone, Copy)]
pub(in crate::studio) struct Board {
    pub(in crate::studio) place: Rect,
    grid: Grid,
    /// The column and the row of its top left cell.
    pub(in crate::studio) corner: Point,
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
        Self::at(area.inset(3).fitting(STAGE_WIDTH, STAGE_HEIGHT))
    }

    pub(in crate::studio) fn at(place: Rect) -> Self {
        Self { place, grid: Grid::USUAL, corner: (0, 0) }
    }

    /// The same over a part of a grid, as near to having a cell in its middle as fits.
    pub(in crate::studio) fn over(self, grid: Grid, (x, y): Point) -> Self {
        let corner = (
            (x - COLUMNS / 2).clamp(0, grid.columns() - COLUMNS),
            (y - ROWS / 2).clamp(0, grid.rows() - ROWS),
        );
        Self { grid, corner, ..self }
    }

    /// The pixels of the scene that it shows.
    pub(in crate::studio) fn view(self) -> Rect {
        Grid::USUAL.rect().moved(self.corner.0 * CELL_WIDTH, self.corner.1 * CELL_HEIGHT)
    }

    pub(in crate::studio) fn show(self, ui: &mut Ui<'_>, picture: impl FnOnce() -> Canvas) {
        ui.rounded(self.place.inset(-3), 4, theme::INK);
        ui.landmark("board", self.place);
        if ui.draws() {
            ui.fresh_picture(picture(), self.place);
        }
    }

    pub(in crate::studio) fn rect(self, cell: Cell) -> Rect {
        let x = |column: i32| self.place.x + (column - self.corner.0) * self.place.width / COLUMNS;
        let y = |row: i32| self.place.y + (row - self.corner.1) * self.place.height / ROWS;
        let (left, top) = (x(cell.x()), y(cell.y()));
        Rect::new(left, top, x(cell.x() + 1) - left, y(cell.y() + 1) - top)
    }

    /// The column and row of the mouse, even off the board.
    pub(in crate::studio) fn point(self, ui: &Ui<'_>) -> Point {
        let (x, y) = ui.mouse_in_picture(self.place, (COLUMNS, ROWS));
        (x + self.corner.0, y + self.corner.1)
    }

    pub(in crate::studio) fn cell_under_mouse(self, ui: &Ui<'_>) -> Option<Cell> {
        let (x, y) = self.point(ui);
        self.grid.cell(x.into(), y.into()).filter(|_| ui.under_mouse(self.place))
    }

    pub(in crate::studio) fn lines(self, ui: &mut Ui<'_>) {
        for corner in self.grid.cells_under(self.view()).map(|cell| self.rect(cell)) {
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
                Style {
                    size: 14.min(self.place.width / COLUMNS * 3 / 4)
                        * if value > 99 { 2 } else { 3 }
                        / 3,
                    ..style
                },
                Align::Centre,
            );
        };
        for cell in self.grid.cells_under(self.view()) {
            let rect = self.rect(cell);
            if cell.y() == self.corner.1 {
                let above = Rect { y: rect.y - RULER - 3, height: RULER, ..rect };
                number(cell.x(), marked.map(Cell::x), above);
            }
            if cell.x() == self.corner.0 {
                let beside = Rect { x: rect.x - RULER - 3, width: RULER, ..rect };
                number(cell.y(), marked.map(Cell::y), beside);
            }
        }
    }
}
