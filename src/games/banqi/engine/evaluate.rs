//! Estimates a Banqi position without searching.

use std::sync::LazyLock;

use super::board::{Board, CANNON, CaptureRules, ones};
use super::features::{self, ALIVE, FEATURES, MaterialSummary};
use crate::engine::network::{LANES, Network};
use crate::engine::score::Score;
use crate::engine::tune::Training;
use crate::games::banqi::rules::Preset;
use crate::rules::Rules;

pub const TRAINING: Training = Training { features: FEATURES, initialise };

fn initialise(rules: Rules, network: &mut Network) {
    let Rules::Banqi(variant) = rules else { return };
    for (kind, value) in piece_values(&CaptureRules::new(variant)).into_iter().enumerate().take(7) {
        network.rows[ALIVE.at([0, kind])][0] = 2 * value as i16;
        network.rows[ALIVE.at([1, kind])][0] = -2 * value as i16;
    }
}

pub fn weights(preset: Preset) -> &'static Network {
    fn read(bytes: &[u8]) -> Network {
        Network::from_bytes(bytes, FEATURES).expect("weights that fit the features")
    }
    static CLASSIC: LazyLock<Network> =
        LazyLock::new(|| read(include_bytes!("../../../../assets/engine/banqi-classic.bin")));
    static TAIWANESE: LazyLock<Network> =
        LazyLock::new(|| read(include_bytes!("../../../../assets/engine/banqi-taiwanese.bin")));
    match preset {
        Preset::Classic => &CLASSIC,
        Preset::Taiwanese => &TAIWANESE,
    }
}

/// A fixed value for each kind, for the naive evaluation and for ordering captures.
pub fn piece_values(rules: &CaptureRules) -> [Score; 8] {
    let mut values = [0; 8];
    for (kind, value) in rules.ladder.into_iter().zip([800, 700, 400, 250, 170, 120, 120]) {
        values[kind] = value;
    }
    if rules.cannon_jumps {
        values[CANNON] = 450;
    }
    values
}

/// The network's sums over the material features, which few moves change.
#[derive(Clone, Copy, Default)]
struct MaterialEntry {
    key: u64,
    sums: [i16; LANES],
    summary: MaterialSummary,
}

pub struct Evaluator<'a> {
    /// Without weights, the evaluation is the naive one.
    weights: Option<&'a Network>,
    values: [Score; 8],
    materials: Vec<MaterialEntry>,
}

impl<'a> Evaluator<'a> {
    const CACHE_SLOTS: usize = 512;

    pub fn new(rules: &CaptureRules, weights: Option<&'a Network>) -> Self {
        let materials = vec![MaterialEntry::default(); Self::CACHE_SLOTS];
        Self { weights, values: piece_values(rules), materials }
    }

    #[inline]
    pub fn score(&mut self, board: &Board, rules: &CaptureRules) -> Score {
        let Some(weights) = self.weights else { return self.naive(board, rules) };
        let key = board.material_key ^ board.turn as u64;
        let material = &mut self.materials[key as usize % Self::CACHE_SLOTS];
        if material.key != key {
            let mut sums = [0; LANES];
            let summary = features::material(board, rules, |it| weights.add(&mut sums, it));
            *material = MaterialEntry { key, sums, summary };
        }
        let mut sums = material.sums;
        features::placement(board, rules, &material.summary, |it| weights.add(&mut sums, it));
        weights.score(&sums)
    }

    /// Material, and once all pieces are face-up, a bonus for being near a piece to capture.
    fn naive(&self, board: &Board, rules: &CaptureRules) -> Score {
        let worth = |side: usize| -> Score {
            let pieces =
                (0..7).map(|kind| self.values[kind] * board.alive(side * 8 + kind) as Score);
            let nearness = ones(board.side(side)).filter_map(|hunter| {
                ones(board.side(1 - side))
                    .filter(|prey| !rules.beats(board.piece_at(*prey), board.piece_at(hunter)))
                    .map(|prey| (hunter % 8).abs_diff(prey % 8) + (hunter / 8).abs_diff(prey / 8))
                    .min()
                    .map(|distance| 3 * (10 - distance as Score))
            });
            pieces.sum::<Score>() + if board.face_down == 0 { nearness.sum() } else { 0 }
        };
        worth(board.turn) - worth(1 - board.turn)
    }
}
