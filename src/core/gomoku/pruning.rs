//! Where the search saves its work: the margins and reductions, tuned by self-play.

use super::network::RANK_PER_BIT;
use super::pattern::Threat;
use super::score::is_proven;

/// Depth is counted in sixteenths of a ply.
pub(super) const PLY: i32 = 16;

/// Half the first window around the last iteration's score.
pub(super) const ASPIRATION: i32 = 80;
/// The most fours that one search by continuous fours may try.
pub(super) const FOURS_BUDGET: i32 = 20;
/// A position estimated below this is not searched for a win by fours.
const FOURS_FLOOR: i32 = -750;

const AHEAD_PER_PLY: i32 = 38;
const AHEAD_PER_PLY_THREATENED: i32 = 135;
const AHEAD_PER_PLY_SQUARED: i32 = 3;
const BEHIND_BASE: i32 = 190;
const BEHIND_PER_PLY: i32 = 150;
const FUTILE_BASE: i32 = 30;
const FUTILE_PER_PLY: i32 = 118;

/// The depth that an answer to a three takes. Blocking a four takes none.
const DEFENCE_DEPTH: i32 = 7;
/// The depth that making a three or a four takes.
const ATTACK_DEPTH: i32 = 12;
/// Taken from a deep node that has no move from an earlier search.
const NEW_NODE_DEPTH: i32 = 8;
/// Surprise up to this costs no depth.
const FREE_SURPRISE: i32 = 128;
/// The depth lost for each bit of surprise, and what eight plies of depth add to that.
const REDUCTION_BASE: i32 = 12;
const REDUCTION_GROWTH: i32 = 9;
/// The sixteenths of a reduction that apply on the principal variation.
const PRINCIPAL_REDUCTION: i32 = 11;
/// A move reduced this far below the horizon is not tried.
const HORIZON_SLACK: i32 = 11;
const ROOT_SLACK: i32 = 56;
/// The sixteenths of a reduction that apply to answers to a three.
const DEFENCE_REDUCTION: i32 = 19;

/// A position about to be searched.
pub(super) struct Node {
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) estimate: i32,
    /// The move to try first.
    pub(super) hint: Option<usize>,
}

impl Node {
    fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether the estimate is so high that a search would hardly fall below beta.
    pub(super) fn is_far_ahead(&self, is_threatened: bool) -> bool {
        let base = if is_threatened { AHEAD_PER_PLY_THREATENED } else { AHEAD_PER_PLY };
        let margin = (base + AHEAD_PER_PLY_SQUARED * self.depth / PLY) * self.depth / PLY;
        (self.depth == 0 || !self.is_principal())
            && self.estimate - margin >= self.beta
            && !is_proven(self.beta)
    }

    /// Whether the estimate is so low that a search would hardly rise above alpha.
    pub(super) fn is_far_behind(&self) -> bool {
        let margin = BEHIND_BASE + BEHIND_PER_PLY * self.depth / PLY;
        !self.is_principal() && self.estimate + margin <= self.alpha && !is_proven(self.alpha)
    }

    pub(super) fn may_win_by_fours(&self) -> bool {
        self.estimate > FOURS_FLOOR
    }

    pub(super) fn shorten_if_new(&mut self) {
        if self.hint.is_none() && self.depth >= 3 * PLY {
            self.depth -= NEW_NODE_DEPTH;
        }
    }

    /// The depth left after a move that makes `threat`.
    pub(super) fn child_depth(&self, threat: Threat, is_defence: bool) -> i32 {
        match threat {
            _ if is_defence => self.depth - DEFENCE_DEPTH,
            Threat::Nothing => self.depth - PLY,
            _ => self.depth - ATTACK_DEPTH,
        }
    }

    /// The depth that a move loses for being unlikely.
    pub(super) fn reduction(&self, surprise: i32, is_defence: bool) -> i32 {
        let slope = REDUCTION_BASE + REDUCTION_GROWTH * self.depth.min(12 * PLY) / (8 * PLY);
        let mut reduction = (surprise - FREE_SURPRISE).max(0) * slope / RANK_PER_BIT;
        if is_defence {
            reduction = reduction * DEFENCE_REDUCTION / 16;
        }
        if self.is_principal() {
            reduction = reduction * PRINCIPAL_REDUCTION / 16;
        }
        reduction
    }

    /// Whether a move that threatens nothing, searched to `depth`, would hardly reach `alpha`.
    pub(super) fn is_futile(&self, depth: i32, alpha: i32) -> bool {
        self.estimate + FUTILE_BASE + FUTILE_PER_PLY * depth.max(0) / PLY <= alpha
    }
}

pub(super) fn is_too_unlikely(reduced_depth: i32, is_root: bool) -> bool {
    reduced_depth < -if is_root { ROOT_SLACK } else { HORIZON_SLACK }
}
