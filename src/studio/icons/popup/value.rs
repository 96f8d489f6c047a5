//! Shows the open page of a value, and takes what is picked there.

use super::page::{PAGES, Page};
use super::parts::{OFFERED_NAMES, PADDING, TAB_HEIGHT, choice_of};
use super::state::{Popup, Request};
use crate::core::bank::Assets;
use crate::core::canvas::Rect;
use crate::core::locale::{Keyword, Message, Word};
use crate::core::run;
use crate::core::script::structure::{Kind, TOPICS, named_values};
use crate::studio::icons::catalogue::{self, Entry, WRAPPERS, is_colour};
use crate::studio::icons::outline::Outline;
use crate::studio::icons::pads::{self, Keyed};
use crate::studio::icons::palette;
use crate::studio::icons::phrases::Phrase;
use crate::studio::icons::row::{Face, Holds};
use crate::studio::item_picker::Pick;
use crate::studio::making::{Work, show_tile};
use crate::ui::Ui;

/// A scene's picture at about a quarter of its size, with its name.
const SCENE_HEIGHT: i32 = 120;

impl Popup {
    pub(super) fn value(
        &mut self,
        ui: &mut Ui<'_>,
        mut area: Rect,
        outline: &Outline,
    ) -> Option<Request> {
        let is_target = self.holds == Holds::Target;
        let special = Page::special(outline, self.spot);
        let pages: Vec<_> = PAGES
            .iter()
            .filter(|(page, ..)| *page == special || !Page::SPECIAL.contains(page))
            .filter(|(page, ..)| !is_target || matches!(page, Page::Own | Page::Operators))
            .collect();
        let tabs = pages
            .iter()
            .map(|(_, id, picture)| (*id, *picture, Message::new(format!("icons-topic-{id}"))));
        let open = pages.iter().position(|(page, ..)| *page == self.page).unwrap_or(0);
        if let Some(tab) = palette::picture_tabs(
            ui,
            &mut area.cut_top(TAB_HEIGHT).padded(if ui.is_touch() { 2 - PADDING } else { 0 }, 0),
            &tabs.collect::<Vec<_>>(),
            open,
        ) {
            self.turn_to(pages[tab].0, outline);
        }
        let (spot, language) = (self.spot, outline.language());
        let kind = outline.slot(spot).place.kind;
        let entry = match self.page {
            Page::Text => return self.keyboard(ui, area, outline),
            Page::Place => return self.place(ui, area, outline),
            Page::Angle => return self.dial(ui, area, outline),
            Page::Choices => return self.choices(ui, area, outline),
            Page::Tune => return self.roll(ui, area, outline),
            Page::Number => {
                match pads::numbers(ui, area, self.field.text(), self.is_fresh, kind)? {
                    Keyed::Text(text) => return self.keyed(&text, outline),
                    Keyed::Infinite => Entry::Named(if kind == Kind::Speed {
                        Word::Id("infinite")
                    } else {
                        Keyword::Forever.into()
                    }),
                }
            }
            Page::Keys => {
                let letters = ('a'..='z').chain('0'..='9').map(String::from);
                let (names, letters) = (run::Key::names(language), letters.collect::<Vec<_>>());
                let mut name = None;
                let area = Rect { width: area.width + PADDING - 2, ..area };
                self.list.show(ui, area, |ui, mut page| {
                    let (top, across) = (page.y, 12.min(page.width / ui.target(1)).max(1));
                    for (keys, columns, height) in
                        [(&names[..], 3, ui.target(28)), (&letters[..], across, ui.target(30))]
                    {
                        let grid =
                            page.cut_top(keys.len().div_ceil(columns as usize) as i32 * height);
                        name = name
                            .or(choice_of(ui, grid, (columns, height), keys)
                                .map(|index| &keys[index]));
                    }
                    page.y - top
                });
                let name = name?;
                return Some(Request::Finish(Ok(outline.setting(spot, &Phrase::quoted(name)))));
            }
            Page::Scenes => {
                let name = Phrase::quoted(self.scenes(ui, area, &outline.assets)?);
                return Some(Request::Finish(Ok(outline.setting(spot, &name))));
            }
            Page::Item => {
                let chosen = match outline.rows[spot.row].only_face(spot.slot) {
                    Some(Face::Item(item)) => Some(*item),
                    _ => None,
                };
                match self.items.show(ui, area, &outline.assets, language, chosen)? {
                    Pick::Clicked(item) => Entry::Item(item),
                    Pick::Pressed(_) => return None,
                }
            }
            Page::Values => self.entries(ui, (area, 6), (self.offered(outline), language))?,
            _ => self.entries(ui, (area, 2), (self.offered(outline), language))?,
        };
        Some(Request::Finish(outline.choosing(spot, &entry)))
    }

    /// Shows the program's scenes as pictures, and gives the name of the one that is clicked.
    fn scenes<'a>(&mut self, ui: &mut Ui<'_>, area: Rect, assets: &'a Assets) -> Option<&'a str> {
        let mut clicked = None;
        self.list.show(ui, area, |ui, page| {
            let mut height = 0;
            for (place, (name, scene)) in palette::cells(page, 2, SCENE_HEIGHT).zip(assets.scenes())
            {
                height = place.bottom() - page.y;
                let name = assets.scene_name(name, ui.language()).unwrap_or(name);
                if ui.draws() && place.intersect(ui.visible()).area() > 0 {
                    let picture = self.scene_pictures.entry(name.to_owned());
                    let picture =
                        picture.or_insert_with(|| scene.picture(assets).halved().halved());
                    show_tile(ui, place.inset(3), name, Some(picture));
                }
                clicked = clicked.or(ui.clicked(place).then_some(name));
            }
            height
        });
        clicked
    }

    /// The entries of the open page.
    fn offered(&self, outline: &Outline) -> Vec<Entry> {
        let (slot, is_target) = (outline.slot(self.spot), self.holds == Holds::Target);
        let mut entries: Vec<_> = match self.page {
            Page::Own => {
                let book = outline.phrasebook(self.spot);
                let fresh =
                    book.fresh_names("variable").take(if is_target { OFFERED_NAMES } else { 0 });
                catalogue::own(outline, slot.span.start).chain(fresh.map(Entry::Variable)).collect()
            }
            Page::Operators => WRAPPERS.iter().map(Entry::Operator).collect(),
            Page::Values => named_values().map(Entry::Named).collect(),
            _ => TOPICS.iter().flat_map(|(_, commands)| *commands).map(Entry::Command).collect(),
        };
        entries.retain(|entry| match (slot.place.kind, self.page, entry.word()) {
            (_, _, id) if is_target => id.is_any(&["variable", "member", "index"]),
            (Kind::Colour, Page::Values, id) => is_colour(id),
            (Kind::Facing, Page::Values, id) => id.is_any(&["east", "south", "west", "north"]),
            _ => entry.is_value(),
        });
        entries
    }
}
