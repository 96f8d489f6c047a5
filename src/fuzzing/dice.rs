//! Choices that are read from bytes, so that a fuzzer which changes a byte changes one choice.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Once the bytes are used up, each choice is the first, which should be the simplest.
pub(super) struct Dice<'a>(pub(super) &'a [u8]);

/// Bytes enough for a long program.
pub(super) fn throws(seed: u64) -> Vec<u8> {
    let mut bytes = vec![0; 1500];
    Xoshiro256PlusPlus::seed_from_u64(seed).fill_bytes(&mut bytes);
    bytes
}

impl Dice<'_> {
    pub(super) fn below(&mut self, end: usize) -> usize {
        let mut byte = || usize::from(self.0.split_off_first().copied().unwrap_or(0));
        let throw = if end > 64 { byte() << 8 | byte() } else { byte() };
        throw % end
    }

    pub(super) fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
