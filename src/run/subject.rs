//! A run that is being judged. It is cut off by its work alone, and leaps over the frames in which
//! it only waits, so that neither the machine's speed nor Baltík's changes a result.

use std::sync::Arc;

use super::{Event, Key, Pause, Recording, Replay, Run, Status};
use crate::canvas::Canvas;

/// Some 500 years, which keeps the run's clock from overflowing.
const LAST_FRAME: u64 = 1 << 40;

/// A program that does no work in this many frames that cannot be leapt over is stuck.
const MOST_IDLE_FRAMES: u32 = 3600;

#[derive(Clone, Debug)]
pub(crate) struct Subject {
    pub(crate) run: Run,
    replay: Replay,
    /// What it will get in its next frame, besides its input file's events.
    pub(crate) queued: Vec<Event>,
    /// Every event that it got, with its frame.
    pub(crate) events: Vec<(u64, Event)>,
    work_limit: u64,
    idle_frames: u32,
    picture: Option<Arc<Canvas>>,
}

impl Subject {
    pub(crate) fn new(run: Run, input: &Recording, work_limit: u64) -> Self {
        Self {
            run,
            replay: Replay::new(input),
            queued: Vec::new(),
            events: Vec::new(),
            work_limit,
            idle_frames: 0,
            picture: None,
        }
    }

    pub(crate) fn is_cut_off(&self) -> bool {
        let is_stuck = self.run.status() == Status::Running && self.idle_frames > MOST_IDLE_FRAMES;
        self.run.work() > self.work_limit || self.run.frame() >= LAST_FRAME || is_stuck
    }

    /// Whether it has finished, failed, been cut off, or come to its input file's `end`.
    pub(crate) fn has_ended(&self) -> bool {
        self.run.is_over()
            || self.is_cut_off()
            || self.replay.end.is_some_and(|end| self.run.frame() >= end)
    }

    /// Whether it waits for input that nobody is about to give.
    pub(crate) fn is_starved(&self) -> bool {
        self.run.pause() == Pause::Input
            && self.queued.is_empty()
            && self.replay.is_spent(self.run.frame())
    }

    /// Whether it has been played for long, though it had ended or had nothing to do.
    pub(crate) fn is_played_in_vain(&self) -> bool {
        self.idle_frames > MOST_IDLE_FRAMES
    }

    /// Runs the next frame in which anything may happen, but none after `last_frame`.
    pub(crate) fn advance(&mut self, last_frame: u64) {
        let work = self.run.work();
        if !self.has_ended() {
            let idle = match self.run.pause() {
                _ if !self.queued.is_empty() => 0,
                Pause::Frames(frames) => frames,
                Pause::Input if last_frame == u64::MAX && self.is_starved() => 0,
                Pause::Input => u64::MAX,
                Pause::Pace => {
                    self.queued.extend(Event::tap(Key::Letter(' ')));
                    0
                }
            };
            let next = [self.replay.next_frame(), self.replay.end]
                .into_iter()
                .flatten()
                .fold(last_frame.min(LAST_FRAME), u64::min);
            self.run.leap(idle.min(next.saturating_sub(self.run.frame() + 1)));
            let frame = self.run.frame() + 1;
            let mut events = self.replay.due(frame);
            events.append(&mut self.queued);
            self.run.advance(&events);
            self.events.extend(events.into_iter().map(|event| (frame, event)));
            self.picture = None;
        }
        self.idle_frames = if self.run.work() == work { self.idle_frames + 1 } else { 0 };
    }

    /// Plays until it ends, starves or reaches a frame.
    pub(crate) fn settle(&mut self, last_frame: u64) {
        while !self.has_ended() && !self.is_starved() && self.run.frame() < last_frame {
            self.advance(last_frame);
        }
    }

    /// The picture on its screen, and whether it had to be made anew.
    pub(crate) fn picture(&mut self) -> (Arc<Canvas>, bool) {
        let is_new = self.picture.is_none();
        (Arc::clone(self.picture.get_or_insert_with(|| Arc::new(self.run.picture()))), is_new)
    }
}
