//! Gives the tasks their turns in a frame, in the order in which they began, and shares out its work.

use std::collections::VecDeque;

use super::task::{Hold, Origin, Task};
use super::{Vm, WORK_IN_FRAME};
use crate::core::run::{Pause, Status, TaskId, World};
use crate::core::script::code::Register;
use crate::core::script::commands::Shared;
use crate::core::script::heap::Stacks;
use crate::core::script::problem::RunProblem;
use crate::core::script::value::Value;

/// How many tasks there may be at once: one for each sprite, and as many again.
pub(super) const MOST_TASKS: usize = 5000;

/// The work of starting a task.
pub(super) const TASK_WORK: i64 = 16;

/// A turn has at least this much work even if the frame has none left, and less among many tasks.
const LEAST_WORK: i64 = 1000;

/// After this much work the turns that are left wait for the next frame.
const MOST_WORK: i64 = 3 * WORK_IN_FRAME;

/// The tasks but for the running one.
#[derive(Clone, Default)]
pub(super) struct Others {
    /// Those that have had their turn in this frame, and those that have not. Each is boxed, since
    /// it moves twice in every frame.
    pub(super) done: VecDeque<Box<Task>>,
    pub(super) due: VecDeque<Box<Task>>,
    /// The main program's stack, while it is another task's turn. Else it is empty.
    pub(super) globals: Vec<Value>,
    /// How many values their stacks have together.
    pub(super) values: usize,
}

impl Others {
    pub(super) fn iter(&self) -> impl Iterator<Item = &Task> {
        self.done.iter().chain(&self.due).map(Box::as_ref)
    }

    pub(super) fn count(&self) -> usize {
        self.done.len() + self.due.len()
    }
}

impl Stacks for Others {
    fn stacks(&self) -> Vec<&[Value]> {
        self.iter().map(|task| &task.stack[..]).chain([&self.globals[..]]).collect()
    }
}

/// The work of a frame.
#[derive(Clone, Copy, Default)]
pub(super) struct Budget {
    /// What has not been used of it.
    left: i64,
    /// What has been done, with all that is owed for.
    spent: i64,
    /// What the due tasks did in their last turns, and how many of them would have done more.
    wanted: i64,
    hungry: i64,
    /// What the running task has been given, and what it had then with its debt.
    allowance: i64,
    opening: i64,
    /// The work of the whole run when its turn began.
    mark: i64,
}

impl Vm {
    pub(super) fn work_done(&self) -> i64 {
        self.granted - self.task.fuel
    }

    pub(super) fn begin_frame(&mut self, world: &World) {
        let appetites = || self.others.due.iter().map(|task| task.appetite);
        let (wanted, hungry) =
            (appetites().flatten().sum(), appetites().filter(Option::is_none).count());
        self.budget =
            Budget { left: WORK_IN_FRAME, wanted, hungry: hungry as i64, ..Budget::default() };
        self.offer_presses(world);
        self.begin_turn();
    }

    /// A task may have what the later ones will not need, as far as their last turns tell. Those
    /// that are never satisfied share that equally.
    fn begin_turn(&mut self) {
        let (budget, later) = (&mut self.budget, self.others.due.len() as i64);
        let spare = (budget.left - budget.wanted) / (budget.hungry + 1);
        let least = LEAST_WORK.min(WORK_IN_FRAME / (self.others.count() as i64 + 1));
        budget.allowance = spare.max(budget.left / (later + 1)).max(least);
        budget.mark = self.granted - self.task.fuel;
        self.task.fuel += budget.allowance;
        self.granted += budget.allowance;
        budget.opening = self.task.fuel;
    }

    pub(super) fn give_up_fuel(&mut self) {
        self.granted -= self.task.fuel.max(0);
        self.task.fuel = self.task.fuel.min(0);
    }

