//! Tests of the parts that the protocol does not show.

mod play;
mod proofs;
mod rules;

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::IteratorRandom;

use super::{Board, Choice, Engine, Limits, Point};

fn point(text: &str) -> Point {
    Point::parse(text).unwrap()
}

fn board(size: usize, stone_limit: Option<usize>, moves: &str) -> Board {
    let mut board = Board::new(size, stone_limit).unwrap();
    for text in moves.split_whitespace() {
        board.play(point(text)).unwrap();
    }
    board
}

/// Up to `stones` random moves, stopping short of the end of the game.
fn random_board(size: usize, limit: Option<usize>, stones: usize, random: &mut Random) -> Board {
    let mut board = Board::new(size, limit).unwrap();
    for _ in 0..stones {
        let mut next = board.clone();
        next.play(board.empty_points().choose(random).unwrap()).unwrap();
        if next.outcome().is_none() {
            board = next;
        }
    }
    board
}

fn small_engine() -> Engine {
    Engine::with_table_bytes(1 << 18)
}

fn choose(engine: &mut Engine, board: &Board, nodes: u64) -> Choice {
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    engine.best_move(board, limits, &mut || false).unwrap()
}
