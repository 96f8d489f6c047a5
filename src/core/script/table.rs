//! A table: values under keys, in the order in which the keys came.

use std::hash::{Hash, Hasher};

use indexmap::{Equivalent, IndexSet};

use super::real;
use super::text::{Origin, SharedText, Text};
use super::value::Value;

/// What an entry counts as, besides the letters of its key, and what a table does besides its entries.
pub(super) const ENTRY_BYTES: usize = 120;
const TABLE_BYTES: usize = 2 * ENTRY_BYTES;

/// A smaller table finds its keys as fast by their hashes.
const LEAST_INDEXED: usize = 16;

#[derive(Clone, Debug)]
pub(super) enum TableKey {
    Number(Value),
    Text(Text),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    keys: IndexSet<TableKey, foldhash::fast::RandomState>,
    /// In the order of the keys.
    pub(super) values: Vec<Value>,
    /// The bytes of the keys' letters.
    letters: usize,
    /// Where a whole number was last found, which is the first place to look.
    recent: usize,
    /// For each whole number from 0 on, its place and one more, or 0 if it is no key. A large table of
    /// such keys is read twice as fast this way. It is made anew at a length of `indexed_at`.
    by_number: Vec<u32>,
    indexed_at: usize,
    /// It has had a key that was typed, which a number may find.
    has_typed_keys: bool,
}

impl TableKey {
    /// Numbers that print alike are one key.
    pub(super) fn number(value: Value) -> Option<Self> {
        let real = || Some(Value::Real(real::shown(value.number()?)));
        value.whole().map(Value::Whole).or_else(real).map(Self::Number)
    }

    pub(super) fn letters(&self) -> usize {
        if let Self::Text(text) = self { text.string.len() } else { 0 }
    }
}

impl PartialEq for TableKey {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(one), Self::Number(other)) => one == other,
            (Self::Text(one), Self::Text(other)) => one.string == other.string,
            _ => false,
        }
    }
}

impl Eq for TableKey {}

impl Hash for TableKey {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match self {
            Self::Number(Value::Whole(whole)) => whole.hash(hasher),
            Self::Number(other) => other.number().map(f64::to_bits).hash(hasher),
            Self::Text(text) => text.string.hash(hasher),
        }
    }
}

impl Equivalent<TableKey> for SharedText {
    #[inline(always)]
    fn equivalent(&self, key: &TableKey) -> bool {
        matches!(key, TableKey::Text(text) if text.string == *self)
    }
}

impl Equivalent<TableKey> for i64 {
    #[inline(always)]
    fn equivalent(&self, key: &TableKey) -> bool {
        matches!(key, TableKey::Number(Value::Whole(whole)) if whole == self)
    }
}

impl Table {
    pub(super) fn bytes(&self) -> usize {
        TABLE_BYTES + self.values.len() * ENTRY_BYTES + self.letters
    }

    pub(super) fn keys(&self) -> impl ExactSizeIterator<Item = &TableKey> {
        self.keys.iter()
    }

    /// A key's place among the values, and the key as it was first given.
    pub(super) fn find(&self, key: &TableKey) -> Option<(usize, &TableKey)> {
        self.keys.get_full(key)
    }

    #[inline(always)]
    fn find_from(&self, likely: usize, key: &(impl Hash + Equivalent<TableKey>)) -> Option<usize> {
        if self.keys.get_index(likely).is_some_and(|own| key.equivalent(own)) {
            return Some(likely);
        }
        self.keys.get_index_of(key)
    }

    #[inline(always)]
    pub(super) fn find_text(&self, key: &Text) -> Option<usize> {
        self.find_from(key.place.into(), &key.string)
    }

    #[inline(always)]
    pub(super) fn find_whole(&mut self, key: i64) -> Option<usize> {
        if let Some(place) = usize::try_from(key).ok().and_then(|key| self.by_number.get(key)) {
            return (*place as usize).checked_sub(1);
        }
        self.recent = self.find_from(self.recent, &key)?;
        Some(self.recent)
    }

    pub(super) fn has_typed_keys(&self) -> bool {
        self.has_typed_keys
    }

    pub(super) fn set(&mut self, key: TableKey, value: Value) {
        self.has_typed_keys |=
            matches!(&key, TableKey::Text(text) if text.origin != Origin::Program);
        let letters = key.letters();
        match self.keys.insert_full(key) {
            (place, false) => self.values[place] = value,
            (_, true) => {
                self.letters += letters;
                self.values.push(value);
                self.index(self.values.len() - 1);
                if self.values.len() >= self.indexed_at.max(LEAST_INDEXED) {
                    self.index_anew();
                }
            }
        }
    }

    fn index(&mut self, place: usize) -> Option<()> {
        let TableKey::Number(Value::Whole(key)) = self.keys[place] else { return None };
        *self.by_number.get_mut(usize::try_from(key).ok()?)? = place as u32 + 1;
        Some(())
    }

    fn index_anew(&mut self) {
        let length = self.values.len();
        (self.indexed_at, self.by_number) = (2 * length, vec![0; 4 * length]);
        if (0..length).filter_map(|place| self.index(place)).count() < length / 4 {
            self.by_number = Vec::new();
        }
    }

    pub(super) fn remove(&mut self, place: usize) -> Value {
        self.letters -= self.keys.shift_remove_index(place).map_or(0, |key| key.letters());
        let value = self.values.remove(place);
        self.by_number = Vec::new();
        if self.values.len() < self.values.capacity() / 3 {
            self.keys.shrink_to_fit();
            self.values.shrink_to_fit();
        }
        value
    }
}
