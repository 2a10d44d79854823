//! Who has won a Hasami position, and who is about to.

use super::board::{Board, Field, Move};
use super::set::Set;
use crate::games::hasami::rules::Preset;

/// Stretches of five squares along one direction, each marked at its first square.
pub struct Stretches<const W: usize> {
    /// `[n]`: those with more than `n` of the mover's stones.
    pub over: [Set<W>; 5],
    /// Those that would count as a five, and those of them that hold no enemy.
    pub valid: Set<W>,
    pub open: Set<W>,
    pub direction: i32,
}

impl<const W: usize> Stretches<W> {
    /// All the squares of these stretches.
    #[inline]
    pub fn squares(&self, starts: Set<W>) -> Set<W> {
        let two = starts | starts.shifted(self.direction);
        two | two.shifted(2 * self.direction) | starts.shifted(4 * self.direction)
    }
}

#[inline]
fn starts_of_five<const W: usize>(squares: Set<W>, direction: i32) -> Set<W> {
    let two = squares & squares.shifted(-direction);
    two & two.shifted(-2 * direction) & squares.shifted(-4 * direction)
}

impl<const W: usize> Field<W> {
    /// Joins what `each` gives for the directions in which five win.
    #[inline]
    pub fn along_lines(&self, mut each: impl FnMut(i32) -> Set<W>) -> Set<W> {
        if self.variant.preset != Preset::Dai {
            return Set::NONE;
        }
        let mut all = each(Set::<W>::STRIDE);
        if self.variant.horizontal {
            all = all | each(1);
        }
        if self.variant.diagonal {
            all = all | each(Set::<W>::STRIDE - 1) | each(Set::<W>::STRIDE + 1);
        }
        all
    }

    /// A side with this many stones or fewer has lost.
    pub const fn too_few(&self) -> u8 {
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
    pub fn stretches(&self, field: &Field<W>, direction: i32) -> Stretches<W> {
        match direction {
            1 => self.stretches_along(field, 1),
            _ if direction == Set::<W>::STRIDE => self.stretches_along(field, Set::<W>::STRIDE),
            _ => self.stretches_along(field, direction),
        }
    }

    #[expect(clippy::inline_always, reason = "each caller has its own constant")]
    #[inline(always)]
    fn stretches_along(&self, field: &Field<W>, direction: i32) -> Stretches<W> {
        let abroad = field.abroad[self.turn];
        let mut over = [Set::NONE; 5];
        for place in 0..5 {
            let stone = (self.own & abroad).shifted(-place * direction);
            for count in (1..5).rev() {
                over[count] = over[count] | over[count - 1] & stone;
            }
            over[0] = over[0] | stone;
        }
        let valid = starts_of_five(abroad, direction);
        let open = starts_of_five(abroad & !self.enemy, direction);
        Stretches { over, valid, open, direction }
    }

    /// The empty squares of the mover's open stretches that hold at least this many stones.
    #[inline]
    pub fn gaps(&self, field: &Field<W>, stones: usize) -> Set<W> {
        let gaps = field.along_lines(|direction| {
            let stretches = self.stretches(field, direction);
            let starts = stretches.open & stretches.over[stones - 1];
            if starts.any() { stretches.squares(starts) } else { Set::NONE }
        });
        gaps & !self.own
    }

    /// The side that just moved has reached its goal.
    #[inline]
    pub fn is_lost(&self, field: &Field<W>) -> bool {
        let abroad = self.enemy & field.abroad[1 - self.turn];
        self.counts[0] <= field.too_few()
            || field.along_lines(|direction| starts_of_five(abroad, direction)).any()
    }

    /// The mover's lead of three has outlasted the reply.
    #[inline]
    pub fn has_kept_lead(&self, field: &Field<W>) -> bool {
        field.variant.preset == Preset::Japan && self.counts[0] >= self.counts[1] + 3
    }

    /// A move that makes five or leaves the enemy too few stones.
    #[inline]
    pub fn winning_move(&self, field: &Field<W>) -> Option<Move> {
        let has_four = (self.own & field.abroad[self.turn]).count() >= 4;
        let mut targets = if has_four { self.gaps(field, 4) } else { Set::NONE };
        // A capture of more than four stones at once is left to the search.
        if self.counts[1] <= field.too_few() + 4 {
            targets = targets | self.capture_squares(field);
        }
        let mut winning = None;
        if targets.any() {
            self.each_move(field, targets, |mv| {
                if winning.is_none() && self.moved(field, mv).is_lost(field) {
                    winning = Some(mv);
                }
            });
        }
        winning
    }

    /// Where a move must end if it is to stop the enemy's winning `threat`.
    #[inline]
    pub fn defences(&self, field: &Field<W>, threat: Move) -> Set<W> {
        let (from, to) = (threat.from(), threat.to());
        let wins_by_capture = self.counts[0] <= field.too_few() + 4;
        if wins_by_capture || field.variant.multi_jump {
            return field.all;
        }
        let stride = if (to - from).abs() < Set::<W>::STRIDE { 1 } else { Set::<W>::STRIDE };
        let way = stride * (to - from).signum();
        let path =
            (1..=(to - from) / way).fold(Set::NONE, |all, by| all | Set::only(from + by * way));
        // A stone that is to be jumped foils the jump by going anywhere.
        if (path & self.own).any() { field.all } else { path | self.capture_squares(field) }
    }
}
