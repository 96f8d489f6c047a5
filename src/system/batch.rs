//! The same work on many things, side by side and over as many turns as it takes.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, PoisonError};

use super::job::Turn;

pub(crate) struct Batch<T, R> {
    waiting: VecDeque<(usize, T)>,
    done: BTreeMap<usize, R>,
}

impl<T: Send, R: Send> Batch<T, R> {
    pub(crate) fn of(items: impl IntoIterator<Item = T>) -> Self {
        Self { waiting: items.into_iter().enumerate().collect(), done: BTreeMap::new() }
    }

    /// Works for a turn. The turn that ends it gives the results, in the order of the items.
    pub(crate) fn work(&mut self, turn: &Turn<'_>, work: impl Fn(T) -> R + Sync) -> Option<Vec<R>> {
        let (left, total) = (self.waiting.len(), self.waiting.len() + self.done.len());
        let shared = Mutex::new(&mut *self);
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        turn.workers.each(left, &|count| {
            let next = (count == 0 || !turn.is_over()).then(|| lock().waiting.pop_front());
            if let Some((index, item)) = next.flatten() {
                let (result, mut batch) = (work(item), lock());
                batch.done.insert(index, result);
                turn.report(batch.done.len(), total);
            }
        });
        self.waiting.is_empty().then(|| std::mem::take(&mut self.done).into_values().collect())
    }
}
