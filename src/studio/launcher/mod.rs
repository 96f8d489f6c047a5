//! The first screen: the exercises, and the ways to one's own work and to a teacher's.

mod register;
mod shelf;

use std::any::Any;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::app::{Go, Screen};
use super::grading::Grading;
use super::pupil::{Pupil, Score};
use super::storage::{Chooser, OPEN};
use super::{Origin, Player, Start, Workshop, bar, sound, workshop};
use crate::classroom::Exercise;
use crate::core::bank::{Assets, CELL_HEIGHT, CELL_WIDTH, ItemId};
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::project;
use crate::ui::theme::{self, BUTTON, GAP, TITLE};
use crate::ui::{Action, Align, Answer, Icon, Key, Look, Ui};
use register::Register;
use shelf::Shelf;

const NEW_PROGRAM: Action = Action::new("launcher-new", Icon::PLUS).key(Key::Control('n'));
const CONTINUE: Action = Action::new("launcher-continue", Icon::EDIT);
const PUPIL: Action = Action::new("launcher-pupil", Icon("arc 12,8,4,0,360; arc 12,22,8,-80,80"));
const TEACHER: Action =
    Action::new("launcher-teacher", Icon("2,9 12,4 22,9 12,14 2,9; 6,12 6,17 12,20 18,17 18,12"));
const TEACHERS_MENU: [Action; 2] = [
    Action::new("launcher-own-exercises", Icon::FOLDER),
    Action::new("launcher-grade", Icon::TICK),
];

/// The names under which the chosen language and the teacher's folder are remembered.
const LAST_LANGUAGE: &str = "language";
const OWN_EXERCISES: &str = "exercises";

const TABS: [&str; 3] = ["launcher-games", "launcher-course", "launcher-own"];
const MASCOT: ItemId = ItemId::known(100_006);

type Next = Result<Option<Box<dyn Screen>>, Message>;

pub(crate) struct Launcher {
    language: Language,
    /// In the order of [`TABS`]; the last is there once a teacher's folder has been opened. They are
    /// filled when the launcher is first shown, which under an editor may be never.
    shelves: Vec<Shelf>,
    tab: usize,
    own_folder: Option<PathBuf>,
    /// Never remembered from one start to the next, since the next user is somebody else.
    pupil: Option<Pupil>,
    progress: BTreeMap<String, Score>,
    /// An exercise that is to be solved as soon as the pupil is known.
    wanted: Option<Exercise>,
    last_program: Option<PathBuf>,
    dialog: Option<Dialog>,
}

enum Dialog {
    Program(Chooser),
    Exercises(Chooser),
    Register(Register),
    TeachersMenu((i32, i32)),
    Notice(Message),
}

impl Launcher {
    pub(crate) fn new(language: Language) -> Self {
        Self {
            language,
            shelves: Vec::new(),
            tab: 0,
            own_folder: project::recall(OWN_EXERCISES).map(PathBuf::from),
            pupil: None,
            progress: BTreeMap::new(),
            wanted: None,
            last_program: Workshop::last_program(),
            dialog: None,
        }
    }

    /// Goes straight on to solving an exercise.
    pub(crate) fn solving(self, exercise: Exercise) -> Self {
        Self { wanted: Some(exercise), ..self }
    }

    /// Shows the exercises in a teacher's folder.
    pub(crate) fn open_exercises(&mut self, folder: &Path) -> Result<(), Message> {
        if Exercise::all_in(folder).is_empty() {
            return Err(Message::new("launcher-no-exercises").in_file(&project::shown(folder)));
        }
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        project::remember(OWN_EXERCISES, &project::shown(&folder));
        self.own_folder = Some(folder);
        (self.shelves, self.tab) = (Vec::new(), TABS.len() - 1);
        Ok(())
    }

    /// The language that was last chosen here.
    pub(crate) fn last_language() -> Option<Language> {
        Language::from_code(&project::recall(LAST_LANGUAGE)?)
    }

    fn fill_shelves(&mut self) {
        let with_topics = |exercises: Vec<Exercise>| {
            exercises.into_iter().map(|exercise| (exercise.topic(), exercise))
        };
        let (course, games): (Vec<_>, _) =
            with_topics(Exercise::built_in()).partition(|(topic, _)| topic.is_some());
        let own = self.own_folder.as_deref().map(Exercise::all_in).filter(|own| !own.is_empty());
        self.shelves = [games, course]
            .into_iter()
            .chain(own.map(|own| with_topics(own).collect()))
            .map(|exercises| Shelf::new(exercises, self.language))
            .collect();
        self.tab = self.tab.min(self.shelves.len() - 1);
    }

