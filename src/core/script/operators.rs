//! Arithmetic of any two values.

use super::call::Call;
use super::problem::RunProblem;
use super::real::{self, LARGEST_EXACT};
use super::syntax::Operator;
use super::text::Origin;
use super::value::Value;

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
        // As a real, such a number would lose digits before it is divided.
        (Value::Whole(left), Value::Whole(right))
            if left.unsigned_abs() > LARGEST_EXACT && left.checked_rem(right) == Some(0) =>
        {
            Some(Value::Whole(left / right))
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

/// The usual cases, which call no function. `None` is any other.
#[inline(always)]
pub(super) fn calculate_plain_reals(operator: Operator, left: f64, right: f64) -> Option<f64> {
    match operator {
        Operator::Add => real::plain_sum(left, right),
        Operator::Subtract => real::plain_sum(left, -right),
        Operator::Multiply => real::finite_tidied(left * right),
        Operator::Divide => real::finite_tidied(left / right),
        Operator::Div | Operator::Mod => None,
    }
}

fn calculate_reals(operator: Operator, left: f64, right: f64) -> Option<f64> {
    let real = match operator {
        Operator::Add => real::sum(left, right),
        Operator::Subtract => real::sum(left, -right),
        Operator::Div => real::div(left, right),
        Operator::Mod => real::remainder(left, right),
        Operator::Multiply | Operator::Divide => calculate_plain_reals(operator, left, right)?,
    };
    real.is_finite().then_some(real)
}

impl Call<'_> {
    pub(super) fn arithmetic(
        &mut self,
        operator: Operator,
        left: Value,
        right: Value,
    ) -> Result<Value, RunProblem> {
        let [left, right] = self.operands(operator, [left, right])?;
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

    /// Typed texts count as the numbers that they spell, where the other operand is a number too.
    fn operands(&self, operator: Operator, values: [Value; 2]) -> Result<[Value; 2], RunProblem> {
        let numbers = values.map(|value| self.heap.as_number(value));
        if numbers.iter().any(|value| value.number().is_none()) {
            return Ok(if operator == Operator::Add { values } else { numbers });
        }
        let are_texts = values.iter().all(|value| value.number().is_none());
        let letters = values.iter().find(|value| self.heap.origin(**value) == Origin::Letters);
        let code = values.iter().find(|value| are_texts && self.heap.is_code(**value));
        match letters.or(code).filter(|_| operator == Operator::Add) {
            None => Ok(numbers),
            Some(_) if are_texts && letters.is_some() => Ok(values),
            Some(text) => Err(self.add_or_join(*text)),
        }
    }

    pub(super) fn add_or_join(&self, text: Value) -> RunProblem {
        let (add, join) = (self.word("number"), self.word("text"));
        RunProblem::AddOrJoin { found: self.describe(text), add, join }
    }

    /// The hint for a text of the program's own, such as `"5"`, where a number is needed.
    pub(super) fn text_for_number<const N: usize>(&self, values: [Value; N]) -> Option<RunProblem> {
        let reads_as_number = |value: &Value| {
            matches!(value, Value::Text(_)) && self.heap.spelt_number(*value).is_some()
        };
        let found = self.describe(values.into_iter().find(reads_as_number)?);
        Some(RunProblem::TextForNumber { found, convert: self.word("number") })
    }
}
