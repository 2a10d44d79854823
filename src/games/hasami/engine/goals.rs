//! Who has won a Hasami position, and who is about to.

use super::board::{Board, Geometry, Move};
use super::set::SquareSet;
use crate::games::hasami::rules::Preset;

/// Windows of five squares along one direction, each marked at its first square.
pub struct Windows<const W: usize> {
    /// `[n]`: those with more than `n` of the mover's stones.
    pub over: [SquareSet<W>; 5],
    /// Those that would count as a five, and those of them that hold no enemy.
    pub valid: SquareSet<W>,
    pub open: SquareSet<W>,
    pub direction: i32,
}

impl<const W: usize> Windows<W> {
    /// All the squares of these windows.
    #[inline]
    pub fn squares(&self, starts: SquareSet<W>) -> SquareSet<W> {
        let two = starts | starts.shifted(self.direction);
        two | two.shifted(2 * self.direction) | starts.shifted(4 * self.direction)
    }
}

#[inline]
fn starts_of_five<const W: usize>(squares: SquareSet<W>, direction: i32) -> SquareSet<W> {
    let two = squares & squares.shifted(-direction);
    two & two.shifted(-2 * direction) & squares.shifted(-4 * direction)
}

impl<const W: usize> Geometry<W> {
    /// The union of what `each` gives for the directions in which five win.
    #[inline]
    pub fn along_lines(&self, mut each: impl FnMut(i32) -> SquareSet<W>) -> SquareSet<W> {
        if self.variant.preset != Preset::Dai {
            return SquareSet::NONE;
        }
        let mut all = each(SquareSet::<W>::STRIDE);
        if self.variant.horizontal {
            all = all | each(1);
        }
        if self.variant.diagonal {
            all = all | each(SquareSet::<W>::STRIDE - 1) | each(SquareSet::<W>::STRIDE + 1);
        }
        all
    }

    /// A side with this many stones or fewer has lost.
    pub const fn losing_count(&self) -> u8 {
        match self.variant.preset {
            Preset::Dai => 4,
            Preset::Capture => 1,
            Preset::Japan => self.variant.size - 5,
        }
    }
}

impl<const W: usize> Board<W> {
    /// The usual directions are spelled out, because a constant shift is far quicker.
    #[inline]
    pub fn windows(&self, geometry: &Geometry<W>, direction: i32) -> Windows<W> {
        match direction {
            1 => self.windows_along(geometry, 1),
            _ if direction == SquareSet::<W>::STRIDE => {
                self.windows_along(geometry, SquareSet::<W>::STRIDE)
            }
            _ => self.windows_along(geometry, direction),
        }
    }

    #[expect(clippy::inline_always, reason = "each caller has its own constant")]
    #[inline(always)]
    fn windows_along(&self, geometry: &Geometry<W>, direction: i32) -> Windows<W> {
        let abroad = geometry.abroad[self.turn];
        let mut over = [SquareSet::NONE; 5];
        for place in 0..5 {
            let stone = (self.own & abroad).shifted(-place * direction);
            for count in (1..5).rev() {
                over[count] = over[count] | over[count - 1] & stone;
            }
            over[0] = over[0] | stone;
        }
        let valid = starts_of_five(abroad, direction);
        let open = starts_of_five(abroad & !self.enemy, direction);
        Windows { over, valid, open, direction }
    }

    /// The empty squares of the mover's open windows that hold at least this many stones.
    #[inline]
    pub fn gaps(&self, geometry: &Geometry<W>, stones: usize) -> SquareSet<W> {
        let gaps = geometry.along_lines(|direction| {
            let windows = self.windows(geometry, direction);
            let starts = windows.open & windows.over[stones - 1];
            if starts.any() { windows.squares(starts) } else { SquareSet::NONE }
        });
        gaps & !self.own
    }

    /// The side that just moved has reached its goal.
    #[inline]
    pub fn is_lost(&self, geometry: &Geometry<W>) -> bool {
        let abroad = self.enemy & geometry.abroad[1 - self.turn];
        self.counts[0] <= geometry.losing_count()
            || geometry.along_lines(|direction| starts_of_five(abroad, direction)).any()
    }

    /// The side to move still leads by three after the opponent's reply.
    #[inline]
    pub fn has_kept_lead(&self, geometry: &Geometry<W>) -> bool {
        geometry.variant.preset == Preset::Japan && self.counts[0] >= self.counts[1] + 3
    }

    /// A move that makes five or leaves the enemy too few stones.
    #[inline]
    pub fn winning_move(&self, geometry: &Geometry<W>) -> Option<Move> {
        let has_four = (self.own & geometry.abroad[self.turn]).count() >= 4;
        let mut targets = if has_four { self.gaps(geometry, 4) } else { SquareSet::NONE };
        // A capture of more than four stones at once is left to the search.
        if self.counts[1] <= geometry.losing_count() + 4 {
            targets = targets | self.capture_squares(geometry);
        }
        let mut winning = None;
        if targets.any() {
            self.each_move(geometry, targets, |mv| {
                if winning.is_none() && self.moved(geometry, mv).is_lost(geometry) {
                    winning = Some(mv);
                }
            });
        }
        winning
    }

    /// Where a move must end if it is to stop the enemy's winning `threat`.
    #[inline]
    pub fn defences(&self, geometry: &Geometry<W>, threat: Move) -> SquareSet<W> {
        let (from, to) = (threat.from(), threat.to());
        let wins_by_capture = self.counts[0] <= geometry.losing_count() + 4;
        if wins_by_capture || geometry.variant.multi_jump {
            return geometry.all;
        }
        let stride =
            if (to - from).abs() < SquareSet::<W>::STRIDE { 1 } else { SquareSet::<W>::STRIDE };
        let direction = stride * (to - from).signum();
        let path = (1..=(to - from) / direction)
            .fold(SquareSet::NONE, |all, by| all | SquareSet::only(from + by * direction));
        // If the threat jumps one of our stones, any move of that stone stops it.
        if (path & self.own).any() { geometry.all } else { path | self.capture_squares(geometry) }
    }
}
