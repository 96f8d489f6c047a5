//! The names and the shapes in which Moodle, Canvas and Teams give out a class's work.

use std::collections::{BTreeMap, BTreeSet};

use super::name;
use crate::classroom::pasted::Page;
use crate::classroom::tree::{Content, Entry};
use crate::core::locale::fold;
use crate::project::names::{self, Kind};

/// A file or a folder that a school's system has named after its pupil.
pub(super) struct Submission<'a> {
    pub(super) pupil: &'a str,
    pub(super) id: Option<&'a str>,
    /// What the pupil called the file. A folder has none.
    pub(super) own_name: &'a str,
    /// The kind of page that it is, or has inside, if the pupil typed the work in.
    pub(super) pasted: Option<Page>,
    /// Canvas numbers files as they come.
    pub(super) number: Option<u64>,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Eva Malá_417_assignsubmission_file_les.bal`
fn from_moodle(name: &str) -> Option<Submission<'_>> {
    let (before, after) = name.split_once("_assignsubmission_")?;
    let numbered = before.rsplit_once('_').filter(|(_, id)| is_number(id));
    let (pupil, id) = numbered.map_or((before, None), |(pupil, id)| (pupil, Some(id)));
    let (plugin, own_name) = after.split_once('_').unwrap_or((after, ""));
    let pasted = (plugin == "onlinetext").then_some(Page::Bare);
    Some(Submission { pupil, id, own_name, pasted, number: None })
}

/// `malaeva_LATE_1201_88001_les.bal`, `malaeva_1201_text.html`, or `anon_x7Gq2_88001_les.bal`
fn from_canvas(name: &str) -> Option<Submission<'_>> {
    let (pupil, rest) = name.trim_start_matches("LATE_").split_once('_')?;
    let (id, rest) =
        rest.trim_start_matches("LATE_").trim_start_matches("late_").split_once('_')?;
    let is_login = pupil.chars().all(|letter| letter.is_alphanumeric() && !letter.is_uppercase());
    if pupil.is_empty() || !is_login || !(is_number(id) || pupil == "anon") {
        return None;
    }
    let (number, own_name) = match rest {
        "text.html" | "link.html" => (None, rest),
        _ => {
            let (number, own_name) = rest.split_once('_')?;
            // A day or a month in a name of the pupils' own making is shorter.
            (Some(number.parse().ok().filter(|_| number.len() > 2)?), own_name)
        }
    };
    let pasted = (number.is_none() && own_name == "text.html").then_some(Page::Headed);
    Some(Submission { pupil, id: Some(id), own_name, pasted, number })
}

/// For each entry of a folder, whose submission its name says that it is.
pub(super) fn submissions(entries: &[Entry]) -> Vec<Option<Submission<'_>>> {
    let is_canvas =
        is_canvas(entries.iter().filter_map(|entry| from_canvas(&entry.name)).collect());
    let read = |name| from_moodle(name).or_else(|| from_canvas(name).filter(|_| is_canvas));
    entries.iter().map(|entry| read(&entry.name)).collect()
}

/// Names with dates in them may look the same, but Canvas gives each pupil and file a number of its own.
fn is_canvas(all: Vec<Submission>) -> bool {
    let (mut pupils, mut numbers) = (BTreeMap::new(), BTreeSet::new());
    let is_numbered = all.iter().all(|one| {
        *pupils.entry(one.id).or_insert(one.pupil) == one.pupil
            && one.number.is_none_or(|number| numbers.insert(number))
    });
    let programs = all.iter().filter(|one| names::stem(one.own_name) != one.own_name);
    let families: BTreeSet<_> =
        programs.map(|one| name::family(names::stem(one.own_name))).collect();
    is_numbered && (pupils.len() > 1 || families.len() <= 1)
}

/// The word and the number of a name such as `Version 2`.
fn numbered(name: &str) -> Option<(String, u32)> {
    let (word, number) = name.rsplit_once(' ')?;
    Some((fold(word), number.parse().ok()?)).filter(|(word, _)| !word.contains(' '))
}

/// The word for a version is much the same in most languages.
fn is_version_word(word: &str) -> bool {
    ["vers", "verz", "wers", "верс", "inacic"].iter().any(|start| word.starts_with(start))
}

fn folders(entry: &Entry) -> impl Iterator<Item = &Entry> {
    entry.entries().iter().filter(|inner| matches!(inner.content, Content::Folder(_, None)))
}

/// The number of a folder in which Teams keeps one handing in, whatever its word for that is.
pub(super) fn version(entry: &Entry) -> Option<u32> {
    numbered(&entry.name).filter(|_| entry.file().is_none()).map(|(_, number)| number)
}

/// The words of the folders that are where Teams has its versions, if it has nothing else there.
fn version_words(entry: &Entry) -> Option<BTreeSet<String>> {
    let inside = folders(entry).flat_map(folders).flat_map(Entry::entries);
    let word = |one: &Entry| numbered(&one.name).filter(|_| one.file().is_none()).map(|it| it.0);
    inside.map(word).collect::<Option<BTreeSet<_>>>().filter(|words| words.len() == 1)
}

/// Each pupil's name with each of their assignments'.
fn assignments(entry: &Entry) -> impl Iterator<Item = (&str, &str)> {
    folders(entry).flat_map(|pupil| folders(pupil).map(|own| (&*pupil.name, &*own.name)))
}

/// Whether it is the folder in which Teams has what was handed in: by pupil, assignment and version.
/// Teams translates these names, so for a language that is not known here the drafts must be beside it.
pub(super) fn is_submitted(entry: &Entry, beside: &[Entry]) -> bool {
    let known = [
        "submitted files",
        "odeslane soubory",
        "odevzdane soubory",
        "odoslane subory",
        "poslane datoteke",
    ];
    if known.contains(&&*fold(names::stem(&entry.name))) {
        return !entry.entries().is_empty();
    }
    let has_drafts = || {
        let own: BTreeSet<_> = assignments(entry).collect();
        let mut others = beside.iter().filter(|other| version_words(other).is_none());
        beside.len() == 2 && others.any(|other| assignments(other).any(|pair| own.contains(&pair)))
    };
    // A pupil's own `les/final/Version 2` has the same shape, but no assignment in common with another's.
    let is_shared = || {
        let mut owners = BTreeMap::new();
        assignments(entry).any(|(pupil, own)| *owners.entry(own).or_insert(pupil) != pupil)
    };
    // A person's folder with several that nobody else has may be a teacher's, with the pupils' own.
    let has_one_each = || {
        folders(entry).all(|pupil| folders(pupil).count() <= 1)
            && assignments(entry).any(|(pupil, _)| name::is_personal(pupil))
    };
    let is_group =
        |name: &str| name::is_class(name) || name::starts_as_class(name) || name::is_batch(name);
    let is_classes = || folders(entry).any(|inner| is_group(&inner.name));
    // Teams puts no program straight into a pupil's folder.
    let is_program = |one: &Entry| one.file().is_some_and(|file| file.kind == Kind::Program);
    let is_hand_made = || folders(entry).flat_map(Entry::entries).any(is_program);
    version_words(entry).is_some_and(|words| {
        let is_known = words.iter().all(|word| is_version_word(word));
        !name::is_personal(&entry.name)
            && !is_classes()
            && (is_known && (is_shared() || has_one_each()) && !is_hand_made() || has_drafts())
    })
}

/// Whether it is the folder beside `submitted` in which Teams has what the pupils are still working on.
pub(super) fn is_drafts(entry: &Entry, submitted: &Entry) -> bool {
    let known = ["working files", "pracovni soubory", "pracovne subory", "radne datoteke"];
    let has_their_shape = || {
        let tasks: BTreeSet<_> = assignments(submitted).map(|(_, own)| own).collect();
        entry.entries().iter().all(|inner| inner.file().is_none())
            && version_words(entry).is_none()
            && assignments(entry).any(|(_, own)| tasks.contains(own))
    };
    known.contains(&&*fold(names::stem(&entry.name))) || has_their_shape()
}
