//! Builds the opening book: long searches of the positions that an opponent most likely leads to.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::io::{self, Write};
use std::sync::Arc;

use super::STONE_LIMIT;
use crate::core::gomoku::book::canonical;
use crate::core::gomoku::network::{Evaluator, HOME_SIZE, Network, RANK_PER_BIT};
use crate::core::gomoku::ordering::{History, MoveList};
use crate::core::gomoku::position::Position;
use crate::core::gomoku::{Board, Engine, Point};

/// Added for each move, so that a line of obvious moves does not take up the whole book.
const MOVE_COST: i32 = RANK_PER_BIT;

/// Games with the engine to move, the least surprising first.
type Queue = BinaryHeap<Reverse<(i32, Vec<Point>)>>;

/// Writes the book for both colours, a line for each position.
pub(crate) fn build_book(
    network: &Arc<Network>,
    positions: u32,
    nodes: u64,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut engine = Engine::with_network(Arc::clone(network), Engine::DEFAULT_TABLE_BYTES);
    let mut queue = Queue::new();
    let centre = HOME_SIZE as u8 / 2;
    add_replies(network, &[Point::new(centre, centre)], 0, &mut queue);
    for cell in 0..HOME_SIZE * HOME_SIZE {
        let first = Point::from_index(cell, HOME_SIZE);
        let cost = i32::from(first.distance(Point::new(centre, centre))) * 2 * MOVE_COST;
        queue.push(Reverse((cost, vec![first])));
    }
    let mut answered = BTreeSet::new();
    while answered.len() < positions as usize
        && let Some(Reverse((cost, mut moves))) = queue.pop()
    {
        let Some(board) = unfinished(&moves) else {
            continue;
        };
        if !answered.insert(canonical(&board).0) {
            continue;
        }
        let choice = engine.search(&board, nodes, &mut || false);
        moves.push(choice.point);
        let words: Vec<String> = moves.iter().map(Point::to_string).collect();
        writeln!(output, "{}", words.join(" "))?;
        if choice.wins_in().or(choice.loses_in()).is_none() {
            add_replies(network, &moves, cost, &mut queue);
        }
    }
    Ok(())
}

fn unfinished(moves: &[Point]) -> Option<Board> {
    let mut board = Board::new(HOME_SIZE, Some(STONE_LIMIT)).ok()?;
    for &point in moves {
        board.play(point).ok()?;
    }
    board.outcome().is_none().then_some(board)
}

fn add_replies(network: &Network, moves: &[Point], cost: i32, queue: &mut Queue) {
    let Some(board) = unfinished(moves) else {
        return;
    };
    let position = Position::new(&board);
    let defences = position.defences();
    let cells = defences.map_or(*position.empty(), |defences| defences.cells);
    let mut replies = MoveList::default();
    let evaluator = &mut Evaluator::new(network, &position);
    replies.fill(&position, cells, evaluator, &History::new());
    while let Some(reply) = replies.pop() {
        let moves = [moves, &[Point::from_index(reply.cell, HOME_SIZE)]].concat();
        queue.push(Reverse((cost + reply.surprise + MOVE_COST, moves)));
    }
}
