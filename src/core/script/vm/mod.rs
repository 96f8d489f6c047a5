//! Runs compiled code. All of its state is plain data, so it can stop anywhere and be cloned.

mod check;
mod fast;
mod loops;
mod player;
mod slow;

pub(crate) use check::CheckScript;
pub(crate) use player::{PlayerScript, ScriptPlayer};

use std::sync::Arc;

use super::call::Watch;
use super::code::{Code, Op, Site};
use super::heap::Heap;
use super::problem::RunProblem;
use super::show::Viewer;
use super::value::Value;
use super::wait::Wait;
use crate::core::run::{Datum, Fault, Fix, Machine, Outcome, Pause, Status, Stride, World};
use fast::Exit;

/// The units of work in a frame. Work beyond them is owed, and paid in the next frames.
const WORK_IN_FRAME: i64 = 100_000;

/// How many helper calls may be open at once.
pub(super) const DEEPEST_CALLS: usize = 10_000;

/// The most values shown of all variables together, since many may name one long list.
const MOST_DETAIL: usize = 2_000_000;

#[derive(Clone)]
pub(super) struct Vm {
    code: Arc<Code>,
    heap: Heap,
    stack: Vec<Value>,
    calls: Vec<Caller>,
    /// The next instruction.
    pc: usize,
    /// Where the running helper's registers start.
    base: usize,
    /// The work left in the frame numbered `frame`.
    fuel: i64,
    frame: u64,
    /// All the fuel that it has been given, less what it gave up at the end of a frame.
    granted: i64,
    /// What the program waits for, and the place on the stack that gets the value.
    wait: Option<(Wait, usize)>,
    polling: Polling,
    /// Stepping has already stopped before the instruction at `pc`.
    stopped: bool,
    /// The instruction that the debugger points at.
    shown: Option<usize>,
    /// The top level is over, and only animations are left to finish.
    ending: bool,
    /// Only a check has one.
    watch: Option<Box<Watch>>,
}

#[derive(Clone, Copy)]
struct Caller {
    pc: u32,
    base: u32,
}

/// A count of polls and waits, with the count at the latest of each. A loop keeps the count from
/// the start of its pass, and so can tell what the pass did.
#[derive(Clone, Copy, Default)]
struct Polling {
    count: i64,
    polled: i64,
    waited: i64,
}

impl Polling {
    fn poll(&mut self) {
        self.count += 1;
        self.polled = self.count;
    }

    fn wait(&mut self) {
        self.count += 1;
        self.waited = self.count;
    }
}

impl Vm {
    pub(super) fn new(code: Arc<Code>) -> Self {
        Self {
            heap: code.heap.clone(),
            stack: vec![Value::Unset; code.helpers[0].registers as usize],
            calls: Vec::new(),
            pc: 0,
            base: 0,
            fuel: 0,
            frame: 0,
            granted: 0,
            wait: None,
            polling: Polling::default(),
            stopped: false,
            shown: code.starts[0].then_some(0),
            ending: false,
            watch: None,
            code,
        }
    }

    fn run(&mut self, world: &mut World, stride: Stride) -> Result<Outcome, RunProblem> {
        let code = Arc::clone(&self.code);
        loop {
            if self.wait.is_some() {
                Wait::check_answer(world)?;
            }
            if let Some(status) = self.poll_wait(world) {
                return Ok(Outcome::Frame(status));
            }
            if self.ending {
                self.shown = None;
                return Ok(Outcome::Frame(Status::Finished));
            }
            if self.fuel <= 0 {
                return Ok(Outcome::Frame(Status::Running));
            }
            let exit = match stride {
                Stride::Frame => self.run_fast::<false>(&code),
                Stride::Statement => self.run_fast::<true>(&code),
            };
            self.stopped = exit == Exit::Statement;
            self.shown = Some(self.pc - usize::from(exit == Exit::Slow));
            match exit {
                Exit::Statement => return Ok(Outcome::Statement),
                Exit::Tired => {}
                Exit::Slow => self.run_slow(&code, world)?,
            }
        }
    }

    fn give_up_fuel(&mut self) {
        self.granted -= self.fuel.max(0);
        self.fuel = self.fuel.min(0);
    }

    /// Ends the wait if it is over; if not, gives the frame's status.
    fn poll_wait(&mut self, world: &mut World) -> Option<Status> {
        let (wait, place) = self.wait.as_mut()?;
        let polled = wait.poll(world, &mut self.heap);
        if polled.is_err() || wait.takes_input() {
            self.polling.wait();
        }
        self.stack[*place] = polled.unwrap_or(Value::Nothing);
        self.wait.take_if(|_| polled.is_ok());
        polled.err()
    }

    fn fault(&self, problem: RunProblem) -> Fault {
        let span = self.code.spans[self.shown.unwrap_or(0)];
        let is_deliberate = matches!(problem, RunProblem::Failed { .. });
        let fixes = self.fixes(&problem).unwrap_or_default();
        let (file, span) = (span.file(), span.range());
        Fault { message: problem.into(), is_deliberate, file, span, calls: self.calls(), fixes }
    }

    fn fixes(&self, problem: &RunProblem) -> Option<Vec<Fix>> {
        let (mender, Site { address, parts, change }) =
            (self.code.mender(), self.code.site(self.shown?)?);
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
                    matches!(self.stack[self.base + register as usize], Value::Text(_))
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

    fn named_values(&self, names: &[String], base: usize, detail: usize) -> Vec<(String, Datum)> {
        let viewer = Viewer { code: &self.code, heap: &self.heap };
        let assigned =
            names.iter().zip(&self.stack[base..]).filter(|(_, value)| **value != Value::Unset);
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
            self.give_up_fuel();
            self.fuel += WORK_IN_FRAME;
            self.granted += WORK_IN_FRAME;
        }
        self.run(world, stride).unwrap_or_else(|problem| Outcome::Failed(self.fault(problem)))
    }

    fn variables(&self, _world: &World, detail: usize) -> Vec<(String, Datum)> {
        self.named_values(&self.code.helpers[0].variables, 0, detail)
    }

    fn locals(&self, detail: usize) -> Vec<(String, Datum)> {
        match self.shown.filter(|_| !self.calls.is_empty()) {
            Some(at) => self.named_values(&self.code.helper_at(at).variables, self.base, detail),
            None => Vec::new(),
        }
    }

    fn position(&self) -> Option<usize> {
        self.shown.filter(|_| !self.ending).map(|at| self.code.spans[at].start())
    }

    fn work(&self) -> u64 {
        self.granted.abs_diff(self.fuel)
    }

    fn pause(&self, world: &World) -> Option<Pause> {
        // Work that is owed is paid frame by frame, so those frames cannot be leapt over.
        Some(
            self.wait
                .as_ref()
                .filter(|_| self.fuel >= 0)
                .map_or(Pause::Frames(0), |(wait, _)| wait.pause(world)),
        )
    }

    fn depth(&self) -> usize {
        self.calls.len()
    }

    fn calls(&self) -> Vec<(String, usize)> {
        let code = &self.code;
        let sites = self.calls.iter().rev().map(|caller| caller.pc as usize - 1);
        let callees =
            self.shown.into_iter().chain(sites.clone()).map(|at| code.helper_at(at).name.clone());
        callees.zip(sites.map(|site| code.spans[site].start())).collect()
    }

    fn bytes(&self) -> usize {
        self.heap.bytes() + size_of_val(&self.stack[..]) + size_of_val(&self.calls[..])
    }

    fn duplicate(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }
}
