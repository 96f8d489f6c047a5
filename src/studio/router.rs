//! Turns a route into its screen. Only this knows all the screens, and which of them need a pupil.

mod files;

#[cfg(not(target_family = "wasm"))]
pub(super) use files::opens;

use super::guide::Guide;
use super::notepad::Notepad;
use std::sync::Arc;

use super::authoring::Authoring;
use super::chooser::Chooser;
use super::conjure::Conjurer;
use super::download::Download;
use super::grading::Grading;
use super::launcher::Launcher;
use super::making::Workspace;
use super::painter::Painter;
use super::player::Player;
use super::route::{Maker, Origin, Outcome, Route, Sharing};
use super::scene::SceneBuilder;
use super::screen::{Context, Notice, Screen};
use super::sign_in::SignIn;
use super::transfer::{Export, Import};
use super::workshop::Workshop;
use crate::classroom::{Exercise, FREE_WORK, Recipe, Sending};
use crate::core::locale::{Language, Message, fold};
use crate::project::{self, Label, Packed, Preference, Project, Pupil, names};
use crate::system::{Location, System};

pub(super) struct Router {
    pub(super) context: Context,
    /// The folders of new projects, which go again if nothing is ever saved in them.
    claimed: Vec<Location>,
}

pub(super) enum Arrival {
    Screen(Box<dyn Screen>),
    /// A dialog, and the route to take once it has been answered.
    SignInFirst(Box<dyn Screen>, Route),
    /// The system has taken it over, and what comes of it arrives by itself.
    Later,
    /// It took no screen.
    Done(Outcome),
}

type Followed = Result<Arrival, Message>;

fn at(screen: impl Screen + 'static) -> Followed {
    Ok(Arrival::Screen(Box::new(screen)))
}

impl Maker {
    pub(super) fn of_file(name: &str) -> Option<Self> {
        match () {
            () if project::is_scene_file(name) => Some(Self::Builder),
            () if fold(name).ends_with(names::DEEDS) => Some(Self::Conjurer),
            () => project::bank_number(name).map(|_| Self::Painter),
        }
    }

    /// With no file, it goes on with the folder's latest.
    fn open(self, workspace: Workspace, file: Option<&Location>) -> Followed {
        match self {
            Self::Builder => at(SceneBuilder::open(workspace, file)?),
            Self::Conjurer => at(Conjurer::open(workspace, file)?),
            Self::Painter => at(Painter::open(workspace, file)?),
        }
    }
}

impl Router {
    pub(super) fn new(system: System) -> Self {
        let exercises = Preference::Exercises.location(&system);
        Self {
            context: Context { system, pupil: None, exercises, class: None },
            claimed: Vec::new(),
        }
    }

    /// Gives up the new projects that have stayed empty. No editor may be open.
    pub(super) fn tidy(&mut self) {
        self.claimed.drain(..).for_each(|folder| _ = folder.remove());
    }

