//! The engine as its callers see it: the best move for a position, within limits.

use std::sync::Arc;

use super::network::Network;
use super::score::{PROVEN, WIN};
use super::search::Search;
use super::table::Table;
use super::{Board, Level, Point, book};

/// A draw beats nobody, so it scores this far below an even position.
const CONTEMPT: i32 = 100;

/// How well to play, and how much work one move may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(crate) level: Level,
    /// The most positions to visit. With `None`, only the callback ends an undecided search at
    /// full strength. A limit of many millions also turns the opening book off.
    pub(crate) nodes: Option<u64>,
    /// Decides the lower levels' mistakes, with the position: one seed can serve a whole game.
    pub(crate) seed: u64,
}

/// A move and what the search knows of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) point: Point,
    /// Positive when the mover stands better; 0 for a move made without an estimate.
    pub(crate) score: i32,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
}

impl Choice {
    fn unsearched(point: Point) -> Self {
        Self { point, score: 0, depth: 0, nodes: 0 }
    }

    /// For a proven win, the most plies to the five, this move included.
    pub(crate) fn wins_in(&self) -> Option<u32> {
        (self.score >= PROVEN).then(|| WIN.abs_diff(self.score))
    }

    /// For a proven loss, the most plies to the opponent's five.
    pub(crate) fn loses_in(&self) -> Option<u32> {
        (self.score <= -PROVEN).then(|| WIN.abs_diff(-self.score))
    }
}

/// A player. It remembers its searches, which makes the next move of the same game stronger.
///
/// The same calls on a new engine give the same moves on every system, as long as the node limit
/// ends each search and the callback does not.
pub(crate) struct Engine {
    network: Arc<Network>,
    table: Table,
    contempt: i32,
}

impl Engine {
    /// The size of the table of positions, unless less is asked for.
    pub(crate) const DEFAULT_TABLE_BYTES: usize = 16 << 20;

    pub(crate) fn new() -> Self {
        Self::with_table_bytes(Self::DEFAULT_TABLE_BYTES)
    }

    pub(crate) fn with_table_bytes(bytes: usize) -> Self {
        Self { contempt: CONTEMPT, ..Self::with_network(Network::built_in(), bytes) }
    }

    /// An engine for training, which values a draw at half a point.
    pub(super) fn with_network(network: Arc<Network>, table_bytes: usize) -> Self {
        Self { network, table: Table::new(table_bytes.min(1 << 30)), contempt: 0 }
    }

    /// A legal move for the side to move, or `None` if the game is over.
    ///
    /// `should_stop` is called several times a millisecond, and may read a clock or a flag that
    /// another thread sets. The move is legal however soon it stops.
    pub(crate) fn best_move(
        &mut self,
        board: &Board,
        limits: Limits,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<Choice> {
        if board.outcome().is_some() {
            return None;
        }
        let at_once = limits.level.casual_move(board, limits.seed);
        if let Some(point) = at_once.or_else(|| book::opening_move(board, limits)) {
            return Some(Choice::unsearched(point));
        }
        let nodes = limits.nodes.unwrap_or(u64::MAX).min(limits.level.nodes());
        Some(self.search(board, nodes, should_stop))
    }

    /// Searches a game that is not over, without the book.
    pub(super) fn search(
        &mut self,
        board: &Board,
        nodes: u64,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Choice {
        Search::new(board, &self.network, &mut self.table, self.contempt, nodes, should_stop).run()
    }
}
