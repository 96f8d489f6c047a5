//! Finds the statements whose result goes elsewhere than their author means, or nowhere.

use super::Compiler;
use super::kinds::Kinds;
use super::problem::CheckProblem;
use crate::core::locale::Keyword;
use crate::core::run::Fix;
use crate::core::script::code::Site;
use crate::core::script::commands::Command;
use crate::core::script::mending::INDENT;
use crate::core::script::problem::RunProblem;
use crate::core::script::syntax::{
    Expr, ExprKind, Literal, Name, Operator, Simple, Statement, SyntaxProblem,
};
use crate::core::source::Span;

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

fn last_statement(body: &[Statement]) -> Option<&Statement> {
    body.iter().rfind(|line| !matches!(line, Statement::Simple(_, Simple::Blank)))
}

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
        let kinds = self.kinds(target);
        let mut sum = value;
        // In `list = list + "a" + "b"`, the first `+` is the one that makes a text of the list.
        while let ExprKind::Binary(left, Operator::Add, _) = &sum.kind
            && matches!(left.kind, ExprKind::Binary(_, Operator::Add, _))
            && kinds.may_be(Kinds::LIST)
        {
            sum = left;
        }
        let mender = self.code.mender();
        let added = match (operator, &sum.kind) {
            (Some(Operator::Add), _) => value,
            (None, ExprKind::Binary(old, Operator::Add, added))
                if mender.text(old.span) == mender.text(target.span) =>
            {
                added
            }
            (None, ExprKind::Compare(..)) => return self.check_chain(statement, target, value),
            _ => return,
        };
        let (parts, sites) =
            ([target.span, added.span.to(value.span)], self.code.sites.iter_mut().rev());
        let mut own = sites.take_while(|site| statement.contains(site.parts[1]));
        if let Some(site) = own.find(|site| site.parts[1] == added.span) {
            (site.parts[1], site.change) = (parts[1], Some(statement));
        }
        if kinds.is_only(Kinds::LIST) && !self.kinds(added).may_be(Kinds::LIST | Kinds::UNKNOWN) {
            let fix = self.mender().append(statement, parts);
            self.diagnostics.mend(
                statement,
                RunProblem::AddsToList { append: self.word("append") },
                [fix],
            );
        }
    }

    /// `[0] * 10` and `"-" * 10`, as Python repeats things.
    pub(super) fn check_repeating(&mut self, product: Span, thing: &Expr, count: &Expr) {
        let mender = self.code.mender();
        let (id, arguments) = match &thing.kind {
            ExprKind::List(only) if only.len() == 1 => {
                ("list", [mender.text(count.span), mender.text(only[0].span)].join(", "))
            }
            ExprKind::Literal(Literal::Text(letter), written)
                if letter.chars().count() == 1 && letter.parse::<u8>().is_err() =>
            {
                ("pad", ["\"\"", mender.text(count.span), written].join(", "))
            }
            _ => return,
        };
        let (found, instead) = (mender.text(product).to_owned(), self.word(id));
        let fix = product.replaced(format!("{instead}({arguments})"));
        self.diagnostics.mend(product, SyntaxProblem::UseInstead { found, instead }, [fix]);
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
        let problem = CheckProblem::NeverReturns {
            name: name.text.clone(),
            word: self.word(Keyword::Return),
        };
        let fix = self.returning(routine);
        self.diagnostics.mend(name.span, problem, fix);
    }

    /// A helper whose value is used, and which ends by calling itself without `return`.
    pub(super) fn check_last_calls(&mut self, routine: usize) {
        let routine = &mut self.routines[routine];
        let (name, mut bodies) = (routine.name(), vec![routine.body]);
        if std::mem::replace(&mut routine.has_checked_end, true) {
            return;
        }
        while let Some(body) = bodies.pop() {
            match last_statement(body) {
                Some(Statement::Block(block)) if block.parts[0].header.keyword() == Keyword::If => {
                    bodies.extend(block.parts.iter().map(|part| &part.body[..]));
                }
                Some(Statement::Simple(line, Simple::Call(call))) => {
                    let (ExprKind::Name(callee, arguments)
                    | ExprKind::Member(_, callee, arguments)) = &call.kind
                    else {
                        continue;
                    };
                    if name.is_some_and(|name| name.folded == callee.folded) {
                        let spans: Vec<_> =
                            arguments.iter().flatten().map(|argument| argument.span).collect();
                        let word = self.word(Keyword::Return);
                        let fix = self.mender().call_after(
                            &word,
                            line.span,
                            line.span.to(callee.span),
                            &spans,
                        );
                        self.diagnostics.mend(line.span, CheckProblem::LostResult { word }, [fix]);
                    }
                }
                _ => {}
            }
        }
    }

    /// Makes a helper return what its last line has worked out or printed.
    fn returning(&self, routine: usize) -> Option<Fix> {
        let (routine, mender, word) =
            (&self.routines[routine], self.mender(), self.word(Keyword::Return));
        let (header, last) = (routine.name()?.span, last_statement(routine.body));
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
