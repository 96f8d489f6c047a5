//! Finds two names that their author tells apart by case or accents, which make one name here.

use super::Compiler;
use super::mentions::Mention;
use super::problem::CheckProblem;
use super::variables::History;
use crate::core::locale::as_typed;
use crate::core::run::Fix;
use crate::core::script::syntax::Name;

fn spelt_alike(one: &Name, other: &Name) -> bool {
    one.text == other.text || as_typed(&one.text) == as_typed(&other.text)
}

/// The occurrences that start a variable afresh, which `count = count + 1` does not.
fn introductions<'a>(history: &History<'a>) -> impl Iterator<Item = &'a Name> {
    history.iter().enumerate().filter_map(|(index, occurrence)| {
        let is_afresh = match occurrence.mention {
            Mention::Assigned(value) => {
                let earlier = history[..index].iter().rev();
                let mut inside = earlier.take_while(|read| value.span.contains(read.name.span));
                !inside.any(|read| spelt_alike(read.name, occurrence.name))
            }
            other => matches!(other, Mention::Declared | Mention::Parameter),
        };
        is_afresh.then_some(occurrence.name)
    })
}

impl<'a> Compiler<'a> {
    /// `global` is the variable of the whole program that this one hides.
    pub(super) fn check_spellings(&mut self, history: &History<'a>, global: Option<&History<'a>>) {
        let Some(first) = introductions(history).next() else { return };
        let names = || history.iter().map(|occurrence| occurrence.name);
        let is_other = |name: &&Name| !spelt_alike(name, first);
        let hidden = global.and_then(|global| introductions(global).next()).filter(is_other);
        let hidden = hidden.and_then(|hidden| names().find(|name| spelt_alike(name, hidden)));
        let Some(other) = hidden.or_else(|| introductions(history).find(is_other)) else { return };
        let spelt = |like| names().filter(move |name| spelt_alike(name, like));
        let apart = self.rename(spelt(if hidden.is_some() { first } else { other }));
        let joined: Fix = spelt(other).map(|name| name.span.replaced(&first.text)).collect();
        let problem =
            CheckProblem::TwoSpellings { name: other.text.clone(), first: first.text.clone() };
        // Two things would each be read under their own spelling.
        let is_read =
            |like| history.iter().any(|one| one.mention.reads() && spelt_alike(one.name, like));
        let fixes = if hidden.is_some() || is_read(first) && is_read(other) {
            [apart, joined]
        } else {
            [joined, apart]
        };
        // `lives = LIVES` can only mean two things.
        let is_copy = history.iter().any(|one| {
matches!(one.mention, Mention::Assigned(value) if one.name.span == other.span && spelt(first).any(|name| name.span == value.span))
});
        let fixes = if is_copy { vec![self.rename(spelt(other))] } else { fixes.into() };
        self.diagnostics.mend(other.span, problem, fixes);
    }
}
