//! The evaluation: a small integer network that scores a position and ranks its moves.
//!
//! Each line feature has a row of weights. An empty cell adds up its four rows and squares each
//! positive sum. The *pool* is the total over all empty cells; a move changes few of its terms. One
//! hidden layer turns the pool into the score, the chance of a draw and the weights that rank moves.

use std::sync::{Arc, LazyLock};

use super::cells::CellSet;
use super::layer::{Layer, dot};
use super::lines::{FEATURES, Lines, OFFSETS, SPOTS, offset};
use super::pattern::{CLASSES, PATTERNS, Threat};
use super::position::{Position, Step};
use super::processor::{Processor, vectorised};
use super::score::{MAX_ESTIMATE, PER_LOGIT};

/// Weights in a row, for one colour's view of a line.
pub(super) const LANES: usize = 32;
/// Both views side by side.
pub(super) const WIDTH: usize = 2 * LANES;
pub(super) const HIDDEN: usize = 32;
/// Periods of the game, by the stones left.
pub(super) const PERIODS: usize = 12;
/// What the opponent threatens: nothing, a double three, a four and a three, or an open four.
pub(super) const DANGERS: usize = 4;
/// Some weights are chosen by the period and the danger together.
pub(super) const STAGES: usize = PERIODS * DANGERS;
/// A move's rank also depends on where it lies from each of this many last moves.
pub(super) const RECENT: usize = 2;
/// The board that the weights are fitted on.
pub(super) const HOME_SIZE: usize = 12;

/// The integer that stands for 1 in a row, in a term, in the hidden layer and in the other weights.
/// A row's makes a term's 128, which leaves the pool room for the busiest positions.
pub(super) const ROW_ONE: i32 = 2897;
const TERM_ONE: i32 = (ROW_ONE * ROW_ONE) >> 16;
pub(super) const HIDDEN_ONE: i32 = PER_LOGIT;
pub(super) const WEIGHT_ONE: i32 = 1024;
/// The pool is divided by this on its way into the hidden layer.
pub(super) const POOL_DIVISOR: i32 = 4;
/// A move's rank is the logarithm of its odds, with this many units to a doubling.
pub(super) const RANK_PER_BIT: i32 = 64;

/// Rounded up, so that a mask can stand in for a bounds check.
const ROW_SLOTS: usize = FEATURES.next_power_of_two();

pub(super) fn stage(position: &Position) -> usize {
    let them = position.to_move().other();
    let threats = [Threat::DoubleThree, Threat::FourThree, Threat::OpenFour];
    let worst = threats.iter().rposition(|&threat| position.count(them, threat) > 0);
    let period = (position.stones_left() / 4).min(PERIODS - 1);
    period * DANGERS + worst.map_or(0, |worst| worst + 1)
}

/// The feature that the other colour sees on the same line.
pub(super) fn swapped(feature: usize) -> usize {
    feature / CLASSES * CLASSES + PATTERNS.classes[feature % CLASSES].swapped
}

/// The crosses' view, then the circles'. Sums wrap, so no weights can cause a panic.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

const ZERO: Row = Row([0; WIDTH]);

pub(super) type Hidden = [i16; HIDDEN];

pub(crate) struct Network {
    rows: Box<[Row; ROW_SLOTS]>,
    /// By the colour to move, as are `rank` and `rank_bias`.
    hidden: [Layer<WIDTH, HIDDEN>; 2],
    hidden_bias: [Hidden; STAGES],
    value: [Hidden; STAGES],
    draw: [Hidden; STAGES],
    rank: [Layer<HIDDEN, WIDTH>; 2],
    rank_bias: [Row; 2],
    /// By the difference of two cells' spots.
    nearness: [[i16; SPOTS]; RECENT],
}

static BUILT_IN: LazyLock<Arc<Network>> =
    LazyLock::new(|| Arc::new(Network::read(include_bytes!("weights.bin"))));

impl Network {
    const FILE_BYTES: usize = 2
        * (FEATURES * LANES + 2 * HIDDEN * WIDTH + 3 * STAGES * HIDDEN + WIDTH + RECENT * OFFSETS);

    pub(crate) fn built_in() -> Arc<Self> {
        Arc::clone(&BUILT_IN)
    }

