//! Commands for lists, most of which take a text or a group too, and indexing.

use std::cmp::Ordering;

use super::parameter::{Kind, Parameter, VALUE};
use super::{Command, DONE, does, does_and_gives, gives};
use crate::core::script::call::{Call, Reply};
use crate::core::script::comparing::{alphabet, compare_numbers};
use crate::core::script::heap::VALUE_BYTES;
use crate::core::script::problem::RunProblem;
use crate::core::script::value::Value;

const LIST: Parameter = Parameter::new("list", Kind::List);
const LIST_OR_TEXT: Parameter = Parameter::new("list", Kind::ListOrText);
const INDEX: Parameter = Parameter::new("index", Kind::Whole).like("0");
const COUNT: Parameter = Parameter::new("count", Kind::Count).like("2");

/// How many values are moved in the time of one unit of work.
pub(super) const MOVES_IN_UNIT: usize = 32;

pub(super) const COMMANDS: &[Command] = &[
    gives(
        "list",
        &[COUNT.or(Value::Whole(0)).usual(), VALUE.or(Value::Nothing).usual().like("0")],
        |call| {
            let copies = copies(call, call.value(1), call.count(0))?;
            Ok(call.heap.new_list(copies))
        },
    ),
    gives("length", &[Parameter::new("list", Kind::Sequence)], |call| {
        Ok(call.length(call.value(0))?.into())
    }),
    does("append", &[Parameter::new("list", Kind::ListOrGroup), VALUE], append),
    does("insert", &[LIST, INDEX, VALUE], |call| {
        let (length, value) = (call.length(call.value(0))?, call.value(2));
        let index = call.index(call.value(1), length + 1)?;
        call.heap.reserve(VALUE_BYTES, call.roots)?;
        call.work += ((length - index) / MOVES_IN_UNIT) as u64;
        call.heap.insert(call.handle(0), index, value);
        DONE
    }),
    does_and_gives(
        "remove",
        &[
            Parameter::new("list", Kind::ListOrTable),
            Parameter::new("index", Kind::Any).like("0").optional(),
        ],
        |call| {
            let length = call.length(call.value(0))?;
            if let table @ Value::Table(_) = call.value(0) {
                let last = length.checked_sub(1).ok_or(RunProblem::Empty);
                let place =
                    if call.has(1) { call.known_place_in(table, call.value(1)) } else { last }?;
                call.work += ((length - place) / 4) as u64;
                return call
                    .heap
                    .edit_table(table, |table| table.remove(place))
                    .ok_or(RunProblem::Empty);
            }
            let index = call.index(
                if call.has(1) { call.value(1) } else { length.saturating_sub(1).into() },
                length,
            )?;
            call.work += ((length - index) / MOVES_IN_UNIT) as u64;
            call.heap.remove(call.handle(0), index).ok_or(RunProblem::Empty)
        },
    ),
    gives("contains", &[Parameter::new("list", Kind::Searchable), VALUE], |call| {
        match call.value(0) {
            table @ Value::Table(_) => {
                Ok(matches!(call.place_in(table, call.value(1)), Ok(Some(_))).into())
            }
            _ => Ok(find(call)?.is_some().into()),
        }
    }),
    gives("find", &[LIST_OR_TEXT, VALUE], |call| {
        Ok(find(call)?.map_or(Value::Whole(-1), Value::from))
    }),
    gives(
        "part",
        &[LIST_OR_TEXT, Parameter::new("index", Kind::Count).like("0"), COUNT.optional()],
        part,
    ),
    gives("pick", &[LIST_OR_TEXT], |call| {
        let last = call.length(call.value(0))?.checked_sub(1).ok_or(RunProblem::Empty)?;
        let index = Value::Whole(call.world.random(0, last as i64));
        call.element(call.value(0), index)
    }),
    gives("copy", &[VALUE], |call| Ok(copies(call, call.value(0), 1)?[0])),
    does_and_gives("sort", &[LIST], sort),
    does_and_gives("reverse", &[LIST_OR_TEXT], |call| {
        let Value::List(list) = call.value(0) else {
            let text = call.scanned_text(0);
            let reversed = call.make_text(text.len(), || {
                let mut reversed = String::with_capacity(text.len());
                reversed.extend(text.chars().rev());
                reversed
            })?;
            return Ok(call.letters_of(call.value(0), reversed));
        };
        call.work += (call.heap.values(list).len() / MOVES_IN_UNIT) as u64;
        call.heap.values_mut(list).reverse();
        Ok(call.value(0))
    }),
    does_and_gives("shuffle", &[LIST], |call| {
        let values = call.heap.values_mut(call.handle(0));
        for last in (1..values.len()).rev() {
            values.swap(last, call.world.random(0, last as i64) as usize);
        }
        call.work += values.len() as u64;
        Ok(call.value(0))
    }),
];

