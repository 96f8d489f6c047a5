//! Exercises, the marking of programs against them, and the grading of a whole class.

mod archive;
mod case;
mod check;
mod exercise;
mod export;
mod gathering;
mod gradebook;
mod hand_in;
mod ledger;
mod likeness;
mod manifest;
mod marking;
mod model;
mod names;
mod pages;
mod report;
mod sight;
mod table;
#[cfg(test)]
mod tests;
mod verify;

pub(crate) use exercise::Exercise;
pub(crate) use gradebook::Gradebook;
pub(crate) use hand_in::HandIn;
pub(crate) use marking::{Examiner, Mark};
