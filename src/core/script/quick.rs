//! The usual cases of what makes or reads texts, lists and tables, for the inner loop.
//!
//! Each gives what the slow path would give and counts the same work, or else gives `None` and has
//! changed nothing. What would collect garbage or use up the turn's work is no usual case.

use std::cmp::Ordering;

use super::call::{BYTES_IN_UNIT, making_work, showing_work};
use super::code::Code;
use super::comparing::{alphabet, compare_numbers, ordering_work};
use super::heap::{Heap, THING_BYTES, VALUE_BYTES};
use super::operators::calculate;
use super::syntax::Operator;
use super::table::{ENTRY_BYTES, TableKey};
use super::text::{Origin, Text};
use super::value::{Handle, Value};
use crate::core::run::World;

pub(super) struct Quick<'a> {
    pub(super) heap: &'a mut Heap,
    pub(super) world: &'a mut World,
    pub(super) code: &'a Code,
    /// It counts only if the step succeeds.
    pub(super) fuel: i64,
}

impl Quick<'_> {
    #[inline(always)]
    pub(super) fn spend(&mut self, work: u64) -> Option<()> {
        self.fuel -= work as i64;
        (self.fuel > 0).then_some(())
    }

    /// For a new thing with this many bytes inside.
    #[inline(always)]
    pub(super) fn reserve(&mut self, bytes: usize) -> Option<()> {
        self.heap.has_room(bytes + THING_BYTES).then_some(())?;
        self.spend(making_work(bytes))
    }

    #[inline(always)]
    pub(super) fn new_text(&mut self, text: Text) -> Option<Value> {
        self.reserve(text.string.len())?;
        Some(self.heap.add_text(text))
    }

    #[inline]
    pub(super) fn new_list(&mut self, values: &[Value]) -> Option<Value> {
        self.reserve(values.len() * VALUE_BYTES)?;
        Some(self.heap.new_list(values.to_vec()))
    }

    #[inline]
    pub(super) fn new_object(&mut self, class: u32, fields: usize) -> Option<Value> {
        self.reserve(fields * VALUE_BYTES)?;
        Some(self.heap.new_object(class, fields))
    }

    /// `is_change` is whether it is a `+=`.
    #[inline]
    pub(super) fn arithmetic(
        &mut self,
        operator: Operator,
        left: &Value,
        right: &Value,
        is_change: bool,
    ) -> Option<Value> {
        let own = |text: &Text| text.origin == Origin::Program;
        let (joined, work) = match (operator, left, right) {
            (Operator::Add, Value::Text(left), Value::Text(right)) => {
                let (left, right) = (self.heap.letters(*left)?, self.heap.letters(*right)?);
                let work = left.string.len() / BYTES_IN_UNIT + right.string.len() / BYTES_IN_UNIT;
                (own(left) || own(right)).then_some(())?;
                // A text that two branches give is moved in odd pieces, which stalls the processor.
                if let Some(joined) = left.joined_on_its_own(right) {
                    self.spend(work as u64)?;
                    return self.new_text(joined);
                }
                (self.joined(left, right)?, work as u64)
            }
            (Operator::Add, Value::Text(text), Value::Whole(whole))
            | (Operator::Add, Value::Whole(whole), Value::Text(text)) => {
                let (text, digits) =
                    (self.heap.letters(*text).filter(|text| own(text))?, Text::of_whole(*whole));
                let work = (text.string.len() / BYTES_IN_UNIT) as u64
                    + showing_work(Value::Whole(*whole), digits.string.len());
                match left {
                    Value::Text(_) => (self.joined(text, &digits)?, work),
                    _ if is_change => return None,
                    _ => (self.joined(&digits, text)?, work),
                }
            }
            _ => return self.spend(0).and_then(|()| calculate(operator, *left, *right)),
        };
        self.spend(work)?;
        self.new_text(joined)
    }

    #[inline(always)]
    fn joined(&self, left: &Text, right: &Text) -> Option<Text> {
        self.heap.has_room(left.string.len() + right.string.len()).then_some(())?;
        Some(left.joined(right))
    }

    #[inline]
    pub(super) fn equal(&mut self, left: &Value, right: &Value) -> Option<bool> {
        let (equal, work) = match (left, right) {
            (Value::Text(left), Value::Text(right)) if left != right => {
                let (left, right) = (self.heap.letters(*left)?, self.heap.letters(*right)?);
                let equal = left.string == right.string;
                // Two typed texts may spell one number.
                (equal || left.origin == Origin::Program || right.origin == Origin::Program)
                    .then_some(())?;
                (
                    equal,
                    if left.string.is_short() {
                        0
                    } else {
                        left.string.len().min(right.string.len()) / BYTES_IN_UNIT
                    },
                )
            }
            (Value::Text(_), Value::Text(_)) | (Value::Nothing, Value::Nothing) => (true, 0),
            (Value::Bool(left), Value::Bool(right)) => (left == right, 0),
            (Value::Object(left), Value::Object(right)) => (left == right, 0),
            (Value::Facing(left), Value::Facing(right)) => (left == right, 0),
            (Value::Unset | Value::Key(_), _) | (_, Value::Unset | Value::Key(_)) => return None,
            (Value::Nothing, _) | (_, Value::Nothing) => (false, 0),
            _ => (compare_numbers(*left, *right)?.is_eq(), 0),
        };
        self.spend(work as u64).and(Some(equal))
    }

    #[inline(never)]
    pub(super) fn order(&mut self, left: &Value, right: &Value) -> Option<Ordering> {
        let (&Value::Text(left), &Value::Text(right)) = (left, right) else {
            return self.spend(0).and(compare_numbers(*left, *right));
        };
        let own = |text| self.heap.letters(text).filter(|text| text.origin == Origin::Program);
        let (left, right): (&str, &str) = (&own(left)?.string, &own(right)?.string);
        let work = ordering_work(left, right);
        let ordering =
            (self.fuel > work as i64).then(|| alphabet(self.code, self.world).compare(left, right));
        self.spend(work).and(ordering)
    }

    /// A text's letter, or a table's value.
    #[inline]
    pub(super) fn element(&mut self, sequence: &Value, index: &Value) -> Option<Value> {
        match (sequence, index) {
            (&Value::Text(text), &Value::Whole(index)) => {
                let index = usize::try_from(index).ok()?;
                (index < self.heap.letters(text)?.letters()).then_some(())?;
                self.letters(text, index, index + 1)
            }
            (&Value::Table(table), _) => {
                let place = self.place_in(table, index)??;
                self.heap.entries(table)?.values.get(place).copied()
            }
            _ => None,
        }
    }

    /// The letters `from..to` of a text that has them.
    #[inline(always)]
    pub(super) fn letters(&mut self, text: Handle, from: usize, to: usize) -> Option<Value> {
        let text = self.heap.letters(text)?;
        let work = text.slicing_work(to);
        (self.fuel > work as i64 && self.heap.has_room(4 * (to - from))).then_some(())?;
        let letters = text.part(text.slice(from, to), to - from);
        self.spend(work)?;
        self.new_text(letters)
    }

    /// The letter at a byte of a text, and the byte after it.
    #[inline]
    pub(super) fn next_letter(&mut self, text: Handle, at: usize) -> Option<(Value, usize)> {
        let text = self.heap.letters(text)?;
        let rest = text.string.get(at..)?;
        let letter = rest.get(..rest.chars().next()?.len_utf8())?;
        let (letter, after) = (text.part(letter, 1), at + letter.len());
        Some((self.new_text(letter)?, after))
    }

    /// The place of a key's value, where it is sure whether there is one.
    #[inline(always)]
    pub(super) fn place_in(&mut self, table: Handle, key: &Value) -> Option<Option<usize>> {
        match *key {
            Value::Whole(whole) => {
                self.spend(0)?;
                let table = self.heap.entries(table)?;
                let place = table.find_whole(whole);
                (place.is_some() || !table.has_typed_keys()).then_some(place)
            }
            Value::Text(key) => {
                let text = self.heap.letters(key)?;
                let (place, is_own) =
                    (self.heap.entries(table)?.find_text(text), text.origin == Origin::Program);
                let work =
                    if text.string.is_short() { 0 } else { text.string.len() / BYTES_IN_UNIT };
                self.spend(work as u64)?;
                match place {
                    Some(place) => self.heap.note_place(key, place),
                    // A typed text also finds the number that it spells.
                    None => (is_own || self.heap.typed_number(Value::Text(key)).is_none())
                        .then_some(())?,
                }
                Some(place)
            }
            _ => None,
        }
    }

    #[inline]
    pub(super) fn set_entry(&mut self, table: &Value, key: &Value, value: &Value) -> Option<()> {
        let &Value::Table(handle) = table else { return None };
        if let Some(place) = self.place_in(handle, key)? {
            *self.heap.entries_mut(handle)?.values.get_mut(place)? = *value;
            return Some(());
        }
        let key = self.heap.text(*key).cloned().map_or(TableKey::Number(*key), TableKey::Text);
        self.spend((key.letters() / BYTES_IN_UNIT) as u64)?;
        self.reserve(ENTRY_BYTES + key.letters())?;
        self.heap.edit_table(*table, |table| table.add(key, *value))
    }
}
