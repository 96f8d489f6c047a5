//! What is kept of a judged run, so that it can be shown and played again.

use std::sync::Arc;

use super::examiner::Examiner;
use super::means::Means;
use crate::core::bank::Cell;
use crate::core::canvas::Canvas;
use crate::core::judging::JudgedRun;
use crate::core::locale::Language;
use crate::core::run::{Recording, Status};
use crate::project::{Bundle, Refusal, Setup};

/// A picture with more pixels than this is kept at half its size, or less.
const MOST_PIXELS: u64 = 1 << 19;

/// On a larger screen Baltík and the texts would shrink to specks, not worth a copy of it.
const LARGEST_COMPOSED: u64 = 1 << 23;

/// A run that can be shown, and opened in the debugger with [`Examiner::setup_of`].
#[derive(Clone)]
pub(crate) struct Evidence {
    /// An index of [`Examiner::cases`].
    pub(crate) case: usize,
    /// It ends in the frame that the picture is of.
    pub(crate) recording: Recording,
    pub(crate) picture: Canvas,
    /// The first cell that is wrong, unless the picture has had to be made smaller.
    pub(crate) cell: Option<Cell>,
    /// The checkpoint that was compared.
    pub(super) checkpoint: Option<usize>,
    pub(super) means: Means,
}

/// One frame of a run, in little memory.
#[derive(Clone)]
pub(super) struct Still {
    pub(super) frame: u64,
    pub(super) picture: Arc<Canvas>,
    pub(super) is_reduced: bool,
}

impl Still {
    /// A program that `is_waiting` shows its wizard at speed 9 too.
    pub(super) fn of(judged: &JudgedRun, is_waiting: bool) -> Self {
        let is_waiting = is_waiting || judged.run.status() == Status::Waiting;
        let (stage, area) = (judged.stage(), judged.stage().view().area());
        let mut picture = match area > LARGEST_COMPOSED {
            true => stage.background().cropped(stage.view()).halved(),
            false => stage.compose(is_waiting),
        };
        let is_reduced = area > MOST_PIXELS;
        while picture.bounds().area() > MOST_PIXELS {
            picture = picture.halved();
        }
        Self { frame: judged.run.frame(), picture: Arc::new(picture), is_reduced }
    }
}

impl Examiner {
    /// A program as it ran in the evidence, where some of its own files may have been set aside.
    pub(crate) fn setup_of(
        &self,
        bundle: Bundle,
        evidence: &Evidence,
        language: Language,
    ) -> Result<Setup, Refusal> {
        let bundle = self.furnish(bundle);
        let (assets, _) = self.judged_assets(&bundle.assets, evidence.case, evidence.means);
        Ok(self.cases[evidence.case].setup(bundle, language)?.with_assets(assets))
    }

    /// What the model showed where the evidence is from.
    pub(crate) fn goal_of(&self, evidence: &Evidence) -> &Canvas {
        let expected = &self.expected[evidence.case];
        let earlier =
            evidence.checkpoint.filter(|checkpoint| checkpoint + 1 < expected.checkpoints.len());
        earlier.map_or(&expected.goal, |checkpoint| &expected.checkpoints[checkpoint].pixels)
    }
}
