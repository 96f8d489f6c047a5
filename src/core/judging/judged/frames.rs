//! Plays a judged run through one frame, or through a part of one.

use std::collections::VecDeque;

use super::{ANY_KEY, JudgedRun, LAST_FRAME, Repose};
use crate::core::judging::outline::{Life, Role};
use crate::core::judging::witness::Witness;
use crate::core::run::{Event, Pause, Pose, Stride};
use crate::core::stage::MOST_TURTLES;

/// The most events that are kept for a replay; at speed 0 there are two for each action.
const MOST_EVENTS: usize = 200_000;

/// The words with which a program takes what has been typed.
const READING_WORDS: [&str; 4] = ["ask", "ask_number", "wait_key", "next_key"];

/// How far one call plays, if the frame does not end sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Until {
    Frame,
    Action,
    /// The answer to a key is seen whole, unless that would hide a step.
    SecondStep,
}

impl JudgedRun {
    /// Runs the next frame in which anything may happen, but none after `last_frame`.
    pub(crate) fn advance(&mut self, last_frame: u64) {
        if self.retraced.take().is_none() || self.run.is_mid_frame() {
            self.play(last_frame, Until::Frame);
        }
        self.forget_picture();
    }

    /// The same, but only to Baltík's next step, turn or spell, even if that takes no time.
    pub(crate) fn advance_to_action(&mut self) {
        let mut steps = match self.retraced.take() {
            Some((_, steps)) => steps,
            None if self.queued.is_empty() => self.play(u64::MAX, Until::Action),
            None => self.play(u64::MAX, Until::SecondStep),
        };
        self.retraced = steps.pop_front().filter(|_| !steps.is_empty()).map(|pose| {
            let mut stage = self.run.stage().clone();
            (stage.wizard.cell, stage.wizard.facing) = pose;
            (stage, steps)
        });
        self.forget_picture();
    }

    /// Gives the steps that were made, unless it plays the whole frame.
    fn play(&mut self, last_frame: u64, until: Until) -> VecDeque<Pose> {
        let (work, mut steps) = (self.run.work(), VecDeque::new());
        if !self.has_ended() {
            if self.is_endless() || !self.run.is_mid_frame() {
                self.begin_frame(last_frame);
            }
            if !self.is_endless() {
                steps = self.proceed(until);
            }
        }
        self.idle_frames = if self.run.work() == work { self.idle_frames + 1 } else { 0 };
        steps
    }

    fn begin_frame(&mut self, last_frame: u64) {
        if self.is_owed_answer() {
            let answer = self.next_answer();
            self.queued.extend(answer);
        }
        let idle = match self.pause() {
            _ if !self.queued.is_empty() => 0,
            Pause::Frames(frames) => frames,
            Pause::Input if last_frame == u64::MAX && self.is_starved() => 0,
            Pause::Input => u64::MAX,
            Pause::Pace | Pause::Watching => 0,
        };
        let next = [self.replay.next_frame(), self.replay.end]
            .into_iter()
            .flatten()
            .fold(last_frame.min(LAST_FRAME), u64::min);
        self.run.leap(idle.min(next.saturating_sub(self.run.frame() + 1)));
        let frame = self.run.frame() + 1;
        let mut events = self.replay.due(frame);
        events.append(&mut self.queued);
        // At speed 0 he gets a key of his own, ahead of those that are meant for the program.
        let is_paced = self.run.stage().wizard.is_about_to_want_key();
        self.run.open_frame(&events);
        if is_paced {
            self.run.input_mut().press_first(ANY_KEY);
            self.record(Event::tap(ANY_KEY));
        }
        self.record(events);
    }

    fn record(&mut self, events: impl IntoIterator<Item = Event>) {
        let (frame, room) = (self.run.frame(), MOST_EVENTS - self.events.len());
        self.events.extend(events.into_iter().take(room).map(|event| (frame, event)));
    }

    /// Goes on in the open frame.
    fn proceed(&mut self, until: Until) -> VecDeque<Pose> {
        let mut steps = VecDeque::new();
        let Some(mut witness) = self.witness.take() else {
            self.run.finish_frame();
            return steps;
        };
        let earlier = witness.paced_actions;
        loop {
            self.run.proceed(Stride::Statement);
            let kept = |pose| steps.extend((until != Until::Frame).then_some(pose));
            witness.observe(&mut self.run, kept);
            if !self.run.is_mid_frame() {
                break;
            }
            self.answer(&witness);
            self.repose = self.repose_at(&witness);
            let is_due = match until {
                Until::Frame => false,
                Until::Action => witness.paced_actions > earlier,
                Until::SecondStep => steps.len() > 1,
            };
            if is_due || self.is_endless() {
                break;
            }
        }
        self.witness = Some(witness);
        steps
    }

    /// Types the next answer, if the statement that is about to run reads one.
    fn answer(&mut self, witness: &Witness) {
        let reads = || {
            let line = witness.line();
            line.is_some_and(|line| line.role != Role::Pause && line.has_any(&READING_WORDS))
        };
        if !self.answers.is_empty() && reads() && !self.run.input().has_press() {
            let events = self.next_answer();
            self.run.input_mut().take(&events);
            self.record(events);
        }
    }

    fn next_answer(&mut self) -> Vec<Event> {
        self.answers.pop_front().iter().flat_map(|answer| Event::entering(answer)).collect()
    }

    /// A lasting loop is stopped where its picture is whole: between passes, and before it runs out
    /// of work or of turtles.
    fn repose_at(&mut self, witness: &Witness) -> Option<Repose> {
        let line = witness.ended_pass().filter(|line| line.starts_lasting_loop())?;
        if line.role == Role::Loop(Life::Idle) {
            // Among other tasks, one that does nothing for ever is as good as ended.
            return (!self.run.retire_task()).then_some(Repose::Idle);
        }
        let turtles = self.run.stage().turtles.count();
        let made = turtles - std::mem::replace(&mut self.turtles, turtles);
        let is_running_out = made < turtles && turtles + made > MOST_TURTLES;
        (self.run.work() > self.work_limit || is_running_out).then_some(Repose::Stopped)
    }
}
