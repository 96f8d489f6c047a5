//! A square of the board and its written form, such as `c8`.

use std::fmt;

/// A square, counted from 0. `a1` is (0, 0); the game shows it at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Point {
    pub(crate) x: u8,
    pub(crate) y: u8,
}

impl Point {
    pub(crate) const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Reads `c8` or `H11`, ignoring spaces around either part. The square may lie off a board.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (column, row) = text.trim().split_at_checked(1)?;
        let letter = column.bytes().next()?.to_ascii_lowercase();
        let row = row.trim_start();
        if !letter.is_ascii_lowercase() || !row.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let y = row.parse::<u8>().ok()?.checked_sub(1)?;
        Some(Self::new(letter - b'a', y))
    }

    /// The square's number in row order, on a board that holds it.
    pub(super) fn index(self, size: usize) -> usize {
        usize::from(self.y) * size + usize::from(self.x)
    }

    pub(super) fn from_index(index: usize, size: usize) -> Self {
        Self::new((index % size) as u8, (index / size) as u8)
    }

    /// The number of a chess king's steps to `other`.
    pub(super) fn distance(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = ('a'..='z').nth(self.x.into()).unwrap_or('?');
        write!(f, "{column}{}", u16::from(self.y) + 1)
    }
}
