//! Commands that work out numbers. Angles are in degrees.

use std::cmp::Ordering;
use std::sync::LazyLock;

use super::parameter::{DEGREES, Kind, Need, PX, PX2, PY, PY2, Parameter, VALUE};
use super::{Command, gives};
use crate::core::script::call::{Call, Reply};
use crate::core::script::operators::calculate;
use crate::core::script::problem::RunProblem;
use crate::core::script::real::{
    LARGEST_EXACT, div, for_rounding, remainder, settled, sum, tidied,
};
use crate::core::script::syntax::Operator;
use crate::core::script::value::Value;
use crate::core::stage::Turtle;

const NUMBER: Parameter = Parameter::new("number", Kind::Number).like("2");

/// How many different random reals there are between two numbers.
const RANDOM_STEPS: i64 = 1_000_000_000_000;

pub(super) const COMMANDS: &[Command] = &[
    gives(
        "random",
        &[Parameter::new("from", Kind::Whole), Parameter::new("to", Kind::Whole).like("6")],
        |call| Ok(Value::Whole(call.world.random(call.whole(0), call.whole(1)))),
    ),
    gives(
        "random_real",
        &[
            Parameter::new("from", Kind::Number).like("0").or(Value::Whole(0)).usual(),
            Parameter {
                need: Need::Required,
                ..Parameter::new("to", Kind::Number).or(Value::Whole(1))
            },
        ],
        |call| {
            let share = call.world.random(0, RANDOM_STEPS - 1) as f64 / RANDOM_STEPS as f64;
            real(call.number(0) * (1.0 - share) + call.number(1) * share)
        },
    ),
    gives("abs", &[NUMBER], |call| match call.value(0) {
        Value::Whole(whole) => whole.checked_abs().map(Value::Whole).ok_or(RunProblem::Overflow),
        _ => Ok(Value::Real(call.number(0).abs())),
    }),
    gives("sign", &[NUMBER], |call| {
        Ok((i32::from(call.number(0) > 0.0) - i32::from(call.number(0) < 0.0)).into())
    }),
    gives("min", &[VALUE, VALUE.many().usual()], |call| extreme(call, Ordering::Less)),
    gives("max", &[VALUE, VALUE.many().usual()], |call| extreme(call, Ordering::Greater)),
    gives("sum", &[VALUE, VALUE.many().usual()], |call| {
        let total = fold(call, |call, total, value| {
            let number = call.heap.as_number(value);
            let wrong = || RunProblem::NotNumber { found: call.describe(value) };
            number.number().ok_or_else(|| call.text_for_number([value]).unwrap_or_else(wrong))?;
            calculate(Operator::Add, total.unwrap_or(Value::Whole(0)), number)
                .ok_or(RunProblem::Overflow)
        });
        Ok(total?.unwrap_or(Value::Whole(0)))
    }),
    gives(
        "round",
        &[NUMBER, Parameter::new("decimals", Kind::Between(0, 15)).like("2").or(Value::Whole(0))],
        |call| match call.whole(1) {
            0 => to_whole(call.value(0), f64::round).ok_or(RunProblem::Overflow),
            decimals => {
                let scale = 10_i64.pow(decimals as u32) as f64;
                match call.number(0) * scale {
                    // It has no more digits than are to be kept.
                    scaled if scaled.abs() >= 1e15 => Ok(call.value(0)),
                    scaled => real(for_rounding(scaled).round() / scale),
                }
            }
        },
    ),
    gives("round_down", &[NUMBER], |call| {
        to_whole(call.value(0), f64::floor).ok_or(RunProblem::Overflow)
    }),
    gives("round_up", &[NUMBER], |call| {
        to_whole(call.value(0), f64::ceil).ok_or(RunProblem::Overflow)
    }),
    gives("sqrt", &[Parameter::new("number", Kind::NotNegative).like("2")], |call| {
        real(tidied(call.number(0).sqrt()))
    }),
    gives("power", &[NUMBER, Parameter::new("exponent", Kind::Number).like("2")], power),
    gives(
        "log",
        &[NUMBER.like("1000"), Parameter::new("base", Kind::Number).like("2").or(Value::Whole(10))],
        |call| {
            let base = Some(call.number(1)).filter(|base| *base > 0.0).unwrap_or(f64::NAN);
            logarithm(call, "log", libm::log10(call.number(0)) / libm::log10(base))
        },
    ),
    gives("ln", &[NUMBER], |call| logarithm(call, "ln", libm::log(call.number(0)))),
    gives("sin", &[DEGREES], |call| real(sine_and_cosine(call.number(0)).0)),
    gives("cos", &[DEGREES], |call| real(sine_and_cosine(call.number(0)).1)),
    gives("tan", &[DEGREES.like("45")], |call| {
        let (sin, cos) = sine_and_cosine(call.number(0));
        real(sin / cos).map_err(|_| RunProblem::NoResult { command: call.word("tan") })
    }),
    gives("distance", &[PX, PY, PX2, PY2], |call| {
        let [across, down] = [0, 1].map(|axis| sum(call.number(2 + axis), -call.number(axis)));
        real(tidied(libm::hypot(across, down)))
    }),
    gives("direction", &[PX, PY, PX2, PY2], |call| {
        let mut turtle = Turtle::new(call.number(0), call.number(1));
        turtle.aim(call.number(2), call.number(3));
        real(settled(turtle.heading()))
    }),
    gives("number", &[VALUE], |call| {
        as_number(call).ok_or_else(|| RunProblem::NotNumber { found: call.describe(call.value(0)) })
    }),
    gives("is_number", &[VALUE], |call| Ok(as_number(call).is_some().into())),
];

