//! A list of actions that pops up. What lies behind it is shown with [`Ui::enabled_if`].

use super::theme::{self, BODY, NOTE};
use super::{Action, Align, Answer, Event, Key, Ui};
use crate::core::canvas::Rect;

const ROW: i32 = 36;
const PADDING: i32 = 6;

impl Ui<'_> {
    /// Shows the actions from a corner, and answers with the index of the one that is picked.
    pub(crate) fn menu(&mut self, (x, y): (i32, i32), actions: &[Action]) -> Answer<usize> {
        let width = actions
            .iter()
            .map(|action| self.text_width(&action.tip(self.language()), BODY))
            .max()
            .unwrap_or(0)
            + 2 * ROW;
        let (screen, height) = (self.screen(), actions.len() as i32 * ROW + 2 * PADDING);
        let card = Rect::new(
            x.min(screen.width - width).max(0),
            y.min(screen.height - height).max(0),
            width,
            height,
        );
        self.rounded(card.moved(2, 3), theme::RADIUS, theme::EDGE.mix(theme::INK, 40));
        self.card(card);
        let mut rows = card.inset(PADDING);
        for (index, action) in actions.iter().enumerate() {
            let mut row = rows.cut_top(ROW);
            if self.hovered(row) {
                self.rounded(row, 6, theme::SELECTED);
            }
            self.landmark(action.name, row);
            if self.clicked(row) || self.shortcut(*action) {
                return Answer::Given(index);
            }
            self.icon(action.icon, row.cut_left(ROW), 20, theme::ACCENT);
            self.label(&self.say(action.name), row, BODY, Align::Left);
            self.label(
                &action.key_name().unwrap_or_default(),
                row.padded(PADDING, 0),
                NOTE,
                Align::Right,
            );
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
