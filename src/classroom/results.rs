//! `expected.json`: what the model solution does, which a pupils' edition has in its place.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Map, Value, json};

use super::case::Case;
use super::checkpoint::Checkpoint;
use super::conduct::Conduct;
use super::manifest::{Manifest, Part, When};
use super::model::Expected;
use super::{Examiner, Exercise};
use crate::core::bank::{Cell, Facing, ItemId, LARGEST_PICTURE};
use crate::core::canvas::Canvas;
use crate::core::locale::{Language, Message, Words, fold};

pub(super) const FILE: &str = "expected.json";
const VERSION: u64 = 1;

/// What tells one case from another, so that results are never held against the wrong one.
fn identity(case: &Case, manifest: &Manifest) -> Value {
    let world = &manifest.worlds[case.world];
    json!({
        "seed": case.seed, "start": world.start, "input": world.input,
        "answers": world.answers, "set": world.settings,
    })
}

/// The file's text. A solution's texts are translated, so each language has results of its own,
/// unless they are the same as the English ones.
pub(super) fn write(exercise: &Exercise) -> Result<String, Message> {
    let (mut pictures, mut languages) = (Map::new(), Map::new());
    let mut stored = |canvas: &Canvas| {
        let name = format!("{}x{}-{}", canvas.width(), canvas.height(), canvas.hash());
        let png = || BASE64_STANDARD.encode(canvas.to_png().unwrap_or_default()).into();
        pictures.entry(name.clone()).or_insert_with(png);
        name
    };
    for language in Language::ALL {
        let examiner = Examiner::new(exercise, language)?;
        let cases = examiner.cases.iter().zip(&examiner.expected).map(|(case, expected)| {
            let checkpoints = Value::from_iter(expected.checkpoints.iter().map(|checkpoint| {
                let (cell, facing) = checkpoint.wizard;
                json!({
                    "cells": Vec::from_iter(checkpoint.cells.iter().map(|item| item.number())),
                    "picture": stored(&checkpoint.pixels),
                    "wizard": {"x": cell.x(), "y": cell.y(), "facing": facing.id()},
                    "printed": checkpoint.printed,
                    "texts": checkpoint.texts,
                })
            }));
            json!({
                "case": identity(case, &examiner.manifest),
                "work": expected.work,
                "goal": stored(&expected.goal),
                "checkpoints": checkpoints,
                "conduct": expected.conduct.to_json(),
            })
        });
        let cases = Value::from_iter(cases);
        if languages.get(Language::English.code()) != Some(&cases) {
            languages.insert(language.code().to_owned(), cases);
        }
    }
    Ok(format!("{}\n", json!({"format": VERSION, "results": languages, "pictures": pictures})))
}

/// What is expected in each of `cases`.
pub(super) fn read(
    exercise: &Exercise,
    manifest: &Manifest,
    cases: &[Case],
    language: Language,
) -> Result<Vec<Expected>, Message> {
    let folder = &exercise.folder;
    let name = folder.find(FILE).unwrap_or_else(|| FILE.to_owned());
    let refuse = |problem: Message| problem.in_file(&folder.shown(&name));
    let damaged = || refuse(Message::new("pack-version"));
    let file: Value = serde_json::from_str(&folder.read_text(&name)?).unwrap_or_default();
    let written = [language, Language::English]
        .into_iter()
        .find_map(|language| file["results"][language.code()].as_array());
    let written = written.filter(|_| file["format"] == VERSION).ok_or_else(damaged)?;
    let mut reader =
        Reader { written: &file["pictures"], pictures: BTreeMap::new(), untold: untold(exercise)? };
    let expected: Option<Vec<_>> = written.iter().map(|case| reader.expected(case)).collect();
    let expected = expected.ok_or_else(damaged)?;
    let fits = |((case, written), expected): ((&Case, &Value), &Expected)| {
        let compares = |part: &&Part| part.applies_to(case) && !part.comparison.aspects.is_empty();
        let is_covered = |part: &Part| match part.comparison.when {
            When::Checkpoint(index) => index < expected.checkpoints.len(),
            When::End | When::Checkpoints => !expected.checkpoints.is_empty(),
        };
        written["case"] == identity(case, manifest)
            && manifest.parts.iter().filter(compares).all(is_covered)
    };
    let is_fresh =
        written.len() == cases.len() && cases.iter().zip(written).zip(&expected).all(fits);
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
    written: &'a Value,
    /// Those that have been decoded, by their names.
    pictures: BTreeMap<String, Arc<Canvas>>,
    untold: Conduct,
}

fn each<T>(list: &Value, read: impl FnMut(&Value) -> Option<T>) -> Option<Vec<T>> {
    list.as_array()?.iter().map(read).collect()
}

impl Reader<'_> {
    fn expected(&mut self, case: &Value) -> Option<Expected> {
        let checkpoints = each(&case["checkpoints"], |checkpoint| self.checkpoint(checkpoint))?;
        Some(Expected {
            work: case["work"].as_u64()?,
            conduct: match case.get("conduct") {
                Some(conduct) => Conduct::from_json(conduct)?,
                None => {
                    Conduct { pauses: checkpoints.len().saturating_sub(1), ..self.untold.clone() }
                }
            },
            checkpoints,
            goal: Arc::unwrap_or_clone(self.picture(&case["goal"])?),
        })
    }

    fn checkpoint(&mut self, checkpoint: &Value) -> Option<Checkpoint> {
        let lines = |key: &str| each(&checkpoint[key], |line| line.as_str().map(str::to_owned));
        let (cells, wizard) = (
            each(&checkpoint["cells"], |item| ItemId::new(item.as_i64()?))?,
            &checkpoint["wizard"],
        );
        let facing = Facing::ALL.into_iter().find(|facing| wizard["facing"] == facing.id())?;
        Some(Checkpoint {
            cells: Some(cells).filter(|cells| cells.len() == Cell::all().count())?,
            pixels: self.picture(&checkpoint["picture"])?,
            wizard: (Cell::new(wizard["x"].as_i64()?, wizard["y"].as_i64()?)?, facing),
            printed: lines("printed")?,
            texts: lines("texts")?,
        })
    }

    fn picture(&mut self, name: &Value) -> Option<Arc<Canvas>> {
        let name = name.as_str()?;
        if !self.pictures.contains_key(name) {
            let png = BASE64_STANDARD.decode(self.written[name].as_str()?).ok()?;
            self.pictures
                .insert(name.to_owned(), Arc::new(Canvas::decoded(&png, LARGEST_PICTURE)?));
        }
        self.pictures.get(name).cloned()
    }
}
