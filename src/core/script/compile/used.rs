//! What a program gets from the files that it uses: their helpers, objects and constants, and the
//! variables that those need.

use std::collections::BTreeSet;

use super::declarations::definitions;
use super::mentions::{Mention, mentions, walk_expressions};
use super::problem::CheckProblem;
use super::{Compiler, Sort};
use crate::core::script::code::Op;
use crate::core::script::syntax::{Expr, ExprKind, Header, Name, Node, Simple, Statement, walk};
use crate::core::source::Span;

/// These change the list that is their first argument.
pub(in crate::core::script) const CHANGING_WORDS: [&str; 6] =
    ["append", "insert", "remove", "sort", "reverse", "shuffle"];

/// The variable that a line gives a value to, and that value.
fn assignment(statement: &Statement) -> Option<(&Name, &Expr)> {
    match statement {
        Statement::Simple(_, Simple::Const(name, value) | Simple::Global(name, Some(value))) => {
            Some((name, value))
        }
        Statement::Simple(_, Simple::Assign { target, operator: None, value }) => {
            Some((target.as_name()?, value))
        }
        _ => None,
    }
}

/// The variable that a place is a part of.
fn root(mut place: &Expr) -> Option<&Name> {
    while let ExprKind::Index(inner, _) | ExprKind::Member(inner, ..) = &place.kind {
        place = inner;
    }
    place.as_name()
}

/// The names of a file's helpers and constants, and those of its types.
fn exports(statements: &[Statement]) -> impl Iterator<Item = (&Name, bool)> {
    let defined = definitions(statements).filter_map(|part| match &part.header {
        Header::Helper { name, .. } => Some((name, false)),
        Header::Object(name) => Some((name, true)),
        _ => None,
    });
    defined.chain(statements.iter().filter_map(|statement| match statement {
        Statement::Simple(_, Simple::Const(name, _)) => Some((name, false)),
        _ => None,
    }))
}

impl<'a> Compiler<'a> {
    /// Makes the names of the files that this one uses its own too, unless it has the same.
    pub(super) fn import(&mut self, statements: &'a [Statement]) {
        let (file, mut taken) = (&self.files[self.file], BTreeSet::new());
        let own =
            BTreeSet::from_iter(exports(statements).map(|(name, is_type)| (name.key(), is_type)));
        for used in self.files.iter().filter(|other| file.sees.contains(&other.source.id())) {
            for (name, is_type) in exports(&used.tree.statements) {
                let key = (file.source.id(), name.folded.as_str());
                if !taken.insert((key, is_type)) && !own.contains(&(key, is_type)) {
                    self.twice(name);
                }
                let globals = &mut self.routines[0].variables.registers;
                if own.contains(&(key, is_type)) || !is_type && globals.contains_key(&key) {
                    continue;
                }
                if is_type {
                    self.classes.extend(self.classes.get(&name.key()).map(|class| (key, *class)));
                } else {
                    self.helpers.extend(self.helpers.get(&name.key()).map(|helper| (key, *helper)));
                    self.constants
                        .extend(self.constants.get(&name.key()).map(|value| (key, *value)));
                    globals.extend(globals.get(&name.key()).map(|register| (key, *register)));
                }
            }
        }
    }

    /// A variable as the debugger names it, which for a used file's own is `tools.count`.
    pub(super) fn shown_name(&self, name: &Name) -> String {
        let file = self.files.iter().find(|file| file.source.id() == name.span.file());
        let is_private =
            name.span.file() != self.code.source.id() && !self.constants.contains_key(&name.key());
        match file.filter(|_| is_private).and_then(|file| file.source.name.split('.').next()) {
            Some(stem) => format!("{stem}.{}", name.text),
            None => name.text.clone(),
        }
    }

    /// A program starts by giving the variables of its used files their values.
    pub(super) fn prepare_used_files(&mut self) {
        let (base, top) = (self.scope.free, Span::new(self.code.source.id(), 0..0));
        for helper in 0..self.routines.len() {
            if matches!(self.routines[helper].sort, Sort::Used) {
                self.emit(top, Op::Call { base, helper: helper as u32 });
            }
        }
    }

    /// Compiles the lines that give values to the constants, and to the variables that are needed.
    /// The others are a trial of the file, which a program that uses it does not want to see.
    pub(super) fn used_file(&mut self, statements: &'a [Statement]) {
        let own = self.routines.iter().filter(|it| it.file == self.file && it.name().is_some());
        let mut needed = BTreeSet::new();
        for routine in own {
            let names = routine.mentions.iter().map(|(name, _)| *name);
            let globals = names
                .filter(|name| routine.sets_fields || routine.variables.register(name).is_none());
            needed.extend(globals.map(Name::key));
        }
        let mut is_kept = vec![false; statements.len()];
        for (statement, is_kept) in statements.iter().zip(&mut is_kept).rev() {
            *is_kept = assignment(statement)
                .is_some_and(|(name, _)| needed.contains(&name.key()) || self.is_constant(name));
            let named = mentions(std::slice::from_ref(statement)).into_iter().filter(|_| *is_kept);
            needed.extend(named.map(|(name, _)| name.key()));
        }
        for (statement, is_kept) in statements.iter().zip(is_kept) {
            let Some((name, value)) = assignment(statement).filter(|_| is_kept) else {
                let changed = self
                    .changed_by(statement)
                    .into_iter()
                    .find(|name| needed.contains(&name.key()));
                changed.inspect(|name| {
                    self.diagnostics
                        .error(name.span, CheckProblem::NotRun { name: name.text.clone() })
                });
                continue;
            };
            self.briefly(|this| {
                let (from, global) = (this.temporary(), this.globals().register(name).unwrap_or(0));
                match this.constants.get(&name.key()) {
                    Some(Some(known)) => this.load(name.span, from, *known),
                    _ => this.value_into(value, from),
                }
                this.emit(name.span, Op::SetGlobal { global, from });
            });
        }
    }

    fn changed_by(&self, statement: &'a Statement) -> Vec<&'a Name> {
        let statement = std::slice::from_ref(statement);
        let assigned =
            mentions(statement).into_iter().filter(|(_, it)| matches!(it, Mention::Declared));
        let mut names = Vec::from_iter(assigned.map(|(name, _)| name));
        walk(statement, &mut |node| {
            if let Node::Simple(Simple::Assign { target, .. }) = node {
                names.extend(root(target));
            }
        });
        walk_expressions(statement, &mut |call| {
            if self.command_called(call).is_some_and(|id| CHANGING_WORDS.contains(&id)) {
                names.extend(call.kind.children().next().and_then(root));
            }
        });
        names
    }
}
