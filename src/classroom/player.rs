//! A program, the model's or a pupil's, as it is played in one case.

use std::sync::Arc;

use super::case::Case;
use crate::core::judging::JudgedRun;
use crate::core::judging::outline::Outline;
use crate::core::locale::Message;
use crate::project::Setup;

/// A program with no input gets a key at this many of its waits; the next one is its end.
const MOST_CHECKPOINTS: usize = 20;

#[derive(Clone)]
pub(super) struct Player<'a> {
    pub(super) case: &'a Case,
    pub(super) setup: Setup,
    pub(super) outline: Arc<Outline>,
    /// The words whose usage the rules ask about.
    pub(super) words: &'a [&'static str],
    pub(super) work_limit: u64,
}

impl Player<'_> {
    fn start(&self, words: &[&'static str]) -> JudgedRun {
        let run = self.setup.start(self.case.seed);
        JudgedRun::witnessed(run, Arc::clone(&self.outline), words, self.work_limit)
    }

    /// How many waits for any key come before Baltík does anything.
    pub(super) fn count_pauses(&self) -> usize {
        let mut lines = self.outline.lines.iter().filter(|line| !line.is_closing);
        match lines.any(|line| line.is_pause()) {
            true => self.start(&[]).count_pauses(),
            false => 0,
        }
    }

    /// The run with the case's input, taken past this many of its opening pauses.
    pub(super) fn judged(&self, pauses: usize) -> JudgedRun {
        let mut judged = self.start(self.words);
        match self.case.is_led() {
            true => judged.begin(pauses, &self.case.input, &[]),
            false => judged.begin(pauses, &self.case.file_input, &self.case.answers),
        }
        judged
    }

    /// Plays to the end, and shows `visit` the run at each wait for a key and then at the end.
    pub(super) fn play(&self, pauses: usize, mut visit: impl FnMut(&JudgedRun)) -> JudgedRun {
        let mut judged = self.judged(pauses);
        for keys in 0..=MOST_CHECKPOINTS {
            judged.settle(u64::MAX);
            visit(&judged);
            let is_over = judged.has_ended() || judged.is_endless();
            let is_asking = judged.run.stage().console.prompt().is_some();
            // A program that is led by an input file would take further keys for moves.
            if is_over || is_asking || self.case.is_led() || keys == MOST_CHECKPOINTS {
                break;
            }
            judged.press_any_key();
        }
        judged
    }

    /// The number, from 1, of the line that a byte of the source is on.
    pub(super) fn line_at(&self, byte: usize) -> usize {
        self.setup.listing.as_ref().map_or(0, |listing| listing.line_at(byte))
    }

    fn endless(&self, judged: &JudgedRun) -> Message {
        Message::new("mark-endless").with("line", self.line_at(judged.run.position().unwrap_or(0)))
    }

    /// What has kept a run from the rest of its program, if anything has.
    pub(super) fn obstacle(&self, judged: &JudgedRun) -> Option<Message> {
        self.setup.breakdown(judged).or_else(|| judged.is_trapped().then(|| self.endless(judged)))
    }

    /// Why a run cannot serve as the model, if it cannot.
    pub(super) fn unfinished(&self, judged: &JudgedRun) -> Option<Message> {
        self.obstacle(judged).or_else(|| judged.is_stopped().then(|| self.endless(judged)))
    }
}
