//! What the mouse holds while its button is down.

use std::time::Duration;

use super::catalogue::Entry;

/// What the held mouse button went down on.
pub(super) struct Drag {
    pub(super) held: Held,
    /// It has left the place, so letting go is no click.
    pub(super) is_moving: bool,
    pub(super) scrolled_at: Duration,
}

pub(super) enum Held {
    Entry(Entry),
    /// A row, and its piece.
    Row(usize, Option<usize>),
    /// The bare sheet at a gap, from which statements are selected.
    Sheet(usize),
}

impl Drag {
    pub(super) fn new(held: Held) -> Self {
        Self { held, is_moving: false, scrolled_at: Duration::ZERO }
    }

    pub(super) fn of_entry(entry: Entry) -> Self {
        Self::new(Held::Entry(entry))
    }

    pub(super) fn carries_rows(&self) -> bool {
        self.is_moving && matches!(self.held, Held::Row(..))
    }
}
