//! The card that opens beside a slot, in which its contents are picked, keyed in or typed.

mod pages;

use std::collections::BTreeMap;

use super::catalogue::{self, Entry, WRAPPERS};
use super::change::{Care, Change};
use super::outline::{Defined, Face, Family, Holds, Outline};
use super::pads;
use super::palette::{self, cells};
use super::phrases::{Outcome, Phrase};
use super::rewrite::Spot;
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::{Language, Message};
use crate::studio::item_picker::ItemPicker;
use crate::ui::theme::{self, BODY, BUTTON, STRONG, Style};
use crate::ui::{Action, Field, Finish, Icon, Key, Look, Scroll, Ui};
use pages::Page;

const DONE: Action = Action::new("icons-done", Icon::TICK);
const LARGER: Action = Action::new(
    "icons-larger",
    Icon("7,5 3,5 3,19 7,19; 17,5 21,5 21,19 17,19; fill arc 12,12,2,0,360"),
);
const PEEL: Action = Action::new(
    "icons-peel",
    Icon("3,12 9,12; 6,9 9,12 6,15; 21,12 15,12; 18,9 15,12 18,15; 12,6 12,18"),
);
const DROP: Action = Action::new("icons-drop", super::tools::BIN);

const WIDTH: i32 = 352;
const PADDING: i32 = 8;
const PAGE_HEIGHT: i32 = 204;
const TAB_HEIGHT: i32 = 39;
const CHOICE_HEIGHT: i32 = 37;
const OFFERED_NAMES: usize = 6;

pub(super) struct Popup {
    pub(super) spot: Spot,
    /// Where it is. It stays there while the program changes under it.
    pub(super) place: Option<Rect>,
    /// Its changes so far are the document's last step, which further ones join.
    pub(super) has_step: bool,
    holds: Holds,
    page: Page,
    field: Field,
    /// Nothing has been keyed in yet, so the first key starts anew.
    is_fresh: bool,
    /// Why the field's text is not in the program.
    pub(super) objection: Option<Message>,
    capitals: bool,
    items: ItemPicker,
    list: Scroll,
    /// By name, made when they first come into view.
    scene_pictures: BTreeMap<String, Canvas>,
}

/// What the user has asked for.
pub(super) enum Request {
    /// A change that shows at once, while the card stays open.
    Try(Outcome<Change>),
    /// A change after which it closes.
    Finish(Outcome<Change>),
    /// To take back what it has changed, and close.
    Cancel,
    Edit(Spot),
    /// To close, and throw the selected statement away.
    Delete,
}

impl Popup {
    pub(super) fn new(outline: &Outline, spot: Spot) -> Self {
        let (slot, face) = (outline.slot(spot), outline.rows[spot.row].only_face(spot.slot));
        let page = Page::first(outline, spot);
        let (field, items, list) = Default::default();
        let mut popup = Self {
            spot,
            place: None,
            has_step: false,
            holds: slot.holds,
            page,
            field,
            is_fresh: true,
            objection: None,
            capitals: false,
            items,
            list,
            scene_pictures: BTreeMap::new(),
        };
        if let Some(Face::Item(item)) = face {
            popup.items.reveal(*item);
        }
        popup.turn_to(page, outline);
        popup
    }

    /// Whether the slot is still there after a change.
    pub(super) fn fits(&self, outline: &Outline) -> bool {
        let slot = outline.rows.get(self.spot.row).and_then(|row| row.slots.get(self.spot.slot));
        slot.is_some_and(|slot| slot.holds == self.holds)
    }

    fn is_text(&self) -> bool {
        self.holds == Holds::Value && self.page == Page::Text
    }

    fn turn_to(&mut self, page: Page, outline: &Outline) {
        (self.page, self.is_fresh, self.objection, self.list.offset) = (page, true, None, 0);
        self.field = Field::new(match outline.rows[self.spot.row].only_face(self.spot.slot) {
            _ if self.holds == Holds::Comment => outline.comment_text(self.spot),
            Some(Face::Text(text)) if self.is_text() => text,
            _ if self.is_text() => "",
            _ => outline.written(outline.slot(self.spot)),
        });
    }

