//! Marks a program: each part of an exercise passes, fails with a reason, or waits for a person.

mod comparing;
mod entry;
mod evidence;
mod finding;
mod means;
mod playing;
mod rules;

pub(crate) use evidence::Evidence;

use std::collections::BTreeSet;

use super::case::Case;
use super::check::Check;
use super::manifest::{Aspect, Manifest, Part};
use super::model::Expected;
use super::{Exercise, results};
use crate::core::bank::Assets;
use crate::core::canvas::Canvas;
use crate::core::locale::{Language, Message};
use crate::core::stage::Stage;
use crate::project::Bundle;
use playing::Marking;
use rules::Text;

/// An exercise made ready, once, to mark any number of programs.
pub(crate) struct Examiner {
    pub(crate) manifest: Manifest,
    pub(crate) cases: Vec<Case>,
    /// For each case.
    pub(super) expected: Vec<Expected>,
    /// The same for each other language in which the model says something else.
    translations: Vec<Vec<Expected>>,
    /// For each part.
    checks: Vec<Option<Check>>,
    /// The stage that each case starts with.
    pub(super) starts: Vec<Stage>,
    /// Those that the rules name.
    pub(super) words: Vec<&'static str>,
    /// The names that the starter may open scenes by.
    starter_texts: BTreeSet<String>,
    pub(super) assets: Assets,
    language: Language,
}

pub(crate) struct Marks {
    pub(crate) condition: Condition,
    /// For each part of the manifest.
    pub(crate) parts: Vec<Mark>,
    /// What the first part that fails went wrong in, or else the longest run of the first case.
    pub(crate) evidence: Option<Evidence>,
}

/// How a program ran, whatever its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Condition {
    Ran,
    Crashed,
    Endless,
    /// It has mistakes that keep it from starting.
    Broken,
}

#[expect(clippy::large_enum_variant, reason = "a program has only a few marks")]
pub(crate) enum Mark {
    Passed,
    Failed(Message, Option<Evidence>),
    Manual,
}

impl Part {
    pub(super) fn applies_to(&self, case: &Case) -> bool {
        self.worlds.is_empty() || self.worlds.contains(&case.world)
    }
}

impl Marks {
    pub(crate) fn points(&self, manifest: &Manifest) -> u32 {
        let passed =
            manifest.parts.iter().zip(&self.parts).filter(|(_, mark)| matches!(mark, Mark::Passed));
        passed.map(|(part, _)| part.points).sum()
    }

    /// Whether every part that needs no person has passed.
    pub(crate) fn all_pass(&self) -> bool {
        !self.parts.iter().any(|mark| matches!(mark, Mark::Failed(..)))
    }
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
        Ok(Self {
            starts: cases.iter().map(Case::first_stage).collect(),
            words: manifest.ruled_words(),
            starter_texts: means::scene_names(
                &exercise.starter(language).unwrap_or_default().source,
            ),
            assets: solution.assets,
            manifest,
            cases,
            expected,
            translations,
            checks,
            language,
        })
    }

    /// The picture to aim for in a case.
    pub(crate) fn goal(&self, case: usize) -> &Canvas {
        &self.expected[case].goal
    }

    pub(super) fn check_of(&self, part: &Part) -> Option<&Check> {
        let mut checks = self.manifest.parts.iter().zip(&self.checks);
        checks.find(|(own, _)| own.check == part.check)?.1.as_ref()
    }

    pub(super) fn any_check_has(&self, words: &[&str]) -> bool {
        self.checks.iter().flatten().any(|check| check.has_any(words))
    }

    /// Gives a program those of the exercise's scenes and banks that it has none of its own for.
    pub(crate) fn furnish(&self, mut bundle: Bundle) -> Bundle {
        bundle.assets.complete_from(&self.assets);
        bundle
    }

    pub(crate) fn mark(&self, bundle: Bundle) -> Marks {
        let bundle = &self.furnish(bundle);
        let text = Text::of(bundle, &self.words);
        let Marking { failures, usages, condition, first, .. } = Marking::of(self, bundle, &text);
        let mut parts: Vec<Mark> = Vec::new();
        for (part, failure) in self.manifest.parts.iter().zip(failures) {
            let earlier_fails = parts
                .iter()
                .zip(&self.manifest.parts)
                .any(|(mark, part)| part.runs() && matches!(mark, Mark::Failed(..)));
            parts.push(match failure {
                _ if part.is_manual => Mark::Manual,
                Some((reason, evidence)) => Mark::Failed(reason, evidence),
                // An empty program keeps every limit, so rules alone earn nothing.
                None if !part.runs() && earlier_fails => {
                    Mark::Failed(Message::new("mark-earlier-first"), None)
                }
                None => self
                    .broken_rule(part, &text, &usages)
                    .map_or(Mark::Passed, |reason| Mark::Failed(reason, None)),
            });
        }
        let failure = parts.iter().find_map(|mark| {
            if let Mark::Failed(_, evidence) = mark { evidence.clone() } else { None }
        });
        Marks { condition, evidence: failure.or(first), parts }
    }
}
