//! Plays a solution to see what is worth comparing, and writes that down as a manifest.

use super::trial::{Compiled, MOST_WORK};
use crate::classroom::checkpoint::Checkpoint;
use crate::core::locale::{Language, Message};
use crate::core::stage::Stage;

const SEEDS: [u64; 3] = [1, 2, 3];

/// What is worth comparing, and in which worlds. With no aspects, a person has to judge.
#[derive(Clone, Default)]
pub(super) struct Plan {
    /// The answers of each world.
    pub(super) worlds: Vec<Vec<String>>,
    pub(super) is_random: bool,
    pub(super) aspects: Vec<&'static str>,
    pub(super) has_checkpoints: bool,
    /// No aspect compares them, so a person has to.
    pub(super) has_sprites: bool,
    /// The construct that a rule asks for.
    pub(super) feature: Option<&'static str>,
}

impl Plan {
    /// `worlds` has the answers to try.
    pub(super) fn of(
        solution: &Compiled,
        starter: &Compiled,
        worlds: &[Vec<String>],
    ) -> Result<Self, Message> {
        let (mut plan, before) = (Self::default(), starter.play(0, &[], MOST_WORK)?);
        let start = &before.stops[0];
        for answers in worlds {
            let (mut courses, mut given) = (Vec::new(), Vec::new());
            for seed in SEEDS {
                let (trial, asked) = solution.play_answering(seed, answers)?;
                // With answers or keys that it did not expect, a sound program may fail too.
                let is_its_fault =
                    trial.judged.run.fault().is_some() && trial.judged.events.is_empty();
                if let Some(problem) =
                    solution.setup.breakdown(&trial.judged).filter(|_| is_its_fault)
                {
                    return Err(problem);
                }
                if !trial.has_finished() {
                    return Ok(Self::default());
                }
                // What an opening "press a key" shows is no part of the result.
                let (opening, stops) =
                    trial.stops.split_at(usize::from(solution.outline.has_opening()));
                for stop in stops {
                    plan.aspects.extend(changes(&start.0, opening.first().unwrap_or(start), stop));
                    plan.has_sprites |= stop.0.sprites.count() > 0;
                }
                let mut checkpoints: Vec<_> =
                    stops.iter().map(|(_, checkpoint)| checkpoint.clone()).collect();
                checkpoints.dedup();
                plan.has_checkpoints |= checkpoints.len() > 1;
                courses.push(checkpoints);
                given = std::cmp::max_by_key(given, asked, Vec::len);
            }
            plan.is_random |= courses.iter().any(|course| *course != courses[0]);
            if !plan.worlds.contains(&given) {
                plan.worlds.push(given);
            }
            if plan.worlds[0].is_empty() {
                break;
            }
        }
        plan.aspects.sort_unstable();
        plan.aspects.dedup();
        // Who builds or draws may end anywhere.
        if plan.aspects.iter().any(|aspect| ["cells", "pixels"].contains(aspect)) {
            plan.aspects.retain(|aspect| *aspect != "position");
        }
        Ok(plan)
    }

    /// `count` is the length of the solution.
    pub(super) fn manifest(&self, count: usize, language: Language) -> String {
        let note = |id| format!("# {}", language.say(id));
        let part = |kind: &str, points: u32| {
            let title = Message::new(format!("new-part-{kind}")).text(language);
            format!("\n[[part]]\ntitle = \"{title}\"\npoints = {points}")
        };
        let mut lines = vec!["format = 1\n".to_owned(), note("new-about-world")];
        lines.extend(self.is_random.then(|| note("new-about-seeds")));
        for answers in self.worlds.iter().filter(|_| !self.aspects.is_empty()) {
            lines.push("[[world]]".to_owned());
            lines.push(format!(
                "seeds = {:?}",
                &SEEDS[..if self.is_random { SEEDS.len() } else { 1 }]
            ));
            if !answers.is_empty() {
                let answers = Vec::from_iter(answers.iter().map(|answer| in_toml(answer)));
                let answers = format!("answers = [{}]", answers.join(", "));
                lines.extend([note("new-about-answers"), answers]);
            }
        }
        for aspect in &self.aspects {
            lines.extend([
                part(aspect, 3),
                note("new-about-compare"),
                format!("compare = \"{aspect}\""),
            ]);
            lines.extend((*aspect == "position").then(|| note("new-about-route")));
            if self.has_checkpoints {
                lines.extend([note("new-about-checkpoints"), "at = \"checkpoints\"".to_owned()]);
            }
        }
        if let Some(feature) = self.feature {
            let about = Message::new("new-about-rules").with("count", count);
            lines.extend([
                part(feature, 1),
                format!("# {}", about.text(language)),
                format!("uses = \"{feature}\""),
            ]);
        }
        if self.aspects.is_empty() {
            lines.extend([part("manual", 5), note("new-about-manual"), "manual = true".to_owned()]);
        } else if self.has_sprites {
            lines.extend([part("sprites", 3), note("new-about-sprites"), "manual = true".into()]);
        }
        lines.join("\n") + "\n"
    }
}

pub(super) fn in_toml(answer: &str) -> String {
    match answer.parse::<i64>() {
        Ok(number) if number.to_string() == answer => answer.to_owned(),
        _ => serde_json::Value::from(answer).to_string(),
    }
}

/// The aspects in which a stage differs from the starter's. Pixels count if items do not explain them.
/// Words count if the opening has not shown them.
fn changes(
    before: &Stage,
    (opening, greeting): &(Stage, Checkpoint),
    (after, checkpoint): &(Stage, Checkpoint),
) -> impl Iterator<Item = &'static str> + use<> {
    let conjured: Vec<_> =
        after.grid().cells().filter(|cell| before.item(*cell) != after.item(*cell)).collect();
    let mut explained = before.clone();
    conjured.iter().for_each(|cell| explained.put(after.item(*cell), *cell));
    let aspects = [
        ("cells", !conjured.is_empty()),
        ("pixels", explained.background().pixels() != after.background().pixels()),
        ("printed", checkpoint.printed.len() > greeting.printed.len()),
        ("texts", after.placed_texts().iter().any(|text| !opening.placed_texts().contains(text))),
        ("position", before.wizard.cell != after.wizard.cell),
    ];
    aspects.into_iter().filter_map(|(aspect, differs)| differs.then_some(aspect))
}
