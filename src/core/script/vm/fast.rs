//! The inner loop, which runs tuned instructions until one is no usual case.

use super::Vm;
use super::kinds::Exit;
use super::steps::{Inner, Rest};
use super::task::Task;
#[cfg(not(target_family = "wasm"))]
use super::threaded::run;
use crate::core::run::World;
use crate::core::script::code::Code;
use crate::core::script::quick::Quick;
use crate::core::script::tuned::{Context, Cursor, Kind, Tuned};

impl Vm {
    #[inline(always)]
    pub(super) fn run_fast(&mut self, tuned: &Tuned, code: &Code, world: &mut World) -> Exit {
        let Task { stack, calls, pc, base, fuel, stopped, polling, .. } = &mut *self.task;
        let quick = Quick { heap: &mut self.heap, world, code, fuel: *fuel };
        let rest = Rest { quick, calls, polls: polling.count };
        let context = &mut Context::new(tuned, stack, &mut self.others.globals, rest);
        let mut inner = Inner { cursor: Cursor::new(context, *pc, *base), fuel: *fuel };
        if *stopped && inner.cursor.instruction().kind == Kind::Statement {
            inner.cursor.next();
        }
        let (inner, exit) = run(inner);
        *pc = inner.cursor.address() + usize::from(exit == Exit::Slow);
        (*base, *fuel) = (inner.cursor.base(), inner.fuel);
        exit
    }
}

/// Not every browser can make a call a jump, which `threaded.rs` relies on for its speed.
#[cfg(target_family = "wasm")]
#[inline(always)]
fn run<'a, 'b>(mut inner: Inner<'a, 'b>) -> (Inner<'a, 'b>, Exit) {
    use super::kinds::{self, Flow, Step, with_all_steps};

    loop {
        let kind = inner.cursor.instruction().kind;
        macro_rules! step {
            ($($name:ident)*) => {
                match kind {
                    $(Kind::$name => kinds::$name::take::<true>(&mut inner),)*
                }
            };
        }
        let exit = match with_all_steps!(step) {
            Flow::Done => continue,
            Flow::Missed => inner.try_again(kind),
            Flow::Stops(exit) => Some(exit),
        };
        if let Some(exit) = exit {
            return (inner, exit);
        }
    }
}
