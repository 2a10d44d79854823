//! Estimates a Hasami position without searching.

use std::sync::LazyLock;

use super::board::{Board, Field};
use super::features::{COURSES, FEATURES, LEAD, STRETCH, features};
use crate::engine::network::Network;
use crate::engine::score::Score;
use crate::engine::tune::Training;
use crate::games::hasami::rules::Preset;
use crate::rules::Rules;

pub const TRAINING: Training = Training { features: FEATURES, initialise };

fn initialise(_: Rules, network: &mut Network) {
    for (side, sign) in [(0, 1), (1, -1)] {
        network.rows[LEAD.at([side])][0] = sign * 1000;
        for (course, stones) in (0..COURSES).flat_map(|course| (0..3).map(move |it| (course, it))) {
            network.rows[STRETCH.at([side, course, stones, 0])][0] = sign * (300 << stones);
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
pub fn score<const W: usize>(board: &Board<W>, field: &Field<W>, weights: &Network) -> Score {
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
