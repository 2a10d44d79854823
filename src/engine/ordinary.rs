//! What the computer's scores mean between players of ordinary strength, who convert less of an
//! advantage, and least of an early one.

use super::score::{Score, chances, steps_to_end};
use crate::rules::Rules;

/// They let even a forced win slip, though seldom.
const SUREST: f32 = 0.97;

/// The engine benchmark's `chances` parts fit these to games between levels 3 to 5.
#[derive(Clone, Copy, Debug)]
pub struct Conversion {
    /// The share of the computer's log-odds that holds late in a game.
    pub share: f32,
    /// The step at which half of that share holds.
    pub half_at: f32,
}

impl Conversion {
    pub fn share_after(self, steps: usize) -> f32 {
        let step = steps as f32 + 1.0;
        self.share * step / (step + self.half_at)
    }
}

/// For one moment of a game.
#[derive(Clone, Copy, Debug)]
pub struct Scale(f32);

impl Scale {
    pub fn after(rules: Rules, steps: usize) -> Self {
        Self((rules.game().description().conversion)(rules).share_after(steps))
    }

    pub fn chances(self, score: Score) -> f32 {
        match steps_to_end(score) {
            Some(_) => 0.5 + (SUREST - 0.5).copysign(score as f32),
            None => chances((score as f32 * self.0) as Score).clamp(1.0 - SUREST, SUREST),
        }
    }

    /// What a step gives away, beside a better one.
    pub fn loss(self, better: Score, played: Score) -> f32 {
        (self.chances(better) - self.chances(played)).max(0.0)
    }
}