    /// Ends the running task's turn and begins the next one's, if this frame has another.
    pub(super) fn next_turn(&mut self, status: Status) -> bool {
        let (spent, budget) = (self.work_done() - self.budget.mark, self.budget);
        self.give_up_fuel();
        self.budget.spent += spent;
        self.budget.left -= budget.allowance.min(spent + budget.allowance - budget.opening);
        self.task.appetite = (spent < budget.opening).then_some(spent);
        self.task.status = Some(status);
        if self.task.has_ended {
            self.release_all();
        }
        if self.others.due.is_empty() {
            self.offer_frame();
        }
        let has_work = self.budget.spent < MOST_WORK;
        let Some(next) = has_work.then(|| self.others.due.pop_front()).flatten() else {
            return false;
        };
        self.switch_to(next);
        match self.task.appetite {
            Some(appetite) => self.budget.wanted -= appetite,
            None => self.budget.hungry -= 1,
        }
        self.begin_turn();
        true
    }

    /// Makes the first task the running one for the next frame, and gives the run's status.
    pub(super) fn end_frame(&mut self, world: &World) -> Status {
        let Others { done, due, .. } = &mut self.others;
        let first = done.pop_front().or_else(|| self.task.has_ended.then(|| due.pop_front())?);
        if let Some(first) = first {
            self.switch_to(first);
            self.others.done.append(&mut self.others.due);
            std::mem::swap(&mut self.others.done, &mut self.others.due);
        }
        let has_tasks = self.tasks_alive().next().is_some();
        let is_running = |task: &Task| match &task.hold {
            Some(hold @ (Hold::Queue(_) | Hold::Listeners(_))) => self.is_free(task, hold, world),
            _ => task.status != Some(Status::Waiting),
        };
        let may_fire =
            self.watches() && (self.events.is_unsettled || world.stage.busy_frames() > 0);
        match self.tasks_alive().any(is_running)
            || may_fire
            || !has_tasks && world.stage.busy_frames() > 0
        {
            true => Status::Running,
            false if has_tasks || !self.code.whens.is_empty() || world.stage.audio.is_endless() => {
                Status::Waiting
            }
            false => Status::Finished,
        }
    }

    pub(super) fn tasks_alive(&self) -> impl Iterator<Item = &Task> {
        let running = Some(&self.task).filter(|task| !task.has_ended);
        self.others.done.iter().chain(running).chain(&self.others.due).map(Box::as_ref)
    }

    /// The running task goes after those that have had their turn, unless it has ended.
    fn switch_to(&mut self, next: Box<Task>) {
        let mut task = std::mem::replace(&mut self.task, next);
        self.granted -= task.fuel;
        if task.is_main() {
            self.others.globals = std::mem::take(&mut task.stack);
        }
        if !task.has_ended {
            self.others.values += task.stack.len();
            self.others.done.push_back(task);
        }
        self.granted += self.task.fuel;
        self.others.values -= self.task.stack.len();
        if self.task.is_main() {
            self.task.stack = std::mem::take(&mut self.others.globals);
        }
    }

    /// Adds a task after all the others.
    pub(super) fn add_task(&mut self, origin: Origin, pc: usize, stack: Vec<Value>) {
        self.last_id.0 += 1;
        self.others.values += stack.len();
        let task = Task {
            id: self.last_id,
            origin,
            stack,
            pc,
            shown: pc,
            appetite: Some(0),
            ..Task::default()
        };
        self.others.due.push_back(Box::new(task));
    }

    /// Fails if there is no room for one more task, and else pays for it.
    pub(super) fn admit_task(&mut self) -> Result<(), RunProblem> {
        self.task.fuel -= TASK_WORK;
        if self.others.count() + 1 < MOST_TASKS {
            Ok(())
        } else {
            Err(RunProblem::TooManyTasks { limit: MOST_TASKS })
        }
    }

