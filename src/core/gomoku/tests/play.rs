//! The engine as a player: limits, levels and the book.

use rand::{RngExt, SeedableRng};

use super::{Random, board, choose, point, random_board, small_engine};
use crate::core::gomoku::book::{self, canonical, transform};
use crate::core::gomoku::{Board, Engine, Level, Limits, Outcome, Player};

#[test]
fn the_move_is_legal_and_within_the_nodes_on_any_board() {
    let random = &mut Random::seed_from_u64(5);
    let mut engine = small_engine();
    for size in Board::SIZES {
        for (round, level) in Level::ALL.into_iter().cycle().take(15).enumerate() {
            let stones = [3, size * size / 4, size * size * 2][round / 5];
            let mut board = random_board(size, None, stones, random);
            let nodes = random.random_range(0..3) * random.random_range(0..500);
            let limits = Limits { level, nodes: Some(nodes), seed: 1 };
            let choice = engine.best_move(&board, limits, &mut || false).unwrap();
            assert!(choice.nodes <= nodes);
            board.play(choice.point).unwrap();
        }
    }
}

#[test]
fn the_callback_stops_a_search_with_no_other_limit() {
    for allowed in [0, 1, 20] {
        let mut game = board(15, None, "b2 m12 c13");
        let mut calls = 0;
        let stop = &mut || {
            calls += 1;
            calls > allowed
        };
        let choice = small_engine().best_move(&game, Limits::default(), stop);
        assert_eq!(calls, allowed + 1);
        game.play(choice.unwrap().point).unwrap();
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let game = board(12, Some(2), "a1 b2");
    let choice = small_engine().best_move(&game, Limits::default(), &mut || false);
    assert_eq!(choice, None);
}

#[test]
fn a_five_after_the_limit_is_no_win() {
    let moves = "e5 a1 f5 a12 g5 l1";
    let wins_in =
        |limit| choose(&mut small_engine(), &board(12, Some(limit), moves), 500).wins_in();
    assert_eq!((wins_in(8), wins_in(9)), (None, Some(3)));
}

#[test]
fn a_claimed_win_is_carried_out_in_time() {
    let random = &mut Random::seed_from_u64(6);
    let mut claims = 0;
    for _ in 0..16 {
        let mut game = random_board(12, Some(60), 4, random);
        let (attacker, mut engines) = (game.to_move(), [small_engine(), small_engine()]);
        let mut deadline = None;
        while game.outcome().is_none() {
            let side = usize::from(game.to_move() != attacker);
            let choice = choose(&mut engines[side], &game, [600, 60][side]);
            if let (0, Some(plies)) = (side, choice.wins_in()) {
                deadline.get_or_insert(game.stones().len() + plies as usize);
            }
            game.play(choice.point).unwrap();
        }
        if let Some(deadline) = deadline {
            assert!(
                matches!(game.outcome(), Some(Outcome::Won { winner, .. }) if *winner == attacker)
            );
            assert!(game.stones().len() <= deadline);
            claims += 1;
        }
    }
    assert!(claims >= 8, "{claims}");
}

fn game_between(levels: [Level; 2], seed: u64) -> Board {
    let mut game = random_board(12, Some(60), 2, &mut Random::seed_from_u64(seed));
    let mut engines = [small_engine(), small_engine()];
    while game.outcome().is_none() {
        let side = game.to_move() as usize;
        let limits = Limits { level: levels[side], nodes: None, seed };
        let choice = engines[side].best_move(&game, limits, &mut || false);
        game.play(choice.unwrap().point).unwrap();
    }
    game
}

#[test]
fn each_limited_level_beats_the_one_below() {
    // The last two differ only in the node count and the book.
    for pair in Level::ALL[..4].windows(2) {
        let mut lead = 0;
        for seed in 0..8 {
            for (levels, stronger) in
                [([pair[1], pair[0]], Player::Cross), ([pair[0], pair[1]], Player::Circle)]
            {
                if let Some(Outcome::Won { winner, .. }) = game_between(levels, seed).outcome() {
                    lead += if *winner == stronger { 1 } else { -1 };
                }
            }
        }
        assert!(lead >= 3, "{pair:?}: {lead}");
    }
}

#[test]
fn the_beginner_overlooks_some_fours_and_the_seed_decides_which() {
    let game = board(12, None, "e5 d5 f5 a12 g5 l1 h5");
    let blocks = |level, seed| {
        let limits = Limits { level, nodes: None, seed };
        let choice = small_engine().best_move(&game, limits, &mut || false);
        choice.unwrap().point == point("i5")
    };
    let tries = |level| (0..50).map(|seed| blocks(level, seed)).collect::<Vec<_>>();
    let beginner = tries(Level::Beginner);
    assert!(beginner.contains(&true) && beginner.contains(&false));
    assert_eq!(beginner, tries(Level::Beginner));
    assert!(!tries(Level::Easy).contains(&false));
}

#[test]
fn the_book_answers_each_of_its_lines_in_all_eight_images() {
    let lines = include_str!("../book.txt").lines();
    assert!(lines.clone().count() >= 100);
    for line in lines {
        let whole = board(12, Some(60), line);
        for symmetry in 0..8 {
            let mut game = Board::new(12, Some(60)).unwrap();
            for stone in &whole.stones()[..whole.stones().len() - 1] {
                game.play(transform(stone.0, symmetry, 12)).unwrap();
            }
            game.play(book::opening_move(&game, Limits::default()).unwrap()).unwrap();
            assert_eq!(canonical(&game).0, canonical(&whole).0, "{line}");
        }
    }
}

#[test]
fn only_a_short_search_at_full_strength_gives_way_to_the_book() {
    let game = board(12, Some(60), "f6");
    let is_searched = |level, nodes| {
        let limits = Limits { level, nodes: Some(nodes), seed: 0 };
        let mut is_asked = false;
        let stop = &mut || {
            is_asked = true;
            true
        };
        small_engine().best_move(&game, limits, stop);
        is_asked
    };
    assert!(!is_searched(Level::Full, 1_000));
    assert!(is_searched(Level::Full, 100_000_000));
    assert!(is_searched(Level::Hard, 1_000));
}

/// A checksum of the search and the weights. If it changes, so do the moves in headless games.
#[test]
fn a_node_limit_gives_the_same_choice_on_every_system() {
    let choice = choose(&mut Engine::new(), &board(12, Some(60), "c3 d5 j4 e7 f6 d4 d6"), 5_000);
    let found = (choice.point.to_string(), choice.score, choice.depth);
    assert_eq!(found, ("e6".to_owned(), 494, 12));
}
