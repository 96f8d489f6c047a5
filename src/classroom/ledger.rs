//! The file beside the hand-ins that keeps what a person has decided: points, and who is one pupil.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::finder::Work;
use crate::core::locale::Message;
use crate::project::{Bundle, names};
use crate::system::Location;

pub(super) const FILE: &str = "baltik-points.json";
const VERSION: u64 = 1;

#[derive(Default)]
pub(super) struct Ledger {
    points: BTreeMap<Key, u32>,
    joined: Vec<Joining>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u64,
    points: Vec<Points>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    joined: Vec<Joining>,
}

#[derive(Serialize, Deserialize)]
struct Points {
    #[serde(flatten)]
    key: Key,
    points: u32,
}

/// What points are for.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Key {
    exercise: String,
    pupil: String,
    hash: String,
    part: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
}

/// The titles of two rows that are one pupil's.
#[derive(PartialEq, Serialize, Deserialize)]
struct Joining {
    exercise: String,
    pupils: [String; 2],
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
    pub(super) fn keys(self, exercise: &str, work: &Work, part: &str) -> [Key; 3] {
        let key = |pupil: &str, hash: u64| Key {
            exercise: exercise.to_owned(),
            pupil: pupil.to_owned(),
            hash: format!("{hash:016x}"),
            part: part.to_owned(),
            id: None,
        };
        let (pupil, id) = &work.owner;
        let own = Key { id: id.clone(), ..key(pupil, self.whole) };
        let file = names::tidy(names::stem(work.file.rsplit('/').next().unwrap_or_default()));
        let loose = if file.contains(pupil) { key(&file, self.source) } else { own.clone() };
        [own, key(pupil, self.whole), loose]
    }
}

impl Ledger {
    /// With no such file, it is empty.
    pub(super) fn open(path: &Location) -> Result<Self, Message> {
        let text = path.read_if_there()?.map(|bytes| path.decode(&bytes)).transpose()?;
        Self::parse(path, text)
    }

    fn parse(path: &Location, text: Option<String>) -> Result<Self, Message> {
        let Some(text) = text else { return Ok(Self::default()) };
        let file = serde_json::from_str(&text).ok().filter(|file: &Stored| file.format == VERSION);
        let file = file.ok_or_else(|| Message::new("grade-ledger").in_file(&path.shown()))?;
        let points = file.points.into_iter().map(|entry| (entry.key, entry.points)).collect();
        Ok(Self { points, joined: file.joined })
    }

    pub(super) fn points(&self, keys: &[Key]) -> Option<u32> {
        keys.iter().find_map(|key| self.points.get(key)).copied()
    }

    /// The titles of each two rows that are one pupil's.
    pub(super) fn joined(&self, exercise: &str) -> Vec<[String; 2]> {
        let own = self.joined.iter().filter(|entry| entry.exercise == exercise);
        own.map(|entry| entry.pupils.clone()).collect()
    }

    pub(super) fn set_points(&mut self, keys: [Key; 3], points: Option<u32>) {
        match (points, keys) {
            (Some(points), [key, ..]) => _ = self.points.insert(key, points),
            (None, keys) => keys.iter().for_each(|key| _ = self.points.remove(key)),
        }
    }

    pub(super) fn set_joined(&mut self, exercise: &str, pupils: [&str; 2], is_joined: bool) {
        let entry = |pupils: [&str; 2]| Joining {
            exercise: exercise.to_owned(),
            pupils: pupils.map(str::to_owned),
        };
        let both = [entry(pupils), entry([pupils[1], pupils[0]])];
        self.joined.retain(|own| !both.contains(own));
        self.joined.extend(is_joined.then(|| entry(pupils)));
    }

    /// Changes the file as it is now, so that what others have entered stays.
    pub(super) fn change(path: &Location, change: impl Fn(&mut Self)) -> Result<(), Message> {
        path.update(|text| {
            let mut ledger = Self::parse(path, text)?;
            change(&mut ledger);
            let points = ledger.points.into_iter().map(|(key, points)| Points { key, points });
            let file = Stored { format: VERSION, points: points.collect(), joined: ledger.joined };
            Ok(serde_json::to_string_pretty(&file).unwrap_or_default() + "\n")
        })
    }
}
