//! What passes between a class's server and a pupil's studio, besides the pupil's own files.

use serde::{Deserialize, Serialize};

use crate::project::Score;

/// The folders of the studio's store: the documents, the teacher's own exercises, and what is to be sent.
pub(crate) const STUDIO_DOCUMENTS: &str = "Baltik";
pub(crate) const OWN_EXERCISES: &str = "class";
const OUTBOX: &str = "outbox";

/// What work that is for no exercise is filed under.
pub(crate) const FREE_WORK: &str = "-";

/// What the teacher has for one pupil.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bulletin {
    pub(crate) is_paused: bool,
    /// With the time at which it was sent.
    pub(crate) note: Option<(i64, String)>,
    pub(crate) hand: bool,
    /// In the order in which they were first given.
    pub(crate) exercises: Vec<Assigned>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Assigned {
    /// Its lesson's.
    pub(crate) key: String,
    pub(crate) is_today: bool,
    /// Of a teacher's own, a number that changes with it.
    pub(crate) edition: Option<i64>,
    pub(crate) is_handed_in: bool,
    pub(crate) is_returned: bool,
    /// As the gradebook has it.
    pub(crate) score: Option<Score>,
    pub(crate) comment: String,
}

/// A project's zip goes to the server as a file of the store, so it outlasts a reload and an outage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sending {
    Check,
    HandIn,
}

impl Sending {
    /// `name` sets apart hand-ins of free work, which must not take each other's place on the way.
    pub(crate) fn path(self, exercise: &str, name: &str) -> String {
        format!("{OUTBOX}/{self:?}/{exercise}/{name}.zip")
    }

    /// With the exercise's key.
    pub(crate) fn of_path(path: &str) -> Option<(Self, &str)> {
        let mut names = path.strip_prefix(OUTBOX)?.strip_prefix('/')?.split('/');
        let kind = names.next()?;
        Some((
            [Self::Check, Self::HandIn].into_iter().find(|it| format!("{it:?}") == kind)?,
            names.next()?,
        ))
    }
}
