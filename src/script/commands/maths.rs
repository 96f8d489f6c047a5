//! Commands that work out numbers. Angles are in degrees.

use std::cmp::Ordering;

use super::parameter::{DEGREES, Kind, PX, PX2, PY, PY2, Parameter, VALUE};
use super::{Command, gives};
use crate::script::call::{Call, Reply};
use crate::script::problem::RunProblem;
use crate::script::value::Value;
use crate::stage::Turtle;

const NUMBER: Parameter = Parameter::new("number", Kind::Number);

pub(super) const COMMANDS: &[Command] = &[
    gives(
        "random",
        &[Parameter::new("from", Kind::Whole), Parameter::new("to", Kind::Whole)],
        |call| Ok(Value::Whole(call.world.random(call.whole(0), call.whole(1)))),
    ),
    gives("abs", &[NUMBER], |call| match call.value(0) {
        Value::Whole(whole) => whole.checked_abs().map(Value::Whole).ok_or(RunProblem::Overflow),
        _ => Ok(Value::Real(call.number(0).abs())),
    }),
    gives("sign", &[NUMBER], |call| {
        Ok((i32::from(call.number(0) > 0.0) - i32::from(call.number(0) < 0.0)).into())
    }),
    gives("min", &[VALUE, VALUE.many()], |call| extreme(call, Ordering::Less)),
    gives("max", &[VALUE, VALUE.many()], |call| extreme(call, Ordering::Greater)),
    gives(
        "round",
        &[NUMBER, Parameter::new("decimals", Kind::Between(0, 15)).optional()],
        |call| match call.whole(1) {
            0 => to_whole(call, f64::round),
            decimals => {
                let scale = 10_i64.pow(decimals as u32) as f64;
                real((call.number(0) * scale).round() / scale).or(Ok(call.value(0)))
            }
        },
    ),
    gives("round_down", &[NUMBER], |call| to_whole(call, f64::floor)),
    gives("round_up", &[NUMBER], |call| to_whole(call, f64::ceil)),
    gives("sqrt", &[Parameter::new("number", Kind::NotNegative)], |call| {
        real(call.number(0).sqrt())
    }),
    gives("power", &[NUMBER, Parameter::new("exponent", Kind::Number)], power),
    gives("sin", &[DEGREES], |call| real(sine_and_cosine(call).0)),
    gives("cos", &[DEGREES], |call| real(sine_and_cosine(call).1)),
    gives("tan", &[DEGREES], |call| {
        let (sin, cos) = sine_and_cosine(call);
        real(sin / cos).map_err(|_| RunProblem::NoResult { command: call.word("tan") })
    }),
    gives("distance", &[PX, PY, PX2, PY2], |call| {
        real(libm::hypot(call.number(2) - call.number(0), call.number(3) - call.number(1)))
    }),
    gives("direction", &[PX, PY, PX2, PY2], |call| {
        let mut turtle = Turtle::new(call.number(0), call.number(1));
        turtle.aim(call.number(2), call.number(3));
        real(turtle.heading())
    }),
    gives("number", &[VALUE], |call| {
        as_number(call).ok_or_else(|| RunProblem::NotNumber { found: call.describe(call.value(0)) })
    }),
    gives("is_number", &[VALUE], |call| Ok(as_number(call).is_some().into())),
];

fn real(real: f64) -> Reply {
    real.is_finite().then_some(Value::Real(real)).ok_or(RunProblem::Overflow)
}

fn to_whole(call: &Call<'_>, round: fn(f64) -> f64) -> Reply {
    let whole = call.value(0).whole().or_else(|| Value::Real(round(call.number(0))).whole());
    whole.map(Value::Whole).ok_or(RunProblem::Overflow)
}

/// The least or the greatest of the arguments, or of the elements of a lone list.
fn extreme(call: &mut Call<'_>, wanted: Ordering) -> Reply {
    let values = match call.arguments {
        [Value::List(list)] => call.heap.values(*list).to_vec(),
        arguments => arguments.to_vec(),
    };
    call.work += values.len() as u64 / 2;
    let (first, others) = values.split_first().ok_or(RunProblem::Empty)?;
    others.iter().try_fold(*first, |best, value| {
        Ok(if call.order(*value, best)? == wanted { *value } else { best })
    })
}

fn power(call: &mut Call<'_>) -> Reply {
    if let (Value::Whole(base), Value::Whole(exponent @ 0..)) = (call.value(0), call.value(1)) {
        // Past 64, an exponent matters only by being odd or even.
        let exponent = exponent.min(64 + exponent % 2) as u32;
        return base.checked_pow(exponent).map(Value::Whole).ok_or(RunProblem::Overflow);
    }
    match libm::pow(call.number(0), call.number(1)) {
        result if result.is_nan() => Err(RunProblem::NoResult { command: call.word("power") }),
        result if result.is_infinite() && call.number(0) == 0.0 => Err(RunProblem::DivisionByZero),
        result => real(result),
    }
}

/// Exact at multiples of 30 degrees, so that `sin(30) = 0.5` holds.
fn sine_and_cosine(call: &Call<'_>) -> (f64, f64) {
    let degrees = libm::fmod(call.number(0), 360.0);
    let exact = |value: f64| match (2.0 * value).round() / 2.0 {
        half if (value - half).abs() < 1e-15 && libm::fmod(degrees, 30.0) == 0.0 => half + 0.0,
        _ => value,
    };
    let (sin, cos) = libm::sincos(degrees.to_radians());
    (exact(sin), exact(cos))
}

/// The argument if it is a number, or the number that a text or a digit's key spells.
fn as_number(call: &mut Call<'_>) -> Option<Value> {
    match call.value(0) {
        number @ (Value::Whole(_) | Value::Real(_)) => Some(number),
        Value::Text(_) | Value::Key(_) => Value::parse_number(&call.scanned_text(0)),
        _ => None,
    }
}
