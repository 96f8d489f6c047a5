//! The first screen: the pupil's projects, the exercises, and the way to a teacher's work.

mod projects;
mod shelf;

use super::guide;
use std::collections::BTreeMap;
use std::time::Duration;

use super::making::MAKERS;
use super::route::{Go, Outcome, Reader, Route};
use super::saving::OPEN;
use super::screen::{Context, Screen};
use super::sign_in::SIGN_OUT;
use super::transfer::{FirstFolder, Import};
use super::{bar, sound};

use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, ItemId};
use crate::core::canvas::Rect;
use crate::core::locale::Language;
use crate::project::{Preference, Pupil, Score};
use crate::ui::theme::{self, BUTTON, GAP, HEADING, TITLE};
use crate::ui::{Action, Align, Answer, Icon, Key, Look, Ui};
use projects::Projects;
use shelf::Shelf;

const NEW_PROJECT: Action = Action::new("launcher-new", Icon::PLUS).key(Key::Control('n'));
const START_HERE: Action = Action::new("launcher-start-here", Icon::STAR);
const PUPIL: Action = Action::new("launcher-pupil", Icon("arc 12,8,4,0,360; arc 12,22,8,-80,80"));
const TEACHER: Action = Action::new("launcher-teacher", bar::TEACHER);
/// The first is there only where a class can be started.
const TEACHERS_MENU: [Action; 5] = [
    Action::new(
        "launcher-class",
        Icon("arc 8,8,3,0,360; arc 8,20,6,-80,80; arc 17,9,2.5,0,360; arc 17,19,5,-20,80"),
    ),
    Action::new("launcher-author", Icon::EDIT),
    Action::new("launcher-own-exercises", Icon::FOLDER),
    Action::new("launcher-grade", Icon::TICK),
    guide::TEACHERS,
];

/// After the first, those of [`Context::shelves`].
const TABS: [&str; 4] = ["launcher-projects", "launcher-games", "launcher-course", "launcher-own"];
const PROJECTS: usize = 0;
const GAMES: usize = 1;
const COURSE: usize = 2;
const OWN: usize = 3;

/// A bar with this much room has the languages' whole names.
const ROOMY_BAR: i32 = 600;
/// The least room for a pupil's name beside the tabs.
const NAME_WIDTH: i32 = 140;
const MASCOT: ItemId = ItemId::known(100_006);

