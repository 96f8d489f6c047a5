//! Runs compiled code. All of its state is plain data, so it can stop anywhere and be cloned.

mod check;
mod events;
mod fast;
mod kinds;
mod loops;
mod player;
mod slow;
mod steps;
mod task;
#[cfg(not(target_family = "wasm"))]
mod threaded;
mod turns;

pub(crate) use check::CheckScript;
pub(crate) use player::{PlayerScript, ScriptPlayer};

use std::any::Any;
use std::collections::VecDeque;
use std::sync::Arc;

use super::call::Watch;
use super::code::{Code, Occasion, Op, Site};
use super::heap::Heap;
use super::pages::Pages;
use super::problem::RunProblem;
use super::show::Viewer;
use super::tuned::Tunings;
use super::value::Value;
use super::wait::Wait;
use crate::core::run::{
    Datum, Fault, Fix, Machine, Outcome, Pause, Status, Stride, TaskId, TaskView, World,
};
use crate::core::source::Span;
use events::Events;
use kinds::Exit;
use task::{Hold, Origin, Task};
use turns::{Budget, Others};

/// The units of work in a frame. Work beyond them is owed, and paid in the next frames.
const WORK_IN_FRAME: i64 = 100_000;

/// How many helper calls may be open at once.
pub(super) const DEEPEST_CALLS: usize = 10_000;

/// The most values shown of all variables together, since many may name one long list.
const MOST_DETAIL: usize = 2_000_000;

#[derive(Clone)]
pub(super) struct Vm {
    code: Arc<Code>,
    tunings: Arc<Tunings>,
    heap: Heap,
    /// The long lists of a machine that is packed.
    pages: Pages,
    /// The one whose turn it is. Between frames it is the first to have one.
    task: Box<Task>,
    others: Others,
    last_id: TaskId,
    events: Events,
    /// Who has or waits for each thing that is `Shared`.
    queues: [VecDeque<TaskId>; 3],
    /// The work of the frame numbered `frame`.
    budget: Budget,
    frame: u64,
    /// All the fuel that the tasks have been given, less what they gave up at the ends of turns.
    granted: i64,
    /// The program has said `stop`.
    is_stopped: bool,
    /// Only a check has one.
    watch: Option<Box<Watch>>,
}

impl Vm {
    pub(super) fn new(code: Arc<Code>) -> Self {
        let stack = vec![Value::Unset; code.helpers[0].registers as usize];
        // The calls that prepare the used files come before the first statement.
        let shown = code
            .ops
            .iter()
            .zip(&code.starts)
            .position(|(op, starts)| *starts || *op == Op::End)
            .unwrap_or(0);
        Self {
            heap: code.heap.clone(),
            pages: Pages::default(),
            tunings: Arc::new(Tunings::new(Arc::clone(&code), false)),
            task: Box::new(Task { stack, shown, ..Task::default() }),
            others: Others::default(),
            last_id: TaskId::default(),
            events: Events::of(&code),
            queues: Default::default(),
            budget: Budget::default(),
            frame: 0,
            granted: 0,
            is_stopped: false,
            watch: None,
            code,
        }
    }

    #[cfg(any(test, feature = "fuzzing"))]
    pub(super) fn untuned(code: Arc<Code>) -> Self {
        Self { tunings: Arc::new(Tunings::new(Arc::clone(&code), true)), ..Self::new(code) }
    }

    /// Goes on in the frame's turns.
    fn run(&mut self, world: &mut World, stride: Stride) -> Result<Outcome, RunProblem> {
        let tunings = Arc::clone(&self.tunings);
        loop {
            let status = match self.take_turn(&tunings, world, stride) {
                Ok(Outcome::Frame(status)) => status,
                Err(problem) if self.only_ends_task(&problem) => {
                    self.task.has_ended = true;
                    Status::Finished
                }
                other => return other,
            };
            if self.is_stopped {
                self.stop_all();
                return Ok(Outcome::Frame(Status::Finished));
            }
            if !self.next_turn(status) {
                return Ok(Outcome::Frame(self.end_frame(world)));
            }
        }
    }

    fn stop_all(&mut self) {
        self.task.has_ended = true;
        self.others.done.clear();
        self.others.due.clear();
    }

    /// A `when` does not fire while what it asks about is not there. A task that was started for a
    /// sprite ends with that sprite.
    fn only_ends_task(&self, problem: &RunProblem) -> bool {
        match (problem, &self.task.origin) {
            (RunProblem::RemovedSprite { number, .. }, Origin::Started(_, own)) => {
                own.contains(number)
            }
            (
                RunProblem::Unset { .. }
                | RunProblem::NoSprite { .. }
                | RunProblem::RemovedSprite { .. },
                _,
            ) => self.task.is_looking(),
            _ => false,
        }
    }

