//! Exercises, and the marking of programs against them.

mod case;
mod check;
mod exercise;
mod manifest;
mod marking;
mod model;
mod sight;
mod table;
#[cfg(test)]
mod tests;
mod verify;

pub(crate) use exercise::Exercise;
pub(crate) use marking::{Examiner, Mark};
