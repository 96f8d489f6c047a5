//! Commands that read the keyboard and the mouse.

use super::parameter::{Kind, Parameter};
use super::{Command, DONE, does, does_and_gives, gives};
use crate::core::run::Key;
use crate::core::script::call::{Call, Cause, KEY_NAME_WORK, Reply, as_key};
use crate::core::script::value::Value;
use crate::core::script::wait::Wait;

pub(super) const COMMANDS: &[Command] = &[
    does_and_gives("wait_key", &[], |call| call.wait(Wait::Press)),
    gives("next_key", &[], |call| {
        let key = call.world.input.next_press();
        call.polled_input(key.map_or(Value::Nothing, Value::Key))
    }),
    does("forget_keys", &[], |call| {
        call.world.input.forget_presses();
        DONE
    }),
    gives("key_down", &[Parameter::new("key", Kind::Key)], |call| {
        call.work += KEY_NAME_WORK;
        call.polled_input(
            as_key(call.heap, call.value(0)).is_some_and(|key| call.world.input.is_down(key)),
        )
    }),
    gives("mouse_x", &[], |call| {
        call.polled_input(call.world.input.mouse.0.saturating_add(call.world.stage.view().x))
    }),
    gives("mouse_y", &[], |call| {
        call.polled_input(call.world.input.mouse.1.saturating_add(call.world.stage.view().y))
    }),
    gives("mouse_down", &[], |call| call.polled_input(call.world.input.is_down(Key::Click))),
    gives("click_x", &[], |call| Ok(click(call).0.into())),
    gives("click_y", &[], |call| Ok(click(call).1.into())),
    does("hide_pointer", &[], |call| set_pointer(call, false)),
    does("show_pointer", &[], |call| set_pointer(call, true)),
];

fn set_pointer(call: &mut Call<'_>, visible: bool) -> Reply {
    call.world.stage.pointer_visible = visible;
    DONE
}

/// The click that has started this task, or else the one that was read last.
fn click(call: &Call<'_>) -> (i32, i32) {
    match call.cause {
        Some(Cause::Press(press, _)) if matches!(press.key, Key::Click | Key::RightClick) => {
            press.point
        }
        _ => call.world.input.click,
    }
}
