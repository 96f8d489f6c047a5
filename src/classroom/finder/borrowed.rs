//! The question for a class that has called its work on a teacher's exercise by a name of the course's.

use std::collections::{BTreeMap, BTreeSet};

use super::lessons::Sorted;
use super::node::{Node, Origin, Shape};
use super::question::{Answer, Choice, Question, examples};
use super::task::{Purpose, Task};
use crate::core::locale::{Message, fold};

/// Asks if such names alone would leave most of the pupils with nothing handed in.
pub(super) fn check(sorted: &[Sorted], task: &Task) -> Result<(), Question> {
    let (mut all, mut present, mut borrowers) = (BTreeSet::new(), BTreeSet::new(), BTreeMap::new());
    for Sorted { claim, programs } in sorted {
        // The studio names its lessons' folders itself, as Hand in does its labels.
        let is_named_by_hand = |node: &Node| {
            node.label().is_none() && !matches!(claim.node.shape, Shape::Pupil(Origin::Studio))
        };
        for (node, purpose) in programs.iter().filter(|(node, _)| node.has_program) {
            let pupil = (&claim.trail.groups, node.signer().unwrap_or(claim.name));
            all.insert(pupil);
            match purpose {
                Some(Purpose::Other(name))
                    if task.may_be_borrowed(name) && is_named_by_hand(node) =>
                {
                    borrowers.insert(pupil, name.as_str());
                }
                Some(Purpose::Other(_)) => {}
                _ => present.extend([pupil]),
            }
        }
    }
    borrowers.retain(|pupil, _| !present.contains(pupil));
    if task.has_chosen() || 2 * borrowers.len() <= all.len() {
        return Ok(());
    }
    let names: BTreeMap<_, _> = borrowers.into_values().map(|name| (fold(name), name)).collect();
    let none = Choice::new(Message::new("ask-not-borrowed"), Answer::Assignment(task.id().into()));
    Err(Question {
        text: Message::new("ask-borrowed").with("names", examples(names.values().copied())),
        choices: names.into_values().map(Choice::assignment).chain([none]).collect(),
    })
}
