//! A program's lines as plain data, by which a witness tells what the running statement is for.

use super::Construct;
use crate::core::locale::{Keyword, Word};

#[derive(Debug, Default)]
pub(crate) struct Outline {
    /// In the order of the source. Blank lines, comments and `end`s have none.
    pub(crate) lines: Vec<Line>,
    /// How many different names the lines read and write.
    pub(crate) names: usize,
}

#[derive(Debug)]
pub(crate) struct Line {
    /// The byte of the source that it starts at.
    pub(crate) start: usize,
    /// The index of the first line after it and all that is inside it.
    pub(crate) next: usize,
    /// The condition or loop that decides whether it runs.
    pub(crate) guard: Option<usize>,
    /// The first line of the helper that it is in.
    pub(crate) helper: Option<usize>,
    pub(crate) role: Role,
    /// Its built-in words. Square brackets count as `list`.
    pub(crate) words: Vec<Word>,
    /// Variables and fields, each by the number of its name.
    pub(crate) reads: Vec<usize>,
    pub(crate) writes: Option<usize>,
    /// It only keeps the finished picture on the screen.
    pub(crate) is_closing: bool,
    /// It is no part of a solution, as a change of speed or an opening "press a key" is not.
    pub(crate) is_free: bool,
    /// It shows a fixed text just before the program wants something of its user.
    pub(crate) leads_to: Option<Request>,
}

/// What a program wants of its user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Answer,
    Key,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A built-in command that has none of the next three roles.
    Command,
    /// It shows a fixed text.
    Prompt,
    /// It waits for a key, and does not care which.
    Pause,
    /// It changes a list or an object, which other names may stand for too.
    Change,
    Assignment,
    Return,
    Choice,
    Loop(Life),
    Definition,
    Other,
}

/// How long a loop is meant to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Life {
    Finite,
    /// For as long as the user likes.
    Lasting,
    /// Until there is input, doing nothing meanwhile.
    Waiting,
    /// For ever, doing nothing.
    Idle,
}

impl Outline {
    /// The index of the line that a byte belongs to.
    pub(crate) fn line_at(&self, byte: usize) -> Option<usize> {
        self.lines.partition_point(|line| line.start <= byte).checked_sub(1)
    }

    pub(crate) fn has_any(&self, words: &[&str]) -> bool {
        self.lines.iter().any(|line| line.has_any(words))
    }

    /// Whether it begins with a "press a key".
    pub(crate) fn has_opening(&self) -> bool {
        self.lines.iter().any(|line| line.is_free && !line.is_closing && line.is_pause())
    }

    /// The lines that count towards the program's length.
    pub(crate) fn counted(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| !line.is_free)
    }
}

impl Line {
    /// Whether it has one of these commands or named values.
    pub(crate) fn has_any(&self, ids: &[&str]) -> bool {
        self.words.iter().any(|word| word.is_any(ids))
    }

    pub(crate) fn has(&self, keyword: Keyword) -> bool {
        self.words.contains(&keyword.into())
    }

    /// Whether it starts a loop of that kind. One that goes through a list is the list's too.
    pub(crate) fn starts_loop(&self, construct: Construct) -> bool {
        matches!(self.role, Role::Loop(_))
            && match construct {
                Construct::Loop(kind) => kind.is_none_or(|keyword| self.has(keyword)),
                Construct::List => self.has_any(&["list"]),
                Construct::Helper | Construct::Recursion | Construct::Variable => false,
            }
    }

    /// Whether it waits for any key, by a command or by a loop.
    pub(crate) fn is_pause(&self) -> bool {
        matches!(self.role, Role::Pause | Role::Loop(Life::Waiting))
    }

    pub(crate) fn starts_lasting_loop(&self) -> bool {
        matches!(self.role, Role::Loop(life) if life != Life::Finite)
    }
}
