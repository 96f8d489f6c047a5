//! Commands that tell the user something or ask for it, and those that end the program.

use super::parameter::{Example, Kind, PAINT, PX, PY, Parameter, TEXT, TIME, VALUE};
use super::{Command, DONE, Shared, does, does_and_gives};
use crate::core::script::call::{Call, Effect, Reply};
use crate::core::script::problem::RunProblem;
use crate::core::script::value::Value;
use crate::core::script::wait::Wait;
use crate::core::stage::{
    Align, Label, MOST_PRINTED_BYTES, MOST_PRINTED_LINES, Speaker, TEXT_FONT, frames_in,
};

const SIZE: Parameter = Parameter::new("size", Kind::Between(6, 256))
    .like("32")
    .or(Value::Whole(TEXT_FONT.size as i64));
const PLACED: &[Parameter] = &[TEXT, PX, PY, PAINT, SIZE];
const QUESTION: &[Parameter] = &[TEXT.or_text("").usual(), PX.optional(), PY, PAINT];

/// Letters are blended pixel by pixel, which is much slower than filling.
const TEXT_PIXELS_IN_UNIT: u64 = 16;

/// A bubble stays this long and as much again for each letter, which suits a young reader.
const READING_MILLISECONDS: (u64, u64) = (1200, 60);

pub(super) const COMMANDS: &[Command] = &[
    does("print", &[VALUE.many().usual().with_example(Example::Greeting)], print),
    does("write", PLACED, |call| write(call, Align::Left, false)),
    does("write_centred", PLACED, |call| write(call, Align::Centre, false)),
    does("write_in_scene", PLACED, |call| write(call, Align::Left, true)),
    does("say", &[TEXT, TIME.optional()], |call| say(call, Speaker::Wizard, [0, 1]))
        .needing(Shared::Wizard),
    does("say_at", &[TEXT, PX, PY, TIME.optional()], |call| {
        let (x, y) = call.point(1);
        say(call, Speaker::at(x, y), [0, 3])
    }),
    does_and_gives("ask", QUESTION, |call| ask(call, Wait::Answer)).needing(Shared::Question),
    does_and_gives("ask_number", QUESTION, |call| ask(call, Wait::Number))
        .needing(Shared::Question),
    does("stop", &[], |call| {
        call.effect = Some(Effect::Stop);
        DONE
    }),
    does("fail", &[TEXT], |call| Err(RunProblem::failed(&call.text(0)))),
];

fn print(call: &mut Call<'_>) -> Reply {
    let too_much = RunProblem::TooMuchPrinted {
        lines: MOST_PRINTED_LINES,
        megabytes: MOST_PRINTED_BYTES >> 20,
    };
    let mut line = String::new();
    for index in 0..call.arguments.len() {
        let (gap, text) = (if index > 0 { " " } else { "" }, call.scanned_text(index));
        if line.len() + gap.len() + text.len() > MOST_PRINTED_BYTES {
            return Err(too_much);
        }
        line.extend([gap, &text]);
    }
    for row in line.split('\n') {
        call.work += 8;
        if !call.world.stage.console.print(row.to_owned()) {
            return Err(too_much);
        }
    }
    DONE
}

fn write(call: &mut Call<'_>, align: Align, is_in_scene: bool) -> Reply {
    let size = call.whole(4) as i32;
    let label = Label::new(&call.scanned_text(0), call.point(1), align, size, call.colour(3));
    let visible = label.rect().intersect(call.world.stage.background().bounds());
    call.work += 4 + call.world.stage.texts.label_count() as u64 / 16;
    call.work += visible.area() / TEXT_PIXELS_IN_UNIT;
    call.world.stage.write(if is_in_scene { label.in_scene() } else { label });
    DONE
}

/// It is given the indices of the arguments that say what, and for how long.
pub(super) fn say(call: &mut Call<'_>, speaker: Speaker, [text, time]: [usize; 2]) -> Reply {
    let text = call.scanned_text(text);
    let reading =
        || frames_in(READING_MILLISECONDS.0 + READING_MILLISECONDS.1 * text.chars().count() as u64);
    let frames = if call.has(time) { call.frames(time) } else { reading() };
    call.world.stage.texts.say(&text, speaker, frames);
    call.wait_frames(frames)
}

fn ask(call: &mut Call<'_>, wait: Wait) -> Reply {
    let (prompt, place) = (call.text(0), call.has(1).then(|| (call.point(1), call.colour(3))));
    call.world.input.forget_heard();
    call.world.stage.console.open_field(&prompt, place);
    // The answer is made when the wait ends, where the heap cannot be collected.
    call.reserve(0)?;
    call.wait(wait)
}
