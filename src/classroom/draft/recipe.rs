//! An exercise as a teacher makes it in the studio: a project, and what is to be said and counted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::plan::{Plan, in_toml};
use super::trial::Compiled;
use super::{FEATURES, answers, shared_by_all, starter};
use crate::classroom::exercise::{Exercise, MANIFEST, SOLUTION, STARTER};
use crate::classroom::marking::Examiner;
use crate::core::locale::{Language, Message, Words, check_length, fold};
use crate::core::script::{Role, highlight};
use crate::project::{Bundle, Folder, belongings, names};

const VERSION: u64 = 1;

/// What can be ticked as counting, by its id, with the points that it starts with.
const CRITERIA: [(&str, u32); 10] = [
    ("cells", 3),
    ("position", 3),
    ("pixels", 3),
    ("printed", 3),
    ("texts", 3),
    ("loop", 1),
    ("helper", 1),
    ("recursion", 1),
    ("short", 1),
    ("manual", 3),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Recipe {
    format: u64,
    pub(crate) title: String,
    /// In Markdown.
    pub(crate) statement: String,
    /// Where the teacher has changed what is suggested, by the criterion's id. 0 points is no part.
    pub(crate) points: BTreeMap<String, u32>,
    /// The ids of words. With none the palette is the usual one.
    pub(crate) palette: Vec<String>,
}

pub(crate) struct Criterion {
    pub(crate) id: &'static str,
    pub(crate) title: String,
    /// What it gets once it is ticked.
    pub(crate) usual: u32,
    pub(crate) is_suggested: bool,
}

/// What comes of a recipe and its solution.
pub(crate) struct Made {
    /// Those that make sense for this solution.
    pub(crate) criteria: Vec<Criterion>,
    /// The ids of the words that the solution has.
    pub(crate) words: Vec<&'static str>,
    pub(crate) exercise: Exercise,
    /// With any of these it cannot be used.
    pub(crate) problems: Vec<Message>,
    /// The cheats that it lets pass, and the harmless variants that it fails.
    pub(crate) misjudgements: Vec<Message>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            format: VERSION,
            title: String::new(),
            statement: String::new(),
            points: BTreeMap::new(),
            palette: Vec::new(),
        }
    }
}

impl Recipe {
    /// Its file in the project's folder.
    pub(crate) const FILE: &str = "baltik-exercise.json";

    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        check_length(text.len())?;
        serde_json::from_str(text)
            .ok()
            .filter(|it: &Self| it.format == VERSION)
            .ok_or_else(|| Message::new("project-version"))
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    pub(crate) fn points_of(&self, criterion: &Criterion) -> u32 {
        self.points.get(criterion.id).copied().unwrap_or(if criterion.is_suggested {
            criterion.usual
        } else {
            0
        })
    }

    /// A name for its folder, from its title.
    fn id(&self) -> String {
        let title = fold(&self.title);
        let words = title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
        names::portable(&String::from_iter(Vec::from_iter(words).join("-").chars().take(40)))
    }

