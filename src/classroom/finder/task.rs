//! The exercise that is being marked, as far as names can tell work on it from other work.

use std::collections::BTreeSet;

use super::name;
use crate::core::locale::fold;

/// What stands between a pupil and an exercise in the name of a file. Hand in writes the first.
pub(super) const SEPARATORS: [&str; 4] = [" - ", "_", "-", " "];

/// All its names are folded.
#[derive(Clone)]
pub(in crate::classroom) struct Task {
    id: String,
    /// A pupil may give any program such a name, so a title only hints.
    titles: Vec<String>,
    /// What a person has said to be this exercise.
    chosen: Vec<String>,
    /// The ids and the titles of other exercises.
    others: BTreeSet<String>,
    /// Those of them that pupils may have given to their work on this one.
    borrowed: BTreeSet<String>,
}

/// What some work is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    This,
    Other(String),
}

impl Task {
    pub(in crate::classroom) fn new(
        id: &str,
        titles: &[String],
        others: impl Iterator<Item = String>,
    ) -> Self {
        let titles: Vec<_> = titles.iter().map(|title| fold(title)).collect();
        let others = others.map(|name| fold(&name)).filter(|name| !titles.contains(name)).collect();
        Self { id: fold(id), titles, chosen: Vec::new(), others, borrowed: BTreeSet::new() }
    }

    /// Adds the names of exercises that the class need not know of, and so may use for this one.
    pub(in crate::classroom) fn beside(mut self, names: impl Iterator<Item = String>) -> Self {
        let is_new = |name: &String| !self.titles.contains(name) && !self.others.contains(name);
        self.borrowed = names.map(|name| fold(&name)).filter(is_new).collect();
        self.others.extend(self.borrowed.iter().cloned());
        self
    }

    pub(super) fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn may_be_borrowed(&self, name: &str) -> bool {
        self.borrowed.contains(&fold(name))
    }

    pub(super) fn also_called(&self, names: &[String]) -> Self {
        Self { chosen: names.iter().map(|name| fold(name.trim())).collect(), ..self.clone() }
    }

    pub(super) fn has_chosen(&self) -> bool {
        !self.chosen.is_empty()
    }

    pub(super) fn is_chosen(&self, name: &str) -> bool {
        self.chosen.contains(&fold(name))
    }

    pub(super) fn is_title(&self, name: &str) -> bool {
        self.titles.contains(&fold(name))
    }

    /// The exercise that has exactly this name.
    pub(super) fn named(&self, name: &str) -> Option<Purpose> {
        let folded = fold(name);
        if folded == self.id || self.chosen.contains(&folded) {
            return Some(Purpose::This);
        }
        self.others.contains(&folded).then(|| Purpose::Other(name.to_owned()))
    }

    /// The exercise of a name such as `forest`, `forest (2)` or `Eva - forest`.
    pub(super) fn hinted_by(&self, name: &str) -> Option<Purpose> {
        [name, name::original(name)].into_iter().find_map(|name| {
            let signed = || self.split_other(name).filter(|(rest, _)| name::is_personal(rest));
            self.named(name).or_else(|| Some(self.split(name, SEPARATORS[0]).or_else(signed)?.1))
        })
    }

    /// Whether a name says only what the work is, as `les2`, `pokus` or `forest hotovo` do.
    pub(super) fn is_work(&self, name: &str) -> bool {
        self.is_anonymous(name)
            || name::is_made_of(name, |word| name::is_work_word(word) || self.is_anonymous(word))
    }

    /// Splits `cave Ota` or `xnovak_cave`, but not `Nick Cave`, which is written as a person's name is.
    pub(super) fn split_other<'a>(&self, name: &'a str) -> Option<(&'a str, Purpose)> {
        let split = SEPARATORS.iter().find_map(|separator| self.split(name, separator));
        split.filter(|(_, purpose)| *purpose != Purpose::This && name::proper_words(name).is_none())
    }

    /// Whether a name says only which exercise it is, and so nothing of whose work.
    pub(super) fn is_anonymous(&self, name: &str) -> bool {
        [name, name::original(name)]
            .iter()
            .any(|own| self.named(own).is_some() || self.is_title(own))
    }

    /// The rest of a name that starts or ends with an exercise's, and that exercise.
    pub(super) fn split<'a>(&self, name: &'a str, separator: &str) -> Option<(&'a str, Purpose)> {
        if self.is_anonymous(name) {
            return None;
        }
        name.match_indices(separator).find_map(|(at, _)| {
            let (before, after) = (&name[..at], &name[at + separator.len()..]);
            let split = self.named(after).map(|purpose| (before, purpose));
            split
                .or_else(|| Some((after, self.named(before)?)))
                .filter(|(rest, _)| !rest.is_empty())
        })
    }
}
