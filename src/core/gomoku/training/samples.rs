//! Turns self-play games into positions with the value and the move to learn.

use super::record::{Record, Turn};
use crate::core::gomoku::Board;
use crate::core::gomoku::cells::CellSet;
use crate::core::gomoku::network::{HOME_SIZE, stage};
use crate::core::gomoku::position::Position;
use crate::core::gomoku::score::{PER_LOGIT, PROVEN, is_proven};
use crate::core::gomoku::threats::Verdict;

/// How much of a position's value comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.7;

pub(super) struct Sample<'a> {
    /// The moves that lead to the position.
    pub(super) turns: &'a [Turn],
    stone_limit: usize,
    pub(super) stage: usize,
    /// The mover's expected points, from 0 to 1.
    pub(super) value: f32,
    /// Whether the game ended in a draw.
    pub(super) is_drawn: bool,
    /// The search's choice, unless every move loses.
    pub(super) best: Option<usize>,
    /// The moves it was chosen from.
    pub(super) allowed: CellSet,
}

impl Sample<'_> {
    pub(super) fn position(&self) -> Option<Position> {
        let mut board = Board::new(HOME_SIZE, Some(self.stone_limit)).ok()?;
        for turn in self.turns {
            board.play(turn.played).ok()?;
        }
        Some(Position::new(&board))
    }

    /// The cross-entropy of a guess at the value.
    pub(super) fn value_loss(&self, guess: f32) -> f64 {
        let guess = guess.clamp(1e-6, 1.0 - 1e-6);
        -f64::from(self.value * guess.ln() + (1.0 - self.value) * (1.0 - guess).ln())
    }
}

pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The positions of a game that the patterns alone do not decide.
pub(super) fn samples(game: &Record) -> Vec<Sample<'_>> {
    let mut samples = Vec::new();
    let Ok(board) = Board::new(HOME_SIZE, Some(game.stone_limit)) else {
        return samples;
    };
    let last = game.turns.last().and_then(|turn| turn.searched);
    let is_drawn = last.is_none_or(|(_, score)| !is_proven(score.into()));
    let mut position = Position::new(&board);
    for (ply, (turn, value)) in game.turns.iter().zip(values(game)).enumerate() {
        if let (Some((best, score)), Some(value)) = (turn.searched, value)
            && position.verdict() == Verdict::Open
        {
            let defences = position.defences();
            let allowed = defences.map_or(*position.empty(), |defences| defences.cells);
            let best = best.index(HOME_SIZE);
            samples.push(Sample {
                turns: &game.turns[..ply],
                stone_limit: game.stone_limit,
                stage: stage(&position),
                value,
                is_drawn,
                best: (i32::from(score) > -PROVEN && allowed.contains(best)).then_some(best),
                allowed,
            });
        }
        position.play(turn.played.index(HOME_SIZE));
    }
    samples
}

/// Each turn's score blended with the later ones, as far as the next stray move: TD(λ).
fn values(game: &Record) -> Vec<Option<f32>> {
    let mut values = vec![None; game.turns.len()];
    let mut later: Option<f32> = None;
    for (turn, value) in game.turns.iter().zip(&mut values).rev() {
        later = later.map(|value| 1.0 - value);
        if let Some((best, score)) = turn.searched {
            let own = sigmoid(f32::from(score) / PER_LOGIT as f32);
            let usable = later.filter(|_| best == turn.played && !is_proven(score.into()));
            later = Some(usable.map_or(own, |later| own + HINDSIGHT * (later - own)));
        }
        *value = later;
    }
    values
}
