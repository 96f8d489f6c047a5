//! The workshop's right column: the stage, the debugger's controls, and the panel under them.

use std::sync::Arc;
use std::time::Duration;

use super::Workshop;
use super::file::Dialog;
use super::problems::Clicked;
use crate::core::bank::{STAGE_HEIGHT, STAGE_WIDTH};
use crate::core::canvas::Rect;
use crate::core::run::Fix;
use crate::core::source::FileId;
use crate::project::{Refusal, Setup};
use crate::studio::debugger::{Debugger, Start, controls_height, cut_controls};
use crate::studio::marks;
use crate::ui::theme::{self, BUTTON, GAP, NOTE};
use crate::ui::{Action, Icon, Key, Look, Ui};

pub(super) const RUN: Action = Action::new("workshop-run", Icon::PLAY).key(Key::Control('r'));

// The debugger's keys for playing and for a statement, which start a run when there is none.
const FIRST_RUN: Action = Action::new("workshop-run", Icon::PLAY).key(Key::Function(5));
const FIRST_STEP: Action = Action::new("workshop-step", Icon::STEP).key(Key::Function(7));

const LOWEST_PANEL: i32 = 130;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Variables,
    Problems,
    /// Only in a lesson.
    Results,
}

const TABS: [(Tab, &str); 3] = [
    (Tab::Results, "lesson-results"),
    (Tab::Variables, "debug-variables"),
    (Tab::Problems, "workshop-problems"),
];

impl Workshop {
    /// Runs the program from its start, or shows what keeps it from running.
    pub(super) fn start(&mut self, paused: bool) {
        let Some(bundle) = self.latest() else { return };
        self.problems.update(&mut self.document);
        let (setup, seed) = match &mut self.lesson {
            Some(lesson) => (lesson.setup(bundle, self.language), Some(lesson.case().seed)),
            None => (Setup::of_script(bundle, &[], self.language), None),
        };
        match setup {
            Ok(setup) => {
                // The last run stores what it has remembered before this one reads it.
                self.run = None;
                let keeper = Some(Arc::new(self.project.memory_file()) as _);
                self.run = Some((
                    Debugger::new(
                        self.autosave.system(),
                        setup,
                        Start { seed, paused, keeper, ..Start::default() },
                    ),
                    self.document.revision(),
                ));
                self.shows_editor = false;
                let shows_goal = self.lesson.is_some() && !paused;
                (self.stage_has_keyboard, self.tab) =
                    (true, if shows_goal { Tab::Results } else { Tab::Variables });
            }
            Err(Refusal::File(problem) | Refusal::Setting(problem)) => {
                self.dialog = Some(Dialog::Notice(problem))
            }
            Err(Refusal::Mistakes(_)) => {
                (self.stage_has_keyboard, self.large_stage, self.tab) =
                    (false, false, Tab::Problems);
                self.problems.first_error().inspect(|byte| self.go_to(*byte));
            }
        }
    }

    fn mend(&mut self, fix: &Fix) {
        let byte = self.document.mend(fix);
        (self.stage_has_keyboard, self.large_stage) = (false, false);
        self.problems.update(&mut self.document);
        self.go_to(byte);
    }

    /// The last run, unless the program has changed since.
    pub(super) fn current_run(&mut self) -> Option<&mut Debugger> {
        self.run
            .as_mut()
            .filter(|(_, revision)| *revision == self.document.revision())
            .map(|(debugger, _)| debugger)
    }

    /// A game keeps the keys after its end, or its player's last presses would edit the program.
    pub(super) fn program_has_keyboard(&mut self) -> bool {
        self.stage_has_keyboard
            && self
                .current_run()
                .is_some_and(|debugger| debugger.took_keys || !debugger.session.run().is_over())
    }

    pub(super) fn tick_run(&mut self, elapsed: Duration) -> bool {
        let breakpoints = self.document.breakpoints.clone();
        self.current_run().is_some_and(|debugger| {
            debugger.session.breakpoints.insert(FileId::MAIN, breakpoints);
            debugger.tick(elapsed)
        })
    }