    pub(super) fn size(&self) -> (i32, i32) {
        let body = match self.holds {
            Holds::Value | Holds::Target | Holds::Definition(_) => TAB_HEIGHT + PAGE_HEIGHT,
            Holds::Comment | Holds::Broken => PAGE_HEIGHT,
            Holds::Member | Holds::Type => 4 * CHOICE_HEIGHT,
            Holds::Operator(Family::Arithmetic | Family::Comparison) => 3 * CHOICE_HEIGHT,
            Holds::Language => 2 * CHOICE_HEIGHT,
            Holds::Operator(_) => CHOICE_HEIGHT,
        };
        (WIDTH, body + BUTTON + 3 * PADDING)
    }

    /// The change that the field's text stands for.
    fn typed(&self, outline: &Outline) -> Outcome<Change> {
        let (spot, text) = (self.spot, self.field.text());
        match self.holds {
            Holds::Comment => Ok(outline.commenting(spot, text)),
            Holds::Definition(_) => outline.renaming(spot, text),
            Holds::Broken => Ok(Change::of(outline.slot(spot).span.clone(), text).with(Care::Free)),
            _ if self.is_text() => Ok(outline.setting(spot, &Phrase::quoted(text))),
            _ => {
                let value = outline.phrasebook(spot).typed(text.trim_end_matches('.'));
                Ok(outline.setting(spot, &value.ok_or_else(|| Message::new("icons-not-a-value"))?))
            }
        }
    }

    /// What is still to be done as it closes: a broken line changes only then, since its slot goes.
    pub(super) fn last_change(&self, outline: &Outline) -> Outcome<Change> {
        match &self.objection {
            Some(objection) => Err(objection.clone()),
            None if self.holds == Holds::Broken => self.typed(outline),
            None => Ok(Change::default()),
        }
    }

    fn edited(&mut self, outline: &Outline) -> Option<Request> {
        self.is_fresh = false;
        (self.holds != Holds::Broken).then(|| Request::Try(self.typed(outline)))
    }

    fn keyed(&mut self, text: &str, outline: &Outline) -> Option<Request> {
        self.field = Field::default();
        self.field.insert(text);
        self.edited(outline)
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        card: Rect,
        outline: &Outline,
        has_keyboard: bool,
    ) -> Option<Request> {
        ui.rounded(card.moved(2, 3), theme::RADIUS, theme::EDGE.mix(theme::INK, 40));
        ui.framed(card, (2, theme::ACCENT), theme::PAPER);
        // Whoever clicks an item and presses Delete means the icon, and not the field's text.
        if has_keyboard && self.page == Page::Item && self.is_fresh && ui.key(Key::Delete) {
            return Some(Request::Delete);
        }
        let mut inside = card.inset(PADDING);
        let top = inside.cut_top(BUTTON + PADDING).cut_top(BUTTON);
        let request = self.top_row(ui, top, outline, has_keyboard);
        let language = outline.language();
        let chosen = match self.holds {
            Holds::Value | Holds::Target => return self.value(ui, inside, outline).or(request),
            Holds::Definition(defined) => {
                let offer = self.offer_names(ui, inside.cut_top(TAB_HEIGHT), outline, defined);
                return self.keyboard(ui, inside, outline).or(offer).or(request);
            }
            Holds::Comment | Holds::Broken => {
                return self.keyboard(ui, inside, outline).or(request);
            }
            Holds::Language => {
                let names = Language::ALL.map(Language::own_name);
                choice(ui, inside, 2, &names).map(|index| outline.translating(Language::ALL[index]))
            }
            Holds::Operator(Family::Assignment) => {
                let signs = ["=", "+=", "-=", "*=", "/="];
                choice(ui, inside, 5, &signs)
                    .map(|index| Ok(outline.sign_setting(self.spot, signs[index])))
            }
            Holds::Operator(_) | Holds::Member | Holds::Type => {
                let entries = match self.holds {
                    Holds::Operator(family) => {
                        let kin = WRAPPERS.iter().filter(|wrapper| wrapper.family == Some(family));
                        kin.map(Entry::Operator).collect()
                    }
                    Holds::Member => catalogue::members(outline).collect(),
                    _ => outline.names.types.iter().cloned().map(Entry::New).collect(),
                };
                let entry = self.entries(ui, (inside, 2), (entries, language));
                entry.map(|entry| outline.choosing(self.spot, &entry))
            }
        };
        chosen.map(Request::Finish).or(request)
    }

