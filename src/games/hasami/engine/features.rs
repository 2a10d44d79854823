//! The network's inputs that depend on the whole board: the rules, the material, and what each side
//! can reach. Side 0 is the one to move.

use super::board::{Board, Geometry};
use super::lines::Lines;
use super::patterns;
use super::set::SquareSet;
use crate::engine::Features;
use crate::engine::network::Block;
use crate::games::hasami::rules::{Jump, Preset, Variant};

/// Under `dai`: diagonal fives, horizontal fives. Otherwise: `japan`.
const GOAL: Block<2> = Block::new(patterns::END, [2, 2]);
/// One for each way in which the jumps differ from the preset's: of enemies, of friends, in series.
const JUMPS: Block<1> = Block::new(GOAL.end(), [3]);
/// One for each of the sizes 9, 10, 12 and 15 that the board reaches.
const SIZE: Block<1> = Block::new(JUMPS.end(), [4]);
/// `japan`, side, which stone of its lead: one for each.
const LEAD: Block<3> = Block::new(SIZE.end(), [2, 2, 4]);
/// `japan`, side, how many stones it can lose before it has lost.
const SPARE: Block<3> = Block::new(LEAD.end(), [2, 2, 16]);
/// Side, what is counted, how many there are.
const TALLY: Block<3> = Block::new(SPARE.end(), [2, TALLIES, 10]);
/// For each open window with two stones, and any with more: side, kind of line, state, gaps that
/// the side can fill from outside it, gaps that the enemy can fill.
const SUPPLY: Block<5> = Block::new(TALLY.end(), [2, LINE_KINDS, STATES, 4, 4]);
/// Side, kind of line, state, a stone of it can be captured, a blocker can.
const TENSION: Block<5> = Block::new(SUPPLY.end(), [2, LINE_KINDS, STATES, 2, 2]);
/// For each stone that is pinned, or blocks a line: side; zone; pinned, or can be captured; the line
/// that it is in; blocks; a friend could take its place; an enemy could.
const AT_STAKE: Block<7> = Block::new(TENSION.end(), [2, 6, 3, 3, 2, 2, 2]);
pub const FEATURES: usize = AT_STAKE.end();

const TALLIES: usize = 8;
/// Along the rank before its own home, which refills it at once; along the next; along any other;
/// along a file from its home; along a file elsewhere; and diagonal.
const LINE_KINDS: usize = 6;
/// An open two; a three with no blocker, one or two; a four with none or one.
const STATES: usize = 6;

/// The inputs that stay the same all game.
pub fn rules(variant: Variant, features: &mut Features) {
    let is_dai = variant.is_won_by_five();
    features.add(GOAL.at(if is_dai {
        [variant.diagonal.into(), variant.horizontal.into()]
    } else {
        [0, usize::from(variant.preset == Preset::Japan)]
    }));
    features.add_if((variant.jump == Jump::None) == is_dai, JUMPS.at([0]));
    features.add_if((variant.jump == Jump::Any) != is_dai, JUMPS.at([1]));
    features.add_if(variant.multi_jump && variant.jump != Jump::None, JUMPS.at([2]));
    for (at, size) in [9, 10, 12, 15].into_iter().enumerate() {
        features.add_if(variant.size >= size, SIZE.at([at]));
    }
}

/// What one side could do, if it were to move.
pub struct Mobility<const W: usize> {
    pub reach: SquareSet<W>,
    /// For a window along a rank, and along a file: the reach of stones that cannot be in it.
    supply: [SquareSet<W>; 2],
    /// The occupied squares that it could reach if they were empty.
    covered: SquareSet<W>,
    /// The empty squares where a stone would capture, the enemies that it would capture there, and
    /// those of them that can be captured now.
    ambushes: SquareSet<W>,
    pinned: SquareSet<W>,
    pub victims: SquareSet<W>,
}

impl<const W: usize> Mobility<W> {
    pub const NONE: Self = {
        let none = SquareSet::NONE;
        Self {
            reach: none,
            supply: [none; 2],
            covered: none,
            ambushes: none,
            pinned: none,
            victims: none,
        }
    };

    #[inline(always)]
    pub fn of(view: &Board<W>, geometry: &Geometry<W>) -> Self {
        let (own, up, empty) = (view.own, SquareSet::<W>::STRIDE, view.empty(geometry));
        let sideways = view.sight(geometry, own, 1) | view.sight(geometry, own, -1);
        let along_files = view.sight(geometry, own, up) | view.sight(geometry, own, -up);
        let at_home = own & !geometry.abroad[view.turn];
        let from_home = match view.turn {
            0 => view.sight(geometry, at_home, up),
            _ => view.sight(geometry, at_home, -up),
        };
        let in_series = if geometry.variant.multi_jump {
            view.earlier_landings(geometry, own)
        } else {
            SquareSet::NONE
        };
        let reach = (sideways | along_files | in_series) & empty;
        let (mut ambushes, mut pinned) = (SquareSet::NONE, SquareSet::NONE);
        let victims = SquareSet::all_directions(
            #[inline(always)]
            |direction| {
                let flanked = own.runs(direction, view.enemy);
                let landings = flanked.shifted(direction) & empty;
                ambushes = ambushes | landings;
                pinned = pinned | landings.shifted(-direction);
                (landings & reach).runs(-direction, view.enemy)
            },
        );
        let supply = [along_files & empty | in_series, (sideways | from_home) & empty | in_series];
        // A neighbour along the rank is usually part of the same line, so it does not count.
        let covered = (along_files | sideways & !own.shifted(1) & !own.shifted(-1)) & !empty;
        Self { reach, supply, covered, ambushes, pinned: pinned | victims, victims }
    }
}