    pub(super) fn follow(&mut self, route: Route, language: Language) -> Followed {
        let system = &self.context.system.clone();
        match (route, self.context.pupil.clone()) {
            (Route::Launcher, _) => at(Launcher::new(language)),
            (Route::SignIn, _) if self.context.class.is_some() => {
                system.portal.iter().for_each(|portal| portal.sign_out());
                Ok(Arrival::Later)
            }
            (Route::Teach(exercise), _) => {
                let teaching = system.teaching.as_ref().ok_or(Message::new("page-no-player"))?;
                at(Notice(teaching.open(exercise, language)?))
            }
            (Route::Share(Sharing::Check, project, source), _) => {
                // The pupil's own check goes on whatever comes of this.
                _ = self.send(Sending::Check, &project, source);
                Ok(Arrival::Later)
            }
            (Route::Share(Sharing::HandIn, project, source), _) if self.context.class.is_some() => {
                self.send(Sending::HandIn, &project, source)?;
                at(Notice(Message::new("class-handed-in")))
            }
            (Route::SignIn, _) => at(SignIn::new(&self.context, None, language)),
            (Route::Guide(reader), _) => at(Guide::new(reader, language)),
            (Route::Notice(message), _) => at(Notice(message)),
            (Route::Exercises(folder), _) => self.open_exercises(&folder),
            (Route::Play(setup, origin, mut start), pupil) => {
                if let (Origin::Exercise(game) | Origin::Lesson(game), true) =
                    (&origin, start.is_game)
                {
                    let folder = pupil.map_or_else(|| system.documents.clone(), |it| it.folder);
                    start.keeper =
                        Some(Arc::new(folder.join(format!(".remembered-{}.json", game.id))));
                }
                at(Player::new(system, *setup, origin, start))
            }
            (Route::Grade(hand_ins), _) => {
                at(Grading::new(system, self.gradable(), hand_ins, language))
            }
            (Route::Import(import), _) => self.import(import),
            (Route::Export(export), _) => self.export(export),
            (Route::File(file), _) => self.open_file(file, language),
            (Route::Cut(workspace, import), _) => {
                at(Painter::open(workspace, None)?.cutting(import))
            }
            (Route::Attachment(_, file), _) if project::names::is_script(&file.name()) => {
                at(Workshop::of_used(system, &file, language)?)
            }
            (Route::Attachment(project, file), _) => at(Notepad::open(system, project, file)?),
            (Route::Make(maker, Some(workspace)), _) => maker.open(workspace, None),
            (Route::Program(workspace, addition), _) => {
                let mut workshop = self.workshop(workspace.project.clone(), language)?;
                workshop.add(&workspace, addition);
                at(workshop)
            }
            (Route::Share(Sharing::SaveAsFile, project, source), _) => {
                self.export(Export::of_project(&self.context, &project, source, false, language)?)
            }
            (Route::Share(Sharing::SaveAsPage, project, source), _) => {
                self.export(Export::of_page(&self.context, &project, source, language)?)
            }
            (Route::Latest, None) if self.last_loose().is_some() => {
                self.open_file(self.last_loose().ok_or(Message::new("file-missing"))?, language)
            }
            (route, None) => self.sign_in_first(route, None, language),
            (Route::Latest, Some(pupil)) => match own_projects(&pupil).next() {
                Some(project) => self.follow(Route::Project(project), language),
                None => self.follow(Route::New, language),
            },
            (Route::New, Some(pupil)) => {
                let project = self.new_project(&pupil, language);
                at(self.workshop(project, language)?)
            }
            (Route::Author(project), Some(pupil)) => {
                let project = project.unwrap_or_else(|| self.new_project(&pupil, language));
                at(Authoring::open(Workspace::of(system, project, language)?)?)
            }
            (Route::Review(zip), Some(pupil)) => {
                let mut workshop = self.workshop(
                    pupil.import(&Packed::read(&zip)?, &language.say("player-program"))?,
                    language,
                )?;
                workshop.review();
                at(workshop)
            }
            (Route::Project(project), Some(_)) => self.open_project(project, language),
            (Route::Adopt(leftover), Some(pupil)) => {
                self.open_project(pupil.adopt(&leftover)?, language)
            }
            (Route::Lesson(exercise), Some(pupil)) => {
                let mut project = pupil.lesson(exercise.lesson());
                if project.is_in_bin() {
                    project.set_in_bin(false)?;
                }
                at(self.lesson(project, exercise, pupil, language)?)
            }
            (Route::CopyOf(exercise), Some(pupil)) => self.open_project(
                pupil.import(&exercise.solution_as_project(language)?, "")?,
                language,
            ),
            (Route::Make(maker, None), Some(pupil)) => {
                let project = self.project_for(maker, &pupil, language);
                maker.open(Workspace::of(system, project, language)?, None)
            }
            (Route::Share(Sharing::HandIn, project, source), Some(_)) => {
                self.export(Export::of_project(&self.context, &project, source, true, language)?)
            }
            (Route::Share(Sharing::Duplicate, project, source), Some(pupil)) => {
                let title = self.context.title_of(&project, language);
                self.open_project(pupil.duplicate(&project, source, &title)?, language)
            }
        }
    }

    /// Puts a project where the page takes it from for the class's server.
    fn send(&self, sending: Sending, project: &Project, source: String) -> Result<(), Message> {
        let system = &self.context.system;
        let path = sending
            .path(project.lesson().map_or(FREE_WORK, |lesson| &lesson.key), &project.folder.name());
        let file = system.documents.with_name(path);
        file.parent().ensure_folder()?;
        file.save(&project.pack(system, source)?.to_zip()?)
    }

    fn import(&self, import: Import) -> Followed {
        let Some(portal) = &self.context.system.portal else {
            return at(Chooser::importing(&self.context.system, import));
        };
        portal.pick(import.endings);
        Ok(Arrival::Later)
    }

    fn export(&self, export: Export) -> Followed {
        let system = &self.context.system;
        match system.portal.clone() {
            Some(portal) => at(Download::new(system, portal, export)),
            None => at(Chooser::exporting(system, export)),
        }
    }

