//! Commands for what outlasts a run: remembered values, and the project's files.

use super::parameter::{Example, Kind, Parameter, VALUE};
use super::{Command, DONE, does, gives};
use crate::core::script::heap::{THING_BYTES, VALUE_BYTES};
use crate::core::script::problem::RunProblem;
use crate::core::script::remembering::too_much;
use crate::core::script::text::Origin;
use crate::core::script::value::Value;

const NAME: Parameter = Parameter::new("name", Kind::Text).with_example(Example::Name);

pub(super) const COMMANDS: &[Command] = &[
    does("remember", &[NAME, VALUE], |call| {
        let (name, json) = (call.scanned_text(0), call.remembered_form(call.value(1))?);
        call.world.memory.set(&name, &json).ok_or_else(too_much)?;
        DONE
    }),
    gives("recall", &[NAME, VALUE.or(Value::Nothing).usual().like("0")], |call| {
        let name = call.scanned_text(0);
        call.recalled(&name, call.value(1))
    }),
    gives("read_lines", &[Parameter::new("file", Kind::File)], |call| {
        let name = call.text(0);
        let text = RunProblem::read_file(call.world.stage.assets(), &name)?;
        // Spaces at a line's end and empty lines at the file's cannot be seen in an editor.
        let lines = text.trim_end().lines().map(str::trim_end);
        call.reserve(text.len() + lines.clone().count() * (THING_BYTES + VALUE_BYTES))?;
        call.work += text.len() as u64 / 8;
        let lines = lines.map(|line| {
            let line = call.heap.new_text(line);
            call.heap.with_origin(line, Origin::Answer)
        });
        let lines = lines.collect();
        Ok(call.heap.new_list(lines))
    }),
];
