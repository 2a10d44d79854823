//! The network's inputs that a move changes only nearby: each stone's place, and the contents of
//! each stretch of five squares. The search updates their sums from one position to the next.
//!
//! They are seen from one side, whose edge is at the bottom. Stones at home count only beside one
//! that is not, so the start has no inputs, and a large board looks like a small one.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::board::{Board, Geometry};
use super::set::SquareSet;
use crate::engine::Features;
use crate::engine::network::{Block, LANES, NO_FEATURE, Network, Sums};
use crate::games::hasami::rules::Variant;

/// Each stone outside its starting rows: side, zone, files from the edge.
const STONE: Block<3> = Block::new(NO_FEATURE + 1, [2, ZONES, 4]);
/// File or diagonal, where it lies between the two edges, its contents.
const ACROSS_RANKS: Block<3> = Block::new(STONE.end(), [2, 5, CONTENTS]);
/// The zone, or where such fives do not win, the third of the board; its contents, either way round.
const ALONG_RANK: Block<2> = Block::new(ACROSS_RANKS.end(), [ZONES + 3, 135]);
pub const END: usize = ALONG_RANK.end();

/// The four ranks at either end, and all between them.
const ZONES: usize = 9;
/// Five squares as a number in base 3: 1 is the side's own stone, and 2 an enemy.
const CONTENTS: usize = 243;
const KINDS: usize = 2 * 5 + ZONES + 3;

/// By the number of starting rows less one, the kind of stretch and its contents: the feature.
static FEATURES: LazyLock<[[[u16; 256]; KINDS]; 2]> = LazyLock::new(|| {
    let digits = |contents: usize| [0, 1, 2, 3, 4].map(|at| contents / 3_usize.pow(at) % 3);
    let reversed = |contents| digits(contents).into_iter().fold(0, |all, digit| all * 3 + digit);
    let unmirrored: Vec<_> = (0..CONTENTS).filter(|it| *it <= reversed(*it)).collect();
    let feature = |rows: usize, kind: usize, contents: usize| {
        // As on 9 by 9, where each kind is at its own rank.
        let rank = |place: usize| match kind {
            0..10 => kind % 5 + place,
            10..19 => kind - 10,
            _ => (kind - 19) * 4,
        };
        let is_abroad = |(place, digit)| {
            digit == 1 && rank(place) >= rows || digit == 2 && rank(place) < ZONES - rows
        };
        if contents >= CONTENTS || !digits(contents).into_iter().enumerate().any(is_abroad) {
            NO_FEATURE
        } else if kind < 10 {
            ACROSS_RANKS.at([kind / 5, kind % 5, contents])
        } else {
            let either_way = contents.min(reversed(contents));
            ALONG_RANK.at([kind - 10, unmirrored.partition_point(|it| *it < either_way)])
        }
    };
    [1, 2].map(|rows| {
        std::array::from_fn(|kind| std::array::from_fn(|it| feature(rows, kind, it) as u16))
    })
});

/// A stretch that a square is part of.
#[derive(Clone, Copy)]
struct Member {
    stretch: u16,
    kind: u8,
    /// The square's place value in the stretch's contents.
    power: u8,
}

#[derive(Clone, Default)]
struct SquareInputs {
    /// For the side's own stone, and for an enemy.
    stone: [u16; 2],
    stretches: ArrayVec<Member, 20>,
}

/// The inputs that each square takes part in.
pub struct Patterns<const W: usize> {
    squares: Vec<SquareInputs>,
    features: &'static [[u16; 256]; KINDS],
    last_rank: i32,
}

/// One side's view of a position.
#[derive(Clone, Copy)]
pub struct View<const W: usize> {
    pub sums: Sums,
    /// The side's own, then the enemy's.
    stones: [SquareSet<W>; 2],
    /// By direction and first square.
    contents: [[[u8; 128]; W]; 4],
}

impl<const W: usize> View<W> {
    pub const EMPTY: Self =
        Self { sums: [0; LANES], stones: [SquareSet::NONE; 2], contents: [[[0; _]; _]; _] };

    #[inline(always)]
    pub fn shows(&self, stones: [SquareSet<W>; 2]) -> bool {
        self.stones == stones
    }
}

