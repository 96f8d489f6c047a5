//! What the model solution does in each case, which is what pupils' programs are held against.

use super::case::Case;
use super::check::Check;
use super::manifest::{Manifest, When};
use super::sight::Sight;
use crate::canvas::Canvas;
use crate::files::{Project, Refusal};
use crate::locale::{Language, Message};
use crate::run::Subject;

/// A solution that does more work than this is taken to be endless.
const MOST_WORK: u64 = 200_000_000;

/// Plain data, so that a pupils' edition can have it in place of the solution.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Expected {
    /// The most work that the solution did in any of the ways in which it was played.
    pub(super) work: u64,
    /// At each checkpoint, the last being the end. There are none if no part compares.
    pub(super) sights: Vec<Sight>,
    /// The picture to aim for.
    pub(super) goal: Canvas,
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
        let parts = || manifest.parts.iter().zip(checks).filter(|(part, _)| part.applies_to(case));
        let (mut subjects, mut sights) = (Vec::<Subject>::new(), Vec::new());
        if parts().any(|(part, _)| !part.comparison.aspects.is_empty()) {
            let trial = case.play(&setup, MOST_WORK);
            sights.extend(trial.checkpoints.iter().map(|(stage, _)| Sight::of(stage)));
            // A wait for a key that is the program's last statement is its end, not one more.
            sights.dedup();
            subjects.push(trial.subject);
        }
        for (part, check) in parts() {
            subjects.extend(
                check
                    .as_ref()
                    .map(|check| check.watch(case.subject(&setup, MOST_WORK), case.seed).subject),
            );
            if matches!(part.comparison.when, When::Checkpoint(index) if index >= sights.len()) {
                return Err(Message::new("manifest-no-checkpoint")
                    .with("part", part.id.as_str())
                    .with("count", sights.len()));
            }
        }
        if let Some(problem) = subjects.iter().find_map(|subject| setup.breakdown(subject)) {
            return Err(problem.in_file(&solution.file));
        }
        // The run that is compared, or else the one that a check has played the furthest.
        let candidates = subjects.iter().take(if sights.is_empty() { usize::MAX } else { 1 });
        let goal = candidates
            .max_by_key(|subject| subject.run.frame())
            .map_or_else(|| setup.start(case.seed).picture(), |subject| subject.run.picture());
        Ok(Self {
            work: subjects.iter().map(|subject| subject.run.work()).max().unwrap_or(0),
            sights,
            goal,
        })
    }
}
