//! Estimates a Hasami position without searching.

use std::sync::LazyLock;

use super::board::{Board, Field};
use super::features::{FEATURES, features};
use crate::engine::network::Network;
use crate::engine::score::Score;
use crate::rules::hasami::Preset;

pub type Weights = Network<32>;

pub fn weights(preset: Preset) -> &'static Weights {
    static WEIGHTS: LazyLock<[Weights; 2]> = LazyLock::new(|| {
        let files: [&[u8]; 2] = [
            include_bytes!("../../../assets/engine/hasami-dai.bin"),
            include_bytes!("../../../assets/engine/hasami-capture.bin"),
        ];
        files.map(|bytes| {
            Network::from_bytes(bytes, FEATURES).expect("weights that fit the features")
        })
    });
    &WEIGHTS[usize::from(preset != Preset::Dai)]
}

#[inline]
pub fn score<const W: usize>(board: &Board<W>, field: &Field<W>, weights: &Weights) -> Score {
    let mut sums = [0; _];
    features(board, field, |feature| weights.add(&mut sums, feature));
    weights.score(&sums)
}

/// As a beginner judges: stones, and the best start of a five.
pub fn naive<const W: usize>(board: &Board<W>, field: &Field<W>) -> Score {
    let worth = |view: &Board<W>| {
        let line = (1..=4).take_while(|stones| view.gaps(field, *stones).any()).count();
        400 * Score::from(view.counts[0]) + 30 * (line * line) as Score
    };
    worth(board) - worth(&board.passed())
}
