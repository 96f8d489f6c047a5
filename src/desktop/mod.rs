//! The shell for Windows, macOS and Linux: the only code that reaches the operating system.

// Each module imports only those above it, which tests/product/layers.rs checks.
pub(crate) mod disk;

mod threads;

pub(crate) mod host;

pub(crate) mod process;

pub(crate) mod tournament;

pub(crate) mod pbrain;

pub(crate) mod school;

pub(crate) mod window;

pub(crate) mod cli;
