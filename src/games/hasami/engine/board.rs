//! A Hasami position laid out for searching, and its moves.

use super::set::Set;
use crate::engine::transposition::keys;
use crate::games::hasami::rules::{Colour, Jump, Position, Preset, Variant};
use crate::rules::{Square, Step};

/// By side and square; the last stands for the turn.
static KEYS: [u64; 2 * 512] = keys();

fn key(side: usize, square: i32) -> u64 {
    KEYS[(side * 512 + square as usize) % KEYS.len()]
}

/// `from * 512 + to`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Move(pub u32);

impl Move {
    pub const fn new(from: i32, to: i32) -> Self {
        Self((from * 512 + to) as u32)
    }

    pub const fn from(self) -> i32 {
        (self.0 / 512) as i32
    }

    pub const fn to(self) -> i32 {
        (self.0 % 512) as i32
    }

    pub const fn step<const W: usize>(self) -> Step {
        Step::Move { from: Set::<W>::square(self.from()), to: Set::<W>::square(self.to()) }
    }

    pub const fn of<const W: usize>(step: Step) -> Option<Self> {
        let Step::Move { from, to } = step else { return None };
        Some(Self::new(Set::<W>::index(from), Set::<W>::index(to)))
    }
}

/// What no move changes.
#[derive(Clone, Copy)]
pub struct Field<const W: usize> {
    pub variant: Variant,
    pub all: Set<W>,
    pub edges: Set<W>,
    pub corners: Set<W>,
    /// By side: the squares outside its starting rows.
    pub abroad: [Set<W>; 2],
}

impl<const W: usize> Field<W> {
    pub fn new(variant: Variant) -> Self {
        let (size, rows) = (variant.size, variant.home_rows());
        let squares = |wanted: &dyn Fn(u8, u8) -> bool| {
            let all = (0..size).flat_map(|file| (0..size).map(move |rank| Square::new(file, rank)));
            Set::of(all.filter(|square| wanted(square.file(), square.rank())))
        };
        let outer = |line| line == 0 || line == size - 1;
        Self {
            variant,
            all: squares(&|_, _| true),
            edges: squares(&|file, rank| outer(file) || outer(rank)),
            corners: squares(&|file, rank| outer(file) && outer(rank)),
            abroad: [squares(&|_, rank| rank >= rows), squares(&|_, rank| rank < size - rows)],
        }
    }
}

#[derive(Clone, Copy)]
pub struct Board<const W: usize> {
    /// The stones of the side to move, then those of the side that waits.
    pub own: Set<W>,
    pub enemy: Set<W>,
    pub counts: [u8; 2],
    pub turn: usize,
    pub quiet: u16,
    pub key: u64,
}

impl<const W: usize> Board<W> {
    pub fn new(position: &Position, quiet: usize) -> Self {
        let stones = Colour::BOTH.map(|colour| Set::of(position.stones(colour).squares()));
        let turn = position.turn() as usize;
        let keys = (0..2).flat_map(|side| stones[side].indices().map(move |at| key(side, at)));
        let (own, enemy) = (stones[turn], stones[1 - turn]);
        Self {
            own,
            enemy,
            counts: [own.count() as u8, enemy.count() as u8],
            turn,
            quiet: quiet.min(10_000) as u16,
            key: keys.fold(key(1, 511) * turn as u64, |all, key| all ^ key),
        }
    }

    /// The same stones with the other side to move.
    #[inline]
    pub fn passed(&self) -> Self {
        Self {
            own: self.enemy,
            enemy: self.own,
            counts: [self.counts[1], self.counts[0]],
            turn: 1 - self.turn,
            quiet: self.quiet,
            key: self.key ^ key(1, 511),
        }
    }

    #[inline]
    pub fn empty(&self, field: &Field<W>) -> Set<W> {
        field.all & !(self.own | self.enemy)
    }

    #[inline]
    fn hurdles(&self, field: &Field<W>) -> Set<W> {
        match field.variant.jump {
            Jump::Any => self.own | self.enemy,
            Jump::Enemy => self.enemy,
            Jump::None => Set::NONE,
        }
    }

