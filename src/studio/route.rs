//! Where a screen can lead, and what it can come back with. No screen names another.

use super::conjure::Deeds;
use super::debugger::Start;

use super::making::Workspace;
use super::transfer::{Export, Import};
use crate::classroom::Exercise;
use crate::core::bank::Picture;
use crate::core::locale::{Language, Message};
use crate::project::debug::Session;
use crate::project::{Project, Pupil, Refusal, Setup, read_frames};
use crate::system::Location;

pub(crate) enum Go {
    /// Opens a screen over this one.
    To(Route),
    /// Opens a screen in the place of this one.
    Instead(Route),
    /// Closes this screen; after the last, the window.
    Back(Outcome),
    /// Shows the earlier versions of what this screen edits.
    Versions,
}

impl Go {
    pub(super) const BACK: Self = Self::Back(Outcome::Nothing);

    pub(super) fn tell(message: Message) -> Self {
        Self::To(Route::Notice(message))
    }
}

pub(crate) enum Route {
    Launcher,
    SignIn,
    Notice(Message),
    /// Makes this the teacher's folder of exercises.
    Exercises(Location),
    /// What was edited last.
    Latest,
    New,
    /// One of the pupil's own, in the editor that suits it.
    Project(Project),
    /// The pupil's own copy of work that is nobody's.
    Adopt(Project),
    /// A project's program, with something made for it.
    Program(Workspace, Addition),
    /// The editor that suits a file.
    File(Location),
    Lesson(Exercise),
    /// A new project with an exercise's solution.
    CopyOf(Exercise),
    /// With no workspace, in the project where the pupil last made such a thing.
    Make(Maker, Option<Workspace>),
    /// A project with this text for its program, which may be newer than what is saved.
    Share(Sharing, Project, String),
    Play(Box<Setup>, Origin, Start),
    /// With the hand-ins, if they are known before the exercise.
    Grade(Option<Location>),
    /// The making of an exercise from a project, or with none from a new one.
    Author(Option<Project>),
    /// The teacher's page, with an exercise's zip to be assigned there.
    Teach(Option<Vec<u8>>),
    /// A pupil's zip, to be looked at.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code, reason = "a page asks"))]
    Review(Location),
    Guide(Reader),
    /// The painter, with a picture on offer to be made into a project's items.
    Cut(Workspace, Vec<Picture>),
    /// A used program or a text that belongs to a project.
    Attachment(Project, Location),
    Import(Import),
    Export(Export),
}

impl Route {
    pub(super) fn cut(workspace: Workspace, picture: &Location) -> Result<Self, Message> {
        Ok(Self::Cut(workspace, read_frames(picture)?))
    }

    /// To an exercise's lesson if it has one and is `to_be_solved`, and else to playing it.
    pub(super) fn to_exercise(
        exercise: Exercise,
        to_be_solved: bool,
        language: Language,
    ) -> Result<Self, Message> {
        let has_parts = exercise.has_parts()?;
        if has_parts && to_be_solved {
            return Ok(Self::Lesson(exercise));
        }
        let setup = exercise.setup(language, &[], &[]).map_err(Refusal::summary)?;
        let origin = if has_parts { Origin::Lesson(exercise) } else { Origin::Exercise(exercise) };
        Ok(Self::Play(Box::new(setup), origin, Start { is_game: true, ..Start::default() }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Maker {
    Builder,
    Conjurer,
    Painter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sharing {
    Duplicate,
    SaveAsFile,
    SaveAsPage,
    HandIn,
    /// The class's server checks it too, for the teacher's board.
    Check,
}

/// Where a program that is played comes from.
pub(crate) enum Origin {
    Exercise(Exercise),
    /// The same with an offer to program it oneself.
    Lesson(Exercise),
    File(Location),
    /// A pupil's, under this title. The teacher may run it but not change it.
    HandIn(String),
}

/// What a maker has for its project's program.
pub(crate) enum Addition {
    /// Only what is in the project's folder.
    Nothing,
    Scene(String),
    Deeds(Deeds),
}

#[allow(clippy::large_enum_variant, reason = "one is made for a click, and none is kept")]
pub(crate) enum Outcome {
    Nothing,
    SignedIn(Option<Pupil>),
    OpenedExercises,
    Made(Workspace, Addition),
    Imported(Location),
    Exported(Location),
    Played(Box<Session>),
}

/// Whom a guide is for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reader {
    Pupil,
    Teacher,
}
