//! The solution played once, which is what variants and cheats are made from.

use std::sync::Arc;

use crate::classroom::exercise::Exercise;
use crate::classroom::marking::Examiner;
use crate::classroom::player::Player;
use crate::core::judging::outline::Outline;
use crate::core::locale::{Keyword, Language, Word};
use crate::core::run::Action;
use crate::core::script::{Glossary, Script};
use crate::core::stage::Stage;
use crate::project::Bundle;

/// A game does not end, and is played for no more than this beyond what its checks took.
const SPARE_WORK: u64 = 100_000;

pub(super) struct Rehearsal {
    /// With its words in English, so that lines can be added to it.
    pub(super) solution: Bundle,
    pub(super) script: Script,
    pub(super) outline: Arc<Outline>,
    /// The stage before and after the run of the first case.
    pub(super) start: Stage,
    pub(super) end: Stage,
    /// The picture as the start or the last scene left it.
    pub(super) backdrop: Stage,
    pub(super) actions: Vec<Action>,
    /// It came to its last line.
    pub(super) has_finished: bool,
}

impl Rehearsal {
    pub(super) fn of(exercise: &Exercise, examiner: &Examiner, language: Language) -> Option<Self> {
        let solution = in_english(exercise.solution(language, &[]).ok()?)?;
        let (script, case) = (solution.script(&[]), &examiner.cases[0]);
        let (outline, setup) =
            (Arc::new(script.outline()), case.setup(solution.clone(), language).ok()?);
        let work_limit = examiner.expected[0].work + SPARE_WORK;
        let start = setup.start(case.seed).stage().clone();
        let player = Player { case, setup, outline: Arc::clone(&outline), words: &[], work_limit };
        let mut judged = player.play(0, |_| ());
        let (witness, mut backdrop) = (judged.witness.as_mut()?, start.clone());
        witness.backdrop.take().into_iter().for_each(|it| _ = backdrop.swap_background(it));
        let actions = witness.take_actions().unwrap_or_default();
        let (end, has_finished) = (judged.run.stage().clone(), judged.run.is_over());
        Some(Self { solution, script, outline, start, end, backdrop, actions, has_finished })
    }

    pub(super) fn has_any(&self, words: &[&str]) -> bool {
        self.outline.has_any(words)
    }

    /// Whether it paints shapes, and not only items.
    pub(super) fn paints(&self) -> bool {
        let shapes = ["line", "dot", "fill", "rectangle", "ellipse", "circle", "polygon"];
        let is_shape = |word: &Word| shapes.contains(&word.id().trim_start_matches("filled_"));
        self.has_any(&["forward", "go_to"])
            || self.outline.lines.iter().any(|line| line.words.iter().any(is_shape))
    }

    /// Another program with the solution's files.
    pub(super) fn program(&self, source: String) -> Bundle {
        Bundle { source, ..self.solution.clone() }
    }

    /// A program that has none of the solution's lines but its constants, which a world may set.
    pub(super) fn stand_in(&self, source: &str) -> Bundle {
        let text = &self.solution.source;
        let constants = self.outline.lines.iter().filter(|line| line.has(Keyword::Const));
        let lines = constants.filter_map(|line| text[line.start..].lines().next());
        self.program(lines.chain([source]).flat_map(|line| [line, "\n"]).collect())
    }
}

fn in_english(bundle: Bundle) -> Option<Bundle> {
    let source =
        bundle.script(&[]).translate(Language::English, &bundle.assets, &Glossary::default())?;
    Some(Bundle { source, ..bundle })
}
