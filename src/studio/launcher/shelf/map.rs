//! The course as a road that winds through its lessons, with the pupil's stars along it.

use std::collections::BTreeMap;

use super::{BADGE, Card, Shelf, Size};
use crate::classroom::Exercise;
use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, ItemId, STAGE_HEIGHT, STAGE_WIDTH};
use crate::core::canvas::{Colour, Rect};
use crate::project::Score;
use crate::studio::stars;
use crate::ui::theme::{self, GAP, STRONG, Style};
use crate::ui::{Align, Ui};

const NARROWEST_STOP: i32 = 215;
/// Around a stop's card: room for the road at its sides, and for a unit's sign above it.
const ROOM: (i32, i32) = (18, 36);
const CAPTION: i32 = 62;
const ROAD: i32 = 16;

const MEADOW: Colour = Colour::hex(0xd5edc4);
const SAND: Colour = Colour::hex(0xe9cf94);
const TRODDEN: Colour = Colour::hex(0xb98a45);
const UNITS: [u32; 4] = [0x2f6fc4, 0x8a3fc0, 0xb8480a, 0x1b7a56];
const WALKER: ItemId = ItemId::known(100_006);
const NAME: Style = Style { size: 15, ..STRONG };

#[derive(Default)]
pub(super) struct Map {
    /// The stop that was last brought into view as the next to do.
    followed: Option<usize>,
}

/// Along a row, and back along the next.
fn stop(index: usize, columns: i32, (width, height): (i32, i32)) -> Rect {
    let (row, along) = (index as i32 / columns, index as i32 % columns);
    let column = if row % 2 == 0 { along } else { columns - 1 - along };
    let mut place =
        Rect::new(column * width, row * height, width, height).padded(ROOM.0.min(width / 16), 0);
    place.cut_top(ROOM.1);
    place
}

impl Shelf {
    pub(super) fn show_map(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        progress: &BTreeMap<String, Score>,
    ) -> Option<Exercise> {
        ui.rounded(area, theme::RADIUS, MEADOW);
        let columns = (area.width / NARROWEST_STOP).max(2);
        let width = (area.width - GAP) / columns;
        let size =
            (width, (width - 2 * ROOM.0) * STAGE_HEIGHT / STAGE_WIDTH + CAPTION + ROOM.1 + GAP);
        let earned = Vec::from_iter(
            self.cards
                .iter()
                .map(|card| progress.get(&card.key).map_or(0, |score| stars::earned(*score))),
        );
        let next = earned.iter().rposition(|stars| *stars == 3).map_or(0, |last| last + 1);
        let next = if next < earned.len() {
            next
        } else {
            earned.iter().position(|stars| *stars < 3).unwrap_or(next - 1)
        };
        if self.map.as_mut().is_some_and(|map| map.followed.replace(next) != Some(next)) {
            self.scroll.offset = (stop(next, columns, size).y - ROOM.1 - size.1 / 2).max(0);
        }
        let mut picked = self.keys(ui, 1, |index| stop(index, columns, size));
        self.scroll.show(ui, area, |ui, page| {
            let place = |index| stop(index, columns, size).moved(page.x, page.y);
            let middle = |index| Rect::new(place(index).centre().0, place(index).centre().1, 0, 0);
            for index in 1..self.cards.len() {
                let road = middle(index - 1).union(middle(index)).inset(-ROAD / 2);
                ui.fill(road, if index <= next { TRODDEN } else { SAND });
            }
            let mut unit = 0;
            for (index, earned) in earned.iter().enumerate() {
                let opens = index == 0 || self.cards[index - 1].topic != self.cards[index].topic;
                unit += usize::from(opens);
                if place(index).inset(-ROOM.1).intersect(area).area() > 0 {
                    let (card, colour) =
                        (&mut self.cards[index], Colour::hex(UNITS[unit % UNITS.len()]));
                    card.topic
                        .as_ref()
                        .filter(|_| opens)
                        .inspect(|name| sign(ui, place(index), name, colour));
                    let is_lit = self.chosen == Some(index) || index == next;
                    picked = picked.or(card
                        .show_stop(ui, place(index), (index + 1, colour), *earned, is_lit)
                        .then_some(index));
                }
            }
            let walker = Rect::new(
                place(next).right() - CELL_WIDTH * 3 / 2,
                place(next).y - CELL_HEIGHT,
                2 * CELL_WIDTH,
                2 * CELL_HEIGHT,
            );
            Assets::default().sprite(WALKER).inspect(|sprite| ui.sprite(sprite, walker));
            place(self.cards.len() - 1).bottom() - page.y + 2 * GAP
        });
        picked.map(|index| self.cards[index].exercise.clone())
    }
}

/// A unit's name, above its first lesson.
fn sign(ui: &mut Ui<'_>, card: Rect, name: &str, colour: Colour) {
    let place = Rect::new(
        card.x,
        card.y - 27,
        (ui.text_width(name, BADGE) + 2 * GAP).min(card.width + 8),
        24,
    );
    ui.rounded(place, 12, colour);
    ui.value(name, place.centred(ui.text_width(name, BADGE).min(place.width - 4), 24), BADGE);
}

impl Card {
    fn show_stop(
        &mut self,
        ui: &mut Ui<'_>,
        place: Rect,
        (number, colour): (usize, Colour),
        earned: i32,
        is_lit: bool,
    ) -> bool {
        ui.framed(
            place,
            if is_lit || ui.hovered(place) { (4, theme::ACCENT) } else { (2, colour) },
            theme::PAPER,
        );
        let mut inside = place.inset(5);
        let mut caption = inside.cut_bottom(CAPTION);
        self.wanted = Some(Size::Half);
        ui.fill(inside, theme::INK);
        if let Some((picture, _)) = self.picture.as_ref().filter(|_| ui.draws()) {
            ui.fresh_picture(picture.unpack(), inside);
        }
        let dot = Rect::new(inside.x - 2, inside.y - 2, 28, 28);
        ui.rounded(dot, 14, colour);
        ui.label(&number.to_string(), dot, BADGE, Align::Centre);
        stars::show(ui, caption.cut_bottom(22).centred(66, 22), earned);
        let lines = ui.wrap(&self.title, caption.width, NAME);
        let mut title =
            caption.centred(caption.width, lines.len().min(2) as i32 * NAME.line_height());
        lines.into_iter().take(2).for_each(|line| {
            ui.label(line, title.cut_top(NAME.line_height()), NAME, Align::Centre)
        });
        ui.tip(place, |_| self.summary.clone());
        ui.landmark(&self.exercise.id, place);
        ui.clicked(place)
    }
}