    /// `solution` has the scenes and banks of `folder`. A scene that it opens with becomes the start.
    pub(crate) fn make(
        &self,
        folder: &Folder,
        solution: &Bundle,
        language: Language,
    ) -> Result<Made, Message> {
        let (compiled, script) = (Compiled::of(solution, language)?, solution.script(&[]));
        let (starter, own) = (starter(solution, &script, language), script.language());
        let opening = starter.source.lines().next().filter(|line| !line.starts_with("//"));
        let start = opening.and_then(|line| line.split('"').nth(1));
        if compiled.outline.lines.len() <= usize::from(start.is_some()) {
            return Err(Message::new("recipe-no-solution"));
        }
        let plan = Plan::of(
            &compiled,
            &Compiled::of(&starter, language)?,
            &answers::worlds(&compiled, &solution.source),
        )?;
        let mut lines = Vec::from_iter(solution.source.split_inclusive('\n'));
        let is_code = |line: &&str| {
            highlight(line.trim_end(), own).iter().any(|(_, role)| *role != Role::Comment)
        };
        lines
            .iter()
            .position(is_code)
            .filter(|_| start.is_some())
            .inspect(|at| _ = lines.remove(*at));
        let bare = Bundle { source: lines.concat(), ..solution.clone() };
        let count = bare.script(&[]).outline().counted().count();
        let mut common = shared_by_all(belongings(folder, solution)?);
        let statement = format!(
            "# {}\n\n{}\n",
            names::tidy(&self.title),
            self.statement.trim().replace('\n', "\n\n")
        );
        let invitation = starter.source.lines().last().unwrap_or_default().to_owned() + "\n";
        common.extend(
            [(SOLUTION, bare.source.clone()), (STARTER, invitation), ("statement.md", statement)]
                .map(|(name, text)| (name.to_owned(), text.into_bytes())),
        );
        let exercise_with = |parts: &[(&str, String, u32)]| {
            let manifest =
                (MANIFEST.to_owned(), self.manifest(&plan, start, parts, count).into_bytes());
            Exercise {
                id: self.id(),
                folder: Folder::holding("", [common.clone(), vec![manifest]].concat()),
                is_built_in: false,
            }
        };
        let does_work = |feature: &'static str| {
            let parts = Vec::from_iter(
                plan.aspects.iter().chain([&feature]).map(|id| (*id, String::new(), 1)),
            );
            script.uses(feature)
                && !plan.aspects.is_empty()
                && Examiner::new(&exercise_with(&parts), language)
                    .is_ok_and(|it| it.model_works_with(feature))
        };
        let criteria = criteria(
            &plan,
            &Vec::from_iter(FEATURES.into_iter().filter(|it| does_work(it))),
            count,
            language,
        );
        let mut parts =
            Vec::from_iter(criteria.iter().map(|it| (it.id, it.title.clone(), self.points_of(it))));
        parts.retain(|(.., points)| *points > 0);
        let exercise = exercise_with(&parts);
        let lacks = [
            ("recipe-no-title", self.title.trim().is_empty()),
            ("recipe-no-statement", self.statement.trim().is_empty()),
            ("recipe-no-parts", parts.is_empty()),
        ];
        let mut problems = exercise.problems(language);
        let mut misjudgements =
            if problems.is_empty() { exercise.flaws(language) } else { Vec::new() };
        misjudgements.extend(
            (start.is_none() && script.uses("scene")).then(|| Message::new("recipe-late-scene")),
        );
        problems.extend(
            lacks.into_iter().filter(|(_, is_lacking)| *is_lacking).map(|(id, _)| Message::new(id)),
        );
        Ok(Made { criteria, words: words(&bare.source, own), exercise, problems, misjudgements })
    }

    /// `parts` have their ids, titles and points. `count` is the length of the solution.
    fn manifest(
        &self,
        plan: &Plan,
        start: Option<&str>,
        parts: &[(&str, String, u32)],
        count: usize,
    ) -> String {
        let mut lines = vec!["format = 1".to_owned()];
        let palette = Vec::from_iter(
            self.palette.iter().map(|id| quoted(Words::of(Language::English).spell(id))),
        );
        lines.extend((!palette.is_empty()).then(|| format!("palette = [{}]", palette.join(", "))));
        for answers in plan.worlds.iter().chain(plan.worlds.is_empty().then_some(&Vec::new())) {
            lines.push(format!(
                "\n[[world]]\nseeds = {}",
                if plan.is_random { "[1, 2, 3]" } else { "[1]" }
            ));
            lines.extend(start.map(|name| format!("start = {}", quoted(name))));
            let answers = Vec::from_iter(answers.iter().map(|answer| in_toml(answer)));
            lines.extend(
                (!answers.is_empty()).then(|| format!("answers = [{}]", answers.join(", "))),
            );
        }
        for (id, title, points) in parts {
            lines.push(format!(
                "\n[[part]]\nid = \"{id}\"\ntitle = {}\npoints = {points}",
                quoted(title)
            ));
            lines.push(match *id {
                "manual" => "manual = true".to_owned(),
                "short" => format!("max_statements = {count}"),
                _ if FEATURES.contains(id) => format!("uses = \"{id}\""),
                _ if plan.has_checkpoints => format!("compare = \"{id}\"\nat = \"checkpoints\""),
                _ => format!("compare = \"{id}\""),
            });
        }
        lines.join("\n") + "\n"
    }
}

/// JSON's strings are TOML's too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// `features` are those that do some of the solution's work, the likeliest to be meant first.
fn criteria(plan: &Plan, features: &[&str], count: usize, language: Language) -> Vec<Criterion> {
    let is_compared = !plan.aspects.is_empty();
    let criterion = |(id, usual): (&'static str, u32)| {
        let is_suggested = match id {
            "manual" => !is_compared || plan.has_sprites,
            "short" | "position" if is_compared => plan.aspects.contains(&id),
            _ if features.contains(&id) => features[0] == id,
            _ => plan.aspects.contains(&id).then_some(true)?,
        };
        let title = match id {
            "short" => Message::new("recipe-short").with("count", count),
            _ => Message::new(format!("new-part-{id}")),
        };
        Some(Criterion { id, title: title.text(language), usual, is_suggested })
    };
    CRITERIA.into_iter().filter_map(criterion).collect()
}

fn words(source: &str, language: Language) -> Vec<&'static str> {
    let mut ids = Vec::new();
    for line in source.lines() {
        let pieces = highlight(line, language)
            .into_iter()
            .filter(|(_, role)| matches!(role, Role::Keyword | Role::Command));
        for id in pieces.filter_map(|(bytes, _)| Words::of(language).id(&fold(&line[bytes]))) {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
    }
    ids
}
