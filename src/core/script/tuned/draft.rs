//! Says for each of the compiler's instructions what the inner loop does for it.

use std::cmp::Ordering;
use std::ops::Range;

use super::{Kind, LEFT, RIGHT, Space, TO};
use crate::core::script::code::{Address, Code, Member, Op, Register, Test};
use crate::core::script::commands::Command;
use crate::core::script::value::Value;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) space: Space,
    pub(super) index: u32,
}

impl From<Register> for Place {
    fn from(index: Register) -> Self {
        Self { space: Space::Registers, index }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    /// It is not used, or has to stay the register that it is.
    #[default]
    Fixed,
    Read,
    Written,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Operand {
    pub(super) place: Place,
    pub(super) role: Role,
}

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub(super) kind: Kind,
    pub(super) operands: [Operand; 3],
    /// The registers that it reads besides.
    pub(super) row: Range<Register>,
    pub(super) numbers: [u32; 3],
    pub(super) target: Option<Address>,
}

impl Draft {
    pub(super) fn of(kind: Kind) -> Self {
        let operands = Default::default();
        Self { kind, operands, row: 0..0, numbers: [0; 3], target: None }
    }

    fn with(mut self, operand: usize, place: impl Into<Place>, role: Role) -> Self {
        self.operands[operand] = Operand { place: place.into(), role };
        self
    }

    fn writing(self, to: impl Into<Place>) -> Self {
        self.with(TO, to, Role::Written)
    }

    fn left(self, left: impl Into<Place>) -> Self {
        self.with(LEFT, left, Role::Read)
    }

    fn right(self, right: impl Into<Place>) -> Self {
        self.with(RIGHT, right, Role::Read)
    }

    /// It reads some registers in a row, from its left operand on.
    fn row(self, first: Register, count: u32) -> Self {
        let left = if count > 0 { first } else { 0 };
        Self { row: first..first + count, ..self.with(LEFT, left, Role::Fixed) }
    }

    fn numbers<const N: usize>(mut self, numbers: [u32; N]) -> Self {
        self.numbers[..N].copy_from_slice(&numbers);
        self
    }

    pub(super) fn jumping(self, target: Address) -> Self {
        Self { target: Some(target), ..self }
    }
}

pub(super) struct Drafter<'a> {
    code: &'a Code,
    is_plain: bool,
    pub(super) constants: Vec<Value>,
    /// For each member that is a field: its likeliest place in an object, and a bit for each of the
    /// first types that have it there.
    fields: Vec<[u32; 2]>,
}

impl<'a> Drafter<'a> {
    pub(super) fn new(code: &'a Code, is_plain: bool) -> Self {
        let mut fields = vec![[0; 2]; code.member_names.len()];
        for (number, class) in (0..u32::BITS).zip(&code.classes) {
            for (member, kind) in &class.members {
                let [place, classes] = &mut fields[*member as usize];
                if let Member::Field(own) = kind
                    && (*classes == 0 || own == place)
                {
                    (*place, *classes) = (*own, *classes | 1 << number);
                }
            }
        }
        Self { code, is_plain, constants: code.constants.clone(), fields }
    }

    /// How many registers each instruction can count on.
    pub(super) fn rooms(&self) -> Vec<u32> {
        let ops = &self.code.ops;
        let mut rooms = Vec::from_iter((0..ops.len()).map(|at| self.code.helper_at(at).registers));
        for (address, op) in ops.iter().enumerate() {
            if let Op::Start { count, target, .. } = *op {
                rooms[address + 1..target as usize].fill(count + 1);
            }
        }
        rooms
    }

    fn constant(&mut self, whole: i32) -> Place {
        self.constants.push(whole.into());
        Place { space: Space::Constants, index: self.constants.len() as u32 - 1 }
    }

