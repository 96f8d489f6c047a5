//! Rows of buttons. What has no room in its row is folded into the screen's one menu of more.

use super::theme::BUTTON;
use super::{Action, Answer, Event, Icon, Look, Ui};
use crate::core::canvas::Rect;

impl Action {
    pub(crate) const MORE: Self = Self::new(
        "ui-more",
        Icon("fill arc 5,12,0.9,0,360; fill arc 12,12,0.9,0,360; fill arc 19,12,0.9,0,360"),
    );
}

/// The end of a row that a button is taken off.
type End = fn(&mut Rect, i32) -> Rect;

impl Ui<'_> {
    /// Takes the place of a square button, and a gap, off the left of a row.
    pub(crate) fn tool_left(&mut self, row: &mut Rect, action: Action, look: Look) -> bool {
        self.in_row((row, Rect::cut_left), BUTTON, action, look)
    }

    pub(crate) fn tool_right(&mut self, row: &mut Rect, action: Action, look: Look) -> bool {
        self.in_row((row, Rect::cut_right), BUTTON, action, look)
    }

    /// The same for a button with its name, if that fits.
    pub(crate) fn action_left(&mut self, row: &mut Rect, action: Action, look: Look) -> bool {
        self.in_row((row, Rect::cut_left), self.action_width(action), action, look)
    }

    pub(crate) fn action_right(&mut self, row: &mut Rect, action: Action, look: Look) -> bool {
        self.in_row((row, Rect::cut_right), self.action_width(action), action, look)
    }

    /// With its name only if that leaves `spare` of the row for others.
    pub(crate) fn sparing_right(
        &mut self,
        row: &mut Rect,
        spare: i32,
        action: Action,
        look: Look,
    ) -> bool {
        let is_roomy = row.width >= self.action_width(action) + 6 + spare;
        if is_roomy {
            self.action_right(row, action, look)
        } else {
            self.tool_right(row, action, look)
        }
    }

    fn in_row(
        &mut self,
        (row, cut): (&mut Rect, End),
        width: i32,
        action: Action,
        look: Look,
    ) -> bool {
        if self.folds || row.width < BUTTON {
            return self.fold(action, look);
        }
        let (width, gap) =
            if width > row.width || width == BUTTON { (BUTTON, 4) } else { (width, 6) };
        let place = cut(&mut cut(row, width + gap), width);
        self.action(place.centred(width, BUTTON), action, look)
    }

    /// Folds all the buttons that `show` puts in rows, if `folds`.
    pub(crate) fn folded_if<T>(&mut self, folds: bool, show: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.folds;
        self.folds |= folds;
        let result = show(self);
        self.folds = outer;
        result
    }

    /// Offers an action only in the menu of more and by its key, and says whether it is used.
    pub(crate) fn fold(&mut self, action: Action, look: Look) -> bool {
        self.folded.extend(look.is_usable().then_some(action));
        look.is_usable() && self.shortcut(action)
    }

    /// Takes the button of that menu off the right of a row.
    pub(crate) fn more_button(&mut self, row: &mut Rect) {
        let corner = (row.right(), row.bottom());
        if self.tool_right(row, Action::MORE, Look::OnBar) {
            self.shell.unfolded = Some(corner);
        }
    }

    pub(super) fn show_folded(&mut self) {
        let Some(corner) = self.shell.unfolded else {
            if self.draws {
                // The bar's own buttons come first, and matter least.
                self.shell.folded = self.folded.drain(..).rev().collect();
            }
            return;
        };
        let actions = self.shell.folded.clone();
        match self.menu(corner, &actions) {
            Answer::Open => return,
            Answer::Cancelled => {}
            Answer::Given(index) => self.shell.events.push_front(Event::Act(actions[index].name)),
        }
        self.shell.unfolded = None;
    }
}
