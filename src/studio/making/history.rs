//! A piece of work with the states that undo and redo lead to.

use std::collections::VecDeque;

use super::work::Work;
use crate::core::locale::Message;
use crate::project::{Editor, Parts};

const MOST_STEPS: usize = 500;

pub(in crate::studio) struct History<T> {
    /// The work while there is no file, which a file's contents are read into.
    blank: T,
    now: T,
    done: VecDeque<T>,
    undone: Vec<T>,
    /// The last step is a stroke that is still being made.
    in_stroke: bool,
    revision: u64,
}

impl<T: Clone + PartialEq> History<T> {
    pub(super) fn new(blank: T, now: T) -> Self {
        Self {
            blank,
            now,
            done: VecDeque::new(),
            undone: Vec::new(),
            in_stroke: false,
            revision: 0,
        }
    }

    pub(super) fn blank(&self) -> &T {
        &self.blank
    }

    pub(in crate::studio) fn now(&self) -> &T {
        &self.now
    }

    /// A number that grows whenever the work changes.
    pub(in crate::studio) fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes a change as a step of its own, unless it changes nothing.
    pub(in crate::studio) fn change(&mut self, change: impl FnOnce(&mut T)) {
        self.end_stroke();
        self.stroke(change);
        self.end_stroke();
    }

    /// Makes a change that is undone together with the others of its stroke.
    pub(in crate::studio) fn stroke(&mut self, change: impl FnOnce(&mut T)) {
        let mut new = self.now.clone();
        change(&mut new);
        if new == self.now {
            return;
        }
        let old = std::mem::replace(&mut self.now, new);
        if !std::mem::replace(&mut self.in_stroke, true) {
            self.done.push_back(old);
            self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
        }
        self.undone.clear();
        self.revision += 1;
    }

    pub(in crate::studio) fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.done.pop_back() {
            let left = self.go_to(earlier);
            self.undone.push(left);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            let left = self.go_to(later);
            self.done.push_back(left);
        }
    }

    fn go_to(&mut self, state: T) -> T {
        (self.in_stroke, self.revision) = (false, self.revision + 1);
        std::mem::replace(&mut self.now, state)
    }
}

impl<W: Work> Editor for History<W> {
    fn revision(&self) -> u64 {
        self.revision
    }

    fn parts(&self) -> Parts {
        self.now.parts()
    }

    fn take(&mut self, parts: &Parts) -> Result<(), Message> {
        let other = self.blank.with_parts(parts)?;
        self.change(|work| *work = other);
        Ok(())
    }

    fn merge(&mut self, base: &Parts, theirs: &Parts) -> bool {
        let read = |parts| self.blank.with_parts(parts).ok();
        let merged =
            read(base).zip(read(theirs)).and_then(|(base, theirs)| self.now.merged(&base, &theirs));
        merged.map(|merged| self.change(|work| *work = merged)).is_some()
    }
}
