//! The inner loop's hold on the instructions and the registers, with no check of bounds at each step.
//!
//! Those checks would make scripts take about 1.5 times as long. [`Tuned::is_sound`] makes them once
//! for all instructions, and a cursor makes the rest whenever it enters a helper or returns to one.

#![allow(unsafe_code)]

use std::marker::PhantomData;

use super::{Callee, Entry, Instruction, Kind, LEFT, RIGHT, Space, TO, Tuned};
use crate::core::script::value::Value;

impl Kind {
    /// How many registers in a row it has as its left operand.
    pub(super) const fn width(self) -> u32 {
        match self {
            Self::CountStart | Self::CountNext => 3,
            Self::EachStart | Self::EachNext => 2,
            _ => 1,
        }
    }

    pub(super) fn goes_on(self) -> bool {
        !matches!(self, Self::Slow | Self::Jump | Self::Return)
    }
}

impl Tuned {
    /// Whether every operand is there, no constant is written, and whatever an instruction leads to is
    /// an instruction that needs no more registers.
    pub(super) fn is_sound(&self) -> bool {
        let fits = |at: usize, room| self.origins.get(at).is_some_and(|it| it.room <= room);
        let is_sound = |(at, instruction): (usize, &Instruction)| {
            let (Instruction { kind, spaces, offsets, jump, .. }, origin) =
                (*instruction, self.origins[at]);
            let is_there = |operand: usize| {
                let width = if operand == LEFT { kind.width() as usize } else { 1 };
                offsets[operand] as usize / size_of::<Value>() + width
                    <= match spaces[operand] {
                        Space::Registers => origin.room as usize,
                        _ if width > 1 => 0,
                        Space::Globals => self.globals,
                        Space::Constants
                            if operand == TO
                                && !matches!(kind, Kind::SetElement | Kind::SetNeighbour) =>
                        {
                            0
                        }
                        Space::Constants => self.constants.len(),
                    }
            };
            let target = at.wrapping_add_signed(jump as isize / size_of::<Instruction>() as isize);
            let mut next = kind.goes_on().then_some(at + 1).into_iter().chain([target]);
            (0..spaces.len()).all(is_there)
                && next.all(|next| fits(next, origin.room))
                && origin.detour.is_none_or(|detour| fits(detour as usize, origin.room))
        };
        self.instructions.iter().enumerate().all(is_sound)
            && self.entries.iter().all(|entry| fits(entry.at as usize, entry.room))
            && self.callees.iter().all(|callee| callee.variables <= callee.entry.room)
    }
}

/// Where the operands are, and the `rest` of what does not fit the processor's registers.
pub(in crate::core::script) struct Context<'a, T> {
    /// By [`Space`].
    starts: [*mut Value; 3],
    /// The instruction of a cursor that has been parked.
    parked: *const Instruction,
    bottom: *mut Value,
    height: usize,
    tuned: &'a Tuned,
    pub(in crate::core::script) rest: T,
    values: PhantomData<&'a mut [Value]>,
}

impl<'a, T> Context<'a, T> {
    /// With no `globals`, they are at the bottom of the stack.
    #[inline(always)]
    pub(in crate::core::script) fn new(
        tuned: &'a Tuned,
        stack: &'a mut [Value],
        globals: &'a mut [Value],
        rest: T,
    ) -> Self {
        let (height, bottom) = (stack.len(), stack.as_mut_ptr());
        let (count, globals) = if globals.is_empty() {
            (height, bottom)
        } else {
            (globals.len(), globals.as_mut_ptr())
        };
        assert!(count >= tuned.globals);
        let starts = [bottom, globals, tuned.constants.as_ptr().cast_mut()];
        Self { starts, parked: std::ptr::null(), bottom, height, tuned, rest, values: PhantomData }
    }
}

/// It is always at an instruction, and the stack has as many registers as that can count on.
pub(in crate::core::script) struct Cursor<'a, 'b, T> {
    at: *const Instruction,
    registers: *mut Value,
    context: &'b mut Context<'a, T>,
}

