//! What the popup's bodies are made of: grids of buttons, lists and a keyboard.

use super::state::{Popup, Request};
use crate::core::canvas::Rect;
use crate::core::locale::Language;
use crate::studio::icons::catalogue::Entry;
use crate::studio::icons::outline::Outline;
use crate::studio::icons::pads;
use crate::studio::icons::palette::{self, cells};
use crate::studio::icons::row::Holds;
use crate::ui::theme::{STRONG, Style};
use crate::ui::{Look, Ui};

pub(super) const PADDING: i32 = 8;
pub(super) const TAB_HEIGHT: i32 = 39;
pub(super) const CHOICE_HEIGHT: i32 = 37;
pub(super) const OFFERED_NAMES: usize = 6;

impl Popup {
    pub(super) fn keyboard(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        outline: &Outline,
    ) -> Option<Request> {
        let starts_anew = self.is_fresh && self.holds != Holds::Broken;
        let text = if starts_anew { "" } else { self.field.text() };
        let text = pads::keyboard(
            ui,
            (area, &mut self.list),
            text,
            &mut self.capitals,
            outline.language(),
        )?;
        self.keyed(&text, outline)
    }

    pub(super) fn entries(
        &mut self,
        ui: &mut Ui<'_>,
        (area, columns): (Rect, i32),
        entries: (Vec<Entry>, Language),
    ) -> Option<Entry> {
        let area = Rect { width: area.width + PADDING - 2, ..area };
        palette::list(ui, (area, columns), &mut self.list, entries, |ui, place| ui.clicked(place))
    }
}

pub(super) fn choice(
    ui: &mut Ui<'_>,
    area: Rect,
    columns: i32,
    names: &[impl AsRef<str>],
) -> Option<usize> {
    choice_of(ui, area, (columns, ui.target(CHOICE_HEIGHT)), names)
}

/// A grid of buttons with words on them; gives the one that is clicked.
pub(super) fn choice_of(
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
