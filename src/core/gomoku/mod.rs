//! Piškvorky (free-style gomoku): the rules, the engine and its training. No drawing.

mod board;
mod book;
mod cells;
mod engine;
mod fours;
mod layer;
mod level;
mod lines;
mod network;
mod ordering;
mod pattern;
mod point;
mod position;
mod processor;
mod pruning;
mod request;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod threats;
pub(crate) mod training;

pub(crate) use board::{Board, MoveError, Outcome, Player};
pub(crate) use engine::{Choice, Engine, Limits};
pub(crate) use level::Level;
pub(crate) use point::Point;
pub(crate) use request::{Mark, MoveRequest};
