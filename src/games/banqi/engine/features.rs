//! The network's inputs for a Banqi position. A piece's predators are the enemies that outrank it.
//!
//! Features describe relations (who can still capture whom, how far away), never particular
//! squares, so they need little training and hold under the board's symmetries. Side 0 is to move.

use super::board::{ALL, Board, CANNON, CHARIOT, CaptureRules, GENERAL, HORSE, SOLDIER, ones};
use crate::engine::network::Block;
use crate::games::banqi::rules::{along_lines, neighbours};

/// Side, kind: one for each piece alive.
pub const ALIVE: Block<2> = Block::new(0, [2, 7]);
/// Side, kind, how many are alive.
const COUNT: Block<3> = Block::new(ALIVE.end(), [2, 7, 6]);
/// Side, kind, predators alive, equals alive: one for each piece alive.
const PREDATORS: Block<4> = Block::new(COUNT.end(), [2, 7, 7, 3]);
/// Side, kind: one for each piece face-down.
const POOLED: Block<2> = Block::new(PREDATORS.end(), [2, 7]);
/// Side, pieces alive.
const ARMY: Block<2> = Block::new(POOLED.end(), [2, 17]);
/// Side, then for its safest piece: predators, equals, enemy cannons, own pieces as safe.
const SAFEST: Block<5> = Block::new(ARMY.end(), [2, 4, 3, 2, 2]);
/// Face-down pieces.
const FACE_DOWN: Block<1> = Block::new(SAFEST.end(), [20]);
/// Side, kind, distance to a predator, safe moves.
const HUNTED: Block<4> = Block::new(FACE_DOWN.end(), [2, 7, MAX_DISTANCE + 2, 4]);
/// Side, kind, stage of the game, place in a quarter of the board.
const PLACE: Block<4> = Block::new(HUNTED.end(), [2, 7, 2, 8]);
/// Side, kind, face-down neighbours less one, the pool's danger to it, has a safe move.
const BESIDE_POOL: Block<5> = Block::new(PLACE.end(), [2, 7, 3, 4, 2]);
/// Side, kind, attacked by an equal or from afar, has a safe move, has a friend beside it.
const ATTACKED: Block<5> = Block::new(BESIDE_POOL.end(), [2, 7, 2, 2, 2]);
/// Side, kind, enemy cannons in the pool less one: a face-down square could attack it.
const EXPOSED: Block<3> = Block::new(ATTACKED.end(), [2, 7, 2]);
/// Side, face-down squares that its cannon aims at.
const AIMING: Block<2> = Block::new(EXPOSED.end(), [2, 4]);
/// In endings, for each pair of enemies: who hunts, the size of the prey's army, files apart, ranks
/// apart.
const PAIR: Block<4> = Block::new(AIMING.end(), [3, 3, 8, 4]);
pub const FEATURES: usize = PAIR.end();

/// The greatest distance, in moves, at which a predator counts.
const MAX_DISTANCE: usize = 5;
/// With this many pieces alive or fewer, pairs are described.
const ENDING: usize = 9;

/// What [`placement`] needs to know of the material.
#[derive(Clone, Copy, Default)]
pub struct MaterialSummary {
    /// By piece, from 0 to 3: how much of the pool could capture it.
    danger: [u8; 16],
    alive: [u8; 2],
    late: bool,
}

/// The features that only a capture or a reveal can change.
#[inline]
pub fn material(
    board: &Board,
    rules: &CaptureRules,
    mut add: impl FnMut(usize),
) -> MaterialSummary {
    let face_down = board.face_down.count_ones() as usize;
    let alive: [usize; 16] = std::array::from_fn(|piece| board.alive(piece));
    let mut summary = MaterialSummary { late: face_down <= 6, ..MaterialSummary::default() };
    add(FACE_DOWN.at([if face_down < 8 { face_down } else { 4 + face_down / 2 }]));
    for side in 0..2 {
        let (own, enemy) = ((board.turn ^ side) * 8, (board.turn ^ side ^ 1) * 8);
        let (mut safest, mut as_safe) = ((usize::MAX, 0), 0);
        for kind in 0..7 {
            let count = alive[own + kind];
            add(COUNT.at([side, kind, count]));
            if count == 0 {
                continue;
            }
            let attackers = || (0..7).filter(|attacker| rules.beats(*attacker, kind));
            let predators = attackers().filter(|it| *it != kind).map(|it| alive[enemy + it]).sum();
            let equals = alive[enemy + kind];
            for _ in 0..count {
                add(ALIVE.at([side, kind]));
                add(PREDATORS.at([side, kind, predators, equals]));
            }
            (0..board.pool[own + kind]).for_each(|_| add(POOLED.at([side, kind])));
            if (predators, equals) < safest {
                (safest, as_safe) = ((predators, equals), 0);
            }
            as_safe += if (predators, equals) == safest { count } else { 0 };
            let pooled: usize = attackers().map(|it| usize::from(board.pool[enemy + it])).sum();
            summary.danger[own + kind] = (pooled * 7).div_ceil(face_down.max(1)).min(3) as u8;
        }
        let cannons = alive[enemy + CANNON];
        add(SAFEST.at([side, safest.0, safest.1, cannons, as_safe.saturating_sub(1)]));
        add(ARMY.at([side, alive[own + ALL]]));
        summary.alive[side] = alive[own + ALL] as u8;
    }
    summary
}

