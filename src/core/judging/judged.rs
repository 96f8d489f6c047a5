//! A run that is being judged. It is cut off by its work alone, and leaps over the frames in which
//! it only waits, so that neither the machine's speed nor Baltík's changes a result.

mod frames;
mod opening;

use std::collections::VecDeque;
use std::sync::Arc;

use super::outline::Outline;
use super::witness::{Usage, Witness};
use crate::core::bank::ItemId;
use crate::core::canvas::Canvas;
use crate::core::run::{Event, Key, Pause, Pose, Recording, Replay, Run, Status};
use crate::core::stage::Stage;
use opening::Opening;

/// Some 500 years, which keeps the run's clock from overflowing.
const LAST_FRAME: u64 = 1 << 40;

/// A program that does no work in this many frames that cannot be leapt over is stuck.
const MOST_IDLE_FRAMES: u32 = 3600;

/// What a program gets when any key will do.
const ANY_KEY: Key = Key::Letter(' ');

#[derive(Clone, Debug)]
pub(crate) struct JudgedRun {
    pub(crate) run: Run,
    replay: Replay,
    /// What it will get in its next frame, besides its input file's events.
    pub(crate) queued: Vec<Event>,
    /// Lines that are typed once it reads, so that no other wait for a key takes them.
    answers: VecDeque<String>,
    /// The events that it got, each with its frame.
    pub(crate) events: Vec<(u64, Event)>,
    work_limit: u64,
    idle_frames: u32,
    picture: Option<Arc<Canvas>>,
    /// With one, the run is played statement by statement.
    pub(crate) witness: Option<Box<Witness>>,
    opening: Opening,
    /// A closing wait for a key, or an idle loop, is taken for the program's end.
    pub(crate) ends_at_closing: bool,
    repose: Option<Repose>,
    /// How many turtles there were at the end of the last pass of a lasting loop.
    turtles: usize,
    /// The stage after an earlier one of several steps that took no time, and the steps after it.
    retraced: Option<(Stage, VecDeque<Pose>)>,
}

/// Why a program that never ends is played no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Repose {
    /// It is in a loop that does nothing, while time goes on and sprites move.
    Idle,
    /// It has been stopped between two passes of a loop that is meant to last.
    Stopped,
}

impl JudgedRun {
    pub(crate) fn new(run: Run, input: &Recording, work_limit: u64) -> Self {
        Self {
            run,
            replay: Replay::new(input),
            queued: Vec::new(),
            answers: VecDeque::new(),
            events: Vec::new(),
            work_limit,
            idle_frames: 0,
            picture: None,
            witness: None,
            opening: Opening::default(),
            ends_at_closing: false,
            repose: None,
            turtles: 0,
            retraced: None,
        }
    }

