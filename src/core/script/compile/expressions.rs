//! Compiles expressions to values, and conditions to jumps.

use super::Compiler;
use super::comparisons::Relation;
use super::names::Meaning;
use crate::core::script::code::{Address, Op, Register, Site};
use crate::core::script::problem::RunProblem;
use crate::core::script::syntax::{Comparison, Expr, ExprKind, Logic, Name, Operator};
use crate::core::script::value::Value;
use crate::core::source::Span;

/// A larger expression is taken to run a helper without a look, which keeps compiling linear.
const LARGEST_SEARCHED: u32 = 32;

impl Compiler<'_> {
    /// A register with the value: a variable's own, or a new temporary one.
    pub(super) fn value(&mut self, expression: &Expr) -> Register {
        if let Some((name, Meaning::Own(variable))) =
            expression.as_name().map(|name| (name, self.resolve(name)))
        {
            self.require(name, variable);
            return variable;
        }
        self.new_value(expression)
    }

    pub(super) fn new_value(&mut self, expression: &Expr) -> Register {
        let to = self.temporary();
        self.value_into(expression, to);
        to
    }

    /// A register that keeps the value while `later` is worked out, whose helpers may assign a global.
    pub(super) fn kept_value(&mut self, expression: &Expr, later: &[&Expr]) -> Register {
        if self.is_top_level() && later.iter().any(|later| self.may_run_helper(later)) {
            return self.new_value(expression);
        }
        self.value(expression)
    }

    fn may_run_helper(&self, expression: &Expr) -> bool {
        let itself = match &expression.kind {
            ExprKind::Name(name, _) => self.helpers.contains_key(&name.key()),
            ExprKind::Member(_, name, _) => self
                .members
                .get(name.folded.as_str())
                .is_some_and(|member| !member.methods.is_empty()),
            ExprKind::New(..) => true,
            _ => false,
        };
        itself
            || expression.size > LARGEST_SEARCHED
            || expression.kind.children().any(|child| self.may_run_helper(child))
    }

    fn require(&mut self, name: &Name, variable: Register) {
        if self.scope.assign(variable) {
            self.emit(name.span, Op::Require { variable });
        }
    }

    /// Only the last instruction writes `to`, so the expression may read that register too.
    pub(super) fn value_into(&mut self, expression: &Expr, to: Register) {
        let span = expression.span;
        // Brackets pass it on, so that the instruction points at what is inside them.
        if !matches!(expression.kind, ExprKind::Bracketed(_))
            && let Some(value) = self.known(expression)
        {
            return self.load(span, to, value);
        }
        self.briefly(|this| match &expression.kind {
            ExprKind::Literal(..) => {}
            ExprKind::Bracketed(inner) => this.value_into(inner, to),
            ExprKind::Name(name, None) => match this.resolve(name) {
                Meaning::Own(from) => {
                    this.require(name, from);
                    this.emit(span, Op::Move { to, from });
                }
                Meaning::Global(global) => _ = this.emit(span, Op::GetGlobal { to, global }),
                _ => this.call(expression, Some(to)),
            },
            ExprKind::Name(..) | ExprKind::Member(..) | ExprKind::New(..) => {
                this.call(expression, Some(to))
            }
            ExprKind::Index(list, index) => {
                let (list, index) = (this.kept_value(list, &[index]), this.value(index));
                this.emit(span, Op::GetElement { to, list, index });
            }
            ExprKind::List(items) => {
                this.check_series(items);
                let first = this.scope.free;
                items.iter().for_each(|item| _ = this.new_value(item));
                this.emit(span, Op::MakeList { to, first, count: items.len() as u32 });
            }
            ExprKind::Negate(inner) => {
                let from = this.value(inner);
                this.emit(span, Op::Negate { to, from });
            }
            ExprKind::Timed(inner, unit) => {
                let left = this.value(inner);
                this.emit(span, Op::MultiplyWhole { to, left, right: unit.milliseconds() });
            }
            ExprKind::Binary(left, operator, right) => {
                if *operator == Operator::Multiply {
                    this.check_repeating(span, left, right);
                }
                let register = this.kept_value(left, &[right]);
                this.arithmetic(span, to, (register, left.span), *operator, right);
            }
            ExprKind::Compare(..) | ExprKind::Not(_) | ExprKind::Logic(..) => {
                let if_false = this.branch(expression, false);
                this.load(span, to, Value::Bool(true));
                let past = this.jump(span);
                this.land(if_false);
                this.load(span, to, Value::Bool(false));
                this.land([past]);
            }
        });
    }

    pub(super) fn arithmetic(
        &mut self,
        span: Span,
        to: Register,
        (left, written): (Register, Span),
        operator: Operator,
        right: &Expr,
    ) {
        let direct = self
            .small_whole(right)
            .and_then(|right| Op::arithmetic_whole(operator, to, left, right));
        let op = direct.unwrap_or_else(|| Op::arithmetic(operator, to, left, self.value(right)));
        let address = self.emit(span, op);
        if operator == Operator::Add {
            self.code.sites.push(Site { address, parts: [written, right.span], change: None });
        }
    }

    /// The value of an expression that an instruction can hold inside itself.
    fn small_whole(&mut self, expression: &Expr) -> Option<i32> {
        match self.known(expression)? {
            Value::Whole(whole) => whole.try_into().ok(),
            _ => None,
        }
    }

    /// Compiles a condition. The jumps that it gives are taken when it comes out as `outcome`.
    pub(super) fn branch(&mut self, condition: &Expr, outcome: bool) -> Vec<Address> {
        self.briefly(|this| match &condition.kind {
            ExprKind::Bracketed(inner) => this.branch(inner, outcome),
            ExprKind::Not(inner) => this.branch(inner, !outcome),
            ExprKind::Logic(left, logic, right) => {
                let deciding = *logic == Logic::Or;
                let mut decided = this.branch(left, deciding);
                let (jumps, _) = this.perhaps(|this| this.branch(right, outcome));
                if deciding != outcome {
                    this.land(decided.drain(..));
                }
                decided.extend(jumps);
                decided
            }
            ExprKind::Compare(first, links) => this.comparisons(first, links, outcome),
            _ => {
                if let Some(value) =
                    this.known(condition).filter(|value| !matches!(value, Value::Bool(_)))
                {
                    let found = this.viewer().describe(value);
                    this.diagnostics.error(condition.span, RunProblem::NotCondition { found });
                }
                let register = this.value(condition);
                vec![this.emit(
                    condition.span,
                    Op::JumpIf { condition: register, is: outcome, target: 0 },
                )]
            }
        })
    }

    fn comparisons(
        &mut self,
        first: &Expr,
        links: &[(Comparison, String, Expr)],
        outcome: bool,
    ) -> Vec<Address> {
        let lefts = [first].into_iter().chain(links.iter().map(|link| &link.2));
        let related = lefts
            .zip(links)
            .map(|(left, (comparison, _, right))| (self.relate(left, *comparison, right), right));
        let links: Vec<_> = related.collect();
        let Some(((comparison, second), rest)) = links.split_first() else { return Vec::new() };
        let left = self.kept_value(first, &[second]);
        let Some(last) = rest.len().checked_sub(1) else {
            return vec![self.compare(first.span, (left, *comparison, second), outcome)];
        };
        let mut left = (left, self.new_value(second));
        let mut failed = vec![self.compare_registers(
            first.span.to(second.span),
            (left.0, *comparison, left.1),
            false,
        )];
        let (succeeded, _) = self.perhaps(|this| {
            for (comparison, next) in &rest[..last] {
                left = (left.1, this.new_value(next));
                failed.push(this.compare_registers(
                    first.span.to(next.span),
                    (left.0, *comparison, left.1),
                    false,
                ));
            }
            this.compare(first.span, (left.1, rest[last].0, rest[last].1), outcome)
        });
        if outcome {
            self.land(failed.drain(..));
        }
        failed.push(succeeded);
        failed
    }

    fn compare(
        &mut self,
        start: Span,
        (left, comparison, right): (Register, Relation, &Expr),
        outcome: bool,
    ) -> Address {
        let span = start.to(right.span);
        if let Some(right) = self.small_whole(right) {
            return self.emit(
                span,
                Op::CompareWhole { test: comparison.test(outcome), left, right, target: 0 },
            );
        }
        let right = self.value(right);
        self.compare_registers(span, (left, comparison, right), outcome)
    }

    fn compare_registers(
        &mut self,
        span: Span,
        (left, comparison, right): (Register, Relation, Register),
        outcome: bool,
    ) -> Address {
        self.emit(span, Op::Compare { test: comparison.test(outcome), left, right, target: 0 })
    }
}
