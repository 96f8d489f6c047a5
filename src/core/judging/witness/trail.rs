//! Where a program is among its lines, its loops and its calls.

use std::sync::Arc;

use crate::core::judging::outline::{Line, Outline, Role};

#[derive(Clone, Debug)]
pub(super) struct Trail {
    pub(super) outline: Arc<Outline>,
    /// The top level, and then the open calls. It is empty before the first statement.
    pub(super) calls: Vec<Call>,
    /// The open loops of all the calls, outermost first.
    pub(super) loops: Vec<OpenLoop>,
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
        Self { outline, calls: Vec::new(), loops: Vec::new(), visits, statements: 0 }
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
