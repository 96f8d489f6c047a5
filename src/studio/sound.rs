//! The button that mutes the sound.

use crate::core::canvas::Rect;

use crate::ui::{Action, Icon, Key, Look, Ui};

const MUTE: Action = Action::new(
    "ui-mute",
    Icon("fill 3.5,10 7,10 11,6 11,18 7,14 3.5,14; arc 12,12,4.2,50,130; arc 12,12,8.5,45,135"),
)
.key(Key::Control('m'));
const UNMUTE: Action = Action::new(
    "ui-unmute",
    Icon("fill 3.5,10 7,10 11,6 11,18 7,14 3.5,14; 15.5,9 21.5,15; 21.5,9 15.5,15"),
)
.key(Key::Control('m'));

/// Takes the button's place off the right of the bar.
pub(super) fn button(ui: &mut Ui<'_>, row: &mut Rect) {
    let (action, look) =
        if ui.shell.is_muted { (UNMUTE, Look::Chosen) } else { (MUTE, Look::OnBar) };
    ui.shell.is_muted ^= ui.tool_right(row, action, look);
}
