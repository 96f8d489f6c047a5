//! Warns of names that work, but probably not as the pupil thinks.

use std::collections::{BTreeMap, BTreeSet};

use super::mentions::Mention;
use super::problem::CheckProblem;
use super::{Compiler, Routine};
use crate::script::syntax::{Expr, ExprKind, Literal, Name};

/// What one routine does with each name, in order.
type Histories<'a> = BTreeMap<&'a str, Vec<(&'a Name, Mention<'a>)>>;

fn histories<'a>(routine: &Routine<'a>) -> Histories<'a> {
    let mut histories = Histories::new();
    for (name, mention) in
        routine.mentions.iter().filter(|(_, mention)| !matches!(mention, Mention::Called))
    {
        histories.entry(&name.folded).or_default().push((name, *mention));
    }
    histories
}

impl<'a> Compiler<'a> {
    pub(super) fn warn_of_hiding(&mut self, own: &Name) {
        if self.warned.insert(own.span) {
            self.diagnostics.warn(own.span, CheckProblem::Hides { name: own.text.clone() });
        }
    }

    /// The names that are given nothing but typed answers, anywhere in the program.
    pub(super) fn find_answers(&self) -> BTreeSet<&'a str> {
        let (mut answers, mut others) = (BTreeSet::new(), BTreeSet::new());
        let is_ask = |name: &Name| {
            self.words.id(&name.folded) == Some("ask") && !self.own.contains(&name.folded)
        };
        for (name, mention) in self.routines.iter().flat_map(|routine| &routine.mentions) {
            let name: &'a Name = name;
            match mention {
                Mention::Assigned(Expr { kind: ExprKind::Name(called, _), .. })
                    if is_ask(called) =>
                {
                    answers.insert(name.folded.as_str());
                }
                Mention::Assigned(_) | Mention::Declared => _ = others.insert(name.folded.as_str()),
                _ => {}
            }
        }
        &answers - &others
    }

    fn is_parameter(&self, name: &Name) -> bool {
        let routine = self.routine();
        let end = routine.parameters + usize::from(routine.class.is_some());
        routine.variables.register(name).is_some_and(|register| (register as usize) < end)
    }

    /// A typed answer is a text, so it never equals a number.
    pub(super) fn warn_of_answer(&mut self, left: &Expr, right: &Expr) {
        if let (Some(name), ExprKind::Literal(Literal::Whole(_) | Literal::Real(_), _)) =
            (left.as_name(), &right.kind)
            && self.answers.contains(name.folded.as_str())
            && !self.is_parameter(name)
        {
            let (name, ask) = (name.text.clone(), self.word("ask_number"));
            self.diagnostics
                .warn(left.span.to(right.span), CheckProblem::AnswerIsText { name, ask });
        }
    }

    pub(super) fn warn_of_names(&mut self) {
        let all: Vec<_> = self.routines.iter().map(histories).collect();
        let (mut read, mut shared) = (BTreeSet::new(), BTreeSet::new());
        for (routine, histories) in self.routines.iter().zip(&all).skip(1) {
            for (folded, history) in histories
                .iter()
                .filter(|(_, history)| routine.variables.register(history[0].0).is_none())
            {
                read.extend(history.iter().any(|(_, mention)| mention.reads()).then_some(*folded));
                shared.extend(history[0].1.reads().then_some(*folded));
            }
        }
        for (number, histories) in all.iter().enumerate() {
            self.scope.routine = number;
            if self.routine().sets_fields {
                continue;
            }
            self.warn_of_endless_helper();
            for (folded, history) in histories {
                match self.routine().variables.declaration(history[0].0) {
                    Some(own) => {
                        self.warn_of_variable(own, history, number == 0 && read.contains(folded))
                    }
                    None if shared.contains(folded) => {}
                    None => {
                        self.warn_of_scratch(history, all[0].get(folded).map_or(&[], Vec::as_slice))
                    }
                }
            }
        }
    }

    /// A helper with a command's name that calls that name calls itself, not the command.
    fn warn_of_endless_helper(&mut self) {
        let routine = self.routine();
        let calls_itself =
            |own: &&Name| routine.mentions.iter().any(|(name, _)| name.folded == own.folded);
        let own = routine.name.filter(|own| {
            routine.class.is_none() && !routine.returns && self.command_named(own).is_some()
        });
        if let Some(own) = own.filter(calls_itself) {
            self.warn_of_hiding(own);
        }
    }

    fn warn_of_variable(
        &mut self,
        own: &Name,
        history: &[(&Name, Mention<'_>)],
        read_by_helpers: bool,
    ) {
        if self.is_parameter(own) {
            // `x = x` is meant to give the parameter to the field.
            let copied = history.iter().find(|(_, mention)| {
                matches!(mention, Mention::Assigned(value)
                    if value.as_name().is_some_and(|name| name.folded == own.folded))
            });
            if let Some((name, _)) = copied.filter(|_| self.own_member(own).is_some()) {
                self.diagnostics.warn(name.span, self.bare_field(name));
            }
            return;
        }
        let is_assigned = history.iter().all(|(_, mention)| !matches!(mention, Mention::Declared));
        let is_read = read_by_helpers || history.iter().any(|(_, mention)| mention.reads());
        if is_assigned && !is_read && self.own_member(own).is_some() {
            self.diagnostics.warn(own.span, self.bare_field(own));
        } else if self.command_named(own).is_some()
            && (history[0].1.reads() || is_assigned && !is_read)
        {
            self.warn_of_hiding(own);
        }
    }

    /// A helper that overwrites a global and then reads it is probably only making a note there,
    /// unless the top level merely gave the global a blank value to share it.
    fn warn_of_scratch(
        &mut self,
        history: &[(&Name, Mention<'_>)],
        at_top: &[(&Name, Mention<'_>)],
    ) {
        let [(name, Mention::Assigned(_)), later @ ..] = history else { return };
        let top_needs_it = at_top.iter().any(|(_, mention)| match mention {
            Mention::Assigned(value) => !self.is_blank(value),
            other => matches!(other, Mention::Updated | Mention::Declared),
        });
        let is_scratch = |mention: Mention<'_>| {
            matches!(mention, Mention::Returned) || top_needs_it && mention.reads()
        };
        if later.iter().any(|(_, mention)| is_scratch(*mention)) && !self.is_constant(name) {
            self.diagnostics.warn(
                name.span,
                CheckProblem::Scratch { name: name.text.clone(), local: self.word("local") },
            );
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
}
