//! Work that could not be saved in its own folder, seen as if it had been.

use std::collections::BTreeMap;

use super::belongings::SCENE_DEPTH;
use super::folder::Folder;
use super::names;
use super::versions::{Mark, Versions, WHOSE, copies_in};
use crate::system::{Location, Stamp, System};

/// The files below a folder that have unsaved work in a shelter, by their paths from it. Neither
/// they nor the folder need exist.
pub(super) fn rescued_below(system: &System, folder: &Location) -> BTreeMap<String, Location> {
    let root = folder.absolute();
    let rescued = |sheltered: Location| {
        let file = root.with_path(sheltered.join(WHOSE).read_text().ok()?);
        let path = file.path().strip_prefix(root.path()).ok()?.to_str()?.replace('\\', "/");
        let has_work = copies_in(&sheltered).iter().any(|(_, mark, _)| *mark == Mark::Unsaved);
        has_work.then_some((path, file))
    };
    let inside = |shelter: &Location| {
        let folders = shelter.entries().filter(|entry| entry.is_folder);
        Vec::from_iter(folders.map(|entry| shelter.join(entry.name)))
    };
    system.all_shelters().flat_map(inside).filter_map(rescued).collect()
}

/// The names of a folder's files, with those that could not be made there.
pub(crate) fn files_in(system: &System, folder: &Location) -> Vec<String> {
    let rescued = rescued_below(system, folder).into_keys().filter(|path| !path.contains('/'));
    sorted(Folder(folder.clone()).files().into_iter().chain(rescued))
}

/// The same for the folders in it.
pub(super) fn folders_in(system: &System, folder: &Location) -> Vec<String> {
    let rescued = rescued_below(system, folder).into_keys();
    let rescued = rescued.filter_map(|path| Some(path.split_once('/')?.0.to_owned()));
    let all = Folder(folder.clone()).folders().into_iter().chain(rescued);
    sorted(all.filter(|name| !name.starts_with('.')))
}

fn sorted(names: impl Iterator<Item = String>) -> Vec<String> {
    names.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// A folder as its editors have left it. Unsaved work counts if its file has not changed since.
pub(crate) fn as_edited(system: &System, location: &Location) -> Folder {
    let newer = |(path, file): (String, Location)| {
        let base = Stamp::of(&file.read_if_there().ok()?.unwrap_or_default());
        let versions = Versions { system: system.clone(), files: vec![file] }.list();
        let mut copies = versions.into_iter().flat_map(|version| version.copies).flatten();
        Some((path, copies.find(|copy| copy.base == Some(base))?.location.read()))
    };
    let newer = Vec::from_iter(rescued_below(system, location).into_iter().filter_map(newer));
    let folder = Folder(location.clone());
    if newer.is_empty() {
        return folder;
    }
    let paths = folder.paths(SCENE_DEPTH).into_iter().filter(|path| names::is_work(path));
    let stored = paths.map(|path| (path.clone(), folder.read(&path)));
    Folder::in_memory(&format!("{}/", location.shown()), stored.chain(newer))
}

/// Keeps what a program, a scene or a bank now has as a version, before somebody else's takes its place.
#[cfg(any(test, target_family = "wasm"))]
pub(crate) fn set_aside(
    system: &System,
    file: &Location,
) -> Result<(), crate::core::locale::Message> {
    use super::versions::{Mark, Room};
    let bank = ["png", "txt"].map(|ending| file.with_name(format!("{}.{ending}", file.stem())));
    let files = if super::bank_number(&bank[0].name()).is_some() {
        bank.into()
    } else {
        vec![file.clone()]
    };
    let parts = Vec::from_iter(files.iter().map(|file| file.read().unwrap_or_default()));
    Versions { system: system.clone(), files }.add(&parts, (Mark::Kept, None), Room::Any).map(drop)
}
