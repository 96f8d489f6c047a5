//! Sets of squares as bits. Inside the engine a square is a cell: its number in row order.

use std::ops::{BitAndAssign, BitOrAssign};

/// The largest board's 400 cells rounded up, so that a mask can stand in for a bounds check.
pub(super) const CELL_SLOTS: usize = 512;
const WORDS: usize = CELL_SLOTS / 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellSet([u64; WORDS]);

impl CellSet {
    pub(super) fn of(cell: usize) -> Self {
        let mut set = Self::default();
        set.insert(cell);
        set
    }

    /// Those of the first `count` cells whose flag is 1 and not 0.
    pub(super) fn flagged(flags: &[u8; CELL_SLOTS], count: usize) -> Self {
        let mut set = Self::default();
        for (word, flags) in
            set.0.iter_mut().zip(flags.as_chunks::<64>().0).take(count.div_ceil(64))
        {
            // The product gathers the lowest bit of each byte in its highest byte.
            let gathered =
                |flags| (u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
            *word = u64::from_le_bytes(std::array::from_fn(|at| gathered(flags.as_chunks().0[at])));
        }
        set
    }

    pub(super) fn insert(&mut self, cell: usize) {
        self.0[cell / 64 % WORDS] |= 1 << (cell % 64);
    }

    pub(super) fn toggle(&mut self, cell: usize) {
        self.0[cell / 64 % WORDS] ^= 1 << (cell % 64);
    }

    pub(super) fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64 % WORDS] >> (cell % 64) & 1 != 0
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// The cells in rising order.
    pub(super) fn iter(self) -> Cells {
        let words_left = (0..WORDS).fold(0, |mask, i| mask | u32::from(self.0[i] != 0) << i);
        Cells { set: self, words_left }
    }
}

pub(super) struct Cells {
    set: CellSet,
    words_left: u32,
}

impl Iterator for Cells {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.words_left == 0 {
            return None;
        }
        let index = self.words_left.trailing_zeros() as usize % WORDS;
        let word = &mut self.set.0[index];
        let cell = index * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.words_left &= self.words_left - u32::from(*word == 0);
        Some(cell)
    }
}

impl BitAndAssign for CellSet {
    fn bitand_assign(&mut self, other: Self) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word &= other;
        }
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word |= other;
        }
    }
}
