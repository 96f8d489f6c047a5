//! The pieces and where they stand.

use super::square::{Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    /// The king who is to be mated.
    Lone,
    King,
    Rook,
    Bishop,
}

/// No two pieces share a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(super) lone: Square,
    pub(super) king: Square,
    pub(super) rook: Option<Square>,
    pub(super) bishop: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub(super) piece: Piece,
    pub(super) from: Square,
    pub(super) to: Square,
}

impl Piece {
    pub(super) const ALL: [Self; 4] = [Self::Lone, Self::King, Self::Rook, Self::Bishop];
    pub(super) const OURS: [Self; 3] = [Self::King, Self::Rook, Self::Bishop];

    /// Its letter on a written board, which also stands for it in messages.
    pub(super) fn letter(self) -> &'static str {
        ["M", "S", "T", "L"][self as usize]
    }

    /// The squares that it attacks from a square.
    pub(super) fn reach(self, from: Square, blockers: Squares) -> Squares {
        match self {
            Self::Lone | Self::King => from.neighbours(),
            Self::Rook => from.lines(blockers),
            Self::Bishop => from.diagonals(blockers),
        }
    }
}

impl Board {
    /// The board with these pieces, unless two share a square.
    pub(super) fn new(
        lone: Square,
        king: Square,
        rook: Option<Square>,
        bishop: Option<Square>,
    ) -> Option<Self> {
        let is_free = |square| square != lone && square != king;
        let apart = lone != king
            && rook.is_none_or(|rook| is_free(rook) && Some(rook) != bishop)
            && bishop.is_none_or(is_free);
        apart.then_some(Self { lone, king, rook, bishop })
    }

    pub(super) fn place(self, piece: Piece) -> Option<Square> {
        match piece {
            Piece::Lone => Some(self.lone),
            Piece::King => Some(self.king),
            Piece::Rook => self.rook,
            Piece::Bishop => self.bishop,
        }
    }

    pub(super) fn piece_on(self, square: Square) -> Option<Piece> {
        Piece::ALL.into_iter().find(|piece| self.place(*piece) == Some(square))
    }

    /// The squares of all pieces but the lone king.
    pub(super) fn ours(self) -> Squares {
        Squares::from(self.king) | Squares::of(self.rook) | Squares::of(self.bishop)
    }

    pub(super) fn after(self, Move { piece, to, .. }: Move) -> Self {
        match piece {
            Piece::Lone => Self { lone: to, ..self },
            Piece::King => Self { king: to, ..self },
            Piece::Rook => Self { rook: Some(to), ..self },
            Piece::Bishop => Self { bishop: Some(to), ..self },
        }
    }
}
