//! Arithmetic and comparison of any two values.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::call::{Call, KEY_NAME_WORK, as_key};
use super::problem::RunProblem;
use super::syntax::Operator;
use super::value::Value;
use crate::locale::alphabet_key;

/// The work of remembering that two lists have been compared.
const PAIR_WORK: u64 = 16;

/// Division that rounds down. `None` is a division by zero or an overflow.
#[inline]
pub(super) fn div_down(left: i64, right: i64) -> Option<i64> {
    let quotient = left.checked_div(right)?;
    Some(quotient - i64::from(left % right != 0 && (left < 0) != (right < 0)))
}

/// The remainder that has the sign of `right`.
#[inline]
pub(super) fn mod_down(left: i64, right: i64) -> Option<i64> {
    let remainder = (right != 0).then(|| left.wrapping_rem(right))?;
    Some(if remainder != 0 && (remainder < 0) != (right < 0) {
        remainder + right
    } else {
        remainder
    })
}

/// Arithmetic on numbers. `None` is any other case: a text, or an error.
pub(super) fn calculate(operator: Operator, left: Value, right: Value) -> Option<Value> {
    match (left, right) {
        (Value::Whole(left), Value::Whole(right)) if operator != Operator::Divide => {
            calculate_wholes(operator, left, right).map(Value::Whole)
        }
        _ => calculate_reals(operator, left.number()?, right.number()?).map(Value::Real),
    }
}

/// `None` is an error, or a division that gives a real.
#[inline(always)]
pub(super) fn calculate_wholes(operator: Operator, left: i64, right: i64) -> Option<i64> {
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Div => div_down(left, right),
        Operator::Mod => mod_down(left, right),
        Operator::Divide => None,
    }
}

#[inline(always)]
pub(super) fn calculate_reals(operator: Operator, left: f64, right: f64) -> Option<f64> {
    let real = match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide => left / right,
        Operator::Div => (left / right).floor(),
        Operator::Mod => match libm::fmod(left, right) {
            remainder if remainder != 0.0 && (remainder < 0.0) != (right < 0.0) => {
                remainder + right
            }
            remainder => remainder,
        },
    };
    real.is_finite().then_some(real)
}

/// The order of two numbers.
#[inline]
pub(super) fn compare_numbers(left: Value, right: Value) -> Option<Ordering> {
    match (left, right) {
        (Value::Whole(left), Value::Whole(right)) => Some(left.cmp(&right)),
        (Value::Real(left), Value::Real(right)) => left.partial_cmp(&right),
        (Value::Whole(left), Value::Real(right)) => compare_mixed(left, right),
        (Value::Real(left), Value::Whole(right)) => {
            compare_mixed(right, left).map(Ordering::reverse)
        }
        _ => None,
    }
}

/// Exact even where the whole number has more digits than a real holds, which sorting relies on.
fn compare_mixed(whole: i64, real: f64) -> Option<Ordering> {
    Some((whole as f64).partial_cmp(&real)?.then_with(|| i128::from(whole).cmp(&(real as i128))))
}

/// What a text is sorted by: the alphabet first, whatever the case and the accents.
fn text_order(text: &str) -> (String, &str) {
    (alphabet_key(text), text)
}

impl Call<'_> {
    pub(super) fn arithmetic(
        &mut self,
        operator: Operator,
        left: Value,
        right: Value,
    ) -> Result<Value, RunProblem> {
        if let Some(result) = calculate(operator, left, right) {
            return Ok(result);
        }
        match (operator, left, right) {
            (Operator::Add, Value::Text(_), _) | (Operator::Add, _, Value::Text(_)) => {
                let (left, right) = (self.shown(left), self.shown(right));
                self.make_text(left.len() + right.len(), || [&*left, &*right].concat())
            }
            (Operator::Add, Value::List(first), Value::List(second)) => {
                self.reserve_values(
                    self.heap.values(first).len() + self.heap.values(second).len(),
                )?;
                Ok(self.heap.new_list([self.heap.values(first), self.heap.values(second)].concat()))
            }
            (Operator::Divide | Operator::Div | Operator::Mod, ..)
                if left.number().is_some() && right.number() == Some(0.0) =>
            {
                Err(RunProblem::DivisionByZero)
            }
            _ if left.number().is_some() && right.number().is_some() => Err(RunProblem::Overflow),
            _ => Err(self.text_for_number([left, right]).unwrap_or_else(|| RunProblem::Operands {
                operator: operator.id().to_owned(),
                left: self.describe(left),
                right: self.describe(right),
            })),
        }
    }

    /// The hint for a typed answer such as `"5"` where a number is needed.
    pub(super) fn text_for_number<const N: usize>(&self, values: [Value; N]) -> Option<RunProblem> {
        let reads_as_number = |value: &Value| {
            self.heap.text(*value).is_some_and(|text| Value::parse_number(&text.string).is_some())
        };
        let found = self.describe(values.into_iter().find(reads_as_number)?);
        Some(RunProblem::TextForNumber { found, convert: self.word("number") })
    }

    pub(super) fn order(&mut self, left: Value, right: Value) -> Result<Ordering, RunProblem> {
        if let Some(ordering) = compare_numbers(left, right) {
            return Ok(ordering);
        }
        if let (Some(left), Some(right)) = (self.heap.text(left), self.heap.text(right)) {
            self.work += 8 + (left.string.len() + right.string.len()) as u64;
            self.check_work()?;
            return Ok(text_order(&left.string).cmp(&text_order(&right.string)));
        }
        let unordered =
            || RunProblem::Unordered { left: self.describe(left), right: self.describe(right) };
        Err(self.text_for_number([left, right]).unwrap_or_else(unordered))
    }

    /// Lists are equal by their elements, objects only to themselves, and a key to its name.
    pub(super) fn equal(&mut self, left: Value, right: Value) -> Result<bool, RunProblem> {
        let (Value::List(left), Value::List(right)) = (left, right) else {
            return self.equal_flat(left, right);
        };
        let (mut pending, mut seen) = (vec![(left, right)], BTreeSet::new());
        while let Some((left, right)) = pending.pop() {
            let length = self.heap.values(left).len();
            if length != self.heap.values(right).len() {
                return Ok(false);
            }
            self.work += 1 + length as u64 / 4;
            for i in (0..length).take_while(|_| left != right) {
                match (self.heap.values(left)[i], self.heap.values(right)[i]) {
                    // A pair that was met before is a cycle, or is already being compared.
                    (Value::List(left), Value::List(right)) => {
                        self.work += PAIR_WORK;
                        self.check_work()?;
                        pending.extend(seen.insert((left, right)).then_some((left, right)))
                    }
                    (left, right) if self.equal_flat(left, right)? => {}
                    _ => return Ok(false),
                }
            }
        }
        Ok(true)
    }

    fn equal_flat(&mut self, left: Value, right: Value) -> Result<bool, RunProblem> {
        self.check_work()?;
        let string = |value| self.heap.text(value).map(|text| &*text.string);
        Ok(match (left, right) {
            (Value::Text(_), Value::Text(_)) if left != right => {
                let (left, right) =
                    (string(left).unwrap_or_default(), string(right).unwrap_or_default());
                self.work += left.len().min(right.len()) as u64 / 128;
                left == right
            }
            (Value::Key(key), name) | (name, Value::Key(key)) => {
                self.work += KEY_NAME_WORK;
                as_key(self.heap, name).is_some_and(|named| named.unshifted() == key.unshifted())
            }
            _ => compare_numbers(left, right).map_or(left == right, Ordering::is_eq),
        })
    }
}
