//! The network in floating point, with its gradients and its conversion to a weights file.

use std::f32::consts::LOG2_E;

use super::samples::{Sample, sigmoid};
use crate::core::gomoku::Player;
use crate::core::gomoku::cells::CellSet;
use crate::core::gomoku::lines::{FEATURES, Lines, OFFSETS, offset};
use crate::core::gomoku::network::{
    HIDDEN, HIDDEN_ONE, HOME_SIZE, LANES, POOL_DIVISOR, RECENT, ROW_ONE, STAGES, WEIGHT_ONE, WIDTH,
    swapped,
};

/// The weights of the other losses beside the value's.
const DRAW_LOSS_WEIGHT: f32 = 0.15;
const MOVE_LOSS_WEIGHT: f32 = 0.15;

/// Aligned and passed by value, so that the compiler keeps it in vector registers.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Wide([f32; WIDTH]);

impl Wide {
    const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    fn with(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for i in 0..WIDTH {
            self.0[i] = combine(self.0[i], other.0[i]);
        }
        self
    }
}

/// Where each layer starts in a flat list of weights, which is in the order of the file.
pub(super) const HIDDEN_AT: usize = FEATURES * LANES;
pub(super) const HIDDEN_BIAS_AT: usize = HIDDEN_AT + HIDDEN * WIDTH;
pub(super) const VALUE_AT: usize = HIDDEN_BIAS_AT + STAGES * HIDDEN;
pub(super) const DRAW_AT: usize = VALUE_AT + STAGES * HIDDEN;
pub(super) const RANK_AT: usize = DRAW_AT + STAGES * HIDDEN;
pub(super) const RANK_BIAS_AT: usize = RANK_AT + WIDTH * HIDDEN;
const NEARNESS_AT: usize = RANK_BIAS_AT + WIDTH;
pub(super) const WEIGHTS: usize = NEARNESS_AT + RECENT * OFFSETS;

pub(super) fn to_file(weights: &[f32]) -> Vec<u8> {
    let scale = |index| match index {
        ..HIDDEN_AT => ROW_ONE as f32,
        HIDDEN_BIAS_AT..VALUE_AT => HIDDEN_ONE as f32,
        RANK_AT.. => WEIGHT_ONE as f32 * LOG2_E,
        _ => WEIGHT_ONE as f32,
    };
    let numbers = weights.iter().enumerate();
    numbers
        .flat_map(|(index, weight)| ((weight * scale(index)).round() as i16).to_le_bytes())
        .collect()
}

/// Sums of cross-entropies over samples.
#[derive(Default)]
pub(super) struct Loss {
    pub(super) value: f64,
    pub(super) values: u32,
    pub(super) choice: f64,
    pub(super) choices: u32,
}

/// An empty cell on its way through the network.
struct Term {
    cell: usize,
    features: [u16; 4],
    /// The sum of its rows, where positive.
    sum: Wide,
    /// The derivative of the loss by the cell's rank.
    slope: f32,
}

pub(super) struct Model {
    pub(super) weights: Vec<f32>,
    pub(super) gradient: Vec<f32>,
    /// Each feature's weights in both colours' views, and their gradient, during a batch.
    rows: Vec<Wide>,
    by_rows: Vec<Wide>,
    empty: Lines,
    terms: Vec<Term>,
}

impl Model {
    pub(super) fn new() -> Self {
        Self {
            weights: vec![0.0; WEIGHTS],
            gradient: vec![0.0; WEIGHTS],
            rows: vec![Wide::ZERO; FEATURES],
            by_rows: vec![Wide::ZERO; FEATURES],
            empty: Lines::new(HOME_SIZE),
            terms: Vec::new(),
        }
    }

    /// Sets the gradient to that of `batch`, and adds the batch's losses to `loss`.
    pub(super) fn learn(&mut self, batch: &[Sample], loss: &mut Loss) {
        let views = |feature| [feature * LANES, swapped(feature) * LANES];
        for (feature, row) in self.rows.iter_mut().enumerate() {
            for (half, at) in row.0.chunks_exact_mut(LANES).zip(views(feature)) {
                half.copy_from_slice(&self.weights[at..at + LANES]);
            }
        }
        self.gradient.fill(0.0);
        self.by_rows.fill(Wide::ZERO);
        for sample in batch {
            self.learn_sample(sample, loss);
        }
        for (feature, row) in self.by_rows.iter().enumerate() {
            for (half, at) in row.0.chunks_exact(LANES).zip(views(feature)) {
                add(&mut self.gradient[at..at + LANES], half, 1.0);
            }
        }
    }

