//! The means of programming that can be seen to do a share of a run's work.

use crate::core::locale::Keyword;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Construct {
    /// One that starts with this keyword, or any.
    Loop(Option<Keyword>),
    Helper,
    Recursion,
    Variable,
    List,
}

impl Construct {
    pub(crate) const LOOPS: [Keyword; 3] = [Keyword::Repeat, Keyword::While, Keyword::For];

    /// The one that a word of an exercise's rules names.
    pub(crate) fn named(word: &str) -> Option<Self> {
        Some(match (Keyword::with_id(word), word) {
            (Some(keyword), _) if Self::LOOPS.contains(&keyword) => Self::Loop(Some(keyword)),
            (Some(Keyword::Helper), _) => Self::Helper,
            (_, "loop") => Self::Loop(None),
            (_, "recursion") => Self::Recursion,
            (_, "variable") => Self::Variable,
            (_, "list") => Self::List,
            _ => return None,
        })
    }
}

pub(crate) fn is_construct(word: &str) -> bool {
    Construct::named(word).is_some()
}
