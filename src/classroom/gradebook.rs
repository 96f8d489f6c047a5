//! A whole class marked: a row for each hand-in, with its status, flags and points.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use serde_json::Value;

use super::ledger::{self, Ledger};
use super::likeness::Likeness;
use super::manifest::Part;
use super::marking::{Condition, Evidence, Marks};
use super::names::alphabetical;
use super::{Examiner, Exercise, HandIn, Mark};

use crate::locale::{Language, Message, fold};

/// A row keeps a picture with more pixels than this at half its size, or less.
const MOST_PIXELS: u64 = 1 << 19;

/// How many of those who have the same program a flag names.
const MOST_NAMED: usize = 5;

pub(crate) struct Gradebook {
    pub(crate) exercise: Exercise,
    pub(crate) examiner: Arc<Examiner>,
    pub(crate) language: Language,
    /// In the order of the pupils' names.
    pub(crate) rows: Vec<Row>,
    /// Why the points that a person has entered could not be read.
    pub(crate) warning: Option<Message>,
}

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
    likeness: Likeness,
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

/// Works on every core, and gives the results in the order of the items.
pub(super) fn on_all_cores<T: Send, R: Send>(
    items: Vec<T>,
    progress: &(dyn Fn(usize, usize) + Sync),
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let total = items.len();
    let (waiting, done) = (Mutex::new(items.into_iter().enumerate()), Mutex::new(BTreeMap::new()));
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let worker = || {
        while let Some((index, item)) = next() {
            let result = work(item);
            let mut done = done.lock().unwrap_or_else(PoisonError::into_inner);
            done.insert(index, result);
            progress(done.len(), total);
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, usize::from).min(total) {
            // If the system refuses a thread, the others do its share.
            _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    done.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect()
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
    fn best(examiner: &Examiner, mut hand_in: HandIn, starters: &[Likeness]) -> Self {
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
    pub(super) fn failure(&self, part: usize) -> Option<&Message> {
        match self.marks.as_ref()?.parts.get(part)? {
            Mark::Failed(reason, _) => Some(reason),
            Mark::Passed | Mark::Manual => None,
        }
    }

    fn set_manual(&mut self, part: usize, points: Option<u32>) {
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

impl Gradebook {
    /// Marks every hand-in. `progress` gets how many are done, and of how many, from any thread.
    pub(crate) fn grade(
        exercise: &Exercise,
        examiner: Arc<Examiner>,
        mut hand_ins: Vec<HandIn>,
        language: Language,
        progress: &(dyn Fn(usize, usize) + Sync),
    ) -> Self {
        hand_ins.sort_by_cached_key(|one| {
            (alphabetical(&one.pupil), one.pupil.clone(), one.file.clone())
        });
        let hand_ins = HandIn::one_for_each_pupil(hand_ins, &exercise.id);
        let starters =
            Language::ALL.into_iter().filter_map(|language| exercise.starter(language).ok());
        let starters: Vec<_> = starters.map(|starter| Likeness::of(&starter)).collect();
        let rows =
            on_all_cores(hand_ins, progress, |hand_in| Row::best(&examiner, hand_in, &starters));
        let mut book = Self { exercise: exercise.clone(), examiner, language, rows, warning: None };
        book.flag(&starters);
        book.warning = book.recall_manual().err();
        book
    }

    fn flag(&mut self, starters: &[Likeness]) {
        let mut authors = BTreeMap::<_, Vec<_>>::new();
        for row in self.rows.iter().filter(|row| row.likeness.is_distinctive(starters)) {
            authors.entry(row.likeness.clone()).or_default().push(row.hand_in.pupil.clone());
        }
        for row in &mut self.rows {
            let alike = authors.get(&row.likeness).into_iter().flatten();
            let others: Vec<_> =
                alike.filter(|pupil| **pupil != row.hand_in.pupil).cloned().collect();
            row.flags.extend((!others.is_empty()).then_some(Flag::Identical(others)));
            let meant =
                row.hand_in.exercise.clone().filter(|id| fold(id) != fold(&self.exercise.id));
            row.flags.extend(meant.map(Flag::OtherExercise));
        }
    }

    /// The ledger's key for a part of a row, if a person may give that part points.
    fn key(&self, row: usize, part: usize) -> Option<Value> {
        let part = self.examiner.manifest.parts.get(part).filter(|part| part.is_manual)?;
        ledger::key(&self.exercise.id, &self.rows.get(row)?.hand_in, &part.id)
    }

    fn recall_manual(&mut self) -> Result<(), Message> {
        let path = self.rows.iter().find_map(|row| row.hand_in.ledger.as_ref());
        let ledger = path.map(|path| Ledger::open(path)).transpose()?.unwrap_or_default();
        for row in 0..self.rows.len() {
            for (index, part) in self.examiner.manifest.parts.iter().enumerate() {
                let points = self.key(row, index).and_then(|key| ledger.points(&key));
                self.rows[row].set_manual(index, points.map(|points| points.min(part.points)));
            }
        }
        Ok(())
    }

    /// Enters a person's points for a manual part, or with `None` takes them back. They count at
    /// once, even if the error says that they could not be kept beside the hand-ins.
    pub(crate) fn set_manual(
        &mut self,
        row: usize,
        part: usize,
        points: impl Into<Option<u32>>,
    ) -> Result<(), Message> {
        let key = self.key(row, part).ok_or_else(|| Message::new("grade-not-manual"))?;
        let (points, most) = (points.into(), self.examiner.manifest.parts[part].points);
        if points > Some(most) {
            return Err(Message::new("grade-too-many").with("limit", most));
        }
        self.rows[row].set_manual(part, points);
        self.rows[row]
            .hand_in
            .ledger
            .as_ref()
            .map_or(Ok(()), |path| Ledger::enter(path, key, points))
    }

    pub(crate) fn max_points(&self) -> u32 {
        self.examiner.manifest.points()
    }

    /// What a row has for each part; `None` while the part waits for a person.
    pub(crate) fn part_points(&self, row: &Row) -> Vec<Option<u32>> {
        let points = |(index, part): (usize, &Part)| match row
            .marks
            .as_ref()
            .map(|marks| &marks.parts[index])
        {
            Some(Mark::Passed) => Some(part.points),
            Some(Mark::Manual) => row.manual[index],
            Some(Mark::Failed(..)) | None => Some(0),
        };
        self.examiner.manifest.parts.iter().enumerate().map(points).collect()
    }

    /// How many points of a row are still for a person to decide.
    pub(crate) fn pending(&self, row: &Row) -> u32 {
        let parts = self.examiner.manifest.parts.iter().zip(self.part_points(row));
        parts.filter(|(_, points)| points.is_none()).map(|(part, _)| part.points).sum()
    }

    /// A row's flags, and what it still waits for, in words.
    pub(crate) fn notes(&self, row: &Row) -> Vec<String> {
        let pending = Some(self.pending(row)).filter(|points| *points > 0);
        let pending = pending.map(|points| Message::new("grade-pending").with("points", points));
        row.flags
            .iter()
            .map(Flag::message)
            .chain(pending)
            .map(|note| note.text(self.language))
            .collect()
    }

    /// The class in one sentence.
    pub(crate) fn summary(&self) -> String {
        let passed = self.rows.iter().filter(|row| row.status == Status::Passed).count();
        let total: u64 = self.rows.iter().map(|row| u64::from(row.points)).sum();
        let average = format!("{:.1}", total as f64 / self.rows.len().max(1) as f64);
        let mark = if self.language == Language::English { "." } else { "," };
        Message::new("grade-summary")
            .with("count", self.rows.len())
            .with("passed", passed)
            .with("average", average.replace('.', mark))
            .with("most", self.max_points())
            .text(self.language)
    }
}
