//! The order in which moves are tried, and how unlikely each is to be the best.

use super::cells::{CELL_SLOTS, CellSet};
use super::network::{Evaluator, RANK_PER_BIT};
use super::position::Position;
use super::threats::Defences;

/// A move on its way to be searched.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) cell: usize,
    /// Minus the logarithm of the chance that it is the best move, in units of rank.
    pub(super) surprise: i32,
}

/// Which moves have lately refuted others.
pub(super) struct History {
    /// By colour and cell.
    credit: [[i16; CELL_SLOTS]; 2],
    /// By colour and the opponent's last move.
    replies: [[u16; CELL_SLOTS]; 2],
}

const MAX_CREDIT: i32 = 4096;
/// The credit that a cut-off earns for each unit of depth.
const CREDIT_PER_DEPTH: i32 = 7;
/// What full credit adds to a move's rank.
const CREDIT_RANK: i32 = 100;
/// What being the last good reply to the opponent's move adds.
const REPLY_RANK: i32 = 64;

impl History {
    pub(super) fn new() -> Self {
        Self { credit: [[0; CELL_SLOTS]; 2], replies: [[u16::MAX; CELL_SLOTS]; 2] }
    }

    /// Notes that `best` caused a cut-off after the moves in `failed` did not.
    pub(super) fn reward(&mut self, position: &Position, best: usize, failed: CellSet, depth: i32) {
        let colour = position.to_move() as usize;
        let bonus = (depth * CREDIT_PER_DEPTH).min(MAX_CREDIT / 4);
        let mut shift = |cell: usize, by: i32| {
            let credit = &mut self.credit[colour][cell % CELL_SLOTS];
            *credit += (by - i32::from(*credit) * bonus / MAX_CREDIT) as i16;
        };
        shift(best, bonus);
        failed.iter().for_each(|cell| shift(cell, -bonus));
        if let Some(last) = position.recent_move(1) {
            self.replies[colour][last] = best as u16;
        }
    }
}

/// Ranked moves, taken best first. Most nodes use only a few, so they are never sorted.
#[derive(Default)]
pub(super) struct MoveList {
    /// The rank times [`CELL_SLOTS`], plus the cell.
    keys: Vec<i32>,
    /// The rank that a certain move would have.
    certain: i32,
}

impl MoveList {
    pub(super) fn fill(
        &mut self,
        position: &Position,
        cells: CellSet,
        evaluator: &mut Evaluator,
        history: &History,
    ) {
        let colour = position.to_move() as usize;
        let last = position.recent_move(1);
        let reply = last.map(|last| usize::from(history.replies[colour][last]));
        self.keys.clear();
        evaluator.rank(position, cells, |cell, rank| {
            let credit = i32::from(history.credit[colour][cell % CELL_SLOTS]);
            let bonus = if reply == Some(cell) { REPLY_RANK } else { 0 };
            let rank = rank + credit * CREDIT_RANK / MAX_CREDIT + bonus;
            self.keys.push(rank * CELL_SLOTS as i32 + cell as i32);
        });
        let top = rank_of(self.keys.iter().copied().max().unwrap_or(0));
        let total: i32 = self.keys.iter().map(|&key| odds(top - rank_of(key))).sum();
        self.certain = top + log_odds(total.max(ODDS_ONE));
    }

    pub(super) fn pop(&mut self) -> Option<Candidate> {
        let key = self.keys.iter().copied().max()?;
        let index = self.keys.iter().position(|&other| other == key)?;
        self.keys.swap_remove(index);
        Some(Candidate { cell: key as usize % CELL_SLOTS, surprise: self.certain - rank_of(key) })
    }
}

/// Hands out a node's moves in stages, so that a cut-off saves the work of the later ones.
pub(super) struct Picker {
    list: MoveList,
    hint: Option<usize>,
    allowed: CellSet,
    /// The allowed moves that are not yet handed out.
    left: CellSet,
    /// Whether to start with the active cells alone.
    is_narrow: bool,
    fills: u8,
}

impl Picker {
    /// `list` is only reused for its memory.
    pub(super) fn new(
        position: &Position,
        defences: Option<&Defences>,
        hint: Option<usize>,
        mut list: MoveList,
    ) -> Self {
        let left = defences.map_or(*position.empty(), |defences| defences.cells);
        list.keys.clear();
        Self {
            list,
            hint: hint.filter(|&cell| left.contains(cell)),
            allowed: left,
            left,
            is_narrow: defences.is_none() && position.ply() > 0,
            fills: 0,
        }
    }

    /// While `all_lose` stays true, every allowed move comes in the end, as a proof requires.
    pub(super) fn next(
        &mut self,
        position: &Position,
        evaluator: &mut Evaluator,
        history: &History,
        all_lose: bool,
    ) -> Option<Candidate> {
        let mut hint = self.hint.take().map(|cell| Candidate { cell, surprise: 0 });
        loop {
            if let Some(candidate) = hint.take().or_else(|| self.list.pop()) {
                if self.left.contains(candidate.cell) {
                    self.left.toggle(candidate.cell);
                    return Some(candidate);
                }
                continue;
            }
            let cells = match (self.fills, self.is_narrow) {
                _ if self.left.is_empty() => return None,
                (0, true) => position.active(),
                (0, false) => self.allowed,
                (1, true) if all_lose => self.left,
                _ => return None,
            };
            self.fills += 1;
            self.list.fill(position, cells, evaluator, history);
        }
    }

    pub(super) fn into_list(self) -> MoveList {
        self.list
    }
}

const ODDS_ONE: i32 = 1 << 16;

fn rank_of(key: i32) -> i32 {
    key >> CELL_SLOTS.ilog2()
}

/// The odds of a move that ranks `gap` below another, linear between powers of two.
fn odds(gap: i32) -> i32 {
    let gap = gap as u32;
    let (bits, fraction) = (gap / RANK_PER_BIT as u32, gap % RANK_PER_BIT as u32);
    (ODDS_ONE - fraction as i32 * (ODDS_ONE / 2 / RANK_PER_BIT)) >> bits.min(31)
}

/// The rank that `odds`, at least [`ODDS_ONE`], stands for.
fn log_odds(odds: i32) -> i32 {
    let bits = (odds / ODDS_ONE).ilog2();
    bits as i32 * RANK_PER_BIT + ((odds >> bits) - ODDS_ONE) / (ODDS_ONE / RANK_PER_BIT)
}
