//! What a project's zip says of itself.

use serde::{Deserialize, Serialize};

use super::archive::LONGEST_FILE_NAME;
use super::names::tidy;
use crate::core::locale::{Message, check_length};

/// The label's file in the zip.
pub(crate) const LABEL: &str = "baltik-hand-in.json";

/// Readers pass over fields that they do not know, so a new field needs no new version.
const VERSION: u64 = 1;

/// The exercise that a project is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lesson {
    pub(crate) id: String,
    /// What points are filed under, since a teacher's exercise may have a built-in one's id.
    pub(crate) key: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Label {
    pub(crate) format: u64,
    /// Empty if nobody was signed in.
    pub(crate) pupil: String,
    /// The exercise's id; empty for free work.
    pub(crate) exercise: String,
    /// The name of the program's file.
    pub(crate) program: String,
    /// The pupil's, which tells namesakes apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<String>,
    /// When it was packed, in seconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) time: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) title: Option<String>,
    /// What the pupil's points for the exercise are filed under.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) lesson: Option<String>,
}

impl Label {
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        check_length(text.len())?;
        let label = serde_json::from_str(text).ok().filter(|label: &Self| label.format == VERSION);
        label.map(Self::tidied).ok_or_else(|| Message::new("hand-in-version"))
    }

    fn tidied(self) -> Self {
        let optional = |text: Option<String>| Some(tidy(&text?)).filter(|text| !text.is_empty());
        Self {
            format: VERSION,
            pupil: tidy(&self.pupil),
            exercise: tidy(&self.exercise),
            program: self.program.chars().take(LONGEST_FILE_NAME).collect(),
            id: optional(self.id),
            time: self.time,
            title: optional(self.title),
            lesson: optional(self.lesson),
        }
    }

    pub(crate) fn lesson(&self) -> Option<Lesson> {
        let (id, key) = (self.exercise.clone(), self.lesson.as_ref().unwrap_or(&self.exercise));
        (!id.is_empty()).then(|| Lesson { id, key: key.clone() })
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.clone().tidied()).unwrap_or_default() + "\n"
    }
}
