//! `expected.json`: what the model solution does, which a pupils' edition has in its place.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::case::Case;
use super::checkpoint::Checkpoint;
use super::conduct::Conduct;
use super::exercise::{EXPECTED, Exercise};
use super::manifest::{Manifest, Part, When};
use super::model::Expected;
use crate::core::bank::{Facing, Grid, ItemId, LARGEST_PICTURE};
use crate::core::canvas::Canvas;
use crate::core::locale::{Language, Message, Words, fold};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Results {
    format: u64,
    /// By the languages' codes. A solution's texts are translated, so each has results of its own,
    /// unless they are the same as the English ones.
    results: BTreeMap<String, Vec<StoredCase>>,
    /// PNGs in Base64, by the names that the results use.
    pictures: BTreeMap<String, String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredCase {
    case: Identity,
    work: u64,
    goal: String,
    checkpoints: Vec<StoredCheckpoint>,
    conduct: Option<Conduct>,
}

/// What tells one case from another, so that results are never held against the wrong one.
#[derive(PartialEq, Serialize, Deserialize)]
struct Identity {
    seed: u64,
    start: Option<String>,
    input: Option<String>,
    answers: Vec<String>,
    set: Vec<(String, String)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredCheckpoint {
    /// Only a large scene has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sides: Option<(i32, i32)>,
    cells: Vec<u32>,
    picture: String,
    wizard: StoredWizard,
    printed: Vec<String>,
    texts: Vec<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct StoredWizard {
    x: i32,
    y: i32,
    facing: String,
}

impl Identity {
    fn of(case: &Case, manifest: &Manifest) -> Self {
        let world = &manifest.worlds[case.world];
        Self {
            seed: case.seed,
            start: world.start.clone(),
            input: world.input.clone(),
            answers: world.answers.clone(),
            set: world.settings.clone(),
        }
    }
}

impl Results {
    pub(super) fn new() -> Self {
        Self { format: VERSION, results: BTreeMap::new(), pictures: BTreeMap::new() }
    }

    /// Adds what is expected in each case. English has to come first.
    pub(super) fn add<'a>(
        &mut self,
        language: Language,
        manifest: &Manifest,
        cases: impl Iterator<Item = (&'a Case, &'a Expected)>,
    ) {
        let cases = Vec::from_iter(cases.map(|(case, expected)| StoredCase {
            case: Identity::of(case, manifest),
            work: expected.work,
            goal: self.store_picture(&expected.goal),
            checkpoints: expected.checkpoints.iter().map(|it| self.store_checkpoint(it)).collect(),
            conduct: Some(expected.conduct.clone()),
        }));
        if self.results.get(Language::English.code()) != Some(&cases) {
            self.results.insert(language.code().to_owned(), cases);
        }
    }

    fn store_checkpoint(&mut self, checkpoint: &Checkpoint) -> StoredCheckpoint {
        let (cell, facing) = checkpoint.wizard;
        StoredCheckpoint {
            sides: Some(checkpoint.grid)
                .filter(|it| *it != Grid::USUAL)
                .map(|it| (it.columns(), it.rows())),
            cells: checkpoint.cells.iter().map(|item| item.number()).collect(),
            picture: self.store_picture(&checkpoint.pixels),
            wizard: StoredWizard { x: cell.x(), y: cell.y(), facing: facing.id().to_owned() },
            printed: checkpoint.printed.clone(),
            texts: checkpoint.texts.clone(),
        }
    }

    fn store_picture(&mut self, canvas: &Canvas) -> String {
        let name = format!("{}x{}-{}", canvas.width(), canvas.height(), canvas.hash());
        let png = || BASE64_STANDARD.encode(canvas.to_png().unwrap_or_default());
        self.pictures.entry(name.clone()).or_insert_with(png);
        name
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

/// What is expected in each of `cases`.
pub(super) fn read(
    exercise: &Exercise,
    manifest: &Manifest,
    cases: &[Case],
    language: Language,
) -> Result<Vec<Expected>, Message> {
    let folder = &exercise.folder;
    let name = folder.find(EXPECTED).unwrap_or_else(|| EXPECTED.to_owned());
    let refuse = |problem: Message| problem.in_file(&folder.shown(&name));
    let damaged = || refuse(Message::new("pack-version"));
    let file = serde_json::from_str(&folder.read_text(&name)?).ok();
    let file = file.filter(|file: &Results| file.format == VERSION).ok_or_else(damaged)?;
    let stored = [language, Language::English].map(|language| file.results.get(language.code()));
    let stored = stored[0].or(stored[1]).ok_or_else(damaged)?;
    let mut reader =
        Reader { stored: &file.pictures, pictures: BTreeMap::new(), untold: untold(exercise)? };
    let expected: Option<Vec<_>> = stored.iter().map(|case| reader.expected(case)).collect();
    let expected = expected.ok_or_else(damaged)?;
    let fits = |(case, stored): (&Case, &StoredCase)| {
        let compares = |part: &&Part| part.applies_to(case) && !part.comparison.aspects.is_empty();
        let is_covered = |part: &Part| match part.comparison.when {
            When::Checkpoint(index) => index < stored.checkpoints.len(),
            When::End | When::Checkpoints => !stored.checkpoints.is_empty(),
        };
        stored.case == Identity::of(case, manifest)
            && manifest.parts.iter().filter(compares).all(is_covered)
    };
    let is_fresh = stored.len() == cases.len() && cases.iter().zip(stored).all(fits);
    is_fresh.then_some(expected).ok_or_else(|| refuse(Message::new("pack-stale")))
}

/// The conduct of a model whose edition does not tell it, as far as the pupil can see it: every
/// scene that came along is meant, and Baltík walks unless the task speaks of jumping.
fn untold(exercise: &Exercise) -> Result<Conduct, Message> {
    let speaks_of_jumping = |language| {
        let starter = exercise.starter(language).map(|starter| starter.source).unwrap_or_default();
        let task = fold(&(exercise.statement(language) + &starter));
        task.contains(&fold(Words::of(language).spell("jump")))
    };
    let assets = exercise.furnishings(Language::English)?.assets;
    Ok(Conduct {
        scenes: assets.scenes().map(|(name, _)| name.to_owned()).collect(),
        only_walks: !Language::ALL.into_iter().any(speaks_of_jumping),
        wipes: true,
        ..Conduct::default()
    })
}

struct Reader<'a> {
    stored: &'a BTreeMap<String, String>,
    /// Those that have been decoded, by their names.
    pictures: BTreeMap<String, Arc<Canvas>>,
    untold: Conduct,
}

impl Reader<'_> {
    fn expected(&mut self, case: &StoredCase) -> Option<Expected> {
        let pauses = case.checkpoints.len().saturating_sub(1);
        Some(Expected {
            work: case.work,
            conduct: case.conduct.clone().unwrap_or(Conduct { pauses, ..self.untold.clone() }),
            checkpoints: case
                .checkpoints
                .iter()
                .map(|it| self.checkpoint(it))
                .collect::<Option<_>>()?,
            goal: Arc::unwrap_or_clone(self.picture(&case.goal)?),
        })
    }

    fn checkpoint(&mut self, stored: &StoredCheckpoint) -> Option<Checkpoint> {
        let cells: Option<Vec<_>> =
            stored.cells.iter().map(|item| ItemId::new((*item).into())).collect();
        let StoredWizard { x, y, facing } = &stored.wizard;
        let facing = Facing::ALL.into_iter().find(|own| own.id() == facing)?;
        let grid =
            stored.sides.map_or(Some(Grid::USUAL), |(columns, rows)| Grid::new(columns, rows))?;
        Some(Checkpoint {
            grid,
            cells: cells.filter(|cells| cells.len() == grid.count())?,
            pixels: self.picture(&stored.picture)?,
            wizard: (grid.cell((*x).into(), (*y).into())?, facing),
            printed: stored.printed.clone(),
            texts: stored.texts.clone(),
        })
    }

    fn picture(&mut self, name: &str) -> Option<Arc<Canvas>> {
        if !self.pictures.contains_key(name) {
            let png = BASE64_STANDARD.decode(self.stored.get(name)?).ok()?;
            self.pictures
                .insert(name.to_owned(), Arc::new(Canvas::decoded(&png, LARGEST_PICTURE)?));
        }
        self.pictures.get(name).cloned()
    }
}
