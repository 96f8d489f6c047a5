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

/// Garbage is left until the heap has doubled, but within these sizes. The lower one fits the
/// processor's cache. The upper one is above the limit so that a nearly full heap is not collected at
/// every step.
const COLLECT_BETWEEN: (usize, usize) = (1 << 18, MEMORY_LIMIT + MEMORY_LIMIT / 32);

/// The allocator cannot use all the holes that garbage leaves, so a large heap does not double.
const MOST_GARBAGE: usize = 40 << 20;

/// Up to this size of the heap its vectors double, and from then on they grow by an eighth. The limit
/// does not count the room that they have to spare.
const ROOMY_HEAP: usize = 8 << 20;

/// A longer list is marked in parts, so that its elements do not all wait in memory at once.
const MARKED_AT_ONCE: usize = 4096;

/// How much room a full vector of some length is given, where all of them take so many `bytes`.
#[inline]
pub(super) fn growth(length: usize, bytes: usize) -> usize {
    if bytes < ROOMY_HEAP { length.max(4) } else { 1 + length / 8 }
}

#[inline]
fn make_room_for_one<T>(vector: &mut Vec<T>, bytes: usize) {
    if vector.len() == vector.capacity() {
        vector.reserve_exact(growth(vector.len(), bytes));
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Heap {
    things: Vec<Thing>,
    /// The first of the free places, each of which names the next, and their count.
    free: Option<usize>,
    free_count: usize,
    /// The program's own texts come first and are never collected.
    pinned: usize,
    bytes: usize,
    collect_at: usize,
}

#[derive(Clone, Debug)]
enum Thing {
    Free(Option<usize>),
    Text(Text),
    List(Vec<Value>),
    Object(Box<[Value]>, u32),
    Table(Box<Table>),
    Stopwatch(Stopwatch),
}

// With the allocator's own bytes, that is about what a thing counts as.
const _: () = assert!(size_of::<Thing>() <= 32);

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
    #[inline(always)]
    fn bytes(&self) -> usize {
        match self {
            Self::Free(_) => 0,
            Self::Text(text) => THING_BYTES + text.string.len(),
            Self::List(values) => THING_BYTES + VALUE_BYTES * values.len(),
            Self::Object(values, _) => THING_BYTES + VALUE_BYTES * values.len(),
            Self::Table(table) => THING_BYTES + table.bytes(),
            Self::Stopwatch(_) => THING_BYTES,
        }
    }
}

impl Heap {
    /// Whether so many bytes more need no collecting first.
    #[inline(always)]
    pub(super) fn has_room(&self, bytes: usize) -> bool {
        self.bytes.saturating_add(bytes) <= self.collect_at
    }

    /// Makes room for `bytes` more. Only this collects, so whatever is made after it and before
    /// the next call is safe without being in `roots`.
    pub(super) fn reserve(&mut self, bytes: usize, roots: Roots<'_>) -> Result<(), RunProblem> {
        if self.has_room(bytes) {
            return Ok(());
        }
        let stacks = [vec![roots.own], roots.others.stacks()].concat();
        self.collect(&stacks);
        let rooted: usize = stacks.iter().map(|stack| stack.len()).sum();
        let needed = self.bytes.saturating_add(bytes);
        if needed > MEMORY_LIMIT {
            return Err(RunProblem::memory());
        }
        self.collect_at = (needed + needed.min(MOST_GARBAGE) + VALUE_BYTES * rooted)
            .clamp(COLLECT_BETWEEN.0, COLLECT_BETWEEN.1);
        Ok(())
    }

    fn mark(&self, stacks: &[&[Value]]) -> Vec<bool> {
        let mut marked = vec![false; self.things.len()];
        marked[..self.pinned].fill(true);
        let (mut slices, mut pending) = (stacks.to_vec(), Vec::<u32>::new());
        while let Some(values) =
            pending.pop().map(|next| self.inside(Handle(next as usize))).or_else(|| slices.pop())
        {
            let (values, rest) = values.split_at(values.len().min(MARKED_AT_ONCE));
            slices.extend((!rest.is_empty()).then_some(rest));
            for value in values {
                // A stale register may point anywhere, which at worst keeps a thing a little longer.
                if let Some(Handle(at)) = value.handle()
                    && let Some(mark @ false) = marked.get_mut(at)
                {
                    *mark = true;
                    pending.extend((!matches!(value, Value::Text(_))).then_some(at as u32));
                }
            }
        }
        marked
    }

    fn collect(&mut self, stacks: &[&[Value]]) {
        let marked = self.mark(stacks);
        let kept = marked.iter().rposition(|marked| *marked).map_or(0, |last| last + 1);
        self.things.truncate(kept);
        if self.things.capacity() > 2 * kept + ROOMY_HEAP / THING_BYTES {
            self.things.shrink_to_fit();
        }
        let (mut bytes, mut free, mut free_count) = (0, None, 0);
        for (index, (thing, marked)) in self.things.iter_mut().zip(marked).enumerate().rev() {
            if marked && !matches!(thing, Thing::Free(_)) {
                bytes += thing.bytes();
            } else {
                *thing = Thing::Free(free.replace(index));
                free_count += 1;
            }
        }
        (self.bytes, self.free, self.free_count) = (bytes, free, free_count);
    }

    /// What the heap takes now, garbage and free places included.
    pub(super) fn bytes(&self) -> usize {
        self.bytes + self.free_count * THING_BYTES
    }

    /// Keeps everything made so far for good.
    pub(super) fn pin(&mut self) {
        self.pinned = self.things.len();
    }

    #[inline(always)]
    fn add(&mut self, thing: Thing) -> Handle {
        self.bytes += thing.bytes();
        if let Some(index) = self.free
            && let Some(place @ &mut Thing::Free(next)) = self.things.get_mut(index)
        {
            (self.free, self.free_count) = (next, self.free_count - 1);
            // A free place has nothing to drop.
            std::mem::forget(std::mem::replace(place, thing));
            return Handle(index);
        }
        make_room_for_one(&mut self.things, self.bytes);
        self.things.push(thing);
        Handle(self.things.len() - 1)
    }

    #[inline(always)]
    pub(super) fn add_text(&mut self, text: Text) -> Value {
        Value::Text(self.add(Thing::Text(text)))
    }

    pub(super) fn new_text(&mut self, text: impl Into<SharedText>) -> Value {
        self.add_text(Text::new(text.into()))
    }

    #[inline]
    pub(super) fn new_list(&mut self, values: Vec<Value>) -> Value {
        Value::List(self.add(Thing::List(values)))
    }

    #[inline]
    pub(super) fn new_object(&mut self, class: u32, fields: usize) -> Value {
        Value::Object(self.add(Thing::Object(vec![Value::Nothing; fields].into(), class)))
    }

    pub(super) fn new_table(&mut self) -> Value {
        Value::Table(self.add(Thing::Table(Box::default())))
    }

    pub(super) fn table(&self, value: Value) -> Option<&Table> {
        self.entries(value.handle()?)
    }

    #[inline(always)]
    pub(super) fn entries(&self, table: Handle) -> Option<&Table> {
        if let Thing::Table(table) = self.things.get(table.0)? { Some(table) } else { None }
    }

    /// For changes that add no key and remove none.
    #[inline(always)]
    pub(super) fn entries_mut(&mut self, table: Handle) -> Option<&mut Table> {
        if let Thing::Table(table) = self.things.get_mut(table.0)? { Some(table) } else { None }
    }

    /// Notes where a text has been found among a table's keys.
    #[inline(always)]
    pub(super) fn note_place(&mut self, key: Handle, place: usize) {
        if let Some(Thing::Text(text)) = self.things.get_mut(key.0) {
            text.place = place as u16;
        }
    }

    /// Changes a table, and counts the bytes anew.
    pub(super) fn edit_table<T>(
        &mut self,
        value: Value,
        edit: impl FnOnce(&mut Table) -> T,
    ) -> Option<T> {
        let Thing::Table(table) = &mut self.things[value.handle()?.0] else { return None };
        self.bytes -= table.bytes();
        let result = edit(table);
        self.bytes += table.bytes();
        Some(result)
    }

    pub(super) fn new_key(&mut self, table: Value, place: usize) -> Option<Value> {
        let key = self.table(table)?.keys().nth(place)?;
        Some(match key {
            TableKey::Number(number) => *number,
            TableKey::Text(text) => {
                let key = Text::found_at(text, place);
                self.add_text(key)
            }
        })
    }

    /// The values that a list, an object or a table holds.
    pub(super) fn inside(&self, handle: Handle) -> &[Value] {
        self.table(Value::Table(handle)).map_or_else(|| self.values(handle), |table| &table.values)
    }

    pub(super) fn new_stopwatch(&mut self, stopwatch: Stopwatch) -> Value {
        Value::Stopwatch(self.add(Thing::Stopwatch(stopwatch)))
    }

    #[inline]
    pub(super) fn text(&self, value: Value) -> Option<&Text> {
        if let Value::Text(text) = value { self.letters(text) } else { None }
    }

    #[inline(always)]
    pub(super) fn letters(&self, text: Handle) -> Option<&Text> {
        if let Thing::Text(text) = self.things.get(text.0)? { Some(text) } else { None }
    }

    /// Anything but a text counts as the program's own.
    pub(super) fn origin(&self, value: Value) -> Origin {
        self.text(value).map_or(Origin::Program, |text| text.origin)
    }

    /// Gives a text that has just been made its origin.
    pub(super) fn with_origin(&mut self, value: Value, origin: Origin) -> Value {
        if let Value::Text(handle) = value
            && let Thing::Text(text) = &mut self.things[handle.0]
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
        match &mut self.things[value.handle()?.0] {
            Thing::Stopwatch(stopwatch) => Some(stopwatch),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn list(&self, list: Handle) -> Option<&[Value]> {
        if let Thing::List(values) = self.things.get(list.0)? { Some(values) } else { None }
    }

    #[inline(always)]
    pub(super) fn list_mut(&mut self, list: Handle) -> Option<&mut [Value]> {
        if let Thing::List(values) = self.things.get_mut(list.0)? { Some(values) } else { None }
    }

    /// Changes to them are not counted.
    pub(super) fn all_lists(&mut self) -> impl Iterator<Item = (Handle, &mut Vec<Value>)> {
        self.things.iter_mut().enumerate().filter_map(|(index, thing)| match thing {
            Thing::List(values) => Some((Handle(index), values)),
            _ => None,
        })
    }

    /// An object's type and its fields.
    #[inline(always)]
    pub(super) fn object(&mut self, object: Handle) -> Option<(u32, &mut [Value])> {
        match self.things.get_mut(object.0)? {
            Thing::Object(fields, class) => Some((*class, fields)),
            _ => None,
        }
    }

    /// A list's elements or an object's fields; anything else has none.
    #[inline]
    pub(super) fn values(&self, handle: Handle) -> &[Value] {
        match self.things.get(handle.0) {
            Some(Thing::List(values)) => values,
            Some(Thing::Object(fields, _)) => fields,
            _ => &[],
        }
    }

    pub(super) fn values_mut(&mut self, handle: Handle) -> &mut [Value] {
        match self.things.get_mut(handle.0) {
            Some(Thing::List(values)) => values,
            Some(Thing::Object(fields, _)) => fields,
            _ => &mut [],
        }
    }

    pub(super) fn class(&self, object: Handle) -> usize {
        match self.things.get(object.0) {
            Some(Thing::Object(_, class)) => *class as usize,
            _ => 0,
        }
    }

    #[inline(always)]
    pub(super) fn append(&mut self, list: Handle, value: &Value) {
        if let Some(Thing::List(values)) = self.things.get_mut(list.0) {
            make_room_for_one(values, self.bytes);
            values.push(*value);
            self.bytes += VALUE_BYTES;
        }
    }

    /// Puts a value into a list, at an index up to its length.
    pub(super) fn insert(&mut self, list: Handle, index: usize, value: Value) {
        if let Thing::List(values) = &mut self.things[list.0] {
            make_room_for_one(values, self.bytes);
            values.insert(index, value);
            self.bytes += VALUE_BYTES;
        }
    }

    #[inline]
    pub(super) fn remove(&mut self, list: Handle, index: usize) -> Option<Value> {
        let Thing::List(values) = self.things.get_mut(list.0)? else { return None };
        let value = (index < values.len()).then(|| values.remove(index))?;
        self.bytes -= VALUE_BYTES;
        let spare = growth(values.len(), self.bytes);
        if values.capacity() - values.len() > spare + spare / 2 {
            values.shrink_to(values.len() + spare / 2);
        }
        Some(value)
    }

    /// Finds the lists and objects that a copy of `value` has to make anew.
    pub(super) fn plan_copy(&self, value: Value) -> CopyPlan {
        let mut plan = CopyPlan { value, originals: Vec::new(), places: BTreeMap::new(), bytes: 0 };
        plan.include(value);
        let mut next = 0;
        while let Some(handle) = plan.originals.get(next).copied() {
            plan.bytes += self.things[handle.0].bytes();
            self.inside(handle).iter().for_each(|inner| plan.include(*inner));
            next += 1;
        }
        plan
    }

    /// Copies a value through all its depth; what it shares with itself, the copy does too.
    pub(super) fn copy(&mut self, plan: &CopyPlan) -> Value {
        let duplicate = |handle: &Handle| self.add(self.things[handle.0].clone());
        let copies: Vec<Handle> = plan.originals.iter().map(duplicate).collect();
        let redirect = |value: Value| match value {
            Value::List(handle) => Value::List(copies[plan.places[&handle] as usize]),
            Value::Object(handle) => Value::Object(copies[plan.places[&handle] as usize]),
            Value::Table(handle) => Value::Table(copies[plan.places[&handle] as usize]),
            other => other,
        };
        for copy in &copies {
            self.values_mut(*copy).iter_mut().for_each(|value| *value = redirect(*value));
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
        [cycle, kept].iter().for_each(|value| heap.append(cycle.handle().unwrap(), value));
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
