//! The stack of screens, and the frame that shows the top one.

use std::any::Any;
use std::time::Duration;

use super::sound::{self, Sound};
use crate::core::canvas::Canvas;
use crate::core::locale::Language;
use crate::ui::{Button, Clipboard, Event, Key, Shell, Ui};

pub(crate) trait Screen: Any {
    /// Makes one pass of the interface, and says where to go from here.
    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Go>;

    /// Lets time pass, and says whether the screen has to be drawn again.
    fn tick(&mut self, _elapsed: Duration) -> bool {
        false
    }

    /// What is to be heard after that time.
    fn sound(&mut self) -> Sound {
        Sound::Stop
    }

    /// What the window's title says before the program's name.
    fn title(&self, _language: Language) -> Option<String> {
        None
    }

    /// The screen that was opened over this one has closed.
    fn resume(&mut self, _closed: &dyn Screen) {}

    /// The screen is about to go, and cannot refuse: whatever is unsaved has to be kept now.
    fn close(&mut self) {}
}

pub(crate) enum Go {
    /// Opens a screen over this one.
    To(Box<dyn Screen>),
    /// Closes this screen; after the last, the window.
    Back,
}

pub(crate) struct App {
    /// The first is never taken off.
    screens: Vec<Box<dyn Screen>>,
    pub(super) shell: Shell,
    canvas: Canvas,
    /// The screen has changed since the last click that was not a double one.
    is_new: bool,
    is_closed: bool,
}

impl App {
    pub(crate) fn new(first: impl Screen, language: Language) -> Self {
        let mut shell = Shell::new(language);
        shell.is_muted = sound::was_muted();
        Self {
            screens: vec![Box::new(first)],
            shell,
            canvas: Canvas::new(1, 1),
            is_new: false,
            is_closed: false,
        }
    }

    /// Opens a screen over the present one.
    pub(crate) fn open(&mut self, screen: Box<dyn Screen>) {
        self.screens.push(screen);
    }

    pub(crate) fn set_clipboard(&mut self, clipboard: impl Clipboard + 'static) {
        self.shell.clipboard = Box::new(clipboard);
    }

    /// Handles the events and the time since the last frame, and says whether the picture is new.
    pub(crate) fn frame(&mut self, events: &[Event], size: (i32, i32), elapsed: Duration) -> bool {
        self.shell.time += elapsed;
        if (self.canvas.width(), self.canvas.height()) != (size.0.max(1), size.1.max(1)) {
            self.canvas = Canvas::new(size.0, size.1);
            self.shell.is_stale = true;
        }
        events.iter().for_each(|event| self.pass(Some(*event)));
        let moves = self.screens.last_mut().is_some_and(|screen| screen.tick(elapsed));
        let is_wanted = std::mem::take(&mut self.shell.wants_next_frame);
        let redraws = std::mem::take(&mut self.shell.is_stale) || is_wanted || moves;
        if redraws {
            self.pass(None);
        }
        if redraws && std::mem::take(&mut self.shell.is_stale) {
            self.pass(None);
        }
        redraws
    }

    fn pass(&mut self, event: Option<Event>) {
        let Some(screen) = self.screens.last_mut().filter(|_| !self.is_closed) else { return };
        #[cfg(test)]
        if event.is_none() {
            self.shell.seen = Default::default();
        }
        let (mut go, mut quits) = (None, false);
        Ui::pass(&mut self.shell, &mut self.canvas, event, |ui| {
            quits = ui.key(Key::Control('q'));
            if ui.shell.modifiers.control {
                ui.shell.extra_zoom -= ui.wheel(ui.screen());
            }
            // The second half of a double click was meant for the screen that has gone.
            if event == Some(Event::Press(Button::Left)) {
                self.is_new &= ui.presses() > 1;
                if self.is_new && ui.pressed(ui.screen(), Button::Left) {
                    ui.let_go();
                }
            }
            go = screen.show(ui);
        });
        self.shell.is_stale |= event.is_some() || go.is_some();
        self.is_new |= matches!(go, Some(Go::To(_)));
        match go {
            Some(Go::To(screen)) => self.open(screen),
            Some(Go::Back) if self.screens.len() > 1 => self.go_back(),
            Some(Go::Back) => self.close(),
            None if quits => self.close(),
            None => {}
        }
    }

    fn go_back(&mut self) {
        if let Some(mut closed) = self.screens.pop() {
            closed.close();
            self.screens.last_mut().into_iter().for_each(|screen| screen.resume(&*closed));
        }
    }

    pub(crate) fn close(&mut self) {
        if !std::mem::replace(&mut self.is_closed, true) {
            self.screens.iter_mut().rev().for_each(|screen| screen.close());
        }
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(crate) fn picture(&self) -> &Canvas {
        &self.canvas
    }

    pub(crate) fn title(&self) -> String {
        let own = self.screens.last().and_then(|screen| screen.title(self.shell.language));
        own.map_or_else(|| "Baltík".to_owned(), |title| format!("{title} – Baltík"))
    }

    /// What the last frame wants heard.
    pub(crate) fn sound(&mut self) -> Sound {
        let wanted = self.screens.last_mut().map(|screen| screen.sound());
        wanted.filter(|_| !self.shell.is_muted).unwrap_or(Sound::Stop)
    }

    /// Says how much the system enlarges things on the window's display.
    pub(crate) fn set_display_scale(&mut self, scale: f64) {
        self.shell.set_display_scale(scale);
    }

    pub(crate) fn hides_pointer(&self) -> bool {
        self.shell.hides_pointer
    }

    /// The lowest screen of a kind.
    pub(crate) fn screen<S: Screen>(&mut self) -> Option<&mut S> {
        self.screens.iter_mut().find_map(|screen| (&mut **screen as &mut dyn Any).downcast_mut())
    }
}