struct Side<'a, const W: usize> {
    index: usize,
    view: &'a Board<W>,
    geometry: &'a Geometry<W>,
    lines: &'a Lines<W>,
    enemy_lines: &'a Lines<W>,
    own: &'a Mobility<W>,
    enemy: &'a Mobility<W>,
}

impl<const W: usize> Side<'_, W> {
    #[inline(always)]
    fn counts(&self, features: &mut Features) {
        let Self { index, view, geometry, lines, own, enemy, .. } = *self;
        let (japan, up) =
            (usize::from(geometry.variant.preset == Preset::Japan), SquareSet::<W>::STRIDE);
        for stone in 0..view.counts[0].saturating_sub(view.counts[1]) {
            features.add(LEAD.at([japan, index, stone.into()]));
        }
        let spare = view.counts[0].saturating_sub(geometry.losing_count());
        features.add(SPARE.at([japan, index, spare.into()]));
        let flankable = own.reach.shifted(1) & own.reach.shifted(-1)
            | own.reach.shifted(up) & own.reach.shifted(-up);
        let abroad = view.own & geometry.abroad[view.turn];
        let tallies: [usize; TALLIES] = [
            own.reach.count() * 12 / usize::from(geometry.variant.size).pow(2),
            own.victims.count(),
            (own.ambushes & !own.reach).count(),
            (flankable & view.enemy).count(),
            (abroad & !view.empty(geometry).neighbours()).count(),
            (lines.threes & own.reach).count(),
            (lines.crossings & own.reach & !enemy.reach).count(),
            (lines.crossings & own.reach).count(),
        ];
        for (what, count) in tallies.into_iter().enumerate() {
            features.add(TALLY.at([index, what, count]));
        }
    }

    #[inline(always)]
    fn stones(&self, features: &mut Features) {
        let Self { index, view, geometry, lines, enemy_lines, own, enemy } = *self;
        let (blocking, last) = (enemy_lines.blocked(), i32::from(geometry.variant.size) - 1);
        for at in (view.own & (enemy.pinned | blocking)).indices() {
            let rank = at / SquareSet::<W>::STRIDE;
            let rank = if view.turn == 0 { rank } else { last - rank };
            // Its home, the next rank, the middle, the two ranks before the enemy's home, and that.
            let zone = [rank > 1, rank > 2, rank >= last - 3, rank >= last - 2, rank >= last - 1];
            let has = |set: SquareSet<W>| usize::from(set.has(at));
            features.add(AT_STAKE.at([
                index,
                zone.into_iter().map(usize::from).sum(),
                has(enemy.pinned) + has(enemy.victims),
                has(lines.twos) + has(lines.threes),
                has(blocking),
                has(own.covered),
                has(enemy.covered),
            ]));
        }
    }

    #[inline(always)]
    fn line_kind(&self, line: usize, start: i32) -> usize {
        let rank = (start / SquareSet::<W>::STRIDE) as usize;
        let top = rank + if line == 0 { 0 } else { 4 };
        let last = usize::from(self.geometry.variant.size) - 1;
        let from_home = if self.view.turn == 0 { rank } else { last - top } - 2;
        match line {
            0 => from_home.min(2),
            1 => 3 + from_home.min(1),
            _ => 5,
        }
    }

    #[inline(always)]
    fn windows<const LINE: usize>(&self, features: &mut Features) {
        let Self { index, view, lines, own, enemy, .. } = *self;
        let (windows, direction) = (&lines.windows[LINE], SquareSet::<W>::LINES[LINE]);
        let supply = own.supply.get(LINE).unwrap_or(&own.reach);
        let is_tense = (own.victims | enemy.victims).any();
        for start in (windows.two & windows.open | windows.three).indices() {
            let first_state =
                usize::from(windows.three.has(start)) + 3 * usize::from(windows.four.has(start));
            let state = first_state + view.enemy.count_in_five(start, direction);
            let kind = self.line_kind(LINE, start);
            let supplied = supply.count_in_five(start, direction);
            let contested = enemy.reach.count_in_five(start, direction);
            features.add(SUPPLY.at([index, kind, state, supplied, contested]));
            if is_tense {
                let exposed = enemy.victims.count_in_five(start, direction);
                let loose = own.victims.count_in_five(start, direction);
                features
                    .add_if(exposed + loose > 0, TENSION.at([index, kind, state, exposed, loose]));
            }
        }
    }
}

/// The inputs that any move may change. `lines` and `mobility` are the mover's, then the enemy's.
#[inline(always)]
pub fn position<const W: usize>(
    board: &Board<W>,
    geometry: &Geometry<W>,
    lines: &[Lines<W>; 2],
    mobility: &[Mobility<W>; 2],
    features: &mut Features,
) {
    for (index, view) in [board, &board.passed()].into_iter().enumerate() {
        let (own, enemy) = (&mobility[index], &mobility[1 - index]);
        let side = Side {
            index,
            view,
            geometry,
            lines: &lines[index],
            enemy_lines: &lines[1 - index],
            own,
            enemy,
        };
        side.counts(features);
        side.stones(features);
        side.windows::<0>(features);
        side.windows::<1>(features);
        side.windows::<2>(features);
        side.windows::<3>(features);
    }
}
