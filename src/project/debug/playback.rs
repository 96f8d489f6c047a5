//! Plays a run through an input file, with no waiting.

use crate::core::run::{Event, Recording, Replay, Run, Status};

/// Ten minutes, after which a program that only polls is stopped.
const DEFAULT_FRAMES: u64 = 36_000;

pub(crate) struct Playback {
    pub(crate) run: Run,
    replay: Replay,
    pub(super) last_frame: u64,
    /// After this frame the engine answers, since the file does not.
    answered_until: u64,
    /// Each event so far, with its frame.
    pub(crate) events: Vec<(u64, Event)>,
}

impl Playback {
    /// `frames` is a limit of the caller's; with none, the input's own `end` may pass the default.
    pub(crate) fn new(run: Run, input: &Recording, frames: Option<u64>) -> Self {
        let last_frame = frames.into_iter().chain(input.end).min().unwrap_or(DEFAULT_FRAMES);
        Self {
            run: run.recalling(&input.remembered),
            replay: Replay::new(input),
            last_frame,
            answered_until: input.answered_until(),
            events: Vec::new(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.run.is_over() || self.run.frame() >= self.last_frame
    }

    /// Whether the program waits for input, and the file has no more.
    pub(crate) fn is_starved(&self) -> bool {
        self.run.status() == Status::Waiting && self.replay.is_spent(self.run.frame())
    }

    /// Runs one frame with the file's events and then the `extra` ones.
    pub(crate) fn advance(&mut self, extra: Vec<Event>) {
        let frame = self.run.frame() + 1;
        let mut events = self.replay.due(frame);
        events.extend(extra);
        let request = self.run.request().filter(|_| frame > self.answered_until);
        events.extend(request.and_then(|request| request.answer(&mut || false)).map(Event::from));
        self.run.advance(&events);
        self.events.extend(events.into_iter().map(|event| (frame, event)));
    }

    /// Runs one frame if the playback has any left, and says whether it had.
    pub(crate) fn step(&mut self) -> bool {
        let goes_on = !self.is_over() && !self.is_starved();
        if goes_on {
            self.advance(Vec::new());
        }
        goes_on
    }

    pub(crate) fn finish(mut self) -> Run {
        while self.step() {}
        self.run
    }
}
