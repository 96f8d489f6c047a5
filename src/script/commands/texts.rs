//! Commands that make texts.

use super::parameter::{Kind, Parameter, TEXT, VALUE};
use super::{Command, gives};
use crate::script::call::{Call, Reply};
use crate::script::heap::{MEMORY_LIMIT, THING_BYTES, VALUE_BYTES};
use crate::script::problem::RunProblem;
use crate::script::value::Value;

const PADDED: &[Parameter] =
    &[TEXT, Parameter::new("length", Kind::Count), Parameter::new("filler", Kind::Any).optional()];
const SEPARATOR: Parameter = Parameter::new("separator", Kind::Text).optional();

pub(super) const COMMANDS: &[Command] = &[
    gives("text", &[VALUE], |call| convert(call, str::to_owned)),
    gives("upper", &[TEXT], |call| convert(call, str::to_uppercase)),
    gives("lower", &[TEXT], |call| convert(call, str::to_lowercase)),
    gives("trim", &[TEXT], |call| convert(call, |text| text.trim().to_owned())),
    gives("pad", PADDED, |call| pad(call, |padding, text| padding + text)),
    gives("pad_right", PADDED, |call| pad(call, |padding, text| text.to_owned() + &padding)),
    gives("split", &[TEXT, SEPARATOR], split),
    gives("join", &[Parameter::new("list", Kind::List), SEPARATOR], join),
    gives(
        "replace",
        &[TEXT, Parameter::new("old", Kind::Any), Parameter::new("new", Kind::Any)],
        |call| {
            let (text, old, new) = (call.scanned_text(0), call.text(1), call.text(2));
            if old.is_empty() {
                return call.new_text(&text);
            }
            let count = text.matches(&*old).count();
            call.work += count as u64;
            call.reserve(count.saturating_mul(new.len()))?;
            call.new_text(&text.replace(&*old, &new))
        },
    ),
    gives("letter_code", &[TEXT], |call| {
        call.text(0)
            .chars()
            .next()
            .map(|letter| Value::Whole(u32::from(letter).into()))
            .ok_or(RunProblem::Empty)
    }),
    gives("letter", &[Parameter::new("code", Kind::Between(0, char::MAX as i64))], |call| {
        let letter = char::from_u32(call.whole(0) as u32);
        call.new_text(
            &letter
                .ok_or_else(|| RunProblem::NoResult { command: call.word("letter") })?
                .to_string(),
        )
    }),
];

fn convert(call: &mut Call<'_>, convert: fn(&str) -> String) -> Reply {
    let text = convert(&call.scanned_text(0));
    call.new_text(&text)
}

fn pad(call: &mut Call<'_>, assemble: fn(String, &str) -> String) -> Reply {
    let (text, filler) = (call.scanned_text(0), call.text(2).chars().next().unwrap_or(' '));
    let missing = call.count(1).saturating_sub(text.chars().count());
    call.reserve(missing.saturating_mul(filler.len_utf8()))?;
    call.new_text(&assemble(filler.to_string().repeat(missing), &text))
}

/// Splits at a separator; with none at spaces, and with an empty one into letters.
fn split(call: &mut Call<'_>) -> Reply {
    let (text, separator, by_spaces) = (call.scanned_text(0), call.text(1), !call.has(1));
    let pieces = || -> Box<dyn Iterator<Item = &str>> {
        match &*separator {
            _ if by_spaces => Box::new(text.split_whitespace()),
            "" => Box::new(text.split("").filter(|letter| !letter.is_empty())),
            separator => Box::new(text.split(separator)),
        }
    };
    let count = pieces().count();
    call.reserve(text.len() + count.saturating_mul(THING_BYTES + VALUE_BYTES))?;
    call.work += 2 * count as u64;
    let pieces = pieces().map(|piece| call.heap.new_text(piece)).collect();
    Ok(call.heap.new_list(pieces))
}

fn join(call: &mut Call<'_>) -> Reply {
    let (list, separator, mut text) = (call.handle(0), call.text(1), String::new());
    for index in 0..call.heap.values(list).len() {
        let piece = call.shown(call.heap.values(list)[index]);
        if text.len() + separator.len() + piece.len() > MEMORY_LIMIT {
            return Err(RunProblem::memory());
        }
        text.extend([if index > 0 { &separator } else { "" }, &piece]);
        call.work += 1;
        call.check_work()?;
    }
    call.new_text(&text)
}