impl Call<'_> {
    fn length(&self, sequence: Value) -> Result<usize, RunProblem> {
        match (sequence, self.heap.text(sequence)) {
            (Value::List(list) | Value::Table(list), _) => Ok(self.heap.inside(list).len()),
            (Value::Group(group), _) => Ok(self.world.stage.turtles.members(group).len()),
            (_, Some(text)) => Ok(text.letters()),
            _ => Err(RunProblem::NotSequence { found: self.describe(sequence) }),
        }
    }

    fn index(&self, index: Value, length: usize) -> Result<usize, RunProblem> {
        let index = self.heap.as_number(index);
        let index = index.whole().ok_or_else(|| self.not_whole(index))?;
        let last = length.checked_sub(1).ok_or(RunProblem::Empty)?;
        if index < 0 {
            return Err(RunProblem::NegativeIndex { index, length: self.word("length") });
        }
        usize::try_from(index)
            .ok()
            .filter(|index| *index <= last)
            .ok_or(RunProblem::Index { index, last })
    }

    pub(in crate::core::script) fn not_whole(&self, value: Value) -> RunProblem {
        self.text_for_number([value])
            .unwrap_or_else(|| RunProblem::NotWhole { found: self.describe(value) })
    }

    pub(in crate::core::script) fn element(&mut self, sequence: Value, index: Value) -> Reply {
        if let Value::Table(table) = sequence {
            return self
                .known_place_in(sequence, index)
                .map(|place| self.heap.inside(table)[place]);
        }
        let index = self.index(index, self.length(sequence)?)?;
        match sequence {
            Value::List(list) => Ok(self.heap.values(list)[index]),
            Value::Group(group) => {
                Ok(Value::Turtle(self.world.stage.turtles.members(group)[index]))
            }
            _ => self.letters(sequence, index, index + 1),
        }
    }

    pub(in crate::core::script) fn set_element(
        &mut self,
        list: Value,
        index: Value,
        value: Value,
    ) -> Result<(), RunProblem> {
        if let Value::Table(_) = list {
            return self.set_entry(list, index, value);
        }
        let Value::List(handle) = list else {
            return Err(RunProblem::NotChangeable { found: self.describe(list) });
        };
        let index = self.index(index, self.length(list)?)?;
        self.heap.values_mut(handle)[index] = value;
        Ok(())
    }

    fn letters(&mut self, whole: Value, from: usize, to: usize) -> Reply {
        let Some(text) = self.heap.text(whole).cloned() else { return DONE };
        self.work += text.slicing_work(to);
        self.new_text(text.slice(from, to)).map(|letters| self.letters_of(whole, letters))
    }
}

/// Copies of a value that share nothing with it or with each other, and room for a list of them.
fn copies(call: &mut Call<'_>, value: Value, count: usize) -> Result<Vec<Value>, RunProblem> {
    let plan = call.heap.plan_copy(value);
    call.reserve(count.saturating_mul(plan.bytes + VALUE_BYTES))?;
    if plan.bytes == 0 {
        return Ok(vec![value; count]);
    }
    call.work += ((count + 1) * plan.bytes / 32) as u64;
    Ok((0..count).map(|_| call.heap.copy(&plan)).collect())
}

fn append(call: &mut Call<'_>) -> Reply {
    match (call.value(0), call.value(1)) {
        (Value::Group(group), Value::Turtle(turtle)) => {
            call.work += (call.world.stage.turtles.members(group).len() / MOVES_IN_UNIT) as u64;
            call.world.stage.turtles.add(group, turtle);
        }
        (Value::Group(_), other) => {
            let (wanted, found) = (Kind::Turtle.wanted(call.code.language), call.describe(other));
            return Err(RunProblem::Argument {
                command: call.word("append"),
                parameter: Box::new(VALUE.name()),
                wanted: Box::new(wanted),
                found,
            });
        }
        (_, value) => {
            call.heap.reserve(VALUE_BYTES, call.roots)?;
            call.heap.append(call.handle(0), &value);
        }
    }
    DONE
}

