//! Stores what a run remembers while it is played live. Going through its past stores nothing.

use std::sync::Arc;
use std::time::Duration;

use crate::core::locale::Message;
use crate::core::run::Memory;
use crate::project::debug::Session;
use crate::project::{Keeper, Remembered};

/// A game may remember its score in every frame, which is too often for a disk.
const STORES_APART: Duration = Duration::from_millis(500);

pub(super) struct Keeping {
    remembered: Remembered,
    /// The values of the last live frame, until they are stored.
    unstored: Option<Memory>,
    /// The frames that are about to be played are new.
    is_live: bool,
    waited: Duration,
    pub(super) problem: Option<Message>,
}

impl Keeping {
    pub(super) fn open(keeper: Arc<dyn Keeper>) -> Self {
        let remembered = Remembered::open(keeper);
        Self { remembered, unstored: None, is_live: true, waited: STORES_APART, problem: None }
    }

    pub(super) fn memory(&self) -> &Memory {
        self.remembered.memory()
    }

    pub(super) fn before_playing(&mut self, session: &Session) {
        let is_live = !session.is_in_past() && session.progress().is_none();
        match (std::mem::replace(&mut self.is_live, is_live), is_live) {
            (true, false) => self.store(),
            (false, true) => self.remembered.follow(session.run().memory()),
            _ => {}
        }
    }

    /// Says whether a problem has come or gone.
    pub(super) fn after_playing(&mut self, session: &Session, elapsed: Duration) -> bool {
        let (memory, had_problem) = (session.run().memory(), self.problem.is_some());
        if self.is_live {
            self.unstored = (memory != self.memory()).then(|| memory.clone());
        }
        self.waited += elapsed;
        if self.waited >= STORES_APART || !session.is_playing() && !had_problem {
            self.store();
        }
        had_problem != self.problem.is_some()
    }

    fn store(&mut self) {
        if let Some(memory) = self.unstored.take() {
            (self.problem, self.waited) = (self.remembered.store(&memory).err(), Duration::ZERO);
        }
    }
}

impl Drop for Keeping {
    fn drop(&mut self) {
        self.store();
    }
}
