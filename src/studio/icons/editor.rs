//! What the icon view remembers, and how that follows the document's changes.

use super::catalogue::Entry;
use super::snippet::Pictured;
use std::ops::Range;
use std::rc::Rc;

use super::change::{Change, keep_language};
use super::drag::Drag;
use super::layout::Layout;
use super::outline::{Outline, Reading};
use super::palette::Palette;
use super::patch::LARGE;
use super::phrases::Outcome;
use super::popup::Popup;
use super::strip::Strip;
use crate::core::canvas::Rect;
use crate::core::locale::Message;
use crate::core::script::Script;
use crate::core::sound::Cue;
use crate::system::{Job, System};

use crate::studio::document::Document;
use crate::ui::{Event, Scroll, Ui};

#[derive(Default)]
pub(in crate::studio) struct IconEditor {
    /// The program as it was last read.
    pub(super) outline: Option<Rc<Outline>>,
    /// The document's revision that the outline is of.
    revision: u64,
    /// Reads the whole of a revision, after a patch.
    reading: Option<(u64, Job<(Script, Reading)>)>,
    /// The layout before the last change, whose measures the next one reuses.
    earlier: Option<(Rc<Layout>, (i32, i32, bool))>,
    /// Its layout, and what that is for: the sheet's width in logical and in real pixels, and a finger.
    pub(super) layout: Option<(Rc<Layout>, (i32, i32, bool))>,
    /// The gap where the next statement goes. Gap `n` is before row `n`.
    pub(super) gap: usize,
    /// The same place as a byte of the text.
    pub(super) byte: usize,
    /// The byte has been set from outside, and the gap has yet to follow it.
    pub(super) is_sent: bool,
    /// The gap has moved, and has to be brought into view.
    pub(super) reveals: bool,
    pub(super) selected: Range<usize>,
    /// The row that was clicked to select them.
    pub(super) anchor: usize,
    /// Why the last thing that the user tried was not done.
    pub(super) refusal: Option<Message>,
    /// The running line that was last brought into view.
    pub(super) followed: Option<usize>,
    /// The bytes of the statement under the mouse.
    pub(in crate::studio) pointed: Range<usize>,
    pub(super) first: Vec<&'static str>,
    pub(super) palette: Palette,
    pub(super) strip: Strip,
    pub(super) scroll: Scroll,
    pub(super) drag: Option<Drag>,
    pub(super) popup: Option<Popup>,
    /// The corner of the open menu.
    pub(super) menu: Option<(i32, i32)>,
}

/// Where the parts of the view are.
#[derive(Clone, Copy)]
pub(super) struct Places {
    pub(super) palette: Rect,
    pub(super) sheet: Rect,
    pub(super) tools: Rect,
}

