//! Commands for tables, and looking up their keys.

use super::parameter::{Kind, Parameter};
use super::{Command, gives};
use crate::core::script::call::{Call, Reply};
use crate::core::script::heap::{THING_BYTES, VALUE_BYTES};
use crate::core::script::problem::RunProblem;
use crate::core::script::table::{ENTRY_BYTES, TableKey};
use crate::core::script::text::{Origin, Text};
use crate::core::script::value::Value;

const TABLE: &[Parameter] = &[Parameter::new("table", Kind::Table)];

pub(super) const COMMANDS: &[Command] = &[
    gives("table", &[], |call| call.reserve(ENTRY_BYTES).map(|()| call.heap.new_table())),
    gives("table_keys", TABLE, |call| call.keys_of(call.value(0))),
    gives("table_values", TABLE, |call| {
        call.reserve_values(call.heap.inside(call.handle(0)).len())?;
        Ok(call.heap.new_list(call.heap.inside(call.handle(0)).to_vec()))
    }),
];

impl Call<'_> {
    pub(in crate::core::script) fn keys_of(&mut self, table: Value) -> Reply {
        let keys = || self.heap.table(table).into_iter().flat_map(|it| it.keys());
        let count = keys().count();
        self.reserve(keys().map(|key| THING_BYTES + VALUE_BYTES + key.letters()).sum())?;
        let mut keys = Vec::with_capacity(count);
        keys.extend((0..count).filter_map(|place| self.heap.new_key(table, place)));
        Ok(self.heap.new_list(keys))
    }

    /// A pressed key counts as its name.
    fn table_key(&mut self, key: Value) -> Result<TableKey, RunProblem> {
        let text = match key {
            Value::Key(pressed) => {
                Some(Text::new(pressed.unshifted().name(self.code.language).into()))
            }
            _ => self.heap.text(key).cloned(),
        };
        let found = text.map(TableKey::Text).or(TableKey::number(key));
        let found = found.ok_or_else(|| RunProblem::NotKey { found: self.describe(key) })?;
        self.work += found.letters() as u64 / 128;
        Ok(found)
    }

    /// The place of a key's value. A typed text finds the number that it spells, and the other way round.
    pub(super) fn place_in(
        &mut self,
        table: Value,
        key: Value,
    ) -> Result<Option<usize>, RunProblem> {
        let wanted = self.table_key(key)?;
        let Some(table) = self.heap.table(table) else { return Ok(None) };
        let twin = || match wanted {
            TableKey::Text(_) => table.find(&TableKey::number(self.heap.typed_number(key)?)?),
            TableKey::Number(_) if !table.has_typed_keys() => None,
            TableKey::Number(_) => {
                let found = table.find(&TableKey::Text(Text::new(self.viewer().show(key).into())));
                found.filter(|(_, own)| matches!(own, TableKey::Text(text) if text.origin != Origin::Program))
            }
        };
        Ok(table.find(&wanted).or_else(twin).map(|(place, _)| place))
    }

    pub(super) fn known_place_in(&mut self, table: Value, key: Value) -> Result<usize, RunProblem> {
        let place = self.place_in(table, key)?;
        place.ok_or_else(|| RunProblem::NoKey {
            key: self.describe(key),
            test: self.word("contains"),
        })
    }

    pub(super) fn set_entry(
        &mut self,
        table: Value,
        key: Value,
        value: Value,
    ) -> Result<(), RunProblem> {
        if let Some(place) = self.place_in(table, key)? {
            self.heap.edit_table(table, |table| table.values[place] = value);
            return Ok(());
        }
        let key = self.table_key(key)?;
        self.reserve(ENTRY_BYTES + key.letters())?;
        self.heap.edit_table(table, |table| table.set(key, value));
        Ok(())
    }
}
