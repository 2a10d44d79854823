//! What the evaluation is told of a Hasami position. Side 0 is the one to move.

use super::board::{Board, Field};
use super::set::Set;
use crate::engine::network::Block;

/// Side: one for each stone of its lead.
pub const LEAD: Block<1> = Block::new(0, [2]);
/// Side, and how many stones it can lose before it has lost.
const SPARE: Block<2> = Block::new(LEAD.end(), [2, 12]);
/// Side, and the share of the board that it can reach.
const ROOM: Block<2> = Block::new(SPARE.end(), [2, 10]);
/// Each stone outside its starting rows: side, zone, files from the edge, what threatens it.
const STONE: Block<4> = Block::new(ROOM.end(), [2, ZONES, 4, 3]);

// The rest describe each stretch of five that holds two or more of a side's stones.

/// Side, course, its stones less two, enemies in it.
pub const STRETCH: Block<4> = Block::new(STONE.end(), [2, COURSES, 3, 3]);
/// Side, course, the five squares' contents.
const SHAPE: Block<3> = Block::new(STRETCH.end(), [2, COURSES, 243]);
/// Side, course, stones less two, blocked or not, gaps that stones from home can fill, gaps that
/// the enemy can fill.
const SUPPLY: Block<6> = Block::new(SHAPE.end(), [2, COURSES, 3, 2, 4, 3]);
/// Side, course, stones less two, blocked or not, a stone of it can be captured, a blocker can.
const TENSION: Block<6> = Block::new(SUPPLY.end(), [2, COURSES, 3, 2, 2, 2]);
pub const FEATURES: usize = TENSION.end();

/// The four ranks at either end, and all between them.
const ZONES: usize = 9;
/// Along the rank before its own home, which refills it at once; along the next; along any other
/// rank; and across the ranks.
pub const COURSES: usize = 4;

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
struct Options<const W: usize> {
    from_home: Set<W>,
    reach: Set<W>,
    victims: Set<W>,
}

impl<const W: usize> Options<W> {
    #[inline]
    fn of(view: &Board<W>, field: &Field<W>) -> Self {
        let abroad = field.abroad[view.turn];
        let from_home = view.reach(field, view.own & !abroad);
        let reach = from_home | view.reach(field, view.own & abroad);
        let victims = Set::all_ways(|way| {
            let landings = view.own.runs(way, view.enemy).shifted(way) & reach;
            landings.runs(-way, view.enemy)
        });
        Self { from_home, reach, victims }
    }
}

struct Side<'a, const W: usize> {
    index: usize,
    view: Board<W>,
    field: &'a Field<W>,
    own: &'a Options<W>,
    enemy: &'a Options<W>,
}

impl<const W: usize> Side<'_, W> {
    const fn last_line(&self) -> usize {
        self.field.variant.size as usize - 1
    }

    /// Counted from this side's own edge.
    const fn rank_of(&self, at: i32) -> usize {
        let rank = Set::<W>::square(at).rank() as usize;
        if self.view.turn == 0 { rank } else { self.last_line() - rank }
    }

    #[inline]
    fn stones(&self, add: &mut impl FnMut(usize)) {
        let Self { index, view, field, own, enemy } = self;
        (view.counts[1]..view.counts[0]).for_each(|_| add(LEAD.at([*index])));
        add(SPARE.at([*index, view.counts[0].saturating_sub(field.too_few()).into()]));
        add(ROOM.at([*index, own.reach.count() * 12 / (self.last_line() + 1).pow(2)]));
        let touched = view.enemy.neighbours();
        for at in (view.own & field.abroad[view.turn]).indices() {
            let (rank, file) = (self.rank_of(at), usize::from(Set::<W>::square(at).file()));
            let zone = if rank < 4 { rank } else { 8 - (self.last_line() - rank).min(4) };
            let danger = usize::from(touched.has(at)) + usize::from(enemy.victims.has(at));
            add(STONE.at([*index, zone, file.min(self.last_line() - file), danger]));
        }
    }

    #[inline]
    fn stretches(&self, direction: i32, add: &mut impl FnMut(usize)) {
        let Self { index, view, field, own, enemy } = self;
        let stretches = view.stretches(field, direction);
        for start in (stretches.over[1] & stretches.valid).indices() {
            let five = |set: &Set<W>| FIVES[set.five(start, direction)];
            let ([stones, ahead, back], [blockers, theirs_ahead, theirs_back]) =
                (five(&view.own), five(&view.enemy));
            let course = if direction == 1 { (self.rank_of(start) - 2).min(2) } else { 3 };
            let (side, stones) = (*index, stones - 2);
            let shape = (ahead + 2 * theirs_ahead).min(back + 2 * theirs_back);
            let (supplied, contested) = (five(&own.from_home)[0], five(&enemy.reach)[0]);
            let (exposed, loose) = (five(&enemy.victims)[0], five(&own.victims)[0]);
            add(STRETCH.at([side, course, stones, blockers]));
            add(SHAPE.at([side, course, shape]));
            add(SUPPLY.at([side, course, stones, blockers, supplied, contested]));
            add(TENSION.at([side, course, stones, blockers, exposed, loose]));
        }
    }
}

/// Tells `add` each feature, as often as it counts.
#[inline]
pub fn features<const W: usize>(board: &Board<W>, field: &Field<W>, mut add: impl FnMut(usize)) {
    let views = [*board, board.passed()];
    let options = views.each_ref().map(|view| Options::of(view, field));
    for (index, view) in views.into_iter().enumerate() {
        let side = Side { index, view, field, own: &options[index], enemy: &options[1 - index] };
        side.stones(&mut add);
        field.along_lines(|direction| {
            side.stretches(direction, &mut add);
            Set::NONE
        });
    }
}
