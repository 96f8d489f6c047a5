//! What every screen is, and what it is told of the studio around it.

use std::time::Duration;

use super::route::{Go, Outcome};
use super::saving::Editing;
use crate::classroom::{Assigned, Bulletin, Exercise};
use crate::core::canvas::Canvas;
use crate::core::locale::{Language, Message};
use crate::core::run::Run;
use crate::core::sound::Sound;
use crate::project::{Project, Pupil};
use crate::system::{Location, System};
use crate::ui::Ui;

pub(crate) struct Context {
    pub(super) system: System,
    /// Never remembered from one start to the next, since the next user is somebody else.
    pub(super) pupil: Option<Pupil>,
    /// The teacher's folder of exercises.
    pub(super) exercises: Option<Location>,
    /// What the teacher has for the pupil, who is then one of a class.
    pub(super) class: Option<Bulletin>,
}

pub(crate) trait Screen {
    /// Makes one pass of the interface, and says where to go from here.
    fn show(&mut self, ui: &mut Ui<'_>, context: &Context) -> Option<Go>;

    /// Lets time pass, and says whether the screen has to be drawn again.
    fn tick(&mut self, _elapsed: Duration) -> bool {
        false
    }

    /// What is to be heard after that time.
    fn sound(&mut self) -> Sound {
        Sound::default()
    }

    /// What the window's title says before the program's name.
    fn title(&self, _language: Language) -> Option<String> {
        None
    }

    /// Whether the screen under this one shows around it.
    fn is_dialog(&self) -> bool {
        false
    }

    /// What it edits, which the studio saves and reloads for it.
    fn editing(&mut self) -> Option<&mut dyn Editing> {
        None
    }

    fn run(&self) -> Option<&Run> {
        None
    }

    /// What a teacher's board shows of it.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code, reason = "a page asks"))]
    fn stage(&self) -> Option<Canvas> {
        self.run().map(Run::picture)
    }

    /// Whether it has its own use for a file from outside, which then comes as [`Outcome::Imported`].
    fn takes(&self, _file: &Location) -> bool {
        false
    }

    /// Another window has changed the files.
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "a page is told")
    )]
    fn refresh(&mut self) {}

    /// The screen that was opened over this one has closed.
    fn resume(&mut self, _outcome: Outcome) -> Option<Go> {
        None
    }

    /// What it edits has been saved, and it is about to go.
    fn close(&mut self) {}

    /// What the first screen has for whoever opened the window.
    fn into_outcome(self: Box<Self>) -> Outcome {
        Outcome::Nothing
    }

    #[cfg(test)]
    fn probe(&mut self) -> Option<super::robot::Probe<'_>> {
        None
    }
}

/// A dialog that only tells something.
pub(super) struct Notice(pub(super) Message);

impl Screen for Notice {
    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        ui.notice("Baltík", &ui.word(&self.0)).then_some(Go::BACK)
    }

    fn is_dialog(&self) -> bool {
        true
    }
}

impl Context {
    /// The games, the course, and the teacher's exercises if there are any.
    pub(super) fn shelves(&self) -> Vec<Vec<Exercise>> {
        let (course, games): (Vec<_>, Vec<_>) =
            Exercise::built_in().into_iter().partition(|it| it.topic().is_some());
        let mut own = self.exercises.as_ref().map(Exercise::all_in).unwrap_or_default();
        if let Some(class) = &self.class {
            let mut assigned = Vec::from_iter(class.exercises.iter().enumerate());
            assigned
                .sort_by_key(|(at, it)| if it.is_today { (0, *at) } else { (1, usize::MAX - at) });
            let find = |(_, it): (usize, &Assigned)| {
                own.iter()
                    .chain(&games)
                    .chain(&course)
                    .find(|one| one.lesson().key == it.key)
                    .cloned()
            };
            own = assigned.into_iter().filter_map(find).collect();
        }
        [games, course].into_iter().chain(Some(own).filter(|own| !own.is_empty())).collect()
    }

    pub(super) fn assigned(&self, key: &str) -> Option<&Assigned> {
        self.class.as_ref()?.exercises.iter().find(|it| it.key == key)
    }

    pub(super) fn exercise_of(&self, project: &Project) -> Option<Exercise> {
        Exercise::of_lesson(project.lesson()?, &project.folder, self.exercises.as_ref())
    }

    /// A lesson goes by its exercise's title until it is given one of its own.
    pub(super) fn title_of(&self, project: &Project, language: Language) -> String {
        let exercise = project.own_title().is_none().then(|| self.exercise_of(project)).flatten();
        exercise.map_or_else(|| project.title(), |exercise| exercise.title(language))
    }
}