    pub(super) fn draft(&mut self, address: usize) -> Draft {
        let global = |index| Place { space: Space::Globals, index };
        let (copy, of) = (Draft::of(Kind::Move), Draft::of);
        let is_change = self.code.site(address).is_some_and(|site| site.change.is_some()).into();
        let binary = |draft: Draft, to, left, right| draft.writing(to).left(left).right(right);
        let with_whole = |draft: Draft, to: Register, left: Register, right: i32| {
            draft.writing(to).left(left).numbers([right as u32])
        };
        match self.code.ops[address] {
            Op::Load { to, constant: index } => {
                copy.writing(to).left(Place { space: Space::Constants, index })
            }
            Op::Move { to, from } => copy.writing(to).left(from),
            Op::Require { variable } => of(Kind::Require).row(variable, 1),
            Op::GetGlobal { to, global: from } => copy.writing(to).left(global(from)),
            Op::SetGlobal { global: to, from } => copy.writing(global(to)).left(from),
            Op::Add { to, left, right } => {
                binary(of(Kind::Add), to, left, right).numbers([is_change])
            }
            Op::Subtract { to, left, right } => binary(of(Kind::Subtract), to, left, right),
            Op::Multiply { to, left, right } => binary(of(Kind::Multiply), to, left, right),
            Op::Divide { to, left, right } => binary(of(Kind::Divide), to, left, right),
            Op::Div { to, left, right } => binary(of(Kind::Div), to, left, right),
            Op::Mod { to, left, right } => binary(of(Kind::Mod), to, left, right),
            Op::AddWhole { to, left, right } => with_whole(of(Kind::AddWhole), to, left, right),
            // The second number says that it is a subtraction, which joins no text.
            Op::SubtractWhole { to, left, right: right @ 1.. } => {
                with_whole(of(Kind::AddWhole), to, left, 0).numbers([-right as u32, 1])
            }
            Op::SubtractWhole { to, left, right } => {
                of(Kind::Subtract).writing(to).left(left).right(self.constant(right))
            }
            Op::MultiplyWhole { to, left, right } => {
                with_whole(of(Kind::MultiplyWhole), to, left, right)
            }
            Op::DivWhole { to, left, right } => with_whole(of(Kind::DivWhole), to, left, right),
            Op::ModWhole { to, left, right } => with_whole(of(Kind::ModWhole), to, left, right),
            Op::Negate { to, from } => of(Kind::Negate).writing(to).left(from),
            Op::Jump { target } => of(Kind::Jump).jumping(target),
            Op::JumpIf { condition, is, target } => {
                of(Kind::JumpIf).left(condition).numbers([is.into()]).jumping(target)
            }
            Op::Compare { test, left, right, target } => {
                comparison(test, left.into(), right.into()).jumping(target)
            }
            Op::CompareWhole { test, left, right, target } => {
                self.comparison_with_whole(test, left, right).jumping(target)
            }
            Op::GetElement { to, list, index } => binary(of(Kind::GetElement), to, list, index),
            Op::SetElement { list, index, from } => {
                of(Kind::SetElement).left(list).right(index).with(TO, from, Role::Read)
            }
            Op::GetField { to, object, member } => {
                self.field(of(Kind::GetField), object, member).writing(to)
            }
            Op::SetField { object, member, from } => {
                self.field(of(Kind::SetField), object, member).right(from)
            }
            Op::MakeList { .. } | Op::MakeObject { .. } if self.is_plain => of(Kind::Slow),
            Op::MakeList { to, first, count } => {
                of(Kind::MakeList).writing(to).row(first, count).numbers([count])
            }
            Op::MakeObject { to, class } => of(Kind::MakeObject)
                .writing(to)
                .numbers([class, self.code.classes[class as usize].fields.len() as u32]),
            Op::Command { command, base, count } => self.command(command, base, count),
            op => self.control(op, address as Address + 1),
        }
    }

