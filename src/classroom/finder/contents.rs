//! What the names inside a folder say: that it has one person's work, or perhaps several people's.

use std::collections::BTreeMap;

use super::name;
use super::node::Node;
use super::task::Task;

/// The programs in and below a folder, but for those with a label, which says more than a name.
#[derive(Default)]
pub(super) struct Contents<'a> {
    /// What is named neither as work is nor after the folder, and so may be named after its author.
    /// One stands for all its copies.
    strangers: BTreeMap<String, &'a Node>,
    /// Something is named as work is.
    has_work: bool,
    /// Files such as `forest(1)`, which is how Google Drive tells one pupil's from another's.
    pub(super) downloads: usize,
}

impl<'a> Contents<'a> {
    /// The folders that only wrap the work are passed over.
    pub(super) fn of(folder: &'a Node, task: &Task) -> Self {
        let mut contents = Self::default();
        for item in folder.spread().items() {
            contents.add(item, &folder.name, task);
        }
        contents
    }

    fn add(&mut self, node: &'a Node, owner: &str, task: &Task) {
        if node.signer().is_some() {
            return;
        }
        let mut inner = Self::default();
        node.items().for_each(|item| inner.add(item, owner, task));
        self.downloads += inner.downloads + usize::from(name::is_download(&node.name));
        self.has_work |= inner.has_work || task.is_work(&node.name);
        if node.is_stranger(task) && !name::agree(&node.name, owner) && !inner.has_strangers() {
            self.strangers.insert(name::author(&node.name), node);
        } else {
            self.strangers.append(&mut inner.strangers);
        }
    }

    /// One odd name is a pupil's whim, but two may be two pupils.
    pub(super) fn has_strangers(&self) -> bool {
        self.strangers.len() > 1
    }

    /// Whether the odd names are written as people's are, or are those of folders with work inside.
    pub(super) fn has_authors(&self) -> bool {
        let is_author = |node: &&Node| {
            node.works.is_empty() || name::is_capitalised(&node.name) || name::is_login(&node.name)
        };
        self.has_strangers() && self.strangers.values().any(is_author)
    }

    /// Whether the odd names are the class's lessons. `owners` tells how many people have a name.
    pub(super) fn are_lessons(&self, owners: impl Fn(&str) -> usize) -> bool {
        // Two teachers may each have a Novak, so two owners do only for folders, whose lesson is asked for.
        let mut all = self.strangers.iter();
        self.strangers.keys().filter(|name| owners(name) < 3).count() < 2
            || all.all(|(name, node)| node.works.is_empty() && owners(name) > 1)
    }

    /// Whether it is all named as one pupil names their work.
    pub(super) fn is_plain(&self) -> bool {
        self.has_work && self.strangers.is_empty() && self.downloads == 0
    }
}

impl Node {
    /// Whether its name may be a person's, for all that is known of it.
    pub(super) fn is_stranger(&self, task: &Task) -> bool {
        name::original(&self.name).chars().count() > 1
            && !task.is_work(&self.name)
            && !name::is_batch(&self.name)
    }

    /// The first name on the way down that may be a person's, where the way does not fork before it.
    pub(super) fn only_stranger(&self, task: &Task) -> Option<&Self> {
        let mut items = self.items();
        let only = items.next().filter(|_| items.next().is_none())?;
        match only.is_stranger(task) || only.signer().is_some() {
            true => Some(only).filter(|only| !Contents::of(only, task).has_strangers()),
            false => only.only_stranger(task),
        }
    }
}
