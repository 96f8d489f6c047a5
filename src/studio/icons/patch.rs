//! Follows an edit of a large program by reading only the statements that it touched.
//!
//! That is all that a frame has time for. What depends on the rest of the program, such as its
//! mistakes and its names, stays as it was until the whole has been read again in the background.

use std::ops::Range;
use std::rc::Rc;

use super::outline::Outline;
use super::reader;
use super::row::{Extra, Holds, Row};
use crate::core::locale::Keyword;
use crate::core::script::Script;

/// A program of more bytes, some 300 lines, is patched.
pub(super) const LARGE: usize = 4 << 10;

/// An edit of more rows is left to a reading of the whole.
const MOST_ROWS: usize = 300;

/// Whole statements of an outline, and what now stands in their place.
pub(super) struct Patch {
    rows: Range<usize>,
    pub(super) old: Range<usize>,
    pub(super) new: Script,
}

impl Row {
    /// Whether it changes how other lines are read.
    pub(super) fn upsets_others(&self) -> bool {
        self.slots.iter().any(|slot| slot.holds == Holds::Broken)
            || self.additions.iter().any(|addition| matches!(addition.extra, Extra::End))
    }

    /// Whether rows elsewhere are drawn by what it says, as a call is by its helper's parameters.
    fn is_about_the_file(&self) -> bool {
        let heads = [Keyword::Language, Keyword::Use, Keyword::Helper, Keyword::Object];
        heads.into_iter().any(|keyword| self.id == keyword)
    }

    /// The same row with its places mapped: those of bytes, and those where a row begins.
    fn moved(
        &self,
        byte: impl Fn(usize) -> usize,
        row: impl Fn(usize) -> usize,
        lines: isize,
    ) -> Self {
        let bytes = |range: &Range<usize>| byte(range.start)..byte(range.end);
        let mut moved = self.clone();
        (moved.line, moved.code) = (bytes(&self.line), bytes(&self.code));
        let Range { start, end } = self.numbers;
        moved.numbers = start.wrapping_add_signed(lines)..end.wrapping_add_signed(lines);
        moved.statement = row(self.statement.start)..row(self.statement.end - 1) + 1;
        moved.parent = self.parent.map(row);
        for slot in &mut moved.slots {
            (slot.span, slot.removal) = (bytes(&slot.span), slot.removal.as_ref().map(bytes));
        }
        moved.additions.iter_mut().for_each(|addition| addition.at = byte(addition.at));
        moved
    }
}

/// The whole lines of `old` that differ from `new`, which has all the rest the same.
fn changed_lines(old: &str, new: &str) -> Range<usize> {
    let (old, new) = (old.as_bytes(), new.as_bytes());
    let same = |pair: &(&u8, &u8)| pair.0 == pair.1;
    let head = old.iter().zip(new).take_while(same).count();
    let start = old[..head].iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1);
    let tail = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(same).count();
    let begins_line = |text: &[u8], tail: usize| {
        text.len() - tail == start || text[text.len() - tail - 1] == b'\n'
    };
    let tail = (1..=tail).rev().find(|tail| begins_line(old, *tail) && begins_line(new, *tail));
    start..old.len() - tail.unwrap_or(0)
}

impl Outline {
    /// How another text differs, if that is in a few statements that are right by themselves.
    pub(super) fn patch(&self, text: &str) -> Option<Patch> {
        let source = self.source();
        let lines = changed_lines(source, text);
        let first = self.row_at(lines.start);
        let rows = self
            .whole(first..self.rows.partition_point(|row| row.line.start < lines.end).max(first));
        let old = self.bytes(&rows);
        let new = text.get(old.start..(text.len() + old.end).checked_sub(source.len())?)?;
        let fits = self.is_regular
            && rows.len().max(new.lines().count()) <= MOST_ROWS
            && (old.start == 0 || text[..old.start].ends_with('\n'))
            && !self.rows[rows.clone()].iter().any(Row::is_about_the_file);
        Some(Patch { rows, old, new: fits.then(|| self.script.excerpt(new))?? })
    }

    /// The outline of another text, as far as a [`Self::patch`] tells it.
    pub(super) fn patched(&self, text: &str) -> Option<Self> {
        let Patch { rows: range, old, new } = self.patch(text)?;
        let mut fresh = reader::rows(&new, &self.names, &self.assets);
        fresh.truncate(if new.source().is_empty() { 0 } else { fresh.len() });
        if fresh.iter().any(|row| row.is_about_the_file() || row.upsets_others()) {
            return None;
        }
        let (parent, first_line) = (self.block_at(range.start), self.line_at(range.start));
        let end_line = first_line + fresh.last().map_or(0, |row| row.numbers.end - 1);
        let lines = end_line as isize - self.line_at(range.end) as isize;
        let byte = |at: usize| if at < old.end { at } else { at + new.source().len() - old.len() };
        let row = |at: usize| if at < range.end { at } else { at + fresh.len() - range.len() };
        let before = self.rows[..range.start].iter().map(|own| Row {
            statement: own.statement.start..row(own.statement.end - 1) + 1,
            ..own.clone()
        });
        let inside = fresh.iter().map(|own| {
            let moved =
                own.moved(|at| at + old.start, |at| at + range.start, first_line as isize - 1);
            Row {
                depth: own.depth + self.depth_at(range.start),
                parent: moved.parent.or(parent),
                ..moved
            }
        });
        let after = self.rows[range.end..].iter().map(|own| own.moved(byte, row, lines));
        Some(Self {
            rows: before.chain(inside).chain(after).collect(),
            source: text.into(),
            is_patched: true,
            script: Rc::clone(&self.script),
            assets: Rc::clone(&self.assets),
            names: Rc::clone(&self.names),
            ..*self
        })
    }
}
