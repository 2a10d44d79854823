//! Estimates a Hasami position without searching: a weight for each count of each pattern.

use std::sync::LazyLock;

use super::board::{Board, Field};
use super::set::Set;
use crate::engine::network::{Block, Network};
use crate::engine::score::Score;
use crate::rules::hasami::Preset;

pub type Weights = Network<1>;

/// Side (0 is to move): one for each stone of its lead.
pub const LEAD: Block<1> = Block::new(0, [2]);
/// Side, upright or not, stones in the stretch less two: one for each open stretch.
pub const STRETCH: Block<3> = Block::new(LEAD.end(), [2, 2, 3]);
/// Side, a pattern, how often it occurs.
const PATTERN: Block<3> = Block::new(STRETCH.end(), [2, 8, 10]);
pub const FEATURES: usize = PATTERN.end();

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

/// Tells `add` each feature, with how many times it counts.
#[inline]
pub fn features<const W: usize>(
    board: &Board<W>,
    field: &Field<W>,
    mut add: impl FnMut(usize, usize),
) {
    let size = usize::from(field.variant.size);
    let views = [*board, board.passed()];
    let reaches = [views[0].reach(field, board.own), views[1].reach(field, board.enemy)];
    for (side, view) in views.iter().enumerate() {
        add(LEAD.at([side]), view.counts[0].saturating_sub(view.counts[1]).into());
        let (mut fours, mut blocked) = (Set::NONE, Set::NONE);
        let threes = field.along_lines(|direction| {
            let stretches = view.stretches(field, direction);
            let open = stretches.over.map(|starts| starts & stretches.open);
            for stones in 0..3 {
                let upright = usize::from(direction == Set::<W>::STRIDE);
                add(STRETCH.at([side, upright, stones]), open[stones + 1].count());
            }
            fours = fours | stretches.squares(open[3]);
            blocked = blocked | stretches.over[3] & !stretches.open;
            stretches.squares(open[2])
        });
        let (reach, contested) = (reaches[side], reaches[1 - side]);
        let patterns = [
            (view.capture_squares(field) & reach).count(),
            (threes & reach).count(),
            (threes & reach & !contested).count(),
            (fours & reach).count(),
            blocked.count(),
            reach.count() * 12 / (size * size),
            (view.own & field.abroad[view.turn]).count() * 6 / size,
            (view.own & !field.edges & view.enemy.neighbours()).count(),
        ];
        for (pattern, count) in patterns.into_iter().enumerate() {
            add(PATTERN.at([side, pattern, count]), 1);
        }
    }
}

#[inline]
pub fn score<const W: usize>(board: &Board<W>, field: &Field<W>, weights: &Weights) -> Score {
    let mut sum = 0;
    features(board, field, |feature, times| {
        sum += i32::from(weights.rows[feature][0]) * times as i32;
    });
    weights.score(&[sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16])
}

/// As a beginner judges: stones, and the best start of a five.
pub fn naive<const W: usize>(board: &Board<W>, field: &Field<W>) -> Score {
    let worth = |view: &Board<W>| {
        let line = (1..=4).take_while(|stones| view.gaps(field, *stones).any()).count();
        400 * Score::from(view.counts[0]) + 30 * (line * line) as Score
    };
    worth(board) - worth(&board.passed())
}
