//! The exercise that is being marked, as far as names can tell work on it from other work.

use std::collections::BTreeSet;

use super::name;
use crate::locale::fold;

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
    /// The ids of other exercises.
    others: BTreeSet<String>,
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
        let titles = titles.iter().map(|title| fold(title)).collect();
        Self {
            id: fold(id),
            titles,
            chosen: Vec::new(),
            others: others.map(|id| fold(&id)).collect(),
        }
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
        [name, name::original(name)]
            .into_iter()
            .find_map(|name| self.named(name).or_else(|| Some(self.split(name, SEPARATORS[0])?.1)))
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
