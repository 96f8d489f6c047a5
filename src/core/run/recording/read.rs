//! Reads an input file.

use serde_json::Value;

use super::{Recording, VERSION};
use crate::core::locale::{CURLY_QUOTES, Language, Message, fold, is_invisible, problems};
use crate::core::run::{Answer, Event, Key};

/// How far from the screen's corner the mouse may be, which keeps arithmetic on points small.
const FARTHEST_POINT: i32 = 1_000_000;

/// Nine hours of a mouse that moves in every frame. A `key` or a `click` is two.
const MOST_EVENTS: usize = 2_000_000;

problems! {
    /// What is wrong with a line of an input file.
    enum InputProblem {
        Version { found: String } = "input-version",
        Header { word: String } = "input-header",
        Frame { found: String } = "input-frame",
        Event { found: String } = "input-event",
        Key { found: String } = "input-key",
        Point { event: String, limit: i32 } = "input-point",
        Answer = "input-answer",
        TooMany { limit: usize } = "input-too-many",
    }
}

impl Recording {
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let mut recording = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            let line = line.replace(is_invisible, "").replace('\u{a0}', " ");
            recording.add_line(&line).map_err(|problem| Message::from(problem).on_line(number))?;
        }
        recording.events.sort_by_key(|(frame, _)| *frame);
        Ok(recording)
    }

    fn add_line(&mut self, line: &str) -> Result<(), InputProblem> {
        if line.trim().is_empty() || line.trim_start().starts_with('#') {
            return Ok(());
        }
        let (first, rest) = split_word(line);
        let wrong = || InputProblem::Header { word: first.to_owned() };
        match fold(first).as_str() {
            "baltik" if matches!(value(split_word(rest).1).parse(), Ok(1..=VERSION)) => {}
            "baltik" => return Err(InputProblem::Version { found: line.trim().to_owned() }),
            "seed" => self.seed = Some(value(rest).parse().map_err(|_| wrong())?),
            "language" => {
                self.language = Some(Language::from_code(&value(rest)).ok_or_else(wrong)?)
            }
            "set" => {
                let (name, setting) = rest.split_once('=').ok_or_else(wrong)?;
                self.settings.push((name.trim().to_owned(), value(setting)));
            }
            "remembered" => {
                let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
                let (Some(Ok(Value::String(name))), Some(Ok(value))) =
                    (values.next(), values.next())
                else {
                    return Err(wrong());
                };
                self.remembered.set(&name, &value.to_string()).ok_or_else(wrong)?;
            }
            "file" => {
                let (hash, name) = split_word(rest);
                self.files.insert(value(name), hash.to_owned());
            }
            _ => {
                let frame =
                    first.parse().map_err(|_| InputProblem::Frame { found: first.to_owned() })?;
                self.add_event(frame, rest)?;
            }
        }
        Ok(())
    }

    fn add_event(&mut self, frame: u64, line: &str) -> Result<(), InputProblem> {
        let (name, rest) = split_word(line);
        let rest = value(rest);
        let key = || {
            let key = Key::named(&rest).or_else(|| Key::named(rest.trim_matches(CURLY_QUOTES)));
            key.ok_or_else(|| InputProblem::Key { found: rest.clone() })
        };
        let point = || {
            point(&rest).ok_or_else(|| InputProblem::Point {
                event: name.to_owned(),
                limit: FARTHEST_POINT,
            })
        };
        let events = match fold(name).as_str() {
            "key" => Event::tap(key()?).to_vec(),
            "down" => vec![Event::Down(key()?)],
            "up" => vec![Event::Up(key()?)],
            "type" => Event::typing(&rest).take(MOST_EVENTS + 1).collect(),
            "move" => point().map(|(x, y)| vec![Event::Move(x, y)])?,
            "press" => point().map(|(x, y)| vec![Event::Press(x, y)])?,
            "release" => point().map(|(x, y)| vec![Event::Release(x, y)])?,
            "click" => point().map(|(x, y)| vec![Event::Press(x, y), Event::Release(x, y)])?,
            "answer" => vec![Answer::parse(&rest).ok_or(InputProblem::Answer)?.into()],
            "end" => {
                self.ends_thinking = fold(&rest) == "thinking";
                self.end = Some(self.end.map_or(frame, |end| end.min(frame)));
                Vec::new()
            }
            _ => return Err(InputProblem::Event { found: name.to_owned() }),
        };
        if self.events.len() + events.len() > MOST_EVENTS {
            return Err(InputProblem::TooMany { limit: MOST_EVENTS });
        }
        self.events.extend(events.into_iter().map(|event| (frame, event)));
        Ok(())
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// The rest of a line: a JSON string, or else everything before a comment.
fn value(text: &str) -> String {
    let text = text.trim();
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
    if let Some(Ok(quoted)) = strings.next() {
        let after = text[strings.byte_offset()..].trim_start();
        if after.is_empty() || after.starts_with('#') {
            return quoted;
        }
    }
    let comment =
        text.match_indices('#').find(|(at, _)| text[..*at].ends_with(char::is_whitespace));
    text[..comment.map_or(text.len(), |(at, _)| at)].trim_end().to_owned()
}

fn point(text: &str) -> Option<(i32, i32)> {
    let text = text.replace(['–', '−'], "-").replace([',', ';'], " ");
    let numbers = text.split_whitespace().take(3).map(|number| {
        number.parse().ok().filter(|number| (-FARTHEST_POINT..=FARTHEST_POINT).contains(number))
    });
    match numbers.collect::<Option<Vec<i32>>>()?[..] {
        [x, y] => Some((x, y)),
        _ => None,
    }
}
