//! Exercises, and the catalogue of the built-in ones.

mod exercise;

pub(crate) use exercise::Exercise;
