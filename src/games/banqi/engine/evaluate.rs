//! Estimates a Banqi position without searching.

use std::sync::LazyLock;

use super::board::{Board, CANNON, CaptureRules, ones};
use super::features;
use super::material::{self, MaterialSummary};
use crate::engine::network::{LANES, Network, Sums};
use crate::engine::score::Score;
use crate::engine::{Features, Simd};
use crate::games::banqi::rules::{Blind, Variant};
use crate::packed::{Packed, packed};

pub fn weights(variant: Variant) -> &'static Network {
    fn read(file: Packed) -> Network {
        Network::from_bytes(&file.unpack(), features::FEATURES)
            .expect("weights that fit the features")
    }
    static PLAIN: LazyLock<Network> = LazyLock::new(|| read(packed!("engine/banqi-plain.bin")));
    static BLIND: LazyLock<Network> = LazyLock::new(|| read(packed!("engine/banqi-blind.bin")));
    if variant.blind == Blind::No { &PLAIN } else { &BLIND }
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
#[derive(Clone, Copy)]
struct MaterialEntry {
    key: u64,
    sums: Sums,
    summary: MaterialSummary,
}

pub struct Evaluator<'a> {
    /// Without weights, the evaluation is the naive one.
    weights: Option<&'a Network>,
    simd: Simd,
    values: [Score; 8],
    materials: Vec<MaterialEntry>,
    /// Lately scored positions: the top of the key, and the score.
    scores: Vec<(u32, Score)>,
    features: Features,
}

impl<'a> Evaluator<'a> {
    const MATERIAL_SLOTS: usize = 512;
    const SCORE_SLOTS: usize = 1 << 13;

    pub fn new(rules: &CaptureRules, weights: Option<&'a Network>, simd: Simd) -> Self {
        let unused =
            MaterialEntry { key: 0, sums: [0; LANES], summary: MaterialSummary::default() };
        Self {
            weights,
            simd,
            values: piece_values(rules),
            materials: vec![unused; Self::MATERIAL_SLOTS],
            scores: vec![(0, 0); Self::SCORE_SLOTS],
            features: Features::default(),
        }
    }

    pub fn score(&mut self, board: &Board, rules: &CaptureRules) -> Score {
        let Some(weights) = self.weights else { return self.naive(board, rules) };
        let (slot, check) = (board.key() as usize % Self::SCORE_SLOTS, (board.key() >> 32) as u32);
        if self.scores[slot].0 != check {
            let score = self.simd.run(
                #[inline(always)]
                || self.learned(board, rules, weights),
            );
            self.scores[slot] = (check, score);
        }
        self.scores[slot].1
    }

    #[inline(always)]
    fn learned(&mut self, board: &Board, rules: &CaptureRules, weights: &Network) -> Score {
        let (key, list) = (board.material_key ^ board.turn as u64, &mut self.features);
        let material = &mut self.materials[key as usize % Self::MATERIAL_SLOTS];
        if material.key != key {
            list.clear();
            let summary = material::features(board, rules, list);
            *material = MaterialEntry { key, sums: weights.with([0; LANES], list.list()), summary };
        }
        list.clear();
        features::placement(board, rules, &material.summary, list);
        weights.score(&weights.with(material.sums, list.list()))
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