    fn learn_sample(&mut self, sample: &Sample, loss: &mut Loss) {
        let Wide(pool) = self.read(sample);
        let bias_at = HIDDEN_BIAS_AT + sample.stage * HIDDEN;
        let value_at = VALUE_AT + sample.stage * HIDDEN;
        let hidden: [f32; HIDDEN] = std::array::from_fn(|unit| {
            let sum = dot(&pool, &self.weights[HIDDEN_AT + unit * WIDTH..]);
            (sum + self.weights[bias_at + unit]).max(0.0)
        });
        let value = sigmoid(dot(&hidden, &self.weights[value_at..]));
        loss.value += sample.value_loss(value);
        loss.values += 1;
        let ranking = Wide(std::array::from_fn(|lane| {
            dot(&hidden, &self.weights[RANK_AT + lane * HIDDEN..])
                + self.weights[RANK_BIAS_AT + lane]
        }));
        let Wide(by_ranking) = self.learn_move(sample, &ranking, loss);

        let mut by_hidden = [0.0; HIDDEN];
        self.pass_back(value_at, value - sample.value, &hidden, &mut by_hidden);
        let draw_at = DRAW_AT + sample.stage * HIDDEN;
        let draw_error =
            sigmoid(dot(&hidden, &self.weights[draw_at..])) - f32::from(sample.is_drawn);
        self.pass_back(draw_at, DRAW_LOSS_WEIGHT * draw_error, &hidden, &mut by_hidden);
        for (lane, &slope) in by_ranking.iter().enumerate() {
            self.gradient[RANK_BIAS_AT + lane] += slope;
            self.pass_back(RANK_AT + lane * HIDDEN, slope, &hidden, &mut by_hidden);
        }
        let mut by_pool = [0.0; WIDTH];
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            self.gradient[bias_at + unit] += by_hidden[unit];
            self.pass_back(HIDDEN_AT + unit * WIDTH, by_hidden[unit], &pool, &mut by_pool);
        }
        let by_pool = Wide(by_pool.map(|slope| slope / POOL_DIVISOR as f32));
        for term in &self.terms {
            let by_term = by_pool.with(&ranking, |slope, weight| slope + term.slope * weight);
            let by_sum = by_term.with(&term.sum, |slope, sum| 2.0 * sum * slope);
            for feature in term.features {
                let row = &mut self.by_rows[usize::from(feature)];
                *row = row.with(&by_sum, |total, slope| total + slope);
            }
        }
    }

    /// Fills in the terms, with the mover as crosses, and returns the hidden layer's input.
    fn read(&mut self, sample: &Sample) -> Wide {
        let mut lines = self.empty.clone();
        let mut taken = CellSet::default();
        let mut player = Player::Circle;
        for turn in sample.turns.iter().rev() {
            lines.toggle(turn.played.index(HOME_SIZE), player);
            taken.insert(turn.played.index(HOME_SIZE));
            player = player.other();
        }
        let mut pool = Wide::ZERO;
        self.terms.clear();
        for cell in (0..HOME_SIZE * HOME_SIZE).filter(|&cell| !taken.contains(cell)) {
            let features = lines.features(cell);
            let [a, b, c, d] = features.map(|feature| &self.rows[usize::from(feature)]);
            let sum = a.with(b, |a, b| a + b).with(c, |ab, c| ab + c);
            let sum = sum.with(d, |abc, d| if abc + d > 0.0 { abc + d } else { 0.0 });
            pool = pool.with(&sum, |total, sum| total + sum * sum / POOL_DIVISOR as f32);
            self.terms.push(Term { cell, features, sum, slope: 0.0 });
        }
        pool
    }

    /// Sets each term's slope, and returns the derivative of the loss by `ranking`.
    fn learn_move(&mut self, sample: &Sample, ranking: &Wide, loss: &mut Loss) -> Wide {
        let mut by_ranking = Wide::ZERO;
        let Some(best) = sample.best else {
            return by_ranking;
        };
        let is_allowed = |term: &&mut Term| sample.allowed.contains(term.cell);
        let nearness = |cell| {
            let recent = sample.turns.iter().rev().take(RECENT).enumerate();
            let lines = &self.empty;
            recent.map(move |(back, turn)| {
                let other = lines.spot(turn.played.index(HOME_SIZE));
                NEARNESS_AT + back * OFFSETS + offset(lines.spot(cell).wrapping_sub(other))
            })
        };
        let mut top = f32::MIN;
        for term in self.terms.iter_mut().filter(is_allowed) {
            term.slope = dot(&term.sum.with(&term.sum, |a, b| a * b).0, &ranking.0);
            term.slope += nearness(term.cell).map(|at| self.weights[at]).sum::<f32>();
            top = top.max(term.slope);
        }
        let mut total = 0.0;
        for term in self.terms.iter_mut().filter(is_allowed) {
            term.slope = (term.slope - top).max(-30.0).exp();
            total += term.slope;
        }
        for term in self.terms.iter_mut().filter(is_allowed) {
            let chance = term.slope / total;
            if term.cell == best {
                loss.choice -= f64::from(chance.ln());
                loss.choices += 1;
            }
            term.slope = MOVE_LOSS_WEIGHT * (chance - f32::from(term.cell == best));
            nearness(term.cell).for_each(|at| self.gradient[at] += term.slope);
            by_ranking = by_ranking.with(&term.sum, |total, sum| total + term.slope * sum * sum);
        }
        by_ranking
    }

    /// Passes `slope` back through the product of `input` with the weights at `at`.
    fn pass_back<const N: usize>(
        &mut self,
        at: usize,
        slope: f32,
        input: &[f32; N],
        by_input: &mut [f32; N],
    ) {
        add(&mut self.gradient[at..at + N], input, slope);
        add(by_input, &self.weights[at..at + N], slope);
    }
}

#[inline(always)]
pub(super) fn add(total: &mut [f32], part: &[f32], times: f32) {
    for (total, part) in total.iter_mut().zip(part) {
        *total += part * times;
    }
}

/// Eight separate sums, since the compiler may not reorder one to vectorise it.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.chunks_exact(8).zip(b[..N].chunks_exact(8)) {
        for i in 0..8 {
            sums[i] += a[i] * b[i];
        }
    }
    sums.iter().sum()
}
