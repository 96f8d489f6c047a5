//! Texts, lists, tables and objects, kept by index and collected, so that a run is plain data.

use std::collections::BTreeMap;

use super::problem::RunProblem;
use super::table::{Table, TableKey};
use super::text::{Origin, SharedText, Text};
use super::value::{Handle, Value};
use crate::core::stage::LONGEST_ANSWER;

/// How many bytes of values a run may keep.
pub(super) const MEMORY_LIMIT: usize = 256 << 20;

/// What each thing in the heap counts as, besides its contents.
pub(super) const THING_BYTES: usize = 48;
pub(super) const VALUE_BYTES: usize = 16;

/// Garbage is left until the heap has doubled, but within these sizes. The upper one is above the
/// limit so that a nearly full heap is not collected at every step.
const COLLECT_BETWEEN: (usize, usize) = (1 << 20, MEMORY_LIMIT + MEMORY_LIMIT / 16);

/// A vector of more bytes than this grows by an eighth at a time, and a smaller one by half.
const LARGE_VECTOR: usize = 4 << 20;

/// How much room a full vector is given. Doubling it would leave as much unused as the limit counts.
pub(super) fn growth<T>(length: usize) -> usize {
    1 + length / if length * size_of::<T>() > LARGE_VECTOR { 8 } else { 2 }
}

