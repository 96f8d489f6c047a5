//! Plays a solution that has no exercise yet.

use std::sync::Arc;

use crate::classroom::case::Case;
use crate::classroom::manifest::World;
use crate::classroom::player::Player;
use crate::classroom::sight::Sight;
use crate::files::{Folder, Project, Refusal, Setup};
use crate::locale::{Language, Message};
use crate::run::Subject;
use crate::run::outline::Outline;
use crate::stage::Stage;

/// A solution that has not ended after this much work is taken for a game.
pub(super) const MOST_WORK: u64 = 20_000_000;

/// A program that is ready to be played.
pub(super) struct Compiled {
    pub(super) setup: Setup,
    pub(super) outline: Arc<Outline>,
}

/// A program played to its end.
pub(super) struct Trial {
    pub(super) subject: Subject,
    /// At each wait for a key, and then at the end.
    pub(super) stops: Vec<(Stage, Sight)>,
}

impl Compiled {
    pub(super) fn of(project: &Project, language: Language) -> Result<Self, Message> {
        let setup = Setup::of_script(project.clone(), &[], language).map_err(Refusal::summary)?;
        Ok(Self { setup, outline: Arc::new(project.script(&[]).outline()) })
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
        let subject =
            player.play(0, |subject| stops.push((subject.run.stage().clone(), Sight::of(subject))));
        Ok(Trial { subject, stops })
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
            if trial.subject.run.stage().console.prompt().is_none() || count == answers.len() {
                return Ok((trial, answers[..count].to_vec()));
            }
            count += 1;
        }
    }
}

impl Trial {
    pub(super) fn has_finished(&self) -> bool {
        let run = &self.subject.run;
        (run.is_over() || self.subject.is_closing()) && run.fault().is_none()
    }
}
