//! A program as rows of icons, one row for each line of its text. It is flat, so that nothing that
//! lays it out, draws it or edits it has to recurse.

mod builder;

use std::ops::Range;
use std::rc::Rc;

use super::names::Names;
use crate::core::bank::{Assets, ItemId};
use crate::core::locale::{Keyword, Language, Message, Word};
use crate::core::script::structure::{Command, Kind, Level};
use crate::core::script::{Diagnostic, Script};

pub(super) struct Outline {
    pub(super) script: Rc<Script>,
    pub(super) assets: Rc<Assets>,
    pub(super) names: Names,
    pub(super) rows: Vec<Row>,
}

pub(super) struct Row {
    /// The bytes of the line, without its line break.
    pub(super) line: Range<usize>,
    /// The same without indentation and comment.
    pub(super) code: Range<usize>,
    pub(super) depth: usize,
    pub(super) role: Role,
    /// Its command or construct.
    pub(super) id: Word,
    /// The rows of the whole statement that it is a line of.
    pub(super) statement: Range<usize>,
    /// The first row of the block that the statement is in.
    pub(super) parent: Option<usize>,
    pub(super) pieces: Vec<Piece>,
    /// Each comes before those inside it, so its place here outlives a change of its contents.
    pub(super) slots: Vec<Slot>,
    pub(super) additions: Vec<Addition>,
    /// What is wrong in it, and in which slot.
    pub(super) problems: Vec<(Option<usize>, Diagnostic)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// A call or the like, which may stand beside others.
    Step,
    /// A statement that has a line of the screen to itself.
    Alone,
    /// An empty line, which ends a line of icons.
    Blank,
    Opens,
    /// An `else` or an `else if`.
    Continues,
    Closes,
}

pub(super) struct Piece {
    pub(super) face: Face,
    /// What a click on it edits; with none, the click is for the statement.
    pub(super) slot: Option<usize>,
}

/// What a piece shows.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Face {
    /// A built-in word that has a picture.
    Word(Word),
    /// A built-in word that joins others, such as `to` and `and`.
    Link(Keyword),
    /// The picture of a construct that has no word.
    Badge(&'static str),
    Sign(&'static str),
    /// Punctuation that the shapes show.
    Silent(&'static str),
    /// The margin at either end of a value that has parts.
    Margin,
    Number(String),
    Text(String),
    Item(ItemId),
    Name(String),
    Language(Language),
    /// One word of a comment, with the space after it.
    Comment(String),
    /// One word of a line that cannot be read, with the space after it.
    Broken(String),
    /// The button for one of the row's additions.
    Add(usize),
}

/// A part of a line that is edited as one.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) holds: Holds,
    pub(super) span: Range<usize>,
    pub(super) pieces: Range<usize>,
    pub(super) parent: Option<usize>,
    pub(super) place: SlotRule,
    /// How tightly the value that is there now holds together.
    pub(super) level: Level,
    /// The bytes that go when it is taken out, if it can be.
    pub(super) removal: Option<Range<usize>>,
}

/// What suits a slot.
#[derive(Clone, Debug)]
pub(super) struct SlotRule {
    pub(super) kind: Kind,
    /// A value that holds together less tightly needs brackets here.
    pub(super) needs: Level,
    pub(super) title: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holds {
    Value,
    /// The left side of an assignment.
    Target,
    /// With the spaces around it.
    Operator(Family),
    /// A name where it is defined.
    Definition(Defined),
    Member,
    Type,
    Comment,
    Language,
    Broken,
}

/// What a name is given to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Defined {
    Variable,
    Constant,
    Counter,
    Element,
    Parameter,
    Helper,
    Type,
}

/// Operators that can take one another's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Arithmetic,
    Comparison,
    Logic,
    Unit,
    Assignment,
}

