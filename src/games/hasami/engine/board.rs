//! A Hasami position laid out for searching, and its moves.
//!
//! It repeats the rules' moves on sets as narrow as the board allows, with an incremental hash
//! key. `tests.rs` checks that the two agree in every variant.

use super::set::SquareSet;
use crate::engine::transposition::zobrist_keys;
use crate::games::hasami::rules::{Colour, Jump, Position, Preset, Variant};
use crate::rules::{Square, Step};

/// By side and square; the last is for the turn.
static KEYS: [u64; 2 * 512] = zobrist_keys();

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
        Step::Move {
            from: SquareSet::<W>::square(self.from()),
            to: SquareSet::<W>::square(self.to()),
        }
    }

    pub const fn of<const W: usize>(step: Step) -> Option<Self> {
        let Step::Move { from, to } = step else { return None };
        Some(Self::new(SquareSet::<W>::index(from), SquareSet::<W>::index(to)))
    }
}

/// The sets of squares that depend only on the variant.
#[derive(Clone, Copy)]
pub struct Geometry<const W: usize> {
    pub variant: Variant,
    pub all: SquareSet<W>,
    pub edges: SquareSet<W>,
    pub corners: SquareSet<W>,
    /// By side: the squares outside its starting rows.
    pub abroad: [SquareSet<W>; 2],
}

impl<const W: usize> Geometry<W> {
    pub fn new(variant: Variant) -> Self {
        let (size, rows) = (variant.size, variant.home_rows());
        let squares = |wanted: &dyn Fn(u8, u8) -> bool| {
            let all = (0..size).flat_map(|file| (0..size).map(move |rank| Square::new(file, rank)));
            SquareSet::of(all.filter(|square| wanted(square.file(), square.rank())))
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
    pub own: SquareSet<W>,
    pub enemy: SquareSet<W>,
    pub counts: [u8; 2],
    pub turn: usize,
    pub quiet: u16,
    pub key: u64,
}

impl<const W: usize> Board<W> {
    pub fn new(position: &Position, quiet: usize) -> Self {
        let stones = Colour::BOTH.map(|colour| SquareSet::of(position.stones(colour).squares()));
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
    pub fn empty(&self, geometry: &Geometry<W>) -> SquareSet<W> {
        geometry.all & !(self.own | self.enemy)
    }

    #[inline]
    fn jumpable(&self, geometry: &Geometry<W>) -> SquareSet<W> {
        match geometry.variant.jump {
            Jump::Any => self.own | self.enemy,
            Jump::Enemy => self.enemy,
            Jump::None => SquareSet::NONE,
        }
    }

    /// The squares that any of these stones of the mover can go to.
    #[inline]
    pub fn reach(&self, geometry: &Geometry<W>, stones: SquareSet<W>) -> SquareSet<W> {
        let (empty, jumpable) = (self.empty(geometry), self.jumpable(geometry));
        let jumps = |from: SquareSet<W>| {
            SquareSet::all_directions(|direction| {
                (from.shifted(direction) & jumpable).shifted(direction)
            }) & empty
        };
        let mut landed = jumps(stones);
        let mut front = landed;
        while geometry.variant.multi_jump && front.any() {
            front = jumps(front) & !landed;
            landed = landed | front;
        }
        landed | SquareSet::all_directions(|direction| stones.long_runs(direction, empty))
    }

    /// Visits the moves that end on one of `targets`.
    #[inline]
    pub fn each_move(
        &self,
        geometry: &Geometry<W>,
        targets: SquareSet<W>,
        mut visit: impl FnMut(Move),
    ) {
        if geometry.variant.multi_jump {
            for from in self.own.indices() {
                let reach = self.reach(geometry, SquareSet::only(from)) & targets;
                reach.indices().for_each(|to| visit(Move::new(from, to)));
            }
            return;
        }
        let (empty, jumpable) = (self.empty(geometry), self.jumpable(geometry));
        SquareSet::<W>::all_directions(|direction| {
            let jumps =
                (self.own.shifted(direction) & jumpable).shifted(direction) & empty & targets;
            jumps.indices().for_each(|to| visit(Move::new(to - 2 * direction, to)));
            let mut left = self.own.long_runs(direction, empty) & targets;
            let (mut front, mut distance) = (self.own, 0);
            while left.any() {
                (front, distance) = (front.shifted(direction) & empty, distance + direction);
                (front & left).indices().for_each(|to| visit(Move::new(to - distance, to)));
                left = left & !front;
            }
            SquareSet::NONE
        });
    }

    #[inline]
    pub fn moved(&self, geometry: &Geometry<W>, mv: Move) -> Self {
        let (mut next, landed) = (*self, SquareSet::only(mv.to()));
        next.own = next.own ^ SquareSet::only(mv.from()) ^ landed;
        next.key ^= key(self.turn, mv.from()) ^ key(self.turn, mv.to());
        next.quiet += 1;
        if (landed.neighbours() & self.enemy).any() {
            for stone in next.captured_by(geometry, landed).indices() {
                next.enemy = next.enemy ^ SquareSet::only(stone);
                next.key ^= key(1 - self.turn, stone);
                next.counts[1] -= 1;
                next.quiet = 0;
            }
        }
        next.passed()
    }

    fn captured_by(&self, geometry: &Geometry<W>, landed: SquareSet<W>) -> SquareSet<W> {
        let mut captured = SquareSet::all_directions(|direction| {
            let run = landed.runs(direction, self.enemy);
            if (run.shifted(direction) & self.own).any() { run } else { SquareSet::NONE }
        });
        let beside = landed.neighbours() & self.enemy;
        let corner = beside & geometry.corners;
        if corner.any() && !(corner.neighbours() & geometry.all & !self.own).any() {
            captured = captured | corner;
        }
        if geometry.variant.preset == Preset::Japan {
            for stone in beside.indices() {
                captured = captured | self.surrounded_at_edge(geometry, SquareSet::only(stone));
            }
        }
        captured
    }

    /// The enemy group grown from `group`, if it touches an edge and has no empty neighbour.
    fn surrounded_at_edge(&self, geometry: &Geometry<W>, mut group: SquareSet<W>) -> SquareSet<W> {
        while !(group.neighbours() & self.empty(geometry)).any() {
            let grown = group | group.neighbours() & self.enemy;
            if grown == group {
                return if (group & geometry.edges).any() { group } else { SquareSet::NONE };
            }
            group = grown;
        }
        SquareSet::NONE
    }

    /// The empty squares where a stone of the mover might capture.
    #[inline]
    pub fn capture_squares(&self, geometry: &Geometry<W>) -> SquareSet<W> {
        let mut squares = SquareSet::all_directions(|direction| {
            self.own.runs(direction, self.enemy).shifted(direction)
        });
        let cornered = self.enemy & geometry.corners & self.own.neighbours();
        if cornered.any() {
            squares = squares | cornered.neighbours();
        }
        if geometry.variant.preset == Preset::Japan {
            squares = squares | (self.enemy & geometry.edges & self.own.neighbours()).neighbours();
        }
        squares & self.empty(geometry)
    }
}
