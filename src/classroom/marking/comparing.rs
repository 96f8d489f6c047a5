//! Holds one run against the model solution, for all the parts that compare, as the run goes by.

use super::case_run::CaseRun;
use super::evidence::Still;
use super::examiner::Examiner;
use super::outcome::Complaint;
use crate::classroom::checkpoint::{Checkpoint, Difference, View};
use crate::classroom::manifest::{Allowance, Aspect, Part, When};
use crate::classroom::model::Expected;
use crate::core::bank::ItemId;
use crate::core::judging::JudgedRun;
use crate::core::locale::Message;

/// What was found at one of the run's checkpoints. The stage may be huge, so it is not kept.
struct Stop {
    /// For each part, and for each language's model.
    differences: Vec<Vec<Option<Difference>>>,
    /// For a part that is about this checkpoint and not about the end.
    still: Option<Still>,
    /// Nothing has been built or drawn yet, and Baltík has not moved.
    is_start: bool,
}

struct Comparing<'a> {
    run: &'a CaseRun<'a>,
    parts: &'a [&'a Part],
    /// The model in the examiner's language comes first.
    models: Vec<&'a Expected>,
    stops: Vec<Stop>,
    /// What tells a checkpoint that shows nothing new.
    last_fingerprint: Option<u64>,
}

/// Plays a program past `pauses`, and gives the run with what is wrong for each of `parts`.
pub(super) fn compare(
    run: &CaseRun<'_>,
    parts: &[&Part],
    pauses: usize,
) -> (JudgedRun, Vec<Option<Complaint>>) {
    let models = [&run.examiner.expected].into_iter().chain(&run.examiner.translations);
    let models = models.map(|cases| &cases[run.case]).collect();
    let mut comparing = Comparing { run, parts, models, stops: Vec::new(), last_fingerprint: None };
    let mut judged = run.player.play(pauses, |judged| comparing.visit(judged));
    let complaints = (0..parts.len()).map(|part| comparing.complaint(part, &judged));
    let mut complaints: Vec<_> = complaints.collect();
    if complaints.iter().any(Option::is_some) && judged.play_overtime() {
        (comparing.stops, comparing.last_fingerprint) = (Vec::new(), None);
        comparing.visit(&judged);
        for (part, complaint) in complaints.iter_mut().enumerate() {
            complaint.take_if(|_| comparing.complaint(part, &judged).is_none());
        }
    }
    (judged, complaints)
}

