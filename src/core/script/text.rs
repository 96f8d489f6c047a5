//! The texts of a run, which its snapshots share.

use std::ops::Deref;
use std::sync::Arc;

/// A text of more bytes than this stays in the `String` that it was made in.
const LONGEST_COPIED: usize = 4096;

#[derive(Clone, Debug)]
pub(super) enum SharedText {
    /// It takes one allocation, but is a copy.
    Short(Arc<str>),
    Long(Arc<String>),
}

#[derive(Clone, Debug)]
pub(super) struct Text {
    pub(super) string: SharedText,
    letters: u32,
    pub(super) origin: Origin,
}

/// Where a text comes from, which decides whether it counts as the number that it spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Program,
    /// A typed answer, or one of its words.
    Answer,
    /// Letters that were taken out of an answer, which are as often joined as added.
    Letters,
}

impl Origin {
    /// The origin of letters that are taken out of a text with this one.
    pub(super) fn of_letters(self) -> Self {
        if self == Self::Program { self } else { Self::Letters }
    }
}

impl Deref for SharedText {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        match self {
            Self::Short(text) => text,
            Self::Long(text) => text,
        }
    }
}

impl From<&str> for SharedText {
    fn from(text: &str) -> Self {
        Self::Short(text.into())
    }
}

impl From<String> for SharedText {
    fn from(mut text: String) -> Self {
        if text.len() <= LONGEST_COPIED {
            return Self::Short(text.into());
        }
        text.shrink_to_fit();
        Self::Long(Arc::new(text))
    }
}

impl Text {
    pub(super) fn new(string: SharedText) -> Self {
        Self { letters: string.chars().count() as u32, string, origin: Origin::Program }
    }

    pub(super) fn letters(&self) -> usize {
        self.letters as usize
    }

    /// The letters `from..to`, or as many of them as there are.
    pub(super) fn slice(&self, from: usize, to: usize) -> &str {
        let byte = |letter: usize| match self.letters() == self.string.len() {
            true => letter.min(self.letters()),
            false => self.string.char_indices().nth(letter).map_or(self.string.len(), |(at, _)| at),
        };
        &self.string[byte(from)..byte(to.max(from))]
    }
}
