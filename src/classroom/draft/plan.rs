//! Plays a solution to see what is worth comparing, and writes that down as a manifest.

use std::sync::Arc;

use crate::bank::Cell;
use crate::classroom::case::Case;
use crate::classroom::manifest::World;
use crate::classroom::player::Player;
use crate::classroom::sight::Sight;
use crate::files::{Folder, Project, Refusal, Setup};
use crate::locale::{Language, Message};
use crate::run::Subject;
use crate::run::outline::Outline;
use crate::stage::Stage;

/// A solution that has not ended after this much work is taken for a game.
const MOST_WORK: u64 = 20_000_000;

const SEEDS: [u64; 3] = [1, 2, 3];

/// What is typed in each world of a solution that asks. Small numbers also pass for texts.
const ANSWERS: [[u8; 8]; 2] = [[3, 5, 2, 4, 6, 1, 7, 0], [7, 2, 6, 3, 1, 5, 4, 0]];

/// What is worth comparing, and in which worlds. With no aspects, a person has to judge.
#[derive(Clone, Default)]
pub(super) struct Plan {
    /// The answers of each world.
    pub(super) worlds: Vec<Vec<u8>>,
    pub(super) is_random: bool,
    pub(super) aspects: Vec<&'static str>,
    pub(super) has_checkpoints: bool,
    /// The construct that a rule asks for.
    pub(super) feature: Option<&'static str>,
}

/// A program that is ready to be played.
pub(super) struct Compiled {
    setup: Setup,
    pub(super) outline: Arc<Outline>,
}

/// A program played to its end.
struct Trial {
    subject: Subject,
    /// At each wait for a key, and then at the end.
    stages: Vec<Stage>,
}

pub(super) fn compile(project: &Project, language: Language) -> Result<Compiled, Message> {
    let setup = Setup::of_script(project.clone(), &[], language).map_err(Refusal::summary)?;
    Ok(Compiled { setup, outline: Arc::new(project.script(&[]).outline()) })
}

fn play(program: &Compiled, seed: u64, answers: &[u8]) -> Result<Trial, Message> {
    let answers = answers.iter().map(u8::to_string).collect();
    let world = World { seeds: vec![seed], answers, ..World::default() };
    let case = Case::all_in(&Folder::in_memory("", []), 0, &world)?.swap_remove(0);
    let (setup, outline, mut stages) =
        (program.setup.clone(), Arc::clone(&program.outline), Vec::new());
    let player = Player { case: &case, setup, outline, words: &[], work_limit: MOST_WORK };
    let subject = player.play(0, |subject| stages.push(subject.run.stage().clone()));
    Ok(Trial { subject, stages })
}

/// Plays with as few of the answers as the program asks for, and gives those.
fn play_answering(
    program: &Compiled,
    seed: u64,
    answers: &[u8],
) -> Result<(Trial, Vec<u8>), Message> {
    let mut count = 0;
    loop {
        let trial = play(program, seed, &answers[..count])?;
        if trial.subject.run.stage().console.prompt().is_none() || count == answers.len() {
            return Ok((trial, answers[..count].to_vec()));
        }
        count += 1;
    }
}

impl Plan {
    pub(super) fn of(solution: &Compiled, starter: &Compiled) -> Result<Self, Message> {
        let (mut plan, before) = (Self::default(), play(starter, 0, &[])?);
        for answers in &ANSWERS {
            let (mut courses, mut given) = (Vec::new(), Vec::new());
            for seed in SEEDS {
                let (trial, asked) = play_answering(solution, seed, answers)?;
                let run = &trial.subject.run;
                // With answers or keys that it did not expect, a sound program may fail too.
                let is_its_fault = run.fault().is_some() && trial.subject.events.is_empty();
                if let Some(problem) =
                    solution.setup.breakdown(&trial.subject).filter(|_| is_its_fault)
                {
                    return Err(problem);
                }
                if !(run.is_over() || trial.subject.is_closing()) || run.fault().is_some() {
                    return Ok(Self::default());
                }
                // What an opening "press a key" shows is no part of the result.
                let (opening, stages) =
                    trial.stages.split_at(usize::from(solution.outline.has_opening()));
                let before = before.subject.run.stage();
                for stage in stages {
                    plan.aspects.extend(changes(before, opening.first().unwrap_or(before), stage));
                }
                let mut sights: Vec<_> = stages.iter().map(Sight::of).collect();
                sights.dedup();
                plan.has_checkpoints |= sights.len() > 1;
                courses.push(sights);
                given = std::cmp::max_by_key(given, asked, Vec::len);
            }
            plan.is_random |= courses.iter().any(|course| *course != courses[0]);
            plan.worlds.push(given);
            if plan.worlds[0].is_empty() {
                break;
            }
        }
        plan.aspects.sort_unstable();
        plan.aspects.dedup();
        // Where Baltík ends matters only if walking is all that the task is.
        if plan.aspects.len() > 1 {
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
                lines.extend([note("new-about-answers"), format!("answers = {answers:?}")]);
            }
        }
        if self.aspects.is_empty() {
            lines.extend([part("manual", 5), note("new-about-manual"), "manual = true".to_owned()]);
        }
        for aspect in &self.aspects {
            lines.extend([
                part(aspect, 3),
                note("new-about-compare"),
                format!("compare = \"{aspect}\""),
            ]);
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
        lines.join("\n") + "\n"
    }
}

/// The aspects in which a stage differs from the starter's. Pixels count if items do not explain them.
/// Words count if the opening has not shown them.
fn changes(
    before: &Stage,
    opening: &Stage,
    after: &Stage,
) -> impl Iterator<Item = &'static str> + use<> {
    let conjured: Vec<_> =
        Cell::all().filter(|cell| before.item(*cell) != after.item(*cell)).collect();
    let mut explained = before.clone();
    conjured.iter().for_each(|cell| explained.put(after.item(*cell), *cell));
    let aspects = [
        ("cells", !conjured.is_empty()),
        ("pixels", explained.background().pixels() != after.background().pixels()),
        ("printed", Sight::of(after).printed.len() > Sight::of(opening).printed.len()),
        ("texts", after.placed_texts().iter().any(|text| !opening.placed_texts().contains(text))),
        ("position", before.wizard.cell != after.wizard.cell),
    ];
    aspects.into_iter().filter_map(|(aspect, differs)| differs.then_some(aspect))
}
