//! Acts out Baltík's deeds on a stage, as a run would.

use std::collections::VecDeque;
use std::time::Duration;

use super::deeds::{Deed, Deeds};
use crate::core::bank::Assets;
use crate::core::stage::{FRAMES_PER_SECOND, Speed, Stage};
use crate::studio::scene::staged;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / FRAMES_PER_SECOND);

/// Brisker than a program's usual speed, since here the child waits for every step.
const SPEED: i64 = 7;

/// After a longer hitch he does not try to make up the time.
const LONGEST_HITCH: Duration = Duration::from_millis(250);

pub(super) struct Performance {
    pub(super) stage: Stage,
    /// What he has been told and has not begun yet.
    waiting: VecDeque<Deed>,
    unspent: Duration,
}

impl Performance {
    /// The stage with all the deeds done.
    pub(super) fn after(deeds: &Deeds, assets: &Assets) -> Self {
        let mut stage = staged(deeds.outcome(assets).scene(), assets);
        stage.wizard.speed = Speed::new(SPEED).unwrap_or(stage.wizard.speed);
        Self { stage, waiting: VecDeque::new(), unspent: Duration::ZERO }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.stage.wizard.is_busy() || !self.waiting.is_empty()
    }

    pub(super) fn add(&mut self, deed: Deed) {
        self.waiting.push_back(deed);
    }

    /// Lets time pass, and says whether the picture has changed. He hurries when he is behind.
    pub(super) fn tick(&mut self, elapsed: Duration) -> bool {
        let was_busy = self.is_busy();
        self.unspent += elapsed.min(LONGEST_HITCH) * self.waiting.len().max(1) as u32;
        while self.is_busy() && self.unspent >= FRAME {
            self.unspent -= FRAME;
            self.stage.tick();
            self.begin_next();
        }
        if !self.is_busy() {
            self.unspent = Duration::ZERO;
        }
        was_busy
    }

    fn begin_next(&mut self) {
        let wizard = &mut self.stage.wizard;
        match (!wizard.is_busy()).then(|| self.waiting.pop_front()).flatten() {
            Some(Deed::Step) => wizard.step(),
            Some(Deed::Face(facing)) => wizard.turn(facing),
            Some(Deed::Conjure(item)) => {
                _ = wizard.conjure(item).map(|cell| self.stage.put(item, cell))
            }
            None => {}
        }
    }
}
