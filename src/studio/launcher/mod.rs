//! The first screen: the pupil's projects, the exercises, and the way to a teacher's work.

mod projects;
mod shelf;

use std::collections::BTreeMap;
use std::time::Duration;

use super::debugger::Start;
use super::making::MAKERS;
use super::route::{Go, Origin, Outcome, Route};
use super::saving::OPEN;
use super::screen::{Context, Screen};
use super::transfer::{FirstFolder, Import};
use super::{bar, sound};
use crate::classroom::Exercise;
use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, ItemId};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::project::{Preference, Pupil, Refusal, Score};
use crate::ui::theme::{self, BUTTON, GAP, HEADING, TITLE};
use crate::ui::{Action, Align, Answer, Icon, Key, Look, Ui};
use projects::Projects;
use shelf::Shelf;

const NEW_PROJECT: Action = Action::new("launcher-new", Icon::PLUS).key(Key::Control('n'));
const PUPIL: Action = Action::new("launcher-pupil", Icon("arc 12,8,4,0,360; arc 12,22,8,-80,80"));
const TEACHER: Action =
    Action::new("launcher-teacher", Icon("2,9 12,4 22,9 12,14 2,9; 6,12 6,17 12,20 18,17 18,12"));
const TEACHERS_MENU: [Action; 2] = [
    Action::new("launcher-own-exercises", Icon::FOLDER),
    Action::new("launcher-grade", Icon::TICK),
];

/// After the first, those of [`Context::shelves`].
const TABS: [&str; 4] = ["launcher-projects", "launcher-games", "launcher-course", "launcher-own"];
const PROJECTS: usize = 0;
const GAMES: usize = 1;

const MASCOT: ItemId = ItemId::known(100_006);

pub(super) struct Launcher {
    language: Language,
    /// They are filled when the launcher is first shown, which under an editor may be never.
    shelves: Vec<Shelf>,
    /// The pupil's, read when they are shown.
    projects: Option<Projects>,
    progress: Option<BTreeMap<String, Score>>,
    tab: usize,
    teachers_menu: Option<(i32, i32)>,
}

impl Launcher {
    pub(super) fn new(language: Language) -> Self {
        Self {
            language,
            shelves: Vec::new(),
            projects: None,
            progress: None,
            tab: GAMES,
            teachers_menu: None,
        }
    }

    fn main(&mut self, ui: &mut Ui<'_>, context: &Context) -> Option<Route> {
        let (mut row, mut desk) = bar::frame(ui);
        let mascot =
            row.cut_left(CELL_WIDTH * 3 / 2).centred(CELL_WIDTH * 3 / 2, CELL_HEIGHT * 3 / 2);
        Assets::default().sprite(MASCOT).inspect(|sprite| ui.sprite(sprite, mascot));
        sound::button(ui, &mut row);
        row.cut_right(GAP);
        languages(ui, &mut row);
        ui.label("Baltík", row, TITLE.coloured(theme::PAPER), Align::Left);
        let own = buttons(ui, desk.cut_top(BUTTON + GAP).cut_top(BUTTON).padded(GAP / 2, 0));
        // What is made is then found there.
        if own.as_ref().is_some_and(|route| !matches!(route, Route::Import(_))) {
            self.tab = PROJECTS;
        }
        let row = desk.cut_top(BUTTON + GAP).cut_top(BUTTON + 4).padded(GAP / 2, 0);
        own.or(self.tabs(ui, row, context.pupil.as_ref())).or(self.page(ui, desk, context))
    }

    fn page(&mut self, ui: &mut Ui<'_>, mut desk: Rect, context: &Context) -> Option<Route> {
        let pupil = context.pupil.as_ref();
        let progress =
            self.progress.get_or_insert_with(|| pupil.map(Pupil::progress).unwrap_or_default());
        if self.tab != PROJECTS {
            let exercise = self.shelves[self.tab - 1].show(ui, desk, progress)?;
            return Some(self.route_to(exercise).unwrap_or_else(Route::Notice));
        }
        if let Some(pupil) = pupil {
            let read = || Projects::of(pupil, context, self.language);
            return self.projects.get_or_insert_with(read).show(ui, desk, progress);
        }
        let mut middle =
            desk.cut_top(desk.height * 2 / 3).centred(desk.width, 2 * BUTTON + 2 * GAP);
        ui.label(&ui.say("projects-sign-in"), middle.cut_top(BUTTON), HEADING, Align::Centre);
        let place = middle.cut_bottom(BUTTON).centred(ui.action_width(PUPIL), BUTTON);
        ui.action(place, PUPIL, Look::Main).then_some(Route::SignIn)
    }

    fn route_to(&self, exercise: Exercise) -> Result<Route, Message> {
        let has_parts = exercise.has_parts()?;
        if has_parts && self.tab != GAMES {
            return Ok(Route::Lesson(exercise));
        }
        let setup = exercise.setup(self.language, &[], &[]).map_err(Refusal::summary)?;
        let origin = if has_parts { Origin::Lesson(exercise) } else { Origin::Exercise(exercise) };
        Ok(Route::Play(Box::new(setup), origin, Start::default()))
    }

