//! The inner loop: the usual cases of the usual instructions. Whatever else it meets, it leaves
//! untouched for `slow`.
//!
//! It calls no function, not even to panic or to grow a vector, so its state stays in the
//! processor's registers. That is worth about a third of its speed.

use std::cmp::Ordering;

use super::task::{Caller, Task};
use super::{DEEPEST_CALLS, Vm};
use crate::core::script::code::{Code, Member, Op};
use crate::core::script::operators::{calculate_plain_reals, calculate_wholes};
use crate::core::script::real::{LARGEST_EXACT, are_close};
use crate::core::script::syntax::Operator;
use crate::core::script::value::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// The instruction before `pc` is still to be done.
    Slow,
    /// The frame's work is used up.
    Tired,
    /// A statement starts at `pc`.
    Statement,
}

/// A number that has just been stored in two parts is slow to load in one, so it goes in parts.
#[inline(always)]
fn copy(to: &mut Value, from: &Value) {
    match *from {
        Value::Whole(whole) => *to = Value::Whole(whole),
        Value::Real(real) => *to = Value::Real(real),
        _ => *to = *from,
    }
}

/// A number that a real holds exactly.
#[inline(always)]
fn exact_real(value: &Value) -> Option<f64> {
    match *value {
        Value::Real(real) => Some(real),
        Value::Whole(whole) if whole.unsigned_abs() <= LARGEST_EXACT => Some(whole as f64),
        _ => None,
    }
}