impl<const W: usize> Patterns<W> {
    pub fn new(geometry: &Geometry<W>) -> Self {
        let Variant { size, horizontal, diagonal, .. } = geometry.variant;
        let (last, rows) = (usize::from(size) - 1, usize::from(geometry.variant.home_rows()));
        let zone = |rank: usize| if rank < 4 { rank } else { 8 - (last - rank).min(4) };
        let mut squares = vec![SquareInputs::default(); 128 * W];
        for at in geometry.all.indices() {
            let square = SquareSet::<W>::square(at);
            let (file, rank) = (usize::from(square.file()), usize::from(square.rank()));
            let stone = |side: usize| {
                if geometry.abroad[side].has(at) {
                    STONE.at([side, zone(rank), file.min(last - file)]) as u16
                } else {
                    NO_FEATURE as u16
                }
            };
            squares[at as usize].stone = [stone(0), stone(1)];
            let lines = SquareSet::<W>::LINES.into_iter().take(if diagonal { 4 } else { 2 });
            for (line, direction) in lines.enumerate() {
                let members = [0, 1, 2, 3, 4].map(|place| at + place * direction);
                if !members.iter().all(|member| geometry.all.has(*member)) {
                    continue;
                }
                let kind = match line {
                    0 if horizontal => 10 + zone(rank),
                    0 => 19 + usize::from(rank >= rows) + usize::from(rank > last - rows),
                    _ if rank < 2 => line.min(2) * 5 - 5 + rank,
                    _ => line.min(2) * 5 - 1 - (last - rank - 4).min(2),
                };
                let stretch = (line * 128 * W) as u16 + at as u16;
                for (member, power) in members.into_iter().zip([1, 3, 9, 27, 81]) {
                    let part = Member { stretch, kind: kind as u8, power };
                    squares[member as usize].stretches.push(part);
                }
            }
        }
        Self { squares, features: &FEATURES[rows - 1], last_rank: last as i32 }
    }

    /// Tells `replace` each input that goes and the one that comes, as `side`'s view is changed
    /// to show `stones`.
    #[inline(always)]
    fn changes(
        &self,
        view: &mut View<W>,
        side: usize,
        stones: [SquareSet<W>; 2],
        mut replace: impl FnMut(usize, usize),
    ) {
        let (stride, before) = (SquareSet::<W>::STRIDE, view.stones);
        let contents = view.contents.as_flattened_mut().as_flattened_mut();
        let digit =
            |of: [SquareSet<W>; 2], at| u8::from(of[0].has(at)) + 2 * u8::from(of[1].has(at));
        for at in (before[0] ^ stones[0] | before[1] ^ stones[1]).indices() {
            let seen_at =
                if side == 0 { at } else { at + (self.last_rank - at / stride * 2) * stride };
            let (square, old, new) =
                (&self.squares[seen_at as usize], digit(before, at), digit(stones, at));
            let stone = [NO_FEATURE, square.stone[0].into(), square.stone[1].into()];
            replace(stone[usize::from(old)], stone[usize::from(new)]);
            for member in &square.stretches {
                let features = &self.features[usize::from(member.kind)];
                let contents = &mut contents[usize::from(member.stretch)];
                let gone = features[usize::from(*contents)];
                *contents = contents.wrapping_add(new.wrapping_sub(old).wrapping_mul(member.power));
                replace(gone.into(), features[usize::from(*contents)].into());
            }
        }
        view.stones = stones;
    }

    /// Changes `side`'s view to show `stones`, at a cost that grows with the difference.
    #[inline(always)]
    pub fn update(
        &self,
        view: &mut View<W>,
        side: usize,
        stones: [SquareSet<W>; 2],
        network: &Network,
    ) {
        let mut sums = view.sums;
        self.changes(
            view,
            side,
            stones,
            #[inline(always)]
            |gone, come| {
                network.remove(&mut sums, gone);
                network.add(&mut sums, come);
            },
        );
        view.sums = sums;
    }

    /// Lists the inputs as the side to move sees them.
    pub fn list(&self, board: &Board<W>, features: &mut Features) {
        let (mut view, mut counts) = (View::EMPTY, vec![0_i16; END]);
        self.changes(&mut view, board.turn, [board.own, board.enemy], |gone, come| {
            counts[gone] -= 1;
            counts[come] += 1;
        });
        for (feature, count) in counts.into_iter().enumerate().skip(NO_FEATURE + 1) {
            (0..count).for_each(|_| features.add(feature));
        }
    }
}
