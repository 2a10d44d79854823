//! Estimates a Hasami position without searching.

use std::sync::LazyLock;

use super::board::{Board, Geometry};
use super::features::{FEATURES, LEAD, LINE_KINDS, WINDOW, features};
use crate::engine::network::Network;
use crate::engine::score::Score;
use crate::engine::tune::Training;
use crate::games::hasami::rules::Preset;
use crate::rules::Rules;

pub const TRAINING: Training = Training { features: FEATURES, initialise };

fn initialise(_: Rules, network: &mut Network) {
    for (side, sign) in [(0, 1), (1, -1)] {
        network.rows[LEAD.at([side])][0] = sign * 1000;
        for (line_kind, stones) in
            (0..LINE_KINDS).flat_map(|line_kind| (0..3).map(move |it| (line_kind, it)))
        {
            network.rows[WINDOW.at([side, line_kind, stones, 0])][0] = sign * (300 << stones);
        }
    }
}

pub fn weights(preset: Preset) -> &'static Network {
    static WEIGHTS: LazyLock<[Network; 2]> = LazyLock::new(|| {
        let files: [&[u8]; 2] = [
            include_bytes!("../../../../assets/engine/hasami-dai.bin"),
            include_bytes!("../../../../assets/engine/hasami-capture.bin"),
        ];
        files.map(|bytes| {
            Network::from_bytes(bytes, FEATURES).expect("weights that fit the features")
        })
    });
    &WEIGHTS[usize::from(preset != Preset::Dai)]
}

#[inline]
pub fn score<const W: usize>(board: &Board<W>, geometry: &Geometry<W>, weights: &Network) -> Score {
    let mut sums = [0; _];
    features(board, geometry, |feature| weights.add(&mut sums, feature));
    weights.score(&sums)
}

/// Material, and a bonus for the most stones in one unblocked line of five.
pub fn naive<const W: usize>(board: &Board<W>, geometry: &Geometry<W>) -> Score {
    let worth = |view: &Board<W>| {
        let line = (1..=4).take_while(|stones| view.gaps(geometry, *stones).any()).count();
        400 * Score::from(view.counts[0]) + 30 * (line * line) as Score
    };
    worth(board) - worth(&board.passed())
}
