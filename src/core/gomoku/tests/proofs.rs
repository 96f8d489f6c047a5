//! Every claimed win, loss and list of defences, checked by a solver that shares no engine code.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng};

use super::{Random, choose, random_board, small_engine};
use crate::core::gomoku::position::Position;
use crate::core::gomoku::threats::Verdict;
use crate::core::gomoku::{Board, Player};

/// Tries every move of both sides, on boards of up to 64 squares.
struct BruteForce {
    squares: u64,
    fives: Vec<u64>,
    known: HashMap<(u64, u64, u32), bool>,
}

fn bits(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let bit = set & set.wrapping_neg();
        set ^= bit;
        (bit != 0).then_some(bit)
    })
}

impl BruteForce {
    fn new(size: usize) -> Self {
        let side = 0..size as i32;
        let mut fives = Vec::new();
        for (x, y) in side.clone().flat_map(|x| side.clone().map(move |y| (x, y))) {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                if side.contains(&(x + 4 * dx)) && side.contains(&(y + 4 * dy)) {
                    let square = |i| 1_u64 << ((y + i * dy) * side.end + x + i * dx);
                    fives.push((0..5).map(square).sum());
                }
            }
        }
        Self { squares: u64::MAX >> (64 - size * size), fives, known: HashMap::new() }
    }

    /// The empty squares of the fives that `own` could fill in `moves` moves.
    fn within(&self, own: u64, other: u64, moves: u32) -> u64 {
        let open = self.fives.iter().filter(|&five| five & other == 0);
        let missing = open.map(|five| five & !own);
        missing.filter(|gaps| gaps.count_ones() <= moves).fold(0, |all, gaps| all | gaps)
    }

    /// Whether `attacker`, to move, makes five within `plies`.
    fn wins(&mut self, attacker: u64, defender: u64, plies: u32) -> bool {
        if self.within(attacker, defender, plies.div_ceil(2)) == 0 {
            return false;
        }
        if self.within(attacker, defender, 1) != 0 {
            return true;
        }
        if let Some(&known) = self.known.get(&(attacker, defender, plies)) {
            return known;
        }
        let empty = self.squares & !(attacker | defender);
        let fours = self.within(attacker, defender, 2);
        let threes = self.within(attacker, defender, 3) & !fours;
        let mut moves = bits(fours).chain(bits(threes)).chain(bits(empty & !(fours | threes)));
        let wins = moves.any(|bit| self.loses(defender, attacker | bit, plies - 1));
        self.known.insert((attacker, defender, plies), wins);
        wins
    }

    /// Whether `defender`, to move, cannot stop a five within `plies`.
    fn loses(&mut self, defender: u64, attacker: u64, plies: u32) -> bool {
        if plies < 2 || self.within(defender, attacker, 1) != 0 {
            return false;
        }
        let empty = self.squares & !(attacker | defender);
        // The order only saves time.
        let [first, second] = [1, 2].map(|moves| self.within(attacker, defender, moves));
        let mut moves = bits(first).chain(bits(second & !first)).chain(bits(empty & !second));
        empty != 0 && moves.all(|bit| self.wins(attacker, defender | bit, plies - 1))
    }
}

/// The mover's stones and the opponent's.
fn sides(board: &Board) -> (u64, u64) {
    let of = |player: Player| {
        let stones = board.stones().iter().filter(|stone| stone.1 == player);
        stones.map(|stone| 1_u64 << stone.0.index(board.size())).sum()
    };
    (of(board.to_move()), of(board.to_move().other()))
}

fn small_boards(seed: u64, count: usize, most_left: usize) -> impl Iterator<Item = Board> {
    let mut random = Random::seed_from_u64(seed);
    (0..count).map(move |_| {
        let size = random.random_range(6..=8);
        let stones = random.random_range(size * size / 5..size * size * 3 / 5);
        let limit =
            stones + random.random_range(1..=most_left).max(random.random_range(1..=most_left));
        random_board(size, Some(limit), stones, &mut random)
    })
}

#[test]
fn claimed_wins_and_losses_are_real() {
    let mut engine = small_engine();
    let (mut long_wins, mut long_losses) = (0, 0);
    for board in small_boards(2, 4000, 8) {
        let choice = choose(&mut engine, &board, 150);
        let mut solver = BruteForce::new(board.size());
        let (mine, theirs) = sides(&board);
        let chosen = 1 << choice.point.index(board.size());
        if let Some(plies) = choice.wins_in() {
            assert!(plies as usize <= board.stones_left(), "{board:?}");
            let at_once = solver.within(mine, theirs, 1) & chosen != 0;
            assert!(at_once || solver.loses(theirs, mine | chosen, plies - 1), "{board:?}");
            long_wins += u32::from(plies >= 7);
        }
        if let Some(plies) = choice.loses_in() {
            assert!(plies as usize <= board.stones_left(), "{board:?}");
            assert!(solver.loses(mine, theirs, plies), "{board:?}");
            long_losses += u32::from(plies >= 6);
        }
    }
    assert!(long_wins >= 5 && long_losses >= 5, "{long_wins} {long_losses}");
}

#[test]
fn no_short_win_is_missed() {
    let mut searched = 0;
    for board in small_boards(3, 4000, 7) {
        let (mine, theirs) = sides(&board);
        let plies = board.stones_left().min(7) as u32;
        let is_open = Position::new(&board).verdict() == Verdict::Open;
        if is_open && BruteForce::new(board.size()).wins(mine, theirs, plies) {
            let choice = choose(&mut small_engine(), &board, 20_000);
            assert!(choice.wins_in().is_some(), "{board:?}");
            searched += 1;
        }
    }
    assert!(searched >= 10, "{searched}");
}

#[test]
fn every_move_outside_the_defences_loses() {
    let mut checked = 0;
    for board in small_boards(4, 1500, 8) {
        let position = Position::new(&board);
        let (Verdict::Open, Some(defences)) = (position.verdict(), position.defences()) else {
            continue;
        };
        assert!(defences.plies <= board.stones_left());
        let mut solver = BruteForce::new(board.size());
        let (mine, theirs) = sides(&board);
        for cell in position.empty().iter().filter(|&cell| !defences.cells.contains(cell)) {
            let plies = defences.plies as u32 - 1;
            assert!(solver.wins(theirs, mine | 1 << cell, plies), "{cell} {board:?}");
        }
        checked += u32::from(defences.plies == 6);
    }
    assert!(checked >= 30, "{checked}");
}