    /// A call's or a loop's, where `next` is the address after it.
    fn control(&self, op: Op, next: Address) -> Draft {
        let of = Draft::of;
        let pass = |kind, state, target| of(kind).row(state, kind.width()).jumping(target);
        let counted =
            |kind, state, counter, target| pass(kind, state, target).with(TO, counter, Role::Fixed);
        match op {
            Op::Call { base, helper } => {
                let parameters = self.code.helpers[helper as usize].parameters;
                of(Kind::Call)
                    .row(base, parameters)
                    .with(LEFT, base, Role::Fixed)
                    .numbers([next, helper])
            }
            Op::CallMethod { base, member, count } => {
                of(Kind::CallMethod).row(base, count + 1).numbers([next, count, member])
            }
            Op::Return { cost, from } => of(Kind::Return).left(from).numbers([cost.into()]),
            Op::RepeatStart { state, target } => pass(Kind::RepeatStart, state, target),
            Op::RepeatNext { cost, state, target } => {
                pass(Kind::RepeatNext, state, target).numbers([cost.into()])
            }
            Op::CountStart { state, counter, target } => {
                counted(Kind::CountStart, state, counter, target)
            }
            Op::CountNext { cost, state, counter, target } => {
                counted(Kind::CountNext, state, counter, target).numbers([cost.into()])
            }
            Op::EachStart { state, counter, target } => {
                counted(Kind::EachStart, state, counter, target)
            }
            Op::EachNext { cost, state, counter, target } => {
                counted(Kind::EachNext, state, counter, target).numbers([cost.into()])
            }
            Op::PassStart { state } => of(Kind::PassStart).with(TO, state, Role::Fixed),
            Op::PassEnd { cost, state, target, .. } => {
                pass(Kind::PassEnd, state, target).numbers([cost.into()])
            }
            Op::Start { first, count, target } => of(Kind::Slow).row(first, count).jumping(target),
            Op::Fire { base, count } => of(Kind::Slow).row(base, count),
            Op::Retry { target } => of(Kind::Slow).jumping(target),
            _ => of(Kind::Slow),
        }
    }

    fn field(&self, draft: Draft, object: Register, member: u32) -> Draft {
        let [place, classes] = self.fields[member as usize];
        draft.left(object).numbers([place, classes, member])
    }

    fn command(&self, number: u16, base: Register, count: u32) -> Draft {
        let command = Command::numbered(number);
        let Some(shortcut) = command.shortcut().filter(|_| !self.is_plain) else {
            return Draft::of(Kind::Slow).row(base, count);
        };
        let (unary, binary) =
            (|kind| Draft::of(kind).left(base), |kind| Draft::of(kind).left(base).right(base + 1));
        let draft = match (command.id, count) {
            ("length", 1) => unary(Kind::Length),
            ("abs", 1) => unary(Kind::Abs),
            ("sqrt", 1) => unary(Kind::Sqrt),
            (_, 1) => unary(Kind::Unary),
            ("min", 2) => binary(Kind::Min),
            ("max", 2) => binary(Kind::Max),
            ("append", 2) => binary(Kind::Append),
            ("contains", 2) => binary(Kind::Contains),
            (_, 2) => binary(Kind::Binary),
            _ => Draft::of(Kind::Command).row(base, count),
        };
        draft.writing(base).numbers([shortcut, count])
    }

    /// The numbers are the bound for a whole number, and the right side and the test for all else.
    fn comparison_with_whole(&mut self, test: Test, left: Register, right: i32) -> Draft {
        let (kind, bound) = match orderings(test) {
            [true, false, false] => (Kind::BelowWhole, Some(right)),
            [true, true, false] => (Kind::BelowWhole, right.checked_add(1)),
            [false, false, true] => (Kind::AboveWhole, Some(right)),
            [false, true, true] => (Kind::AboveWhole, right.checked_sub(1)),
            [false, true, false] => (Kind::EqualWhole, Some(right)),
            _ => (Kind::DifferentWhole, Some(right)),
        };
        match bound {
            Some(bound) => {
                Draft::of(kind).left(left).numbers([bound as u32, right as u32, test.bits()])
            }
            None => comparison(test, left.into(), self.constant(right)),
        }
    }
}

/// Whether a test jumps on less, on equal and on greater.
fn orderings(test: Test) -> [bool; 3] {
    [Ordering::Less, Ordering::Equal, Ordering::Greater].map(|ordering| test.jumps(ordering))
}

fn comparison(test: Test, left: Place, right: Place) -> Draft {
    let (kind, [left, right]) = match orderings(test) {
        [true, false, false] => (Kind::Less, [left, right]),
        [true, true, false] => (Kind::AtMost, [left, right]),
        [false, false, true] => (Kind::Less, [right, left]),
        [false, true, true] => (Kind::AtMost, [right, left]),
        [false, true, false] => (Kind::Equal, [left, right]),
        _ => (Kind::Different, [left, right]),
    };
    Draft::of(kind).left(left).right(right)
}
