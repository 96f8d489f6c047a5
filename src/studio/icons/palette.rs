//! The palette: the beginner's pictures with the items, or everything by topic.

use super::catalogue::{self, BEGINNER, Entry};
use super::layout::WORD;
use super::outline::Outline;
use super::pictures;
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message, Word};
use crate::studio::item_picker::{ItemPicker, Pick, show_item};
use crate::ui::theme::{self, BUTTON, STRONG};
use crate::ui::{Action, Align, Button, Icon, Look, Scroll, Ui};

const TABS: [&str; 2] = ["icons-tab-start", "icons-tab-all"];
const BANKS: Action = Action::new(
    "icons-banks",
    Icon(
        "fill 3,4 6,4 6,7 3,7; fill 10.5,4 13.5,4 13.5,7 10.5,7; fill 18,4 21,4 21,7 18,7; 6,14 12,20 18,14",
    ),
);
/// More would leave the items no room.
const MOST_FIRST: usize = 19;
const PADDING: i32 = 6;
const ENTRY_HEIGHT: i32 = CELL_HEIGHT + 8;
/// The widths of a palette whose beginner's pictures are at twice their size, and of one for less room.
pub(super) const WIDTHS: [i32; 2] =
    [3 * (2 * CELL_WIDTH + 8) + 2 * PADDING, 4 * (CELL_WIDTH + 12) + 2 * PADDING];
const LEAST_HEIGHT_FOR_LARGE: i32 = 540;

#[derive(Default)]
pub(super) struct Palette {
    tab: usize,
    topic: usize,
    items: ItemPicker,
    /// The banks' buttons, which a beginner would take for items, are shown on the first tab too.
    shows_banks: bool,
    list: Scroll,
}

/// The places of a grid of a number of columns, along its rows.
pub(super) fn cells(area: Rect, columns: i32, height: i32) -> impl Iterator<Item = Rect> {
    let edge = move |column: i32| area.x + area.width * column / columns;
    (0..).map(move |at| {
        let column = at % columns;
        Rect::new(
            edge(column),
            area.y + at / columns * height,
            edge(column + 1) - edge(column),
            height,
        )
    })
}

/// Draws an entry's tile, with its name if there is room beside the picture.
pub(super) fn tile(ui: &mut Ui<'_>, entry: &Entry, place: Rect, language: Language) {
    if !ui.draws() || place.intersect(ui.visible()).area() == 0 {
        return;
    }
    let ((ground, edge), mut rect) = (pictures::colours(entry.word()), place.inset(2));
    let border = if ui.hovered(place) { (2, theme::ACCENT) } else { (1, edge) };
    ui.framed(rect, border, ground);
    if rect.width > 3 * CELL_WIDTH {
        pictures::draw(ui, entry.word().id(), rect.cut_left(CELL_WIDTH + 8), 1);
        ui.value(&entry.name(language, ui.language()), rect.padded(2, 0), WORD);
    } else {
        pictures::draw(ui, entry.word().id(), rect, (rect.height / CELL_HEIGHT).max(1));
    }
    ui.tip(place, |ui| entry.tip(language, ui.language()));
    let name = match entry {
        Entry::Command(_) | Entry::Construct(_) | Entry::Operator(_) | Entry::Named(_) => {
            entry.word().id().into()
        }
        own => own.name(language, language),
    };
    ui.landmark(&format!("entry {name}"), place);
}

