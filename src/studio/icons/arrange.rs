//! The changes that add, move and take away whole lines.

use std::ops::Range;

use super::catalogue::is_event;
use super::change::{Care, Change};
use super::outline::Outline;
use crate::core::locale::{Keyword, Word};
use crate::core::source::LineIndex;

const INDENT: &str = "    ";

/// Lines with their line breaks, moved in by some levels.
pub(super) fn indented(lines: &str, depth: usize) -> String {
    let margin = |line: &str| INDENT.repeat(if line.trim().is_empty() { 0 } else { depth });
    lines.split_inclusive('\n').map(|line| margin(line) + line).collect()
}

impl Outline {
    fn line_of(&self, row: usize, depth: usize) -> String {
        let text = &self.source()[self.rows[row].line.clone()];
        // Lines after the first keep their indentation beyond that one's.
        let margin = &text[..text.len() - text.trim_start().len()];
        indented(&format!("{}\n", text.replace(&format!("\n{margin}"), "\n").trim()), depth)
    }

    /// The text of whole statements, tidily indented from the left margin.
    pub(super) fn text_of(&self, rows: Range<usize>) -> String {
        let least = self.rows.get(rows.start).map_or(0, |first| first.depth);
        rows.map(|row| self.line_of(row, self.rows[row].depth.saturating_sub(least))).collect()
    }

    /// The gap nearest to a wanted one where statements with these ids may stand.
    pub(super) fn gap_for(&self, ids: impl Iterator<Item = Word>, mut gap: usize) -> usize {
        let language_line = self.rows.iter().position(|row| row.id == Keyword::Language);
        for id in ids {
            gap = match id {
                Word::Keyword(Keyword::Language) => return 0,
                Word::Id("comment" | "blank") => gap,
                _ => gap.max(language_line.map_or(0, |row| row + 1)),
            };
            if is_event(id)
                || matches!(
                    id,
                    Word::Keyword(
                        Keyword::Helper | Keyword::Object | Keyword::Const | Keyword::Use
                    )
                )
            {
                let is_home = |block: &usize| {
                    id == Keyword::Helper && self.rows[*block].id == Keyword::Object
                };
                let outermost = self.blocks_at(gap).take_while(|block| !is_home(block)).last();
                // A constant has to be there before it is used.
                let side =
                    |rows: &Range<usize>| if id == Keyword::Const { rows.start } else { rows.end };
                gap = outermost.map_or(gap, |block| side(&self.rows[block].statement));
            }
        }
        gap
    }

    /// The ids of the outermost statements among some rows.
    pub(super) fn ids_of(&self, rows: Range<usize>) -> impl Iterator<Item = Word> {
        let rows = &self.rows[rows];
        rows.iter().filter(|row| row.depth == rows[0].depth).map(|row| row.id)
    }

    /// The splice that puts lines in a gap.
    fn placed(&self, lines: &str, gap: usize) -> (Range<usize>, String) {
        let at = self.byte_at(gap);
        let is_mid_line = at > 0 && !self.source()[..at].ends_with('\n');
        (at..at, "\n".repeat(is_mid_line.into()) + &indented(lines, self.depth_at(gap)))
    }

    pub(super) fn insertion(&self, lines: &str, gap: usize) -> Change {
        let (bytes, text) = self.placed(lines, gap);
        Change::of(bytes, text)
    }

    pub(super) fn removal(&self, rows: &Range<usize>) -> Change {
        Change::of(self.bytes(rows), "").with(Care::Free)
    }

    /// Moves whole statements to a gap that is not among them.
    pub(super) fn moving(&self, rows: Range<usize>, gap: usize) -> Change {
        let (bytes, text) = self.placed(&self.text_of(rows.clone()), gap);
        Change::of(self.bytes(&rows), "").and(bytes, text)
    }

    /// Adds the moving of a row to a depth. Its line stays the same line, with its breakpoint.
    fn shifting(&self, change: Change, row: usize, depth: usize) -> Change {
        change.and(self.rows[row].line.clone(), self.line_of(row, depth).trim_end())
    }

    /// Puts whole statements between the first of a new block's lines and the rest.
    pub(super) fn wrapping(&self, rows: Range<usize>, block: &str) -> Change {
        let (header, rest) = block.split_at(LineIndex::new(block).row(1).start);
        let (after, foot) = self.placed(rest, rows.end);
        let opened = self.insertion(header, rows.start);
        let deeper = |change, row: usize| self.shifting(change, row, self.rows[row].depth + 1);
        rows.fold(opened, deeper).and(after, foot)
    }

    /// Takes a block's own lines away, and keeps their comments and what is inside.
    pub(super) fn unwrapping(&self, block: Range<usize>) -> Change {
        block.clone().fold(Change::default(), |change, index| {
            let row = &self.rows[index];
            match row.comment().map(|slot| &row.slots[slot].span) {
                _ if row.statement != block => {
                    self.shifting(change, index, row.depth.saturating_sub(1))
                }
                Some(comment) => change.and(row.code.start..comment.start, ""),
                None => change.and(self.bytes(&(index..index + 1)), ""),
            }
        })
    }
}
