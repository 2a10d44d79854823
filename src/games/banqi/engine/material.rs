//! The network's inputs that only a capture or a reveal can change: the rules, and the pieces alive.
//!
//! A piece is known by its role, which is its place on the ladder, so both presets share weights.
//! Its predators are the enemies that outrank it. Side 0 is to move.

use super::board::{ALL, Board, CANNON, CHARIOT, CaptureRules, HORSE};
use crate::engine::Features;
use crate::engine::network::{Block, NO_FEATURE};
use crate::games::banqi::rules::Kind;

pub const ROLES: usize = 8;

/// The preset, chains.
const RULES: Block<2> = Block::new(NO_FEATURE + 1, [2, 2]);
const BLIND_RULE: Block<1> = Block::new(RULES.end(), [4]);
/// Side, preset, which house rule: one for each piece alive that has it.
const POWER: Block<3> = Block::new(BLIND_RULE.end(), [2, 2, 5]);
/// Side, preset, role, how many are alive.
const COUNT: Block<4> = Block::new(POWER.end(), [2, 2, ROLES, 6]);
/// Side, role: one for each piece alive.
const ALIVE: Block<2> = Block::new(COUNT.end(), [2, ROLES]);
/// Side, role, predators alive, equals alive: one for each piece alive.
const PREDATORS: Block<4> = Block::new(ALIVE.end(), [2, ROLES, 7, 3]);
/// Side, role, few are face-down: one for each piece face-down.
const POOLED: Block<3> = Block::new(PREDATORS.end(), [2, ROLES, 2]);
/// Side, pieces alive.
const ARMY: Block<2> = Block::new(POOLED.end(), [2, 17]);
/// Side, then for its safest piece: predators, equals, enemy cannons, own pieces as safe.
const SAFEST: Block<5> = Block::new(ARMY.end(), [2, 4, 3, 2, 2]);
/// Face-down pieces.
const FACE_DOWN: Block<1> = Block::new(SAFEST.end(), [21]);
pub const END: usize = FACE_DOWN.end();

/// What the placement's inputs need to know of the material.
#[derive(Clone, Copy, Default)]
pub struct MaterialSummary {
    /// By piece, from 0 to 3: how much of the pool could capture it.
    pub danger: [u8; 16],
    /// By piece, from 0 to 5: how much of the pool it could capture.
    pub prospects: [u8; 16],
    pub alive: [u8; 2],
    /// From 0, with most pieces face-down, to 2.
    pub stage: u8,
}

#[inline(always)]
pub fn features(board: &Board, rules: &CaptureRules, list: &mut Features) -> MaterialSummary {
    let (variant, face_down) = (rules.variant, board.face_down.count_ones() as usize);
    let mut alive = [0; 16];
    for (piece, count) in alive.iter_mut().enumerate() {
        *count = board.alive(piece);
    }
    let (preset, stage) =
        (variant.preset as usize, u8::from(face_down <= 14) + u8::from(face_down <= 4));
    let mut summary = MaterialSummary { stage, ..MaterialSummary::default() };
    list.add(RULES.at([preset, variant.chain.into()]));
    list.add_if(face_down > 0, BLIND_RULE.at([variant.blind as usize]));
    list.add(FACE_DOWN.at([if face_down < 8 { face_down } else { 4 + face_down / 2 }]));
    let powers = [
        (CHARIOT, rules.chariot_rushes),
        (CHARIOT, variant.slides(Kind::Chariot)),
        (HORSE, rules.horse_captures_diagonally),
        (HORSE, variant.moves_diagonally(Kind::Horse)),
        (CANNON, variant.fast_cannon),
    ];
    for side in 0..2 {
        let (own, enemy) = ((board.turn ^ side) % 2 * 8, (board.turn ^ side ^ 1) % 2 * 8);
        for (power, (kind, _)) in powers.into_iter().enumerate().filter(|(_, it)| it.1) {
            (0..alive[own + kind]).for_each(|_| list.add(POWER.at([side, preset, power])));
        }
        let (mut safest, mut as_safe) = ((usize::MAX, 0), 0);
        for kind in 0..7 {
            let (count, role) = (alive[own + kind], rules.roles[kind]);
            list.add(COUNT.at([side, preset, role, count]));
            if count == 0 {
                continue;
            }
            let (mut predators, mut pooled_attackers, mut pooled_prey) = (0, 0, 0);
            for other in 0..7 {
                let (attacks, pooled) =
                    (usize::from(rules.beats(other, kind)), usize::from(board.pool[enemy + other]));
                predators += attacks * usize::from(other != kind) * alive[enemy + other];
                pooled_attackers += attacks * pooled;
                pooled_prey +=
                    usize::from(rules.beats(kind, other) || rules.prey[kind] == 0) * pooled;
            }
            let equals = alive[enemy + kind];
            for _ in 0..count {
                list.add(ALIVE.at([side, role]));
                list.add(PREDATORS.at([side, role, predators, equals]));
            }
            (0..board.pool[own + kind])
                .for_each(|_| list.add(POOLED.at([side, role, usize::from(face_down <= 8)])));
            if (predators, equals) < safest {
                (safest, as_safe) = ((predators, equals), 0);
            }
            as_safe += if (predators, equals) == safest { count } else { 0 };
            let share = |pooled: usize| (pooled as u32 * 7).div_ceil(face_down.max(1) as u32) as u8;
            summary.danger[own + kind] = share(pooled_attackers).min(3);
            summary.prospects[own + kind] = share(pooled_prey).min(5);
        }
        let cannons = alive[enemy + CANNON] * usize::from(rules.cannon_jumps);
        list.add(SAFEST.at([side, safest.0, safest.1, cannons, as_safe.saturating_sub(1)]));
        list.add(ARMY.at([side, alive[own + ALL]]));
        summary.alive[side] = alive[own + ALL] as u8;
    }
    summary
}
