//! Equality and order of any two values.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::mem::discriminant;

use super::call::{Call, KEY_NAME_WORK, as_colour, as_key};
use super::code::Code;
use super::commands::CONSTANTS;
use super::heap::Heap;
use super::problem::RunProblem;
use super::real;
use super::value::Value;
use crate::core::bank::{Assets, ItemId};
use crate::core::locale::{Alphabet, Language, Words, fold};
use crate::core::run::World;

/// The work of remembering that two lists have been compared.
const PAIR_WORK: u64 = 16;

/// Lists inside more lists than this have no order, which also ends a cycle.
const DEEPEST_ORDERED: usize = 32;

/// No name of a value or an item is this long, and a long text is not worth folding.
const LONGEST_NAME: usize = 100;

/// The order of two numbers, as they print.
#[inline]
pub(super) fn compare_numbers(left: Value, right: Value) -> Option<Ordering> {
    match (left, right) {
        (Value::Whole(left), Value::Whole(right)) => Some(left.cmp(&right)),
        (Value::Real(left), Value::Real(right)) => real::compare(left, right),
        (Value::Whole(left), Value::Real(right)) => compare_mixed(left, right),
        (Value::Real(left), Value::Whole(right)) => {
            compare_mixed(right, left).map(Ordering::reverse)
        }
        _ => None,
    }
}

/// Exact even where the whole number has more digits than a real holds, which sorting relies on.
fn compare_mixed(whole: i64, real: f64) -> Option<Ordering> {
    let is_near = real::are_close(whole as f64, real) || real.abs() > real::LARGEST_EXACT as f64;
    let real = if is_near { real::shown(real) } else { real };
    Some((whole as f64).partial_cmp(&real)?.then_with(|| i128::from(whole).cmp(&(real as i128))))
}

fn folded_name(heap: &Heap, text: Value) -> Option<String> {
    heap.text(text).filter(|text| text.string.len() < LONGEST_NAME).map(|text| fold(&text.string))
}

/// The directions or the colours, as `like` is, that a text names. Any language will do, since
/// translating a program leaves its texts.
pub(super) fn named_values(heap: &Heap, text: Value, like: Value) -> impl Iterator<Item = Value> {
    let name = folded_name(heap, text).unwrap_or_default();
    let words = Language::ALL.map(|language| Words::of(language).word(&name));
    let named = CONSTANTS.into_iter().filter(move |(word, _)| words.contains(&Some(*word)));
    let named = named.map(|(_, value)| value).chain(as_colour(heap, text).map(Value::Colour));
    named.filter(move |value| discriminant(value) == discriminant(&like))
}

/// The items that a text names in any language.
pub(super) fn named_items(
    heap: &Heap,
    text: Value,
    assets: &Assets,
) -> impl Iterator<Item = ItemId> {
    let name = folded_name(heap, text);
    Language::ALL
        .into_iter()
        .filter_map(move |language| assets.item_named(name.as_ref()?, language))
}

/// The alphabet of the program's language. English words say nothing of the texts' language, so
/// there the run's decides.
pub(super) fn alphabet(code: &Code, world: &World) -> &'static Alphabet {
    Alphabet::of_texts(match code.language {
        Language::English => world.language(),
        own => own,
    })
}

pub(super) fn ordering_work(left: &str, right: &str) -> u64 {
    8 + (left.len() + right.len()) as u64
}

