//! What is asked where hand-ins can be read in two ways, and what a person has answered.

use std::collections::BTreeSet;

use super::name;
use super::task::Task;
use crate::core::locale::{Message, fold};

/// How many names stand for all of them.
const MOST_EXAMPLES: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Question {
    /// What was found, and what is not known.
    pub(crate) text: Message,
    pub(crate) choices: Vec<Choice>,
}

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) text: Message,
    pub(crate) answer: Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Answer {
    Folders(Folders),
    /// The folder or zip with this path is one pupil's.
    Pupil(String),
    /// It holds several pupils.
    Class(String),
    /// Work under this name is for the exercise.
    Assignment(String),
    /// The pupils with these titles are one.
    Join(String, String),
    /// They are two after all.
    Separate(String, String),
}

/// What the folders in doubt are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Folders {
    Pupils,
    Classes,
    /// The same pupils' tries at this exercise.
    Attempts,
    /// Each is to be asked about.
    Mixed,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Answers {
    /// One for each question, in the order in which they come.
    folders: Vec<Folders>,
    pub(super) named: Vec<(String, Folders)>,
    pub(super) assignments: Vec<String>,
    pub(super) joins: Vec<[String; 2]>,
    /// The joins of an earlier day, whose pupils need not be there any more.
    pub(in crate::classroom) joined: Vec<[String; 2]>,
    pub(super) separated: Vec<[String; 2]>,
    /// A name in them that is not among the hand-ins is a slip, and not something that has gone since.
    pub(super) are_typed: bool,
}

impl Folders {
    pub(crate) const ALL: [Self; 4] = [Self::Pupils, Self::Classes, Self::Attempts, Self::Mixed];

    /// As the command line has it.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Pupils => "pupils",
            Self::Classes => "classes",
            Self::Attempts => "attempts",
            Self::Mixed => "mixed",
        }
    }
}

impl Answers {
    pub(crate) fn typed() -> Self {
        Self { are_typed: true, ..Self::default() }
    }

    pub(crate) fn add(&mut self, answer: Answer) {
        let path = |path: String| path.replace('\\', "/").trim_end_matches('/').to_owned();
        match answer {
            Answer::Folders(folders) => self.folders.push(folders),
            Answer::Pupil(folder) => self.named.push((path(folder), Folders::Pupils)),
            Answer::Class(folder) => self.named.push((path(folder), Folders::Classes)),
            Answer::Assignment(name) => self.assignments.push(name),
            Answer::Join(one, other) => {
                self.separated.retain(|pair| !(pair.contains(&one) && pair.contains(&other)));
                self.joins.push([one, other]);
            }
            Answer::Separate(one, other) => self.separated.push([one, other]),
        }
    }
}

impl Choice {
    pub(in crate::classroom) fn new(text: Message, answer: Answer) -> Self {
        Self { text, answer }
    }

    pub(super) fn assignment(name: &str) -> Self {
        Self::new(
            Message::new("ask-assignment").with("name", name),
            Answer::Assignment(name.into()),
        )
    }
}

/// Hands out the answers as their questions come.
pub(super) struct Asking<'a> {
    answers: &'a Answers,
    left: &'a [Folders],
}

impl<'a> Asking<'a> {
    pub(super) fn new(answers: &'a Answers) -> Self {
        Self { answers, left: &answers.folders }
    }

    /// Once folders are said to be mixed, all the later ones are asked about one by one too.
    pub(super) fn next(&mut self) -> Option<Folders> {
        let (next, rest) = self.left.split_first()?;
        self.left = if *next == Folders::Mixed { self.left } else { rest };
        Some(*next)
    }

    pub(super) fn about(&self, path: &str) -> Option<Folders> {
        let named = self.answers.named.iter().rfind(|(own, _)| fold(own) == fold(path));
        named.map(|(_, folders)| *folders)
    }

    /// Whether the folders inside the pupils' own are all said to be for this exercise.
    pub(super) fn takes_all_attempts(&self) -> bool {
        self.left.contains(&Folders::Attempts)
    }
}

/// The first few different names.
pub(super) fn examples<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut shown = Vec::new();
    for name in names {
        if shown.contains(&name) {
            continue;
        }
        if shown.len() == MOST_EXAMPLES {
            shown.push("…");
            break;
        }
        shown.push(name);
    }
    shown.join(", ")
}

/// One for each name that may be this exercise's, the likeliest first, and one for all of them.
pub(super) fn assignments(names: BTreeSet<&str>, task: &Task) -> Vec<Choice> {
    let mut names = Vec::from_iter(names);
    names.sort_by_cached_key(|name| (!task.is_anonymous(name), name::order(name)));
    let all = Choice::new(Message::new("ask-attempts"), Answer::Folders(Folders::Attempts));
    names.into_iter().map(Choice::assignment).chain([all]).collect()
}
