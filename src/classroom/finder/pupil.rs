//! Who has been found, and with what work.

use std::sync::Arc;

use crate::classroom::pasted::Page;
use crate::classroom::tree::Entry;
use crate::core::locale::Message;

/// How many of a pupil's programs are tried.
pub(in crate::classroom) const MOST_PROGRAMS: usize = 20;

pub(crate) struct Roll {
    pub(crate) pupils: Vec<Pupil>,
    /// On each file that is left out, and is no junk.
    pub(in crate::classroom) notes: Vec<Message>,
}

/// One person, with all that they have handed in.
#[derive(Clone, Debug)]
pub(crate) struct Pupil {
    pub(crate) name: String,
    /// What Moodle or Canvas calls them.
    pub(in crate::classroom) id: Option<String>,
    /// The folders that set them apart from the other pupils, if the pupils are in several.
    pub(in crate::classroom) class: Option<String>,
    /// The name with all that it takes to tell them from the others.
    pub(crate) title: String,
    /// The folder that was taken for theirs, where nothing but its name and shape said so.
    pub(in crate::classroom) folder: Option<String>,
    /// What may be for this exercise, the latest first.
    pub(in crate::classroom) works: Vec<Work>,
    /// The exercise and the file of something that they have handed in for another.
    pub(in crate::classroom) elsewhere: Option<(String, String)>,
    /// The titles of some who may be the same person.
    pub(in crate::classroom) namesakes: Vec<String>,
    /// The titles of those whom a person has said to be this pupil.
    pub(in crate::classroom) joined: Vec<String>,
    /// Another's name that a label in their folder has.
    pub(in crate::classroom) signed_by: Option<String>,
    /// The other pupil whose folder their work lay in.
    pub(in crate::classroom) found_with: Option<String>,
}

/// A program that was handed in, or something in its place.
#[derive(Clone, Debug)]
pub(in crate::classroom) struct Work {
    /// Its path among the hand-ins.
    pub(in crate::classroom) file: String,
    pub(in crate::classroom) program: Result<Program, Message>,
    /// Its scenes and banks lie among several pupils' files, so they may be anybody's.
    pub(in crate::classroom) is_shared: bool,
    /// The name that it was found under, with the id or else the class. Joining keeps it.
    pub(in crate::classroom) owner: (String, Option<String>),
    /// Later work has a greater one.
    pub(super) time: u64,
}

#[derive(Clone, Debug)]
pub(in crate::classroom) struct Program {
    /// The folder that it is in.
    pub(in crate::classroom) beside: Arc<[Entry]>,
    pub(super) index: usize,
    pub(in crate::classroom) pasted: Option<Page>,
}

impl Pupil {
    /// Whether this is their title, or was that of a row which has been joined to theirs.
    pub(crate) fn is(&self, title: &str) -> bool {
        self.title == title || self.joined.iter().any(|own| own == title)
    }
}

impl Program {
    pub(in crate::classroom) fn entry(&self) -> &Entry {
        &self.beside[self.index]
    }
}

impl Work {
    pub(super) fn new(file: &str, time: u64, program: Result<Program, Message>) -> Self {
        Self { file: file.to_owned(), program, is_shared: false, owner: Default::default(), time }
    }

    /// Typed into a school's system, where it may as well be a greeting.
    pub(in crate::classroom) fn is_pasted(&self) -> bool {
        self.program.as_ref().is_ok_and(|program| program.pasted.is_some())
    }
}
