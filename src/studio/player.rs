//! The screen that plays one program, with its statement, its listing and the debugger.

use std::time::Duration;

use super::bar;

use super::debugger::{Debugger, Detail, Start};
use super::route::{Go, Origin, Outcome, Route};
use super::screen::{Context, Screen};
use super::sound;
use super::transfer::FirstFolder;
use crate::core::canvas::Rect;
use crate::core::locale::Language;
use crate::core::run::Run;
use crate::core::sound::Sound;
use crate::project::{Preference, Setup};
use crate::system::{Location, System};
use crate::ui::theme::{BUTTON, GAP, STRONG};
use crate::ui::{Action, Align, Icon, Key, Look, Markdown, Scroll, Ui};

const PANEL: Action =
    Action::new("player-panel", Icon("3.5,5 20.5,5 20.5,19 3.5,19 3.5,5; 14.5,5 14.5,19"))
        .key(Key::Function(11));

const INSIDE: Action = Action::new("player-inside", PANEL.icon).key(Key::Function(11));
const RULES: Action = Action::new(TASK, PANEL.icon).key(Key::Function(11));

const SOLVE: Action =
    Action::new("player-solve", Icon("8,7 3,12 8,17; 16,7 21,12 16,17; 13.5,5 10.5,19"));
const EDIT: Action = Action::new("player-edit", Icon::EDIT).key(Key::Control('e'));
const EDIT_COPY: Action = Action::new("player-edit-copy", Icon::EDIT).key(Key::Control('e'));

const TASK: &str = "player-task";
const PROGRAM: &str = "player-program";
const VARIABLES: &str = "debug-variables";

/// A panel below the stage is at least this high.
const LOWEST_PANEL: i32 = 200;

/// How long a recording may lag behind its run, which is all that a crash or a kill can lose.
const RECORDING_LAG: Duration = Duration::from_millis(500);

pub(super) struct Player {
    title: String,
    origin: Origin,
    debugger: Debugger,
    statement: Option<(Markdown, Scroll)>,

    /// The name of the panel's tab.
    page: &'static str,
    /// With no word from the user, it is shown where it leaves room for the stage.
    shows_panel: Option<bool>,
    /// It has the debugger's controls only while it is looked into.
    is_game: bool,
    /// The solution of what may be programmed for points is only played.
    is_secret: bool,
    recorder: Option<Recorder>,
}

struct Recorder {
    file: Location,
    /// The number of events, and whether the run was over, when it was last saved.
    saved: Option<(usize, bool)>,
    waited: Duration,
}

impl Player {
    pub(super) fn new(system: &System, setup: Setup, origin: Origin, start: Start) -> Self {
        let (exercise, title) = match &origin {
            Origin::Exercise(exercise) | Origin::Lesson(exercise) => {
                (Some(exercise), exercise.title(setup.language))
            }
            Origin::File(file) => (None, file.name()),
            Origin::HandIn(title) => (None, title.clone()),
        };
        let is_secret = start.is_only_played || matches!(origin, Origin::Lesson(_));
        Self {
            title,
            statement: exercise.map(|exercise| {
                (Markdown::new(&exercise.statement(setup.language)), Scroll::default())
            }),

            page: if exercise.is_none() || start.paused || start.is_game { PROGRAM } else { TASK },
            shows_panel: start.is_game.then_some(false),
            is_game: start.is_game,
            is_secret,
            recorder: start.record.clone().map(|file| Recorder {
                file,
                saved: None,
                waited: Duration::ZERO,
            }),
            debugger: Debugger::new(system, setup, Start { is_only_played: is_secret, ..start }),
            origin,
        }
    }

    fn panel(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let listing = self.debugger.session.setup.listing.clone().filter(|_| !self.is_secret);
        // A native program's variables have English names.
        let has_variables =
            !self.is_secret && (listing.is_some() || ui.language() == Language::English);
        let is_split = ui.is_wide() && has_variables;
        if is_split {
            let variables = area.cut_bottom(area.height / 3);
            area.cut_bottom(GAP);
            ui.card(variables);
            let mut inside = variables.padded(GAP - 4, 4);
            ui.label(&ui.say(VARIABLES), inside.cut_top(28).padded(4, 0), STRONG, Align::Left);
            self.debugger.variables(ui, inside);
        }
        ui.card(area);
        let mut inside = area.padded(4, 2);
        let tabs = [
            self.statement.is_some().then_some(TASK),
            listing.is_some().then_some(PROGRAM),
            (has_variables && !is_split).then_some(VARIABLES),
        ];
        let tabs: Vec<_> = tabs.into_iter().flatten().collect();
        let chosen = tabs.iter().position(|tab| *tab == self.page).unwrap_or(0);
        if let Some(clicked) = ui.tabs(inside.cut_top(BUTTON), &tabs, chosen) {
            self.page = tabs[clicked];
        }
        let (file, page) =
            (self.debugger.visited_file().unwrap_or_default(), tabs.get(chosen).copied());
        match (listing.filter(|_| page == Some(PROGRAM)), &mut self.statement) {
            _ if page == Some(VARIABLES) => self.debugger.variables(ui, inside.inset(4)),
            (Some(_), _) => self.debugger.listing(ui, inside.padded(0, 4), file),
            (None, Some((statement, scroll))) => {
                scroll.show(ui, inside.padded(0, 4), |ui, contents| {
                    statement.show(ui, contents.padded(GAP, 4), &()) + GAP
                })
            }
            (None, None) => {}
        }
    }

