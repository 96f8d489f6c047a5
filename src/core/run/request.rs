//! What a program asks of the outside. The driver answers with an event, which is recorded.

use std::fmt;

use crate::core::locale::with_digits;

/// A move from the piškvorky engine, for a game that is not over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    /// A square board; the first row is row 1.
    pub(crate) rows: Vec<Vec<Mark>>,
    /// From 1 to [`Self::LEVELS`].
    pub(crate) level: usize,
    /// The game is drawn at this many stones.
    pub(crate) stone_limit: Option<usize>,
    /// Decides the lower levels' mistakes.
    pub(crate) seed: u64,
}

/// What a square holds, as the player to move sees it. The numbers are those that scripts use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Empty = 0,
    Mine = 1,
    Theirs = 2,
}

/// A square that is counted from 0 and written like `h11`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) column: u8,
    pub(crate) row: u8,
}

impl Request {
    pub(crate) const LEVELS: i64 = 5;

    pub(crate) fn is_free(&self, square: Square) -> bool {
        let row = self.rows.get(usize::from(square.row));
        row.and_then(|row| row.get(usize::from(square.column))) == Some(&Mark::Empty)
    }
}

impl Square {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = with_digits(text);
        let row = text.strip_prefix(|letter: char| letter.is_ascii_lowercase())?;
        let row = row.trim_start().parse::<u8>().ok()?.checked_sub(1)?;
        Some(Self { column: text.bytes().next()? - b'a', row })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('a'..='z').nth(self.column.into()).unwrap_or('?');
        write!(f, "{letter}{}", u16::from(self.row) + 1)
    }
}
