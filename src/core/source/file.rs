//! One file of a program.

use std::ops::Deref;
use std::sync::OnceLock;

use super::{FileId, LineIndex, Span};

/// A text that does not change, with its id and its lines.
#[derive(Debug)]
pub(crate) struct Source {
    id: FileId,
    /// That of a used file. The main program has none, since it can be renamed while it is open.
    pub(crate) name: String,
    text: Box<str>,
    /// Made when first asked for, since a text that is too long for a program is never read.
    lines: OnceLock<LineIndex>,
}

impl Source {
    pub(crate) fn new(id: FileId, text: &str) -> Self {
        Self::named(id, "", text)
    }

    pub(crate) fn named(id: FileId, name: &str, text: &str) -> Self {
        Self { id, name: name.to_owned(), text: text.into(), lines: OnceLock::new() }
    }

    pub(crate) fn id(&self) -> FileId {
        self.id
    }

    pub(crate) fn line_index(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(&self.text))
    }

    /// The number, from 1, of the line that one of its spans starts on.
    pub(crate) fn line_of(&self, span: Span) -> usize {
        debug_assert_eq!(span.file(), self.id);
        self.line_index().number_at(span.start())
    }

    /// That number for a message, with the file's name if it is a used one.
    pub(crate) fn label_of(&self, span: Span) -> String {
        match self.name.as_str() {
            "" => self.line_of(span).to_string(),
            name => format!("{} ({name})", self.line_of(span)),
        }
    }
}

impl Deref for Source {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}
