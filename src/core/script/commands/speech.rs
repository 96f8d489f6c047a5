//! Commands that tell the user something or ask for it, and those that end the program.

use super::parameter::{Example, Kind, PAINT, PX, PY, Parameter, TEXT, TIME, VALUE};
use super::{Command, DONE, does, does_and_gives};
use crate::core::script::call::{Call, Effect, Reply};
use crate::core::script::problem::RunProblem;
use crate::core::script::value::Value;
use crate::core::script::wait::Wait;
use crate::core::stage::{
    Align, Label, MOST_PRINTED_BYTES, MOST_PRINTED_LINES, Speaker, TEXT_FONT, Tone, frames_in,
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
    does("write", PLACED, |call| write(call, Align::Left)),
    does("write_centred", PLACED, |call| write(call, Align::Centre)),
    does("say", &[TEXT, TIME.optional()], |call| say(call, Speaker::Wizard, 1)),
    does("say_at", &[TEXT, PX, PY, TIME.optional()], |call| {
        let (x, y) = call.point(1);
        say(call, Speaker::at(x, y), 3)
    }),
    does_and_gives("ask", QUESTION, |call| ask(call, Wait::Answer)),
    does_and_gives("ask_number", QUESTION, |call| ask(call, Wait::Number)),
    does("beep", &[], |call| {
        call.world.stage.sound(Tone::BEEP);
        DONE
    }),
    does("tone", &[Parameter::new("pitch", Kind::NotNegative).like("440"), TIME], |call| {
        let (pitch, frames) = (call.number(0), call.frames(1));
        call.world.stage.sound(Tone { pitch, frames });
        call.wait_frames(frames)
    }),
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

fn write(call: &mut Call<'_>, align: Align) -> Reply {
    let size = call.whole(4) as i32;
    let label = Label::new(&call.scanned_text(0), call.point(1), align, size, call.colour(3));
    let visible = label.rect().intersect(call.world.stage.background().bounds());
    call.work += 4 + call.world.stage.texts.label_count() as u64 / 16;
    call.work += visible.area() / TEXT_PIXELS_IN_UNIT;
    call.world.stage.write(label);
    DONE
}

/// `time` is the index of the argument that says for how long.
fn say(call: &mut Call<'_>, speaker: Speaker, time: usize) -> Reply {
    let text = call.scanned_text(0);
    let reading =
        || frames_in(READING_MILLISECONDS.0 + READING_MILLISECONDS.1 * text.chars().count() as u64);
    let frames = if call.has(time) { call.frames(time) } else { reading() };
    call.world.stage.texts.say(&text, speaker, frames);
    call.wait_frames(frames)
}

fn ask(call: &mut Call<'_>, wait: Wait) -> Reply {
    let (prompt, place) = (call.text(0), call.has(1).then(|| (call.point(1), call.colour(3))));
    call.world.stage.console.open_field(&prompt, place);
    // The answer is made when the wait ends, where the heap cannot be collected.
    call.reserve(0)?;
    call.wait(wait)
}
