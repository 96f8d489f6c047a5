//! What minifb leaves to each system: its preparation, the icon, the display's scale, the console.

#[cfg(windows)]
mod windows;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

#[cfg(windows)]
pub(crate) use windows::{alert, leave_console};
#[cfg(windows)]
pub(super) use windows::{display_scale, dress, is_alt_down};
#[cfg(all(unix, not(target_os = "macos")))]
pub(super) use x11::{dress, prepare};

#[cfg(any(windows, target_os = "macos"))]
pub(super) fn prepare() {}

#[cfg(target_os = "macos")]
pub(super) fn dress(_: &mut minifb::Window) {}

#[cfg(not(windows))]
pub(super) fn display_scale(_: &minifb::Window) -> f64 {
    1.0
}

/// Only Windows opens a console for a program that is started with the mouse.
#[cfg(not(windows))]
pub(crate) fn leave_console() -> bool {
    false
}

#[cfg(not(windows))]
pub(crate) fn alert(_: &str) {}