    /// Goes on in the running task's turn.
    fn take_turn(
        &mut self,
        tunings: &Tunings,
        world: &mut World,
        stride: Stride,
    ) -> Result<Outcome, RunProblem> {
        let (code, tuned) = tunings.get(stride);
        if self.task.status.is_none() {
            self.task.status = Some(Status::Running);
            self.begin_when();
        }

        loop {
            if self.task.has_ended {
                return Ok(Outcome::Frame(Status::Finished));
            }
            if self.task.hold.is_some() {
                Wait::check_answer(world)?;
                if let Some(status) = self.poll_hold(world) {
                    return Ok(Outcome::Frame(status));
                }
            }
            if self.task.fuel <= 0 && !self.task.overdraws {
                return Ok(Outcome::Frame(Status::Running));
            }
            let exit = self.run_fast(tuned, code, world);
            self.task.stopped = exit == Exit::Statement;
            self.task.shown = self.task.pc - usize::from(exit == Exit::Slow);
            match exit {
                Exit::Statement => {
                    self.task.retries = [false, self.task.retries[0]];
                    return Ok(Outcome::Statement);
                }
                Exit::Tired => {}
                Exit::Slow => self.run_slow(code, world)?,
            }
            self.task.overdraws =
                self.task.fuel <= 0 && exit == Exit::Slow && self.is_assigning(code);
        }
    }

    /// No other task comes between the reading and the writing of a line such as `text += "a"`.
    fn is_assigning(&self, code: &Code) -> bool {
        let next = code.ops.get(self.task.pc).filter(|_| self.task.hold.is_none());
        matches!(next, Some(Op::SetGlobal { .. } | Op::SetElement { .. } | Op::SetField { .. }))
            && (self.others.count() > 0 || !code.whens.is_empty())
    }

    /// Ends the hold if it is over; if not, gives the turn's status.
    fn poll_hold(&mut self, world: &mut World) -> Option<Status> {
        let task = &mut self.task;
        let left = match task.hold.as_mut()? {
            Hold::World(wait, place) => {
                let polled = wait.poll(world, &mut self.heap);
                if wait.takes_input() {
                    task.polling.wait();
                }
                task.stack[*place] = polled.unwrap_or(Value::Nothing);
                polled.inspect(|_| self.release()).err()
            }
            Hold::Retry(frame) => (world.frame() < *frame).then_some(Status::Running),
            _ => {
                let hold = self.task.hold.as_ref()?;
                (!self.is_free(&self.task, hold, world)).then_some(Status::Waiting)
            }
        };
        match left {
            Some(_) => self.task.polling.wait(),
            None => self.task.hold = None,
        }
        left
    }

    fn fault(&self, problem: RunProblem) -> Fault {
        let span = self.code.spans[self.task.shown];
        let is_deliberate = matches!(problem, RunProblem::Failed { .. });
        // A fix is an edit of the file that is open.
        let is_own = span.file() == self.code.source.id();
        let fixes = is_own.then(|| self.fixes(&problem)).flatten().unwrap_or_default();
        Fault {
            message: problem.into(),
            is_deliberate,
            span,
            calls: self.calls(self.task.id),
            fixes,
        }
    }

    /// The stack of a task, wherever that is now.
    fn stack_of<'a>(&'a self, task: &'a Task) -> &'a [Value] {
        if task.is_main() && task.stack.is_empty() { &self.others.globals } else { &task.stack }
    }

    fn view(&self, task: &Task) -> TaskView {
        let origin = match task.origin {
            Origin::Main => None,
            Origin::Started(start, _) => Some(self.code.spans[start]),
            Origin::When { number, .. } => Some(self.code.whens[number].header),
        };
        let (place, depth) = (self.code.spans[task.shown], task.calls.len());
        TaskView { id: task.id, origin, place, depth, is_retrying: task.retries[1] }
    }

    fn fixes(&self, problem: &RunProblem) -> Option<Vec<Fix>> {
        let (mender, Site { address, parts, change }) =
            (self.code.mender(), self.code.site(self.task.shown)?);
        Some(match (problem, self.code.ops[address as usize]) {
            (RunProblem::AddsToList { .. }, _) => vec![mender.append(change?, parts)],
            (RunProblem::UnusedValue { .. }, _) => {
                vec![mender.keep_value(change?, parts[0], &parts[1..], Some(parts[1]))]
            }
            (
                RunProblem::AddOrJoin { .. },
                op @ (Op::Add { left, .. } | Op::AddWhole { left, .. }),
            ) => {
                let is_text = |register: u32| {
                    matches!(self.task.stack[self.task.base + register as usize], Value::Text(_))
                };
                let texts = [is_text(left), matches!(op, Op::Add { right, .. } if is_text(right))];
                let fix = |command: &str, [first, second]: [bool; 2]| {
                    let [left, right] =
                        [(parts[0], first), (parts[1], second)].map(|(part, is_wrapped)| {
                            match is_wrapped {
                                true => format!(
                                    "{}({})",
                                    mender.words.spell(command),
                                    mender.text(part)
                                ),
                                false => mender.text(part).to_owned(),
                            }
                        });
                    match change {
                        // The left side of `+=` has to stay a variable.
                        Some(statement) if first => statement
                            .replaced(format!("{} = {left} + {right}", mender.text(parts[0]))),
                        _ => [parts[0].replaced(left), parts[1].replaced(right)]
                            .into_iter()
                            .collect(),
                    }
                };
                vec![
                    fix("number", texts),
                    fix("text", [texts[0] || change.is_some(), texts[1] && change.is_none()]),
                ]
            }
            _ => return None,
        })
    }

