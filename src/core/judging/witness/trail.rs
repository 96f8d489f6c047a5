//! Where a program is among its lines, its loops and its calls.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::core::judging::outline::{Line, Outline, Role};
use crate::core::run::{Run, TaskId};

#[derive(Clone, Debug)]
pub(super) struct Trail {
    pub(super) outline: Arc<Outline>,
    /// The top level, and then the open calls. It is empty before the first statement.
    pub(super) calls: Vec<Call>,
    /// The open loops of all the calls, outermost first.
    pub(super) loops: Vec<OpenLoop>,
    /// The task that those two are of, and the same of the other tasks.
    pub(super) task: TaskId,
    others: BTreeMap<TaskId, (Vec<Call>, Vec<OpenLoop>)>,
    /// How many of those had not ended when that was last looked at.
    alive: usize,
    /// For each line, how many times it has been reached.
    pub(super) visits: Vec<u32>,
    pub(super) statements: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Call {
    pub(super) line: usize,
    /// No other call of the run has the same.
    pub(super) number: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct OpenLoop {
    pub(super) line: usize,
    /// The index of the call that it runs in.
    pub(super) depth: usize,
    /// Its first pass is over.
    pub(super) is_repeating: bool,
    /// It or a loop around it is not meant to end by itself.
    pub(super) is_lasting: bool,
}

impl Trail {
    pub(super) fn new(outline: Arc<Outline>) -> Self {
        let visits = vec![0; outline.lines.len()];
        Self {
            outline,
            calls: Vec::new(),
            loops: Vec::new(),
            task: TaskId::default(),
            others: BTreeMap::new(),
            alive: 0,
            visits,
            statements: 0,
        }
    }

    pub(super) fn switch(&mut self, task: TaskId, run: &Run) {
        if task == self.task {
            return;
        }
        let (calls, loops) = self.others.remove(&task).unwrap_or_default();
        let old =
            (std::mem::replace(&mut self.calls, calls), std::mem::replace(&mut self.loops, loops));
        self.others.insert(std::mem::replace(&mut self.task, task), old);
        if self.others.len() > 2 * self.alive + 16 {
            let alive = Vec::from_iter(run.tasks().iter().map(|task| task.id));
            self.others.retain(|id, _| alive.binary_search(id).is_ok());
            self.alive = self.others.len();
        }
    }

    pub(super) fn is_in_lasting_loop(&self) -> bool {
        let mut all = self.others.values().map(|(_, loops)| loops).chain([&self.loops]);
        all.any(|loops| loops.last().is_some_and(|open| open.is_lasting))
    }

    /// Moves to a line, with `depth` helpers running.
    pub(super) fn reach(&mut self, line: usize, depth: usize) {
        self.statements += 1;
        self.visits[line] = self.visits[line].saturating_add(1);
        self.calls.resize(depth + 1, Call { line, number: self.statements });
        self.calls[depth].line = line;
        let lines = &self.outline.lines;
        let is_left = |open: &mut OpenLoop| {
            let is_inside = (open.line..lines[open.line].next).contains(&line);
            open.depth > depth || open.depth == depth && !is_inside
        };
        while self.loops.pop_if(is_left).is_some() {}
        match self.loops.last_mut() {
            Some(open) if (open.line, open.depth) == (line, depth) => open.is_repeating = true,
            outer if matches!(lines[line].role, Role::Loop(_)) => {
                let is_lasting =
                    lines[line].starts_lasting_loop() || outer.is_some_and(|open| open.is_lasting);
                self.loops.push(OpenLoop { line, depth, is_repeating: false, is_lasting });
            }
            _ => {}
        }
    }

    /// The line that runs, or is about to.
    pub(super) fn line(&self) -> Option<&Line> {
        self.calls.last().map(|call| &self.outline.lines[call.line])
    }

    /// The first line of the loop that has just come to the end of a pass.
    pub(super) fn ended_pass(&self) -> Option<&Line> {
        let (open, call) = (self.loops.last()?, self.calls.last()?);
        self.line().filter(|_| open.is_repeating && open.line == call.line)
    }

    /// The loops of the running helper that are past their first pass.
    pub(super) fn repeating(&self) -> impl Iterator<Item = usize> {
        let own = self.loops.iter().rev().take_while(|open| open.depth + 1 == self.calls.len());
        own.filter(|open| open.is_repeating).map(|open| open.line)
    }
}
