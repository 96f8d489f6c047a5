//! The grid over a sprite sheet, and the items that it cuts out.

use super::import::{FEWER, MORE};
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH, Picture, Tiling};
use crate::core::canvas::{Canvas, Colour, Rect, Sprite};
use crate::core::locale::Message;
use crate::studio::item_picker::ITEM_GROUND;
use crate::ui::theme::{self, BUTTON, GAP, NOTE, STRONG};
use crate::ui::{Align, Button, Look, Scroll, Ui};

const SMALLEST_TILE: u32 = 4;
const NUMBERS: [&str; 4] =
    ["painter-tile-width", "painter-tile-height", "painter-margin", "painter-spacing"];

/// Of a number with its name and its two buttons.
const NUMBER_WIDTH: i32 = 2 * BUTTON + 60;

pub(super) struct Tiles {
    frames: Vec<Picture>,
    shown: Canvas,
    pub(super) tiling: Tiling,
    items: Vec<Sprite>,
    trouble: Option<Message>,
    scroll: Scroll,
}

impl Tiles {
    pub(super) fn new(frames: Vec<Picture>, tiling: Tiling) -> Self {
        let shown = frames[0].to_canvas(ITEM_GROUND);
        let mut tiles = Self {
            frames,
            shown,
            tiling,
            items: Vec::new(),
            trouble: None,
            scroll: Scroll::default(),
        };
        tiles.cut(tiling);
        tiles
    }

    pub(super) fn items(&self) -> &[Sprite] {
        &self.items
    }

    fn cut(&mut self, tiling: Tiling) {
        let cut = tiling.cut(&self.frames);
        let left_out =
            || tiling.leaves_out(&self.frames[0]).then(|| Message::new("picture-left-out"));
        self.trouble = cut.as_ref().err().cloned().or_else(left_out);
        (self.tiling, self.items) = (tiling, cut.unwrap_or_default());
    }

    /// A side goes to the next length that leaves nothing over, if one is within a factor of two.
    fn next_side(&self, side: u32, tile: u32, grows: bool) -> u32 {
        let sizes = match grows {
            true => Vec::from_iter(tile + 1..=side.min(2 * tile)),
            false => Vec::from_iter((SMALLEST_TILE.max(tile / 2)..tile).rev()),
        };
        let even = sizes.iter().find(|size| self.tiling.along(side, **size).1 == 0);
        even.or(sizes.first()).copied().unwrap_or(tile)
    }

    fn numbers(&mut self, ui: &mut Ui<'_>, area: &mut Rect) {
        let columns = if area.width >= 4 * NUMBER_WIDTH { 4 } else { 2 };
        let height = BUTTON + NOTE.line_height() + 2;
        let (all, (across, down), mut new) =
            (area.cut_bottom(4 / columns * height), self.frames[0].size(), self.tiling);
        let Tiling { tile: (width, tall), margin, spacing } = &mut new;
        let numbers = [(width, Some(across)), (tall, Some(down)), (margin, None), (spacing, None)];
        for (at, (name, (number, side))) in (0..).zip(NUMBERS.into_iter().zip(numbers)) {
            let place = Rect::new(
                all.x + at % columns * all.width / columns,
                all.y + at / columns * height,
                all.width / columns,
                height,
            );
            let mut row = place.centred(NUMBER_WIDTH.min(place.width), height);
            ui.label(&ui.say(name), row.cut_top(height - BUTTON), NOTE, Align::Centre);
            for (action, grows, place) in
                [(FEWER, false, row.cut_left(BUTTON)), (MORE, true, row.cut_right(BUTTON))]
            {
                ui.landmark(&format!("{name} {}", if grows { '+' } else { '-' }), place);
                if ui.tool(place, action, Look::Plain) {
                    *number = match side {
                        Some(side) => self.next_side(side, *number, grows),
                        None => number.saturating_add_signed(if grows { 1 } else { -1 }),
                    };
                }
            }
            ui.label(&number.to_string(), row, STRONG, Align::Centre);
        }
        if new != self.tiling {
            self.cut(new);
        }
    }

    /// A press puts the first tile's far corner there.
    fn sheet(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let whole = self.frames[0].size();
        let size = (whole.0 as i32, whole.1 as i32);
        let place = area.fitting(size.0, size.1);
        ui.landmark("sheet of tiles", place);
        if ui.pressed(place, Button::Left) {
            let (x, y) = ui.mouse_in_picture(place, size);
            let side =
                |at: i32| (at + 1 - self.tiling.margin as i32).max(SMALLEST_TILE as i32) as u32;
            self.cut(Tiling { tile: (side(x), side(y)), ..self.tiling });
        }
        ui.picture(&self.shown, place);
        if ui.draws() && !self.items.is_empty() {
            self.tiling
                .places(whole)
                .for_each(|tile| ui.outline(tile.stretched(size, place), 1, Colour::YELLOW));
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        self.numbers(ui, &mut area);
        let sheet = area.cut_share(55, GAP);
        self.sheet(ui, sheet);
        let (note, style) = match &self.trouble {
            Some(trouble) => (ui.word(trouble), NOTE.coloured(theme::ERROR)),
            None => (
                ui.word(&Message::new("painter-item-count").with("count", self.items.len())),
                STRONG,
            ),
        };
        let height = ui.paragraph(&note, area, style);
        area.cut_top(height + 4);
        let zoom = if self.items.len() <= 24 && area.height > 8 * CELL_HEIGHT { 2 } else { 1 };
        let (width, height) = (zoom * CELL_WIDTH + 3, zoom * CELL_HEIGHT + 3);
        self.scroll.show(ui, area, |ui, page| {
            let columns = (page.width / width).max(1);
            for (at, item) in (0..).zip(&self.items) {
                let place = Rect::new(
                    page.x + at % columns * width,
                    page.y + at / columns * height,
                    width - 3,
                    height - 3,
                );
                if place.intersect(area).area() > 0 {
                    ui.fill(place, ITEM_GROUND);
                    ui.sprite(item, place);
                }
            }
            (self.items.len() as i32 + columns - 1) / columns * height
        });
    }
}
