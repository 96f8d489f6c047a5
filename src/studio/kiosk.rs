//! One game and nothing else, as an exported page plays it.

use std::sync::Arc;
use std::time::Duration;

use super::debugger::{Debugger, Start};
use super::front::Front;
use crate::core::run::Run;
use crate::core::sound::Sound;
use crate::project::{Keeper, Setup};
use crate::system::System;
use crate::ui::{Event, Shell, Ui, theme};

pub(crate) struct Kiosk {
    shell: Shell,
    debugger: Debugger,
}

impl Kiosk {
    pub(crate) fn new(system: &System, setup: Setup, keeper: Arc<dyn Keeper>) -> Self {
        let start = Start { is_only_played: true, keeper: Some(keeper), ..Start::default() };
        Self { shell: Shell::new(setup.language), debugger: Debugger::new(system, setup, start) }
    }

    pub(crate) fn restart(&mut self) {
        self.debugger.restart();
    }
}

impl Front for Kiosk {
    fn shell(&mut self) -> &mut Shell {
        &mut self.shell
    }

    fn pass(&mut self, event: Option<Event>) {
        Ui::pass(&mut self.shell, event, |ui| {
            ui.fill(ui.screen(), theme::INK);
            self.debugger.stage(ui, ui.screen(), true, false);
        });
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        self.debugger.tick(elapsed)
    }

    fn sound(&mut self) -> Sound {
        self.debugger.sound()
    }

    fn run(&self) -> Option<&Run> {
        Some(self.debugger.session.run())
    }
}
