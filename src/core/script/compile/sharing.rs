//! Finds the names in a helper of which it is not clear whose they are: the helper's, the whole
//! program's or an object's.

use std::collections::BTreeSet;

use super::Compiler;
use super::mentions::Mention;
use super::problem::CheckProblem;
use super::variables::History;
use crate::core::locale::Keyword;
use crate::core::run::Fix;
use crate::core::script::code::Member;
use crate::core::script::syntax::{Expr, ExprKind, Literal, Name, Statement};

/// The search for a helper's way back to itself gives up after this many, to stay linear.
const MOST_FOLLOWED: usize = 50;

impl<'a> Compiler<'a> {
    /// A field that a method names without `self`. `own` is what this method does with the name.
    pub(super) fn check_field(&mut self, own: &History<'a>, is_global: bool) -> bool {
        let first = own[0];
        if !matches!(self.own_member(first.name), Some(Member::Field(_)))
            || self.is_constant(first.name)
        {
            return false;
        }
        let of_self =
            |name: &Name| name.span.preceded(format!("{}.", self.word(Keyword::SelfValue)));
        if matches!(first.mention, Mention::Parameter) {
            // `x = x` is meant to give the parameter to the field.
            let copy = own.iter().find(|one| {
                matches!(one.mention, Mention::Assigned(value)
                    if value.as_name().is_some_and(|name| name.folded == one.name.folded))
            });
            let Some(name) = copy.map(|copy| copy.name) else { return false };
            let (problem, fix) = (self.bare_field(name), of_self(name));
            self.diagnostics.mend(name.span, problem, [fix]);
            return true;
        }
        // Whoever writes both `self.x` and `x`, and uses the second, knows them apart.
        let is_used =
            own.iter().any(|one| one.mention.reads()) && (is_global || !first.mention.reads());
        let is_said =
            own.iter().any(|one| matches!(one.mention, Mention::Declared | Mention::Shared));
        if is_said || is_used && self.routine().members.contains(first.name.folded.as_str()) {
            return false;
        }
        let word = self.word(if is_global { Keyword::Global } else { Keyword::Local });
        let other = match first.mention {
            Mention::Assigned(_) => Some(first.name.span.preceded(format!("{word} "))),
            _ => self.first_line(&format!("{word} {}", first.name.text)).filter(|_| is_global),
        };
        let fixes = [own.iter().map(|one| of_self(one.name)).collect()].into_iter().chain(other);
        self.diagnostics.mend(first.name.span, self.bare_field(first.name), fixes);
        true
    }

    /// Whether a command's name is also a field's, which this method never names with `self`.
    pub(super) fn is_bare_field(&self, name: &Name) -> bool {
        matches!(self.own_member(name), Some(Member::Field(_)))
            && !self.routine().sets_fields
            && !self.routine().members.contains(name.folded.as_str())
            && !self.has_syntax_errors
    }

    /// Starts the routine with one more line.
    fn first_line(&self, code: &str) -> Option<Fix> {
        let first = match self.routine().body.first()? {
            Statement::Simple(line, _) => line,
            Statement::Block(block) => &block.parts[0].line,
        };
        Some(self.mender().add_line(
            self.routine().name()?.span,
            self.mender().margin(first.span),
            code,
        ))
    }

    /// A helper that overwrites a global and then reads it may be only making a note there. It is
    /// not, if another helper reads it too, or the top level only gave it a blank value to share it.
    pub(super) fn check_scratch(&mut self, own: &History<'a>, all: &History<'a>) {
        let [first, later @ ..] = own else { return };
        let Mention::Assigned(_) = first.mention else { return };
        if !later.iter().any(|one| one.mention.reads())
            || own.iter().any(|one| matches!(one.mention, Mention::Shared))
            || self.is_constant(first.name)
            || self.diagnostics.is_full()
        {
            return;
        }
        let mut helpers = all.chunk_by(|one, next| one.routine == next.routine);
        let is_shared = helpers.any(|own| own[0].routine > 0 && own[0].mention.reads());
        let top_needs_it = all
            .iter()
            .filter(|one| self.routines[one.routine].name().is_none())
            .any(|one| match one.mention {
                Mention::Assigned(value) => !self.is_blank(value),
                other => matches!(other, Mention::Updated | Mention::Declared),
            });
        let is_returned = later.iter().any(|one| matches!(one.mention, Mention::Returned));
        let is_flag = own.iter().all(|one| match one.mention {
            Mention::Assigned(value) => self.known(value).is_some(),
            other => !other.changes(),
        });
        // A call of itself overwrites the note, whoever else uses the variable.
        let is_overwritten = !is_flag && self.is_recursive();
        if !is_shared && (top_needs_it || is_returned) || is_overwritten {
            let [local, global] =
                [Keyword::Local, Keyword::Global].map(|keyword| self.word(keyword));
            let mut fixes =
                [&local, &global].map(|word| first.name.span.preceded(format!("{word} ")));
            // A helper that gives nothing back is more likely there to set the variable.
            if !self.routine().returns
                && !is_overwritten
                && !all.iter().any(|one| matches!(one.mention, Mention::Declared))
            {
                fixes.reverse();
            }
            let problem = CheckProblem::Scratch { name: first.name.text.clone(), local, global };
            self.diagnostics.mend(first.name.span, problem, fixes);
        }
    }

    fn is_blank(&self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::Literal(literal, _) => {
                [Literal::Whole(0), Literal::Text(String::new())].contains(literal)
            }
            ExprKind::List(items) => items.is_empty(),
            ExprKind::Name(name, None) => {
                matches!(self.words.id(&name.folded), Some("nothing" | "false"))
            }
            _ => false,
        }
    }

    /// Whether the routine can be called again before it has returned.
    fn is_recursive(&self) -> bool {
        let (mut pending, mut seen) = (vec![self.scope.routine], BTreeSet::new());
        while let Some(caller) = pending.pop().filter(|_| seen.len() < MOST_FOLLOWED) {
            let callees = self.routines[caller].callees.iter().take(MOST_FOLLOWED);
            pending.extend(callees.filter(|callee| seen.insert(**callee)));
        }
        seen.contains(&self.scope.routine)
    }
}
