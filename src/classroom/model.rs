//! What the model solution does in each case, which is what pupils' programs are held against.

use std::sync::Arc;

use super::case::Case;
use super::check::Check;
use super::checkpoint::Checkpoint;
use super::conduct::{Conduct, Usages};
use super::manifest::{Manifest, When};
use super::player::Player;
use crate::core::bank::{ItemId, scene_key};
use crate::core::canvas::Canvas;
use crate::core::judging::JudgedRun;
use crate::core::locale::{Language, Message};
use crate::core::script::written_texts;
use crate::project::{Bundle, Refusal};

/// A solution that does more work than this is taken to be endless.
const MOST_WORK: u64 = 200_000_000;

/// The same where the solution is played only to see what its loops and helpers do.
const MOST_UNJUDGED_WORK: u64 = 5_000_000;

/// Plain data, so that a pupils' edition can have it in place of the solution.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Expected {
    /// The most work that the solution did in any of the ways in which it was played.
    pub(super) work: u64,
    /// At each checkpoint, the last being the end. There are none if no part compares.
    pub(super) checkpoints: Vec<Checkpoint>,
    /// The picture to aim for.
    pub(super) goal: Canvas,
    pub(super) conduct: Conduct,
}

/// Adds what each of `words` has done in a run.
pub(super) fn add_usages(
    usages: &mut Usages,
    judged: &mut JudgedRun,
    words: &[&str],
    goal: Option<&[ItemId]>,
) {
    for word in words {
        usages.entry((*word).to_owned()).or_default().add(&judged.usage(word, goal));
    }
}

impl Expected {
    /// `checks` has the check of each part that has one.
    pub(super) fn of(
        solution: &Bundle,
        case: &Case,
        manifest: &Manifest,
        checks: &[Option<Check>],
        language: Language,
    ) -> Result<Self, Message> {
        let setup = case.setup(solution.clone(), language).map_err(Refusal::summary)?;
        let (outline, words) = (Arc::new(solution.script(&[]).outline()), manifest.ruled_words());
        let player = Player { case, setup, outline, words: &words, work_limit: MOST_WORK };
        let parts = || manifest.parts.iter().zip(checks).filter(|(part, _)| part.applies_to(case));
        let (mut subjects, mut checkpoints) = (Vec::<JudgedRun>::new(), Vec::new());
        if parts().any(|(part, _)| !part.comparison.aspects.is_empty()) {
            let mut last = None;
            subjects.push(player.play(0, |judged| {
                // A wait for a key that is the program's last statement is its end, not one more.
                let fingerprint = Checkpoint::fingerprint(judged.run.stage());
                if last.replace(fingerprint) != Some(fingerprint) {
                    checkpoints.push(Checkpoint::of(judged));
                }
            }));
        }
        for (part, check) in parts() {
            subjects.extend(check.iter().map(|one| one.watch(player.judged(0), case.seed).judged));
            if matches!(part.comparison.when, When::Checkpoint(index) if index >= checkpoints.len())
            {
                return Err(Message::new("manifest-no-checkpoint")
                    .with("part", part.id.as_str())
                    .with("count", checkpoints.len()));
            }
        }
        if let Some(problem) = subjects.iter().find_map(|judged| player.unfinished(judged)) {
            return Err(problem.in_file(&solution.file));
        }
        // The run that is compared, or else the one that a check has played the furthest.
        let candidates = subjects.iter().take(if checkpoints.is_empty() { usize::MAX } else { 1 });
        let goal = candidates
            .max_by_key(|judged| judged.run.frame())
            .map_or_else(|| player.setup.start(case.seed).picture(), |judged| judged.run.picture());
        if subjects.is_empty() && !words.is_empty() {
            let unjudged = Player { work_limit: MOST_UNJUDGED_WORK, ..player.clone() };
            let is_whole = |judged: &JudgedRun| judged.run.is_over() && judged.events.is_empty();
            subjects.extend(Some(unjudged.play(0, |_| ())).filter(is_whole));
        }
        let work = subjects.iter().map(|judged| judged.run.work()).max().unwrap_or(0);
        let mut expected = Self { work, checkpoints, goal, conduct: Conduct::default() };
        expected.conduct = expected.conduct_in(subjects, &player, solution);
        Ok(expected)
    }

    fn conduct_in(&self, runs: Vec<JudgedRun>, player: &Player<'_>, solution: &Bundle) -> Conduct {
        // The runs may not come to every scene, and the text does not show a name that is worked out.
        let written = written_texts(&solution.source).into_iter().map(|text| scene_key(&text));
        let is_scene = |name: &String| solution.assets.scene(name).is_some();
        let mut conduct = Conduct::of(&player.outline);
        if player.outline.has_any(&["scene"]) {
            conduct.scenes.extend(written.filter(is_scene));
        }
        let mut usages = Usages::new();
        for mut judged in runs {
            add_usages(&mut usages, &mut judged, player.words, self.last_cells());
            conduct.scenes.extend(judged.witness.into_iter().flat_map(|witness| witness.scenes));
        }
        Conduct { pauses: player.count_pauses(), usages: Some(usages), ..conduct }
    }

    /// The cells at the end, if any part compares.
    pub(super) fn last_cells(&self) -> Option<&[ItemId]> {
        self.checkpoints.last().map(|checkpoint| &checkpoint.cells[..])
    }
}
