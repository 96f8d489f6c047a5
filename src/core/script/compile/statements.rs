//! Compiles the statements of one line.

use super::Compiler;
use super::names::Meaning;
use super::problem::CheckProblem;
use super::unknown::Position;
use crate::core::locale::Keyword;
use crate::core::script::code::{Op, Register};
use crate::core::script::syntax::{Expr, ExprKind, Name, Operator, Simple, Statement};
use crate::core::script::value::Value;
use crate::core::source::Span;

impl Compiler<'_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            self.briefly(|this| match statement {
                Statement::Simple(_, Simple::Blank | Simple::Broken(_) | Simple::Language(_)) => {}
                Statement::Simple(line, Simple::Use(_)) => {
                    this.allow_only_at_top(line.span, Keyword::Use)
                }
                Statement::Simple(line, simple) => {
                    this.begin_statement(&simple.expressions());
                    this.simple(line.span, simple);
                }
                Statement::Block(block) => this.block(block),
            });
        }
    }

    pub(super) fn begin_statement(&mut self, expressions: &[&Expr]) {
        self.scope.starts = true;
        self.scope.weight += 1 + expressions.iter().map(|expression| expression.size).sum::<u32>();
    }

    fn simple(&mut self, span: Span, simple: &Simple) {
        match simple {
            Simple::Assign { target, operator, value } => {
                self.assign(span, target, *operator, value);
                self.check_assignment(span, target, *operator, value);
            }
            Simple::Call(call) => self.call(call, None),
            Simple::Start(call) => self.start(span, call),
            Simple::WaitUntil(wait, condition) => self.wait_until(span, wait, condition),
            Simple::Local(name, value) => {
                self.allow(
                    span,
                    !self.is_top_level(),
                    CheckProblem::OutsideHelper { word: self.word(Keyword::Local) },
                );
                self.declare_variable(name, |this, to| match value {
                    Some(value) => this.value_into(value, to),
                    None => this.load(span, to, Value::Nothing),
                });
            }
            Simple::Global(name, value) => self.share(span, name, value.as_ref()),
            Simple::Const(name, value) => {
                self.allow_only_at_top(span, Keyword::Const);
                self.declare_variable(name, |this, to| match this.constants.get(&name.key()) {
                    Some(Some(known)) => this.load(span, to, *known),
                    _ => this.value_into(value, to),
                });
            }
            Simple::Return(value) => {
                self.allow(
                    span,
                    !self.is_top_level(),
                    CheckProblem::OutsideHelper { word: self.word(Keyword::Return) },
                );
                let from = value.as_ref().map(|value| self.value(value));
                self.emit_return(span, from);
            }
            Simple::Break => self.leave_pass(span, Keyword::Break, 0),
            Simple::Continue => self.leave_pass(span, Keyword::Continue, 1),
            Simple::Blank | Simple::Broken(_) | Simple::Language(_) | Simple::Use(_) => {}
        }
    }

    pub(super) fn allow_only_at_top(&mut self, span: Span, keyword: Keyword) {
        let is_at_top = self.is_top_level() && self.scope.depth == 0;
        self.allow(span, is_at_top, CheckProblem::NotAtTop { word: self.word(keyword) });
    }

    pub(super) fn allow(&mut self, span: Span, allowed: bool, problem: CheckProblem) {
        if !allowed {
            self.diagnostics.error(span, problem);
        }
    }

    pub(super) fn emit_return(&mut self, span: Span, value: Option<Register>) {
        let from = value.unwrap_or_else(|| {
            let nothing = self.temporary();
            self.load(span, nothing, Value::Nothing);
            nothing
        });
        self.emit(span, Op::Return { cost: 0, from });
    }

    fn leave_pass(&mut self, span: Span, keyword: Keyword, list: usize) {
        let jump = self.jump(span);
        match self.scope.loops.last_mut() {
            Some(jumps) => jumps[list].push(jump),
            None => {
                self.diagnostics.error(span, CheckProblem::OutsideLoop { word: self.word(keyword) })
            }
        }
    }

    fn declare_variable(&mut self, name: &Name, first_value: impl FnOnce(&mut Self, Register)) {
        let variable = self.routine().variables.register(name).unwrap_or(0);
        first_value(self, variable);
        self.scope.assign(variable);
    }

    fn share(&mut self, span: Span, name: &Name, value: Option<&Expr>) {
        match (self.resolve(name), value) {
            (Meaning::Own(_), _) if !self.is_top_level() => self.twice(name),
            (_, Some(_)) if self.is_constant(name) => self.check_assignable(name),
            (Meaning::Global(global), Some(value)) => {
                let from = self.value(value);
                self.emit(span, Op::SetGlobal { global, from });
            }
            (_, Some(value)) => self.declare_variable(name, |this, to| this.value_into(value, to)),
            (_, None) => {}
        }
    }

    pub(super) fn check_assignable(&mut self, name: &Name) {
        self.allow(
            name.span,
            !self.is_constant(name),
            CheckProblem::Constant { name: name.text.clone() },
        );
    }

    fn assign(&mut self, span: Span, target: &Expr, operator: Option<Operator>, value: &Expr) {
        // The new value of a place that the instruction `get` reads.
        let new_value = |this: &mut Self, get: &dyn Fn(Register) -> Op| {
            let Some(operator) = operator else { return this.value(value) };
            let old = this.temporary();
            this.emit(target.span, get(old));
            this.arithmetic(span, old, (old, target.span), operator, value);
            old
        };
        match &target.kind {
            ExprKind::Index(list, index) => {
                let (list, index) =
                    (self.kept_value(list, &[index, value]), self.kept_value(index, &[value]));
                let from = new_value(self, &|to| Op::GetElement { to, list, index });
                self.emit(target.span, Op::SetElement { list, index, from });
            }
            ExprKind::Member(object, name, _) => {
                let (member, object) =
                    (self.member(object, name), self.kept_value(object, &[value]));
                let from = new_value(self, &|to| Op::GetField { to, object, member });
                self.emit(target.span, Op::SetField { object, member, from });
            }
            ExprKind::Name(name, _) if self.is_constant(name) => self.check_assignable(name),
            ExprKind::Name(name, _) => match (self.resolve(name), operator) {
                (Meaning::Own(variable), None) => {
                    self.declare_variable(name, |this, _| this.value_into(value, variable))
                }
                (Meaning::Own(variable), Some(operator)) => {
                    let old = self.kept_value(target, &[value]);
                    self.arithmetic(span, variable, (old, target.span), operator, value);
                }
                (Meaning::Global(global), _) => {
                    let from = new_value(self, &|to| Op::GetGlobal { to, global });
                    self.emit(span, Op::SetGlobal { global, from });
                }
                _ => {
                    self.unknown(name, Position::Value);
                    self.value(value);
                }
            },
            _ => {}
        }
    }

    /// Compiles the lines of an object that give its fields their first values.
    pub(super) fn field_values(&mut self, body: &[Statement]) {
        for statement in body {
            match statement {
                Statement::Simple(_, Simple::Blank | Simple::Broken(_)) => {}
                Statement::Simple(line, Simple::Assign { target, operator: None, value })
                    if target.as_name().is_some() =>
                {
                    let member =
                        target.as_name().and_then(|name| self.members.get(name.folded.as_str()));
                    let member = member.map_or(0, |member| member.number);
                    self.begin_statement(&[value]);
                    let from = self.briefly(|this| this.value(value));
                    self.emit(line.span, Op::SetField { object: 0, member, from });
                }
                Statement::Block(block) if block.parts[0].header.keyword() == Keyword::Helper => {}
                Statement::Block(block) => {
                    self.diagnostics.error(block.parts[0].line.span, CheckProblem::InsideObject)
                }
                Statement::Simple(line, _) => {
                    self.diagnostics.error(line.span, CheckProblem::InsideObject)
                }
            }
        }
    }
}
