//! Writes an input file.

use std::fmt::{self, Display, Formatter};

use super::{Recording, VERSION};
use crate::core::locale::{Language, decode, is_invisible};
use crate::core::run::{Answer, Event, Key};

impl Display for Recording {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "baltik input {}", self.remembered.iter().next().map_or(1, |_| VERSION))?;
        if let Some(language) = self.language {
            writeln!(f, "language {}", language.code())?;
        }
        if let Some(seed) = self.seed {
            writeln!(f, "seed {seed}")?;
        }
        for (name, setting) in &self.settings {
            writeln!(f, "set {name}={}", quoted(setting))?;
        }
        for (name, hash) in &self.files {
            writeln!(f, "file {hash} {}", quoted(name))?;
        }
        for (name, json) in self.remembered.iter() {
            writeln!(
                f,
                "remembered {}",
                escaped(&format!("{} {json}", serde_json::Value::from(name)))
            )?;
        }
        for frame in self.events.chunk_by(|a, b| a.0 == b.0) {
            let events: Vec<&Event> = frame.iter().map(|(_, event)| event).collect();
            let mut rest = events.as_slice();
            while let Some((line, used)) = next_line(rest) {
                writeln!(f, "{} {line}", frame[0].0)?;
                rest = &rest[used..];
            }
        }
        let thinking = if self.ends_thinking { " thinking" } else { "" };
        self.end.map_or(Ok(()), |end| writeln!(f, "{end} end{thinking}"))
    }
}

/// The line for the first of one frame's events, and how many events it stands for.
fn next_line(events: &[&Event]) -> Option<(String, usize)> {
    let name = |key: &Key| quoted(&key.name(Language::English));
    Some(match events {
        [] => return None,
        [Event::Down(key), Event::Up(same), ..] if key == same => (format!("key {}", name(key)), 2),
        [Event::Press(x, y), Event::Release(x2, y2), ..] if (x, y) == (x2, y2) => {
            (format!("click {x} {y}"), 2)
        }
        [Event::Down(key), ..] => (format!("down {}", name(key)), 1),
        [Event::Up(key), ..] => (format!("up {}", name(key)), 1),
        [Event::Move(x, y), ..] => (format!("move {x} {y}"), 1),
        [Event::Press(x, y), ..] => (format!("press {x} {y}"), 1),
        [Event::Release(x, y), ..] => (format!("release {x} {y}"), 1),
        [Event::Answer(first, second), ..] => (format!("answer {}", Answer(*first, *second)), 1),
    })
}

/// A text as it is, or as a JSON string if reading would change it.
fn quoted(text: &str) -> String {
    match text == text.trim() && !text.contains(['#', '"']) && escaped(text) == text {
        true => text.to_owned(),
        false => escaped(&serde_json::Value::from(text).to_string()),
    }
}

/// JSON with an escape for each character that reading would change.
fn escaped(json: &str) -> String {
    // Reading composes accents, which a Mac leaves apart in the names of files.
    let is_recomposed = !json.is_ascii() && decode(json.as_bytes()).as_deref() != Ok(json);
    let escape = |c: char| {
        let is_blank = c.is_whitespace() && c != ' ' || c.is_control() || is_invisible(c);
        match is_blank || is_recomposed && !c.is_ascii() {
            true => {
                c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
            }
            false => c.to_string(),
        }
    };
    json.chars().map(escape).collect()
}
