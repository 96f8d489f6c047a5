//! One bank's items to pick from, with a switch between the banks.

use crate::core::bank::{Assets, BANKS, CELL_HEIGHT, CELL_WIDTH, COLUMNS, ItemId};
use crate::core::canvas::{Colour, Rect};
use crate::core::locale::{Language, Message};
use crate::ui::theme::{self, GAP};
use crate::ui::{Button, Look, Scroll, Ui};

/// The size of a bank's button, with the gap around it.
const TAB: (i32, i32) = (50, 40);
/// More rows of banks than this are scrolled.
const MOST_TAB_ROWS: i32 = 4;
/// The least width of an item's place, with the gap around it.
const NARROWEST_PLACE: i32 = CELL_WIDTH + 8;
const FINGER_PLACE: (i32, i32) = (52, 40);
const WIDEST_PLACE: i32 = 2 * CELL_WIDTH + 6;

/// Items are made for the black stage, and this is light enough to show their outlines too.
pub(super) const ITEM_GROUND: Colour = Colour::hex(0x45406b);

/// The items that stand for their banks. Any other bank shows its first picture.
const EMBLEMS: [i64; 9] = [8, 1111, 2016, 3031, 9006, 12005, 22001, 24046, 100_006];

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
        let emblems = emblems(assets);
        if emblems.iter().all(|emblem| emblem.bank() != self.bank) {
            self.bank = emblems.first()?.bank();
        }
        let lines = |across: i32| (emblems.len().div_ceil(across.max(1) as usize)) as i32;
        let switch = if area.width > 2 * area.height {
            let columns = lines(area.height / TAB.1).min(area.width / 3 / TAB.0).max(1);
            area.cut_left(columns * TAB.0 + Scroll::BAR_WIDTH)
        } else {
            let height = lines((area.width - Scroll::BAR_WIDTH) / TAB.0)
                .min(MOST_TAB_ROWS)
                .min((area.height - 100) / TAB.1)
                .max(1)
                * TAB.1;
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
                bank_button(ui, place, assets, *emblem, &mut self.bank);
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
        let is_sheet =
            room / NARROWEST_PLACE >= COLUMNS && !ui.is_touch() && area.height >= 4 * TAB.1;
        let narrowest = if ui.is_touch() { FINGER_PLACE.0 } else { NARROWEST_PLACE };
        let columns = if is_sheet { COLUMNS } else { (room / narrowest).max(1) };
        let width = (room / columns).min(WIDEST_PLACE);
        let size = (width, (width - 6) * CELL_HEIGHT / CELL_WIDTH + 6);
        let items = if is_sheet {
            ItemId::all_in(self.bank).collect()
        } else {
            items_of(assets, self.bank)
        };
        if let Some(at) =
            self.wish.take().and_then(|wish| items.iter().position(|item| *item == wish))
        {
            self.items.follow(at as i32 / columns * size.1, size.1);
        }
        let mut pick = None;
        self.items.show(ui, area, |ui, contents| {
            let mut height = 0;
            for (place, item) in places(contents, columns, size).zip(items) {
                if assets.sprite(item).is_some() {
                    height = place.bottom() - contents.y;
                    show_item(ui, place, assets, item, language, chosen == Some(item));
                    pick = pick.or(Pick::at(ui, place, item));
                }
            }
            height
        });
        pick
    }

    /// The same as [`Self::show`] in rows that slide sideways, from which items are dragged upwards.
    pub(super) fn sideways(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        assets: &Assets,
        language: Language,
        chosen: Option<ItemId>,
    ) -> Option<Pick> {
        let before = self.bank;
        self.banks.sideways(ui, area.cut_top(TAB.1 + Scroll::BAR_HEIGHT), |ui, row| {
            let places = columns_of(row, TAB).zip(emblems(assets));
            places
                .map(|(place, emblem)| bank_button(ui, place, assets, emblem, &mut self.bank))
                .count() as i32
                * TAB.0
        });
        if self.bank != before {
            self.items.offset = 0;
        }
        let (mut pick, wish, mut wished) = (None, self.wish.take(), None);
        self.items.sideways(ui, area, |ui, contents| {
            let mut end = 0;
            for (place, item) in columns_of(contents, FINGER_PLACE).zip(items_of(assets, self.bank))
            {
                end = place.right() - contents.x;
                wished = wished.or((wish == Some(item)).then_some(place.x - contents.x));
                show_item(ui, place, assets, item, language, chosen == Some(item));
                pick = pick.or(Pick::at(ui, place, item));
            }
            end
        });
        wished.inspect(|left| self.items.follow(*left, FINGER_PLACE.0));
        pick
    }
}

impl Pick {
    fn at(ui: &mut Ui<'_>, place: Rect, item: ItemId) -> Option<Self> {
        ui.pressed(place, Button::Left)
            .then_some(Self::Pressed(item))
            .or_else(|| ui.clicked(place).then_some(Self::Clicked(item)))
    }
}

fn bank_button(ui: &mut Ui<'_>, place: Rect, assets: &Assets, emblem: ItemId, chosen: &mut u32) {
    let (button, bank) = (place.inset(1), emblem.bank());
    if bank == *chosen {
        ui.rounded(place, theme::RADIUS + 1, theme::ACCENT);
    }
    if ui.blank_button(button.inset(1), Look::chosen_if(bank == *chosen)).1 {
        *chosen = bank;
    }
    let picture = button.centred(CELL_WIDTH, CELL_HEIGHT);
    assets.sprite(emblem).inspect(|sprite| ui.sprite(sprite, picture));
    ui.tip(button, |ui| ui.word(&Message::new("picker-bank").with("bank", bank)));
    ui.landmark(&format!("bank {bank}"), button);
}

pub(super) fn show_item(
    ui: &mut Ui<'_>,
    place: Rect,
    assets: &Assets,
    item: ItemId,
    language: Language,
    is_chosen: bool,
) {
    let Some(sprite) = assets.sprite(item).filter(|_| place.intersect(ui.visible()).area() > 0)
    else {
        return;
    };
    if is_chosen {
        ui.rounded(place, 5, Colour::ORANGE);
    } else if ui.hovered(place) {
        ui.rounded(place, 5, theme::ACCENT);
    } else if assets.featured.contains(&item) {
        ui.rounded(place, 5, Colour::YELLOW);
    }
    ui.fill(place.inset(3), ITEM_GROUND);
    ui.sprite(sprite, place.inset(3));
    ui.tip(place, |_| describe(assets, item, language));
    ui.landmark(&format!("item {}", item.number()), place);
}

/// A bank's items that have pictures. Those that the program is about come before the first bank's.
pub(super) fn items_of(assets: &Assets, bank: u32) -> Vec<ItemId> {
    let featured = if bank == 0 { assets.featured.as_slice() } else { &[] };
    let own = ItemId::all_in(bank).filter(|item| !featured.contains(item));
    featured.iter().copied().chain(own).filter(|item| assets.sprite(*item).is_some()).collect()
}

pub(super) fn emblems(assets: &Assets) -> Vec<ItemId> {
    let mut emblems = Vec::from_iter((0..BANKS).filter_map(|bank| emblem(assets, bank)));
    // The user's own banks follow the first.
    emblems.sort_by_key(|emblem| emblem.bank() > 0 && !assets.has_own(emblem.bank()));
    emblems
}

/// The places of a grid, down its columns and without end.
pub(super) fn columns_of(area: Rect, (width, height): (i32, i32)) -> impl Iterator<Item = Rect> {
    places(area.transposed(), (area.height / height).max(1), (height, width)).map(Rect::transposed)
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