    fn sign_in_first(&self, route: Route, label: Option<Label>, language: Language) -> Followed {
        Ok(Arrival::SignInFirst(Box::new(SignIn::new(&self.context, label, language)), route))
    }

    fn open_exercises(&mut self, folder: &Location) -> Followed {
        if self.context.class.is_some() {
            return Err(Message::new("upload-unknown").in_file(&folder.name()));
        }
        if Exercise::all_in(folder).is_empty() {
            return Err(Message::new("launcher-no-exercises").in_file(&folder.shown()));
        }
        let system = &self.context.system;
        let folder = &if system.is_upload(folder) {
            project::keep_exercises(system, folder)?
        } else {
            folder.clone()
        };
        Preference::Exercises.set_location(&self.context.system, folder);
        self.context.exercises = Some(folder.absolute());
        Ok(Arrival::Done(Outcome::OpenedExercises))
    }

    /// The teacher's own exercises, the course, and the games that have points.
    fn gradable(&self) -> Vec<Exercise> {
        let all = self.context.shelves().into_iter().rev().flatten();
        all.filter(|exercise| exercise.has_parts() != Ok(false)).collect()
    }

    /// What is among the documents is reached by signing in, so that nobody gets another's work.
    fn last_loose(&self) -> Option<Location> {
        let system = &self.context.system;
        let last = Preference::Program.location(system).filter(|last| !self.is_pupils(last))?;
        project::files_in(system, &last.parent()).contains(&last.name()).then_some(last)
    }

    fn is_pupils(&self, file: &Location) -> bool {
        file.absolute().path().starts_with(self.context.system.documents.path())
    }

    fn new_project(&mut self, pupil: &Pupil, language: Language) -> Project {
        let project = pupil.new_project(&language.say("project-word"));
        self.claimed.push(project.folder.clone());
        project
    }

    /// The latest free project with such work, or else with no program, or else a new one.
    fn project_for(&mut self, maker: Maker, pupil: &Pupil, language: Language) -> Project {
        let free = Vec::from_iter(own_projects(pupil).filter(|project| project.lesson().is_none()));
        let work = |project: &Project| project.work(&self.context.system);
        let has_such =
            |it: &&Project| work(it).iter().any(|name| Maker::of_file(name) == Some(maker));
        let is_sketch = |it: &&Project| !work(it).contains(&it.program);
        let found = free.iter().find(has_such).or_else(|| free.iter().find(is_sketch)).cloned();
        found.unwrap_or_else(|| self.new_project(pupil, language))
    }

    /// One that has only scenes, deeds or items opens where the latest of them was made.
    fn open_project(&self, project: Project, language: Language) -> Followed {
        let system = &self.context.system;
        if project.folder.join(Recipe::FILE).exists() {
            return at(Authoring::open(Workspace::of(system, project, language)?)?);
        }
        let latest = project.latest_sketch(system).filter(|_| project.lesson().is_none());
        match latest.and_then(|name| Maker::of_file(&name)) {
            Some(maker) => maker.open(Workspace::of(system, project, language)?, None),
            None => at(self.workshop(project, language)?),
        }
    }

    /// A lesson whose exercise is not at hand opens as any other project.
    fn workshop(&self, project: Project, language: Language) -> Result<Workshop, Message> {
        let Context { system, pupil, .. } = &self.context;
        if project.is_loose && pupil.is_none() {
            Preference::Program.set_location(system, &project.program_file());
        } else if self.last_loose().is_some() {
            Preference::Program.set(system, "");
        }
        match self.context.exercise_of(&project).zip(pupil.clone()) {
            Some((exercise, pupil)) => self.lesson(project, exercise, pupil, language),
            None => Workshop::open(system, project, language),
        }
    }

    fn lesson(
        &self,
        project: Project,
        exercise: Exercise,
        pupil: Pupil,
        language: Language,
    ) -> Result<Workshop, Message> {
        pupil.gather_strays(&project);
        // Games have no order.
        let next = self.context.shelves().into_iter().skip(1).rev().find_map(|shelf| {
            let mut later =
                shelf.into_iter().skip_while(|it| it.lesson() != exercise.lesson()).skip(1);
            later.find(|other| other.has_parts() == Ok(true))
        });
        Workshop::lesson(&self.context.system, project, (exercise, next), pupil, language)
    }
}

fn own_projects(pupil: &Pupil) -> impl Iterator<Item = Project> + use<> {
    pupil.projects().into_iter().filter(|project| !project.is_in_bin())
}
