//! Fits the weights to samples by AdamW.
//!
//! Rare lines and stages have few samples of their own. So the fit adjusts *factors*, some of them
//! shared between similar lines or stages, and each weight is a sum of those.

use std::io::{self, Write};

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use super::model::{
    self, DRAW_AT, HIDDEN_AT, HIDDEN_BIAS_AT, Loss, Model, RANK_AT, VALUE_AT, WEIGHTS, add,
};
use super::record::Record;
use super::samples::{Sample, samples, sigmoid};
use crate::core::gomoku::lines::FEATURES;
use crate::core::gomoku::network::{DANGERS, Evaluator, HIDDEN, LANES, Network, PERIODS, STAGES};
use crate::core::gomoku::pattern::{CLASSES, PATTERNS};
use crate::core::gomoku::score::PER_LOGIT;

const BATCH: usize = 512;
/// The step size at the start. It falls in a straight line to zero.
const RATE: f32 = 0.01;
const DECAY: f32 = 0.05;
/// The factors of a single line count for less than the shared ones, so they are learnt last.
const OWN_SHARE: f32 = 0.25;
const CLASS_SHARE: f32 = 0.4;
/// One game in this many is kept out of the fit, to measure it.
const HELD_OUT: usize = 32;

/// A run of weights that includes a run of factors, `times` over.
struct Link {
    weights: usize,
    factors: usize,
    length: usize,
    times: f32,
}

#[derive(Default)]
struct Factors {
    values: Vec<f32>,
    links: Vec<Link>,
}

impl Factors {
    fn new(random: &mut Random) -> Self {
        let mut factors = Self::default();
        let mut fresh = |count: usize, spread: f32| {
            let at = factors.values.len();
            let values = (0..count).map(|_| spread * random.random_range(-1.0..1.0));
            factors.values.extend(values);
            at
        };
        let own_rows = fresh(FEATURES * LANES, 0.0);
        let by_class = fresh(CLASSES * LANES, 0.0);
        let by_shapes = fresh(2 * 8 * LANES, 0.1);
        let by_runs = fresh(2 * 5 * LANES, 0.05);
        let by_direction = fresh(2 * LANES, 0.0);
        let hidden = fresh(HIDDEN_BIAS_AT - HIDDEN_AT, 0.1);
        let all_stages = fresh(3 * HIDDEN, 0.1);
        let by_danger = fresh(DANGERS * 3 * HIDDEN, 0.0);
        let by_period = fresh(PERIODS * 3 * HIDDEN, 0.0);
        let rank = fresh(WEIGHTS - RANK_AT, 0.05);

        let mut link = |weights, at, length, times| {
            if times != 0.0 {
                factors.links.push(Link { weights, factors: at, length, times });
            }
        };
        link(0, own_rows, FEATURES * LANES, OWN_SHARE);
        for feature in 0..FEATURES {
            let mut share = |at, row, times| link(feature * LANES, at + row * LANES, LANES, times);
            share(by_class, feature % CLASSES, CLASS_SHARE);
            share(by_direction, feature / CLASSES, 0.1);
            for (colour, prospect) in
                PATTERNS.classes[feature % CLASSES].prospects.iter().enumerate()
            {
                share(by_shapes, colour * 8 + prospect.shape as usize, 1.0);
                for (stones, &runs) in prospect.runs.iter().enumerate() {
                    let times = if stones == 0 { 0.05 } else { 0.25 * stones as f32 };
                    share(by_runs, colour * 5 + stones, f32::from(runs) * times);
                }
            }
        }
        link(HIDDEN_AT, hidden, HIDDEN_BIAS_AT - HIDDEN_AT, 1.0);
        for stage in 0..STAGES {
            for (layer, at) in [HIDDEN_BIAS_AT, VALUE_AT, DRAW_AT].into_iter().enumerate() {
                let mut share = |factors, row, times| {
                    link(at + stage * HIDDEN, factors + (row * 3 + layer) * HIDDEN, HIDDEN, times);
                };
                share(all_stages, 0, 1.0);
                share(by_period, stage / DANGERS, 0.5);
                share(by_danger, stage % DANGERS, 0.5);
            }
        }
        link(RANK_AT, rank, WEIGHTS - RANK_AT, 1.0);
        factors
    }

