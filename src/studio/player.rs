//! The screen that plays one program, with its statement, its listing and the debugger.

use std::path::PathBuf;
use std::time::Duration;

use super::app::{Go, Screen};
use super::code::Reader;
use super::debugger::{CONTROLS_HEIGHT, Debugger, Start};
use super::sound::{self, Sound};
use super::{bar, workshop};
use crate::classroom::Exercise;
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Message};
use crate::project::debug::Session;
use crate::project::{self, Setup};
use crate::ui::theme::{BUTTON, GAP, STRONG};
use crate::ui::{Action, Align, Icon, Key, Look, Markdown, Scroll, Ui};

const PANEL: Action =
    Action::new("player-panel", Icon("3.5,5 20.5,5 20.5,19 3.5,19 3.5,5; 14.5,5 14.5,19"))
        .key(Key::Function(11));

const SOLVE: Action = Action::new("player-solve", Icon::TICK);
const EDIT: Action = Action::new("player-edit", Icon::EDIT).key(Key::Control('e'));
const EDIT_COPY: Action = Action::new("player-edit-copy", Icon::EDIT).key(Key::Control('e'));

/// How long a recording may lag behind its run, which is all that a crash or a kill can lose.
const RECORDING_LAG: Duration = Duration::from_millis(500);

pub(crate) struct Player {
    title: String,
    origin: Origin,
    debugger: Debugger,
    statement: Option<(Markdown, Scroll)>,
    reader: Reader,
    shows_program: bool,
    shows_panel: bool,
    recorder: Option<Recorder>,
    notice: Option<Message>,
    offers_lesson: bool,
    wants_lesson: bool,
}

/// Where the program comes from.
pub(crate) enum Origin {
    Exercise(Exercise),
    File(PathBuf),
    /// A pupil's, under this title. The teacher may run it but not change it.
    HandIn(String),
}

struct Recorder {
    file: PathBuf,
    /// The number of events, and whether the run was over, when it was last saved.
    saved: Option<(usize, bool)>,
    waited: Duration,
}

impl Player {
    pub(crate) fn new(setup: Setup, origin: Origin, start: Start) -> Self {
        let (exercise, title) = match &origin {
            Origin::Exercise(exercise) => (Some(exercise), exercise.title(setup.language)),
            Origin::File(file) => (None, project::split(file).1),
            Origin::HandIn(title) => (None, title.clone()),
        };
        Self {
            title,
            statement: exercise.map(|exercise| {
                (Markdown::new(&exercise.statement(setup.language)), Scroll::default())
            }),
            reader: Reader::default(),
            shows_program: setup.listing.is_some() && (exercise.is_none() || start.paused),
            shows_panel: true,
            recorder: None,
            notice: None,
            offers_lesson: false,
            wants_lesson: false,
            debugger: Debugger::new(setup, start),
            origin,
        }
    }

    /// Gives it a button that closes it and asks the launcher for the exercise's lesson.
    pub(super) fn offering_lesson(self, offers_lesson: bool) -> Self {
        Self { offers_lesson, ..self }
    }

    pub(super) fn wanted_lesson(&self) -> Option<Exercise> {
        match &self.origin {
            Origin::Exercise(exercise) if self.wants_lesson => Some(exercise.clone()),
            _ => None,
        }
    }

    /// Keeps a recording of the run in a file as it goes.
    pub(crate) fn record_to(&mut self, file: PathBuf) {
        self.recorder = Some(Recorder { file, saved: None, waited: Duration::ZERO });
    }

    pub(crate) fn session(&mut self) -> &mut Session {
        &mut self.debugger.session
    }

