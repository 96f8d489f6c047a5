//! Plays a program in each case of a part, against the model solution and under the part's check.

use std::cell::OnceCell;

use super::{Condition, Evidence, Examiner};
use crate::canvas::Canvas;
use crate::classroom::case::Trial;
use crate::classroom::check::Check;
use crate::classroom::manifest::{Comparison, Part, When};
use crate::classroom::model::Expected;
use crate::classroom::sight::Difference;
use crate::files::{Project, Refusal, Setup};
use crate::locale::{Language, Message};
use crate::run::{Recording, Subject};

/// A program may do this many times the model's work, and never less than the second figure.
const WORK_LIMIT: (u64, u64) = (20, 1_000_000);

type Failure = (Message, Option<Box<Evidence>>);

/// A program in one case. It is compiled and played only when a part first needs that.
#[derive(Default)]
struct Attempt {
    setup: OnceCell<Result<Setup, Message>>,
    trial: OnceCell<Trial>,
}

/// One program on its way through the parts.
pub(super) struct Marking<'a> {
    examiner: &'a Examiner,
    project: &'a Project,
    attempts: Vec<Attempt>,
    pub(super) condition: Condition,
    /// The longest run of the first case that was played.
    pub(super) first: Option<Evidence>,
}

impl<'a> Marking<'a> {
    pub(super) fn new(examiner: &'a Examiner, project: &'a Project) -> Self {
        let attempts = examiner.cases.iter().map(|_| Attempt::default()).collect();
        Self { examiner, project, attempts, condition: Condition::Ran, first: None }
    }

    pub(super) fn run_part(
        &mut self,
        part: &Part,
        check: Option<&Check>,
        compiles: bool,
    ) -> Result<(), Failure> {
        let examiner = self.examiner;
        let mut cases = examiner
            .cases
            .iter()
            .enumerate()
            .filter(|(_, case)| part.applies_to(case) && (part.runs() || !compiles));
        cases.try_for_each(|(index, case)| {
            let (attempt, expected) = (&self.attempts[index], &examiner.expected[index]);
            let setup = attempt.setup.get_or_init(|| {
                case.setup(self.project.clone(), examiner.language).map_err(Refusal::summary)
            });
            let setup =
                setup.as_ref().map_err(|problem| (problem.clone(), None)).inspect_err(|_| {
                    self.condition = if compiles { self.condition } else { Condition::Broken };
                })?;
            let limit = expected.work.saturating_mul(WORK_LIMIT.0).max(WORK_LIMIT.1);
            let evidence = |subject: &Subject, frame: u64, picture: Canvas| {
                let events =
                    subject.events.iter().filter(|(at, _)| *at <= frame).cloned().collect();
                let recording =
                    Recording { events, end: Some(frame), ..setup.recording(case.seed) };
                Evidence { case: index, recording, picture, cell: None, checkpoint: None }
            };
            let mut judge =
                |subject: &Subject, complaint: Option<(Message, Evidence)>| {
                    let frame = subject.run.frame();
                    if self.first.as_ref().is_none_or(|first| {
                        first.case == index && first.recording.end < Some(frame)
                    }) {
                        self.first = Some(evidence(subject, frame, subject.run.picture()));
                    }
                    self.condition = self.condition.max(match subject.run.fault() {
                        Some(_) => Condition::Crashed,
                        None if subject.is_cut_off() => Condition::Endless,
                        None => Condition::Ran,
                    });
                    let Some((reason, evidence)) = complaint else { return Ok(()) };
                    let cause = setup
                        .breakdown(subject)
                        .filter(|_| evidence.recording.end == Some(subject.run.frame()));
                    Err((cause.unwrap_or(reason), Some(Box::new(evidence))))
                };
            if !part.comparison.aspects.is_empty() {
                let trial = attempt.trial.get_or_init(|| case.play(setup, limit));
                let against = |model| compare(trial, model, &part.comparison, examiner.language);
                let mut others = examiner.translations.iter().map(|cases| against(&cases[index]));
                let complaint = against(expected).filter(|_| others.all(|one| one.is_some())).map(
                    |(checkpoint, own, (reason, cell))| {
                        let (stage, frame) = &trial.checkpoints[own];
                        (
                            reason,
                            Evidence {
                                cell,
                                checkpoint: Some(checkpoint),
                                ..evidence(&trial.subject, *frame, stage.compose(true))
                            },
                        )
                    },
                );
                judge(&trial.subject, complaint)?;
            }
            let Some(watched) =
                check.map(|check| check.watch(case.subject(setup, limit), case.seed))
            else {
                return Ok(());
            };
            let (subject, run) = (&watched.subject, &watched.subject.run);
            let complaint = watched
                .complaint
                .clone()
                .or_else(|| setup.breakdown(subject).map(|cause| (cause, None)));
            judge(
                subject,
                complaint.map(|(reason, cell)| {
                    (reason, Evidence { cell, ..evidence(subject, run.frame(), run.picture()) })
                }),
            )
        })
    }
}

/// The first difference, with the indices of the model's checkpoint and of the trial's.
fn compare(
    trial: &Trial,
    expected: &Expected,
    comparison: &Comparison,
    language: Language,
) -> Option<(usize, usize, Difference)> {
    let (last, own_last) = (expected.sights.len().checked_sub(1)?, trial.checkpoints.len() - 1);
    let ended_badly = trial.subject.run.fault().is_some() || trial.subject.is_cut_off();
    let differs = |checkpoint: usize, own: usize| {
        let difference =
            expected.sights[checkpoint].difference(&trial.checkpoints[own].0, comparison, language);
        let unfinished =
            (ended_badly && own == own_last).then(|| (Message::new("mark-endless"), None));
        difference.or(unfinished).map(|difference| (checkpoint, own, difference))
    };
    let at_checkpoint = |index: usize| match index <= own_last {
        true => differs(index, index).map(|(_, _, (reason, cell))| {
            (
                index,
                index,
                (
                    Message::new("mark-checkpoint")
                        .with("number", index + 1)
                        .with("problem", reason),
                    cell,
                ),
            )
        }),
        false => Some((
            index,
            own_last,
            (Message::new("mark-no-checkpoint").with("number", index + 1), None),
        )),
    };
    match comparison.when {
        // A last wait for a key counts as the end, whatever the program does after it.
        When::End => differs(last, own_last)
            .filter(|_| ended_badly || own_last == 0 || differs(last, own_last - 1).is_some()),
        When::Checkpoints => (0..=last).find_map(at_checkpoint),
        When::Checkpoint(index) => at_checkpoint(index),
    }
}
