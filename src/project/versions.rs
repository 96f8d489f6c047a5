//! The versions of some files that are saved together: in a hidden folder beside them, or else in
//! a shelter.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::core::locale::Message;
use crate::system::{Location, Stamp, StoreError, System};

/// The newest versions are all kept. An older one stays if it is a tenth older than the next.
const ALL_KEPT: usize = 30;

/// In a file's folder in a shelter, the note that has the file's path.
pub(super) const WHOSE: &str = "file";

const BESIDE: &str = ".versions";
const UNSAVED: &str = "unsaved";

/// The bytes of each of the files. One that is not there has none.
pub(crate) type Parts = Vec<Vec<u8>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    /// What came next was made from it, so in time it may go.
    Ordinary,
    /// Something else took its place, so it stays for good.
    Kept,
    /// It could not be saved, and is offered when the file is opened again.
    Unsaved,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Version {
    /// Since 1970.
    pub(crate) time: Duration,
    pub(super) mark: Mark,
    /// For each of the files.
    pub(super) copies: Vec<Option<Copy>>,
}

/// One file's part of a version.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Copy {
    pub(super) location: Location,
    /// What the file held when an unsaved version was made from it, if it was made from it.
    pub(super) base: Option<Stamp>,
}

fn name(time: Duration, mark: Mark, base: Option<Stamp>) -> String {
    let time = time.as_micros();
    match (mark, base) {
        (Mark::Ordinary, _) => time.to_string(),
        (Mark::Kept, _) => format!("{time}.kept"),
        (Mark::Unsaved, None) => format!("{time}.{UNSAVED}"),
        (Mark::Unsaved, Some(base)) => format!("{time}.{UNSAVED}.{base}"),
    }
}

/// What is in one of a file's folders of versions.
pub(super) fn copies_in(folder: &Location) -> Vec<(Duration, Mark, Copy)> {
    let read = |location: Location| {
        let name = location.name();
        let mut words = name.split('.');
        let (time, mark) = match (words.next()?, words.next()) {
            (UNSAVED, None) => (location.facts()?.changed, Some(UNSAVED)),
            (time, mark) => (Duration::from_micros(time.parse().ok()?), mark),
        };
        let mark = match mark {
            None => Mark::Ordinary,
            Some(UNSAVED) => Mark::Unsaved,
            Some(_) => Mark::Kept,
        };
        Some((time, mark, Copy { location, base: words.next().and_then(Stamp::parse) }))
    };
    folder.entries().filter_map(|entry| read(folder.join(entry.name))).collect()
}

/// Where a version may go, the better place first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Room {
    /// Beside the files or in a shelter.
    Lasting,
    /// The same, or else only as long as the window is open.
    Any,
    /// As `Any`, but not beside the files.
    Elsewhere,
}

#[derive(Clone)]
pub(super) struct Versions {
    pub(super) system: System,
    pub(super) files: Vec<Location>,
}

impl Versions {
    /// The folders that may hold a file's versions: beside it, in each shelter, in the last resort.
    fn folders(&self, file: &Location) -> Vec<Location> {
        let whole = file.absolute();
        let key = Stamp::of(whole.path().as_os_str().as_encoded_bytes()).to_string();
        let sheltered = self.system.all_shelters().map(|shelter| shelter.join(&key));
        [whole.with_name(BESIDE).join(whole.name())].into_iter().chain(sheltered).collect()
    }

    /// The newest first.
    pub(super) fn list(&self) -> Vec<Version> {
        let mut all = BTreeMap::new();
        for (index, file) in self.files.iter().enumerate() {
            for (time, mark, copy) in self.folders(file).iter().flat_map(copies_in) {
                let copies =
                    all.entry((time, mark)).or_insert_with(|| vec![None; self.files.len()]);
                copies[index] = Some(copy);
            }
        }
        all.into_iter().rev().map(|((time, mark), copies)| Version { time, mark, copies }).collect()
    }

    /// A file that has no copy in a version was then as in its next one, or else as it is now.
    pub(super) fn read(&self, version: &Version) -> Result<Parts, Message> {
        let part = |(index, file): (usize, &Location)| {
            let next = || {
                let later = self.list().into_iter().filter(|other| other.time >= version.time);
                let saved = later.filter(|other| other.mark != Mark::Unsaved);
                saved.filter_map(|mut other| other.copies[index].take()).next_back()
            };
            match version.copies[index].clone().or_else(next) {
                Some(copy) => copy.location.read(),
                None => file.read_if_there().map(Option::unwrap_or_default),
            }
        };
        self.files.iter().enumerate().map(part).collect()
    }

