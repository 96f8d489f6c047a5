//! The stack of screens, and the frame that shows the top one.

#[cfg(any(test, target_family = "wasm"))]
mod class;
mod receiving;
#[cfg(any(test, target_family = "wasm"))]
mod visit;

use std::time::Duration;

use super::front::Front;
use super::route::{Go, Outcome, Route};
use super::router::{Arrival, Router};
use super::saving::Saving;
use super::screen::{Notice, Screen};
use crate::core::canvas::Canvas;
use crate::core::locale::{Language, Message};
use crate::core::run::Run;
use crate::core::sound::Sound;
use crate::project::Preference;
use crate::system::System;
use crate::ui::{Align, Button, Event, Icon, Key, Shell, Ui, theme};

/// What [`Preference::Sound`] is while the studio is muted.
const MUTED: &str = "off";
/// What [`Preference::Finger`] is while the mouse stands for one.
const FINGER: &str = "on";

pub(crate) struct App {
    router: Router,
    /// Once it has one, the first is never taken off.
    screens: Vec<Box<dyn Screen>>,
    saving: Saving,
    /// Where to go once it is known who the pupil is, and whether in the place of the screen.
    postponed: Option<(Route, bool)>,
    pub(super) shell: Shell,
    /// The screen has changed since the last click that was not a double one.
    is_new: bool,
    is_closed: bool,
}

impl App {
    pub(crate) fn new(system: System, first: Route, language: Language) -> Result<Self, Message> {
        let mut app = Self::empty(system, language);
        app.open(first).map(|()| app)
    }

    fn empty(system: System, language: Language) -> Self {
        let mut shell = Shell::new(language);
        shell.is_muted = Preference::Sound.get(&system).is_some_and(|value| value == MUTED);
        shell.mouse_is_finger =
            Preference::Finger.get(&system).is_some_and(|value| value == FINGER);
        shell.is_touch = shell.mouse_is_finger;
        Self {
            router: Router::new(system),
            screens: Vec::new(),
            saving: Saving::default(),
            postponed: None,
            shell,
            is_new: false,
            is_closed: false,
        }
    }

    #[cfg(test)]
    pub(super) fn of(system: System, screen: impl Screen + 'static, language: Language) -> Self {
        Self { screens: vec![Box::new(screen)], ..Self::empty(system, language) }
    }

    /// Opens a screen over the present one.
    pub(crate) fn open(&mut self, route: Route) -> Result<(), Message> {
        self.follow(route, false)
    }

    fn follow(&mut self, route: Route, replaces: bool) -> Result<(), Message> {
        match self.router.follow(route, self.shell.language)? {
            Arrival::Screen(screen) => {
                if replaces && !screen.is_dialog() {
                    self.pop();
                }
                self.screens.push(screen);
            }
            Arrival::SignInFirst(screen, route) => {
                self.postponed = Some((route, replaces));
                self.screens.push(screen);
            }
            Arrival::Later => {}
            Arrival::Done(outcome) => self.resume(outcome),
        }
        Ok(())
    }

    fn follow_or_tell(&mut self, route: Route, replaces: bool) {
        if let Err(problem) = self.follow(route, replaces) {
            self.screens.push(Box::new(Notice(problem)));
        }
    }

    fn go(&mut self, go: Go) {
        // A screen that lies under another gets no time in which to save.
        self.save();
        match go {
            Go::To(route) => self.follow_or_tell(route, false),
            Go::Instead(route) => self.follow_or_tell(route, true),
            Go::Back(_) if self.screens.len() == 1 => self.close(),
            Go::Back(outcome) => {
                self.pop();
                let postponed = self.postponed.take();
                if let Outcome::SignedIn(pupil) = &outcome {
                    self.router.context.pupil.clone_from(pupil);
                }
                match postponed.filter(|_| matches!(outcome, Outcome::SignedIn(Some(_)))) {
                    Some((route, replaces)) => self.follow_or_tell(route, replaces),
                    None => self.resume(outcome),
                }
            }
            Go::Versions => self
                .screens
                .last_mut()
                .into_iter()
                .for_each(|it| self.saving.open_versions(&mut **it)),
        }
    }

    /// Saves what is being edited now, without waiting for a pause.
    pub(crate) fn save(&mut self) {
        self.screens.last_mut().into_iter().for_each(|screen| self.saving.save(&mut **screen));
    }

    fn pop(&mut self) {
        if let Some(mut screen) = self.screens.pop() {
            self.saving.save(&mut *screen);
            screen.close();
        }
    }

    fn resume(&mut self, outcome: Outcome) {
        if self.screens.len() == 1 {
            self.router.tidy();
        }
        let Some(screen) = self.screens.last_mut() else { return };
        self.saving.catch_up(&mut **screen);
        screen.resume(outcome).into_iter().for_each(|go| self.go(go));
    }