    fn panel(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let variables = area.cut_bottom(area.height / 3);
        area.cut_bottom(GAP);
        ui.card(variables);
        let mut inside = variables.padded(GAP - 4, 4);
        ui.label(&ui.say("debug-variables"), inside.cut_top(28).padded(4, 0), STRONG, Align::Left);
        self.debugger.variables(ui, inside);

        ui.card(area);
        let mut inside = area.padded(4, 2);
        let listing = self.debugger.session.setup.listing.clone();
        let tabs = [
            self.statement.is_some().then_some("player-task"),
            listing.is_some().then_some("player-program"),
        ];
        let tabs: Vec<_> = tabs.into_iter().flatten().collect();
        let chosen = if self.shows_program { tabs.len().saturating_sub(1) } else { 0 };
        if let Some(clicked) = ui.tabs(inside.cut_top(BUTTON), &tabs, chosen) {
            self.shows_program = tabs[clicked] == "player-program";
        }
        let lit = self.debugger.lit_line();
        match (listing.filter(|_| self.shows_program), &mut self.statement) {
            (Some(listing), _) => self.reader.show(
                ui,
                inside.padded(0, 4),
                &listing,
                lit,
                &mut self.debugger.session.breakpoints,
            ),
            (None, Some((statement, scroll))) => {
                scroll.show(ui, inside.padded(0, 4), |ui, contents| {
                    statement.show(ui, contents.padded(GAP, 4)) + 4
                })
            }
            (None, None) => {}
        }
    }

    /// The program's file, or where one would be.
    fn file(&self) -> PathBuf {
        match &self.origin {
            Origin::File(file) => file.clone(),
            Origin::Exercise(exercise) => project::documents().join(&exercise.id),
            Origin::HandIn(_) => project::documents().join("run"),
        }
    }

    /// Opens the program in the workshop; of a built-in one, a copy.
    fn edit(&mut self, language: Language) -> Result<Go, Message> {
        self.debugger.session.pause();
        let file = match &self.origin {
            Origin::Exercise(exercise) => {
                exercise.copy_solution(language, &project::documents())?
            }
            _ => self.file(),
        };
        workshop::open(&file, language).map(Go::To)
    }

    fn main(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let (mut row, mut desk) = bar::frame(ui);
        let leaves = bar::back(ui, &mut row);
        sound::button(ui, &mut row);
        self.shows_panel ^= ui.tool_right(&mut row, PANEL, Look::OnBar);
        let action = if matches!(self.origin, Origin::File(_)) { EDIT } else { EDIT_COPY };
        let is_editable = self.debugger.session.setup.listing.is_some()
            && !matches!(self.origin, Origin::HandIn(_));
        if is_editable && ui.action_right(&mut row, action, Look::OnBar) {
            return self.edit(ui.language()).map_err(|problem| self.notice = Some(problem)).ok();
        }
        self.wants_lesson |= self.offers_lesson && ui.action_right(&mut row, SOLVE, Look::Main);
        bar::title(ui, row, &self.title);
        if self.shows_panel {
            self.panel(ui, desk.cut_right((desk.width * 34 / 100).min(520)));
            desk.cut_right(GAP);
        }
        self.debugger.controls(ui, desk.cut_bottom(CONTROLS_HEIGHT));
        self.debugger.stage(ui, desk, true, false);
        (leaves || self.wants_lesson || self.debugger.is_at_limit()).then_some(Go::Back)
    }
}

impl Screen for Player {
    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let go =
            ui.enabled_if(self.notice.is_none() && !self.debugger.has_dialog(), |ui| self.main(ui));
        self.notice.take_if(|notice| ui.notice("Baltík", &ui.word(notice)));
        if self.debugger.has_dialog() {
            self.debugger.dialog(ui, &self.file());
        }
        go
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        let was_at_statement = self.debugger.session.run().is_mid_frame();
        let moves = self.debugger.tick(elapsed);
        let session = &self.debugger.session;
        // Whoever stops at a statement wants to see it.
        self.shows_program |= !was_at_statement && session.run().is_mid_frame();
        if let Some(recorder) = &mut self.recorder {
            let now = Some((session.event_count(), session.run().is_over()));
            recorder.waited += elapsed;
            if recorder.saved != now
                && (recorder.waited >= RECORDING_LAG || session.run().is_over())
            {
                // A failure is told when the window closes and the recording is saved for good.
                _ = project::save(&recorder.file, session.recording().to_string().as_bytes());
                (recorder.saved, recorder.waited) = (now, Duration::ZERO);
            }
        }
        moves
    }

    fn sound(&mut self) -> Sound {
        self.debugger.sound()
    }

    fn title(&self, _language: Language) -> Option<String> {
        Some(self.title.clone())
    }
}
