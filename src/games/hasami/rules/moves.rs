//! Lists the moves of a Hasami position.

use super::bits::{DIRECTIONS, index, square};
use super::{Bits, Jump, Position};
use crate::rules::Square;

impl Position {
    /// Visits every move of the side to move, without allocating.
    #[inline]
    pub fn each_move(&self, mut visit: impl FnMut(Square, Square)) {
        let (empty, jumpable) = (self.empty(), self.jumpable());
        for from in self.stones(self.turn).squares() {
            let mut slid_to = Bits::NONE;
            for direction in DIRECTIONS {
                let mut to = index(from) + direction;
                if !self.variant.multi_jump && jumpable.has(to) && empty.has(to + direction) {
                    visit(from, square(to + direction));
                }
                while empty.has(to) {
                    visit(from, square(to));
                    slid_to.insert(to);
                    to += direction;
                }
            }
            if self.variant.multi_jump {
                (self.multi_jumps(from) & !slid_to).squares().for_each(|to| visit(from, to));
            }
        }
    }

    pub fn has_step(&self) -> bool {
        let mut found = !(self.stones(self.turn).neighbours() & self.empty()).is_empty();
        if !found {
            self.each_move(|_, _| found = true);
        }
        found
    }

    /// The stones that the side to move may jump.
    fn jumpable(&self) -> Bits {
        match self.variant.jump {
            Jump::Any => self.stones[0] | self.stones[1],
            Jump::Enemy => self.stones(self.turn.other()),
            Jump::None => Bits::NONE,
        }
    }

    /// Every square that one or more jumps reach.
    pub(super) fn multi_jumps(&self, from: Square) -> Bits {
        let (empty, jumpable) = (self.empty(), self.jumpable());
        let (mut reached, mut frontier) = (Bits::NONE, Bits::from(from));
        while !frontier.is_empty() {
            let landings = DIRECTIONS.into_iter().fold(Bits::NONE, |all, direction| {
                all | (frontier.shifted(direction) & jumpable).shifted(direction)
            });
            frontier = landings & empty & !reached;
            reached = reached | frontier;
        }
        reached
    }
}
