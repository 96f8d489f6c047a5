//! Values as the JSON that they are remembered in. A table is `{"table": [[key, value], …]}`, a
//! typed text `{"typed": "5"}`, and a colour `{"colour": 255}`.

use serde_json::{Value as Json, json};

use super::call::{Call, Reply};
use super::heap::{Heap, THING_BYTES};
use super::problem::RunProblem;
use super::table::{ENTRY_BYTES, TableKey};
use super::text::{Origin, Text};
use super::value::Value;
use crate::core::canvas::Colour;
use crate::core::run::MOST_REMEMBERED;

/// A table takes three levels of JSON, of which its reader allows 128. It also ends a cycle.
const DEEPEST: usize = 32;

pub(super) fn too_much() -> RunProblem {
    RunProblem::TooMuchRemembered { kilobytes: MOST_REMEMBERED >> 10 }
}

fn text_json(text: &Text) -> Json {
    if text.origin == Origin::Program {
        json!(*text.string)
    } else {
        json!({ "typed": *text.string })
    }
}

impl Call<'_> {
    pub(super) fn remembered_form(&mut self, value: Value) -> Result<String, RunProblem> {
        let json = self.json(value, 0, &mut { MOST_REMEMBERED })?.to_string();
        self.work += 8 + json.len() as u64 / 2;
        Ok(json)
    }

    /// `room` is used up by each value, since a list may hold one long list many times.
    fn json(&self, value: Value, depth: usize, room: &mut usize) -> Result<Json, RunProblem> {
        let letters = self.heap.text(value).map_or(0, |text| text.string.len());
        *room = room.checked_sub(1 + letters).filter(|_| depth <= DEEPEST).ok_or_else(too_much)?;
        let inside = value.handle().map_or(&[][..], |handle| self.heap.inside(handle));
        let mut inside = || {
            inside.iter().map(|it| self.json(*it, depth + 1, room)).collect::<Result<Vec<_>, _>>()
        };
        Ok(match (value, self.heap.text(value), self.heap.table(value)) {
            (Value::Nothing, ..) => Json::Null,
            (Value::Bool(truth), ..) => truth.into(),
            (Value::Whole(whole), ..) => whole.into(),
            (Value::Real(real), ..) => real.into(),
            (Value::Colour(colour), ..) => json!({ "colour": colour.bits() }),
            (Value::List(_), ..) => inside()?.into(),
            (_, Some(text), _) => text_json(text),
            (.., Some(table)) => {
                let mut entries = Vec::new();
                for (key, value) in table.keys().zip(inside()?) {
                    *room = room.checked_sub(key.letters()).ok_or_else(too_much)?;
                    entries.push(match key {
                        TableKey::Number(number) => [self.json(*number, depth, room)?, value],
                        TableKey::Text(text) => [text_json(text), value],
                    });
                }
                json!({ "table": entries })
            }
            _ => return Err(RunProblem::NotRememberable { found: self.describe(value) }),
        })
    }

    /// What is remembered under a name, or else `otherwise`.
    pub(super) fn recalled(&mut self, name: &str, otherwise: Value) -> Reply {
        let Some(json) = self.world.memory.get(name).map(str::to_owned) else {
            return Ok(otherwise);
        };
        // No value takes less than two letters of it.
        self.reserve(json.len() * (THING_BYTES + ENTRY_BYTES) / 2)?;
        let json = serde_json::from_str(&json).ok();
        Ok(json.and_then(|json| value(self.heap, &json)).unwrap_or(otherwise))
    }
}

fn value(heap: &mut Heap, json: &Json) -> Option<Value> {
    Some(match json {
        Json::Null => Value::Nothing,
        Json::Bool(truth) => Value::Bool(*truth),
        Json::Number(number) => {
            number.as_i64().map(Value::Whole).or(number.as_f64().map(Value::Real))?
        }
        Json::String(text) => heap.new_text(text.as_str()),
        Json::Array(all) => {
            let values = all.iter().map(|one| value(heap, one)).collect::<Option<_>>()?;
            heap.new_list(values)
        }
        Json::Object(fields) => match fields
            .iter()
            .next()
            .map(|(tag, inner)| (tag.as_str(), inner))?
        {
            ("colour", bits) => Value::Colour(Colour::hex(bits.as_u64()? as u32)),
            ("typed", Json::String(text)) => {
                let text = heap.new_text(text.as_str());
                heap.with_origin(text, Origin::Answer)
            }
            ("table", Json::Array(entries)) => {
                let table = heap.new_table();
                for entry in entries {
                    let (key, value) = (value(heap, entry.get(0)?)?, value(heap, entry.get(1)?)?);
                    let key =
                        heap.text(key).cloned().map(TableKey::Text).or(TableKey::number(key))?;
                    heap.edit_table(table, |table| table.set(key, value));
                }
                table
            }
            _ => return None,
        },
    })
}
