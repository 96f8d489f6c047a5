//! A run's events and snapshots, and cursors that move along them.

use std::sync::Arc;

use super::history::History;
use crate::core::run::{Event, Run, Stride};
use crate::system::Clock;

/// A place in a run: before the statement numbered `stop` of a frame, or at the frame's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub(super) frame: u64,
    stop: u64,
}

impl Moment {
    pub(super) fn end_of(frame: u64) -> Self {
        Self { frame, stop: u64::MAX }
    }

    pub(super) fn is_statement(self) -> bool {
        self.stop != u64::MAX
    }

    /// The last frame that is over at this moment.
    pub(super) fn last_whole_frame(self) -> u64 {
        self.frame - u64::from(self.is_statement())
    }
}

pub(super) struct Cursor {
    pub(super) run: Run,
    /// How many statements of the open frame it has stopped at.
    pub(super) stops: u64,
}

impl Cursor {
    pub(super) fn new(run: Run) -> Self {
        Self { run, stops: 0 }
    }

    pub(super) fn moment(&self) -> Moment {
        let frame = self.run.frame();
        if self.run.is_mid_frame() {
            Moment { frame, stop: self.stops }
        } else {
            Moment::end_of(frame)
        }
    }
}

pub(super) struct Timeline {
    /// Each event with the frame that it comes before, in order.
    pub(super) events: Vec<(u64, Event)>,
    /// The last frame whose events are decided.
    pub(super) length: u64,
    /// The last frame that has begun.
    pub(super) reached: u64,
    /// A request is still open in that frame.
    pub(super) ends_thinking: bool,
    pub(super) history: History,
    pub(super) clock: Arc<dyn Clock>,
}

impl Timeline {
    pub(super) fn cursor_at_or_before(&self, frame: u64) -> Cursor {
        Cursor::new(self.history.restore(frame))
    }

    /// Moves a cursor on by a stride, opening the next frame if none is open.
    pub(super) fn advance(&mut self, cursor: &mut Cursor, stride: Stride) {
        // Statements are too many and too short to time one by one.
        let began = (stride == Stride::Frame
            || cursor.stops.is_multiple_of(TIMED_STOPS)
            || !cursor.run.is_mid_frame())
        .then(|| self.clock.ticks());
        if !cursor.run.is_mid_frame() {
            let frame = cursor.run.frame() + 1;
            let due = self.events[self.events.partition_point(|(at, _)| *at < frame)..]
                .iter()
                .take_while(|(at, _)| *at == frame);
            cursor.run.begin_frame(&due.map(|(_, event)| event.clone()).collect::<Vec<_>>());
            cursor.stops = 0;
        }
        cursor.run.proceed(stride);
        cursor.stops += 1;
        let frame = cursor.run.frame();
        if frame >= self.reached {
            (self.reached, self.ends_thinking) = (frame, cursor.run.request().is_some());
        }
        self.length = if cursor.run.is_over() { frame } else { self.length.max(frame) };
        let weight =
            if stride == Stride::Statement && cursor.stops > 1 { TIMED_STOPS as u32 } else { 1 };
        let effort = began.map(|began| self.clock.ticks().saturating_sub(began) * weight);
        self.history.note(&cursor.run, effort.unwrap_or_default());
    }

    /// Adds an event to a frame that has not begun.
    pub(super) fn insert(&mut self, frame: u64, event: Event) {
        self.events.insert(self.events.partition_point(|(at, _)| *at <= frame), (frame, event));
    }

    /// Forgets what comes after a frame, so that it can happen differently.
    pub(super) fn cut(&mut self, frame: u64) {
        self.events.retain(|(at, _)| *at <= frame);
        self.history.forget_after(frame);
        (self.length, self.reached) = (frame, frame);
    }
}

/// One in this many statements is timed, and stands for them all.
const TIMED_STOPS: u64 = 16;
