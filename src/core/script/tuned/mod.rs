//! A program's instructions in the form that the inner loop runs.
//!
//! The compiler's instructions stay the measure of everything else: a task's place, an error's line
//! and the debugger all count in them. A tuned instruction stands for one of those, together with
//! the loads before it and the store after it. It does only the usual cases. In any other it takes
//! a *detour* through the same instructions one by one, and those leave it to the slow path.

mod cursor;
mod draft;
mod folding;

pub(super) use cursor::{Context, Cursor, Position};

use std::sync::{Arc, OnceLock};

use super::code::{Address, Code};
use super::value::Value;
use crate::core::run::Stride;
use draft::{Draft, Drafter, Place};

/// What an instruction does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// It is all the slow path's.
    Slow,
    /// Where stepping stops.
    Statement,
    Move,
    Require,
    Add,
    Subtract,
    Multiply,
    Divide,
    Div,
    Mod,
    AddWhole,
    MultiplyWhole,
    DivWhole,
    ModWhole,
    Negate,
    Jump,
    JumpIf,
    Less,
    AtMost,
    Equal,
    Different,
    BelowWhole,
    AboveWhole,
    EqualWhole,
    DifferentWhole,
    MakeList,
    MakeObject,
    GetElement,
    SetElement,
    /// The same with a whole number added to the index.
    GetNeighbour,
    SetNeighbour,
    GetField,
    SetField,
    Call,
    CallMethod,
    Return,
    Length,
    Abs,
    Sqrt,
    Min,
    Max,
    Append,
    Contains,
    /// A command's shortcut with one argument, with two, and with its arguments in a row.
    Unary,
    Binary,
    Command,
    RepeatStart,
    RepeatNext,
    CountStart,
    CountNext,
    EachStart,
    EachNext,
    PassStart,
    PassEnd,
}

/// Calls a macro with the kinds that often follow each other, of which the first never jumps. One
/// function does both, which saves going from one to the other.
macro_rules! with_all_pairs {
    ($then:ident) => {
        $then!(
            GetElement GetElement, GetElement GetNeighbour, GetElement SetElement, GetElement Add,
            GetElement AddWhole, GetElement Less, GetElement AtMost, GetElement EqualWhole,
            GetElement DifferentWhole, GetElement JumpIf, GetNeighbour Less, GetNeighbour AtMost,
            GetField GetField, GetField Add, GetField Multiply, GetField AddWhole, Add SetField,
            Add SetElement, Add CountNext, Add Return, Multiply Add, Multiply Multiply,
            Multiply Subtract, ModWhole EqualWhole, ModWhole DifferentWhole, ModWhole Add,
            ModWhole GetElement, AddWhole Call, AddWhole PassEnd, AddWhole CountNext, Move Move,
            Move Call, Move CountStart, SetElement CountNext, GetField BelowWhole,
            GetField AboveWhole, GetField Subtract, GetField Less, GetElement GetField,
            GetElement BelowWhole, GetElement AboveWhole, GetElement Equal, Subtract Add,
            Subtract Multiply, Add BelowWhole, Add AboveWhole, Add Move, Add ModWhole,
            MultiplyWhole Multiply, MultiplyWhole Add, MultiplyWhole AddWhole, AddWhole SetElement,
            AddWhole SetField, Contains JumpIf, Add EachNext, SetElement EachNext, Add RepeatNext
        )
    };
}
pub(super) use with_all_pairs;

/// The variant of the first pair.
pub(super) const PAIRS_FROM: usize = 2 * (Kind::PassEnd as usize + 1);

/// Where an operand is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Space {
    #[default]
    Registers,
    Globals,
    Constants,
}

/// An operand's place in an instruction. Only a `SetElement` reads the first.
pub(super) const TO: usize = 0;
pub(super) const LEFT: usize = 1;
pub(super) const RIGHT: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Instruction {
    pub(super) kind: Kind,
    /// Twice its kind, and one more if it is *far*: an operand is a global or a constant, which takes
    /// a little longer. Or the same for the pair that it begins.
    pub(super) variant: u8,
    spaces: [Space; 3],
    /// In bytes. One that is not used names the first register.
    offsets: [u32; 3],
    /// In bytes from this instruction.
    jump: i32,
    /// What else its kind needs, as `draft.rs` tells.
    pub(super) numbers: [u32; 3],
}

/// Where running goes on from one of the compiler's instructions.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    at: u32,
    /// How many registers there have to be.
    room: u32,
}

/// What a call needs to know of a helper.
#[derive(Clone, Copy, Debug)]
pub(super) struct Callee {
    entry: Entry,
    pub(super) parameters: u32,
    /// Its parameters and its other variables.
    variables: u32,
    pub(super) cost: u16,
}

/// What is seldom needed of an instruction.
#[derive(Clone, Copy, Debug)]
struct Origin {
    /// The first of the compiler's instructions that it stands for.
    address: Address,
    detour: Option<u32>,
    room: u32,
}

