//! The desktop's threads, as many as memory allows.

use std::hint::black_box;

use rayon::prelude::*;

use crate::system::Workers;

/// One program may take 650 MB, and nothing tells beforehand which will. So two run at once at most,
/// however many cores there are.
const MOST_AT_ONCE: usize = 2;

/// The address space that has to be free for each: a greedy program's, and as much again for its
/// thread and for what the allocator has not given back.
const ROOM_FOR_ONE: usize = 1300 << 20;

pub(super) struct Threads;

impl Workers for Threads {
    fn spawn(&self, work: Box<dyn FnOnce() + Send>) -> bool {
        std::thread::Builder::new().spawn(work).is_ok()
    }

    fn each(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        // Reserving touches no page. It fails under a cap, and on a machine with little memory.
        let has_room = |threads: &usize| {
            let mut probe = Vec::<u8>::new();
            let is_granted = probe.try_reserve_exact(threads.saturating_mul(ROOM_FOR_ONE)).is_ok();
            black_box(probe);
            is_granted
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = (2..=cores.min(MOST_AT_ONCE).min(count)).rfind(has_room);
        let build = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok();
        match threads.and_then(build) {
            // In order, so that neighbours find their zip still open.
            Some(pool) => pool.install(|| (0..count).par_bridge().for_each(work)),
            None => (0..count).for_each(work),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use crate::desktop::host::system;
    use crate::system::Job;

    #[test]
    fn a_job_on_a_thread_gives_its_result_and_stops_when_it_is_dropped() {
        assert_eq!(Job::start(&system(), |_| Ok(Some(7))).wait(Duration::MAX), Some(Ok(7)));
        let (sender, turns) = mpsc::sync_channel(0);
        let mut endless = Job::<()>::start(&system(), move |_| Ok(sender.send(()).ok().and(None)));
        assert_eq!((turns.recv(), endless.poll()), (Ok(()), None));
        drop(endless);
        assert!(turns.iter().count() <= 1);
    }
}
