//! The screen that plays one program, with its statement, its listing and the debugger.

use std::time::Duration;

use super::bar;
use super::code::Reader;
use super::debugger::{CONTROLS_HEIGHT, Debugger, Start};
use super::route::{Go, Origin, Outcome, Route};
use super::screen::{Context, Screen};
use super::sound::{self, Sound};
use super::transfer::FirstFolder;
use crate::core::canvas::Rect;
use crate::core::locale::Language;
use crate::project::{Preference, Setup};
use crate::system::{Location, System};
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

pub(super) struct Player {
    title: String,
    origin: Origin,
    debugger: Debugger,
    statement: Option<(Markdown, Scroll)>,
    reader: Reader,
    shows_program: bool,
    shows_panel: bool,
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
        Self {
            title,
            statement: exercise.map(|exercise| {
                (Markdown::new(&exercise.statement(setup.language)), Scroll::default())
            }),
            reader: Reader::default(),
            shows_program: setup.listing.is_some() && (exercise.is_none() || start.paused),
            shows_panel: true,
            recorder: start.record.clone().map(|file| Recorder {
                file,
                saved: None,
                waited: Duration::ZERO,
            }),
            debugger: Debugger::new(system, setup, start),
            origin,
        }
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

    /// The way to the program in the workshop; of a built-in one, to a copy.
    fn editor(&self) -> Option<(Action, Route)> {
        self.debugger.session.setup.listing.as_ref()?;
        match &self.origin {
            Origin::Exercise(it) | Origin::Lesson(it) => {
                Some((EDIT_COPY, Route::CopyOf(it.clone())))
            }
            Origin::File(file) => Some((EDIT, Route::File(file.clone()))),
            Origin::HandIn(_) => None,
        }
    }

    fn main(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let (mut row, mut desk) = bar::frame(ui);
        let leaves = bar::back(ui, &mut row);
        sound::button(ui, &mut row);
        self.shows_panel ^= ui.tool_right(&mut row, PANEL, Look::OnBar);
        let mut go = leaves.then_some(Go::BACK);
        if let Some((_, route)) =
            self.editor().filter(|(action, _)| ui.action_right(&mut row, *action, Look::OnBar))
        {
            self.debugger.session.pause();
            go = Some(Go::To(route));
        }
        if let Origin::Lesson(exercise) = &self.origin
            && ui.action_right(&mut row, SOLVE, Look::Main)
        {
            go = Some(Go::Instead(Route::Lesson(exercise.clone())));
        }
        bar::title(ui, row, &self.title);
        if self.shows_panel {
            self.panel(ui, desk.cut_right((desk.width * 34 / 100).min(520)));
            desk.cut_right(GAP);
        }
        self.debugger.controls(ui, desk.cut_bottom(CONTROLS_HEIGHT));
        self.debugger.stage(ui, desk, true, false);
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
        self.shows_program |= !was_at_statement && session.run().is_mid_frame();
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

    fn into_outcome(self: Box<Self>) -> Outcome {
        Outcome::Played(Box::new(self.debugger.session))
    }

    #[cfg(test)]
    fn probe(&mut self) -> Option<super::robot::Probe<'_>> {
        Some(super::robot::Probe::Session(&mut self.debugger.session))
    }
}
