//! What a row says of a pupil's work in a word, and what it points out besides.

use crate::core::locale::Message;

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
    /// All that the pupil has handed in is for other exercises.
    Missing,
}

/// Something for the teacher to look at. It never costs points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    Starter,
    /// The index of the group of rows that have the same program.
    Identical(usize),
    /// How many programs the pupil handed in.
    Several(usize),
    /// The exercise that it was handed in for.
    OtherExercise(String),
    PerhapsSame,
    Joined,
    /// The other name on a label in the pupil's folder.
    OtherPupil(String),
    /// The pupil in whose folder the work lay.
    OtherFolder(String),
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
            Self::Missing => "missing",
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
            Self::PerhapsSame => "perhaps-same",
            Self::Joined => "joined",
            Self::OtherPupil(_) => "other-pupil",
            Self::OtherFolder(_) => "other-folder",
        }
    }
}
