//! The workshop's right column: the stage, the debugger's controls, and the panel under them.

use crate::studio::screen::Screen;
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
use crate::studio::debugger::{Debugger, Detail, Start};
use crate::studio::route::Go;
use crate::ui::theme::{BUTTON, GAP, NOTE};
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
    /// Only in a lesson, as is the next.
    Results,
    Task,
}

const TABS: [(Tab, &str); 4] = [
    (Tab::Task, "player-task"),
    (Tab::Results, "lesson-results"),
    (Tab::Variables, "debug-variables"),
    (Tab::Problems, "workshop-problems"),
];

impl Workshop {
    /// Runs the program from its start, or shows what keeps it from running.
    pub(super) fn start(&mut self, paused: bool) {
        if self.is_prediction() {
            return self.run_question(paused);
        }
        self.icons.finish(&mut self.document);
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
                self.stage_has_keyboard = true;
                self.tab = match self.tab {
                    _ if self.lesson.is_none() => Tab::Variables,
                    Tab::Variables => Tab::Variables,
                    Tab::Results
                        if self
                            .lesson
                            .as_ref()
                            .is_some_and(|it| it.is_checked_at(self.document.revision())) =>
                    {
                        Tab::Results
                    }
                    _ => Tab::Task,
                };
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

    /// A game under way goes on with the changed code. Any other run gives way to the foresight.
    fn follow_edits(&mut self) {
        let revision = self.document.revision();
        self.run.take_if(|(debugger, own)| *own != revision && !debugger.is_game_under_way());
        if self.run.as_ref().is_some_and(|(_, own)| *own != revision)
            && self.has_rested()
            && let Some((setup, (debugger, own))) = self.edited_setup().zip(self.run.as_mut())
        {
            debugger.change_code(setup);
            *own = revision;
        }
    }

    pub(super) fn tick_run(&mut self, elapsed: Duration) -> bool {
        self.follow_edits();
        let breakpoints = self.document.breakpoints.clone();
        self.current_run().is_some_and(|debugger| {
            debugger.session.breakpoints.insert(FileId::MAIN, breakpoints);
            debugger.tick(elapsed)
        })
    }

    pub(super) fn stage_column(&mut self, ui: &mut Ui<'_>, mut column: Rect) -> Option<Go> {
        let usual = (column.width - 6) * STAGE_HEIGHT / STAGE_WIDTH + 6;
        // A lesson's task needs its share.
        let usual = if self.lesson.is_some() { usual.min(column.height * 44 / 100) } else { usual };
        let controls = self.detail.height(ui);
        let stage = match self.current_run() {
            // The error's words get the room that the panel can spare.
            Some(debugger) if debugger.session.run().fault().is_some() => column.height,
            Some(debugger) if ui.is_touch() && debugger.has_pad() => {
                debugger.stage_height(ui, column.width)
            }
            _ => usual,
        };
        // A keyboard on the screen leaves room for the question and little else.
        let has_keyboard = self.program_has_keyboard();
        if let Some(debugger) = self
            .current_run()
            .filter(|it| it.is_asking() && column.height < stage + controls + LOWEST_PANEL)
        {
            debugger.stage(ui, column, has_keyboard, false);
            return None;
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
        (column.height >= BUTTON + GAP).then(|| self.panel(ui, column))?
    }

    /// A lesson has a tab only once there is something under it.
    fn tabs(&self) -> Vec<(Tab, &'static str)> {
        let has_variables = self.detail == Detail::Full
            || self.run().is_some_and(|run| !run.variables(0).is_empty());
        let is_shown = |(tab, _): &(Tab, &str)| match (tab, &self.lesson) {
            (Tab::Task | Tab::Results, None) => false,
            (Tab::Results, Some(lesson)) => lesson.is_checked(),
            (Tab::Variables, Some(_)) => has_variables,
            (Tab::Problems, Some(_)) => self.problems.count() > 0,
            _ => true,
        };
        TABS.into_iter().filter(is_shown).collect()
    }

    fn panel(&mut self, ui: &mut Ui<'_>, card: Rect) -> Option<Go> {
        ui.card(card);
        let (mut inside, tabs) = (card.padded(4, 2), self.tabs());
        let names = Vec::from_iter(tabs.iter().map(|(_, name)| *name));
        let mut row =
            inside.cut_top(if self.lesson.is_some() { BUTTON + 4 } else { ui.target(BUTTON - 6) });
        self.help_buttons(ui, &mut row, ui.tabs_width(&names));
        // With no run there are no variables to show instead.
        let is_idle = self.tab == Tab::Variables && self.current_run().is_none();
        let wanted = if is_idle && self.problems.count() > 0 { Tab::Problems } else { self.tab };
        let chosen = tabs.iter().position(|(tab, _)| *tab == wanted).unwrap_or(0);
        if let Some(clicked) = ui.tabs(row, &names, chosen) {
            self.tab = tabs[clicked].0;
        }
        let badge = match row.width >= ui.tabs_width(&names) + 22 {
            true => row.cut_left(ui.tabs_width(&names) + 22).cut_right(28).centred(28, 20),
            false => row.cut_right(20).cut_top(18).moved(2, -6),
        };
        self.problems.badge(ui, badge);
        let shown = tabs[chosen].0;
        match (shown, &mut self.run) {
            (Tab::Task, _) => return self.task(ui, inside.inset(2)),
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
        None
    }

    pub(super) fn stage_and_controls(&mut self, ui: &mut Ui<'_>, mut area: Rect) {
        let controls = self.detail.cut(ui, &mut area);
        self.stage_with_controls_in(ui, area, controls);
    }

    fn stage_with_controls_in(&mut self, ui: &mut Ui<'_>, area: Rect, mut controls: Rect) {
        let (has_keyboard, detail) = (self.program_has_keyboard(), self.detail);
        if self.lesson.is_some() {
            let mut side = controls.cut_right(BUTTON + 4).cut_top(detail.height(ui));
            self.detail.switch(ui, &mut side);
        }
        let view = match self.current_run() {
            Some(debugger) => {
                debugger.detail = detail;
                debugger.controls(ui, controls);
                let (fix, view) = (debugger.stage(ui, area, has_keyboard, true), debugger.view);
                fix.inspect(|fix| self.mend(fix));
                view
            }
            None => {
                self.first_controls(ui, controls);
                Some(self.show_foresight(ui, area))
            }
        };
        view.inspect(|view| self.over_stage(ui, *view));
    }

    /// Those that start a run.
    fn first_controls(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let [runs, steps] = if self.detail == Detail::Full {
            let width = ui.action_width(FIRST_RUN) + ui.action_width(FIRST_STEP) + 2 * GAP;
            let mut row = area.centred(area.width.min(width), BUTTON);
            [(FIRST_RUN, Look::Go), (FIRST_STEP, Look::Plain)]
                .map(|(action, look)| ui.action_left(&mut row, action, look))
        } else {
            let [_, runs, steps] = Detail::three(
                ui,
                Rect { height: self.detail.height(ui), ..area },
                FIRST_RUN,
                [false, true],
            );
            [runs, steps || ui.shortcut(FIRST_STEP)]
        };
        if runs || steps {
            self.start(steps);
        }
    }
}
