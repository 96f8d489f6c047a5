//! Tells which of each pupil's programs are for this exercise, and which for another.

use std::collections::{BTreeMap, BTreeSet};

use super::levels::Claim;
use super::name;
use super::node::{Node, Origin, Shape};
use super::question::{self, Answer, Asking, Question, examples};
use super::task::{Purpose, Task};
use super::verdict::is_series;
use crate::core::locale::{Message, fold};
use crate::project::PROJECTS;

/// A pupil's file or folder, with each program in it.
pub(super) struct Sorted<'a> {
    pub(super) claim: Claim<'a>,
    /// The purpose is `None` where nothing tells.
    pub(super) programs: Vec<(&'a Node, Option<Purpose>)>,
}

/// The folded names of the folders, inside the pupils' own, that are for other exercises.
struct Others(BTreeSet<String>);

pub(super) fn sort_out<'a>(
    claims: Vec<Claim<'a>>,
    task: &Task,
    asking: &Asking,
) -> Result<Vec<Sorted<'a>>, Question> {
    let others = match asking.takes_all_attempts() {
        true => Others(BTreeSet::new()),
        false => Others::among(&claims, task)?,
    };
    let sort = |claim: Claim<'a>| {
        let mut programs = Vec::new();
        others.collect(claim.node, claim.trail.purpose.clone(), task, &mut programs);
        Sorted { claim, programs }
    };
    Ok(claims.into_iter().map(sort).collect())
}

/// Adds each set of folders that lie side by side and are not known to be one lesson's.
fn side_by_side<'a>(node: &'a Node, task: &Task, sets: &mut Vec<Vec<&'a Node>>) {
    let is_unsigned = |inner: &Node| matches!(inner.shape, Shape::Program | Shape::Text);
    let holders = node.items().filter(|item| item.works.is_empty() && item.any(&is_unsigned));
    let holders: Vec<_> = holders.collect();
    match holders[..] {
        [only] if task.hinted_by(&only.name).is_none() => side_by_side(only, task, sets),
        [] | [_] => {}
        _ => sets.push(holders),
    }
}

/// `les` and `les2`, or `v1` and `v2`, but not `lesson 1` and `lesson 2`.
fn are_copies(folders: &[&Node]) -> bool {
    is_series(folders)
        && folders
            .iter()
            .any(|node| name::original(&node.name) == node.name || name::is_version(&node.name))
}

impl Others {
    fn among(claims: &[Claim], task: &Task) -> Result<Self, Question> {
        let mut others = BTreeSet::new();
        let (mut assignments, mut sets, mut owners) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (index, claim) in
            claims.iter().enumerate().filter(|(_, own)| own.trail.purpose.is_none())
        {
            match claim.node.shape {
                Shape::Pupil(Origin::Teams) => assignments
                    .extend(claim.node.inside.iter().filter(|node| node.works.is_empty())),
                Shape::Pupil(Origin::Studio) => {
                    let lessons = claim.node.items().filter(|node| node.is_lesson());
                    others.extend(lessons.map(|lesson| fold(&lesson.name)))
                }
                // A download from Moodle or Canvas is of one assignment.
                Shape::Pupil(Origin::System(_)) => {}
                _ => side_by_side(claim.node, task, &mut sets),
            }
            count_owners(claim.node, index, &mut owners);
        }
        // One pupil's `old` and `new` are no lessons, unless a classmate has one of them too.
        let is_lesson = |node: &&Node| {
            task.is_anonymous(&node.name)
                && !matches!(task.named(&node.name), Some(Purpose::Other(_)))
                || task.hinted_by(&node.name) == Some(Purpose::This)
                || owners.get(&fold(&node.name)).is_some_and(|(_, is_common)| *is_common)
        };
        sets.retain(|set| set.iter().any(is_lesson) && !are_copies(set));
        // Beside a folder with this exercise's title, what only one pupil has needs no question.
        let is_titled = |node: &&Node| task.is_title(&node.name);
        let is_settled = |set: &Vec<&Node>| {
            !task.has_chosen()
                && set.iter().any(is_titled)
                && set.iter().all(|node| is_titled(node) || !is_lesson(node))
        };
        let (settled, sets): (Vec<_>, Vec<_>) = sets.into_iter().partition(is_settled);
        let beside = settled.into_iter().flatten().filter(|node| node.is_stranger(task));
        others.extend(beside.map(|node| fold(&node.name)));
        for folders in [assignments, sets.concat()] {
            let is_this = |node: &&Node| task.hinted_by(&node.name) == Some(Purpose::This);
            let unknown = folders.iter().filter(|node| task.hinted_by(&node.name).is_none());
            let unknown: BTreeMap<_, _> =
                unknown.map(|node| (fold(&node.name), &*node.name)).collect();
            if folders.iter().any(is_this) {
                others.extend(unknown.into_keys());
            } else if unknown.len() > 1 {
                let choices = question::assignments(unknown.into_values().collect(), task);
                let names = choices.iter().filter_map(|choice| match &choice.answer {
                    Answer::Assignment(name) => Some(name.as_str()),
                    _ => None,
                });
                let text = Message::new("ask-assignments").with("names", examples(names));
                return Err(Question { text, choices });
            }
        }
        Ok(Self(others))
    }

