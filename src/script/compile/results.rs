//! Finds the statements whose result goes elsewhere than their author means, or nowhere.

use super::Compiler;
use super::kinds::Kinds;
use super::problem::CheckProblem;
use crate::run::Fix;
use crate::script::code::Site;
use crate::script::commands::Command;
use crate::script::mending::INDENT;
use crate::script::problem::RunProblem;
use crate::script::syntax::{Expr, ExprKind, Name, Operator, Simple, Span, Statement};

/// The commands that give their first argument in another form.
const CONVERSIONS: [&str; 15] = [
    "upper",
    "lower",
    "trim",
    "pad",
    "pad_right",
    "replace",
    "reverse",
    "part",
    "text",
    "number",
    "abs",
    "round",
    "round_down",
    "round_up",
    "split",
];

impl Compiler<'_> {
    /// `upper t` changes nothing.
    pub(super) fn report_unused(
        &mut self,
        call: Span,
        name: &Name,
        command: Option<&Command>,
        arguments: &[Expr],
    ) {
        let is_conversion = command.is_some_and(|command| CONVERSIONS.contains(&command.id));
        let variable = arguments.first().filter(|first| is_conversion && self.is_changeable(first));
        let spans: Vec<_> = arguments.iter().map(|argument| argument.span).collect();
        let fix =
            self.mender().keep_value(call, name.span, &spans, variable.map(|first| first.span));
        let problem =
            RunProblem::UnusedValue { name: name.text.clone(), print: self.word("print") };
        self.diagnostics.mend(name.span, problem, [fix]);
    }

    fn is_changeable(&self, place: &Expr) -> bool {
        match &place.kind {
            ExprKind::Name(name, None) => self.is_variable(name) && !self.is_constant(name),
            other => matches!(other, ExprKind::Index(..) | ExprKind::Member(_, _, None)),
        }
    }

    /// As a statement, `reverse` turns a list round, but would lose a text.
    pub(super) fn check_reversing(
        &mut self,
        call: Span,
        name: &Name,
        command: &Command,
        arguments: &[Expr],
    ) {
        let [argument] = arguments else { return };
        if self.kinds(argument).is_only(Kinds::TEXTS) {
            self.report_unused(call, name, Some(command), arguments);
        } else if self.is_changeable(argument) {
            let parts = [name.span, argument.span];
            self.code.sites.push(Site { address: self.here(), parts, change: Some(call) });
        }
    }

    /// Checks an assignment that has just been compiled.
    pub(super) fn check_assignment(
        &mut self,
        statement: Span,
        target: &Expr,
        operator: Option<Operator>,
        value: &Expr,
    ) {
        let mender = self.code.mender();
        let added = match (operator, &value.kind) {
            (Some(Operator::Add), _) => value,
            (None, ExprKind::Binary(old, Operator::Add, added))
                if mender.text(old.span) == mender.text(target.span) =>
            {
                added
            }
            (None, ExprKind::Compare(..)) => return self.check_chain(statement, target, value),
            _ => return,
        };
        if let Some(site) = self.code.sites.last_mut().filter(|site| site.parts[1] == added.span) {
            site.change = Some(statement);
        }
        if self.kinds(target).is_only(Kinds::LIST)
            && !self.kinds(added).may_be(Kinds::LIST | Kinds::UNKNOWN)
        {
            let fix = self.mender().append(statement, [target.span, added.span]);
            self.diagnostics.mend(
                statement,
                RunProblem::AddsToList { append: self.word("append") },
                [fix],
            );
        }
    }

    /// `a = b = 0` stores a truth, which is not meant if `a` holds numbers elsewhere.
    fn check_chain(&mut self, statement: Span, target: &Expr, value: &Expr) {
        let ExprKind::Compare(first, links) = &value.kind else { return };
        let Some(((.., last), middle)) = links.split_last() else { return };
        let targets: Vec<_> =
            [target, first].into_iter().chain(middle.iter().map(|link| &link.2)).collect();
        if links.iter().any(|(_, written, _)| written != "=")
            || !targets.iter().all(|place| self.is_changeable(place))
            || !self.kinds(target).may_be(Kinds::NUMBERS | Kinds::TEXTS | Kinds::SUM)
        {
            return;
        }
        let mender = self.code.mender();
        let (kept, last) = (mender.text(target.span), mender.text(last.span));
        let copies =
            targets[1..].iter().map(|place| format!("{} = {kept}", mender.text(place.span)));
        let lines: Vec<_> = [format!("{kept} = {last}")].into_iter().chain(copies).collect();
        let compared = value.span.replaced(format!("({})", mender.text(value.span)));
        self.diagnostics.mend(
            statement,
            CheckProblem::Chain,
            [mender.lines(statement, &lines), compared],
        );
    }

    /// The value of a helper that has no `return` with one.
    pub(super) fn report_no_return(&mut self, name: &Name, routine: usize) {
        let problem =
            CheckProblem::NeverReturns { name: name.text.clone(), word: self.word("return") };
        let fix = self.returning(routine);
        self.diagnostics.mend(name.span, problem, fix);
    }

    /// Makes a helper return what its last line has worked out or printed.
    fn returning(&self, routine: usize) -> Option<Fix> {
        let (routine, mender, word) = (&self.routines[routine], self.mender(), self.word("return"));
        let mut code =
            routine.body.iter().filter(|line| !matches!(line, Statement::Simple(_, Simple::Blank)));
        let (header, last) = (routine.name?.span, code.next_back());
        if let Some(Statement::Simple(line, Simple::Call(call))) = last
            && let ExprKind::Name(_, Some(printed)) = &call.kind
            && let ([printed], Some("print")) = (&printed[..], self.command_called(call))
        {
            return Some(line.span.replaced(format!("{word} {}", mender.text(printed.span))));
        }
        let mut assigned = routine.mentions.iter().filter(|(_, mention)| mention.changes());
        let value = assigned
            .next_back()
            .map_or_else(|| self.word("nothing"), |(name, _)| name.text.clone());
        let after = match last {
            Some(Statement::Simple(line, _)) => line.span,
            Some(Statement::Block(block)) => block.end.as_ref()?.span,
            None => header,
        };
        let margin = [mender.margin(header), INDENT].concat();
        Some(mender.add_line(after, &margin, &format!("{word} {value}")))
    }
}
