//! A list of actions that pops up. What lies behind it is shown with [`Ui::enabled_if`].

use super::theme::{self, BODY, NOTE, Style};
use super::{Action, Align, Answer, Event, Key, Ui};
use crate::core::canvas::Rect;

const ROW: i32 = 36;
const PADDING: i32 = 6;

impl Ui<'_> {
    /// Shows the actions from a corner, and answers with the index of the one that is picked.
    pub(crate) fn menu(&mut self, (x, y): (i32, i32), actions: &[Action]) -> Answer<usize> {
        let (screen, side) = (self.screen(), self.target(ROW));
        let has_keys = self.is_wide() && !self.is_touch();
        let text = |action: &Action| {
            if has_keys { action.tip(self.language()) } else { self.say(action.name) }
        };
        let widest = actions.iter().map(|action| self.text_width(&text(action), BODY)).max();
        // A menu that is too long for a low screen gets more columns.
        let columns =
            actions.len().div_ceil(((screen.height - 2 * PADDING) / side).max(1) as usize);
        let (rows, columns) =
            (actions.len().div_ceil(columns.max(1)) as i32, columns.max(1) as i32);
        let column = (widest.unwrap_or(0) + 2 * ROW - 2 * PADDING)
            .min((screen.width - 2 * PADDING) / columns);
        let (width, height) = (columns * column + 2 * PADDING, rows * side + 2 * PADDING);
        let card = Rect::new(
            x.min(screen.width - width).max(0),
            y.min(screen.height - height).max(0),
            width,
            height,
        );
        self.rounded(card.moved(2, 3), theme::RADIUS, theme::EDGE.mix(theme::INK, 40));
        self.card(card);
        for (index, action) in actions.iter().enumerate() {
            let (x, y) = (index as i32 / rows * column, index as i32 % rows * side);
            let mut row = Rect::new(x, y, column, side).moved(card.x + PADDING, card.y + PADDING);
            if self.hovered(row) {
                self.rounded(row, 6, theme::SELECTED);
            }
            self.landmark(action.name, row);
            if self.clicked(row) || self.shortcut(*action) {
                return Answer::Given(index);
            }
            self.icon(action.icon, row.cut_left(ROW), 20, theme::ACCENT);
            let name = self.say(action.name);
            if self.text_width(&name, BODY) <= row.width {
                self.label(&name, row, BODY, Align::Left);
            } else {
                self.paragraph(&name, row, Style { size: 14, ..BODY });
            }
            let key = action.key_name().filter(|_| has_keys).unwrap_or_default();
            self.label(&key, row.padded(PADDING, 0), NOTE, Align::Right);
        }
        let is_outside = !self.under_mouse(card);
        if self
            .take(|event| (is_outside && matches!(event, Event::Press(_))).then_some(()))
            .is_some()
            || self.key(Key::Escape)
        {
            self.let_go();
            return Answer::Cancelled;
        }
        Answer::Open
    }
}
