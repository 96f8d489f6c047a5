//! A table: values under keys, in the order in which the keys came.

use std::hash::{Hash, Hasher};

use indexmap::IndexSet;

use super::real;
use super::text::Text;
use super::value::Value;

/// What an entry counts as, besides the letters of its key.
pub(super) const ENTRY_BYTES: usize = 80;

#[derive(Clone, Debug)]
pub(super) enum TableKey {
    Number(Value),
    Text(Text),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    keys: IndexSet<TableKey>,
    /// In the order of the keys.
    pub(super) values: Vec<Value>,
    /// The bytes of the keys' letters.
    letters: usize,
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
            (Self::Text(one), Self::Text(other)) => *one.string == *other.string,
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
            Self::Text(text) => hasher.write(text.string.as_bytes()),
        }
    }
}

impl Table {
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.values.len() * ENTRY_BYTES + self.letters
    }

    pub(super) fn keys(&self) -> impl ExactSizeIterator<Item = &TableKey> {
        self.keys.iter()
    }

    /// A key's place among the values, and the key as it was first given.
    pub(super) fn find(&self, key: &TableKey) -> Option<(usize, &TableKey)> {
        self.keys.get_full(key)
    }

    pub(super) fn set(&mut self, key: TableKey, value: Value) {
        let letters = key.letters();
        match self.keys.insert_full(key) {
            (place, false) => self.values[place] = value,
            (_, true) => {
                self.letters += letters;
                self.values.push(value);
            }
        }
    }

    pub(super) fn remove(&mut self, place: usize) -> Value {
        self.letters -= self.keys.shift_remove_index(place).map_or(0, |key| key.letters());
        self.values.remove(place)
    }
}
