//! What the patterns alone prove: short wins, and the only moves that can stop one.
//!
//! Everything here is exact. A win counts only if its five falls within the stone limit.

use super::Player;
use super::cells::CellSet;
use super::pattern::{Shape, Threat};
use super::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The mover has five within `plies`, starting on `cell`.
    Win {
        cell: usize,
        plies: usize,
    },
    /// The opponent has two ways to make five; `cell` blocks one.
    Loss {
        cell: usize,
    },
    /// Neither side has the stones left for a five.
    Draw,
    /// The opponent has a four, which `cell` blocks.
    Forced {
        cell: usize,
    },
    Open,
}

/// The moves that do not lose within `plies`.
pub(super) struct Defences {
    pub(super) cells: CellSet,
    pub(super) plies: usize,
}

impl Position {
    #[inline]
    pub(super) fn verdict(&self) -> Verdict {
        let (me, them) = (self.to_move(), self.to_move().other());
        let left = self.stones_left();
        let win = |plies| move |cell| Verdict::Win { cell, plies };
        if left >= 1
            && let Some(verdict) = self.first(me, Threat::Five).map(win(1))
        {
            return verdict;
        }
        if left >= 2
            && let Some(cell) = self.first(them, Threat::Five)
        {
            return match self.count(them, Threat::Five) {
                1 => Verdict::Forced { cell },
                _ => Verdict::Loss { cell },
            };
        }
        if left < 3 {
            return Verdict::Draw;
        }
        if let Some(verdict) = self.first(me, Threat::OpenFour).map(win(3)) {
            return verdict;
        }
        if left < 5 {
            return Verdict::Open;
        }
        if self.count(me, Threat::FourThree) > 0 {
            let mut cells = self.cells(me, Threat::FourThree).iter();
            if let Some(cell) = cells.find(|&cell| self.quiet_block(cell, me).is_some()) {
                return win(5)(cell);
            }
        }
        match self.first(me, Threat::DoubleThree) {
            Some(cell) if !self.can_make_four(them) => win(5)(cell),
            _ => Verdict::Open,
        }
    }

    /// In an open position, the answers to the opponent's open three or four-and-three, if any.
    pub(super) fn defences(&self) -> Option<Defences> {
        let (me, them) = (self.to_move(), self.to_move().other());
        let mut cells = *self.empty();
        let mut plies = 0;
        if self.count(them, Threat::OpenFour) > 0 && self.stones_left() >= 4 {
            plies = 4;
            for cell in self.cells(them, Threat::OpenFour).iter() {
                cells &= self.open_four_stops(cell, them);
            }
        }
        if self.count(them, Threat::FourThree) > 0 && self.stones_left() >= 6 {
            for cell in self.cells(them, Threat::FourThree).iter() {
                if let Some(block) = self.quiet_block(cell, them) {
                    plies = 6;
                    cells &= self.four_three_stops(cell, block, them);
                }
            }
        }
        if plies == 0 {
            return None;
        }
        for threat in FOURS {
            cells |= self.cells(me, threat);
        }
        Some(Defences { cells, plies })
    }

    /// Whether the opponent would make an open four, or a four and a three, if left alone.
    pub(super) fn is_threatened(&self) -> bool {
        let them = self.to_move().other();
        self.count(them, Threat::OpenFour) + self.count(them, Threat::FourThree) > 0
    }

    /// The cells that would complete five after `player`'s four on `cell`.
    pub(super) fn completions(&self, cell: usize, player: Player) -> impl Iterator<Item = usize> {
        (0..4).flat_map(move |direction| {
            let prospect = self.prospect(cell, direction, player);
            let is_four = prospect.shape >= Shape::Four;
            self.along(cell, direction, if is_four { prospect.gains } else { 0 })
        })
    }

    fn first(&self, player: Player, threat: Threat) -> Option<usize> {
        (self.count(player, threat) > 0).then(|| self.cells(player, threat).iter().next())?
    }

    fn can_make_four(&self, player: Player) -> bool {
        FOURS.iter().any(|&threat| self.count(player, threat) > 0)
    }

    /// The block of `attacker`'s four on `cell`, unless that block makes a four in return.
    fn quiet_block(&self, cell: usize, attacker: Player) -> Option<usize> {
        let block = self.completions(cell, attacker).next()?;
        (self.threat(block, attacker.other()) < Threat::Four).then_some(block)
    }

    fn open_four_stops(&self, cell: usize, attacker: Player) -> CellSet {
        let mut stops = CellSet::of(cell);
        let mut count = 0;
        for completion in self.completions(cell, attacker) {
            stops.insert(completion);
            count += 1;
        }
        // Taking one of three completions still leaves two.
        if count > 2 { CellSet::of(cell) } else { stops }
    }

    /// Spoil the four, spoil the three, or prepare for the block to make a four.
    fn four_three_stops(&self, cell: usize, block: usize, attacker: Player) -> CellSet {
        let mut stops = CellSet::of(cell);
        stops.insert(block);
        for direction in 0..4 {
            let three = self.prospect(cell, direction, attacker);
            if three.shape == Shape::OpenThree {
                self.along(cell, direction, three.stops).for_each(|stop| stops.insert(stop));
            }
            let counter = self.prospect(block, direction, attacker.other());
            self.along(block, direction, counter.gains).for_each(|stop| stops.insert(stop));
        }
        stops
    }
}

const FOURS: [Threat; 4] = [Threat::Four, Threat::FourPlus, Threat::FourThree, Threat::OpenFour];
