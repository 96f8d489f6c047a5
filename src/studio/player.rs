//! The screen that plays one program, with its statement, its listing and the debugger.

use std::path::PathBuf;
use std::time::Duration;

use super::app::{Go, Screen};
use super::bar;
use super::code::Reader;
use super::debugger::{CONTROLS_HEIGHT, Debugger, Start};
use super::ui::theme::{BUTTON, GAP, STRONG};
use super::ui::{Action, Align, Icon, Key, Look, Markdown, Scroll, Ui};
use crate::canvas::Rect;
use crate::classroom::Exercise;
use crate::debug::Session;
use crate::files::{self, Setup};
use crate::locale::Language;

const PANEL: Action =
    Action::new("player-panel", Icon("3.5,5 20.5,5 20.5,19 3.5,19 3.5,5; 14.5,5 14.5,19"))
        .key(Key::Function(11));

/// How long a recording may lag behind its run, which is all that a crash or a kill can lose.
const RECORDING_LAG: Duration = Duration::from_millis(500);

pub(crate) struct Player {
    title: String,
    debugger: Debugger,
    statement: Option<(Markdown, Scroll)>,
    reader: Reader,
    shows_program: bool,
    shows_panel: bool,
    recorder: Option<Recorder>,
}

struct Recorder {
    file: PathBuf,
    /// The number of events, and whether the run was over, when it was last saved.
    saved: Option<(usize, bool)>,
    waited: Duration,
}

impl Player {
    pub(crate) fn new(setup: Setup, exercise: Option<&Exercise>, start: Start) -> Self {
        let file = || {
            setup.listing.as_ref().map(|listing| {
                listing.file.rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
            })
        };
        Self {
            title: exercise
                .map(|exercise| exercise.title(setup.language))
                .or_else(file)
                .unwrap_or_default(),
            statement: exercise.map(|exercise| {
                (Markdown::new(&exercise.statement(setup.language)), Scroll::default())
            }),
            reader: Reader::default(),
            shows_program: setup.listing.is_some() && (exercise.is_none() || start.paused),
            shows_panel: true,
            recorder: None,
            debugger: Debugger::new(setup, start),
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
}

impl Screen for Player {
    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Go> {
        let (mut row, mut desk) = bar::frame(ui);
        let leaves = bar::back(ui, &mut row);
        self.shows_panel ^= ui.tool_right(&mut row, PANEL, Look::OnBar);
        bar::title(ui, row, &self.title);
        if self.shows_panel {
            self.panel(ui, desk.cut_right((desk.width * 34 / 100).min(520)));
            desk.cut_right(GAP);
        }
        self.debugger.controls(ui, desk.cut_bottom(CONTROLS_HEIGHT));
        self.debugger.stage(ui, desk, true);
        (leaves || self.debugger.is_at_limit()).then_some(Go::Back)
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
                _ = files::save(&recorder.file, session.recording().to_string().as_bytes());
                (recorder.saved, recorder.waited) = (now, Duration::ZERO);
            }
        }
        moves
    }

    fn title(&self, _language: Language) -> Option<String> {
        Some(self.title.clone())
    }
}