impl Call<'_> {
    pub(super) fn order(&mut self, left: Value, right: Value) -> Result<Ordering, RunProblem> {
        match compare_numbers(left, right) {
            Some(ordering) => Ok(ordering),
            None => self.order_within(left, right, DEEPEST_ORDERED),
        }
    }

    /// Two lists are in the order of their first elements that differ.
    fn order_within(
        &mut self,
        left: Value,
        right: Value,
        depth: usize,
    ) -> Result<Ordering, RunProblem> {
        if let Some(ordering) = compare_numbers(left, right) {
            return Ok(ordering);
        }
        if let (Value::List(one), Value::List(other), 1..) = (left, right, depth) {
            let lengths = [one, other].map(|list| self.heap.values(list).len());
            for index in (0..lengths[0].min(lengths[1])).take_while(|_| one != other) {
                let [left, right] = [one, other].map(|list| self.heap.values(list)[index]);
                self.work += 1;
                self.check_work()?;
                let ordering = if left == right {
                    Ordering::Equal
                } else {
                    self.order_within(left, right, depth - 1)?
                };
                if ordering.is_ne() {
                    return Ok(ordering);
                }
            }
            return Ok(lengths[0].cmp(&lengths[1]));
        }
        if let (Some(left), Some(right)) = (self.heap.text(left), self.heap.text(right)) {
            self.work += ordering_work(&left.string, &right.string);
            self.check_work()?;
        }
        let is_typed = |value| self.heap.typed_number(value).is_some();
        if (is_typed(left) || is_typed(right))
            && let [Some(left), Some(right)] = [left, right].map(|one| self.heap.spelt_number(one))
            && let Some(ordering) = compare_numbers(left, right)
        {
            return Ok(ordering);
        }
        if let (Some(left), Some(right)) = (self.heap.text(left), self.heap.text(right)) {
            return Ok(alphabet(self.code, self.world).compare(&left.string, &right.string));
        }
        let unordered =
            || RunProblem::Unordered { left: self.describe(left), right: self.describe(right) };
        Err(self.text_for_number([left, right]).unwrap_or_else(unordered))
    }

    /// Whether one value is an item and the other a text with its name.
    pub(super) fn names_item(&self, left: Value, right: Value) -> bool {
        let ((Value::Whole(number), name) | (name, Value::Whole(number))) = (left, right) else {
            return false;
        };
        named_items(self.heap, name, self.world.stage.assets())
            .any(|item| Some(item) == ItemId::new(number))
    }

    /// Lists and tables are equal by their elements and objects only to themselves. A key, a direction and a
    /// colour equal their names, and a typed text the number that it spells.
    pub(super) fn equal(&mut self, left: Value, right: Value) -> Result<bool, RunProblem> {
        let are_alike = |pair| {
            matches!(pair, (Value::List(_), Value::List(_)) | (Value::Table(_), Value::Table(_)))
        };
        let Some(first) = left.handle().zip(right.handle()).filter(|_| are_alike((left, right)))
        else {
            return self.equal_flat(left, right);
        };
        let (mut pending, mut seen) = (vec![first], BTreeSet::new());
        while let Some((left, right)) = pending.pop() {
            let length = self.heap.inside(left).len();
            if length != self.heap.inside(right).len() {
                return Ok(false);
            }
            self.work += 1 + length as u64 / 4;
            for i in (0..length).take_while(|_| left != right) {
                let place = match [left, right].map(|it| self.heap.table(Value::Table(it))) {
                    [Some(one), Some(other)] => {
                        one.keys().nth(i).and_then(|key| Some(other.find(key)?.0))
                    }
                    _ => Some(i),
                };
                let Some(place) = place else { return Ok(false) };
                match (self.heap.inside(left)[i], self.heap.inside(right)[place]) {
                    // A pair that was met before is a cycle, or is already being compared.
                    pair if are_alike(pair) => {
                        self.work += PAIR_WORK;
                        self.check_work()?;
                        pending.extend(
                            pair.0.handle().zip(pair.1.handle()).filter(|pair| seen.insert(*pair)),
                        )
                    }
                    (left, right) if self.equal_flat(left, right)? => {}
                    _ => return Ok(false),
                }
            }
        }
        Ok(true)
    }

    fn equal_flat(&mut self, left: Value, right: Value) -> Result<bool, RunProblem> {
        self.check_work()?;
        let string = |value| self.heap.text(value).map(|text| &*text.string);
        Ok(match (left, right) {
            (Value::Text(_), Value::Text(_)) if left != right => {
                let [one, other] = [left, right].map(|text| string(text).unwrap_or_default());
                self.work += one.len().min(other.len()) as u64 / 128;
                let number =
                    |text| self.heap.typed_number(text).filter(|_| !self.heap.is_code(text));
                one == other
                    || number(left).and_then(|left| compare_numbers(left, number(right)?))
                        == Some(Ordering::Equal)
            }
            (Value::Key(key), name) | (name, Value::Key(key)) => {
                self.work += KEY_NAME_WORK;
                as_key(self.heap, name).is_some_and(|named| named.unshifted() == key.unshifted())
            }
            (thing @ (Value::Facing(_) | Value::Colour(_)), name @ Value::Text(_))
            | (name @ Value::Text(_), thing @ (Value::Facing(_) | Value::Colour(_))) => {
                named_values(self.heap, name, thing).any(|named| named == thing)
            }
            _ => {
                let [one, other] = [left, right].map(|value| self.heap.as_number(value));
                compare_numbers(one, other).map_or(left == right, Ordering::is_eq)
            }
        })
    }
}
