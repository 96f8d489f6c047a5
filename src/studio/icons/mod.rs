//! The program as icons, with the palette that it is built from.
//!
//! The document's text is the only truth. An outline is read from its syntax tree, a layout
//! places that on the sheet, and every edit is a change of the text's bytes.

mod arrange;
mod board;
mod catalogue;
mod change;
mod drag;
mod draw;
mod editing;
mod editor;
mod layout;
mod mouse;
mod names;
mod outline;
mod pads;
mod palette;
mod patch;
mod phrases;
mod pictures;
mod popup;
mod reader;
mod rewrite;
mod row;
mod snippet;
mod strip;
#[cfg(test)]
pub(super) mod tests;
mod tools;
mod view;

pub(super) use editor::IconEditor;
pub(super) use palette::choose_first;
pub(super) use snippet::{Pictured, Snippet};
