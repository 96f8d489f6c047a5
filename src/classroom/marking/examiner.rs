//! An exercise made ready to mark programs: its cases, its checks, and what the model does in each.

use super::changes::{distance, plain_lines};
use std::collections::BTreeSet;

use crate::classroom::case::Case;
use crate::classroom::check::Check;
use crate::classroom::exercise::Exercise;
use crate::classroom::manifest::{Aspect, Manifest, Part};
use crate::classroom::model::Expected;
use crate::classroom::results;
use crate::core::bank::{Assets, scene_key};
use crate::core::canvas::Canvas;
use crate::core::locale::{Language, Message};
use crate::core::script::{Script, written_texts};
use crate::core::stage::Stage;
use crate::project::Bundle;

/// An exercise made ready, once, to mark any number of programs.
pub(crate) struct Examiner {
    pub(crate) manifest: Manifest,
    pub(crate) cases: Vec<Case>,
    /// For each case.
    pub(in crate::classroom) expected: Vec<Expected>,
    /// The same for each other language in which the model says something else.
    pub(super) translations: Vec<Vec<Expected>>,
    /// For each part.
    pub(super) checks: Vec<Option<Check>>,
    /// The stage that each case starts with.
    pub(in crate::classroom) starts: Vec<Stage>,
    /// Those that the rules name.
    pub(in crate::classroom) words: Vec<&'static str>,
    /// The names that the starter may open scenes by.
    pub(super) starter_texts: BTreeSet<String>,
    pub(in crate::classroom) assets: Assets,
    /// In each language, if some part limits the changes to it.
    starters: Vec<Vec<String>>,
    pub(in crate::classroom) language: Language,
}

impl Examiner {
    /// Reasons that come from a check, and the names of items in the others, are in `language`.
    pub(crate) fn new(exercise: &Exercise, language: Language) -> Result<Self, Message> {
        let manifest = exercise.manifest()?;
        let cases = exercise.cases(&manifest)?;
        let check = |part: &Part| {
            part.check
                .as_ref()
                .map(|file| Check::new(&exercise.program(file, language, &[])?, &part.id, language))
                .transpose()
        };
        let checks = manifest.parts.iter().map(check).collect::<Result<Vec<_>, _>>()?;
        let solution = exercise.furnishings(language)?;
        let expect = |solution: &Bundle, language| {
            let play = |case| Expected::of(solution, case, &manifest, &checks, language);
            match exercise.is_packed() {
                true => results::read(exercise, &manifest, &cases, language),
                false => cases.iter().map(play).collect(),
            }
        };
        let expected = expect(&solution, language)?;
        let mut aspects = manifest.parts.iter().flat_map(|part| &part.comparison.aspects);
        let has_words = aspects.any(|aspect| matches!(aspect, Aspect::Printed | Aspect::Texts));
        let mut translations = Vec::new();
        for other in Language::ALL.into_iter().filter(|other| has_words && *other != language) {
            // What is wrong in another language is told to whoever works in that one.
            let own = exercise.furnishings(other).and_then(|solution| expect(&solution, other));
            let is_new = |own: &Vec<_>| *own != expected && !translations.contains(own);
            let own = own.ok().filter(is_new);
            translations.extend(own);
        }
        let starter = |language| {
            let starter = exercise.starter(language).ok()?;
            plain_lines(&starter.script(&[]), &starter.assets)
        };
        let limited = Language::ALL.into_iter().filter(|_| manifest.most_changes().is_some());
        let starters = Vec::from_iter(limited.filter_map(starter));
        if starters.is_empty() && manifest.most_changes().is_some() {
            return Err(Message::new("manifest-mend"));
        }
        Ok(Self {
            starts: cases.iter().map(Case::first_stage).collect(),
            words: manifest.ruled_words(),
            starter_texts: scene_names(&exercise.starter(language).unwrap_or_default().source),
            assets: solution.assets,
            starters,
            manifest,
            cases,
            expected,
            translations,
            checks,
            language,
        })
    }

    pub(crate) fn assets(&self) -> &Assets {
        &self.assets
    }

    /// From the starter in whichever language is nearest. `None` if no part limits them, or the program has mistakes.
    pub(crate) fn changes(&self, script: &Script, assets: &Assets) -> Option<usize> {
        self.starters.first()?;
        let own = plain_lines(script, assets)?;
        self.starters.iter().map(|starter| distance(starter, &own)).min()
    }

    /// The picture to aim for in a case.
    pub(crate) fn goal(&self, case: usize) -> &Canvas {
        &self.expected[case].goal
    }

    pub(in crate::classroom) fn check_of(&self, part: &Part) -> Option<&Check> {
        let mut checks = self.manifest.parts.iter().zip(&self.checks);
        checks.find(|(own, _)| own.check == part.check)?.1.as_ref()
    }

    pub(in crate::classroom) fn any_check_has(&self, words: &[&str]) -> bool {
        self.checks.iter().flatten().any(|check| check.has_any(words))
    }

    /// Gives a program those of the exercise's scenes and banks that it has none of its own for.
    pub(crate) fn furnish(&self, mut bundle: Bundle) -> Bundle {
        bundle.assets.complete_from(&self.assets);
        bundle
    }
}

/// The names that a program's texts could be of scenes.
fn scene_names(source: &str) -> BTreeSet<String> {
    written_texts(source).iter().map(|text| scene_key(text)).collect()
}
