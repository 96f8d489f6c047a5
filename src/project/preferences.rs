//! What the studio remembers from one start to the next, each thing in a small file.

use crate::system::{Expected, Location, System};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preference {
    Language,
    Sound,
    /// Whether the mouse stands for a finger.
    Finger,
    /// Icons or text.
    View,
    /// The last program that was edited with nobody signed in.
    Program,
    /// The teacher's folder of exercises.
    Exercises,
    /// Where a pupil's hand-in went.
    HandIn,
    /// What a teacher graded.
    HandIns,
    /// Where a teacher's results went.
    Reports,
    /// Where any other file was opened or saved.
    Files,
}

impl Preference {
    fn files(self, system: &System) -> impl Iterator<Item = Location> {
        let name = match self {
            Self::Language => "language",
            Self::Sound => "sound",
            Self::Finger => "finger",
            Self::View => "view",
            Self::Program => "program",
            Self::Exercises => "exercises",
            Self::HandIn => "hand-in",
            Self::HandIns => "hand-ins",
            Self::Reports => "reports",
            Self::Files => "files",
        };
        system.all_shelters().map(move |shelter| shelter.join(name))
    }

    /// A shelter that has since filled up holds an older value than the next one.
    pub(crate) fn get(self, system: &System) -> Option<String> {
        let stored = self.files(system).filter_map(|file| Some((file.facts()?.changed, file)));
        let text = stored.max_by_key(|(time, _)| *time)?.1.read_text().ok()?;
        Some(text.trim_end_matches('\n').to_owned()).filter(|text| !text.is_empty())
    }

    pub(crate) fn set(self, system: &System, value: &str) {
        if self.get(system).unwrap_or_default() != value {
            self.files(system)
                .find(|file| file.write(Expected::Anything, value.as_bytes()).is_ok());
        }
    }

    pub(crate) fn location(self, system: &System) -> Option<Location> {
        self.get(system).map(|path| system.documents.with_path(path))
    }

    pub(crate) fn set_location(self, system: &System, location: &Location) {
        self.set(system, &location.absolute().shown());
    }
}
