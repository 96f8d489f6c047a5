//! Plays the rule of exactly five with an engine that knows only five or more.
//!
//! The rule is applied to the move at hand. Further ahead, the search still counts six as a win.

use crate::core::gomoku::{Board, Point};

/// The square that makes exactly five for the mover, or else the one that stops the opponent's.
pub(super) fn urgent_move(board: &Board) -> Option<Point> {
    let five =
        |player| board.empty_points().find(|point| board.rows_through(*point, player).contains(&5));
    five(board.to_move()).or_else(|| five(board.to_move().other()))
}

/// The board to search when no move is urgent: every row of six or more is broken, and so is every
/// square that would make one.
pub(super) fn without_long_rows(board: &Board, stone_limit: Option<usize>) -> Option<Board> {
    let mut plain = Board::new(board.size(), stone_limit).ok()?;
    let is_long = |board: &Board, point, player| {
        board.rows_through(point, player).into_iter().any(|row| row >= 5)
    };
    for &(point, player) in board.stones() {
        if is_long(&plain, point, player) { plain.block(point) } else { plain.put(point, player) }
            .ok()?;
    }
    let players = [board.to_move(), board.to_move().other()];
    let long = board
        .empty_points()
        .filter(|point| players.iter().any(|player| is_long(board, *point, *player)));
    long.chain(board.blocked().iter().copied()).try_for_each(|point| plain.block(point)).ok()?;
    plain.set_to_move(board.to_move());
    Some(plain)
}
