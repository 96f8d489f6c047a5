//! Tests that use the `baltik` binary as its users do. They are one crate, so that it links once.

mod classic;
mod command_line;
mod cutting;
mod docs;
mod exercises;
mod grading;
mod grading_authors;
mod grading_memory;
mod grading_pupils;
mod harness;
mod language;
mod layers;
mod limits;
mod ordinary_input;
mod ordinary_input_limits;
mod ordinary_input_saving;
mod own_files;
mod window;
