//! Finds the numbers that are written so that they mean something else: a decimal comma, a time
//! with no unit, a count that goes the wrong way.

use super::Compiler;
use super::kinds::Kinds;
use super::problem::CheckProblem;
use crate::core::locale::Keyword;
use crate::core::run::Fix;
use crate::core::script::real::{real_text, tidied};
use crate::core::script::syntax::{Expr, ExprKind, Literal, Operator, SyntaxProblem};
use crate::core::source::Span;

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
        let pairs = values.windows(2).filter(|pair| pair[0].span.end() + 1 == pair[1].span.start());
        let tight = pairs.filter_map(|pair| {
            let [left, right] = [&pair[0], &pair[1]].map(|value| self.mender().text(value.span));
            let (before, after) =
                (left.trim_end_matches(is_digit), right.trim_start_matches(is_digit));
            let (whole, decimals) = (left.len() - before.len(), right.len() - after.len());
            let (start, end) = (pair[0].span.end() - whole, pair[1].span.start() + decimals);
            (whole > 0 && decimals > 0 && !before.ends_with(in_word) && !after.starts_with('.'))
                .then_some(pair[0].span.with_range(start..end))
        });
        let tight: Vec<_> = tight.collect();
        let chains = tight.chunk_by(|one, next| next.start() < one.end());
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

    /// Where any number of values may stand, `1,5, 2` tells by its other comma what is meant, and
    /// `x * 0,5` by its pointless number.
    pub(super) fn check_series(&mut self, values: &[Expr]) {
        let has_spaces =
            values.windows(2).any(|pair| pair[0].span.end() + 1 < pair[1].span.start());
        let mut commas = self.decimal_commas(values);
        commas.retain(|comma| {
            has_spaces
                || matches!(self.sign_before(*comma), ('*' | '/', "0" | "1") | ('+' | '-', "0"))
        });
        self.report_commas(&commas, true);
    }

    /// `round(3,7)` and `round(price * 1,5)` have nothing to round but a decimal number.
    pub(super) fn check_rounding(&mut self, arguments: &[Expr]) {
        let commas = self.decimal_commas(arguments);
        if arguments.first().and_then(written_number).is_some() {
            self.report_commas(&commas, false);
        } else if let [comma] = commas[..]
            && matches!(self.sign_before(comma), ('*' | '+' | '-', whole) if whole.len() == 1)
                | (self.sign_before(comma) == ('/', "1"))
        {
            self.report_commas(&commas, true);
        }
    }

    /// The character before a `3,14`, and its digits before the comma.
    fn sign_before(&self, number: Span) -> (char, &str) {
        let sign = self.code.source[..number.start()].trim_end().chars().next_back();
        (sign.unwrap_or(' '), self.mender().text(number).split(',').next().unwrap_or_default())
    }

    /// `print 3,14` and `print 1,000,000`.
    pub(super) fn check_printing(&mut self, values: &[Expr]) {
        let is_group = |pair: &[Expr]| {
            let digits = self.mender().text(pair[1].span);
            pair[0].span.end() + 1 == pair[1].span.start()
                && digits.len() == 3
                && written_number(&pair[1]).is_some()
        };
        if let [first, _, .., last] = values
            && values.windows(2).all(is_group)
            && values.iter().any(|value| self.mender().text(value.span).starts_with('0'))
        {
            let span = first.span.to(last.span);
            let (found, instead) =
                (self.mender().text(span).to_owned(), self.mender().text(span).replace(',', ""));
            return self.diagnostics.mend(
                span,
                SyntaxProblem::UseInstead { found, instead: instead.clone() },
                [span.replaced(instead)],
            );
        }
        self.report_commas(&self.decimal_commas(values), true);
    }

    pub(super) fn check_time(&mut self, time: &Expr) {
        let longest = match &time.unbracketed().kind {
            ExprKind::Name(_, Some(ends)) if self.command_called(time) == Some("random") => {
                ends.iter().try_fold(0.0, |most, end| Some(written_number(end)?.max(most)))
            }
            ExprKind::Binary(part, Operator::Divide, whole) => written_number(part)
                .zip(written_number(whole))
                .map(|(part, whole)| part / whole)
                .filter(|share| *share < 1.0),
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
                // An operator beside it must not tear it.
                let end = match end.kind {
                    ExprKind::Binary(..) => format!("({})", mender.text(end.span)),
                    _ => mender.text(end.span).to_owned(),
                };
                let round = self.words.spell("round");
                format!("{round}({end} * {RANDOM_STEPS})")
            }
        });
        let drawn = format!("{name}({}) / {RANDOM_STEPS}", scaled.collect::<Vec<_>>().join(", "));
        let stands_alone = self.code.source[..call.start()].trim_end().ends_with(['=', ',', '(']);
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
        let (top, is_less_one) = match &from.kind {
            ExprKind::Binary(top, Operator::Subtract, one) if written_number(one) == Some(1.0) => {
                (&**top, true)
            }
            _ => (from, false),
        };
        let is_countdown = by.is_none()
            && (is_less_one && last == 0.0
                || last <= 1.0 && self.command_called(top) == Some("length"));
        let first = written_number(from);
        if first.map_or(is_countdown, |first| (last - first) * stride < 0.0) {
            let [instead, same] =
                [-stride, stride].map(|by| format!("{} {}", self.word(Keyword::By), real_text(by)));
            let fix = |by: &str| header.with_start(to.span.end()).replaced(format!(" {by}"));
            let fixes: Vec<_> =
                [fix(&instead)].into_iter().chain(first.is_none().then(|| fix(&same))).collect();
            self.diagnostics.mend(header, CheckProblem::NoPass { instead }, fixes);
        }
    }
}
