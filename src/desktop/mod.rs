//! The shell for Windows, macOS and Linux: the only code that reaches the operating system.

pub(crate) mod process;

pub(crate) mod tournament;

pub(crate) mod window;

pub(crate) mod cli;
