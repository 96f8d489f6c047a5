//! The tree as far as it says whose work is whose: without scenes and banks, older versions and
//! drafts, with each school system's files under their pupil, and with a zip and its unzipped copy as one.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::name;
use super::node::{Node, Origin, Shape};
use super::pupil::{Program, Work};
use super::systems::{self, Submission};
use super::task::Task;
use crate::classroom::pasted::Page;
use crate::classroom::tree::{Content, Entry};
use crate::core::locale::{Message, fold};
use crate::project::names::{self, Kind};
use crate::project::{Label, PROJECTS, PUPILS_FILES};

/// Where a folder lies in what Teams has made.
#[derive(Clone, Copy, PartialEq, Eq)]
enum InTeams {
    No,
    Submitted,
    Pupil,
    Assignment,
}

struct Outliner<'a> {
    task: &'a Task,
    notes: &'a mut Vec<Message>,
}

pub(super) fn of(tree: &Entry, task: &Task, notes: &mut Vec<Message>) -> Node {
    let teams = if systems::is_submitted(tree, &[]) { InTeams::Submitted } else { InTeams::No };
    let mut outliner = Outliner { task, notes };
    let root = Arc::from([tree.clone()]);
    let node = outliner.node(&root, 0, teams, None);
    node.unwrap_or_else(|| Node::holding(&tree.name, "", Shape::Folder, Vec::new()))
}

fn program(beside: &Arc<[Entry]>, index: usize, pasted: Option<Page>) -> Work {
    let program = Program { beside: Arc::clone(beside), index, pasted };
    Work::new(&beside[index].path, beside[index].time, Ok(program))
}

fn file_node(beside: &Arc<[Entry]>, index: usize, pasted: Option<Page>) -> Option<Node> {
    let entry = &beside[index];
    let file = |name, shape, work| Some(Node::file(name, &entry.path, shape, work));
    let name = names::stem(&entry.name);
    let is_program = pasted.is_some() && entry.name.ends_with(".html");
    match entry.file()?.kind {
        _ if PUPILS_FILES.contains(&&*entry.name) => None,
        _ if is_program => file(name, Shape::Program, program(beside, index, pasted)),
        Kind::Program => file(name, Shape::Program, program(beside, index, None)),
        Kind::Text if Kind::of(&format!("{name}.png")) == Kind::Bank => None,
        Kind::Text => file(name, Shape::Text, program(beside, index, None)),
        Kind::Other => {
            let name = names::stem(entry.name.rsplit_once('.').map_or(name, |(stem, _)| stem));
            let problem = Message::new("hand-in-no-program").in_file(&entry.path);
            file(name, Shape::Stray, Work::new(&entry.path, entry.time, Err(problem)))
        }
        Kind::Scene | Kind::Bank | Kind::Zip | Kind::Report | Kind::Junk => None,
    }
}

