//! Finds the numbers that are written so that they mean something else: a decimal comma, a time
//! with no unit, a count that goes the wrong way.

use super::Compiler;
use super::kinds::Kinds;
use super::problem::CheckProblem;
use crate::run::Fix;
use crate::script::real::{real_text, tidied};
use crate::script::syntax::{Expr, ExprKind, Literal, Operator, Span, SyntaxProblem};

/// A bare time below this many milliseconds is less than a frame, so seconds were probably meant.
const SHORTEST_BARE_TIME: f64 = 10.0;

/// The fix of a random decimal draws it in thousandths.
const RANDOM_STEPS: f64 = 1000.0;

/// The value of an expression that is only a number.
fn written_number(expression: &Expr) -> Option<f64> {
    let (sign, number) = match &expression.unbracketed().kind {
        ExprKind::Negate(inner) => (-1.0, &inner.unbracketed().kind),
        number => (1.0, number),
    };
    match number {
        ExprKind::Literal(Literal::Whole(whole), _) => Some(sign * *whole as f64),
        ExprKind::Literal(Literal::Real(real), _) => Some(sign * real),
        _ => None,
    }
}

impl Compiler<'_> {
    /// Each `3,14` among some values, but not `1,2,3`, which is only a terse list.
    pub(super) fn decimal_commas(&self, values: &[Expr]) -> Vec<Span> {
        let in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.');
        let is_digit = |letter: char| letter.is_ascii_digit();
        let pairs = values.windows(2).filter(|pair| pair[0].span.end + 1 == pair[1].span.start);
        let tight = pairs.filter_map(|pair| {
            let [left, right] = [&pair[0], &pair[1]].map(|value| self.mender().text(value.span));
            let (before, after) =
                (left.trim_end_matches(is_digit), right.trim_start_matches(is_digit));
            let (whole, decimals) = (left.len() - before.len(), right.len() - after.len());
            let (start, end) =
                (pair[0].span.end - whole as u32, pair[1].span.start + decimals as u32);
            (whole > 0 && decimals > 0 && !before.ends_with(in_word) && !after.starts_with('.'))
                .then_some(Span { start, end })
        });
        let tight: Vec<_> = tight.collect();
        let chains = tight.chunk_by(|one, next| next.start < one.end);
        chains.filter(|chain| chain.len() == 1).map(|chain| chain[0]).collect()
    }

    /// Reports decimal commas, if there are any. If the values may as well be `apart`, that is
    /// offered too.
    pub(super) fn report_commas(&mut self, commas: &[Span], apart: bool) -> bool {
        let Some(first) = commas.first() else { return false };
        let mender = self.code.mender();
        let fix = |sign: &str| -> Fix {
            commas.iter().map(|span| span.replaced(mender.text(*span).replace(',', sign))).collect()
        };
        let problem = SyntaxProblem::DecimalComma { number: mender.text(*first).replace(',', ".") };
        self.diagnostics.mend(
            *first,
            problem,
            [fix(".")].into_iter().chain(apart.then(|| fix(", "))),
        );
        true
    }

    /// Where any number of values may stand, `1,5, 2` tells by its other comma what is meant.
    pub(super) fn check_series(&mut self, values: &[Expr]) {
        if values.windows(2).any(|pair| pair[0].span.end + 1 < pair[1].span.start) {
            self.report_commas(&self.decimal_commas(values), true);
        }
    }

    /// A whole number needs no rounding, so `round(3,7)` has one argument.
    pub(super) fn check_rounding(&mut self, arguments: &[Expr]) {
        if arguments.first().and_then(written_number).is_some() {
            self.report_commas(&self.decimal_commas(arguments), false);
        }
    }

    pub(super) fn check_time(&mut self, time: &Expr) {
        let longest = match &time.unbracketed().kind {
            ExprKind::Name(_, Some(ends)) if self.command_called(time) == Some("random") => {
                ends.iter().try_fold(0.0, |most, end| Some(written_number(end)?.max(most)))
            }
            _ => written_number(time),
        };
        if longest.is_some_and(|longest| longest > 0.0 && longest < SHORTEST_BARE_TIME) {
            let problem = CheckProblem::BareTime { time: self.mender().text(time.span).to_owned() };
            self.diagnostics.mend(
                time.span,
                problem,
                [" s", " ms"].map(|unit| time.span.followed(unit)),
            );
        }
    }

    /// `random` draws whole numbers, which is not what an end with a dot asks for.
    pub(super) fn check_random(&mut self, call: Span, ends: &[Expr]) {
        if !ends.iter().any(|end| self.kinds(end).is_only(Kinds::DECIMAL)) {
            return;
        }
        let (mender, name) = (self.code.mender(), self.word("random"));
        let scaled = ends.iter().map(|end| match written_number(end) {
            Some(number) => real_text(tidied(number * RANDOM_STEPS).round()),
            None => {
                let (round, end) = (self.words.spell("round"), mender.operand(end));
                format!("{round}({end} * {RANDOM_STEPS})")
            }
        });
        let drawn = format!("{name}({}) / {RANDOM_STEPS}", scaled.collect::<Vec<_>>().join(", "));
        let stands_alone =
            self.code.source[..call.range().start].trim_end().ends_with(['=', ',', '(']);
        let fix = call.replaced(if stands_alone { drawn } else { format!("({drawn})") });
        self.diagnostics.mend(call, CheckProblem::RandomDecimal { name }, [fix]);
    }

    /// A count that is written so that it has no pass. With a variable or a constant for an end, it
    /// may well be meant to have none this time.
    pub(super) fn check_counting(
        &mut self,
        header: Span,
        [from, to]: [&Expr; 2],
        by: Option<&Expr>,
    ) {
        let (Some(stride), Some(last)) = (by.map_or(Some(1.0), written_number), written_number(to))
        else {
            return;
        };
        let top = match &from.kind {
            ExprKind::Binary(length, Operator::Subtract, one)
                if written_number(one) == Some(1.0) =>
            {
                length
            }
            _ => from,
        };
        let is_backwards = match written_number(from) {
            Some(first) => (last - first) * stride < 0.0,
            None => stride > 0.0 && last <= 1.0 && self.command_called(top) == Some("length"),
        };
        if is_backwards {
            let instead = format!("{} {}", self.word("by"), real_text(-stride));
            let fix = Span { start: to.span.end, ..header }.replaced(format!(" {instead}"));
            self.diagnostics.mend(header, CheckProblem::NoPass { instead }, [fix]);
        }
    }
}
