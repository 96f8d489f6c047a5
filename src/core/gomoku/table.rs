//! The transposition table: what earlier searches found out about a position.

use super::processor::prefetch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// A proven result counts its plies from this position.
    pub(super) score: i32,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) estimate: i32,
    pub(super) best: Option<usize>,
}

/// The hash, then an [`Entry`] and its age. Plain integers come zeroed from the system for free.
type Slot = [u64; 2];

const NO_CELL: u64 = 511;
const AGE_SHIFT: u32 = 59;
/// The depth that an entry of an earlier search must have in addition, to be kept instead.
const FRESH_WORTH: i32 = 128;

pub(super) struct Table {
    buckets: Vec<[Slot; 2]>,
    age: u64,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        Self { buckets: vec![[[0; 2]; 2]; (bytes / size_of::<[Slot; 2]>()).max(1)], age: 0 }
    }

    /// Marks all entries as the first to be replaced.
    pub(super) fn start_search(&mut self) {
        self.age = (self.age + 1) % 32;
    }

    fn index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    /// Says that `hash`, or one that differs in its low bits, is about to be looked up.
    pub(super) fn expect(&self, hash: u64) {
        prefetch(&self.buckets[self.index(hash)]);
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        let bucket = &self.buckets[self.index(hash)];
        let data = bucket.iter().find(|slot| slot[0] == hash)?[1];
        let best = data >> 48 & NO_CELL;
        Some(Entry {
            score: (data as i16).into(),
            estimate: ((data >> 16) as i16).into(),
            depth: depth_of(data),
            best: (best != NO_CELL).then_some(best as usize),
            bound: match data >> 57 & 3 {
                0 => Bound::Upper,
                1 => Bound::Lower,
                _ => Bound::Exact,
            },
        })
    }

    pub(super) fn put(&mut self, hash: u64, entry: Entry) {
        let (index, age) = (self.index(hash), self.age);
        let bucket = &mut self.buckets[index];
        let worth = |[key, data]: Slot| match key {
            _ if key == hash => i32::MIN,
            _ if data >> AGE_SHIFT == age => depth_of(data) + FRESH_WORTH,
            _ => depth_of(data),
        };
        let data = u64::from(entry.score as u16)
            | u64::from(entry.estimate as u16) << 16
            | u64::from(entry.depth as u16) << 32
            | entry.best.map_or(NO_CELL, |cell| cell as u64) << 48
            | (entry.bound as u64) << 57
            | age << AGE_SHIFT;
        bucket[usize::from(worth(bucket[1]) < worth(bucket[0]))] = [hash, data];
    }
}

fn depth_of(data: u64) -> i32 {
    ((data >> 32) as i16).into()
}