#[derive(Debug)]
pub(super) struct Tuned {
    instructions: Vec<Instruction>,
    origins: Vec<Origin>,
    entries: Vec<Entry>,
    pub(super) callees: Vec<Callee>,
    constants: Vec<Value>,
    globals: usize,
    is_plain: bool,
}

/// A program's instructions for whole frames and for stepping, each tuned when it is first needed.
/// Stepping has its own so that a plain run pays nothing for the debugger.
#[derive(Debug)]
pub(super) struct Tunings {
    code: Arc<Code>,
    both: [OnceLock<Tuned>; 2],
    /// Nothing is folded, and whatever the slow path can do is left to it, for tests to compare with.
    is_plain: bool,
}

impl Tunings {
    pub(super) fn new(code: Arc<Code>, is_plain: bool) -> Self {
        Self { code, both: Default::default(), is_plain }
    }

    #[inline]
    pub(super) fn get(&self, stride: Stride) -> (&Code, &Tuned) {
        let steps = stride == Stride::Statement;
        let tune = || Tuned::new(&self.code, steps, self.is_plain);
        (&self.code, self.both[usize::from(steps)].get_or_init(tune))
    }
}

impl Tuned {
    fn new(code: &Code, steps: bool, is_plain: bool) -> Self {
        let mut drafter = Drafter::new(code, is_plain);
        let drafts = Vec::from_iter((0..code.ops.len()).map(|address| drafter.draft(address)));
        let rooms = drafter.rooms();
        let mut tuned = Self {
            instructions: Vec::new(),
            origins: Vec::new(),
            entries: vec![Entry::default(); drafts.len()],
            callees: Vec::new(),
            constants: drafter.constants,
            globals: code.helpers[0].registers as usize,
            is_plain,
        };
        let (mut targets, mut folded) = (Vec::new(), Vec::new());
        let mut push = |tuned: &mut Self, draft: &Draft, address: usize| {
            targets.extend(draft.target.map(|target| (tuned.instructions.len(), target)));
            tuned.push(draft, address, rooms[address])
        };
        for (range, draft) in folding::groups(code, &drafts, !is_plain) {
            let at = tuned.instructions.len() as u32;
            tuned.entries[range.start] = Entry { at, room: rooms[range.start] };
            if steps && code.starts[range.start] {
                push(&mut tuned, &Draft::of(Kind::Statement), range.start);
            }
            let at = push(&mut tuned, &draft, range.start);
            folded.extend((range.len() > 1).then_some((at, range)));
        }
        for (own, range) in folded {
            tuned.origins[own as usize].detour = Some(tuned.instructions.len() as u32);
            for address in range.clone() {
                let at = push(&mut tuned, &drafts[address], address);
                if address > range.start {
                    tuned.entries[address] = Entry { at, room: rooms[address] };
                }
            }
            if tuned.instructions[own as usize].kind.goes_on() {
                push(&mut tuned, &Draft::of(Kind::Jump).jumping(range.end as Address), range.end);
            }
        }
        for (at, target) in targets {
            let distance = i64::from(tuned.entries[target as usize].at) - at as i64;
            tuned.instructions[at].jump = (distance * size_of::<Instruction>() as i64) as i32;
        }
        tuned.callees = Vec::from_iter(code.helpers.iter().map(|helper| Callee {
            entry: tuned.entries[helper.entry as usize],
            parameters: helper.parameters,
            variables: helper.variables.len() as u32,
            cost: helper.cost,
        }));
        if !is_plain {
            tuned.pair();
        }
        assert!(tuned.is_sound(), "the compiler keeps within each helper's registers and code");
        tuned
    }

    fn pair(&mut self) {
        macro_rules! listed {
            ($($first:ident $second:ident),*) => { [$((Kind::$first, Kind::$second)),*] };
        }
        let mut places = [[None; PAIRS_FROM / 2]; PAIRS_FROM / 2];
        for (place, (first, second)) in (0_u8..).zip(with_all_pairs!(listed)) {
            places[first as usize][second as usize] = Some(place);
        }
        for at in 1..self.instructions.len() {
            let (second, first) = (self.instructions[at], &mut self.instructions[at - 1]);
            if let Some(place) = places[first.kind as usize][second.kind as usize] {
                first.variant = PAIRS_FROM as u8 + 2 * place + (first.variant | second.variant) % 2;
            }
        }
    }

    fn push(&mut self, draft: &Draft, address: usize, room: u32) -> u32 {
        let places = draft.operands.map(|operand| operand.place);
        let is_near = places.iter().all(|place| place.space == Space::Registers);
        self.instructions.push(Instruction {
            kind: draft.kind,
            variant: 2 * draft.kind as u8 + u8::from(!is_near),
            spaces: places.map(|place| place.space),
            offsets: places.map(|Place { index, .. }| index * size_of::<Value>() as u32),
            jump: 0,
            numbers: draft.numbers,
        });
        self.origins.push(Origin { address: address as Address, detour: None, room });
        self.instructions.len() as u32 - 1
    }
}