/// Something that a line can be given, in place of some bytes.
#[derive(Clone, Debug)]
pub(super) struct Addition {
    pub(super) extra: Extra,
    pub(super) at: usize,
    /// What is written before it and after it.
    pub(super) around: [&'static str; 2],
}

#[derive(Clone, Debug)]
pub(super) enum Extra {
    /// The arguments that follow so many of a command's.
    Arguments(&'static Command, usize),
    /// An argument that the helper with this folded name lacks.
    Argument(String),
    Value,
    Parameter,
    By,
    Else,
    ElseIf,
    End,
}

impl Defined {
    /// As `Phrasebook::fresh_names` takes it.
    pub(super) fn purpose(self) -> &'static str {
        match self {
            Self::Variable => "variable",
            Self::Constant => "constant",
            Self::Counter => "counter",
            Self::Element => "element",
            Self::Parameter => "parameter",
            Self::Helper => "helper",
            Self::Type => "type",
        }
    }
}

impl Role {
    pub(super) fn is_of_block(self) -> bool {
        matches!(self, Self::Opens | Self::Continues | Self::Closes)
    }
}

impl Row {
    /// The values directly inside a slot.
    pub(super) fn operands(&self, slot: usize) -> impl Iterator<Item = &Slot> {
        let inside = move |part: &&Slot| part.parent == Some(slot) && part.holds == Holds::Value;
        self.slots[slot..].iter().filter(inside)
    }

    pub(super) fn comment(&self) -> Option<usize> {
        self.slots.iter().rposition(|slot| slot.holds == Holds::Comment)
    }

    /// The one face of a slot that has no parts.
    pub(super) fn only_face(&self, slot: usize) -> Option<&Face> {
        match &self.pieces[self.slots[slot].pieces.clone()] {
            [piece] => Some(&piece.face),
            _ => None,
        }
    }
}

impl Outline {
    pub(super) fn new(script: Rc<Script>, assets: Rc<Assets>) -> Self {
        let names = Names::of(script.syntax_tree());
        let mut outline = Self { rows: builder::rows(&script, &names), script, assets, names };
        outline.place_problems();
        outline
    }

    fn place_problems(&mut self) {
        for problem in self.script.diagnostics.sorted() {
            let at = self.row_at(problem.span.start);
            let Some(row) = self.rows.get_mut(at) else { continue };
            let holds = |slot: &Slot| {
                slot.span.start <= problem.span.start && problem.span.end <= slot.span.end
            };
            row.problems.push((row.slots.iter().rposition(holds), problem.clone()));
        }
    }

    pub(super) fn source(&self) -> &str {
        self.script.source()
    }

    pub(super) fn language(&self) -> Language {
        self.script.language()
    }

    /// The row that a byte is in; past the last line break, the number of rows.
    pub(super) fn row_at(&self, byte: usize) -> usize {
        self.rows.partition_point(|row| row.line.end < byte)
    }

    /// The byte at a gap. Gap `n` is the place before row `n`.
    pub(super) fn byte_at(&self, gap: usize) -> usize {
        self.rows.get(gap).map_or(self.source().len(), |row| row.line.start)
    }

    pub(super) fn bytes(&self, rows: &Range<usize>) -> Range<usize> {
        self.byte_at(rows.start)..self.byte_at(rows.end)
    }

    /// The first row of the innermost block around a gap.
    pub(super) fn block_at(&self, gap: usize) -> Option<usize> {
        let before = &self.rows[gap.checked_sub(1)?];
        match before.role {
            Role::Opens | Role::Continues => Some(before.statement.start),
            _ => before.parent,
        }
    }

    /// The first rows of all the blocks around a gap, from the inside.
    pub(super) fn blocks_at(&self, gap: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.block_at(gap), |block| self.rows[*block].parent)
    }

    pub(super) fn depth_at(&self, gap: usize) -> usize {
        self.block_at(gap).map_or(0, |block| self.rows[block].depth + 1)
    }

    /// Rows with the rest of every block that they cut through.
    pub(super) fn whole(&self, rows: Range<usize>) -> Range<usize> {
        self.rows[rows.clone()].iter().fold(rows, |all, row| {
            all.start.min(row.statement.start)..all.end.max(row.statement.end)
        })
    }

    /// The rows that a click on one selects: its statement, but of an `else` only that part.
    pub(super) fn taken_with(&self, row: usize) -> Range<usize> {
        let Row { statement, role, .. } = &self.rows[row];
        let is_next_part = |later: &usize| self.rows[*later].statement == *statement;
        match role {
            Role::Continues => {
                row..(row + 1..statement.end).find(is_next_part).unwrap_or(statement.end)
            }
            _ => statement.clone(),
        }
    }
}
