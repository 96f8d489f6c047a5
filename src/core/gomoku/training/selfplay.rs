//! Games of the engine against itself, from random openings and with some random moves.

use std::sync::Arc;

use rand::RngExt;

use super::record::{Record, Turn};
use super::{Random, STONE_LIMIT};
use crate::core::gomoku::network::{Evaluator, HOME_SIZE, Network};
use crate::core::gomoku::position::Position;
use crate::core::gomoku::threats::Verdict;
use crate::core::gomoku::{Board, Engine, Point};

const TABLE_BYTES: usize = 1 << 19;
/// The search meets the positions after bad moves too, so the weights must know them.
const STRAY_PERCENT: u32 = 8;
/// The leader strays more often, which keeps games close and long.
const LEADING_SCORE: i32 = 300;
const LEADER_STRAY_PERCENT: u32 = 20;

pub(crate) fn play(network: &Arc<Network>, nodes: u64, random: &mut Random) -> Option<Record> {
    let stone_limit = match random.random_range(0..4) {
        0 => random.random_range(24..80),
        _ => STONE_LIMIT,
    };
    let mut board = Board::new(HOME_SIZE, Some(stone_limit)).ok()?;
    let mut turns = Vec::new();
    for played in opening(random) {
        if board.play(played).is_ok() {
            let searched = None;
            turns.push(Turn { played, searched });
        }
    }
    let mut engine = Engine::with_network(Arc::clone(network), TABLE_BYTES);
    while board.outcome().is_none() {
        let position = Position::new(&board);
        let verdict = position.verdict();
        let choice = engine.search(&board, nodes, &mut || false);
        let stray_percent = match choice.score {
            _ if verdict != Verdict::Open || choice.wins_in().is_some() => 0,
            LEADING_SCORE.. => LEADER_STRAY_PERCENT,
            _ => STRAY_PERCENT,
        };
        let played = if random.random_range(0..100) < stray_percent {
            plausible_move(network, &position, random).unwrap_or(choice.point)
        } else {
            choice.point
        };
        let is_forced = matches!(verdict, Verdict::Forced { .. });
        let searched = (!is_forced).then_some((choice.point, choice.score as i16));
        turns.push(Turn { played, searched });
        board.play(played).ok()?;
        if !is_forced && verdict != Verdict::Open {
            break;
        }
    }
    Some(Record { stone_limit, turns })
}

/// A few stones scattered around a random square.
fn opening(random: &mut Random) -> Vec<Point> {
    let last = HOME_SIZE as u8 - 1;
    let centre = [(); 2].map(|()| random.random_range(1..last));
    let spread = random.random_range(2..6);
    let stone = |random: &mut Random| {
        let near = |at: u8| at.saturating_sub(spread)..=(at + spread).min(last);
        let [x, y] = centre.map(|at| random.random_range(near(at)));
        Point::new(x, y)
    };
    let count = random.random_range(1..7);
    (0..count).map(|_| stone(random)).collect()
}

/// One of the network's favourite moves, by rank plus noise.
fn plausible_move(network: &Network, position: &Position, random: &mut Random) -> Option<Point> {
    let cells = position.defences().map_or(position.active(), |defences| defences.cells);
    let mut best = None;
    Evaluator::new(network, position).rank(position, cells, |cell, rank| {
        best = best.max(Some((rank + random.random_range(0..700), cell)));
    });
    best.map(|(_, cell)| Point::from_index(cell, position.size()))
}
