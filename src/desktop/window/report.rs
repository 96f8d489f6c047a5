//! What a system tells of the keyboard and the mouse, before it is made the same on all of them.

use minifb::Key as Native;

use crate::ui::Button;

/// In the window's pixels.
pub(super) type Point = (i32, i32);

#[derive(Clone, Copy, Debug)]
pub(super) enum Report {
    /// A key, and whether it went down.
    Key(Native, bool),
    Character(char),
    /// The letter on the key that goes down next, by the keyboard's layout.
    #[cfg_attr(not(any(test, target_os = "macos")), expect(dead_code, reason = "only a Mac's"))]
    Legend(char),
    /// A button, and whether it went down.
    Button(Button, bool, Point),
    /// Notches towards the user. A touchpad gives fractions.
    Wheel(f64, Point),
}
