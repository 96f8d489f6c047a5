//! Makes a pupil's row: loads and marks their programs one at a time, and keeps the best.

use std::collections::BTreeSet;

use super::excerpt::Excerpt;
use super::row::{Marked, Row};
use super::status::{Flag, Status};
use crate::classroom::album::Album;
use crate::classroom::exercise::Exercise;
use crate::classroom::finder::{Pupil, Work};
use crate::classroom::gathering::Gathering;
use crate::classroom::ledger::{Ledger, Seal};
use crate::classroom::likeness::Likeness;
use crate::classroom::manifest::Part;
use crate::classroom::marking::{Condition, Examiner, Mark, Marks};
use crate::core::locale::{Language, Message};
use crate::project::Bundle;

pub(super) struct Marker {
    pub(super) exercise: Exercise,
    pub(super) examiner: Examiner,
    pub(super) gathering: Gathering,
    ledger: Ledger,
    starters: Vec<Likeness>,
    album: Album,
    pupils: usize,
}

/// One of a pupil's programs, marked.
struct Attempt {
    file: String,
    marked: Result<Marked, Message>,
    status: Status,
    points: u32,
    manual: Vec<Option<u32>>,
    is_starter: bool,
    /// What is wrong with the shared banks that it was marked without.
    warnings: Vec<Message>,
}

impl Attempt {
    /// Of equal points, the pupil's own work counts before a starter, an empty file or an unreadable one.
    fn rank(&self) -> impl Ord + use<> {
        let is_something = self.marked.is_ok() && self.status != Status::Empty;
        (self.points, is_something, !self.is_starter, self.marked.is_ok())
    }
}

impl Marker {
    pub(super) fn new(
        exercise: Exercise,
        examiner: Examiner,
        gathering: Gathering,
        ledger: Ledger,
        pupils: usize,
    ) -> Self {
        let starters = Language::ALL.into_iter().filter_map(|one| exercise.starter(one).ok());
        let starters = starters.map(|starter| Likeness::of(&starter)).collect();
        Self {
            exercise,
            examiner,
            gathering,
            ledger,
            starters,
            album: Album::for_pupils(pupils),
            pupils,
        }
    }

    /// Gives the row, and the warnings that are for the whole class.
    pub(super) fn row(&self, mut pupil: Pupil) -> (Row, Vec<Message>) {
        let works = std::mem::take(&mut pupil.works);
        let (mut best, mut different) = (None::<Attempt>, BTreeSet::new());
        for work in &works {
            let attempt = self.attempt(work);
            let is_greeting = matches!(attempt.status, Status::Broken | Status::Empty);
            if is_greeting && work.is_pasted() && works.iter().any(|work| !work.is_pasted()) {
                continue;
            }
            // A zip and the same zip unzipped have each program twice.
            let name = work.file.rsplit('/').next();
            different.insert((name, attempt.marked.as_ref().ok().map(|marked| marked.seal)));
            // The latest comes first, and so stays among equals.
            if best.as_ref().is_none_or(|best| attempt.rank() > best.rank()) {
                best = Some(attempt);
            }
        }
        let (other, file) = pupil.elsewhere.clone().unwrap_or_default();
        let best = best.unwrap_or_else(|| Attempt {
            status: Status::Missing,
            ..self.failure(file, Message::new("grade-missing"))
        });
        let flags = [
            best.is_starter.then_some(Flag::Starter),
            (different.len() > 1).then_some(Flag::Several(different.len())),
            (best.status == Status::Missing && pupil.elsewhere.is_some())
                .then_some(Flag::OtherExercise(other)),
            (!pupil.namesakes.is_empty()).then_some(Flag::PerhapsSame),
            (!pupil.joined.is_empty()).then_some(Flag::Joined),
            pupil.signed_by.clone().map(Flag::OtherPupil),
            pupil.found_with.clone().map(Flag::OtherFolder),
        ];
        let Attempt { file, marked, status, points, manual, warnings, .. } = best;
        let flags = flags.into_iter().flatten().collect();
        (Row { pupil, file, marked, status, flags, points, manual }, warnings)
    }

    fn failure(&self, file: String, problem: Message) -> Attempt {
        Attempt {
            file,
            marked: Err(problem),
            status: Status::Unreadable,
            points: 0,
            manual: vec![None; self.examiner.manifest.parts.len()],
            is_starter: false,
            warnings: Vec::new(),
        }
    }

    fn attempt(&self, work: &Work) -> Attempt {
        let (bundle, warnings) = match load(work, &self.gathering, &self.examiner) {
            Ok(loaded) => loaded,
            Err(problem) => return self.failure(work.file.clone(), problem),
        };
        let (seal, furnished) = (Seal::of(work, &bundle), self.examiner.furnish(bundle.clone()));
        let likeness = Likeness::of(&furnished);
        let source = Excerpt::of(&bundle.source, furnished.script(&[]).language(), self.pupils);
        drop(furnished);
        let marks = self.examiner.mark(bundle);
        let points = marks.points(&self.examiner.manifest);
        let status = status(&marks, points, &likeness);
        let stills = marks.evidence.map(|evidence| {
            self.album.keep(&evidence.picture, self.examiner.goal_of(&evidence), evidence.cell)
        });
        let without_evidence = |mark| match mark {
            Mark::Failed(reason, _) => Mark::Failed(reason, None),
            mark => mark,
        };
        let entered = |part: &Part| {
            let keys = part.is_manual.then(|| seal.keys(&self.exercise.id, work, &part.id))?;
            self.ledger.points(&keys).map(|points| points.min(part.points))
        };
        let manual: Vec<_> = self.examiner.manifest.parts.iter().map(entered).collect();
        Attempt {
            file: work.file.clone(),
            marked: Ok(Marked {
                parts: marks.parts.into_iter().map(without_evidence).collect(),
                stills,
                source,
                work: work.clone(),
                seal,
                likeness: likeness.is_distinctive(&self.starters).then(|| likeness.digest()),
            }),
            status,
            points: points + manual.iter().flatten().sum::<u32>(),
            manual,
            is_starter: !likeness.is_empty() && self.starters.contains(&likeness),
            warnings,
        }
    }
}

/// A program as it is marked, with what is wrong with the banks that it goes without.
pub(super) fn load(
    work: &Work,
    gathering: &Gathering,
    examiner: &Examiner,
) -> Result<(Bundle, Vec<Message>), Message> {
    let (mut bundle, warnings) = gathering.load(work)?;
    if work.is_shared {
        // A classmate's scene must not take the place of the exercise's own.
        let beside = std::mem::replace(&mut bundle.assets, examiner.assets.clone());
        bundle.assets.complete_from(&beside);
    }
    Ok((bundle, warnings))
}

fn status(marks: &Marks, points: u32, likeness: &Likeness) -> Status {
    match marks.condition {
        Condition::Broken => Status::Broken,
        _ if likeness.is_empty() => Status::Empty,
        _ if marks.parts.iter().all(|mark| matches!(mark, Mark::Manual)) => Status::Manual,
        _ if marks.all_pass() => Status::Passed,
        Condition::Endless => Status::Endless,
        Condition::Crashed => Status::Crashed,
        Condition::Ran if points > 0 => Status::Partial,
        Condition::Ran => Status::Failed,
    }
}
