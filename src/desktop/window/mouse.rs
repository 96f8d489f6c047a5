//! Turns the mouse's reports into events: each has its position, and each press one release.

use super::report::Point;
use crate::ui::{Button, Event};

#[derive(Default)]
pub(super) struct Mouse {
    position: Option<Point>,
    held: Vec<Button>,
    /// The part of a notch that has not scrolled yet.
    turned: f64,
}

impl Mouse {
    pub(super) fn move_to(&mut self, at: Point, events: &mut Vec<Event>) {
        if self.position.replace(at) != Some(at) {
            events.push(Event::Move(at.0, at.1));
        }
    }

    pub(super) fn button(
        &mut self,
        button: Button,
        is_down: bool,
        at: Point,
        events: &mut Vec<Event>,
    ) {
        if is_down {
            // A drag whose release went astray must not end at the place of the next click.
            self.release(button, events);
            self.move_to(at, events);
            self.held.push(button);
            events.push(Event::Press(button));
        } else {
            self.move_to(at, events);
            self.release(button, events);
        }
    }

    pub(super) fn release(&mut self, button: Button, events: &mut Vec<Event>) {
        events.extend(self.held.extract_if(.., |held| *held == button).map(Event::Release));
    }

    pub(super) fn wheel(&mut self, notches: f64, at: Point, events: &mut Vec<Event>) {
        self.move_to(at, events);
        // What is left from the other direction would swallow a notch.
        let turned = notches + if self.turned * notches < 0.0 { 0.0 } else { self.turned };
        self.turned = turned.fract();
        if turned.abs() >= 1.0 {
            events.push(Event::Wheel(turned as i32));
        }
    }
}