/// A cursor without its context, in which form it can be passed in the processor's registers.
pub(in crate::core::script) struct Position(*const Instruction, *mut Value);

impl<'a, 'b, T> Cursor<'a, 'b, T> {
    #[inline(always)]
    pub(in crate::core::script) fn new(
        context: &'b mut Context<'a, T>,
        address: usize,
        base: usize,
    ) -> Self {
        let mut cursor = Self { at: std::ptr::null(), registers: context.bottom, context };
        assert!(cursor.resume(address, base).is_some(), "a task has the registers of its helper");
        cursor
    }

    #[inline(always)]
    pub(in crate::core::script) fn split(self) -> (Position, &'b mut Context<'a, T>) {
        (Position(self.at, self.registers), self.context)
    }

    /// The two are what [`Self::split`] gave.
    #[inline(always)]
    pub(in crate::core::script) fn join(
        Position(at, registers): Position,
        context: &'b mut Context<'a, T>,
    ) -> Self {
        debug_assert_eq!(registers, context.starts[Space::Registers as usize]);
        Self { at, registers, context }
    }

    #[inline(always)]
    pub(in crate::core::script) fn park(self) {
        self.context.parked = self.at;
    }

    /// The context is one in which a cursor has been parked.
    #[inline(always)]
    pub(in crate::core::script) fn unpark(context: &'b mut Context<'a, T>) -> Self {
        debug_assert!(!context.parked.is_null());
        Self { at: context.parked, registers: context.starts[Space::Registers as usize], context }
    }

    #[inline(always)]
    pub(in crate::core::script) fn rest(&mut self) -> &mut T {
        &mut self.context.rest
    }

    /// Goes on at one of the compiler's instructions, with the registers from `base` on.
    #[inline(always)]
    pub(in crate::core::script) fn resume(&mut self, address: usize, base: usize) -> Option<()> {
        self.enter(*self.context.tuned.entries.get(address)?, base)
    }

    #[inline(always)]
    fn enter(&mut self, entry: Entry, base: usize) -> Option<()> {
        if self.context.height.checked_sub(base)? < entry.room as usize {
            return None;
        }
        self.at = self.context.tuned.instructions.as_ptr().wrapping_add(entry.at as usize);
        self.registers = self.context.bottom.wrapping_add(base);
        self.context.starts[Space::Registers as usize] = self.registers;
        Some(())
    }