    fn named_values(
        &self,
        names: &[String],
        values: &[Value],
        detail: usize,
    ) -> Vec<(String, Datum)> {
        let viewer = Viewer { code: &self.code, heap: &self.heap };
        let assigned = names.iter().zip(values).filter(|(_, value)| **value != Value::Unset);
        let mut spare = MOST_DETAIL;
        let named = assigned.map(|(name, value)| {
            let mut left = detail.min(spare);
            spare -= left;
            let datum = viewer.datum(*value, &mut left);
            spare += left;
            (name.clone(), datum)
        });
        named.collect()
    }
}

impl Machine for Vm {
    fn proceed(&mut self, world: &mut World, stride: Stride) -> Outcome {
        if self.frame != world.frame() {
            self.frame = world.frame();
            self.begin_frame(world);
        }
        self.run(world, stride).unwrap_or_else(|problem| Outcome::Failed(self.fault(problem)))
    }

    fn variables(&self, _world: &World, detail: usize) -> Vec<(String, Datum)> {
        let globals =
            if self.others.globals.is_empty() { &self.task.stack } else { &self.others.globals };
        self.named_values(&self.code.helpers[0].variables, globals, detail)
    }

    fn locals(&self, id: TaskId, detail: usize) -> Vec<(String, Datum)> {
        let has_own = |task: &&Task| !task.calls.is_empty() || task.cause().is_some();
        let Some(task) = self.find_task(id).filter(has_own) else { return Vec::new() };
        self.named_values(
            &self.code.helper_at(task.shown).variables,
            &self.stack_of(task)[task.base..],
            detail,
        )
    }

    fn position(&self) -> Option<usize> {
        let task = Some(&self.task).filter(|task| !task.has_ended)?;
        let sites = task.calls.iter().rev().map(|caller| caller.pc as usize - 1);
        let mut spans = [task.shown].into_iter().chain(sites).map(|at| self.code.spans[at]);
        spans.find(|span| span.file() == self.code.source.id()).map(Span::start)
    }

    fn work(&self) -> u64 {
        self.work_done().unsigned_abs()
    }

    fn pause(&self, world: &World) -> Option<Pause> {
        Some(self.pause_of_all(world))
    }

    fn task(&self, chosen: Option<TaskId>) -> Option<TaskView> {
        self.find_task(chosen.unwrap_or(self.task.id)).map(|task| self.view(task))
    }

    fn tasks(&self) -> Vec<TaskView> {
        self.tasks_alive().filter(|task| !task.is_looking()).map(|task| self.view(task)).collect()
    }

    fn retire_task(&mut self) -> bool {
        self.task.has_ended = self.others.count() > 0 || !self.code.whens.is_empty();
        self.task.has_ended
    }

    fn hears_keys(&self) -> bool {
        self.code.whens.iter().any(|when| when.occasion == Occasion::Key)
    }

    fn calls(&self, id: TaskId) -> Vec<(String, Span)> {
        let (code, Some(task)) = (&self.code, self.find_task(id)) else { return Vec::new() };
        let sites = task.calls.iter().rev().map(|caller| caller.pc as usize - 1);
        let callees =
            [task.shown].into_iter().chain(sites.clone()).map(|at| code.helper_at(at).name.clone());
        callees.zip(sites.map(|site| code.spans[site])).collect()
    }

    fn bytes(&self) -> usize {
        let own = |task: &Task| {
            size_of::<Task>() + size_of_val(&task.stack[..]) + size_of_val(&task.calls[..])
        };
        self.pages.bytes_with(&self.heap)
            + size_of_val(&self.others.globals[..])
            + self.others.iter().chain([&*self.task]).map(own).sum::<usize>()
    }

    fn duplicate(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }

    fn pack(&mut self, earlier: Option<&dyn Any>) {
        let earlier = earlier.and_then(|earlier| earlier.downcast_ref::<Self>());
        self.pages = Pages::taken_from(&mut self.heap, earlier.map(|earlier| &earlier.pages));
    }

    fn unpack(&mut self) {
        std::mem::take(&mut self.pages).give_back(&mut self.heap);
    }
}