    /// The way to the program in the workshop; of a built-in one, to a copy.
    fn editor(&self) -> Option<(Action, Route)> {
        self.debugger.session.setup.listing.as_ref().filter(|_| !self.is_secret)?;
        match &self.origin {
            Origin::Exercise(it) => Some((EDIT_COPY, Route::CopyOf(it.clone()))),
            Origin::File(file) => Some((EDIT, Route::File(file.clone()))),
            Origin::HandIn(_) | Origin::Lesson(_) => None,
        }
    }

    fn main(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let (mut row, mut desk) = bar::frame(ui);
        let leaves = bar::back(ui, &mut row);
        let is_narrow = row.width < 500;
        ui.folded_if(is_narrow, |ui| sound::button(ui, &mut row));
        let is_bare = self.is_secret || self.is_game && self.shows_panel == Some(false);
        self.debugger.detail = if is_bare { Detail::Game } else { Detail::Full };
        let below = desk.height
            - self.debugger.stage_height(ui, desk.width)
            - self.debugger.detail.height(ui);
        let has_room = ui.is_wide() || below >= LOWEST_PANEL;
        let shows_panel = self.shows_panel.unwrap_or(has_room);
        let look =
            if shows_panel && (!has_room || self.is_game) { Look::Chosen } else { Look::OnBar };
        let toggles = match self.is_game {
            true => {
                ui.sparing_right(&mut row, 420, if self.is_secret { RULES } else { INSIDE }, look)
            }
            false => ui.tool_right(&mut row, PANEL, look),
        };
        if toggles {
            self.shows_panel = Some(!shows_panel);
        }
        let mut go = leaves.then_some(Go::BACK);
        if let Some((_, route)) = self.editor().filter(|(action, _)| {
            ui.folded_if(is_narrow, |ui| ui.sparing_right(&mut row, 400, *action, Look::OnBar))
        }) {
            self.debugger.session.pause();
            go = Some(Go::To(route));
        }
        if let Origin::Lesson(exercise) = &self.origin
            && ui.sparing_right(&mut row, 120, SOLVE, Look::Main)
        {
            go = Some(Go::Instead(Route::Lesson(exercise.clone())));
        }
        bar::title(ui, row, &self.title);
        let panel = match () {
            () if !shows_panel => None,
            () if ui.is_wide() => Some(desk.cut_right((desk.width * 34 / 100).min(520))),
            () => Some(desk.cut_bottom(if has_room { below } else { desk.height })),
        };
        if let Some(panel) = panel {
            self.panel(ui, panel);
            desk.cut_right(if ui.is_wide() { GAP } else { 0 });
        }
        if desk.height > 0 {
            self.debugger.controls(ui, self.debugger.detail.cut(ui, &mut desk));
            self.debugger.stage(ui, desk, true, false);
        }
        go.or(self.debugger.is_at_limit().then_some(Go::BACK))
    }
}

impl Screen for Player {
    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        let go = ui.enabled_if(!self.debugger.has_dialog(), |ui| self.main(ui));
        let (name, wanted) = match &self.origin {
            Origin::Exercise(exercise) | Origin::Lesson(exercise) => (exercise.id.clone(), None),
            Origin::File(file) => (file.stem(), Some(file.parent())),
            Origin::HandIn(title) => (title.clone(), None),
        };
        go.or(self.debugger.dialog(
            ui,
            &name,
            FirstFolder { wanted, ..FirstFolder::remembered(Preference::Files) },
        ))
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        let was_at_statement = self.debugger.session.run().is_mid_frame();
        let moves = self.debugger.tick(elapsed);
        let session = &self.debugger.session;
        // Whoever stops at a statement wants to see it.
        if !was_at_statement && session.run().is_mid_frame() {
            self.page = PROGRAM;
        }
        if let Some(recorder) = &mut self.recorder {
            let now = Some((session.event_count(), session.run().is_over()));
            recorder.waited += elapsed;
            if recorder.saved != now
                && (recorder.waited >= RECORDING_LAG || session.run().is_over())
            {
                // A failure is told when the window closes and the recording is saved for good.
                _ = recorder.file.save(session.recording().to_string().as_bytes());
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

    fn run(&self) -> Option<&Run> {
        Some(self.debugger.session.run())
    }

    fn into_outcome(self: Box<Self>) -> Outcome {
        Outcome::Played(Box::new(self.debugger.session))
    }

    #[cfg(test)]
    fn probe(&mut self) -> Option<super::robot::Probe<'_>> {
        Some(super::robot::Probe::Session(&mut self.debugger.session))
    }
}
