//! What one judged run has shown, which is all that is kept of it.

use std::sync::Arc;

use super::case_run::CaseRun;
use super::evidence::{Evidence, Still};
use super::marks::Condition;
use crate::classroom::conduct::Usages;
use crate::classroom::model::add_usages;
use crate::core::bank::Cell;
use crate::core::judging::JudgedRun;
use crate::core::locale::Message;
use crate::core::run::Recording;

pub(super) type Failure = (Message, Option<Evidence>);

/// What is wrong with a run, and when.
pub(super) struct Complaint {
    pub(super) reason: Message,
    pub(super) cell: Option<Cell>,
    /// The model's checkpoint that was compared.
    pub(super) checkpoint: Option<usize>,
    pub(super) still: Still,
    /// The run went no further, so the way that it ended may be the cause.
    pub(super) is_at_end: bool,
}

pub(super) struct Outcome {
    /// For each part that it was played for.
    pub(super) failures: Vec<Option<Failure>>,
    pub(super) condition: Condition,
    pub(super) usages: Usages,
    /// The whole run, if it is the longest so far.
    pub(super) whole: Option<Evidence>,
    pub(super) is_closing: bool,
    /// The names of the scenes that it opened.
    pub(super) scenes: Vec<String>,
}

impl Complaint {
    pub(super) fn at_end(reason: Message, cell: Option<Cell>, judged: &JudgedRun) -> Self {
        Self { reason, cell, checkpoint: None, still: Still::of(judged, false), is_at_end: true }
    }
}

impl Outcome {
    pub(super) fn of(
        run: &CaseRun<'_>,
        mut judged: JudgedRun,
        complaints: Vec<Option<Complaint>>,
    ) -> Self {
        let (goal, mut usages) = (run.examiner.expected[run.case].last_cells(), Usages::new());
        add_usages(&mut usages, &mut judged, run.player.words, goal);
        let is_endless = judged.is_endless() && complaints.iter().any(Option::is_some);
        let failure = |complaint: Complaint| {
            let cause = run.player.obstacle(&judged).filter(|_| complaint.is_at_end);
            let mut reason = cause.unwrap_or(complaint.reason);
            if let Some(name) = run.scene_set_aside(&judged) {
                reason = Message::new("mark-own-scene").with("name", name).with("problem", reason);
            }
            let (cell, checkpoint) =
                (complaint.cell.filter(|_| !complaint.still.is_reduced), complaint.checkpoint);
            (reason, Some(Evidence { cell, checkpoint, ..run.evidence(&judged, complaint.still) }))
        };
        let is_longest = run.shown_frames < Some(judged.run.frame());
        Self {
            failures: complaints.into_iter().map(|complaint| complaint.map(failure)).collect(),
            condition: match judged.run.fault() {
                Some(_) => Condition::Crashed,
                None if judged.is_cut_off() || is_endless => Condition::Endless,
                None => Condition::Ran,
            },
            usages,
            whole: is_longest.then(|| run.evidence(&judged, Still::of(&judged, false))),
            is_closing: judged.is_closing(),
            scenes: judged.witness.iter().flat_map(|witness| witness.scenes.clone()).collect(),
        }
    }

    pub(super) fn passes(&self) -> bool {
        self.failures.iter().all(Option::is_none)
    }

    /// Plays in another way if a part has failed. Each passes that does in either, and the reasons
    /// stay this one's.
    pub(super) fn or_else(mut self, play: impl FnOnce() -> Self) -> Self {
        if self.passes() {
            return self;
        }
        let other = play();
        if other.passes() {
            return other;
        }
        for (own, other) in self.failures.iter_mut().zip(other.failures) {
            own.take_if(|_| other.is_none());
        }
        self
    }
}

impl CaseRun<'_> {
    fn evidence(&self, judged: &JudgedRun, still: Still) -> Evidence {
        let events = judged.events.iter().take_while(|(at, _)| *at <= still.frame).cloned();
        let start = self.player.setup.recording(self.player.case.seed);
        Evidence {
            case: self.case,
            recording: Recording { events: events.collect(), end: Some(still.frame), ..start },
            picture: Arc::unwrap_or_clone(still.picture),
            cell: None,
            checkpoint: None,
            means: self.means,
        }
    }
}
