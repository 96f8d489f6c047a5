//! The board, written moves, and the patterns that follow the board.

use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::{Random, board, point};
use crate::core::gomoku::board::SizeError;
use crate::core::gomoku::network::{Evaluator, Network};
use crate::core::gomoku::pattern::Threat;
use crate::core::gomoku::position::Position;
use crate::core::gomoku::{Board, MoveError, Outcome, Player, Point};

#[test]
fn moves_are_read_and_written_as_letter_and_number() {
    assert_eq!(point("c8"), Point::new(2, 7));
    assert_eq!(point(" H 11 ").to_string(), "h11");
    for wrong in ["", "c", "8", "8c", "c0", "c-1", "c+1", "č8", "c8x", "c999"] {
        assert_eq!(Point::parse(wrong), None, "{wrong}");
    }
    assert_eq!(Point::new(255, 255).to_string(), "?256");
}

#[test]
fn sizes_run_from_5_to_20() {
    assert_eq!(Board::new(4, None), Err(SizeError(4)));
    assert_eq!(Board::new(21, None), Err(SizeError(21)));
    assert!(Board::new(5, None).is_ok() && Board::new(20, None).is_ok());
}

#[test]
fn a_refused_move_changes_nothing() {
    let before = board(12, None, "c8");
    let mut after = before.clone();
    assert_eq!(after.play(point("c8")), Err(MoveError::Taken(point("c8"))));
    assert_eq!(after.play(point("m1")), Err(MoveError::OffBoard(point("m1"))));
    assert_eq!(after, before);
}

#[test]
fn five_or_more_win_in_every_direction() {
    for (moves, line) in [
        ("a1 h8 b1 h9 c1 h10 e1 j1 d1", "a1 b1 c1 d1 e1"),
        ("l8 a1 l9 a2 l10 a3 l11 a4 l12", "l8 l9 l10 l11 l12"),
        ("a5 h8 b4 h9 c3 h10 d2 j1 e1", "a5 b4 c3 d2 e1"),
        ("a1 h1 b2 h3 c3 h5 e5 j1 f6 j3 d4", "a1 b2 c3 d4 e5 f6"),
    ] {
        let mut game = board(12, None, moves);
        let won =
            Outcome::Won { winner: Player::Cross, line: line.split(' ').map(point).collect() };
        assert_eq!(game.outcome(), Some(&won));
        assert_eq!(game.play(point("g12")), Err(MoveError::GameOver));
    }
    let wrapped = board(12, None, "j1 a8 k1 a9 l1 a10 a2 c8 b2");
    assert_eq!(wrapped.outcome(), None);
}

#[test]
fn the_last_stone_under_the_limit_can_still_win() {
    let moves = "a1 a2 b1 b2 c1 c2 d1 d2";
    assert_eq!(board(12, Some(8), moves).outcome(), Some(&Outcome::Draw));
    let won = board(12, Some(9), &format!("{moves} e1"));
    assert!(matches!(won.outcome(), Some(Outcome::Won { .. })));
}

/// All that the search reads from a position.
fn view(
    position: &Position,
    evaluator: &mut Evaluator,
) -> impl PartialEq + std::fmt::Debug + use<> {
    let state = |cell| {
        let threats = [Player::Cross, Player::Circle].map(|player| position.threat(cell, player));
        (cell, threats, position.features(cell))
    };
    let cells: Vec<_> = position.empty().iter().map(state).collect();
    let defences = position.defences().map(|defences| defences.cells);
    let estimate = evaluator.estimate(position, -100);
    (cells, estimate, position.hash(), position.verdict(), defences, position.active())
}

#[test]
fn playing_and_undoing_match_a_fresh_start() {
    let network = Network::built_in();
    let fresh = |board: &Board| {
        let position = Position::new(board);
        view(&position, &mut Evaluator::new(&network, &position))
    };
    let random = &mut Random::seed_from_u64(1);
    for size in [5, 8, 12, 20] {
        let mut game = Board::new(size, None).unwrap();
        let mut position = Position::new(&game);
        let mut evaluator = Evaluator::new(&network, &position);
        let mut earlier = Vec::new();
        while game.outcome().is_none() {
            earlier.push(fresh(&game));
            assert_eq!(Some(&view(&position, &mut evaluator)), earlier.last());
            let (next, mover) = (game.empty_points().choose(random).unwrap(), game.to_move());
            game.play(next).unwrap();
            let is_five = position.threat(next.index(size), mover) == Threat::Five;
            assert_eq!(is_five, matches!(game.outcome(), Some(Outcome::Won { .. })));
            position.play(next.index(size));
        }
        while let Some(expected) = earlier.pop() {
            position.undo();
            evaluator.rewind(&position);
            assert_eq!(view(&position, &mut evaluator), expected);
        }
    }
}