    fn top_row(
        &mut self,
        ui: &mut Ui<'_>,
        mut row: Rect,
        outline: &Outline,
        has_keyboard: bool,
    ) -> Option<Request> {
        let (spot, mut request) = (self.spot, None);
        if ui.tool_right(&mut row, DONE, Look::Go) {
            request = Some(Request::Finish(self.last_change(outline)));
        }
        for (action, change) in [(DROP, outline.dropping(spot)), (PEEL, outline.peeling(spot))] {
            if change.is_some() && ui.tool_right(&mut row, action, Look::Plain) {
                request = change.map(|change| Request::Finish(Ok(change)));
            }
        }
        if outline.parent(spot).is_some() && ui.tool_right(&mut row, LARGER, Look::Plain) {
            request = outline.parent(spot).map(Request::Edit);
        }
        row.cut_right(4);
        if matches!(self.holds, Holds::Operator(_) | Holds::Language | Holds::Member | Holds::Type)
        {
            let whole = outline.slot(outline.parent(spot).unwrap_or(spot));
            ui.value(outline.written(whole).trim(), row.padded(4, 0), STRONG);
            return request.or((has_keyboard && ui.key(Key::Escape)).then_some(Request::Cancel));
        }
        let before = self.field.text().to_owned();
        let style = if self.objection.is_some() { BODY.coloured(theme::ERROR) } else { BODY };
        match self.field.show(ui, row, style, has_keyboard) {
            Some(Finish::Accepted) => Some(Request::Finish(self.last_change(outline))),
            Some(Finish::Cancelled) => Some(Request::Cancel),
            None if self.field.text() != before => self.edited(outline),
            None => request,
        }
    }

    fn offer_names(
        &mut self,
        ui: &mut Ui<'_>,
        row: Rect,
        outline: &Outline,
        defined: Defined,
    ) -> Option<Request> {
        let is_method = outline.rows[self.spot.row].parent.is_some() && defined == Defined::Helper;
        let book = outline.phrasebook(self.spot);
        let names = is_method
            .then(|| "init".to_owned())
            .into_iter()
            .chain(book.fresh_names(defined.purpose()));
        let names: Vec<_> = names.take(OFFERED_NAMES / 2).collect();
        let index = choice(ui, row, 3, &names)?;
        Some(Request::Finish(outline.renaming(self.spot, &names[index])))
    }

    fn keyboard(&mut self, ui: &mut Ui<'_>, area: Rect, outline: &Outline) -> Option<Request> {
        let starts_anew = self.is_fresh && self.holds != Holds::Broken;
        let text = if starts_anew { "" } else { self.field.text() };
        let text = pads::keyboard(ui, area, text, &mut self.capitals, outline.language())?;
        self.keyed(&text, outline)
    }

    fn entries(
        &mut self,
        ui: &mut Ui<'_>,
        (area, columns): (Rect, i32),
        entries: (Vec<Entry>, Language),
    ) -> Option<Entry> {
        let area = Rect { width: area.width + PADDING - 2, ..area };
        palette::list(ui, (area, columns), &mut self.list, entries, |ui, place| ui.clicked(place))
    }
}

fn choice(ui: &mut Ui<'_>, area: Rect, columns: i32, names: &[impl AsRef<str>]) -> Option<usize> {
    choice_of(ui, area, (columns, CHOICE_HEIGHT), names)
}

/// A grid of buttons with words on them; gives the one that is clicked.
fn choice_of(
    ui: &mut Ui<'_>,
    area: Rect,
    (columns, height): (i32, i32),
    names: &[impl AsRef<str>],
) -> Option<usize> {
    let (style, mut clicked) = (Style { size: 14, ..STRONG }, None);
    for (index, (place, name)) in cells(area, columns, height).zip(names).enumerate() {
        clicked =
            clicked.or(pads::key(ui, place, name.as_ref(), style, Look::Plain).then_some(index));
    }
    clicked
}

/// Where a card of a size goes in `area` so as not to cover what it is `about`.
pub(super) fn beside(about: Rect, (width, height): (i32, i32), area: Rect) -> Rect {
    let (x, y) = match () {
        () if about.bottom() + 4 + height <= area.bottom() => (about.x - 40, about.bottom() + 4),
        () if about.y - 4 - height >= area.y => (about.x - 40, about.y - 4 - height),
        () if about.right() + 6 + width <= area.right() => {
            (about.right() + 6, about.y - height / 2)
        }
        () => (about.x - 6 - width, about.y - height / 2),
    };
    Rect::new(
        x.min(area.right() - width).max(area.x),
        y.min(area.bottom() - height).max(area.y),
        width,
        height,
    )
}