fn make_room_for_one<T>(vector: &mut Vec<T>) {
    if vector.len() == vector.capacity() {
        vector.reserve_exact(growth::<T>(vector.len()));
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Heap {
    things: Vec<Thing>,
    free: Vec<u32>,
    /// The program's own texts come first and are never collected.
    pinned: usize,
    bytes: usize,
    collect_at: usize,
}

#[derive(Clone, Debug)]
enum Thing {
    Free,
    Text(Text),
    /// The elements of a list, or the fields of an object of a class.
    Values {
        class: u32,
        values: Vec<Value>,
    },
    Table(Box<Table>),
    Stopwatch(Stopwatch),
}

/// Every value that a program can reach without going through the heap.
#[derive(Clone, Copy)]
pub(super) struct Roots<'a> {
    /// The registers that the running task has in use.
    pub(super) own: &'a [Value],
    pub(super) others: &'a dyn Stacks,
}

/// The registers of the other tasks.
pub(super) trait Stacks {
    fn stacks(&self) -> Vec<&[Value]>;
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stopwatch {
    /// Milliseconds counted before it was last started.
    pub(super) counted: i64,
    pub(super) running_since: Option<i64>,
}

impl Stopwatch {
    pub(super) fn elapsed(self, now: i64) -> i64 {
        self.counted + self.running_since.map_or(0, |since| now - since)
    }
}

impl Thing {
    fn bytes(&self) -> usize {
        match self {
            Self::Free => 0,
            Self::Text(text) => THING_BYTES + text.string.len(),
            Self::Values { values, .. } => THING_BYTES + VALUE_BYTES * values.len(),
            Self::Table(table) => THING_BYTES + table.bytes(),
            Self::Stopwatch(_) => THING_BYTES,
        }
    }
}

impl Heap {
    /// Makes room for `bytes` more. Only this collects, so whatever is made after it and before
    /// the next call is safe without being in `roots`.
    pub(super) fn reserve(&mut self, bytes: usize, roots: Roots<'_>) -> Result<(), RunProblem> {
        if self.bytes.saturating_add(bytes) <= self.collect_at {
            return Ok(());
        }
        let stacks = [vec![roots.own], roots.others.stacks()].concat();
        self.collect(&stacks);
        let rooted: usize = stacks.iter().map(|stack| stack.len()).sum();
        let needed = self.bytes.saturating_add(bytes);
        if needed > MEMORY_LIMIT {
            return Err(RunProblem::memory());
        }
        self.collect_at =
            (2 * needed + VALUE_BYTES * rooted).clamp(COLLECT_BETWEEN.0, COLLECT_BETWEEN.1);
        Ok(())
    }

    fn collect(&mut self, stacks: &[&[Value]]) {
        let mut marked = vec![false; self.things.len()];
        marked[..self.pinned].fill(true);
        let (mut stacks, mut pending) = (stacks.iter().copied(), Vec::new());
        while let Some(values) =
            pending.pop().map(|next| self.inside(next)).or_else(|| stacks.next())
        {
            // A stale register may point at anything, which at worst keeps that a little longer.
            let handles = values.iter().filter_map(|value| value.handle());
            pending
                .extend(handles.filter(|at| !std::mem::replace(&mut marked[at.0 as usize], true)));
        }
        for ((index, thing), marked) in (0..).zip(&mut self.things).zip(marked) {
            if !marked && !matches!(thing, Thing::Free) {
                self.bytes -= thing.bytes();
                *thing = Thing::Free;
                self.free.push(index);
            }
        }
    }

    /// What the heap takes now, garbage and free places included.
    pub(super) fn bytes(&self) -> usize {
        self.bytes + self.free.len() * THING_BYTES
    }

    /// Keeps everything made so far for good.
    pub(super) fn pin(&mut self) {
        self.pinned = self.things.len();
    }

    fn add(&mut self, thing: Thing) -> Handle {
        self.bytes += thing.bytes();
        let index = self.free.pop().unwrap_or_else(|| {
            make_room_for_one(&mut self.things);
            self.things.push(Thing::Free);
            self.things.len() as u32 - 1
        });
        self.things[index as usize] = thing;
        Handle(index)
    }

    pub(super) fn new_text(&mut self, text: impl Into<SharedText>) -> Value {
        Value::Text(self.add(Thing::Text(Text::new(text.into()))))
    }

    pub(super) fn new_list(&mut self, values: Vec<Value>) -> Value {
        Value::List(self.add(Thing::Values { class: 0, values }))
    }

    pub(super) fn new_object(&mut self, class: u32, fields: usize) -> Value {
        Value::Object(self.add(Thing::Values { class, values: vec![Value::Nothing; fields] }))
    }

    pub(super) fn new_table(&mut self) -> Value {
        Value::Table(self.add(Thing::Table(Box::default())))
    }

    pub(super) fn table(&self, value: Value) -> Option<&Table> {
        match &self.things[value.handle()?.0 as usize] {
            Thing::Table(table) => Some(table),
            _ => None,
        }
    }

    /// Changes a table, and counts the bytes anew.
    pub(super) fn edit_table<T>(
        &mut self,
        value: Value,
        edit: impl FnOnce(&mut Table) -> T,
    ) -> Option<T> {
        let Thing::Table(table) = &mut self.things[value.handle()?.0 as usize] else { return None };
        self.bytes -= table.bytes();
        let result = edit(table);
        self.bytes += table.bytes();
        Some(result)
    }

    pub(super) fn new_key(&mut self, key: &TableKey) -> Value {
        match key {
            TableKey::Number(number) => *number,
            TableKey::Text(text) => Value::Text(self.add(Thing::Text(text.clone()))),
        }
    }

    /// The values that a list, an object or a table holds.
    pub(super) fn inside(&self, handle: Handle) -> &[Value] {
        self.table(Value::Table(handle)).map_or_else(|| self.values(handle), |table| &table.values)
    }

    pub(super) fn new_stopwatch(&mut self, stopwatch: Stopwatch) -> Value {
        Value::Stopwatch(self.add(Thing::Stopwatch(stopwatch)))
    }

    pub(super) fn text(&self, value: Value) -> Option<&Text> {
        match &self.things[value.handle()?.0 as usize] {
            Thing::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Anything but a text counts as the program's own.
    pub(super) fn origin(&self, value: Value) -> Origin {
        self.text(value).map_or(Origin::Program, |text| text.origin)
    }

    /// Gives a text that has just been made its origin.
    pub(super) fn with_origin(&mut self, value: Value, origin: Origin) -> Value {
        if let Value::Text(handle) = value
            && let Thing::Text(text) = &mut self.things[handle.0 as usize]
        {
            text.origin = origin;
        }
        value
    }

    /// The value if it is a number, or the number that a text of an answer's length spells.
    pub(super) fn spelt_number(&self, value: Value) -> Option<Value> {
        match self.text(value) {
            Some(text) if text.letters() <= LONGEST_ANSWER => Value::parse_number(&text.string),
            _ => value.number().map(|_| value),
        }
    }

    /// The number that a typed text spells.
    pub(super) fn typed_number(&self, value: Value) -> Option<Value> {
        (self.origin(value) != Origin::Program).then(|| self.spelt_number(value))?
    }

    /// Whether a text starts as a code or a telephone number does, and no plain number.
    pub(super) fn is_code(&self, value: Value) -> bool {
        self.text(value).is_some_and(|text| {
            matches!(text.string.as_bytes(), [b'+', ..] | [b'0', b'0'..=b'9', ..])
        })
    }

    /// A value as it counts where a number is needed.
    pub(super) fn as_number(&self, value: Value) -> Value {
        self.typed_number(value).unwrap_or(value)
    }

    pub(super) fn stopwatch(&mut self, value: Value) -> Option<&mut Stopwatch> {
        match &mut self.things[value.handle()?.0 as usize] {
            Thing::Stopwatch(stopwatch) => Some(stopwatch),
            _ => None,
        }
    }

    /// A list's elements or an object's fields; anything else has none.
    #[inline]
    pub(super) fn values(&self, handle: Handle) -> &[Value] {
        match self.things.get(handle.0 as usize) {
            Some(Thing::Values { values, .. }) => values,
            _ => &[],
        }
    }

    #[inline]
    pub(super) fn values_mut(&mut self, handle: Handle) -> &mut [Value] {
        match self.things.get_mut(handle.0 as usize) {
            Some(Thing::Values { values, .. }) => values,
            _ => &mut [],
        }
    }

    #[inline]
    pub(super) fn class(&self, object: Handle) -> usize {
        match self.things.get(object.0 as usize) {
            Some(Thing::Values { class, .. }) => *class as usize,
            _ => 0,
        }
    }

    /// Puts a value into a list, at an index up to its length.
    pub(super) fn insert(&mut self, list: Handle, index: usize, value: Value) {
        if let Thing::Values { values, .. } = &mut self.things[list.0 as usize] {
            make_room_for_one(values);
            values.insert(index, value);
            self.bytes += VALUE_BYTES;
        }
    }

    /// Changes a list's length, and counts the bytes anew.
    pub(super) fn edit_list<T>(
        &mut self,
        list: Handle,
        edit: impl FnOnce(&mut Vec<Value>) -> T,
    ) -> Option<T> {
        let Thing::Values { values, .. } = &mut self.things[list.0 as usize] else {
            return None;
        };
        self.bytes -= VALUE_BYTES * values.len();
        let result = edit(values);
        if values.len() < values.capacity() / 2 {
            values.shrink_to(values.len() + growth::<Value>(values.len()));
        }
        self.bytes += VALUE_BYTES * values.len();
        Some(result)
    }

    /// Finds the lists and objects that a copy of `value` has to make anew.
    pub(super) fn plan_copy(&self, value: Value) -> CopyPlan {
        let mut plan = CopyPlan { value, originals: Vec::new(), places: BTreeMap::new(), bytes: 0 };
        plan.include(value);
        let mut next = 0;
        while let Some(handle) = plan.originals.get(next).copied() {
            plan.bytes += self.things[handle.0 as usize].bytes();
            self.inside(handle).iter().for_each(|inner| plan.include(*inner));
            next += 1;
        }
        plan
    }

    /// Copies a value through all its depth; what it shares with itself, the copy does too.
    pub(super) fn copy(&mut self, plan: &CopyPlan) -> Value {
        let duplicate = |handle: &Handle| self.add(self.things[handle.0 as usize].clone());
        let copies: Vec<Handle> = plan.originals.iter().map(duplicate).collect();
        let redirect = |value: Value| match value {
            Value::List(handle) => Value::List(copies[plan.places[&handle] as usize]),
            Value::Object(handle) => Value::Object(copies[plan.places[&handle] as usize]),
            Value::Table(handle) => Value::Table(copies[plan.places[&handle] as usize]),
            other => other,
        };
        for copy in &copies {
            if let Thing::Values { values, .. } = &mut self.things[copy.0 as usize] {
                values.iter_mut().for_each(|value| *value = redirect(*value));
            }
            self.edit_table(Value::Table(*copy), |it| {
                it.values.iter_mut().for_each(|value| *value = redirect(*value))
            });
        }
        redirect(plan.value)
    }
}

pub(super) struct CopyPlan {
    value: Value,
    originals: Vec<Handle>,
    places: BTreeMap<Handle, u32>,
    /// What one copy takes.
    pub(super) bytes: usize,
}

impl CopyPlan {
    fn include(&mut self, value: Value) {
        if let Value::List(handle) | Value::Object(handle) | Value::Table(handle) = value {
            self.places.entry(handle).or_insert_with(|| {
                self.originals.push(handle);
                self.originals.len() as u32 - 1
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Stacks for () {
        fn stacks(&self) -> Vec<&[Value]> {
            Vec::new()
        }
    }

    fn roots(own: &[Value]) -> Roots<'_> {
        Roots { own, others: &() }
    }

    #[test]
    fn a_collection_frees_an_unreachable_cycle_and_counts_the_rest_exactly() {
        let mut heap = Heap::default();
        let name = heap.new_text("žába");
        let kept = heap.new_list(vec![name, Value::Whole(1)]);
        let cycle = heap.new_list(Vec::new());
        heap.edit_list(cycle.handle().unwrap(), |values| values.extend([cycle, kept]));
        heap.collect(&[&[kept]]);
        assert_eq!(heap.bytes, 2 * THING_BYTES + "žába".len() + 2 * VALUE_BYTES);
        assert_eq!(heap.text(name).map(|text| text.slice(1, 3)), Some("áb"));
    }

    #[test]
    fn the_limit_is_on_what_is_kept() {
        let mut heap = Heap::default();
        let kept = heap.new_list(Vec::new());
        assert_eq!(heap.clone().reserve(MEMORY_LIMIT - THING_BYTES, roots(&[kept])), Ok(()));
        assert_eq!(
            heap.clone().reserve(MEMORY_LIMIT - THING_BYTES + 1, roots(&[kept])),
            Err(RunProblem::memory())
        );
        assert_eq!(heap.reserve(MEMORY_LIMIT, roots(&[])), Ok(()));
    }
}
