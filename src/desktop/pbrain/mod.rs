//! The `pbrain-baltik` program: the piškvorky engine for tournament managers, and its training.

mod command;
mod exact;
mod protocol;
mod settings;
mod training;

pub use command::pbrain_main;
#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use protocol::serve;
