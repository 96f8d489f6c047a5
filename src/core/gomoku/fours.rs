//! The search for a win by continuous fours, each of which leaves the opponent one reply.

use super::Point;
use super::pattern::Threat;
use super::position::Position;
use super::threats::Verdict;

/// The start of a forced win.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub(super) cell: usize,
    pub(super) plies: usize,
}

/// Looks for a win within `plies` from an open position. Each four tried takes one from `budget`.
pub(super) fn find(position: &mut Position, plies: usize, budget: &mut u32) -> Option<Attack> {
    attack(position, None, plies.min(position.stones_left()), budget)
}

fn attack(
    position: &mut Position,
    previous: Option<usize>,
    left: usize,
    budget: &mut u32,
) -> Option<Attack> {
    let me = position.to_move();
    // A four with nothing across it seldom leads anywhere; the main search still tries those.
    let threats = [Threat::FourThree, Threat::FourPlus];
    for threat in threats {
        if position.count(me, threat) == 0 || left < 5 {
            continue;
        }
        for cell in position.cells(me, threat).iter() {
            if previous.is_none_or(|previous| in_line(previous, cell, position.size()))
                && let Some(attack) = try_four(position, cell, left, budget)
            {
                return Some(attack);
            }
        }
    }
    None
}

fn try_four(position: &mut Position, cell: usize, left: usize, budget: &mut u32) -> Option<Attack> {
    let me = position.to_move();
    let block = position.completions(cell, me).next()?;
    if position.threat(block, me.other()) == Threat::Five {
        return None;
    }
    *budget = budget.checked_sub(1)?;
    position.play(cell);
    position.play(block);
    let rest = match position.verdict() {
        Verdict::Win { plies, .. } => Some(plies),
        Verdict::Open => attack(position, Some(cell), left - 2, budget).map(|attack| attack.plies),
        // The block made a four, so the attack goes on only if blocking that makes one too.
        Verdict::Forced { cell } if left >= 5 => match position.threat(cell, me) {
            Threat::OpenFour => Some(3),
            Threat::Four | Threat::FourPlus | Threat::FourThree => {
                try_four(position, cell, left - 2, budget).map(|attack| attack.plies)
            }
            _ => None,
        },
        _ => None,
    };
    position.undo();
    position.undo();
    let plies = rest? + 2;
    (plies <= left).then_some(Attack { cell, plies })
}

/// Whether two cells can be part of one five. Following only such fours avoids trying unrelated
/// ones in every order.
fn in_line(a: usize, b: usize, size: usize) -> bool {
    let (a, b) = (Point::from_index(a, size), Point::from_index(b, size));
    let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
    dx.max(dy) <= 4 && (dx == 0 || dy == 0 || dx == dy)
}
