//! Marking, and the built-in exercises.

mod actions;
mod built_in;
mod desk;
mod flaws;
pub(crate) mod grading;
mod harmless;
mod marking;
mod means;
mod pictures;
mod statements;
mod usage;