    fn tabs(&mut self, ui: &mut Ui<'_>, whole: Rect, pupil: Option<&Pupil>) -> Option<Route> {
        let tabs = &TABS[..=self.shelves.len()];
        if let Some(tab) = ui.tabs(whole, tabs, self.tab) {
            (self.tab, self.projects) = (tab, None);
        }
        let mut row = whole.moved(0, -3);
        row.cut_left(tabs.iter().map(|name| ui.button_width(&ui.say(name), false)).sum());
        let corner = (row.right() - ui.action_width(TEACHER), row.bottom());
        if ui.action_right(&mut row, TEACHER, Look::Plain) {
            self.teachers_menu = Some(corner);
        }
        let Some(Pupil { name, .. }) = pupil else {
            return ui.action_right(&mut row, PUPIL, Look::Plain).then_some(Route::SignIn);
        };
        let mut names = (1..=18).rev().map(|letters| String::from_iter(name.chars().take(letters)));
        let name = names.find(|name| ui.button_width(name, true) <= row.width).unwrap_or_default();
        let width = ui.button_width(&name, true);
        let place = row.cut_right(width).centred(width, BUTTON);
        ui.tip(place, |ui| ui.say("launcher-other-pupil"));
        ui.landmark("launcher-pupil", place);
        ui.button(place, Some(PUPIL.icon), &name, Look::Chosen).then_some(Route::SignIn)
    }

    fn teachers_menu(&mut self, ui: &mut Ui<'_>) -> Option<Route> {
        let answer = ui.menu(self.teachers_menu?, &TEACHERS_MENU);
        self.teachers_menu.take_if(|_| !matches!(answer, Answer::Open));
        let start = FirstFolder::remembered(Preference::Exercises);
        match answer {
            Answer::Given(0) => {
                Some(Route::Import(Import::folder("launcher-own-exercises", &[], start)))
            }
            Answer::Given(_) => Some(Route::Grade),
            Answer::Open | Answer::Cancelled => None,
        }
    }
}

/// The row of buttons that lead to the user's own work.
fn buttons(ui: &mut Ui<'_>, mut row: Rect) -> Option<Route> {
    let mut route = ui.action_left(&mut row, NEW_PROJECT, Look::Main).then_some(Route::New);
    if ui.action_left(&mut row, OPEN, Look::Plain) {
        let start = FirstFolder::remembered(Preference::Files);
        let endings = &[".bal", ".zip", ".bpr", ".scene"];
        route = Some(Route::Import(Import::file("storage-open", endings, start)));
    }
    // They have their names as long as there is room for those.
    for (left, (action, maker)) in MAKERS.into_iter().enumerate().rev() {
        let has_room = row.width >= ui.action_width(action) + 6 + left as i32 * (BUTTON + 4);
        let button = if has_room { Ui::action_right } else { Ui::tool_right };
        route =
            route.or(button(ui, &mut row, action, Look::Plain).then_some(Route::Make(maker, None)));
    }
    route
}

fn languages(ui: &mut Ui<'_>, row: &mut Rect) {
    for language in [Language::English, Language::Croatian, Language::Slovak, Language::Czech] {
        let width = ui.button_width(language.own_name(), false);
        let look = if language == ui.language() { Look::Chosen } else { Look::OnBar };
        let place = row.cut_right(width + 4).centred(width, BUTTON);
        if ui.button(place, None, language.own_name(), look) {
            ui.shell.language = language;
        }
    }
}

impl Screen for Launcher {
    fn show(&mut self, ui: &mut Ui<'_>, context: &Context) -> Option<Go> {
        if std::mem::replace(&mut self.language, ui.language()) != self.language
            || self.shelves.is_empty()
        {
            self.shelves =
                context.shelves().into_iter().map(|all| Shelf::new(all, self.language)).collect();
            (self.tab, self.projects) = (self.tab.min(self.shelves.len()), None);
        }
        let is_free = self.teachers_menu.is_none()
            && !self.projects.as_ref().is_some_and(Projects::has_dialog);
        let route = ui.enabled_if(is_free, |ui| self.main(ui, context));
        let own = self.projects.as_mut().and_then(|projects| projects.dialog(ui, context));
        route.or(own).or(self.teachers_menu(ui)).map(Go::To)
    }

    fn resume(&mut self, outcome: Outcome) -> Option<Go> {
        (self.projects, self.progress) = (None, None);
        match outcome {
            Outcome::SignedIn(Some(_)) if self.tab == GAMES => self.tab = PROJECTS,
            Outcome::OpenedExercises => (self.shelves, self.tab) = (Vec::new(), TABS.len() - 1),
            Outcome::Made(workspace, addition) => {
                return Some(Go::To(Route::Program(workspace, addition)));
            }
            Outcome::Imported(folder) if folder.is_folder() => {
                return Some(Go::To(Route::Exercises(folder)));
            }
            Outcome::Imported(file) => {
                self.tab = PROJECTS;
                return Some(Go::To(Route::File(file)));
            }
            _ => {}
        }
        None
    }

    fn tick(&mut self, _elapsed: Duration) -> bool {
        match self.tab.checked_sub(1) {
            Some(shelf) => {
                self.shelves.get_mut(shelf).is_some_and(|it| it.make_picture(self.language))
            }
            None => self.projects.as_mut().is_some_and(Projects::make_picture),
        }
    }
}
