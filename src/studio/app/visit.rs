//! What a page needs of the studio: files that come from outside, and coming back after a reload.

use serde::{Deserialize, Serialize};

use super::App;
use crate::classroom::Exercise;
use crate::core::locale::Message;
use crate::project::{Folder, Pupil};
use crate::studio::route::{Go, Outcome, Route};

/// Who is at work, and on what.
#[derive(Default, Serialize, Deserialize)]
struct Whereabouts {
    pupil: String,
    /// The project's folder.
    project: Option<String>,
    /// Its exercise's key, since a lesson has no folder before its first edit.
    exercise: Option<String>,
}

impl App {
    /// Takes what has been brought together: one thing by itself, and several as their folder.
    pub(crate) fn receive_all(&mut self, all: Folder) {
        let names = [all.files(), all.folders()].concat();
        self.receive(if let [name] = &names[..] { all.entry(name) } else { all.0 });
    }

    /// Shows what another window has changed in the lists of the first screen.
    pub(crate) fn catch_up(&mut self) {
        if let [launcher] = &mut self.screens[..] {
            launcher.refresh();
        }
    }

    /// Whether there is a screen to go back to.
    pub(crate) fn is_inside(&self) -> bool {
        self.screens.len() > 1
    }

    pub(crate) fn go_back(&mut self) {
        if self.is_inside() && !self.is_paused() {
            self.go(Go::BACK);
        }
    }

    /// Opens an exercise as a link names it: a lesson to solve, or else a game to play.
    pub(crate) fn open_exercise(&mut self, id: &str) {
        let own = self
            .router
            .context
            .shelves()
            .into_iter()
            .flatten()
            .rfind(|it| it.id == id || it.lesson().key == id);
        let unknown = || Message::new("link-no-exercise").with("id", id);
        let route = own.or_else(|| Exercise::named(id)).ok_or_else(unknown);
        let route = route.and_then(|it| Route::to_exercise(it, true, self.shell.language));
        self.save();
        self.follow_or_tell(route.unwrap_or_else(Route::Notice), self.screens.len() > 1);
        self.shell.is_stale = true;
    }

    /// A text for [`Self::come_back`]; empty with nobody signed in.
    pub(crate) fn whereabouts(&mut self) -> String {
        let Some(pupil) = &self.router.context.pupil else { return String::new() };
        let editing = self.screens.iter_mut().rev().find_map(|screen| screen.editing());
        let project = editing.as_ref().map(|editing| editing.project());
        let whereabouts = Whereabouts {
            pupil: pupil.name.clone(),
            project: project.map(|project| project.folder.shown()),
            exercise: project.and_then(|project| Some(project.lesson()?.key.clone())),
        };
        serde_json::to_string(&whereabouts).unwrap_or_default()
    }

    /// Signs the same pupil in, and with `to_work` opens what they had open.
    pub(crate) fn come_back(&mut self, whereabouts: &str, to_work: bool) {
        let Whereabouts { pupil, project, exercise } =
            serde_json::from_str(whereabouts).unwrap_or_default();
        let mut all = Pupil::all(&self.router.context.system).into_iter();
        let known = || all.find(|known| known.name == pupil).map(Pupil::signed_in);
        let Some(pupil) = self.router.context.pupil.clone().or_else(known) else { return };
        let project = pupil.projects().into_iter().find(|it| Some(it.folder.shown()) == project);
        self.router.context.pupil = Some(pupil.clone());
        self.resume(Outcome::SignedIn(Some(pupil)));
        match (project, exercise) {
            _ if !to_work => {}
            (Some(project), _) => self.follow_or_tell(Route::Project(project), false),
            (None, Some(id)) => self.open_exercise(&id),
            (None, None) => {}
        }
    }
}
