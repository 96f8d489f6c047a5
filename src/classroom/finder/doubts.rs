//! The questions about folders that may be pupils, classes or assignments.

use std::collections::{BTreeMap, BTreeSet};

use super::name;
use super::node::Node;
use super::question::{self, Answer, Choice, Folders, Question, examples};
use super::task::{Purpose, Task};
use crate::core::locale::{Message, fold};

/// The names that are in more than one group.
pub(super) struct Repeated(BTreeSet<String>);

fn names_in(group: &Node) -> BTreeSet<String> {
    group.spread().items().map(|item| fold(item.signer().unwrap_or(&item.name))).collect()
}

impl Repeated {
    pub(super) fn in_groups(groups: Vec<&Node>) -> Self {
        let mut counts = BTreeMap::<_, usize>::new();
        for name in groups.into_iter().flat_map(names_in) {
            *counts.entry(name).or_default() += 1;
        }
        Self(counts.into_iter().filter(|(_, count)| *count > 1).map(|(name, _)| name).collect())
    }

    /// Whether they are at least half of a group.
    pub(super) fn fill(&self, group: &Node) -> bool {
        let names = names_in(group);
        !names.is_empty() && 2 * names.intersection(&self.0).count() >= names.len()
    }
}

fn inner_names(folders: &[&Node]) -> String {
    examples(
        folders
            .iter()
            .flat_map(|node| node.spread().items())
            .map(|item| item.signer().unwrap_or(&item.name)),
    )
}

pub(super) fn about_one(folder: &Node) -> Question {
    let (name, inside) = (folder.path.as_str(), inner_names(&[folder]));
    let one = Message::new("ask-one-pupil").with("name", folder.name.as_str());
    let several = Message::new("ask-one-class").with("inside", inside.as_str());
    Question {
        text: Message::new("ask-folder").with("name", name).with("inside", inside),
        choices: vec![
            Choice::new(one, Answer::Pupil(name.to_owned())),
            Choice::new(several, Answer::Class(name.to_owned())),
        ],
    }
}

/// `open` is how many of the doubtful may be one pupil's. The rest are known to hold several.
pub(super) fn about_all(
    doubtful: &[&Node],
    level: &[&Node],
    repeated: &Repeated,
    open: usize,
    task: &Task,
) -> Question {
    let (names, inside) =
        (examples(doubtful.iter().map(|node| &*node.name)), inner_names(doubtful));
    let choice = |text, folders| Choice::new(text, Answer::Folders(folders));
    let mut choices = Vec::new();
    let pupils = Message::new("ask-pupils").with("names", names.as_str());
    choices.extend((open == doubtful.len()).then(|| choice(pupils, Folders::Pupils)));
    let classes = Message::new("ask-classes").with("inside", inside.as_str());
    choices.push(choice(classes, Folders::Classes));
    let is_this = |node: &&&Node| node.is_folder() && task.named(&node.name) == Some(Purpose::This);
    let is_repeated = |node: &&Node| !names_in(node).is_disjoint(&repeated.0);
    let is_numbered = |pair: &[&Node]| name::family(&pair[0].name) == name::family(&pair[1].name);
    if doubtful.iter().any(is_repeated) || doubtful.windows(2).any(is_numbered) {
        let names_of_lessons: BTreeSet<_> =
            level.iter().filter(is_this).chain(doubtful).map(|node| &*node.name).collect();
        choices.extend(question::assignments(names_of_lessons, task));
    }
    if open > 0 && doubtful.len() > 1 {
        choices.push(choice(Message::new("ask-mixed"), Folders::Mixed));
    }
    Question {
        text: Message::new("ask-folders").with("names", names).with("inside", inside),
        choices,
    }
}
