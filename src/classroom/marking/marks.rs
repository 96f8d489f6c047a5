//! What a program has earned.

use super::evidence::Evidence;
use crate::classroom::manifest::Manifest;
use crate::core::locale::Message;

pub(crate) struct Marks {
    pub(crate) condition: Condition,
    /// For each part of the manifest.
    pub(crate) parts: Vec<Mark>,
    /// What the first part that fails went wrong in, or else the longest run of the first case.
    pub(crate) evidence: Option<Evidence>,
}

/// How a program ran, whatever its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Condition {
    Ran,
    Crashed,
    Endless,
    /// It has mistakes that keep it from starting.
    Broken,
}

#[allow(clippy::large_enum_variant, reason = "a program has only a few marks")]
pub(crate) enum Mark {
    Passed,
    Failed(Message, Option<Evidence>),
    Manual,
}

impl Marks {
    pub(crate) fn points(&self, manifest: &Manifest) -> u32 {
        let passed =
            manifest.parts.iter().zip(&self.parts).filter(|(_, mark)| matches!(mark, Mark::Passed));
        passed.map(|(part, _)| part.points).sum()
    }

    /// Whether every part that needs no person has passed.
    pub(crate) fn all_pass(&self) -> bool {
        !self.parts.iter().any(|mark| matches!(mark, Mark::Failed(..)))
    }
}