    /// Adds the programs in and below a node. `above` is what the folders around it say.
    fn collect<'a>(
        &self,
        node: &'a Node,
        above: Option<Purpose>,
        task: &Task,
        programs: &mut Vec<(&'a Node, Option<Purpose>)>,
    ) {
        if let Some(label) = node.label() {
            if label.exercise.is_empty() {
                return programs
                    .push((node, above.or_else(|| task.hinted_by(label.title.as_deref()?))));
            }
            let other = || Purpose::Other(label.exercise.clone());
            return programs.push((node, Some(task.named(&label.exercise).unwrap_or_else(other))));
        }
        if !node.works.is_empty() {
            // In an assignment that a person has chosen, a file may have any name.
            return programs.push((node, above.or_else(|| task.hinted_by(&node.name))));
        }
        let is_studios = matches!(node.shape, Shape::Pupil(Origin::Studio));
        let is_teams = matches!(node.shape, Shape::Pupil(Origin::Teams));
        for inner in &node.inside {
            let is_named_for_this = |own: &Node| task.hinted_by(&own.name) == Some(Purpose::This);
            if is_studios && inner.name == PROJECTS {
                for project in &inner.inside {
                    let is_meant = project.any(&is_named_for_this) || task.is_title(&project.name);
                    let own =
                        if is_meant { Purpose::This } else { Purpose::Other(project.name.clone()) };
                    self.collect(project, above.clone().or(Some(own)), task, programs);
                }
                continue;
            }
            // `correction/forest.bal` beside `forest/` is no lesson, but Teams knows its assignments.
            let is_other = is_studios && inner.is_lesson()
                || self.0.contains(&fold(&inner.name))
                    && (is_teams || task.has_chosen() || !inner.any(&is_named_for_this));
            let own = task.hinted_by(&inner.name);
            let own = own.or_else(|| is_other.then(|| Purpose::Other(inner.name.clone())));
            let purpose = above.clone().or(own.filter(|_| inner.works.is_empty()));
            self.collect(inner, purpose, task, programs);
        }
    }
}

/// Notes for the name of each folder below a pupil's its first owner, and whether it has another.
fn count_owners(node: &Node, pupil: usize, owners: &mut BTreeMap<String, (usize, bool)>) {
    for inner in node.items().filter(|inner| inner.works.is_empty()) {
        let (first, is_common) = owners.entry(fold(&inner.name)).or_insert((pupil, false));
        *is_common |= *first != pupil;
        count_owners(inner, pupil, owners);
    }
}
