//! One line of a program as icons: its pieces, and the slots that are edited.

use crate::core::bank::ItemId;
use crate::core::locale::{Keyword, Language, Message, Word};
use crate::core::script::Diagnostic;
use crate::core::script::structure::{Command, Kind, Level};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct Row {
    /// The bytes of the line, without its line break.
    pub(super) line: Range<usize>,
    /// The numbers, from 1, of the lines of the text that it takes: more than one while a bracket is open.
    pub(super) numbers: Range<usize>,
    /// The bytes without indentation and comment.
    pub(super) code: Range<usize>,
    pub(super) depth: usize,
    pub(super) role: Role,
    /// Its command or construct.
    pub(super) id: Word,
    /// The rows of the whole statement that it is a line of.
    pub(super) statement: Range<usize>,
    /// The first row of the block that the statement is in.
    pub(super) parent: Option<usize>,
    /// Shared with the same row of the outline before an edit.
    pub(super) pieces: Arc<Vec<Piece>>,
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

#[derive(Clone, PartialEq)]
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
    /// What the argument after it is.
    Label(String),
    /// Where the text goes on in another line.
    Break,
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
    pub(super) picker: Option<Picker>,
}

/// What a value stands for, where its kind does not tell and it can be picked by sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Picker {
    /// One of the two coordinates of a point or a cell, which stand side by side.
    Place {
        is_cell: bool,
        is_y: bool,
    },
    /// A list of those two.
    Point,
    Angle,
    Message,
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
    Key,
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
