//! The keyboard and the mouse as a program sees them during one frame.

use std::collections::{BTreeSet, VecDeque};

use super::{Answer, Event, Key};

/// Presses that wait to be read; past this many, the oldest is forgotten.
const QUEUE_LENGTH: usize = 2048;

/// A key that went down, or a click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Press {
    pub(crate) key: Key,
    /// Where in the scene the mouse was.
    pub(crate) point: (i32, i32),
    number: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Input {
    held: BTreeSet<Key>,
    /// Went down in this frame, so it counts as down even if it is up again.
    tapped: BTreeSet<Key>,
    /// Each with whether it has started a task.
    queue: VecDeque<(Press, bool)>,
    /// Those of this frame, whether or not they have been read.
    pub(crate) fresh: Vec<Press>,
    presses: u64,
    /// The point of the scene in the corner of the screen that the user saw.
    camera: (i32, i32),
    /// The answers that no request has taken yet. A file may give them ahead of time.
    pub(crate) answers: VecDeque<Answer>,
    /// On the screen.
    pub(crate) mouse: (i32, i32),
    /// Where the click that was last taken from the queue happened.
    pub(crate) click: (i32, i32),
}

impl Input {
    pub(super) fn begin_frame(&mut self, events: &[Event], camera: (i32, i32)) {
        self.tapped.clear();
        self.fresh.clear();
        self.camera = camera;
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
        let press = self.new_press(key);
        self.queue.push_back((press, false));
        self.fresh.extend((self.fresh.len() < QUEUE_LENGTH).then_some(press));
    }

    fn new_press(&mut self, key: Key) -> Press {
        self.presses += 1;
        let point = (
            self.mouse.0.saturating_add(self.camera.0),
            self.mouse.1.saturating_add(self.camera.1),
        );
        Press { key, point, number: self.presses }
    }

    /// Notes that a press has started a task, and so is no part of a later question's answer.
    pub(crate) fn heard(&mut self, press: Press) {
        let own = self.queue.iter_mut().rev().find(|(own, _)| own.number <= press.number);
        own.into_iter().for_each(|(own, is_heard)| *is_heard |= *own == press);
    }

    pub(crate) fn forget_heard(&mut self) {
        self.queue.retain(|(_, is_heard)| !is_heard);
    }

    /// Puts a press ahead of all that wait to be read.
    pub(crate) fn press_first(&mut self, key: Key) {
        let press = self.new_press(key);
        self.queue.push_front((press, false));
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
        self.queue.len() * size_of::<(Press, bool)>() + self.answers.len() * size_of::<Answer>()
    }

    /// Takes the oldest key press or click from the queue.
    pub(crate) fn next_press(&mut self) -> Option<Key> {
        let (Press { key, point, .. }, _) = self.queue.pop_front()?;
        if matches!(key, Key::Click | Key::RightClick) {
            self.click = point;
        }
        Some(key)
    }

    pub(crate) fn forget_presses(&mut self) {
        self.queue.clear();
    }
}
