//! What an exercise's rules ask about a program's text.

mod courtesy;
mod outline;

use std::collections::BTreeSet;

use super::Script;
use super::code::{Member, Op};
use super::compile::Use;
use crate::core::judging::Construct;
use crate::core::judging::outline::Role;
use crate::core::locale::Word;

/// What a rule can name besides the language's own words.
pub(crate) const FEATURES: [&str; 3] = ["loop", "recursion", "variable"];

impl Script {
    /// Whether a correct program uses a word or one of the [`FEATURES`]. A helper counts only if
    /// it is called.
    pub(crate) fn uses(&self, id: &'static str) -> bool {
        let is_written = |word: Word| {
            self.tree.keywords.iter().any(|(_, keyword)| word == *keyword)
                || self.uses.values().any(|used| *used == Use::Word(word))
        };
        let word = Word::from(id);
        match Construct::named(id) {
            Some(Construct::Loop(None)) => {
                Construct::LOOPS.map(Word::from).into_iter().any(is_written)
            }
            Some(Construct::Variable) => {
                self.outline().lines.iter().any(|line| line.role == Role::Assignment)
            }
            Some(Construct::List) => {
                is_written(word) || self.code.ops.iter().any(|op| matches!(op, Op::MakeList { .. }))
            }
            Some(Construct::Helper) => {
                is_written(word) && self.roots().any(|root| self.callees(root).next().is_some())
            }
            Some(Construct::Recursion) => self.roots().any(|root| self.is_recursive(root)),
            Some(Construct::Loop(Some(_))) | None => is_written(word),
        }
    }

    /// The routines that run with no call: the top level, and each `when`.
    fn roots(&self) -> impl Iterator<Item = usize> {
        [0].into_iter().chain(self.code.whens.iter().map(|when| when.routine))
    }

    /// The helpers that one may call, where the top level is number 0.
    fn callees(&self, helper: usize) -> impl Iterator<Item = usize> {
        let code = &self.code;
        let end = code.helpers.get(helper + 1).map_or(code.ops.len(), |next| next.entry as usize);
        let called =
            code.ops[code.helpers[helper].entry as usize..end].iter().flat_map(|op| match *op {
                Op::Call { helper, .. } => vec![Member::Method(helper)],
                Op::CallMethod { member, .. } => {
                    code.classes.iter().filter_map(|class| class.member(member)).collect()
                }
                _ => Vec::new(),
            });
        called.filter_map(|member| {
            if let Member::Method(helper) = member { Some(helper as usize) } else { None }
        })
    }

    /// Whether the calls from one of those can come back to a helper that is still running.
    fn is_recursive(&self, root: usize) -> bool {
        let (mut path, mut open, mut seen) =
            (vec![(root, self.callees(root))], BTreeSet::new(), BTreeSet::new());
        while let Some((helper, callees)) = path.last_mut() {
            match callees.next() {
                Some(next) if open.contains(&next) => return true,
                Some(next) if seen.insert(next) => {
                    open.insert(next);
                    path.push((next, self.callees(next)));
                }
                Some(_) => {}
                None => {
                    open.remove(helper);
                    path.pop();
                }
            }
        }
        false
    }
}
