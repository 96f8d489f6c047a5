//! The dark bar at the top of every screen.

use crate::core::canvas::Rect;
use crate::ui::theme::{self, GAP, HEADING};
use crate::ui::{Action, Icon, Key, Look, Ui};

const HEIGHT: i32 = 52;

const BACK: Action = Action::new("ui-back", Icon::BACK).key(Key::Control('w'));
const LARGER: Action = Action::new(
    "ui-larger",
    Icon("arc 10.5,10.5,7,0,360; 16,16 21,21; 7.5,10.5 13.5,10.5; 10.5,7.5 10.5,13.5"),
);
const SMALLER: Action =
    Action::new("ui-smaller", Icon("arc 10.5,10.5,7,0,360; 16,16 21,21; 7.5,10.5 13.5,10.5"));

/// Paints the desk and the bar with its zoom buttons. Gives the rest of the bar, and the desk.
pub(super) fn frame(ui: &mut Ui<'_>) -> (Rect, Rect) {
    let mut desk = ui.screen();
    let bar = desk.cut_top(HEIGHT);
    ui.fill(desk, theme::DESK);
    ui.fill(bar, theme::BAR);
    let mut row = bar.padded(GAP, 0);
    ui.shell.extra_zoom += i32::from(ui.tool_right(&mut row, LARGER, Look::OnBar));
    ui.shell.extra_zoom -= i32::from(ui.tool_right(&mut row, SMALLER, Look::OnBar));
    row.cut_right(GAP);
    (row, desk.inset(GAP))
}

/// The button that closes a screen.
pub(super) fn back(ui: &mut Ui<'_>, row: &mut Rect) -> bool {
    ui.tool_left(row, BACK, Look::OnBar)
}

pub(super) fn title(ui: &mut Ui<'_>, row: Rect, title: &str) {
    ui.value(title, row.padded(GAP, 0), HEADING.coloured(theme::PAPER));
}
