//! Squares, sets of them as bits, and what a king, a rook or a bishop reaches from one.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A square, numbered along the rows from the top left, as a board is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Square(u8);

/// A set of squares; it iterates in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Squares(u64);

/// Steps in columns and rows. The first four lead to higher numbers; the even ones are a rook's.
const DIRECTIONS: [(i32, i32); 8] =
    [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// The squares in each direction from each square, up to the edge.
static RAYS: [[u64; 8]; 64] = rays(7);
static STEPS: [[u64; 8]; 64] = rays(1);

const fn rays(length: i32) -> [[u64; 8]; 64] {
    let (mut rays, mut index) = ([[0; 8]; 64], 0);
    while index < 64 * 8 {
        let (from, direction, mut steps) = (index / 8, index % 8, 1);
        let (origin, (across, down)) = (Square(from as u8), DIRECTIONS[direction]);
        while let Some(to) =
            Square::at(origin.column() + across * steps, origin.row() + down * steps)
        {
            rays[from][direction] |= ((steps <= length) as u64) << to.0;
            steps += 1;
        }
        index += 1;
    }
    rays
}

impl Square {
    /// The square in a column and a row, both counted from 0 at the top left.
    pub(super) const fn at(column: i32, row: i32) -> Option<Self> {
        let inside = 0 <= column && column < 8 && 0 <= row && row < 8;
        if inside { Some(Self((row * 8 + column) as u8)) } else { None }
    }

    /// The square that the lowest six bits number.
    pub(super) fn from_bits(bits: u64) -> Self {
        Self((bits % 64) as u8)
    }

    pub(super) const fn column(self) -> i32 {
        (self.0 % 8) as i32
    }

    pub(super) const fn row(self) -> i32 {
        (self.0 / 8) as i32
    }

    pub(super) fn neighbours(self) -> Squares {
        let [a, b, c, d, e, f, g, h] = STEPS[usize::from(self.0)];
        Squares(a | b | c | d | e | f | g | h)
    }

    /// Its row and column, each way up to and including the first of the `blockers`.
    pub(super) fn lines(self, blockers: Squares) -> Squares {
        self.both_ways(0, blockers) | self.both_ways(2, blockers)
    }

    /// Its diagonals, each way up to and including the first of the `blockers`.
    pub(super) fn diagonals(self, blockers: Squares) -> Squares {
        self.both_ways(1, blockers) | self.both_ways(3, blockers)
    }

    fn both_ways(self, direction: usize, blockers: Squares) -> Squares {
        let rays = &RAYS[usize::from(self.0)];
        let (onward, back) = (rays[direction], rays[direction + 4]);
        // With no blocker the corner square stands in for one, and no ray leads on from there.
        let first = ((onward & blockers.0) | 1 << 63).trailing_zeros() as usize;
        let last = ((back & blockers.0) | 1).ilog2() as usize;
        Squares(onward & !RAYS[first][direction] | back & !RAYS[last][direction + 4])
    }
}

/// The square's name in chess, such as `b8` for the second one.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), 8 - self.row())
    }
}

impl Squares {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(u64::MAX);

    pub(super) fn of(square: Option<Square>) -> Self {
        square.map_or(Self::NONE, Self::from)
    }

    pub(super) fn has(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }
}

impl From<Square> for Squares {
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let first = (self.0 != 0).then_some(Square(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl BitOr for Squares {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Squares {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