impl IconEditor {
    /// With these words on the palette's first tab, if there are any.
    pub(in crate::studio) fn offering(words: &[&'static str]) -> Self {
        Self { first: words.to_vec(), ..Self::default() }
    }

    /// The byte of the text that the user is at.
    pub(in crate::studio) fn cursor(&self) -> usize {
        self.byte
    }

    /// A byte that lies where the next icon would go.
    pub(in crate::studio) fn caret(&mut self, document: &mut Document) -> usize {
        let outline = self.outline(document);
        // While a loop's count is being chosen, the whole loop has to be seen.
        let edited = self.popup.as_ref().map(|popup| outline.rows[popup.spot.row].statement.end);
        edited.unwrap_or(self.gap).checked_sub(1).map_or(0, |row| outline.rows[row].line.end)
    }

    /// Whether this pass may need the stage, to pick a point on.
    pub(in crate::studio) fn wants_stage(&self, ui: &Ui<'_>) -> bool {
        let opens =
            matches!(ui.event(), Some(Event::Press(_) | Event::Release(_) | Event::Down { .. }));
        self.popup.as_ref().map_or(opens, |popup| popup.stage.is_none())
    }

    /// Closes the popup, if one is open.
    pub(in crate::studio) fn finish(&mut self, document: &mut Document) {
        if self.popup.is_some() {
            self.close_popup(document);
        }
    }

    /// Inserts at the cursor a word that makes a statement, or the conjuring of an item.
    pub(in crate::studio) fn take(&mut self, pictured: Pictured, document: &mut Document) {
        let entry = match pictured {
            Pictured::Word(word) => Entry::with_id(word),
            Pictured::Item(item) => Entry::Item(item),
        };
        if matches!(entry, Entry::Command(_) | Entry::Construct(_) | Entry::Item(_)) {
            self.finish(document);
            self.insert(&entry, self.gap, document);
        }
    }

    /// Turns the palette to its first tab, where the user's own items are.
    pub(in crate::studio) fn show_own_items(&mut self) {
        (self.palette, self.strip) = Default::default();
    }

    /// The sound that is being tried.
    pub(in crate::studio) fn heard(&self) -> Option<Cue> {
        self.popup.as_ref()?.heard.clone()
    }

    /// Puts the cursor at a byte of the text, and brings it into view.
    pub(in crate::studio) fn go_to(&mut self, byte: usize) {
        (self.byte, self.is_sent, self.reveals) = (byte, true, true);
        (self.selected, self.popup, self.drag, self.menu) = (0..0, None, None, None);
    }

    /// Selects the statement at a byte.
    pub(in crate::studio) fn select_at(&mut self, byte: usize, document: &mut Document) {
        let outline = self.outline(document);
        self.anchor = outline.row_at(byte).min(outline.rows.len().saturating_sub(1));
        self.selected =
            if outline.rows.is_empty() { 0..0 } else { outline.taken_with(self.anchor) };
    }

    /// The program as it is now. Rows that were held lose their meaning when the text has changed.
    pub(super) fn outline(&mut self, document: &mut Document) -> Rc<Outline> {
        let revision = std::mem::replace(&mut self.revision, document.revision());
        let outline = match self.outline.take() {
            Some(known)
                if revision == document.revision()
                    && Rc::ptr_eq(&known.assets, &document.assets()) =>
            {
                known
            }
            before => {
                let patchable = before.as_ref().filter(|before| {
                    document.text().len() > LARGE && Rc::ptr_eq(&before.assets, &document.assets())
                });
                let patched = patchable.and_then(|before| before.patched(document.text()));
                let outline =
                    patched.unwrap_or_else(|| Outline::new(document.script(), document.assets()));
                self.forget_layout();
                (self.selected, self.popup, self.drag) = (0..0, None, None);
                // A program that has just been opened is added to at its end.
                let gap = if before.is_some() { self.gap } else { usize::MAX };
                self.gap = gap.min(outline.rows.len());
                Rc::new(outline)
            }
        };
        if std::mem::take(&mut self.is_sent) {
            let row = outline.row_at(self.byte);
            self.gap = row
                + usize::from(outline.rows.get(row).is_some_and(|row| self.byte > row.code.start));
        } else if self.byte > outline.source().len()
            || !outline.source().is_char_boundary(self.byte)
        {
            self.byte = outline.byte_at(self.gap);
        }
        Rc::clone(self.outline.insert(outline))
    }

    /// Whether the program has yet to be read whole after an edit.
    pub(in crate::studio) fn is_behind(&mut self, document: &mut Document) -> bool {
        self.outline(document).is_patched
    }

    /// Has that done in the background, and says whether there is something new to show, or soon will be.
    pub(in crate::studio) fn catch_up(&mut self, system: &System, document: &mut Document) -> bool {
        let patched = self.outline(document);
        if !patched.is_patched {
            self.reading = None;
            return false;
        }
        let Some((revision, job)) = &mut self.reading else {
            let read = document.reader();
            let job = Job::start(system, move |_| {
                let (script, assets) = read();
                let reading = Reading::of(&script, &assets);
                Ok(Some((script, reading)))
            });
            self.reading = Some((document.revision(), job));
            return true;
        };
        let (is_current, Some(read)) = (*revision == document.revision(), job.poll()) else {
            return true;
        };
        self.reading = None;
        if let (true, Ok((script, reading))) = (is_current, read) {
            let outline = Outline::of(reading, document.learn(script), document.assets());
            if outline.rows.len() != patched.rows.len() {
                (self.selected, self.drag, self.menu) = (0..0, None, None);
            }
            self.popup.take_if(|popup| !popup.fits(&outline));
            self.gap = self.gap.min(outline.rows.len());
            self.outline = Some(outline.into());
            self.forget_layout();
            if std::mem::take(&mut document.must_keep_language) && keep_language(&patched, document)
            {
                self.gap += 1;
            }
        }
        true
    }

    fn forget_layout(&mut self) {
        self.earlier = self.layout.take().or(self.earlier.take());
    }

    pub(super) fn move_to(&mut self, gap: usize, outline: &Outline) {
        self.gap = gap.min(outline.rows.len());
        self.byte = self.gap.checked_sub(1).map_or(0, |row| outline.rows[row].line.end);
    }

    /// Makes a change and then puts the cursor in a gap, or tells why not. Gives the number of rows
    /// by which everything has moved down besides.
    pub(super) fn make(
        &mut self,
        change: Outcome<Change>,
        gap: usize,
        document: &mut Document,
    ) -> Option<usize> {
        let outline = self.outline(document);
        let joins = self.popup.as_ref().is_some_and(|popup| popup.has_step);
        let shift = change.and_then(|change| change.apply(&outline, document, joins));
        let shift = shift.map_err(|refusal| self.refusal = Some(refusal)).ok()?;
        let outline = self.outline(document);
        self.move_to(gap + shift, &outline);
        Some(shift)
    }

    pub(super) fn close_popup(&mut self, document: &mut Document) {
        let outline = self.outline(document);
        if let Some(change) = self.popup.as_ref().map(|popup| popup.last_change(&outline)) {
            self.make(change, self.gap, document);
            self.popup = None;
        }
    }

    pub(super) fn layout(&mut self, ui: &Ui<'_>, outline: &Outline, places: Places) -> Rc<Layout> {
        let width = places.sheet.width - Scroll::BAR_WIDTH;
        let key = (width, ui.real(Rect::new(0, 0, width, 1)).width, ui.is_touch());
        self.layout.take_if(|(_, made_for)| *made_for != key);
        let earlier = self.earlier.take().filter(|(_, made_for)| *made_for == key);
        let lay_out =
            || Layout::after(earlier.as_ref().map(|(layout, _)| &**layout), ui, outline, width);
        Rc::clone(&self.layout.get_or_insert_with(|| (lay_out().into(), key)).0)
    }

    /// Where the layout's top left corner is on the screen.
    pub(super) fn origin(&self, places: Places) -> (i32, i32) {
        (places.sheet.x, places.sheet.y - self.scroll.offset)
    }
}
