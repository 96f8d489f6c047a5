//! The inner loop: the usual cases of the usual instructions, with no allocation and no errors.
//! Whatever else it meets, it leaves untouched for `slow`.

use super::{Caller, DEEPEST_CALLS, Vm};
use crate::script::code::{Code, Member, Op};
use crate::script::operators::{calculate, compare_numbers};
use crate::script::syntax::Operator;
use crate::script::value::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// The instruction before `pc` is still to be done.
    Slow,
    /// The frame's work is used up.
    Tired,
    /// A statement starts at `pc`.
    Statement,
}

impl Vm {
    /// `STEPPING` is a constant so that a plain run pays nothing for the debugger.
    pub(super) fn run_fast<const STEPPING: bool>(&mut self, code: &Code) -> Exit {
        let (mut pc, mut base, mut fuel, mut stopped) =
            (self.pc, self.base, self.fuel, self.stopped);
        let (heap, calls, stack) = (&mut self.heap, &mut self.calls, self.stack.as_mut_slice());
        let (mut below, mut registers) = stack.split_at_mut(base);
        let (ops, constants) = (code.ops.as_slice(), code.constants.as_slice());
        let polls = self.polling.count;

        let exit = 'run: loop {
            macro_rules! register {
                ($register:expr) => {
                    registers[$register as usize]
                };
            }
            macro_rules! usually {
                ($usual:expr) => {
                    match $usual {
                        Some(value) => value,
                        None => break 'run Exit::Slow,
                    }
                };
            }
            macro_rules! arithmetic {
                ($operator:ident, $to:expr, $left:expr, $right:expr) => {
                    register!($to) =
                        usually!(calculate(Operator::$operator, register!($left), $right))
                };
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
                    if calls.len() == DEEPEST_CALLS
                        || first + helper.registers as usize > registers.len()
                    {
                        break 'run Exit::Slow;
                    }
                    calls.push(Caller { pc: pc as u32, base: base as u32 });
                    (pc, base) = (helper.entry as usize, base + first);
                    (below, registers) = stack.split_at_mut(base);
                    if helper.variables.len() > helper.parameters as usize {
                        registers[helper.parameters as usize..helper.variables.len()]
                            .fill(Value::Unset);
                    }
                    pay!(helper.cost);
                }};
            }

            if STEPPING && !std::mem::take(&mut stopped) && code.starts[pc] {
                break Exit::Statement;
            }
            let op = &ops[pc];
            pc += 1;
            match *op {
                Op::Load { to, constant } => register!(to) = constants[constant as usize],
                Op::Move { to, from } => register!(to) = register!(from),
                Op::Require { variable } if !matches!(register!(variable), Value::Unset) => {}
                Op::GetGlobal { to, global } => match below[global as usize] {
                    Value::Unset => break Exit::Slow,
                    value => register!(to) = value,
                },
                Op::SetGlobal { global, from } => below[global as usize] = register!(from),
                Op::Add { to, left, right } => arithmetic!(Add, to, left, register!(right)),
                Op::Subtract { to, left, right } => {
                    arithmetic!(Subtract, to, left, register!(right))
                }
                Op::Multiply { to, left, right } => {
                    arithmetic!(Multiply, to, left, register!(right))
                }
                Op::Divide { to, left, right } => arithmetic!(Divide, to, left, register!(right)),
                Op::Div { to, left, right } => arithmetic!(Div, to, left, register!(right)),
                Op::Mod { to, left, right } => arithmetic!(Mod, to, left, register!(right)),
                Op::AddWhole { to, left, right } => arithmetic!(Add, to, left, right.into()),
                Op::SubtractWhole { to, left, right } => {
                    arithmetic!(Subtract, to, left, right.into())
                }
                Op::MultiplyWhole { to, left, right } => {
                    arithmetic!(Multiply, to, left, right.into())
                }
                Op::DivWhole { to, left, right } => arithmetic!(Div, to, left, right.into()),
                Op::ModWhole { to, left, right } => arithmetic!(Mod, to, left, right.into()),
                Op::Negate { to, from } => {
                    register!(to) =
                        usually!(calculate(Operator::Subtract, Value::Whole(0), register!(from)))
                }
                Op::Jump { target } => pc = target as usize,
                Op::JumpIf { condition, is, target } => match register!(condition) {
                    Value::Bool(truth) if truth == is => pc = target as usize,
                    Value::Bool(_) => {}
                    _ => break Exit::Slow,
                },
                Op::Compare { test, left, right, target } => {
                    if test.jumps(usually!(compare_numbers(register!(left), register!(right)))) {
                        pc = target as usize;
                    }
                }
                Op::CompareWhole { test, left, right, target } => {
                    if test.jumps(usually!(compare_numbers(register!(left), right.into()))) {
                        pc = target as usize;
                    }
                }
                Op::GetElement { to, list, index } => match (register!(list), register!(index)) {
                    (Value::List(list), Value::Whole(index)) => {
                        register!(to) =
                            *usually!(heap.values(list).get(usually!(usize::try_from(index).ok())));
                    }
                    _ => break Exit::Slow,
                },
                Op::SetElement { list, index, from } => match (register!(list), register!(index)) {
                    (Value::List(list), Value::Whole(index)) => {
                        *usually!(
                            heap.values_mut(list).get_mut(usually!(usize::try_from(index).ok()))
                        ) = register!(from);
                    }
                    _ => break Exit::Slow,
                },
                Op::GetField { to: other, object, member }
                | Op::SetField { object, member, from: other } => {
                    let Value::Object(object) = register!(object) else { break Exit::Slow };
                    let Some(Member::Field(field)) =
                        code.classes[heap.class(object)].member(member)
                    else {
                        break Exit::Slow;
                    };
                    match op {
                        Op::GetField { .. } => {
                            register!(other) = heap.values(object)[field as usize]
                        }
                        _ => heap.values_mut(object)[field as usize] = register!(other),
                    }
                }
                Op::CallMethod { base: first, member, count } => {
                    let Value::Object(object) = register!(first) else { break Exit::Slow };
                    match usually!(code.classes[heap.class(object)].member(member)) {
                        Member::Field(field) if count == 0 => {
                            register!(first) = heap.values(object)[field as usize]
                        }
                        Member::Method(helper)
                            if code.helpers[helper as usize].parameters == count + 1 =>
                        {
                            call!(first, &code.helpers[helper as usize]);
                        }
                        _ => break Exit::Slow,
                    }
                }
                Op::Call { base: first, helper } => call!(first, &code.helpers[helper as usize]),
                Op::Return { cost, from } => {
                    let caller = usually!(calls.pop());
                    registers[0] = register!(from);
                    (pc, base) = (caller.pc as usize, caller.base as usize);
                    (below, registers) = stack.split_at_mut(base);
                    pay!(cost);
                }
                Op::RepeatNext { cost, state, target } => {
                    if let Value::Whole(left @ 2..) = &mut register!(state) {
                        *left -= 1;
                        pc = target as usize;
                    }
                    pay!(cost);
                }
                Op::CountNext { cost, state, counter, target } => {
                    let state = state as usize;
                    let [Value::Whole(current), Value::Whole(last), Value::Whole(by)] =
                        &mut registers[state..state + 3]
                    else {
                        break Exit::Slow;
                    };
                    if current != last {
                        *current += *by;
                        register!(counter) = Value::Whole(*current);
                        pc = target as usize;
                    }
                    pay!(cost);
                }
                Op::EachNext { cost, state, counter, target } => {
                    let state = state as usize;
                    let [Value::List(list), Value::Whole(next)] = &mut registers[state..state + 2]
                    else {
                        break Exit::Slow;
                    };
                    if let Some(element) = heap.values(*list).get(*next as usize) {
                        *next += 1;
                        register!(counter) = *element;
                        pc = target as usize;
                    }
                    pay!(cost);
                }
                Op::PassStart { state } => register!(state) = Value::Whole(polls),
                Op::PassEnd { cost, state, target } if matches!(register!(state), Value::Whole(then) if then == polls) =>
                {
                    pc = target as usize;
                    pay!(cost);
                }
                _ => break Exit::Slow,
            }
        };
        (self.pc, self.base, self.fuel) = (pc, base, fuel);
        exit
    }
}
