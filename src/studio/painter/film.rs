//! Shows items that follow each other as an animation, and the one before as a ghost.

use std::ops::Range;
use std::time::Duration;

use super::Painter;
use crate::core::bank::{Bank, CELL_HEIGHT, CELL_WIDTH, Cell};
use crate::core::canvas::{Colour, Rect, Sprite};
use crate::ui::theme::BUTTON;
use crate::ui::{Action, Icon, Look, Ui};

const ANIMATE: Action = Action::new("painter-animate", Icon::PLAY);
const FEWER: Action = Action::new("painter-fewer-frames", Icon::MINUS);
const MORE: Action = Action::new("painter-more-frames", Icon::PLUS);
const GHOST: Action = Action::new(
    "painter-ghost",
    Icon(
        "arc 12,11,7,-90,90; 5,11 5,21 8.5,18 12,21 15.5,18 19,21 19,11; 9.5,10 9.5,12; 14.5,10 14.5,12",
    ),
);

const FRAME: Duration = Duration::from_millis(150);

/// An animation is first taken to have no more pictures than this.
const USUAL_FRAMES: usize = 8;

pub(super) struct Film {
    /// Its places on the sheet, at least two.
    frames: Range<usize>,
    pub(super) played: Duration,
}

impl Film {
    /// The painted items around a cell, up to a blank one on either side.
    fn around(bank: &Bank, cell: Cell) -> Self {
        let painted = Vec::from_iter(Cell::all().map(|cell| !bank.at(cell).is_blank()));
        let at = cell.index().min(painted.len() - 2);
        let before = painted[..at].iter().rev().take_while(|is| **is).count();
        let after = painted[at + 1..].iter().take_while(|is| **is).count();
        let frames = match before + after < USUAL_FRAMES {
            true => at - before..at + after + 1,
            false => at..at + (after + 1).min(USUAL_FRAMES),
        };
        Self { frames: frames.start..frames.end.max(frames.start + 2), played: Duration::ZERO }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all().take(self.frames.end).skip(self.frames.start)
    }

    fn frame(&self) -> usize {
        (self.played.as_millis() / FRAME.as_millis()) as usize % self.frames.len()
    }
}

impl Painter {
    pub(super) fn film_buttons(&mut self, ui: &mut Ui<'_>, row: &mut Rect) {
        self.shows_ghost ^= ui.tool_right(row, GHOST, Look::chosen_if(self.shows_ghost));
        if ui.tool_right(row, ANIMATE, Look::chosen_if(self.film.is_some()))
            && self.film.take().is_none()
        {
            self.film = Some(Film::around(self.bank(), self.cell));
        }
    }

    /// Shows the animation in an area, if one is playing.
    pub(super) fn show_film(&mut self, ui: &mut Ui<'_>, mut area: Rect) -> Option<()> {
        let film = self.film.as_mut()?;
        let [fewer, more] = [area.cut_left(BUTTON + 4), area.cut_right(BUTTON + 4)]
            .map(|it| it.centred(BUTTON, BUTTON));
        film.frames.end -=
            usize::from(ui.tool(fewer, FEWER, Look::Plain.usable_if(film.frames.len() > 2)));
        film.frames.end += usize::from(ui.tool(
            more,
            MORE,
            Look::Plain.usable_if(film.frames.end < Cell::all().count()),
        ));
        let (cell, zoom) = (
            film.cells().nth(film.frame())?,
            (area.width / CELL_WIDTH).min(area.height / CELL_HEIGHT).clamp(1, 4),
        );
        ui.fill(area, Colour::BLACK);
        ui.sprite(self.bank().at(cell), area.centred(zoom * CELL_WIDTH, zoom * CELL_HEIGHT));
        Some(())
    }

    pub(super) fn ghost(&self) -> Option<&Sprite> {
        let before = Cell::all().nth(self.cell.index().checked_sub(1)?)?;
        self.shows_ghost.then(|| &**self.bank().at(before))
    }
}
