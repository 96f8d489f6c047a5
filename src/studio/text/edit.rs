//! Changes the text at the cursor: typing, erasing, pasting, and what is done to whole lines.

use std::ops::Range;

use super::cursor::{self, Cursor, Stroke, margin};
use crate::core::locale::{Language, decode, problems};
use crate::core::script::{LONGEST_SOURCE, Severity};
use crate::studio::code::{self, TAB};
use crate::studio::document::Document;

problems! {
    /// Why an edit is not made.
    enum Refusal {
        TooLong { megabytes: usize } = "text-too-long",
        NotText = "text-not-text",
        Untidy = "text-cannot-tidy",
    }
}

pub(super) type Edited = Result<(), Refusal>;

/// Refuses a text that grows past the limit. One that is past it already may still be shortened.
pub(super) fn check_length(old: usize, new: usize) -> Edited {
    match new > LONGEST_SOURCE.max(old) {
        true => Err(Refusal::TooLong { megabytes: LONGEST_SOURCE >> 20 }),
        false => Ok(()),
    }
}

/// The edits that one key makes, which are undone together.
pub(super) struct Edit<'a> {
    pub(super) document: &'a mut Document,
    pub(super) cursor: &'a mut Cursor,
    /// The program's.
    pub(super) language: Language,
    stroke: Stroke,
    /// Whether the next change belongs to the document's last step.
    joins: bool,
}

impl<'a> Edit<'a> {
    pub(super) fn new(
        document: &'a mut Document,
        cursor: &'a mut Cursor,
        language: Language,
    ) -> Self {
        Self { document, cursor, language, stroke: Stroke::Other, joins: false }
    }

    fn begin(&mut self, stroke: Stroke) {
        let goes_on = self.cursor.stroke == stroke
            || (self.cursor.stroke, stroke) == (Stroke::Letter, Stroke::Space);
        (self.stroke, self.joins) = (stroke, goes_on && self.cursor.selection().is_empty());
    }

    pub(super) fn row(&self) -> usize {
        self.document.row_at(self.cursor.caret)
    }

    /// The caret's line up to the caret.
    pub(super) fn head(&self) -> &str {
        &self.document.text()[self.document.row(self.row()).start..self.cursor.caret]
    }

    /// Replaces some bytes. An end of the selection that is after their start moves with the text.
    pub(super) fn change(&mut self, range: Range<usize>, text: &str) -> Edited {
        let length = self.document.text().len();
        check_length(length, length - range.len() + text.len())?;
        if self.document.text()[range.clone()] == *text {
            return Ok(());
        }
        match std::mem::replace(&mut self.joins, true) {
            true => self.document.amend(range.clone(), text),
            false => self.document.replace(range.clone(), text),
        }
        for end in [&mut self.cursor.caret, &mut self.cursor.anchor] {
            if *end > range.start {
                *end = range.start + text.len() + end.saturating_sub(range.end);
            }
        }
        (self.cursor.stroke, self.cursor.goal) = (self.stroke, None);
        if self.stroke == Stroke::Other {
            self.cursor.outdent = None;
        }
        Ok(())
    }

    /// Replaces some bytes, and leaves the caret after the new ones.
    pub(super) fn put(&mut self, range: Range<usize>, text: &str) -> Edited {
        let end = range.start + text.len();
        self.change(range, text)?;
        (self.cursor.anchor, self.cursor.caret) = (end, end);
        Ok(())
    }

    pub(super) fn insert(&mut self, text: &str) -> Edited {
        self.put(self.cursor.selection(), text)
    }

    pub(super) fn type_letter(&mut self, letter: char) -> Edited {
        self.begin(if letter == ' ' { Stroke::Space } else { Stroke::Letter });
        self.insert(letter.encode_utf8(&mut [0; 4]))?;
        self.restore_line()?;
        self.outdent_line()
    }

    pub(super) fn erase(&mut self, backwards: bool, by_word: bool) -> Edited {
        self.begin(Stroke::Erasure);
        let (text, caret, head) = (self.document.text(), self.cursor.caret, self.head());
        let range = match self.cursor.selection() {
            selection if !selection.is_empty() => selection,
            _ if !backwards => caret..cursor::after(text, caret, by_word),
            _ if !by_word && !head.is_empty() && head.bytes().all(|byte| byte == b' ') => {
                caret - 1 - (head.len() - 1) % TAB..caret
            }
            _ => cursor::before(text, caret, by_word)..caret,
        };
        if text[range.clone()].contains('\n') {
            self.cursor.outdent = None;
        }
        self.put(range, "")?;
        self.restore_line()
    }

