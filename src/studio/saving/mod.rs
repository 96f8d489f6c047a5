//! The one place where autosave meets the screens: it saves and reloads whatever the top one
//! edits, and shows the dialogs of its versions and of a rival.

mod choice;
mod status;
mod versions;

pub(super) use status::{
    DUPLICATE, HAND_IN, NEW, OPEN, REDO, RENAME, SAVE_AS_FILE, SAVE_AS_PAGE, UNDO, VERSIONS,
    file_name,
};
pub(super) use versions::age;

use std::time::Duration;

use super::route::{Go, Route, Sharing};
use super::screen::{Context, Screen};
use crate::core::canvas::Rect;
use crate::project::{Autosave, Editor, Parts, Project};
use crate::ui::{Answer, Scroll, Ui};
use choice::Choosing;
use status::Warning;
use versions::Versions;

/// A screen's work, as the studio has to know it in order to keep it safe.
pub(crate) trait Editing {
    fn draft(&mut self) -> (&mut Autosave, &mut dyn Editor);

    fn project(&self) -> &Project;

    /// Draws some contents of its files, and points out where they differ from `others` if it can.
    fn preview(
        &mut self,
        ui: &mut Ui<'_>,
        view: &mut Preview,
        area: Rect,
        parts: &Parts,
        others: &Parts,
    );

    /// The work may have been saved or reloaded.
    fn synced(&mut self) {}
}

/// What a preview keeps from one pass to the next.
#[derive(Default)]
pub(crate) struct Preview {
    pub(super) scroll: Scroll,
    /// It has been drawn before.
    pub(super) is_known: bool,
}

#[derive(Default)]
pub(super) struct Saving {
    versions: Option<Versions>,
    choosing: Choosing,
}

impl Saving {
    fn with(
        screen: &mut dyn Screen,
        work: impl FnOnce(&mut Autosave, &mut dyn Editor) -> bool,
    ) -> bool {
        let Some(editing) = screen.editing() else { return false };
        let (autosave, editor) = editing.draft();
        let has_synced = work(autosave, editor);
        if has_synced {
            editing.synced();
        }
        has_synced
    }

    /// Says whether the screen has to be drawn again.
    pub(super) fn tick(&self, screen: &mut dyn Screen, elapsed: Duration) -> bool {
        Self::with(screen, |autosave, editor| autosave.tick(elapsed, editor))
    }

    pub(super) fn save(&self, screen: &mut dyn Screen) {
        Self::with(screen, |autosave, editor| {
            autosave.sync(editor);
            true
        });
    }

    pub(super) fn catch_up(&self, screen: &mut dyn Screen) {
        Self::with(screen, |autosave, editor| {
            autosave.catch_up(editor);
            true
        });
    }

    pub(super) fn open_versions(&mut self, screen: &mut dyn Screen) {
        self.versions = screen.editing().map(Versions::of);
    }

    /// Shows a screen. If saving fails, a strip below it says so, and offers the project as a file.
    pub(super) fn with_warning(
        &self,
        ui: &mut Ui<'_>,
        screen: &mut dyn Screen,
        context: &Context,
    ) -> Option<Go> {
        let own = screen.editing().and_then(|editing| editing.draft().0.problem().cloned());
        let problem = own.or_else(|| context.system.documents.trouble());
        let Some(problem) = problem.filter(|_| !screen.is_dialog()) else {
            return screen.show(ui, context);
        };
        let warning = Warning::new(ui, &problem, screen.editing().is_some());
        if !warning.show(ui) {
            return ui.above(warning.height, |ui| screen.show(ui, context));
        }
        self.save(screen);
        let project = screen.editing()?.project().clone();
        let source = project.source(&context.system);
        Some(
            source
                .map_or_else(Go::tell, |it| Go::To(Route::Share(Sharing::SaveAsFile, project, it))),
        )
    }

    /// Shows a screen, and over it the dialog that its work needs, if any.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui<'_>,
        screen: &mut dyn Screen,
        context: &Context,
    ) -> Option<Go> {
        let has_rival = screen.editing().is_some_and(|it| it.draft().0.rival().is_some());
        let is_free = !has_rival && self.versions.is_none();
        let go = ui.enabled_if(is_free, |ui| self.with_warning(ui, screen, context));
        let Some(editing) = screen.editing().filter(|_| !is_free) else {
            self.choosing = Choosing::default();
            return go;
        };
        let answer = match self.versions.as_mut().filter(|_| !has_rival) {
            Some(versions) => versions.show(ui, editing),
            None => self.choosing.show(ui, editing),
        };
        if !matches!(answer, Answer::Open) {
            *self = Self::default();
            editing.synced();
        }
        match answer {
            Answer::Given(Err(problem)) => Some(Go::tell(problem)),
            // There is no editing before the choice, and both stay until it is made.
            Answer::Cancelled if has_rival => Some(Go::BACK),
            _ => None,
        }
    }
}
