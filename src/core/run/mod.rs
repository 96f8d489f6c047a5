//! A run: a program, its stage and its input, advanced frame by frame.

mod action;
mod datum;
mod event;
mod fix;
mod input;
mod key;
mod memory;
mod program;
mod recording;
mod request;
mod state;
mod world;

pub(crate) use action::{Action, Pose};
pub use datum::Datum;
pub use event::Event;
pub(crate) use fix::Fix;
pub(crate) use input::Press;
pub use key::Key;
pub(crate) use memory::{MOST_REMEMBERED, Memory};
pub(crate) use program::{Fault, Machine, Outcome, Pause, Stride, TaskId, TaskView};
pub use program::{Program, Status};
pub(crate) use recording::{Recording, Replay};
pub(crate) use request::{Answer, Request};
pub use world::World;

use std::sync::Arc;

use crate::core::bank::Assets;
use crate::core::canvas::Canvas;
use crate::core::locale::Language;
use crate::core::source::Span;
use crate::core::stage::Stage;
use input::Input;

/// A program in progress. It is a pure function of the program, its assets, the seed, the
/// language and the events, so a clone goes on exactly as the original would.
#[derive(Clone)]
pub struct Run {
    machine: Box<dyn Machine>,
    world: World,
    status: Status,
    fault: Option<Fault>,
    /// Stepping by statements stopped before the frame was over.
    mid_frame: bool,
}

impl Run {
    /// A run before its first frame, on a black stage of 585 x 290 pixels. `seed` decides
    /// [`World::random`], and `language` is what [`World::language`] gives.
    pub fn new(program: impl Program, assets: Assets, seed: u64, language: Language) -> Self {
        Self::of(Box::new(program), Arc::new(assets), seed, language)
    }

    pub(crate) fn of(
        machine: Box<dyn Machine>,
        assets: Arc<Assets>,
        seed: u64,
        language: Language,
    ) -> Self {
        Self {
            machine,
            world: World::new(assets, seed, language),
            status: Status::Running,
            fault: None,
            mid_frame: false,
        }
    }

    /// Runs the next frame with the events that happened before it. An ended run stays as it is.
    pub fn advance(&mut self, events: &[Event]) {
        self.finish_frame();
        self.begin_frame(events);
        self.finish_frame();
    }

    /// Opens the next frame; [`Self::proceed`] then runs the program in it.
    pub(crate) fn begin_frame(&mut self, events: &[Event]) {
        if !self.is_over() && !self.mid_frame {
            self.open_frame(events);
        }
    }

    /// The same even inside a frame, for a driver that lets time go on around a stopped program.
    pub(crate) fn open_frame(&mut self, events: &[Event]) {
        self.world.begin_frame(events);
        self.mid_frame = true;
    }

    /// Goes on in the open frame, to its end or to the start of the next statement.
    pub(crate) fn proceed(&mut self, stride: Stride) {
        if !self.mid_frame {
            return;
        }
        let outcome = self.machine.proceed(&mut self.world, stride);
        self.mid_frame = matches!(outcome, Outcome::Statement);
        self.status = match outcome {
            Outcome::Statement => Status::Running,
            Outcome::Frame(status) => status,
            Outcome::Failed(fault) => {
                self.fault = Some(fault);
                Status::Error
            }
        };
    }

    pub(crate) fn finish_frame(&mut self) {
        self.proceed(Stride::Frame);
    }

    pub(crate) fn is_mid_frame(&self) -> bool {
        self.mid_frame
    }

    /// How many frames have begun; there are 60 to a second.
    pub fn frame(&self) -> u64 {
        self.world.frame()
    }

