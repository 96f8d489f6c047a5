//! A card in front of the screen. What lies behind it is shown with [`Ui::enabled_if`].

use super::theme::{self, BODY, BUTTON, GAP, HEADING, Style};
use super::{Action, Align, Icon, Key, Look, Ui};
use crate::core::canvas::Rect;

const CLOSE: Action = Action::new("ui-close", Icon::CLOSE).key(Key::Escape);
const NOTICE_WIDTH: i32 = 560;

/// What has come of a dialog or a menu so far.
pub(crate) enum Answer<T> {
    Open,
    Cancelled,
    Given(T),
}

impl<T> Answer<T> {
    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Answer<U> {
        match self {
            Self::Open => Answer::Open,
            Self::Cancelled => Answer::Cancelled,
            Self::Given(value) => Answer::Given(change(value)),
        }
    }
}

impl<D> Answer<Option<D>> {
    /// The dialog to show next: `present` while it is open, else the one that it has led to.
    pub(crate) fn or_still(self, present: D) -> Option<D> {
        match self {
            Self::Open => Some(present),
            Self::Cancelled => None,
            Self::Given(next) => next,
        }
    }
}

impl Ui<'_> {
    /// The room around a dialog's card, and inside its edge.
    fn dialog_margins(&self) -> (i32, i32) {
        if self.is_wide() { (GAP, 18) } else { (2, 8) }
    }

    /// The width inside a dialog that asks for this one.
    pub(crate) fn dialog_width(&self, wanted: i32) -> i32 {
        let (around, margin) = self.dialog_margins();
        wanted.min(self.screen().width - 2 * (around + margin))
    }

    /// Draws a dialog with about this much room inside. Gives the room, or `None` if it is closed.
    pub(crate) fn dialog(&mut self, title: &str, (width, height): (i32, i32)) -> Option<Rect> {
        let (screen, (around, margin)) = (self.screen(), self.dialog_margins());
        self.tint(screen, theme::INK, 130);
        let card = screen
            .centred(width + 2 * margin, height + BUTTON + GAP + 2 * margin)
            .intersect(screen.inset(around));
        self.card(card);
        let mut inside = card.inset(margin);
        let mut top = inside.cut_top(BUTTON + GAP).cut_top(BUTTON);
        let closed = self.tool_right(&mut top, CLOSE, Look::Plain);
        if self.text_width(title, HEADING) <= top.width {
            self.label(title, top, HEADING, Align::Left);
        } else {
            self.paragraph(title, top.padded(0, -3), Style { size: 16, ..HEADING });
        }
        (!closed).then_some(inside)
    }

    /// A dialog with a bar that is filled to `share`. Says whether the user is still waiting.
    pub(crate) fn busy(&mut self, title: &str, share: f64) -> bool {
        let inside = self.dialog(title, (420, 20));
        inside.inspect(|it| self.progress(it.centred(it.width, 14), share, theme::GO)).is_some()
    }

    /// [`Self::notice`] as one of a screen's dialogs, under the program's own name.
    pub(crate) fn tell<T>(&mut self, text: &str) -> Answer<T> {
        if self.notice("Baltík", text) { Answer::Cancelled } else { Answer::Open }
    }

    /// A dialog that only tells something. Says whether it is closed.
    pub(crate) fn notice(&mut self, title: &str, text: &str) -> bool {
        let height =
            self.paragraph_height(text, self.dialog_width(NOTICE_WIDTH), BODY) + GAP + BUTTON;
        let Some(mut inside) = self.dialog(title, (NOTICE_WIDTH, height)) else { return true };
        let place = inside.cut_bottom(BUTTON).cut_right(110);
        self.paragraph(text, inside, BODY);
        self.button(place, None, &self.say("ui-ok"), Look::Main) || self.key(Key::Enter)
    }
}
