//! The network's inputs for a Hasami position. Side 0 is the one to move.

use super::board::{Board, Geometry};
use super::set::SquareSet;
use crate::engine::network::Block;

/// Side: one for each stone of its lead.
pub const LEAD: Block<1> = Block::new(0, [2]);
/// Side, and how many stones it can lose before it has lost.
const SPARE: Block<2> = Block::new(LEAD.end(), [2, 12]);
/// Side, and the share of the board that it can reach.
const ROOM: Block<2> = Block::new(SPARE.end(), [2, 10]);
/// Each stone outside its starting rows: side, zone, files from the edge, what threatens it.
const STONE: Block<4> = Block::new(ROOM.end(), [2, ZONES, 4, 3]);

// The rest describe each window of five squares that holds two or more of a side's stones.

/// Side, kind of line, its stones less two, enemies in it.
pub const WINDOW: Block<4> = Block::new(STONE.end(), [2, LINE_KINDS, 3, 3]);
/// Side, kind of line, the five squares' contents.
const SHAPE: Block<3> = Block::new(WINDOW.end(), [2, LINE_KINDS, 243]);
/// Side, kind of line, stones less two, blocked or not, gaps that stones from home can fill, gaps
/// that the enemy can fill.
const SUPPLY: Block<6> = Block::new(SHAPE.end(), [2, LINE_KINDS, 3, 2, 4, 3]);
/// Side, kind of line, stones less two, blocked or not, a stone of it can be captured, a blocker
/// can.
const TENSION: Block<6> = Block::new(SUPPLY.end(), [2, LINE_KINDS, 3, 2, 2, 2]);
pub const FEATURES: usize = TENSION.end();

/// The four ranks at either end, and all between them.
const ZONES: usize = 9;
/// Along the rank before its own home, which refills it at once; along the next; along any other
/// rank; and across the ranks.
pub const LINE_KINDS: usize = 4;

/// For each number whose bits are five squares: its count, and those bits as a number in base 3,
/// read from either end.
static FIVES: [[usize; 3]; 32] = {
    let (mut table, mut case) = ([[0; 3]; 32], 0);
    while case < 32 * 5 {
        let (bits, place) = (case / 5, case as u32 % 5);
        if bits >> place & 1 == 1 {
            table[bits][0] += 1;
            table[bits][1] += 3_usize.pow(place);
            table[bits][2] += 3_usize.pow(4 - place);
        }
        case += 1;
    }
    table
};

/// What one side could do, if it were to move.
struct Mobility<const W: usize> {
    from_home: SquareSet<W>,
    reach: SquareSet<W>,
    victims: SquareSet<W>,
}

impl<const W: usize> Mobility<W> {
    #[inline]
    fn of(view: &Board<W>, geometry: &Geometry<W>) -> Self {
        let abroad = geometry.abroad[view.turn];
        let from_home = view.reach(geometry, view.own & !abroad);
        let reach = from_home | view.reach(geometry, view.own & abroad);
        let victims = SquareSet::all_directions(|direction| {
            let landings = view.own.runs(direction, view.enemy).shifted(direction) & reach;
            landings.runs(-direction, view.enemy)
        });
        Self { from_home, reach, victims }
    }
}

struct Side<'a, const W: usize> {
    index: usize,
    view: Board<W>,
    geometry: &'a Geometry<W>,
    own: &'a Mobility<W>,
    enemy: &'a Mobility<W>,
}

impl<const W: usize> Side<'_, W> {
    const fn last_line(&self) -> usize {
        self.geometry.variant.size as usize - 1
    }

    /// Counted from this side's own edge.
    const fn rank_of(&self, at: i32) -> usize {
        let rank = SquareSet::<W>::square(at).rank() as usize;
        if self.view.turn == 0 { rank } else { self.last_line() - rank }
    }

    #[inline]
    fn stones(&self, add: &mut impl FnMut(usize)) {
        let Self { index, view, geometry, own, enemy } = self;
        (view.counts[1]..view.counts[0]).for_each(|_| add(LEAD.at([*index])));
        add(SPARE.at([*index, view.counts[0].saturating_sub(geometry.losing_count()).into()]));
        add(ROOM.at([*index, own.reach.count() * 12 / (self.last_line() + 1).pow(2)]));
        let touched = view.enemy.neighbours();
        for at in (view.own & geometry.abroad[view.turn]).indices() {
            let (rank, file) = (self.rank_of(at), usize::from(SquareSet::<W>::square(at).file()));
            let zone = if rank < 4 { rank } else { 8 - (self.last_line() - rank).min(4) };
            let danger = usize::from(touched.has(at)) + usize::from(enemy.victims.has(at));
            add(STONE.at([*index, zone, file.min(self.last_line() - file), danger]));
        }
    }

    #[inline]
    fn windows(&self, direction: i32, add: &mut impl FnMut(usize)) {
        let Self { index, view, geometry, own, enemy } = self;
        let windows = view.windows(geometry, direction);
        for start in (windows.over[1] & windows.valid).indices() {
            let five = |set: &SquareSet<W>| FIVES[set.five(start, direction)];
            let ([stones, ahead, back], [blockers, theirs_ahead, theirs_back]) =
                (five(&view.own), five(&view.enemy));
            let line_kind = if direction == 1 { (self.rank_of(start) - 2).min(2) } else { 3 };
            let (side, stones) = (*index, stones - 2);
            let shape = (ahead + 2 * theirs_ahead).min(back + 2 * theirs_back);
            let (supplied, contested) = (five(&own.from_home)[0], five(&enemy.reach)[0]);
            let (exposed, loose) = (five(&enemy.victims)[0], five(&own.victims)[0]);
            add(WINDOW.at([side, line_kind, stones, blockers]));
            add(SHAPE.at([side, line_kind, shape]));
            add(SUPPLY.at([side, line_kind, stones, blockers, supplied, contested]));
            add(TENSION.at([side, line_kind, stones, blockers, exposed, loose]));
        }
    }
}

/// Tells `add` each feature, as often as it counts.
#[inline]
pub fn features<const W: usize>(
    board: &Board<W>,
    geometry: &Geometry<W>,
    mut add: impl FnMut(usize),
) {
    let views = [*board, board.passed()];
    let options = views.each_ref().map(|view| Mobility::of(view, geometry));
    for (index, view) in views.into_iter().enumerate() {
        let side = Side { index, view, geometry, own: &options[index], enemy: &options[1 - index] };
        side.stones(&mut add);
        geometry.along_lines(|direction| {
            side.windows(direction, &mut add);
            SquareSet::NONE
        });
    }
}
