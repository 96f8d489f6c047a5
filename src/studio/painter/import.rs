//! The dialog that makes a picture into one item or several.

use super::easel::chequer;
use crate::core::bank::{Bank, CELL_HEIGHT, CELL_WIDTH, COLUMNS, Cell, Picture, ROWS};
use crate::core::canvas::{Rect, Sprite};
use crate::core::locale::Message;
use crate::studio::making::points::Point;
use crate::system::Location;
use crate::ui::theme::{self, BUTTON, GAP, STRONG};
use crate::ui::{Action, Align, Answer, Icon, Look, Ui};

pub(in crate::studio) const ENDINGS: &[&str] = &[".png", ".bmp", ".jpg", ".jpeg"];

const ONE: Action = Action::new("painter-one-item", Icon("4,6 20,6 20,18 4,18 4,6"));
const CUT: Action = Action::new(
    "painter-cut",
    Icon("arc 6,6.5,3,0,360; arc 6,17.5,3,0,360; 8.5,8.5 21,18; 8.5,15.5 21,6"),
);
const FEWER: Action = Action::new("painter-fewer", Icon::MINUS);
const MORE: Action = Action::new("painter-more", Icon::PLUS);

/// A larger picture is first offered this many items wide, which leaves room on the sheet.
const USUAL_COLUMNS: i32 = 5;

pub(super) struct Import {
    /// No larger than a sheet.
    picture: Picture,
    whole: Sprite,
    cut: Cut,
}

/// A picture cut into items.
#[derive(Clone)]
pub(super) struct Cut {
    size: Point,
    pieces: Vec<(Point, Sprite)>,
}

pub(super) enum Imported {
    One(Sprite),
    Cut(Cut),
}

impl Cut {
    fn of(picture: &Picture, columns: i32) -> Self {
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

    fn show(&self, ui: &mut Ui<'_>, area: Rect) {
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

impl Import {
    pub(super) fn read(path: &Location) -> Result<Self, Message> {
        let picture =
            Picture::read(&path.read()?).map_err(|problem| problem.in_file(&path.shown()))?;
        let (whole, size) = (picture.to_item(), picture.cells());
        let picture = picture.within(COLUMNS, ROWS);
        let cut = Cut::of(&picture, if picture.cells() == size { COLUMNS } else { USUAL_COLUMNS });
        Ok(Self { picture, whole, cut })
    }

    pub(super) fn show(&mut self, ui: &mut Ui<'_>) -> Answer<Imported> {
        let Some(mut right) = ui.dialog(&ui.say("painter-import"), (860, 380)) else {
            return Answer::Cancelled;
        };
        let mut left = right.cut_share(if right.is_upright() { 45 } else { 32 }, GAP);
        let [one, mut row] = [&mut left, &mut right].map(|half| {
            let buttons = half.cut_bottom(BUTTON + GAP).cut_bottom(BUTTON);
            ui.framed(*half, (1, theme::EDGE), theme::EDGE);
            buttons
        });
        let place = left
            .centred(6 * CELL_WIDTH, 6 * CELL_HEIGHT)
            .intersect(left.inset(4))
            .fitting(CELL_WIDTH, CELL_HEIGHT);
        chequer(ui, place, 6);
        ui.sprite(&self.whole, place);
        self.cut.show(ui, right.inset(GAP));
        let (columns, rows) = self.cut.size;
        let fewer = ui.tool_left(&mut row, FEWER, Look::Plain.usable_if(columns > 1));
        ui.label(
            &format!("{columns} × {rows}"),
            row.cut_left(84).moved(-2, 0),
            STRONG,
            Align::Centre,
        );
        let more =
            ui.tool_left(&mut row, MORE, Look::Plain.usable_if(columns < self.picture.cells().0));
        if fewer || more {
            self.cut = Cut::of(&self.picture, if more { columns + 1 } else { columns - 1 });
        }
        if ui.action(one, ONE, Look::Main) {
            Answer::Given(Imported::One(self.whole.clone()))
        } else if ui.action(row, CUT, Look::Main) {
            Answer::Given(Imported::Cut(self.cut.clone()))
        } else {
            Answer::Open
        }
    }
}
