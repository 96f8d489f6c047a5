//! The instructions that allocate, call a command or fail.

use std::cmp::Ordering;

use super::task::Hold;
use super::{DEEPEST_CALLS, Vm, loops};
use crate::core::run::World;
use crate::core::script::call::{Call, Effect, Reply};
use crate::core::script::code::{Address, Code, Member, Op, Register, Test};
use crate::core::script::commands::{Command, Gives};
use crate::core::script::heap::{MEMORY_LIMIT, Roots, VALUE_BYTES, growth};
use crate::core::script::problem::RunProblem;
use crate::core::script::show::Viewer;
use crate::core::script::syntax::Operator;
use crate::core::script::text::Origin;
use crate::core::script::value::Value;

type Done = Result<(), RunProblem>;

impl Vm {
    /// Does the instruction before `pc`, which the inner loop left.
    pub(super) fn run_slow(&mut self, code: &Code, world: &mut World) -> Done {
        match code.ops[self.task.pc - 1] {
            Op::Command { command, base, count } => self.command(code, world, command, base, count),
            op => self.run_unusual(code, world, op),
        }
    }

    /// Apart from `run_slow`, so that a command does not pay for setting up all of this.
    #[inline(never)]
    fn run_unusual(&mut self, code: &Code, world: &mut World, op: Op) -> Done {
        let get = |register: Register| self.task.stack[self.task.base + register as usize];
        if let Some((operator, to, left, right)) = arithmetic(op, get) {
            if matches!((left, right), (Value::List(_), _) | (_, Value::Text(_))) {
                self.check_increase(code, world, left, right)?;
            }
            return self.work_out(code, world, to, |call| call.arithmetic(operator, left, right));
        }
        match op {
            Op::Require { .. } | Op::GetGlobal { .. } => {
                let span = code.spans[self.task.pc - 1];
                Err(RunProblem::Unset { name: code.file(span.file())[span.range()].to_owned() })
            }
            Op::Negate { to, from } => {
                let value = self.heap.as_number(get(from));
                self.work_out(code, world, to, |call| match value.number() {
                    Some(_) => call.arithmetic(Operator::Subtract, 0.into(), value),
                    None => Err(RunProblem::NotNumber { found: call.describe(value) }),
                })
            }
            Op::JumpIf { condition, .. } => {
                let value = get(condition);
                Err(self.explain(code, world, |call| RunProblem::NotCondition {
                    found: call.describe(value),
                }))
            }
            Op::Compare { test, left, right, target } => {
                self.compare(code, world, test, [get(left), get(right)], target)
            }
            Op::CompareWhole { test, left, right, target } => {
                self.compare(code, world, test, [get(left), right.into()], target)
            }
            Op::MakeList { to, first, count } => {
                let values = (first..first + count).map(get).collect::<Vec<_>>();
                self.work_out(code, world, to, |call| call.new_list(values))
            }
            Op::MakeObject { to, class } => {
                let fields = code.classes[class as usize].fields.len();
                self.work_out(code, world, to, |call| {
                    call.reserve_values(fields).map(|()| call.heap.new_object(class, fields))
                })
            }
            Op::GetElement { to, list, index } => {
                let (list, index) = (get(list), get(index));
                self.work_out(code, world, to, |call| call.element(list, index))
            }
            Op::SetElement { list, index, from } => {
                let (list, index, value) = (get(list), get(index), get(from));
                self.with_call(code, world, |call| call.set_element(list, index, value))
            }
            Op::GetField { object, member, .. } | Op::SetField { object, member, .. } => {
                self.member(code, world, get(object), member)?;
                Err(RunProblem::NotField { member: code.member_names[member as usize].clone() })
            }
            Op::CallMethod { base, member, count } => {
                let name = code.member_names[member as usize].clone();
                let Member::Method(helper) = self.member(code, world, get(base), member)? else {
                    return Err(RunProblem::NotMethod { member: name });
                };
                match code.helpers[helper as usize].parameters - 1 {
                    wanted if wanted == count => self.make_room(code, base, helper),
                    wanted => Err(RunProblem::ArgumentCount {
                        name,
                        wanted: wanted as usize,
                        given: count as usize,
                    }),
                }
            }
            Op::Call { base, helper } => self.make_room(code, base, helper),
            Op::Return { .. } | Op::End => {
                self.task.has_ended = true;
                Ok(())
            }
            Op::Start { first, count, target } => {
                self.start(first, count).map(|()| self.jump_if(true, target))
            }
            Op::Fire { base, count } => self.fire(code, world, base, count),
            Op::Retry { target } => {
                (self.task.hold, self.task.retries[0]) =
                    (Some(Hold::Retry(world.frame() + 1)), true);
                (self.task.pc, self.task.fuel) = (target as usize, self.task.fuel - 1);
                Ok(())
            }
            _ => self.run_loop(code, world, op),
        }
    }

