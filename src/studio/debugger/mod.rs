//! A session on the screen: its stage, its controls and its variables. The player and the
//! workshop both lay these out.

mod controls;
mod export;
mod hearing;
mod keeping;
mod pad;
mod stage;
mod tasks;
mod variables;

pub(super) use controls::Detail;

use std::sync::Arc;
use std::time::Duration;

use super::route::{Go, Route};

use super::transfer::FirstFolder;
use crate::core::bank::Cell;
use crate::core::run::Recording;
use crate::core::sound::ToneOrder;
use crate::core::stage::FRAMES_PER_SECOND;
use crate::project::debug::Session;
use crate::project::{Keeper, Setup};
use crate::system::System;
use crate::ui::{Answer, Scroll, Ui};

/// Each speed of playing, as quarters of real time and as it is written.
const RATES: [(u32, &str); 6] =
    [(1, "¼×"), (2, "½×"), (4, "1×"), (8, "2×"), (16, "4×"), (64, "16×")];
const REAL_TIME: usize = 2;

/// What a frame of the window may spend on the program; the rest is for drawing.
const WORKING_TIME: Duration = Duration::from_millis(11);

/// After a longer hold-up, such as a dragged window, the run does not race to catch up.
const LONGEST_LAG: Duration = Duration::from_millis(100);

/// How a run begins.
#[derive(Clone, Debug, Default)]
pub(crate) struct Start {
    /// With none, each run has a new one.
    pub(crate) seed: Option<u64>,
    pub(crate) input: Recording,
    pub(crate) paused: bool,
    /// It goes straight to the end of its input.
    pub(crate) shows_end: bool,
    /// A cell that is wrong there.
    pub(crate) marked: Option<Cell>,
    /// A frame that playing does not go past.
    pub(crate) last_frame: Option<u64>,
    /// A file that keeps a recording of the run as it goes.
    pub(crate) record: Option<crate::system::Location>,
    /// Nothing but the game is shown, so nothing of it can be inspected.
    pub(crate) is_only_played: bool,
    /// It was picked to be played, so it starts with nothing around it, and keeps its records.
    pub(crate) is_game: bool,
    /// Where live play finds and leaves what the program remembers.
    pub(crate) keeper: Option<Arc<dyn Keeper>>,
}

pub(crate) struct Debugger {
    pub(crate) session: Session,
    start: Start,
    pad: pad::Pad,
    /// What the controls have left of their place in this pass, which the keys may take.
    spare: Option<crate::core::canvas::Rect>,
    rate: usize,
    /// The part of a frame that time has passed for but that has not been run.
    owed: f64,
    shows_grid: bool,
    /// The left button went down on the stage as input for the program.
    is_pressing: bool,
    /// The user has pressed a key for the program.
    pub(super) took_keys: bool,
    variables: Scroll,
    /// The corner of the menu that saves the run, while that is open.
    export: Option<(i32, i32)>,
    /// What the loudspeaker has yet to be told.
    tone: ToneOrder,
    /// The run has come to its end by playing, so its last sounds are heard out.
    rings_out: bool,
    keeping: Option<keeping::Keeping>,
    /// Shows a used file while the run is in one.
    reader: super::code::Reader,
    pub(super) detail: Detail,
    /// Where the stage was last shown.
    pub(super) view: Option<super::marks::View>,
    /// The input that it has been given after a change of its code, for as long as nothing is added.
    replayed: Option<Recording>,
    /// How much longer the last sound's sign stays.
    sound_sign: Duration,
}

fn open(system: &System, setup: Setup, start: &Start) -> (Session, Option<keeping::Keeping>) {
    // Short enough to read out to a class.
    let fresh = || (system.random)() % 1_000_000;
    let (mut input, keeping) =
        (start.input.clone(), start.keeper.clone().map(keeping::Keeping::open));
    keeping.iter().for_each(|keeping| input.remembered = keeping.memory().clone());
    (Session::new(system, setup, start.seed.unwrap_or_else(fresh), &input), keeping)
}