impl Vm {
    /// `STEPPING` is a constant so that a plain run pays nothing for the debugger.
    #[inline(never)]
    pub(super) fn run_fast<const STEPPING: bool>(&mut self, code: &Code) -> Exit {
        let (mut pc, mut fuel, mut stopped) = (self.task.pc, self.task.fuel, self.task.stopped);
        let Self { heap, task: Task { calls, stack, base, polling, .. }, others, .. } = self;
        let (ops, mut registers) = (code.ops.as_slice(), &mut stack[*base..]);

        let exit = 'run: loop {
            macro_rules! usually {
                ($usual:expr) => {
                    match $usual {
                        Some(value) => value,
                        None => break 'run Exit::Slow,
                    }
                };
            }
            macro_rules! get {
                ($register:expr) => {
                    usually!(registers.get($register as usize))
                };
            }
            macro_rules! set {
                ($register:expr, $value:expr) => {{
                    let value = $value;
                    *usually!(registers.get_mut($register as usize)) = value;
                }};
            }
            macro_rules! transfer {
                ($register:expr, $from:expr) => {
                    match *$from {
                        Value::Whole(whole) => set!($register, Value::Whole(whole)),
                        Value::Real(real) => set!($register, Value::Real(real)),
                        other => set!($register, other),
                    }
                };
            }
            macro_rules! arithmetic {
                ($operator:ident, $to:expr, $left:expr, $right:expr) => {{
                    let (operator, left, right) = (Operator::$operator, get!($left), $right);
                    match (left, right) {
                        (&Value::Whole(left), &Value::Whole(right))
                            if operator != Operator::Divide =>
                        {
                            set!(
                                $to,
                                Value::Whole(usually!(calculate_wholes(operator, left, right)))
                            )
                        }
                        _ if matches!(operator, Operator::Div | Operator::Mod) => break Exit::Slow,
                        _ => {
                            let left = usually!(exact_real(left));
                            let right = usually!(exact_real(right));
                            let real = usually!(calculate_plain_reals(operator, left, right));
                            set!($to, Value::Real(real))
                        }
                    }
                }};
            }
            macro_rules! compare {
                ($test:expr, $left:expr, $right:expr, $target:expr) => {{
                    let ordering: Ordering = match (get!($left), $right) {
                        (Value::Whole(left), Value::Whole(right)) => left.cmp(right),
                        (left, right) => {
                            let left = usually!(exact_real(left));
                            let right = usually!(exact_real(right));
                            if are_close(left, right) {
                                break 'run Exit::Slow;
                            }
                            usually!(left.partial_cmp(&right))
                        }
                    };
                    if $test.jumps(ordering) {
                        pc = $target as usize;
                    }
                }};
            }
            macro_rules! pay {
                ($cost:expr) => {
                    fuel -= i64::from($cost);
                    if fuel <= 0 {
                        break 'run Exit::Tired;
                    }
                };
            }
            macro_rules! call {
                ($first:expr, $helper:expr) => {{
                    let (first, helper) = ($first as usize, $helper);
                    if calls.len() == calls.capacity()
                        || calls.len() == DEEPEST_CALLS
                        || first + helper.registers as usize > registers.len()
                    {
                        break 'run Exit::Slow;
                    }
                    calls.push(Caller { pc: pc as u32, base: *base as u32 });
                    (pc, registers) = (helper.entry as usize, &mut registers[first..]);
                    *base += first;
                    let own = helper.parameters as usize..helper.variables.len();
                    if !own.is_empty() {
                        usually!(registers.get_mut(own)).fill(Value::Unset);
                    }
                    pay!(helper.cost);
                }};
            }

            if STEPPING && !std::mem::take(&mut stopped) && code.starts[pc] {
                break Exit::Statement;
            }
            let op = usually!(ops.get(pc));
            pc += 1;
            match *op {
                Op::Load { to, constant } => {
                    set!(to, *usually!(code.constants.get(constant as usize)))
                }
                Op::Move { to, from } => transfer!(to, get!(from)),
                Op::Require { variable } if !matches!(get!(variable), Value::Unset) => {}
                Op::GetGlobal { to, global } => {
                    let mut value = Value::Unset;
                    let globals = if others.globals.is_empty() { &*stack } else { &others.globals };
                    copy(&mut value, usually!(globals.get(global as usize)));
                    registers = usually!(stack.get_mut(*base..));
                    match value {
                        Value::Unset => break Exit::Slow,
                        _ => transfer!(to, &value),
                    }
                }
                Op::SetGlobal { global, from } => {
                    let (below, own) = usually!(stack.split_at_mut_checked(*base));
                    let globals =
                        if others.globals.is_empty() { below } else { &mut others.globals };
                    copy(
                        usually!(globals.get_mut(global as usize)),
                        usually!(own.get(from as usize)),
                    );
                    registers = own;
                }
                Op::Add { to, left, right } => arithmetic!(Add, to, left, get!(right)),
                Op::Subtract { to, left, right } => arithmetic!(Subtract, to, left, get!(right)),
                Op::Multiply { to, left, right } => arithmetic!(Multiply, to, left, get!(right)),
                Op::Divide { to, left, right } => arithmetic!(Divide, to, left, get!(right)),
                Op::Div { to, left, right } => arithmetic!(Div, to, left, get!(right)),
                Op::Mod { to, left, right } => arithmetic!(Mod, to, left, get!(right)),
                Op::AddWhole { to, left, right } => arithmetic!(Add, to, left, &Value::from(right)),
                Op::SubtractWhole { to, left, right } => {
                    arithmetic!(Subtract, to, left, &Value::from(right))
                }
                Op::MultiplyWhole { to, left, right } => {
                    arithmetic!(Multiply, to, left, &Value::from(right))
                }
                Op::DivWhole { to, left, right } => match (get!(left), right) {
                    (&Value::Whole(left), 1..) => {
                        set!(to, Value::Whole(left.div_euclid(right.into())))
                    }
                    _ => break Exit::Slow,
                },
                Op::ModWhole { to, left, right } => match (get!(left), right) {
                    (&Value::Whole(left), 1..) => {
                        set!(to, Value::Whole(left.rem_euclid(right.into())))
                    }
                    _ => break Exit::Slow,
                },
                Op::Negate { to, from } => match *get!(from) {
                    Value::Whole(whole) => set!(to, Value::Whole(usually!(whole.checked_neg()))),
                    Value::Real(real) => set!(to, Value::Real(0.0 - real)),
                    _ => break Exit::Slow,
                },
                Op::Jump { target } => pc = target as usize,
                Op::JumpIf { condition, is, target } => match *get!(condition) {
                    Value::Bool(truth) if truth == is => pc = target as usize,
                    Value::Bool(_) => {}
                    _ => break Exit::Slow,
                },
                Op::Compare { test, left, right, target } => {
                    compare!(test, left, get!(right), target)
                }
                Op::CompareWhole { test, left, right, target } => {
                    compare!(test, left, &Value::from(right), target)
                }
                Op::GetElement { to, list, index } => {
                    let (&Value::List(list), &Value::Whole(index)) = (get!(list), get!(index))
                    else {
                        break Exit::Slow;
                    };
                    transfer!(
                        to,
                        usually!(heap.values(list).get(usually!(usize::try_from(index).ok())))
                    );
                }
                Op::SetElement { list, index, from } => {
                    let (&Value::List(list), &Value::Whole(index)) = (get!(list), get!(index))
                    else {
                        break Exit::Slow;
                    };
                    let index = usually!(usize::try_from(index).ok());
                    copy(usually!(heap.values_mut(list).get_mut(index)), get!(from));
                }
                Op::GetField { to: other, object, member }
                | Op::SetField { object, member, from: other } => {
                    let &Value::Object(object) = get!(object) else { break Exit::Slow };
                    let class = usually!(code.classes.get(heap.class(object)));
                    let Some(Member::Field(field)) = class.member(member) else { break Exit::Slow };
                    let field = usually!(heap.values_mut(object).get_mut(field as usize));
                    match op {
                        Op::GetField { .. } => transfer!(other, field),
                        _ => copy(field, get!(other)),
                    }
                }
                Op::CallMethod { base: first, member, count } => {
                    let &Value::Object(object) = get!(first) else { break Exit::Slow };
                    match usually!(usually!(code.classes.get(heap.class(object))).member(member)) {
                        Member::Field(field) if count == 0 => {
                            transfer!(first, usually!(heap.values(object).get(field as usize)))
                        }
                        Member::Method(helper) => {
                            let helper = code.helpers.get(helper as usize);
                            call!(
                                first,
                                usually!(helper.filter(|own| own.parameters == count + 1))
                            );
                        }
                        Member::Field(_) => break Exit::Slow,
                    }
                }
                Op::Call { base: first, helper } => {
                    call!(first, usually!(code.helpers.get(helper as usize)))
                }
                Op::Return { cost, from } => {
                    let caller = usually!(calls.pop());
                    transfer!(0, get!(from));
                    (pc, *base) = (caller.pc as usize, caller.base as usize);
                    registers = usually!(stack.get_mut(*base..));
                    pay!(cost);
                }
                Op::RepeatStart { state, .. } if matches!(get!(state), Value::Whole(1..)) => {}
                Op::RepeatNext { cost, state, target } => {
                    if let Some(Value::Whole(left @ 2..)) = registers.get_mut(state as usize) {
                        *left -= 1;
                        pc = target as usize;
                    }
                    pay!(cost);
                }
                Op::CountStart { state, counter, target } => {
                    let state = usually!(registers.get_mut(state as usize..));
                    let [Value::Whole(first), Value::Whole(last), Value::Whole(by @ 1..), ..] =
                        state
                    else {
                        break Exit::Slow;
                    };
                    if first > last {
                        pc = target as usize;
                    } else {
                        *last -= (last.abs_diff(*first) % by.unsigned_abs()) as i64;
                        set!(counter, Value::Whole(*first));
                    }
                }
                Op::CountNext { cost, state, counter, target } => {
                    let state = usually!(registers.get_mut(state as usize..state as usize + 3));
                    let [Value::Whole(current), Value::Whole(last), Value::Whole(by)] = state
                    else {
                        break Exit::Slow;
                    };
                    if current != last {
                        *current += *by;
                        set!(counter, Value::Whole(*current));
                        pc = target as usize;
                    }
                    pay!(cost);
                }
                Op::EachNext { cost, state, counter, target } => {
                    let state = usually!(registers.get_mut(state as usize..state as usize + 2));
                    let [Value::List(list), Value::Whole(next)] = state else { break Exit::Slow };
                    if let Some(element) = heap.values(*list).get(*next as usize) {
                        *next += 1;
                        transfer!(counter, element);
                        pc = target as usize;
                    }
                    pay!(cost);
                }
                Op::PassStart { state } => set!(state, Value::Whole(polling.count)),
                Op::PassEnd { cost, state, target, .. } if matches!(get!(state), Value::Whole(then) if *then == polling.count) =>
                {
                    pc = target as usize;
                    pay!(cost);
                }
                _ => break Exit::Slow,
            }
        };
        (self.task.pc, self.task.fuel) = (pc, fuel);
        exit
    }
}
