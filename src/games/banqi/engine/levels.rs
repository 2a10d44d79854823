//! The limits of levels 1 to 7, and how much of an advantage the middle ones convert.

use crate::engine::{Conversion, SearchLimits};
use crate::games::banqi::rules::Blind;
use crate::rules::Rules;

const PLAIN: [SearchLimits; 7] = [
    SearchLimits::naive(1, 70),
    SearchLimits::naive(2, 22),
    SearchLimits::naive(2, 10),
    SearchLimits::naive(3, 4),
    SearchLimits::naive(3, 0),
    SearchLimits::shallow(2, 0),
    SearchLimits::nodes(4000),
];

/// Blind attacks add luck, so the same gap in results takes a wider gap in skill.
const BLIND: [SearchLimits; 7] = [
    SearchLimits::naive(1, 100),
    SearchLimits::naive(2, 26),
    SearchLimits::naive(2, 8),
    SearchLimits::naive(3, 1),
    SearchLimits::shallow(2, 4),
    SearchLimits::shallow(3, 0),
    SearchLimits::nodes(10_000),
];

pub fn levels(rules: Rules) -> [SearchLimits; 7] {
    match rules {
        Rules::Banqi(variant) if variant.blind != Blind::No => BLIND,
        _ => PLAIN,
    }
}

pub const fn conversion(_: Rules) -> Conversion {
    Conversion { share: 0.7, half_at: 0.0 }
}
