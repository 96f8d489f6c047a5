//! Solves a board, and says in words why an answer is or is not right.

use super::board::{Board, Move, Piece};
use super::rules::Verdict;
use super::square::Squares;
use crate::core::locale::Message;

/// The board after a move that mates, or why there is none.
pub(crate) fn solve(board: Board) -> Result<Board, Message> {
    solution(board).map(|mate| board.after(mate))
}

pub(super) fn solution(board: Board) -> Result<Move, Message> {
    if let Some(impossible) = board.impossibility() {
        return Err(impossible.into());
    }
    let cause = if board.rook.is_none() { "chess-no-rook" } else { "chess-no-mate" };
    board.mates().first().copied().ok_or_else(|| Message::new(cause))
}

/// Whether `answer` is the legal board `input` after a move that mates, and why or why not.
pub(crate) fn judge(input: Board, answer: Board) -> Result<Message, Message> {
    let played = only_move(input, answer)?;
    let about = |reason: Message| {
        Message::new("chess-about-move")
            .with("piece", played.piece.letter())
            .with("from", played.from.to_string())
            .with("to", played.to.to_string())
            .with("reason", reason)
    };
    input.check_move(played).map_err(|illegal| about(illegal.into()))?;
    let explained = about(explain(answer));
    if answer.verdict() == Verdict::Mate { Ok(explained) } else { Err(explained) }
}

fn only_move(input: Board, answer: Board) -> Result<Move, Message> {
    let mut moves = Vec::new();
    for piece in Piece::ALL {
        let problem = |id| Err(Message::new(id).with("piece", piece.letter()));
        match (input.place(piece), answer.place(piece)) {
            (Some(from), Some(to)) if from != to => moves.push(Move { piece, from, to }),
            (Some(_), None) => return problem("chess-piece-lost"),
            (None, Some(_)) => return problem("chess-piece-added"),
            _ => {}
        }
    }
    match moves[..] {
        [only] => Ok(only),
        [] => Err(Message::new("chess-nothing-moved")),
        _ => Err(Message::new("chess-many-moved")),
    }
}

/// Why the board after our move is or is not mate.
pub(super) fn explain(board: Board) -> Message {
    let (escapes, ours) = (board.escapes(), board.ours());
    let named = |id, squares: Squares| {
        let names: Vec<_> = squares.map(|square| square.to_string()).collect();
        Message::new(id).with("squares", names.join(", "))
    };
    match board.verdict() {
        Verdict::Mate => Message::new("chess-mate"),
        Verdict::Stalemate => Message::new("chess-stalemate"),
        Verdict::NoCheck => Message::new("chess-no-check"),
        Verdict::Check if escapes - ours == Squares::NONE => named("chess-takes", escapes),
        Verdict::Check => named("chess-escapes", escapes),
    }
}
