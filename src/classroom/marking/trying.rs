//! The ways in which a program is played, so that its opening and its closing cost it nothing.

use std::sync::Arc;

use super::case_run::CaseRun;
use super::comparing::compare;
use super::means::Scenes;
use super::outcome::{Complaint, Outcome};
use crate::classroom::check::{Check, Watched};
use crate::classroom::manifest::Part;
use crate::classroom::player::Player;
use crate::core::bank::Assets;
use crate::core::locale::Message;
use crate::project::{Bundle, Setup};

/// How many of a program's own scenes are tried for whether they pass a check by themselves.
const MOST_TRIED_SCENES: usize = 8;

impl CaseRun<'_> {
    /// Plays past the waits that it opens with and the model does not. One of them may be a part of
    /// the task after all, so fewer are passed if that fails.
    fn past_opening(&self, play: impl Fn(usize) -> Outcome) -> Outcome {
        let model = self.examiner.expected[self.case].conduct.pauses;
        let pauses = self.player.count_pauses().saturating_sub(model);
        (0..pauses).rev().fold(play(pauses), |outcome, fewer| outcome.or_else(|| play(fewer)))
    }

    pub(super) fn compared(&self, parts: &[&Part]) -> Outcome {
        self.past_opening(|pauses| {
            let (judged, complaints) = compare(self, parts, pauses);
            Outcome::of(self, judged, complaints)
        })
    }

    /// A closing wait is taken for the end, if the check will have one.
    pub(super) fn checked(&self, part: &Part, check: &Check) -> Outcome {
        let mut outcome =
            self.past_opening(|pauses| match self.watch(part, check, pauses, false) {
                open if open.is_closing => open.or_else(|| self.watch(part, check, pauses, true)),
                open => open,
            });
        if outcome.passes() && self.means.scenes == Scenes::New {
            let ready = self.ready_scene(check, &outcome.scenes);
            let blame = |name| (Message::new("mark-ready-scene").with("name", name), None);
            outcome.failures = vec![ready.map(blame)];
        }
        outcome
    }

    fn watch(&self, part: &Part, check: &Check, pauses: usize, ends_at_closing: bool) -> Outcome {
        let mut judged = self.player.judged(pauses);
        judged.ends_at_closing = ends_at_closing;
        let Watched { judged, complaint } = check.watch(judged, self.player.case.seed);
        let cause =
            self.forbidden_jump(part, &judged).or_else(|| self.player.setup.breakdown(&judged));
        let complaint = complaint.or(cause.map(|cause| (cause, None)));
        let complaint = complaint.map(|(reason, cell)| Complaint::at_end(reason, cell, &judged));
        Outcome::of(self, judged, vec![complaint])
    }

    /// The pupil's own scene that passes a check by itself, if none of the exercise's does.
    fn ready_scene<'n>(&self, check: &Check, opened: &'n [String]) -> Option<&'n str> {
        let passes_alone = |name: &str, assets: &Assets| {
            let source = format!("scene \"{name}\"");
            let bundle = Bundle { source, assets: assets.clone(), ..Bundle::default() };
            let outline = Arc::new(bundle.script(&[]).outline());
            Setup::of_script(bundle, &[], self.examiner.language).is_ok_and(|setup| {
                let player = Player { setup, outline, words: &[], ..self.player.clone() };
                check.watch(player.judged(0), player.case.seed).complaint.is_none()
            })
        };
        let given = Vec::from_iter(self.examiner.given_scenes(self.case).map(|(name, _)| name));
        let own = opened.iter().map(String::as_str).filter(|name| !given.contains(name));
        let ready = own.take(MOST_TRIED_SCENES).find(|name| passes_alone(name, self.own))?;
        (!given.iter().any(|name| passes_alone(name, &self.examiner.assets))).then_some(ready)
    }
}
