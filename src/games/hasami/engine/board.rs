//! A Hasami position laid out for searching, and its moves.
//!
//! It repeats the rules' moves on sets as narrow as the board allows, with an incremental hash
//! key. `tests.rs` checks that the two agree in every variant.

use super::lines::starts_of_five;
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
    /// By side and direction: the first squares of the fives that would win.
    pub windows: [[SquareSet<W>; 4]; 2],
}

impl<const W: usize> Geometry<W> {
    pub fn new(variant: Variant) -> Self {
        let (size, rows) = (variant.size, variant.home_rows());
        let squares = |wanted: &dyn Fn(u8, u8) -> bool| {
            let all = (0..size).flat_map(|file| (0..size).map(move |rank| Square::new(file, rank)));
            SquareSet::of(all.filter(|square| wanted(square.file(), square.rank())))
        };
        let outer = |line| line == 0 || line == size - 1;
        let abroad = [squares(&|_, rank| rank >= rows), squares(&|_, rank| rank < size - rows)];
        let wins = [variant.horizontal, true, variant.diagonal, variant.diagonal];
        let windows = |abroad| {
            std::array::from_fn(|line| {
                if wins[line] && variant.is_won_by_five() {
                    starts_of_five(abroad, SquareSet::<W>::LINES[line])
                } else {
                    SquareSet::NONE
                }
            })
        };
        Self {
            variant,
            all: squares(&|_, _| true),
            edges: squares(&|file, rank| outer(file) || outer(rank)),
            corners: squares(&|file, rank| outer(file) && outer(rank)),
            abroad,
            windows: abroad.map(windows),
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
    #[inline(always)]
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

    #[inline(always)]
    pub fn empty(&self, geometry: &Geometry<W>) -> SquareSet<W> {
        geometry.all & !(self.own | self.enemy)
    }

    #[inline(always)]
    fn jumpable(&self, geometry: &Geometry<W>) -> SquareSet<W> {
        match geometry.variant.jump {
            Jump::Any => self.own | self.enemy,
            Jump::Enemy => self.enemy,
            Jump::None => SquareSet::NONE,
        }
    }

    /// The squares one jump of the mover away from these, whether empty or not.
    #[inline(always)]
    fn beyond_jump(&self, geometry: &Geometry<W>, from: SquareSet<W>) -> SquareSet<W> {
        let jumpable = self.jumpable(geometry);
        SquareSet::all_directions(|direction| {
            (from.shifted(direction) & jumpable).shifted(direction)
        })
    }

    /// The empty squares that a series of jumps links to these. There are none without `multi-jump`.
    pub fn earlier_landings(&self, geometry: &Geometry<W>, squares: SquareSet<W>) -> SquareSet<W> {
        let (mut landed, mut front) = (SquareSet::NONE, squares);
        while geometry.variant.multi_jump && front.any() {
            front = self.beyond_jump(geometry, front) & self.empty(geometry) & !landed;
            landed = landed | front;
        }
        landed
    }

    /// Where one slide or one jump in this direction would take any of these stones of the mover, if
    /// the last square were empty. Some may be off the board.
    #[inline(always)]
    pub fn sight(
        &self,
        geometry: &Geometry<W>,
        stones: SquareSet<W>,
        direction: i32,
    ) -> SquareSet<W> {
        let jumped = stones.shifted(direction) & self.jumpable(geometry);
        (stones | jumped | stones.long_runs(direction, self.empty(geometry))).shifted(direction)
    }

    /// The mover's stones that can go to an empty square.
    pub fn origins(&self, geometry: &Geometry<W>, to: i32) -> SquareSet<W> {
        let (landing, empty) = (SquareSet::only(to), self.empty(geometry));
        let slides = SquareSet::all_directions(|direction| {
            (landing | landing.long_runs(direction, empty)).shifted(direction)
        });
        let landings = landing | self.earlier_landings(geometry, landing);
        (slides | self.beyond_jump(geometry, landings)) & self.own
    }

    /// Visits the moves of `movers` that end on one of `targets`.
    #[inline(always)]
    pub fn each_move_of(
        &self,
        geometry: &Geometry<W>,
        movers: SquareSet<W>,
        targets: SquareSet<W>,
        mut visit: impl FnMut(Move),
    ) {
        if geometry.variant.multi_jump {
            for from in movers.indices() {
                let (stone, empty) = (SquareSet::only(from), self.empty(geometry));
                let slides = SquareSet::all_directions(|it| stone.long_runs(it, empty));
                let reach = (slides | self.earlier_landings(geometry, stone)) & targets;
                reach.indices().for_each(|to| visit(Move::new(from, to)));
            }
            return;
        }
        let (empty, jumpable) = (self.empty(geometry), self.jumpable(geometry));
        SquareSet::<W>::all_directions(
            #[inline(always)]
            |direction| {
                let jumps =
                    (movers.shifted(direction) & jumpable).shifted(direction) & empty & targets;
                jumps.indices().for_each(|to| visit(Move::new(to - 2 * direction, to)));
                let mut left = movers.long_runs(direction, empty) & targets;
                let (mut front, mut distance) = (movers, 0);
                while left.any() {
                    (front, distance) = (front.shifted(direction) & empty, distance + direction);
                    (front & left).indices().for_each(|to| visit(Move::new(to - distance, to)));
                    left = left & !front;
                }
                SquareSet::NONE
            },
        );
    }

    /// Visits the moves that end on one of `targets`.
    #[inline(always)]
    pub fn each_move(
        &self,
        geometry: &Geometry<W>,
        targets: SquareSet<W>,
        visit: impl FnMut(Move),
    ) {
        self.each_move_of(geometry, self.own, targets, visit);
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
    #[inline(always)]
    pub fn capture_squares(&self, geometry: &Geometry<W>) -> SquareSet<W> {
        let mut squares = SquareSet::all_directions(
            #[inline(always)]
            |direction| self.own.runs(direction, self.enemy).shifted(direction),
        );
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
