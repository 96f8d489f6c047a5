//! Makes puzzles by chance, going round the kinds that catch the usual mistakes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::board::{Board, Move, Piece};
use super::rules::Verdict;
use super::square::{Square, Squares};

/// How many random bits place four pieces.
pub(super) const BITS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// There is no bishop.
    RookAlone,
    /// A piece beside the lone king mates, and he cannot take it.
    Protected,
    /// Another move stalemates.
    StalemateTrap,
    /// The bishop gives the mate.
    Bishop,
    /// Another check fails only because the lone king takes a piece.
    CaptureTrap,
    /// The rook or the bishop steps out of the other's line.
    Uncovered,
    /// It is mate only because the lone king cannot retreat along the line of the check.
    NoRetreat,
    /// Our king steps out of a line.
    KingMove,
}

const KINDS: [Kind; 8] = [
    Kind::RookAlone,
    Kind::Protected,
    Kind::StalemateTrap,
    Kind::Bishop,
    Kind::CaptureTrap,
    Kind::Uncovered,
    Kind::NoRetreat,
    Kind::KingMove,
];

impl Kind {
    /// A kind of mate holds for every mate on the board, so that a solver cannot get round it.
    fn fits(self, board: Board) -> bool {
        let mates = board.mates();
        let always = |holds: &dyn Fn(Move, Board) -> bool| {
            mates.iter().all(|mate| holds(*mate, board.after(*mate)))
        };
        let tempts = |holds: &dyn Fn(Board) -> bool| board.moves().any(|m| holds(board.after(m)));
        let checkers = |after: Board| after.checkers(after.ours());
        !mates.is_empty()
            && match self {
                Self::RookAlone => board.bishop.is_none(),
                Self::Protected => always(&|mate, _| board.lone.neighbours().has(mate.to)),
                Self::StalemateTrap => tempts(&|after| after.verdict() == Verdict::Stalemate),
                Self::Bishop => always(&|mate, after| {
                    mate.piece == Piece::Bishop && checkers(after).has(mate.to)
                }),
                Self::CaptureTrap => tempts(&|after| {
                    after.verdict() == Verdict::Check
                        && after.escapes() - after.ours() == Squares::NONE
                }),
                Self::Uncovered => always(&|mate, after| {
                    mate.piece != Piece::King && !checkers(after).has(mate.to)
                }),
                Self::NoRetreat => always(&|_, after| {
                    let unshaded = after.guarded(after.ours() | after.lone.into());
                    after.lone.neighbours() - unshaded != Squares::NONE
                }),
                Self::KingMove => always(&|mate, _| mate.piece == Piece::King),
            }
    }
}

/// Deals puzzles so that any eight in a row are of the eight kinds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dealer {
    last_kind: Option<usize>,
}

impl Dealer {
    /// `chance` gives [`BITS`] random bits. The rarest kind takes some 50,000 draws.
    pub(super) fn deal(&mut self, mut chance: impl FnMut() -> u64) -> Board {
        let index = self.last_kind.map_or_else(|| chance() as usize, |last| last + 1) % KINDS.len();
        self.last_kind = Some(index);
        let kind = KINDS[index];
        loop {
            let bits = chance();
            let [lone, king, rook, bishop] = [0, 6, 12, 18].map(|at| Square::from_bits(bits >> at));
            let board =
                Board::new(lone, king, Some(rook), (kind != Kind::RookAlone).then_some(bishop));
            if let Some(board) = board.filter(|b| b.impossibility().is_none() && kind.fits(*b)) {
                return board;
            }
        }
    }
}

/// The endless puzzles of a seed, which are also those that the window shows with it.
pub(crate) fn puzzles(seed: u64) -> impl Iterator<Item = Board> {
    let (mut dealer, mut chance) = (Dealer::default(), Xoshiro256PlusPlus::seed_from_u64(seed));
    std::iter::repeat_with(move || dealer.deal(|| chance.next_u64() >> (64 - BITS)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_eight_puzzles_have_every_kind() {
        for seed in 0..5 {
            let boards: Vec<_> = puzzles(seed).skip(seed as usize).take(8).collect();
            for kind in KINDS {
                assert!(boards.iter().any(|board| kind.fits(*board)), "{seed} {kind:?}");
            }
        }
    }

    #[test]
    fn the_quick_search_finds_what_trying_every_move_does() {
        for board in puzzles(1).take(100) {
            let mates = board.moves().filter(|m| board.after(*m).verdict() == Verdict::Mate);
            assert_eq!(board.mates(), mates.collect::<Vec<_>>(), "\n{board}");
        }
    }
}