    /// Adds a version that is newer than all others, and says whether it outlasts the window.
    pub(super) fn add(
        &self,
        parts: &Parts,
        (mark, bases): (Mark, Option<&[Stamp]>),
        room: Room,
    ) -> Result<(Version, bool), Message> {
        let older = self.list();
        let after = older.first().map_or(Duration::ZERO, |newest| newest.time);
        let micros = self.system.clock.now().as_micros().max(after.as_micros() + 1);
        let time = Duration::from_micros(micros as u64);
        let last_resort = self.system.shelters.len() + 1;
        let places =
            usize::from(room == Room::Elsewhere)..=last_resort - usize::from(room == Room::Lasting);
        let mut problem = Message::from(StoreError::Missing);
        for place in places {
            let mut version = Version { time, mark, copies: Vec::new() };
            let written =
                self.files.iter().zip(parts).enumerate().try_for_each(|(index, (file, bytes))| {
                    let (folder, base) =
                        (&self.folders(file)[place], bases.map(|bases| bases[index]));
                    if place > 0 {
                        note_whose(folder, file)?;
                    }
                    let location = folder.join(name(time, mark, base));
                    location.create(bytes)?;
                    version.copies.push(Some(Copy { location, base }));
                    Ok(())
                });
            match written {
                Ok(()) => {
                    thin(&older, time).for_each(Version::remove);
                    return Ok((version, place < last_resort));
                }
                Err(cause) => {
                    version.remove();
                    problem = cause;
                }
            }
        }
        Err(problem)
    }

    /// Makes them the versions of the one file under its new name.
    pub(super) fn move_to(&mut self, file: Location) {
        for (place, (from, to)) in
            self.folders(&self.files[0]).iter().zip(self.folders(&file)).enumerate()
        {
            for (_, _, Copy { location, .. }) in copies_in(from) {
                _ = location.rename(&to.join(location.name()));
            }
            if place > 0 && to.exists() {
                _ = note_whose(&to, &file);
            }
        }
        self.files[0] = file;
    }

    /// Gives a copy of the one file all its versions.
    pub(super) fn copy_to(&self, file: &Location) -> Result<(), Message> {
        let folder = &self.folders(file)[0];
        self.list().into_iter().try_for_each(|Version { time, mark, copies }| {
            copies.into_iter().flatten().try_for_each(|Copy { location, base }| {
                folder.join(name(time, mark, base)).create(&location.read()?)
            })
        })
    }

    /// Turns the one file into unsaved work on another, which gets its versions too.
    pub(super) fn set_against(mut self, other: &Location) -> Result<(), StoreError> {
        let (file, folder) = (&self.files[0], &self.folders(other)[0]);
        let time = file.facts().unwrap_or_default().changed;
        file.rename(&folder.join(name(time, Mark::Unsaved, None)))?;
        self.move_to(other.clone());
        Ok(())
    }

    /// Whether a version outlasts the window.
    pub(super) fn lasts(&self, version: &Version) -> bool {
        let last_resort = &self.system.last_resort;
        version.copies.iter().flatten().all(|copy| copy.location.with_path("/") != *last_resort)
    }
}

fn note_whose(folder: &Location, file: &Location) -> Result<(), Message> {
    let note = folder.join(WHOSE);
    if note.exists() { Ok(()) } else { note.create(file.absolute().shown().as_bytes()) }
}

impl Version {
    /// One that cannot be removed only stays a little longer.
    pub(super) fn remove(&self) {
        self.copies.iter().flatten().for_each(|copy| _ = copy.location.remove());
    }

    pub(super) fn keep(&self) {
        for Copy { location, .. } in self.copies.iter().flatten() {
            _ = location.rename(&location.with_name(name(self.time, Mark::Kept, None)));
        }
    }
}

/// The versions that can go. It starts from the oldest, which so never goes.
fn thin(versions: &[Version], now: Duration) -> impl Iterator<Item = &Version> {
    let mut kept = Duration::MAX;
    let old = versions.iter().skip(ALL_KEPT).filter(|version| version.mark == Mark::Ordinary);
    old.rev().filter(move |version| {
        let age = now.saturating_sub(version.time);
        let is_close = kept.saturating_sub(age) < age / 10;
        kept = if is_close { kept } else { age };
        is_close
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_year_of_versions_thins_to_a_few_and_keeps_both_ends_and_those_that_were_displaced() {
        let hours = |count: u64| Duration::from_secs(3600 * count);
        let version = |age: u64| Version {
            time: hours(9000 - age),
            mark: if age % 1000 == 500 { Mark::Kept } else { Mark::Ordinary },
            copies: Vec::new(),
        };
        let versions: Vec<_> = (0..9000).map(version).collect();
        let gone: Vec<_> = thin(&versions, hours(9000)).collect();
        assert!((ALL_KEPT..110).contains(&(9000 - gone.len())), "{}", gone.len());
        assert!([29, 500, 7500, 8999].iter().all(|age| !gone.contains(&&versions[*age])));
    }
}
