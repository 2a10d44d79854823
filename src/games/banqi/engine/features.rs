//! The network's inputs for where the face-up pieces stand. Side 0 is to move.
//!
//! They describe relations (who can capture whom, how far away), so they need little training and
//! hold under the board's symmetries.

use super::board::{ALL, Board, CANNON, CHARIOT, CaptureRules, GENERAL, HORSE, SOLDIER, ones};
use super::material::{self, MaterialSummary, ROLES};
use crate::engine::Features;
use crate::engine::network::Block;
use crate::games::banqi::rules::{along_lines, neighbours};

/// Side, role, distance to a predator, safe moves.
const HUNTED: Block<4> = Block::new(material::END, [2, ROLES, MAX_DISTANCE + 2, 4]);
/// Side, role, stage of the game, place in a quarter of the board.
const PLACE: Block<4> = Block::new(HUNTED.end(), [2, ROLES, 3, 8]);
/// Side, role, face-down neighbours less one, the pool's danger to it, has a safe move.
const BESIDE_POOL: Block<5> = Block::new(PLACE.end(), [2, ROLES, 3, 4, 2]);
/// Side, role, attacked by an equal or from afar, has a safe move, has a friend beside it.
const ATTACKED: Block<5> = Block::new(BESIDE_POOL.end(), [2, ROLES, 2, 2, 2]);
/// Side, role, enemy cannons in the pool less one, stage: a face-down square could attack it.
const EXPOSED: Block<4> = Block::new(ATTACKED.end(), [2, ROLES, 2, 3]);
/// Side, face-down squares that its cannon aims at.
const AIMING: Block<2> = Block::new(EXPOSED.end(), [2, 4]);
/// For each pair of enemies one or two squares apart: the mover's role, the other's, beside each
/// other or not, and what lies between: only face-up pieces, a face-down one, or an empty square.
const NEAR: Block<3> = Block::new(AIMING.end(), [ROLES, ROLES, 4]);
/// Side, and the roles of two friends side by side.
const GUARD: Block<3> = Block::new(NEAR.end(), [2, ROLES, ROLES]);
/// Side, role: an enemy cannon would attack it if one piece left or came between them.
const IN_LINE: Block<2> = Block::new(GUARD.end(), [2, ROLES]);
/// Side, and the face-down squares that are beside none of its pieces.
const FREE_FLIPS: Block<2> = Block::new(IN_LINE.end(), [2, 6]);
/// In endings, for each pair of enemies: who hunts, the size of the prey's army, files apart, ranks
/// apart.
const PAIR: Block<4> = Block::new(FREE_FLIPS.end(), [3, 3, 8, 4]);
/// For each piece that may attack blind: side, or 2 in a chain; role; prospects; targets less one.
const BLIND: Block<4> = Block::new(PAIR.end(), [3, ROLES, 6, 3]);
/// For each enemy that such a piece could capture next: side, or 2; prospects; the victim's role.
const BEYOND: Block<3> = Block::new(BLIND.end(), [3, 6, ROLES]);
/// The role of the piece in a chain, and whether a predator is beside it.
const CHAIN: Block<2> = Block::new(BEYOND.end(), [ROLES, 2]);
pub const FEATURES: usize = CHAIN.end();

/// The greatest distance, in moves, at which a predator counts.
const MAX_DISTANCE: usize = 5;
/// With this many pieces alive or fewer, pairs are described.
const ENDING: usize = 10;

#[inline(always)]
pub fn placement(
    board: &Board,
    rules: &CaptureRules,
    summary: &MaterialSummary,
    list: &mut Features,
) {
    for side in 0..2 {
        pieces(board, rules, summary, side, list);
        if rules.blind_kinds != 0 && board.face_down != 0 {
            blind_attacks(board, rules, summary, side, list);
        }
    }
    near_enemies(board, rules, list);
    if usize::from(summary.alive[0] + summary.alive[1]) <= ENDING {
        pairs(board, rules, summary, list);
    }
}

#[inline(always)]
const fn role_at(board: &Board, rules: &CaptureRules, square: usize) -> usize {
    rules.roles[board.piece_at(square) % 8]
}

