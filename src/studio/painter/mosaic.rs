//! A picture cut into items that show it when they lie side by side.

use super::easel::chequer;
use crate::core::bank::{Bank, CELL_HEIGHT, CELL_WIDTH, Cell, Picture, ROWS};
use crate::core::canvas::{Rect, Sprite};
use crate::studio::making::points::Point;
use crate::ui::Ui;

#[derive(Clone)]
pub(super) struct Mosaic {
    pub(super) size: Point,
    pieces: Vec<(Point, Sprite)>,
}

impl Mosaic {
    pub(super) fn of(picture: &Picture, columns: i32) -> Self {
        let picture = picture.within(columns, ROWS);
        Self { size: picture.cells(), pieces: picture.pieces().collect() }
    }

    fn cells(&self, corner: Cell) -> impl Iterator<Item = Option<Cell>> {
        let cell = move |(x, y): Point| Cell::new((corner.x() + x).into(), (corner.y() + y).into());
        self.pieces.iter().map(move |(point, _)| cell(*point))
    }

    /// The corner of a blank stretch of a sheet that it fits, at `wanted` if it can be.
    pub(super) fn room_in(&self, bank: &Bank, wanted: Cell) -> Option<Cell> {
        let is_blank = |cell: Option<Cell>| cell.is_some_and(|cell| bank.at(cell).is_blank());
        [wanted].into_iter().chain(Cell::all()).find(|corner| self.cells(*corner).all(is_blank))
    }

    pub(super) fn lay(&self, bank: &mut Bank, corner: Cell) {
        for (cell, (_, sprite)) in self.cells(corner).zip(&self.pieces) {
            cell.inspect(|cell| bank.set(*cell, sprite.clone()));
        }
    }

    pub(super) fn show(&self, ui: &mut Ui<'_>, area: Rect) {
        let place = area.fitting(self.size.0 * CELL_WIDTH, self.size.1 * CELL_HEIGHT);
        let (width, height) = (place.width / self.size.0, place.height / self.size.1);
        for ((x, y), sprite) in &self.pieces {
            let piece =
                Rect::new(place.x + x * width, place.y + y * height, width, height).inset(1);
            chequer(ui, piece, 6);
            ui.sprite(sprite, piece);
        }
    }
}
