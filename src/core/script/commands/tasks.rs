//! Commands with which tasks talk to each other, and learn what has started them.

use super::parameter::{Example, Kind, Parameter};
use super::{Command, DONE, does, gives};
use crate::core::locale::fold;
use crate::core::script::call::{Call, Cause, Effect, Reply};
use crate::core::script::value::Value;

const MESSAGE: &[Parameter] =
    &[Parameter::new("message", Kind::Any).with_example(Example::Message)];

pub(super) const COMMANDS: &[Command] = &[
    does("broadcast", MESSAGE, |call| broadcast(call, false)),
    does("broadcast_and_wait", MESSAGE, |call| broadcast(call, true)),
    does("stop_others", &[], |call| {
        call.effect = Some(Effect::StopOthers);
        DONE
    }),
    gives("last_key", &[], |call| match call.cause {
        Some(Cause::Press(press, _)) => Ok(Value::Key(press.key)),
        _ => DONE,
    }),
    gives("this_sprite", &[], |call| match call.cause {
        Some(Cause::Press(_, Some(sprite)) | Cause::Touch(sprite, _)) => {
            Ok(Value::Whole((*sprite).into()))
        }
        _ => DONE,
    }),
    gives("other_sprite", &[], |call| match call.cause {
        Some(Cause::Touch(_, sprite)) => Ok(Value::Whole((*sprite).into())),
        _ => DONE,
    }),
];

fn broadcast(call: &mut Call<'_>, waits: bool) -> Reply {
    let message = call.text(0);
    call.work += (message.len() + call.code.whens.len()) as u64;
    call.effect = Some(Effect::Broadcast(fold(message.trim()).into(), waits));
    DONE
}