#[inline(always)]
fn pieces(
    board: &Board,
    rules: &CaptureRules,
    summary: &MaterialSummary,
    side: usize,
    list: &mut Features,
) {
    let (occupied, stage) = (board.occupied(), usize::from(summary.stage));
    let (own, enemy) = ((board.turn ^ side) % 2 * 8, (board.turn ^ side ^ 1) % 2 * 8);
    let (friends, reach) = (board.bits[own + ALL], predators_reach(board, rules, enemy));
    let (mut attacked_at_range, mut in_line) = (0, 0);
    for from in ones(ranged_attackers(board, rules, enemy)) {
        let kind = board.piece_at(from) % 8;
        let attacked = rules.ranged_attacks(kind, from, occupied);
        attacked_at_range |= attacked;
        if kind == CANNON {
            let screens = along_lines(from, occupied, false);
            in_line |= screens & !AROUND[from % 32] | along_lines(from, occupied & !screens, true);
            let aimed = (attacked & board.face_down).count_ones() as usize;
            list.add(AIMING.at([1 - side, aimed]));
        }
    }
    let pooled_cannons = usize::from(board.pool[enemy + CANNON] * u8::from(rules.cannon_jumps));
    let free_flips = (board.face_down & !neighbours(friends)).count_ones() as usize;
    list.add_if(board.face_down != 0, FREE_FLIPS.at([side, free_flips]));
    for square in ones(friends) {
        let (kind, here, around) = (board.piece_at(square) % 8, 1 << square, AROUND[square % 32]);
        let (role, equals) =
            (rules.roles[kind], board.bits[enemy + kind] * u32::from(rules.beats(kind, kind)));
        let guarded = reach[0][kind] | neighbours(equals);
        let safe = (rules.walks(kind, square, occupied) & !guarded).count_ones() as usize;
        let closeness: u32 = reach.iter().map(|within| within[kind] >> square & 1).sum();
        // From a diagonal a predator covers two ways out at once.
        let cornered =
            (closeness as usize == MAX_DISTANCE - 1) & ((around & reach[0][kind]).count_ones() > 1);
        let hunted = if cornered { MAX_DISTANCE + 1 } else { closeness as usize };
        list.add(HUNTED.at([side, role, hunted, safe]));
        list.add(PLACE.at([side, role, stage, QUARTER[square % 32].into()]));
        let (beside, danger) =
            ((around & board.face_down).count_ones() as usize, summary.danger[own + kind].into());
        list.add_if(beside > 0, BESIDE_POOL.at([side, role, beside.wrapping_sub(1), danger, safe]));
        let (at_range, backed) = (here & attacked_at_range != 0, around & friends != 0);
        list.add_if(
            here & attacked_at_range | around & equals != 0,
            ATTACKED.at([side, role, at_range.into(), safe, backed.into()]),
        );
        list.add_if(here & in_line != 0, IN_LINE.at([side, role]));
        if pooled_cannons > 0 {
            let is_exposed = along_lines(square, occupied, true) & board.face_down != 0;
            list.add_if(is_exposed, EXPOSED.at([side, role, pooled_cannons - 1, stage]));
        }
        for friend in [(square + 1) % 32, (square + 8) % 32] {
            let other = role_at(board, rules, friend);
            let is_beside = (around & friends) >> friend & 1 == 1;
            list.add_if(is_beside, GUARD.at([side, role.min(other), role.max(other)]));
        }
        if here & board.chain != 0 {
            list.add(CHAIN.at([role, usize::from(here & guarded != 0)]));
        }
    }
}

#[inline(always)]
fn near_enemies(board: &Board, rules: &CaptureRules, list: &mut Features) {
    let (enemies, empty) = (board.side(1 - board.turn), !board.occupied());
    let nearby = neighbours(enemies) | neighbours(neighbours(enemies));
    for square in ones(board.side(board.turn) & nearby) {
        let (role, around) = (role_at(board, rules, square), AROUND[square % 32]);
        for other in ones((around | neighbours(around)) & enemies) {
            let between = around & AROUND[other % 32];
            let open = usize::from(between & (empty | board.face_down) != 0)
                + usize::from(between & empty != 0);
            let relation = usize::from(between != 0) + open;
            list.add(NEAR.at([role, role_at(board, rules, other), relation]));
        }
    }
}

#[inline(always)]
fn blind_attacks(
    board: &Board,
    rules: &CaptureRules,
    summary: &MaterialSummary,
    side: usize,
    list: &mut Features,
) {
    for from in ones(board.side(board.turn ^ side)) {
        let (piece, targets) = (board.piece_at(from), board.blind_targets(rules, from));
        if targets == 0 {
            continue;
        }
        let who = if board.chain >> from & 1 == 1 { 2 } else { side };
        let prospects = summary.prospects[piece].into();
        list.add(BLIND.at([
            who,
            rules.roles[piece % 8],
            prospects,
            targets.count_ones() as usize - 1,
        ]));
        let mut beyond = 0;
        for target in ones(if rules.variant.chain { targets } else { 0 }) {
            beyond |= board.victims_of(rules, piece, target);
        }
        for victim in ones(beyond) {
            list.add(BEYOND.at([who, prospects, role_at(board, rules, victim)]));
        }
    }
}

/// The squares of a side's pieces that capture from afar.
#[inline(always)]
fn ranged_attackers(board: &Board, rules: &CaptureRules, side: usize) -> u32 {
    let of = |kind: usize, is_ranged: bool| board.bits[side + kind] * u32::from(is_ranged);
    of(CANNON, rules.cannon_jumps)
        | of(CHARIOT, rules.chariot_rushes)
        | of(HORSE, rules.horse_captures_diagonally)
}

/// `[n][kind]`: where the enemies that outrank a kind can capture after `n` moves.
#[inline(always)]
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

#[inline(always)]
fn pairs(board: &Board, rules: &CaptureRules, summary: &MaterialSummary, list: &mut Features) {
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
            list.add(PAIR.at([hunter, usize::from(prey_side) - 1, files, ranks]));
        }
    }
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