    fn main(&mut self, ui: &mut Ui<'_>) -> Next {
        let (mut row, mut desk) = bar::frame(ui);
        let mascot =
            row.cut_left(CELL_WIDTH * 3 / 2).centred(CELL_WIDTH * 3 / 2, CELL_HEIGHT * 3 / 2);
        Assets::default().sprite(MASCOT).inspect(|sprite| ui.sprite(sprite, mascot));
        sound::button(ui, &mut row);
        row.cut_right(GAP);
        Self::languages(ui, &mut row);
        ui.label("Baltík", row, TITLE.coloured(theme::PAPER), Align::Left);
        if let Some(editor) =
            self.buttons(ui, desk.cut_top(BUTTON + GAP).cut_top(BUTTON).padded(GAP / 2, 0))?
        {
            return Ok(Some(editor));
        }
        self.tabs(ui, desk.cut_top(BUTTON + GAP).cut_top(BUTTON + 4).padded(GAP / 2, 0));
        let Some(exercise) = self.shelves[self.tab].show(ui, desk, &self.progress) else {
            return Ok(None);
        };
        if self.tab > 0 && exercise.has_parts()? {
            self.wanted = Some(exercise);
            return Ok(None);
        }
        let setup = exercise.setup(self.language, &[], &[]).map_err(project::Refusal::summary)?;
        let offers_lesson = exercise.has_parts()?;
        Ok(Some(Box::new(
            Player::new(setup, Origin::Exercise(exercise), Start::default())
                .offering_lesson(offers_lesson),
        )))
    }

    /// The row of buttons that lead to the user's own work.
    fn buttons(&mut self, ui: &mut Ui<'_>, mut row: Rect) -> Next {
        if ui.action_left(&mut row, NEW_PROGRAM, Look::Main) {
            return Ok(Some(Box::new(Workshop::fresh(self.language))));
        }
        if ui.action_left(&mut row, OPEN, Look::Plain) {
            let folder = self
                .last_program
                .as_deref()
                .map_or_else(project::documents, |last| project::parent(last).to_owned());
            self.dialog = Some(Dialog::Program(Chooser::open(
                "storage-open",
                &folder,
                &[".bal", ".bpr", ".scene"],
            )));
        }
        if let Some(last) = &self.last_program {
            let place = Rect { width: ui.action_width(CONTINUE), ..row };
            if ui.action_left(&mut row, CONTINUE, Look::Plain) {
                return workshop::open(last, self.language).map(Some);
            }
            ui.tip(place, |_| project::shown(last));
        }
        Workshop::makers_alone(ui, &mut row)
    }

    fn tabs(&mut self, ui: &mut Ui<'_>, whole: Rect) {
        self.tab = ui.tabs(whole, &TABS[..self.shelves.len()], self.tab).unwrap_or(self.tab);
        let mut row = whole.moved(0, -3);
        let corner = (row.right() - ui.action_width(TEACHER), row.bottom());
        if ui.action_right(&mut row, TEACHER, Look::Plain) {
            self.dialog = Some(Dialog::TeachersMenu(corner));
        }
        let is_clicked = match &self.pupil {
            Some(pupil) => {
                let name: String = pupil.name.chars().take(18).collect();
                let width = ui.button_width(&name, true);
                let place = row.cut_right(width).centred(width, BUTTON);
                ui.tip(place, |ui| ui.say("launcher-other-pupil"));
                ui.button(place, Some(PUPIL.icon), &name, Look::Chosen)
            }
            None => ui.action_right(&mut row, PUPIL, Look::Plain),
        };
        if is_clicked {
            self.dialog = Some(Dialog::Register(Register::new()));
        }
    }

    fn languages(ui: &mut Ui<'_>, row: &mut Rect) {
        for language in [Language::English, Language::Croatian, Language::Slovak, Language::Czech] {
            let width = ui.button_width(language.own_name(), false);
            let look = if language == ui.language() { Look::Chosen } else { Look::OnBar };
            if ui.button(
                row.cut_right(width + 4).centred(width, BUTTON),
                None,
                language.own_name(),
                look,
            ) {
                ui.shell.language = language;
                project::remember(LAST_LANGUAGE, language.code());
            }
        }
    }

