//! The usual cases of the commands that loops call most, for the inner loop. See [`Quick`].

use std::cmp::Ordering;

use super::lists::MOVES_IN_UNIT;
use super::maths::{sine_and_cosine, to_whole};
use crate::core::script::call::{BYTES_IN_UNIT, scanning_work, showing_work};

use crate::core::script::heap::VALUE_BYTES;
use crate::core::script::quick::Quick;
use crate::core::script::real::{clear_order, tidied};
use crate::core::script::text::Text;
use crate::core::script::value::{Handle, Value};

/// The one unit of work that any command costs has been spent.
pub(in crate::core::script) type Shortcut = fn(&mut Quick<'_>, &[Value]) -> Option<Value>;

pub(in crate::core::script) static SHORTCUTS: [(&str, Shortcut); 23] = [
    ("abs", abs),
    ("min", min),
    ("max", max),
    ("sqrt", sqrt),
    ("sin", |_, arguments| Some(Value::Real(sine_and_cosine(number(arguments)?).0))),
    ("cos", |_, arguments| Some(Value::Real(sine_and_cosine(number(arguments)?).1))),
    ("round", |_, arguments| rounded(arguments, f64::round)),
    ("round_down", |_, arguments| rounded(arguments, f64::floor)),
    ("round_up", |_, arguments| rounded(arguments, f64::ceil)),
    ("random", |quick, arguments| match *arguments {
        [Value::Whole(from), Value::Whole(to)] => Some(Value::Whole(quick.world.random(from, to))),
        _ => None,
    }),
    ("length", |quick, arguments| match *arguments {
        [Value::Text(text)] => Some(quick.heap.letters(text)?.letters().into()),
        [Value::List(all) | Value::Table(all)] => Some(quick.heap.inside(all).len().into()),
        _ => None,
    }),
    ("append", append),
    ("insert", |quick, arguments| match *arguments {
        [Value::List(list), Value::Whole(index), value] if quick.heap.has_room(VALUE_BYTES) => {
            let index = moving_from(quick, list, index)?;
            quick.heap.insert(list, index, value);
            Some(Value::Nothing)
        }
        _ => None,
    }),
    ("remove", |quick, arguments| match *arguments {
        [Value::List(list)] => {
            quick.heap.remove(list, quick.heap.list(list)?.len().checked_sub(1)?)
        }
        [Value::List(list), Value::Whole(index)] => {
            let index = moving_from(quick, list, index)?;
            quick.heap.remove(list, index)
        }
        _ => None,
    }),
    ("contains", contains),
    ("find", |quick, arguments| {
        Some(find(quick, arguments)?.map_or(Value::Whole(-1), Value::from))
    }),
    ("part", |quick, arguments| {
        let [Value::Text(text), Value::Whole(from), Value::Whole(count)] = *arguments else {
            return None;
        };
        let length = quick.heap.letters(text)?.letters();
        let from = usize::try_from(from).ok()?.min(length);
        quick.letters(text, from, from + usize::try_from(count).ok()?.min(length - from))
    }),
    ("text", |quick, arguments| {
        let [Value::Whole(whole)] = *arguments else { return None };
        let digits = Text::of_whole(whole);
        quick.spend(
            showing_work(Value::Whole(whole), digits.letters()) + scanning_work(digits.letters()),
        )?;
        quick.new_text(digits)
    }),
    ("number", |quick, arguments| {
        let [Value::Text(text)] = *arguments else { return None };
        let text = &quick.heap.letters(text).filter(|text| text.string.is_short())?.string;
        let (whole, work) = (text.parse().ok()?, scanning_work(text.len()));
        quick.spend(work).and(Some(Value::Whole(whole)))
    }),
    ("upper", |quick, arguments| recased(quick, arguments, u8::to_ascii_uppercase)),
    ("lower", |quick, arguments| recased(quick, arguments, u8::to_ascii_lowercase)),
    ("letter_code", |quick, arguments| {
        let [Value::Text(text)] = *arguments else { return None };
        let text = quick.heap.letters(text).filter(|text| text.string.is_short())?;
        Some(Value::Whole(u32::from(text.string.chars().next()?).into()))
    }),
    ("letter", |quick, arguments| {
        let [Value::Whole(code)] = *arguments else { return None };
        quick.new_text(Text::of_letter(char::from_u32(code.try_into().ok()?)?))
    }),
];

#[inline(always)]
pub(in crate::core::script) fn abs(_: &mut Quick<'_>, arguments: &[Value]) -> Option<Value> {
    match *arguments {
        [Value::Whole(whole)] => whole.checked_abs().map(Value::Whole),
        [Value::Real(real)] => Some(Value::Real(real.abs())),
        _ => None,
    }
}

#[inline(always)]
pub(in crate::core::script) fn min(quick: &mut Quick<'_>, arguments: &[Value]) -> Option<Value> {
    extreme(quick, arguments, Ordering::Less)
}

#[inline(always)]
pub(in crate::core::script) fn max(quick: &mut Quick<'_>, arguments: &[Value]) -> Option<Value> {
    extreme(quick, arguments, Ordering::Greater)
}

#[inline(always)]
pub(in crate::core::script) fn sqrt(_: &mut Quick<'_>, arguments: &[Value]) -> Option<Value> {
    Some(Value::Real(tidied(number(arguments).filter(|number| *number >= 0.0)?.sqrt())))
}

#[inline(always)]
pub(in crate::core::script) fn append(quick: &mut Quick<'_>, arguments: &[Value]) -> Option<Value> {
    let [Value::List(list), value] = arguments else { return None };
    quick.heap.has_room(VALUE_BYTES).then_some(())?;
    quick.heap.append(*list, value);
    Some(Value::Nothing)
}

#[inline(always)]
pub(in crate::core::script) fn contains(
    quick: &mut Quick<'_>,
    arguments: &[Value],
) -> Option<Value> {
    match arguments {
        [Value::Table(table), key] => Some(quick.place_in(*table, key)?.is_some().into()),
        _ => Some(find(quick, arguments)?.is_some().into()),
    }
}

#[inline(always)]
fn number(arguments: &[Value]) -> Option<f64> {
    let [only] = arguments else { return None };
    only.number()
}

#[inline(always)]
fn rounded(arguments: &[Value], round: fn(f64) -> f64) -> Option<Value> {
    number(arguments).and_then(|_| to_whole(arguments[0], round))
}

#[inline(always)]
fn extreme(quick: &mut Quick<'_>, arguments: &[Value], wanted: Ordering) -> Option<Value> {
    quick.spend(arguments.len() as u64 / 2)?;
    match *arguments {
        [Value::Whole(first), Value::Whole(other)] => {
            Some(Value::Whole(if wanted.is_lt() { first.min(other) } else { first.max(other) }))
        }
        [first, other] => {
            let order = clear_order(other.exact_real()?, first.exact_real()?)?;
            Some(if order == wanted { other } else { first })
        }
        _ => None,
    }
}

/// Pays for moving a list's elements from an index on.
#[inline(always)]
fn moving_from(quick: &mut Quick<'_>, list: Handle, index: i64) -> Option<usize> {
    let index = usize::try_from(index).ok()?;
    let moved = quick.heap.list(list)?.len().checked_sub(index)?;
    quick.spend((moved / MOVES_IN_UNIT) as u64).and(Some(index))
}

fn find(quick: &mut Quick<'_>, arguments: &[Value]) -> Option<Option<usize>> {
    match arguments {
        [Value::Text(text), Value::Text(sought)] => {
            let (text, sought) = (quick.heap.letters(*text)?, &quick.heap.letters(*sought)?.string);
            let bytes = text.string.len();
            let work = (bytes / BYTES_IN_UNIT + sought.len() / BYTES_IN_UNIT) as u64
                + scanning_work(bytes);
            let found = (quick.fuel > work as i64).then(|| text.find(sought));
            quick.spend(work).and(found)
        }
        [Value::List(list), sought] => {
            let values = quick.heap.list(*list)?;
            let (length, mut from) = (values.len(), 0);
            if let Value::Whole(sought) = sought {
                from = values
                    .iter()
                    .take_while(|it| matches!(it, Value::Whole(own) if own != sought))
                    .count();
            }
            for index in from..length {
                let element = *quick.heap.list(*list)?.get(index)?;
                if quick.equal(&element, sought)? {
                    return quick.spend(index.div_ceil(2) as u64).and(Some(Some(index)));
                }
            }
            quick.spend(length as u64 / 2).and(Some(None))
        }
        _ => None,
    }
}

#[inline(always)]
fn recased(quick: &mut Quick<'_>, arguments: &[Value], recase: fn(&u8) -> u8) -> Option<Value> {
    let [Value::Text(text)] = *arguments else { return None };
    let recased = quick.heap.letters(text)?.short_ascii_mapped(recase)?;
    quick.spend(scanning_work(recased.letters()))?;
    quick.new_text(recased)
}