impl Comparing<'_> {
    fn visit(&mut self, judged: &JudgedRun) {
        let fingerprint = Some(Checkpoint::fingerprint(judged.run.stage()));
        let is_old = std::mem::replace(&mut self.last_fingerprint, fingerprint) == fingerprint;
        if is_old && self.run.player.setup.breakdown(judged).is_none() {
            return;
        }
        let of_part = |part: &&Part| {
            let of_model = |model: &&Expected| self.difference(part, model, judged);
            Vec::from_iter(self.models.iter().map(of_model))
        };
        let differences: Vec<_> = self.parts.iter().map(of_part).collect();
        let is_wrong_here = |(part, found): (&&Part, &Vec<Option<_>>)| {
            part.comparison.when != When::End && found.iter().any(Option::is_some)
        };
        let still =
            self.parts.iter().zip(&differences).any(is_wrong_here).then(|| Still::of(judged, true));
        let (stage, start) = (judged.run.stage(), &self.run.examiner.starts[self.run.case]);
        let is_start = (stage.cells(), stage.wizard.pose()) == (start.cells(), start.wizard.pose())
            && stage.background().pixels() == start.background().pixels();
        self.stops.push(Stop { differences, still, is_start });
    }

    /// How the run differs, at the checkpoint that it has just come to, from what a part wants there.
    fn difference(&self, part: &Part, model: &Expected, judged: &JudgedRun) -> Option<Difference> {
        let (examiner, comparison) = (self.run.examiner, &part.comparison);
        let checkpoint = match comparison.when {
            When::End => model.checkpoints.last()?,
            When::Checkpoints | When::Checkpoint(_) => model.checkpoints.get(self.stops.len())?,
        };
        let is_answer = |line: &str| examiner.is_printed_by_model(line);
        let view = View { judged, cells: judged.run.stage().cells(), is_answer: &is_answer };
        let jumped = || Some((self.run.forbidden_jump(part, judged)?, None));
        let wiped = || {
            let (byte, cells) = self.unwiped(part, judged)?;
            let (_, cell) = checkpoint.difference(
                &View { cells: &cells, ..view },
                comparison,
                examiner.language,
            )?;
            Some((Message::new("mark-wiped").with("line", self.run.player.line_at(byte)), cell))
        };
        let unfinished = || Some((self.run.player.setup.breakdown(judged)?, None));
        checkpoint
            .difference(&view, comparison, examiner.language)
            .or_else(jumped)
            .or_else(wiped)
            .or_else(unfinished)
    }

    /// Where the stage was wiped, if that is no part of the task, and the cells as they would be
    /// without it.
    fn unwiped(&self, part: &Part, judged: &JudgedRun) -> Option<(usize, Vec<ItemId>)> {
        let is_meant = self.models[0].conduct.wipes || part.allows(Allowance::Scene);
        let wipe = judged.witness.as_ref()?.wipe.as_ref();
        let (byte, wiped) = wipe.filter(|_| !is_meant && part.compares_any(&[Aspect::Cells]))?;
        let start = &self.run.examiner.starts[self.run.case];
        let stage = judged.run.stage();
        let pairs = stage.grid().cells().map(|cell| start.item(cell)).zip(stage.cells());
        let cells =
            pairs.zip(wiped).map(|((old, new), is_wiped)| if *is_wiped { old } else { *new });
        Some((*byte, cells.collect()))
    }

    /// The program may say its words in any one language.
    fn complaint(&self, part: usize, judged: &JudgedRun) -> Option<Complaint> {
        let mut others = (1..self.models.len()).map(|model| self.against(model, part, judged));
        self.against(0, part, judged).filter(|_| others.all(|other| other.is_some()))
    }

    /// A last wait for a key counts as the end, whatever the program does after it, unless that is
    /// all of its work.
    fn was_right_at_last_wait(&self, model: usize, part: usize, judged: &JudgedRun) -> bool {
        let [.., wait, _] = &self.stops[..] else { return false };
        let is_about_words = self.parts[part].compares_any(&[Aspect::Printed, Aspect::Texts]);
        wait.differences[part][model].is_none()
            && (is_about_words || !wait.is_start)
            && self.run.player.setup.breakdown(judged).is_none()
    }

    fn against(&self, model: usize, part: usize, judged: &JudgedRun) -> Option<Complaint> {
        let last = self.models[model].checkpoints.len().checked_sub(1)?;
        let own_last = self.stops.len().checked_sub(1)?;
        let differs = |checkpoint: usize, own: usize| {
            let (reason, cell) = self.stops[own].differences[part][model].clone()?;
            let still = self.stops[own].still.clone().unwrap_or_else(|| Still::of(judged, true));
            let is_at_end = own == own_last;
            Some(Complaint { reason, cell, checkpoint: Some(checkpoint), still, is_at_end })
        };
        let at_checkpoint = |index: usize| {
            let numbered = |id| Message::new(id).with("number", index + 1);
            if index > own_last {
                let complaint = Complaint::at_end(numbered("mark-no-checkpoint"), None, judged);
                return Some(Complaint { checkpoint: Some(index), ..complaint });
            }
            let complaint = differs(index, index)?;
            let reason = numbered("mark-checkpoint").with("problem", complaint.reason.clone());
            Some(Complaint { reason, ..complaint })
        };
        match self.parts[part].comparison.when {
            When::End if self.was_right_at_last_wait(model, part, judged) => None,
            When::End => differs(last, own_last),
            When::Checkpoints => (0..=last).find_map(at_checkpoint),
            When::Checkpoint(index) => at_checkpoint(index),
        }
    }
}

impl Examiner {
    /// Whether the model prints a line in any case, so that it is an answer and no greeting.
    fn is_printed_by_model(&self, line: &str) -> bool {
        let models = self.expected.iter().chain(self.translations.iter().flatten());
        models
            .filter_map(|model| model.checkpoints.last())
            .any(|checkpoint| checkpoint.has_printed(line))
    }
}