    /// A run with a witness and no input yet. The usage of `words` can be asked for afterwards.
    pub(crate) fn witnessed(
        mut run: Run,
        outline: Arc<Outline>,
        words: &[&'static str],
        work_limit: u64,
    ) -> Self {
        run.log_actions();
        let witness = Some(Box::new(Witness::new(outline, words, run.stage())));
        Self { witness, ..Self::new(run, &Recording::default(), work_limit) }
    }

    /// The stage as a check sees it.
    pub(crate) fn stage(&self) -> &Stage {
        self.retraced.as_ref().map_or(self.run.stage(), |(stage, _)| stage)
    }

    fn witnesses(&self, fact: impl FnOnce(&Witness) -> bool) -> bool {
        self.witness.as_deref().is_some_and(fact)
    }

    pub(crate) fn is_cut_off(&self) -> bool {
        let is_stuck = self.run.status() == Status::Running && self.idle_frames > MOST_IDLE_FRAMES;
        // A loop that is meant to last gets as much again to finish its pass.
        let limit = match self.witnesses(Witness::is_in_lasting_loop) {
            true => self.work_limit.saturating_mul(2),
            false => self.work_limit,
        };
        self.run.frame() >= LAST_FRAME
            || self.repose.is_none() && (self.run.work() > limit || is_stuck)
    }

    /// Whether it has come to a loop that it will never leave.
    pub(crate) fn is_endless(&self) -> bool {
        self.repose.is_some()
    }

    /// Whether it was still at work in such a loop when it was stopped.
    pub(crate) fn is_stopped(&self) -> bool {
        self.repose == Some(Repose::Stopped)
    }

    /// Whether such a loop keeps it from the lines that follow.
    pub(crate) fn is_trapped(&self) -> bool {
        self.is_endless() && !self.witnesses(Witness::is_in_last_statement)
    }

    /// Whether all that is left of it is to keep its picture on the screen.
    pub(crate) fn is_closing(&self) -> bool {
        self.repose == Some(Repose::Idle)
            || self.witnesses(Witness::is_closing)
                && self.run.pause() == Pause::Input
                && !self.run.hears_keys()
    }

    /// Whether it has finished, failed, been stopped, or come to its input file's `end`.
    pub(crate) fn has_ended(&self) -> bool {
        let has_closed = || self.ends_at_closing && self.is_closing() && self.busy_frames() == 0;
        self.retraced.is_none()
            && (self.run.is_over()
                || self.is_cut_off()
                || self.is_stopped()
                || has_closed()
                || self.replay.end.is_some_and(|end| self.run.frame() >= end))
    }

    fn busy_frames(&self) -> u64 {
        self.run.stage().busy_frames()
    }

    fn pause(&self) -> Pause {
        match self.repose {
            _ if self.ends_at_closing && self.is_closing() => {
                Pause::Frames(self.busy_frames().saturating_sub(1))
            }
            Some(Repose::Idle) => Pause::Input,
            _ => self.run.pause(),
        }
    }

    /// Whether it waits for input that nobody is about to give.
    pub(crate) fn is_starved(&self) -> bool {
        matches!(self.pause(), Pause::Input | Pause::Watching)
            && self.retraced.is_none()
            && self.queued.is_empty()
            && !self.is_owed_answer()
            && self.replay.is_spent(self.run.frame())
    }

    fn is_owed_answer(&self) -> bool {
        !self.answers.is_empty() && self.run.stage().console.prompt().is_some()
    }

    /// Whether it has been played for long, though it had ended or had nothing to do.
    pub(crate) fn is_played_in_vain(&self) -> bool {
        self.idle_frames > MOST_IDLE_FRAMES
    }

    /// Lets a wait for any key go on.
    pub(crate) fn press_any_key(&mut self) {
        self.queued.extend(Event::tap(ANY_KEY));
    }

    /// Plays until it ends, starves or reaches a frame.
    pub(crate) fn settle(&mut self, last_frame: u64) {
        while !self.has_ended() && !self.is_starved() && self.run.frame() < last_frame {
            self.advance(last_frame);
        }
    }

    /// Lets a slow Baltík finish what he was at when the input file ended, and says if there was any.
    pub(crate) fn play_overtime(&mut self) -> bool {
        let is_late = self.run.stage().wizard.is_busy() && self.replay.end.take().is_some();
        while is_late && self.run.stage().wizard.is_busy() && !self.has_ended() {
            self.advance(u64::MAX);
        }
        is_late
    }

    /// What one of the words that it was started with has done. With a goal, only the cells that
    /// agree with it count.
    pub(crate) fn usage(&mut self, word: &str, goal: Option<&[ItemId]>) -> Usage {
        let usage = |witness: &mut Witness| witness.usage(word, self.run.stage(), goal);
        self.witness.as_deref_mut().map(usage).unwrap_or_default()
    }

    pub(crate) fn forget_picture(&mut self) {
        self.picture = None;
    }

    /// The picture on its screen, and whether it had to be made anew.
    pub(crate) fn picture(&mut self) -> (Arc<Canvas>, bool) {
        let is_new = self.picture.is_none();
        let picture = self.picture.take().unwrap_or_else(|| {
            Arc::new(self.stage().compose(self.run.status() == Status::Waiting))
        });
        (Arc::clone(self.picture.insert(picture)), is_new)
    }
}
