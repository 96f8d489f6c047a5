//! The user's input between two frames.

use std::collections::BTreeSet;

use crate::core::run::{Event, Key, Run};

#[derive(Default)]
pub(super) struct LiveInput {
    pending: Vec<Event>,
    /// What the user really holds, which after a rewind is not what the run remembers.
    held: BTreeSet<Key>,
}

impl LiveInput {
    /// Notes an event, and keeps it for the next frame if it `counts`.
    pub(super) fn push(&mut self, event: Event, counts: bool) {
        match event {
            Event::Down(key) => _ = self.held.insert(key.unshifted()),
            Event::Press(..) => _ = self.held.insert(Key::Click),
            Event::Up(key) => _ = self.held.remove(&key.unshifted()),
            Event::Release(..) => _ = self.held.remove(&Key::Click),
            _ => {}
        }
        // Only where the mouse ends up matters, unless it is drawing.
        if matches!(event, Event::Move(..)) && !self.held.contains(&Key::Click) {
            self.pending.pop_if(|last| matches!(last, Event::Move(..)));
        }
        self.pending.extend(counts.then_some(event));
    }

    pub(super) fn holds(&self, key: Key) -> bool {
        self.held.contains(&key.unshifted())
    }

    pub(super) fn has_press(&self) -> bool {
        self.pending.iter().any(|event| matches!(event, Event::Down(_) | Event::Press(..)))
    }

    /// The events for the next frame of `run`, with the release of whatever is no longer held.
    pub(super) fn take(&mut self, run: &Run) -> Vec<Event> {
        let (x, y) = run.input().mouse;
        let is_released = |key: &Key| {
            self.pending.iter().any(|event| match event {
                Event::Up(released) => released.unshifted() == *key,
                other => *key == Key::Click && matches!(other, Event::Release(..)),
            })
        };
        let stale = run.input().held().filter(|key| !self.held.contains(key) && !is_released(key));
        let mut events: Vec<_> = stale
            .map(|key| if key == Key::Click { Event::Release(x, y) } else { Event::Up(key) })
            .collect();
        events.append(&mut self.pending);
        events
    }
}
