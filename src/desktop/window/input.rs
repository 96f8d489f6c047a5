//! One queue of what the keyboard and the mouse do, in the order in which the system sent it.

use std::sync::mpsc::{Receiver, Sender, channel};

use minifb::{InputCallback, Key as Native, MouseButton, MouseMode, Window};

use super::keyboard::Keyboard;
use super::mouse::Mouse;
use super::report::{Point, Report};
use super::system::{self, Platform};
use crate::ui::{Button, Event};

#[cfg(test)]
mod tests;

/// Keys come from minifb's callback, since a quick tap vanishes from its list of pressed keys.
struct Callback(Sender<Report>);

impl InputCallback for Callback {
    fn add_char(&mut self, code: u32) {
        _ = char::from_u32(code).map(|character| self.0.send(Report::Character(character)));
    }

    fn set_key_state(&mut self, key: Native, is_down: bool) {
        // minifb reports no Alt on Windows.
        #[cfg(windows)]
        let _ = self.0.send(Report::Key(Native::LeftAlt, system::is_alt_down()));
        _ = self.0.send(Report::Key(key, is_down));
    }
}

/// What is known only as a state, and not as events.
#[derive(Clone, Copy)]
struct Levels {
    has_focus: bool,
    pointer: Option<Point>,
    buttons: [(Button, bool); 2],
}

pub(super) struct Input {
    queue: Receiver<Report>,
    keyboard: Keyboard,
    mouse: Mouse,
    had_focus: bool,
}

impl Input {
    /// `None` if the system will not tell of the mouse's buttons.
    pub(super) fn listen(window: &mut Window) -> Option<Self> {
        let (sender, queue) = channel();
        system::watch(window, sender.clone())?;
        window.set_input_callback(Box::new(Callback(sender)));
        Some(Self::new(queue, Platform::THIS))
    }

    fn new(queue: Receiver<Report>, platform: Platform) -> Self {
        Self { queue, keyboard: Keyboard::new(platform), mouse: Mouse::default(), had_focus: false }
    }

    /// All that has happened since the last poll.
    pub(super) fn poll(&mut self, window: &Window) -> Vec<Event> {
        let pointer = window.get_unscaled_mouse_pos(MouseMode::Pass);
        self.events(Levels {
            has_focus: system::has_focus(window),
            pointer: pointer.map(|(x, y)| (x as i32, y as i32)),
            buttons: [(Button::Left, MouseButton::Left), (Button::Right, MouseButton::Right)]
                .map(|(button, native)| (button, window.get_mouse_down(native))),
        })
    }

    fn events(&mut self, levels: Levels) -> Vec<Event> {
        let (mut events, mut pointer) = (Vec::new(), levels.pointer);
        for report in self.queue.try_iter() {
            if !matches!(report, Report::Character(_)) {
                self.keyboard.finish_key(&mut events);
            }
            match report {
                Report::Key(native, is_down) => self.keyboard.key(native, is_down, &mut events),
                Report::Character(character) => self.keyboard.character(character, &mut events),
                Report::Legend(legend) => self.keyboard.legend(legend),
                Report::Button(button, is_down, at) => {
                    // minifb reads the pointer before the events, so its position may be older.
                    pointer = None;
                    self.mouse.button(button, is_down, at, &mut events);
                }
                Report::Wheel(notches, at) => self.mouse.wheel(notches, at, &mut events),
            }
        }
        self.keyboard.finish_key(&mut events);
        if let Some(pointer) = pointer {
            self.mouse.move_to(pointer, &mut events);
        }
        // What is released in another window would stay down.
        let lost_focus =
            std::mem::replace(&mut self.had_focus, levels.has_focus) && !levels.has_focus;
        for (button, is_down) in levels.buttons {
            if lost_focus || !is_down {
                self.mouse.release(button, &mut events);
            }
        }
        if lost_focus {
            self.keyboard.release_all(&mut events);
        }
        events
    }
}
