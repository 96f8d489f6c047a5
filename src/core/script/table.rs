//! A table: values under keys, in the order in which the keys came.

use std::hash::{BuildHasher, Hash, Hasher};

use hashbrown::HashTable;

use super::heap::growth;
use super::real;
use super::text::{Origin, Text};
use super::value::Value;

/// What an entry counts as, besides the letters of its key, and what a table does besides its entries.
pub(super) const ENTRY_BYTES: usize = 80;
const TABLE_BYTES: usize = 4 * ENTRY_BYTES;

/// A smaller table is as quick to look through.
const LEAST_INDEXED: usize = 8;

#[derive(Clone, Debug)]
pub(super) enum TableKey {
    Number(Value),
    Text(Text),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    keys: Vec<TableKey>,
    /// In the order of the keys.
    pub(super) values: Vec<Value>,
    /// For each whole number from 0 on, its place and one more, or 0 if it is no key. A table with
    /// few such keys has none of this.
    by_number: Vec<u32>,
    /// The places of all the other keys.
    by_hash: HashTable<u32>,
    hasher: foldhash::fast::RandomState,
    /// The length at which those two are made anew. It is 0 while there are none.
    indexed_at: usize,
    /// The bytes of the keys' letters.
    letters: usize,
    /// It has had a key that was typed, which a number may find.
    has_typed_keys: bool,
}

impl TableKey {
    /// Numbers that print alike are one key.
    pub(super) fn number(value: Value) -> Option<Self> {
        let real = || Some(Value::Real(real::shown(value.number()?)));
        value.whole().map(Value::Whole).or_else(real).map(Self::Number)
    }

