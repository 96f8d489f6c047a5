//! A puzzle as far as the pupil has got with it.

use super::board::{Board, Move, Piece};
use super::judge::{explain, solution};
use super::rules::Verdict;
use super::square::Square;
use crate::core::locale::Message;

/// Everything that the window shows.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Puzzle {
    /// The board before the move.
    pub(super) board: Board,
    pub(super) number: u32,
    pub(super) solved: u32,
    pub(super) phase: Phase,
    pub(super) hinted: bool,
    /// The mate has been seen, so playing it no longer counts.
    pub(super) spent: bool,
    /// Why the last click did nothing.
    pub(super) complaint: Option<Message>,
    pub(super) hovered: Option<Button>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Choosing,
    Holding(Hold),
    Tried(Move),
    Revealed(Move),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hold {
    pub(super) piece: Piece,
    pub(super) from: Square,
    /// Where the piece is, while the button that picked it up is down.
    pub(super) dragged: Option<(i32, i32)>,
    /// It was picked up before this press, so a click puts it down.
    pub(super) again: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    /// Gives a hint, then the solution; after a move, takes it back.
    Help,
    Next,
}

impl Puzzle {
    pub(super) fn new(board: Board, number: u32, solved: u32) -> Self {
        Self {
            board,
            number,
            solved,
            phase: Phase::Choosing,
            hinted: false,
            spent: false,
            complaint: None,
            hovered: None,
        }
    }

    pub(super) fn played(&self) -> Option<Move> {
        match self.phase {
            Phase::Tried(played) | Phase::Revealed(played) => Some(played),
            Phase::Choosing | Phase::Holding(_) => None,
        }
    }

    /// The board as it stands now.
    pub(super) fn shown(&self) -> Board {
        self.played().map_or(self.board, |played| self.board.after(played))
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.played().map(|_| self.shown().verdict())
    }

    /// The mate that the hint points at.
    pub(super) fn hint(&self) -> Option<Move> {
        solution(self.board).ok().filter(|_| self.hinted && self.played().is_none())
    }

    /// What the pupil should know now.
    pub(super) fn advice(&self) -> Message {
        match (&self.complaint, self.hint()) {
            (Some(complaint), _) => complaint.clone(),
            _ if self.played().is_some() => explain(self.shown()),
            (None, Some(mate)) => Message::new("chess-hint").with("piece", mate.piece.letter()),
            (None, None) => Message::new("chess-task"),
        }
    }
}
