//! A compiled program: instructions for a register machine, and what they refer to.
//!
//! Every variable is a register that was chosen at compile time. The globals are the first
//! registers of the top level, so helpers reach them at the bottom of the stack.

use std::cmp::Ordering;
use std::sync::Arc;

use super::heap::Heap;
use super::mending::Mender;
use super::syntax::{Comparison, Operator};
use super::value::Value;
use crate::core::locale::{Language, Words};
use crate::core::source::{FileId, Source, Span};

/// A register of the running helper.
pub(super) type Register = u32;

/// The number of an instruction.
pub(super) type Address = u32;

/// `cost` is in units of work. `state` is the first of the hidden registers of a loop. A call has
/// its arguments from `base` on, and leaves its result in `base`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Op {
    Load {
        to: Register,
        constant: u32,
    },
    Move {
        to: Register,
        from: Register,
    },
    /// Fails if a variable has no value yet.
    Require {
        variable: Register,
    },
    GetGlobal {
        to: Register,
        global: u32,
    },
    SetGlobal {
        global: u32,
        from: Register,
    },
    Add {
        to: Register,
        left: Register,
        right: Register,
    },
    Subtract {
        to: Register,
        left: Register,
        right: Register,
    },
    Multiply {
        to: Register,
        left: Register,
        right: Register,
    },
    Divide {
        to: Register,
        left: Register,
        right: Register,
    },
    Div {
        to: Register,
        left: Register,
        right: Register,
    },
    Mod {
        to: Register,
        left: Register,
        right: Register,
    },
    AddWhole {
        to: Register,
        left: Register,
        right: i32,
    },
    SubtractWhole {
        to: Register,
        left: Register,
        right: i32,
    },
    MultiplyWhole {
        to: Register,
        left: Register,
        right: i32,
    },
    /// `right` is positive.
    DivWhole {
        to: Register,
        left: Register,
        right: i32,
    },
    /// `right` is positive.
    ModWhole {
        to: Register,
        left: Register,
        right: i32,
    },
    Negate {
        to: Register,
        from: Register,
    },
    Jump {
        target: Address,
    },
    JumpIf {
        condition: Register,
        is: bool,
        target: Address,
    },
    Compare {
        test: Test,
        left: Register,
        right: Register,
        target: Address,
    },
    CompareWhole {
        test: Test,
        left: Register,
        right: i32,
        target: Address,
    },
    MakeList {
        to: Register,
        first: Register,
        count: u32,
    },
    GetElement {
        to: Register,
        list: Register,
        index: Register,
    },
    SetElement {
        list: Register,
        index: Register,
        from: Register,
    },
    MakeObject {
        to: Register,
        class: u32,
    },
    GetField {
        to: Register,
        object: Register,
        member: u32,
    },
    SetField {
        object: Register,
        member: u32,
        from: Register,
    },
    /// The object is the first argument and is not counted. With no others, a field will do.
    CallMethod {
        base: Register,
        member: u32,
        count: u32,
    },
    Call {
        base: Register,
        helper: u32,
    },
    Return {
        cost: u16,
        from: Register,
    },
    Command {
        command: u16,
        base: Register,
        count: u32,
    },
    /// Each `...Start` jumps past its loop if there is no pass; each `...Next` back if there is one.
    RepeatStart {
        state: Register,
        target: Address,
    },
    RepeatNext {
        cost: u16,
        state: Register,
        target: Address,
    },
    CountStart {
        state: Register,
        counter: Register,
        target: Address,
    },
    CountNext {
        cost: u16,
        state: Register,
        counter: Register,
        target: Address,
    },
    EachStart {
        state: Register,
        counter: Register,
        target: Address,
    },
    EachNext {
        cost: u16,
        state: Register,
        counter: Register,
        target: Address,
    },
    /// A `while` or `forever` loop notes when its pass began, to tell later whether it polled.
    PassStart {
        state: Register,
    },
    PassEnd {
        cost: u16,
        is_forever: bool,
        state: Register,
        target: Address,
    },
    /// A `wait until` goes back to its condition in the next frame.
    Retry {
        target: Address,
    },
    /// A new task gets these registers as its first, and does the next instruction, a call.
    Start {
        first: Register,
        count: u32,
        target: Address,
    },
    /// The task of a `when` has worked out what that waits for, and ends unless it has happened.
    Fire {
        base: Register,
        count: u32,
    },
    /// Ends the task.
    End,
}

/// A comparison as the orderings on which it jumps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Test {
    /// Bits for less, equal and greater.
    orderings: u8,
    /// It is `=` or `<>`, which any two values allow.
    pub(super) is_equality: bool,
    /// One side may be an item, which then equals a text with its name.
    pub(super) names_items: bool,
}

impl Test {
    /// The test that jumps when `comparison` comes out as `outcome`.
    pub(super) fn new(comparison: Comparison, outcome: bool) -> Self {
        let orderings = match comparison {
            Comparison::Less => 0b001,
            Comparison::Equal => 0b010,
            Comparison::AtMost => 0b011,
            Comparison::Greater => 0b100,
            Comparison::Different => 0b101,
            Comparison::AtLeast => 0b110,
        };
        Self {
            orderings: if outcome { orderings } else { !orderings },
            is_equality: matches!(comparison, Comparison::Equal | Comparison::Different),
            names_items: false,
        }
    }

    #[inline]
    pub(super) fn jumps(self, ordering: Ordering) -> bool {
        Self::jumps_by_bits(self.bits(), ordering)
    }

    pub(super) fn bits(self) -> u32 {
        self.orderings.into()
    }

