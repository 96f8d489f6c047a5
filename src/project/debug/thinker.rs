//! Answers a program's request with the engine's move: at once, or on a thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::core::gomoku::{Board, Engine, Level, Limits, Player, Point};
use crate::core::run::{Event, Mark, Request};

/// The work for one move at full strength. It is no time, so that every computer plays alike.
const NODES: u64 = 400_000;

/// A new engine makes each move, so that the answer depends on the request alone.
pub(super) fn answer(request: &Request, should_stop: &mut dyn FnMut() -> bool) -> Option<Event> {
    let mut board = Board::new(request.rows.len(), request.stone_limit).ok()?;
    for (y, row) in (0..).zip(&request.rows) {
        for (x, mark) in (0..).zip(row).filter(|(_, mark)| **mark != Mark::Empty) {
            let player = if *mark == Mark::Mine { Player::Cross } else { Player::Circle };
            board.put(Point::new(x, y), player).ok()?;
        }
    }
    let level = Level::from_number(request.level)?;
    let limits = Limits { level, nodes: Some(NODES), seed: request.seed };
    let point = Engine::new().best_move(&board, limits, should_stop)?.point;
    Some(Event::Answer(point.x, point.y))
}

/// A search on a thread of its own, which stops when this is dropped.
pub(super) struct Thinker {
    request: Request,
    answers: Receiver<Event>,
    is_cancelled: Arc<AtomicBool>,
}

impl Thinker {
    pub(super) fn start(request: &Request) -> Self {
        let (sender, answers) = mpsc::channel();
        let thinker = Self { request: request.clone(), answers, is_cancelled: Arc::default() };
        let (request, is_cancelled) = (request.clone(), Arc::clone(&thinker.is_cancelled));
        // With no thread to be had the channel closes, and `wait` does the search itself.
        _ = thread::Builder::new().spawn(move || {
            answer(&request, &mut || is_cancelled.load(Ordering::Relaxed))
                .map(|event| sender.send(event))
        });
        thinker
    }

    /// The answer, if it comes within `patience`.
    pub(super) fn wait(&self, patience: Duration) -> Option<Event> {
        match self.answers.recv_timeout(patience) {
            Ok(event) => Some(event),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => answer(&self.request, &mut || false),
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
