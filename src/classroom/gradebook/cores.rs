//! Shares a class's work out among the processor's cores.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Works on every core, and gives the results in the order of the items.
pub(in crate::classroom) fn on_all_cores<T: Send, R: Send>(
    items: Vec<T>,
    progress: &(dyn Fn(usize, usize) + Sync),
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let total = items.len();
    let (waiting, done) = (Mutex::new(items.into_iter().enumerate()), Mutex::new(BTreeMap::new()));
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let worker = || {
        while let Some((index, item)) = next() {
            let result = work(item);
            let mut done = done.lock().unwrap_or_else(PoisonError::into_inner);
            done.insert(index, result);
            progress(done.len(), total);
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, usize::from).min(total) {
            // If the system refuses a thread, the others do its share.
            _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    done.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect()
}