    #[inline(always)]
    pub(super) fn jumps_by_bits(bits: u32, ordering: Ordering) -> bool {
        bits >> (ordering as i8 + 1) & 1 == 1
    }
}

impl Op {
    pub(super) fn arithmetic(
        operator: Operator,
        to: Register,
        left: Register,
        right: Register,
    ) -> Self {
        match operator {
            Operator::Add => Self::Add { to, left, right },
            Operator::Subtract => Self::Subtract { to, left, right },
            Operator::Multiply => Self::Multiply { to, left, right },
            Operator::Divide => Self::Divide { to, left, right },
            Operator::Div => Self::Div { to, left, right },
            Operator::Mod => Self::Mod { to, left, right },
        }
    }

    /// The instruction that has its right operand inside it, if there is one.
    pub(super) fn arithmetic_whole(
        operator: Operator,
        to: Register,
        left: Register,
        right: i32,
    ) -> Option<Self> {
        Some(match operator {
            Operator::Add => Self::AddWhole { to, left, right },
            Operator::Subtract => Self::SubtractWhole { to, left, right },
            Operator::Multiply => Self::MultiplyWhole { to, left, right },
            Operator::Div if right > 0 => Self::DivWhole { to, left, right },
            Operator::Mod if right > 0 => Self::ModWhole { to, left, right },
            _ => return None,
        })
    }

    /// Points a forward jump at its target, once that is known.
    pub(super) fn aim(&mut self, address: Address) {
        if let Self::Jump { target }
        | Self::JumpIf { target, .. }
        | Self::Compare { target, .. }
        | Self::CompareWhole { target, .. }
        | Self::RepeatStart { target, .. }
        | Self::CountStart { target, .. }
        | Self::EachStart { target, .. }
        | Self::Start { target, .. } = self
        {
            *target = address;
        }
    }
}

#[derive(Debug)]
pub(crate) struct Code {
    pub(super) language: Language,
    pub(super) source: Arc<Source>,
    /// Those that it uses, and then itself.
    pub(super) files: Vec<Arc<Source>>,
    pub(super) ops: Vec<Op>,
    /// For each instruction, the source that it came from.
    pub(super) spans: Vec<Span>,
    /// For each instruction, whether a statement starts with it.
    pub(super) starts: Vec<bool>,
    /// In the order of their instructions.
    pub(super) sites: Vec<Site>,
    pub(super) constants: Vec<Value>,
    /// The texts among the constants; a run's heap starts as a copy of it.
    pub(super) heap: Heap,
    /// The top level, whose variables are the globals, and then the helpers.
    pub(super) helpers: Vec<Helper>,
    pub(super) classes: Vec<Class>,
    pub(super) member_names: Vec<String>,
    pub(super) whens: Vec<When>,
}

#[derive(Debug)]
pub(super) struct When {
    pub(super) occasion: Occasion,
    /// Its place among the helpers.
    pub(super) routine: usize,
    pub(super) header: Span,
}

/// When it is worth looking whether a `when` fires.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Occasion {
    Key,
    Click,
    /// With the message, folded, if that is known before the run.
    Message(Option<Arc<str>>),
    /// These two, in every frame.
    Touch,
    Condition,
}

/// How an instruction is written, for those whose mistakes may show only in the run: a `+`, and a
/// `reverse` whose value is not used.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub(super) address: Address,
    /// The two sides of the `+`; the command's name and its argument.
    pub(super) parts: [Span; 2],
    /// The whole statement, if it is meant to change what is on the left, or the argument.
    pub(super) change: Option<Span>,
}

#[derive(Debug, Default)]
pub(super) struct Helper {
    pub(super) name: String,
    pub(super) entry: Address,
    /// Its first registers, `self` included.
    pub(super) parameters: u32,
    /// The names of its parameters and then of its other variables.
    pub(super) variables: Vec<String>,
    pub(super) registers: u32,
    pub(super) cost: u16,
}

#[derive(Debug, Default)]
pub(super) struct Class {
    pub(super) name: String,
    pub(super) fields: Vec<String>,
    /// Sorted by the member's number.
    pub(super) members: Vec<(u32, Member)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Member {
    Field(u32),
    Method(u32),
}

impl Class {
    #[inline]
    pub(super) fn member(&self, number: u32) -> Option<Member> {
        let at = self.members.binary_search_by_key(&number, |(number, _)| *number).ok()?;
        Some(self.members.get(at)?.1)
    }
}

impl Code {
    pub(super) fn new(language: Language, source: Arc<Source>) -> Self {
        Self {
            language,
            source,
            files: Vec::new(),
            whens: Vec::new(),
            ops: Vec::new(),
            spans: Vec::new(),
            starts: Vec::new(),
            sites: Vec::new(),
            constants: Vec::new(),
            heap: Heap::default(),
            helpers: Vec::new(),
            classes: Vec::new(),
            member_names: Vec::new(),
        }
    }

    pub(super) fn file(&self, id: FileId) -> &Source {
        self.files.iter().find(|file| file.id() == id).unwrap_or(&self.source)
    }

    pub(super) fn site(&self, address: usize) -> Option<Site> {
        let found = self.sites.binary_search_by_key(&address, |site| site.address as usize);
        Some(self.sites[found.ok()?])
    }

    pub(super) fn mender(&self) -> Mender<'_> {
        Mender { source: &self.source, words: Words::of(self.language) }
    }

    /// The helper that an instruction belongs to.
    pub(super) fn helper_at(&self, address: usize) -> &Helper {
        &self.helpers[self.helpers.partition_point(|helper| helper.entry as usize <= address) - 1]
    }
}