/// The features of where the face-up pieces stand.
#[inline]
pub fn placement(
    board: &Board,
    rules: &CaptureRules,
    summary: &MaterialSummary,
    mut add: impl FnMut(usize),
) {
    let occupied = board.occupied();
    for side in 0..2 {
        let (own, enemy) = ((board.turn ^ side) * 8, (board.turn ^ side ^ 1) * 8);
        let reach = predators_reach(board, rules, enemy);
        let attacked_at_range = ones(ranged_attackers(board, rules, enemy)).fold(0, |all, from| {
            all | rules.ranged_attacks(board.piece_at(from) % 8, from, occupied)
        });
        let pooled_cannons = usize::from(board.pool[enemy + CANNON] * u8::from(rules.cannon_jumps));
        for square in ones(board.bits[own + ALL]) {
            let (kind, here) = (board.piece_at(square) % 8, 1 << square);
            let around = AROUND[square % 32];
            let equals = if rules.beats(kind, kind) { board.bits[enemy + kind] } else { 0 };
            let safe =
                count_up_to_three(around & !occupied & !reach[0][kind] & !neighbours(equals));
            let closeness: u32 = reach.iter().map(|within| within[kind] >> square & 1).sum();
            // From a diagonal a predator covers two ways out at once.
            let cornered = closeness as usize == MAX_DISTANCE - 1
                && count_up_to_three(around & reach[0][kind]) > 1;
            let hunted = if cornered { MAX_DISTANCE + 1 } else { closeness as usize };
            add(HUNTED.at([side, kind, hunted, safe]));
            add(PLACE.at([side, kind, usize::from(summary.late), QUARTER[square % 32].into()]));
            if around & board.face_down != 0 {
                let danger = summary.danger[own + kind].into();
                add(BESIDE_POOL.at([
                    side,
                    kind,
                    count_up_to_three(around & board.face_down) - 1,
                    danger,
                    safe,
                ]));
            }
            if around & equals != 0 || here & attacked_at_range != 0 {
                let backed = usize::from(around & board.bits[own + ALL] != 0);
                add(ATTACKED.at([
                    side,
                    kind,
                    usize::from(here & attacked_at_range != 0),
                    safe,
                    backed,
                ]));
            }
            let is_cannon = kind == CANNON && rules.cannon_jumps;
            if pooled_cannons > 0 || is_cannon {
                let aimed = along_lines(square, occupied, true) & board.face_down;
                if pooled_cannons > 0 && aimed != 0 {
                    add(EXPOSED.at([side, kind, pooled_cannons - 1]));
                }
                if is_cannon {
                    add(AIMING.at([side, count_up_to_three(aimed)]));
                }
            }
        }
    }
    if usize::from(summary.alive[0] + summary.alive[1]) <= ENDING {
        pairs(board, rules, summary, add);
    }
}

/// The squares of a side's pieces that capture from afar.
#[inline]
fn ranged_attackers(board: &Board, rules: &CaptureRules, side: usize) -> u32 {
    let of = |kind: usize, is_ranged: bool| board.bits[side + kind] * u32::from(is_ranged);
    of(CANNON, rules.cannon_jumps)
        | of(CHARIOT, rules.variant.rush)
        | of(HORSE, rules.variant.diagonal_horse)
}

/// `[n][kind]`: where the enemies that outrank a kind can capture after `n` moves.
#[inline]
fn predators_reach(board: &Board, rules: &CaptureRules, enemy: usize) -> [[u32; 8]; MAX_DISTANCE] {
    let (mut walkers, mut higher) = ([0; 8], 0);
    for kind in rules.ladder {
        walkers[kind % 8] = higher;
        higher |= if rules.prey[kind % 8] == 0 { 0 } else { board.bits[(enemy + kind) % 16] };
    }
    walkers[GENERAL] = board.bits[enemy + SOLDIER];
    walkers[SOLDIER] &= !board.bits[enemy + GENERAL];
    let empty = !board.occupied();
    let mut reach = [[0; 8]; MAX_DISTANCE];
    for within in &mut reach {
        for kind in 0..8 {
            within[kind] = neighbours(walkers[kind]);
            walkers[kind] |= within[kind] & empty;
        }
    }
    reach
}

#[inline]
fn pairs(
    board: &Board,
    rules: &CaptureRules,
    summary: &MaterialSummary,
    mut add: impl FnMut(usize),
) {
    for own in ones(board.side(board.turn)) {
        for enemy in ones(board.side(1 - board.turn)) {
            let (mine, theirs) = (board.piece_at(own), board.piece_at(enemy));
            let (hunter, prey_side) = match (rules.beats(mine, theirs), rules.beats(theirs, mine)) {
                (true, false) => (0, summary.alive[1]),
                (false, true) => (1, summary.alive[0]),
                (true, true) => (2, summary.alive[0].min(summary.alive[1])),
                (false, false) => continue,
            };
            let (files, ranks) = ((own % 8).abs_diff(enemy % 8), (own / 8).abs_diff(enemy / 8));
            add(PAIR.at([hunter, usize::from(prey_side) - 1, files, ranks]));
        }
    }
}

/// Baseline x86-64 has no instruction to count bits.
#[inline]
fn count_up_to_three(bits: u32) -> usize {
    let second = bits & bits.wrapping_sub(1);
    let third = second & second.wrapping_sub(1);
    usize::from(bits != 0) + usize::from(second != 0) + usize::from(third != 0)
}

const AROUND: [u32; 32] = {
    let (mut around, mut square) = ([0; 32], 0);
    while square < 32 {
        around[square] = neighbours(1 << square);
        square += 1;
    }
    around
};

#[rustfmt::skip]
const QUARTER: [u8; 32] = [
    0, 1, 2, 3, 3, 2, 1, 0,
    4, 5, 6, 7, 7, 6, 5, 4,
    4, 5, 6, 7, 7, 6, 5, 4,
    0, 1, 2, 3, 3, 2, 1, 0,
];
