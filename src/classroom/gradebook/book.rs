//! The rows of a class, and what a person changes in them.

use std::collections::BTreeMap;

use super::marker;
use super::row::Row;
use super::status::{Flag, Status};
use crate::classroom::exercise::Exercise;
use crate::classroom::finder::Answer;
use crate::classroom::gathering::Gathering;
use crate::classroom::ledger::{Ledger, Seal};
use crate::classroom::manifest::Part;
use crate::classroom::marking::{Examiner, Mark};
use crate::core::locale::{Language, Message};
use crate::project::{Bundle, Label, Packed};

pub(crate) struct Gradebook {
    pub(crate) exercise: Exercise,
    pub(crate) examiner: Examiner,
    pub(crate) language: Language,
    /// In the order of the pupils' names.
    pub(crate) rows: Vec<Row>,
    /// On files that are left out, and on points that could not be read.
    pub(crate) warnings: Vec<Message>,
    pub(in crate::classroom) gathering: Gathering,
    /// The rows of each program that several pupils have.
    pub(super) identical: Vec<Vec<usize>>,
}

impl Gradebook {
    pub(super) fn flag_identical(&mut self) {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (index, row) in self.rows.iter().enumerate() {
            let likeness = row.marked.as_ref().ok().and_then(|marked| marked.likeness);
            likeness
                .into_iter()
                .for_each(|likeness| groups.entry(likeness).or_default().push(index));
        }
        self.identical = groups.into_values().filter(|rows| rows.len() > 1).collect();
        self.identical.sort();
        for (group, rows) in self.identical.iter().enumerate() {
            rows.iter().for_each(|index| self.rows[*index].flags.push(Flag::Identical(group)));
        }
    }

    /// The other rows that have the same program.
    pub(in crate::classroom) fn identical_to<'a>(
        &'a self,
        row: &'a Row,
    ) -> impl Iterator<Item = &'a Row> {
        let group = row.identical_group().into_iter().flat_map(|group| &self.identical[group]);
        group.map(|index| &self.rows[*index]).filter(move |other| !std::ptr::eq(*other, row))
    }

    /// Reads a row's program again, which has to be still the one that was marked.
    pub(crate) fn program(&self, row: &Row) -> Result<Bundle, Message> {
        let marked = row.marked.as_ref().map_err(Message::clone)?;
        let (bundle, _) = marker::load(&marked.work, &self.gathering, &self.examiner)?;
        let is_same = Seal::of(&marked.work, &bundle) == marked.seal;
        is_same.then_some(bundle).ok_or_else(|| Message::new("grade-changed").in_file(&row.file))
    }

    /// A row's program as a project.
    pub(crate) fn packed(&self, row: &Row) -> Result<Packed, Message> {
        let (source, program) = (self.program(row)?.source, "program.bal".to_owned());
        let mut files =
            row.marked.as_ref().map(|it| self.gathering.beside(&it.work)).unwrap_or_default();
        files.push((program.clone(), source.into_bytes()));
        Ok(Packed { label: Label { program, ..Label::default() }, files })
    }

    /// Enters a person's points for a manual part, or with `None` takes them back. They count at
    /// once, even if the error says that they could not be kept beside the hand-ins.
    pub(crate) fn set_manual(
        &mut self,
        row: usize,
        index: usize,
        points: impl Into<Option<u32>>,
    ) -> Result<(), Message> {
        let part = self.examiner.manifest.parts.get(index).filter(|part| part.is_manual);
        let marked = self.rows.get(row).and_then(|row| row.marked.as_ref().ok());
        let (part, marked) = part.zip(marked).ok_or_else(|| Message::new("grade-not-manual"))?;
        let (keys, points) =
            (marked.seal.keys(&self.exercise.id, &marked.work, &part.id), points.into());
        if points > Some(part.points) {
            return Err(Message::new("grade-too-many").with("limit", part.points));
        }
        self.rows[row].set_manual(index, points);
        Ledger::change(&self.gathering.ledger, |ledger| ledger.set_points(keys.clone(), points))
    }

    /// Keeps it beside the hand-ins that two rows are one pupil's, or are not. Any other answer holds
    /// only for as long as it is given.
    pub(crate) fn remember(&self, answer: &Answer) -> Result<(), Message> {
        let (Answer::Join(one, other) | Answer::Separate(one, other)) = answer else {
            return Ok(());
        };
        Ledger::change(&self.gathering.ledger, |ledger| {
            ledger.set_joined(&self.exercise.id, [one, other], matches!(answer, Answer::Join(..)))
        })
    }

    pub(crate) fn is_all_missing(&self) -> bool {
        self.rows.iter().all(|row| row.status == Status::Missing)
    }

    pub(crate) fn max_points(&self) -> u32 {
        self.examiner.manifest.points()
    }

    /// What a row has for each part; `None` while the part waits for a person.
    pub(crate) fn part_points(&self, row: &Row) -> Vec<Option<u32>> {
        let marks = row.marked.as_ref().map(|marked| &marked.parts);
        let points = |(index, part): (usize, &Part)| match marks.map(|marks| &marks[index]) {
            Ok(Mark::Passed) => Some(part.points),
            Ok(Mark::Manual) => row.manual[index],
            Ok(Mark::Failed(..)) | Err(_) => Some(0),
        };
        self.examiner.manifest.parts.iter().enumerate().map(points).collect()
    }

    /// How many points of a row are still for a person to decide.
    pub(crate) fn pending(&self, row: &Row) -> u32 {
        let parts = self.examiner.manifest.parts.iter().zip(self.part_points(row));
        parts.filter(|(_, points)| points.is_none()).map(|(part, _)| part.points).sum()
    }
}
