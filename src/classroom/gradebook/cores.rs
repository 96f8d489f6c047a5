//! Works on a class's programs side by side, as far as memory allows.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// One program may take 650 MB, and nothing tells beforehand which will. So two run at once at most,
/// however many cores there are.
const MOST_AT_ONCE: usize = 2;

/// The address space that has to be free for each: a greedy program's, and as much again for its
/// thread and for what the allocator has not given back.
const ROOM_FOR_ONE: usize = 1300 << 20;

fn workers() -> usize {
    // Reserving touches no page. It fails under a cap, and on a machine with little memory.
    let has_room = |count: &usize| {
        let mut probe = Vec::<u8>::new();
        let is_granted = probe.try_reserve_exact(count.saturating_mul(ROOM_FOR_ONE)).is_ok();
        black_box(probe);
        is_granted
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    (2..=cores.min(MOST_AT_ONCE)).rfind(has_room).unwrap_or(1)
}

/// Gives the results in the order of the items.
pub(in crate::classroom) fn side_by_side<T: Send, R: Send>(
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
        for _ in 1..workers().min(total) {
            // If the system refuses a thread, the others do its share.
            _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    done.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect()
}
