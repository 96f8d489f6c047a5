//! Values as text, as data for the debugger, and as words in an error.
//!
//! Each copes with a value that is very deep, very large or contains itself, by leaving parts out.

use std::fmt::Write;

use super::code::Code;
use super::heap::Heap;
use super::real::real_text;
use super::table::TableKey;
use super::value::{Handle, Value};
use crate::core::locale::{Message, Words};
use crate::core::run::Datum;

/// Deeper than people nest values, and shallow enough for any JSON reader.
const DEEPEST_SHOWN: usize = 32;

/// How many bytes the text of one list or object may have.
const LONGEST_SHOWN: usize = 4 << 20;

/// How many letters of a table's key are shown.
const LONGEST_KEY: usize = 1000;

const LEFT_OUT: &str = "…";

#[derive(Clone, Copy)]
pub(super) struct Viewer<'a> {
    pub(super) code: &'a Code,
    pub(super) heap: &'a Heap,
}

impl Viewer<'_> {
    /// A value as `print` shows it, with words in the program's language.
    pub(super) fn show(self, value: Value) -> String {
        let mut text = String::new();
        self.write(value, &mut text, &mut Vec::new());
        text
    }

    fn write(self, value: Value, out: &mut String, around: &mut Vec<Handle>) {
        let word = |id: &'static str| Words::of(self.code.language).spell(id);
        match value {
            Value::Unset | Value::Nothing => *out += word("nothing"),
            Value::Infinite => *out += word("infinite"),
            Value::Bool(truth) => *out += word(if truth { "true" } else { "false" }),
            Value::Whole(whole) => _ = write!(out, "{whole}"),
            Value::Real(real) => *out += &real_text(real),
            Value::Text(_) => {
                let quote = if around.is_empty() { "" } else { "\"" };
                out.extend([quote, self.string(value), quote]);
            }
            Value::Key(key) => *out += &key.name(self.code.language),
            Value::Facing(facing) => *out += word(facing.id()),
            Value::Colour(colour) => _ = write!(out, "#{:06x}", colour.bits()),
            Value::Stopwatch(_) | Value::Turtle(_) | Value::Group(_) => {
                _ = write!(out, "<{}>", self.describe(value).text(self.code.language));
            }
            Value::List(list) => {
                out.push('[');
                self.write_inside(list, &|_| None, out, around);
                out.push(']');
            }
            Value::Table(table) => {
                out.push('{');
                self.write_inside(
                    table,
                    &|index| self.key(value, index, "\"").map(|key| key + ": "),
                    out,
                    around,
                );
                out.push('}');
            }
            Value::Object(object) => {
                let class = &self.code.classes[self.heap.class(object)];
                out.extend([&class.name, "("]);
                self.write_inside(
                    object,
                    &|index| Some(format!("{} = ", class.fields[index])),
                    out,
                    around,
                );
                out.push(')');
            }
        }
    }

    fn write_inside(
        self,
        handle: Handle,
        label: &dyn Fn(usize) -> Option<String>,
        out: &mut String,
        around: &mut Vec<Handle>,
    ) {
        if around.len() == DEEPEST_SHOWN || around.contains(&handle) {
            return *out += LEFT_OUT;
        }
        around.push(handle);
        for (i, value) in self.heap.inside(handle).iter().enumerate() {
            *out += if i > 0 { ", " } else { "" };
            if out.len() + self.string(*value).len() > LONGEST_SHOWN {
                *out += LEFT_OUT;
                break;
            }
            out.extend(label(i));
            self.write(*value, out, around);
        }
        around.pop();
    }

    /// The key at a place of a table, with `quote` around a text.
    fn key(self, table: Value, index: usize, quote: &str) -> Option<String> {
        Some(match self.heap.table(table)?.keys().nth(index)? {
            TableKey::Number(number) => self.show(*number),
            TableKey::Text(text) => [quote, text.slice(0, LONGEST_KEY), quote].concat(),
        })
    }

    fn string(&self, value: Value) -> &str {
        self.heap.text(value).map_or("", |text| &text.string)
    }

    /// A value as data, in about `detail` parts, which it uses up; 16 letters of a text count as one.
    pub(super) fn datum(self, value: Value, detail: &mut usize) -> Datum {
        self.datum_within(value, detail, &mut Vec::new())
    }

    fn datum_within(self, value: Value, detail: &mut usize, around: &mut Vec<Handle>) -> Datum {
        *detail = detail.saturating_sub(1);
        let handle = match value {
            Value::Unset | Value::Nothing => return Datum::Nothing,
            Value::Bool(truth) => return Datum::Bool(truth),
            Value::Whole(whole) => return Datum::Whole(whole),
            Value::Real(real) => return Datum::Real(real),
            Value::Text(_) => {
                let (text, room) = (self.string(value), 16 * (*detail + 1));
                *detail = detail.saturating_sub(text.len() / 16);
                let cut = text
                    .char_indices()
                    .nth(room)
                    .map(|(at, _)| format!("{}{LEFT_OUT}", &text[..at]));
                return Datum::Text(cut.unwrap_or_else(|| text.to_owned()));
            }
            Value::List(handle) | Value::Object(handle) | Value::Table(handle) => handle,
            _ => return Datum::Text(self.show(value)),
        };
        if around.len() == DEEPEST_SHOWN || around.contains(&handle) {
            return Datum::Text(LEFT_OUT.to_owned());
        }
        around.push(handle);
        let mut inside = Vec::new();
        for value in self.heap.inside(handle) {
            if *detail == 0 {
                inside.push(Datum::Text(LEFT_OUT.to_owned()));
                break;
            }
            inside.push(self.datum_within(*value, detail, around));
        }
        around.pop();
        inside.shrink_to_fit();
        match value {
            Value::List(_) => Datum::List(inside),
            Value::Table(_) => Datum::Record(
                (0..).map_while(|index| self.key(value, index, "")).zip(inside).collect(),
            ),
            _ => Datum::Record(
                self.code.classes[self.heap.class(handle)]
                    .fields
                    .iter()
                    .cloned()
                    .zip(inside)
                    .collect(),
            ),
        }
    }

    /// Words for a value in an error, such as `the text "a"`.
    pub(super) fn describe(self, value: Value) -> Message {
        let shown = |id| Message::new(id).with("value", self.show(value));
        match value {
            Value::Unset | Value::Nothing | Value::Infinite | Value::Bool(_) | Value::Facing(_) => {
                shown("found-word")
            }
            Value::Whole(_) | Value::Real(_) => shown("found-number"),
            Value::Key(_) => shown("found-key"),
            Value::Text(_) => Message::new("found-text")
                .with("value", self.string(value).chars().take(40).collect::<String>()),
            Value::Object(object) => Message::new("found-object")
                .with("value", self.code.classes[self.heap.class(object)].name.as_str()),
            Value::List(_) => Message::new("found-list"),
            Value::Table(_) => Message::new("found-table"),
            Value::Colour(_) => Message::new("found-colour"),
            Value::Stopwatch(_) => Message::new("found-stopwatch"),
            Value::Turtle(_) => Message::new("found-turtle"),
            Value::Group(_) => Message::new("found-group"),
        }
    }
}