    /// Leaves the next instruction to a new task, with some registers for its arguments.
    pub(super) fn start(&mut self, first: Register, count: u32) -> Result<(), RunProblem> {
        self.admit_task()?;
        let mut stack =
            self.task.stack[self.task.base + first as usize..][..count as usize].to_vec();
        let number = |index| stack.get(index).and_then(|it: &Value| it.whole()?.try_into().ok());
        let origin = Origin::Started(
            self.task.pc - 1,
            std::array::from_fn(|index| number(index).unwrap_or(0)),
        );
        stack.push(Value::Nothing);
        self.add_task(origin, self.task.pc, stack);
        Ok(())
    }

    /// Whether the running task may use something now. If not, it is in the queue for that.
    pub(super) fn take(&mut self, shared: Shared, world: &World) -> bool {
        let (queue, id) = (&mut self.queues[shared as usize], self.task.id);
        if self.task.keeps.replace(shared).is_none() {
            queue.push_back(id);
        }
        self.is_free(&self.task, &Hold::Queue(shared), world)
    }

    pub(super) fn release(&mut self) {
        if let Some(shared) = self.task.keeps.take() {
            let queue = &mut self.queues[shared as usize];
            queue.iter().position(|id| *id == self.task.id).and_then(|place| queue.remove(place));
        }
    }

    fn release_all(&mut self) {
        self.release();
        self.end_when();
    }

    /// Whether the other tasks let one go on.
    pub(super) fn is_free(&self, task: &Task, hold: &Hold, world: &World) -> bool {
        match hold {
            Hold::Queue(shared) => {
                // A task that has been stopped may have left him in the middle of a step.
                let is_busy = *shared == Shared::Wizard && world.stage.wizard.is_busy();
                self.queues[*shared as usize].front() == Some(&task.id) && !is_busy
            }
            Hold::Listeners(message) => !self.is_heard_now(message, task),
            Hold::World(..) | Hold::Retry(_) => false,
        }
    }

    pub(super) fn stop_others(&mut self, world: &mut World) {
        if !self.queues[Shared::Question as usize].is_empty() {
            world.stage.console.close_field();
        }
        if !self.queues[Shared::Engine as usize].is_empty() {
            world.request = None;
        }
        world.stage.texts.hush();
        self.queues = Default::default();
        self.others =
            Others { globals: std::mem::take(&mut self.others.globals), ..Others::default() };
        (self.budget.wanted, self.budget.hungry) = (0, 0);
        self.forget_other_whens();
    }

    /// What the run waits for between two frames.
    pub(super) fn pause_of_all(&self, world: &World) -> Pause {
        let own = |task: &Task| match &task.hold {
            // Work that is owed is paid frame by frame, so those frames cannot be leapt over.
            Some(Hold::World(wait, _)) if task.fuel >= 0 => wait.pause(world),
            Some(hold @ (Hold::Queue(_) | Hold::Listeners(_)))
                if !self.is_free(task, hold, world) && !world.stage.wizard.is_busy() =>
            {
                Pause::Input
            }
            _ => Pause::Frames(0),
        };
        let busy = Some(world.stage.busy_frames()).filter(|busy| *busy > 0);
        let ending = busy.filter(|_| self.watches() || self.tasks_alive().next().is_none());
        let pauses = self.tasks_alive().map(own).chain(ending.map(|busy| Pause::Frames(busy - 1)));
        let soonest = pauses.min_by_key(|pause| match pause {
            Pause::Pace => (0, 0),
            Pause::Frames(frames) => (1, *frames),
            _ => (2, 0),
        });
        let is_lively = || {
            world.stage.sprites.iter().any(|(_, it)| it.is_lively()) || world.stage.wizard.is_busy()
        };
        match soonest.unwrap_or(Pause::Input) {
            pause if !self.watches() || pause == Pause::Pace => pause,
            _ if self.events.is_unsettled => Pause::Frames(0),
            Pause::Input if is_lively() => Pause::Watching,
            _ if is_lively() => Pause::Frames(0),
            pause => pause,
        }
    }

    pub(super) fn find_task(&self, id: TaskId) -> Option<&Task> {
        Some(&*self.task)
            .filter(|task| task.id == id && !task.has_ended)
            .or_else(|| self.others.iter().find(|task| task.id == id))
    }
}
