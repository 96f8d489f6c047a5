//! The dialog that makes a picture into one item, a mosaic of items, or an item for each tile.

use super::easel::chequer;
use super::mosaic::Mosaic;
use super::tiles::Tiles;
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH, COLUMNS, Picture, ROWS, Tiling};
use crate::core::canvas::{Rect, Sprite};
use crate::core::locale::Message;

use crate::ui::theme::{self, BODY, BUTTON, GAP, STRONG};
use crate::ui::{Action, Align, Answer, Icon, Look, Ui};

pub(in crate::studio) const ENDINGS: &[&str] = &[".png", ".bmp", ".jpg", ".jpeg", ".gif", ".webp"];

const TAKE: Action = Action::new("painter-take", Icon::TICK);
pub(super) const FEWER: Action = Action::new("painter-fewer", Icon::MINUS);
pub(super) const MORE: Action = Action::new("painter-more", Icon::PLUS);

/// A larger picture is first offered this many items wide, which leaves room on the sheet.
const USUAL_COLUMNS: i32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    One,
    Mosaic,
    Tiles,
}

const WAYS: [(Way, &str); 3] =
    [(Way::One, "painter-one-item"), (Way::Mosaic, "painter-cut"), (Way::Tiles, "painter-tiles")];

pub(super) struct Import {
    /// At least one.
    frames: Vec<Picture>,
    /// Whether the background is taken away, if it has one.
    is_cleared: Option<bool>,
    way: Way,
    /// The first frame, no larger than a sheet.
    small: Picture,
    whole: Sprite,
    mosaic: Mosaic,
    tiles: Tiles,
}

pub(super) enum Imported {
    One(Sprite),
    Mosaic(Mosaic),
    Items(Vec<Sprite>),
}

/// The picture in the system's clipboard, if it has one.
pub(in crate::studio) fn pasted(ui: &mut Ui<'_>) -> Option<Result<Vec<Picture>, Message>> {
    Some(Picture::of(ui.shell.clipboard.picture()?).map(|picture| vec![picture]))
}

impl Import {
    pub(super) fn of(mut frames: Vec<Picture>) -> Self {
        // Shrinking it at once keeps the dialog quick.
        let is_photo = frames[0].is_photo();
        if is_photo {
            frames = frames.iter().map(|frame| frame.within(2 * COLUMNS, 2 * ROWS)).collect();
        }
        let (first, size) = (&frames[0], frames[0].size());
        let found = if frames.len() > 1 {
            Some(Tiling::plain(size))
        } else {
            Tiling::guess(first).filter(|_| !is_photo)
        };
        let tiling = found
            .or(Tiling::usual(size))
            .unwrap_or(Tiling::plain((size.0.div_ceil(2), size.1.div_ceil(2))));
        let small = first.within(COLUMNS, ROWS);
        Self {
            is_cleared: first.is_opaque().then_some(false),
            way: if found.is_some() { Way::Tiles } else { Way::One },
            whole: small.to_item(),
            mosaic: Mosaic::of(&small, if small.size() == size { COLUMNS } else { USUAL_COLUMNS }),
            tiles: Tiles::new(frames.clone(), tiling),
            small,
            frames,
        }
    }

    fn clear_background(&mut self, clears: bool) {
        let frames =
            self.frames.iter().map(|it| if clears { it.without_background() } else { it.clone() });
        let frames = Vec::from_iter(frames);
        self.small = frames[0].within(COLUMNS, ROWS);
        (self.whole, self.mosaic) =
            (self.small.to_item(), Mosaic::of(&self.small, self.mosaic.size.0));
        (self.is_cleared, self.tiles) = (Some(clears), Tiles::new(frames, self.tiles.tiling));
    }

    fn mosaic(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let mut row =
            area.cut_bottom(BUTTON + GAP / 2).cut_bottom(BUTTON).centred(2 * BUTTON + 92, BUTTON);
        self.mosaic.show(ui, area);
        let (columns, rows) = self.mosaic.size;
        let fewer = ui.tool_left(&mut row, FEWER, Look::Plain.usable_if(columns > 1));
        ui.label(
            &format!("{columns} × {rows}"),
            row.cut_left(84).moved(-2, 0),
            STRONG,
            Align::Centre,
        );
        let more =
            ui.tool_left(&mut row, MORE, Look::Plain.usable_if(columns < self.small.cells().0));
        if fewer || more {
            self.mosaic = Mosaic::of(&self.small, if more { columns + 1 } else { columns - 1 });
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui<'_>) -> Answer<Imported> {
        let Some(mut inside) = ui.dialog(&ui.say("painter-import"), (900, 520)) else {
            return Answer::Cancelled;
        };
        let chosen = WAYS.iter().position(|(way, _)| *way == self.way).unwrap_or(0);
        if let Some(clicked) = ui.tabs(
            inside.cut_top(BUTTON + GAP / 2).cut_top(BUTTON),
            &WAYS.map(|(_, name)| name),
            chosen,
        ) {
            self.way = WAYS[clicked].0;
        }
        let mut row = inside.cut_bottom(BUTTON + GAP / 2).cut_bottom(BUTTON);
        match self.way {
            Way::One => {
                let place = inside
                    .centred(8 * CELL_WIDTH, 8 * CELL_HEIGHT)
                    .intersect(inside)
                    .fitting(CELL_WIDTH, CELL_HEIGHT);
                ui.outline(place.inset(-1), 1, theme::EDGE);
                chequer(ui, place, 8);
                ui.sprite(&self.whole, place);
            }
            Way::Mosaic => self.mosaic(ui, inside),
            Way::Tiles => self.tiles.show(ui, inside),
        }
        let look = Look::Go.usable_if(self.way != Way::Tiles || !self.tiles.items().is_empty());
        let takes =
            ui.sparing_right(&mut row, if self.is_cleared.is_some() { 220 } else { 0 }, TAKE, look);
        if let Some(is_cleared) = self.is_cleared {
            ui.landmark("painter-no-background", row);
            if ui.clicked(row) {
                self.clear_background(!is_cleared);
            }
            ui.check_box(row.cut_left(32).centred(22, 22), is_cleared);
            ui.value(&ui.say("painter-no-background"), row, BODY);
        }
        match self.way {
            _ if !takes => Answer::Open,
            Way::One => Answer::Given(Imported::One(self.whole.clone())),
            Way::Mosaic => Answer::Given(Imported::Mosaic(self.mosaic.clone())),
            Way::Tiles => Answer::Given(Imported::Items(self.tiles.items().to_vec())),
        }
    }
}
