//! Tells, statement by statement, whether a construct such as a loop is behind what is being done.

use super::tally::{Credit, Tally};
use super::trail::Trail;
use crate::core::judging::Construct;
use crate::core::judging::outline::Role;
use crate::core::locale::Keyword;
use crate::core::run::TaskId;
use crate::core::stage::Stage;

/// Follows one construct through a run. Names are not told apart by their scopes and never lose
/// their credit, so it errs in the pupil's favour.
#[derive(Clone, Debug)]
pub(super) struct Follower {
    pub(super) construct: Construct,
    /// For each open call, the credit of its running statement.
    calls: Vec<Credit>,
    /// The task that those calls are of.
    task: TaskId,
    /// The best credit that a `start` or a message has had, which every later task shares.
    started: Credit,
    /// For each name, whether its value has come through the construct.
    names: Vec<bool>,
    lines: Vec<Memory>,
    /// A built-in command has run with credit.
    pub(super) has_run: bool,
    pub(super) tally: Tally,
}

/// What is kept of a line between its runs.
#[derive(Clone, Copy, Debug, Default)]
struct Memory {
    /// It is a condition or a loop's first line, and last ran with credit.
    is_credited: bool,
    /// That of its last run.
    credit: Option<Credit>,
    /// The number of the first call that ran it.
    first_call: Option<u64>,
    /// It starts a helper that has been called while it was running.
    has_recursed: bool,
}

impl Follower {
    pub(super) fn new(construct: Construct, trail: &Trail, stage: &Stage) -> Self {
        Self {
            construct,
            calls: Vec::new(),
            task: TaskId::default(),
            started: Credit::None,
            names: vec![false; trail.outline.names],
            lines: vec![Memory::default(); trail.outline.lines.len()],
            has_run: false,
            tally: Tally::new(stage),
        }
    }

    /// Takes in the statement that `trail` has just reached.
    pub(super) fn follow(&mut self, trail: &Trail, stage: &Stage) {
        let Some((call, callers)) = trail.calls.split_last() else { return };
        let (depth, line) = (callers.len(), &trail.outline.lines[call.line]);
        if std::mem::replace(&mut self.task, trail.task) != trail.task {
            self.calls = callers
                .iter()
                .map(|it| self.lines[it.line].credit.unwrap_or(Credit::None))
                .collect();
        }
        self.calls.resize(depth, Credit::None);
        let mut credit = self.credit_of(trail);
        self.lines[call.line].credit = Some(credit);
        if line.has(Keyword::Start) || line.has_any(&["broadcast", "broadcast_and_wait"]) {
            self.started = self.started.max(credit);
        }
        self.calls.push(credit);
        self.lines[call.line].is_credited = false;
        if credit >= Credit::Value {
            self.pass_on(trail, depth);
        } else if (self.construct, line.role) == (Construct::Variable, Role::Assignment) {
            line.writes.into_iter().for_each(|name| self.names[name] = true);
        }
        if line.role == Role::Return {
            // What happens before the next statement is the caller's doing.
            credit = self.calls[depth.saturating_sub(1)];
        }
        self.tally.turn_to(credit, stage);
    }

    fn credit_of(&mut self, trail: &Trail) -> Credit {
        if self.is_run_by_it(trail) {
            return Credit::Direct;
        }
        // A recursion that only counts down to one call, which does everything, has not shared it.
        let helper = trail.line().and_then(|line| line.helper);
        let has_recursed = helper.is_some_and(|helper| self.lines[helper].has_recursed);
        let started = if trail.task == TaskId::default() { Credit::None } else { self.started };
        let inherited = self.calls.last().copied().unwrap_or(Credit::None).max(started);
        let led =
            inherited.max(if self.is_guarded_by_it(trail) { Credit::Value } else { Credit::None });
        let led = if has_recursed { led.min(Credit::Faint) } else { led };
        if self.is_fed_by_it(trail) { led.max(Credit::Value) } else { led }
    }

    /// Whether the statement runs because of the construct. A first pass or call needs none.
    fn is_run_by_it(&mut self, trail: &Trail) -> bool {
        let Some((call, callers)) = trail.calls.split_last() else { return false };
        let lines = &trail.outline.lines;
        match (self.construct, lines[call.line].helper) {
            (Construct::Helper, helper) => helper.is_some(),
            (Construct::Recursion, Some(helper)) => {
                let is_running =
                    || callers.iter().any(|one| lines[one.line].helper == Some(helper));
                let has_recursed = self.lines[helper].has_recursed || is_running();
                self.lines[helper].has_recursed = has_recursed;
                let first_call = *self.lines[call.line].first_call.get_or_insert(call.number);
                has_recursed && first_call != call.number
            }
            (construct, _) => {
                trail.visits[call.line] > 1
                    && trail.repeating().any(|line| lines[line].starts_loop(construct))
            }
        }
    }

    /// Whether the statement uses a value that has credit.
    fn is_fed_by_it(&self, trail: &Trail) -> bool {
        trail.line().is_some_and(|line| {
            self.construct == Construct::List && line.has_any(&["list"])
                || line.reads.iter().any(|name| self.names[*name])
        })
    }

    /// Whether a condition around the statement has credit, or a loop that has come round again.
    fn is_guarded_by_it(&self, trail: &Trail) -> bool {
        let (guard, lines) = (trail.line().and_then(|line| line.guard), &trail.outline.lines);
        let guards = std::iter::successors(guard, |guard| lines[*guard].guard);
        let choices = guards.filter(|guard| lines[*guard].role == Role::Choice);
        choices.chain(trail.repeating()).any(|guard| self.lines[guard].is_credited)
    }

    /// Credits what the statement at a depth gives a value to, which for `return` is its caller.
    fn pass_on(&mut self, trail: &Trail, depth: usize) {
        let lines = &trail.outline.lines;
        for depth in (0..=depth).rev() {
            let index = trail.calls[depth].line;
            let (line, caller) = (&lines[index], depth.checked_sub(1));
            self.lines[index].is_credited = true;
            self.has_run |= matches!(line.role, Role::Command | Role::Prompt);
            line.writes.into_iter().for_each(|name| self.names[name] = true);
            match (line.role, caller) {
                (Role::Change, Some(caller)) => {
                    let given = &lines[trail.calls[caller].line].reads;
                    return given.iter().for_each(|name| self.names[*name] = true);
                }
                (Role::Return, Some(caller)) if self.calls[caller] < Credit::Value => {
                    self.calls[caller] = Credit::Value;
                }
                _ => return,
            }
        }
    }
}
