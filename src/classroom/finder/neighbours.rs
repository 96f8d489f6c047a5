//! Tells from the folders beside one whether it is a pupil's, where nothing in it does.

use std::collections::{BTreeMap, BTreeSet};

use super::contents::Contents;
use super::name;
use super::node::Node;
use super::task::Task;
use super::verdict::{self, Verdict, is_series};

/// What the plain cases of a level say about the others.
#[derive(Default)]
struct Neighbours {
    /// Pupils' folders, of which one with a person's name counts twice.
    folders: usize,
    /// Pupils whose names are written as proper names are.
    proper: usize,
    unsure: usize,
    /// The [`name::family`] of each thing in the pupils' folders.
    contents: BTreeSet<String>,
    /// Folders in which everything is named as work is.
    plain: usize,
    /// The [`name::sorted`] name of each pupil.
    names: BTreeSet<String>,
    /// Pupils who go by a first name, or by the name of a loose file.
    named: usize,
    /// For the [`name::author`] of each thing in a person's folder, the people who have such a thing.
    owners: BTreeMap<String, BTreeSet<String>>,
}

impl Neighbours {
    fn of(nodes: &[&Node], verdicts: &[Verdict], task: &Task) -> Self {
        let mut all = Self::default();
        for (node, verdict) in nodes.iter().zip(verdicts).filter(|(node, _)| node.has_program) {
            all.plain += usize::from(Contents::of(node, task).is_plain());
            if node.is_persons() {
                for item in node.items().chain(node.spread().items()) {
                    let owners = all.owners.entry(name::author(&item.name)).or_default();
                    owners.insert(node.name.clone());
                }
            }
            if *verdict != Verdict::Pupil {
                all.unsure += 1;
                continue;
            }
            all.names.insert(name::sorted(&node.name));
            all.named += usize::from(name::has_first_name(&node.name) || node.inside.is_empty());
            let weight = 1 + usize::from(name::is_personal(&node.name));
            all.proper += name::proper_words(&node.name).map_or(0, |_| weight);
            if !node.inside.is_empty() {
                all.folders += weight;
                all.contents.extend(node.spread().items().map(|item| name::family(&item.name)));
            }
        }
        all
    }

    /// Of a folder with one person's work, whose name may be inside it, as in `odpoledne/Ota.bal`.
    fn of_single(&self, node: &Node, task: &Task) -> Verdict {
        let may_be_batch = node.is_folder() && !node.is_persons() && !name::is_login(&node.name);
        let inner = node.only_stranger(task).filter(|inner| {
            may_be_batch && inner.signer().is_none() && !name::agree(&inner.name, &node.name)
        });
        match inner {
            Some(inner) if self.names.contains(&name::sorted(&inner.name)) => {
                if inner.works.is_empty() { Verdict::Group } else { Verdict::Doubt }
            }
            Some(inner) if self.is_named_like_pupils(inner, node) => Verdict::Doubt,
            _ => Verdict::Pupil,
        }
    }

    /// Whether what is inside a folder has a name more like the pupils' than the folder has.
    fn is_named_like_pupils(&self, inner: &Node, folder: &Node) -> bool {
        let is_most = |count: usize| count > 0 && 2 * count >= self.names.len();
        name::is_personal(&inner.name) && is_most(self.named)
            || name::proper_words(&inner.name).is_some()
                && name::proper_words(&folder.name).is_none()
                && is_most(self.proper)
    }

    /// Whether it lies among pupils, and what it has looks like their work and not like them.
    fn vouches_for(&self, node: &Node, task: &Task) -> bool {
        let contents = Contents::of(node, task);
        if node.is_persons() {
            // Teachers' folders lie beside one another, and not among a class of pupils.
            let is_among_pupils = self.plain > self.unsure && !contents.has_authors();
            let owners = |name: &str| self.owners.get(name).map_or(0, BTreeSet::len);
            return is_among_pupils || contents.are_lessons(owners);
        }
        if contents.is_plain()
            && node.is_stranger(task)
            && (self.plain > 1 || name::is_login(&node.name))
        {
            return true;
        }
        let items = Vec::from_iter(node.spread().items());
        let is_usual = |item: &&Node| {
            task.is_anonymous(&item.name)
                || name::agree(&item.name, &node.name)
                || self.contents.contains(&name::family(&item.name))
        };
        let unusual = Vec::from_iter(items.iter().copied().filter(|item| !is_usual(item)));
        let is_like_theirs = self.folders > self.unsure && is_series(&unusual);
        // A program named for the exercise, with no numbered downloads beside it, decides a tie.
        let is_plain = items.iter().any(|item| task.is_anonymous(&item.name))
            && !items.iter().any(|item| item.name.ends_with(')'));
        let is_named_like_them = self.proper + usize::from(is_plain) > self.unsure
            && name::proper_words(&node.name).is_some()
            && !unusual.iter().any(|item| name::is_capitalised(&item.name));
        (is_like_theirs || is_named_like_them) && !items.iter().any(|item| item.has_several())
    }
}

/// For each of the things that lie equally deep. `is_alone` says that no other work has been found.
pub(super) fn verdicts(nodes: &[&Node], task: &Task, is_alone: bool) -> Vec<Verdict> {
    let mut verdicts: Vec<_> = nodes.iter().map(|node| verdict::of(node, task, is_alone)).collect();
    let neighbours = Neighbours::of(nodes, &verdicts, task);
    for (node, verdict) in nodes.iter().zip(&mut verdicts) {
        *verdict = match *verdict {
            Verdict::Unsure if neighbours.vouches_for(node, task) => Verdict::Pupil,
            Verdict::Unsure => Verdict::Doubt,
            Verdict::Pupil => neighbours.of_single(node, task),
            sure => sure,
        };
    }
    verdicts
}
