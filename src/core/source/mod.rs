//! A program's files as text, and the places in them: spans of bytes, and lines.

mod file;
mod lines;
mod span;

pub(crate) use file::Source;
pub(crate) use lines::LineIndex;
pub(crate) use span::{FileId, Span};
