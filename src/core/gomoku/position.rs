//! The searched position: every empty cell's patterns, kept up to date move by move.

use super::cells::{CELL_SLOTS, CellSet};
use super::lines::{Lines, feature};
use super::pattern::{PATTERNS, Patterns, Prospect, THREATS, Threat};
use super::processor::vectorised;
use super::{Board, Player};

/// What a stone on an empty cell would make. All zero for a taken cell.
#[derive(Clone, Copy, Default)]
pub(super) struct CellState {
    /// Sixteen bits a direction.
    pub(super) features: u64,
    /// Three bits a direction, with circles in the upper half.
    shapes: u32,
    threats: [Threat; 2],
}

impl CellState {
    fn is_active(&self) -> u8 {
        u8::from(self.shapes != 0)
    }

    /// Reads one line anew, and returns its feature.
    #[inline(always)]
    fn read(&mut self, patterns: &Patterns, window: u64, direction: usize) -> u16 {
        let summary = patterns.summary(window);
        let feature = feature(summary, direction);
        let line = summary.shapes();
        self.shapes = self.shapes & !(0x7_0007 << (3 * direction)) | line << (3 * direction);
        self.threats = [patterns.threat(self.shapes), patterns.threat(self.shapes >> 16)];
        self.features =
            self.features & !(0xffff << (16 * direction)) | u64::from(feature) << (16 * direction);
        feature
    }
}

/// One line of one cell changed by a move: enough to undo it, and to update the network later.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub(super) before: CellState,
    pub(super) new_feature: u16,
    pub(super) direction: u8,
    cell: u16,
}

/// A move that can be undone.
#[derive(Clone, Default)]
pub(super) struct Step {
    cell: usize,
    /// The state of the cell that the stone covered.
    pub(super) covered: CellState,
    changes: [Change; 32],
    change_count: usize,
    /// Copying this back is quicker than undoing each of its changes.
    index_before: ThreatIndex,
}

impl Step {
    pub(super) fn changes(&self) -> &[Change] {
        &self.changes[..self.change_count]
    }
}

/// The empty cells, grouped by colour and by what a stone there would make.
#[derive(Clone, Copy, Default)]
struct ThreatIndex {
    cells: [[CellSet; THREATS]; 2],
    counts: [[i16; THREATS]; 2],
}

impl ThreatIndex {
    /// The sets and counts of [`Threat::Nothing`] mean nothing.
    fn update(&mut self, cell: usize, old: [Threat; 2], new: [Threat; 2]) {
        for colour in 0..2 {
            for (threat, change) in [(old[colour], -1), (new[colour], 1)] {
                self.cells[colour][threat as usize].toggle(cell);
                self.counts[colour][threat as usize] += change;
            }
        }
    }
}

pub(super) struct Position {
    patterns: &'static Patterns,
    size: usize,
    lines: Lines,
    states: [CellState; CELL_SLOTS],
    /// For each cell, 1 if its state has a shape.
    active: [u8; CELL_SLOTS],
    index: ThreatIndex,
    empty: CellSet,
    to_move: Player,
    stones_left: usize,
    hash: u64,
    steps: Vec<Step>,
    ply: usize,
}

