//! What an open popup remembers, and the change that its text stands for.

use super::page::Page;
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::Message;
use crate::core::sound::{Clip, Cue};
use crate::core::stage::Stage;
use crate::studio::icons::change::{Care, Change};
use crate::studio::icons::outline::Outline;
use crate::studio::icons::phrases::{Outcome, Phrase};
use crate::studio::icons::rewrite::Spot;
use crate::studio::icons::row::{Face, Holds};
use crate::studio::item_picker::ItemPicker;
use crate::ui::{Field, Scroll};
use std::collections::BTreeMap;

pub(in crate::studio::icons) struct Popup {
    pub(in crate::studio::icons) spot: Spot,
    /// Where it is. It stays there while the program changes under it.
    pub(in crate::studio::icons) place: Option<Rect>,
    /// Its changes so far are the document's last step, which further ones join.
    pub(in crate::studio::icons) has_step: bool,
    pub(super) holds: Holds,
    pub(super) page: Page,
    pub(super) field: Field,
    /// Nothing has been keyed in yet, so the first key starts anew.
    pub(super) is_fresh: bool,
    /// Why the field's text is not in the program.
    pub(in crate::studio::icons) objection: Option<Message>,
    pub(super) capitals: bool,
    pub(super) items: ItemPicker,
    pub(super) list: Scroll,
    /// By name, made when they first come into view.
    pub(super) scene_pictures: BTreeMap<String, Canvas>,
    /// What a point is picked on.
    pub(in crate::studio::icons) stage: Option<Stage>,
    /// The first chord and the lowest pitch that the piano roll shows.
    pub(super) roll: Option<(usize, u8)>,
    /// What has been tried last.
    pub(in crate::studio::icons) heard: Option<Cue>,
}

/// What the user has asked for.
pub(in crate::studio::icons) enum Request {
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
    pub(in crate::studio::icons) fn new(outline: &Outline, spot: Spot) -> Self {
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
            stage: None,
            roll: None,
            heard: None,
        };
        if let Some(Face::Item(item)) = face {
            popup.items.reveal(*item);
        }
        popup.turn_to(page, outline);
        popup
    }

    /// Whether the slot is still there after a change.
    pub(in crate::studio::icons) fn fits(&self, outline: &Outline) -> bool {
        let slot = outline.rows.get(self.spot.row).and_then(|row| row.slots.get(self.spot.slot));
        slot.is_some_and(|slot| slot.holds == self.holds)
    }

    fn is_text(&self) -> bool {
        self.holds == Holds::Value && self.page == Page::Text
    }

    pub(super) fn turn_to(&mut self, page: Page, outline: &Outline) {
        (self.page, self.is_fresh, self.objection, self.list.offset) = (page, true, None, 0);
        self.field = Field::new(match outline.rows[self.spot.row].only_face(self.spot.slot) {
            _ if self.holds == Holds::Comment => outline.comment_text(self.spot),
            Some(Face::Text(text)) if self.is_text() => text,
            _ if self.is_text() => "",
            _ => outline.written(outline.slot(self.spot)),
        });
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
    pub(in crate::studio::icons) fn last_change(&self, outline: &Outline) -> Outcome<Change> {
        match &self.objection {
            Some(objection) => Err(objection.clone()),
            None if self.holds == Holds::Broken => self.typed(outline),
            None => Ok(Change::default()),
        }
    }

    pub(super) fn edited(&mut self, outline: &Outline) -> Option<Request> {
        self.is_fresh = false;
        (self.holds != Holds::Broken).then(|| Request::Try(self.typed(outline)))
    }

    /// Writes a value that has been picked, and stays open.
    pub(super) fn picked(&mut self, text: &str, outline: &Outline) -> Option<Request> {
        let request = self.keyed(text, outline);
        self.is_fresh = true;
        request
    }

    pub(super) fn play(&mut self, clip: Clip) {
        // A run numbers its sounds upwards, so these never meet.
        let number = self.heard.as_ref().map_or(u64::MAX, |last| last.number - 1);
        self.heard = Some(Cue { number, seconds: clip.seconds(), clip, played: None, volume: 1.0 });
    }

    pub(super) fn keyed(&mut self, text: &str, outline: &Outline) -> Option<Request> {
        self.field = Field::default();
        self.field.insert(text);
        self.edited(outline)
    }
}
