//! Tests that use the `baltik` binary as its users do. They are one crate, so that it links once.

mod command_line;
mod cutting;
mod exercises;
mod harness;
mod language;
mod layers;
mod own_files;
mod window;
