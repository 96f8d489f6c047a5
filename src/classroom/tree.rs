//! The hand-ins as a tree of names, labels and times, without any program's text.

use std::sync::Arc;

use crate::core::locale::{Message, fold};
use crate::project::Label;
use crate::project::names::Kind;

/// A file, a folder or a zip.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) name: String,
    /// From the folder or zip of hand-ins, with `/` on every system.
    pub(super) path: String,
    /// When it was last changed, in seconds since 1970; 0 if that is not known.
    pub(super) time: u64,
    pub(super) content: Content,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    File(File),
    /// A folder or a zip, with the label that Hand in has put there.
    Folder(Arc<[Entry]>, Option<Label>),
    /// A folder that is too deep to be looked into, or a file that is far too large to be a program.
    Refused(Message),
    /// A zip, a label or a folder that could not be read.
    Unreadable(Message),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct File {
    pub(super) kind: Kind,
    pub(super) size: u64,
    /// The number by which [`super::sources::Sources`] finds its bytes.
    pub(super) key: usize,
}

impl Entry {
    pub(super) fn file(&self) -> Option<File> {
        match self.content {
            Content::File(file) => Some(file),
            _ => None,
        }
    }

    pub(super) fn is(&self, kind: Kind) -> bool {
        self.file().is_some_and(|file| file.kind == kind)
    }

    /// What is directly inside it.
    pub(super) fn entries(&self) -> &[Self] {
        match &self.content {
            Content::Folder(entries, _) => entries,
            _ => &[],
        }
    }

    /// Whether anything inside it has a folded word in its name.
    pub(super) fn mentions(&self, word: &str) -> bool {
        self.entries().iter().any(|entry| fold(&entry.name).contains(word) || entry.mentions(word))
    }

    /// What its path has before its name.
    pub(super) fn prefix(&self) -> &str {
        self.path.strip_suffix(&self.name).unwrap_or_default()
    }
}
