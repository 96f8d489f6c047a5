//! Plays a solution that has no exercise yet.

use std::sync::Arc;

use crate::classroom::case::Case;
use crate::classroom::checkpoint::Checkpoint;
use crate::classroom::manifest::World;
use crate::classroom::player::Player;
use crate::core::judging::JudgedRun;
use crate::core::judging::outline::Outline;
use crate::core::locale::{Language, Message};
use crate::core::stage::Stage;
use crate::project::{Bundle, Folder, Refusal, Setup};

/// A solution that has not ended after this much work is taken for a game.
pub(super) const MOST_WORK: u64 = 20_000_000;

/// A program that is ready to be played.
pub(super) struct Compiled {
    pub(super) setup: Setup,
    pub(super) outline: Arc<Outline>,
}

/// A program played to its end.
pub(super) struct Trial {
    pub(super) judged: JudgedRun,
    /// At each wait for a key, and then at the end.
    pub(super) stops: Vec<(Stage, Checkpoint)>,
}

impl Compiled {
    pub(super) fn of(bundle: &Bundle, language: Language) -> Result<Self, Message> {
        let setup = Setup::of_script(bundle.clone(), &[], language).map_err(Refusal::summary)?;
        Ok(Self { setup, outline: Arc::new(bundle.script(&[]).outline()) })
    }

    pub(super) fn play(
        &self,
        seed: u64,
        answers: &[String],
        work_limit: u64,
    ) -> Result<Trial, Message> {
        let world = World { seeds: vec![seed], answers: answers.to_vec(), ..World::default() };
        let case = Case::all_in(&Folder::in_memory("", []), 0, &world)?.swap_remove(0);
        let (setup, outline) = (self.setup.clone(), Arc::clone(&self.outline));
        let player = Player { case: &case, setup, outline, words: &[], work_limit };
        let mut stops = Vec::new();
        let judged = player
            .play(0, |judged| stops.push((judged.run.stage().clone(), Checkpoint::of(judged))));
        Ok(Trial { judged, stops })
    }

    /// Plays with as few of the answers as the program asks for, and gives those.
    pub(super) fn play_answering(
        &self,
        seed: u64,
        answers: &[String],
    ) -> Result<(Trial, Vec<String>), Message> {
        let mut count = 0;
        loop {
            let trial = self.play(seed, &answers[..count], MOST_WORK)?;
            if trial.judged.run.stage().console.prompt().is_none() || count == answers.len() {
                return Ok((trial, answers[..count].to_vec()));
            }
            count += 1;
        }
    }
}

impl Trial {
    pub(super) fn has_finished(&self) -> bool {
        let run = &self.judged.run;
        (run.is_over() || self.judged.is_closing()) && run.fault().is_none()
    }
}
