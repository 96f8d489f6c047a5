//! The dark bar at the top of every screen.

use crate::core::canvas::Rect;
use crate::ui::theme::{self, BUTTON, GAP, HEADING};
use crate::ui::{Action, Icon, Key, Look, Ui};

const HEIGHT: i32 = 52;

const BACK: Action = Action::new("ui-back", Icon::BACK).key(Key::Control('w'));
const LARGER: Action = Action::new(
    "ui-larger",
    Icon("arc 10.5,10.5,7,0,360; 16,16 21,21; 7.5,10.5 13.5,10.5; 10.5,7.5 10.5,13.5"),
);
const SMALLER: Action =
    Action::new("ui-smaller", Icon("arc 10.5,10.5,7,0,360; 16,16 21,21; 7.5,10.5 13.5,10.5"));

const FINGER: Action = Action::new(
    "ui-finger",
    Icon("9,15 9,4.5 10.5,3 12,4.5 12,11 19,12.5 18,21 10,21 4.5,14.5 6,13 9,15"),
);
const MOUSE: Action =
    Action::new("ui-mouse", Icon("6,15 6,8 9,3 15,3 18,8 18,15 15,21 9,21 6,15; 12,3 12,10"));

pub(super) const TEACHER: Icon = Icon("2,9 12,4 22,9 12,14 2,9; 6,12 6,17 12,20 18,17 18,12");
pub(super) const HAND: Icon = Icon(
    "8,13 8,5; 11.5,11 11.5,3; 15,11 15,4; 18.5,7 18.5,15 17,19.5 15,21 10,21 7,18 3.5,12.5 5,11.5 8,14",
);

/// Paints the desk and the bar with its menu of more. Gives the rest of the bar, and the desk.
pub(super) fn frame(ui: &mut Ui<'_>) -> (Rect, Rect) {
    let (height, margin) = if ui.is_wide() { (HEIGHT, GAP) } else { (BUTTON + 6, 4) };
    let mut desk = ui.screen();
    let bar = desk.cut_top(height);
    ui.fill(desk, theme::DESK);
    ui.fill(bar, theme::BAR);
    let mut row = bar.padded(margin, 0);
    ui.more_button(&mut row);
    if let Some(is_up) = ui.shell.hand {
        let (name, look) = if is_up {
            ("class-lower-hand", Look::Raised)
        } else {
            ("class-raise-hand", Look::OnBar)
        };
        ui.shell.hand = Some(is_up ^ ui.tool_right(&mut row, Action::new(name, HAND), look));
    }
    let was_finger = ui.shell.mouse_is_finger;
    if !ui.shell.knows_fingers && ui.fold(if was_finger { MOUSE } else { FINGER }, Look::Plain) {
        (ui.shell.mouse_is_finger, ui.shell.is_touch) = (!was_finger, !was_finger);
    }
    let steps = i32::from(ui.fold(LARGER, Look::Plain)) - i32::from(ui.fold(SMALLER, Look::Plain));
    ui.shell.zoom_by(steps);
    (row, desk.inset(margin))
}

/// The button that closes a screen.
pub(super) fn back(ui: &mut Ui<'_>, row: &mut Rect) -> bool {
    ui.tool_left(row, BACK, Look::OnBar)
}

pub(super) fn title(ui: &mut Ui<'_>, row: Rect, title: &str) {
    ui.value(title, row.padded(GAP, 0), HEADING.coloured(theme::PAPER));
}
