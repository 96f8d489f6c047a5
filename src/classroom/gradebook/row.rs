//! One pupil's row of a gradebook: the program that counts, with its marks and flags.

use super::excerpt::Excerpt;
use super::status::{Flag, Status};
use crate::classroom::album::Stills;
use crate::classroom::finder::{Pupil, Work};
use crate::classroom::ledger::Seal;
use crate::classroom::marking::Mark;
use crate::core::locale::Message;

pub(crate) struct Row {
    pub(crate) pupil: Pupil,
    /// The path, among the hand-ins, of the program that counts.
    pub(crate) file: String,
    /// Or why there was nothing to mark.
    pub(crate) marked: Result<Marked, Message>,
    pub(crate) status: Status,
    pub(crate) flags: Vec<Flag>,
    /// Those that a person has entered included.
    pub(crate) points: u32,
    /// For each part of the manifest, the points that a person has entered.
    pub(crate) manual: Vec<Option<u32>>,
}

/// What a row keeps of a program. The rest is large, and loading and marking it again gives the same.
pub(crate) struct Marked {
    /// For each part of the manifest, without evidence.
    pub(crate) parts: Vec<Mark>,
    pub(crate) stills: Option<Stills>,
    pub(crate) source: Excerpt,
    pub(super) work: Work,
    pub(super) seal: Seal,
    /// The digest of its likeness, if another with the same would be a copy.
    pub(super) likeness: Option<u128>,
}

impl Row {
    /// Why it could not be read, or else why the first part that fails does.
    pub(crate) fn reason(&self) -> Option<&Message> {
        let failure = (0..self.manual.len()).find_map(|part| self.failure(part));
        self.marked.as_ref().err().or(failure.filter(|_| self.status != Status::Empty))
    }

    /// Why a part fails, if it does.
    pub(in crate::classroom) fn failure(&self, part: usize) -> Option<&Message> {
        match self.marked.as_ref().ok()?.parts.get(part)? {
            Mark::Failed(reason, _) => Some(reason),
            Mark::Passed | Mark::Manual => None,
        }
    }

    /// A dash for work that is missing, which is not the same as earning nothing.
    pub(crate) fn shown_points(&self) -> String {
        if self.status == Status::Missing { "–".to_owned() } else { self.points.to_string() }
    }

    pub(in crate::classroom) fn identical_group(&self) -> Option<usize> {
        self.flags.iter().find_map(|flag| match flag {
            Flag::Identical(group) => Some(*group),
            _ => None,
        })
    }

    pub(super) fn set_manual(&mut self, part: usize, points: Option<u32>) {
        let old = std::mem::replace(&mut self.manual[part], points);
        self.points = self.points - old.unwrap_or(0) + points.unwrap_or(0);
    }
}
