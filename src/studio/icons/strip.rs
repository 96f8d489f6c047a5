//! The palette where there is no room beside the sheet: a strip below it, which slides sideways.

use super::catalogue::{self, Entry};
use super::outline::Outline;
use super::{draw, palette, pictures};
use crate::core::bank::{CELL_WIDTH, ItemId};
use crate::core::canvas::Rect;
use crate::core::locale::Message;
use crate::studio::item_picker::{self, columns_of};
use crate::ui::theme::BUTTON;
use crate::ui::{Button, Look, Scroll, Ui};

const ROW: i32 = BUTTON + 3;
const PICTURED: i32 = CELL_WIDTH + 10;
const NAMED: i32 = 190;
const PADDING: i32 = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    /// The beginner's pictures, and then the first bank.
    #[default]
    Start,
    /// Its id and its picture.
    Topic(&'static str, &'static str),
    /// By the item that stands for it.
    Bank(ItemId),
}

#[derive(Default)]
pub(super) struct Strip {
    tab: Tab,
    tabs: Scroll,
    entries: Scroll,
}

impl Strip {
    /// What it takes of a view's height.
    pub(super) fn height(view: i32) -> i32 {
        ((view - 100) / 110).clamp(1, 3) * ROW + BUTTON + 2 * (Scroll::BAR_HEIGHT + PADDING)
    }

    /// Gives the entry that the mouse button goes down on. `byte` is the place of the cursor.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        outline: &Outline,
        byte: usize,
        first: &[&'static str],
    ) -> Option<Entry> {
        ui.card(area);
        let mut inside = area.inset(PADDING);
        self.tabs(ui, inside.cut_top(BUTTON + Scroll::BAR_HEIGHT), outline);
        let (assets, language) = (&outline.assets, outline.language());
        let items = |bank| item_picker::items_of(assets, bank).into_iter().map(Entry::Item);
        let (entries, width): (Vec<_>, _) = match self.tab {
            Tab::Start if first.is_empty() => {
                (palette::first_entries(first).into_iter().chain(items(0)).collect(), PICTURED)
            }
            Tab::Start => {
                let (own, items) =
                    (palette::helpers(outline), assets.featured.iter().copied().map(Entry::Item));
                (
                    palette::first_entries(first).into_iter().chain(own).chain(items).collect(),
                    PICTURED,
                )
            }
            Tab::Topic(topic, _) => (catalogue::entries(topic, outline, byte), NAMED),
            Tab::Bank(emblem) => (items(emblem.bank()).collect(), PICTURED),
        };
        let mut pressed = None;
        self.entries.sideways(ui, inside, |ui, contents| {
            let mut end = 0;
            // A helper is known only by its name.
            let has_names = entries.iter().any(|entry| matches!(entry, Entry::Helper(_)));
            let width = if has_names { NAMED } else { width };
            for (place, entry) in columns_of(contents, (width, ROW)).zip(entries) {
                end = place.right() - contents.x;
                match &entry {
                    Entry::Item(item) => item_picker::show_item(
                        ui,
                        place.centred(PICTURED - 2, ROW - 2),
                        assets,
                        *item,
                        language,
                        false,
                    ),
                    other => palette::tile(ui, other, place, language),
                }
                pressed = pressed.take().or(ui.pressed(place, Button::Left).then_some(entry));
            }
            end
        });
        pressed
    }

    fn tabs(&mut self, ui: &mut Ui<'_>, area: Rect, outline: &Outline) {
        let topics = catalogue::topics()
            .filter(|(id, _)| *id != "items")
            .map(|(id, picture)| Tab::Topic(id, picture));
        let banks = item_picker::emblems(&outline.assets).into_iter().map(Tab::Bank);
        self.tabs.sideways(ui, area, |ui, mut row| {
            let start = row.x;
            for tab in [Tab::Start].into_iter().chain(topics).chain(banks) {
                let (name, id) = match tab {
                    Tab::Start => (Message::new("icons-tab-start"), "icons-tab-start".to_owned()),
                    Tab::Topic(id, _) => (catalogue::topic_name(id), format!("topic {id}")),
                    Tab::Bank(emblem) => (
                        Message::new("picker-bank").with("bank", emblem.bank()),
                        format!("bank {}", emblem.bank()),
                    ),
                };
                let width = if tab == Tab::Start {
                    ui.button_width(&ui.word(&name), false)
                } else {
                    CELL_WIDTH + 6
                };
                let place = row.cut_left(width + 2).cut_left(width);
                let text = if tab == Tab::Start { ui.word(&name) } else { String::new() };
                if ui.button(place, None, &text, Look::chosen_if(tab == self.tab)) {
                    (self.tab, self.entries.offset) = (tab, 0);
                }
                match tab {
                    Tab::Start => {}
                    Tab::Topic(_, picture) => pictures::draw(ui, picture, place, 1),
                    Tab::Bank(emblem) => draw::item(ui, &outline.assets, emblem, place),
                }
                ui.tip(place, |ui| ui.word(&name));
                ui.landmark(&id, place);
            }
            row.x - start
        });
    }
}