    /// `None` unless `bytes` has the length of a weights file.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        (bytes.len() == Self::FILE_BYTES).then(|| Self::read(bytes))
    }

    /// Reads little-endian `i16`s in the order of the fields, with crosses to move.
    fn read(bytes: &[u8]) -> Self {
        fn take<const N: usize>(numbers: &mut impl Iterator<Item = i16>) -> [i16; N] {
            std::array::from_fn(|_| numbers.next().unwrap_or(0))
        }
        fn both_colours<T: Copy>(mut weights: [T; WIDTH]) -> [[T; WIDTH]; 2] {
            let crosses = weights;
            weights.rotate_left(LANES);
            [crosses, weights]
        }
        let pairs = bytes.chunks_exact(2);
        let numbers = &mut pairs.map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
        let mut rows: Box<[Row; ROW_SLOTS]> = vec![ZERO; ROW_SLOTS]
            .try_into()
            .unwrap_or_else(|_| unreachable!("the length is the array's"));
        for feature in 0..FEATURES {
            let view: [i16; LANES] = take(numbers);
            rows[feature].0[..LANES].copy_from_slice(&view);
            rows[swapped(feature)].0[LANES..].copy_from_slice(&view);
        }
        let hidden: [_; HIDDEN] = std::array::from_fn(|_| both_colours(take(numbers)));
        Self {
            rows,
            hidden: [0, 1].map(|colour| Layer::new(hidden.map(|unit| unit[colour]))),
            hidden_bias: std::array::from_fn(|_| take(numbers)),
            value: std::array::from_fn(|_| take(numbers)),
            draw: std::array::from_fn(|_| take(numbers)),
            rank: both_colours(std::array::from_fn(|_| take(numbers))).map(Layer::new),
            rank_bias: both_colours(take(numbers)).map(Row),
            nearness: std::array::from_fn(|_| {
                let weights: [i16; OFFSETS] = take(numbers);
                std::array::from_fn(|difference| weights[offset(difference)])
            }),
        }
    }

    #[inline(always)]
    fn row(&self, feature: u64) -> &[i16; WIDTH] {
        &self.rows[feature as usize % ROW_SLOTS].0
    }

    /// A cell's term of the pool.
    #[inline(always)]
    fn term(&self, features: u64) -> Row {
        let [a, b, c, d] = [0, 16, 32, 48].map(|shift| self.row(features >> shift));
        let mut term = ZERO;
        for i in 0..WIDTH {
            term.0[i] = activate(a[i].wrapping_add(b[i]).wrapping_add(c[i]).wrapping_add(d[i]));
        }
        term
    }

    /// The pool of an empty board.
    fn empty_pool(&self, size: usize) -> Row {
        let lines = Lines::new(size);
        let mut pool = ZERO;
        for cell in 0..size * size {
            let features = lines.features(cell).into_iter();
            pool.add(&self.term(features.fold(0, |all, one| all << 16 | u64::from(one))));
        }
        pool
    }

    #[inline(always)]
    fn pool_after(&self, mut pool: Row, step: &Step) -> Row {
        pool.subtract(&self.term(step.covered.features));
        for change in step.changes() {
            let turn = 16 * u32::from(change.direction);
            let features = change.before.features.rotate_right(turn);
            let [old, a, b, c] = [0, 16, 32, 48].map(|shift| self.row(features >> shift));
            let new = self.row(change.new_feature.into());
            for i in 0..WIDTH {
                let rest = a[i].wrapping_add(b[i]).wrapping_add(c[i]);
                pool.0[i] = pool.0[i]
                    .wrapping_add(activate(rest.wrapping_add(new[i])))
                    .wrapping_sub(activate(rest.wrapping_add(old[i])));
            }
        }
        pool
    }
}

impl Row {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for i in 0..WIDTH {
            self.0[i] = self.0[i].wrapping_add(other.0[i]);
        }
    }

    #[inline(always)]
    fn subtract(&mut self, other: &Self) {
        for i in 0..WIDTH {
            self.0[i] = self.0[i].wrapping_sub(other.0[i]);
        }
    }
}

#[inline(always)]
fn activate(sum: i16) -> i16 {
    let positive = i32::from(sum.max(0));
    ((positive * positive) >> 16) as i16
}

