//! What the user does, and what the outside answers.

use super::Key;

/// Something that the user did. Points are in the program's own pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A key went down, or repeats.
    Down(Key),
    /// A key came up.
    Up(Key),
    /// The mouse moved to a point.
    Move(i32, i32),
    /// The left button went down at a point.
    Press(i32, i32),
    /// The left button came up at a point.
    Release(i32, i32),
    /// The outside answered what a script has asked. What the numbers mean depends on the request.
    Answer(u8, u8),
}

impl Event {
    /// A key pressed and released.
    pub(crate) fn tap(key: Key) -> [Self; 2] {
        [Self::Down(key), Self::Up(key)]
    }

    pub(crate) fn is_answer(&self) -> bool {
        matches!(self, Self::Answer(..))
    }

    /// A line typed, and Enter.
    pub(crate) fn entering(line: &str) -> impl Iterator<Item = Self> {
        Self::typing(line).chain(Self::tap(Key::Enter))
    }

    /// Every character of a text, tapped.
    pub(crate) fn typing(text: &str) -> impl Iterator<Item = Self> {
        text.chars().flat_map(|letter| Self::tap(Key::Letter(letter)))
    }
}