    /// `+=` is not meant to make a text of a list, nor of a number by joining digits to it.
    fn check_increase(&mut self, code: &Code, world: &mut World, old: Value, added: Value) -> Done {
        match (old, added) {
            (Value::List(_), Value::List(_)) => Ok(()),
            (Value::List(_), _) if self.is_change(code) => {
                Err(RunProblem::AddsToList { append: code.mender().words.spell("append").into() })
            }
            (Value::Whole(_) | Value::Real(_), _)
                if self.heap.origin(added) == Origin::Program
                    && self.is_change(code)
                    && self.heap.spelt_number(added).is_some() =>
            {
                Err(self.explain(code, world, |call| call.add_or_join(added)))
            }
            _ => Ok(()),
        }
    }

    /// Whether the instruction before `pc` is a statement that is meant to change its first operand.
    fn is_change(&self, code: &Code) -> bool {
        code.site(self.task.pc - 1).is_some_and(|site| site.change.is_some())
    }

    fn run_loop(&mut self, code: &Code, world: &mut World, op: Op) -> Done {
        let base = self.task.base;
        let at = |register: Register| base + register as usize;
        match op {
            Op::RepeatStart { state, target } => {
                let value = self.heap.as_number(self.task.stack[at(state)]);
                let Some(passes) = value.whole() else {
                    return Err(self.explain(code, world, |call| call.not_whole(value)));
                };
                self.task.stack[at(state)] = Value::Whole(passes);
                self.jump_if(passes <= 0, target);
            }
            Op::CountStart { state, counter, target } => {
                let ends = [0, 1, 2].map(|i| self.heap.as_number(self.task.stack[at(state + i)]));
                let counting =
                    self.with_call(code, world, |call| loops::start_counting(call, ends))?;
                if let Some(counting) = counting {
                    self.task.stack[at(state)..at(state + 4)].copy_from_slice(&counting);
                    self.task.stack[at(counter)] = counting[0];
                }
                self.jump_if(counting.is_none(), target);
            }
            Op::CountNext { cost, state, counter, target } => {
                let next = loops::next_real(&mut self.task.stack[at(state)..]);
                self.task.stack[at(counter)] = next.unwrap_or(self.task.stack[at(counter)]);
                self.jump_if(next.is_some(), target);
                self.task.fuel -= i64::from(cost);
            }
            Op::EachStart { state, counter, target } => {
                // It goes through the keys that a table has now, so the loop may change them.
                if let table @ Value::Table(_) = self.task.stack[at(state)] {
                    self.work_out(code, world, state, |call| call.keys_of(table))?;
                }
                self.task.stack[at(state + 1)] = Value::Whole(0);
                let has_pass = self.next_element(code, world, at(state), at(counter))?;
                self.jump_if(!has_pass, target);
            }
            Op::EachNext { cost, state, counter, target } => {
                let has_pass = self.next_element(code, world, at(state), at(counter))?;
                self.jump_if(has_pass, target);
                self.task.fuel -= i64::from(cost);
            }
            Op::PassEnd { cost, is_forever, state, target } => {
                let began = self.task.stack[at(state)].whole().unwrap_or(0);
                if self.task.polling.ends_turn(began, is_forever) {
                    // Input and time stay the same until the next frame, so going on would only spin.
                    self.task.polling.wait();
                    self.give_up_fuel();
                }
                self.task.stack[at(state)] = Value::Whole(self.task.polling.count);
                self.task.pc = target as usize;
                self.task.fuel -= i64::from(cost);
            }
            _ => {}
        }
        Ok(())
    }

