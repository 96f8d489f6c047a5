//! Tells whether programs are the same but for their language, comments, spacing and case.

use std::collections::BTreeSet;

use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

use crate::core::locale::{Keyword, Language, Words, fold};
use crate::core::script::{Glossary, Role, Script, highlight};
use crate::project::Bundle;

/// Two pupils who write this many lines of their own alike did not do so by chance.
pub(super) const SHORTEST_COPY: usize = 12;

/// Translating takes 150 times a source's bytes, so a longer one is compared as it is written.
const LONGEST_TRANSLATED: usize = 256 << 10;

/// A hash of each line that does something.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Likeness(Vec<u64>);

impl Likeness {
    pub(super) fn of(bundle: &Bundle) -> Self {
        let translate = |script: Script| {
            script.translate(Language::English, &bundle.assets, &Glossary::default())
        };
        let script = (bundle.source.len() <= LONGEST_TRANSLATED).then(|| bundle.script(&[]));
        let english = script.and_then(translate);
        let hash = |line: &str| {
            let pieces = highlight(line, Language::English)
                .into_iter()
                .filter(|(_, role)| *role != Role::Comment);
            let words: Vec<_> = pieces.map(|(bytes, _)| fold(&line[bytes])).collect();
            words
                .first()
                .filter(|first| {
                    Words::of(Language::English).keyword(first) != Some(Keyword::Language)
                })
                .map(|_| xxh3_64(words.join(" ").as_bytes()))
        };
        Self(english.as_ref().unwrap_or(&bundle.source).lines().filter_map(hash).collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The same for the same programs, and short enough to keep for a whole school.
    pub(super) fn digest(&self) -> u128 {
        xxh3_128(bytemuck::cast_slice(&self.0))
    }

    /// Whether it is the other program, or has all of it inside where that cannot be chance.
    pub(super) fn gives_away(&self, other: &Self) -> bool {
        let is_inside = || self.0.windows(other.0.len()).any(|lines| lines == other.0);
        !other.is_empty() && (self == other || other.is_distinctive(&[]) && is_inside())
    }

    /// Whether so much of it is in none of the `starters` that its like must be a copy. The lines have
    /// to vary too, since a row of steps and turns is what any beginner would write.
    pub(super) fn is_distinctive(&self, starters: &[Self]) -> bool {
        let given: BTreeSet<_> = starters.iter().flat_map(|starter| &starter.0).collect();
        let own: Vec<_> = self.0.iter().filter(|line| !given.contains(line)).collect();
        own.len() >= SHORTEST_COPY && BTreeSet::from_iter(own).len() >= SHORTEST_COPY / 2
    }
}
