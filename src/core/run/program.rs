//! What a run asks of a program.

use super::{Datum, World};
use crate::core::locale::Message;
use crate::core::source::Span;
use std::any::Any;

/// How a frame left a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It has more to do by itself.
    Running,
    /// It does nothing more until there is input.
    Waiting,
    /// It has ended.
    Finished,
    /// It has ended with an error.
    Error,
}

/// A program written in Rust. All its state is in `self` and the [`World`], so that a run can be
/// cloned and replayed: it reads no clock and no file.
pub trait Program: Clone + Send + Sync + 'static {
    /// Does one frame's work. It is called in every frame, waiting or not, until it gives
    /// [`Status::Finished`] or [`Status::Error`].
    fn frame(&mut self, world: &mut World) -> Status;

    /// The names and values that Baltík's debugger and `baltik run --state` show of the program.
    /// By default there are none.
    fn variables(&self, _world: &World) -> Vec<(String, Datum)> {
        Vec::new()
    }
}

/// How far a program goes before it stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stride {
    Frame,
    Statement,
}

/// What a program waits for between two frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    /// It does nothing in this many frames, which may be none.
    Frames(u64),
    Input,
    /// Input, though something that moves by itself may start a task in any frame.
    Watching,
    /// The key that lets the wizard go on at speed 0.
    Pace,
}

/// Tasks are numbered as they begin, and the main program is the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TaskId(pub(crate) u64);

/// Where one of the scripts is that run at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TaskView {
    pub(crate) id: TaskId,
    /// The `when` or the `start` that began it. The main program has none.
    pub(crate) origin: Option<Span>,
    pub(crate) place: Span,
    /// How many helper calls are open.
    pub(crate) depth: usize,
    /// It has come back to a `wait until`, which is no new step.
    pub(crate) is_retrying: bool,
}

pub(crate) enum Outcome {
    Frame(Status),
    /// It stands before a statement, inside the frame.
    Statement,
    Failed(Fault),
}

/// The error that ended a run.
#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) message: Message,
    /// The program asked for it, as with `fail`.
    pub(crate) is_deliberate: bool,
    pub(crate) span: Span,
    /// The helpers that were running, innermost first, each with the place it was called from.
    pub(crate) calls: Vec<(String, Span)>,
    pub(crate) fixes: Vec<super::Fix>,
}

/// A program as the run sees it: a native one, or a script that can also stop at a statement.
pub(crate) trait Machine: Any + Send + Sync {
    fn proceed(&mut self, world: &mut World, stride: Stride) -> Outcome;

    fn variables(&self, world: &World, detail: usize) -> Vec<(String, Datum)>;

    fn locals(&self, _task: TaskId, _detail: usize) -> Vec<(String, Datum)> {
        Vec::new()
    }

    fn position(&self) -> Option<usize> {
        None
    }

    /// The units of work done so far, if it counts them.
    fn work(&self) -> u64 {
        0
    }

    fn pause(&self, _world: &World) -> Option<Pause> {
        None
    }

    fn task(&self, _chosen: Option<TaskId>) -> Option<TaskView> {
        None
    }

    fn tasks(&self) -> Vec<TaskView> {
        Vec::new()
    }

    fn retire_task(&mut self) -> bool {
        false
    }

    fn hears_keys(&self) -> bool {
        false
    }

    fn calls(&self, _task: TaskId) -> Vec<(String, Span)> {
        Vec::new()
    }

    /// About how much memory a clone takes.
    fn bytes(&self) -> usize {
        size_of_val(self)
    }

    fn duplicate(&self) -> Box<dyn Machine>;

    /// Makes it share what it can with an `earlier` one that is packed. It cannot run until it is
    /// unpacked.
    fn pack(&mut self, _earlier: Option<&dyn Any>) {}

    fn unpack(&mut self) {}
}

impl<P: Program> Machine for P {
    fn proceed(&mut self, world: &mut World, _stride: Stride) -> Outcome {
        Outcome::Frame(self.frame(world))
    }

    fn variables(&self, world: &World, _detail: usize) -> Vec<(String, Datum)> {
        Program::variables(self, world)
    }

    fn duplicate(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Machine> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}
