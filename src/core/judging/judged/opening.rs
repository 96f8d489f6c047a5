//! Takes a judged run past its opening "press a key", so that the trial begins after it.

use std::ops::Range;

use super::JudgedRun;
use crate::core::run::{Recording, Replay};
use crate::core::stage::FRAMES_PER_SECOND;

/// No opening has more waits for a key.
const MOST_PAUSES: usize = 3;

/// Nor does it last longer.
const LAST_FRAME: u64 = 120 * FRAMES_PER_SECOND;

/// What had gone by when the last key of the opening was pressed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Opening {
    frames: u64,
    printed: usize,
}

impl JudgedRun {
    /// Plays to the next wait for any key, and says whether that came before Baltík did anything.
    fn reach_pause(&mut self) -> bool {
        while !self.has_ended() && self.run.frame() < LAST_FRAME {
            let is_starved = self.is_starved();
            if self.witnesses(|witness| witness.paced_actions > 0) {
                break;
            }
            if self.queued.is_empty() && self.witnesses(|witness| witness.is_pausing(is_starved)) {
                return true;
            }
            if is_starved {
                break;
            }
            self.advance(u64::MAX);
        }
        false
    }

    /// How many waits for any key it opens with. One that nothing follows is its end.
    pub(crate) fn count_pauses(mut self) -> usize {
        let statements = |judged: &Self| judged.witness.as_ref().map(|one| one.statements());
        let mut count = 0;
        while count < MOST_PAUSES && self.reach_pause() {
            let before = statements(&self);
            self.press_any_key();
            self.advance(u64::MAX);
            count += usize::from(statements(&self) > before);
        }
        count
    }

    /// Passes this many of those waits, and gives it the input as if it started only then.
    pub(crate) fn begin(&mut self, pauses: usize, input: &Recording, answers: &[String]) {
        for _ in 0..pauses {
            if self.reach_pause() {
                let printed = self.run.stage().console.printed_count();
                self.opening = Opening { frames: self.run.frame(), printed };
                self.press_any_key();
            }
        }
        let delay = self.opening.frames;
        let key = self.queued.drain(..).map(|event| (delay + 1, event));
        let delayed = input
            .events
            .iter()
            .map(|(at, event)| (delay.saturating_add(*at.max(&1)), event.clone()));
        let (events, end) =
            (key.chain(delayed).collect(), input.end.map(|end| end.saturating_add(delay)));
        self.replay = Replay::new(&Recording { events, end, ..Recording::default() });
        self.answers = answers.iter().cloned().collect();
    }

    /// How many lines the opening has printed.
    pub(crate) fn printed_in_opening(&self) -> usize {
        self.opening.printed
    }

    /// The printed lines after those, up to a closing that is taken for the end.
    pub(crate) fn own_prints(&self) -> Range<usize> {
        let closing = self.witness.as_ref().and_then(|witness| witness.printed_before_closing);
        self.opening.printed..closing.filter(|_| self.ends_at_closing).unwrap_or(usize::MAX)
    }

    /// Milliseconds since the first frame after the opening.
    pub(crate) fn time(&self) -> i64 {
        let frames = self.run.frame().saturating_sub(self.opening.frames + 1);
        (frames * 1000 / FRAMES_PER_SECOND) as i64
    }
}
