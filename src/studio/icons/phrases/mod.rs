//! Writes what the palette offers in the program's own language.

mod arguments;
mod book;
mod entries;

pub(super) use book::{Outcome, Phrase, Phrasebook};