impl Position {
    pub(super) fn new(board: &Board) -> Self {
        let size = board.size();
        let limit = board.stones().len() + board.stones_left();
        let mut position = Self {
            patterns: &PATTERNS,
            size,
            lines: Lines::new(size),
            states: [CellState::default(); CELL_SLOTS],
            active: [0; CELL_SLOTS],
            index: ThreatIndex::default(),
            empty: CellSet::default(),
            to_move: board.to_move(),
            stones_left: board.stones_left(),
            // The rules are part of the hash, so one table serves any series of games.
            hash: mix((limit * 32 + size) as u64 * 1024),
            steps: Vec::new(),
            ply: 0,
        };
        for &(point, player) in board.stones() {
            position.lines.toggle(point.index(size), player);
            position.hash ^= stone_key(point.index(size), player);
        }
        for point in board.blocked() {
            position.lines.block(point.index(size));
            position.hash ^= mix(!(point.index(size) as u64));
        }
        for cell in board.empty_points().map(|point| point.index(size)) {
            position.empty.insert(cell);
            let state = &mut position.states[cell];
            for direction in 0..4 {
                let window = position.lines.window(cell, direction);
                state.read(position.patterns, window, direction);
            }
            position.active[cell] = state.is_active();
            position.index.update(cell, Default::default(), state.threats);
        }
        position
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    pub(super) fn to_move(&self) -> Player {
        self.to_move
    }

    pub(super) fn stones_left(&self) -> usize {
        self.stones_left
    }

    /// The number of moves made since [`Position::new`].
    pub(super) fn ply(&self) -> usize {
        self.ply
    }

    /// The move made at `ply`, which is below [`Position::ply`].
    pub(super) fn step(&self, ply: usize) -> &Step {
        &self.steps[ply]
    }

    /// The cell of the move made `back` plies ago, from 1.
    pub(super) fn recent_move(&self, back: usize) -> Option<usize> {
        Some(self.steps[self.ply.checked_sub(back)?].cell)
    }

    pub(super) fn hash(&self) -> u64 {
        self.hash ^ self.to_move as u64
    }

    /// The hash once the mover has played on `cell`.
    pub(super) fn hash_after(&self, cell: usize) -> u64 {
        self.hash() ^ stone_key(cell, self.to_move) ^ 1
    }

    pub(super) fn empty(&self) -> &CellSet {
        &self.empty
    }

    pub(super) fn features(&self, cell: usize) -> u64 {
        self.states[cell % CELL_SLOTS].features
    }

    /// The cells where a stone of either colour would make at least an open two.
    pub(super) fn active(&self) -> CellSet {
        CellSet::flagged(&self.active, self.size * self.size)
    }

    pub(super) fn threat(&self, cell: usize, player: Player) -> Threat {
        self.states[cell % CELL_SLOTS].threats[player as usize]
    }

    pub(super) fn count(&self, player: Player, threat: Threat) -> i16 {
        self.index.counts[player as usize][threat as usize]
    }

    pub(super) fn cells(&self, player: Player, threat: Threat) -> CellSet {
        self.index.cells[player as usize][threat as usize]
    }

    pub(super) fn prospect(&self, cell: usize, direction: usize, player: Player) -> &Prospect {
        let window = self.lines.window(cell, direction);
        self.patterns.prospect(window, player)
    }

    pub(super) fn spot(&self, cell: usize) -> usize {
        self.lines.spot(cell)
    }

    /// The cells of a nine-cell mask centred on `cell`.
    pub(super) fn along(
        &self,
        cell: usize,
        direction: usize,
        mut mask: u16,
    ) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let bit = (mask != 0).then(|| mask.trailing_zeros())?;
            mask &= mask - 1;
            Some(self.lines.neighbour(cell, direction, bit))
        })
    }

    /// Puts the mover's stone on an empty cell. At least one stone must be left.
    pub(super) fn play(&mut self, cell: usize) {
        vectorised(
            #[inline(always)]
            |_| self.put(cell % CELL_SLOTS),
        );
    }

    #[inline(always)]
    fn put(&mut self, cell: usize) {
        debug_assert!(self.empty.contains(cell));
        if self.ply == self.steps.len() {
            self.steps.push(Step::default());
        }
        self.toggle(cell);
        let step = &mut self.steps[self.ply];
        step.index_before = self.index;
        (step.cell, step.covered) = (cell, std::mem::take(&mut self.states[cell]));
        self.index.update(cell, step.covered.threats, Default::default());

        self.active[cell] = 0;

        let lines: [u64; 4] = std::array::from_fn(|line| self.lines.surroundings(cell, line));
        let mut touched = (0..4).fold(0, |mask, direction| {
            mask | self.patterns.touched(lines[direction] >> 8) << (16 * direction)
        });
        // Noting the new threats in a mask keeps an unpredictable branch out of this loop.
        let (mut count, mut new_threats) = (0, 0_u32);
        while touched != 0 {
            let bit = touched.trailing_zeros();
            touched &= touched - 1;
            let direction = bit as usize / 16;
            let neighbour = self.lines.neighbour(cell, direction, bit % 16);
            let before = self.states[neighbour];
            let mut state = before;
            let new_feature =
                state.read(self.patterns, lines[direction] >> (bit % 16 * 2), direction);
            (self.states[neighbour], self.active[neighbour]) = (state, state.is_active());
            step.changes[count % 32] =
                Change { before, new_feature, direction: direction as u8, cell: neighbour as u16 };
            let both =
                |threats: [Threat; 2]| u16::from_le_bytes([threats[0] as u8, threats[1] as u8]);
            new_threats |= u32::from(both(state.threats) != both(before.threats)) << (count % 32);
            count += 1;
        }
        step.change_count = count;
        while new_threats != 0 {
            let change = &step.changes[new_threats.trailing_zeros() as usize];
            new_threats &= new_threats - 1;
            let cell = usize::from(change.cell) % CELL_SLOTS;
            self.index.update(cell, change.before.threats, self.states[cell].threats);
        }
        self.ply += 1;
        self.stones_left -= 1;
        self.to_move = self.to_move.other();
    }

    /// Takes back the last [`Position::play`].
    pub(super) fn undo(&mut self) {
        self.ply -= 1;
        self.stones_left += 1;
        self.to_move = self.to_move.other();
        let step = &self.steps[self.ply];
        for change in step.changes() {
            let cell = usize::from(change.cell) % CELL_SLOTS;
            (self.states[cell], self.active[cell]) = (change.before, change.before.is_active());
        }
        let cell = step.cell % CELL_SLOTS;
        (self.states[cell], self.active[cell]) = (step.covered, step.covered.is_active());
        self.index = step.index_before;
        self.toggle(step.cell);
    }

    fn toggle(&mut self, cell: usize) {
        self.lines.toggle(cell, self.to_move);
        self.empty.toggle(cell);
        self.hash ^= stone_key(cell, self.to_move);
    }
}

fn stone_key(cell: usize, player: Player) -> u64 {
    mix(cell as u64 * 2 + player as u64)
}

/// The SplitMix64 finaliser.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
