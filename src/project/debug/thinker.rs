//! Answers a program's request on a thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::core::run::{Event, Request};

/// A search on a thread of its own, which stops when this is dropped.
pub(super) struct Thinker {
    request: Arc<dyn Request>,
    answers: Receiver<Event>,
    is_cancelled: Arc<AtomicBool>,
}

impl Thinker {
    pub(super) fn start(request: &Arc<dyn Request>) -> Self {
        let (sender, answers) = mpsc::channel();
        let thinker = Self { request: request.clone(), answers, is_cancelled: Arc::default() };
        let (request, is_cancelled) = (request.clone(), Arc::clone(&thinker.is_cancelled));
        // With no thread to be had the channel closes, and `wait` does the search itself.
        _ = thread::Builder::new().spawn(move || {
            request
                .answer(&mut || is_cancelled.load(Ordering::Relaxed))
                .map(|answer| sender.send(answer.into()))
        });
        thinker
    }

    /// The answer, if it comes within `patience`.
    pub(super) fn wait(&self, patience: Duration) -> Option<Event> {
        match self.answers.recv_timeout(patience) {
            Ok(event) => Some(event),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                self.request.answer(&mut || false).map(Event::from)
            }
        }
    }

    #[cfg(test)]
    pub(super) fn cancellation(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.is_cancelled)
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