fn real(real: f64) -> Reply {
    real.is_finite().then_some(Value::Real(real)).ok_or(RunProblem::Overflow)
}

#[inline(always)]
pub(super) fn to_whole(number: Value, round: fn(f64) -> f64) -> Option<Value> {
    let Value::Real(real) = number else { return Some(number) };
    let whole = round(for_rounding(real));
    if whole.abs() < 1e13 {
        return Some(Value::Whole(whole as i64));
    }
    // As a whole number, so large a real would show digits that it does not have.
    let whole = Value::Real(whole).whole()?;
    Some(if whole.unsigned_abs() > LARGEST_EXACT { number } else { Value::Whole(whole) })
}

fn logarithm(call: &Call<'_>, id: &str, result: f64) -> Reply {
    real(tidied(result)).map_err(|_| RunProblem::NoResult { command: call.word(id) })
}

/// Goes through the arguments, or the values in a lone list or table, from the first on.
fn fold(
    call: &mut Call<'_>,
    mut step: impl FnMut(&mut Call<'_>, Option<Value>, Value) -> Reply,
) -> Result<Option<Value>, RunProblem> {
    fn operands<'a>(call: &'a Call<'_>) -> &'a [Value] {
        match call.arguments {
            [Value::List(all) | Value::Table(all)] => call.heap.inside(*all),
            arguments => arguments,
        }
    }
    let count = operands(call).len();
    call.work += count as u64 / 2;
    (0..count).try_fold(None, |so_far, index| step(call, so_far, operands(call)[index]).map(Some))
}

fn extreme(call: &mut Call<'_>, wanted: Ordering) -> Reply {
    let best = fold(call, |call, best, value| match best {
        Some(best) if call.order(value, best)? != wanted => Ok(best),
        _ => Ok(value),
    });
    best?.ok_or(RunProblem::Empty)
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
        result => real(tidied(result)),
    }
}

/// Both come from an angle of up to 45 degrees, so that `sin(45) = cos(45)` and `sin(30) = 0.5` hold.
pub(super) fn sine_and_cosine(degrees: f64) -> (f64, f64) {
    static OF_WHOLES: LazyLock<[(f64, f64); 360]> =
        LazyLock::new(|| std::array::from_fn(|degrees| sine_and_cosine_of(degrees as f64)));
    let whole = degrees.abs() as u32;
    let (sin, cos) = match f64::from(whole) == degrees.abs() {
        true => OF_WHOLES[whole as usize % 360],
        false => sine_and_cosine_of(degrees.abs()),
    };
    (if degrees < 0.0 { 0.0 - sin } else { sin }, cos)
}

fn sine_and_cosine_of(degrees: f64) -> (f64, f64) {
    let degrees = remainder(degrees, 360.0);
    let (quarters, rest) = (div(degrees, 90.0) as i32, remainder(degrees, 90.0));
    let (small, large) = libm::sincos(rest.min(sum(90.0, -rest)).to_radians());
    let sin = tidied(if rest < 45.0 { small } else { large });
    let cos = tidied(if rest > 45.0 { small } else { large });
    match quarters % 4 {
        0 => (sin, cos),
        1 => (cos, 0.0 - sin),
        2 => (0.0 - sin, 0.0 - cos),
        _ => (0.0 - cos, sin),
    }
}

/// The argument if it is a number, or the number that a text or a digit's key spells.
fn as_number(call: &mut Call<'_>) -> Option<Value> {
    match call.value(0) {
        number @ (Value::Whole(_) | Value::Real(_)) => Some(number),
        Value::Text(_) | Value::Key(_) => Value::parse_number(&call.scanned_text(0)),
        _ => None,
    }
}
