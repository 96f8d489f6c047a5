//! The caret and the selection, and how keys move them.

use std::ops::Range;

use crate::core::script::assist::is_word_letter;
use crate::studio::code;
use crate::studio::document::Document;
use crate::ui::{Key, Modifiers};

/// Edits of one kind in a row are undone together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stroke {
    Letter,
    /// It ends the step of the word before it.
    Space,
    Erasure,
    #[default]
    Other,
}

/// What was changed when a line became `end` or `else`, to be put back if it grows into `ending`.
#[derive(Debug)]
pub(super) struct Outdent {
    pub(super) margin: String,
    /// The text after the line that held the same `end` already.
    pub(super) absorbed: String,
}

/// All but its two ends is forgotten when it is moved.
#[derive(Debug, Default)]
pub(super) struct Cursor {
    pub(super) caret: usize,
    /// The other end of the selection.
    pub(super) anchor: usize,
    /// How far from the left it was before it went up or down.
    pub(super) goal: Option<i32>,
    pub(super) stroke: Stroke,
    pub(super) outdent: Option<Outdent>,
}

impl Cursor {
    pub(super) fn new(anchor: usize, caret: usize) -> Self {
        Self { caret, anchor, ..Self::default() }
    }

    pub(super) fn at(byte: usize) -> Self {
        Self::new(byte, byte)
    }

    pub(super) fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    /// The caret's row, and its distance from the row's start as it is drawn.
    pub(super) fn place(&self, document: &Document) -> (usize, i32) {
        let row = document.row_at(self.caret);
        (row, code::width(&document.text()[document.row(row).start..self.caret]))
    }

    /// Where a key takes it, if it is a key that moves. A page has `page` rows.
    pub(super) fn moved(
        &self,
        document: &Document,
        key: Key,
        Modifiers { shift, control }: Modifiers,
        page: usize,
    ) -> Option<Self> {
        let (text, selection) = (document.text(), self.selection());
        let (row, mut goal) = (document.row_at(self.caret), None);
        let line = document.row(row);
        let caret = match key {
            Key::Left if !shift && !selection.is_empty() => selection.start,
            Key::Right if !shift && !selection.is_empty() => selection.end,
            Key::Left => before(text, self.caret, control),
            Key::Right => after(text, self.caret, control),
            Key::Home if control => 0,
            Key::End if control => text.len(),
            Key::Home => Some(line.start + margin(&text[line.clone()]).len())
                .filter(|code| *code != self.caret)
                .unwrap_or(line.start),
            Key::End => line.end,
            Key::Up | Key::Down | Key::PageUp | Key::PageDown => {
                let x = *goal.insert(self.goal.unwrap_or_else(|| self.place(document).1));
                let rows = if matches!(key, Key::Up | Key::Down) { 1 } else { page };
                let last = document.row_count() - 1;
                match matches!(key, Key::Up | Key::PageUp) {
                    true if row == 0 => 0,
                    true => byte_near(document, row.saturating_sub(rows), x),
                    false if row == last => text.len(),
                    false => byte_near(document, last.min(row + rows), x),
                }
            }
            _ => return None,
        };
        Some(Self { goal, ..Self::new(if shift { self.anchor } else { caret }, caret) })
    }
}

pub(super) fn byte_near(document: &Document, row: usize, x: i32) -> usize {
    document.row(row).start + code::byte_near(document.row_text(row), x)
}

/// A line's indentation.
pub(super) fn margin(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Word,
    Space,
    LineEnd,
    Sign,
}

fn class(letter: char) -> Class {
    match letter {
        '\n' => Class::LineEnd,
        _ if is_word_letter(letter) => Class::Word,
        _ if letter.is_whitespace() => Class::Space,
        _ => Class::Sign,
    }
}

/// The bytes of the letters of one class that come first.
fn run(letters: impl Iterator<Item = char>, of: Class) -> usize {
    letters.take_while(|letter| class(*letter) == of).map(char::len_utf8).sum()
}

/// The bytes of the first letter, or of the first word with the spaces that lead to it.
fn stride(mut letters: impl Iterator<Item = char> + Clone, by_word: bool) -> usize {
    if !by_word {
        return letters.next().map_or(0, char::len_utf8);
    }
    let spaces = run(letters.clone(), Class::Space);
    let rest = letters.skip_while(|letter| class(*letter) == Class::Space);
    match rest.clone().next().map(class) {
        None => spaces,
        Some(Class::LineEnd) => spaces.max(1),
        Some(class) => spaces + run(rest, class),
    }
}

pub(super) fn before(text: &str, byte: usize, by_word: bool) -> usize {
    byte - stride(text[..byte].chars().rev(), by_word)
}

pub(super) fn after(text: &str, byte: usize, by_word: bool) -> usize {
    byte + stride(text[byte..].chars(), by_word)
}

/// The word that a byte touches, or else the signs or the spaces after it.
pub(super) fn word_around(text: &str, byte: usize) -> Range<usize> {
    let (back, on) = (text[..byte].chars().rev(), text[byte..].chars());
    let class = match (back.clone().next().map(class), on.clone().next().map(class)) {
        (Some(Class::Word), _) => Class::Word,
        (_, Some(class)) if class != Class::LineEnd => class,
        _ => return byte..byte,
    };
    byte - run(back, class)..byte + run(on, class)
}
