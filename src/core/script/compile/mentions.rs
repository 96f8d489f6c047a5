//! Lists what a piece of a program does with names, in the order in which it is written.

use crate::core::script::syntax::{Expr, ExprKind, Header, Name, Node, Simple, Statement, walk};

#[derive(Clone, Copy, Debug)]
pub(super) enum Mention<'a> {
    Read,
    /// It is the whole value of a `return`.
    Returned,
    Called,
    Assigned(&'a Expr),
    /// It is the target of `+=` or the like.
    Updated,
    /// It is a `for` counter, or is declared `local` or `const`.
    Declared,
    /// It is declared `global`.
    Shared,
    Parameter,
}

pub(super) type Mentions<'a> = Vec<(&'a Name, Mention<'a>)>;

impl Mention<'_> {
    pub(super) fn reads(self) -> bool {
        matches!(self, Self::Read | Self::Returned | Self::Updated)
    }

    pub(super) fn changes(self) -> bool {
        matches!(self, Self::Assigned(_) | Self::Updated | Self::Shared)
    }
}

pub(super) fn mentions(statements: &[Statement]) -> Mentions<'_> {
    let mut found = Vec::new();
    walk(statements, &mut |node| {
        let (expressions, last) = match node {
            Node::Simple(Simple::Assign { target, operator, value })
                if target.as_name().is_some() =>
            {
                let mention =
                    if operator.is_some() { Mention::Updated } else { Mention::Assigned(value) };
                (vec![value], target.as_name().map(|name| (name, mention)))
            }
            Node::Simple(Simple::Return(Some(value))) if value.as_name().is_some() => {
                (Vec::new(), value.as_name().map(|name| (name, Mention::Returned)))
            }
            Node::Simple(Simple::Call(call) | Simple::Start(call)) if call.as_name().is_some() => {
                (Vec::new(), call.as_name().map(|name| (name, Mention::Called)))
            }
            Node::Simple(simple @ (Simple::Local(name, _) | Simple::Const(name, _))) => {
                (simple.expressions(), Some((name, Mention::Declared)))
            }
            Node::Simple(simple @ Simple::Global(name, _)) => {
                (simple.expressions(), Some((name, Mention::Shared)))
            }
            Node::Header(
                header @ (Header::Count { counter, .. } | Header::Each { counter, .. }),
            ) => (header.expressions(), Some((counter, Mention::Declared))),
            Node::Simple(simple) => (simple.expressions(), None),
            Node::Header(header) => (header.expressions(), None),
        };
        found.extend(mentions_in(expressions).into_iter().chain(last));
    });
    found
}

pub(super) fn mentions_in(expressions: Vec<&Expr>) -> Mentions<'_> {
    let mut found = Vec::new();
    visit_all(expressions, &mut |expression| {
        if let ExprKind::Name(name, arguments) = &expression.kind {
            found.push((name, if arguments.is_some() { Mention::Called } else { Mention::Read }));
        }
    });
    found
}

/// Visits every expression that is worked out when `statements` run, and every one inside those.
pub(super) fn walk_expressions<'a>(statements: &'a [Statement], visit: &mut impl FnMut(&'a Expr)) {
    walk(statements, &mut |node| match node {
        Node::Simple(simple) => visit_all(simple.expressions(), visit),
        Node::Header(header) => visit_all(header.expressions(), visit),
    });
}

pub(super) fn visit_all<'a>(mut pending: Vec<&'a Expr>, visit: &mut impl FnMut(&'a Expr)) {
    while let Some(expression) = pending.pop() {
        visit(expression);
        pending.extend(expression.kind.children());
    }
}
