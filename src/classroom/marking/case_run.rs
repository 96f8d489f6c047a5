//! A program in one case, with the files that it may use there.

use std::sync::Arc;

use super::examiner::Examiner;
use super::means::{Means, Scenes};
use super::rules::Text;
use crate::classroom::manifest::{Allowance, Aspect, Part};
use crate::classroom::player::Player;
use crate::core::bank::Assets;
use crate::core::judging::JudgedRun;
use crate::core::locale::{Message, Words};
use crate::project::Setup;

/// A program may do this many times the model's work, and never less than the second figure.
const WORK_LIMIT: (u64, u64) = (20, 1_000_000);

pub(super) struct CaseRun<'a> {
    pub(super) examiner: &'a Examiner,
    pub(super) case: usize,
    /// The program's files, of which `means` may set some aside.
    pub(super) own: &'a Assets,
    pub(super) means: Means,
    pub(super) has_lost_bank: bool,
    pub(super) player: Player<'a>,
    /// Only a longer run than this would show more of the program than one that is kept already.
    pub(super) shown_frames: Option<u64>,
}

impl<'a> CaseRun<'a> {
    pub(super) fn new(
        examiner: &'a Examiner,
        own: &'a Assets,
        (setup, text): (&Setup, &Text),
        case: usize,
        means: Means,
    ) -> Self {
        let (assets, has_lost_bank) = examiner.judged_assets(own, case, means);
        let player = Player {
            case: &examiner.cases[case],
            setup: setup.clone().with_assets(assets),
            outline: Arc::clone(&text.outline),
            words: &examiner.words,
            work_limit: examiner.expected[case].work.saturating_mul(WORK_LIMIT.0).max(WORK_LIMIT.1),
        };
        Self { examiner, case, own, means, has_lost_bank, player, shown_frames: None }
    }

    /// What is wrong with a jump that has got round a part about walking, if there was one.
    pub(super) fn forbidden_jump(&self, part: &Part, judged: &JudgedRun) -> Option<Message> {
        let (examiner, witness) = (self.examiner, judged.witness.as_ref()?);
        if part.allows(Allowance::Jump) || !examiner.expected[self.case].conduct.only_walks {
            return None;
        }
        let watches_him =
            examiner.check_of(part).is_some_and(|it| it.has_any(&["wizard_x", "wizard_y"]));
        let byte = match part.compares_any(&[Aspect::Position, Aspect::Wizard]) {
            true => witness.jump?,
            // A game may well move him by a cell at a time, or choose where he starts.
            false => {
                witness.far_jump.filter(|_| watches_him && self.means.scenes == Scenes::Given)?
            }
        };
        let word = Words::of(examiner.language).spell("jump");
        Some(Message::new("mark-jumped").with("word", word).with("line", self.player.line_at(byte)))
    }

    /// The first scene that a run has opened, and that did not do what the pupil's file says.
    pub(super) fn scene_set_aside<'s>(&self, judged: &'s JudgedRun) -> Option<&'s str> {
        let used = judged.run.stage().assets();
        let is_changed = |name: &&String| match (self.own.scene(name), used.scene(name)) {
            (Some(Ok(own)), Some(Ok(used))) => !own.is_same_as(used),
            _ => false,
        };
        judged.witness.as_ref()?.scenes.iter().find(is_changed).map(String::as_str)
    }
}