pub(super) struct Launcher {
    language: Language,
    /// They are filled when the launcher is first shown, which under an editor may be never.
    shelves: Vec<Shelf>,
    /// The pupil's, read when they are shown.
    projects: Option<Projects>,
    progress: Option<BTreeMap<String, Score>>,
    /// What the shelves have of the class's exercises: each one's key, whether it is today's, and its edition.
    assigned: Vec<(String, bool, Option<i64>)>,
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
            assigned: Vec::new(),
            tab: GAMES,
            teachers_menu: None,
        }
    }

    fn main(&mut self, ui: &mut Ui<'_>, context: &Context) -> Option<Route> {
        let (mut row, mut desk) = bar::frame(ui);
        if row.width > 4 * (BUTTON + 4) + CELL_WIDTH * 3 / 2 {
            let mascot =
                row.cut_left(CELL_WIDTH * 3 / 2).centred(CELL_WIDTH * 3 / 2, CELL_HEIGHT * 3 / 2);
            Assets::default().sprite(MASCOT).inspect(|sprite| ui.sprite(sprite, mascot));
        }
        let is_roomy = row.width > ROOMY_BAR;
        ui.folded_if(row.width < 5 * (BUTTON + 4), |ui| sound::button(ui, &mut row));
        let asks =
            ui.folded_if(!is_roomy, |ui| ui.tool_right(&mut row, guide::PUPILS, Look::OnBar));
        row.cut_right(if is_roomy { GAP } else { 0 });
        languages(ui, &mut row, is_roomy);
        if ui.text_width("Baltík", TITLE) <= row.width {
            ui.label("Baltík", row, TITLE.coloured(theme::PAPER), Align::Left);
        }
        let mut order = Vec::from_iter(0..=self.shelves.len());
        order.sort_by_key(|tab| context.class.is_none() || *tab != OWN);
        let tabs = &Vec::from_iter(order.iter().map(|tab| TABS[*tab]));
        let (width, gap) = (ui.tabs_width(tabs), if ui.is_wide() { GAP } else { 4 });
        let is_one_row = ui.is_low() && desk.width >= width + 6 * (BUTTON + 4) + GAP;
        let mut next_row = || desk.cut_top(BUTTON + gap).cut_top(BUTTON + 4).padded(gap / 2, 0);
        let mut upper = next_row();
        let mut lower = if is_one_row { upper.cut_left(width) } else { next_row() };
        if let Some(tab) =
            ui.tabs(lower, tabs, order.iter().position(|tab| *tab == self.tab).unwrap_or(0))
        {
            (self.tab, self.projects) = (order[tab], None);
        }
        lower.cut_left(width);
        (upper, lower) = (upper.moved(0, -2), lower.moved(0, -3));
        let is_new =
            context.class.is_none() && self.progress.as_ref().is_none_or(BTreeMap::is_empty);
        if is_new
            && self.tab == GAMES
            && lower.width > 4 * NAME_WIDTH
            && ui.action_left(&mut lower, START_HERE, Look::Go)
        {
            self.tab = COURSE;
        }
        let teachers =
            context.class.is_none().then(|| self.teacher(ui, &mut lower, context)).flatten();
        let signs_in = match lower.width >= NAME_WIDTH {
            true => pupil_button(ui, &mut lower, 0, context.pupil.as_ref()),
            false => pupil_button(ui, &mut upper, 5 * (BUTTON + 4), context.pupil.as_ref()),
        };
        let own = buttons(ui, upper);
        // What is made is then found there.
        if own.as_ref().is_some_and(|route| !matches!(route, Route::Import(_))) {
            self.tab = PROJECTS;
        }
        own.or(teachers)
            .or(asks.then_some(Route::Guide(Reader::Pupil)))
            .or(signs_in.then_some(Route::SignIn))
            .or(self.page(ui, desk, context))
    }

    fn page(&mut self, ui: &mut Ui<'_>, mut desk: Rect, context: &Context) -> Option<Route> {
        let pupil = context.pupil.as_ref();
        let progress =
            self.progress.get_or_insert_with(|| pupil.map(Pupil::progress).unwrap_or_default());
        if self.tab != PROJECTS {
            let exercise = self.shelves[self.tab - 1].show(ui, desk, progress, context)?;
            return Some(
                Route::to_exercise(exercise, self.tab != GAMES, self.language)
                    .unwrap_or_else(Route::Notice),
            );
        }
        if let Some(pupil) = pupil {
            let read = || Projects::of(pupil, context, self.language);
            return self.projects.get_or_insert_with(read).show(ui, desk, progress);
        }
        let mut middle =
            desk.cut_top(desk.height * 2 / 3).centred(desk.width, 2 * BUTTON + 2 * GAP);
        let text = ui.say("projects-sign-in");
        for line in ui.wrap(&text, middle.width - GAP, HEADING) {
            ui.label(line, middle.cut_top(HEADING.line_height()), HEADING, Align::Centre);
        }
        let place = middle.cut_bottom(BUTTON).centred(ui.action_width(PUPIL), BUTTON);
        ui.action(place, PUPIL, Look::Main).then_some(Route::SignIn)
    }

    /// With no room for their button, a teacher's actions are in the menu of more.
    fn teacher(&mut self, ui: &mut Ui<'_>, row: &mut Rect, context: &Context) -> Option<Route> {
        if row.width < NAME_WIDTH + BUTTON + 4 {
            return (first_for_teachers(context)..TEACHERS_MENU.len())
                .rfind(|at| ui.fold(TEACHERS_MENU[*at], Look::Plain))
                .map(teachers_route);
        }
        if ui.sparing_right(row, NAME_WIDTH, TEACHER, Look::Plain) {
            self.teachers_menu = Some((row.right(), row.bottom()));
        }
        None
    }

    fn teachers_menu(&mut self, ui: &mut Ui<'_>, context: &Context) -> Option<Route> {
        let answer = ui.menu(self.teachers_menu?, &TEACHERS_MENU[first_for_teachers(context)..]);
        self.teachers_menu.take_if(|_| !matches!(answer, Answer::Open));
        if let Answer::Given(index) = answer {
            Some(teachers_route(first_for_teachers(context) + index))
        } else {
            None
        }
    }
}

fn first_for_teachers(context: &Context) -> usize {
    usize::from(context.system.teaching.is_none())
}

fn teachers_route(index: usize) -> Route {
    let start = FirstFolder::remembered(Preference::Exercises);
    match index {
        0 => Route::Teach(None),
        1 => Route::Author(None),
        2 => Route::Import(Import::folder("launcher-own-exercises", &[".zip"], start)),
        3 => Route::Grade(None),
        _ => Route::Guide(Reader::Teacher),
    }
}