impl Debugger {
    pub(super) fn new(system: &System, setup: Setup, start: Start) -> Self {
        let (mut session, keeping) = open(system, setup, &start);
        if start.shows_end {
            session.seek(u64::MAX);
        } else if !start.paused {
            session.play();
        }
        Self {
            pad: pad::Pad::of(&session.setup),
            session,
            start,
            spare: None,
            rate: REAL_TIME,
            owed: 0.0,
            shows_grid: false,
            is_pressing: false,
            took_keys: false,
            variables: Scroll::default(),
            export: None,
            // An earlier run may have left a tone sounding.
            tone: ToneOrder::Stop,
            rings_out: false,
            keeping,
            reader: Default::default(),
            detail: Detail::Full,
            view: None,
            replayed: None,
            sound_sign: Duration::ZERO,
        }
    }

    /// Starts again. A run that was paused half way stays paused, to be stepped through.
    pub(super) fn restart(&mut self) {
        let plays = self.session.is_playing() || self.session.run().is_over();
        // What the last run has remembered is stored before the next one reads it.
        (self.tone, self.rings_out, self.keeping) = (ToneOrder::Stop, false, None);
        let (fresh, keeping) = open(&self.session.system, self.session.setup.clone(), &self.start);
        self.keeping = keeping;
        self.session.breakpoints = std::mem::replace(&mut self.session, fresh).breakpoints;
        if plays {
            self.session.play();
        }
    }

    /// Whether it is a game under way, which can go on with changed code.
    pub(super) fn is_game_under_way(&self) -> bool {
        self.replayed.is_some()
            || self.session.has_presses() && !self.session.run().is_over() && !self.start.shows_end
    }

    /// Plays the same input with other code to the same frame, and pauses there.
    pub(super) fn change_code(&mut self, setup: Setup) {
        let past = self.replayed.take().unwrap_or_else(|| self.session.past());
        self.session = Session::new(&self.session.system, setup, past.seed.unwrap_or(0), &past);
        self.session.seek(u64::MAX);
        (self.pad, self.tone, self.rings_out) =
            (pad::Pad::of(&self.session.setup), ToneOrder::Stop, false);
        self.replayed = Some(past);
    }

    /// Whether the run is at the last frame that it may play.
    pub(super) fn is_at_limit(&self) -> bool {
        self.start.last_frame.is_some_and(|last| self.session.run().frame() >= last)
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.export.is_some()
    }

    /// Shows the open menu, if there is one. A saved run is called `name`.
    pub(super) fn dialog(&mut self, ui: &mut Ui<'_>, name: &str, start: FirstFolder) -> Option<Go> {
        let answer = export::menu(ui, self.export?, &self.session, (name, start));
        self.export.take_if(|_| !matches!(answer, Answer::Open));
        if let Answer::Given(export) = answer { Some(Go::To(Route::Export(export))) } else { None }
    }

    /// Lets time pass, and says whether anything may have changed.
    pub(super) fn tick(&mut self, elapsed: Duration) -> bool {
        let was_playing = self.session.is_playing();
        self.replayed.take_if(|_| was_playing);
        let mut keeping = self.keeping.take();
        keeping.iter_mut().for_each(|keeping| keeping.before_playing(&self.session));
        let moves = self.play(elapsed);
        let is_stale =
            keeping.as_mut().is_some_and(|keeping| keeping.after_playing(&self.session, elapsed));
        self.keeping = keeping;
        self.listen(was_playing, elapsed) || moves || is_stale
    }

    /// How many times as fast as real time it plays.
    fn speed(&self) -> f64 {
        f64::from(RATES[self.rate].0) / 4.0
    }

    fn play(&mut self, elapsed: Duration) -> bool {
        if !self.session.is_playing() && self.session.progress().is_none() {
            return false;
        }
        self.owed +=
            elapsed.min(LONGEST_LAG).as_secs_f64() * FRAMES_PER_SECOND as f64 * self.speed();
        // Rounding keeps one frame to each of the window's, though those are never quite even.
        let frames = self.owed.round().max(0.0);
        self.owed -= frames;
        // It pauses where its input file ends, unless the user has taken over before that.
        let end = self
            .start
            .input
            .end
            .filter(|end| *end == self.session.length() && self.session.is_in_past());
        let left = |last: u64| {
            last.saturating_sub(
                self.session.run().frame() - u64::from(self.session.run().is_mid_frame()),
            )
        };
        let allowed =
            self.start.last_frame.into_iter().chain(end).map(left).fold(frames as u64, u64::min);
        self.session.work(allowed, WORKING_TIME);
        if end == Some(self.session.run().frame()) && self.session.is_playing() {
            self.session.pause();
        }
        true
    }
}
