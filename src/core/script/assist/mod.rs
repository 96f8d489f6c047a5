//! What an editor asks of the language while one types: which words fit at a place, and what the
//! word or the call there means. It works from one line's tokens, since that line is mostly broken.

mod cursor;
mod help;
mod vocabulary;

pub(crate) use cursor::{is_word_letter, line_keyword};
pub(crate) use help::{Help, Picture};
pub(crate) use vocabulary::{Entry, Vocabulary};
