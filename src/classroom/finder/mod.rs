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
mod question;
mod roles;
mod roll;
mod share;
mod systems;
mod task;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use question::{Answer, Answers, Choice, Folders, Question};
pub(super) use task::Task;

use std::sync::Arc;

use super::pasted::Page;
use super::tree::Entry;
use crate::core::locale::Message;

/// How many of a pupil's programs are tried.
pub(super) const MOST_PROGRAMS: usize = 20;

pub(crate) enum Finding {
    Pupils(Roll),
    Question(Question),
}

pub(crate) struct Roll {
    pub(crate) pupils: Vec<Pupil>,
    /// On each file that is left out, and is no junk.
    pub(super) notes: Vec<Message>,
}

/// One person, with all that they have handed in.
#[derive(Clone, Debug)]
pub(crate) struct Pupil {
    pub(crate) name: String,
    /// What Moodle or Canvas calls them.
    pub(super) id: Option<String>,
    /// The folders that set them apart from the other pupils, if the pupils are in several.
    pub(super) class: Option<String>,
    /// The name with all that it takes to tell them from the others.
    pub(crate) title: String,
    /// The folder that was taken for theirs, where nothing but its name and shape said so.
    pub(super) folder: Option<String>,
    /// What may be for this exercise, the latest first. Without any, `elsewhere` has something.
    pub(super) works: Vec<Work>,
    /// The exercise and the file of something that they have handed in for another.
    pub(super) elsewhere: Option<(String, String)>,
    /// The titles of some who may be the same person.
    pub(super) namesakes: Vec<String>,
    /// The titles of those whom a person has said to be this pupil.
    pub(super) joined: Vec<String>,
    /// Another's name that a label in their folder has.
    pub(super) signed_by: Option<String>,
    /// The other pupil whose folder their work lay in.
    pub(super) found_with: Option<String>,
}

/// A program that was handed in, or something in its place.
#[derive(Clone, Debug)]
pub(super) struct Work {
    /// Its path among the hand-ins.
    pub(super) file: String,
    pub(super) program: Result<Program, Message>,
    /// Its scenes and banks lie among several pupils' files, so they may be anybody's.
    pub(super) is_shared: bool,
    /// The name that it was found under, with the id or else the class. Joining keeps it.
    pub(super) owner: (String, Option<String>),
    /// Later work has a greater one.
    time: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Program {
    /// The folder that it is in.
    pub(super) beside: Arc<[Entry]>,
    index: usize,
    pub(super) pasted: Option<Page>,
}

impl Pupil {
    /// Whether this is their title, or was that of a row which has been joined to theirs.
    pub(crate) fn is(&self, title: &str) -> bool {
        self.title == title || self.joined.iter().any(|own| own == title)
    }
}

impl Program {
    pub(super) fn entry(&self) -> &Entry {
        &self.beside[self.index]
    }
}

impl Work {
    fn new(file: &str, time: u64, program: Result<Program, Message>) -> Self {
        Self { file: file.to_owned(), program, is_shared: false, owner: Default::default(), time }
    }

    /// Typed into a school's system, where it may as well be a greeting.
    pub(super) fn is_pasted(&self) -> bool {
        self.program.as_ref().is_ok_and(|program| program.pasted.is_some())
    }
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
