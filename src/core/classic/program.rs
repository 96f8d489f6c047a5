//! Reads a classic program: gives each count to its command, and pairs the blocks.

use std::iter::Peekable;

use super::ClassicProblem;
use super::icon::Icon;
use crate::core::bank::{BANKS, Facing, ItemId};
use crate::core::locale::Message;

/// The format's own limits.
pub(super) const MOST_ICONS: usize = 16_000;
pub(super) const DEEPEST_BLOCKS: usize = 1000;

/// A block with this many loops inside each other never ends its first pass, so it needs no loop
/// of its own. That keeps every script far from the limit on nesting.
const ENDLESS_DEPTH: usize = 100;

const SCENES: i64 = 100;

/// The lines are in a flat list, so that nothing recurses.
#[derive(Debug)]
pub(crate) struct Program {
    pub(super) lines: Vec<Line>,
    /// Bytes after the last icon.
    pub(super) unread: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Line {
    /// A command, and how many times it is done.
    Do(Command, i64),
    /// Starts a loop of two passes or more.
    Repeat(i64),
    End,
    Comment(Vec<Icon>),
    /// The end of a row of icons.
    Break,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Plain(&'static str),
    Face(Facing),
    Speed(i64),
    Wait,
    Bank(i64),
    Scene(i64),
    Conjure(ItemId),
    /// A number that no item can have.
    Unknown(i32),
}

impl Program {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Message> {
        let (count, rest) = match bytes.strip_prefix(b"BPR").ok_or(ClassicProblem::NotProgram)? {
            [1, low, high, rest @ ..] => (usize::from(u16::from_le_bytes([*low, *high])), rest),
            [] | [1, ..] => return Err(ClassicProblem::NotProgram.into()),
            [3, ..] => return Err(ClassicProblem::Baltik3.into()),
            [other, ..] => return Err(ClassicProblem::Version { found: (*other).into() }.into()),
        };
        if count > MOST_ICONS {
            return Err(ClassicProblem::TooManyIcons { found: count, limit: MOST_ICONS }.into());
        }
        let (codes, unread) = rest.split_at_checked(4 * count).ok_or_else(|| {
            let wanted = bytes.len() - rest.len() + 4 * count;
            ClassicProblem::Length { found: bytes.len(), wanted }
        })?;
        let icons = codes.as_chunks().0.iter().map(|code| Icon::of(i32::from_le_bytes(*code)));
        Ok(Self { lines: lines(icons.peekable())?, unread: unread.len() })
    }
}

/// The repeat count that is being read: a product of numbers.
#[derive(Default)]
struct Count {
    product: Option<i64>,
    number: Option<i64>,
    /// A comment has come after the number, so a further digit starts a new count.
    is_parted: bool,
}

/// A number with one more digit. One too large to ever count to stays at the largest.
fn extended(number: Option<i64>, digit: i64) -> Option<i64> {
    Some(number.unwrap_or(0).saturating_mul(10).saturating_add(digit))
}

impl Count {
    fn add_digit(&mut self, digit: u8) {
        if self.is_parted {
            *self = Self::default();
        }
        self.number = extended(self.number, digit.into());
    }

    fn end_number(&mut self) {
        self.is_parted = false;
        if let Some(number) = self.number.take() {
            self.product = Some(self.product.unwrap_or(1).saturating_mul(number));
        }
    }

    /// No count, and a count of 0, mean once.
    fn take(&mut self) -> i64 {
        self.end_number();
        self.product.take().unwrap_or(1).max(1)
    }
}

struct Block {
    /// Its place among the lines, which stays empty unless the block turns out to be a loop.
    start: usize,
    count: i64,
    /// The most loops inside each other that it holds.
    depth: usize,
}

fn lines(mut icons: Peekable<impl Iterator<Item = Icon>>) -> Result<Vec<Line>, ClassicProblem> {
    let (mut lines, mut open, mut count) = (Vec::new(), Vec::new(), Count::default());
    while let Some(icon) = icons.next() {
        let line = match icon {
            Icon::Blank => None,
            Icon::LineEnd => Some(Line::Break),
            Icon::Comment => {
                count.is_parted = count.number.is_some();
                let rest = std::iter::from_fn(|| icons.next_if(|icon| *icon != Icon::LineEnd));
                Some(Line::Comment(rest.collect()))
            }
            Icon::Digit(digit) => {
                count.add_digit(digit);
                None
            }
            Icon::Times => {
                count.end_number();
                None
            }
            Icon::Open if open.len() == DEEPEST_BLOCKS => {
                return Err(ClassicProblem::TooDeep { limit: DEEPEST_BLOCKS });
            }
            Icon::Open => {
                open.push(Block { start: lines.len(), count: count.take(), depth: 0 });
                None
            }
            Icon::Close => {
                count.take();
                close(&mut open, &mut lines)
            }
            _ => {
                let times = count.take();
                command(icon, &mut icons).map(|command| Line::Do(command, times))
            }
        };
        lines.push(line);
    }
    Ok(lines.into_iter().flatten().collect())
}

/// Closes the innermost block, if there is one, and gives its last line if it is a loop.
fn close(open: &mut Vec<Block>, lines: &mut [Option<Line>]) -> Option<Line> {
    let block = open.pop()?;
    let is_loop = block.count > 1 && block.depth < ENDLESS_DEPTH;
    if let Some(outer) = open.last_mut() {
        outer.depth = outer.depth.max(block.depth + usize::from(is_loop));
    }
    lines[block.start] = is_loop.then_some(Line::Repeat(block.count));
    is_loop.then_some(Line::End)
}

/// The command that an icon is, with the digits that it takes from those after it.
fn command(icon: Icon, icons: &mut Peekable<impl Iterator<Item = Icon>>) -> Option<Command> {
    let mut digit = || icons.next_if(|icon| icon.digit().is_some())?.digit();
    let banks = i64::from(BANKS);
    Some(match icon {
        Icon::Plain(id) => Command::Plain(id),
        Icon::Face(facing) => Command::Face(facing),
        Icon::Speed => Command::Speed(digit()?),
        Icon::Wait => Command::Wait,
        Icon::Show => match std::iter::from_fn(digit).fold(None, extended) {
            Some(bank) if bank < banks => Command::Bank(bank),
            Some(scene) if scene < banks + SCENES => Command::Scene(scene - banks),
            _ => Command::Plain("clear"),
        },
        Icon::Item(code) => match ItemId::new(code.into()) {
            Some(ItemId::EMPTY) => Command::Plain("erase"),
            Some(item) => Command::Conjure(item),
            None => Command::Unknown(code),
        },
        _ => return None,
    })
}
