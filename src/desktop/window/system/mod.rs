//! What minifb leaves to each system: its preparation, the mouse's events, dropped files, the icon,
//! the display's scale, the console.

#[cfg(target_os = "macos")]
mod macos_events;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
mod windows_drops;
#[cfg(windows)]
mod windows_events;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11_drops;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11_events;

#[cfg(target_os = "macos")]
pub(super) use macos_events::{has_focus, watch};
#[cfg(windows)]
pub(crate) use windows::{alert, leave_console};
#[cfg(windows)]
pub(super) use windows::{display_scale, dress, is_alt_down};
#[cfg(windows)]
pub(super) use windows_drops::Drops;
#[cfg(windows)]
pub(super) use windows_events::watch;
#[cfg(all(unix, not(target_os = "macos")))]
pub(super) use x11::{dress, prepare};
#[cfg(all(unix, not(target_os = "macos")))]
pub(super) use x11_drops::Drops;
#[cfg(all(unix, not(target_os = "macos")))]
pub(super) use x11_events::watch;

/// Whose keyboard it is. It is a value, so that both are tested on any system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Platform {
    Pc,
    Mac,
}

impl Platform {
    pub(super) const THIS: Self = if cfg!(target_os = "macos") { Self::Mac } else { Self::Pc };
}

#[cfg(not(target_os = "macos"))]
pub(super) fn has_focus(window: &minifb::Window) -> bool {
    window.is_active()
}

#[cfg(any(windows, target_os = "macos"))]
pub(super) fn prepare() {}

#[cfg(target_os = "macos")]
pub(super) fn dress(_: &mut minifb::Window) {}

/// A Mac's window takes no dropped files.
#[cfg(target_os = "macos")]
pub(super) enum Drops {}

#[cfg(target_os = "macos")]
impl Drops {
    pub(super) fn watch(_: &minifb::Window) -> Option<Self> {
        None
    }

    pub(super) fn poll(&mut self) -> Option<Vec<std::path::PathBuf>> {
        match *self {}
    }
}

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
