//! The scale of scores, which are always seen by the side to move.

/// A five on the board. A proven win scores this less the plies it takes.
pub(super) const WIN: i32 = 30_000;
/// Only a proof gives a score this far from zero. Search windows end here, so any win cuts off.
pub(super) const PROVEN: i32 = 29_000;
/// An estimate is the log-odds of the expected points, times this.
pub(super) const PER_LOGIT: i32 = 256;
pub(super) const MAX_ESTIMATE: i32 = 4_000;

pub(super) const fn win_in(plies: usize) -> i32 {
    WIN - plies as i32
}

pub(super) const fn is_proven(score: i32) -> bool {
    score.abs() >= PROVEN
}

/// Moves a proven result `plies` further away, or nearer if negative. Estimates stay as they are.
pub(super) const fn delayed(score: i32, plies: i32) -> i32 {
    if is_proven(score) { score - score.signum() * plies } else { score }
}
