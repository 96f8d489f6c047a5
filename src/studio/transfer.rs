//! A screen's request for a file from outside, and its offer of one. How the user picks the place
//! is not the screen's concern.

use super::screen::Context;
use crate::classroom::{Exercise, hand_in_folder, page_of};
use crate::core::locale::{Language, Message};
use crate::project::{Preference, Project, names};
use crate::system::{Job, Location, System};

/// In letters; it leaves a name room for a number and an ending.
const LONGEST_STEM: usize = 70;

/// Where the user's search for the place begins.
#[derive(Clone)]
pub(crate) struct FirstFolder {
    /// It comes before all else, if it is there.
    pub(super) wanted: Option<Location>,
    /// Has the folder that was chosen for this purpose last time, and gets the new one.
    pub(super) memory: Preference,
    /// With neither of those; with none, the user's documents.
    pub(super) usual: Option<Location>,
}

impl FirstFolder {
    pub(super) fn remembered(memory: Preference) -> Self {
        Self { wanted: None, memory, usual: None }
    }

    /// Beside a loose file. A pupil's project has no place that they know of.
    pub(super) fn near(project: &Project) -> Self {
        let wanted = project.is_loose.then(|| project.folder.clone());
        Self { wanted, ..Self::remembered(Preference::Files) }
    }
}

pub(crate) struct Import {
    /// The id of the message that says what is wanted.
    pub(super) title: &'static str,
    /// With their dots.
    pub(super) endings: &'static [&'static str],
    pub(super) takes_folder: bool,
    pub(super) start: FirstFolder,
}

impl Import {
    pub(super) fn file(
        title: &'static str,
        endings: &'static [&'static str],
        start: FirstFolder,
    ) -> Self {
        Self { title, endings, takes_folder: false, start }
    }

    pub(super) fn folder(
        title: &'static str,
        endings: &'static [&'static str],
        start: FirstFolder,
    ) -> Self {
        Self { takes_folder: true, ..Self::file(title, endings, start) }
    }
}

type Save = dyn Fn(&System, Location) -> Job<Saved>;

pub(crate) struct Export {
    pub(super) title: &'static str,
    /// What the file is called unless the user changes that.
    pub(super) stem: String,
    pub(super) ending: &'static str,
    pub(super) start: FirstFolder,
    /// Begins to save at a place that was free. After a failure it is called again for another.
    pub(super) save: Box<Save>,
}

pub(crate) struct Saved {
    pub(super) file: Location,
    pub(super) told: Vec<Message>,
}

impl Saved {
    pub(super) fn at(file: Location) -> Self {
        Self { told: vec![Message::new("cli-saved").with("file", file.shown())], file }
    }
}

fn file_stem(title: &str) -> String {
    names::portable(&title.chars().take(LONGEST_STEM).collect::<String>())
}

impl Export {
    /// A project as a page that plays it.
    pub(super) fn of_page(
        context: &Context,
        project: &Project,
        source: String,
        language: Language,
    ) -> Result<Self, Message> {
        let (packed, exercise) =
            (project.pack(&context.system, source)?, context.exercise_of(project));
        let save = move |system: &System, file: Location| {
            let (packed, exercise, player) =
                (packed.clone(), exercise.clone(), system.player.clone());
            Job::start(system, move |_| {
                let Some(player) = player()? else { return Ok(None) };
                let page = page_of(&player, packed.clone(), exercise.as_ref(), language)?;
                let file = file.create_numbered(page.as_bytes())?;
                Ok(Some(Saved {
                    told: vec![Message::new("page-saved").with("file", file.shown())],
                    file,
                }))
            })
        };
        Ok(Self {
            title: "project-save-as-page",
            stem: file_stem(&context.title_of(project, language)),
            ending: ".html",
            start: FirstFolder::near(project),
            save: Box::new(save),
        })
    }

    pub(super) fn of_bytes(
        title: &'static str,
        (stem, ending): (String, &'static str),
        start: FirstFolder,
        bytes: Vec<u8>,
    ) -> Self {
        let save = move |system: &System, file: Location| {
            let bytes = bytes.clone();
            Job::start(system, move |_| file.create_numbered(&bytes).map(Saved::at).map(Some))
        };
        Self { title, stem, ending, start, save: Box::new(save) }
    }

    /// A project as one file, signed by the pupil if there is one.
    pub(super) fn of_project(
        context: &Context,
        project: &Project,
        source: String,
        hands_in: bool,
        language: Language,
    ) -> Result<Self, Message> {
        let mut packed = project.pack(&context.system, source)?;
        let pupil = context.pupil.clone().map(|pupil| pupil.signed_in());
        if let Some(pupil) = &pupil {
            (packed.label.pupil, packed.label.id) = (pupil.name.clone(), pupil.id.clone());
        }
        let exercise = context.exercise_of(project).filter(|it| !it.is_built_in);
        // A teacher's exercise goes by the name that they gave its folder, and the course's ids are English.
        let work = exercise
            .as_ref()
            .map_or_else(|| context.title_of(project, language), |it| it.id.clone());
        let (title, stem, start) = match pupil.filter(|_| hands_in) {
            Some(pupil) => {
                let wanted = context.exercises.as_ref().and_then(hand_in_folder);
                let start = FirstFolder { wanted, memory: Preference::HandIn, usual: None };
                ("hand-in-where", format!("{} - {work}", pupil.name), start)
            }
            None => ("project-save-as-file", work, FirstFolder::near(project)),
        };
        let teachers = start.wanted.as_ref().and_then(Location::real);
        let save = move |system: &System, file: Location| {
            let (mut packed, exercise) = (packed.clone(), exercise.clone());
            let id = match hands_in {
                true if teachers.is_some() && teachers == file.parent().real() => "hand-in-arrived",
                true => "hand-in-done",
                false => "project-saved-as-file",
            };
            Job::start(system, move |_| {
                // The work must get out even if its exercise cannot go along.
                _ = packed.bring_along(|| {
                    exercise.as_ref().map_or(Ok(Vec::new()), Exercise::to_take_home)
                });
                let file = file.create_numbered(&packed.to_zip()?)?;
                Ok(Some(Saved { told: vec![Message::new(id).with("file", file.shown())], file }))
            })
        };
        Ok(Self { title, stem: file_stem(&stem), ending: ".zip", start, save: Box::new(save) })
    }
}