/// A scrolled grid of entries; gives the one for which `is_taken` holds.
pub(super) fn list(
    ui: &mut Ui<'_>,
    (area, columns): (Rect, i32),
    scroll: &mut Scroll,
    (entries, language): (Vec<Entry>, Language),
    is_taken: fn(&mut Ui<'_>, Rect) -> bool,
) -> Option<Entry> {
    let mut taken = None;
    scroll.show(ui, area, |ui, contents| {
        let mut height = 0;
        for (place, entry) in cells(contents, columns, ui.target(ENTRY_HEIGHT)).zip(entries) {
            tile(ui, &entry, place, language);
            height = place.bottom() - contents.y;
            if is_taken(ui, place) {
                taken = Some(entry);
            }
        }
        height
    });
    taken
}

/// A row or rows of pictures, of which one is chosen; gives the one that is clicked.
pub(super) fn picture_tabs(
    ui: &mut Ui<'_>,
    area: &mut Rect,
    tabs: &[(&str, &str, Message)],
    chosen: usize,
) -> Option<usize> {
    let (columns, height) = (
        (area.width / if ui.is_touch() { BUTTON } else { CELL_WIDTH + 2 }).max(1),
        ui.target(CELL_HEIGHT + 6),
    );
    let rows = tabs.len().div_ceil(columns as usize) as i32;
    let (strip, mut clicked) = (area.cut_top(rows * height), None);
    for (index, (place, (id, picture, name))) in cells(strip, columns, height).zip(tabs).enumerate()
    {
        if index == chosen {
            ui.blank_button(place, Look::Chosen);
        } else if ui.hovered(place) {
            ui.rounded(place, theme::RADIUS, theme::SHADE);
        }
        pictures::draw(ui, picture, place, 1);
        ui.tip(place, |ui| ui.word(name));
        ui.landmark(&format!("topic {id}"), place);
        clicked = clicked.or(ui.clicked(place).then_some(index));
    }
    clicked
}

fn statements(words: impl IntoIterator<Item = Word>) -> impl Iterator<Item = Entry> {
    words
        .into_iter()
        .map(Entry::with_id)
        .filter(|entry| matches!(entry, Entry::Command(_) | Entry::Construct(_)))
}

pub(super) fn helpers(outline: &Outline) -> impl Iterator<Item = Entry> {
    outline.names.helpers.iter().cloned().map(Entry::Helper)
}

/// The first tab's: a lesson's own words and the new line, or else the beginner's.
pub(super) fn first_entries(words: &[&'static str]) -> Vec<Entry> {
    match words {
        [] => BEGINNER.map(Entry::with_id).into(),
        _ => statements(words.iter().take(MOST_FIRST).chain(&["blank"]).map(|id| Word::from(*id)))
            .collect(),
    }
}

/// Lets a teacher tick the first tab's entries, among the beginner's and these words. Says whether `chosen` has changed.
pub(in crate::studio) fn choose_first(
    ui: &mut Ui<'_>,
    (area, scroll): (Rect, &mut Scroll),
    words: &[&'static str],
    chosen: &mut Vec<String>,
) -> bool {
    let usual = BEGINNER.into_iter().filter(|word| word.id() != "blank");
    let others = words.iter().map(|id| Word::from(*id)).filter(|word| !BEGINNER.contains(word));
    let (entries, mut clicked) = (Vec::from_iter(statements(usual.chain(others))), None);
    let is_chosen = |id: &str| chosen.iter().any(|own| own == id);
    scroll.show(ui, area, |ui, page| {
        let mut end = 0;
        for (mut place, entry) in cells(page, (page.width / 230).max(1), BUTTON + 8).zip(&entries) {
            let id = entry.word().id();
            clicked = clicked.or(ui.clicked(place).then_some(id));
            ui.check_box(place.cut_left(BUTTON), is_chosen(id));
            tile(ui, entry, place, ui.language());
            end = place.bottom() - page.y;
        }
        end
    });
    let Some(clicked) = clicked else { return false };
    let ids = entries.iter().map(|entry| entry.word().id());
    *chosen = ids.filter(|id| is_chosen(id) != (*id == clicked)).map(str::to_owned).collect();
    true
}

fn is_pressed(ui: &mut Ui<'_>, place: Rect) -> bool {
    ui.pressed(place, Button::Left)
}

impl Palette {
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
        let mut inside = area.padded(PADDING, 3);
        let mut top = inside.cut_top(ui.target(BUTTON - 4));
        self.tab = ui.tabs(top, &TABS, self.tab).unwrap_or(self.tab);
        inside.cut_top(PADDING - 2);
        if self.tab == 0 {
            let switch = top.cut_right(top.height).padded(0, 2);
            self.shows_banks ^= ui.tool(switch, BANKS, Look::chosen_if(self.shows_banks));
            let is_large = area.width >= WIDTHS[0] && area.height >= LEAST_HEIGHT_FOR_LARGE;
            if !first.is_empty() && !self.shows_banks {
                return self.lesson(ui, inside, first, outline);
            }
            let pressed = Self::beginner(
                ui,
                &mut inside,
                is_large,
                (first_entries(first), outline.language()),
            );
            return self.items(ui, inside, outline).or(pressed);
        }
        let topics: Vec<_> = catalogue::topics()
            .map(|(id, picture)| (id, picture, catalogue::topic_name(id)))
            .collect();
        if let Some(topic) = picture_tabs(ui, &mut inside, &topics, self.topic) {
            (self.topic, self.list.offset) = (topic, 0);
        }
        let (topic, _, name) = &topics[self.topic];
        let heading = theme::Style { size: 14, ..STRONG.coloured(theme::FAINT) };
        ui.label(&ui.word(name), inside.cut_top(26).padded(2, 0), heading, Align::Left);
        if *topic == "items" {
            return self.items(ui, inside, outline);
        }
        let entries = (catalogue::entries(topic, outline, byte), outline.language());
        list(
            ui,
            (Rect { width: inside.width + 4, ..inside }, 1),
            &mut self.list,
            entries,
            is_pressed,
        )
    }

    /// Only what a lesson needs, so each has room for its name.
    fn lesson(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        first: &[&'static str],
        outline: &Outline,
    ) -> Option<Entry> {
        let (language, mut pressed) = (outline.language(), None);
        self.list.show(ui, Rect { width: area.width + 4, ..area }, |ui, whole| {
            let mut page = Rect { height: i32::MAX / 2, ..whole };
            let (words, own) =
                (statements(first.iter().map(|id| Word::from(*id))), helpers(outline));
            for entry in words.take(MOST_FIRST).chain(own) {
                let place =
                    page.cut_top(if area.height > LEAST_HEIGHT_FOR_LARGE - 60 && first.len() < 7 {
                        52
                    } else {
                        ui.target(ENTRY_HEIGHT + 2)
                    });
                tile(ui, &entry, place, language);
                pressed = pressed.take().or(is_pressed(ui, place).then_some(entry));
            }
            page.cut_top(PADDING);
            let (items, columns) =
                (&outline.assets.featured, (page.width / (CELL_WIDTH * 3 / 2 + 6)).max(1));
            let height = (page.width / columns - 4) * CELL_HEIGHT / CELL_WIDTH + 4;
            let grid = page.cut_top(items.len().div_ceil(columns as usize) as i32 * height);
            for (place, item) in cells(grid, columns, height).zip(items) {
                show_item(ui, place, &outline.assets, *item, language, false);
                pressed = pressed.take().or(is_pressed(ui, place).then_some(Entry::Item(*item)));
            }
            page.y - whole.y
        });
        pressed
    }

    fn beginner(
        ui: &mut Ui<'_>,
        area: &mut Rect,
        is_large: bool,
        (entries, language): (Vec<Entry>, Language),
    ) -> Option<Entry> {
        let (columns, height) =
            if is_large { (3, 2 * CELL_HEIGHT + 8) } else { (4, CELL_HEIGHT + 12) };
        let grid = area.cut_top(entries.len().div_ceil(columns as usize) as i32 * height + PADDING);
        let mut pressed = None;
        for (place, entry) in cells(grid, columns, height).zip(entries) {
            tile(ui, &entry, place, language);
            pressed = pressed.or(is_pressed(ui, place).then_some(entry));
        }
        pressed
    }

    fn items(&mut self, ui: &mut Ui<'_>, area: Rect, outline: &Outline) -> Option<Entry> {
        let area = Rect { width: area.width + 4, ..area };
        let show =
            if self.tab == 0 && !self.shows_banks { ItemPicker::grid } else { ItemPicker::show };
        match show(&mut self.items, ui, area, &outline.assets, outline.language(), None)? {
            Pick::Pressed(item) => Some(Entry::Item(item)),
            Pick::Clicked(_) => None,
        }
    }
}
