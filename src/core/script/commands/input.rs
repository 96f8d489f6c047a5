//! Commands that read the keyboard and the mouse.

use super::parameter::{Kind, Parameter};
use super::{Command, DONE, does, does_and_gives, gives};
use crate::core::run::Key;
use crate::core::script::call::{Call, KEY_NAME_WORK, Reply, as_key};
use crate::core::script::value::Value;
use crate::core::script::wait::Wait;

pub(super) const COMMANDS: &[Command] = &[
    does_and_gives("wait_key", &[], |call| call.wait(Wait::Press)),
    gives("next_key", &[], |call| {
        let key = call.world.input.next_press();
        call.polled(key.map_or(Value::Nothing, Value::Key))
    }),
    does("forget_keys", &[], |call| {
        call.world.input.forget_presses();
        DONE
    }),
    gives("key_down", &[Parameter::new("key", Kind::Key)], |call| {
        call.work += KEY_NAME_WORK;
        call.polled(
            as_key(call.heap, call.value(0)).is_some_and(|key| call.world.input.is_down(key)),
        )
    }),
    gives("mouse_x", &[], |call| call.polled(call.world.input.mouse.0)),
    gives("mouse_y", &[], |call| call.polled(call.world.input.mouse.1)),
    gives("mouse_down", &[], |call| call.polled(call.world.input.is_down(Key::Click))),
    gives("click_x", &[], |call| Ok(call.world.input.click.0.into())),
    gives("click_y", &[], |call| Ok(call.world.input.click.1.into())),
    does("hide_pointer", &[], |call| set_pointer(call, false)),
    does("show_pointer", &[], |call| set_pointer(call, true)),
];

fn set_pointer(call: &mut Call<'_>, visible: bool) -> Reply {
    call.world.stage.pointer_visible = visible;
    DONE
}
