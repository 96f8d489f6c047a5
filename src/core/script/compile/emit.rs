//! Writes instructions, hands out registers, and tracks which variables surely have a value.

use std::collections::BTreeSet;

use super::Compiler;
use crate::core::script::code::{Address, Op, Register};
use crate::core::script::value::Value;
use crate::core::source::Span;

/// How many expressions are worked out in about the time of one unit of work.
const EXPRESSIONS_IN_UNIT: u32 = 32;

/// The state of the routine being compiled.
#[derive(Default)]
pub(super) struct Scope {
    pub(super) routine: usize,
    /// The first register that is not in use.
    pub(super) free: Register,
    pub(super) registers: Register,
    /// The jumps of `break` and of `continue` in each open loop.
    pub(super) loops: Vec<[Vec<Address>; 2]>,
    /// How many blocks are open.
    pub(super) depth: usize,
    /// The expressions so far in the innermost loop, or outside any.
    pub(super) weight: u32,
    /// The next instruction is the first of a statement.
    pub(super) starts: bool,
    assigned: BTreeSet<Register>,
    /// `assigned` in the order of assignment.
    history: Vec<Register>,
}

impl Scope {
    pub(super) fn new(routine: usize, parameters: Register, variables: Register) -> Self {
        // One register more, for a value that a routine with no variables returns or waits for.
        Self {
            routine,
            free: variables,
            registers: variables + 1,
            assigned: (0..parameters).collect(),
            ..Self::default()
        }
    }

    /// Notes that a variable has a value from here on, and says whether that is news.
    pub(super) fn assign(&mut self, variable: Register) -> bool {
        let is_news = self.assigned.insert(variable);
        self.history.extend(is_news.then_some(variable));
        is_news
    }

    /// The units of work that the weight so far costs.
    pub(super) fn cost(&self) -> u16 {
        u16::try_from(self.weight / EXPRESSIONS_IN_UNIT).unwrap_or(u16::MAX).min(u16::MAX - 1)
    }
}

impl Compiler<'_> {
    pub(super) fn here(&self) -> Address {
        self.code.ops.len() as Address
    }

    pub(super) fn emit(&mut self, span: Span, op: Op) -> Address {
        self.code.ops.push(op);
        self.code.spans.push(span);
        self.code.starts.push(std::mem::take(&mut self.scope.starts));
        self.here() - 1
    }

    /// Points forward jumps at the next instruction.
    pub(super) fn land(&mut self, jumps: impl IntoIterator<Item = Address>) {
        let here = self.here();
        jumps.into_iter().for_each(|jump| self.code.ops[jump as usize].aim(here));
    }

    pub(super) fn jump(&mut self, span: Span) -> Address {
        self.emit(span, Op::Jump { target: 0 })
    }

    pub(super) fn load(&mut self, span: Span, to: Register, value: Value) {
        self.code.constants.push(value);
        self.emit(span, Op::Load { to, constant: self.code.constants.len() as u32 - 1 });
    }

    pub(super) fn temporary(&mut self) -> Register {
        self.scope.free += 1;
        self.scope.registers = self.scope.registers.max(self.scope.free);
        self.scope.free - 1
    }

    /// Runs `compile`, and frees the temporary registers that it took.
    pub(super) fn briefly<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        let free = self.scope.free;
        let result = crate::core::script::syntax::deeper(|| compile(self));
        self.scope.free = free;
        result
    }

    /// Compiles code that may not run, and gives the variables that only it assigns.
    pub(super) fn perhaps<T>(
        &mut self,
        compile: impl FnOnce(&mut Self) -> T,
    ) -> (T, Vec<Register>) {
        let before = self.scope.history.len();
        let result = compile(self);
        let assigned = self.scope.history.split_off(before);
        assigned.iter().for_each(|variable| _ = self.scope.assigned.remove(variable));
        (result, assigned)
    }
}