    pub(crate) fn close(&mut self) {
        if !std::mem::replace(&mut self.is_closed, true) {
            for screen in self.screens.iter_mut().rev() {
                self.saving.save(&mut **screen);
                screen.close();
            }
            self.router.tidy();
        }
    }

    fn is_paused(&self) -> bool {
        self.router.context.class.as_ref().is_some_and(|class| class.is_paused)
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(crate) fn into_outcome(self) -> Outcome {
        self.screens.into_iter().next().map_or(Outcome::Nothing, Screen::into_outcome)
    }

    pub(crate) fn picture(&self) -> &Canvas {
        self.shell.picture()
    }

    pub(crate) fn title(&self) -> String {
        let own = self.under_dialogs().and_then(|screen| screen.title(self.shell.language));
        own.map_or_else(|| "Baltík".to_owned(), |title| format!("{title} – Baltík"))
    }

    fn under_dialogs(&self) -> Option<&dyn Screen> {
        self.screens.iter().map(Box::as_ref).rfind(|screen| !screen.is_dialog())
    }

    #[cfg(test)]
    pub(super) fn probe(&mut self) -> super::robot::Probe<'_> {
        self.screens.iter_mut().rev().find_map(|screen| screen.probe()).unwrap()
    }
}

/// All that a pupil sees while the teacher has paused the screens.
fn show_pause(ui: &mut Ui<'_>) {
    let mut middle = ui.screen().centred(ui.screen().width - 20, 170);
    ui.fill(ui.screen(), theme::BAR);
    ui.icon(Icon::PAUSE, middle.cut_top(110), 96, theme::PAPER);
    let (text, style) = (ui.say("class-paused"), theme::TITLE.coloured(theme::PAPER));
    ui.wrap(&text, middle.width, style)
        .into_iter()
        .for_each(|line| ui.label(line, middle.cut_top(style.line_height()), style, Align::Centre));
}

impl Front for App {
    fn shell(&mut self) -> &mut Shell {
        &mut self.shell
    }

    fn pass(&mut self, event: Option<Event>) {
        // A key that comes up has to reach a game, or it would stay held.
        if self.is_paused() && !matches!(event, Some(Event::Up(_))) {
            return Ui::pass(&mut self.shell, event, show_pause);
        }
        let lowest = self.screens.iter().rposition(|screen| !screen.is_dialog()).unwrap_or(0);
        let shown = self.screens[lowest..].split_last_mut().filter(|_| !self.is_closed);
        let Some((screen, under)) = shown else { return };
        let (context, chosen) = (
            &self.router.context,
            (self.shell.language, self.shell.is_muted, self.shell.mouse_is_finger),
        );
        let (mut go, mut quits) = (None, false);
        Ui::pass(&mut self.shell, event, |ui| {
            // A page is closed by its browser.
            quits = context.system.portal.is_none() && ui.key(Key::Control('q'));
            if ui.shell.modifiers.control {
                let notches = ui.wheel(ui.screen());
                ui.shell.zoom_by(-notches);
            }
            // The second half of a double click was meant for the screen that has gone.
            if event == Some(Event::Press(Button::Left)) {
                self.is_new &= ui.presses() > 1;
                if self.is_new && ui.pressed(ui.screen(), Button::Left) {
                    ui.let_go();
                }
            }
            if ui.draws() {
                under.iter_mut().for_each(|it| {
                    _ = ui.enabled_if(false, |ui| self.saving.with_warning(ui, &mut **it, context))
                });
            }
            go = self.saving.show(ui, &mut **screen, context);
        });
        if chosen.0 != self.shell.language {
            Preference::Language.set(&context.system, self.shell.language.code());
        }
        if chosen.1 != self.shell.is_muted {
            Preference::Sound.set(&context.system, if self.shell.is_muted { MUTED } else { "on" });
        }
        if chosen.2 != self.shell.mouse_is_finger {
            Preference::Finger.set(&context.system, if chosen.2 { "off" } else { FINGER });
        }
        self.shell.is_stale |= go.is_some();
        self.is_new |=
            matches!(go, Some(Go::To(_) | Go::Instead(_) | Go::Back(Outcome::SignedIn(_))));
        match go {
            Some(go) => self.go(go),
            None if quits => self.close(),
            None => {}
        }
    }

    fn tick(&mut self, elapsed: Duration) -> bool {
        let is_stopped = self.is_closed || self.is_paused();
        let top = self.screens.last_mut().filter(|_| !is_stopped);
        top.is_some_and(|screen| self.saving.tick(&mut **screen, elapsed) | screen.tick(elapsed))
    }

    fn sound(&mut self) -> Sound {
        let wanted = self.screens.last_mut().map(|screen| screen.sound());
        wanted.filter(|_| !self.shell.is_muted && !self.is_paused()).unwrap_or_default()
    }

    fn run(&self) -> Option<&Run> {
        self.under_dialogs()?.run()
    }
}
