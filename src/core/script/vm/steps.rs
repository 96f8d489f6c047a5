//! What the inner loop does for each kind of instruction: its usual cases.
//!
//! Each step gives `None` for any other case, and has then changed nothing.

use crate::core::script::heap::Heap;
use std::cmp::Ordering;

use super::DEEPEST_CALLS;
use super::task::Caller;

use crate::core::script::code::{Member, Test};
use crate::core::script::commands::shortcuts::{self, SHORTCUTS, Shortcut};

use crate::core::script::operators::{calculate_plain_reals, calculate_wholes};
use crate::core::script::quick::Quick;
use crate::core::script::real::{clear_order, cold};
use crate::core::script::syntax::Operator;
use crate::core::script::tuned::{Callee, Cursor, Kind, LEFT, RIGHT, TO};
use crate::core::script::value::Value;

/// Whether an instruction's operands may be other than registers.
const NEAR: bool = false;
const FAR: bool = true;

/// The loop's state, which stays in the processor's registers.
pub(super) struct Inner<'a, 'b> {
    pub(super) cursor: Cursor<'a, 'b, Rest<'a>>,
    pub(super) fuel: i64,
}

/// What few instructions need.
pub(super) struct Rest<'a> {
    pub(super) quick: Quick<'a>,
    pub(super) calls: &'a mut Vec<Caller>,
    pub(super) polls: i64,
}

/// A negative index becomes one that no list has.
#[inline(always)]
fn as_index(index: i64) -> usize {
    usize::try_from(index as u64).unwrap_or(usize::MAX)
}

/// Whether a kind of comparison jumps.
#[inline(always)]
fn jumps(kind: Kind, ordering: Ordering) -> bool {
    match kind {
        Kind::Less | Kind::BelowWhole => ordering.is_lt(),
        Kind::AtMost => ordering.is_le(),
        Kind::AboveWhole => ordering.is_gt(),
        Kind::Equal | Kind::EqualWhole => ordering.is_eq(),
        _ => ordering.is_ne(),
    }
}

impl Inner<'_, '_> {
    #[inline(always)]
    fn number(&self, index: usize) -> u32 {
        self.cursor.instruction().numbers[index]
    }

    #[inline(always)]
    pub(super) fn signed(&self, index: usize) -> i64 {
        (self.number(index) as i32).into()
    }

    /// An operand of any kind. A global may have no value yet.
    #[inline(always)]
    fn value<const FAR: bool>(&self, operand: usize) -> Option<Value> {
        let value = self.cursor.get::<FAR>(operand);
        (!FAR || !matches!(value, Value::Unset)).then_some(*value)
    }

    #[inline(always)]
    fn heap(&mut self) -> &mut Heap {
        self.cursor.rest().quick.heap
    }

    #[inline(always)]
    fn give<const FAR: bool>(&mut self, value: Value) -> Option<()> {
        *self.cursor.to::<FAR>() = value;
        self.cursor.next()
    }

    #[inline(always)]
    fn jump_if(&mut self, jumps: bool) -> Option<()> {
        if jumps { self.cursor.jump() } else { self.cursor.next() }
    }

