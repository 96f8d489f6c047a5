//! What the model solution does in each case, which is what pupils' programs are held against.

use std::sync::Arc;

use super::case::Case;
use super::check::Check;
use super::conduct::{Conduct, Usages};
use super::manifest::{Manifest, When};
use super::player::Player;
use super::sight::Sight;
use crate::bank::{ItemId, scene_key};
use crate::canvas::Canvas;
use crate::files::{Project, Refusal};
use crate::locale::{Language, Message};
use crate::run::Subject;
use crate::script::written_texts;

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
    pub(super) sights: Vec<Sight>,
    /// The picture to aim for.
    pub(super) goal: Canvas,
    pub(super) conduct: Conduct,
}

/// Adds what each of `words` has done in a run.
pub(super) fn add_usages(
    usages: &mut Usages,
    subject: &mut Subject,
    words: &[&str],
    goal: Option<&[ItemId]>,
) {
    for word in words {
        usages.entry((*word).to_owned()).or_default().add(&subject.usage(word, goal));
    }
}

impl Expected {
    /// `checks` has the check of each part that has one.
    pub(super) fn of(
        solution: &Project,
        case: &Case,
        manifest: &Manifest,
        checks: &[Option<Check>],
        language: Language,
    ) -> Result<Self, Message> {
        let setup = case.setup(solution.clone(), language).map_err(Refusal::summary)?;
        let (outline, words) = (Arc::new(solution.script(&[]).outline()), manifest.ruled_words());
        let player = Player { case, setup, outline, words: &words, work_limit: MOST_WORK };
        let parts = || manifest.parts.iter().zip(checks).filter(|(part, _)| part.applies_to(case));
        let (mut subjects, mut sights) = (Vec::<Subject>::new(), Vec::new());
        if parts().any(|(part, _)| !part.comparison.aspects.is_empty()) {
            let mut last = None;
            subjects.push(player.play(0, |subject| {
                // A wait for a key that is the program's last statement is its end, not one more.
                let fingerprint = Sight::fingerprint(subject.run.stage());
                if last.replace(fingerprint) != Some(fingerprint) {
                    sights.push(Sight::of(subject));
                }
            }));
        }
        for (part, check) in parts() {
            subjects
                .extend(check.iter().map(|one| one.watch(player.subject(0), case.seed).subject));
            if matches!(part.comparison.when, When::Checkpoint(index) if index >= sights.len()) {
                return Err(Message::new("manifest-no-checkpoint")
                    .with("part", part.id.as_str())
                    .with("count", sights.len()));
            }
        }
        if let Some(problem) = subjects.iter().find_map(|subject| player.unfinished(subject)) {
            return Err(problem.in_file(&solution.file));
        }
        // The run that is compared, or else the one that a check has played the furthest.
        let candidates = subjects.iter().take(if sights.is_empty() { usize::MAX } else { 1 });
        let goal = candidates.max_by_key(|subject| subject.run.frame()).map_or_else(
            || player.setup.start(case.seed).picture(),
            |subject| subject.run.picture(),
        );
        if subjects.is_empty() && !words.is_empty() {
            let unjudged = Player { work_limit: MOST_UNJUDGED_WORK, ..player.clone() };
            let is_whole = |subject: &Subject| subject.run.is_over() && subject.events.is_empty();
            subjects.extend(Some(unjudged.play(0, |_| ())).filter(is_whole));
        }
        let work = subjects.iter().map(|subject| subject.run.work()).max().unwrap_or(0);
        let mut expected = Self { work, sights, goal, conduct: Conduct::default() };
        expected.conduct = expected.conduct_in(subjects, &player, solution);
        Ok(expected)
    }

    fn conduct_in(&self, runs: Vec<Subject>, player: &Player<'_>, solution: &Project) -> Conduct {
        // The runs may not come to every scene, and the text does not show a name that is worked out.
        let written = written_texts(&solution.source).into_iter().map(|text| scene_key(&text));
        let is_scene = |name: &String| solution.assets.scene(name).is_some();
        let mut conduct = Conduct::of(&player.outline);
        if player.outline.has_any(&["scene"]) {
            conduct.scenes.extend(written.filter(is_scene));
        }
        let mut usages = Usages::new();
        for mut subject in runs {
            add_usages(&mut usages, &mut subject, player.words, self.last_cells());
            conduct.scenes.extend(subject.witness.into_iter().flat_map(|witness| witness.scenes));
        }
        Conduct { pauses: player.count_pauses(), usages: Some(usages), ..conduct }
    }

    /// The cells at the end, if any part compares.
    pub(super) fn last_cells(&self) -> Option<&[ItemId]> {
        self.sights.last().map(|sight| &sight.cells[..])
    }
}
