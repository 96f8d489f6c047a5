//! The board as rows, columns and diagonals of bits, from which any cell's four lines are cut.

use super::board::DIRECTIONS;
use super::cells::CELL_SLOTS;
use super::pattern::{CENTRE, CLASSES, EDGE, PATTERNS, Summary, code};
use super::{Player, Point};

/// A line's class, told apart by whether it is diagonal: the network's input.
pub(super) const FEATURES: usize = 2 * CLASSES;

pub(super) fn feature(summary: Summary, direction: usize) -> u16 {
    summary.class() + (direction / 2 * CLASSES) as u16
}

/// Distances of this many cells or more count as one.
const FAR: usize = 5;
pub(super) const OFFSETS: usize = (FAR + 1) * (FAR + 1);

/// Rows and columns differ by less than half of this.
const SPOT_ROW: usize = 64;
pub(super) const SPOTS: usize = SPOT_ROW * SPOT_ROW;

/// How two cells lie to each other, from the wrapping difference of their spots, as a number below
/// [`OFFSETS`] that no symmetry changes.
pub(super) fn offset(difference: usize) -> usize {
    let centred = difference.wrapping_add((SPOTS + SPOT_ROW) / 2) % SPOTS;
    let [down, across] =
        [centred / SPOT_ROW, centred % SPOT_ROW].map(|at| at.abs_diff(SPOT_ROW / 2).min(FAR));
    down.min(across) * (FAR + 1) + down.max(across)
}

/// Where a cell lies in one direction.
#[derive(Clone, Copy, Default)]
struct LineOffset {
    line: u8,
    shift: u8,
}

#[derive(Clone)]
pub(super) struct Lines {
    /// Two bits a cell, with the edge all round.
    bits: [u64; 256],
    places: [[LineOffset; 4]; CELL_SLOTS],
    spots: [u16; CELL_SLOTS],
    steps: [isize; 4],
}

impl Lines {
    pub(super) fn new(size: usize) -> Self {
        let mut lines = Self {
            bits: [u64::MAX; 256],
            places: [Default::default(); CELL_SLOTS],
            spots: [0; CELL_SLOTS],
            steps: DIRECTIONS.map(|(dx, dy)| isize::from(dy) * size as isize + isize::from(dx)),
        };
        for cell in 0..size * size {
            let Point { x, y } = Point::from_index(cell, size);
            let places = [(y, x), (64 + x, y), (160 + x - y, x), (192 + x + y, x)];
            lines.places[cell] = places.map(|(line, along)| LineOffset { line, shift: 2 * along });
            lines.spots[cell] = u16::from(y) * SPOT_ROW as u16 + u16::from(x);
            lines.flip(cell, EDGE);
        }
        lines
    }

    /// Puts a stone down, or takes the same stone away.
    pub(super) fn toggle(&mut self, cell: usize, player: Player) {
        self.flip(cell, code(player));
    }

    /// Makes an empty cell like the edge.
    pub(super) fn block(&mut self, cell: usize) {
        self.flip(cell, EDGE);
    }

    fn flip(&mut self, cell: usize, code: u8) {
        for place in self.places[cell % CELL_SLOTS] {
            self.bits[usize::from(place.line)] ^= u64::from(code) << (place.shift + 8);
        }
    }

    /// The nine cells centred on `cell`, in the low 18 bits.
    pub(super) fn window(&self, cell: usize, direction: usize) -> u64 {
        let place = self.places[cell % CELL_SLOTS][direction % 4];
        self.bits[usize::from(place.line)] >> place.shift
    }

    /// The cell at bit `bit` of a nine-cell mask centred on `cell`.
    pub(super) fn neighbour(&self, cell: usize, direction: usize, bit: u32) -> usize {
        let offset = (bit as isize - CENTRE as isize) * self.steps[direction % 4];
        cell.wrapping_add_signed(offset) % CELL_SLOTS
    }

    /// A cell's row and column in one number. The difference of two is an index below [`SPOTS`].
    #[inline(always)]
    pub(super) fn spot(&self, cell: usize) -> usize {
        self.spots[cell % CELL_SLOTS].into()
    }

    /// The seventeen cells centred on `cell`, from which each neighbour's window is cut.
    #[inline(always)]
    pub(super) fn surroundings(&self, cell: usize, direction: usize) -> u64 {
        let place = self.places[cell % CELL_SLOTS][direction % 4];
        self.bits[usize::from(place.line)] << 8 >> place.shift
    }

    pub(super) fn features(&self, cell: usize) -> [u16; 4] {
        let patterns = &*PATTERNS;
        std::array::from_fn(|direction| {
            feature(patterns.summary(self.window(cell, direction)), direction)
        })
    }
}
