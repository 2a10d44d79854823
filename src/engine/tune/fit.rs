//! Fits a network to labelled positions, by Adam on the cross-entropy.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::engine::Simd;
use crate::engine::network::{Head, LANES, NO_FEATURE, Network, Row, UNIT, UNITS, add_scaled};

const BATCH: usize = 256;
/// Pulls the first layer towards zero, so that rare features do not overfit.
const DECAY: f32 = 0.1;

/// A position's features, and the expected result for its mover.
pub struct Sample {
    pub features: Box<[u16]>,
    pub target: f32,
}

/// Small random weights, which break the symmetry of the lanes and of the units.
pub fn untrained(features: usize) -> Network {
    let (mut rng, mut head) = (Xoshiro256PlusPlus::seed_from_u64(0), Head::ZERO);
    head.0.as_flattened_mut().fill_with(|| rng.random_range(-0.25..0.25));
    head.0[Head::OUTPUT] = std::array::from_fn(|unit| if unit % 2 == 0 { 0.5 } else { -0.5 });
    let row = |feature| {
        Row([(); _].map(|()| if feature == NO_FEATURE { 0 } else { rng.random_range(-2..=2) }))
    };
    Network { head, rows: (0..features).map(row).collect() }
}

/// What Adam keeps for a row of weights.
#[derive(Clone, Copy)]
struct Moments<const N: usize> {
    gradient: [f32; N],
    mean: [f32; N],
    square: [f32; N],
}

impl<const N: usize> Moments<N> {
    /// The square starts high, which makes a row's first steps small.
    const START: Self = Self { gradient: [0.0; N], mean: [0.0; N], square: [0.1; N] };

    #[inline(always)]
    fn step(&mut self, weights: &mut [f32; N], rate: f32, kept: f32, limit: f32) {
        for (at, weight) in weights.iter_mut().enumerate() {
            // The tiny term keeps an idle weight's moments out of the slow subnormal range.
            let gradient = std::mem::take(&mut self.gradient[at]) + 1e-12;
            self.mean[at] += 0.1 * (gradient - self.mean[at]);
            self.square[at] += 0.004 * (gradient * gradient - self.square[at]);
            let change = rate * self.mean[at] / (self.square[at] + 1e-4).sqrt();
            *weight = (*weight * kept - change).clamp(-limit, limit);
        }
    }
}

/// A network in floating point.
pub struct Trainer {
    head: Head,
    rows: Vec<[f32; LANES]>,
    head_moments: Vec<Moments<UNITS>>,
    row_moments: Vec<Moments<LANES>>,
}

impl Trainer {
    pub fn new(network: &Network) -> Self {
        let widen = |row: &Row| row.0.map(|weight| f32::from(weight) / UNIT);
        Self {
            head: network.head.clone(),
            rows: network.rows.iter().map(widen).collect(),
            head_moments: vec![Moments::START; network.head.0.len()],
            row_moments: vec![Moments::START; network.rows.len()],
        }
    }

    pub fn network(&self) -> Network {
        let narrow = |row: &[f32; LANES]| Row(row.map(|weight| (weight * UNIT).round() as i8));
        Network { head: self.head.clone(), rows: self.rows.iter().map(narrow).collect() }
    }

    /// Both layers' activations, and how far the expected result is above the target.
    #[inline(always)]
    fn predict(&self, sample: &Sample) -> ([f32; LANES], [f32; UNITS], f32) {
        let mut lanes = [0.0; LANES];
        for feature in &sample.features {
            add_scaled(&mut lanes, &self.rows[usize::from(*feature)], 1.0);
        }
        for lane in &mut lanes {
            *lane = if *lane > 0.0 { *lane } else { 0.0 };
        }
        let (units, logit) = self.head.forward(&lanes);
        (lanes, units, 1.0 / (1.0 + (-logit).exp()) - sample.target)
    }

    /// The root of the mean squared error.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let squares = samples.iter().map(|it| self.predict(it).2.powi(2));
        (squares.sum::<f32>() / samples.len().max(1) as f32).sqrt()
    }

    /// Learns from `draws` random samples, at a rate that falls from `rate` to zero.
    pub fn fit(&mut self, samples: &[Sample], draws: usize, rate: f32, seed: u64) {
        let batches = if samples.is_empty() { 0 } else { draws.div_ceil(BATCH) };
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        for number in 0..batches {
            let batch = [(); BATCH].map(|()| &samples[rng.random_range(0..samples.len())]);
            let rate = rate * (1.0 - number as f32 / batches as f32);
            Simd::default().run(
                #[inline(always)]
                || self.learn(&batch, rate),
            );
        }
    }

    #[inline(always)]
    fn learn(&mut self, batch: &[&Sample], rate: f32) {
        let mut is_used = vec![false; self.rows.len()];
        // Marked in a pass of their own, so that the samples' cache misses overlap.
        for feature in batch.iter().flat_map(|sample| &sample.features) {
            is_used[usize::from(*feature)] = true;
        }
        let by_unit: [[f32; LANES]; UNITS] =
            std::array::from_fn(|unit| std::array::from_fn(|lane| self.head.0[lane][unit]));
        for sample in batch {
            self.add_gradient(sample, &by_unit);
        }
        for (weights, moments) in self.head.0.iter_mut().zip(&mut self.head_moments) {
            moments.step(weights, rate, 1.0, f32::MAX);
        }
        for feature in (0..is_used.len()).filter(|feature| is_used[*feature]) {
            let (kept, limit) = (1.0 - rate * DECAY, f32::from(i8::MAX) / UNIT);
            self.row_moments[feature].step(&mut self.rows[feature], rate, kept, limit);
        }
    }

    #[inline(always)]
    fn add_gradient(&mut self, sample: &Sample, by_unit: &[[f32; LANES]; UNITS]) {
        let (lanes, units, error) = self.predict(sample);
        let (mut of_units, mut of_lanes) = ([0.0; UNITS], [0.0; LANES]);
        for unit in 0..UNITS {
            let is_active = f32::from(unit == 0 || units[unit] > 0.0);
            of_units[unit] = is_active * error * self.head.0[Head::OUTPUT][unit];
            add_scaled(&mut of_lanes, &by_unit[unit], of_units[unit]);
        }
        add_scaled(&mut self.head_moments[Head::OUTPUT].gradient, &units, error);
        add_scaled(&mut self.head_moments[Head::BIAS].gradient, &of_units, 1.0);
        for (moments, lane) in self.head_moments.iter_mut().zip(lanes) {
            add_scaled(&mut moments.gradient, &of_units, lane);
        }
        for (gradient, lane) in of_lanes.iter_mut().zip(lanes) {
            *gradient = if lane > 0.0 { *gradient } else { 0.0 };
        }
        for feature in &sample.features {
            add_scaled(&mut self.row_moments[usize::from(*feature)].gradient, &of_lanes, 1.0);
        }
    }
}