    fn compose(&self, weights: &mut [f32]) {
        weights.fill(0.0);
        for link in &self.links {
            let factors = &self.values[link.factors..][..link.length];
            add(&mut weights[link.weights..], factors, link.times);
        }
    }

    fn gradient(&self, by_weights: &[f32], by_factors: &mut [f32]) {
        by_factors.fill(0.0);
        for link in &self.links {
            let slopes = &by_weights[link.weights..][..link.length];
            add(&mut by_factors[link.factors..], slopes, link.times);
        }
    }
}

/// Running means of each factor's slope and of its square.
struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    fn step(&mut self, values: &mut [f32], slopes: &[f32], rate: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((value, slope), (mean, square)) in values.iter_mut().zip(slopes).zip(moments) {
            // The tiny addend keeps unused factors out of the slow subnormal range.
            let slope = slope + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *value -= rate * (*mean / (square.sqrt() + 1e-3) + DECAY * *value);
        }
    }
}

/// Returns a weights file, unless the games have no position to learn from, and reports each
/// epoch's losses to `log`.
pub(crate) fn fit(
    games: &[Record],
    epochs: u32,
    random: &mut Random,
    log: &mut impl Write,
) -> io::Result<Option<Vec<u8>>> {
    let (mut training, mut held_out): (Vec<Sample>, Vec<Sample>) = Default::default();
    for (index, game) in games.iter().enumerate() {
        match (index + 1) % HELD_OUT {
            0 => held_out.extend(samples(game)),
            _ => training.extend(samples(game)),
        }
    }
    if training.is_empty() {
        return Ok(None);
    }
    writeln!(log, "{} positions", training.len())?;
    let mut factors = Factors::new(random);
    let mut slopes = vec![0.0; factors.values.len()];
    let mut adam = Adam { means: slopes.clone(), squares: slopes.clone() };
    let mut model = Model::new();
    factors.compose(&mut model.weights);
    let steps = epochs as f32 * training.len().div_ceil(BATCH) as f32;
    let mut step = 0_u64;
    for epoch in 1..=epochs {
        training.shuffle(random);
        let (mut seen, mut unseen) = (Loss::default(), Loss::default());
        for batch in training.chunks(BATCH) {
            model.learn(batch, &mut seen);
            factors.gradient(&model.gradient, &mut slopes);
            step += 1;
            let warm_up = (step as f32 / 200.0).min(1.0);
            let rate = RATE * warm_up * (1.0 - step as f32 / steps);
            adam.step(&mut factors.values, &slopes, rate);
            factors.compose(&mut model.weights);
        }
        model.learn(&held_out, &mut unseen);
        writeln!(log, "epoch {epoch}: {}; held out: {}", means(&seen), means(&unseen))?;
    }
    let file = model::to_file(&model.weights);
    if let Some(network) = Network::from_bytes(&file) {
        let loss = integer_loss(&network, &held_out);
        writeln!(log, "held out, in the engine's integers: value loss {loss:.4}")?;
    }
    Ok(Some(file))
}

/// Shows what rounding costs, and any sum that overflows.
fn integer_loss(network: &Network, samples: &[Sample]) -> f64 {
    let losses = samples.iter().filter_map(|sample| {
        let position = sample.position()?;
        let score = Evaluator::new(network, &position).estimate(&position, 0);
        Some(sample.value_loss(sigmoid(score as f32 / PER_LOGIT as f32)))
    });
    losses.sum::<f64>() / samples.len().max(1) as f64
}

fn means(loss: &Loss) -> String {
    let value = loss.value / f64::from(loss.values.max(1));
    let choice = loss.choice / f64::from(loss.choices.max(1));
    format!("value loss {value:.4}, move loss {choice:.4}")
}
