//! Finds whose work is whose. It is a pure function from a tree of names and labels to the pupils, or
//! to a question where the tree can be read in two ways.
//!
//! `outline` tidies the tree, `levels` goes down it to where the pupils are, `lessons` tells which of
//! their programs are for this exercise, and `roll` makes one pupil of all that is one person's.

mod borrowed;
mod contents;
mod doubts;
mod lessons;
mod levels;
mod name;
mod neighbours;
mod node;
mod outline;
mod pupil;
mod question;
mod roles;
mod roll;
mod share;
mod systems;
mod task;
#[cfg(test)]
mod tests;
mod verdict;

#[cfg(test)]
pub(super) use pupil::MOST_PROGRAMS;
pub(super) use pupil::{Program, Work};
pub(crate) use pupil::{Pupil, Roll};
pub(crate) use question::{Answer, Answers, Choice, Folders, Question};
pub(super) use task::Task;

use super::tree::Entry;
use crate::core::locale::Message;

pub(crate) enum Finding {
    Pupils(Roll),
    Question(Question),
}

/// An error says that a typed answer names nobody or nothing among the hand-ins.
pub(super) fn find(tree: &Entry, task: &Task, answers: &Answers) -> Result<Finding, Message> {
    let task = task.also_called(&answers.assignments);
    let mut notes = Vec::new();
    let root = outline::of(tree, &task, &mut notes);
    if answers.are_typed {
        check_names(&root, &task, answers)?;
    }
    let mut asking = question::Asking::new(answers);
    let claims = levels::claims(&root, &task, &mut asking, &mut notes)
        .and_then(|claims| lessons::sort_out(claims, &task, &asking))
        .and_then(|sorted| borrowed::check(&sorted, &task).map(|()| sorted));
    match claims {
        Ok(claims) => {
            Ok(Finding::Pupils(Roll { pupils: roll::call(claims, &task, answers)?, notes }))
        }
        Err(question) => Ok(Finding::Question(question)),
    }
}

fn check_names(root: &node::Node, task: &Task, answers: &Answers) -> Result<(), Message> {
    let is_known = |name: &str| root.mentions(name) || name == task.id();
    if let Some(unknown) = answers.assignments.iter().find(|name| !is_known(name)) {
        return Err(Message::new("ask-no-assignment").with("name", unknown.as_str()));
    }
    match answers.named.iter().find(|(path, _)| !root.has_folder(path)) {
        Some((unknown, _)) => Err(Message::new("ask-no-folder").with("name", unknown.as_str())),
        None => Ok(()),
    }
}

pub(super) fn is_first_name(word: &str) -> bool {
    name::is_first_name(word)
}
