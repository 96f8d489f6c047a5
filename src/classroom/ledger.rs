//! The file beside the hand-ins that keeps what a person has decided: points, and who is one pupil.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use super::finder::Work;
use crate::core::locale::Message;
use crate::project::Bundle;
use crate::project::names;
use crate::system::Location;

pub(super) const FILE: &str = "baltik-points.json";
const VERSION: u64 = 1;

#[derive(Default)]
pub(super) struct Ledger {
    /// Each entry is one of the [`Seal::keys`] with `points`, and is found by its [`identity`].
    points: BTreeMap<[String; 5], Value>,
    /// Each has an `exercise` and two `pupils`.
    joined: Vec<Value>,
}

/// The hashes that keep points from counting once a program has changed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Seal {
    source: u64,
    /// With the pupil's own banks and named scenes.
    whole: u64,
}

impl Seal {
    pub(super) fn of(work: &Work, bundle: &Bundle) -> Self {
        // What a classmate adds to a shared folder does not change this pupil's work.
        let hashes = bundle.hashes.values().filter(|_| !work.is_shared);
        let mut hashes: Vec<_> = hashes.map(String::as_str).collect();
        hashes.sort_unstable();
        let whole = xxh3_64(format!("{}{}", bundle.source, hashes.concat()).as_bytes());
        Self { source: xxh3_64(bundle.source.as_bytes()), whole }
    }

    /// What points for a part may be filed under. New ones get the first; a stored entry may also lack
    /// the id, or have the whole name of the file for the pupil's.
    pub(super) fn keys(self, exercise: &str, work: &Work, part: &str) -> [Value; 3] {
        let key = |pupil: &str, hash: u64| {
            let hash = format!("{hash:016x}");
            json!({"exercise": exercise, "pupil": pupil, "hash": hash, "part": part})
        };
        let (pupil, id) = &work.owner;
        let mut own = key(pupil, self.whole);
        id.iter().for_each(|id| own["id"] = id.as_str().into());
        let file = names::tidy(names::stem(work.file.rsplit('/').next().unwrap_or_default()));
        let loose = if file.contains(pupil) { key(&file, self.source) } else { own.clone() };
        [own, key(pupil, self.whole), loose]
    }
}

fn identity(entry: &Value) -> [String; 5] {
    ["exercise", "pupil", "id", "hash", "part"].map(|field| entry[field].to_string())
}

impl Ledger {
    /// With no such file, it is empty.
    pub(super) fn open(path: &Location) -> Result<Self, Message> {
        let text = path.read_if_there()?.map(|bytes| path.decode(&bytes)).transpose()?;
        Self::parse(path, text)
    }

    fn parse(path: &Location, text: Option<String>) -> Result<Self, Message> {
        let Some(text) = text else { return Ok(Self::default()) };
        let file: Value = serde_json::from_str(&text).unwrap_or_default();
        let entries = file["points"].as_array().filter(|_| file["format"] == VERSION);
        let entries = entries.ok_or_else(|| Message::new("grade-ledger").in_file(&path.shown()))?;
        Ok(Self {
            points: entries.iter().map(|one| (identity(one), one.clone())).collect(),
            joined: file["joined"].as_array().cloned().unwrap_or_default(),
        })
    }

    pub(super) fn points(&self, keys: &[Value]) -> Option<u32> {
        let entry = keys.iter().find_map(|key| self.points.get(&identity(key)))?;
        entry["points"].as_u64()?.try_into().ok()
    }

    /// The titles of each two rows that are one pupil's.
    pub(super) fn joined(&self, exercise: &str) -> Vec<[String; 2]> {
        let own = self.joined.iter().filter(|entry| entry["exercise"] == exercise);
        own.filter_map(|entry| serde_json::from_value(entry["pupils"].clone()).ok()).collect()
    }

    pub(super) fn set_points(&mut self, keys: [Value; 3], points: Option<u32>) {
        match (points, keys) {
            (Some(points), [mut key, ..]) => {
                key["points"] = points.into();
                self.points.insert(identity(&key), key);
            }
            (None, keys) => keys.iter().for_each(|key| _ = self.points.remove(&identity(key))),
        }
    }

    pub(super) fn set_joined(&mut self, exercise: &str, pupils: [&str; 2], is_joined: bool) {
        let entry = |pupils| json!({"exercise": exercise, "pupils": pupils});
        let both = [entry(pupils), entry([pupils[1], pupils[0]])];
        self.joined.retain(|own| !both.contains(own));
        self.joined.extend(is_joined.then(|| entry(pupils)));
    }

    /// Changes the file as it is now, so that what others have entered stays.
    pub(super) fn change(path: &Location, change: impl Fn(&mut Self)) -> Result<(), Message> {
        path.update(|text| {
            let mut ledger = Self::parse(path, text)?;
            change(&mut ledger);
            let points = Value::from_iter(ledger.points.into_values());
            let mut file = json!({"format": VERSION, "points": points});
            if !ledger.joined.is_empty() {
                file["joined"] = ledger.joined.into();
            }
            Ok(format!("{file:#}\n"))
        })
    }
}
