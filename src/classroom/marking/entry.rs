//! A program in one case: the ways in which it is played, so that its opening and its closing cost
//! it nothing.

use std::sync::Arc;

use super::Examiner;
use super::comparing::compare;
use super::finding::{Complaint, Finding};
use super::means::{Means, Scenes};
use super::rules::Text;
use crate::classroom::check::{Check, Watched};
use crate::classroom::manifest::Part;
use crate::classroom::player::Player;
use crate::core::bank::Assets;
use crate::core::locale::Message;
use crate::project::{Bundle, Setup};

/// A program may do this many times the model's work, and never less than the second figure.
const WORK_LIMIT: (u64, u64) = (20, 1_000_000);

/// How many of a program's own scenes are tried for whether they pass a check by themselves.
const MOST_TRIED_SCENES: usize = 8;

pub(super) struct Entry<'a> {
    pub(super) examiner: &'a Examiner,
    pub(super) case: usize,
    /// The program's files, of which `means` may set some aside.
    pub(super) own: &'a Assets,
    pub(super) means: Means,
    pub(super) has_lost_bank: bool,
    pub(super) player: Player<'a>,
    /// Only a longer run than this would show more of the program than one that is kept already.
    pub(super) shown_frames: Option<u64>,
}

impl<'a> Entry<'a> {
    pub(super) fn new(
        examiner: &'a Examiner,
        own: &'a Assets,
        (setup, text): (&Setup, &Text),
        case: usize,
        means: Means,
    ) -> Self {
        let (assets, has_lost_bank) = examiner.judged_assets(own, case, means);
        let player = Player {
            case: &examiner.cases[case],
            setup: setup.clone().with_assets(assets),
            outline: Arc::clone(&text.outline),
            words: &examiner.words,
            work_limit: examiner.expected[case].work.saturating_mul(WORK_LIMIT.0).max(WORK_LIMIT.1),
        };
        Self { examiner, case, own, means, has_lost_bank, player, shown_frames: None }
    }

    /// Plays past the waits that it opens with and the model does not. One of them may be a part of
    /// the task after all, so fewer are passed if that fails.
    fn past_opening(&self, play: impl Fn(usize) -> Finding) -> Finding {
        let model = self.examiner.expected[self.case].conduct.pauses;
        let pauses = self.player.count_pauses().saturating_sub(model);
        (0..pauses).rev().fold(play(pauses), |finding, fewer| finding.or_else(|| play(fewer)))
    }

    pub(super) fn compared(&self, parts: &[&Part]) -> Finding {
        self.past_opening(|pauses| {
            let (judged, complaints) = compare(self, parts, pauses);
            Finding::of(self, judged, complaints)
        })
    }

    /// A closing wait is taken for the end, if the check will have one.
    pub(super) fn checked(&self, part: &Part, check: &Check) -> Finding {
        let mut finding =
            self.past_opening(|pauses| match self.watch(part, check, pauses, false) {
                open if open.is_closing => open.or_else(|| self.watch(part, check, pauses, true)),
                open => open,
            });
        if finding.passes() && self.means.scenes == Scenes::New {
            let ready = self.ready_scene(check, &finding.scenes);
            let blame = |name| (Message::new("mark-ready-scene").with("name", name), None);
            finding.failures = vec![ready.map(blame)];
        }
        finding
    }

    fn watch(&self, part: &Part, check: &Check, pauses: usize, ends_at_closing: bool) -> Finding {
        let mut judged = self.player.judged(pauses);
        judged.ends_at_closing = ends_at_closing;
        let Watched { judged, complaint } = check.watch(judged, self.player.case.seed);
        let cause =
            self.forbidden_jump(part, &judged).or_else(|| self.player.setup.breakdown(&judged));
        let complaint = complaint.or(cause.map(|cause| (cause, None)));
        let complaint = complaint.map(|(reason, cell)| Complaint::at_end(reason, cell, &judged));
        Finding::of(self, judged, vec![complaint])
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
