//! The file beside the hand-ins that keeps the points which a person has given.

use std::path::Path;

use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use crate::files::{self, Project};
use crate::locale::Message;

pub(super) const FILE: &str = "baltik-points.json";
const VERSION: u64 = 1;

/// Each entry is a [`key`] with `points`.
#[derive(Default)]
pub(super) struct Ledger(Vec<Value>);

/// What points are given for. The hash keeps them from counting once the program has changed.
pub(super) fn key(exercise: &str, pupil: &str, project: &Project, part: &str) -> Value {
    let mut hashes: Vec<_> = project.hashes.values().map(String::as_str).collect();
    hashes.sort_unstable();
    let hash = xxh3_64(format!("{}{}", project.source, hashes.concat()).as_bytes());
    json!({"exercise": exercise, "pupil": pupil, "hash": format!("{hash:016x}"), "part": part})
}

fn has_key(entry: &Value, key: &Value) -> bool {
    key.as_object().into_iter().flatten().all(|(name, value)| entry[name] == *value)
}

impl Ledger {
    /// With no such file, it is empty.
    pub(super) fn open(path: &Path) -> Result<Self, Message> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let file: Value = serde_json::from_str(&files::read_text(path)?).unwrap_or_default();
        let entries = file["points"].as_array().filter(|_| file["format"] == VERSION);
        entries
            .cloned()
            .map(Self)
            .ok_or_else(|| Message::new("grade-ledger").in_file(&files::shown(path)))
    }

    pub(super) fn points(&self, key: &Value) -> Option<u32> {
        self.0.iter().find(|entry| has_key(entry, key))?["points"].as_u64()?.try_into().ok()
    }

    /// Changes one entry of the file as it is now, so that what others have entered stays.
    pub(super) fn enter(path: &Path, mut key: Value, points: Option<u32>) -> Result<(), Message> {
        let Self(mut entries) = Self::open(path)?;
        entries.retain(|entry| !has_key(entry, &key));
        if let Some(points) = points {
            key["points"] = points.into();
            entries.push(key);
        }
        files::save(
            path,
            format!("{:#}\n", json!({"format": VERSION, "points": entries})).as_bytes(),
        )
    }
}