    pub(super) fn stage_column(&mut self, ui: &mut Ui<'_>, mut column: Rect) {
        let usual = (column.width - 6) * STAGE_HEIGHT / STAGE_WIDTH + 6;
        let controls = controls_height(ui);
        let stage = match self.current_run() {
            // The error's words get the room that the panel can spare.
            Some(debugger) if debugger.session.run().fault().is_some() => column.height,
            Some(debugger) if ui.is_touch() => debugger.stage_height(ui, column.width),
            _ => usual,
        };
        // A keyboard on the screen leaves room for the question and little else.
        let has_keyboard = self.program_has_keyboard();
        if let Some(debugger) = self
            .current_run()
            .filter(|it| it.is_asking() && column.height < stage + controls + LOWEST_PANEL)
        {
            debugger.stage(ui, column, has_keyboard, false);
            return;
        }
        if column.width < column.height * 3 / 2 {
            self.stage_and_controls(
                ui,
                column.cut_top(
                    (stage + controls)
                        .min((column.height - LOWEST_PANEL).max(usual * 2 / 3 + controls)),
                ),
            );
        } else if ui.is_low() {
            let stage = column.cut_share(55, GAP);
            self.stage_with_controls_in(ui, stage, column.cut_top(controls));
        } else {
            self.stage_and_controls(ui, column.cut_share(54, GAP));
        }
        if column.height < BUTTON + GAP {
            return;
        }
        ui.card(column);
        let mut inside = column.padded(4, 2);
        let tabs = &TABS[usize::from(self.lesson.is_none())..];
        let (mut row, names): (_, Vec<_>) =
            (inside.cut_top(ui.target(BUTTON - 6)), tabs.iter().map(|(_, name)| *name).collect());
        // With no run there are no variables to show instead.
        let is_idle = self.tab == Tab::Variables && self.current_run().is_none();
        let shown = if is_idle && self.problems.count() > 0 { Tab::Problems } else { self.tab };
        if let Some(clicked) =
            ui.tabs(row, &names, tabs.iter().position(|(tab, _)| *tab == shown).unwrap_or(0))
        {
            self.tab = tabs[clicked].0;
        }
        let badge = match row.width >= ui.tabs_width(&names) + 22 {
            true => row.cut_left(ui.tabs_width(&names) + 22).cut_right(28).centred(28, 20),
            false => row.cut_right(20).cut_top(18).moved(2, -6),
        };
        self.problems.badge(ui, badge);
        match (shown, &mut self.run) {
            (Tab::Results, _) => self.results(ui, inside.inset(2)),
            (Tab::Problems, _) => match self.problems.show(ui, inside.inset(2), &self.document) {
                Some(Clicked::Problem(byte)) => {
                    self.stage_has_keyboard = false;
                    self.go_to(byte);
                }
                Some(Clicked::Fix(fix)) => self.mend(&fix),
                None => {}
            },
            (Tab::Variables, Some((debugger, _))) => debugger.variables(ui, inside.inset(2)),
            (Tab::Variables, None) => {
                _ = ui.paragraph(&ui.say("debug-no-variables"), inside.padded(6, 4), NOTE)
            }
        }
    }

    pub(super) fn stage_and_controls(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let controls = cut_controls(ui, &mut area);
        self.stage_with_controls_in(ui, area, controls);
    }

    fn stage_with_controls_in(&mut self, ui: &mut Ui<'_>, area: Rect, controls: Rect) {
        let has_keyboard = self.program_has_keyboard();
        if let Some(debugger) = self.current_run() {
            debugger.controls(ui, controls);
            if let Some(fix) = debugger.stage(ui, area, has_keyboard, true) {
                self.mend(&fix);
            }
            return;
        }
        self.last_picture(ui, area);
        let mut row = controls.centred(
            controls.width.min(ui.action_width(FIRST_RUN) + ui.action_width(FIRST_STEP) + 2 * GAP),
            BUTTON,
        );
        if ui.action_left(&mut row, FIRST_RUN, Look::Go) {
            self.start(false);
        }
        if ui.action_left(&mut row, FIRST_STEP, Look::Plain) {
            self.start(true);
        }
    }

    /// What the last run left, which is the mistake that is being mended; else the empty stage.
    fn last_picture(&self, ui: &mut Ui<'_>, area: Rect) {
        if !ui.draws() {
            return;
        }
        let picture = self.run.as_ref().map_or_else(
            || self.first_picture.clone(),
            |(debugger, _)| debugger.session.run().picture(),
        );
        let place = area.inset(3).fitting(picture.width(), picture.height());
        ui.rounded(place.inset(-3), 4, theme::INK);
        ui.picture(&picture, place);
        marks::point_out_cell(ui, place, &picture);
    }
}
