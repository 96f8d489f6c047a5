//! A whole class marked: a row for each hand-in, and the points that a person has entered.

mod cores;
mod row;

pub(super) use cores::on_all_cores;
pub(crate) use row::{Flag, Row, Status};

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::ledger::{self, Ledger};
use super::likeness::Likeness;
use super::manifest::Part;
use super::{Examiner, Exercise, HandIn, Mark};
use crate::locale::{Alphabet, Language, Message, fold};

pub(crate) struct Gradebook {
    pub(crate) exercise: Exercise,
    pub(crate) examiner: Arc<Examiner>,
    pub(crate) language: Language,
    /// In the order of the pupils' names.
    pub(crate) rows: Vec<Row>,
    /// Why the points that a person has entered could not be read.
    pub(crate) warning: Option<Message>,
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
        hand_ins
            .sort_by_cached_key(|one| (Alphabet::of(language).key(&one.pupil), one.file.clone()));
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
