//! The `baltik` command.

fn main() {}
