//! Fits a network to labelled positions by stochastic gradient descent.

use rand::{Rng, RngExt};

use crate::engine::network::{LANES, Network, UNIT};

/// A position's features, and the expected result for its mover.
pub struct Sample {
    pub features: Box<[u16]>,
    pub target: f32,
}

/// A network in floating point.
pub struct Trainer {
    output: [f32; LANES],
    rows: Vec<[f32; LANES]>,
}

impl Trainer {
    /// Pulls the rectified lanes' weights towards zero, so that rare features do not overfit.
    const DECAY: f32 = 2e-4;

    pub fn new(network: &Network) -> Self {
        let widen = |row: &[i16; LANES]| row.map(|weight| f32::from(weight) / UNIT);
        Self { output: widen(&network.output), rows: network.rows.iter().map(widen).collect() }
    }

    pub fn network(&self) -> Network {
        let narrow = |row: &[f32; LANES]| row.map(|weight| (weight * UNIT).round() as i16);
        Network { output: narrow(&self.output), rows: self.rows.iter().map(narrow).collect() }
    }

    /// The lanes' activations, and the expected result.
    fn predict(&self, sample: &Sample) -> ([f32; LANES], f32) {
        let mut lanes = [0.0; LANES];
        for feature in &sample.features {
            let row = &self.rows[usize::from(*feature)];
            lanes = std::array::from_fn(|lane| lanes[lane] + row[lane]);
        }
        lanes.iter_mut().skip(1).for_each(|lane: &mut f32| *lane = lane.max(0.0));
        let logit: f32 = lanes.iter().zip(self.output).map(|(lane, weight)| lane * weight).sum();
        (lanes, 1.0 / (1.0 + (-logit).exp()))
    }

    /// The root of the mean squared error.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let squares = samples.iter().map(|it| (self.predict(it).1 - it.target).powi(2));
        (squares.sum::<f32>() / samples.len().max(1) as f32).sqrt()
    }

    /// Learns from `draws` random samples, at a rate that falls from `rate` to zero.
    pub fn fit(&mut self, samples: &[Sample], draws: usize, rate: f32, rng: &mut impl Rng) {
        for draw in (0..draws).take_while(|_| !samples.is_empty()) {
            let sample = &samples[rng.random_range(0..samples.len())];
            self.learn(sample, rate * (1.0 - draw as f32 / draws as f32));
        }
    }

    fn learn(&mut self, sample: &Sample, rate: f32) {
        let (lanes, predicted) = self.predict(sample);
        let step = rate * (sample.target - predicted);
        let active = |lane: usize| lane == 0 || lanes[lane] > 0.0;
        let change: [f32; LANES] =
            std::array::from_fn(|lane| if active(lane) { step * self.output[lane] } else { 0.0 });
        let kept = 1.0 - rate * Self::DECAY;
        for feature in &sample.features {
            let row = &mut self.rows[usize::from(*feature)];
            *row = std::array::from_fn(|lane| row[lane] * kept + change[lane]);
        }
    }
}
