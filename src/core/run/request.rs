//! What a program asks of the outside. The driver answers with an event, which is recorded.

use std::fmt;

use super::Event;
use crate::core::locale::{Message, with_digits};

/// Work that takes too long for a frame. Only whoever asks knows what it is about.
pub(crate) trait Request: fmt::Debug + Send + Sync {
    /// Works out the answer, which depends on the request alone unless `should_stop` says yes.
    /// That is asked several times a millisecond.
    fn answer(&self, should_stop: &mut dyn FnMut() -> bool) -> Option<Answer>;

    /// A text from which another copy of the program can answer it.
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "a page's worker")
    )]
    fn written(&self) -> String;

    /// Refuses an answer that cannot be one to this request, as an input file's may not be.
    fn check(&self, answer: Answer) -> Result<(), Message>;
}

/// Two small numbers. An input file has the first as a letter and counts the second from 1, so 7
/// and 10 are `h11`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer(pub(crate) u8, pub(crate) u8);

impl Answer {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = with_digits(text);
        let number = text.strip_prefix(|letter: char| letter.is_ascii_lowercase())?;
        let second = number.trim_start().parse::<u8>().ok()?.checked_sub(1)?;
        Some(Self(text.bytes().next()? - b'a', second))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('a'..='z').nth(self.0.into()).unwrap_or('?');
        write!(f, "{letter}{}", u16::from(self.1) + 1)
    }
}

impl From<Answer> for Event {
    fn from(Answer(first, second): Answer) -> Self {
        Self::Answer(first, second)
    }
}
