//! Which boards and moves are legal, and which moves mate.

use super::board::{Board, Move, Piece};
use super::square::{Square, Squares};
use crate::core::locale::problems;

/// How the lone king stands after our move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Mate,
    /// He is in check, but can get out of it.
    Check,
    Stalemate,
    NoCheck,
}

problems! {
    /// Why a board cannot come before our move.
    enum Impossible {
        KingsTouch = "chess-kings-touch",
        InCheck { piece: &'static str } = "chess-in-check",
    }
}

problems! {
    /// Why a move is against the rules.
    enum Illegal {
        LoneKing = "chess-lone-moved",
        NotItsWay { piece: &'static str } = "chess-not-its-way",
        Blocked = "chess-blocked",
        Taken = "chess-taken",
        BesideKing = "chess-beside-king",
    }
}

impl Board {
    pub(super) fn impossibility(self) -> Option<Impossible> {
        if self.king.neighbours().has(self.lone) {
            return Some(Impossible::KingsTouch);
        }
        let checker = self.checkers(self.ours()).next()?;
        Some(Impossible::InCheck { piece: self.piece_on(checker)?.letter() })
    }

    /// The squares of the pieces that check the lone king, were only the `blockers` in the way.
    pub(super) fn checkers(self, blockers: Squares) -> Squares {
        self.lone.lines(blockers) & Squares::of(self.rook)
            | self.lone.diagonals(blockers) & Squares::of(self.bishop)
    }

    /// The squares that we attack or protect, were only the `blockers` in the way.
    pub(super) fn guarded(self, blockers: Squares) -> Squares {
        self.king.neighbours()
            | self.rook.map_or(Squares::NONE, |rook| rook.lines(blockers))
            | self.bishop.map_or(Squares::NONE, |bishop| bishop.diagonals(blockers))
    }

    /// Where the lone king can go. He blocks no line himself, so he cannot retreat along one, and
    /// no piece guards its own square, so he can take one that no other protects.
    pub(super) fn escapes(self) -> Squares {
        self.lone.neighbours() - self.guarded(self.ours())
    }

    pub(super) fn verdict(self) -> Verdict {
        match (self.checkers(self.ours()) != Squares::NONE, self.escapes() != Squares::NONE) {
            (true, false) => Verdict::Mate,
            (true, true) => Verdict::Check,
            (false, false) => Verdict::Stalemate,
            (false, true) => Verdict::NoCheck,
        }
    }

    /// Where our piece, which stands on `from`, may move.
    pub(super) fn targets(self, piece: Piece, from: Square) -> Squares {
        let occupied = self.ours() | self.lone.into();
        let barred = if piece == Piece::King { self.lone.neighbours() } else { Squares::NONE };
        piece.reach(from, occupied) - occupied - barred
    }

    pub(super) fn check_move(self, Move { piece, from, to }: Move) -> Result<(), Illegal> {
        Err(match piece {
            Piece::Lone => Illegal::LoneKing,
            _ if self.targets(piece, from).has(to) => return Ok(()),
            _ if !piece.reach(from, Squares::NONE).has(to) => {
                Illegal::NotItsWay { piece: piece.letter() }
            }
            _ if self.piece_on(to).is_some() => Illegal::Taken,
            Piece::King => Illegal::BesideKing,
            _ => Illegal::Blocked,
        })
    }

    pub(super) fn moves(self) -> impl Iterator<Item = Move> {
        let placed = Piece::OURS.into_iter().filter_map(move |p| Some((p, self.place(p)?)));
        placed.flat_map(move |(piece, from)| {
            self.targets(piece, from).map(move |to| Move { piece, from, to })
        })
    }

    /// Every move that mates. Only those that can give check are tried.
    pub(super) fn mates(self) -> Vec<Move> {
        let mut mates = Vec::new();
        for piece in Piece::OURS {
            let Some(from) = self.place(piece) else { continue };
            let others = self.ours() - from.into();
            let uncovers = self.checkers(others) != Squares::NONE;
            let checking = if uncovers { Squares::ALL } else { piece.reach(self.lone, others) };
            for to in self.targets(piece, from) & checking {
                let tried = Move { piece, from, to };
                if self.after(tried).verdict() == Verdict::Mate {
                    mates.push(tried);
                }
            }
        }
        mates
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The legal inputs, those with a mate, the mating moves, and the inputs that only a king's
    /// move mates, over every placement of the pieces.
    fn census(with_rook: bool, with_bishop: bool) -> [usize; 4] {
        let places = |present| match present {
            true => Squares::ALL.map(Some).collect(),
            false => vec![None],
        };
        let (rooks, bishops, mut counts) = (places(with_rook), places(with_bishop), [0; 4]);
        for (lone, king) in Squares::ALL.flat_map(|lone| Squares::ALL.map(move |k| (lone, k))) {
            for rook in &rooks {
                for bishop in &bishops {
                    let board = Board::new(lone, king, *rook, *bishop);
                    let Some(board) = board.filter(|b| b.impossibility().is_none()) else {
                        continue;
                    };
                    counts[0] += 1;
                    let mates = board.mates();
                    if !mates.is_empty() {
                        counts[1] += 1;
                        counts[2] += mates.len();
                        counts[3] += usize::from(mates.iter().all(|m| m.piece == Piece::King));
                    }
                }
            }
        }
        counts
    }

    /// The expected counts come from a separate enumeration.
    #[test]
    fn every_legal_input_is_counted_and_solved() {
        let all = [(false, false), (true, false), (false, true), (true, true)]
            .map(|(rook, bishop)| census(rook, bishop));
        assert_eq!(
            all.map(|[inputs, solvable, mates, _]| [inputs, solvable, mates]),
            [[3_612, 0, 0], [175_168, 1_512, 1_512], [193_284, 0, 0], [9_366_840, 92_032, 97_680]]
        );
        assert_eq!(all.iter().map(|counts| counts[3]).sum::<usize>(), 432);
    }
}