    /// How the last frame left the program.
    pub fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.status, Status::Finished | Status::Error)
    }

    /// The picture on the screen: the [`World::canvas`] with the wizard on top. It is made anew at
    /// each call, and a run that nobody looks at never makes it.
    pub fn picture(&self) -> Canvas {
        self.stage().compose(self.status == Status::Waiting)
    }

    pub(crate) fn stage(&self) -> &Stage {
        &self.world.stage
    }

    /// What the program waits for from the outside. An [`Event::Answer`] lets it go on.
    pub(crate) fn request(&self) -> Option<&Arc<dyn Request>> {
        self.world.request.as_ref().filter(|_| !self.is_over())
    }

    pub(crate) fn input(&self) -> &Input {
        &self.world.input
    }

    /// For input that has to arrive inside a frame.
    pub(crate) fn input_mut(&mut self) -> &mut Input {
        &mut self.world.input
    }

    /// Exchanges the picture under the wizard, which a snapshot keeps packed.
    pub(crate) fn swap_background(&mut self, background: Arc<Canvas>) -> Arc<Canvas> {
        self.world.stage.swap_background(background)
    }

    /// A clone to keep, which shares what it can with an `earlier` one. It is good only for
    /// [`Self::unpacked`], and for its frame and its bytes.
    pub(crate) fn packed(&self, earlier: Option<&Self>) -> Self {
        let mut packed = self.clone();
        packed.machine.pack(earlier.map(|earlier| &*earlier.machine as _));
        packed
    }

    pub(crate) fn unpacked(&self) -> Self {
        let mut run = self.clone();
        run.machine.unpack();
        run
    }

    /// About how much memory a clone takes, besides what it shares with this run.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + self.machine.bytes() + self.stage().bytes() + self.input().bytes()
    }

    /// The units of work done so far.
    pub(crate) fn work(&self) -> u64 {
        self.machine.work()
    }

    pub(crate) fn pause(&self) -> Pause {
        let by_status =
            if self.status == Status::Waiting { Pause::Input } else { Pause::Frames(0) };
        self.machine.pause(&self.world).unwrap_or(by_status)
    }

    /// Lets frames pass at once that [`Self::pause`] has said nothing happens in.
    pub(crate) fn leap(&mut self, frames: u64) {
        self.world.leap(frames);
    }

    /// Begins on the stage that another run has left.
    pub(crate) fn after(mut self, earlier: &Self) -> Self {
        self.world.stage.inherit(earlier.stage());
        self
    }

    /// From now on the program's actions are kept until they are taken.
    pub(crate) fn log_actions(&mut self) {
        self.world.log = Some(Vec::new());
    }

    pub(crate) fn take_actions(&mut self) -> Vec<Action> {
        self.world.log.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Begins with the values that earlier runs have remembered.
    pub(crate) fn recalling(mut self, memory: &Memory) -> Self {
        self.world.memory = memory.clone();
        self
    }

    pub(crate) fn memory(&self) -> &Memory {
        &self.world.memory
    }

    /// The task whose turn it is, or between frames the first to have one; or else a `chosen` one.
    pub(crate) fn task(&self, chosen: Option<TaskId>) -> Option<TaskView> {
        self.machine.task(chosen)
    }

    /// In the order in which they began.
    pub(crate) fn tasks(&self) -> Vec<TaskView> {
        self.machine.tasks()
    }

    /// Ends the task whose turn it is, if anything else may still happen, and says whether it did.
    pub(crate) fn retire_task(&mut self) -> bool {
        self.machine.retire_task()
    }

    /// Whether a key may start a task.
    pub(crate) fn hears_keys(&self) -> bool {
        self.machine.hears_keys()
    }

    /// The running helpers, innermost first, each with the place that it was called from.
    pub(crate) fn calls(&self, task: TaskId) -> Vec<(String, Span)> {
        self.machine.calls(task)
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Where in its main file a script is, in bytes. In a used file, that is the call that led there.
    pub(crate) fn position(&self) -> Option<usize> {
        self.machine.position()
    }

    /// The global variables, in about `detail` values each.
    pub(crate) fn variables(&self, detail: usize) -> Vec<(String, Datum)> {
        self.machine.variables(&self.world, detail)
    }

    /// The variables of the helper that a task is running.
    pub(crate) fn locals(&self, task: TaskId, detail: usize) -> Vec<(String, Datum)> {
        self.machine.locals(task, detail)
    }
}

impl std::fmt::Debug for Run {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Run(frame {}, {:?})", self.frame(), self.status)
    }
}
