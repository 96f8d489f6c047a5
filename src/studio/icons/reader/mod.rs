//! Reads a syntax tree into rows of icons.

mod lines;
mod pieces;
mod rows;
mod values;

pub(super) use rows::rows;
