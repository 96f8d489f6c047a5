//! Gathers all that a program does with each variable, for the checks of its names.

use std::collections::BTreeMap;

use super::Compiler;
use super::mentions::Mention;
use crate::core::locale::fold;
use crate::core::run::Fix;
use crate::core::script::syntax::Name;

/// One place where a variable is named.
#[derive(Clone, Copy)]
pub(super) struct Occurrence<'a> {
    pub(super) name: &'a Name,
    pub(super) mention: Mention<'a>,
    pub(super) routine: usize,
}

/// A variable's occurrences: routine by routine, the top level first, and as they are worked out.
pub(super) type History<'a> = [Occurrence<'a>];

impl<'a> Compiler<'a> {
    /// Finds the names that stand for something else than their author means.
    pub(super) fn check_variables(&mut self) {
        let histories = self.histories();
        for (&(owner, folded), history) in &histories {
            let global = histories.get(&(0, folded)).filter(|_| owner > 0);
            self.check_spellings(history, global.map(Vec::as_slice));
            self.check_hiding(history);
            for own in history.chunk_by(|one, next| one.routine == next.routine) {
                self.enter(own[0].routine);
                if !self.check_field(own, owner == 0)
                    && owner == 0
                    && self.routine().name().is_some()
                {
                    self.check_scratch(own, history);
                }
            }
        }
        // A used file has been checked by itself.
        let first = self.routines.iter().rposition(|it| it.file != self.file).unwrap_or(0);
        (first + 1..self.routines.len()).for_each(|helper| self.check_hiding_helper(helper));
    }

    /// By the routine that owns the variable, and its folded name.
    fn histories(&self) -> BTreeMap<(usize, &'a str), Vec<Occurrence<'a>>> {
        let mut histories = BTreeMap::<_, Vec<_>>::new();
        for (number, routine) in self
            .routines
            .iter()
            .enumerate()
            .filter(|(_, own)| !own.sets_fields && own.file == self.file)
        {
            let parameters = routine.variables.names.iter().take(routine.parameters);
            let parameters = parameters.map(|name| (*name, Mention::Parameter));
            for (name, mention) in parameters.chain(routine.mentions.iter().copied()) {
                let owner = [number, 0]
                    .into_iter()
                    .find(|owner| self.routines[*owner].variables.register(name).is_some());
                if let Some(owner) = owner.filter(|_| !matches!(mention, Mention::Called)) {
                    let occurrence = Occurrence { name, mention, routine: number };
                    histories.entry((owner, name.folded.as_str())).or_default().push(occurrence);
                }
            }
        }
        histories
    }

    /// Gives some names another that the program does not have yet.
    pub(super) fn rename(&self, names: impl IntoIterator<Item = &'a Name>) -> Fix {
        let mut names = names.into_iter().peekable();
        let Some(first) = names.peek() else { return Fix::default() };
        let mut numbered = (2..).map(|number| format!("{}{number}", first.text));
        let new = numbered.find(|name| !self.is_own(&fold(name))).unwrap_or_default();
        names.map(|name| name.span.replaced(&new)).collect()
    }
}
