//! Turns minifb's mouse, which is only a state, into events.

use std::time::{Duration, Instant};

use minifb::{MouseButton, MouseMode, Window};

use crate::ui::{Button, Event};

/// A click shorter than the time between two polls is lost, and polling is all that an idle window
/// does. So they are this many milliseconds apart until the mouse has rested this many seconds.
const POLLS_APART: [(u64, u64); 3] = [(1, 1), (4, 3), (8, u64::MAX)];
const POLLS_APART_OUTSIDE: u64 = 16;

#[derive(Default)]
pub(super) struct Mouse {
    position: Option<(i32, i32)>,
    is_inside: bool,
    used: Option<Instant>,
    was_active: bool,
    /// For each button, what minifb says and what the studio has been told.
    buttons: [(bool, bool); 2],
}

impl Mouse {
    /// How long the next poll can wait.
    pub(super) fn patience(&self) -> Duration {
        let rest = self.used.map_or(u64::MAX, |used| used.elapsed().as_secs());
        let pace = POLLS_APART.iter().find(|(_, until)| rest < *until);
        let pace = pace.filter(|_| self.is_inside || rest == 0);
        Duration::from_millis(pace.map_or(POLLS_APART_OUTSIDE, |(apart, _)| *apart))
    }

    pub(super) fn poll(&mut self, window: &Window, is_active: bool, events: &mut Vec<Event>) {
        let count = events.len();
        let position =
            window.get_unscaled_mouse_pos(MouseMode::Pass).map(|(x, y)| (x as i32, y as i32));
        self.is_inside = window.get_unscaled_mouse_pos(MouseMode::Discard).is_some();
        if let Some((x, y)) =
            position.filter(|_| std::mem::replace(&mut self.position, position) != position)
        {
            events.pop_if(|last| matches!(last, Event::Move(..)));
            events.push(Event::Move(x, y));
            self.used = Some(Instant::now());
        }
        // A release elsewhere is never heard of: after losing the focus, or on Windows outside.
        let is_deaf = std::mem::replace(&mut self.was_active, is_active) && !is_active
            || cfg!(windows) && !self.is_inside;
        let buttons = [(MouseButton::Left, Button::Left), (MouseButton::Right, Button::Right)];
        for ((native, button), (level, told)) in buttons.into_iter().zip(&mut self.buttons) {
            let is_down = window.get_mouse_down(native);
            let went_down = !std::mem::replace(level, is_down) && is_down;
            let holds = (went_down || *told && is_down) && !is_deaf;
            if std::mem::replace(told, holds) != holds {
                events.push(if holds { Event::Press(button) } else { Event::Release(button) });
            }
        }
        // A notch is 2 on X11 and 12 on Windows, so only the sign counts.
        if let Some((_, amount)) = window.get_scroll_wheel().filter(|(_, amount)| *amount != 0.0) {
            events.push(Event::Wheel(if amount > 0.0 { -1 } else { 1 }));
        }
        if events.len() > count {
            self.used = Some(Instant::now());
        }
    }
}
