//! Uses the studio in tests as a user would: finds things on the screen, clicks and types.

use std::time::Duration;

use super::route::Route;
use super::screen::Screen;
use super::tests::{icons::Bench, text::Desk};
use super::{App, Front};
use crate::core::canvas::Rect;
use crate::core::locale::Language;
use crate::core::stage::Stage;
use crate::project::debug::Session;
use crate::system::fake::Computer;
use crate::ui::{Button, Event, Finger, Key, Modifiers, Seen};

/// What is left of 1366 x 768 inside a window's frame and above a task bar.
pub(super) const SMALL_SCREEN: (i32, i32) = (1350, 690);

const FRAME: Duration = Duration::from_nanos(16_666_667);

/// What a test may look at inside a screen.
pub(crate) enum Probe<'a> {
    Session(&'a mut Session),
    Stage(&'a Stage),
    Bench(&'a mut Bench),
    Desk(&'a mut Desk),
}

pub(super) struct Robot {
    pub(super) app: App,
    pub(super) size: (i32, i32),
    pub(super) pc: Computer,
}

/// Ways to start the studio. A robot that is dropped is a killed process: nothing is closed.
impl Computer {
    pub(super) fn start(&self, route: Route, language: Language) -> Robot {
        Robot::at(self, App::new(self.system.clone(), route, language).unwrap())
    }

    pub(super) fn launcher(&self, language: Language) -> Robot {
        self.start(Route::Launcher, language)
    }

    /// As `baltik edit` does, with the launcher underneath.
    pub(super) fn open(&self, route: Route, language: Language) -> Robot {
        let mut app = App::new(self.system.clone(), Route::Launcher, language).unwrap();
        app.open(route).unwrap();
        Robot::at(self, app)
    }

    pub(super) fn edit(&self, name: &str) -> Robot {
        self.open(Route::File(self.at(name)), Language::English)
    }

    /// The launcher with a pupil's projects.
    pub(super) fn signed_in(&self, name: &str, language: Language) -> Robot {
        let mut robot = self.launcher(language);
        robot.click("launcher-pupil").sign_in(name);
        robot
    }
}

impl Robot {
    pub(super) fn new(screen: impl Screen + 'static, language: Language) -> Self {
        let pc = Computer::new();
        Self::at(&pc, App::of(pc.system.clone(), screen, language))
    }

    fn at(pc: &Computer, app: App) -> Self {
        let mut robot = Self { app, size: SMALL_SCREEN, pc: pc.clone() };
        robot.app.frame(&[], robot.size, Duration::ZERO);
        robot
    }

    pub(super) fn session(&mut self) -> &mut Session {
        let Probe::Session(session) = self.app.probe() else { panic!("nothing is played") };
        session
    }

    /// Answers "Who are you?", and says yes to "Is this you?".
    pub(super) fn sign_in(&mut self, name: &str) -> &mut Self {
        self.type_text(&format!("{name}\n"));
        if self.sees("register-yes") { self.click("register-yes") } else { self }
    }

    /// One frame with these events.
    pub(super) fn send(&mut self, events: &[Event]) -> &mut Self {
        self.pc.clock.pass(FRAME);
        self.app.frame(events, self.size, FRAME);
        self
    }

    /// Lets frames pass, several at a time, since drawing each would only be slow.
    pub(super) fn wait(&mut self, frames: u32) -> &mut Self {
        for frames in (0..frames).step_by(6).map(|done| (frames - done).min(6)) {
            self.skip(frames);
        }
        self
    }

    /// Lets the time of some frames pass as one.
    pub(super) fn skip(&mut self, frames: u32) -> &mut Self {
        self.pc.clock.pass(FRAME * frames);
        self.app.frame(&[], self.size, FRAME * frames);
        self
    }

    /// Lets frames pass until a job's work shows. The limit only keeps a failure from hanging.
    #[track_caller]
    pub(super) fn wait_for(&mut self, words: &str) -> &mut Self {
        assert!((0..600).any(|_| self.wait(1).sees(words)), "{words} never shows");
        self
    }

    pub(super) fn seen(&self) -> &Seen {
        self.app.shell.seen.as_ref().unwrap()
    }

    pub(super) fn sees(&self, words: &str) -> bool {
        self.seen().landmarks.iter().any(|(name, _)| name.contains(words))
    }

    pub(super) fn shows(&self, name: &str) -> bool {
        self.seen().landmarks.iter().any(|(own, _)| own == name)
    }

    /// The place of the last thing drawn that has exactly this name.
    #[track_caller]
    pub(super) fn find(&self, wanted: &str) -> Rect {
        let landmarks = &self.seen().landmarks;
        let names = || {
            landmarks.iter().map(|(name, _)| name).filter(|name| name.len() > 2).collect::<Vec<_>>()
        };
        landmarks
            .iter()
            .rfind(|(name, _)| name == wanted)
            .unwrap_or_else(|| panic!("no {wanted} among {:?}", names()))
            .1
    }

    fn find_first(&self, wanted: &str) -> Rect {
        self.seen().landmarks.iter().find(|(name, _)| name == wanted).unwrap().1
    }

    /// From now on it has a screen of this size, and a finger for every click and drag.
    /// Turns the wheel in the middle of the window until something is well in view.
    pub(super) fn scroll_to(&mut self, name: &str) -> &mut Self {
        self.point_at((self.size.0 / 2, self.size.1 / 2)).send(&[Event::Wheel(-999)]);
        for _ in 0..200 {
            if self.shows(name) && self.find(name).centre().1 < self.size.1 - 20 {
                break;
            }
            self.send(&[Event::Wheel(2)]);
        }
        self
    }

    pub(super) fn by_touch(&mut self, size: (i32, i32)) -> &mut Self {
        (self.size, self.app.shell.is_touch, self.app.shell.knows_fingers) = (size, true, true);
        self.app.shell.is_stale = true;
        self.send(&[])
    }

    pub(super) fn finger(&mut self, finger: Finger, (x, y): (i32, i32)) -> &mut Self {
        self.send(&[Event::Finger(1, finger, x, y)])
    }

    pub(super) fn point_at(&mut self, (x, y): (i32, i32)) -> &mut Self {
        self.send(&[Event::Move(x, y)])
    }

    pub(super) fn click_at(&mut self, (x, y): (i32, i32)) -> &mut Self {
        if self.app.shell.knows_fingers {
            return self.finger(Finger::Lands, (x, y)).finger(Finger::Lifts, (x, y));
        }
        self.send(&[Event::Move(x, y), Event::Press(Button::Left), Event::Release(Button::Left)])
    }

    #[track_caller]
    pub(super) fn click(&mut self, name: &str) -> &mut Self {
        if !self.shows(name) && self.shows("ui-more") {
            self.click_at(self.find_first("ui-more").centre());
        }
        self.click_at(self.find(name).centre())
    }

    pub(super) fn drag(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        if self.app.shell.knows_fingers {
            self.finger(Finger::Lands, from)
                .finger(Finger::Moves, ((from.0 + to.0) / 2, (from.1 + to.1) / 2));
            return self.finger(Finger::Moves, to).skip(12).finger(Finger::Lifts, to);
        }
        self.send(&[Event::Move(from.0, from.1), Event::Press(Button::Left)]);
        self.point_at(((from.0 + to.0) / 2, (from.1 + to.1) / 2))
            .point_at(to)
            .send(&[Event::Release(Button::Left)])
    }

    pub(super) fn press(&mut self, key: Key) -> &mut Self {
        self.send(&[Event::Down { key, repeat: false }, Event::Up(key)])
    }

    pub(super) fn press_with_shift(&mut self, key: Key) -> &mut Self {
        let shift = |shift| Event::Modifiers(Modifiers { shift, control: false });
        self.send(&[shift(true), Event::Down { key, repeat: false }, Event::Up(key), shift(false)])
    }

    pub(super) fn type_text(&mut self, text: &str) -> &mut Self {
        let keys =
            text.chars().map(|letter| if letter == '\n' { Key::Enter } else { Key::Typed(letter) });
        self.send(
            &keys
                .flat_map(|key| [Event::Down { key, repeat: false }, Event::Up(key)])
                .collect::<Vec<_>>(),
        )
    }

    /// Checks that the screen has no faults.
    #[track_caller]
    pub(super) fn look(&mut self, name: &str) -> &mut Self {
        assert_eq!(self.faults(name), [""; 0]);
        self
    }

    /// The texts that are cut short, and the targets too small for a finger. With `BALTIK_SCREENS` set
    /// to a folder, it also saves the screen there, to be looked at.
    pub(super) fn faults(&self, name: &str) -> Vec<String> {
        let name = format!("{name}-{}", self.app.shell.language.code());
        if let Some(folder) = crate::system::fake::screens() {
            crate::project::save_picture(&folder.join(format!("{name}.png")), self.app.picture())
                .unwrap();
        }
        assert!(self.app.shell.is_painted_whole(), "on {name}");
        let cut = self.seen().cut.iter().map(|text| format!("{name} cuts {text}"));
        cut.chain(self.seen().small.iter().map(|place| format!("{name} has {place:?}"))).collect()
    }
}
