//! Goes from one tuned instruction to the next.
//!
//! Each kind has a function of its own, which ends by calling the next instruction's. The compiler
//! makes such a call a jump, which is quicker than one `match`.

use super::kinds::{self, Exit, Flow, Step, with_all_steps};
use super::steps::{Inner, Rest};
use crate::core::script::real::cold;
use crate::core::script::tuned::{Context, Cursor, Kind, PAIRS_FROM, Position, with_all_pairs};

/// Nothing promises that the calls become jumps, so after this many they all return.
const LONGEST_CHAIN: u32 = if cfg!(debug_assertions) { 16 } else { 1024 };

/// It takes the parts of an [`Inner`], and how many more steps may follow. It leaves the cursor and
/// the fuel in the context, and gives `None` if only the chain has ended.
type Handler = for<'a> fn(Position, &mut Context<'a, Rest<'a>>, i64, u32) -> Option<Exit>;

/// By an instruction's variant.
static HANDLERS: [Handler; 256] = {
    let (mut all, mut pair): ([Handler; 256], _) = ([handle::<kinds::Slow, true>; 256], PAIRS_FROM);
    macro_rules! singles {
        ($($name:ident)*) => {{$(
            all[2 * Kind::$name as usize] = handle::<kinds::$name, false>;
            all[2 * Kind::$name as usize + 1] = handle::<kinds::$name, true>;
        )*}};
    }
    macro_rules! pairs {
        ($($first:ident $second:ident),*) => {{$(
            all[pair] = handle_pair::<kinds::$first, kinds::$second, false>;
            all[pair + 1] = handle_pair::<kinds::$first, kinds::$second, true>;
            pair += 2;
        )*}};
    }
    with_all_steps!(singles);
    with_all_pairs!(pairs);
    assert!(pair <= all.len());
    all
};

#[inline(always)]
pub(super) fn run<'a, 'b>(mut inner: Inner<'a, 'b>) -> (Inner<'a, 'b>, Exit) {
    loop {
        let handler = HANDLERS[usize::from(inner.cursor.instruction().variant)];
        let (position, context) = inner.cursor.split();
        let exit = handler(position, context, inner.fuel, LONGEST_CHAIN);
        inner = Inner { fuel: context.rest.quick.fuel, cursor: Cursor::unpark(context) };
        if let Some(exit) = exit {
            return (inner, exit);
        }
    }
}

/// A function that lends out its own variables cannot jump to the next, so it ends the chain.
const fn ends_chain(kind: Kind) -> bool {
    matches!(kind, Kind::MakeList | Kind::MakeObject | Kind::Unary | Kind::Binary | Kind::Command)
}

#[inline(always)]
fn handle<'a, S: Step, const FAR: bool>(
    position: Position,
    context: &mut Context<'a, Rest<'a>>,
    fuel: i64,
    left: u32,
) -> Option<Exit> {
    let mut inner = Inner { cursor: Cursor::join(position, context), fuel };
    let left = left.wrapping_sub(1);
    match S::take::<FAR>(&mut inner) {
        Flow::Done if ends_chain(S::KIND) => end_chain(inner, None),
        Flow::Done if left != 0 => go_on(inner, left),
        Flow::Done => {
            cold();
            end_chain(inner, None)
        }
        Flow::Missed => {
            cold();
            let (position, context) = inner.cursor.split();
            missed::<S>(position, context, inner.fuel, left)
        }
        Flow::Stops(exit) => {
            cold();
            end_chain(inner, Some(exit))
        }
    }
}

fn handle_pair<'a, First: Step, Second: Step, const FAR: bool>(
    position: Position,
    context: &mut Context<'a, Rest<'a>>,
    fuel: i64,
    left: u32,
) -> Option<Exit> {
    let mut inner = Inner { cursor: Cursor::join(position, context), fuel };
    let flow = First::take::<FAR>(&mut inner);
    let (position, context) = inner.cursor.split();
    if matches!(flow, Flow::Done) {
        return handle::<Second, FAR>(position, context, inner.fuel, left);
    }
    cold();
    missed::<First>(position, context, inner.fuel, left.wrapping_sub(1))
}

/// Lists and tables are read by the same instructions, and a table's turn comes when a list's is missed.
#[inline(never)]
fn missed<'a, S: Step>(
    position: Position,
    context: &mut Context<'a, Rest<'a>>,
    fuel: i64,
    left: u32,
) -> Option<Exit> {
    let mut inner = Inner { cursor: Cursor::join(position, context), fuel };
    let is_done = left != 0
        && match S::KIND {
            Kind::GetElement => inner.get_entry().is_some(),
            Kind::SetElement => inner.set_entry().is_some(),
            _ => false,
        };
    if is_done {
        return go_on(inner, left);
    }
    let (position, context) = inner.cursor.split();
    try_again::<S>(position, context, inner.fuel)
}

#[inline(always)]
fn go_on(inner: Inner<'_, '_>, left: u32) -> Option<Exit> {
    let handler = HANDLERS[usize::from(inner.cursor.instruction().variant)];
    let (position, context) = inner.cursor.split();
    handler(position, context, inner.fuel, left)
}

/// It is apart, so that the usual cases need nothing on the stack.
#[inline(never)]
fn try_again<'a, S: Step>(
    position: Position,
    context: &mut Context<'a, Rest<'a>>,
    fuel: i64,
) -> Option<Exit> {
    let mut inner = Inner { cursor: Cursor::join(position, context), fuel };
    let exit = inner.try_again(S::KIND);
    end_chain(inner, exit)
}

#[inline(always)]
fn end_chain(mut inner: Inner<'_, '_>, exit: Option<Exit>) -> Option<Exit> {
    inner.cursor.rest().quick.fuel = inner.fuel;
    inner.cursor.park();
    exit
}
