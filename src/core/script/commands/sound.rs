//! Commands for tones, sounds and music.

use std::sync::Arc;

use super::parameter::{Kind, Parameter, REPEATS, TIME};
use super::{Command, DONE, does};
use crate::core::script::problem::RunProblem;
use crate::core::script::value::Value;
use crate::core::script::wait::Wait;
use crate::core::sound::{Clip, Instrument};
use crate::core::stage::Tone;

const VOLUME: Parameter = Parameter::new("volume", Kind::Between(0, 100)).like("50");
const OWN_VOLUME: Parameter = VOLUME.or(Value::Whole(100));
const INSTRUMENT: Parameter = Parameter::new("instrument", Kind::Instrument).or_text("piano");

/// The work of finding a sound by its name.
const NAME_WORK: u64 = 32;

pub(super) const COMMANDS: &[Command] = &[
    does(
        "sound",
        &[Parameter::new("sound", Kind::Sound), OWN_VOLUME, REPEATS.or(Value::Whole(1))],
        |call| {
            let name = call.scanned_text(0);
            let clip =
                RunProblem::find_sound(call.world.stage.assets(), &name, call.code.language)?;
            call.work += NAME_WORK;
            call.world.stage.play(clip, call.repeats(2), call.number(1) / 100.0);
            DONE
        },
    ),
    does(
        "music",
        &[
            Parameter::new("notes", Kind::Tune).like("\"C4 E4 G4 C5:2\""),
            INSTRUMENT.usual(),
            REPEATS.or(Value::Whole(1)),
            OWN_VOLUME,
        ],
        |call| {
            let (notes, instrument) =
                (call.text(0), Instrument::named(&call.text(1)).unwrap_or_default());
            call.work += NAME_WORK + 2 * notes.len() as u64;
            let clip = Clip::Tune(
                Arc::new(RunProblem::read_tune(&notes)?),
                instrument,
                call.world.stage.audio.tempo,
            );
            call.world.stage.play(clip, call.repeats(2), call.number(3) / 100.0);
            DONE
        },
    ),
    does("tempo", &[Parameter::new("tempo", Kind::Between(20, 600)).like("160")], |call| {
        call.world.stage.audio.tempo = call.number(0);
        DONE
    }),
    does("volume", &[VOLUME], |call| {
        call.world.stage.audio.volume = call.number(0) / 100.0;
        DONE
    }),
    does("wait_sound", &[], |call| call.wait(Wait::Sounds)),
    does("stop_sounds", &[], |call| {
        call.world.stage.audio.stop();
        DONE
    }),
    does("beep", &[], |call| {
        call.world.stage.sound(Tone::BEEP);
        DONE
    }),
    does("tone", &[Parameter::new("pitch", Kind::NotNegative).like("440"), TIME], |call| {
        let (pitch, frames) = (call.number(0), call.frames(1));
        call.world.stage.sound(Tone { pitch, frames });
        call.wait_frames(frames)
    }),
];
