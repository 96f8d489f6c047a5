//! One bank's items to pick from, with a switch between the banks.

use crate::core::bank::{Assets, BANKS, CELL_HEIGHT, CELL_WIDTH, COLUMNS, ItemId};
use crate::core::canvas::{Colour, Rect};
use crate::core::locale::{Language, Message};
use crate::ui::theme::{self, GAP};
use crate::ui::{Button, Look, Scroll, Ui};

/// The size of a bank's button, with the gap around it.
const TAB: (i32, i32) = (50, 40);
/// More rows of banks than this are scrolled.
const MOST_TAB_ROWS: i32 = 3;
/// The least width of an item's place, with the gap around it.
const NARROWEST_PLACE: i32 = CELL_WIDTH + 8;
const WIDEST_PLACE: i32 = 2 * CELL_WIDTH + 6;

/// Items are made for the black stage, and this is light enough to show their outlines too.
pub(super) const ITEM_GROUND: Colour = Colour::hex(0x45406b);

/// The items that stand for their banks. Any other bank shows its first picture.
const EMBLEMS: [i64; 8] = [8, 1111, 2016, 3031, 9006, 12005, 22001, 100_006];

#[derive(Clone, Debug, Default)]
pub(super) struct ItemPicker {
    bank: u32,
    /// An item to scroll to, once the grid's size is known.
    wish: Option<ItemId>,
    banks: Scroll,
    items: Scroll,
}

/// What the mouse did to an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pick {
    /// The button went down on it, which may begin a drag.
    Pressed(ItemId),
    /// The button came up on it again.
    Clicked(ItemId),
}

impl ItemPicker {
    /// Turns to an item's bank, and brings the item into view.
    pub(super) fn reveal(&mut self, item: ItemId) {
        (self.bank, self.wish) = (item.bank(), Some(item));
    }

    /// Shows the banks above the items in a tall area, and beside them in a wide one. Items are
    /// named in `language`, which is the program's.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        assets: &Assets,
        language: Language,
        chosen: Option<ItemId>,
    ) -> Option<Pick> {
        let emblems: Vec<_> = (0..BANKS).filter_map(|bank| emblem(assets, bank)).collect();
        if emblems.iter().all(|emblem| emblem.bank() != self.bank) {
            self.bank = emblems.first()?.bank();
        }
        let lines = |across: i32| (emblems.len().div_ceil(across.max(1) as usize)) as i32;
        let switch = if area.width > 2 * area.height {
            let columns = lines(area.height / TAB.1).min(area.width / 3 / TAB.0).max(1);
            area.cut_left(columns * TAB.0 + Scroll::BAR_WIDTH)
        } else {
            let height = lines((area.width - Scroll::BAR_WIDTH) / TAB.0).min(MOST_TAB_ROWS) * TAB.1;
            area.cut_top(height + GAP / 2).cut_top(height)
        };
        self.switch(ui, switch, assets, &emblems);
        self.grid(ui, area, assets, language, chosen)
    }

    fn switch(&mut self, ui: &mut Ui<'_>, area: Rect, assets: &Assets, emblems: &[ItemId]) {
        let before = self.bank;
        self.banks.show(ui, area, |ui, contents| {
            let columns = (contents.width / TAB.0).max(1);
            let size = (contents.width / columns, TAB.1);
            let mut height = 0;
            for (place, emblem) in places(contents, columns, size).zip(emblems) {
                let (button, bank) = (place.inset(1), emblem.bank());
                if bank == self.bank {
                    ui.rounded(place, theme::RADIUS + 1, theme::ACCENT);
                }
                if ui.blank_button(button.inset(1), Look::chosen_if(bank == self.bank)).1 {
                    self.bank = bank;
                }
                let picture = button.centred(CELL_WIDTH, CELL_HEIGHT);
                assets.sprite(*emblem).inspect(|sprite| ui.sprite(sprite, picture));
                ui.tip(button, |ui| ui.word(&Message::new("picker-bank").with("bank", bank)));
                ui.landmark(&format!("bank {bank}"), button);
                height = place.bottom() - contents.y;
            }
            height
        });
        if self.bank != before {
            self.items.offset = 0;
        }
    }

    /// Shows the items of the chosen bank, with no switch.
    pub(super) fn grid(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        assets: &Assets,
        language: Language,
        chosen: Option<ItemId>,
    ) -> Option<Pick> {
        let room = area.width - Scroll::BAR_WIDTH;
        // With room for a sheet's rows, pictures that span several items stay whole.
        let is_sheet = room / NARROWEST_PLACE >= COLUMNS && area.height >= 4 * TAB.1;
        let columns = if is_sheet { COLUMNS } else { (room / NARROWEST_PLACE).max(1) };
        let width = (room / columns).min(WIDEST_PLACE);
        let size = (width, (width - 6) * CELL_HEIGHT / CELL_WIDTH + 6);
        let mut items: Vec<_> = ItemId::all_in(self.bank)
            .filter(|item| is_sheet || assets.sprite(*item).is_some())
            .collect();
        let featured = if self.bank == 0 && !is_sheet { assets.featured.as_slice() } else { &[] };
        items.retain(|item| !featured.contains(item));
        items.splice(..0, featured.iter().copied());
        if let Some(at) =
            self.wish.take().and_then(|wish| items.iter().position(|item| *item == wish))
        {
            self.items.follow(at as i32 / columns * size.1, size.1);
        }
        let mut pick = None;
        self.items.show(ui, area, |ui, contents| {
            let mut height = 0;
            for (place, item) in places(contents, columns, size).zip(items) {
                let Some(sprite) = assets.sprite(item) else { continue };
                height = place.bottom() - contents.y;
                if place.intersect(ui.visible()).area() == 0 {
                    continue;
                }
                if chosen == Some(item) {
                    ui.rounded(place, 5, Colour::ORANGE);
                } else if ui.hovered(place) {
                    ui.rounded(place, 5, theme::ACCENT);
                } else if featured.contains(&item) {
                    ui.rounded(place, 5, Colour::YELLOW);
                }
                ui.fill(place.inset(3), ITEM_GROUND);
                ui.sprite(sprite, place.inset(3));
                ui.tip(place, |_| describe(assets, item, language));
                ui.landmark(&format!("item {}", item.number()), place);
                if ui.pressed(place, Button::Left) {
                    pick = Some(Pick::Pressed(item));
                } else if ui.clicked(place) {
                    pick = Some(Pick::Clicked(item));
                }
            }
            height
        });
        pick
    }
}

/// An item's number, and its name if it has one.
pub(super) fn describe(assets: &Assets, item: ItemId, language: Language) -> String {
    match assets.names(item, language).next() {
        Some(name) => format!("{} {name}", item.number()),
        None => item.number().to_string(),
    }
}

/// The item that stands for a bank, unless the bank has no pictures.
fn emblem(assets: &Assets, bank: u32) -> Option<ItemId> {
    assets.bank(bank)?;
    let usual = EMBLEMS.into_iter().filter_map(ItemId::new).filter(|item| item.bank() == bank);
    usual.chain(ItemId::all_in(bank)).find(|item| assets.sprite(*item).is_some())
}

/// The places of a grid, along its rows and without end.
fn places(area: Rect, columns: i32, (width, height): (i32, i32)) -> impl Iterator<Item = Rect> {
    (0..).map(move |at| {
        Rect::new(area.x + at % columns * width, area.y + at / columns * height, width, height)
    })
}
