//! The step that each kind of tuned instruction takes, as a type of its own.

use super::steps::Inner;
use crate::core::script::commands::shortcuts;
use crate::core::script::syntax::Operator;
use crate::core::script::tuned::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// The instruction before `pc` is still to be done.
    Slow,
    /// The frame's work is used up.
    Tired,
    /// A statement starts at `pc`.
    Statement,
}

/// How a step has ended.
pub(super) enum Flow {
    Done,
    /// It is no usual case.
    Missed,
    Stops(Exit),
}

impl From<Option<()>> for Flow {
    #[inline(always)]
    fn from(done: Option<()>) -> Self {
        done.map_or(Self::Missed, |()| Self::Done)
    }
}

impl From<Exit> for Flow {
    #[inline(always)]
    fn from(exit: Exit) -> Self {
        Self::Stops(exit)
    }
}

impl Inner<'_, '_> {
    /// For a step that gives the work that it has done.
    #[inline(always)]
    fn pay(&mut self, step: impl FnOnce(&mut Self) -> Option<u32>) -> Flow {
        let Some(cost) = step(self) else { return Flow::Missed };
        self.fuel -= i64::from(cost);
        if self.fuel > 0 { Flow::Done } else { Exit::Tired.into() }
    }

    /// What follows a miss: the cases that take longer, and else the detour.
    #[inline(always)]
    pub(super) fn try_again(&mut self, kind: Kind) -> Option<Exit> {
        self.second_chance(kind)
            .or_else(|| self.cursor.detour())
            .map_or(Some(Exit::Slow), |()| None)
    }
}

pub(super) trait Step {
    const KIND: Kind;

    /// `FAR` tells whether any operand may be other than a register.
    fn take<const FAR: bool>(inner: &mut Inner<'_, '_>) -> Flow;
}

/// Declares the steps, and `with_all_steps`, which calls a macro with the names of them all.
macro_rules! steps {
    ($inner:ident, $($kind:ident => $step:expr,)*) => {
        $(
            pub(super) struct $kind;

            impl Step for $kind {
                const KIND: Kind = Kind::$kind;

                #[inline(always)]
                #[allow(unused_variables)]
                fn take<const FAR: bool>($inner: &mut Inner<'_, '_>) -> Flow {
                    $step.into()
                }
            }
        )*

        macro_rules! with_all_steps {
            ($then:ident) => { $then!($($kind)*) };
        }
        pub(super) use with_all_steps;
    };
}

steps! { it,
    Slow => Exit::Slow,
    Statement => Exit::Statement,
    Move => it.copy::<FAR>(),
    Require => it.require(),
    Add => it.arithmetic::<FAR>(Operator::Add),
    Subtract => it.arithmetic::<FAR>(Operator::Subtract),
    Multiply => it.arithmetic::<FAR>(Operator::Multiply),
    Divide => it.arithmetic::<FAR>(Operator::Divide),
    Div => it.arithmetic::<FAR>(Operator::Div),
    Mod => it.arithmetic::<FAR>(Operator::Mod),
    AddWhole => it.with_whole::<FAR>(Operator::Add),
    MultiplyWhole => it.with_whole::<FAR>(Operator::Multiply),
    DivWhole => it.with_whole::<FAR>(Operator::Div),
    ModWhole => it.with_whole::<FAR>(Operator::Mod),
    Negate => it.negate::<FAR>(),
    Jump => it.cursor.jump(),
    JumpIf => it.jump_on_truth::<FAR>(),
    Less => it.compare::<FAR>(Kind::Less),
    AtMost => it.compare::<FAR>(Kind::AtMost),
    Equal => it.compare::<FAR>(Kind::Equal),
    Different => it.compare::<FAR>(Kind::Different),
    BelowWhole => it.compare_with_whole::<FAR>(Kind::BelowWhole),
    AboveWhole => it.compare_with_whole::<FAR>(Kind::AboveWhole),
    EqualWhole => it.compare_with_whole::<FAR>(Kind::EqualWhole),
    DifferentWhole => it.compare_with_whole::<FAR>(Kind::DifferentWhole),
    MakeList => it.make_list::<FAR>(),
    MakeObject => it.make_object::<FAR>(),
    GetElement => it.get_element::<FAR>(0),
    GetNeighbour => it.get_element::<FAR>(it.signed(0)),
    SetNeighbour => it.set_element::<FAR>(it.signed(0)),
    SetElement => it.set_element::<FAR>(0),
    GetField => it.get_field::<FAR>(),
    SetField => it.set_field::<FAR>(),
    Length => it.length::<FAR>(),
    Abs => it.command::<FAR, 1>(shortcuts::abs),
    Sqrt => it.command::<FAR, 1>(shortcuts::sqrt),
    Min => it.command::<FAR, 2>(shortcuts::min),
    Max => it.command::<FAR, 2>(shortcuts::max),
    Append => it.command::<FAR, 2>(shortcuts::append),
    Contains => it.has_entry(),
    Unary => it.command::<FAR, 1>(it.shortcut()),
    Binary => it.command::<FAR, 2>(it.shortcut()),
    Command => it.command_with_row::<FAR>(),
    Call => it.pay(Inner::call_helper),
    CallMethod => it.pay(Inner::call_method),
    Return => it.pay(Inner::come_back::<FAR>),
    RepeatStart => it.repeat_start(),
    RepeatNext => it.pay(Inner::repeat_next),
    CountStart => it.count_start(),
    CountNext => it.pay(Inner::count_next),
    EachStart => it.each_start(),
    EachNext => it.pay(Inner::each_next),
    PassStart => it.pass_start(),
    PassEnd => it.pay(Inner::pass_end),
}