    /// Leaves a step to a function of the operands, and pays for its work if it succeeds.
    #[inline(always)]
    fn quickly<const FAR: bool, T>(
        &mut self,
        step: impl FnOnce(&mut Quick<'_>, [&Value; 3]) -> Option<T>,
    ) -> Option<T> {
        let (operands, Rest { quick, .. }) = self.cursor.operands::<FAR>();
        quick.fuel = self.fuel;
        let done = step(quick, operands)?;
        self.fuel = quick.fuel;
        Some(done)
    }

    /// The same for a step that gives a value.
    #[inline(always)]
    fn work_out<const FAR: bool>(
        &mut self,
        step: impl FnOnce(&mut Quick<'_>, [&Value; 3]) -> Option<Value>,
    ) -> Option<()> {
        let value = self.quickly::<FAR, _>(step)?;
        self.give::<FAR>(value)
    }

    /// The same for a function of some registers from the left operand on.
    #[inline(always)]
    fn work_out_row<const FAR: bool>(
        &mut self,
        count: u32,
        step: impl FnOnce(&mut Quick<'_>, &[Value]) -> Option<Value>,
    ) -> Option<()> {
        let (row, Rest { quick, .. }) = self.cursor.row(count)?;
        quick.fuel = self.fuel;
        let value = step(quick, row)?;
        self.fuel = quick.fuel;
        self.give::<FAR>(value)
    }

    /// The cases that a kind's own step leaves out, since they take longer.
    #[inline(always)]
    pub(super) fn second_chance(&mut self, kind: Kind) -> Option<()> {
        let number = self.signed(0);
        let (operator, whole) = match kind {
            Kind::GetField | Kind::SetField | Kind::CallMethod => return self.seldom_field(kind),
            _ if self.cursor.is_plain() => return None,
            Kind::Add => (Operator::Add, None),
            Kind::Subtract => (Operator::Subtract, None),
            Kind::Multiply => (Operator::Multiply, None),
            Kind::Divide => (Operator::Divide, None),
            Kind::Div => (Operator::Div, None),
            Kind::Mod => (Operator::Mod, None),
            Kind::AddWhole if self.number(1) != 0 => (Operator::Subtract, Some(-number)),
            Kind::AddWhole => (Operator::Add, Some(number)),
            Kind::DivWhole => (Operator::Div, Some(number)),
            Kind::ModWhole => (Operator::Mod, Some(number)),
            Kind::Less | Kind::AtMost => {
                let ordering =
                    self.quickly::<FAR, _>(|quick, [_, left, right]| quick.order(left, right))?;
                return self.jump_if(jumps(kind, ordering));
            }
            Kind::Equal | Kind::Different => {
                let is_equal =
                    self.quickly::<FAR, _>(|quick, [_, left, right]| quick.equal(left, right))?;
                return self.jump_if(is_equal == (kind == Kind::Equal));
            }
            Kind::GetElement => {
                return self.work_out::<FAR>(|quick, [_, all, index]| quick.element(all, index));
            }
            Kind::SetElement => {
                self.value::<FAR>(TO)?;
                self.quickly::<FAR, _>(|quick, [value, table, key]| {
                    quick.set_entry(table, key, value)
                })?;
                return self.cursor.next();
            }

            Kind::Contains => return self.command::<FAR, 2>(shortcuts::contains),
            Kind::Length => return self.command::<FAR, 1>(self.shortcut()),
            Kind::EachStart => return self.take_letter(0, 0).and_then(|()| self.cursor.next()),
            Kind::EachNext => {
                let Value::Whole(next) = self.cursor.state::<2>()[1] else { return None };
                self.take_letter(next as usize, self.number(0))?;
                return self.cursor.jump();
            }
            _ => return None,
        };
        let whole = whole.map(Value::Whole);
        self.work_out::<FAR>(|quick, [_, left, right]| {
            quick.arithmetic(operator, left, whole.as_ref().unwrap_or(right), number != 0)
        })
    }

    #[inline(always)]
    pub(super) fn copy<const FAR: bool>(&mut self) -> Option<()> {
        self.give::<FAR>(self.value::<FAR>(LEFT)?)
    }

    #[inline(always)]
    pub(super) fn require(&mut self) -> Option<()> {
        self.value::<FAR>(LEFT).and_then(|_| self.cursor.next())
    }

    #[inline(always)]
    pub(super) fn arithmetic<const FAR: bool>(&mut self, operator: Operator) -> Option<()> {
        let (left, right) = (self.cursor.get::<FAR>(LEFT), self.cursor.get::<FAR>(RIGHT));
        if let (&Value::Whole(left), &Value::Whole(right)) = (left, right)
            && operator != Operator::Divide
        {
            return self.give::<FAR>(Value::Whole(calculate_wholes(operator, left, right)?));
        } else if operator != Operator::Divide {
            cold();
        }
        self.give::<FAR>(Value::Real(calculate_plain_reals(
            operator,
            left.exact_real()?,
            right.exact_real()?,
        )?))
    }

    #[inline(always)]
    pub(super) fn with_whole<const FAR: bool>(&mut self, operator: Operator) -> Option<()> {
        let (left, right) = (self.cursor.get::<FAR>(LEFT), self.signed(0));
        if let Value::Whole(left) = *left {
            // A divisor here is positive, and small numbers are divided sooner.
            let whole = match (operator, u32::try_from(left)) {
                (Operator::Div, Ok(left)) => left.checked_div(right as u32)?.into(),
                (Operator::Mod, Ok(left)) => left.checked_rem(right as u32)?.into(),
                _ => calculate_wholes(operator, left, right)?,
            };
            return self.give::<FAR>(Value::Whole(whole));
        }
        cold();
        let Value::Real(left) = *left else { return None };
        self.give::<FAR>(Value::Real(calculate_plain_reals(operator, left, right as f64)?))
    }

    #[inline(always)]
    pub(super) fn negate<const FAR: bool>(&mut self) -> Option<()> {
        match *self.cursor.get::<FAR>(LEFT) {
            Value::Whole(whole) => self.give::<FAR>(Value::Whole(whole.checked_neg()?)),
            Value::Real(real) => self.give::<FAR>(Value::Real(0.0 - real)),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn jump_on_truth<const FAR: bool>(&mut self) -> Option<()> {
        let Value::Bool(truth) = *self.cursor.get::<FAR>(LEFT) else { return None };
        self.jump_if(u32::from(truth) == self.number(0))
    }

    #[inline(always)]
    pub(super) fn compare<const FAR: bool>(&mut self, kind: Kind) -> Option<()> {
        let (left, right) = (self.cursor.get::<FAR>(LEFT), self.cursor.get::<FAR>(RIGHT));
        if let (Value::Whole(left), Value::Whole(right)) = (left, right) {
            return self.jump_if(jumps(kind, left.cmp(right)));
        }
        cold();
        let (left, right) = (left.exact_real()?, right.exact_real()?);
        self.jump_if(jumps(kind, clear_order(left, right)?))
    }

    #[inline(always)]
    pub(super) fn compare_with_whole<const FAR: bool>(&mut self, kind: Kind) -> Option<()> {
        if let Value::Whole(left) = *self.cursor.get::<FAR>(LEFT) {
            return self.jump_if(jumps(kind, left.cmp(&self.signed(0))));
        }
        cold();
        let Value::Real(left) = *self.cursor.get::<FAR>(LEFT) else { return None };
        self.jump_if(Test::jumps_by_bits(self.number(2), clear_order(left, self.signed(1) as f64)?))
    }

    #[inline(always)]
    pub(super) fn make_list<const FAR: bool>(&mut self) -> Option<()> {
        self.work_out_row::<FAR>(self.number(0), |quick, row| quick.new_list(row))
    }

    #[inline(always)]
    pub(super) fn make_object<const FAR: bool>(&mut self) -> Option<()> {
        let (class, fields) = (self.number(0), self.number(1) as usize);
        self.work_out::<FAR>(|quick, _| quick.new_object(class, fields))
    }

    #[inline(always)]
    fn element<const FAR: bool>(&mut self, shift: i64) -> Option<&mut Value> {
        match (self.cursor.get::<FAR>(LEFT), self.cursor.get::<FAR>(RIGHT)) {
            (&Value::List(list), &Value::Whole(index)) => {
                self.heap().list_mut(list)?.get_mut(as_index(index.wrapping_add(shift)))
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn get_element<const FAR: bool>(&mut self, shift: i64) -> Option<()> {
        let value = *self.element::<FAR>(shift)?;
        self.give::<FAR>(value)
    }

    #[inline(always)]
    pub(super) fn set_element<const FAR: bool>(&mut self, shift: i64) -> Option<()> {
        *self.element::<FAR>(shift)? = self.value::<FAR>(TO)?;
        self.cursor.next()
    }

    /// A table's value, or that it has none, where that is known with no search and for no work.
    #[inline(always)]
    fn entry(&mut self) -> Option<Option<&mut Value>> {
        let Value::Table(table) = *self.cursor.get::<FAR>(LEFT) else { return None };
        (self.fuel > 1 && !self.cursor.is_plain()).then_some(())?;
        let ([_, _, key], rest) = self.cursor.operands::<FAR>();
        let heap = &mut *rest.quick.heap;
        let entries = heap.entries(table)?;
        let place = match *key {
            Value::Whole(key) if !entries.has_typed_keys() => entries.recall_whole(key)?,
            Value::Text(key) => Some(entries.recall_text(heap.letters(key)?)?),
            _ => return None,
        };
        let Some(place) = place else { return Some(None) };
        heap.entries_mut(table)?.values.get_mut(place).map(Some)
    }

    #[inline(always)]
    pub(super) fn get_entry(&mut self) -> Option<()> {
        let value = *self.entry()??;
        self.give::<FAR>(value)
    }

    #[inline(always)]
    pub(super) fn set_entry(&mut self) -> Option<()> {
        *self.entry()?? = self.value::<FAR>(TO)?;
        self.cursor.next()
    }

    #[inline(always)]
    pub(super) fn has_entry(&mut self) -> Option<()> {
        let is_there = self.entry()?.is_some();
        self.fuel -= 1;
        self.give::<FAR>(Value::Bool(is_there))
    }

    #[inline(always)]
    fn field<const FAR: bool>(&mut self) -> Option<&mut Value> {
        let Value::Object(object) = *self.cursor.get::<FAR>(LEFT) else { return None };
        let [place, classes, _] = self.cursor.instruction().numbers;
        let (class, fields) = self.heap().object(object)?;
        (classes.checked_shr(class)? & 1 == 1).then_some(())?;
        fields.get_mut(place as usize)
    }

    #[inline(always)]
    pub(super) fn get_field<const FAR: bool>(&mut self) -> Option<()> {
        let value = *self.field::<FAR>()?;
        self.give::<FAR>(value)
    }

    #[inline(always)]
    pub(super) fn set_field<const FAR: bool>(&mut self) -> Option<()> {
        *self.field::<FAR>()? = self.value::<FAR>(RIGHT)?;
        self.cursor.next()
    }

    #[inline(always)]
    fn member<const FAR: bool>(&mut self) -> Option<(Member, &mut [Value])> {
        let (&Value::Object(object), member) = (self.cursor.get::<FAR>(LEFT), self.number(2))
        else {
            return None;
        };
        let Quick { heap, code, .. } = &mut self.cursor.rest().quick;
        let (class, fields) = heap.object(object)?;
        Some((code.classes.get(class as usize)?.member(member)?, fields))
    }

    /// A field that is not in its likeliest place, or whose name is a method of other types.
    #[inline(always)]
    fn seldom_field(&mut self, kind: Kind) -> Option<()> {
        let (new, has_arguments) = (self.value::<FAR>(RIGHT), self.number(1) > 0);
        let (Member::Field(place), fields) = self.member::<FAR>()? else { return None };
        let field = fields.get_mut(place as usize)?;
        let old = *field;
        match kind {
            Kind::GetField => *self.cursor.to::<FAR>() = old,
            Kind::SetField => *field = new?,
            _ if has_arguments => return None,
            _ => self.cursor.state::<1>()[0] = old,
        }
        self.cursor.next()
    }

    #[inline(always)]
    pub(super) fn length<const FAR: bool>(&mut self) -> Option<()> {
        let length = match *self.cursor.get::<FAR>(LEFT) {
            Value::List(list) if self.fuel > 1 => self.heap().list(list)?.len(),
            Value::Text(text) if self.fuel > 1 => self.heap().letters(text)?.letters(),
            _ => return None,
        };
        self.fuel -= 1;
        self.give::<FAR>(length.into())
    }

    #[inline(always)]
    pub(super) fn shortcut(&self) -> Shortcut {
        SHORTCUTS.get(self.number(0) as usize).map_or(|_, _| None, |(_, shortcut)| *shortcut)
    }

    #[inline(always)]
    pub(super) fn command<const FAR: bool, const COUNT: usize>(
        &mut self,
        shortcut: impl FnOnce(&mut Quick<'_>, &[Value]) -> Option<Value>,
    ) -> Option<()> {
        let mut arguments = [Value::Unset; COUNT];
        for (argument, operand) in arguments.iter_mut().zip([LEFT, RIGHT]) {
            *argument = self.value::<FAR>(operand)?;
        }
        self.work_out::<FAR>(
            #[inline(always)]
            |quick, _| {
                quick.spend(1)?;
                shortcut(quick, &arguments)
            },
        )
    }

    #[inline(always)]
    pub(super) fn command_with_row<const FAR: bool>(&mut self) -> Option<()> {
        let (shortcut, count) = (self.shortcut(), self.number(1));
        self.work_out_row::<FAR>(count, |quick, row| {
            quick.spend(1).and_then(|()| shortcut(quick, row))
        })
    }

    /// This and the other steps that give a number give the work that they have done.
    #[inline(always)]
    fn call(&mut self, callee: &Callee) -> Option<u32> {
        let caller = Caller { pc: self.number(0), base: self.cursor.base() as u32 };
        let calls = &mut *self.cursor.rest().calls;
        if calls.len() == calls.capacity() || calls.len() == DEEPEST_CALLS {
            return None;
        }
        calls.push(caller);
        if self.cursor.call(callee).is_none() {
            self.cursor.rest().calls.pop();
            return None;
        }
        Some(callee.cost.into())
    }

    #[inline(always)]
    pub(super) fn call_helper(&mut self) -> Option<u32> {
        self.call(self.cursor.callee(self.number(1))?)
    }

    #[inline(always)]
    pub(super) fn call_method(&mut self) -> Option<u32> {
        let (Member::Method(helper), _) = self.member::<NEAR>()? else { return None };
        self.call(
            self.cursor.callee(helper).filter(|callee| callee.parameters == self.number(1) + 1)?,
        )
    }

    /// The value goes to the helper's first register, where its caller expects it.
    #[inline(always)]
    pub(super) fn come_back<const FAR: bool>(&mut self) -> Option<u32> {
        let (value, cost) = (self.value::<FAR>(LEFT)?, self.number(0));
        let caller = self.cursor.rest().calls.pop()?;
        *self.cursor.to::<NEAR>() = value;
        // A caller keeps its registers, so this does not fail.
        self.cursor.resume(caller.pc as usize, caller.base as usize).and(Some(cost))
    }

    #[inline(always)]
    pub(super) fn repeat_start(&mut self) -> Option<()> {
        let [Value::Whole(1..)] = self.cursor.state() else { return None };
        self.cursor.next()
    }

    #[inline(always)]
    pub(super) fn repeat_next(&mut self) -> Option<u32> {
        let cost = self.number(0);
        if let [Value::Whole(left @ 2..)] = self.cursor.state() {
            *left -= 1;
            return self.cursor.jump().and(Some(cost));
        }
        cold();
        self.cursor.next().and(Some(cost))
    }

    #[inline(always)]
    pub(super) fn count_start(&mut self) -> Option<()> {
        let [Value::Whole(first), Value::Whole(last), Value::Whole(by)] = self.cursor.state()
        else {
            return None;
        };
        let over = match *by {
            0 => return None,
            1.. if first > last => return self.cursor.jump(),
            ..0 if first < last => return self.cursor.jump(),
            1 | -1 => 0,
            _ => (last.abs_diff(*first) % by.unsigned_abs()) as i64,
        };
        *last -= over * by.signum();
        let first = *first;
        self.give::<NEAR>(Value::Whole(first))
    }

    #[inline(always)]
    pub(super) fn count_next(&mut self) -> Option<u32> {
        let cost = self.number(0);
        let [Value::Whole(current), Value::Whole(last), Value::Whole(by)] = self.cursor.state()
        else {
            return None;
        };
        if current == last {
            cold();
            return self.cursor.next().and(Some(cost));
        }
        *current += *by;
        *self.cursor.to::<NEAR>() = Value::Whole(*current);
        self.cursor.jump().and(Some(cost))
    }

    #[inline(always)]
    pub(super) fn each_start(&mut self) -> Option<()> {
        let [Value::List(list), _] = *self.cursor.state() else { return None };
        let Some(first) = self.heap().list(list)?.first().copied() else {
            return self.cursor.jump();
        };
        self.cursor.state::<2>()[1] = Value::Whole(1);
        self.give::<NEAR>(first)
    }

    #[inline(always)]
    pub(super) fn each_next(&mut self) -> Option<u32> {
        let cost = self.number(0);
        let [Value::List(list), Value::Whole(next)] = *self.cursor.state() else { return None };
        let Some(element) = self.heap().list(list)?.get(next as usize).copied() else {
            cold();
            return self.cursor.next().and(Some(cost));
        };
        self.cursor.state::<2>()[1] = Value::Whole(next + 1);
        *self.cursor.to::<NEAR>() = element;
        self.cursor.jump().and(Some(cost))
    }

    #[inline(always)]
    fn take_letter(&mut self, at: usize, cost: u32) -> Option<()> {
        let [Value::Text(text), _] = *self.cursor.state() else { return None };
        let (letter, after) = self.quickly::<NEAR, _>(|quick, _| {
            quick.spend(cost.into())?;
            quick.next_letter(text, at)
        })?;
        self.cursor.state::<2>()[1] = after.into();
        *self.cursor.to::<NEAR>() = letter;
        Some(())
    }

    #[inline(always)]
    pub(super) fn pass_start(&mut self) -> Option<()> {
        let polls = self.cursor.rest().polls;
        self.give::<NEAR>(Value::Whole(polls))
    }

    /// A pass that has polled nothing goes on to the next.
    #[inline(always)]
    pub(super) fn pass_end(&mut self) -> Option<u32> {
        let cost = self.number(0);
        let Value::Whole(then) = *self.cursor.get::<NEAR>(LEFT) else { return None };
        (then == self.cursor.rest().polls).then_some(())?;
        self.cursor.jump().and(Some(cost))
    }
}
