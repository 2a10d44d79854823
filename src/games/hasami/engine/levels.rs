//! The limits of levels 1 to 7, and how much of an advantage the middle ones convert.

use crate::engine::{Conversion, SearchLimits};
use crate::rules::Rules;

/// Where a five across wins, a game is a short race that the network sees well.
const RACE: [SearchLimits; 7] = [
    SearchLimits::naive(1, 90),
    SearchLimits::naive(2, 57),
    SearchLimits::naive(2, 28),
    SearchLimits::naive(2, 6),
    SearchLimits::shallow(2, 48),
    SearchLimits::shallow(2, 17),
    SearchLimits::shallow(3, 7),
];

/// In a long game the overlooked captures add up, and matter more than the evaluation.
const LONG: [SearchLimits; 7] = [
    SearchLimits::naive(1, 90),
    SearchLimits::naive(2, 57),
    SearchLimits::naive(2, 28),
    SearchLimits::shallow(2, 32),
    SearchLimits::shallow(2, 13),
    SearchLimits::shallow(3, 11),
    SearchLimits::shallow(3, 2),
];

pub fn levels(rules: Rules) -> [SearchLimits; 7] {
    match rules {
        Rules::Hasami(variant) if variant.is_won_by_five() && variant.horizontal => RACE,
        _ => LONG,
    }
}

pub fn conversion(rules: Rules) -> Conversion {
    match rules {
        Rules::Hasami(variant) if variant.is_won_by_five() && variant.horizontal => {
            Conversion { share: 0.45, half_at: 2.0 }
        }
        _ => Conversion { share: 0.75, half_at: 0.0 },
    }
}
