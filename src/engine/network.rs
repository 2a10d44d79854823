//! A learned evaluation: a position's features each add a row of weights to one hidden layer.

use super::score::{MAX_ESTIMATE, PER_LOGIT, Score};

/// The integer that stands for a weight of 1.
pub const UNIT: f32 = 1024.0;
/// The size of the hidden layer. The first lane is linear and the others are rectified, so one
/// lane alone is logistic regression. The loops over lanes compile to SIMD.
pub const LANES: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    pub output: [i16; LANES],
    pub rows: Vec<[i16; LANES]>,
}

impl Network {
    /// Reads little-endian weights: the output row, then a row for each feature.
    pub fn from_bytes(bytes: &[u8], features: usize) -> Option<Self> {
        if bytes.len() != (features + 1) * LANES * 2 {
            return None;
        }
        let mut rows = bytes.chunks_exact(LANES * 2).map(|row| {
            std::array::from_fn(|lane| i16::from_le_bytes([row[lane * 2], row[lane * 2 + 1]]))
        });
        Some(Self { output: rows.next()?, rows: rows.collect() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = std::iter::once(&self.output).chain(&self.rows).flatten();
        weights.flat_map(|weight| weight.to_le_bytes()).collect()
    }

    #[inline]
    pub fn add(&self, sums: &mut [i16; LANES], feature: usize) {
        let row = &self.rows[feature];
        *sums = std::array::from_fn(|lane| sums[lane].saturating_add(row[lane]));
    }

    #[inline]
    pub fn score(&self, sums: &[i16; LANES]) -> Score {
        let mut floor = [0; LANES];
        floor[0] = i16::MIN;
        let total = (0..LANES).fold(0_i32, |total, lane| {
            let active = sums[lane].max(floor[lane]);
            total.wrapping_add(i32::from(active) * i32::from(self.output[lane]))
        });
        (total / (UNIT * UNIT / PER_LOGIT) as i32).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

/// A run of features, one for each combination of `D` small numbers.
#[derive(Clone, Copy)]
pub struct Block<const D: usize> {
    start: usize,
    sizes: [usize; D],
}

impl<const D: usize> Block<D> {
    pub const fn new(start: usize, sizes: [usize; D]) -> Self {
        Self { start, sizes }
    }

    pub const fn end(self) -> usize {
        let (mut length, mut at) = (1, 0);
        while at < D {
            length *= self.sizes[at];
            at += 1;
        }
        self.start + length
    }

    /// The feature for these numbers. One that is too large counts as the largest.
    #[inline]
    pub fn at(self, numbers: [usize; D]) -> usize {
        let place = |place, at: usize| place * self.sizes[at] + numbers[at].min(self.sizes[at] - 1);
        self.start + (0..D).fold(0, place)
    }
}
