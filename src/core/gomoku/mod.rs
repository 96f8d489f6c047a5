//! Piškvorky (free-style gomoku): the rules, the engine and the tournament protocol. No drawing.

mod board;
mod book;
mod cells;
mod command;
mod engine;
mod fours;
mod level;
mod lines;
mod network;
mod ordering;
mod pattern;
mod point;
mod position;
mod processor;
mod protocol;
mod pruning;
mod score;
mod search;
mod settings;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod training;

pub(crate) use board::{Board, Player};
pub(crate) use board::{MoveError, Outcome};
pub use command::pbrain_main;
pub(crate) use engine::{Choice, Engine, Limits};
pub(crate) use level::Level;
pub(crate) use point::Point;
#[cfg(any(test, feature = "fuzzing"))]
pub(crate) use protocol::serve;
