//! One of the scripts that run at once, as plain data.

use std::sync::Arc;

use crate::core::run::{Status, TaskId};
use crate::core::script::call::Cause;
use crate::core::script::commands::Shared;
use crate::core::script::value::Value;
use crate::core::script::wait::Wait;

#[derive(Clone, Default)]
pub(super) struct Task {
    pub(super) id: TaskId,
    pub(super) origin: Origin,
    /// The main program's begins with the globals, and is lent to the others between its turns.
    pub(super) stack: Vec<Value>,
    pub(super) calls: Vec<Caller>,
    /// The next instruction.
    pub(super) pc: usize,
    /// Where the running helper's registers start.
    pub(super) base: usize,
    /// The work left in its turn. Less than none is owed, and paid in its next turns.
    pub(super) fuel: i64,
    /// The work of its last turn; `None` if that had not been enough.
    pub(super) appetite: Option<i64>,
    pub(super) hold: Option<Hold>,
    /// What it has to itself until its hold is over.
    pub(super) keeps: Option<Shared>,
    pub(super) polling: Polling,
    /// Stepping has already stopped before the instruction at `pc`.
    pub(super) stopped: bool,
    /// It has no fuel, but goes on to finish an assignment.
    pub(super) overdraws: bool,
    /// The instruction that the debugger points at.
    pub(super) shown: usize,
    /// Since it last stopped at a statement, or before that, it has come back to a `wait until`.
    pub(super) retries: [bool; 2],
    /// How its last turn ended, if it has had one.
    pub(super) status: Option<Status>,
    pub(super) has_ended: bool,
}

#[derive(Clone, Default)]
pub(super) enum Origin {
    #[default]
    Main,
    /// The instruction that started it, and those of its first arguments that may be sprites.
    Started(usize, [u32; 4]),
    /// A `when`'s, by its number. Until it has fired it only looks whether it should.
    When { number: usize, cause: Cause, has_fired: bool },
}

/// What keeps a task from going on.
#[derive(Clone)]
pub(super) enum Hold {
    /// With the place on the stack that gets the value.
    World(Wait, usize),
    /// The frame with this number, in which a `wait until` looks again.
    Retry(u64),
    /// The tasks ahead of it in a queue.
    Queue(Shared),
    /// The tasks that a message has started.
    Listeners(Arc<str>),
}

#[derive(Clone, Copy)]
pub(super) struct Caller {
    pub(super) pc: u32,
    pub(super) base: u32,
}

/// A count of polls, moves and waits, with the count at the latest of each. A loop keeps the count
/// from the start of its pass, and so can tell what the pass did.
#[derive(Clone, Copy, Default)]
pub(super) struct Polling {
    pub(super) count: i64,
    polled: i64,
    moved: i64,
    waited: i64,
    pub(super) has_read_time: bool,
}

impl Polling {
    fn next(&mut self) -> i64 {
        self.count += 1;
        self.count
    }

    pub(super) fn poll(&mut self, is_timed: bool) {
        self.has_read_time |= is_timed;
        self.polled = self.next();
    }

    pub(super) fn note_move(&mut self) {
        self.moved = self.next();
    }

    pub(super) fn wait(&mut self) {
        self.waited = self.next();
    }

    /// Whether a pass that began at a count ends the turn. Input and time stay the same until the
    /// next frame, so going on would only spin; and nobody would see the steps of a move.
    pub(super) fn ends_turn(self, began: i64, is_forever: bool) -> bool {
        (self.polled > began || is_forever && self.moved > began) && self.waited <= began
    }
}

impl Task {
    pub(super) fn is_main(&self) -> bool {
        matches!(self.origin, Origin::Main)
    }

    pub(super) fn cause(&self) -> Option<&Cause> {
        if let Origin::When { cause, .. } = &self.origin { Some(cause) } else { None }
    }

    pub(super) fn is_looking(&self) -> bool {
        matches!(self.origin, Origin::When { has_fired: false, .. })
    }
}
