//! The keyboard and the mouse as a program sees them during one frame.

use std::collections::{BTreeSet, VecDeque};

use super::{Answer, Event, Key};

/// Presses that wait to be read; past this many, the oldest is forgotten.
const QUEUE_LENGTH: usize = 2048;

#[derive(Clone, Debug, Default)]
pub(crate) struct Input {
    held: BTreeSet<Key>,
    /// Went down in this frame, so it counts as down even if it is up again.
    tapped: BTreeSet<Key>,
    queue: VecDeque<(Key, (i32, i32))>,
    /// The answers that no request has taken yet. A file may give them ahead of time.
    pub(crate) answers: VecDeque<Answer>,
    pub(crate) mouse: (i32, i32),
    /// Where the click that was last taken from the queue happened.
    pub(crate) click: (i32, i32),
}

impl Input {
    pub(super) fn begin_frame(&mut self, events: &[Event]) {
        self.tapped.clear();
        self.take(events);
    }

    pub(crate) fn take(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Move(x, y) | Event::Press(x, y) | Event::Release(x, y) = *event {
                self.mouse = (x, y);
            }
            match *event {
                Event::Down(key) => self.press(key),
                Event::Press(..) => self.press(Key::Click),
                Event::Up(key) => _ = self.held.remove(&key.unshifted()),
                Event::Release(..) => _ = self.held.remove(&Key::Click),
                Event::Answer(first, second) => self.answers.push_back(Answer(first, second)),
                Event::Move(..) => {}
            }
        }
    }

    fn press(&mut self, key: Key) {
        self.held.insert(key.unshifted());
        self.tapped.insert(key.unshifted());
        if self.queue.len() == QUEUE_LENGTH {
            self.queue.pop_front();
        }
        self.queue.push_back((key, self.mouse));
    }

    /// Puts a press ahead of all that wait to be read.
    pub(crate) fn press_first(&mut self, key: Key) {
        self.queue.push_front((key, self.mouse));
    }

    pub(crate) fn has_press(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(crate) fn is_down(&self, key: Key) -> bool {
        self.held.contains(&key.unshifted()) || self.tapped.contains(&key.unshifted())
    }

    pub(crate) fn held(&self) -> impl Iterator<Item = Key> {
        self.held.iter().copied()
    }

    pub(super) fn bytes(&self) -> usize {
        self.queue.len() * size_of::<(Key, (i32, i32))>() + self.answers.len() * size_of::<Answer>()
    }

    /// Takes the oldest key press or click from the queue.
    pub(crate) fn next_press(&mut self) -> Option<Key> {
        let (key, point) = self.queue.pop_front()?;
        if matches!(key, Key::Click | Key::RightClick) {
            self.click = point;
        }
        Some(key)
    }

    pub(crate) fn forget_presses(&mut self) {
        self.queue.clear();
    }
}
