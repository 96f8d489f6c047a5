//! Marks a program: each part of an exercise passes, fails with a reason, or waits for a person.

mod playing;

use super::case::Case;
use super::check::Check;
use super::manifest::{Aspect, Manifest, Part, Rules};
use super::model::Expected;
use super::{Exercise, results};
use crate::bank::{Assets, Cell};
use crate::canvas::Canvas;
use crate::files::Project;
use crate::locale::{Language, Message, Words};
use crate::run::Recording;
use crate::script::{FEATURES, Script};
use playing::Marking;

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

/// A run that can be shown, and opened in the debugger with [`Case::setup`].
#[derive(Clone)]
pub(crate) struct Evidence {
    /// An index of [`Examiner::cases`].
    pub(crate) case: usize,
    /// It ends in the frame that the picture is of.
    pub(crate) recording: Recording,
    pub(crate) picture: Canvas,
    /// The first cell that is wrong.
    pub(crate) cell: Option<Cell>,
    /// The checkpoint that was compared.
    checkpoint: Option<usize>,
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
        let expect = |solution: &Project, language| {
            let play = |case| Expected::of(solution, case, &manifest, &checks, language);
            match exercise.is_packed() {
                true => results::read(&exercise.folder, &manifest, &cases, language),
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
        let assets = solution.assets;
        Ok(Self { manifest, cases, expected, translations, checks, assets, language })
    }

    /// The picture to aim for in a case.
    pub(crate) fn goal(&self, case: usize) -> &Canvas {
        &self.expected[case].goal
    }

    /// What the model showed where the evidence is from.
    pub(crate) fn goal_of(&self, evidence: &Evidence) -> &Canvas {
        let expected = &self.expected[evidence.case];
        let earlier =
            evidence.checkpoint.filter(|checkpoint| checkpoint + 1 < expected.sights.len());
        earlier.map_or(&expected.goal, |checkpoint| &expected.sights[checkpoint].pixels)
    }

    /// Gives a program those of the exercise's scenes and banks that it has none of its own for.
    pub(crate) fn furnish(&self, mut project: Project) -> Project {
        project.assets.complete_from(&self.assets);
        project
    }

    pub(crate) fn mark(&self, project: Project) -> Marks {
        let project = &self.furnish(project);
        let script = project.script(&[]);
        let mut marking = Marking::new(self, project);
        let mut parts: Vec<Mark> = Vec::new();
        for (part, check) in self.manifest.parts.iter().zip(&self.checks) {
            let earlier_fails = parts
                .iter()
                .zip(&self.manifest.parts)
                .any(|(mark, part)| part.runs() && matches!(mark, Mark::Failed(..)));
            parts.push(match marking.run_part(part, check.as_ref(), script.start().is_some()) {
                _ if part.is_manual => Mark::Manual,
                Err((reason, evidence)) => Mark::Failed(reason, evidence.map(|evidence| *evidence)),
                // An empty program keeps every limit, so rules alone earn nothing.
                Ok(()) if !part.runs() && earlier_fails => {
                    Mark::Failed(Message::new("mark-earlier-first"), None)
                }
                Ok(()) => broken_rule(&part.rules, &script, self.language)
                    .map_or(Mark::Passed, |reason| Mark::Failed(reason, None)),
            });
        }
        let failure = parts.iter().find_map(|mark| {
            if let Mark::Failed(_, evidence) = mark { evidence.clone() } else { None }
        });
        Marks { condition: marking.condition, evidence: failure.or(marking.first), parts }
    }
}

fn broken_rule(rules: &Rules, script: &Script, language: Language) -> Option<Message> {
    let named = |id: &&'static str| match FEATURES.contains(id) || *id == "helper" {
        true => Message::new(format!("mark-feature-{id}")),
        false => Message::new("wanted-word").with("word", Words::of(language).spell(id)),
    };
    let missing = rules
        .uses
        .iter()
        .find(|id| !script.uses(id))
        .map(|id| Message::new("mark-must-use").with("what", named(id)));
    let banned = rules
        .avoids
        .iter()
        .find(|id| script.uses(id))
        .map(|id| Message::new("mark-must-avoid").with("what", named(id)));
    let limit = rules.most_statements.filter(|limit| script.statement_count() > *limit);
    missing.or(banned).or(limit.map(|limit| {
        Message::new("mark-too-long").with("count", script.statement_count()).with("limit", limit)
    }))
}
