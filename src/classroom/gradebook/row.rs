//! One pupil's row of a gradebook: the program that counts, with its status and flags.

use std::cmp::Reverse;

use crate::classroom::likeness::Likeness;
use crate::classroom::marking::{Condition, Evidence, Marks};
use crate::classroom::{Examiner, HandIn, Mark};
use crate::locale::Message;

/// A row keeps a picture with more pixels than this at half its size, or less.
const MOST_PIXELS: u64 = 1 << 19;

/// How many of those who have the same program a flag names.
const MOST_NAMED: usize = 5;

pub(crate) struct Row {
    /// Of a pupil's several programs, it has the one that counts.
    pub(crate) hand_in: HandIn,
    /// `None` if it could not be read. Pictures are large, so only the evidence of the whole is kept;
    /// [`Examiner::mark`] gives each part's again.
    pub(crate) marks: Option<Marks>,
    pub(crate) status: Status,
    pub(crate) flags: Vec<Flag>,
    /// Those that a person has entered included.
    pub(crate) points: u32,
    /// For each part of the manifest, the points that a person has entered.
    pub(crate) manual: Vec<Option<u32>>,
    pub(super) likeness: Likeness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// Every part that needs no person passes.
    Passed,
    Partial,
    Failed,
    Crashed,
    Endless,
    Broken,
    Empty,
    Unreadable,
    /// It can start, and every part needs a person.
    Manual,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    Starter,
    /// The other pupils who have the same program.
    Identical(Vec<String>),
    /// How many programs the pupil handed in.
    Several(usize),
    /// The exercise that it was handed in for.
    OtherExercise(String),
}

impl Status {
    /// As `--json` has it.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Partial => "partial",
            Self::Failed => "failed",
            Self::Crashed => "crashed",
            Self::Endless => "endless",
            Self::Broken => "broken",
            Self::Empty => "empty",
            Self::Unreadable => "unreadable",
            Self::Manual => "manual",
        }
    }

    pub(crate) fn message(self) -> Message {
        Message::new(format!("grade-status-{}", self.id()))
    }
}

impl Flag {
    /// As `--json` has it.
    pub(crate) fn id(&self) -> &'static str {
        match self {
            Self::Starter => "starter",
            Self::Identical(_) => "identical",
            Self::Several(_) => "several",
            Self::OtherExercise(_) => "other-exercise",
        }
    }

    pub(crate) fn message(&self) -> Message {
        let message = Message::new(format!("grade-flag-{}", self.id()));
        match self {
            Self::Starter => message,
            Self::Identical(pupils) => {
                let named = pupils.iter().map(String::as_str).take(MOST_NAMED);
                let more = (pupils.len() > MOST_NAMED).then_some("…");
                message.with("pupils", Vec::from_iter(named.chain(more)).join(", "))
            }
            Self::Several(count) => message.with("count", *count),
            Self::OtherExercise(id) => message.with("id", id.as_str()),
        }
    }
}

impl Row {
    /// One program's row, still without flags and a person's points.
    fn of(examiner: &Examiner, mut hand_in: HandIn) -> Self {
        if let (Ok(project), true) = (&mut hand_in.project, hand_in.shares_folder) {
            // A classmate's scene must not take the place of the exercise's own.
            let beside = std::mem::replace(&mut project.assets, examiner.assets.clone());
            project.assets.complete_from(&beside);
        }
        let project = hand_in.project.clone().ok().map(|project| examiner.furnish(project));
        let likeness = project.as_ref().map(Likeness::of).unwrap_or_default();
        let marks = project.map(|project| lightened(examiner.mark(project)));
        let points = marks.as_ref().map_or(0, |marks| marks.points(&examiner.manifest));
        let status = marks.as_ref().map_or(Status::Unreadable, |marks| match marks.condition {
            Condition::Broken => Status::Broken,
            _ if likeness.is_empty() => Status::Empty,
            _ if marks.parts.iter().all(|mark| matches!(mark, Mark::Manual)) => Status::Manual,
            _ if marks.all_pass() => Status::Passed,
            Condition::Endless => Status::Endless,
            Condition::Crashed => Status::Crashed,
            Condition::Ran if points > 0 => Status::Partial,
            Condition::Ran => Status::Failed,
        });
        let manual = vec![None; examiner.manifest.parts.len()];
        Self { hand_in, marks, status, flags: Vec::new(), points, manual, likeness }
    }

    /// The row of the pupil's best program. Of equals, one that is more than a starter counts.
    pub(super) fn best(examiner: &Examiner, mut hand_in: HandIn, starters: &[Likeness]) -> Self {
        let others = std::mem::take(&mut hand_in.others);
        let count = others.len() + 1;
        let rank = |row: &Self| {
            (Reverse(row.points), row.likeness.is_empty(), starters.contains(&row.likeness))
        };
        let mut best = Self::of(examiner, hand_in);
        for (file, project) in others {
            let other = Self::of(examiner, HandIn { file, project, ..best.hand_in.clone() });
            best = std::cmp::min_by_key(best, other, rank);
        }
        let is_starter = !best.likeness.is_empty() && starters.contains(&best.likeness);
        best.flags.extend(is_starter.then_some(Flag::Starter));
        best.flags.extend((count > 1).then_some(Flag::Several(count)));
        best
    }

    /// Why it could not be read, or else why the first part that fails does.
    pub(crate) fn reason(&self) -> Option<&Message> {
        let failure = (0..self.manual.len()).find_map(|part| self.failure(part));
        self.hand_in.project.as_ref().err().or(failure.filter(|_| self.status != Status::Empty))
    }

    /// Why a part fails, if it does.
    pub(in crate::classroom) fn failure(&self, part: usize) -> Option<&Message> {
        match self.marks.as_ref()?.parts.get(part)? {
            Mark::Failed(reason, _) => Some(reason),
            Mark::Passed | Mark::Manual => None,
        }
    }

    pub(super) fn set_manual(&mut self, part: usize, points: Option<u32>) {
        let old = std::mem::replace(&mut self.manual[part], points);
        self.points = self.points - old.unwrap_or(0) + points.unwrap_or(0);
    }
}

fn lightened(mut marks: Marks) -> Marks {
    for mark in &mut marks.parts {
        if let Mark::Failed(_, evidence) = mark {
            *evidence = None;
        }
    }
    let is_heavy = |evidence: &&mut Evidence| evidence.picture.bounds().area() > MOST_PIXELS;
    while let Some(evidence) = marks.evidence.as_mut().filter(is_heavy) {
        (evidence.picture, evidence.cell) = (evidence.picture.halved(), None);
    }
    marks
}
