//! Commands that make texts.

use super::parameter::{Kind, Parameter, TEXT, VALUE};
use super::{Command, gives};
use crate::core::run::Key;
use crate::core::script::call::{Call, Reply};
use crate::core::script::heap::{THING_BYTES, VALUE_BYTES, growth};
use crate::core::script::problem::RunProblem;
use crate::core::script::value::Value;

const SPACE: &str = " ";
const PADDED: &[Parameter] = &[
    TEXT,
    Parameter::new("length", Kind::Count).like("5"),
    Parameter::new("filler", Kind::Any).like("\"0\"").or_text(SPACE),
];
const SEPARATOR: Parameter = Parameter::new("separator", Kind::Text).like("\",\"");

pub(super) const COMMANDS: &[Command] = &[
    gives("text", &[VALUE], |call| {
        let text = call.scanned_text(0);
        call.new_text(&text)
    }),
    gives("upper", &[TEXT], |call| recase(call, char::to_uppercase, str::to_uppercase)),
    gives("lower", &[TEXT], |call| recase(call, char::to_lowercase, str::to_lowercase)),
    gives("is_letter", &[TEXT.like("\"a\"")], |call| {
        // `nothing` and a key such as Enter print as words, but are none.
        let text = match call.value(0) {
            Value::Text(_) | Value::Key(Key::Letter('!'..)) => call.scanned_text(0),
            _ => "".into(),
        };
        Ok((!text.is_empty() && text.chars().all(char::is_alphabetic)).into())
    }),
    gives("trim", &[TEXT], |call| {
        let text = call.scanned_text(0);
        call.new_text(text.trim()).map(|trimmed| call.form_of_argument(trimmed))
    }),
    gives("pad", PADDED, |call| pad(call, |text| ["", text])),
    gives("pad_right", PADDED, |call| pad(call, |text| [text, ""])),
    gives("split", &[TEXT, SEPARATOR.optional()], split),
    gives("join", &[Parameter::new("list", Kind::List), SEPARATOR.or_text("")], join),
    gives(
        "replace",
        &[
            TEXT,
            Parameter::new("old", Kind::Any).like("\"o\""),
            Parameter::new("new", Kind::Any).like("\"a\""),
        ],
        |call| {
            let (text, old, new) = (call.scanned_text(0), call.text(1), call.text(2));
            if old.is_empty() {
                return call.new_text(&text);
            }
            let count = text.matches(&*old).count();
            call.work += count as u64;
            call.reserve(count.saturating_mul(new.len()))?;
            let bytes = text.len() - count * old.len() + count * new.len();
            call.make_text(bytes, || {
                let mut replaced = String::with_capacity(bytes);
                for (index, piece) in text.split(&*old).enumerate() {
                    replaced.extend([if index > 0 { &new } else { "" }, piece]);
                }
                replaced
            })
            .map(|replaced| call.form_of_argument(replaced))
        },
    ),
    gives("letter_code", &[TEXT], |call| {
        call.text(0)
            .chars()
            .next()
            .map(|letter| Value::Whole(u32::from(letter).into()))
            .ok_or(RunProblem::Empty)
    }),
    gives(
        "letter",
        &[Parameter::new("code", Kind::Between(0, char::MAX as i64)).like("65")],
        |call| {
            let letter = char::from_u32(call.whole(0) as u32);
            call.new_text(
                &letter
                    .ok_or_else(|| RunProblem::NoResult { command: call.word("letter") })?
                    .to_string(),
            )
        },
    ),
];

/// `letter` tells the length beforehand, and `whole` knows the letters that depend on their place.
fn recase<I: Iterator<Item = char>>(
    call: &mut Call<'_>,
    letter: fn(char) -> I,
    whole: fn(&str) -> String,
) -> Reply {
    let text = call.scanned_text(0);
    let bytes = match text.is_ascii() {
        true => text.len(),
        false => text.chars().flat_map(letter).map(char::len_utf8).sum(),
    };
    call.make_text(bytes, || whole(&text)).map(|recased| call.form_of_argument(recased))
}

/// `around` gives what comes before the padding and what after it.
fn pad(call: &mut Call<'_>, around: fn(&str) -> [&str; 2]) -> Reply {
    let (text, filler) = (call.scanned_text(0), call.text(2));
    // An empty filler is as good as none.
    let filler = filler.chars().chain(SPACE.chars()).next().unwrap_or_default();
    let missing = call.count(1).saturating_sub(text.chars().count());
    let padding = missing.saturating_mul(filler.len_utf8());
    call.reserve(padding)?;
    call.make_text(padding + text.len(), || {
        let ([before, after], mut padded) = (around(&text), filler.to_string().repeat(missing));
        padded.reserve_exact(text.len());
        padded.insert_str(0, before);
        padded + after
    })
}

/// Splits at a separator; with none at spaces, and with an empty one into letters.
fn split(call: &mut Call<'_>) -> Reply {
    let (text, separator) = (call.scanned_text(0), call.has(1).then(|| call.text(1)));
    let pieces = || -> Box<dyn Iterator<Item = &str>> {
        match separator.as_deref() {
            None => Box::new(text.split_whitespace()),
            Some("") => Box::new(text.split("").filter(|letter| !letter.is_empty())),
            Some(separator) => Box::new(text.split(separator)),
        }
    };
    let count = pieces().count();
    call.reserve(text.len() + count.saturating_mul(THING_BYTES + VALUE_BYTES))?;
    call.work += 2 * count as u64;
    let mut texts = Vec::with_capacity(count);
    for piece in pieces() {
        let piece = call.heap.new_text(piece);
        texts.push(match separator.as_deref() != Some("") {
            true => call.form_of_argument(piece),
            false => call.letters_of(call.value(0), piece),
        });
    }
    Ok(call.heap.new_list(texts))
}

fn join(call: &mut Call<'_>) -> Reply {
    let (list, separator, mut text) = (call.handle(0), call.text(1), String::new());
    for index in 0..call.heap.values(list).len() {
        let piece = call.shown(call.heap.values(list)[index]);
        let gap = if index > 0 { &separator } else { "" };
        let needed = text.len() + gap.len() + piece.len();
        call.heap.reserve(needed, call.roots)?;
        if needed > text.capacity() {
            text.reserve_exact(needed - text.len() + growth(text.len(), text.len()));
        }
        text.extend([gap, &piece]);
        call.work += 1;
        call.check_work()?;
    }
    call.make_text(text.len(), || text)
}
