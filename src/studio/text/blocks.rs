//! Keeps blocks in shape as one types: indents their insides, and gives each exactly one `end`.

use std::ops::Range;

use super::cursor::{Cursor, Outdent, margin};
use super::edit::{Edit, Edited};
use crate::core::locale::{Keyword, Words};
use crate::core::script::assist::{is_word_letter, line_keyword};
use crate::studio::code::{TAB, columns};

impl Edit<'_> {
    fn keyword(&self, row: usize) -> Option<Keyword> {
        line_keyword(self.document.row_text(row), self.language)
    }

    /// How many blocks a row opens; -1 if it closes one.
    fn opens(&self, row: usize) -> isize {
        match self.keyword(row) {
            Some(keyword) if keyword.opens_block() => 1,
            Some(Keyword::End) => -1,
            _ => 0,
        }
    }

    fn missing_ends(&self) -> isize {
        (0..self.document.row_count()).map(|row| self.opens(row)).sum()
    }

    fn depth(&self, row: usize) -> usize {
        columns(margin(self.document.row_text(row)))
    }

    fn margin_bytes(&self, row: usize) -> Range<usize> {
        let start = self.document.row(row).start;
        start..start + margin(self.document.row_text(row)).len()
    }

    fn filled_rows_after(&self, row: usize) -> impl Iterator<Item = usize> {
        (row + 1..self.document.row_count())
            .filter(|row| !self.document.row_text(*row).trim_start().is_empty())
    }

    /// The row after which a header's `end` belongs, if it has none.
    fn place_for_end(&self, header: usize) -> Option<usize> {
        let depth = self.depth(header);
        let inside = self.filled_rows_after(header).take_while(|row| self.depth(*row) > depth);
        let last = inside.last().unwrap_or(header);
        let is_closed = self.filled_rows_after(last).next().is_some_and(|next| {
            self.depth(next) == depth
                && matches!(self.keyword(next), Some(Keyword::End | Keyword::Else))
        });
        (!is_closed && self.missing_ends() > 0).then_some(last)
    }

    pub(super) fn enter(&mut self) -> Edited {
        self.insert("")?;
        let (row, caret, head) = (self.row(), self.cursor.caret, self.head());
        let outer = margin(head).to_owned();
        let tail = &self.document.text()[caret..self.document.row(row).end];
        if head.len() == outer.len() {
            // The line goes down whole, and leaves no spaces behind.
            let start = caret - head.len();
            self.change(start..start, "\n")?;
            *self.cursor = Cursor::at(caret + 1);
            return Ok(());
        }
        let is_header = self.opens(row) > 0;
        let level = if outer.ends_with('\t') { "\t".to_owned() } else { " ".repeat(TAB) };
        let indents = is_header || self.keyword(row) == Some(Keyword::Else);
        let start = format!("\n{outer}{}", if indents { &level } else { "" });
        let last = (is_header && tail.trim().is_empty()).then(|| self.place_for_end(row)).flatten();
        self.put(caret..caret + margin(tail).len(), &start)?;
        if let Some(last) = last {
            let at = self.document.row(last + 1).end;
            self.change(
                at..at,
                &format!("\n{outer}{}", Words::of(self.language).spell(Keyword::End.id())),
            )?;
        }
        Ok(())
    }

    /// Lines up a line that has just become `end` or `else` with its block. If the block has its
    /// `end` right below, the typed one takes its place: at once, since Run may be what comes next.
    pub(super) fn outdent_line(&mut self) -> Edited {
        let row = self.row();
        let is_bare = |row| self.document.row_text(row).trim_start().chars().all(is_word_letter);
        let keyword = self.keyword(row).filter(|_| self.cursor.outdent.is_none() && is_bare(row));
        let Some(keyword @ (Keyword::End | Keyword::Else)) = keyword else { return Ok(()) };
        let mut open = 0;
        let header = (0..row).rev().find(|above| {
            open += self.opens(*above);
            open > 0
        });
        let Some(header) = header else { return Ok(()) };
        let double = self.filled_rows_after(row).next().filter(|next| {
            keyword == Keyword::End
                && self.keyword(*next) == Some(Keyword::End)
                && is_bare(*next)
                && self.depth(*next) == self.depth(header)
                && self.missing_ends() < 0
        });
        let absorbed = self.document.row(row).end..self.document.row(double.unwrap_or(row)).end;
        let outdent = Outdent {
            margin: margin(self.document.row_text(row)).to_owned(),
            absorbed: self.document.text()[absorbed.clone()].to_owned(),
        };
        let wanted = margin(self.document.row_text(header)).to_owned();
        self.change(absorbed, "")?;
        self.change(self.margin_bytes(row), &wanted)?;
        self.cursor.outdent = Some(outdent);
        Ok(())
    }

    /// Takes back [`Self::outdent_line`] once the line is something else, such as `ending = 1`.
    pub(super) fn restore_line(&mut self) -> Edited {
        let row = self.row();
        let closes = matches!(self.keyword(row), Some(Keyword::End | Keyword::Else));
        let Some(outdent) = self.cursor.outdent.take_if(|_| !closes) else { return Ok(()) };
        let end = self.document.row(row).end;
        self.change(end..end, &outdent.absorbed)?;
        self.change(self.margin_bytes(row), &outdent.margin)
    }
}
