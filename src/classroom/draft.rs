//! Drafts an exercise from its solution, with parts that fit what the solution is seen to do.

use std::path::Path;

use super::Exercise;
use super::case::{Case, Trial};
use super::exercise::{MANIFEST, SOLUTION, STARTER};
use super::hand_in::belongings;
use super::manifest::World;
use super::names;
use super::sight::Sight;
use crate::bank::Cell;
use crate::files::{self, BankFile, Files, Folder, Project, Refusal, Setup};
use crate::locale::{Language, Message, Words, fold};
use crate::script::{Role, Script, highlight};
use crate::stage::Stage;

/// A solution that has not ended after this much work is taken for a game.
const MOST_WORK: u64 = 20_000_000;

const SEEDS: [u64; 3] = [1, 2, 3];

/// What is typed in each world of a solution that asks. Small numbers also pass for texts.
const ANSWERS: [[u8; 8]; 2] = [[3, 5, 2, 4, 6, 1, 7, 0], [7, 2, 6, 3, 1, 5, 4, 0]];

/// What is worth comparing, and in which worlds. With no aspects, a person has to judge.
#[derive(Clone, Default)]
struct Plan {
    /// The answers of each world.
    worlds: Vec<Vec<u8>>,
    is_random: bool,
    aspects: Vec<&'static str>,
    has_checkpoints: bool,
}

/// The files of a sound exercise called `id`, whose prose is in `language`.
pub(crate) fn draft(solution: &Path, id: &str, language: Language) -> Result<Files, Message> {
    let path = files::find(solution, ".bal");
    let project = Project::open(&path, &[])?;
    let (setup, script) = (compile(&project, language)?, project.script(&[]));
    if script.statement_count() == 0 {
        return Err(Message::new("new-empty").in_file(&project.file));
    }
    let starter = starter(&project, &script, language);
    let plan = Plan::of(&setup, &compile(&starter, language)?)
        .map_err(|problem| problem.in_file(&project.file))?;
    let texts = [
        (SOLUTION, project.source.clone()),
        (STARTER, starter.source),
        ("statement.md", statement(id, language)),
    ];
    let mut common = shared_by_all(belongings(&files::split(&path).0, &project)?);
    common.extend(texts.map(|(name, text)| (name.to_owned(), text.into_bytes())));
    let attempt = |plan: Plan| {
        let manifest = (MANIFEST.to_owned(), plan.manifest(&script, language).into_bytes());
        let files = [common.clone(), vec![manifest]].concat();
        let folder =
            Folder::in_memory("", files.iter().cloned().map(|(path, bytes)| (path, Ok(bytes))));
        let problems = Exercise { id: id.to_owned(), folder }.problems(language);
        problems.into_iter().next().map_or(Ok(files), Err)
    };
    attempt(plan.clone())
        .or_else(|_| attempt(Plan { has_checkpoints: false, ..plan }))
        .or_else(|_| attempt(Plan::default()))
}

/// Renames the classic banks that are one program's own, and their names files, to be the folder's.
fn shared_by_all(files: Files) -> Files {
    let owner = |name: &str| BankFile::of(names::stem(name))?.owner;
    let (own, others): (Files, Files) =
        files.into_iter().partition(|(name, _)| owner(name).is_some());
    let renamed = own.into_iter().map(|(name, bytes)| {
        let name = fold(&name);
        (format!("baltik{}", &name[owner(&name).unwrap_or_default().len()..]), bytes)
    });
    let renamed: Files = renamed.collect();
    let number = |name: &str| files::bank_number(names::stem(name));
    let is_hidden = |name: &str| {
        number(name).is_some() && renamed.iter().any(|(own, _)| number(own) == number(name))
    };
    let others: Files = others.into_iter().filter(|(name, _)| !is_hidden(name)).collect();
    [others, renamed].concat()
}

fn compile(project: &Project, language: Language) -> Result<Setup, Message> {
    Setup::of_script(project.clone(), &[], language).map_err(Refusal::summary)
}

