//! What the interface remembers from one pass to the next.

use std::collections::BTreeMap;
use std::time::Duration;

use super::stretched::Stretched;
use super::{Button, Event, Icon, Modifiers};
use crate::core::locale::Language;

/// The logical size that every screen is laid out for; a larger window is zoomed.
const USUAL_SIZE: (i32, i32) = (1280, 670);

/// The least logical size that every screen works in; zooming stops there.
const LEAST_SIZE: (i32, i32) = (960, 520);

/// A zoom is counted in quarters.
pub(super) const ZOOM_UNIT: i32 = 4;

const DOUBLE_CLICK: Duration = Duration::from_millis(450);

/// The system's clipboard, or a stand-in where there is none.
pub(crate) trait Clipboard {
    fn get(&mut self) -> String;
    fn set(&mut self, text: &str);
}

impl Clipboard for String {
    fn get(&mut self) -> String {
        self.clone()
    }

    fn set(&mut self, text: &str) {
        text.clone_into(self);
    }
}

/// What the last drawing pass showed.
#[cfg(test)]
#[derive(Debug, Default)]
pub(crate) struct Seen {
    /// Texts, the ids of actions and other names, with their places in the window.
    pub(crate) landmarks: Vec<(String, crate::core::canvas::Rect)>,
    /// The texts that did not fit.
    pub(crate) cut: Vec<String>,
}

pub(crate) struct Shell {
    pub(crate) language: Language,
    pub(crate) clipboard: Box<dyn Clipboard>,
    pub(crate) modifiers: Modifiers,
    /// The time since the studio opened.
    pub(crate) time: Duration,
    /// The picture is out of date.
    pub(crate) is_stale: bool,
    /// Something waits for time to pass, so the next frame is to be drawn too.
    pub(crate) wants_next_frame: bool,
    /// The pointer is over a stage whose program hides it.
    pub(crate) hides_pointer: bool,
    /// Quarters that the user has added to the zoom that suits the window.
    pub(crate) extra_zoom: i32,
    pub(crate) is_muted: bool,
    /// The zoom of the system's own windows on this display.
    display_zoom: i32,
    /// In the window's pixels.
    pub(super) pointer: (i32, i32),
    /// Where the left button went down, while it is down.
    pub(super) grip: Option<(i32, i32)>,
    /// When and where it last went down, and how many times in a row it did there.
    pub(super) presses: (Duration, (i32, i32), u32),
    pub(super) icons: BTreeMap<(Icon, i32), Vec<u8>>,
    pub(super) stretched: Stretched,
    #[cfg(test)]
    pub(crate) seen: Seen,
}

impl Shell {
    pub(crate) fn new(language: Language) -> Self {
        Self {
            language,
            clipboard: Box::new(String::new()),
            modifiers: Modifiers::default(),
            time: Duration::ZERO,
            is_stale: true,
            wants_next_frame: false,
            hides_pointer: false,
            extra_zoom: 0,
            is_muted: false,
            display_zoom: ZOOM_UNIT,
            pointer: (-1, -1),
            grip: None,
            presses: Default::default(),
            icons: BTreeMap::new(),
            stretched: Stretched::default(),
            #[cfg(test)]
            seen: Default::default(),
        }
    }

    pub(crate) fn set_display_scale(&mut self, scale: f64) {
        let zoom = (scale * f64::from(ZOOM_UNIT)).round() as i32;
        self.is_stale |= std::mem::replace(&mut self.display_zoom, zoom) != zoom;
    }

    /// The zoom for a window, in quarters. It also takes back extra zoom that has no effect.
    pub(super) fn zoom(&mut self, (width, height): (i32, i32)) -> i32 {
        let fitting = |(least_width, least_height)| {
            i32::min(ZOOM_UNIT * width / least_width, ZOOM_UNIT * height / least_height)
        };
        let largest = fitting(LEAST_SIZE).max(1);
        let usual = fitting(USUAL_SIZE).max(self.display_zoom).min(largest);
        let zoom = (usual + self.extra_zoom).max(ZOOM_UNIT - 1).min(largest);
        self.extra_zoom = zoom - usual;
        zoom
    }

    /// Notes an event before the pass that handles it.
    pub(super) fn note(&mut self, event: Event) {
        match event {
            Event::Modifiers(modifiers) => self.modifiers = modifiers,
            Event::Move(x, y) => self.pointer = (x, y),
            Event::Press(Button::Left) => {
                let (then, (x, y), count) = self.presses;
                let is_again = self.time - then < DOUBLE_CLICK
                    && x.abs_diff(self.pointer.0) + y.abs_diff(self.pointer.1) < 8;
                self.presses = (self.time, self.pointer, if is_again { count + 1 } else { 1 });
                self.grip = Some(self.pointer);
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zoom_follows_a_scaled_display_as_far_as_the_screens_fit() {
        let zoom = |scale, size| {
            let mut shell = Shell::new(Language::English);
            shell.set_display_scale(scale);
            shell.zoom(size)
        };
        assert_eq!([1.0, 1.5, 2.0].map(|scale| zoom(scale, (1920, 970))), [5, 6, 7]);
        assert_eq!(zoom(1.5, (1280, 600)), ZOOM_UNIT);
    }
}
