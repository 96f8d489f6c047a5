//! Zips and folders that have more than one project: a teacher's exercises, or a class's work.

use super::archive::{Archive, Member};
use super::belongings::SCENE_DEPTH;
use super::folder::Folder;
use super::names::{self, Kind};
use super::packed::{MOST_BYTES, MOST_FILES, portable_path};
use crate::core::locale::{Message, fold};
use crate::system::{Location, System};

/// Among the documents, where exercises that came from outside are kept.
const EXERCISES: &str = ".exercises";

fn visible_in(zip: &Location) -> Option<(Archive, Vec<Member>)> {
    let archive = Archive::open(zip.open().ok()?).ok()?;
    let mut members = archive.members();
    members.retain(|member| Kind::of(&member.path) != Kind::Junk && !member.path.ends_with('/'));
    Some((archive, members))
}

/// Whether a zip has several programs, or zips.
pub(crate) fn has_many_works(zip: &Location) -> bool {
    let members = visible_in(zip).map(|(_, members)| members).unwrap_or_default();
    let count = |kind| members.iter().filter(|member| Kind::of(&member.path) == kind).count();
    count(Kind::Program) > 1 || count(Kind::Zip) > 0
}

/// The folder of exercises in a zip, unpacked into memory, if all its programs are in that.
pub(crate) fn exercises_in(zip: &Location) -> Option<Location> {
    let (mut archive, members) = visible_in(zip)?;
    let is_manifest = |name: &str| fold(name).trim_end_matches(".txt") == "exercise.toml";
    let exercises = Vec::from_iter(members.iter().filter_map(|member| {
        let name = member.path.rsplit('/').next()?;
        member.path.strip_suffix(name).filter(|_| is_manifest(name))
    }));
    let first = exercises.iter().min_by_key(|folder| folder.len())?.trim_end_matches('/');
    let around = first.rsplit_once('/').map_or("", |(around, _)| around);
    let is_work = |member: &&Member| matches!(Kind::of(&member.path), Kind::Program | Kind::Zip);
    let is_inside = |member: &Member| exercises.iter().any(|it| member.path.starts_with(it));
    let size = members.iter().fold(0, |sum: u64, member| sum.saturating_add(member.size));
    if members.len() > MOST_FILES
        || size > MOST_BYTES
        || !members.iter().filter(is_work).all(is_inside)
    {
        return None;
    }
    // A lesson's points are filed under the name of the folder around its exercise.
    let root = names::portable(&zip.stem());
    let near = members.iter().filter(|member| member.path.matches('/').count() <= SCENE_DEPTH + 4);
    let files =
        near.map(|it| (format!("{root}/{}", portable_path(&it.path)), archive.read(it.index)));
    let folder = Folder::in_memory("", Vec::from_iter(files)).0.join(root);
    Some(if around.is_empty() { folder } else { folder.join(portable_path(around)) })
}

/// Copies a teacher's exercises to the documents, in the place of an earlier copy of that name.
pub(crate) fn keep_exercises(system: &System, folder: &Location) -> Result<Location, Message> {
    let (from, to) = (Folder(folder.clone()), system.documents.join(EXERCISES).join(folder.name()));
    let files = from.read_all(&from.paths(SCENE_DEPTH + 1))?;
    if to.exists() {
        to.remove_all()?;
    }
    super::folder::save_folder(&to, &files).map(|()| to)
}
