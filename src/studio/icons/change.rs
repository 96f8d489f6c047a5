//! Applies an edit to the document as one step, unless it would break the program's text.

use std::ops::Range;

use super::outline::Outline;
use super::patch::{LARGE, Patch};
use super::phrases::{Outcome, Phrasebook};
use crate::core::locale::{Keyword, Message};
use crate::core::script::structure::{Simple, Statement, deeper, parse};
use crate::studio::document::Document;

#[derive(Default)]
pub(super) struct Change {
    /// Bytes and what replaces them. They do not overlap.
    splices: Vec<(Range<usize>, String)>,
    pub(super) care: Care,
}

/// What a change must not do.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Care {
    /// It may do anything.
    Free,
    /// It must not add a syntax error, or leave the program in another language.
    #[default]
    Readable,
    /// Neither must it turn a call into an assignment, as a `=` after `f [0]` would, or back.
    SameStatements,
    /// It is in another language on purpose.
    Translation,
}

impl Change {
    pub(super) fn of(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self::default().and(bytes, text)
    }

    pub(super) fn and(mut self, bytes: Range<usize>, text: impl Into<String>) -> Self {
        self.splices.push((bytes, text.into()));
        self
    }

    /// This and another change, which are of different bytes.
    pub(super) fn beside(mut self, other: Self) -> Self {
        self.splices.extend(other.splices);
        self
    }

    pub(super) fn with(self, care: Care) -> Self {
        Self { care, ..self }
    }

    /// Makes the change, as a part of the last step if it `joins` that. Gives the number of lines
    /// that had to be put at the top to keep the program in its language.
    pub(super) fn apply(
        mut self,
        outline: &Outline,
        document: &mut Document,
        joins: bool,
    ) -> Outcome<usize> {
        self.splices.retain(|(bytes, text)| outline.source()[bytes.clone()] != *text);
        self.splices.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        if self.splices.is_empty() {
            return Ok(0);
        }
        let is_local = self.check(outline)?;
        for (index, (bytes, text)) in self.splices.into_iter().rev().enumerate() {
            if index == 0 && !joins {
                document.replace(bytes, &text)
            } else {
                document.amend(bytes, &text)
            }
        }
        if self.care == Care::Translation {
            return Ok(0);
        } else if is_local {
            document.must_keep_language = true;
            return Ok(0);
        }
        Ok(usize::from(keep_language(outline, document)))
    }

    /// Says too whether the change is one that a patch follows.
    fn check(&self, outline: &Outline) -> Outcome<bool> {
        let (mut text, mut copied) = (String::new(), 0);
        for (bytes, inserted) in &self.splices {
            text.extend([&outline.source()[copied..bytes.start], inserted]);
            copied = bytes.end;
        }
        text += &outline.source()[copied..];
        let tally = |text: &str| {
            parse(text, outline.language())
                .map(|(tree, errors)| (errors, assignments(&tree.statements)))
        };
        let keeps_statements = |patch: &Patch| {
            let count = assignments(&patch.new.syntax_tree().statements);
            self.care != Care::SameStatements
                || tally(&outline.source()[patch.old.clone()]) == Some((0, count))
        };
        if text.len() > LARGE && outline.patch(&text).as_ref().is_some_and(keeps_statements) {
            return Ok(true);
        } else if matches!(self.care, Care::Free | Care::Translation) {
            return Ok(false);
        }
        let fits = match (self.care, tally(&text)) {
            (_, None) => false,
            (Care::Readable, Some((0, _))) => true,
            (care, Some((errors, count))) => tally(outline.source()).is_none_or(|before| {
                errors <= before.0 && (care == Care::Readable || count == before.1)
            }),
        };
        if fits { Ok(false) } else { Err(Message::new("icons-does-not-fit")) }
    }
}

/// Puts a `language` line at the top if the edit has left the program in another than `before`'s,
/// and says whether it did.
pub(super) fn keep_language(before: &Outline, document: &mut Document) -> bool {
    let script = document.script();
    let is_needed = script.language() != before.language() && {
        let rows = Outline::new(script, document.assets()).rows;
        rows.iter()
            .find(|row| !row.code.is_empty())
            .is_some_and(|first| first.id != Keyword::Language)
    };
    if is_needed {
        document.amend(0..0, &(Phrasebook::new(before, 0).language_line() + "\n"));
    }
    is_needed
}

fn assignments(statements: &[Statement]) -> usize {
    let count = |statement: &Statement| match statement {
        Statement::Simple(_, simple) => usize::from(matches!(simple, Simple::Assign { .. })),
        Statement::Block(block) => {
            block.parts.iter().map(|part| deeper(|| assignments(&part.body))).sum()
        }
    };
    statements.iter().map(count).sum()
}