fn find(call: &mut Call<'_>) -> Result<Option<usize>, RunProblem> {
    let Value::List(list) = call.value(0) else {
        let (text, sought) = (call.scanned_text(0), call.text(1));
        return Ok(text.find(&*sought).map(|at| text[..at].chars().count()));
    };
    let (length, sought) = (call.heap.values(list).len(), call.value(1));
    for index in 0..length {
        // Two elements are looked at in the time of one unit.
        call.work += index as u64 % 2;
        if call.equal(call.heap.values(list)[index], sought)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}

fn part(call: &mut Call<'_>) -> Reply {
    let length = call.length(call.value(0))?;
    let from = call.count(1).min(length);
    let to = if call.has(2) { from.saturating_add(call.count(2)).min(length) } else { length };
    match call.value(0) {
        Value::List(list) => {
            call.reserve_values(to - from)?;
            Ok(call.heap.new_list(call.heap.values(list)[from..to].to_vec()))
        }
        text => call.letters(text, from, to),
    }
}

fn sort(call: &mut Call<'_>) -> Reply {
    let list = call.handle(0);
    let length = call.heap.values(list).len();
    call.work += length as u64 * u64::from(length.max(1).ilog2());
    call.check_work()?;
    // This finds what has no order, and counts the work of comparing texts.
    for index in 1..length {
        call.order(call.heap.values(list)[index - 1], call.heap.values(list)[index])?;
    }
    if let Some(Value::List(_)) = call.heap.values(list).first() {
        let values = call.heap.values(list).to_vec();
        let sorted = merged(call, &values)?;
        call.heap.values_mut(list).copy_from_slice(&sorted);
        return Ok(call.value(0));
    }
    let by_number = |a: &Value, b: &Value| compare_numbers(*a, *b).unwrap_or(Ordering::Equal);
    let is_text = |value: &Value| matches!(value, Value::Text(_));
    if !call.heap.values(list).iter().any(is_text) {
        call.heap.values_mut(list).sort_by(by_number);
        return Ok(call.value(0));
    }
    let (heap, mut values) = (&*call.heap, call.heap.values(list).to_vec());
    let is_typed = values.iter().any(|value| heap.typed_number(*value).is_some());
    let with_number = |value: &Value| Some((heap.spelt_number(*value)?, *value));
    let numbered = is_typed.then(|| values.iter().map(with_number).collect::<Option<Vec<_>>>());
    if let Some(mut numbered) = numbered.flatten() {
        numbered.sort_by(|(a, _), (b, _)| by_number(a, b));
        values = numbered.into_iter().map(|(_, value)| value).collect();
    } else if let Some(number) = values.iter().find(|value| !is_text(value)) {
        let word = values.iter().find(|value| heap.spelt_number(**value).is_none());
        let [left, right] = [number, word.unwrap_or(number)].map(|value| call.describe(*value));
        return Err(RunProblem::Unordered { left, right });
    } else {
        let string = |value: &Value| heap.text(*value).map_or("", |text| &text.string);
        let alphabet = alphabet(call.code, call.world);
        values.sort_by(|a, b| alphabet.compare(string(a), string(b)));
    }
    call.heap.values_mut(list).copy_from_slice(&values);
    Ok(call.value(0))
}

/// A stable sort by a comparison that may fail, which the standard one cannot take.
fn merged(call: &mut Call<'_>, values: &[Value]) -> Result<Vec<Value>, RunProblem> {
    if values.len() < 2 {
        return Ok(values.to_vec());
    }
    let (first, second) = values.split_at(values.len() / 2);
    let (first, second) = (merged(call, first)?, merged(call, second)?);
    let (mut all, mut first, mut second) =
        (Vec::with_capacity(values.len()), &first[..], &second[..]);
    while let ([one, ..], [other, ..]) = (first, second) {
        let half = if call.order(*other, *one)?.is_lt() { &mut second } else { &mut first };
        all.extend(half.split_off_first());
    }
    all.extend(first.iter().chain(second));
    Ok(all)
}
