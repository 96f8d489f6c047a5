//! Long work, done on a thread where the system has one and else in slices between frames.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::System;
use super::clock::Clock;
use crate::core::locale::Message;
use crate::core::run::{Answer, Request};

/// What a frame gives a job that has no thread.
const SLICE: Duration = Duration::from_millis(8);

/// Gives the answer to a request, if it has one, once that is known.
pub(crate) type Awaited = Box<dyn FnMut() -> Option<Option<Answer>> + Send>;

/// The system's threads. The defaults are those of a system that has none.
pub(crate) trait Workers: Send + Sync {
    /// Starts `work` on a thread of its own, and says whether there was one.
    fn spawn(&self, _work: Box<dyn FnOnce() + Send>) -> bool {
        false
    }

    /// Calls `work` with each number below `count`, for several at once if it can.
    fn each(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(work);
    }

    /// Has a request answered by another copy of the program, where there is one but no thread.
    fn delegate(&self, _request: &dyn Request) -> Option<Awaited> {
        None
    }
}

/// One go at long work. The work does at least a step, and more until the turn is over.
#[derive(Clone, Copy)]
pub(crate) struct Turn<'a> {
    pub(crate) workers: &'a dyn Workers,
    clock: &'a dyn Clock,
    /// In the clock's ticks.
    end: Duration,
    is_dropped: &'a AtomicBool,
    report: &'a (dyn Fn(usize, usize) + Sync),
}

impl<'a> Turn<'a> {
    pub(crate) fn lasting(system: &'a System, time: Duration) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self {
            workers: &*system.workers,
            clock: &*system.clock,
            end: system.clock.ticks().saturating_add(time),
            is_dropped: &NEVER,
            report: &|_, _| (),
        }
    }

    pub(crate) fn endless(system: &'a System) -> Self {
        Self::lasting(system, Duration::MAX)
    }

    /// Gives some work one turn after another, until it has a result.
    pub(crate) fn finish<T>(
        &self,
        mut work: impl FnMut(&Self) -> Result<Option<T>, Message>,
    ) -> Result<T, Message> {
        loop {
            if let Some(result) = work(self)? {
                return Ok(result);
            }
        }
    }

    /// `report` gets how much is done, and of how much, from any thread.
    pub(crate) fn reporting(self, report: &'a (dyn Fn(usize, usize) + Sync)) -> Self {
        Self { report, ..self }
    }

    pub(crate) fn report(&self, done: usize, total: usize) {
        (self.report)(done, total);
    }

    pub(crate) fn left(&self) -> Duration {
        self.end.saturating_sub(self.clock.ticks())
    }

    /// Whether nobody wants the result any more, so that even a step may be left half done.
    pub(crate) fn is_dropped(&self) -> bool {
        self.is_dropped.load(Relaxed)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_dropped() || self.left().is_zero()
    }
}

/// Takes a turn, and gives the result once there is one.
type Work<T> = dyn FnMut(&Turn<'_>) -> Result<Option<T>, Message> + Send;

/// Work in progress, which stops when this is dropped.
pub(crate) struct Job<T> {
    shared: Arc<Shared<T>>,
    /// From its thread, if it has one.
    result: Option<Receiver<Result<T, Message>>>,
}

struct Shared<T> {
    system: System,
    work: Mutex<Box<Work<T>>>,
    is_dropped: AtomicBool,
    /// The bits of an `f32`.
    share: AtomicU32,
}

impl<T> Shared<T> {
    fn take_turn(&self, time: Duration) -> Option<Result<T, Message>> {
        let report = |done: usize, total: usize| {
            self.share.store((done as f32 / total.max(1) as f32).to_bits(), Relaxed)
        };
        let turn = Turn { is_dropped: &self.is_dropped, ..Turn::lasting(&self.system, time) };
        let mut work = self.work.lock().unwrap_or_else(PoisonError::into_inner);
        work(&turn.reporting(&report)).transpose()
    }
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(
        system: &System,
        work: impl FnMut(&Turn<'_>) -> Result<Option<T>, Message> + Send + 'static,
    ) -> Self {
        let shared = Arc::new(Shared {
            system: system.clone(),
            work: Mutex::new(Box::new(work) as Box<Work<T>>),
            is_dropped: AtomicBool::new(false),
            share: AtomicU32::new(0),
        });
        let ((sender, receiver), own) = (mpsc::channel(), Arc::clone(&shared));
        let has_thread = system.workers.spawn(Box::new(move || {
            while !own.is_dropped.load(Relaxed) {
                if let Some(result) = own.take_turn(Duration::MAX) {
                    _ = sender.send(result);
                    return;
                }
            }
        }));
        Self { shared, result: has_thread.then_some(receiver) }
    }

    /// The result, if it is there. Asking is what moves a job with no thread on.
    pub(crate) fn poll(&mut self) -> Option<Result<T, Message>> {
        self.wait(Duration::ZERO)
    }

    /// The same, waiting for about `patience` at most. Once it has given a result, it is spent.
    pub(crate) fn wait(&mut self, patience: Duration) -> Option<Result<T, Message>> {
        let Some(result) = &self.result else { return self.shared.take_turn(patience.max(SLICE)) };
        match result.recv_timeout(patience) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(Message::new("job-failed"))),
        }
    }

    /// How much is done, from 0 to 1.
    pub(crate) fn share(&self) -> f64 {
        f32::from_bits(self.shared.share.load(Relaxed)).into()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.shared.is_dropped.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::system::fake;

    #[test]
    fn with_no_thread_a_job_goes_on_in_slices_and_tells_how_far_it_is() {
        let mut count = 0;
        let mut job = Job::start(&fake::system(), move |turn| {
            while count < 100_000 && !turn.is_over() {
                count += 1;
                turn.report(count, 100_000);
            }
            Ok((count == 100_000).then_some(count))
        });
        assert_eq!((job.share(), job.poll()), (0.0, None));
        assert!(job.share() > 0.0 && job.share() < 0.5);
        assert_eq!(std::iter::repeat_with(|| job.poll()).flatten().next(), Some(Ok(100_000)));
    }
}
