//! Reads a TOML table key by key, with errors in the user's language.

use toml::Value;

use crate::core::locale::{CURLY_QUOTES, Message, as_typed, check_length, problems};
use crate::core::source::LineIndex;

problems! {
    /// What is wrong with a table. `wanted` describes the right kind of value.
    enum TableProblem {
        Syntax = "manifest-syntax",
        Value { key: String, wanted: Message } = "manifest-value",
        Unknown { key: String, known: String } = "manifest-unknown",
    }
}

pub(super) struct Table {
    entries: toml::Table,
    asked: Vec<&'static str>,
}

impl Table {
    pub(super) fn parse(text: &str) -> Result<Self, Message> {
        check_length(text.len())?;
        // A word processor makes quotes curly, and TOML has no other use for a line that has only those.
        let straight = |line: &str| match line.contains('"') {
            true => line.to_owned(),
            false if line.contains(CURLY_QUOTES) => line.replace(CURLY_QUOTES, "\""),
            false if line.contains('\'') => line.to_owned(),
            false => line.replace(['‚', '‘', '’'], "'"),
        };
        let text = as_typed(text).lines().map(straight).collect::<Vec<_>>().join("\n");
        text.parse().map(Self::new).map_err(|error: toml::de::Error| {
            let line = LineIndex::new(&text).number_at(error.span().map_or(0, |span| span.start));
            Message::from(TableProblem::Syntax).on_line(line)
        })
    }

    fn new(entries: toml::Table) -> Self {
        Self { entries, asked: Vec::new() }
    }

    /// Takes a key's value, if it has one. `wanted` is the id of the message for what `read` takes.
    pub(super) fn take<T>(
        &mut self,
        key: &'static str,
        wanted: &'static str,
        read: impl FnOnce(Value) -> Option<T>,
    ) -> Result<Option<T>, Message> {
        self.asked.push(key);
        let wrong =
            || TableProblem::Value { key: key.to_owned(), wanted: Message::new(wanted) }.into();
        self.entries.remove(key).map(|value| read(value).ok_or_else(wrong)).transpose()
    }

    /// Takes a list; one value is as good as a list of it.
    pub(super) fn list<T>(
        &mut self,
        key: &'static str,
        wanted: &'static str,
        read: impl Fn(Value) -> Option<T>,
    ) -> Result<Vec<T>, Message> {
        let all = self.take(key, wanted, |value| match value {
            Value::Array(values) => values.into_iter().map(read).collect(),
            value => Some(vec![read(value)?]),
        });
        Ok(all?.unwrap_or_default())
    }

    pub(super) fn text(&mut self, key: &'static str) -> Result<Option<String>, Message> {
        self.take(key, "kind-text", |value| value.as_str().map(str::to_owned))
    }

    pub(super) fn count<T: TryFrom<i64>>(
        &mut self,
        key: &'static str,
    ) -> Result<Option<T>, Message> {
        self.take(key, "kind-count", count)
    }

    /// Reads each `[[key]]` table. An error says in which one it is.
    pub(super) fn tables<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(usize, &mut Self) -> Result<T, Message>,
    ) -> Result<Vec<T>, Message> {
        let tables =
            self.list(key, "manifest-wanted-table", |value| value.try_into().ok().map(Self::new))?;
        let read = |(index, mut table): (usize, Self)| {
            let result = read(index, &mut table).and_then(|result| table.finish().map(|()| result));
            result.map_err(|problem| {
                Message::new("manifest-in-table")
                    .with("table", key)
                    .with("number", index + 1)
                    .with("problem", problem)
            })
        };
        tables.into_iter().enumerate().map(read).collect()
    }

    /// Refuses a key that nobody has asked for, which is probably misspelt.
    pub(super) fn finish(&self) -> Result<(), Message> {
        let unknown = |key: &String| {
            TableProblem::Unknown { key: key.clone(), known: self.asked.join(", ") }.into()
        };
        self.entries.keys().next().map(unknown).map_or(Ok(()), Err)
    }
}

pub(super) fn count<T: TryFrom<i64>>(value: Value) -> Option<T> {
    value.as_integer().filter(|count| *count >= 0)?.try_into().ok()
}

/// A text, a number or a truth as it would be typed.
pub(super) fn typed(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        Value::Integer(whole) => Some(whole.to_string()),
        Value::Float(real) => Some(real.to_string()),
        Value::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}
