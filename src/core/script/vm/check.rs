//! An exercise's check: a script that plays another program's run and watches it.

use std::sync::Arc;

use super::Vm;
use crate::core::bank::Assets;
use crate::core::judging::JudgedRun;
use crate::core::locale::Language;
use crate::core::run::{Machine, Outcome, Status, Stride, World};
use crate::core::script::Script;
use crate::core::script::call::Watch;
use crate::core::script::code::Code;

#[derive(Clone)]
pub(crate) struct CheckScript {
    code: Arc<Code>,
    assets: Arc<Assets>,
    /// That of its messages.
    language: Language,
}

impl CheckScript {
    /// `None` if the script has errors.
    pub(crate) fn new(script: &Script, assets: Assets, language: Language) -> Option<Self> {
        let (code, assets) = (Arc::clone(&script.code), Arc::new(assets));
        (script.diagnostics.error_count() == 0).then_some(Self { code, assets, language })
    }

    /// Runs it for so many of its own frames at most, and says how the last of them ended.
    pub(crate) fn watch(&self, judged: JudgedRun, seed: u64, frames: u64) -> (Watch, Outcome) {
        let mut world = World::new(Arc::clone(&self.assets), seed, self.language);
        let watch = Some(Box::new(Watch { judged, marked_cell: None }));
        let mut vm = Vm { watch, ..Vm::new(Arc::clone(&self.code)) };
        let mut outcome = Outcome::Frame(Status::Running);
        while matches!(outcome, Outcome::Frame(Status::Running | Status::Waiting))
            && world.frame() < frames
        {
            world.begin_frame(&[]);
            outcome = match vm.proceed(&mut world, Stride::Frame) {
                // Nobody presses a key for a check, so with only `when` blocks left it is done.
                Outcome::Frame(Status::Waiting) if vm.tasks().is_empty() => {
                    Outcome::Frame(Status::Finished)
                }
                other => other,
            };
        }
        let mut watch = *vm.watch.expect("no command takes the watched run away");
        watch.judged.forget_picture();
        (watch, outcome)
    }
}
