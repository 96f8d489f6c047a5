//! A program as rows of icons, one row for each line of its text. It is flat, so that nothing that
//! lays it out, draws it or edits it has to recurse.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use super::names::Names;
use super::reader;
use super::row::{Face, Picker, Role, Row, Slot};
use crate::core::bank::Assets;
use crate::core::locale::Language;
use crate::core::script::Script;

pub(super) struct Outline {
    pub(super) source: Box<str>,
    /// The script and the names are then those of an earlier text.
    pub(super) is_patched: bool,
    /// Every line can be read, and every block has its end.
    pub(super) is_regular: bool,
    pub(super) script: Rc<Script>,
    pub(super) assets: Rc<Assets>,
    pub(super) names: Rc<Names>,
    pub(super) rows: Vec<Row>,
}

/// The part of an outline that takes time, which another thread may work out.
pub(super) struct Reading {
    names: Names,
    rows: Vec<Row>,
}

impl Reading {
    pub(super) fn of(script: &Script, assets: &Assets) -> Self {
        let mut names = Names::of(script.syntax_tree());
        script.used_scripts().iter().for_each(|used| names.borrow(Names::of(used.syntax_tree())));
        let mut rows = reader::rows(script, &names, assets);
        for problem in script.diagnostics.sorted() {
            let at = rows.partition_point(|row| row.line.end < problem.span.start);
            let Some(row) = rows.get_mut(at) else { continue };
            let holds = |slot: &Slot| {
                slot.span.start <= problem.span.start && problem.span.end <= slot.span.end
            };
            row.problems.push((row.slots.iter().rposition(holds), problem.clone()));
        }
        Self { names, rows }
    }
}

impl Outline {
    pub(super) fn new(script: Rc<Script>, assets: Rc<Assets>) -> Self {
        Self::of(Reading::of(&script, &assets), script, assets)
    }

    pub(super) fn of(
        Reading { names, rows }: Reading,
        script: Rc<Script>,
        assets: Rc<Assets>,
    ) -> Self {
        let (source, is_regular) = (script.source().into(), !rows.iter().any(Row::upsets_others));
        Self { source, is_patched: false, is_regular, script, assets, names: names.into(), rows }
    }

    pub(super) fn source(&self) -> &str {
        &self.source
    }

    pub(super) fn language(&self) -> Language {
        self.script.language()
    }

    /// The row that a byte is in; past the last line break, the number of rows.
    pub(super) fn row_at(&self, byte: usize) -> usize {
        self.rows.partition_point(|row| row.line.end < byte)
    }

    /// The number, from 1, of the line after a gap.
    pub(super) fn line_at(&self, gap: usize) -> usize {
        self.rows[..gap.min(self.rows.len())].last().map_or(1, |row| row.numbers.end)
    }

    /// The messages that the program sends or waits for, each once.
    pub(super) fn messages(&self) -> BTreeSet<&str> {
        let all =
            self.rows.iter().flat_map(|row| (0..row.slots.len()).map(move |slot| (row, slot)));
        let messages =
            all.filter(|(row, slot)| row.slots[*slot].place.picker == Some(Picker::Message));
        messages
            .filter_map(|(row, slot)| {
                if let Face::Text(text) = row.only_face(slot)? { Some(&**text) } else { None }
            })
            .collect()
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