    fn next_element(
        &mut self,
        code: &Code,
        world: &mut World,
        state: usize,
        counter: usize,
    ) -> Result<bool, RunProblem> {
        let (sequence, next) =
            (self.task.stack[state], self.task.stack[state + 1].whole().unwrap_or(0) as usize);
        let found =
            self.with_call(code, world, |call| loops::next_element(call, sequence, next))?;
        if let Some((element, next)) = found {
            (self.task.stack[counter], self.task.stack[state + 1]) = (element, next.into());
        }
        Ok(found.is_some())
    }

    fn jump_if(&mut self, jumps: bool, target: Address) {
        if jumps {
            self.task.pc = target as usize;
        }
    }

    /// Lends the machine's heap and the world to `work`, and pays for what it does.
    pub(super) fn with_call<T>(
        &mut self,
        code: &Code,
        world: &mut World,
        work: impl FnOnce(&mut Call<'_>) -> T,
    ) -> T {
        let top = self.task.base + code.helper_at(self.task.pc - 1).registers as usize;
        // The stack of a started task has only the arguments of its call at first.
        let own = &self.task.stack[..top.min(self.task.stack.len())];
        let mut call = Call {
            code,
            heap: &mut self.heap,
            world,
            watch: self.watch.as_deref_mut(),
            roots: Roots { own, others: &self.others },
            cause: self.task.cause(),
            parameters: &[],
            arguments: &[],
            work: 0,
            effect: None,
        };
        let result = work(&mut call);
        self.task.fuel = self.task.fuel.saturating_sub_unsigned(call.work);
        result
    }

    fn explain(
        &mut self,
        code: &Code,
        world: &mut World,
        problem: impl FnOnce(&Call<'_>) -> RunProblem,
    ) -> RunProblem {
        self.with_call(code, world, |call| problem(call))
    }

    fn work_out(
        &mut self,
        code: &Code,
        world: &mut World,
        to: Register,
        work: impl FnOnce(&mut Call<'_>) -> Reply,
    ) -> Done {
        self.task.stack[self.task.base + to as usize] = self.with_call(code, world, work)?;
        Ok(())
    }

    fn compare(
        &mut self,
        code: &Code,
        world: &mut World,
        test: Test,
        [left, right]: [Value; 2],
        target: Address,
    ) -> Done {
        let ordering = self.with_call(code, world, |call| match test.is_equality {
            true if test.names_items && call.names_item(left, right) => Ok(Ordering::Equal),
            true => Ok(true.cmp(&call.equal(left, right)?)),
            false => call.order(left, right),
        })?;
        self.jump_if(test.jumps(ordering), target);
        Ok(())
    }

    fn command(
        &mut self,
        code: &Code,
        world: &mut World,
        command: u16,
        base: Register,
        count: u32,
    ) -> Done {
        let first = self.task.base + base as usize;
        let command = Command::numbered(command);
        if let Some(shared) = command.needs.filter(|shared| !self.take(*shared, world)) {
            (self.task.hold, self.task.stopped) = (Some(Hold::Queue(shared)), true);
            self.task.pc -= 1;
            return Ok(());
        }
        let arguments = &mut self.task.stack[first..first + count as usize];
        command.prepare(arguments, Viewer { code, heap: &self.heap })?;
        // The arguments are the last registers in use.
        let own = &self.task.stack[..first + count as usize];
        let mut call = Call {
            code,
            heap: &mut self.heap,
            world,
            watch: self.watch.as_deref_mut(),
            roots: Roots { own, others: &self.others },
            cause: self.task.cause(),
            parameters: command.parameters,
            arguments: &own[first..],
            work: 1,
            effect: None,
        };
        let value = command.call(&mut call)?;
        let Call { work, effect, .. } = call;
        self.task.fuel = self.task.fuel.saturating_sub_unsigned(work);
        match effect {
            None if command.gives == Gives::Optional
                && matches!(value, Value::Text(_))
                && self.is_change(code) =>
            {
                let [name, print] =
                    [command.id, "print"].map(|id| code.mender().words.spell(id).into());
                return Err(RunProblem::UnusedValue { name, print });
            }
            None => self.release(),
            Some(Effect::Moved) => self.task.polling.note_move(),
            Some(Effect::Polled) => self.task.polling.poll(true),
            Some(Effect::PolledInput) => self.task.polling.poll(false),
            Some(Effect::Wait(wait)) => self.task.hold = Some(Hold::World(wait, first)),
            Some(Effect::Broadcast(message, waits)) => {
                self.broadcast(code, &message)?;
                self.task.hold = waits.then_some(Hold::Listeners(message));
            }
            Some(Effect::StopOthers) => self.stop_others(world),
            Some(Effect::Stop) => (self.is_stopped, self.task.has_ended) = (true, true),
        }
        self.task.stack[first] = value;
        Ok(())
    }

    fn member(
        &mut self,
        code: &Code,
        world: &mut World,
        object: Value,
        number: u32,
    ) -> Result<Member, RunProblem> {
        let member = code.member_names[number as usize].clone();
        let Value::Object(handle) = object else {
            return Err(self.explain(code, world, |call| RunProblem::NotObject {
                found: call.describe(object),
                member,
            }));
        };
        let class = &code.classes[self.heap.class(handle)];
        class
            .member(number)
            .ok_or_else(|| RunProblem::NoMember { class: class.name.clone(), member })
    }

    /// Grows the stacks for a call, and goes back so that the inner loop makes the call.
    fn make_room(&mut self, code: &Code, base: Register, helper: u32) -> Done {
        if self.task.calls.len() == DEEPEST_CALLS {
            return Err(RunProblem::TooManyCalls { limit: DEEPEST_CALLS });
        }
        let needed = self.task.base + (base + code.helpers[helper as usize].registers) as usize;
        if (needed + self.others.values) * VALUE_BYTES > MEMORY_LIMIT {
            return Err(RunProblem::memory());
        }
        if needed > self.task.stack.capacity() {
            self.task.stack.reserve_exact(
                needed - self.task.stack.len()
                    + growth(needed, (needed + self.others.values) * VALUE_BYTES),
            );
        }
        self.task.stack.resize(needed.max(self.task.stack.len()), Value::Unset);
        self.task.calls.reserve(1);
        self.task.pc -= 1;
        self.task.stopped = true;
        Ok(())
    }
}

/// An arithmetic instruction's operator, destination and operands.
fn arithmetic(
    op: Op,
    get: impl Fn(Register) -> Value,
) -> Option<(Operator, Register, Value, Value)> {
    let (operator, to, left, right) = match op {
        Op::Add { to, left, right } => (Operator::Add, to, left, get(right)),
        Op::Subtract { to, left, right } => (Operator::Subtract, to, left, get(right)),
        Op::Multiply { to, left, right } => (Operator::Multiply, to, left, get(right)),
        Op::Divide { to, left, right } => (Operator::Divide, to, left, get(right)),
        Op::Div { to, left, right } => (Operator::Div, to, left, get(right)),
        Op::Mod { to, left, right } => (Operator::Mod, to, left, get(right)),
        Op::AddWhole { to, left, right } => (Operator::Add, to, left, right.into()),
        Op::SubtractWhole { to, left, right } => (Operator::Subtract, to, left, right.into()),
        Op::MultiplyWhole { to, left, right } => (Operator::Multiply, to, left, right.into()),
        Op::DivWhole { to, left, right } => (Operator::Div, to, left, right.into()),
        Op::ModWhole { to, left, right } => (Operator::Mod, to, left, right.into()),
        _ => return None,
    };
    Some((operator, to, get(left), right))
}
