//! The file beside the hand-ins that keeps the points which a person has given.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use super::HandIn;
use crate::files;
use crate::locale::Message;

pub(super) const FILE: &str = "baltik-points.json";
const VERSION: u64 = 1;

/// Each entry is a [`key`] with `points`, and is found by its [`identity`].
#[derive(Default)]
pub(super) struct Ledger(BTreeMap<[String; 4], Value>);

/// What points are given for. The hash keeps them from counting once the program has changed.
pub(super) fn key(exercise: &str, hand_in: &HandIn, part: &str) -> Option<Value> {
    let (pupil, project) = (&hand_in.pupil, hand_in.project.as_ref().ok()?);
    // What a classmate adds to a shared folder does not change this pupil's work.
    let hashes = project.hashes.values().filter(|_| !hand_in.shares_folder);
    let mut hashes: Vec<_> = hashes.map(String::as_str).collect();
    hashes.sort_unstable();
    let hash = xxh3_64(format!("{}{}", project.source, hashes.concat()).as_bytes());
    Some(
        json!({"exercise": exercise, "pupil": pupil, "hash": format!("{hash:016x}"), "part": part}),
    )
}

fn identity(entry: &Value) -> [String; 4] {
    ["exercise", "pupil", "hash", "part"].map(|field| entry[field].to_string())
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
            .map(|entries| Self(entries.iter().map(|one| (identity(one), one.clone())).collect()))
            .ok_or_else(|| Message::new("grade-ledger").in_file(&files::shown(path)))
    }

    pub(super) fn points(&self, key: &Value) -> Option<u32> {
        self.0.get(&identity(key))?["points"].as_u64()?.try_into().ok()
    }

    /// Changes one entry of the file as it is now, so that what others have entered stays.
    pub(super) fn enter(path: &Path, mut key: Value, points: Option<u32>) -> Result<(), Message> {
        let Self(mut entries) = Self::open(path)?;
        entries.remove(&identity(&key));
        if let Some(points) = points {
            key["points"] = points.into();
            entries.insert(identity(&key), key);
        }
        let entries = Value::from_iter(entries.into_values());
        files::save(
            path,
            format!("{:#}\n", json!({"format": VERSION, "points": entries})).as_bytes(),
        )
    }
}