    /// The squares that any of these stones of the mover can go to.
    #[inline]
    pub fn reach(&self, field: &Field<W>, stones: Set<W>) -> Set<W> {
        let (empty, hurdles) = (self.empty(field), self.hurdles(field));
        let jumps =
            |from: Set<W>| Set::all_ways(|way| (from.shifted(way) & hurdles).shifted(way)) & empty;
        let mut landed = jumps(stones);
        let mut front = landed;
        while field.variant.multi_jump && front.any() {
            front = jumps(front) & !landed;
            landed = landed | front;
        }
        landed | Set::all_ways(|way| stones.long_runs(way, empty))
    }

    /// Visits the moves that end on one of `targets`.
    #[inline]
    pub fn each_move(&self, field: &Field<W>, targets: Set<W>, mut visit: impl FnMut(Move)) {
        if field.variant.multi_jump {
            for from in self.own.indices() {
                let reach = self.reach(field, Set::only(from)) & targets;
                reach.indices().for_each(|to| visit(Move::new(from, to)));
            }
            return;
        }
        let (empty, hurdles) = (self.empty(field), self.hurdles(field));
        Set::<W>::all_ways(|way| {
            let jumps = (self.own.shifted(way) & hurdles).shifted(way) & empty & targets;
            jumps.indices().for_each(|to| visit(Move::new(to - 2 * way, to)));
            let mut left = self.own.long_runs(way, empty) & targets;
            let (mut front, mut distance) = (self.own, 0);
            while left.any() {
                (front, distance) = (front.shifted(way) & empty, distance + way);
                (front & left).indices().for_each(|to| visit(Move::new(to - distance, to)));
                left = left & !front;
            }
            Set::NONE
        });
    }

    #[inline]
    pub fn moved(&self, field: &Field<W>, mv: Move) -> Self {
        let (mut next, landed) = (*self, Set::only(mv.to()));
        next.own = next.own ^ Set::only(mv.from()) ^ landed;
        next.key ^= key(self.turn, mv.from()) ^ key(self.turn, mv.to());
        next.quiet += 1;
        if (landed.neighbours() & self.enemy).any() {
            for stone in next.captured_by(field, landed).indices() {
                next.enemy = next.enemy ^ Set::only(stone);
                next.key ^= key(1 - self.turn, stone);
                next.counts[1] -= 1;
                next.quiet = 0;
            }
        }
        next.passed()
    }

    fn captured_by(&self, field: &Field<W>, landed: Set<W>) -> Set<W> {
        let mut captured = Set::all_ways(|way| {
            let run = landed.runs(way, self.enemy);
            if (run.shifted(way) & self.own).any() { run } else { Set::NONE }
        });
        let beside = landed.neighbours() & self.enemy;
        let corner = beside & field.corners;
        if corner.any() && !(corner.neighbours() & field.all & !self.own).any() {
            captured = captured | corner;
        }
        if field.variant.preset == Preset::Japan {
            for stone in beside.indices() {
                captured = captured | self.smothered(field, Set::only(stone));
            }
        }
        captured
    }

    /// The enemy group grown from `group`, if it touches an edge and has no empty neighbour.
    fn smothered(&self, field: &Field<W>, mut group: Set<W>) -> Set<W> {
        while !(group.neighbours() & self.empty(field)).any() {
            let grown = group | group.neighbours() & self.enemy;
            if grown == group {
                return if (group & field.edges).any() { group } else { Set::NONE };
            }
            group = grown;
        }
        Set::NONE
    }

    /// The empty squares where a stone of the mover might capture.
    #[inline]
    pub fn capture_squares(&self, field: &Field<W>) -> Set<W> {
        let mut squares = Set::all_ways(|way| self.own.runs(way, self.enemy).shifted(way));
        let cornered = self.enemy & field.corners & self.own.neighbours();
        if cornered.any() {
            squares = squares | cornered.neighbours();
        }
        if field.variant.preset == Preset::Japan {
            squares = squares | (self.enemy & field.edges & self.own.neighbours()).neighbours();
        }
        squares & self.empty(field)
    }
}