/// It has as much of the pupil's name as leaves `spare` of the row.
fn pupil_button(ui: &mut Ui<'_>, row: &mut Rect, spare: i32, pupil: Option<&Pupil>) -> bool {
    if ui.shell.hand.is_some() && ui.sparing_right(row, spare + NAME_WIDTH, SIGN_OUT, Look::Plain) {
        return true;
    }
    let Some(Pupil { name, .. }) = pupil else {
        return ui.sparing_right(row, spare, PUPIL, Look::Plain);
    };
    let mut names = (6..=18).rev().map(|letters| String::from_iter(name.chars().take(letters)));
    let Some(name) = names.find(|name| ui.button_width(name, true) + 4 <= row.width - spare) else {
        return ui.shell.hand.is_none() && ui.tool_right(row, PUPIL, Look::Chosen);
    };
    let width = ui.button_width(&name, true);
    let place = row.cut_right(width + 4).cut_right(width).centred(width, BUTTON);
    ui.tip(place, |ui| {
        ui.say(if ui.shell.hand.is_some() { "register-sign-out" } else { "launcher-other-pupil" })
    });
    ui.landmark("launcher-pupil", place);
    ui.button(place, Some(PUPIL.icon), &name, Look::Chosen)
}

/// The row of buttons that lead to the user's own work. They have their names while there is room.
fn buttons(ui: &mut Ui<'_>, mut row: Rect) -> Option<Route> {
    let mut left = |action: Action, others: i32, look| match row.width
        >= ui.action_width(action) + 6 + others * (BUTTON + 4)
    {
        true => ui.action_left(&mut row, action, look),
        false => ui.tool_left(&mut row, action, look),
    };
    let mut route = left(NEW_PROJECT, 4, Look::Main).then_some(Route::New);
    if left(OPEN, 3, Look::Plain) {
        let start = FirstFolder::remembered(Preference::Files);
        let endings = &[".bal", ".zip", ".html", ".bpr", ".scene"];
        route = Some(Route::Import(Import::file("storage-open", endings, start)));
    }
    for (others, (action, maker)) in MAKERS.into_iter().enumerate().rev() {
        let is_clicked =
            ui.sparing_right(&mut row, others as i32 * (BUTTON + 4), action, Look::Plain);
        route = route.or(is_clicked.then_some(Route::Make(maker, None)));
    }
    route
}

fn languages(ui: &mut Ui<'_>, row: &mut Rect, is_roomy: bool) {
    for language in [Language::English, Language::Croatian, Language::Slovak, Language::Czech] {
        let name =
            if is_roomy { language.own_name().to_owned() } else { language.code().to_uppercase() };
        let width = if is_roomy { ui.button_width(&name, false) } else { BUTTON };
        let look = if language == ui.language() { Look::Chosen } else { Look::OnBar };
        let place = row.cut_right(width + 4).centred(width, BUTTON);
        if ui.button(place, None, &name, look) {
            ui.shell.language = language;
        }
    }
}

impl Screen for Launcher {
    fn show(&mut self, ui: &mut Ui<'_>, context: &Context) -> Option<Go> {
        let assigned = Vec::from_iter(
            context
                .class
                .iter()
                .flat_map(|class| &class.exercises)
                .map(|it| (it.key.clone(), it.is_today, it.edition)),
        );
        if std::mem::replace(&mut self.language, ui.language()) != self.language
            || self.shelves.is_empty()
            || self.assigned != assigned
        {
            // Exercises that have just been given come to the front.
            if assigned.iter().any(|it| it.1 && !self.assigned.contains(it))
                || self.assigned.is_empty() && !assigned.is_empty()
            {
                self.tab = OWN;
            }
            self.assigned = assigned;
            self.shelves = (1..)
                .zip(context.shelves())
                .map(|(tab, all)| Shelf::new(all, tab == COURSE, self.language))
                .collect();
            (self.tab, self.projects) = (self.tab.min(self.shelves.len()), None);
        }
        let is_free = self.teachers_menu.is_none()
            && !self.projects.as_ref().is_some_and(Projects::has_dialog);
        let route = ui.enabled_if(is_free, |ui| self.main(ui, context));
        let own = self.projects.as_mut().and_then(|projects| projects.dialog(ui, context));
        route.or(own).or(self.teachers_menu(ui, context)).map(Go::To)
    }

    fn refresh(&mut self) {
        self.projects.take_if(|projects| !projects.has_dialog());
        self.progress = None;
    }

    fn resume(&mut self, outcome: Outcome) -> Option<Go> {
        (self.projects, self.progress) = (None, None);
        match outcome {
            Outcome::SignedIn(Some(_)) if self.tab == GAMES => self.tab = PROJECTS,
            Outcome::OpenedExercises => (self.shelves, self.tab) = (Vec::new(), TABS.len() - 1),
            Outcome::Made(workspace, addition) => {
                return Some(Go::To(Route::Program(workspace, addition)));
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