/// An invitation to write, after the scene that the solution opens with, if it does.
fn starter(project: &Project, script: &Script, language: Language) -> Project {
    let own = script.language();
    let mut pieces = project.source.lines().map(|line| {
        let pieces = highlight(line, own).into_iter().filter(|(_, role)| *role != Role::Comment);
        Vec::from_iter(pieces.map(|(bytes, role)| (&line[bytes], role)))
    });
    let opening = match pieces.find(|pieces| !pieces.is_empty()).as_deref() {
        Some([(word, _), (name, Role::Text)])
            if Words::of(own).id(&fold(word)) == Some("scene") =>
        {
            format!("{word} {name}\n\n")
        }
        _ => String::new(),
    };
    Project { source: format!("{opening}// {}\n", language.say("new-starter")), ..project.clone() }
}

fn statement(id: &str, language: Language) -> String {
    let name = names::tidy(&id.replace(['-', '_'], " "));
    let (first, rest) = name.split_at(name.ceil_char_boundary(1));
    let [summary, task, hint] = ["new-summary", "new-task", "new-hint"].map(|id| language.say(id));
    format!("# {}{rest}\n\n{summary}\n\n## {task}\n\n*{hint}*\n", first.to_uppercase())
}

fn play(setup: &Setup, seed: u64, answers: &[u8]) -> Result<Trial, Message> {
    let answers = answers.iter().map(u8::to_string).collect();
    let world = World { seeds: vec![seed], answers, ..World::default() };
    let case = Case::all_in(&Folder::in_memory("", []), 0, &world)?.swap_remove(0);
    Ok(case.play(setup, MOST_WORK))
}

/// Plays with as few of the answers as the program asks for, and gives those.
fn play_answering(setup: &Setup, seed: u64, answers: &[u8]) -> Result<(Trial, Vec<u8>), Message> {
    let mut count = 0;
    loop {
        let trial = play(setup, seed, &answers[..count])?;
        if trial.subject.run.stage().console.prompt().is_none() || count == answers.len() {
            return Ok((trial, answers[..count].to_vec()));
        }
        count += 1;
    }
}

impl Plan {
    fn of(solution: &Setup, starter: &Setup) -> Result<Self, Message> {
        let (mut plan, before) = (Self::default(), play(starter, 0, &[])?);
        for answers in &ANSWERS {
            let (mut courses, mut given) = (Vec::new(), Vec::new());
            for seed in SEEDS {
                let (trial, asked) = play_answering(solution, seed, answers)?;
                let run = &trial.subject.run;
                // With answers or keys that it did not expect, a sound program may fail too.
                let is_its_fault = run.fault().is_some() && trial.subject.events.is_empty();
                if let Some(problem) = solution.breakdown(&trial.subject).filter(|_| is_its_fault) {
                    return Err(problem);
                }
                if !run.is_over() || run.fault().is_some() {
                    return Ok(Self::default());
                }
                for (stage, _) in &trial.checkpoints {
                    plan.aspects.extend(changes(before.subject.run.stage(), stage));
                }
                let mut sights: Vec<_> =
                    trial.checkpoints.iter().map(|(stage, _)| Sight::of(stage)).collect();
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

    fn manifest(&self, script: &Script, language: Language) -> String {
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
        let feature =
            ["recursion", "helper", "loop"].into_iter().find(|feature| script.uses(feature));
        if let Some(feature) = feature.filter(|_| !self.aspects.is_empty()) {
            let about = Message::new("new-about-rules").with("count", script.statement_count());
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
fn changes(before: &Stage, after: &Stage) -> impl Iterator<Item = &'static str> + use<> {
    let conjured: Vec<_> =
        Cell::all().filter(|cell| before.item(*cell) != after.item(*cell)).collect();
    let mut explained = before.clone();
    conjured.iter().for_each(|cell| explained.put(after.item(*cell), *cell));
    let aspects = [
        ("cells", !conjured.is_empty()),
        ("pixels", explained.background().pixels() != after.background().pixels()),
        ("printed", !Sight::of(after).printed.is_empty()),
        ("texts", !after.placed_texts().is_empty()),
        ("position", before.wizard.cell != after.wizard.cell),
    ];
    aspects.into_iter().filter_map(|(aspect, differs)| differs.then_some(aspect))
}
