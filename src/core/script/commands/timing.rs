//! Commands for waiting and for measuring time.

use super::parameter::{Kind, Parameter, TIME};
use super::{Command, DONE, does, gives};
use crate::core::script::call::{Call, Reply};
use crate::core::script::heap::Stopwatch;
use crate::core::script::value::Value;

const STOPWATCH: &[Parameter] = &[Parameter::new("stopwatch", Kind::Stopwatch)];

pub(super) const COMMANDS: &[Command] = &[
    does("wait", &[TIME], |call| call.wait_frames(call.frames(0))),
    does("next_frame", &[], |call| call.wait_frames(1)),
    gives("time", &[], |call| call.polled(Value::Whole(call.world.time()))),
    gives("stopwatch", &[], |call| {
        call.reserve(0)?;
        Ok(call
            .heap
            .new_stopwatch(Stopwatch { counted: 0, running_since: Some(call.world.time()) }))
    }),
    gives("elapsed", STOPWATCH, |call| {
        let now = call.world.time();
        let elapsed =
            call.heap.stopwatch(call.value(0)).map_or(0, |stopwatch| stopwatch.elapsed(now));
        call.polled(Value::Whole(elapsed))
    }),
    does("pause", STOPWATCH, |call| set_running(call, false)),
    does("resume", STOPWATCH, |call| set_running(call, true)),
];

fn set_running(call: &mut Call<'_>, running: bool) -> Reply {
    let now = call.world.time();
    if let Some(stopwatch) = call.heap.stopwatch(call.value(0)) {
        *stopwatch =
            Stopwatch { counted: stopwatch.elapsed(now), running_since: running.then_some(now) };
    }
    DONE
}