    #[inline(always)]
    pub(in crate::core::script) fn callee(&self, helper: u32) -> Option<&'a Callee> {
        self.context.tuned.callees.get(helper as usize)
    }

    /// Enters a helper whose registers begin at the left operand, if the stack has room for them.
    #[inline(always)]
    pub(in crate::core::script) fn call(&mut self, callee: &Callee) -> Option<()> {
        let first = self.instruction().offsets[LEFT] as usize / size_of::<Value>();
        self.enter(callee.entry, self.base() + first)?;
        let mut variable = callee.parameters;
        while variable < callee.variables {
            // SAFETY: a helper's variables are among its registers. Most have so few that being
            // volatile, which keeps the loop from being unrolled, is quicker.
            unsafe {
                self.registers.add(variable as usize).cast::<u64>().write_volatile(Value::UNSET_TAG)
            };
            variable += 1;
        }
        Some(())
    }

    /// Where the running helper's registers start.
    #[inline(always)]
    pub(in crate::core::script) fn base(&self) -> usize {
        (self.registers.addr() - self.context.bottom.addr()) / size_of::<Value>()
    }

    #[inline(always)]
    fn index(&self) -> usize {
        (self.at.addr() - self.context.tuned.instructions.as_ptr().addr())
            / size_of::<Instruction>()
    }

    /// The compiler's instruction that comes next.
    #[inline(always)]
    pub(in crate::core::script) fn address(&self) -> usize {
        self.context.tuned.origins[self.index()].address as usize
    }

    #[inline(always)]
    pub(in crate::core::script) fn instruction(&self) -> &'a Instruction {
        debug_assert!(self.index() < self.context.tuned.instructions.len());
        // SAFETY: the cursor is at an instruction.
        unsafe { &*self.at }
    }

    /// Not for the kinds that never go on.
    #[inline(always)]
    pub(in crate::core::script) fn next(&mut self) -> Option<()> {
        debug_assert!(self.instruction().kind.goes_on());
        self.at = self.at.wrapping_add(1);
        Some(())
    }

    #[inline(always)]
    pub(in crate::core::script) fn jump(&mut self) -> Option<()> {
        // Being volatile keeps this a branch, which the processor can predict.
        // SAFETY: it is a reference.
        let jump = unsafe { std::ptr::read_volatile(&self.instruction().jump) };
        self.at = self.at.wrapping_byte_offset(jump as isize);
        Some(())
    }

    #[inline(always)]
    pub(in crate::core::script) fn is_plain(&self) -> bool {
        cfg!(any(test, feature = "fuzzing")) && self.context.tuned.is_plain
    }

    /// Goes to the instructions that this one stands for, if it stands for several.
    #[inline(always)]
    pub(in crate::core::script) fn detour(&mut self) -> Option<()> {
        let tuned = self.context.tuned;
        self.at =
            tuned.instructions.as_ptr().wrapping_add(tuned.origins[self.index()].detour? as usize);
        Some(())
    }

    /// Only a kind whose operands are all registers may leave out `FAR`.
    #[inline(always)]
    fn place<const FAR: bool>(&self, operand: usize) -> *mut Value {
        let Instruction { spaces, offsets, .. } = self.instruction();
        debug_assert!(FAR || spaces[operand] == Space::Registers);
        let start =
            if FAR { self.context.starts[spaces[operand] as usize] } else { self.registers };
        start.wrapping_byte_add(offsets[operand] as usize)
    }

    #[inline(always)]
    pub(in crate::core::script) fn get<const FAR: bool>(&self, operand: usize) -> &Value {
        // SAFETY: every operand is there, and nothing is written while the cursor is borrowed.
        unsafe { &*self.place::<FAR>(operand) }
    }

    /// Not for a `SetElement`, which only reads.
    #[inline(always)]
    pub(in crate::core::script) fn to<const FAR: bool>(&mut self) -> &mut Value {
        debug_assert!(self.instruction().spaces[TO] != Space::Constants);
        // SAFETY: it is there and is no constant, and the cursor has the only hold on the values.
        unsafe { &mut *self.place::<FAR>(TO) }
    }

    /// A loop's own registers, as many as the kind's width.
    #[inline(always)]
    pub(in crate::core::script) fn state<const N: usize>(&mut self) -> &mut [Value; N] {
        debug_assert_eq!(self.instruction().kind.width() as usize, N);
        // SAFETY: so many are there, and the cursor has the only hold on them.
        unsafe { &mut *self.place::<false>(LEFT).cast() }
    }

    /// Some registers from the left operand on, and the rest of the context.
    #[inline(always)]
    pub(in crate::core::script) fn row(&mut self, count: u32) -> Option<(&[Value], &mut T)> {
        let first = self.base() + self.instruction().offsets[LEFT] as usize / size_of::<Value>();
        // SAFETY: that is the stack, which is not written while the cursor is borrowed.
        let stack = unsafe { std::slice::from_raw_parts(self.context.bottom, self.context.height) };
        Some((stack.get(first..)?.get(..count as usize)?, &mut self.context.rest))
    }

    /// The three operands, and the rest of the context.
    #[inline(always)]
    pub(in crate::core::script) fn operands<const FAR: bool>(&mut self) -> ([&Value; 3], &mut T) {
        // SAFETY: as in `get`.
        let operands = unsafe {
            [&*self.place::<FAR>(TO), &*self.place::<FAR>(LEFT), &*self.place::<FAR>(RIGHT)]
        };
        (operands, &mut self.context.rest)
    }
}
