//! A learned evaluation. Each feature of a position adds a row of weights to the first layer, whose
//! sums can therefore be updated as pieces move. A small second layer turns them into a score.

use super::score::{MAX_ESTIMATE, PER_LOGIT, Score};

/// The integer that stands for a weight of 1 in the first layer.
pub const UNIT: f32 = 128.0;
/// The size of the first layer, which is rectified.
pub const LANES: usize = 64;
/// The size of the second. Its first unit is linear, and the others are rectified.
pub const UNITS: usize = 16;
/// The feature that stands for none. Its row is zero.
pub const NO_FEATURE: usize = 0;

pub type Sums = [i16; LANES];

/// One cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [i8; LANES]);

/// The weights after the first layer: a row for each lane, then the units' biases and outputs.
#[derive(Clone, Debug, PartialEq)]
#[repr(align(64))]
pub struct Head(pub [[f32; UNITS]; LANES + 2]);

impl Head {
    pub const BIAS: usize = LANES;
    pub const OUTPUT: usize = LANES + 1;
    pub const ZERO: Self = Self([[0.0; UNITS]; LANES + 2]);

    /// The second layer's activations, and the log-odds.
    #[inline(always)]
    pub fn forward(&self, lanes: &[f32; LANES]) -> ([f32; UNITS], f32) {
        // Four sums, so that no addition waits for the one before.
        let mut parts = [self.0[Self::BIAS], [0.0; UNITS], [0.0; UNITS], [0.0; UNITS]];
        for (lanes, rows) in lanes.as_chunks::<4>().0.iter().zip(self.0.as_chunks::<4>().0) {
            for part in 0..4 {
                add_scaled(&mut parts[part], &rows[part], lanes[part]);
            }
        }
        let (mut units, mut terms) = ([0.0; UNITS], [0.0; UNITS]);
        for unit in 0..UNITS {
            let sum = (parts[0][unit] + parts[1][unit]) + (parts[2][unit] + parts[3][unit]);
            let floor = if unit == 0 { f32::MIN } else { 0.0 };
            units[unit] = if sum > floor { sum } else { floor };
            terms[unit] = units[unit] * self.0[Self::OUTPUT][unit];
        }
        (units, terms.iter().sum())
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for at in 0..N {
        sums[at] += row[at] * scale;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub head: Head,
    pub rows: Vec<Row>,
}

impl Network {
    /// Reads the head as little-endian floats, then a row for each feature.
    pub fn from_bytes(bytes: &[u8], features: usize) -> Option<Self> {
        let (floats, rows) = bytes.split_at_checked(size_of::<Head>())?;
        let mut head = Head::ZERO;
        for (weight, bytes) in head.0.as_flattened_mut().iter_mut().zip(floats.as_chunks().0) {
            *weight = f32::from_le_bytes(*bytes);
        }
        (rows.len() == features * LANES).then(|| {
            let rows = rows.as_chunks().0.iter().map(|row| Row(row.map(u8::cast_signed)));
            Self { head, rows: rows.collect() }
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let head = self.head.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes());
        head.chain(self.rows.iter().flat_map(|row| row.0.map(i8::cast_unsigned))).collect()
    }

    /// The sums wrap, so that [`Self::remove`] always undoes this.
    #[inline(always)]
    pub fn add(&self, sums: &mut Sums, feature: usize) {
        for (sum, weight) in sums.iter_mut().zip(&self.rows[feature].0) {
            *sum = sum.wrapping_add(i16::from(*weight));
        }
    }

    #[inline(always)]
    pub fn remove(&self, sums: &mut Sums, feature: usize) {
        for (sum, weight) in sums.iter_mut().zip(&self.rows[feature].0) {
            *sum = sum.wrapping_sub(i16::from(*weight));
        }
    }

    /// The sums of `base` and of these features.
    #[inline(always)]
    pub fn with(&self, mut base: Sums, features: &[u16]) -> Sums {
        for feature in features {
            self.add(&mut base, usize::from(*feature));
        }
        base
    }

    #[inline(always)]
    pub fn score(&self, sums: &Sums) -> Score {
        let mut lanes = [0.0; LANES];
        for (lane, sum) in lanes.iter_mut().zip(sums) {
            *lane = f32::from((*sum).max(0)) / UNIT;
        }
        ((self.head.forward(&lanes).1 * PER_LOGIT) as Score).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

/// A position's features. They are listed first and summed afterwards, so that the sums stay in
/// registers.
pub struct Features {
    list: [u16; Self::MOST],
    length: usize,
}

impl Default for Features {
    fn default() -> Self {
        Self { list: [0; _], length: 0 }
    }
}

impl Features {
    /// A crowded 19 by 19 board has about half as many.
    const MOST: usize = 2048;

    #[inline(always)]
    pub const fn clear(&mut self) {
        self.length = 0;
    }

    #[inline(always)]
    pub const fn add(&mut self, feature: usize) {
        self.add_if(true, feature);
    }

    /// Has no branch, for conditions that are hard to predict.
    #[inline(always)]
    pub const fn add_if(&mut self, condition: bool, feature: usize) {
        self.list[self.length % Self::MOST] = feature as u16;
        self.length += condition as usize;
    }

    #[inline(always)]
    pub fn list(&self) -> &[u16] {
        &self.list[..self.length.min(Self::MOST)]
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
    #[inline(always)]
    pub fn at(self, numbers: [usize; D]) -> usize {
        let mut place = 0;
        for (number, size) in numbers.iter().zip(&self.sizes) {
            place = place * size + (*number).min(size - 1);
        }
        self.start + place
    }
}
