//! Tells whether a folder is one pupil's or holds several, as far as names and shapes can.
//!
//! Two people in one row is the worst mistake, so a folder with several programs is one pupil's only
//! if something speaks for that and nothing against it.

use std::collections::BTreeSet;

use super::contents::Contents;
use super::name;
use super::node::{Node, Origin, Shape};
use super::task::Task;

/// A folder with more unrelated names than this, and none of an exercise, may be a class's whatever
/// it is called.
const MOST_UNRELATED: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Pupil,
    Group,
    /// Only a person can tell.
    Doubt,
    /// Nothing in it tells, though the folders beside it may.
    Unsure,
}

/// Who is named inside a folder. Two of each are enough to know that there are several.
#[derive(Default)]
struct People<'a> {
    /// On labels, where even `Eva` and `Eva Malá` are two.
    signers: BTreeSet<(String, Option<&'a str>)>,
    /// In the names of programs, and of folders that have programs.
    authors: Vec<&'a str>,
    /// In any name, a label's included.
    all: Vec<&'a str>,
    /// A school's system has made it.
    is_download: bool,
    /// A folder with work in it is named as a class is.
    has_class: bool,
}

fn note<'a>(people: &mut Vec<&'a str>, name: &'a str) {
    let is_known =
        |known: &&str| name::original(known) == name::original(name) || name::agree(known, name);
    if people.len() < 2 && !people.iter().any(is_known) {
        people.push(name);
    }
}

impl<'a> People<'a> {
    fn add(&mut self, folder: &'a Node, task: &Task) {
        for node in &folder.inside {
            self.has_class |= node.is_folder() && node.has_program && name::is_class(&node.name);
            let is_full_name = name::proper_words(&node.name).is_some_and(|count| count > 1);
            let is_person = name::is_personal(&node.name)
                || is_full_name && !node.is_folder() && !task.is_anonymous(&node.name);
            match (&node.shape, node.signer()) {
                (_, Some(signer)) => {
                    let signer_with_id = || (name::sorted(signer), node.signers_id());
                    self.signers.extend((self.signers.len() < 2).then(signer_with_id));
                    note(&mut self.all, signer);
                }
                (Shape::Pupil(Origin::System(_) | Origin::Teams), _) => self.is_download = true,
                (shape, _) if is_person || matches!(shape, Shape::Pupil(_)) => {
                    note(&mut self.all, &node.name);
                    if node.has_program {
                        note(&mut self.authors, &node.name);
                    }
                    self.add(node, task);
                }
                _ => self.add(node, task),
            }
        }
    }

    fn inside(folder: &'a Node, task: &Task) -> Self {
        let mut people = Self::default();
        people.add(folder, task);
        people
    }
}

impl Node {
    /// Whether its name is a class's or an exercise's, and so no pupil's.
    pub(super) fn is_collective(&self, task: &Task) -> bool {
        name::is_class(&self.name) || task.named(&self.name).is_some() || task.is_title(&self.name)
    }

    pub(super) fn is_persons(&self) -> bool {
        let is_signed = |node: &Self| node.signer().is_some_and(|own| name::agree(own, &self.name));
        name::is_personal(&self.name) && !name::starts_as_class(&self.name) || self.any(&is_signed)
    }
}

pub(super) fn of(node: &Node, task: &Task, is_alone: bool) -> Verdict {
    if !node.is_folder() {
        return Verdict::Pupil;
    }
    let (people, items) = (People::inside(node, task), Vec::from_iter(node.spread().items()));
    let is_collective = node.is_collective(task);
    if people.is_download || people.signers.len() > 1 && !node.is_persons() {
        return Verdict::Group;
    }
    if !is_collective && node.is_persons() {
        return of_persons(node, people, task, is_alone);
    }
    let is_signed = !items.is_empty() && items.iter().all(|item| item.signer().is_some());
    if name::is_batch(&node.name) && (is_signed || node.only_stranger(task).is_some()) {
        return Verdict::Group;
    }
    // One person's file alone in a folder is the folder's owner's, whatever it is called.
    let is_studios =
        |inner: &Node| matches!(inner.shape, Shape::Pupil(_)) && name::is_personal(&inner.name);
    let is_wrapping =
        is_alone && node.items().all(|item| item.works.is_empty()) || node.any(&is_studios);
    let is_lesson = is_collective && !items.iter().any(|item| task.is_anonymous(&item.name));
    match people.all.len() {
        2.. if is_collective || is_alone => Verdict::Group,
        1 if is_collective || is_wrapping => Verdict::Group,
        2.. => Verdict::Doubt,
        _ if items.len() < 2 => Verdict::Pupil,
        _ if name::is_class(&node.name) || people.has_class => Verdict::Group,
        _ if people.authors.is_empty() && are_its_own(node, task) => Verdict::Pupil,
        _ if is_lesson || is_alone && (items.len() > 2 || is_collective) => Verdict::Group,
        1 => Verdict::Doubt,
        _ if name::is_batch(&node.name) || Contents::of(node, task).downloads > 0 => Verdict::Doubt,
        _ => Verdict::Unsure,
    }
}

/// Of a folder that has a person's name.
fn of_persons<'a>(node: &'a Node, mut people: People<'a>, task: &Task, is_alone: bool) -> Verdict {
    let items = Vec::from_iter(node.spread().items());
    if !people.authors.is_empty() && items.len() > 1 {
        note(&mut people.authors, &node.name);
    }
    // A whole class may be in a folder that is named after its teacher.
    let families: BTreeSet<_> = items.iter().map(|item| name::family(&item.name)).collect();
    let is_crowd =
        families.len() > MOST_UNRELATED && !items.iter().any(|item| task.is_anonymous(&item.name));
    let is_large = (is_crowd || is_alone && items.len() > 2) && !are_its_own(node, task);
    let has_classes = people.has_class && items.len() > 1;
    let contents = Contents::of(node, task);
    // A browser too may call a pupil's second download `forest(1)`.
    let has_others = people.authors.len() > 1 || contents.downloads > 1;
    if has_others || is_large || has_classes {
        Verdict::Doubt
    } else if contents.has_strangers() {
        Verdict::Unsure
    } else {
        Verdict::Pupil
    }
}

/// Whether each thing in a folder is signed, or named after the folder, or after an exercise that no
/// other is.
fn are_its_own(folder: &Node, task: &Task) -> bool {
    let mut exercises = BTreeSet::new();
    folder.spread().items().all(|item| match task.is_anonymous(&item.name) {
        _ if item.has_several() => false,
        true => exercises.insert(name::family(&item.name)),
        false => name::agree(&item.name, &folder.name) || item.signer().is_some(),
    })
}

/// Whether they are all copies of one file, or versions of it.
pub(super) fn is_series(items: &[&Node]) -> bool {
    items.windows(2).all(|pair| name::family(&pair[0].name) == name::family(&pair[1].name))
}

/// Whether a folder with a single program, which lies beside groups, is a group of one.
pub(super) fn is_small_group(node: &Node, task: &Task) -> bool {
    let is_named = || node.items().any(|item| !task.is_anonymous(&item.name));
    node.is_folder()
        && !node.is_persons()
        && (!People::inside(node, task).all.is_empty() || node.is_collective(task) && is_named())
}
