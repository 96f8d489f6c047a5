//! Marking, and the built-in exercises.

mod built_in;
mod grading;
mod marking;
mod statements;