    fn show_dialog(&mut self, ui: &mut Ui<'_>) -> Next {
        let Some(mut dialog) = self.dialog.take() else { return Ok(None) };
        let answer = match &mut dialog {
            Dialog::Program(chooser) => {
                chooser.show(ui).map(|file| workshop::open(&file, self.language).map(Some))
            }
            Dialog::Exercises(chooser) => {
                chooser.show(ui).map(|folder| self.open_exercises(&folder).map(|()| None))
            }
            Dialog::Register(register) => register.show(ui).map(|pupil| {
                (self.progress, self.pupil) = (pupil.progress(), Some(pupil));
                Ok(None)
            }),
            Dialog::TeachersMenu(corner) => {
                ui.menu(*corner, &TEACHERS_MENU).map(|index| Ok(self.for_teacher(index)))
            }
            Dialog::Notice(notice) => ui.tell(&ui.word(notice)),
        };
        match answer {
            Answer::Open => self.dialog = Some(dialog),
            Answer::Cancelled => self.wanted = None,
            Answer::Given(next) => return next,
        }
        Ok(None)
    }

    fn for_teacher(&mut self, item: usize) -> Option<Box<dyn Screen>> {
        if item == 0 {
            let folder = self.own_folder.clone().unwrap_or_else(project::documents);
            self.dialog =
                Some(Dialog::Exercises(Chooser::folder("launcher-own-exercises", &folder, &[])));
            return None;
        }
        let exercises = self
            .shelves
            .iter()
            .rev()
            .flat_map(Shelf::exercises)
            .filter(|exercise| exercise.has_parts() != Ok(false));
        Some(Box::new(Grading::new(exercises.cloned().collect(), self.language)))
    }

    /// Opens the exercise that is wanted, asking first who the pupil is.
    fn begin_lesson(&mut self) -> Next {
        let Some(exercise) = self.wanted.take_if(|_| self.dialog.is_none()) else {
            return Ok(None);
        };
        let Some(pupil) = &self.pupil else {
            (self.wanted, self.dialog) = (Some(exercise), Some(Dialog::Register(Register::new())));
            return Ok(None);
        };
        let next = self.lesson_after(&exercise);
        Ok(Some(Box::new(Workshop::lesson(exercise, next, pupil.clone(), self.language)?)))
    }

    /// The next exercise to solve in the course or in the teacher's folder; games have no order.
    fn lesson_after(&self, exercise: &Exercise) -> Option<Exercise> {
        let key = exercise.key();
        self.shelves.iter().skip(1).find_map(|shelf| {
            let mut later = shelf.exercises().skip_while(|other| other.key() != key).skip(1);
            later.find(|other| other.has_parts() == Ok(true)).cloned()
        })
    }
}

impl Screen for Launcher {
    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        if std::mem::replace(&mut self.language, ui.language()) != self.language
            || self.shelves.is_empty()
        {
            self.fill_shelves();
        }
        let steps: [fn(&mut Self, &mut Ui<'_>) -> Next; 3] = [
            |launcher, ui| ui.enabled_if(launcher.dialog.is_none(), |ui| launcher.main(ui)),
            |launcher, _| launcher.begin_lesson(),
            Self::show_dialog,
        ];
        let next = steps.into_iter().find_map(|step| step(self, ui).transpose())?;
        ui.redraw();
        next.map_err(|problem| self.dialog = Some(Dialog::Notice(problem))).ok().map(Go::To)
    }

    fn resume(&mut self, closed: &dyn Screen) {
        self.last_program = Workshop::last_program();
        self.progress = self.pupil.as_ref().map(Pupil::progress).unwrap_or_default();
        let closed = closed as &dyn Any;
        let next = || closed.downcast_ref().and_then(Workshop::wanted_lesson);
        self.wanted = closed.downcast_ref().and_then(Player::wanted_lesson).or_else(next);
    }

    fn tick(&mut self, _elapsed: Duration) -> bool {
        self.shelves.get_mut(self.tab).is_some_and(|shelf| shelf.make_picture(self.language))
    }
}
