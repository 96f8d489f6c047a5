//! Tests that use the `baltik` binary as its users do. They are one crate, so that it links once.

mod classic;
mod command_line;
mod cutting;
mod exercises;
mod grading;
mod grading_authors;
mod harness;
mod language;
mod layers;
mod limits;
mod own_files;
mod window;