    pub(super) fn paste(&mut self, text: &str) -> Edited {
        // Composing accents and line ends never takes away two thirds.
        check_length(0, text.len() / 3)?;
        let mut text = decode(text.as_bytes()).map_err(|_| Refusal::NotText)?;
        text.retain(|letter| letter >= ' ' || letter.is_whitespace());
        if text.is_empty() { Ok(()) } else { self.insert(&text) }
    }

    /// The rows of the selection, less one at whose very start it ends.
    fn selected_rows(&self) -> Range<usize> {
        let Range { start, end } = self.cursor.selection();
        self.document.row_at(start)..self.document.row_at(end - usize::from(end > start)) + 1
    }

    /// Changes some rows in one go, and keeps the selection's ends by the same letters.
    fn rewrite(
        &mut self,
        rows: Range<usize>,
        mut new: impl FnMut(usize, &str) -> String,
    ) -> Edited {
        let document = &*self.document;
        let lines: Vec<_> = rows.clone().map(|row| new(row, document.row_text(row))).collect();
        let is_selecting = self.cursor.anchor != self.cursor.caret;
        let ends = [self.cursor.anchor, self.cursor.caret].map(|end| {
            let row = document.row_at(end);
            let line = document.row(row);
            (row, if is_selecting && end == line.start { usize::MAX } else { line.end - end })
        });
        let bytes = document.row(rows.start).start..document.row(rows.end - 1).end;
        self.change(bytes, &lines.join("\n"))?;
        let [anchor, caret] = ends.map(|(row, from_end)| {
            let line = self.document.row(row);
            self.document.text().floor_char_boundary(line.end - from_end.min(line.len()))
        });
        *self.cursor = Cursor::new(anchor, caret);
        Ok(())
    }

    pub(super) fn tab(&mut self, backwards: bool) -> Edited {
        if !backwards && self.cursor.selection().is_empty() {
            return self.insert(&" ".repeat(TAB - code::columns(self.head()) % TAB));
        }
        self.rewrite(self.selected_rows(), |_, line| {
            let columns = code::columns(margin(line));
            let level = match backwards {
                true => columns.saturating_sub(1) / TAB,
                false if line.is_empty() => 0,
                false => columns / TAB + 1,
            };
            " ".repeat(level * TAB) + line.trim_start()
        })
    }

    /// Makes the selected lines comments, or code again if all of them are comments.
    pub(super) fn toggle_comment(&mut self) -> Edited {
        fn uncommented(line: &str) -> Option<&str> {
            let code = line.trim_start();
            let rest = code.strip_prefix("//").or_else(|| code.strip_prefix('#'))?;
            Some(rest.strip_prefix(' ').unwrap_or(rest))
        }
        let rows = self.selected_rows();
        let is_skipped = |line: &str| rows.len() > 1 && line.trim().is_empty();
        let lines = rows.clone().map(|row| self.document.row_text(row));
        let lines = lines.filter(|line| !is_skipped(line));
        let are_comments = lines.clone().all(|line| uncommented(line).is_some());
        let least = lines.map(|line| margin(line).len()).min().unwrap_or(0);
        self.rewrite(rows.clone(), |_, line| match uncommented(line).filter(|_| are_comments) {
            Some(code) => format!("{}{code}", margin(line)),
            None if is_skipped(line) => line.to_owned(),
            None => {
                let (margin, code) = line.split_at(line.floor_char_boundary(least));
                format!("{margin}// {code}")
            }
        })
    }

    /// Indents and spaces the whole program. A wrong line is only indented, so nothing is lost.
    pub(super) fn tidy(&mut self) -> Edited {
        let script = self.document.script();
        let formatted = script.formatted();
        let lines: Vec<_> = formatted.lines().collect();
        // The tree has no place for an `end` or an `else` that belongs to no block.
        if lines.len() != self.document.line_index().lines().len() {
            return Err(Refusal::Untidy);
        }
        let errors = script.diagnostics.sorted().into_iter();
        let errors = errors.filter(|diagnostic| diagnostic.severity == Severity::Error);
        let wrong: Vec<_> = errors.map(|error| self.document.row_at(error.span.start)).collect();
        let unchecked = wrong.last().filter(|_| script.diagnostics.is_full()).copied();
        self.rewrite(0..self.document.row_count(), |row, old| match lines.get(row) {
            Some(new) if wrong.contains(&row) || unchecked.is_some_and(|last| row > last) => {
                format!("{}{}", margin(new), old.trim_start())
            }
            Some(new) => (*new).to_owned(),
            None => String::new(),
        })
    }
}