    /// A whole number that is not negative.
    #[inline(always)]
    fn small_number(&self) -> Option<usize> {
        if let Self::Number(Value::Whole(whole)) = self {
            usize::try_from(*whole).ok()
        } else {
            None
        }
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

impl Table {
    pub(super) fn bytes(&self) -> usize {
        TABLE_BYTES + self.values.len() * ENTRY_BYTES + self.letters
    }

    pub(super) fn keys(&self) -> impl ExactSizeIterator<Item = &TableKey> {
        self.keys.iter()
    }

    /// A key's place among the values, and the key as it was first given.
    pub(super) fn find(&self, key: &TableKey) -> Option<(usize, &TableKey)> {
        let place = match key {
            TableKey::Number(Value::Whole(whole)) => self.find_whole(*whole),
            _ => self.hashed(key, |own| own == key),
        };
        place.map(|place| (place, &self.keys[place]))
    }

    #[inline(always)]
    fn hashed(&self, key: impl Hash, is_it: impl Fn(&TableKey) -> bool) -> Option<usize> {
        if self.indexed_at == 0 {
            return self.keys.iter().position(is_it);
        }
        let hash = self.hasher.hash_one(key);
        Some(*self.by_hash.find(hash, |place| is_it(&self.keys[*place as usize]))? as usize)
    }

    /// A short text's place, if it is where it was last found.
    #[inline(always)]
    pub(super) fn recall_text(&self, key: &Text) -> Option<usize> {
        let TableKey::Text(own) = self.keys.get(usize::from(key.place))? else { return None };
        own.string.is_same_short(&key.string).then_some(key.place.into())
    }

    /// What `by_number` knows of a key, if it reaches so far.
    #[inline(always)]
    pub(super) fn recall_whole(&self, key: i64) -> Option<Option<usize>> {
        Some((*self.by_number.get(usize::try_from(key).ok()?)? as usize).checked_sub(1))
    }

    #[inline(always)]
    pub(super) fn find_text(&self, key: &Text) -> Option<usize> {
        let is_it = |own: &TableKey| matches!(own, TableKey::Text(own) if own.string == key.string);
        match self.recall_text(key) {
            None => self.hashed(&key.string, is_it),
            known => known,
        }
    }

    #[inline(always)]
    pub(super) fn find_whole(&self, key: i64) -> Option<usize> {
        let is_it =
            |own: &TableKey| matches!(own, TableKey::Number(Value::Whole(own)) if *own == key);
        self.recall_whole(key).unwrap_or_else(|| self.hashed(key, is_it))
    }

    #[inline(always)]
    pub(super) fn has_typed_keys(&self) -> bool {
        self.has_typed_keys
    }

    pub(super) fn set(&mut self, key: TableKey, value: Value) {
        match self.find(&key) {
            Some((place, _)) => self.values[place] = value,
            None => self.add(key, value),
        }
    }

    /// The key is not there yet.
    #[inline]
    pub(super) fn add(&mut self, key: TableKey, value: Value) {
        self.has_typed_keys |=
            matches!(&key, TableKey::Text(text) if text.origin != Origin::Program);
        self.letters += key.letters();
        if self.keys.len() == self.keys.capacity() {
            let more = growth(self.keys.len(), self.bytes());
            self.keys.reserve_exact(more);
            self.values.reserve_exact(more);
        }
        self.keys.push(key);
        self.values.push(value);
        if self.keys.len() >= self.indexed_at.max(LEAST_INDEXED) {
            self.index_anew();
        } else if self.indexed_at > 0 {
            self.index(self.keys.len() - 1);
        }
    }

    #[inline(always)]
    fn index(&mut self, place: usize) {
        match self.keys[place].small_number().and_then(|key| self.by_number.get_mut(key)) {
            Some(known) => *known = place as u32 + 1,
            None => {
                let hash = |place: &u32| self.hasher.hash_one(&self.keys[*place as usize]);
                self.by_hash.insert_unique(hash(&(place as u32)), place as u32, hash);
            }
        }
    }

    fn index_anew(&mut self) {
        let (length, reach) = (self.keys.len(), 4 * self.keys.len());
        let near = self.keys.iter().filter(|key| key.small_number().is_some_and(|it| it < reach));
        let near = Some(near.count()).filter(|near| *near >= length / 4);
        // The old ones go first, so that both are never in memory.
        (self.by_number, self.by_hash) = Default::default();
        self.by_number = vec![0; near.map_or(0, |_| reach)];
        self.by_hash = HashTable::with_capacity(2 * (length - near.unwrap_or(0)));
        self.indexed_at = 2 * length;
        (0..length).for_each(|place| self.index(place));
    }

    pub(super) fn remove(&mut self, place: usize) -> Value {
        let (key, value) = (self.keys.remove(place), self.values.remove(place));
        self.letters -= key.letters();
        if self.keys.len() < self.keys.capacity() / 3 {
            self.keys.shrink_to_fit();
            self.values.shrink_to_fit();
            self.index_anew();
            return value;
        }
        self.reindex(&key, place, None);
        // Looking up each key that has moved is quicker only while they are few.
        if self.keys.len() - place < self.keys.len() / 8 {
            (place..self.keys.len()).for_each(|at| {
                let key = std::mem::replace(&mut self.keys[at], TableKey::Number(Value::Nothing));
                self.reindex(&key, at + 1, Some(at));
                self.keys[at] = key;
            });
        } else {
            let place = place as u32;
            self.by_hash.iter_mut().for_each(|own| *own -= u32::from(*own > place));
            self.by_number.iter_mut().for_each(|own| *own -= u32::from(*own > place + 1));
        }
        value
    }

    /// Notes that a key has gone from one place to another, or away.
    fn reindex(&mut self, key: &TableKey, from: usize, to: Option<usize>) {
        let is_it = |place: &u32| *place as usize == from;
        if let Some(known) = key.small_number().and_then(|key| self.by_number.get_mut(key)) {
            *known = to.map_or(0, |to| to as u32 + 1);
        } else if let Ok(mut entry) = self.by_hash.find_entry(self.hasher.hash_one(key), is_it) {
            match to {
                Some(to) => *entry.get_mut() = to as u32,
                None => drop(entry.remove()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_table_finds_what_a_plain_list_of_its_keys_does() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
        let (mut table, mut plain) = (Table::default(), Vec::<(TableKey, Value)>::new());
        for step in 0..20_000 {
            let number = random.random_range(-20..300);
            let key = match random.random_range(0..8) {
                0 => TableKey::Text(Text::new(number.to_string().into())),
                1 => TableKey::Number(Value::Real(number as f64 + 0.5)),
                2 => TableKey::Number(Value::Whole(number * 1000)),
                _ => TableKey::Number(Value::Whole(number)),
            };
            let place = plain.iter().position(|(own, _)| *own == key);
            assert_eq!(table.find(&key).map(|(place, _)| place), place);
            // The table fills and empties in turns.
            if random.random_bool(if step / 2000 % 2 == 0 { 0.2 } else { 0.8 }) && !plain.is_empty()
            {
                let place = random.random_range(0..plain.len());
                assert_eq!(table.remove(place), plain.remove(place).1);
                continue;
            }
            table.set(key.clone(), Value::Whole(step));
            match place {
                Some(place) => plain[place].1 = Value::Whole(step),
                None => plain.push((key, Value::Whole(step))),
            }
        }
    }
}
