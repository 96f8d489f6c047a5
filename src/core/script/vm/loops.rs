//! Starts loops, and takes the less usual ones to their next pass.

use crate::core::script::call::Call;
use crate::core::script::problem::RunProblem;
use crate::core::script::real;
use crate::core::script::value::Value;

/// How far short of its last value a real counter may fall, in strides, and still reach it.
const ROUNDING: f64 = 1e-9;

/// The hidden registers of a counting loop. A whole one has its value, its exact last value and
/// its stride. A real one has its first value, its last pass, its stride and the present pass.
pub(super) type Counting = [Value; 4];

/// The state for the first pass, if there is one.
pub(super) fn start_counting(
    call: &Call<'_>,
    ends: [Value; 3],
) -> Result<Option<Counting>, RunProblem> {
    let [from, to, by] = ends.map(|value| {
        let wrong = || RunProblem::NotNumber { found: call.describe(value) };
        value.number().ok_or_else(|| call.text_for_number([value]).unwrap_or_else(wrong))
    });
    let (from, to, by) = (from?, to?, by?);
    if by == 0.0 {
        return Err(RunProblem::ZeroStride);
    }
    if let (Some(first), Some(stride)) = (ends[0].whole(), ends[2].whole()) {
        let limit =
            ends[1].whole().unwrap_or(if stride > 0 { to.floor() } else { to.ceil() } as i64);
        let distance = i128::from(limit) - i128::from(first);
        let last = (i128::from(limit) - distance % i128::from(stride)) as i64;
        let runs = distance == 0 || (distance > 0) == (stride > 0);
        return Ok(runs.then_some([first, last, stride, 0].map(Value::Whole)));
    }
    let last_pass = (real::sum(to, -from) / by + ROUNDING).floor() as i64;
    Ok((last_pass >= 0).then_some([
        Value::Real(from),
        Value::Whole(last_pass),
        Value::Real(by),
        Value::Whole(0),
    ]))
}

/// A real counter's next value. It is multiplied out, so that rounding does not pile up.
pub(super) fn next_real(state: &mut [Value]) -> Option<Value> {
    let [Value::Real(from), Value::Whole(last_pass), Value::Real(by), Value::Whole(pass), ..] =
        state
    else {
        return None;
    };
    *pass = (*pass < *last_pass).then(|| *pass + 1)?;
    Some(real::sum(*from, real::tidied(*by * *pass as f64)))
        .filter(|real| real.is_finite())
        .map(Value::Real)
}

/// The element of a list, a text or a group at the place `next`, and the place after it.
pub(super) fn next_element(
    call: &mut Call<'_>,
    sequence: Value,
    next: usize,
) -> Result<Option<(Value, usize)>, RunProblem> {
    let element = match sequence {
        Value::List(list) => call.heap.values(list).get(next).copied(),
        Value::Group(group) => {
            call.world.stage.turtles.members(group).get(next).copied().map(Value::Turtle)
        }
        Value::Text(_) => {
            let Some(letter) =
                call.heap.text(sequence).and_then(|text| text.string[next..].chars().next())
            else {
                return Ok(None);
            };
            let text = call.new_text(letter.encode_utf8(&mut [0; 4]))?;
            return Ok(Some((call.letters_of(sequence, text), next + letter.len_utf8())));
        }
        _ => return Err(RunProblem::NotSequence { found: call.describe(sequence) }),
    };
    Ok(element.map(|element| (element, next + 1)))
}
