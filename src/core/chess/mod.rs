//! Mate in one against a lone king: the rules, the boards as text, puzzles, and the window.

mod board;
mod game;
mod judge;
mod notation;
mod puzzles;
mod rules;
mod square;
mod state;
mod view;

pub(crate) use board::Board;
pub(crate) use game::start;
pub(crate) use judge::{judge, solve};
pub(crate) use puzzles::puzzles;
