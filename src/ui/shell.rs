//! What the interface remembers from one pass to the next.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use super::repainter::Repainter;
use super::stretched::Stretched;
use super::touch::{Gestures, Out};
use super::zoom::{self, Zoom};
use super::{Action, Button, Event, Finger, Icon, Modifiers};
use crate::core::canvas::{Canvas, Rect};
use crate::core::locale::Language;

const DOUBLE_CLICK: Duration = Duration::from_millis(450);

/// The system's clipboard, or a stand-in where there is none.
pub(crate) trait Clipboard {
    fn get(&mut self) -> String;
    fn set(&mut self, text: &str);

    /// A browser has none, since it gives a pasted picture as a file.
    fn picture(&mut self) -> Option<image::RgbaImage> {
        None
    }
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
#[derive(Debug, Default)]
pub(crate) struct Seen {
    /// Texts, the ids of actions and other names, with their places in the window.
    pub(crate) landmarks: Vec<(String, Rect)>,
    /// The texts that did not fit.
    pub(crate) cut: Vec<String>,
    /// The targets that are too small for a finger, in logical pixels.
    pub(crate) small: Vec<Rect>,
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
    pub(crate) is_muted: bool,
    /// In a class, whether the pupil's hand is up.
    pub(crate) hand: Option<bool>,
    /// Everything is sized for a finger.
    pub(crate) is_touch: bool,
    /// The left button counts as a finger, as it must where the system makes a mouse of a touch.
    pub(crate) mouse_is_finger: bool,
    /// The system tells a finger from a mouse, so the user is not asked.
    pub(crate) knows_fingers: bool,
    pub(super) zoom: Zoom,
    /// Those that still wait for their pass.
    pub(super) events: VecDeque<Event>,
    pub(super) gestures: Gestures,
    /// Where the mouse is while it stands for a finger, and whether it is down.
    false_finger: ((i32, i32), bool),
    /// How often a keyboard on the screen has been asked for, and whether one is wanted now.
    pub(super) keyboard: (u32, bool),
    /// The actions in the menu of more, and its corner while it is open.
    pub(super) folded: Vec<Action>,
    pub(super) unfolded: Option<(i32, i32)>,
    pub(super) repainter: Repainter,
    /// The parts of the picture that the last frame has changed.
    changed: Vec<Rect>,
    /// The last frame had a drawing pass, so the next may well have one too.
    has_drawn: bool,
    /// In the window's pixels.
    pub(super) pointer: (i32, i32),
    /// Where the left button went down, while it is down.
    pub(super) grip: Option<(i32, i32)>,
    /// When and where it last went down, and how many times in a row it did there.
    pub(super) presses: (Duration, (i32, i32), u32),
    pub(super) icons: BTreeMap<(Icon, i32), Arc<[u8]>>,
    pub(super) stretched: Stretched,
    /// Only tests, in a browser too, want this to be filled in.
    pub(crate) seen: Option<Seen>,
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
            is_muted: false,
            hand: None,
            is_touch: false,
            mouse_is_finger: false,
            knows_fingers: false,
            zoom: Zoom { display: 1.0, extra: 0 },
            events: VecDeque::new(),
            gestures: Gestures::default(),
            false_finger: Default::default(),
            keyboard: (0, false),
            folded: Vec::new(),
            unfolded: None,
            repainter: Repainter::new((1, 1)),
            changed: Vec::new(),
            has_drawn: false,
            pointer: (-1, -1),
            grip: None,
            presses: Default::default(),
            icons: BTreeMap::new(),
            stretched: Stretched::default(),
            seen: cfg!(test).then(Seen::default),
        }
    }

    /// Says how much the system enlarges things on the window's display.
    pub(crate) fn set_display_scale(&mut self, scale: f64) {
        self.is_stale |= std::mem::replace(&mut self.zoom.display, scale) != scale;
    }

    /// Makes everything larger, or with a negative number smaller.
    pub(crate) fn zoom_by(&mut self, steps: i32) {
        self.zoom.extra += steps;
    }

    pub(super) fn zoom(&mut self) -> i32 {
        let canvas = self.repainter.canvas();
        self.zoom.for_window((canvas.width(), canvas.height()), self.is_touch)
    }

    pub(crate) fn picture(&self) -> &Canvas {
        self.repainter.canvas()
    }

    /// Begins a frame with what has happened since the last one.
    pub(crate) fn take_in(&mut self, events: &[Event], size: (i32, i32), elapsed: Duration) {
        self.time += elapsed;
        if (self.picture().width(), self.picture().height()) != (size.0.max(1), size.1.max(1)) {
            (self.repainter, self.is_stale) = (Repainter::new(size), true);
        }
        let zoom = f64::from(self.zoom()) / f64::from(zoom::UNIT);
        let events = Vec::from_iter(events.iter().filter_map(|event| self.as_meant(*event)));
        let out = &mut Out { events: &mut self.events, time: self.time, zoom };
        for event in events {
            match event {
                Event::Finger(id, finger, x, y) => self.gestures.take(id, finger, (x, y), out),
                event => out.events.push_back(event),
            }
        }
        // A finger that lifted during a slow frame has still only tapped.
        self.gestures.pass_time(elapsed, out);
    }

    fn as_meant(&mut self, event: Event) -> Option<Event> {
        let (at, is_down) = &mut self.false_finger;
        let finger = match event {
            Event::Move(x, y) => {
                *at = (x, y);
                is_down.then_some(Finger::Moves)
            }
            Event::Press(Button::Left) if self.mouse_is_finger => Some(Finger::Lands),
            Event::Release(Button::Left) => is_down.then_some(Finger::Lifts),
            _ => None,
        };
        *is_down = finger.map_or(*is_down, |finger| finger != Finger::Lifts);
        let is_scrolled_from = matches!(event, Event::Move(..)) && self.gestures.is_scrolling();
        finger.map(|it| Event::Finger(0, it, at.0, at.1)).or((!is_scrolled_from).then_some(event))
    }

    /// The next event that has had no pass yet.
    pub(crate) fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front().inspect(|_| self.is_stale = true)
    }

    /// Whether the frame needs a drawing pass, or after `drawn` of them another.
    pub(crate) fn wants_drawing(&mut self, drawn: u32) -> bool {
        let is_wanted = drawn == 0 && std::mem::take(&mut self.wants_next_frame);
        drawn < 2 && (std::mem::take(&mut self.is_stale) || is_wanted)
    }

    /// Ends a frame, and says whether the picture is new.
    pub(crate) fn present(&mut self, has_drawn: bool) -> bool {
        self.changed = if has_drawn { self.repainter.repaint() } else { Vec::new() };
        self.has_drawn = has_drawn;
        !self.changed.is_empty()
    }

    #[cfg(test)]
    pub(crate) fn is_painted_whole(&self) -> bool {
        self.repainter.painted_anew().pixels() == self.picture().pixels()
    }

    /// Notes an event before the pass that handles it.
    pub(super) fn note(&mut self, event: Event) {
        match event {
            Event::Modifiers(modifiers) => self.modifiers = modifiers,
            Event::Move(x, y) => self.pointer = (x, y),
            Event::Press(Button::Left) => {
                let (then, (x, y), count) = self.presses;
                let is_again = self.time - then < DOUBLE_CLICK
                    && x.abs_diff(self.pointer.0) + y.abs_diff(self.pointer.1)
                        < 8 * self.zoom().unsigned_abs() / zoom::UNIT.unsigned_abs();
                self.presses = (self.time, self.pointer, if is_again { count + 1 } else { 1 });
                self.grip = Some(self.pointer);
            }
            _ => {}
        }
    }
}

/// What a shell asks that has to spare a battery and has no keyboard.
#[cfg(any(test, target_family = "wasm"))]
impl Shell {
    pub(crate) fn changed(&self) -> &[Rect] {
        &self.changed
    }

    /// Whether the next frame should come at once, even with no event.
    pub(crate) fn is_busy(&self) -> bool {
        self.has_drawn || self.is_stale || self.wants_next_frame || self.gestures.is_active()
    }

    /// While a keyboard on the screen is wanted, a number that changes each time it is asked for.
    pub(crate) fn keyboard(&self) -> Option<u32> {
        self.keyboard.1.then_some(self.keyboard.0)
    }
}
