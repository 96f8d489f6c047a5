//! Earlier versions of a file, kept in a hidden folder beside it, or else in the user's home.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{disk, home};
use crate::core::locale::Message;

/// The newest versions are all kept. An older one stays if it is a tenth older than the next.
const ALL_KEPT: usize = 30;

#[derive(Clone, Debug)]
pub(crate) struct Version {
    path: PathBuf,
    /// Since 1970.
    time: Duration,
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

impl Version {
    pub(crate) fn age(&self) -> Duration {
        now().saturating_sub(self.time)
    }

    pub(crate) fn read(&self) -> Result<Vec<u8>, Message> {
        disk::read(&self.path)
    }
}

/// The folders that may hold what is kept for a file, the one beside it first.
pub(super) fn stores(file: &Path) -> Vec<PathBuf> {
    let whole = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let key = format!("{:016x}", xxhash_rust::xxh3::xxh3_64(whole.as_os_str().as_encoded_bytes()));
    let beside = whole.with_file_name(".versions").join(whole.file_name().unwrap_or_default());
    [beside].into_iter().chain(home::shelters().map(|shelter| shelter.join(&key))).collect()
}

/// A file's versions, the newest first.
pub(super) fn list(file: &Path) -> Vec<Version> {
    let entries =
        stores(file).into_iter().flat_map(|store| store.read_dir().into_iter().flatten().flatten());
    let version = |path: PathBuf| {
        Some(Version {
            time: Duration::from_micros(path.file_name()?.to_str()?.parse().ok()?),
            path,
        })
    };
    let mut versions: Vec<_> = entries.filter_map(|entry| version(entry.path())).collect();
    versions.sort_by_key(|version| std::cmp::Reverse(version.time));
    versions
}

pub(super) fn add(file: &Path, bytes: &[u8]) {
    let older = list(file);
    if older.first().is_some_and(|newest| newest.read().is_ok_and(|newest| newest == bytes)) {
        return;
    }
    let name = now().as_micros().to_string();
    _ = stores(file)
        .iter()
        .find(|store| home::save_in_new_folder(&store.join(&name), bytes).is_ok());
    thin(&older).for_each(|version| _ = std::fs::remove_file(&version.path));
}

/// The versions that can go. It starts from the oldest, which so never goes.
fn thin(versions: &[Version]) -> impl Iterator<Item = &Version> {
    let mut kept = Duration::MAX;
    versions.iter().skip(ALL_KEPT).rev().filter(move |version| {
        let is_close = kept.saturating_sub(version.age()) < version.age() / 10;
        kept = if is_close { kept } else { version.age() };
        is_close
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_year_of_versions_thins_to_a_few_and_keeps_both_ends() {
        let version = |hours: u64| Version {
            path: hours.to_string().into(),
            time: now() - Duration::from_secs(3600 * hours),
        };
        let versions: Vec<_> = (0..9000).map(version).collect();
        let gone: Vec<_> = thin(&versions).map(|version| version.path.to_str().unwrap()).collect();
        assert!((ALL_KEPT..100).contains(&(9000 - gone.len())), "{}", gone.len());
        assert!(!gone.contains(&"8999") && !gone.contains(&"29"));
    }
}