impl Outliner<'_> {
    fn node(
        &mut self,
        beside: &Arc<[Entry]>,
        index: usize,
        teams: InTeams,
        pasted: Option<Page>,
    ) -> Option<Node> {
        let entry = &beside[index];
        let (name, path) = (names::stem(&entry.name), &entry.path);
        let failure = |shape, problem| {
            Some(Node::file(name, path, shape, Work::new(path, entry.time, Err(problem))))
        };
        match &entry.content {
            Content::File(_) => file_node(beside, index, pasted),
            Content::Unreadable(problem) => failure(Shape::Program, problem.clone()),
            Content::Refused(problem) => failure(Shape::Refused, problem.clone()),
            Content::Folder(entries, Some(label)) => Some(self.signed(entry, entries, label)),
            Content::Folder(entries, None) => {
                let inside = self.inside(entries, teams, pasted);
                let shape = match teams {
                    InTeams::Pupil => Shape::Pupil(Origin::Teams),
                    InTeams::No if self.is_studios(entry, &inside) => Shape::Pupil(Origin::Studio),
                    _ => Shape::Folder,
                };
                Some(Node::holding(name, path, shape, inside).unwrapped())
            }
        }
    }

    /// Whether it is the folder in which the studio keeps a pupil's lessons.
    fn is_studios(&self, folder: &Entry, inside: &[Node]) -> bool {
        let programs = inside.iter().filter(|node| node.has_program && node.label().is_none());
        let (lessons, rest): (Vec<_>, Vec<_>) = programs.partition(|node| node.is_lesson());
        let is_known = |node: &&Node| self.task.hinted_by(&node.name).is_some();
        let known = lessons.iter().copied().filter(is_known).count();
        // Several downloads of `forest.zip`, unzipped, are several pupils'.
        let is_copy = |node: &&Node| name::original(&node.name) != node.name && is_known(node);
        if lessons.iter().chain(&rest).any(|node| name::is_personal(&node.name) || is_copy(node)) {
            return false;
        }
        if folder.entries().iter().any(|entry| PUPILS_FILES.contains(&&*entry.name)) {
            return rest.iter().filter(|node| node.name != PROJECTS).count() <= 1;
        }
        // A class's `xnovak/xnovak.bal` looks like a lesson too.
        rest.is_empty() && known > 0 && (known == lessons.len() || !folder.path.is_empty())
    }

    fn inside(
        &mut self,
        entries: &Arc<[Entry]>,
        teams: InTeams,
        pasted: Option<Page>,
    ) -> Vec<Node> {
        let submitted: Vec<_> = entries
            .iter()
            .filter(|entry| teams == InTeams::No && systems::is_submitted(entry, entries))
            .collect();
        // Only in Teams does a later version take back an earlier one.
        let version = |entry| systems::version(entry).filter(|_| teams == InTeams::Assignment);
        let latest = entries.iter().filter_map(version).max();
        let (mut nodes, mut owners) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for (index, submission) in systems::submissions(entries).into_iter().enumerate() {
            let entry = &entries[index];
            let inner = match teams {
                _ if submitted.iter().any(|own| std::ptr::eq(*own, entry)) => InTeams::Submitted,
                _ if submitted.iter().any(|own| systems::is_drafts(entry, own)) => continue,
                _ if version(entry).is_some_and(|own| Some(own) != latest) => continue,
                InTeams::Submitted => InTeams::Pupil,
                InTeams::Pupil => InTeams::Assignment,
                InTeams::Assignment | InTeams::No => InTeams::No,
            };
            match submission {
                Some(own) => owners.entry((own.pupil, own.id)).or_default().push((entry, own)),
                None => nodes.extend(self.node(entries, index, inner, pasted)),
            }
        }
        let mut nodes = without_twins(nodes);
        nodes.extend(owners.into_values().map(|own| self.submitter(&own)));
        nodes
    }

    /// One pupil's folder, made of all that Moodle or Canvas has named after them.
    fn submitter(&mut self, own: &[(&Entry, Submission)]) -> Node {
        let renamed = |(entry, submission): &(&Entry, Submission)| Entry {
            name: submission.own_name.to_owned(),
            time: submission.number.unwrap_or(entry.time),
            ..(*entry).clone()
        };
        let entries: Arc<[Entry]> = own.iter().map(renamed).collect();
        let mut inside = Vec::new();
        for (index, (_, submission)) in own.iter().enumerate() {
            match self.node(&entries, index, InTeams::No, submission.pasted) {
                Some(folder) if folder.is_folder() && folder.name.is_empty() => {
                    inside.extend(folder.inside)
                }
                node => inside.extend(node),
            }
        }
        let (entry, Submission { pupil, id, .. }) = &own[0];
        let shape = Shape::Pupil(Origin::System(id.map(str::to_owned)));
        Node::holding(pupil, &entry.path, shape, inside)
    }

    /// A hand-in's zip or folder. One that was unzipped among other pupils' work is only one of them.
    fn signed(&mut self, entry: &Entry, entries: &Arc<[Entry]>, label: &Label) -> Node {
        let is_named = |own: &Entry| fold(&own.name) == fold(&label.program);
        let index = entries.iter().position(is_named);
        let mut work = match index.map(|index| (index, &entries[index].content)) {
            Some((index, Content::File(_))) => program(entries, index, None),
            Some((index, Content::Refused(problem))) => {
                Work::new(&entries[index].path, entry.time, Err(problem.clone()))
            }
            _ => {
                let prefix = entries.first().map_or("", Entry::prefix);
                let file = format!("{prefix}{}", names::portable(&label.program));
                Work::new(&file, entry.time, Err(Message::new("file-missing").in_file(&file)))
            }
        };
        // Copying and downloading change a file's time.
        work.time = label.time.unwrap_or(work.time);
        let mut others = self.inside(entries, InTeams::No, None);
        others.retain(|node| node.path != work.file);
        let programs: Vec<_> = others.iter().filter(|node| node.has_program).collect();
        let is_alone = match programs[..] {
            [] => true,
            [one] => matches!(one.shape, Shape::Program) && !name::is_personal(&one.name),
            _ => false,
        };
        let (name, shape) = (names::stem(&entry.name), Shape::Signed(label.clone()));
        if is_alone {
            let unsigned = |node: &&Node| Message::new("hand-in-unsigned").in_file(&node.path);
            self.notes.extend(programs.iter().map(unsigned));
            return Node::file(name, &entry.path, shape, work);
        }
        others.push(Node::file(&label.pupil, &work.file.clone(), shape, work));
        Node::holding(name, &entry.path, Shape::Folder, others)
    }
}

/// Makes one of the folders and zips that have the same name.
fn without_twins(nodes: Vec<Node>) -> Vec<Node> {
    let (mut single, mut known) = (Vec::<Node>::new(), BTreeMap::new());
    for node in nodes {
        let has_name = matches!(node.shape, Shape::Folder | Shape::Pupil(_));
        let first = has_name.then(|| *known.entry(node.name.clone()).or_insert(single.len()));
        match first.and_then(|first| single.get_mut(first)) {
            Some(first) => first.absorb(node),
            None => single.push(node),
        }
    }
    single
}
