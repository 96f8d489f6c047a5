//! Marks a class pupil by pupil, in turns, until there is a gradebook.

use std::collections::BTreeMap;

use super::book::Gradebook;
use super::marker::Marker;
use super::row::Row;
use crate::classroom::exercise::Exercise;
use crate::classroom::finder::{Pupil, Roll};
use crate::classroom::gathering::Gathering;
use crate::classroom::ledger::Ledger;
use crate::classroom::marking::Examiner;
use crate::core::locale::{Alphabet, Language, Message};
use crate::system::{Batch, Turn};

pub(crate) struct Grader {
    /// It goes into the gradebook.
    marker: Option<Marker>,
    pupils: Batch<Pupil, (Row, Vec<Message>)>,
    warnings: Vec<Message>,
    language: Language,
}

impl Grader {
    pub(crate) fn new(
        exercise: &Exercise,
        gathering: Gathering,
        Roll { mut pupils, notes }: Roll,
        language: Language,
    ) -> Result<Self, Message> {
        let examiner = Examiner::new(exercise, language)?;
        let alphabet = Alphabet::of(language);
        pupils.sort_by_cached_key(|one| (alphabet.key(&one.name), alphabet.key(&one.title)));
        let mut warnings = [gathering.notes.clone(), notes].concat();
        let ledger = Ledger::open(&gathering.ledger).map_err(|problem| warnings.push(problem));
        let marker = Marker::new(
            exercise.clone(),
            examiner,
            gathering,
            ledger.unwrap_or_default(),
            pupils.len(),
        );
        Ok(Self { marker: Some(marker), pupils: Batch::of(pupils), warnings, language })
    }

    /// Marks for a turn. The turn that marks the last pupil gives the gradebook.
    pub(crate) fn work(&mut self, turn: &Turn<'_>) -> Option<Gradebook> {
        let (marker, language) = (self.marker.as_ref()?, self.language);
        let marked = self.pupils.work(turn, |pupil| marker.row(pupil))?;
        let Marker { exercise, examiner, gathering, .. } = self.marker.take()?;
        gathering.close();
        let (rows, broken): (_, Vec<_>) = marked.into_iter().unzip();
        let broken = broken.into_iter().flatten().map(|problem| (problem.text(language), problem));
        let broken = BTreeMap::from_iter(broken).into_values();
        let mut warnings = std::mem::take(&mut self.warnings);
        warnings
            .extend(broken.map(|problem| Message::new("hand-in-bank").with("problem", problem)));
        let identical = Vec::new();
        let mut book =
            Gradebook { exercise, examiner, language, rows, warnings, gathering, identical };
        book.flag_identical();
        Some(book)
    }
}
