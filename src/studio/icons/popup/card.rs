//! The popup's card: its place, its top row, and what is below that for each kind of slot.

use super::page::Page;
use super::parts::{CHOICE_HEIGHT, OFFERED_NAMES, PADDING, TAB_HEIGHT, choice};
use super::state::{Popup, Request};
use crate::core::canvas::Rect;
use crate::core::locale::Language;
use crate::studio::icons::catalogue::{self, Entry, WRAPPERS};
use crate::studio::icons::outline::Outline;
use crate::studio::icons::pictures::BIN;
use crate::studio::icons::row::{Defined, Family, Holds};
use crate::ui::theme::{self, BODY, BUTTON, STRONG};
use crate::ui::{Action, Finish, Icon, Key, Look, Ui, Zone};

const DONE: Action = Action::new("icons-done", Icon::TICK);
const LARGER: Action = Action::new(
    "icons-larger",
    Icon("7,5 3,5 3,19 7,19; 17,5 21,5 21,19 17,19; fill arc 12,12,2,0,360"),
);
const PEEL: Action = Action::new(
    "icons-peel",
    Icon("3,12 9,12; 6,9 9,12 6,15; 21,12 15,12; 18,9 15,12 18,15; 12,6 12,18"),
);
const DROP: Action = Action::new("icons-drop", BIN);

const WIDTH: i32 = 352;
const PAGE_HEIGHT: i32 = 204;
const ROLL_HEIGHT: i32 = 300;

impl Popup {
    pub(in crate::studio::icons) fn size(&self, ui: &Ui<'_>) -> (i32, i32) {
        let choice = ui.target(CHOICE_HEIGHT);
        let body = match self.holds {
            Holds::Value if self.page == Page::Tune => TAB_HEIGHT + ROLL_HEIGHT,
            Holds::Value | Holds::Target | Holds::Definition(_) => TAB_HEIGHT + PAGE_HEIGHT,
            Holds::Comment | Holds::Broken => PAGE_HEIGHT,
            Holds::Member | Holds::Type => 4 * choice,
            Holds::Operator(Family::Arithmetic | Family::Comparison) => 3 * choice,
            Holds::Language => 2 * choice,
            Holds::Operator(_) => choice,
        };
        (WIDTH, body + BUTTON + 3 * PADDING)
    }

    pub(in crate::studio::icons) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        card: Rect,
        outline: &Outline,
        has_keyboard: bool,
    ) -> Option<Request> {
        ui.rounded(card.moved(2, 3), theme::RADIUS, theme::EDGE.mix(theme::INK, 40));
        ui.framed(card, (2, theme::ACCENT), theme::PAPER);
        ui.zone(card, Zone::Drags);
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
}

/// Where a card of a size goes in `area` so as not to cover what it is `about`.
pub(in crate::studio::icons) fn beside(
    about: Rect,
    (width, height): (i32, i32),
    area: Rect,
) -> Rect {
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
