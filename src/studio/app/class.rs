//! The studio of a class's pupil, and of a teacher who looks at one's work.

use super::App;
use crate::classroom::{Bulletin, OWN_EXERCISES};
use crate::core::canvas::Canvas;
use crate::core::locale::Message;
use crate::project::{self, Pupil};
use crate::studio::route::{Outcome, Route};
use crate::system::Location;

impl App {
    /// Makes it this pupil's for good.
    pub(crate) fn join(&mut self, name: &str) {
        let context = &mut self.router.context;
        let pupil = Pupil::of_class(&context.system, name);
        context.exercises = Some(context.system.documents.with_name(OWN_EXERCISES));
        (context.pupil, context.class) = (Some(pupil.clone()), Some(Bulletin::default()));
        self.resume(Outcome::SignedIn(Some(pupil)));
    }

    /// Takes in what the teacher has for the pupil now, and tells of what is new in it.
    pub(crate) fn post(&mut self, bulletin: Bulletin) {
        let old = self.router.context.class.replace(bulletin.clone()).unwrap_or_default();
        let is_first = self.shell.hand.replace(bulletin.hand).is_none();
        self.shell.is_stale = true;
        if bulletin.is_paused {
            self.save();
        }
        if let Some((_, note)) = bulletin.note.as_ref().filter(|_| bulletin.note != old.note) {
            self.tell(Message::new("class-note").with("note", note.as_str()));
        }
        if old.exercises == bulletin.exercises {
            return;
        }
        self.screens.iter_mut().take(1).for_each(|launcher| launcher.refresh());
        let shelves = self.router.context.shelves();
        for now in bulletin.exercises.iter().filter(|_| !is_first) {
            let before =
                old.exercises.iter().find(|it| it.key == now.key).cloned().unwrap_or_default();
            if before.edition.zip(now.edition).is_some_and(|(old, new)| old != new) {
                self.renew(&now.key);
            }
            let id = match () {
                () if now.is_returned && !before.is_returned => "class-returned",
                () if now.comment != before.comment && !now.comment.is_empty() => "class-commented",
                () => continue,
            };
            let exercise = shelves.iter().flatten().find(|it| it.lesson().key == now.key);
            let title = exercise.map_or_else(
                || self.shell.language.say("teach-free-work"),
                |it| it.title(self.shell.language),
            );
            self.tell(Message::new(id).with("title", title).with("comment", now.comment.as_str()));
        }
    }

    /// Opens an exercise again if it is open, so that it is checked as the teacher now has it.
    fn renew(&mut self, key: &str) {
        let mut open = self.screens.iter_mut().filter_map(|screen| screen.editing());
        if open.any(|it| it.project().lesson().is_some_and(|lesson| lesson.key == key)) {
            self.save();
            while self.is_inside() {
                self.pop();
            }
            self.open_exercise(key);
            self.tell(Message::new("class-renewed"));
        }
    }

    /// Keeps this device's change of some files as versions, since another device's has won.
    pub(crate) fn set_aside(&mut self, paths: &[String]) {
        self.save();
        let system = self.router.context.system.clone();
        let problem = paths
            .iter()
            .find_map(|path| project::set_aside(&system, &system.documents.with_path(path)).err());
        self.tell(problem.unwrap_or_else(|| Message::new("class-displaced")));
    }

    pub(crate) fn stage(&self) -> Option<Canvas> {
        self.under_dialogs()?.stage()
    }

    /// Opens a project's zip as nobody's, with its run ready to be rewound.
    pub(crate) fn review(&mut self, zip: Location) {
        self.router.context.pupil = Some(Pupil::of_class(&self.router.context.system, "?"));
        self.follow_or_tell(Route::Review(zip), false);
    }
}
