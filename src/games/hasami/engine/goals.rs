//! Who has won a Hasami position, and who is about to.

use super::board::{Board, Geometry, Move};
use super::lines::{Lines, squares_of, starts_of_five};
use super::set::SquareSet;
use crate::games::hasami::rules::Preset;

/// A capture of more stones at once is left for the search to find.
const LIKELY_CAPTURE: u8 = 4;

impl<const W: usize> Geometry<W> {
    /// A side with this many stones or fewer has lost.
    pub const fn losing_count(&self) -> u8 {
        match self.variant.preset {
            Preset::Dai | Preset::Balanced => 4,
            Preset::Capture => 1,
            Preset::Japan => self.variant.size - 5,
        }
    }
}

/// The moves that could stop a threat: those that end on `targets`, and any of `movers`.
#[derive(Clone, Copy)]
pub struct Defences<const W: usize> {
    pub targets: SquareSet<W>,
    pub movers: SquareSet<W>,
}

impl<const W: usize> Board<W> {
    /// The empty squares of the mover's open windows that hold at least this many stones.
    pub fn gaps(&self, geometry: &Geometry<W>, stones: usize) -> SquareSet<W> {
        let lines = Lines::of(self, geometry);
        let with_one = |all, line: usize| {
            let direction = SquareSet::<W>::LINES[line];
            let open = geometry.windows[self.turn][line] & lines.windows[line].open;
            all | squares_of(open & squares_of(self.own, -direction), direction)
        };
        !self.own
            & match stones {
                1 => (0..4).fold(SquareSet::NONE, with_one),
                2 => lines.twos,
                3 => lines.threes,
                _ => lines.fours,
            }
    }

    /// The side that just moved has reached its goal.
    #[inline]
    pub fn is_lost(&self, geometry: &Geometry<W>) -> bool {
        let five = |line: usize| {
            let starts = starts_of_five(self.enemy, SquareSet::<W>::LINES[line]);
            starts & geometry.windows[1 - self.turn][line]
        };
        self.counts[0] <= geometry.losing_count() || (five(0) | five(1) | five(2) | five(3)).any()
    }

    /// The side to move still leads by three after the opponent's reply.
    #[inline]
    pub fn has_kept_lead(&self, geometry: &Geometry<W>) -> bool {
        geometry.variant.preset == Preset::Japan && self.counts[0] >= self.counts[1] + 3
    }

    /// A move that makes five or leaves the enemy too few stones.
    pub fn winning_move(&self, geometry: &Geometry<W>) -> Option<Move> {
        self.winning_move_in(geometry, &Lines::of(self, geometry))
    }

    /// The same, given the mover's lines.
    #[inline(always)]
    pub fn winning_move_in(&self, geometry: &Geometry<W>, lines: &Lines<W>) -> Option<Move> {
        let mut targets = lines.fours & !self.own;
        if self.counts[1] <= geometry.losing_count() + LIKELY_CAPTURE {
            targets = targets | self.capture_squares(geometry);
        }
        if targets.any() { self.winning_move_to(geometry, targets) } else { None }
    }

    fn winning_move_to(&self, geometry: &Geometry<W>, targets: SquareSet<W>) -> Option<Move> {
        targets.indices().find_map(|to| {
            let mut moves = self.origins(geometry, to).indices().map(|from| Move::new(from, to));
            moves.find(|mv| self.moved(geometry, *mv).is_lost(geometry))
        })
    }

    /// What could stop the enemy's winning `threat`.
    pub fn defences(&self, geometry: &Geometry<W>, threat: Move) -> Defences<W> {
        let (from, to) = (threat.from(), threat.to());
        let (landing, empty) = (SquareSet::only(to), self.empty(geometry));
        let slide = SquareSet::all_directions(|direction| {
            let path = landing | landing.runs(direction, empty);
            if path.shifted(direction).has(from) { path } else { SquareSet::NONE }
        });
        // A jump is stopped where it lands, or by moving the stone that it passes.
        let waiting = self.passed();
        let (path, mut movers) = if slide.any() {
            (slide, SquareSet::NONE)
        } else {
            let landings = landing | waiting.earlier_landings(geometry, landing);
            (landings, landings.neighbours() & self.own)
        };
        let after = waiting.moved(geometry, threat);
        if after.quiet == 0 {
            movers = movers | self.own & !after.own;
            // Any stone may free a surrounded group, by stepping out of it or away from it.
            if geometry.variant.preset == Preset::Japan {
                movers = self.own;
            }
        }
        Defences { targets: path | self.capture_squares(geometry), movers }
    }
}