/// Follows a position through a search. Pools are brought up to date only when they are needed.
pub(super) struct Evaluator<'a> {
    network: &'a Network,
    /// One for each ply from the root, as far as they are known.
    pools: Vec<Row>,
    /// The hidden layer that was worked out last, with its position's hash.
    latest: Option<(u64, Hidden)>,
}

impl<'a> Evaluator<'a> {
    /// `position` is at ply 0.
    pub(super) fn new(network: &'a Network, position: &Position) -> Self {
        let mut pool = ZERO;
        for cell in position.empty().iter() {
            pool.add(&network.term(position.features(cell)));
        }
        if position.size() != HOME_SIZE {
            // Cells far from any stone must not shift the pool from what the weights know.
            pool.subtract(&network.empty_pool(position.size()));
            pool.add(&network.empty_pool(HOME_SIZE));
        }
        Self { network, pools: vec![pool], latest: None }
    }

    /// To be called after each undo.
    pub(super) fn rewind(&mut self, position: &Position) {
        self.pools.truncate(position.ply() + 1);
    }

    /// The score, when a certain draw is worth `draw_score` to the mover.
    pub(super) fn estimate(&mut self, position: &Position, draw_score: i32) -> i32 {
        let stage = stage(position);
        let (value, draw) = vectorised(
            #[inline(always)]
            |processor| {
                let (hidden, network) = (self.hidden(processor, position), self.network);
                (
                    dot(processor, &hidden, &network.value[stage]),
                    dot(processor, &hidden, &network.draw[stage]),
                )
            },
        );
        // The chance of a draw, by a straight line in place of the logistic curve.
        let span = 6 * PER_LOGIT;
        let chance = (draw / WEIGHT_ONE + span / 2).clamp(0, span);
        (value / WEIGHT_ONE + draw_score * chance / span).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Hands each cell to `found` with its rank.
    pub(super) fn rank(
        &mut self,
        position: &Position,
        cells: CellSet,
        mut found: impl FnMut(usize, i32),
    ) {
        vectorised(
            #[inline(always)]
            |processor| {
                let weights = self.rank_weights(processor, position);
                let recent: [_; RECENT] = std::array::from_fn(|back| {
                    let other = position.recent_move(back + 1);
                    other.map_or((0, &[0; SPOTS]), |other| {
                        (position.spot(other), &self.network.nearness[back])
                    })
                });
                for cell in cells.iter() {
                    let term = self.network.term(position.features(cell));
                    let mut rank = dot(processor, &term.0, &weights.0) >> TERM_ONE.ilog2();
                    for (other, weights) in recent {
                        rank += i32::from(weights[position.spot(cell).wrapping_sub(other) % SPOTS]);
                    }
                    found(cell, rank >> (WEIGHT_ONE / RANK_PER_BIT).ilog2());
                }
            },
        );
    }

    #[inline(always)]
    fn rank_weights(&mut self, processor: Processor, position: &Position) -> Row {
        let hidden = self.hidden(processor, position);
        let colour = position.to_move() as usize;
        let mut weights = self.network.rank_bias[colour];
        let sums = self.network.rank[colour].apply(processor, &hidden);
        for (weight, sum) in weights.0.iter_mut().zip(&sums) {
            *weight = weight.wrapping_add((sum >> HIDDEN_ONE.ilog2()) as i16);
        }
        weights
    }

    #[inline(always)]
    fn hidden(&mut self, processor: Processor, position: &Position) -> Hidden {
        if let Some((_, hidden)) = self.latest.as_ref().filter(|(of, _)| *of == position.hash()) {
            return *hidden;
        }
        for ply in self.pools.len() - 1..position.ply() {
            let pool = self.network.pool_after(self.pools[ply], position.step(ply));
            self.pools.push(pool);
        }
        const SHIFT: u32 = (TERM_ONE * WEIGHT_ONE * POOL_DIVISOR / HIDDEN_ONE).ilog2();
        let layer = &self.network.hidden[position.to_move() as usize];
        let sums = layer.apply(processor, &self.pools[position.ply()].0);
        let mut hidden = self.network.hidden_bias[stage(position)];
        for (unit, sum) in hidden.iter_mut().zip(&sums) {
            *unit = ((sum >> SHIFT) + i32::from(*unit)).clamp(0, i16::MAX.into()) as i16;
        }
        self.latest = Some((position.hash(), hidden));
        hidden
    }
}
