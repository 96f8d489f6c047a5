//! Where a file or a folder opens, and whose it is then.

use super::{Followed, Router, at, own_projects};
use crate::classroom::Exercise;
use crate::core::classic::Ending;
use crate::core::locale::{Language, Message, fold};
use crate::project::names::{self, Kind};
use crate::project::{self, Folder, Packed, Project, Pupil};
use crate::studio::making::Workspace;
use crate::studio::painter;
use crate::studio::route::{Maker, Route};
use crate::studio::workshop::Workshop;
use crate::system::Location;

/// Whether a file is of a kind that the studio has a screen for.
#[cfg(not(target_family = "wasm"))]
pub(in crate::studio) fn opens(file: &Location) -> bool {
    let name = fold(&file.name());
    file.is_folder()
        || Packed::is_in(file)
        || painter::is_picture(file)
        || Kind::of(&name) == Kind::Program
        || Maker::of_file(&name).is_some()
}

impl Router {
    pub(super) fn open_file(&mut self, file: Location, language: Language) -> Followed {
        if file.is_folder() {
            return self.open_folder(file, language);
        }
        let (system, mut file) = (&self.context.system.clone(), file.find(".bal"));
        if !file.exists() && file.path().extension().is_none() {
            file = file.with_name(file.name() + ".bal");
        }
        let name = fold(&file.name());
        if Packed::is_in(&file) {
            return self.open_packed(file, language);
        }
        let is_picture = painter::is_picture(&file);
        let (is_upload, is_classic) =
            (system.is_upload(&file), Ending::of(&name) == Some(Ending::Program));
        let is_work = file.exists()
            && (names::is_script(&name)
                || is_upload && is_classic
                || Maker::of_file(&name).is_some());
        match (Maker::of_file(&name), self.context.pupil.clone()) {
            (_, None) if is_work && (is_upload || Pupil::has_among_all(system, &file)) => {
                self.sign_in_first(Route::File(file), None, language)
            }
            // A classmate's work, or work that is nobody's, is never edited where it lies.
            (maker, Some(pupil)) if is_work && (is_upload || self.is_pupils(&file)) => {
                // What cannot be read is mended where it came from, so a copy would be no use.
                if names::is_script(&name) {
                    file.read_text()?;
                }
                let (project, file) = pupil.own_or_copy(&file.absolute())?;
                match maker {
                    Some(maker) => {
                        maker.open(Workspace::of(system, project, language)?, Some(&file))
                    }
                    None if is_classic => at(Workshop::of_classic(system, &file, language)?),
                    None => at(self.workshop(project, language)?),
                }
            }
            (Some(maker), _) => {
                maker.open(Workspace::beside(system, &file, language)?, Some(&file))
            }
            // A picture's items have to land where a program sees them.
            (None, None)
                if is_picture
                    && (is_upload || project::programs_in(system, &file.parent()).is_empty()) =>
            {
                self.sign_in_first(Route::File(file), None, language)
            }
            (None, None) if is_picture => self
                .follow(Route::cut(Workspace::beside(system, &file, language)?, &file)?, language),
            (None, Some(pupil)) if is_picture => {
                let latest = own_projects(&pupil).find(|project| project.lesson().is_none());
                let project = latest.unwrap_or_else(|| self.new_project(&pupil, language));
                self.follow(Route::cut(Workspace::of(system, project, language)?, &file)?, language)
            }
            _ if is_classic => at(Workshop::of_classic(system, &file, language)?),
            _ if is_upload => Err(Message::new("upload-unknown").in_file(&file.name())),
            (None, _) => at(self.workshop(Project::loose(&file), language)?),
        }
    }

    /// A teacher's exercises, one program with its files, or else a class's hand-ins.
    fn open_folder(&mut self, folder: Location, language: Language) -> Followed {
        let programs = project::programs_in(&self.context.system, &folder);
        let route = match &programs[..] {
            _ if !Exercise::all_in(&folder).is_empty() => Route::Exercises(folder),
            [program] if Folder(folder.clone()).folders().is_empty() => {
                Route::File(program.clone())
            }
            _ => Route::Grade(Some(folder)),
        };
        self.follow(route, language)
    }

    /// A zip that is not one project may be a teacher's exercises, or a class's hand-ins.
    fn open_packed(&mut self, file: Location, language: Language) -> Followed {
        let is_zip = Kind::of(&file.name()) == Kind::Zip;
        if let Some(exercises) = is_zip.then(|| project::exercises_in(&file)).flatten() {
            return self.follow(Route::Exercises(exercises), language);
        }
        let packed = match Packed::read(&file) {
            Err(_) if is_zip && project::has_many_works(&file) => {
                return self.follow(Route::Grade(Some(file)), language);
            }
            packed => packed?,
        };
        let Some(pupil) = self.context.pupil.clone() else {
            return self.sign_in_first(Route::File(file), Some(packed.label), language);
        };
        let (own, exercises) = (packed.folder(&file).0, self.context.exercises.as_ref());
        let exercise =
            packed.label.lesson().and_then(|it| Exercise::of_lesson(&it, &own, exercises));
        let title = exercise.map_or_else(|| file.stem(), |it| it.title(language));
        let mut titles =
            pupil.projects().into_iter().map(|it| self.context.title_of(&it, language));
        let title = if titles.any(|own| own == title) { format!("{title} (2)") } else { title };
        self.open_project(pupil.import(&packed, &title)?, language)
    }
}
